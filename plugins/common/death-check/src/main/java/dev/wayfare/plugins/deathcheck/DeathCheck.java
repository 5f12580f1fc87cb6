package dev.wayfare.plugins.deathcheck;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Effect;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** Tries the entries of {@code endings.json} in order: each tick, after each input, and at any events listed. */
@Extension
public final class DeathCheck implements GamePlugin {
    record Rules(
            @Field(refers = Field.EVENTS) List<String> on,
            @Nullable Phrase summary) {}

    /** A line for the last screen. */
    record Deed(Condition when, Phrase text) {}

    /** With no {@code when}, it is reached only by the verb {@code end}. */
    record Ending(
            String id,
            @Field(fallback = "false") Condition when,
            @Nullable Reprieve reprieve,
            @Nullable Phrase title,
            @Field(refers = Field.ASSETS) @Nullable String image,
            @Nullable Phrase text,
            @Field(fallback = "\"bad\"") Tone tone) {}

    record Reprieve(
            Condition when,
            @Field(name = "do") Effect effect,
            @Nullable Phrase text) {}

    private Ending[] endings;
    private List<Deed> deeds;

    @Override
    public void init(Setup setup) {
        Map<String, Ending> byId = setup.content("endings", Ending.class);
        endings = byId.values().toArray(Ending[]::new);
        byId.keySet().forEach(setup::ends);
        deeds = List.copyOf(setup.content("deeds", Deed.class).values());
        Rules rules = setup.rules(Rules.class);
        Set<String> events = new LinkedHashSet<>(rules.on());
        events.add(EventKey.INPUT.id());
        events.forEach(event -> setup.on(EventKey.of(event), (world, nothing) -> update(world)));
        setup.on(EventKey.END, (world, end) -> {
            deeds.stream().filter(deed -> deed.when().holds(world)).forEach(world::cite);
            Ending ending = byId.get(end.ending());
            if (ending != null) {
                world.cite(ending);
                if (ending.text() != null) {
                    world.log(ending.text().text(world), ending.tone());
                }
            }
        });
        setup.firing(Ending.class, (world, ending) -> world.end(ending.id()));
        setup.panel("ending", view -> view.ending().map(id -> lastScreen(byId.get(id), rules, view)));
    }

    @Override
    public void update(WorldState world) {
        for (Ending ending : endings) {
            if (ending.when().holds(world) && !isReprieved(ending.reprieve(), world)) {
                world.end(ending.id());
                return;
            }
        }
    }

    private static boolean isReprieved(@Nullable Reprieve reprieve, WorldState world) {
        if (reprieve == null || !reprieve.when().holds(world)) {
            return false;
        }
        reprieve.effect().run(world, Data.EMPTY, reprieve.text(), Tone.BAD);
        return true;
    }

    private Panel lastScreen(@Nullable Ending ending, Rules rules, WorldView view) {
        List<Panel.Card> cards = new ArrayList<>();
        if (ending != null && ending.text() != null) {
            cards.add(new Panel.Card(null, ending.image(), ending.text().text(view)));
        }
        if (rules.summary() != null) {
            cards.add(new Panel.Card(null, null, rules.summary().text(view)));
        }
        deeds.stream()
                .filter(deed -> deed.when().holds(view))
                .forEach(
                        deed -> cards.add(new Panel.Card(null, null, deed.text().text(view))));
        return new Panel.Cards(
                ending == null || ending.title() == null ? null : ending.title().text(view), cards);
    }
}
