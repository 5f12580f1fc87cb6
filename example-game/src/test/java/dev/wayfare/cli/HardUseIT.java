package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command line, on machines and files that are not as they should be. */
class HardUseIT {
    @TempDir
    Path work;

    private Installation wayfare;

    @BeforeEach
    void writeASetting() throws IOException {
        wayfare = new Installation(Installation.BUILT, work);
        write("mod.json", "{'id': 't', 'version': '1.0.0', 'setting': true, 'plugins': ['triggers', 'storylets']}");
        write("content/stats.json", "{'gold': {'start': 5}}");
    }

    private void write(String file, String json) throws IOException {
        wayfare.write("mods/t/" + file, json.replace('\'', '"').replace('`', '\''));
    }

    private Installation.Result shell(String script, String heap) {
        ProcessBuilder process = wayfare.process("")
                .command(
                        "sh",
                        "-c",
                        script,
                        Installation.BUILT.resolve("bin/wayfare").toString());
        process.environment().merge("JAVA_OPTS", " -Xmx" + heap, String::concat);
        return wayfare.run(process, "");
    }

    @Test
    void filesWithNamesThatTheLocaleCannotSpellAreAllRead() throws IOException {
        write("content/triggers/a.json", "{'a': {'on': 'start', 'text': 'Autumn'}}");
        write("content/triggers/b.json", "{'b': {'on': 'start', 'text': 'Spring'}}");
        assertThat(shell(
                                "(cd mods/t/content/triggers; mv a.json $(printf '\\320\\276').json; mv b.json $(printf '\\320\\262').json); LC_ALL=C \"$0\" run t --mods mods --max-ticks 1",
                                "128m")
                        .out())
                .contains("Autumn", "Spring");
    }

    @Test
    void theLauncherFollowsLinksWithNoRealpathAndTellsOfAFullDisk() {
        Installation.Result result = shell(
                "mkdir bin; ln -s \"$0\" one; ln -s ../one bin/two; for p in dirname readlink; do ln -s $(command -v $p) bin; done; PATH=$PWD/bin two mods --json >/dev/full",
                "128m");
        assertThat(result.err()).contains("could not all be written");
        assertThat(result.status()).isEqualTo(1);
    }

    @Test
    void oneFileIsNotGivenTwoThingsToHold() {
        assertThat(wayfare.run("run t --mods mods --max-ticks 1 --save f.json --record ./f.json")
                        .err())
                .contains("name the same file");
        assertThat(work.resolve("f.json")).doesNotExist();
    }

    @Test
    void aLongReplayIsReadInTheHeapThatWroteIt() throws IOException {
        write("content/triggers.json", "{'s': {'on': 'start', 'do': 'open(`m`)'}}");
        write(
                "content/dialogs.json",
                "{'m': {'text': 'x', 'choices': {'haggle': {'text': 'a', 'do': 'gold += 1', 'next': 'm'}}}}");
        Installation.Result result = shell(
                "\"$0\" run t --mods mods --max-steps 50000 --record r.json >/dev/null && \"$0\" replay r.json --mods mods --json",
                "64m");
        assertThat(result.problems()).isEmpty();
        assertThat(result.out()).contains("\"gold\":50005");
    }

    @Test
    void aMilestoneWithNoResultIsNamedWithASeedAndTheAuditStands() throws IOException {
        write("content/triggers.json", "{'s': {'on': 'start', 'do': 'gold = roll(0, 20)'}}");
        write("content/milestones.json", "{'m': {'when': '10 / gold > 1'}}");
        Installation.Result result = wayfare.run("audit t --mods mods --runs 200 --max-steps 3 --json");
        assertThat(result.json().get("runs").getAsInt()).isEqualTo(200);
        assertThat(result.problems()).singleElement().asString().contains("milestones.json", "in the game of seed ");
        assertThat(result.status()).isEqualTo(1);
    }

    @Test
    void aModThatThrowsWithinACallFromAnotherIsTheOneNamed() throws IOException {
        Path library = work.resolve("mods/library.jar");
        new Jar(work, "library")
                .plugin("Library", "public void init(Setup setup) {} public static int half(int n) { return n / 0; }")
                .writeTo(library);
        new Jar(work, "user")
                .against(library)
                .header("Plugin-Dependencies", "library")
                .plugin(
                        "User",
                        "public void init(Setup setup) {} public void update(WorldState world) { Library.half(1); }")
                .writeTo(work.resolve("mods/user.jar"));
        assertThat(wayfare.run("run t --mods mods").err())
                .contains("error: library: threw ArithmeticException", "in a call from user");
    }

    @Test
    void aMissingTemporaryFolderIsNotBlamedOnTheDatabase() {
        assertThat(shell("JAVA_OPTS=\"$JAVA_OPTS -Djava.io.tmpdir=nowhere\" \"$0\" serve --port 0", "128m")
                        .err())
                .contains("nowhere: SQLite unpacks its library");
    }
}
