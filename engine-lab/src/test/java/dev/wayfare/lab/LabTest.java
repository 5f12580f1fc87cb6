package dev.wayfare.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Playback;
import dev.wayfare.api.Stat;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LabTest {
    private static final String TOSS = """
            'toss': {'text': '?', 'choices': {
                'bet': {'text': 'Bet', 'chance': 0.3, 'success': {'do': 'coins += 2'}, 'failure': {'do': 'coins -= 1'}},
                'pass': {'text': 'Pass'}}}""";

    private Rig rig;

    private Lab lab(String booths) {
        rig = Fair.rig(booths);
        return Lab.of(rig.engine());
    }

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void aMilestoneIsMeasuredWhenItFirstHoldsAndSplitByAStat() {
        rig = Fair.rig("'wage': {'text': '.', 'do': ['coins += luck', 'if coins < 0: end(`ruined`)']}")
                .content(
                        "milestones",
                        "{'never': {}, 'six': {'when': 'coins >= 6', 'by': 'luck'}, 'a-dozen': {'when': 'coins >= 12'}}");
        Audit audit = Lab.of(rig.engine()).audit();
        Map<Double, Milestone> byLuck = audit.milestones().get("six").groups();
        assertThat(byLuck.values()).map(group -> group.reached().mean()).containsExactly(6.0, 3.0);
        assertThat(audit.milestones().get("a-dozen").share())
                .isEqualTo(byLuck.get(2.0).games() / 1000.0);
        audit.expect("milestones.a_dozen.p50 == 6 && share.well_off == 1 && stats.coins.max == 20");
        assertThatThrownBy(() -> audit.expect("coins.min > 10"))
                .isInstanceOf(AssertionError.class)
                .hasMessage("expected coins.min > 10, but coins.min is 10");
        assertThat(audit.failure("milestones.never.p50 > 0"))
                .contains("expected milestones.never.p50 > 0, but milestones.never.p50 is unknown");
        audit.expect("share.ruined == 0");
        assertThatThrownBy(() -> audit.expect("coins.maen > 1")).hasMessageContaining("Did you mean \"coins.mean\"?");
    }

    @Test
    void aTraceCountsWhatCameUpHoldsOddsAgainstOutcomesAndAccountsForEveryCoin() {
        Audit audit = lab(TOSS
                        + ", 'tip': {'text': '.', 'do': 'coins += 1'}, 'ghost': {'when': 'luck > 2', 'text': '?', "
                        + "'choices': {'boo': {'text': 'Boo'}}}")
                .tracedAudit();
        Trace trace = audit.trace().orElseThrow();
        long tosses = trace.entries().get("booths/toss").times();
        assertThat(tosses + trace.entries().get("booths/tip").times()).isEqualTo(10_000);
        assertThat(trace.unseen()).containsExactly("booths/ghost");
        assertThat(trace.choices().get(new Trace.Pick("booths/ghost", "boo")).shown())
                .isZero();

        ChoiceTally bet = trace.choices().get(new Trace.Pick("booths/toss", "bet"));
        assertThat(bet.shown()).isEqualTo(tosses);
        assertThat(bet.expectedWins()).isCloseTo(0.3 * bet.taken(), within(1e-6));
        assertThat(bet.deviation()).isBetween(-3.0, 3.0);

        Trace.Flow toss = trace.flows().get(new Trace.Source("coins", "rig", "booths/toss"));
        Trace.Flow tip = trace.flows().get(new Trace.Source("coins", "rig", "booths/tip"));
        assertThat(List.of(toss.gained(), toss.lost()))
                .containsExactly(2.0 * bet.wins(), (double) bet.rolls() - bet.wins());
        assertThat(toss.gained() - toss.lost() + tip.gained())
                .isCloseTo(1000 * audit.stats().get("coins").mean(), within(1e-6));
        assertThat(trace.flows().get(new Trace.Source("luck", "fair", "")).gained())
                .isBetween(1400.0, 1600.0);
    }

    @Test
    void onlyAChoiceThatNearlyAlwaysDoesBetterIsNamed() {
        Trace trace = lab(TOSS + ", 'gift': {'text': '?', 'choices': {'one': {'text': '1', 'do': 'coins += 1'}, "
                        + "'two': {'text': '2', 'do': 'coins += 2'}}}")
                .judge(new Lookahead("coins", 2, 1))
                .tracedAudit()
                .trace()
                .orElseThrow();
        assertThat(trace.choices().entrySet())
                .filteredOn(choice -> choice.getValue().dominates())
                .map(Map.Entry::getKey)
                .containsExactly(new Trace.Pick("booths/gift", "two"));
    }

    @Test
    void theLookaheadBotSeesPastALureButNotTheComingRolls() {
        Lab lab = lab("""
                'lure': {'when': 'ticks() == 1', 'text': '?', 'choices': {
                    'now': {'text': '1', 'do': ['coins += 1', 'luck = 0']}, 'later': {'text': '2', 'do': 'luck = 1'}}},
                'pay': {'when': 'ticks() == 2', 'text': '.', 'do': 'coins += 100 * luck'},
                'guess': {'when': 'ticks() > 2', 'text': '?', 'choices': {
                    'heads': {'text': 'H', 'do': 'coins += roll(0, 1)'}, 'tails': {'text': 'T', 'do': 'coins += 1 - roll(0, 1)'}}}""");
        lab.player(Autoplay.of(new Lookahead("coins", 0, 1))).audit().expect("coins.max < 10");
        lab.player(Autoplay.of(new Lookahead("coins", 1, 1)))
                .audit()
                .expect("coins.min >= 100 && abs(coins.mean - 104) < 0.2");
    }

    @Test
    void whyTellsHowOftenEachClauseHeld() {
        Lab lab = lab(
                "'idle': {'text': '.'}, 'rare': {'text': '.', 'when': '(ticks() - 1) * 2 >= 14 and luck == 2 && (coins >= 0 || luck > 5)'}");
        double lucky = lab.audit().stats().get("luck").mean() - 1;
        Inquiry rare = lab.threads(3).why("booths/rare");
        assertThat(rare.clauses())
                .map(Inquiry.Clause::text)
                .containsExactly("(ticks() - 1) * 2 >= 14", "luck == 2", "coins >= 0 || luck > 5");
        assertThat(rare.clauses().stream().mapToDouble(Inquiry.Clause::held).toArray())
                .containsExactly(new double[] {0.3, lucky, 1}, within(1e-9));
        assertThat(rare.clauses().get(0).alone()).isCloseTo(0.7 * lucky, within(1e-9));
        assertThat(rare.fired())
                .isEqualTo(lab.tracedAudit()
                        .trace()
                        .orElseThrow()
                        .entries()
                        .get("booths/rare")
                        .times())
                .isPositive();
    }

    @Test
    void findGivesTheLowestSeedAndAReplayThatStopsThere(@TempDir Path folder) {
        Lab lab = lab(TOSS).threads(4);
        Game found = lab.find("coins >= 9").orElseThrow();
        assertThat(found.view().get(Stat.named("coins"))).isBetween(9.0, 10.0);
        assertThat(lab.seeds(1, found.seed() - 1).threads(1).find("coins >= 9")).isEmpty();
        found.saveReplay(folder.resolve("found.json"));
        Playback again = found.engine().replay(folder.resolve("found.json"), game -> {});
        assertThat(again.problems()).isEmpty();
        assertThat(again.game().hash()).isEqualTo(found.hash());
    }

    @Test
    void aComparisonIsPairedAndItsIntervalHoldsTheTruthNineteenTimesInTwenty() {
        Lab lab = lab(TOSS);
        Engine generous =
                rig.content("booths", "{" + TOSS.replace("+= 2", "+= 3") + "}").engine();
        // Five bets in a game, three in ten of them won, and one more coin for each.
        long held = LongStream.range(0, 400)
                .mapToObj(i -> lab.seeds(30 * i, 30)
                        .threads(1)
                        .compare(generous)
                        .stats()
                        .get("coins"))
                .filter(change -> change.low() <= 1.5 && 1.5 <= change.high())
                .count();
        assertThat(held).isBetween(366L, 392L);
        Comparison comparison = lab.threads(3).compare(generous);
        comparison.expect("luck.low == 0 && luck.high == 0 && share.well_off.low > 0 && coins.high - coins.low < 0.16");
        assertThat(comparison.tables())
                .isEqualTo(lab.threads(1).compare(generous).tables());
    }

    @Test
    void aModsWordsStayTextInThePageAndInASpreadsheet() throws IOException {
        Audit audit = lab("'<b>': {'text': '?', 'choices': {'=1+1': {'text': 'A', 'do': 'end(`<script>,x`)'}}}")
                .tracedAudit();
        assertThat(audit.html()).doesNotContain("<script", "<b>").contains("&lt;script>,x", "<svg");
        StringBuilder csv = new StringBuilder();
        Table.writeCsv(audit.tables(), csv);
        assertThat(CSVFormat.RFC4180.parse(new StringReader(csv.toString())).stream()
                        .flatMap(row -> row.stream()))
                .contains("'=1+1", "<script>,x")
                .noneMatch(cell -> cell.startsWith("="));
    }
}
