package dev.wayfare.plugins.stage;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Data;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldView;
import dev.wayfare.plugins.actors.Status;
import dev.wayfare.plugins.brawl.Book;
import dev.wayfare.plugins.brawl.Level;
import dev.wayfare.plugins.brawl.Skill;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The content as the drawing needs it: each kind as a list in the order written, with its words and its looks. */
record Pages(Book book, WorldView view) {
    private record Figure(
            String id,
            @Nullable Text name,
            boolean boss,
            boolean flies,
            double width,
            double height,
            Map<String, String> look) {}

    private record Box(int at, int until, double x, double y, double width, double height) {}

    /** {@code strikes} is the tick that its pose winds up to: that of its first hit, or else of its last step. */
    private record Move(
            String id,
            @Nullable Text name,
            @Nullable Text about,
            int ticks,
            int strikes,
            int cooldown,
            boolean charge,
            Map<String, Double> cost,
            List<Box> hits,
            Map<String, String> look) {}

    private record Thing(
            String id,
            Text name,
            @Nullable Text about,
            @Nullable String slot,
            @Nullable String skill,
            Map<String, Double> add,
            Map<String, Double> multiply,
            Map<String, Integer> recipe,
            Map<String, String> look) {}

    private record Talent(String id, String branch) {}

    private record Named(String id, Text name, Map<String, String> look) {}

    private record All(
            List<Figure> figures,
            List<Move> skills,
            List<Thing> items,
            List<Talent> talents,
            List<Named> slots,
            List<Named> branches,
            List<Named> statuses) {}

    private record Ground(
            Text name,
            double width,
            double gate,
            int waves,
            @Nullable String scenery,
            List<Level.Platform> platforms) {}

    Data level(Level level) {
        return Data.of(new Ground(
                level.name().text(view),
                level.width(),
                level.gate(),
                level.waves().size(),
                level.scenery(),
                List.copyOf(level.platforms().values())));
    }

    Data all(Map<String, Status> statuses) {
        List<Figure> figures = new ArrayList<>(
                each(book.heroes(), (id, hero) -> figure("hero/" + id, hero.name(), false, hero.body())));
        figures.addAll(each(
                book.monsters(),
                (id, monster) -> figure("monster/" + id, monster.name(), monster.boss(), monster.body())));
        figures.addAll(each(book.props(), (id, prop) -> figure("prop/" + id, null, false, prop.body())));
        return Data.of(new All(
                figures,
                each(book.skills(), this::move),
                each(
                        book.items(),
                        (id, item) -> new Thing(
                                id,
                                item.name().text(view),
                                words(item.about()),
                                item.slot(),
                                item.skill(),
                                item.gives().add(),
                                item.gives().multiply(),
                                item.recipe(),
                                item.look())),
                each(book.talents(), (id, talent) -> new Talent(id, talent.branch())),
                each(book.slots(), (id, slot) -> new Named(id, slot.name().text(view), Map.of())),
                each(
                        book.branches(),
                        (id, branch) -> new Named(id, branch.name().text(view), Map.of())),
                each(statuses, (id, status) -> new Named(id, status.name().text(view), status.look()))));
    }

    private Figure figure(String id, @Nullable Phrase name, boolean boss, Book.Figure body) {
        return new Figure(id, words(name), boss, body.weight() == 0, body.width(), body.height(), body.look());
    }

    private Move move(String id, Skill skill) {
        List<Box> hits = new ArrayList<>();
        for (Skill.Beat step : skill.steps().values()) {
            Skill.Hit hit = step.hit();
            if (hit != null) {
                hits.add(new Box(
                        step.at(),
                        requireNonNullElse(step.until(), step.at()),
                        hit.x(),
                        hit.y(),
                        hit.width(),
                        hit.height()));
            }
        }
        return new Move(
                id,
                words(skill.name()),
                words(skill.about()),
                skill.ticks(),
                hits.stream()
                        .mapToInt(Box::at)
                        .min()
                        .orElse(skill.steps().values().stream()
                                .mapToInt(Skill.Beat::at)
                                .max()
                                .orElse(0)),
                skill.cooldown(),
                skill.charge(),
                skill.cost(),
                hits,
                skill.look());
    }

    private @Nullable Text words(@Nullable Phrase phrase) {
        return phrase == null ? null : phrase.text(view);
    }

    private static <T, R> List<R> each(Map<String, T> entries, BiFunction<String, T, R> shown) {
        return entries.entrySet().stream()
                .map(entry -> shown.apply(entry.getKey(), entry.getValue()))
                .toList();
    }
}
