package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Gallery;
import dev.wayfare.api.Game;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Stat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CollectionsTest extends CrewFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '"', textBlock = """
            crew.ines.hp + crew[`old-tom`].hp + crew ~ 19
            leader.pronoun.their ~ her
            crew[captain].skill ~ 3
            leader ~ Ines
            leader.id ~ ines
            leader.pronoun ~ she
            count(c in crew) ~ 3
            count(c in crew where c.fit) ~ 2
            any(c in crew where c.hp < 3) ~ true
            any(c in crew: c.hp > 10) ~ false
            all(c in crew: c.fit) ~ false
            all(c in crew where c.skill == 0: c.fit) ~ true
            sum(i in items: i.held * i.weight) ~ 4
            best(c in crew: c.skill) ~ Ines
            best(c in crew where c.id != `ines`: c.skill).hp ~ 2
            count(a in crew where any(b in crew where b.hp > a.hp)) ~ 2
            count(t in leader.traits) ~ 2
            traits.brave in leader.traits && !(traits.brave in crew.bao.traits) ~ true
            x in [1, 5 * 2] && !(y in [1]) && captain in [`bao`, `ines`] && leader in [`ines`] ~ true
            captain in crew && !(captain in items) ~ true
            leader == `ines` && leader != crew.bao && captain == leader ~ true
            (lit ? leader : `bao`).hp ~ 6
            steps(x, 11, 1) + steps(x, 5, 10, 10, 20, 11, 40) ~ 20
            x / 4, number, integer ~ 2
            count(c in crew), plural, one {# hand} other {# hands} ~ 3 hands
            """)
    void aFormulaReadsThem(String formula, String result) {
        atStart("y = 0", "{= " + formula + "}");
        assertThat(log(game())).containsExactly(result);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '"', textBlock = """
            crew.ines.hp -= 4; crew[`old-tom`].hp *= 2 ~ {crew.ines.hp} {= crew[`old-tom`].hp} ~ 6 4
            let who = crew.bao; who.hp += 99; who.nick = `Cook` ~ {who} ({who.nick}) burns {who.pronoun.their} hand: {who.hp} ~ Bao (Cook) burns his hand: 10
            each c in crew where count(d in crew where d.fit) == 2: c.hp -= 3 ~ {= sum(c in crew: c.hp)} ~ 10
            leader = `bao`; run(items.salve.use) ~ {leader.hp} {items.salve.held} ~ 8 1
            leader = best(c in crew: -c.hp); leader.aboard = false ~ {leader} {leader.fit} ~ Old Tom false
            each i in items: run(i.use) ~ {items.salve.held} ~ 1
            """)
    void anEffectChangesThem(String effects, String text, String result) {
        atStart(effects, text);
        assertThat(log(game())).containsExactly(result);
    }

    @Test
    void aPickFollowsItsWeights() {
        atStart(
                "each a in crew: each b in crew: pick(c in crew where c.id != `old-tom`: c.hp).nick = `x`; leader = pick(c in crew: c.hp - 2)",
                "");
        Engine engine = engine();
        Map<String, Long> picks = LongStream.range(0, 3000)
                .mapToObj(seed -> word(engine.newGame(seed), "leader"))
                .collect(Collectors.groupingBy(id -> id, Collectors.counting()));
        assertThat(picks).containsOnlyKeys("ines", "bao");
        assertThat(picks.get("ines")).isBetween(1900L, 2100L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '|', textBlock = """
            x = crew.inse.hp ~ Did you mean "ines"? ~ inse
            x = leader.hq ~ Did you mean "hp"? ~ hq
            x = count(c in crow) ~ Did you mean "crew"? ~ crow
            x = crw.ines.hp ~ Did you mean "crew.ines.hp"? ~ crw.ines.hp
            leader = `boa` ~ Did you mean "bao"? ~ `boa`
            leader = items.rope ~ expected an entry of crew here, but this is an entry of items ~ items.rope
            leader.skill = 1 ~ only a stat can be changed ~ leader.skill
            captain += `a` ~ holds a word ~ captain +=
            x = sum(c in crew) ~ needs a colon ~ sum(
            x = count(crew) ~ goes through a collection ~ count
            x = steps(x, 1, 2, 3) ~ lacks its result ~ steps(
            x = items.salve.use ~ Run them with run ~ items.salve
            run(leader.hp) ~ of the type "effects" ~ leader.hp
            each c in crew: let a = 1 ~ cannot stand in an each ~ let a
            x = (x).hp ~ only an entry of a collection has fields ~ x).hp
            """)
    void aMistakeInAFormulaIsPointedAt(String effect, String message, String place) throws IOException {
        atStart(effect, "");
        Problem problem = onlyProblem();
        assertThat(problem.message()).contains(message);
        assertThat(Files.readString(folder.resolve("base/content/scripts.json")).substring(problem.column() - 1))
                .startsWith(place.replace('`', '\''));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '|', textBlock = """
            crew ~ {'bao': {'skill': 'high'}} ~ expected a number ~ 'high'
            crew ~ {'bao': {'hp': true}} ~ expected a number ~ true
            crew ~ {'bao': {'hp': 11}} ~ not between ~ 11
            crew ~ {'bao': {'pronoun': 'hee'}} ~ Did you mean "he"? ~ 'hee'
            crew ~ {'bao': {'traits': ['sly', 'bravo']}} ~ Did you mean "brave"? ~ 'bravo'
            crew ~ {'bao': {'skil': 1}} ~ Did you mean "skill"? ~ 'skil'
            crew ~ {'new': {'name': 'New'}} ~ needs the field "pronoun" ~ 'new'
            crew ~ {'new': {'name': 'New', 'pronon': 'he'}} ~ Did you mean "pronoun"? ~ 'pronon'
            crew ~ {'new': 3} ~ expected an object ~ 3
            items ~ {'rope': {'use': 'run(it.use)'}} ~ runs itself ~ it.use
            items ~ {'rope': {'use': 'if x > 0: run(items.zip.use)'}, 'zip': {'weight': 1, 'use': 'run(items.rope.use)'}} ~ runs itself ~ items.rope
            collections ~ {'crew': {'fields': {'age': 'numbr'}}} ~ Did you mean "number"? ~ 'numbr'
            collections ~ {'crew': {'values': {'hp': '1'}}} ~ already has ~ 'hp'
            collections ~ {'crew': {'values': {'a': 'it.b', 'b': 'it.a'}}} ~ in a cycle ~ it.a
            collections ~ {'crew': {'values': {'a': 'pick(c in crew).hp'}}} ~ only an effect may call pick ~ pick(
            collections ~ {'crew': {'panel': {'title': '{it.name}'}}} ~ named "it.name" ~ it.name
            collections ~ {'log': {'panel': {}}} ~ the engine has one of this name ~ 'log'
            scripts ~ {'a': {'on': 'tick', 'do': ['let c = best(c in crw: 1)', 'leader = c', 'x = c.hp']}} ~ Did you mean "crew"? ~ crw
            scripts ~ {'a': {'on': 'e', 'do': 'event.who.hp = 1'}, 'b': {'on': 'tick', 'do': 'emit(`e`, who = crew.inse)'}} ~ Did you mean "ines"? ~ inse
            collections ~ {'stats': {}} ~ not as one of the engine ~ 'stats'
            stats ~ {'boss': {'of': 'crow'}} ~ Did you mean "crew"? ~ 'crow'
            """)
    void aMistakeInAnEntryIsPointedAtAndRejectsOnlyItsMod(String kind, String json, String message, String place) {
        addOn("more");
        content("more", kind, json);
        Engine engine = engine();
        assertThat(ids(engine, Mod.Status.REJECTED)).containsExactly("more");
        assertThat(engine.problems())
                .filteredOn(Problem::isError)
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.message()).contains(message);
                    assertThat(json.substring(problem.column() - 1)).startsWith(place);
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '|', textBlock = """
            leader = pick(c in crew where c.hp > 10) ~ no entry to choose from
            leader = best(c in crew where c.hp > 10: 1) ~ no entry to choose from
            leader = ``; x = leader.hp ~ no entry of crew at this moment
            captain = `nobody`; leader = captain ~ cannot be "nobody"
            each i in items: run(i.use) ~ leads back to itself
            x = sum(a in many: sum(b in many: count(c in many))) ~ 5,000,000 operations
            """)
    void whatHasNoResultIsAFaultThatNamesTheMod(String effects, String message) {
        addOn("more");
        content("more", "collections", "{'many': {}}");
        content(
                "more",
                "many",
                IntStream.range(0, 200).mapToObj(i -> "'e" + i + "': {}").collect(Collectors.joining(",", "{", "}")));
        content("more", "items", "{'rope': {'use': 'each j in items: run(j.use)'}}");
        content("more", "scripts", "{'s': {'on': 'tick', 'do': ['" + effects.replace("; ", "', '") + "']}}");
        Game game = game();
        String before = game.hash();
        game.tick();
        assertThat(game.fault().orElseThrow().message()).contains(message);
        assertThat(game.fault().orElseThrow().mod()).isEqualTo("more");
        assertThat(game.hash()).isEqualTo(before);
    }

    @Test
    void anAddOnsEntriesAndStatsLieDormantWithoutIt() {
        addOn("more");
        content("more", "collections", "{'crew': {'stats': {'mood': {'start': 1}}}}");
        content("more", "crew", "{'zed': {'name': 'Zed', 'pronoun': 'he', 'mood': 5}}");
        Game game = game();
        game.engine().inspector().run(game, "each c in crew: c.mood += 1");
        game.engine().inspector().run(game, "crew.zed.hp = 3");
        Game lesser = game.without("more");
        assertThat(lesser.engine().inspector().formula("count(c in crew)").applyAsDouble(lesser.view()))
                .isEqualTo(3);
        Game back = reloaded(lesser);
        assertThat(List.of(get(back, "crew.zed.hp"), get(back, "crew.zed.mood"), get(back, "crew.bao.mood")))
                .containsExactly(3.0, 6.0, 2.0);
    }

    @Test
    void aSaveFollowsARenamedEntryAndStatButAWordStaysAsItIs() throws IOException {
        content("base", "dialogs", "{'p': {'text': '{who.hp} {said}', 'choices': {'ok': {'text': 'OK'}}}}");
        atStart("crew.ines.hp = 4; open(`p`, who = leader, said = captain); emit(`later`, 1, who = leader)", "");
        game().save(folder.resolve("old.json"));
        for (String kind : List.of("crew", "collections", "items", "dialogs", "scripts", "stats")) {
            Path file = folder.resolve("base/content/" + kind + ".json");
            Files.writeString(
                    file,
                    Files.readString(file).replaceAll("ines(?!.svg)", "inez").replace("hp", "health"));
        }
        mod("base", "'setting': true, 'renames': {'crew': {'ines': 'inez'}, 'stats': {'crew.hp': 'crew.health'}}");
        Game loaded = engine().load(folder.resolve("old.json"));
        assertThat(loaded.notices()).isEmpty();
        assertThat(say(loaded, loaded.prompt().orElseThrow().text())).isEqualTo("4 ines");
        choose(loaded, "ok");
        loaded.tick();
        assertThat(loaded.events()).map(event -> event.payload().get("who")).containsExactly("inez");
        assertThat(List.of(word(loaded, "leader"), word(loaded, "captain"))).containsExactly("inez", "ines");
    }

    @Test
    void aCollectionAddsToAPluginsKindAndReadsItsFields() {
        record Port(String id, Phrase name, double depth) {}
        plugin("ports", setup -> setup.content("ports", Port.class), world -> {});
        content("base", "ports", "{'ayr': {'name': 'Ayr', 'depth': 4, 'climate': 'wet', 'visits': 2}}");
        addOn("more");
        content("more", "collections", "{'ports': {'fields': {'climate': 'word'}, 'stats': {'visits': {}}}}");
        content(
                "more",
                "scripts",
                "{'t': {'on': 'start', 'do': ['let p = ports[`ayr`]', 'p.visits += p.depth'], 'text': '{p} is {p.climate}: {p.visits}'}}");
        assertThat(log(game())).containsExactly("Ayr is wet: 6");
    }

    @Test
    void thePanelHasACardAndGaugesForEachAndTheStatsAreNoTiles() {
        atStart("crew.bao.aboard = false", "");
        Game game = game();
        Gallery gallery = Gallery.in(game.panels(1).get("crew")).orElseThrow();
        assertThat(gallery.items())
                .map(item -> say(game, item.card().title()) + " " + item.card().image() + " "
                        + say(game, item.card().text()) + " "
                        + item.rows().stream()
                                .map(row ->
                                        row.amount().total() + "/" + row.limit().total())
                                .toList())
                .containsExactly("Ines ines.svg Skill 3 [10.0/10.0]", "Old Tom null Skill 3 [2.0/10.0]");
        assertThat(((Panel.Stats) game.panels(1).get("stats")).rows())
                .map(Panel.Row::id)
                .containsExactly("x", "y", "lit", "crew");
        assertThat(((Panel.Cards) game.panels(1).get("words")).cards())
                .map(card -> say(game, card.title()) + " " + say(game, card.text()))
                .containsExactly("Captain ines", "Leader Ines");
    }

    @Test
    void entriesAreTranslatedAndAValueMayBeAWordOrUseARole() {
        content(
                "base",
                "values",
                "{'rank': 'x > 5 ? `mate` : `hand`', 'odds': 'who.skill / 10', 'weakest': 'best(c in crew: -c.hp)'}");
        atStart("let who = leader", "{who} {rank} {odds} {weakest.hp}");
        file("base/lang/ru.json", "{'crew.ines.name': 'Инес', 'scripts.s.text': '{who}: {= who.hp * 2}'}");
        Game game = game();
        assertThat(log(game)).containsExactly("Ines mate 0.3 2");
        assertThat(reloaded(game)
                        .render(reloaded(game).view().logAfter(0).get(0).text(), Locale.forLanguageTag("ru")))
                .isEqualTo("Инес: 20");
    }

    @Test
    void valuesOfWordsAreHeldToTheLimitOnOperations() {
        content(
                "base",
                "values",
                IntStream.range(1, 50)
                        .mapToObj(i -> "'w%d': 'W == `a` ? W : W'".formatted(i).replace("W", "w" + (i - 1)))
                        .collect(Collectors.joining(",", "{'w0': 'captain', ", "}")));
        assertThat(onlyProblem().message()).contains("100,000 operations");
    }

    @Test
    void theNewNamesGiveWayToModsThatHaveThem() {
        record One(double n) {}
        record Own(int size) {}
        List<Own> read = new ArrayList<>();
        List.of("pronouns", "traits", "items", "crew")
                .forEach(kind -> assertThat(folder.resolve("base/content/" + kind + ".json")
                                .toFile()
                                .delete())
                        .isTrue());
        content("base", "collections", "{'stamps': {'size': 3}}");
        content("base", "stats", "{'x': {}, 'in': {'start': 1}, 'each': {'start': 2}, 'where': {'start': 3}}");
        plugin(
                "old",
                setup -> {
                    read.addAll(setup.content("collections", Own.class).values());
                    setup.function("count", One.class, Double.class, (view, one) -> one.n() + 100);
                    setup.function("steps", One.class, Double.class, (view, one) -> one.n() + 1000);
                    setup.verb("run", One.class, (world, one) -> world.add(Stat.named("x"), one.n()));
                },
                world -> {});
        atStart("each += in; run(count(each) + steps(where))", "{x, number, ::group-off} {x, plural, other {= so}}");
        assertThat(log(game())).containsExactly("1106 = so");
        assertThat(read).contains(new Own(3));
    }

    @Test
    void anyJumbleOfTheLanguageEndsInAResultOrALocatedError() {
        String[] parts =
                "crew items leader captain c it . . hp fit use traits name ines [ ] ( ) ( ) , : = += == in where each count( any( best( pick( sum( run( emit( open( steps( 'bao' '' 1 x ! && ? - if let crew.ines c.hp leader.traits items.salve.use"
                        .split(" ", -1);
        List<String> seeds = List.of(
                "x = count( c in crew where c.hp in [ 1 , x ] )",
                "each c in crew where c . fit : crew [ 'bao' ] . hp += 1",
                "leader = best( c in crew : c.hp )",
                "if any( c in leader.traits ) : run( items.salve.use )",
                "x = pick( c in crew : 1 ) . hp");
        Engine engine = engine();
        SplittableRandom random = new SplittableRandom(20);
        int done = 0;
        for (int i = 0; i < 20_000; i++) {
            List<String> words =
                    new ArrayList<>(List.of(seeds.get(i % seeds.size()).split(" ", -1)));
            for (int changes = random.nextInt(1, 4); changes > 0; changes--) {
                int at = random.nextInt(words.size());
                words.subList(at, at + random.nextInt(2)).clear();
                words.add(at, random.nextInt(4) == 0 ? "" : parts[random.nextInt(parts.length)]);
            }
            String effect = String.join(" ", words);
            Game game = engine.newGame(i);
            try {
                done += engine.inspector().run(game, effect).done() ? 1 : 0;
                game.fault()
                        .ifPresent(fault -> assertThat(fault.column())
                                .as("%s: %s", effect, fault)
                                .isNotNull());
            } catch (IllegalArgumentException refused) {
                assertThat(refused).as(effect).hasMessageContaining("^");
            }
        }
        assertThat(done).isGreaterThan(200);
    }

    @Test
    void aResultIsWorkedOutAgainWhenAnEntryThatItMayReadChanges() {
        content("base", "values", "{'fit': 'count(c in crew where c.fit)', 'led': 'leader.hp'}");
        atStart(
                "x = fit; y = led; crew[`old-tom`].hp = 9; let more = fit; leader = `bao`; let next = led; crew.bao.hp = 1",
                "{x} {y} {more} {next} {fit} {led}");
        assertThat(log(game())).containsExactly("2 10 3 6 2 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            c.pronoun == `he` ~ 8
            c.pronoun == leader.pronoun ~ 10
            c.pronoun == `he` && c.fit ~ 6
            c.pronoun == `he` || c.hp == 10 ~ 18
            c.pronoun == c.pronoun ~ 18
            """)
    void aTestOfAConstantFieldPassesTheSameEntriesAsAnyOther(String test, String sum) {
        atStart(
                "y = 0",
                "{= sum(c in crew where %1$s: c.hp)} {= sum(c in crew where x > 0 && (%1$s): c.hp)}".formatted(test));
        assertThat(log(game())).containsExactly(sum + " " + sum);
    }
}
