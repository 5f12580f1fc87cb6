package dev.wayfare.plugins.brawl;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Joins the progress of two games. Items are counted whether they are worn or not, so that none is lost or doubled. */
final class ProgressMerge {
    private ProgressMerge() {}

    static Progress of(Progress before, Progress ours, Progress theirs) {
        Map<String, Progress.Career> careers = new HashMap<>(theirs.careers());
        ours.careers()
                .forEach((hero, career) -> careers.put(hero, of(before.career(hero), career, theirs.career(hero))));
        Map<String, Long> spare = owned(theirs);
        owned(ours).forEach((item, count) -> spare.merge(item, count, Long::sum));
        owned(before).forEach((item, count) -> spare.merge(item, -count, Long::sum));
        careers.values().forEach(career -> career.worn().values().forEach(item -> spare.merge(item, -1L, Long::sum)));
        Map<String, Integer> bag = new HashMap<>();
        spare.forEach((item, count) -> bag.put(item, (int) Math.max(0, Math.min(Integer.MAX_VALUE, count))));
        bag.values().removeIf(count -> count == 0);
        return new Progress(Map.copyOf(careers), Map.copyOf(bag), union(theirs.cleared(), ours.cleared()));
    }

    /** Experience adds up within a level. Where the levels differ, what a level costs is not known here, so the higher stands. */
    private static Progress.Career of(Progress.Career before, Progress.Career ours, Progress.Career theirs) {
        Progress.Career further = Stream.of(ours, theirs)
                .max(Comparator.comparingInt(Progress.Career::level).thenComparingLong(Progress.Career::experience))
                .orElseThrow();
        long gained = ours.level() == before.level() && theirs.level() >= before.level()
                ? ours.experience() - before.experience()
                : 0;
        long experience = further.level() == theirs.level()
                ? Math.max(further.experience(), theirs.experience() + gained)
                : further.experience();
        Map<String, String> worn = new HashMap<>(theirs.worn());
        Stream.concat(before.worn().keySet().stream(), ours.worn().keySet().stream())
                .filter(slot ->
                        !Objects.equals(before.worn().get(slot), ours.worn().get(slot)))
                .forEach(slot -> worn.compute(slot, (unused, old) -> ours.worn().get(slot)));
        return new Progress.Career(
                further.level(),
                experience,
                Map.copyOf(worn),
                union(theirs.talents(), ours.talents()),
                ours.carried().equals(before.carried()) ? theirs.carried() : ours.carried());
    }

    private static Map<String, Long> owned(Progress progress) {
        Map<String, Long> owned = new HashMap<>();
        progress.bag().forEach((item, count) -> owned.put(item, (long) count));
        progress.careers()
                .values()
                .forEach(career -> career.worn().values().forEach(item -> owned.merge(item, 1L, Long::sum)));
        return owned;
    }

    private static List<String> union(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
