package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays in a real terminal, which tmux provides. */
@Tag("heavy")
class TerminalIT {
    @TempDir
    Path work;

    private Installation wayfare;

    @BeforeEach
    void startAShell() {
        Tools.require("tmux");
        wayfare = new Installation(Installation.BUILT, work);
        tmux("new-session", "-d", "-x", "100", "-y", "30", "sh");
    }

    @AfterEach
    void stopIt() {
        if (wayfare != null) {
            tmux("kill-server");
        }
    }

    private String tmux(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                "tmux", "-u", "-f", "/dev/null", "-S", work.resolve("tmux").toString()));
        command.addAll(List.of(arguments));
        return wayfare.run(wayfare.process("").command(command), "").out();
    }

    private void play(String arguments) {
        String game = "'" + wayfare.root().resolve("bin/wayfare") + "' play wasteland --terminal " + arguments;
        tmux("send-keys", "stty -g >before; " + game + "; echo status $?; stty -g >after; echo back $((1+1))", "Enter");
    }

    private String await(String pattern) throws InterruptedException {
        String screen = "";
        for (int i = 0; i < 600; i++) {
            screen = tmux("capture-pane", "-p");
            if (Pattern.compile(pattern).matcher(screen).find()) {
                return screen;
            }
            Thread.sleep(100);
        }
        throw new AssertionError("never saw " + pattern + " in:\n" + screen);
    }

    private void assertRestored() throws InterruptedException {
        assertThat(await("back 2")).contains("status 0").doesNotContain("Wasteland Caravan");
        assertThat(work.resolve("after")).hasSameTextualContentAs(work.resolve("before"));
    }

    @Test
    void aGameIsPlayedToItsEndThroughAPauseAndResizes() throws InterruptedException {
        play("--seed 7");
        assertThat(await("7 Saint Diesel")).contains("@ Lantern", "Last Ferry", "450 / 1,040");
        tmux("send-keys", "Space", "4");
        assertThat(await("Paused[\\s\\S]*····")).containsPattern("Miles +0");
        tmux("resize-window", "-x", "12", "-y", "4");
        await("^ Wasteland");
        tmux("resize-window", "-x", "60", "-y", "30");
        await("Crew 8  Oxen 4");
        tmux("send-keys", "+", "+", "+", "+", "Space");
        await("Water the oxen");
        for (int i = 0; i < 600 && !await("Speed").contains("New game"); i++) {
            // Enter on the last screen would start a new game, so time stands still while the screen is read.
            tmux("send-keys", "Space");
            if (!await("Paused").contains("New game")) {
                tmux("send-keys", "Down", "Enter");
            }
            tmux("send-keys", "Space");
            await("Speed");
        }
        await("The caravan lasted");
        tmux("send-keys", "q");
        assertRestored();
    }

    @Test
    void aPasteIsNeverTakenAsKeysSoALineThatAMailHasWrappedImports() throws InterruptedException {
        String printed =
                wayfare.type("play wasteland --terminal --seed 123", "s\n6\n").out();
        String line = printed.substring(printed.indexOf("wayfare:"));
        play("--seed 7");
        await("Saint Diesel");
        paste("q");
        tmux("send-keys", "s", "7");
        await("Paste the line");
        paste(line.replaceAll(".{72}", "$0\n> "));
        tmux("send-keys", "Enter");
        await("Seed 123");
        tmux("send-keys", "q");
        assertRestored();
    }

    private void paste(String text) {
        tmux("set-buffer", text);
        tmux("paste-buffer", "-p");
    }

    @Test
    void aNameIsTypedAndEmphasisAndGaugesAreDrawn() throws Exception {
        TutorialsIT.copyOut("people.md", wayfare);
        tmux(
                "send-keys",
                "'" + wayfare.root().resolve("bin/wayfare") + "' play ferry --terminal --mods ferry",
                "Enter");
        assertThat(await("Name her")).contains("━━ Wren ━━").containsPattern("Old Tom +Health █{7}░{3} 4 / 6");
        assertThat(tmux("capture-pane", "-p", "-e")).contains("\033[1mwithout a name");
        tmux("send-keys", "1");
        await("such as: Heron, Second Chance");
        tmux("send-keys", "Enter");
        await("1 Name her");
        tmux("send-keys", "1", "quiet [b]s[/b]", "Enter");
        assertThat(await("She will do")).contains("The quiet [b]s[/b].", "Wren: No boat leaves");
    }

    @Test
    void aConversationHasBoldNamesAndItsTurnsApartAndIsInTheTranscript() throws Exception {
        Quarrel.writeTo(work);
        tmux(
                "send-keys",
                "'" + wayfare.root().resolve("bin/wayfare") + "' play --terminal " + Quarrel.ARGUMENTS,
                "Enter");
        assertThat(await("1 Go on"))
                .contains(
                        " Wren: Twenty to cross.\n Wren: And no haggling.\n\n The river",
                        "\n\n Old Tom: It was",
                        "and a hat.\n");
        assertThat(tmux("capture-pane", "-p", "-e")).contains("\033[1mOld Tom:");
        tmux("send-keys", "1");
        await("Offer 1 of part 2[\\s\\S]*1 Go on");
        tmux("send-keys", "End");
        await("Offer 30 of part 2[\\s\\S]*1 Go on");

        assertThat(wayfare.run("run --max-steps 3 " + Quarrel.ARGUMENTS).out())
                .startsWith("Wren: Twenty to cross.\nWren: And no haggling.\nThe river")
                .contains("\nOld Tom: Offer 30 of part 2.\nWren: Offer 1 of part 3.\n");
    }

    @Test
    void anInterruptRestoresTheTerminal() throws InterruptedException {
        play("");
        await("Saint Diesel");
        tmux("send-keys", "C-c");
        assertRestored();
    }

    @Test
    void aLongPageScrolls() throws Exception {
        wayfare.write(
                "long/mod.json", "{\"id\": \"long\", \"version\": \"1.0.0\", \"requires\": {\"wasteland\": \"*\"}}");
        wayfare.write("long/content/triggers.json", "{\"letter\": {\"on\": \"start\", \"do\": \"open('letter')\"}}");
        wayfare.write(
                "long/content/dialogs.json",
                "{\"letter\": {\"text\": \"" + "The road is long. ".repeat(200)
                        + "Yours, Ines\", \"choices\": {\"ok\": {\"text\": \"Fold it\"}}}}");
        play("--mods long");
        assertThat(await("Lines 1.* PgDn")).contains("Fold it").doesNotContain("Yours, Ines");
        tmux("send-keys", "NPage");
        assertThat(await("Yours, Ines")).contains("Fold it");
    }
}
