package dev.wayfare.core.mods;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Which mods play with a setting, and in what order. It looks only at descriptors, never at file names or times. */
public final class Selection {
    /** The mods that play, in load order. It is empty if the setting cannot. */
    public final List<Found> order = new ArrayList<>();

    /** Why each of the others does not. */
    public final Map<String, Verdict> verdicts;

    public final List<Problem> warnings = new ArrayList<>();

    private final Installed installed;
    private final Found setting;
    private final Comparator<String> ranking;

    /** For each mod that is replaced, the one that plays instead. */
    private final Map<String, String> replaced;

    private final Map<String, Spot> listed;

    /** The plugins that do not play, of the setting's own list, and of that and the lists that it replaces. */
    private final Set<String> absent = new TreeSet<>();

    private final Set<String> absentOrReplaced = new TreeSet<>();
    private final Set<String> beforeSetting = new HashSet<>();
    private final Set<String> viable = new HashSet<>();
    private final Set<String> playing = new HashSet<>();
    private final Set<String> base = new HashSet<>();

    /** Selects, given the mods that are already known not to play. */
    public static Selection of(
            Installed installed, String setting, Map<String, Verdict> ruledOut, Comparator<String> ranking) {
        Map<String, Verdict> verdicts = new HashMap<>(ruledOut);
        while (true) {
            Selection selection = new Selection(installed, installed.get(setting), verdicts, ranking, Map.of());
            Replacements replacements = new Replacements(selection.order);
            Optional<Map.Entry<String, Verdict>> conflict = replacements.firstObjection();
            if (conflict.isEmpty() && !replacements.byReplaced.isEmpty()) {
                selection =
                        new Selection(installed, installed.get(setting), verdicts, ranking, replacements.byReplaced);
            }
            conflict = conflict.or(selection::firstConflict);
            if (conflict.isEmpty()) {
                return selection;
            }
            verdicts.put(conflict.get().getKey(), conflict.get().getValue());
        }
    }

    private Selection(
            Installed installed,
            Found setting,
            Map<String, Verdict> ruledOut,
            Comparator<String> ranking,
            Map<String, String> replaced) {
        this.installed = installed;
        this.ranking = ranking;
        this.replaced = replaced;
        this.setting = setting;
        verdicts = new HashMap<>(ruledOut);
        replaced.forEach((id, by) -> verdicts.put(id, Verdict.inactive(by + " plays in its place")));
        List<Map<String, Spot>> lists = installed.closure(setting.id(), false).stream()
                .filter(installed.byId()::containsKey)
                .map(id -> installed.get(id).descriptor())
                .filter(descriptor -> descriptor.setting && descriptor.plugins != null)
                .map(descriptor -> requireNonNull(descriptor.plugins))
                .toList();
        listed = lists.isEmpty() ? Map.of() : lists.get(0);
        if (!isViable(setting, new ArrayList<>())) {
            return;
        }
        joinListed();
        join(setting);
        base.addAll(playing);
        joinAddOns();
        Set<String> placed = new HashSet<>();
        for (String id : listed.keySet()) {
            place(id, placed);
            if (replaced.containsKey(id)) {
                placeEarly(replaced.get(id), placed);
            }
        }
        place(setting.id(), placed);
        order.subList(0, order.indexOf(setting)).forEach(mod -> beforeSetting.add(mod.id()));
        installed.byId().values().stream()
                .filter(Found::addOn)
                .map(Found::id)
                .sorted(ranking)
                .forEachOrdered(id -> place(replaced.getOrDefault(id, id), placed));
        beforeSetting.removeAll(replaced.values());
        absent.addAll(listed.keySet());
        absent.addAll(replaced.keySet());
        absent.removeAll(playing);
        absentOrReplaced.addAll(absent);
        lists.forEach(list -> absentOrReplaced.addAll(list.keySet()));
        absentOrReplaced.removeAll(playing);
        installed.byId().values().stream()
                .filter(mod -> !playing.contains(mod.id()))
                .forEach(this::explain);
    }

    /** The plugins that a mod's content was written for, but that do not play. */
    public Set<String> absentFor(String mod) {
        return beforeSetting.contains(mod) ? absentOrReplaced : absent;
    }

    /** Whether a mod plays without the setting having asked for it. */
    public boolean isAddOn(String id) {
        return !base.contains(id);
    }

    /** Whether a mod is an add-on that names no setting, and so joins only where it fits. */
    public boolean isGuest(String id) {
        return isAddOn(id)
                && settingsRequiredBy(installed.get(id)).isEmpty()
                && order.stream()
                        .noneMatch(mod -> !settingsRequiredBy(mod).isEmpty()
                                && installed.closure(mod.id(), false).contains(id));
    }

    private void joinListed() {
        listed.forEach((id, spot) -> {
            Found plugin = installed.byId().get(id);
            if (plugin == null && !verdicts.containsKey(id)) {
                String meant = Spelling.nearest(id, installed.byId().keySet())
                        .filter(other -> !listed.containsKey(other))
                        .map(other -> " Did you mean " + Spelling.quote(other) + "?")
                        .orElse("");
                warnings.add(spot.warning("the plugin " + Spelling.quote(id) + " is not installed. The game runs "
                        + "without it, and content that needs it lies dormant." + meant));
            } else if (plugin != null && isViable(plugin, new ArrayList<>())) {
                join(plugin);
            }
        });
    }

    private void joinAddOns() {
        List<Found> addOns = installed.byId().values().stream()
                .filter(mod -> mod.addOn() && !mod.descriptor().setting)
                .toList();
        for (int before = -1; before < playing.size(); ) {
            before = playing.size();
            for (Found mod : addOns) {
                Set<String> settings = settingsRequiredBy(mod);
                boolean invited = settings.contains(setting.id())
                        && playing.containsAll(settingsAmong(installed.closure(mod.id(), false)));
                if ((invited || settings.isEmpty())
                        && isViable(mod, new ArrayList<>())
                        && (invited
                                || playing.containsAll(mod.descriptor().requires.keySet()))) {
                    join(mod);
                }
            }
        }
    }

    private Set<String> settingsRequiredBy(Found mod) {
        return settingsAmong(mod.descriptor().requires.keySet());
    }

    private Set<String> settingsAmong(Set<String> ids) {
        Set<String> settings = new TreeSet<>(ids);
        settings.removeIf(
                id -> !installed.byId().containsKey(id) || !installed.get(id).descriptor().setting);
        return settings;
    }

    private void join(Found mod) {
        playing.addAll(installed.closure(mod.id(), false));
    }

    /** Whether a mod and all that it requires could play. If not, it is given its verdict. */
    private boolean isViable(Found mod, List<String> path) {
        if (viable.contains(mod.id()) || verdicts.containsKey(mod.id())) {
            return viable.contains(mod.id());
        }
        if (!mod.sound()) {
            verdicts.put(mod.id(), new Verdict(Mod.Status.REJECTED, Installed.flaw(mod), List.of()));
            return false;
        }
        path.add(mod.id());
        List<Verdict> objections = new ArrayList<>();
        mod.descriptor()
                .requires
                .forEach((id, need) -> objection(id, need, path).ifPresent(objections::add));
        path.remove(path.size() - 1);
        List<Problem> problems = objections.stream()
                .flatMap(verdict -> verdict.problems().stream())
                .toList();
        if (objections.isEmpty()) {
            viable.add(mod.id());
        } else {
            verdicts.put(mod.id(), problems.isEmpty() ? objections.get(0) : Verdict.rejected(problems));
        }
        return objections.isEmpty();
    }

    private Optional<Verdict> objection(String id, Descriptor.Need need, List<String> path) {
        Found required = installed.byId().get(id);
        String requires = "it requires " + Spelling.quote(id);
        if (required == null && !verdicts.containsKey(id)) {
            String meant = Spelling.nearest(id, installed.byId().keySet())
                    .map(other -> "Did you mean " + Spelling.quote(other) + "?")
                    .orElse("Put that mod in the mods folder too");
            return Optional.of(Verdict.rejected(need.spot(), requires + ", which is missing. " + meant));
        }
        if (installed.closure(id, false).contains(path.get(path.size() - 1))) {
            return Optional.of(Verdict.rejected(
                    need.spot(),
                    requires + ", which in turn requires " + Spelling.quote(path.get(path.size() - 1))
                            + ". Break this cycle by removing one of the requirements"));
        }
        if (required == null || !isViable(required, path)) {
            Verdict cause = requireNonNull(verdicts.get(id));
            return Optional.of(
                    cause.status() == Mod.Status.INACTIVE
                            ? Verdict.inactive(requires + ", which does not play: " + cause.reason())
                            : Verdict.rejected(need.spot(), requires + ", which was rejected. Mend that mod first"));
        }
        return mismatch(required, need, requires).map(message -> Verdict.rejected(need.spot(), message));
    }

    private Optional<String> mismatch(Found other, Descriptor.Need need, String relation) {
        String version = Installed.version(other);
        if (Versions.fits(version, need.range())
                || other.descriptor().standsFor.stream().anyMatch(earlier -> Versions.fits(earlier, need.range()))) {
            return Optional.empty();
        }
        String counts =
                version.contains("-") ? ", and a pre-release counts as its release unless the range names one" : "";
        String message = relation + " at version " + need.range() + ", but " + version + " is installed" + counts
                + ". Install versions that match";
        if (Versions.isTolerated(version, need.range())) {
            warnings.add(need.spot().warning(message));
            return Optional.empty();
        }
        return Optional.of(message);
    }

    private void place(String id, Set<String> placed) {
        if (playing.contains(id) && placed.add(id)) {
            Descriptor descriptor = installed.get(id).descriptor();
            Set<String> before = new TreeSet<>(ranking);
            before.addAll(descriptor.requires.keySet());
            descriptor.optional.keySet().stream()
                    .filter(other -> !waitsFor(other, placed))
                    .forEach(before::add);
            before.forEach(other -> place(other, placed));
            order.add(installed.get(id));
        }
    }

    /** Puts a mod among the setting's plugins. That it requires the setting only says where it plays, but any other need stands. */
    private void placeEarly(String id, Set<String> placed) {
        Set<String> needs =
                new TreeSet<>(installed.get(id).descriptor().requires.keySet());
        needs.removeAll(settingsAmong(needs));
        if (needs.stream()
                        .allMatch(need ->
                                settingsAmong(installed.closure(need, false)).isEmpty())
                && playing.contains(id)
                && placed.add(id)) {
            needs.forEach(need -> place(need, placed));
            order.add(installed.get(id));
        }
    }

    /** The add-ons that play in place of another mod, the latest first. */
    public List<Found> standIns() {
        List<Found> standIns = new ArrayList<>(order);
        standIns.removeIf(mod -> !replaced.containsValue(mod.id()) || !isAddOn(mod.id()));
        Collections.reverse(standIns);
        return standIns;
    }

    /** Whether a mod requires one that is still being placed. A requirement outranks an optional order. */
    private boolean waitsFor(String id, Set<String> placed) {
        return installed.closure(id, false).stream()
                .anyMatch(other -> placed.contains(other) && !order.contains(installed.get(other)));
    }

    private void explain(Found mod) {
        Set<String> settings = settingsAmong(installed.closure(mod.id(), false));
        Set<String> lacking = new TreeSet<>(mod.descriptor().requires.keySet());
        lacking.removeAll(playing);
        String reason = mod.descriptor().setting
                ? "it is another setting"
                : !mod.addOn()
                        ? "nothing here names it"
                        : !settings.isEmpty()
                                ? "it is an add-on for " + String.join(" and ", settings)
                                : "it requires " + String.join(" and ", lacking) + ", which does not play here";
        verdicts.putIfAbsent(
                mod.id(),
                mod.sound()
                        ? Verdict.inactive(reason)
                        : new Verdict(Mod.Status.REJECTED, Installed.flaw(mod), List.of()));
    }

    /** The first mod that cannot play beside an earlier one. */
    private Optional<Map.Entry<String, Verdict>> firstConflict() {
        for (int i = 0; i < order.size(); i++) {
            Descriptor later = order.get(i).descriptor();
            for (Found earlier : order.subList(0, i)) {
                Descriptor.Need need = later.optional.get(earlier.id());
                Optional<String> clash = need == null
                        ? Optional.empty()
                        : mismatch(earlier, need, "it works with " + Spelling.quote(earlier.id()) + " only");
                if (later.conflicts.contains(earlier.id())
                        || earlier.descriptor().conflicts.contains(later.id)) {
                    clash = Optional.of(
                            "it conflicts with " + Spelling.quote(earlier.id()) + ". Remove one of the two");
                }
                if (clash.isPresent()) {
                    return Optional.of(Map.entry(later.id, Verdict.rejected(later.spot, clash.get())));
                }
            }
        }
        return Optional.empty();
    }

    /** The add-ons that play, and those that are rejected. */
    public List<String> addOns() {
        Stream<String> rejected = verdicts.entrySet().stream()
                .filter(mod -> !mod.getValue().problems().isEmpty())
                .map(Map.Entry::getKey);
        return Stream.concat(order.stream().map(Found::id), rejected.sorted())
                .filter(this::isAddOn)
                .toList();
    }
}
