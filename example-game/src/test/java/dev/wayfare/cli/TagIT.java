package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code wayfare tag}, with a format that puts the mod's id and its number of scripts in place of each {@code ?}. */
class TagIT {
    private static final String FORMAT = """
            import java.util.*;
            @org.pf4j.Extension public class %s implements dev.wayfare.api.Format {
                public Set<String> endings() { return Set.of("%s"); }
                public void read(Reading reading) {}
                %s
            }""";
    private static final String TAG = """
            public Map<String, String> tag(String mod, Map<String, String> files) {
                Map<String, String> changed = new HashMap<>();
                files.forEach((path, text) -> {
                    if (text.contains("!")) throw new IllegalArgumentException(path + " shouts");
                    if (text.contains("?")) changed.put(path, text.replace("?", mod + files.size()));
                });
                return changed;
            }""";

    @TempDir
    static Path jars;

    @TempDir
    Path work;

    private Installation wayfare;

    @BeforeAll
    static void buildTheFormats() throws IOException {
        new Jar(jars, "verse")
                .compile("Verse", FORMAT.formatted("Verse", "verse", TAG))
                .writeTo(jars.resolve("verse.jar"));
        new Jar(jars, "grid")
                .compile("Grid", FORMAT.formatted("Grid", "grid", ""))
                .writeTo(jars.resolve("grid.jar"));
    }

    @BeforeEach
    void writeAMod() throws IOException {
        wayfare = new Installation(Installation.BUILT, work);
        wayfare.write("mods/poems/mod.json", "{\"id\": \"odes\", \"version\": \"1\"}");
        wayfare.write("mods/poems/content/a.verse", "\uFEFFé ?\r\n");
        wayfare.write("mods/poems/content/deep/b.VERSE", "?");
        wayfare.write("mods/poems/content/done.verse", "tagged");
        wayfare.write("mods/poems/content/.hidden.verse", "!");
        wayfare.write("mods/poems/lang/de.verse", "!");
        Files.write(file("binary.grid"), new byte[] {-1, 0});
    }

    private Path file(String name) {
        return work.resolve("mods/poems/content/" + name);
    }

    private Installation.Result tag(String arguments) {
        return wayfare.run("tag --mods " + jars + " " + arguments);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mods/poems",
                "odes --mods mods",
                "--mods mods",
                "--mods mods/poems",
                "mods/poems mods/poems/content/a.verse"
            })
    void aModsScriptsAreTaggedOnceAndKeepAllElse(String arguments) throws IOException {
        Files.setPosixFilePermissions(file("a.verse"), PosixFilePermissions.fromString("rw-rw----"));
        assertThat(tag(arguments).out()).contains("a.verse", "b.VERSE").endsWith("2 files changed.\n");
        assertThat(Files.readString(file("a.verse"))).isEqualTo("\uFEFFé odes3\r\n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file("a.verse"))))
                .isEqualTo("rw-rw----");
        assertThat(file("")).isDirectoryNotContaining("glob:**.tmp");
        assertThat(tag(arguments + " --json").out()).isEqualTo("{\"changed\":[],\"problems\":[]}\n");
    }

    @Test
    void withNoNameTheCurrentFolderIsTagged() {
        Installation within = new Installation(Installation.BUILT, work.resolve("mods/poems"));
        assertThat(within.run("tag --mods " + jars).out()).endsWith("2 files changed.\n");
    }

    @Test
    void ofOneScriptOnlyThatIsWrittenThoughTheFormatSeesAll() throws IOException {
        assertThat(tag("mods/poems/content/deep/b.VERSE --json").json().getAsJsonArray("changed"))
                .hasSize(1);
        assertThat(file("deep/b.VERSE")).hasContent("odes3");
        assertThat(Files.readString(file("a.verse"))).contains("?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            content/z.verse; é ?; ISO-8859-1; content/z.verse: this is not UTF-8
            content/z.verse; a ?; UTF-16LE; content/z.verse: this is not UTF-8
            content/z.verse; !; UTF-8; odes: content/z.verse shouts
            mod.json; {; UTF-8; mod.json
            """)
    void aModWithAMistakeIsLeftAsItIsAndTheOthersAreTagged(String path, String text, String encoding, String why)
            throws IOException {
        byte[] bytes = text.getBytes(Charset.forName(encoding));
        Path wrong = Files.write(work.resolve("mods/poems/" + path), bytes);
        wayfare.write("sound/mod.json", "{\"id\": \"sound\", \"version\": \"1\"}");
        wayfare.write("sound/content/a.verse", "?");
        Installation.Result result = tag("mods/poems sound");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains(why);
        assertThat(result.out()).endsWith("1 file changed.\n");
        assertThat(wrong).hasBinaryContent(bytes);
        assertThat(file("deep/b.VERSE")).hasContent("?");
    }

    @Test
    void aLinkOutOfTheModIsNotWrittenThrough() throws IOException {
        wayfare.write("outside.verse", "?");
        Files.createSymbolicLink(file("link.verse"), work.resolve("outside.verse"));
        assertThat(tag("mods/poems").err()).contains("link.verse: this is not a plain file");
        assertThat(work.resolve("outside.verse")).hasContent("?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            verse; is an archive
            packed.zip; is an archive
            nothing; no mod, folder or file
            mods; has no mod.json
            mods/poems/lang/de.verse; not a script under
            mods/poems/content/binary.grid; not a script under
            ''; has no mod.json
            """)
    void whatIsNoModsFolderOrScriptIsWrongUsage(String name, String why) throws IOException {
        wayfare.write("packed.zip", "");
        Installation.Result result = tag(name);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(why);
    }
}
