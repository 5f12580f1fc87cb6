package dev.wayfare.core.content;

import dev.wayfare.core.json.Cause;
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
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Every mod's content, merged: kind, then id. */
public final class Entries {
    private final Map<String, Map<String, Node>> kinds = new LinkedHashMap<>();
    private final Map<String, List<Spot>> unread = new LinkedHashMap<>();
    private final Lineup lineup;
    private final Findings findings;
    private final Dormancy dormancy;
    private final Claims claims;
    private final Set<Spot> replacements = new HashSet<>();
    private int lastToReplace = -1;

    Entries(Lineup lineup, Findings findings, Dormancy dormancy, Claims claims) {
        this.claims = claims;
        this.dormancy = dormancy;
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
        String entry = Site.entry(kind, id);
        if (id.equals("$schema") || dormancy.isAsleep(entry, mod.id())) {
            return;
        }
        Node twin = own.putIfAbsent(entry, node);
        if (twin != null) {
            String other = twin.at().source().file();
            findings.add(entry, node.key().mistake(Spelling.quote(id) + " is also in " + other + ". Keep one"));
            return;
        }
        Map<String, Node> entries = kinds.computeIfAbsent(kind, unused -> new LinkedHashMap<>());
        if (node.value() == null && !entries.containsKey(id)) {
            findings.missing(
                    node.key(),
                    () -> "there is no " + Spelling.quote(id) + " to remove." + Spelling.suggest(id, entries.keySet()));
        }
        entries.merge(
                id,
                claims.isTaken(Claims.KINDS + kind) ? node : asPatch(kind, node),
                (old, given) -> old.merge(given, (was, now) -> replaced(entry, was, now, mod)));
    }

    /** An entry as it is merged. */
    public static Node asPatch(String kind, Node node) {
        return switch (kind) {
            case Values.KIND -> Values.spellOut(node);
            case Options.KIND -> Options.spellOut(node);
            case Pages.KIND -> Pages.spellOut(node);
            case CollectionKinds.KIND -> CollectionEntry.spellOut(node);
            default -> node;
        };
    }

    private void replaced(String entry, Node was, Node now, Lineup.Member mod) {
        if (now.changesList()) {
            now.listed("$remove").stream()
                    .filter(gone -> was.items().stream().noneMatch(gone::saysTheSame))
                    .forEach(gone -> findings.missing(gone.at(), () -> "the list has no such item to remove."));
            if (now.field("$remove") == null && now.field("$replace") == null) {
                return;
            }
        }
        lastToReplace = lineup.rank(mod.id());
        replacements.add(now.at());
        Lineup.Member earlier = lineup.member(was.at().mod());
        if (now.changesList()) {
            return;
        } else if (mod.addOn() && was.value() instanceof List<?> list && !list.isEmpty() && now.value() != null) {
            findings.warnings.add(
                    now.key()
                            .warning(
                                    "this replaces the whole list that " + earlier.id() + " wrote in " + entry
                                            + ". To add to it, write {\"$append\": [...]}, and to replace it on purpose, {\"$replace\": [...]}"));
        } else if (mod.addOn() && earlier.addOn() && !mod.builtOn().contains(earlier.id())) {
            findings.warnings.add(now.key()
                    .warning("both " + earlier.id() + " and " + mod.id() + " set this field of " + entry + ", and "
                            + mod.id() + " wins. To make that deliberate, list " + earlier.id()
                            + " under its \"requires\" or \"optional\""));
        }
    }

    /** A kind's entries, in order. The kind now counts as read. */
    Map<String, Node> read(String declared) {
        unread.remove(declared.toLowerCase(Locale.ROOT));
        kinds.putIfAbsent(declared.toLowerCase(Locale.ROOT), new LinkedHashMap<>());
        return peek(declared);
    }

    /** The same, for one who does not own the kind. */
    Map<String, Node> peek(String declared) {
        String kind = declared.toLowerCase(Locale.ROOT);
        Map<String, Node> entries = new LinkedHashMap<>(kinds.getOrDefault(kind, Map.of()));
        entries.values().removeIf(node -> node.value() == null);
        return entries;
    }

    /** Throws a {@link Mistake} unless a kind has that id, or for {@code KIND/FIELD}, that field of one entry does. */
    void require(String path, String within, String id, Spot use) {
        String[] steps = path.split("/", 2);
        Map<String, Node> known = kinds.getOrDefault(steps[0].toLowerCase(Locale.ROOT), Map.of());
        String what = "entry of " + path;
        if (steps.length > 1) {
            Node entry = known.get(within);
            Node field = entry == null || !entry.isObject() ? null : entry.field(steps[1]);
            known = field == null || !field.isObject() ? Map.of() : field.members();
            what = "entry in the " + Spelling.quote(steps[1]) + " of " + Site.entry(steps[0], within);
        }
        Node found = known.get(id);
        if (found == null || found.value() == null) {
            Mistake unknown = Mistake.unknown(use, Cause.Kind.NO_NAME, what, id, known.keySet());
            throw steps.length > 1 ? unknown.within(Site.entry(steps[0], within)) : unknown;
        }
    }

    /** Whether an add-on's entry may be a patch to one that only another game, or an absent plugin, has. */
    boolean mayPatchTheAbsent(Node entry) {
        return dormancy.mayBeForOthers(entry.key());
    }

    /** Whether a null in a patch did remove something. */
    boolean wasRemoved(Node patch) {
        return replacements.contains(patch.at());
    }

    /** Whether whatever used an entry of this mod may have been taken away, by a later mod or with a plugin. */
    boolean mayBeOrphaned(Node entry) {
        return dormancy.excuses(entry.key())
                || lastToReplace > lineup.rank(entry.key().mod());
    }

    /** Reports the kinds that no plugin has read. */
    void checkAllRead() {
        Set<String> read = new HashSet<>(kinds.keySet());
        read.removeAll(unread.keySet());
        unread.forEach((kind, files) -> files.forEach(file -> dormancy.judgeUnread(kind, file, read, findings)));
    }
}
