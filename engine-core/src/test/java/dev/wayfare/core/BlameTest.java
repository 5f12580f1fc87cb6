package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.EventKey;
import dev.wayfare.api.Game;
import dev.wayfare.api.Mod;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The right mod is named. */
class BlameTest extends Fixture {
    @Test
    void aFaultInAFormulaNamesTheAddOnsThatChangedWhatItReadsAndTheGameGoesOnWithoutThem() {
        scripts();
        content("base", "values", "{'price': 'cost * 2', 'cost': 5, 'other': 1}");
        content("base", "scripts", "{'s': {'on': 'tick', 'do': ['let each = price', 'y = x / each']}}");
        addOn("free");
        content("free", "values", "{'cost': 0}");
        addOn("innocent");
        content("innocent", "values", "{'other': 2}");
        Game game = engine().newGame(1);
        game.tick();
        assertThat(game.fault().orElseThrow().message())
                .contains("divides by zero", "free changes values/cost")
                .doesNotContain("innocent");
        assertThat(game.suspects()).containsExactly("free");
        assertThat(game.without("free").tick().done()).isTrue();
    }

    @Test
    void aFloodOfTimersIsTheFaultOfTheModThatHasMost() {
        plugin(
                "rabbits",
                setup -> {},
                world -> IntStream.range(0, 10_000)
                        .forEach(i -> world.schedule(99, EventKey.of("breed"), new EventKey.Nothing())));
        plugin(
                "a-hare",
                setup -> {},
                world -> world.schedule(world.ticks() == 5 ? 99 : 1, EventKey.of("hop"), new EventKey.Nothing()));
        Game game = game();
        IntStream.range(0, 9).forEach(tick -> game.tick());
        assertThat(game.fault().orElseThrow().toString()).contains("rabbits: more than 50,000 events");
    }

    @Test
    void aDelayThatIsTooLongIsToldTheMost() {
        scripts();
        content("base", "scripts", "{'s': {'on': 'start', 'do': 'emit(`e`, 1e18)'}}");
        assertThat(game().fault().orElseThrow().message()).contains("the most is");
    }

    @Test
    void aReplayWithManyTimersIsCheckedAtEachStep() {
        scripts();
        content("base", "scripts", "{'s': {'on': 'tick', 'do': 'emit(`e`, 1000)'}}");
        Game game = game();
        game.record();
        IntStream.range(0, 60).forEach(tick -> game.tick());
        game.saveReplay(folder.resolve("r.json"));
        assertThat(engine().replay(folder.resolve("r.json"), step -> {}).problems())
                .isEmpty();
        content("base", "scripts", "{'s': {'on': 'tick', 'do': 'emit(`e`, ticks() == 50 ? 1001 : 1000)'}}");
        assertThat(engine().replay(folder.resolve("r.json"), step -> {}).problems())
                .singleElement()
                .asString()
                .contains("step 50", "timers differs");
    }

    @Test
    void findingTheAddOnsAtFaultTakesFewLoadsHoweverManyThereAre() {
        AtomicInteger loads = new AtomicInteger();
        builder.plugin("counter", setup -> loads.incrementAndGet());
        for (int i = 100; i < 164; i++) {
            addOn("m" + i);
            content("m" + i, "stats", "{'s" + i + "': {}}");
            content(
                    "m" + i,
                    "values",
                    "{'v" + i + "': {'terms': {'a': '" + (i % 4 == 1 ? "gld" : "s" + i) + "'}, 'shown': true}}");
        }
        addOn("zz");
        content("zz", "stats", "{'s100': null}");
        assertThat(ids(engine(), Mod.Status.REJECTED))
                .hasSize(17)
                .contains("zz", "m101")
                .doesNotContain("m100");
        assertThat(loads).hasValueLessThan(15);
    }

    @Test
    void aFieldThatIsThereAlreadyIsNotSuggested() {
        content("base", "stats", "{'x': {'min': 0, 'mid': 1}}");
        assertThat(onlyProblem().message())
                .contains("no field is named \"mid\"")
                .doesNotContain("Did you mean");
    }

    @Test
    void aModIsFoundBesideOtherFoldersAndSeveralInOneFolderAreToldOf() {
        file("wrap/wx/mod.json", "{'id': 'wx', 'version': '1'}");
        file("wrap/docs/readme.txt", "");
        file("pack/a/mod.json", "{'id': 'a', 'version': '1'}");
        file("pack/b/mod.json", "{'id': 'b', 'version': '1'}");
        assertThat(ids(engine(), Mod.Status.ACTIVE)).containsExactly("base", "wx");
        assertThat(onlyProblem().toString()).startsWith("warning:").contains("pack", "not read");
    }

    @ParameterizedTest
    @CsvSource({"./, UTF-8", "'', GBK", "wrap\\, IBM866"})
    void aZipFromAnOlderToolLoads(String prefix, String charset) throws IOException {
        try (ZipOutputStream zip =
                new ZipOutputStream(Files.newOutputStream(folder.resolve("old.zip")), Charset.forName(charset))) {
            for (Map.Entry<String, String> file : Map.of(
                            "mod.json",
                            "{'id': 'old', 'version': '1'}",
                            "content/stats.json",
                            "{'z': {'start': 3}}",
                            "Прочти.txt",
                            "")
                    .entrySet()) {
                zip.putNextEntry(new ZipEntry(prefix + file.getKey()));
                zip.write(file.getValue().replace('\'', '"').getBytes(StandardCharsets.UTF_8));
            }
        }
        assertThat(get(game(), "z")).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            1.0-SNAPSHOT; ^1.0.0; ACTIVE;
            1.0.0-beta.2; >=1.0.0-beta.1 & <2.0.0; ACTIVE;
            1.3.0; ^1.0.0-rc.1; ACTIVE;
            1.0.0-alpha; >=1.0.0-beta.1; REJECTED; unless the range names one
            2.0.0-beta.1; ^1.0.0; ACTIVE; a pre-release counts as its release
            2.0.0; ^1.0.0; REJECTED; 2.0.0 is installed. Install
            """)
    void aPreReleaseCountsAsItsRelease(String version, String range, Mod.Status status, String message) {
        file("lib/mod.json", "{'id': 'lib', 'version': '" + version + "'}");
        mod("user", "'requires': {'base': '*', 'lib': '" + range + "'}");
        assertThat(ids(engine(), status)).contains("user");
        assertThat(problems())
                .hasSize(message == null ? 0 : 1)
                .allMatch(problem -> problem.message().contains(message));
    }
}
