package dev.wayfare.plugins.server;

import dev.wayfare.plugins.web.session.Refusal;
import io.github.bucket4j.Bucket;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The server's limits, and who has used how much of those that are rates. */
final class Caps {
    private static final int REMEMBERED = 100_000;

    /** Each has a default, and a period if it is a rate. */
    enum Cap {
        GAMES(600, 0),
        GAMES_EACH(8, 0),
        CONNECTIONS(1000, 0),
        CONNECTIONS_EACH(8, 0),
        IDLE_SECONDS(300, 0),
        FRAMES(10, 0),
        FRAMES_ALL(1500, 0),
        MEGABYTES(2048, 0),
        MEGABYTES_EACH(16, 0),
        FILES_EACH(200, 0),
        MESSAGES(100, 1),
        REQUESTS(600, 60),
        STARTS(30, 60),
        LOGINS(10, 60),
        CODES(10, 60),
        NOTES(3, 60);

        private final int usual;
        private final int seconds;

        Cap(int usual, int seconds) {
            this.usual = usual;
            this.seconds = seconds;
        }

        String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    private record Use(Cap cap, String who) {}

    private final Map<Cap, Integer> given = new EnumMap<>(Cap.class);
    private final Map<Use, Bucket> buckets = new LinkedHashMap<>(16, 0.75f, true);

    /** Throws IllegalArgumentException if a {@code limit.NAME} is unknown or no number. */
    Caps(Map<String, String> options) {
        List<String> words = Arrays.stream(Cap.values()).map(Cap::word).toList();
        options.forEach((option, number) -> {
            if (option.startsWith("limit.")) {
                String word = option.substring("limit.".length());
                if (!words.contains(word)) {
                    throw new IllegalArgumentException(
                            "no limit is named \"" + word + "\". There are: " + String.join(", ", words));
                } else if (!number.matches("[1-9]\\d{0,6}")) {
                    throw new IllegalArgumentException(
                            "the limit " + word + " is a whole number from 1 to 9999999, not \"" + number + "\"");
                }
                given.put(Cap.values()[words.indexOf(word)], Integer.valueOf(number));
            }
        });
    }

    int of(Cap cap) {
        return given.getOrDefault(cap, cap.usual);
    }

    /** Counts one use of a rate, or throws a {@link Refusal} if it is spent. */
    void count(Cap cap, String who) {
        if (!bucket(cap, who).tryConsume(1)) {
            throw new Refusal(Refusal.Status.TOO_MANY_REQUESTS, "too-many-" + cap.word(), "limit", of(cap));
        }
    }

    /** Takes back a use that turned out not to count. */
    void forgive(Cap cap, String who) {
        bucket(cap, who).addTokens(1);
    }

    private synchronized Bucket bucket(Cap cap, String who) {
        if (buckets.size() > REMEMBERED) {
            buckets.remove(buckets.keySet().iterator().next());
        }
        return buckets.computeIfAbsent(
                new Use(cap, who),
                unused -> Bucket.builder()
                        .addLimit(
                                limit -> limit.capacity(of(cap)).refillGreedy(of(cap), Duration.ofSeconds(cap.seconds)))
                        .build());
    }
}
