package dev.wayfare.core.world;

import dev.wayfare.api.Data;
import dev.wayfare.api.Effect;
import dev.wayfare.api.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A world's open page, and those that queue behind it. */
public final class Dialogs {
    private static final int MOST = 1000;

    /** A page that is open or queued. */
    public record Open(String page, Data context) {}

    /** Immutable, and replaced at each change. */
    public List<Open> queue = List.of();

    private final World world;

    /** Where in the queue a choice's next page goes, or -1 while no choice is being taken. */
    private int continuation = -1;

    Dialogs(World world) {
        this.world = world;
    }

    /** Queues a page with the context that its own effect leaves. Pages that the effect opens come after it. */
    public void open(String page, Data context, Effect effect) {
        if (queue.size() >= MOST) {
            throw new Breach("opened more than 1,000 dialogs at once, which is the limit");
        }
        if (world.tracer != null) {
            world.trace("dialogs", Data.of(new Open(page, context)));
        }
        int at = continuation < 0 ? queue.size() : continuation++;
        change(pages -> pages.add(at, new Open(page, context)));
        world.nesting.enter(page);
        Data after = effect.run(world, context);
        world.nesting.leave();
        change(pages -> pages.set(at, new Open(page, after)));
    }

    /** Closes the open page and runs its choice. Returns whether that led to another page. */
    boolean answer(Consumer<WorldState> effect) {
        change(pages -> pages.remove(0));
        world.onUndo(() -> continuation = -1);
        continuation = 0;
        effect.accept(world);
        boolean continued = continuation > 0;
        continuation = -1;
        return continued;
    }

    void discard() {
        change(List::clear);
    }

    private void change(Consumer<List<Open>> edit) {
        List<Open> old = queue;
        world.onUndo(() -> queue = old);
        List<Open> pages = new ArrayList<>(old);
        edit.accept(pages);
        queue = List.copyOf(pages);
    }
}
