package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayfare.api.Data;
import dev.wayfare.api.Dialog;
import dev.wayfare.api.DialogKey;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.Game;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.api.Tone;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A save, under mods that are not the ones it was made with. */
class ChangedModsTest extends Fixture {
    record Purse(int coins, String place) {}

    record Wallet(long cents) {}

    private static final Stat MANA = Stat.named("mana");
    private static final Slice<Purse> PURSE = Slice.of("purse", new Purse(0, ""));
    private static final DialogKey<Purse> ASK = DialogKey.of("ask", Purse.class);

    private Game reloaded(Game game) {
        game.save(folder.resolve("game.json"));
        return engine().load(folder.resolve("game.json"));
    }

    private static List<String> notices(Game game) {
        return game.notices().stream().map(text -> say(game, text)).toList();
    }

    private void version(String id, String version, String more) {
        file(
                id + "/mod.json",
                "{'id': '" + id + "', 'version': '" + version + "', 'requires': {'base': '*'}, " + more + "}");
    }

    @Test
    void anAddedModTakesItsDefaultsAndThePlayerIsTold() {
        Game before = game();
        assertThat(notices(reloaded(before))).isEmpty();
        addOn("magic");
        content("magic", "stats", "{'mana': {'start': 7}}");
        Game after = reloaded(before);
        assertThat(get(after, "mana")).isEqualTo(7);
        assertThat(notices(after)).containsExactly("The mod magic has joined this game.");
    }

    @Test
    void anAbsentModsStateLiesDormantThroughFurtherSavesAndWakes() {
        addOn("magic");
        content("magic", "stats", "{'mana': {}}");
        plugin(
                "wizard",
                setup -> {
                    setup.use(MANA);
                    setup.own(PURSE);
                    setup.on("later", (world, event) -> world.add(MANA, 100));
                    setup.holdWhile(view -> view.ticks() == 1);
                },
                world -> {
                    if (world.ticks() == 1) {
                        world.add(MANA, world.random().between(5, 5));
                        world.set(PURSE, new Purse(3, "inn"));
                        world.schedule(2, EventKey.of("later"), new EventKey.Nothing());
                    }
                });
        Game whole = game();
        whole.tick();
        assertThat(whole.status()).isEqualTo(Game.Status.IDLE);

        Game lesser = whole.without("magic");
        assertThat(notices(lesser)).hasSize(2).allMatch(line -> line.contains("no longer plays"));
        for (int i = 0; i < 5; i++) {
            assertThat(lesser.tick().done()).isTrue();
        }
        lesser.save(folder.resolve("lesser.json"));
        Game back = reloaded(lesser.engine().load(folder.resolve("lesser.json")));
        assertThat(notices(back)).hasSize(2).allMatch(line -> line.contains("is back"));
        assertThat(back.view().get(PURSE)).isEqualTo(new Purse(3, "inn"));
        back.tick();
        assertThat(get(back, "mana")).isEqualTo(105);
    }

    @Test
    void dormantStateIsNoPartOfTheHash() {
        Game plain = game();
        addOn("magic");
        content("magic", "stats", "{'mana': {'start': 7}}");
        assertThat(game().without("magic").hash()).isEqualTo(plain.hash());
    }

    @Test
    void aRenameIsAppliedOnceAndWhatIsNoLongerKnownIsDroppedAndReported() {
        addOn("magic");
        content("magic", "stats", "{'mana': {'start': 7}, 'luck': {}}");
        Game before = game();
        version("magic", "2.0.0", "'renames': {'stats': {'mana': 'power'}}");
        content("magic", "stats", "{'power': {}, 'mana': {'start': 1}}");
        Game after = reloaded(before);
        assertThat(notices(after))
                .satisfiesExactly(
                        line -> assertThat(line).contains("from version 1.0.0 to 2.0.0"),
                        line -> assertThat(line).contains("dropped: luck"));
        Game again = reloaded(after);
        assertThat(List.of(get(again, "power"), get(again, "mana"))).containsExactly(7.0, 1.0);
    }

    @Test
    void aModThatStandsForAnEarlierVersionTakesItsPlaceInRangesSavesAndReplays() {
        addOn("magic");
        mod("pinned", "'requires': {'base': '*', 'magic': '~1.0'}");
        Game before = game();
        before.saveReplay(folder.resolve("replay.json"));

        version("magic", "1.1.0", "'standsFor': '1.0'");
        assertThat(ids(engine(), Mod.Status.ACTIVE)).contains("pinned");
        assertThat(notices(reloaded(before))).isEmpty();
        assertThat(engine().replay(folder.resolve("replay.json"), game -> {}).problems())
                .isEmpty();

        version("magic", "1.1.0", "'standsFor': '0.9'");
        assertThat(ids(engine(), Mod.Status.REJECTED)).contains("pinned");
        assertThat(notices(reloaded(before))).anyMatch(line -> line.contains("from version 1.0.0 to 1.1.0"));
    }

    @Test
    void aRenameNeverTakesAnotherModsStat() {
        Game before = game();
        version("magic", "2.0.0", "'renames': {'stats': {'x': 'mana'}}");
        content("magic", "stats", "{'mana': {}}");
        assertThat(get(reloaded(before), "mana")).isZero();
    }

    @Test
    void aRenamedEntryIsFollowedInSlicesDialogsAndTheLog() {
        record Place(Phrase name) {}
        record Visits(Map<String, Integer> byPlace) {}
        Slice<Visits> visits = Slice.of("visits", new Visits(Map.of()));
        builder.plugin("places", setup -> {
            Map<String, Place> places = setup.content("places", Place.class);
            setup.own(PURSE);
            setup.own(visits);
            setup.dialog(
                    ASK,
                    (view, purse) -> Dialog.saying(
                                    places.get(purse.place()).name().text(view))
                            .choice("ok", Text.of("ok")));
            setup.on(EventKey.START, (world, nothing) -> {
                world.set(PURSE, new Purse(1, "inn"));
                world.set(visits, new Visits(Map.of("inn", 3)));
                world.log(places.get("inn").name().text(world), Tone.GOOD);
                world.open(ASK, world.get(PURSE));
            });
        });
        addOn("land");
        content("land", "places", "{'inn': {'name': 'The inn'}}");
        Game before = game();
        version("land", "1.1.0", "'renames': {'places': {'inn': 'tavern'}}");
        content("land", "places", "{'tavern': {'name': 'The tavern'}}");
        Game after = reloaded(before);
        assertThat(after.view().get(PURSE).place()).isEqualTo("tavern");
        assertThat(after.view().get(visits).byPlace()).isEqualTo(Map.of("tavern", 3));
        assertThat(log(after)).containsExactly("The tavern");
        assertThat(say(after, after.prompt().orElseThrow().text())).isEqualTo("The tavern");
    }

    @Test
    void aDialogWhosePageIsGoneOrNeedsMoreClosesWithANote() {
        scripts();
        addOn("tale");
        content("tale", "scripts", "{'s': {'on': 'start', 'do': ['open(`a`)', 'open(`b`)', 'open(`c`)']}}");
        String ok = "'choices': {'ok': {'text': 'OK'}}}";
        content(
                "tale",
                "dialogs",
                "{'a': {'text': '', " + ok + ", 'b': {'text': '', " + ok + ", 'c': {'text': '', " + ok + "}");
        Game before = game();
        version("tale", "1.0.0", "'renames': {'dialogs': {'c': 'd'}}");
        content("tale", "scripts", "{'s': {'on': 'start', 'do': ['let n = 1', 'open(`b`)', 'open(`d`)']}}");
        content("tale", "dialogs", "{'b': {'text': '{n}', " + ok + ", 'd': {'text': '', " + ok + "}");
        Game after = reloaded(before);
        assertThat(after.prompt().orElseThrow().page()).isEqualTo("d");
        assertThat(log(after)).hasSize(2).isEqualTo(notices(after)).allMatch(line -> line.contains("was closed"));
    }

    /** An instance has the version 0.0.0, so the save is made to look older than that. */
    private Path olderSave() throws IOException {
        Game before = Wayfare.builder()
                .mods(folder)
                .setting("base")
                .plugin("bank", setup -> {
                    setup.own(PURSE);
                    setup.on(EventKey.START, (world, nothing) -> world.set(PURSE, new Purse(3, "inn")));
                })
                .build()
                .newGame(1);
        Path file = folder.resolve("old.json");
        before.save(file);
        before.engine().close();
        return Files.writeString(file, Files.readString(file).replace("0.0.0", "0.0.0-old"));
    }

    @Test
    void aJavaMigrationRunsOnOlderSavesOnly() throws IOException {
        Path old = olderSave();
        Slice<Wallet> wallet = Slice.of("wallet", new Wallet(0));
        builder.plugin("bank", setup -> {
            setup.own(wallet);
            setup.migrate(
                    "0.0.0",
                    (saved, world) -> world.set(
                            wallet,
                            new Wallet(100L
                                    * ((Data) saved.slices().get("purse"))
                                            .as(Purse.class)
                                            .coins())));
        });
        Game after = engine().load(old);
        assertThat(notices(after)).singleElement().asString().contains("from version");
        assertThat(reloaded(after).view().get(wallet).cents()).isEqualTo(300);
    }

    @Test
    void aMigrationThatFailsRefusesTheSaveAndNamesItsMod() throws IOException {
        Path old = olderSave();
        builder.plugin("bank", setup -> setup.migrate("0.0.0", (saved, world) -> world.set(MANA, 1)));
        assertThatThrownBy(() -> engine().load(old))
                .isInstanceOf(ProblemException.class)
                .hasMessageContainingAll("bank", "old.json", "mana");
    }

    @Test
    void whateverLoadingChangesIsTold() {
        addOn("bank");
        content(
                "bank",
                "stats",
                "{'gold': {'start': 500}, 'coins': {'start': 1}, 'money': {'start': 900}, 'keys': {'start': 7}}");
        Game before = game();
        version("bank", "1.0.0", "'renames': {'stats': {'coins': 'money'}}");
        content("bank", "stats", "{'gold': {'max': 100}, 'money': {}, 'keys': {'start': false}}");
        assertThat(notices(reloaded(before)))
                .satisfiesExactly(
                        line -> assertThat(line).contains("renamed coins to money"),
                        line -> assertThat(line).contains("gold was 500, and is now 100"),
                        line -> assertThat(line).contains("keys was 7, and is now true"));
    }

    @Test
    void anEventAboutAnAbsentEntryWaitsForItAndTheLinesOfAnAbsentModAreCovered() {
        record Parcel(@Field(refers = "parcels") String id) {}
        record Entry(Phrase text) {}
        EventKey<Parcel> due = EventKey.of("due", Parcel.class);
        builder.plugin("post", () -> setup -> {
            Map<String, Entry> parcels = setup.content("parcels", Entry.class);
            setup.on(
                    EventKey.START,
                    (world, nothing) -> parcels.forEach((id, parcel) -> {
                        world.log(parcel.text().text(world), Tone.NEUTRAL);
                        world.schedule(2, due, new Parcel(id));
                    }));
            setup.on(
                    due,
                    (world, parcel) -> world.log(parcels.get(parcel.id()).text().text(world), Tone.GOOD));
        });
        addOn("gift");
        content("gift", "parcels", "{'box': {'text': 'A box'}}");
        Game lesser = game().without("gift");
        IntStream.range(0, 5).forEach(tick -> assertThat(lesser.tick().done()).isTrue());
        assertThat(log(lesser)).containsExactly("(A line from a mod that does not play now.)");
        lesser.save(folder.resolve("lesser.json"));
        Game still = lesser.engine().load(folder.resolve("lesser.json"));
        assertThat(still.hash()).isEqualTo(lesser.hash());
        Game back = reloaded(still);
        back.tick();
        assertThat(log(back)).containsExactly("A box", "A box");
    }
}
