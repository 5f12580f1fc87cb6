package dev.wayfare.wasteland;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayfare.api.Data;
import dev.wayfare.api.Game;
import dev.wayfare.lab.Trial;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class RoadTest extends Caravan {
    @Test
    void theGameStartsIdleInATownThatCannotBeTravelledTo() {
        Game game = start("").game();
        assertThat(game.status()).isEqualTo(Game.Status.IDLE);
        assertThat(game.tick().done()).isFalse();
        assertThat(game.act("travel", Data.EMPTY.with("town", "lantern")).done())
                .isFalse();
    }

    @Test
    void daysBeginOnTicksOneAndHundredAndOneAndEveryoneEats() {
        Trial game = start("").act("travel", "town", "last-ferry").tick(1);
        assertThat(game.get("distance")).isCloseTo((38 + 17 * (1 - 450.0 / 1040)) / 100, within(1e-12));
        assertThat(List.of(game.tick(99).get("day"), game.get("food"))).containsExactly(1.0, 276.0);
        assertThat(List.of(game.tick(1).get("day"), game.get("food"))).containsExactly(2.0, 252.0);
    }

    @Test
    void aNewTownBuysAllTheCargoAndSellsWhatTheOxenCanPull() {
        Trial game = start("").act("travel", "town", "cinder-wells").tickUntilStopped();
        assertThat(game.openChoices()).containsExactly("continue");
        assertThat(List.of(game.get("money"), game.get("cargo"))).containsExactly(900.0, 600.0);
        assertThat(game.say(game.prompt().text())).contains("You sell 250 cargo for 500, and buy 600");
        assertThat(game.choose("continue").game().status()).isEqualTo(Game.Status.IDLE);
    }

    @Test
    void turningBackToTheLastTownBringsNoTrade() {
        Trial game = start("")
                .act("travel", "town", "junction")
                .tick(80)
                .act("travel", "town", "lantern")
                .tickUntilStopped();
        assertThat(game.game().status()).isEqualTo(Game.Status.IDLE);
        assertThat(game.get("cargo")).isEqualTo(250);
    }

    @Test
    void contentGivesATownItsOwnPricesShopAndTriggers() {
        rig.content("triggers", "{'t': {'on': 'arrive', 'when': 'event.town == `cinder-wells`', 'do': 'guns += 1'}}");
        rig.content("shops", """
                {'well': {'town': 'cinder-wells', 'name': 'Well', 'text': 'Water',
                          'goods': {'food': {'price': 10, 'text': 'Food', 'do': 'food += 1'}}}}""");
        Trial game = start("'sell_price': {'terms': {'dear': {'add': 1, 'when': 'town.id == `cinder-wells`'}}}");
        game.act("travel", "town", "cinder-wells").tickUntilStopped().choose("continue");
        assertThat(List.of(game.get("money"), game.get("guns"))).containsExactly(1150.0, 5.0);
        assertThat(game.openChoices()).containsExactly("food", "leave");
    }

    @Test
    void anOxIsSlaughteredBeforeAnyoneStarves() {
        Trial game = start("")
                .set("oxen", 1)
                .set("food", 20)
                .set("cargo", 0)
                .act("travel", "town", "last-ferry")
                .tick(1);
        assertThat(stock(game)).containsExactly(8, 0, 40, 4, 1000, 0);
        assertThat(game.tickUntilStopped().game().view().ending()).hasValue("starved");
        assertThat(game.get("day")).isEqualTo(3);
    }

    @Test
    void shopsKeepTheirDistanceFromTownsAndFromEachOther() {
        Trial game =
                start("'shop_rate': 100").act("travel", "town", "last-ferry").tickUntilStopped();
        assertThat(game.get("distance")).isBetween(100.0, 100.6);
        assertThat(game.choose("leave").tickUntilStopped().get("distance")).isBetween(200.0, 201.2);
    }

    @Test
    void aShopStaysOpenAtOnePriceAndLocksWhatCannotBePaidFor() {
        rig.content("shops", "{'depot': null, 'company': null, 'tinker': {'offersAll': true}}");
        Trial game = start("'shop_rate': 100, 'price_spread': 0")
                .act("travel", "town", "last-ferry")
                .tickUntilStopped();
        game.set("money", 290).choose("food");
        assertThat(game.openChoices()).containsExactly("food", "ox", "guns", "leave");
        assertThat(game.choose("guns").openChoices()).containsExactly("food", "guns", "leave");
        assertThat(stock(game)).containsExactly(8, 4, 248, 6, 190, 250);
    }

    @Test
    void aShopOffersFromOneToAllOfItsGoodsWithinThirtyPercent() {
        rig.content("shops", "{'depot': null, 'company': null, 'tinker': {'goods': {'ox': {'text': '{price}'}}}}");
        Trial game = start("'shop_rate': 100, 'quiet_miles': 0, 'rations': {'max': 0}")
                .act("travel", "town", "last-ferry");
        Set<Integer> counts = new TreeSet<>();
        TreeSet<Integer> oxPrices = new TreeSet<>();
        for (int i = 0; i < 1200; i++) {
            counts.add(game.tick(1).prompt().choices().size() - 1);
            game.prompt().choices().stream()
                    .filter(choice -> choice.id().equals("ox"))
                    .forEach(choice -> oxPrices.add(Integer.valueOf(game.say(choice.text()))));
            game.choose("leave");
        }
        assertThat(counts).containsExactly(1, 2, 3);
        assertThat(oxPrices.first()).isBetween(140, 142);
        assertThat(oxPrices.last()).isBetween(258, 260);
    }

    @Test
    void anOverloadStaysOpenUntilTheLoadFits() {
        Trial game = start("")
                .set("guns", 0)
                .set("cargo", 985)
                .act("travel", "town", "last-ferry")
                .tick(1);
        assertThat(game.openChoices()).containsExactly("crate", "bundle", "food");
        assertThat(game.choose("crate").choose("bundle").game().status()).isEqualTo(Game.Status.WAITING);
        assertThat(game.choose("food").game().status()).isEqualTo(Game.Status.RUNNING);
    }

    @Test
    void anOxSlaughteredWhileSheddingCountsAgainstTheLoad() {
        Trial game = start("")
                .set("food", 34)
                .set("cargo", 1016)
                .act("travel", "town", "last-ferry")
                .tick(1)
                .choose("food");
        assertThat(stock(game)).containsExactly(8, 3, 40, 4, 1000, 1016);
        assertThat(game.prompt().page()).isEqualTo("overload");
    }

    @Test
    void weightThatCannotBeDroppedLetsTheCaravanCrawlOn() {
        Trial game = start("'weight': {'terms': {'anvil': 2000}}")
                .act("travel", "town", "last-ferry")
                .tick(1);
        double before = game.choose("crawl").get("distance");
        assertThat(game.tick(50).get("distance") - before).isCloseTo(50 * 0.19, within(1e-9));
        assertThat(stock(game)).containsExactly(8, 4, 276, 4, 1000, 250);
    }

    @Test
    void eachDaysRationsAreLogged() {
        Trial game =
                start("'ticks_per_day': 3").act("travel", "town", "junction").tick(6);
        assertThat(game.log())
                .filteredOn(line -> line.contains("rations"))
                .containsExactly(
                        "The day’s rations take 24 food, which leaves 276.",
                        "The day’s rations take 24 food, which leaves 252.");
    }
}
