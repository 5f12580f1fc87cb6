package dev.wayfare.core.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Counts the events and page openings of a step, and stops those that feed on themselves. */
public final class Nesting {
    private static final int IN_A_STEP = 100_000;
    private static final int DEPTH = 64;

    private final String[] chain = new String[DEPTH];
    private int depth;
    private int count;

    void begin() {
        depth = 0;
        count = 0;
    }

    public void enter(String id) {
        if (depth == DEPTH) {
            throw new Breach("events are nested more than " + DEPTH + " deep, which is the limit: " + cycle(id));
        }
        if (++count > IN_A_STEP) {
            throw new Breach("one step has more than 100,000 events, which is the limit: " + cycle(id));
        }
        chain[depth++] = id;
    }

    public void leave() {
        depth--;
    }

    /** The chain from where this id last occurred in it, or else all of it. */
    private String cycle(String id) {
        List<String> open = Arrays.asList(chain).subList(0, depth);
        List<String> cycle = new ArrayList<>(open.subList(Math.max(0, open.lastIndexOf(id)), depth));
        cycle.add(id);
        return String.join(" -> ", cycle);
    }
}
