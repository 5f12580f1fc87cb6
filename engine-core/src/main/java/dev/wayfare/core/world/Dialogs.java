package dev.wayfare.core.world;

import dev.wayfare.api.Data;
import dev.wayfare.api.Effect;
import dev.wayfare.api.Speech;
import dev.wayfare.api.Tone;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world's open page, and those that queue behind it. */
public final class Dialogs {
    private static final int MOST = 1000;
    private static final Open[] NONE = {};

    /** A page that is open or queued. */
    public record Open(String page, Data context) {}

    private final World world;

    /** Never changed in place, so that undoing a step and forking a game cost nothing. */
    private Open[] queue = NONE;

    /** Where in the queue a choice's next page goes, or -1 while no choice is being taken. */
    private int continuation = -1;

    /** What was typed for the choice that is being taken, if that asks for anything. */
    public @Nullable Object typed;

    Dialogs(World world) {
        this.world = world;
    }

    public List<Open> queue() {
        return List.of(queue);
    }

    /** Sets the queue outside any step, as loading does. */
    public void restore(List<Open> pages) {
        queue = pages.toArray(NONE);
    }

    boolean isEmpty() {
        return queue.length == 0;
    }

    Open first() {
        return queue[0];
    }

    /** Queues a page with the context that its own effect leaves. Pages that the effect opens come after it. */
    public void open(String page, Data context, Effect effect) {
        if (queue.length >= MOST) {
            throw new Breach("opened more than 1,000 dialogs at once, which is the limit");
        }
        Open open = new Open(page, context);
        if (world.tracesDetails()) {
            world.trace("dialogs", Data.of(open));
        }
        int at = continuation < 0 ? queue.length : continuation++;
        replace(queue.length == 0 ? new Open[] {open} : inserted(at, open));
        world.nesting.enter(page);
        Data after = effect.run(world, context);
        world.nesting.leave();
        keep(at, after);
    }

    private Open[] inserted(int at, Open open) {
        Open[] longer = Arrays.copyOf(queue, queue.length + 1);
        System.arraycopy(queue, at, longer, at + 1, queue.length - at);
        longer[at] = open;
        return longer;
    }

    /** The queue was made within this step, so nothing else holds it. */
    @SuppressWarnings("ReferenceEquality") // an effect with no local hands back the context that it was given
    private void keep(int at, Data context) {
        if (context != queue[at].context()) {
            queue[at] = new Open(queue[at].page(), context);
        }
    }

    /** Closes the open page and takes one of its choices. Returns whether that led to another page. */
    boolean answer(Shown shown, int choice) {
        Data context = queue[0].context();
        replace(queue.length == 1 ? NONE : Arrays.copyOfRange(queue, 1, queue.length));
        continuation = 0;
        try {
            logSaid(shown);
            shown.taker().take(world, context, choice, shown.choices().get(choice));
            return continuation > 0;
        } finally {
            continuation = -1;
        }
    }

    /** What somebody has said can be read again, with the narration between. */
    private void logSaid(Shown shown) {
        if (shown.speaker() != null) {
            Speech.in(shown.text())
                    .forEach(line -> world.log(new Speech(shown.speaker(), line.words()).text(), Tone.NEUTRAL));
        } else if (shown.text().key().startsWith("engine.")) {
            List<Speech> lines = Speech.in(shown.text());
            if (lines.stream().anyMatch(line -> line.speaker() != null)) {
                lines.forEach(line -> world.log(line.text(), Tone.NEUTRAL));
            }
        }
    }

    void discard() {
        replace(NONE);
    }

    private void replace(Open[] pages) {
        Open[] old = queue;
        world.onUndo(() -> queue = old);
        queue = pages;
    }
}
