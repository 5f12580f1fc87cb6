package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import dev.wayfare.core.formula.Calls;
import dev.wayfare.core.formula.Statement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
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

    private static String docs() throws IOException {
        StringBuilder docs = new StringBuilder();
        for (Path page : files(Installation.CHECKOUT.resolve("docs"), ".*[/\\\\]docs[/\\\\][^/\\\\]*\\.md")) {
            docs.append(Files.readString(page));
        }
        return docs.toString();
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

    @Test
    void everyKindAndFieldIsInTheReference() throws IOException {
        String docs = docs();
        for (Path file : files(work.resolve("schemas"), ".*\\.json")) {
            String kind = file.getFileName().toString().replace(".json", "");
            assertThat(docs.contains("## " + kind) || docs.contains(kind + ".json`"))
                    .as(kind)
                    .isTrue();
            for (JsonNode fields : JSON.readTree(file.toFile())
                    .findValues("definitions")
                    .get(0)
                    .findValues("properties")) {
                fields.fieldNames()
                        .forEachRemaining(field -> assertThat(docs.matches("(?s).*`\"?" + field + "\"?`.*"))
                                .as("%s in %s", field, kind)
                                .isTrue());
            }
        }
    }

    @Test
    void everyFunctionAndVerbIsInTheReference() throws IOException {
        Set<String> names = new TreeSet<>(Calls.FUNCTIONS);
        names.addAll(Statement.VERBS);
        for (Path source : files(Installation.CHECKOUT.resolve("plugins"), ".*/src/main/.*\\.java")) {
            Pattern.compile("setup\\.(?:function|verb)\\(\\s*\"(\\w+)\"")
                    .matcher(Files.readString(source))
                    .results()
                    .forEach(found -> names.add(found.group(1)));
        }
        String docs = docs();
        assertThat(names).contains("story").allMatch(name -> docs.contains("`" + name + "("));
    }
}
