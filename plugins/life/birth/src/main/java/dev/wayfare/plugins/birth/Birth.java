package dev.wayfare.plugins.birth;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Dialog;
import dev.wayfare.api.DialogKey;
import dev.wayfare.api.Effect;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Pool;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** As a game starts, draws one entry of {@code births.json} for each thing that they are {@code of}, and shows them. */
@Extension
public final class Birth implements GamePlugin {
    record Lot(
            String id,
            String of,
            Condition when,
            @Field(fallback = "1") Formula weight,
            @Field(name = "do") Effect effect,
            Phrase name,
            Phrase text,
            @Field(refers = Field.ASSETS) @Nullable String image) {}

    record Born(List<String> lots) {}

    record Named(@Field(refers = "births") String id) {}

    private static final Slice<Born> BORN = Slice.of("born", new Born(List.of()));
    private static final DialogKey<EventKey.Nothing> CARD = DialogKey.of("birth", EventKey.Nothing.class);

    private Map<String, Lot> lots;

    @Override
    public void init(Setup setup) {
        lots = setup.content("births", Lot.class);
        Map<String, Map<String, Lot>> tables = new LinkedHashMap<>();
        lots.forEach((id, lot) ->
                tables.computeIfAbsent(lot.of(), of -> new HashMap<>()).put(id, lot));
        List<Pool<Lot>> pools = tables.values().stream()
                .map(table -> setup.pool(table, Lot::when, Lot::weight))
                .toList();
        setup.own(BORN);
        setup.on(EventKey.START, (world, nothing) -> {
            pools.forEach(pool -> pool.draw(world).ifPresent(lot -> give(world, lot)));
            if (!drawn(world).isEmpty()) {
                world.open(CARD, nothing);
            }
        });
        setup.firing(Lot.class, this::give);
        setup.function(
                "born",
                Named.class,
                Boolean.class,
                (view, lot) -> view.get(BORN).lots().contains(lot.id()));
        setup.dialog(CARD, (view, nothing) -> card(view));
        setup.panel(
                "birth",
                view -> join(view, "birth.names", Lot::name)
                        .map(names -> new Panel.Cards(null, List.of(new Panel.Card(null, null, names)))));
    }

    /** It takes the place of any other that is of the same thing. */
    private void give(WorldState world, Lot lot) {
        Stream<Lot> others = drawn(world).stream().filter(other -> !other.of().equals(lot.of()));
        world.set(
                BORN,
                new Born(Stream.concat(others, Stream.of(lot)).map(Lot::id).toList()));
        lot.effect().run(world, Data.EMPTY);
    }

    private Dialog card(WorldView view) {
        return Dialog.saying(join(view, "birth.texts", Lot::text).orElse(Text.verbatim("")))
                .titled(join(view, "birth.names", Lot::name).orElse(null))
                .picturing(drawn(view).stream()
                        .map(Lot::image)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null))
                .choice("begin", Text.of("birth.begin"));
    }

    private Optional<Text> join(WorldView view, String key, Function<Lot, Phrase> words) {
        return drawn(view).stream()
                .map(lot -> words.apply(lot).text(view))
                .reduce((a, b) -> Text.of(key, "a", a, "b", b));
    }

    /** A save may name one whose mod has gone. */
    private List<Lot> drawn(WorldView view) {
        return view.get(BORN).lots().stream()
                .filter(lots::containsKey)
                .map(lots::get)
                .toList();
    }
}
