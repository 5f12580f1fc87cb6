package dev.wayfare.plugins.client;

import dev.wayfare.api.Data;
import dev.wayfare.api.Store;
import dev.wayfare.api.Text;
import dev.wayfare.plugins.web.session.Wire;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Brings a home folder's saves and an account's into step. It never deletes a local file, nor overwrites a change. */
final class Sync {
    /** Saves and profiles. The server is not trusted to name anything else. */
    private static final Pattern NAME = Pattern.compile("saves/\\w[\\w.-]*/(auto-|slot-|profile)[\\w.+%-]*\\.json");

    /** A file as it was when both sides last had the same. */
    private record Agreed(long revision, String digest) {}

    private record Ledger(Map<String, Agreed> files) {}

    private record Listing(String account, List<Entry> files) {}

    private record Entry(String name, long revision) {}

    private record Written(long revision, @Nullable String keptAs) {}

    private final Remote remote;
    private final Store store;
    private final Consumer<Text> tell;
    private final Map<String, Agreed> agreed = new HashMap<>();

    /** The files that the server would not take, with their digests. Each is told of once. */
    private final Map<String, String> refused = new HashMap<>();

    Sync(Remote remote, Store store, Consumer<Text> tell) {
        this.remote = remote;
        this.store = store;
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
        Set<String> names = new TreeSet<>(store.list().keySet());
        names.addAll(theirs.keySet());
        names.removeIf(NAME.asMatchPredicate().negate());
        try {
            for (String name : names) {
                settle(name, theirs.getOrDefault(name, 0L));
            }
        } finally {
            if (!agreed.equals(before)) {
                store.write(ledger, Wire.write(Data.of(new Ledger(agreed))).getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    private void settle(String name, long revision) throws IOException {
        Agreed last = agreed.getOrDefault(name, new Agreed(0, ""));
        Optional<byte[]> ours = store.read(name);
        String digest = digest(ours);
        // A revision goes back with a backup, or when a guest's older file takes the name. Neither side may then win.
        boolean older = revision != 0 && revision < last.revision();
        if (ours.isPresent() && (older || !digest.equals(last.digest()))) {
            upload(name, ours.get(), last.revision());
        } else if (older || revision > last.revision()) {
            download(name, digest);
        } else if (ours.isEmpty() && revision != 0) {
            remote.data(remote.send("DELETE", "/api/file", Map.of("name", name, "replaces", revision), new byte[0]));
            agreed.remove(name);
        }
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
                agreed.put(name, new Agreed(written.revision(), digest));
            } else if (NAME.matcher(written.keptAs()).matches()) {
                store.write(written.keptAs(), bytes);
                download(name, digest);
                tell.accept(Text.of("client.conflict", "file", name, "copy", written.keptAs()));
            }
        } catch (Remote.Refused e) {
            if (refused.put(name, digest) == null) {
                tell.accept(Text.of("client.not-taken", "file", name, "why", Remote.why(e)));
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
                    agreed.put(name, new Agreed(revision, Remote.digest(file.body())));
                }
                return name;
            });
        }
    }

    private static String digest(Optional<byte[]> bytes) {
        return bytes.map(Remote::digest).orElse("");
    }
}
