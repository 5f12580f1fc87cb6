package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Data;
import dev.wayfare.api.Driver;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Playback;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Saves;
import dev.wayfare.api.Session;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Store;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavesTest extends Fixture {
    private static final Stat X = Stat.named("x");
    private static final Stat Y = Stat.named("y");

    @TempDir
    Path home;

    private Catalog catalog;
    private Engine engine;
    private Saves saves;

    @BeforeEach
    void open() {
        content("base", "stats", "{'x': {'lasting': true}, 'y': {'lasting': true}}");
        plugin("fragile", setup -> {}, world -> {
            if (world.ticks() == 9) {
                throw new IllegalStateException("nine");
            }
        });
        catalog = builder.catalog();
        engine = catalog.load("base");
        saves = catalog.saves(home);
    }

    @AfterEach
    void close() {
        catalog.close();
    }

    private static Session play(Session session, int ticks) {
        for (int i = 0; i < ticks; i++) {
            session.game().tick();
            session.autosave();
        }
        return session;
    }

    private static Session earn(Session session, Stat stat, int amount) {
        session.game().edit("base", world -> world.add(stat, amount));
        return play(session, 1);
    }

    private static List<String> notices(Session session) {
        return session.takeNotices().stream()
                .map(text -> say(session.game(), text))
                .toList();
    }

    @Test
    void aGameSavesItselfAndIsContinuedInPlace() {
        saves.start(engine, 1).flush();
        assertThat(saves.list()).isEmpty();
        play(saves.start(engine, 1), 2);
        Session resumed = play(saves.resume(engine, saves.list().get(0)), 1);
        assertThat(saves.list())
                .singleElement()
                .matches(slot -> slot.auto() && slot.name().equals(resumed.id()));
        assertThat(engine.load(home.resolve(saves.list().get(0).file())).view().ticks())
                .isEqualTo(3);
    }

    @Test
    void twoSessionsOnOneAutosaveKeepBothGamesAndSaySo() {
        Session first = play(saves.start(engine, 1), 1);
        Session second = play(catalog.saves(home).resume(engine, saves.list().get(0)), 4);
        play(first, 1);
        assertThat(notices(first)).singleElement().asString().contains("Both are kept");
        assertThat(notices(second)).isEmpty();
        assertThat(saves.list())
                .map(slot -> engine.load(home.resolve(slot.file())).view().ticks())
                .containsExactlyInAnyOrder(2L, 5L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../../up",
                "CON",
                "a/b\\c:*?",
                "Мой караван",
                "Очень длинное название моего каравана №1",
                "一二三四五六七八九十一二三四五六七八九十一二三四五六七八九十一二三四五六七八九十",
                "100% x.json"
            })
    void aNameStaysANameAndIsNotReplacedUnasked(String name) {
        Session session = saves.start(engine, 1);
        assertThat(List.of(session.saveAs(name, false), session.saveAs(name, false), session.saveAs(name, true)))
                .containsExactly(true, false, true);
        assertThat(saves.list())
                .singleElement()
                .matches(slot -> slot.name().equals(name)
                        && home.resolve(slot.file()).getParent().equals(home.resolve("saves/base")));
    }

    @Test
    void aFileThatCannotBeReadIsRefusedByNameLeftAloneAndItsBackupOffered() throws IOException {
        play(saves.start(engine, 1), 2);
        Path file = home.resolve(saves.list().get(0).file());
        String whole = Files.readString(file);
        for (Map.Entry<String, String> bad : Map.of(
                        whole.substring(0, whole.length() / 2),
                        "cut short",
                        "",
                        "cut short",
                        "{\"name\": \"a shopping list\"}",
                        "not a file of Wayfare's",
                        whole.replace("\"format\":1", "\"format\":2"),
                        "newer Wayfare",
                        whole.replace("\"ticks\":2", "\"ticks\":\"two\""),
                        "\"ticks\"",
                        whole.replace("\"save\"", "\"replay\""),
                        "a replay, not a save")
                .entrySet()) {
            Files.writeString(file, bad.getKey());
            assertThatThrownBy(() -> saves.resume(engine, file))
                    .isInstanceOf(ProblemException.class)
                    .hasMessageContainingAll(file + ":", bad.getValue(), file + ".bak");
            assertThat(play(
                                    saves.resume(
                                            engine,
                                            saves.list().stream()
                                                    .filter(slot -> slot.damage() != null)
                                                    .findFirst()
                                                    .orElseThrow()),
                                    3)
                            .game()
                            .view()
                            .ticks())
                    .isEqualTo(4);
            assertThat(file).hasContent(bad.getKey());
        }
    }

    @Test
    void everyTruncationOfASaveIsRefusedInWords() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        engine.newGame(1).save(out);
        for (int length = 0; length < out.size() - 1; length++) {
            InputStream part = new ByteArrayInputStream(out.toByteArray(), 0, length);
            assertThatThrownBy(() -> saves.importSave(part, "part.json"))
                    .hasMessageContainingAll("part.json", "cut short");
        }
        assertThat(saves.importSave(new ByteArrayInputStream(out.toByteArray()), "whole.json")
                        .setting())
                .isEqualTo("base");
    }

    @Test
    void aHomeThatCannotBeWrittenIsReportedOnceAndPlayGoesOn() throws IOException {
        Files.writeString(home.resolve("saves"), "in the way");
        Session session = play(saves.start(engine, 1), 3);
        assertThat(notices(session)).singleElement().asString().contains("could not be autosaved");
        assertThat(session.flush()).isFalse();
        Files.delete(home.resolve("saves"));
        Files.createSymbolicLink(home.resolve("saves"), Files.createDirectory(home.resolve("elsewhere")));
        assertThat(session.flush()).isTrue();
        assertThat(saves.list()).hasSize(1);
    }

    @Test
    void gamesAddToTheProfileWithoutLosingEachOthersChanges() {
        Session first = saves.start(engine, 1);
        Session second = saves.start(engine, 2);
        earn(first, X, 5);
        assertThat(notices(earn(second, Y, 7))).isEmpty();
        assertThat(saves.start(engine, 3).game().profile().stats()).isEqualTo(Data.of(Map.of("x", 5, "y", 7)));
        assertThat(notices(earn(second, X, 1))).isEmpty();
        assertThat(get(saves.start(engine, 4).game(), "x")).isEqualTo(5);
    }

    @Test
    void aDamagedProfileIsLeftAloneAndItsBackupPlays() throws IOException {
        earn(earn(saves.start(engine, 1), X, 5), X, 1);
        Path file = Files.writeString(home.resolve("saves/base/profile.json"), "{\"wayfare\": \"prof");
        Session next = saves.start(engine, 2);
        assertThat(notices(next)).singleElement().asString().contains("profile.json", "cut short");
        earn(next, X, 10);
        assertThat(get(saves.start(engine, 3).game(), "x")).isEqualTo(15);
        assertThat(file).hasContent("{\"wayfare\": \"prof");
        Files.copy(home.resolve("saves/base/profile.json.bak"), file, StandardCopyOption.REPLACE_EXISTING);
        Session mended = saves.start(engine, 4);
        assertThat(get(mended.game(), "x")).isEqualTo(15);
        assertThat(notices(mended)).singleElement().asString().contains("profile-2.json");
    }

    @Test
    void whatAProfileLosesToAnUpdateIsReportedAndACopyKept() throws IOException {
        earn(saves.start(engine, 1), X, 5);
        String before = Files.readString(home.resolve("saves/base/profile.json"));
        content("base", "stats", "{'y': {'lasting': true}}");
        List<String> told = notices(earn(saves.start(engine(), 2), Y, 1));
        assertThat(told).hasSize(2).first().asString().contains("dropped: x");
        assertThat(Path.of(told.get(1).substring(told.get(1).indexOf(home.toString()))))
                .hasContent(before);
    }

    @Test
    void aFaultLeavesAReplayAndTheGameGoesOnWithoutThatMod() throws IOException {
        Session session = play(saves.start(engine, 1), 9);
        String notice = notices(session).get(0);
        Playback fault = engine.replay(Path.of(notice.substring(notice.indexOf(home.toString()))), game -> {});
        assertThat(fault.problems()).isEmpty();
        assertThat(fault.game().fault()).isEqualTo(session.game().fault()).isPresent();

        session.goOnWithout("fragile");
        play(session, 5).game().saveReplay(home.resolve("whole.json"));
        Playback whole = engine.replay(home.resolve("whole.json"), game -> {});
        assertThat(whole.problems()).isEmpty();
        assertThat(whole.game().view().ticks()).isEqualTo(13);
        assertThat(engine.canLeaveOut("base")).isFalse();
    }

    @Test
    void namesThatDifferOnlyInCaseGetFilesThatDifferInMore() {
        Session session = saves.start(engine, 1);
        assertThat(List.of(session.saveAs("Trip", false), session.saveAs("trip", false), session.saveAs("trip", false)))
                .containsExactly(true, true, false);
        assertThat(saves.list()).map(Saves.Slot::name).containsExactlyInAnyOrder("Trip", "trip");
        assertThat(saves.list())
                .map(slot -> slot.file().toLowerCase(Locale.ROOT))
                .doesNotHaveDuplicates();
    }

    @Test
    void aSaveIsListedByWhenItWasPlayedWithItsSeedAndTheDayThatItHasReached() throws IOException {
        content("base", "rules", "{'log': {'stamp': 'Day {x}'}}");
        Session session = earn(saves.start(engine(), 42), X, 20);
        Saves.Slot slot = saves.list().get(0);
        Files.setLastModifiedTime(
                home.resolve(slot.file()), FileTime.from(slot.saved().plusSeconds(9999)));
        assertThat(saves.list()).containsExactly(slot);
        assertThat(saves.listings().get(0).seed()).isEqualTo(42);
        assertThat(say(session.game(), slot.stamp())).isEqualTo("Day 20");
    }

    @Test
    void aPauseAndAFrontEndsNotesOutliveARestartAndChangeNoHash() {
        Session session = play(saves.start(engine, 1), 2);
        String hash = session.game().hash();
        session.keepNote("trail", () -> Data.EMPTY.with("steps", 2));
        new Driver(session, game -> Optional.empty()).pace(true, 1);
        Session resumed = catalog.saves(home).resume(engine, saves.list().get(0));
        assertThat(new Driver(resumed, game -> Optional.empty()).isPaused()).isTrue();
        assertThat(resumed.note("trail")).contains(Data.EMPTY.with("steps", 2));
        assertThat(resumed.game().hash()).isEqualTo(hash);
    }

    @Test
    void troubleWithASaveIsToldInThePlayersLanguage() {
        assertThatThrownBy(() -> saves.importLine("wayfare:AAAA")).isInstanceOfSatisfying(ProblemException.class, e -> {
            assertThat(e).hasMessage("error: this line is damaged or cut short. Copy all of it again");
            assertThat(engine.render(e.text(), Locale.forLanguageTag("ru"))).startsWith("строка повреждена");
        });
    }

    @Test
    void listingGoesOnWhileAnotherGameSavesWithoutAPause() {
        Session session = play(saves.start(engine, 1), 1);
        CompletableFuture<Void> saving =
                CompletableFuture.runAsync(() -> IntStream.range(0, 300).forEach(i -> session.saveAs("again", true)));
        while (!saving.isDone()) {
            assertThat(saves.store().list()).isNotEmpty();
        }
        saving.join();
    }

    @Test
    void aNewGameReadsNoSaveAndAnEndingTidiesTheOldestFinishedOnes() {
        for (int seed = 0; seed < 7; seed++) {
            Session session = play(saves.start(engine, seed), 1);
            session.game().edit("base", world -> world.end("done"));
            session.keepNote("changed", () -> Data.EMPTY.with("now", true));
            session.flush();
        }
        assertThat(saves.list()).hasSize(5);
        List<Object> read = new ArrayList<>();
        Store watched = (Store) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Store.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("read")) {
                        read.add(arguments[0]);
                    }
                    return method.invoke(saves.store(), arguments);
                });
        catalog.saves(watched).start(engine, 9);
        assertThat(read).isEmpty();
    }
}
