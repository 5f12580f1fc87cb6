package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tries the README's examples, and follows every link of the docs. */
class ReadmeIT {
    private static final Path README = Installation.CHECKOUT.resolve("README.md");
    private static final Pattern LINK = Pattern.compile("\\]\\((?!https?:)([^)#\\s]*)(?:#([^)]+))?\\)");

    @TempDir
    Path work;

    private static List<String> java() throws IOException {
        return Pattern.compile("(?s)```java\n(.*?)```")
                .matcher(Files.readString(README))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    @Test
    void theSceneShortensAJourneyAndTheJarLengthensIt() throws IOException {
        Installation wayfare = new Installation(Installation.BUILT, work);
        TutorialsIT.copyOut("../../README.md", wayfare);
        new Jar(work, "forage")
                .compile("ForageMod", "import dev.wayfare.api.*; @org.pf4j.Extension " + java().get(0))
                .writeTo(work.resolve("forage.jar"));
        for (String mod : List.of("mods/river --expect day.high<0", "forage.jar --expect day.low>0")) {
            Installation.Result result = wayfare.run("compare wasteland --runs 1000 --json --with " + mod);
            assertThat(result.problems()).isEmpty();
            assertThat(result.status()).isZero();
        }
    }

    @Test
    void theEmbeddingSnippetIsCodeThatTheBuildRuns() throws IOException {
        assertThat(Jar.example("Host.java")).containsIgnoringWhitespaces(java().get(1));
    }

    @Test
    void everyLinkLeadsSomewhereAndEveryPageIsReached() throws IOException {
        Set<Path> reached = new HashSet<>(Set.of(README));
        for (Deque<Path> left = new ArrayDeque<>(reached); !left.isEmpty(); ) {
            Path page = left.pop();
            for (MatchResult link : LINK.matcher(Files.readString(page).replaceAll("(?s)```.*?```", ""))
                    .results()
                    .toList()) {
                Path target = link.group(1).isEmpty()
                        ? page
                        : page.resolveSibling(link.group(1)).normalize();
                assertThat(target).as("%s in %s", link.group(), page).exists();
                if (link.group(2) != null) {
                    assertThat(anchors(target))
                            .as("%s in %s", link.group(), page)
                            .contains(link.group(2));
                }
                if (target.toString().endsWith(".md") && reached.add(target)) {
                    left.add(target);
                }
            }
        }
        try (Stream<Path> docs = Files.walk(Installation.CHECKOUT.resolve("docs"))) {
            assertThat(reached)
                    .containsAll(
                            docs.filter(file -> file.toString().endsWith(".md")).toList());
        }
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.replaceFirst("#+ ", "")
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }
}
