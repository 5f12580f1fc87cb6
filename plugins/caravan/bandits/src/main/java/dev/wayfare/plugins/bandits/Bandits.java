package dev.wayfare.plugins.bandits;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Dialog;
import dev.wayfare.api.DialogKey;
import dev.wayfare.api.Effect;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Pool;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** Now and then draws an entry of {@code bandits.json} and opens {@code bandits-meet}. The rest is content. */
@Extension
public final class Bandits implements GamePlugin {
    record Rules(
            @Field(fallback = "0.1") Formula perDay,
            @Field(fallback = "100") Formula ticksPerDay,
            Condition when,
            @Field(name = "do") Effect effect) {}

    record Entry(
            String id,
            Condition when,
            @Field(fallback = "1") Formula weight,
            Formula people,
            Formula guns,
            Phrase name,
            Phrase text,
            @Field(refers = Field.ASSETS) @Nullable String image) {}

    /** What the meeting's pages can name, as {@code gang.people} and so on. */
    record Meeting(Gang gang) {}

    /** {@code fed} is drawn for the meeting, from 0 for starving up to 1. */
    record Gang(String id, Text name, long people, long guns, double fed) {}

    private static final DialogKey<Meeting> MEET = DialogKey.of("bandits-meet", Meeting.class);

    private static final EventKey<Gang> MET = EventKey.of("gang-met", Gang.class);

    private boolean announces;
    private Rules rules;
    private Pool<Entry> pool;

    @Override
    public void init(Setup setup) {
        Map<String, Entry> gangs = setup.content("bandits", Entry.class);
        pool = setup.pool(gangs, Entry::when, Entry::weight);
        setup.dialog(MEET, (view, meeting) -> {
            Entry entry = requireNonNull(
                    gangs.get(meeting.gang().id()), meeting.gang().id());
            return Dialog.saying(entry.text().text(view))
                    .titled(meeting.gang().name())
                    .picturing(entry.image());
        });
        announces = setup.isFree("events/" + MET.id());
        if (announces) {
            setup.emits(MET);
        }
        setup.firing(Entry.class, (world, entry) -> meet(entry, world));
        rules = setup.rules(Rules.class);
    }

    @Override
    public void update(WorldState world) {
        double chance = rules.perDay().number(world) / rules.ticksPerDay().number(world);
        if (world.random().chance(chance) && !world.hasDialog() && rules.when().holds(world)) {
            pool.draw(world).ifPresent(entry -> meet(entry, world));
        }
    }

    private void meet(Entry entry, WorldState world) {
        rules.effect().run(world, Data.EMPTY);
        Gang gang = new Gang(
                entry.id(),
                entry.name().text(world),
                Math.round(entry.people().number(world)),
                Math.round(entry.guns().number(world)),
                world.random().uniform());
        if (world.tryOpen(MEET, new Meeting(gang)) && announces) {
            world.emit(MET, gang);
        }
    }
}
