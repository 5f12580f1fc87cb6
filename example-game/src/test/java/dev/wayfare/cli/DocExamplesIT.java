package dev.wayfare.cli;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Step;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.RandomBot;
import dev.wayfare.lab.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Copies out the example that opens each reference section, and checks that it does what the page says. */
class DocExamplesIT {
    private static final Set<String> PAGES = Set.of("formulas.md", "content.md", "collections.md", "mods.md");
    private static final Set<String> FRONT_ENDS =
            Set.of("export", "view-web", "view-terminal", "online-server", "online-client");

    /** A block of files, with no table before it. */
    private static final Pattern OPENING = Pattern.compile("(?s)\\A[^|]*?```jsonc\n(// mods/.*?)```");

    private static final Pattern FILE = Pattern.compile("(?ms)^// (mods/([\\w-]+)/\\S+)\n.*?(?=^// mods/|\\z)");
    private static final Pattern REQUIRED = Pattern.compile("\"requires\": \\{ \"([\\w-]+)\"");

    /** What each section says of its example, given a new game of seed 1. */
    private static final Map<String, Consumer<Trial>> CLAIMS = Map.ofEntries(
            entry("formulas.md", DocExamplesIT::theWellRunsDry),
            entry("content.md", DocExamplesIT::theBridgeIsPaidForOrSneakedOver),
            entry("mods.md", game -> assertThat(game.get("money")).isEqualTo(5000)),
            entry(
                    "collections.md",
                    game -> assertThat(game.tick(9).log())
                            .containsExactlyInAnyOrder("Ines burns her hand.", "Bao burns his hand.")),
            entry("sheets", game -> assertThat(game.choose("pay").get("money")).isEqualTo(10)),
            entry(
                    "yarn",
                    game -> assertThat(game.tick(1).choose("pay").tick(1).openChoices())
                            .containsExactly("sneak-past")),
            entry("triggers", DocExamplesIT::theFireWarnsOnce),
            entry("storylets", DocExamplesIT::theBeggarPaysBack),
            entry("death-check", DocExamplesIT::theGoatPutsOffTheEnd),
            entry("random-events", DocExamplesIT::applesComeAndGo),
            entry("actions", DocExamplesIT::theBakerBakesTwice),
            entry("time-away", DocExamplesIT::hensLayByTheClock),
            entry("sounds", DocExamplesIT::theDoorCreaksAndTheMusicChanges),
            entry("movement", DocExamplesIT::theHikeTakesThreeDays),
            entry("towns", DocExamplesIT::thePedlarSellsOnArrival),
            entry("shops", DocExamplesIT::breadIsBoughtTwice),
            entry("bandits", DocExamplesIT::theCrowsArePaidOrFled),
            entry("overload", DocExamplesIT::oreIsDroppedTwice),
            entry("birth", DocExamplesIT::mostAreBornFarmers),
            entry("years", DocExamplesIT::theScholarDiesAtSixtyFive),
            entry("codex", DocExamplesIT::theRobinIsRemembered),
            entry("legacy", DocExamplesIT::savingsFade),
            entry("creatures", DocExamplesIT::theEggHatchesOnce),
            entry("wilds", DocExamplesIT::theNetHasOneTry),
            entry("meadow", DocExamplesIT::starsShineAtNoon),
            entry("dice-rules", DocExamplesIT::theMatchHasOneRound),
            entry("dice-physics", DocExamplesIT::aLobBouncesForLonger),
            entry("dice-opponents", DocExamplesIT::theBullyPlaysAndTalks),
            entry(
                    "dice-view",
                    game -> assertThat(drawn(game, "table").toString()).contains("#2fa85a")),
            entry("actors", game -> endsAt(game, 10, "dark")),
            entry("behaviours", DocExamplesIT::theCatEatsAndThenNaps),
            entry("brawl", DocExamplesIT::theScarecrowSwats),
            entry(
                    "brawl-view",
                    game -> assertThat(drawn(game, "fight").toString()).contains("#d94040")));

    /**
     * A mod of the docs.
     *
     * @param setting the mod itself, or the setting that it adds to
     * @param catalog which of the catalogs has it
     */
    private record Example(String mod, String setting, int catalog) {}

    @TempDir
    static Path work;

    private static final Map<String, Example> examples = new TreeMap<>();
    private static final List<Catalog> catalogs = new ArrayList<>();

    /** Two add-ons to one setting never share a catalog, so each example plays with no other. */
    @BeforeAll
    static void copyOutTheExamples() throws IOException {
        Map<String, Integer> uses = new HashMap<>();
        for (Manual.Section section : Manual.sections()) {
            Matcher block = OPENING.matcher(section.text());
            // A plugin may have a page to itself, named for it.
            String name = section.title().replaceFirst("\\.md$", "");
            boolean ownPage = !name.equals(section.title())
                    && Files.exists(Installation.BUILT.resolve("plugins/" + name + ".jar"));
            if ((ownPage || PAGES.contains(section.title()) || section.page().startsWith("plugins")) && block.find()) {
                List<MatchResult> files = FILE.matcher(block.group(1)).results().toList();
                String mod = files.get(0).group(2);
                Matcher required = REQUIRED.matcher(files.get(0).group());
                String setting = required.find() ? required.group(1) : mod;
                int catalog = uses.merge(setting, 1, Integer::sum) - 1;
                for (MatchResult file : files) {
                    new Installation(Installation.BUILT, work).write(catalog + "/" + file.group(1), file.group());
                }
                examples.put(ownPage ? name : section.title(), new Example(mod, setting, catalog));
            }
        }
        for (int i = 0; Files.exists(work.resolve(i + "/mods")); i++) {
            catalogs.add(Installation.builder().mods(work.resolve(i + "/mods")).catalog());
        }
    }

    @AfterAll
    static void closeTheCatalogs() {
        catalogs.forEach(Catalog::close);
    }

    static Set<String> sections() {
        return examples.keySet();
    }

    @Test
    void everyShippedGamePluginHasASectionThatOpensWithAnExample() throws IOException {
        Set<String> expected = new TreeSet<>(PAGES);
        try (Stream<Path> jars = Files.list(Installation.BUILT.resolve("plugins"))) {
            jars.forEach(jar -> expected.add(jar.getFileName().toString().replace(".jar", "")));
        }
        expected.removeAll(FRONT_ENDS);
        assertThat(examples.keySet()).containsExactlyInAnyOrderElementsOf(expected);
    }

    @ParameterizedTest
    @MethodSource("sections")
    void anExampleLoadsPlaysAndDoesWhatItsSectionSays(String section) {
        Example example = examples.get(section);
        Catalog catalog = catalogs.get(example.catalog());
        assertThat(catalog.problems()).isEmpty();
        try (Engine engine = catalog.load(example.setting())) {
            assertThat(engine.problems()).isEmpty();
            assertThat(engine.mods())
                    .filteredOn(mod -> mod.status() == Mod.Status.ACTIVE)
                    .map(Mod::id)
                    .contains(example.mod(), PAGES.contains(section) ? example.setting() : section);

            Game game = engine.newGame(2);
            new Autoplay(new RandomBot(), 60, Long.MAX_VALUE).play(game);
            assertThat(game.fault()).isEmpty();
            assertThat(game.view().ticks() + game.inputs()).isPositive();

            assertThat(CLAIMS).containsKey(section);
            CLAIMS.get(section).accept(new Trial(engine.newGame(1)));
        }
    }

    private static void endsAt(Trial trial, int tick, String ending) {
        assertThat(trial.tick(tick).game().view().ending()).contains(ending);
    }

    private static void theDoorCreaksAndTheMusicChanges(Trial trial) {
        assertThat(drawn(trial, "sounds-music").get("music")).isEqualTo("wind.ogg");
        assertThat(trial.act("enter").game().cues())
                .singleElement()
                .satisfies(cue -> assertThat(cue.data().get("file")).isEqualTo("door.ogg"));
        assertThat(drawn(trial, "sounds-music").get("music")).isEqualTo("organ.ogg");
    }

    private static Trial fork(Trial trial) {
        return new Trial(trial.game().fork());
    }

    private static Trial nextGame(Trial trial) {
        return new Trial(trial.game().engine().newGame(1, trial.game().profile()));
    }

    private static Data drawn(Trial trial, String panel) {
        return ((Panel.Custom) trial.game().panels(1).get(panel)).data();
    }

    /** Follows names and list indexes into a drawing's or a cue's data. */
    private static Object at(Data data, Object... path) {
        Object found = data;
        for (Object step : path) {
            found = step instanceof Integer index ? ((List<?>) found).get(index) : ((Data) found).get((String) step);
        }
        return found;
    }

    private static void theWellRunsDry(Trial well) {
        endsAt(well, 4, "dry");
        assertThat(well.log()).startsWith("You drink 6, which leaves 14.").endsWith("You drink 2, which leaves 0.");
    }

    private static void theBridgeIsPaidForOrSneakedOver(Trial bridge) {
        assertThat(bridge.prompt().choices().get(1).odds().total()).isCloseTo(0.6, within(1e-9));
        assertThat(fork(bridge).choose("pay").get("money")).isEqualTo(10);
        assertThat(fork(bridge)
                        .roll("bridge", 0.1)
                        .choose("sneak")
                        .game()
                        .view()
                        .ending())
                .contains("across");
        assertThat(bridge.roll("bridge", 0.9).choose("sneak").get("money")).isBetween(20.0, 25.0);
        assertThat(bridge.prompt().page()).isEqualTo("toll");
    }

    private static void theFireWarnsOnce(Trial fire) {
        endsAt(fire, 5, "cold");
        assertThat(fire.log()).containsExactly("Only 2 logs are left.");
    }

    private static void theBeggarPaysBack(Trial inn) {
        assertThat(inn.tick(1).choose("give").tick(1).get("coins")).isEqualTo(12);
        assertThat(inn.tick(9).log()).filteredOn("It rains."::equals).hasSize(3);
    }

    private static void theGoatPutsOffTheEnd(Trial siege) {
        assertThat(siege.tick(2).log()).containsExactly("You eat the goat.");
        endsAt(siege, 3, "starved");
        assertThat(((Panel.Cards) siege.game().panels(1).get("ending")).cards())
                .map(card -> siege.say(card.text()))
                .containsExactly("The town opens its gates.", "No goat survived.");
    }

    private static void applesComeAndGo(Trial orchard) {
        assertThat(orchard.tick(500).log())
                .hasSizeBetween(75, 125)
                .allMatch(line -> line.matches("The wind brings down [1-5]\\.|Crows take [1-3]\\."))
                .contains("The wind brings down 5.", "Crows take 3.");
    }

    private static void theBakerBakesTwice(Trial bakery) {
        assertThat(bakery.game().status()).isEqualTo(Game.Status.IDLE);
        assertThat(bakery.game().actions(1)).containsOnlyKeys("bake");
        assertThat(bakery.act("bake").act("bake").get("loaves")).isEqualTo(8);
        assertThat(bakery.say(bakery.game().actions(1).get("bake").lock())).isEqualTo("No flour");
        assertThat(bakery.act("close").game().view().ending()).contains("closed");
    }

    private static void hensLayByTheClock(Trial hens) {
        assertThat(hens.clock(0, 0).clock(150, 0).get("eggs")).isEqualTo(2);
        assertThat(hens.clock(180, 0).get("eggs")).isEqualTo(3);
        assertThat(hens.clock(7 * 86_400, 0).get("eggs")).isEqualTo(12);
    }

    private static void theHikeTakesThreeDays(Trial hike) {
        assertThat(hike.tickUntilStopped().log()).containsExactly("You arrive on day 3 with 4 food.");
    }

    private static void thePedlarSellsOnArrival(Trial pedlar) {
        assertThat(pedlar.act("travel", "town", "ford").tickUntilStopped().get("money"))
                .isEqualTo(10);
        assertThat(pedlar.say(pedlar.prompt().title())).isEqualTo("Stonyford");
    }

    private static void breadIsBoughtTwice(Trial fair) {
        assertThat(fair.tickUntilStopped().choose("bread").choose("bread").openChoices())
                .containsExactly("leave");
        assertThat(List.of(fair.get("money"), fair.get("food"))).containsExactly(5.0, 10.0);
    }

    private static void theCrowsArePaidOrFled(Trial highway) {
        assertThat(highway.tickUntilStopped().choose("pay").get("money")).isEqualTo(80);
        assertThat(highway.tickUntilStopped().choose("run").get("money")).isEqualTo(30);
    }

    private static void oreIsDroppedTwice(Trial mule) {
        assertThat(mule.tick(1).choose("ore").choose("ore").get("ore")).isEqualTo(8);
        assertThat(mule.tick(1).game().prompt()).isEmpty();
    }

    private static void mostAreBornFarmers(Trial cradle) {
        assertThat(cradle.choose("begin").get("wits")).isEqualTo(5);
        assertThat(IntStream.range(0, 200)
                        .mapToObj(seed -> new Trial(cradle.game().engine().newGame(seed)).get("gold")))
                .containsOnly(1.0, 50.0)
                .filteredOn(gold -> gold == 1)
                .hasSizeBetween(130, 170);
    }

    private static void theScholarDiesAtSixtyFive(Trial scholar) {
        endsAt(scholar.tick(1).act("focus", "focus", "study"), 6, "old-age");
        assertThat(scholar.log()).containsExactly("You die with 20 gold and 55 lore.");
    }

    private static void theRobinIsRemembered(Trial birder) {
        assertThat(birder.tick(1).game().panels(1)).doesNotContainKey("codex-birds");
        Panel.Cards birds =
                (Panel.Cards) nextGame(birder.tick(1)).game().panels(1).get("codex-birds");
        assertThat(birder.say(birds.title())).isEqualTo("Birds: 1 of 2");
    }

    private static void savingsFade(Trial first) {
        Trial second = nextGame(first.act("work").act("retire")).choose("savings");
        assertThat(second.get("gold")).isEqualTo(50);
        assertThat(nextGame(second.act("retire")).choose("savings").get("gold")).isEqualTo(45);
    }

    private static void theEggHatchesOnce(Trial home) {
        Data scene = drawn(home.act("hatch"), "scene");
        assertThat(at(scene, "pets", 1, "creature", "rank")).isEqualTo(3.0);
        assertThat((Double) at(scene, "pets", 1, "happiness")).isBetween(51.0, 56.0);
        assertThat(home.game().actions(1)).doesNotContainKey("hatch");
    }

    private static void theNetHasOneTry(Trial hunt) {
        Data wild = (Data) drawn(hunt.act("search"), "scene").get("wild");
        assertThat(List.of(at(wild, "creature", "rank"), at(wild, "creature", "level"), at(wild, "chance", "total")))
                .containsExactly(5.0, 10.0, 0.5);
        assertThat(fork(hunt).roll("wilds", 0.4).act("net").get("caught")).isEqualTo(1);
        assertThat(hunt.roll("wilds", 0.6).act("net").get("caught")).isZero();
        assertThat(hunt.game().actions(1)).containsKey("search").doesNotContainKey("net");
    }

    private static void starsShineAtNoon(Trial meadow) {
        assertThat(drawn(meadow.clock(12 * 3600, 0), "scene").get("night")).isEqualTo(true);
    }

    private static void theMatchHasOneRound(Trial match) {
        Autoplay.of(match.game().engine().bots().get("holder")).play(match.game());
        assertThat(match.game().view().ending()).isPresent();
        assertThat(match.game().inputs()).as("an opening throw and one move").isEqualTo(2);
        assertThat(Stream.of("blue", "orange", "red", "ivory").map(match::get))
                .contains(100.0)
                .isSubsetOf(0.0, 100.0);
    }

    private static void aLobBouncesForLonger(Trial match) {
        assertThat(framesOfALob(match.game().fork()))
                .isGreaterThan(framesOfALob(match.game().without("rubber-dice")));
    }

    private static int framesOfALob(Game game) {
        Step step = game.act(
                "throw",
                Data.of(Map.<String, Object>of("die", "1", "start", 0.5, "direction", 0, "power", 0.4, "pitch", 65)));
        Data film = step.cues().stream()
                .filter(cue -> cue.kind().equals("dice-frames"))
                .findFirst()
                .orElseThrow()
                .data();
        return ((List<?>) at(film, "tracks", 0, "poses")).size();
    }

    private static void theBullyPlaysAndTalks(Trial match) {
        Autoplay.of(match.game().engine().bots().get("bully")).play(match.game());
        assertThat(match.game().view().ending()).isPresent();
        assertThat(match.log()).anyMatch(line -> line.matches("Big Tom.*(Out of my way!|Too easy|Bah).*"));
    }

    private static void theCatEatsAndThenNaps(Trial cat) {
        assertThat(List.of(cat.tick(14).get("fish"), cat.get("naps"))).containsExactly(0.0, 0.0);
        assertThat(cat.tick(1).get("naps")).isEqualTo(1);
    }

    private static void theScarecrowSwats(Trial yard) {
        Game game = yard.act("enter", "level", "yard").game();
        // The scarecrow has walked up by then.
        yard.tick(150);
        assertThat(IntStream.range(0, 180)
                        .mapToObj(tick -> game.tick())
                        .flatMap(step -> step.cues().stream())
                        .filter(cue -> cue.kind().equals("brawl-hurt"))
                        .map(cue -> cue.data().get("amount")))
                .containsExactly(10.0, 10.0, 10.0);
        new Autoplay(game.engine().bots().get("swordsman"), 5000, 1000).play(game);
        assertThat(drawn(yard, "fight").get("cleared")).isEqualTo(List.of("yard"));
    }
}
