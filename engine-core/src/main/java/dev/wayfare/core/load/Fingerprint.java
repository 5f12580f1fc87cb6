package dev.wayfare.core.load;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Data;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.Payload;
import dev.wayfare.core.save.Hash;
import java.util.List;

/** A digest of a mod's version and content as parsed, so that comments, spacing and line ends do not count. */
public final class Fingerprint {
    private Fingerprint() {}

    public static String of(Found mod, Payload payload) {
        return Hash.of(List.of(
                requireNonNull(mod.descriptor().version),
                payload.content().stream()
                        .map(file -> List.of(file.name(), plain(file.node())))
                        .toList()));
    }

    /** An object becomes a list of pairs, since the order of choices and triggers matters. */
    private static Object plain(Node node) {
        if (node.isObject()) {
            return node.members().entrySet().stream()
                    .map(member -> List.of(member.getKey(), plain(member.getValue())))
                    .toList();
        } else if (node.untyped() != null && !(node.value() instanceof String)) {
            return List.of(node.string(), requireNonNull(node.value()));
        }
        return node.value() instanceof List
                ? node.items().stream().map(Fingerprint::plain).toList()
                : requireNonNullElse(node.value(), Data.EMPTY);
    }
}
