package dev.wayfare.browser;

import dev.wayfare.api.Store;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The player's files. The page makes each call into the engine within one transaction, so nothing needs a lock. */
record HostStore(Host host) implements Store {
    private static final String BACKUP = ".bak";

    @Override
    public Map<String, Instant> list() {
        Map<String, Instant> listed = new HashMap<>();
        for (String name : host.kept()) {
            if (name.startsWith("saves/")) {
                listed.put(name, Instant.ofEpochMilli((long) host.writtenAt(name)));
            }
        }
        return listed;
    }

    @Override
    public Optional<byte[]> read(String name) {
        return host.writtenAt(name) < 0 ? Optional.empty() : Optional.of(host.read(name));
    }

    @Override
    public void write(String name, byte[] bytes) {
        read(name).ifPresent(old -> host.write(name + BACKUP, old));
        host.write(name, bytes);
    }

    @Override
    public void delete(String name) {
        host.remove(name);
        host.remove(name + BACKUP);
    }

    @Override
    public <T> T locked(Supplier<T> work) {
        return work.get();
    }
}
