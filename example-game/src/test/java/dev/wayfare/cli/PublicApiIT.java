package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Holds the built jars to {@code public-api.txt}. docs/releasing.md says how that is updated. */
class PublicApiIT {
    private static final Path RECORD = Installation.CHECKOUT.resolve("public-api.txt");
    private static final String HEADING =
            "# What Wayfare promises to keep. A test writes this file: see docs/releasing.md.\n";
    private static final String UPDATE =
            "mvn -Dquick verify -Dtest=NONE -Dsurefire.failIfNoSpecifiedTests=false -Dit.test=PublicApiIT -Dapi.update";

    @Test
    void theBuiltJarsOfferExactlyWhatIsRecorded() throws Exception {
        SortedSet<String> built = Surface.of(Installation.BUILT);
        String update = System.getProperty("api.update");
        if ("breaking".equals(update) || (update != null && built.containsAll(binding(recorded(), built)))) {
            Files.writeString(RECORD, HEADING + String.join("\n", built) + "\n");
        }
        complaint(recorded(), built).ifPresent(complaint -> {
            throw new AssertionError(complaint);
        });
    }

    @Test
    void aChangedLineBreaksThePromiseAndANewOneAsksToBeRecorded() {
        assertThat(complaint(List.of("a", "b"), List.of("a", "b"))).isEmpty();
        assertThat(complaint(List.of("a", "b"), List.of("a", "c")).orElseThrow())
                .contains("would break the promise", "- b\n", "+ c\n");
        assertThat(complaint(List.of("a"), List.of("a, required")).orElseThrow())
                .contains("would break the promise");
        assertThat(complaint(List.of("a, required"), List.of("a")).orElseThrow())
                .doesNotContain("would break the promise");
        assertThat(complaint(List.of("a"), List.of("a", "c")).orElseThrow())
                .contains("+ c\n", "-Dapi.update")
                .doesNotContain("would break the promise");
    }

    private static List<String> recorded() throws IOException {
        return Files.readAllLines(RECORD).stream()
                .filter(line -> !line.startsWith("#"))
                .toList();
    }

    private static Optional<String> complaint(Collection<String> recorded, Collection<String> built) {
        String gone = only("- ", binding(recorded, built), built);
        String added = only("+ ", built, recorded);
        if (!gone.isEmpty()) {
            return Optional.of(
                    "Removing or changing these lines of public-api.txt would break the promise made to hosts, plugins and scripts. "
                            + "Put them back, and add the new form beside the old:\n" + gone + added);
        } else if (!added.isEmpty()) {
            return Optional.of("These are not in public-api.txt yet:\n" + added
                    + "A new abstract method breaks those who implement its interface, so prefer a default one. "
                    + "If they are meant to be public for good, run:\n" + UPDATE);
        }
        return Optional.empty();
    }

    /** What was required may become optional, which breaks no script. */
    private static List<String> binding(Collection<String> recorded, Collection<String> built) {
        return recorded.stream()
                .map(line -> built.contains(line) ? line : line.replaceFirst(", required$", ""))
                .toList();
    }

    private static String only(String mark, Collection<String> these, Collection<String> others) {
        return these.stream()
                .filter(line -> !others.contains(line))
                .map(line -> mark + line + "\n")
                .collect(Collectors.joining());
    }
}
