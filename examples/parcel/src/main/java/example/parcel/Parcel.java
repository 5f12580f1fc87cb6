package example.parcel;

import dev.wayfare.api.EventKey;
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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pf4j.Extension;

/** A game starts with a parcel for some town, which pays when it is delivered. */
@Extension
public final class Parcel implements GamePlugin {
    /** The fields of towns.json that this needs. It uses no class of the towns plugin. */
    record Town(String id, double x, double y, Phrase name) {}

    /** Where the parcel is going, or empty once it is there. The event {@code arrive} has the same field. */
    record Address(String town) {}

    private static final Slice<Address> ADDRESS = Slice.of("address", new Address(""));
    private static final Stat MONEY = Stat.named("money");
    private static final Stat X = Stat.named("pos_x");
    private static final Stat Y = Stat.named("pos_y");
    private static final int REWARD = 200;

    private Map<String, Town> towns;

    @Override
    public void init(Setup setup) {
        List.of(MONEY, X, Y).forEach(setup::use);
        setup.own(ADDRESS);
        towns = setup.read("towns", Town.class);
        setup.on(EventKey.START, (world, nothing) -> address(world));
        setup.on(EventKey.of("arrive", Address.class), this::arrive);
        setup.amendPanel(
                "map", (view, player, old) -> Optional.of(old instanceof Panel.Map map ? mark(view, map) : old));
    }

    private void address(WorldState world) {
        List<Town> elsewhere = towns.values().stream()
                .filter(town -> town.x() != world.get(X) || town.y() != world.get(Y))
                .toList();
        if (!elsewhere.isEmpty()) {
            Town town = world.random().pick(elsewhere);
            world.set(ADDRESS, new Address(town.id()));
            world.log(Text.of("parcel.given", "town", town.name().text(world)), Tone.NEUTRAL);
        }
    }

    private void arrive(WorldState world, Address here) {
        if (!here.town().isEmpty() && here.equals(world.get(ADDRESS))) {
            world.set(ADDRESS, ADDRESS.start());
            world.add(MONEY, REWARD);
            world.log(Text.of("parcel.delivered", "reward", REWARD), Tone.GOOD);
        }
    }

    private Panel.Map mark(WorldView view, Panel.Map map) {
        Town town = towns.get(view.get(ADDRESS).town());
        if (town == null) {
            return map;
        }
        Panel.Point beside = new Panel.Point(town.x(), town.y() + (town.y() < map.height() / 2 ? 90 : -90));
        return map.plus(
                List.of(),
                List.of(new Panel.Place("parcel", Text.of("parcel.marker"), null, "parcel.svg", beside, null)));
    }
}
