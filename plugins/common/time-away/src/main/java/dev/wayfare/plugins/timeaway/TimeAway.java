package dev.wayfare.plugins.timeaway;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Data;
import dev.wayfare.api.Effect;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Input;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** At each reading of the clock, runs every entry of {@code accruals.json} once, for all the periods that have passed. */
@Extension
public final class TimeAway implements GamePlugin {
    record Accrual(
            String id,
            int every,
            @Field(name = "do", given = Periods.class) Effect effect,
            @Nullable Phrase text,
            @Field(fallback = "\"neutral\"") Tone tone) {
        Accrual {
            if (every < 1) {
                throw new IllegalArgumentException("\"every\" is a number of seconds, from 1");
            }
        }
    }

    record Periods(long times) {}

    record Named(@Field(refers = "accruals") String accrual) {}

    /**
     * The clock as the game knows it, in seconds.
     *
     * @param last the last reading, or -1
     * @param behind how far that is behind the time already settled, since the clock was set back
     * @param settled all the time that has counted. Each accrual's remainder follows from it
     */
    record Seen(long last, long behind, long settled) {
        /**
         * No time counts twice. A step forward that makes up less than half of what the clock was set back by is time
         * passing; a longer one is the clock being put right.
         */
        Seen at(long now) {
            long step = last < 0 ? 0 : now - last;
            if (step >= 0 && 2 * step < behind) {
                return new Seen(now, behind, settled + step);
            }
            return new Seen(now, Math.max(0, behind - step), settled + Math.max(0, step - behind));
        }
    }

    private static final Slice<Seen> SEEN = Slice.of("clock", new Seen(-1, 0, 0));

    private Map<String, Accrual> accruals;
    private Stat hour;

    @Override
    public void init(Setup setup) {
        accruals = setup.content("accruals", Accrual.class);
        hour = setup.use(Stat.named("hour"));
        setup.own(SEEN);
        setup.on(EventKey.CLOCK, this::settle);
        setup.firing(Accrual.class, (world, accrual) -> accrue(world, accrual, 1));
        setup.function("seconds_until", Named.class, Long.class, (view, named) -> {
            int every = requireNonNull(accruals.get(named.accrual())).every();
            return every - view.get(SEEN).settled() % every;
        });
    }

    private void settle(WorldState world, Input.Clock clock) {
        Seen before = world.get(SEEN);
        Seen now = before.at(clock.seconds());
        world.set(SEEN, now);
        world.set(hour, Math.floorMod(Math.floorDiv(clock.seconds() + 60L * clock.zone(), 3600), 24));
        for (Accrual accrual : accruals.values()) {
            long times = now.settled() / accrual.every() - before.settled() / accrual.every();
            if (times > 0) {
                accrue(world, accrual, times);
            }
        }
    }

    private static void accrue(WorldState world, Accrual accrual, long times) {
        world.cite(accrual);
        accrual.effect().run(world, Data.of(new Periods(times)), accrual.text(), accrual.tone());
    }
}
