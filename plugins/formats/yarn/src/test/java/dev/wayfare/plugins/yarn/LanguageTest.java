package dev.wayfare.plugins.yarn;

import static dev.wayfare.plugins.yarn.Stage.lines;
import static dev.wayfare.plugins.yarn.Stage.talk;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Choice;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Stat;
import dev.wayfare.lab.Trial;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanguageTest extends Staged {
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
        {1 + 2 * 3} {7 % 4} {-$money}; 7 3 -30
        {true or false and false} {true xor true} {not false}; False False True
        {"a" + "b" == "ab"} {3 gte 3} {2 neq 2}; True True False
        {round(2.5)} {round_places(1.256, 2)} {floor(-1.5)} {ceil(1.2)}; 2 1.26 -2 2
        {inc(1.5)} {dec(2)} {int(-3.7)} {decimal(4.25)} {min(3, 4)}; 2 1 -3 0.25 3
        {number("1.5") + 1} {string(2) + "x"} {bool("true")}; 2.5 2x True
        {format("{0:F2} coins", 3)} {format_invariant(1234.5)}; 3.00 coins 1234.5
        {dice(1)} {random_range(4, 4)}; 1 4
        `It's \\{not\\} \\#1 \\[here\\] // nor this`; `It's {not} #1 [here]`
        [plural value={$money} one="% coin" other="% coins"/]; 30 coins
        [ordinal value={$money + 2} one="%st" two="%nd" few="%rd" other="%th"/]; 32nd
        [select value={"f"} m="his" f="her"/] hat; her hat
        A [wave size=2]loud[/wave] [pause/] [b]word[/]; A loud word
        [nomarkup][i]as typed[/i][/nomarkup]; [i]as typed[/i]
        <<declare $typed = "[b]x[/b] {0}">>{$typed}; [b]x[/b] {0}
        `Ann:   lined up`; Ann: lined up
        <<declare $アン・リー = 1>><<declare $col·lega = 2>>{$アン・リー + $col·lega}; 3
        {dice(0)} {number("1.5e2")} {false and dice(0) > 0}; 1 150 False
        `Old Tom: Hello: there #mood:glad`; Old Tom: Hello: there
        [character name="Ann"]Ann: [/character]Hi; Ann: Hi
        """)
    void aLineReadsAsYarnHasIt(String written, String shown) {
        assertThat(lines(stage.body(written).start(1))).containsExactly(shown);
    }

    @Test
    void declaredVariablesAreHiddenStatsAndSmartOnesFollowThem() {
        Trial game = stage.body("""
            <<enum Mood>>
              <<case Calm>>
              <<case Cross>>
            <<endenum>>
            <<declare $mood = Mood.Calm>>
            <<declare $debt = 1>>
            <<declare $name = "Ann">>
            <<declare $rich = $money > 20 * $debt>>
            {$rich}
            <<set $debt /= 0.4>>
            <<set $name += "a">>
            <<set $mood to .Cross>>
            <<if $mood == .Calm>>
              Calm.
            <<elseif $rich>>
              Rich.
            <<else>>
              {$name} owes {$debt}.
            <<endif>>
            """).start(1);
        assertThat(lines(game)).containsExactly("True", "Anna owes 2.5.");
        assertThat(game.get("debt")).isEqualTo(2.5);
        assertThat(game.game().engine().inspector().shown())
                .extracting(Stat::name)
                .containsExactly("money");
    }

    @Test
    void aDetourComesBackAndAJumpDoesNot() {
        Trial game = stage.script("""
            title: Start
            ---
            <<detour Aside>>
            Back after {visited_count("Aside")}.
            <<jump {"E" + "nd"}>>
            ===
            title: Aside
            ---
            -> Leave
                <<return>>
            -> Stay
            Stayed.
            ===
            title: End
            ---
            {visited("Start")}
            <<stop>>
            ===
            """).start(1).choose("leave");
        assertThat(lines(game)).containsExactly("Back after 1.", "True");
        assertThat(game.choose("next").game().prompt()).isEmpty();
    }

    @Test
    void whatIsOnceComesOnce() {
        Trial game = stage.body("""
            <<once>>
              New.
            <<else>>
              Old.
            <<endonce>>
            Listen. <<once>>
            -> Ask <<once>>
            -> Beg <<once if $money > 0>> #hide
            -> Go
            <<jump Start>>
            """).start(1);
        assertThat(lines(game)).containsExactly("New.", "Listen.");
        game.choose("ask").choose("beg");
        assertThat(lines(game)).containsExactly("Old.");
        assertThat(game.prompt().choices()).extracting(Choice::id).containsExactly("ask", "go");
        assertThat(game.openChoices()).containsExactly("go");
    }

    @Test
    void aLineGroupSaysTheMostSpecificAndThenEachInTurn() {
        Trial game = stage.body("=> One.\n=> Two.\n=> Rich. <<if $money > 1>>\n=> Poor. <<if $money < 1>>")
                .start(3);
        assertThat(lines(game)).containsExactly("Rich.");
        List<String> later = new ArrayList<>(lines(talk(game.choose("next"), "Start")));
        later.addAll(lines(talk(game.choose("next"), "Start")));
        assertThat(later).containsExactlyInAnyOrder("One.", "Two.");
    }

    @Test
    void aNodeGroupRunsTheMemberThatFitsBest() {
        Trial game = stage.content("rules", "{'yarn': {'saliency': 'best'}}")
                .script("""
            title: Start
            when: always
            ---
            Again, after {visited_count("Start.First")}.
            ===
            title: Start
            subtitle: First
            when: once
            ---
            Welcome. {has_any_content("Never")}
            ===
            title: Never
            when: $money < 0
            ---
            No.
            ===
            """)
                .start(1);
        assertThat(lines(game)).containsExactly("Welcome. False");
        assertThat(lines(talk(game.choose("next"), "Start"))).containsExactly("Again, after 1.");
    }

    @Test
    void aLineKeepsTheSpeakerThatItHadWhenItWasSaid() throws IOException {
        Trial game = stage.body("""
            <<declare $name = "Stranger">>
            {$name}: Guess.
            <<set $name = "Ann">>
            {$name}: It is I.
            -> Go
            """).start(1);
        assertThat(lines(game)).containsExactly("Stranger: Guess.", "Ann: It is I.");
        assertThat(lines(stage.reopen(game))).isEqualTo(lines(game));
    }

    @Test
    void aHeadingKeepsItsDollarsAndShowsItsVariables() {
        Trial game = stage.script("title: Start\nheading: A $5 toll, and it's {$money} you have\n---\nHalt.\n===")
                .start(1);
        assertThat(game.say(game.prompt().title())).isEqualTo("A $5 toll, and it's 30 you have");
    }

    @Test
    void laterModsKnowASmartVariableThatDraws() {
        stage.body("<<declare $luck = dice(1) + 6>>")
                .addOn("a", "title: Other\n---\nNothing.\n===")
                .addOn("b", "title: Start\n---\n{$luck}\n===");
        assertThat(stage.problems()).isEmpty();
        assertThat(lines(stage.start(1))).containsExactly("7");
    }

    @Test
    void aLaterModCannotMakeASmartVariablePlain() {
        stage.body("<<declare $rich = $money > 5>>").addOn("a", "title: Other\n---\n<<declare $rich = false>>\n===");
        assertThat(stage.problems()).anyMatch(problem -> problem.message().contains("cannot be a plain one"));
    }

    @Test
    void aPageThatIsShownTwiceFollowsTheState() {
        Trial game = stage.body("You have {$money}.\n-> Pay\n  <<set $money -= 1>>\n<<jump Start>>")
                .start(1)
                .choose("pay");
        assertThat(lines(game)).containsExactly("You have 29.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"<<jump Start>>", "<<detour Start>>", "Round.\n<<jump Start>>"})
    void anEndlessScriptIsAFaultAtItsLine(String body) {
        Problem fault = stage.body("<<set $money += 1>>\n" + body)
                .start(1)
                .game()
                .fault()
                .orElseThrow();
        assertThat(fault.toString()).contains("play", "story.yarn:", "round and round");
    }
}
