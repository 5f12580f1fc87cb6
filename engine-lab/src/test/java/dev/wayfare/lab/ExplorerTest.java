package dev.wayfare.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Problem;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ExplorerTest {
    private static final String BELLS = """
            'ring': {'do': 'a += 1'},
            'snatch': {'when': 'ticks() == 7', 'do': 'b = 1'},
            'absent': {'when': 'false', 'do': 'b = 2'}""";

    private static final Autoplay EXPLORER = Autoplay.of(new Explorer());

    private Rig rig;

    private Lab lab(String booths, String offers) {
        rig = Stall.rig(booths, offers, new AtomicLong());
        return Lab.of(rig.engine()).seeds(1, 100);
    }

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void inTenTurnsItTakesEachOfTenChoicesOnceInEveryGame() {
        String choices = IntStream.range(0, 10)
                .mapToObj(i -> "'c%d': {'text': '.', 'do': 'coins += %d'}".formatted(i, 1 << i))
                .collect(Collectors.joining(", "));
        Lab lab = lab("'ten': {'text': '?', 'choices': {" + choices + "}}", "");
        lab.player(EXPLORER).audit().expect("coins.min == 1023 && coins.max == 1023");
        lab.audit().expect("coins.sd > 100");
    }

    @Test
    void itActsWhileTheGameRunsWithoutStoppingTimeOnAnyNumberOfThreads() {
        Lab lab = lab("", BELLS).player(EXPLORER);
        Audit audit = lab.threads(1).audit();
        audit.expect("a.min >= 1 && a.max > 1 && a.max < 20 && b.min == 1 && unfinished == 0");
        assertThat(audit.problems()).isEmpty();
        assertThat(lab.threads(3).audit().figures()).isEqualTo(audit.figures());
    }

    @Test
    void anAuditWarnsOnceOfTheActionsThatItsBotCouldNeverTake() {
        Lab lab = lab("", BELLS);
        List<Problem> warnings = lab.threads(1).audit().problems();
        assertThat(warnings)
                .map(Problem::toString)
                .containsExactly("warning: the bot random takes no action while the game runs, so it never took"
                        + " \"ring\", \"snatch\". To audit a player who does, use --bot explorer");
        assertThat(lab.threads(3).audit().problems()).isEqualTo(warnings);
        assertThat(lab.seeds(1, 3).audit().plus(lab.seeds(4, 97).audit()).problems())
                .isEqualTo(warnings);

        assertThat(lab.player(Autoplay.of(new Lookahead("a", 1, 1))).audit().problems())
                .singleElement()
                .asString()
                .contains("the bot lookahead");
    }
}
