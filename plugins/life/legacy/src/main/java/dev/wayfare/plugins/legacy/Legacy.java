package dev.wayfare.plugins.legacy;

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
import dev.wayfare.api.Panel;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** Notes which entries of {@code legacies.json} a game has earned, and lets the next game choose one of them. */
@Extension
public final class Legacy implements GamePlugin {
    record Rules(@Field(fallback = "0.1") Formula fade) {}

    record Gift(
            String id,
            Condition when,
            @Field(given = Strength.class) Phrase name,
            @Nullable Phrase hint,
            @Field(name = "do") Effect effect,
            @Nullable Phrase text) {}

    /** From 1 when it is new. */
    record Strength(double strength) {}

    /** What the last game earned, and the legacy that it had itself, which may be an empty string. */
    record Line(List<String> earned, String held, double strength) {
        /** What either game earned stays on offer, until some game has chosen among it. */
        static Line merge(Line before, Line ours, Line theirs) {
            Set<String> earned = new LinkedHashSet<>(theirs.earned);
            earned.removeAll(before.earned);
            earned.addAll(ours.earned);
            boolean theirsMoved = !theirs.held.equals(before.held) || theirs.strength != before.strength;
            Line holder = theirsMoved && ours.held.equals(before.held) ? theirs : ours;
            return new Line(List.copyOf(earned), holder.held, holder.strength);
        }
    }

    private static final Slice<Line> LINE = Slice.lasting("line", new Line(List.of(), "", 0));
    private static final DialogKey<EventKey.Nothing> CHOOSE = DialogKey.of("legacy", EventKey.Nothing.class);

    private Map<String, Gift> gifts;
    private Rules rules;
    private Stat lives;

    @Override
    public void init(Setup setup) {
        lives = setup.use(Stat.named("lives"));
        gifts = setup.content("legacies", Gift.class);
        setup.own(LINE, Line::merge);
        setup.on(EventKey.START, (world, nothing) -> {
            if (!offers(world).isEmpty()) {
                world.open(CHOOSE, nothing);
            }
        });
        setup.on(EventKey.END, (world, end) -> bequeath(world));
        setup.dialog(CHOOSE, (view, nothing) -> page(view));
        setup.panel("ending-legacies", this::earned);
        setup.firing(Gift.class, (world, gift) -> take(world, gift, 1));
        rules = setup.rules(Rules.class);
    }

    private void bequeath(WorldState world) {
        Line line = world.get(LINE);
        List<Gift> earned =
                gifts.values().stream().filter(gift -> gift.when().holds(world)).toList();
        world.add(lives, 1);
        world.set(
                LINE,
                new Line(
                        earned.stream().map(Gift::id).toList(),
                        line.held(),
                        line.strength() * (1 - rules.fade().number(world))));
        earned.forEach(world::cite);
    }

    private Optional<Panel> earned(WorldView view) {
        Data given = Data.of(new Strength(1));
        List<Panel.Card> cards = view.get(LINE).earned().stream()
                .map(gifts::get)
                .filter(Objects::nonNull)
                .map(gift -> new Panel.Card(
                        gift.name().text(view, given),
                        null,
                        gift.hint() == null ? Text.verbatim("") : gift.hint().text(view, given)))
                .toList();
        return view.ending()
                .filter(any -> !gifts.isEmpty())
                .map(any -> new Panel.Cards(Text.of(cards.isEmpty() ? "legacy.nothing" : "legacy.earned"), cards));
    }

    /** The strength at which each can be had, by id. */
    private Map<String, Double> offers(WorldView view) {
        Line line = view.get(LINE);
        Map<String, Double> offers = new LinkedHashMap<>(Map.of(line.held(), line.strength()));
        line.earned().forEach(id -> offers.put(id, 1.0));
        offers.keySet().retainAll(gifts.keySet());
        return offers;
    }

    private Dialog page(WorldView view) {
        Dialog page = Dialog.saying(Text.of("legacy.text")).titled(Text.of("legacy.title"));
        for (Map.Entry<String, Double> offer : offers(view).entrySet()) {
            Gift gift = requireNonNull(gifts.get(offer.getKey()));
            double strength = offer.getValue();
            Data given = Data.of(new Strength(strength));
            Text name = gift.name().text(view, given);
            page = page.choice(
                    gift.id(),
                    strength == 1 ? name : Text.of("legacy.faded", "name", name, "strength", strength),
                    world -> take(world, gift, strength));
            page = gift.hint() == null ? page : page.hinting(gift.hint().text(view, given));
        }
        return page.choice("(none)", Text.of("legacy.none"), world -> world.set(LINE, LINE.start()));
    }

    private static void take(WorldState world, Gift gift, double strength) {
        world.cite(gift);
        world.set(LINE, new Line(List.of(), gift.id(), strength));
        gift.effect().run(world, Data.of(new Strength(strength)), gift.text(), Tone.GOOD);
    }
}
