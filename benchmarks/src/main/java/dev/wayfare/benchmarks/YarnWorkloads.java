package dev.wayfare.benchmarks;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.wayfare.core.Wayfare;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** The settings in Yarn that are timed. */
final class YarnWorkloads {
    private YarnWorkloads() {}

    /** The life, with its storylets written out as a script. */
    static Wayfare.Builder life() throws IOException {
        Path content = Workloads.LIFE.resolve("mod/content");
        StringBuilder script = new StringBuilder();
        JsonParser.parseString(Files.readString(content.resolve("storylets.json")))
                .getAsJsonObject()
                .asMap()
                .forEach((id, written) -> {
                    JsonObject storylet = written.getAsJsonObject();
                    script.append("title: %s\nweight: 1\nwhen: %s\n---\n%s\n"
                            .formatted(
                                    id,
                                    variables(storylet.get("when")),
                                    storylet.get("text").getAsString()));
                    storylet.getAsJsonObject("choices").asMap().values().forEach(choice -> {
                        script.append("-> ")
                                .append(choice.getAsJsonObject().get("text").getAsString())
                                .append('\n');
                        choice.getAsJsonObject()
                                .getAsJsonArray("do")
                                .forEach(effect -> script.append("    <<set ")
                                        .append(variables(effect))
                                        .append(">>\n"));
                    });
                    script.append("===\n");
                });
        Path folder = setting("yarn-life", script);
        for (String kind : List.of("endings", "rules", "stats", "triggers")) {
            Files.copy(
                    content.resolve(kind + ".json"),
                    folder.resolve("content/" + kind + ".json"),
                    StandardCopyOption.REPLACE_EXISTING);
        }
        return Workloads.builder("yarn-life").mods(folder);
    }

    private static String variables(JsonElement formula) {
        return formula.getAsString().replaceAll("\\b(?!true|false)[a-z]", "\\$$0");
    }

    /** So many lines of script, in storylets of twenty. */
    static Wayfare.Builder lines(int count) throws IOException {
        StringBuilder script = new StringBuilder("title: Setup\n---\n<<declare $coins = 0>>\n===\n");
        int nodes = count / 20;
        for (int i = 0; i < nodes; i++) {
            script.append("""
                    title: Scene%1$d
                    weight: 1
                    when: $coins >= %2$d
                    ---
                    <<declare $met%1$d = false>>
                    Keeper: This is gate %1$d, and you have {$coins}.
                    <<if $met%1$d>>
                        Keeper: You again.
                    <<else>>
                        The keeper has never seen you before.
                    <<endif>>
                    => The wind drops.
                    => A dog barks. <<once>>
                    -> Pay <<if $coins >= 2>>
                        <<set $coins -= 2>>
                        <<jump Scene%3$d>>
                    -> Wait
                        <<set $met%1$d = true>>
                        Keeper: [i]Suit[/i] yourself.
                    ===
                    """.formatted(i, i % 50, (i + 1) % nodes));
        }
        String id = "yarn-" + count;
        return Workloads.builder(id).mods(setting(id, script));
    }

    private static Path setting(String id, CharSequence script) throws IOException {
        Path folder = Workloads.WRITTEN.resolve(id);
        Files.createDirectories(folder.resolve("content"));
        Files.writeString(folder.resolve("content/script.yarn"), script);
        Files.writeString(folder.resolve("mod.json"), """
                {"id": "%s", "version": "1", "setting": true, "plugins": ["triggers", "death-check", "storylets", "yarn"]}
                """.formatted(id));
        return folder;
    }
}
