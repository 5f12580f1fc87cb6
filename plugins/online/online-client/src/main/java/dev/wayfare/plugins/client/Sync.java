package dev.wayfare.plugins.client;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Saves;
import dev.wayfare.api.Store;
import dev.wayfare.api.Text;
import dev.wayfare.plugins.web.session.Wire;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Brings a home folder's saves and an account's into step. It never deletes a local file, nor overwrites a change. */
final class Sync {
    /** Saves and profiles. The server is not trusted to name anything else. */
    private static final Pattern NAME = Pattern.compile("saves/[\\w%][\\w.%-]*/(auto-|slot-|profile)[\\w.+%-]*\\.json");

    /** A file as it was when both sides last had the same. Of a profile the whole text is kept, to merge from. */
    private record Agreed(
            long revision, String digest, @Nullable String profile) {
        static Agreed of(String name, long revision, byte[] bytes) {
            return new Agreed(
                    revision, Remote.digest(bytes), isProfile(name) ? new String(bytes, StandardCharsets.UTF_8) : null);
        }
    }

    private record Ledger(Map<String, Agreed> files) {}

    private record Listing(String account, List<Entry> files) {}

    private record Entry(String name, long revision) {}

    private record Written(long revision, @Nullable String keptAs) {}

    private final Remote remote;
    private final Catalog catalog;
    private final Saves saves;
    private final Store store;
    private final Consumer<Text> tell;
    private final Map<String, Agreed> agreed = new HashMap<>();
    private final Set<String> unmergeable = new HashSet<>();

    /** The files that the server would not take, with their digests. Each is told of once. */
    private final Map<String, String> refused = new HashMap<>();

    Sync(Remote remote, FrontEnd.Launch launch, Consumer<Text> tell) {
        this.remote = remote;
        catalog = launch.catalog();
        saves = catalog.saves(launch.home());
        store = saves.store();
        this.tell = tell;
    }

    void round() throws IOException {
        Listing listing = remote.get("/api/files").as(Listing.class);
        // Among the saves, so that deleting them all does not look like deleting each. A new account of an old name
        // has agreed to nothing.
        String ledger = "saves/.sync-"
                + Remote.digest((remote.mark + listing.account()).getBytes(StandardCharsets.UTF_8)) + ".json";
        Map<String, Long> theirs = new HashMap<>();
        listing.files().forEach(file -> theirs.put(file.name(), file.revision()));
        agreed.clear();
        store.read(ledger)
                .ifPresent(bytes -> agreed.putAll(Wire.read(new String(bytes, StandardCharsets.UTF_8))
                        .as(Ledger.class)
                        .files()));
        Map<String, Agreed> before = Map.copyOf(agreed);
        Map<String, Instant> here = store.list();
        // Oldest first, so that saves which carry no date of their own keep their order.
        List<String> names = Stream.concat(here.keySet().stream(), theirs.keySet().stream())
                .distinct()
                .filter(NAME.asMatchPredicate())
                .sorted(Comparator.comparing(
                        name -> here.containsKey(name) ? here.get(name).toEpochMilli() : theirs.getOrDefault(name, 0L)))
                .toList();
        Set<String> folded = here.keySet().stream()
                .map(name -> name.toLowerCase(Locale.ROOT))
                .collect(Collectors.toCollection(HashSet::new));
        try {
            for (String name : names) {
                if (here.containsKey(name)
                        || folded.add(name.toLowerCase(Locale.ROOT))
                        || store.read(name).isEmpty()) {
                    settle(name, theirs.getOrDefault(name, 0L));
                } else if (refused.put(name, "") == null) {
                    tell.accept(Text.of("web.sync-twin", "file", name));
                }
            }
        } finally {
            if (!agreed.equals(before)) {
                store.write(ledger, Wire.write(Data.of(new Ledger(agreed))).getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    private void settle(String name, long revision) throws IOException {
        Agreed last = agreed.getOrDefault(name, new Agreed(0, "", null));
        Optional<byte[]> ours = store.read(name);
        String digest = digest(ours);
        // A revision goes back with a backup, or when a guest's older file takes the name. Neither side may then win.
        boolean older = revision != 0 && revision < last.revision();
        if (ours.isPresent() && (older || !digest.equals(last.digest()))) {
            if (isProfile(name) && revision != 0 && revision != last.revision()) {
                merge(name, older ? null : last.revision() == 0 ? "" : last.profile());
            }
            upload(
                    name,
                    store.read(name).orElse(ours.get()),
                    agreed.getOrDefault(name, last).revision());
        } else if (older || revision > last.revision()) {
            download(name, digest);
        } else if (ours.isEmpty() && revision != 0) {
            remote.data(remote.send("DELETE", "/api/file", Map.of("name", name, "replaces", revision), new byte[0]));
            agreed.remove(name);
        }
    }

    private static boolean isProfile(String name) {
        return name.matches(".*/profile(-\\d+)?\\.json");
    }

    /** Merges the server's profile into ours. If that cannot be done, both are kept, as with a save. */
    private void merge(String name, @Nullable String ancestor) throws IOException {
        HttpResponse<byte[]> file = remote.send("GET", "/api/file", Map.of("name", name), new byte[0]);
        long revision = file.headers().firstValueAsLong("Revision").orElse(0);
        if (file.statusCode() != 200 || revision == 0) {
            throw new IOException("it answers with status " + file.statusCode());
        }
        // They are the same if we sent it and never heard back.
        if (!digest(store.read(name)).equals(Remote.digest(file.body()))) {
            try (Engine engine = catalog.load(URLDecoder.decode(name.split("/", -1)[1], StandardCharsets.UTF_8))) {
                saves.mergeProfile(
                        engine, file.body(), ancestor == null ? null : ancestor.getBytes(StandardCharsets.UTF_8));
            } catch (ProblemException | IllegalArgumentException e) {
                unmergeable.add(name);
                return;
            }
        }
        agreed.put(name, Agreed.of(name, revision, file.body()));
    }

    private void upload(String name, byte[] bytes, long replaces) throws IOException {
        String digest = Remote.digest(bytes);
        if (digest.equals(refused.get(name))) {
            return;
        }
        try {
            Written written = remote.data(
                            remote.send("PUT", "/api/file", Map.of("name", name, "replaces", replaces), bytes))
                    .as(Written.class);
            refused.remove(name);
            if (written.keptAs() == null) {
                agreed.put(name, Agreed.of(name, written.revision(), bytes));
            } else if (isProfile(name) && !unmergeable.contains(name)) {
                // It changed there just now. The next round merges the two, so the copy is not needed.
                long copy = remote.send("GET", "/api/file", Map.of("name", written.keptAs()), new byte[0])
                        .headers()
                        .firstValueAsLong("Revision")
                        .orElse(0);
                remote.send("DELETE", "/api/file", Map.of("name", written.keptAs(), "replaces", copy), new byte[0]);
            } else if (NAME.matcher(written.keptAs()).matches()) {
                store.write(written.keptAs(), bytes);
                download(name, digest);
                tell.accept(Text.of("web.sync-conflict", "file", name, "copy", written.keptAs()));
            }
        } catch (Remote.Refused e) {
            if (refused.put(name, digest) == null) {
                tell.accept(Text.of("web.sync-not-taken", "file", name, "why", Remote.why(e)));
            }
        }
    }

    /** Replaces the local file, unless a game has written to it since it had that digest. */
    private void download(String name, String digest) throws IOException {
        HttpResponse<byte[]> file = remote.send("GET", "/api/file", Map.of("name", name), new byte[0]);
        long revision = file.headers().firstValueAsLong("Revision").orElse(0);
        if (file.statusCode() == 200 && revision > 0) {
            store.locked(() -> {
                if (digest(store.read(name)).equals(digest)) {
                    store.write(name, file.body());
                    agreed.put(name, Agreed.of(name, revision, file.body()));
                }
                return name;
            });
        }
    }

    private static String digest(Optional<byte[]> bytes) {
        return bytes.map(Remote::digest).orElse("");
    }
}
