package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import dev.wayfare.core.content.Platform;
import dev.wayfare.core.mods.Descriptor;
import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.Installed;
import dev.wayfare.core.mods.ListedFiles;
import dev.wayfare.core.mods.ModClasses;
import dev.wayfare.core.mods.ModFiles;
import dev.wayfare.core.mods.Preferences;
import dev.wayfare.core.world.ModCalls;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** The real engine on a platform with no disk, no class loading and no ICU formatting. */
class PlatformTest {
    private record JsonText(String text) implements ModFiles.File {
        @Override
        public long size() {
            return read(0).length;
        }

        @Override
        public byte[] read(int most) {
            return text.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
        }
    }

    private static final class Counting implements GamePlugin {
        @Override
        public void init(Setup setup) {}

        @Override
        public void update(WorldState world) {
            world.add(Stat.named("x"), 1);
        }
    }

    private static final class CompiledIn implements ModClasses {
        @Override
        public List<Class<?>> classes(Found mod) {
            return List.of(Counting.class);
        }

        @Override
        public <T> List<T> create(Found mod, Class<T> point) {
            return List.of(point.cast(new Counting()));
        }

        @Override
        public boolean updates(GamePlugin plugin) {
            return true;
        }

        @Override
        public void close() {}
    }

    @Test
    void aSettingLoadsAndPlaysThroughTheSeamsAndContentForAbsentToolsIsNoProblem() {
        Descriptor descriptor =
                Descriptor.ofJson(new JsonText("{'id': 'tiny', 'version': '1', 'setting': true}").read(0));
        ModFiles files = inMemory(Map.of(
                "content/stats.json", "{'x': {'start': 1}}",
                "content/milestones.json", "{'far': {'when': 'x > 9'}}",
                "content/rules.json", "{'lookahead': {'goal': 'x'}}",
                "lang/en.json", "{'hello': 'Hello, {who}'}",
                "assets/a.txt", "picture"));
        Installed installed = new Installed(
                List.of(new Found(descriptor, "tiny", files, true, Found.Code.CLASS_PATH, List.of())), List.of());
        Platform platform = new Platform(
                (mods, calls) -> new CompiledIn(),
                (pattern, locale) -> given -> pattern + " " + given,
                List.of(),
                new ModCalls());
        try (Catalog catalog = new InstalledCatalog(
                () -> new Scan(installed, Preferences.NONE, () -> {}), platform, Set.of(), Map.of(), null, null)) {
            Engine engine = catalog.load("tiny");
            assertThat(engine.problems()).isEmpty();
            Game game = engine.newGame(1);
            game.tick();
            assertThat(game.view().get(Stat.named("x"))).isEqualTo(2);
            assertThat(engine.render(Text.of("hello", "who", "you"), Locale.ENGLISH))
                    .isEqualTo("Hello, {who} {who=you}");
            assertThat(engine.asset("a.txt").orElseThrow())
                    .asString(StandardCharsets.UTF_8)
                    .isEqualTo("picture");
        }
    }

    private static ModFiles inMemory(Map<String, String> texts) {
        NavigableMap<String, ModFiles.File> files = new TreeMap<>();
        texts.forEach((path, text) -> files.put(path, new JsonText(text)));
        return new ListedFiles(files);
    }
}
