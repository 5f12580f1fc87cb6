package dev.wayfare.core.content;

import dev.wayfare.core.json.Cause;
import dev.wayfare.core.json.JsonReader;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.Installed;
import dev.wayfare.core.mods.Payload;
import dev.wayfare.core.mods.Selection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The rule for plugins that do not play. Content that was written for one is no mistake: it lies dormant, and so does
 * whatever needs it. The rest of loading only reports what it could not find, and this decides what that means.
 */
public final class Dormancy {
    private static final List<String> RESERVED = JsonReader.resource("reserved.json").items().stream()
            .map(Node::string)
            .toList();

    private final Installed installed;
    private final Selection selection;
    private final String setting;
    private final Function<Found, Payload> payloads;
    private final Map<String, Integer> ranks = new HashMap<>();

    /** For each dormant entry, the place in load order of the first mod whose part in it is left out. */
    private final Map<String, Integer> asleep = new HashMap<>();

    public Dormancy(Installed installed, Selection selection, String setting, Function<Found, Payload> payloads) {
        this.installed = installed;
        this.selection = selection;
        this.setting = setting;
        this.payloads = payloads;
        selection.order.forEach(mod -> ranks.put(mod.id(), ranks.size()));
    }

    /** Whether what is written at a spot was written for some plugin that does not play. */
    boolean excuses(Spot spot) {
        return !selection.absentFor(spot.mod()).isEmpty();
    }

    /** Whether a mod is an add-on for this setting, and all the mods that it can work with play. */
    boolean isMadeForThisGame(String mod) {
        return selection.isAddOn(mod)
                && !selection.isGuest(mod)
                && ranks.keySet()
                        .containsAll(installed.get(mod).descriptor().optional.keySet());
    }

    /** Whether what is written at a spot is an add-on's, and may be meant for another game or for a plugin that does not play. */
    boolean mayBeForOthers(Spot spot) {
        return selection.isAddOn(spot.mod()) && (excuses(spot) || selection.isGuest(spot.mod()));
    }

    /** Whether some plugin that does not play has a kind of this name. */
    boolean isIdleKind(String kind) {
        return idleReaderOf(kind).isPresent();
    }

    /** Whether a mod's part in an entry is left out. */
    boolean isAsleep(String entry, String mod) {
        return asleep.getOrDefault(entry, Integer.MAX_VALUE) <= rank(mod);
    }

    /** Makes dormant the entries that name something an absent plugin may have supplied. Says if there were any. */
    public boolean putToSleep(List<Findings.Finding> errors) {
        boolean any = false;
        for (Findings.Finding error : errors) {
            String entry = error.entry();
            if (entry != null
                    && !entry.equals(Site.CODE)
                    && !isAsleep(entry, error.mod())
                    && isOwedToAbsence(error.mistake())) {
                asleep.put(entry, rank(error.mod()));
                any = true;
            }
        }
        return any;
    }

    /** The stats and values of a plugin that is installed are known without running it. Nothing else is. */
    private boolean isOwedToAbsence(Mistake mistake) {
        String mod = mistake.spot().mod();
        String name = mistake.cause().name();
        if (mistake.cause().isLack() && rank(mod) < rank(setting) && isRemovedBySetting(name)) {
            return true;
        }
        if (!mistake.cause().isLack()
                || !excuses(mistake.spot())
                || (selection.isAddOn(mod) && mistake.isMisspelling())) {
            return false;
        }
        return mistake.is(Cause.Kind.NO_NAME)
                || isNumberAsleep(name)
                || selection.absentFor(mod).stream()
                        .map(installed.byId()::get)
                        .anyMatch(plugin -> mayDeclare(plugin, name));
    }

    private boolean isNumberAsleep(String name) {
        return asleep.containsKey(Site.entry(Values.KIND, name)) || asleep.containsKey(Site.entry(Stats.KIND, name));
    }

    /** A setting that builds on another may take a stat or a value away, and with it whatever the other made of that. */
    private boolean isRemovedBySetting(String name) {
        return isNumberAsleep(name)
                || payloads.apply(installed.get(setting)).content().stream()
                        .filter(file ->
                                file.name().equals(Stats.KIND) || file.name().equals(Values.KIND))
                        .map(file -> file.node().members().get(name))
                        .anyMatch(entry -> entry != null && entry.value() == null);
    }

    private boolean mayDeclare(@Nullable Found plugin, String name) {
        return plugin == null
                || !plugin.sound()
                || payloads.apply(plugin).content().stream()
                        .anyMatch(file -> file.node().members().containsKey(name));
    }

    /** The mistake which shows that an add-on is meant for some other game, rather than broken. */
    public Optional<Mistake> misfit(String mod, List<Mistake> mistakes) {
        if (installed.closure(setting, false).contains(mod)) {
            return Optional.empty();
        }
        boolean guest = selection.isGuest(mod);
        // A page, a kind or a function may belong to another setting, unless it looks like a slip.
        return mistakes.stream()
                .filter(mistake -> mistake.is(Cause.Kind.NO_STAT)
                        ? guest || isOwedToAbsence(mistake)
                        : mistake.is(Cause.Kind.NO_NAME) && guest && !mistake.isMisspelling())
                .findFirst();
    }

    /** Whether an entry of {@code rules.json} that nothing has read is for a plugin or a tool that is not here. */
    boolean excusesRules(String id) {
        return isIdle(id) || RESERVED.contains(Site.entry(Rules.KIND, id));
    }

    /** Reports a file of a kind that nothing has read, unless it is for a plugin or a tool that is not here. */
    void judgeUnread(String kind, Spot file, Set<String> read, Findings findings) {
        if (RESERVED.contains(kind)) {
            return;
        }
        Optional<String> reader = idleReaderOf(kind);
        Mistake unknown = file.mistake("no plugin here reads content of the kind " + Spelling.quote(kind) + ".")
                .lacking(Cause.Kind.INVALID, kind, read);
        if (excuses(file) && (reader.isPresent() || !unknown.isMisspelling())) {
            return;
        }
        if (reader.isEmpty()) {
            findings.add(null, unknown);
            return;
        }
        String idle = "content of the kind " + Spelling.quote(kind) + " lies dormant, since the plugin " + reader.get()
                + " does not play here. List it, with the setting, under \"requires\" in mod.json";
        if (selection.isAddOn(file.mod())
                && !installed.closure(file.mod(), true).contains(setting)) {
            findings.add(null, file.mistake(idle).lacking(Cause.Kind.NO_NAME, kind, List.of()));
        } else {
            findings.warnings.add(file.warning(idle));
        }
    }

    /** An installed plugin that reads a kind of content, but does not play. */
    private Optional<String> idleReaderOf(String kind) {
        return installed.byId().values().stream()
                .filter(mod -> mod.code() != Found.Code.NONE && isIdle(mod.id()))
                .filter(mod -> mod.id().equals(kind)
                        || payloads.apply(mod).content().stream()
                                .anyMatch(file -> file.name().equals(kind)
                                        && file.node().members().isEmpty()))
                .map(Found::id)
                .findFirst();
    }

    /** Whether a mod is installed or named by the setting, but does not play. */
    private boolean isIdle(String mod) {
        return !ranks.containsKey(mod)
                && (installed.byId().containsKey(mod)
                        || selection.absentFor(selection.order.get(0).id()).contains(mod));
    }

    private int rank(String mod) {
        return ranks.getOrDefault(mod, -1);
    }
}
