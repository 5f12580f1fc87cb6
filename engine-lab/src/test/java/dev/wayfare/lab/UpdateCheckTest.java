package dev.wayfare.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class UpdateCheckTest {
    private static final String BOOTH =
            "'stall': {'text': 'A stall', 'choices': {'buy': {'text': 'Buy', 'do': ['%s']}, 'go': {'text': 'Go'}}}";
    private static final String EARNS = BOOTH.formatted("coins += 1");

    private final List<Rig> rigs = new ArrayList<>();

    @AfterEach
    void close() {
        rigs.forEach(Rig::close);
    }

    private Rig fair(String booths) {
        rigs.add(Fair.rig(booths));
        return rigs.get(rigs.size() - 1);
    }

    private static Rig with(Rig rig, Consumer<Setup> init) {
        return rig.with(builder -> builder.plugin("extra", () -> new GamePlugin() {
            @Override
            public void init(Setup setup) {
                init.accept(setup);
            }
        }));
    }

    private static Rig renaming(Rig rig, Breakage breakage) {
        return rig.file(
                "mod.json",
                "{'id': 'rig', 'version': '2', 'setting': true, 'plugins': ['fair'], "
                        + String.valueOf(breakage.renames()).replace('"', '\'') + "}");
    }

    private static UpdateReport check(Rig older, Rig today) {
        return UpdateCheck.of(older.engine(), today.engine()).run();
    }

    private static List<String> found(Rig older, Rig today) {
        return check(older, today).breakages().stream()
                .map(each -> each.problem().severity() + " " + each.kind() + " " + each.subject())
                .toList();
    }

    private Rig ringing(String event) {
        return with(fair(BOOTH.formatted("emit(`" + event + "`, 3)")), setup -> setup.on(event, (world, heard) -> {}));
    }

    @Test
    void theResultIsTheSameOnAnyNumberOfThreads() {
        UpdateCheck check = UpdateCheck.of(
                        fair(EARNS).engine(),
                        fair("").content("stats", "{'coins': {'max': 2}, 'luck': {}}")
                                .engine())
                .runs(40);
        UpdateReport alone = check.threads(1).run();
        assertThat(alone.breakages()).extracting(Breakage::subject).containsExactly("coins", "booths/stall");
        assertThat(check.threads(5).run()).usingRecursiveComparison().isEqualTo(alone);
        assertThat(check.seed(500).run()).usingRecursiveComparison().isNotEqualTo(alone);
    }

    @Test
    void aTimerThatNobodyHearsAnyMoreIsLostUntilItsEventIsRenamed() {
        Rig older = ringing("bell");
        assertThat(found(older, ringing("gong"))).containsExactly("ERROR TIMER bell");
        Breakage lost = check(older, ringing("gong")).breakages().get(0);
        assertThat(found(older, renaming(ringing("gong"), lost))).isEmpty();
    }

    @Test
    void aTimerThatNobodyEverHeardIsNoLoss() {
        UpdateReport result = check(fair(BOOTH.formatted("emit(`bell`, 3)")), fair(EARNS));
        assertThat(result.timers()).containsExactly("bell");
        assertThat(result.breakages()).isEmpty();
    }

    @Test
    void aFaultIsReportedOnlyIfTheOlderVersionLacksIt() {
        String faulty = BOOTH.formatted("coins += 1 / (luck - 1)");
        assertThat(found(fair(EARNS), fair(faulty)))
                .singleElement()
                .asString()
                .startsWith("ERROR FAULT rig content/booths.json");
        assertThat(found(fair(faulty), fair("\n\n" + faulty.replace("A stall", "A tent"))))
                .isEmpty();
    }

    @Test
    void aPageThatOnlyAProfileOpensIsReached() {
        String stats = "{'coins': {'lasting': true}, 'luck': {}}";
        String veteran = ", 'club': {'when': 'coins > 10', 'text': 'Members', 'choices': {'go': {'text': 'Go'}}}";
        String earns = "'wage': {'do': ['coins += 1']}";
        assertThat(found(fair(earns + veteran).content("stats", stats), fair(earns)))
                .containsExactly("ERROR PROFILE coins", "ERROR PAGE booths/club");
    }

    @Test
    void whatNoBotReachesIsStagedAndIsOnlyAWarning() {
        String rare = ", 'vault': {'when': 'coins > 99', 'text': 'Gold', 'choices': {'go': {'text': 'Go'}}}";
        Rig older = fair(EARNS + rare).content("stats", "{'coins': {'max': 500}, 'luck': {}}");
        Rig today = fair(EARNS).content("stats", "{'coins': {'max': 200}, 'luck': {}}");
        UpdateReport result = check(older, today);
        assertThat(result.problems()).hasSize(2).noneMatch(Problem::isError);
        assertThat(result.problems().get(0).message()).contains("no bot got this far", "500 becomes 200");
        assertThat(result.problems().get(1).message()).contains("which are gone: booths/vault");
        assertThat(result.unreached()).containsExactly("booths/vault");
    }

    @Test
    void aCheckThatReachesLittleSaysSo() {
        String shut = "'vault': {'when': 'coins > 99', 'text': 'Gold', 'choices': {'go': {'text': 'Go'}}}";
        assertThat(check(fair(shut), fair(shut)).problems())
                .singleElement()
                .asString()
                .contains("could not reach enough: 1 of 1 pages");
    }

    @Test
    void aStatThatIsUnlikeAnyNewOneGetsNoGuess() {
        Rig older = fair(EARNS).content("stats", "{'fame': {'start': 3, 'label': 'Fame'}, 'coins': {}, 'luck': {}}");
        Rig today = fair(EARNS).content("stats", "{'coins': {}, 'luck': {}, 'wet': {'start': false, 'hidden': true}}");
        assertThat(check(older, today).breakages())
                .singleElement()
                .extracting(Breakage::renames)
                .isNull();
    }
}
