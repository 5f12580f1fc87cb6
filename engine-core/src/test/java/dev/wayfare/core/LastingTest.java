package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Saves;
import dev.wayfare.api.Session;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Store;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nothing that a player has earned goes away. */
class LastingTest extends Fixture {
    record Finds(Set<String> names) {}

    record Ranks(Map<String, Integer> byPlace, List<Integer> times, String motto) {}

    private static final Stat LIVES = Stat.named("lives");
    private static final Stat BEST = Stat.named("best");
    private static final Slice<Finds> FINDS = Slice.lasting("finds", new Finds(Set.of()));
    private static final Slice<Ranks> RANKS = Slice.lasting("ranks", new Ranks(Map.of(), List.of(0, 0), ""));

    @TempDir
    Path home;

    private Catalog catalog;
    private Engine engine;

    /** A store that keeps its files in memory, as a server keeps them in a database. */
    private record Kept(Map<String, byte[]> files) implements Store {
        @Override
        public Map<String, Instant> list() {
            return files.keySet().stream().collect(Collectors.toMap(name -> name, name -> Instant.EPOCH));
        }

        @Override
        public Optional<byte[]> read(String name) {
            return Optional.ofNullable(files.get(name));
        }

        @Override
        public void write(String name, byte[] bytes) {
            files.put(name, bytes);
        }

        @Override
        public void delete(String name) {
            files.remove(name);
        }

        @Override
        public <T> T locked(Supplier<T> work) {
            return work.get();
        }
    }

    @BeforeEach
    void open() {
        content(
                "base",
                "stats",
                "{'lives': {'lasting': true, 'merge': 'sum'}, 'best': {'lasting': true}, 'quickest': {'start': 99, 'lasting': true, 'merge': 'min'}, 'last': {'lasting': true, 'merge': 'latest'}}");
        builder.plugin("keeper", setup -> {
            setup.own(FINDS);
            setup.own(RANKS);
        });
        catalog = builder.catalog();
        engine = catalog.load("base");
    }

    @AfterEach
    void close() {
        catalog.close();
    }

    private static Session earn(Session session, Consumer<WorldState> change) {
        session.game().edit("keeper", change);
        session.game().tick();
        assertThat(session.flush()).isTrue();
        return session;
    }

    private static void live(WorldState world, String find, int score) {
        world.add(LIVES, 1);
        world.set(BEST, Math.max(world.get(BEST), score));
        world.set(
                FINDS,
                new Finds(Stream.concat(world.get(FINDS).names().stream(), Stream.of(find))
                        .collect(Collectors.toSet())));
    }

    private WorldView profile(Saves saves) {
        return saves.start(engine, 1).game().view();
    }

    /** A home, with what must be in its profile, and the profile that it last had in common with the account. */
    private final class Device {
        final Kept store = new Kept(new HashMap<>());
        final Saves saves = catalog.saves(store);
        final List<Session> open = new ArrayList<>();
        final Set<String> finds = new HashSet<>();
        byte[] agreed = {};
        double lives;
        double best;

        void check(String after) {
            WorldView now = profile(saves);
            assertThat(now.get(FINDS).names()).as(after).containsAll(finds);
            assertThat(now.get(LIVES)).as(after).isGreaterThanOrEqualTo(lives);
            assertThat(now.get(BEST)).as(after).isGreaterThanOrEqualTo(best);
            finds.addAll(now.get(FINDS).names());
            lives = now.get(LIVES);
            best = now.get(BEST);
        }

        Optional<byte[]> file() {
            return store.read("saves/base/profile.json");
        }

        void syncWith(Device account) {
            account.file().ifPresent(theirs -> saves.mergeProfile(engine, theirs, agreed));
            file().ifPresent(merged -> {
                account.store.write("saves/base/profile.json", merged);
                agreed = merged;
            });
            finds.addAll(account.finds);
            account.finds.addAll(finds);
        }
    }

    @Test
    void inAnyOrderOfPlayingSavingLoadingImportingSyncingLoggingInAndRestartingNothingEarnedGoesAway() {
        for (int seed = 0; seed < 60; seed++) {
            // An import cannot know which lives were counted here already, so only without one is the count exact.
            wander(seed, seed % 2 == 0);
        }
    }

    private void wander(int seed, boolean imports) {
        Random random = new Random(seed);
        Device account = new Device();
        List<Device> devices = new ArrayList<>(List.of(new Device(), new Device(), new Device()));
        int lived = 0;
        for (int move = 0; move < 50; move++) {
            int which = random.nextInt(devices.size());
            Device device = devices.get(which);
            if (device.open.isEmpty() || random.nextInt(8) == 0) {
                device.open.add(device.saves.start(engine, move));
            }
            Session session = device.open.get(random.nextInt(device.open.size()));
            List<Saves.Slot> slots = device.saves.listings().stream()
                    .sorted(Comparator.comparing(
                            (Saves.Listing each) -> each.slot().auto()
                                    ? each.seed() + " " + state(device, each.slot())
                                    : each.slot().name()))
                    .map(Saves.Listing::slot)
                    .toList();
            int kind = random.nextInt(10);
            if (kind == 0) {
                session.saveAs("slot " + move, true);
            } else if (kind == 1 && !slots.isEmpty()) {
                device.open.add(device.saves.resume(engine, slots.get(random.nextInt(slots.size()))));
            } else if (kind == 2 && imports) {
                Device other = devices.get(random.nextInt(devices.size()));
                other.open.add(other.saves.resume(
                        engine, other.saves.importLine(session.game().saveLine())));
                other.finds.addAll(session.game().view().get(FINDS).names());
            } else if (kind == 3 && which > 0) {
                device.syncWith(account);
            } else if (kind == 3) {
                logIn(device, account);
                devices.set(0, new Device());
            } else if (kind == 4) {
                device.open.clear();
            } else {
                String find = "find " + move;
                int score = random.nextInt(100);
                earn(session, world -> live(world, find, score));
                lived++;
                device.finds.add(find);
                device.lives++;
                device.best = Math.max(device.best, score);
            }
            String after = "seed " + seed + ", move " + move;
            Stream.concat(devices.stream(), Stream.of(account)).forEach(each -> each.check(after));
        }
        logIn(devices.get(0), account);
        devices.subList(1, 3).forEach(device -> device.syncWith(account));
        account.check("seed " + seed);
        assertThat(account.finds).as("seed %d", seed).hasSize(lived);
        assertThat(account.lives).as("seed %d", seed).isBetween((double) lived, imports ? Double.MAX_VALUE : lived);
    }

    private String state(Device device, Saves.Slot slot) {
        return new String(device.store.read(slot.file()).orElseThrow(), StandardCharsets.UTF_8)
                .replaceFirst("\"label\".*", "");
    }

    private void logIn(Device guest, Device account) {
        guest.file().ifPresent(profile -> account.saves.mergeProfile(engine, profile, new byte[0]));
        account.finds.addAll(guest.finds);
        account.lives += guest.lives;
    }

    @Test
    void eachWayOfMergingDecidesWhereTwoGamesHaveBothChangedAThing() {
        Saves saves = catalog.saves(home);
        Session first = saves.start(engine, 1);
        Session second = saves.start(engine, 2);
        List<String> stats = List.of("lives", "best", "quickest", "last");
        earn(first, world -> {
            stats.forEach(stat -> world.set(Stat.named(stat), 7));
            world.set(RANKS, new Ranks(Map.of("hill", 5, "fen", 1), List.of(9, 1), "first"));
        });
        earn(second, world -> {
            stats.forEach(stat -> world.set(Stat.named(stat), 3));
            world.set(RANKS, new Ranks(Map.of("hill", 2, "bay", 4), List.of(2, 6), "second"));
        });
        WorldView merged = profile(saves);
        assertThat(stats).map(stat -> merged.get(Stat.named(stat))).containsExactly(10.0, 7.0, 3.0, 3.0);
        assertThat(merged.get(RANKS))
                .isEqualTo(new Ranks(Map.of("hill", 5, "fen", 1, "bay", 4), List.of(9, 6), "second"));
        assertThat(saves.asides()).isEmpty();
    }

    @Test
    void aProfileThatWasSetAsideIsMergedBackOnceAndDoublesNothing() throws IOException {
        Saves saves = catalog.saves(home);
        earn(earn(saves.start(engine, 1), world -> live(world, "owl", 40)), world -> live(world, "fox", 0));
        Files.move(
                home.resolve("saves/base/profile.json"), home.resolve("saves/base/profile-before-0123456789ab.json"));
        earn(saves.start(engine, 2), world -> live(world, "hare", 10));
        saves.mergeBack(engine, saves.asides().get(0));
        WorldView merged = profile(saves);
        assertThat(merged.get(FINDS).names()).containsExactlyInAnyOrder("owl", "fox", "hare");
        assertThat(List.of(merged.get(LIVES), merged.get(BEST))).containsExactly(2.0, 40.0);
        assertThat(saves.asides()).isEmpty();
    }
}
