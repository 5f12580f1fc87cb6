package dev.wayfare.core.world;

import dev.wayfare.api.Data;
import dev.wayfare.api.Event;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The events of a world's latest step, for a host. They are only turned into data if it asks. */
final class Happenings {
    private String[] ids = new String[4];
    private Record[] payloads = new Record[4];
    private int[] sources = new int[4];
    private int count;

    void clear() {
        count = 0;
    }

    void add(String id, Record payload, int source) {
        if (count == ids.length) {
            ids = Arrays.copyOf(ids, 2 * count);
            payloads = Arrays.copyOf(payloads, 2 * count);
            sources = Arrays.copyOf(sources, 2 * count);
        }
        ids[count] = id;
        payloads[count] = payload;
        sources[count++] = source;
    }

    List<Event> list(List<String> mods) {
        return IntStream.range(0, count)
                .mapToObj(i -> payloads[i] instanceof Event whole
                        ? whole
                        : new Event(ids[i], Data.of(payloads[i]), mods.get(sources[i])))
                .toList();
    }
}
