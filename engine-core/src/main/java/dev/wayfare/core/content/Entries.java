package dev.wayfare.core.content;

import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.mods.Payload;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Every mod's content, merged: kind, then id. */
final class Entries {
    private final Map<String, Map<String, Node>> kinds = new LinkedHashMap<>();
    private final Map<String, List<Spot>> unread = new LinkedHashMap<>();
    private final Lineup lineup;
    private final Findings findings;
    private int lastToReplace = -1;

    Entries(Lineup lineup, Findings findings) {
        this.lineup = lineup;
        this.findings = findings;
        for (Lineup.Member mod : lineup.members()) {
            Map<String, Node> own = new HashMap<>();
            for (Payload.Part file : mod.payload().content()) {
                unread.computeIfAbsent(file.name(), kind -> new ArrayList<>())
                        .add(file.node().at());
                file.node().members().forEach((id, node) -> add(mod, file.name(), id, node, own));
            }
        }
    }

    private void add(Lineup.Member mod, String kind, String id, Node node, Map<String, Node> own) {
        String entry = kind + "/" + id;
        if (id.equals("$schema") || lineup.isDormant(entry, mod.id())) {
            return;
        }
        Node twin = own.putIfAbsent(entry, node);
        if (twin != null) {
            String other = twin.at().source().file();
            findings.add(entry, node.key().mistake(Spelling.quote(id) + " is also in " + other + ". Keep one"));
            return;
        }
        Map<String, Node> entries = kinds.computeIfAbsent(kind, unused -> new LinkedHashMap<>());
        if (node.value() == null && !entries.containsKey(id) && !lineup.lacksPlugins()) {
            findings.warnings.add(node.key()
                    .warning("there is no " + Spelling.quote(id) + " to remove."
                            + Spelling.suggest(id, entries.keySet())));
        }
        Node patch = kind.equals(Values.KIND) ? Values.spellOut(node) : node;
        entries.merge(id, patch, (old, given) -> old.merge(given, (was, now) -> replaced(entry, was, now, mod)));
    }

    private void replaced(String entry, Node was, Node now, Lineup.Member mod) {
        lastToReplace = lineup.rank(mod.id());
        Lineup.Member earlier = lineup.member(was.at().mod());
        if (mod.addOn() && earlier.addOn() && !mod.builtOn().contains(earlier.id())) {
            findings.warnings.add(now.key()
                    .warning("both " + earlier.id() + " and " + mod.id() + " set this field of " + entry + ", and "
                            + mod.id() + " wins. To make that deliberate, list " + earlier.id()
                            + " under its \"requires\" or \"optional\""));
        }
    }

    /** A kind's entries, in order. The kind now counts as read. */
    Map<String, Node> read(String kind) {
        unread.remove(kind);
        Map<String, Node> entries = new LinkedHashMap<>(kinds.computeIfAbsent(kind, unused -> new LinkedHashMap<>()));
        entries.values().removeIf(node -> node.value() == null);
        return entries;
    }

    /** Throws a {@link Mistake} unless the kind has that entry. */
    void require(String kind, String id, Spot use) {
        Node found = kinds.getOrDefault(kind, Map.of()).get(id);
        if (found == null || found.value() == null) {
            Set<String> others =
                    new HashSet<>(kinds.getOrDefault(kind, Map.of()).keySet());
            others.remove(id);
            throw Mistake.unknown(use, Mistake.Lack.OTHER, "entry of " + kind, id, others);
        }
    }

    /** Whether whatever used an entry of this mod may have been taken away, by a later mod or with a plugin. */
    boolean mayBeOrphaned(Node entry) {
        return lineup.lacksPlugins() || lastToReplace > lineup.rank(entry.key().mod());
    }

    /** Reports the kinds that no plugin has read. */
    void checkAllRead() {
        Set<String> read = new HashSet<>(kinds.keySet());
        read.removeAll(unread.keySet());
        unread.forEach((kind, files) -> files.forEach(file -> {
            if (lineup.installed().contains(kind) && lineup.rank(kind) < 0) {
                if (!lineup.absent().contains(kind)) {
                    findings.warnings.add(file.warning("this lies dormant, since the plugin " + kind
                            + " does not play here. Add it to \"requires\" in mod.json"));
                }
            } else if (!lineup.lacksPlugins() || Spelling.nearest(kind, read).isPresent()) {
                findings.add(
                        null,
                        file.mistake("no plugin here reads content of the kind " + Spelling.quote(kind) + "."
                                + Spelling.suggest(kind, read)));
            }
        }));
    }
}
