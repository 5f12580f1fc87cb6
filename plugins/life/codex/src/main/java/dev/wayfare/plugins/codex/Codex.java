package dev.wayfare.plugins.codex;

import dev.wayfare.api.Condition;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Text;
import dev.wayfare.api.Tone;
import dev.wayfare.api.Watch;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** Keeps in the profile each entry of {@code codex.json} whose condition has ever held, and shows only those. */
@Extension
public final class Codex implements GamePlugin {
    record Rules(Map<String, Phrase> groups) {}

    record Entry(
            String id,
            String group,
            @Field(fallback = "false") Condition when,
            Phrase name,
            Phrase text) {}

    record Met(Set<String> entries) {
        Met plus(Met other) {
            return new Met(
                    Stream.concat(entries.stream(), other.entries.stream()).collect(Collectors.toSet()));
        }
    }

    record Named(@Field(refers = "codex") String id) {}

    private static final Slice<Met> MET = Slice.lasting("met", new Met(Set.of()));

    private Entry[] entries;
    private Watch watch;

    @Override
    public void init(Setup setup) {
        entries = setup.content("codex", Entry.class).values().toArray(Entry[]::new);
        watch = setup.watch(Stream.of(entries).map(Entry::when).toList());
        setup.own(MET, (before, ours, theirs) -> ours.plus(theirs));
        for (String event : List.of(EventKey.INPUT.id(), EventKey.END.id())) {
            setup.on(EventKey.of(event), (world, nothing) -> update(world));
        }
        setup.function(
                "met",
                Named.class,
                Boolean.class,
                (view, entry) -> view.get(MET).entries().contains(entry.id()));
        setup.firing(Entry.class, Codex::meet);
        Rules rules = setup.rules(Rules.class);
        Arrays.stream(entries)
                .collect(Collectors.groupingBy(Entry::group, LinkedHashMap::new, Collectors.toList()))
                .forEach((group, members) -> setup.panel(
                        "codex-" + group,
                        view -> page(view, group, rules.groups().get(group), members)));
    }

    @Override
    public void update(WorldState world) {
        Set<String> met = world.get(MET).entries();
        for (int i = watch.next(world, 0); i >= 0; i = watch.next(world, i + 1)) {
            Entry entry = entries[i];
            if (!met.contains(entry.id()) && entry.when().holds(world)) {
                meet(world, entry);
            }
        }
    }

    private static void meet(WorldState world, Entry entry) {
        Set<String> met = new HashSet<>(world.get(MET).entries());
        met.add(entry.id());
        world.cite(entry);
        world.set(MET, new Met(met));
        world.log(Text.of("codex.new", "name", entry.name().text(world)), Tone.NEUTRAL);
    }

    private static Optional<Panel> page(WorldView view, String group, @Nullable Phrase label, List<Entry> members) {
        List<Panel.Card> cards = members.stream()
                .filter(entry -> view.get(MET).entries().contains(entry.id()))
                .map(entry -> new Panel.Card(
                        entry.name().text(view), null, entry.text().text(view)))
                .toList();
        Text name = label == null ? Text.verbatim(group) : label.text(view);
        Text title = Text.of("codex.title", "group", name, "met", cards.size(), "all", members.size());
        return cards.isEmpty() ? Optional.empty() : Optional.of(new Panel.Cards(title, cards, true));
    }
}
