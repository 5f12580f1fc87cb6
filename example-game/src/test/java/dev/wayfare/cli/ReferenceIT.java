package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import dev.wayfare.core.formula.Calls;
import dev.wayfare.core.formula.Verbs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the generated schemas against the shipped content, and the docs against the schemas. */
class ReferenceIT {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    /** Every entry may have these, so they are described once. */
    private static final Set<String> ORDERING = Set.of("before", "after");

    /** The names that start with yarn_ are what scripts are compiled to. Nobody writes them. */
    private static final Pattern REGISTRATION =
            Pattern.compile("setup\\.(?:function|verb|tally)\\(\\s*\"(?!yarn_)(\\w+)\"");

    @TempDir
    static Path work;

    @BeforeAll
    static void writeTheSchemas() {
        assertThat(new Installation(Installation.BUILT, work)
                        .run("schema --dir schemas")
                        .status())
                .isZero();
    }

    private static Set<ValidationMessage> validate(String kind, String json) throws IOException {
        return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
                .getSchema(
                        JSON.readTree(work.resolve("schemas/" + kind + ".json").toFile()))
                .validate(JSON.readTree(json));
    }

    private static List<Path> files(Path folder, String pattern) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().matches(pattern)).toList();
        }
    }

    @Test
    void everyShippedFileFitsItsSchema() throws IOException {
        List<Path> shipped = files(Installation.BUILT.resolve("mods"), ".*(/content/.*|/mod)\\.json");
        assertThat(shipped).hasSizeGreaterThan(30);
        for (Path file : shipped) {
            String kind = file.toString().replaceFirst(".*/(?:content/([^/.]+).*|(mod)\\.json)", "$1$2");
            assertThat(validate(kind, Files.readString(file))).as("%s", file).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            storylets; {"a": {"cooldwon": 1}}
            storylets; {"a": {"choices": {"b": {"next": {"txt": ""}}}}}
            triggers; {"a": {"tone": "sad"}}
            rules; {"storylets": {"recent": "many"}}
            mod; {"id": "a"}
            """)
    void aSchemaRefusesWhatTheEngineWould(String kind, String json) throws IOException {
        assertThat(validate(kind, json)).isNotEmpty();
    }

    /** An object that content can write, under the name that the docs know it by: a file, a plugin or a field. */
    private record Shape(String name, Set<String> fields) {}

    /** Adds the objects that a part of a schema allows, and those within them. */
    private static void collect(String name, JsonNode part, JsonNode schema, Set<Shape> shapes) {
        for (JsonNode reference : part.findValues("$ref")) {
            JsonNode properties = schema.at(reference.asText().substring(1)).get("properties");
            Set<String> fields = namesIn(properties);
            fields.removeAll(ORDERING);
            if (shapes.add(new Shape(name, fields))) {
                fields.forEach(field -> collect(field, properties.get(field), schema, shapes));
            }
        }
    }

    private static Set<String> namesIn(JsonNode object) {
        Set<String> names = new TreeSet<>();
        object.fieldNames().forEachRemaining(names::add);
        names.remove("$schema");
        return names;
    }

    private static Set<Shape> shapes() throws IOException {
        Set<Shape> shapes = new LinkedHashSet<>();
        for (Path file : files(work.resolve("schemas"), ".*\\.json")) {
            String name = file.getFileName().toString();
            JsonNode schema = JSON.readTree(file.toFile());
            JsonNode named = schema.get("properties");
            switch (name) {
                case "mod.json" -> shapes.add(new Shape(name, namesIn(named)));
                case "rules.json" -> namesIn(named).forEach(id -> collect(id, named.get(id), schema, shapes));
                default -> collect(name, schema.get("additionalProperties"), schema, shapes);
            }
        }
        return shapes;
    }

    @Test
    void everyKindAndFieldIsInTheReference() throws IOException {
        List<Manual.Section> sections = Manual.sections();
        List<Manual.Table> tables = sections.stream()
                .flatMap(section -> section.tables().stream())
                .filter(table -> table.header().matches("(Field|Rule) of .*"))
                .toList();
        Set<Shape> shapes = shapes();
        assertThat(shapes).map(Shape::name).contains("mod.json", "shops.json", "shops", "goods", "hit");
        assertSoftly(softly -> {
            for (Shape shape : shapes) {
                String name = "`" + shape.name() + "`";
                if (shape.fields().isEmpty()) {
                    softly.assertThat(sections.stream()
                                    .anyMatch(section -> section.text().contains(name)))
                            .as("a mention of %s, which has no fields", name)
                            .isTrue();
                } else {
                    softly.assertThat(tables.stream()
                                    .filter(table -> table.header().contains(name))
                                    .flatMap(table -> table.names().stream())
                                    .toList())
                            .as("the first column of the table headed \"Field of %s\" or \"Rule of %s\"", name, name)
                            .containsExactlyInAnyOrderElementsOf(shape.fields());
                }
            }
        });
        assertThat(sections)
                .filteredOn(section -> section.title().equals("Patches and order"))
                .singleElement()
                .matches(section ->
                        ORDERING.stream().allMatch(field -> section.text().contains("`" + field + "`")));
    }

    /** The functions and verbs that have a row in some table of these sections. */
    private static Set<String> calls(Stream<Manual.Section> sections) {
        return sections.flatMap(section -> section.tables().stream())
                .flatMap(table -> table.names().stream())
                .filter(name -> name.matches("\\w+\\(.*\\)"))
                .map(name -> name.substring(0, name.indexOf('(')))
                .collect(Collectors.toSet());
    }

    @Test
    void everyFunctionAndVerbIsInTheReference() throws IOException {
        List<Manual.Section> sections = Manual.sections();
        Set<String> builtIn = new TreeSet<>(Calls.FUNCTIONS);
        builtIn.addAll(Verbs.NAMES);
        assertThat(calls(sections.stream().filter(section -> section.page().equals("formulas.md"))))
                .containsExactlyInAnyOrderElementsOf(builtIn);

        Path plugins = Installation.CHECKOUT.resolve("plugins");
        Map<String, Set<String>> registered = new TreeMap<>();
        for (Path source : files(plugins, ".*/src/main/.*\\.java")) {
            String plugin = plugins.relativize(source).getName(1).toString();
            REGISTRATION
                    .matcher(Files.readString(source))
                    .results()
                    .forEach(found -> registered
                            .computeIfAbsent(plugin, id -> new TreeSet<>())
                            .add(found.group(1)));
        }
        assertThat(registered.get("storylets")).contains("story");
        assertSoftly(softly -> registered.forEach((plugin, names) -> softly.assertThat(
                        calls(sections.stream().filter(section -> section.describes(plugin))))
                .as("the functions and verbs in the section of %s", plugin)
                .containsExactlyInAnyOrderElementsOf(names)));
    }
}
