package dev.wayfare.plugins.web.session;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Data;
import dev.wayfare.api.Input;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Step;
import dev.wayfare.api.Text;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Someone at a game, who sends it messages and is sent what happens. */
public abstract class Viewer {
    /**
     * What a viewer may do.
     *
     * @param players whose inputs they may send
     * @param leads whether they also set its pace, save it and leave mods out of it
     * @param hurries whether they may ask for ticks in a game that keeps its own time
     */
    public record Rights(List<Integer> players, boolean leads, boolean hurries) {}

    /** Where a viewer is, and in which language it starts. */
    public record Place(OpenGame game, Rights rights, Channel channel, Locale locale) {}

    protected final OpenGame game;
    protected final Rights rights;
    protected final Channel channel;
    volatile Locale locale;
    private boolean visible = true;

    protected Viewer(Place place) {
        game = place.game();
        rights = place.rights();
        channel = place.channel();
        locale = place.locale();
    }

    /** Handles a message, or says why not. */
    public final void receive(String json) {
        try {
            read(Wire.read(json));
        } catch (Refusal refusal) {
            refuse(refusal.reason);
        } catch (ProblemException e) {
            refuse(e.text());
        } catch (IllegalArgumentException e) {
            refuse(Text.of("web.malformed"));
        }
    }

    private void read(Data message) {
        record Here(boolean visible) {}
        String type = String.valueOf(message.get("type"));
        if (type.equals("here")) {
            visible = message.as(Here.class).visible();
        } else if (!type.equals("tick")) {
            handle(type, message);
        } else if (game.game().ticksPerSecond().isPresent() && !rights.hurries()) {
            throw new Refusal(Refusal.Status.FORBIDDEN, "paced");
        } else if (!(message.get("after") instanceof Double after) || after == (double) game.steps()) {
            // Of two pages that ask for the same tick, the second is too late.
            take(null);
            game.show();
        }
    }

    /** Handles any other message. It throws IllegalArgumentException if that is malformed. */
    protected abstract void handle(String type, Data message);

    /** Sends what has changed. */
    protected abstract void show();

    /** The game is another object, so what was sent of it no longer counts. */
    protected abstract void forget();

    protected void stepped(@Nullable Input input) {}

    /** Called at each beat, and between ticks. */
    protected void beforeTick() {}

    /** The input in a message, if it is of a player whom this viewer may speak for. */
    protected final Input input(Data message) {
        Input input = Wire.input(
                message.get("player") == null
                        ? message.with("player", rights.players().get(0))
                        : message);
        if (!rights.players().contains(input.player())
                || (input instanceof Input.Act act && act.action().startsWith(Input.Act.EVENT))) {
            throw new Refusal(Refusal.Status.FORBIDDEN, "not-yours", "player", input.player());
        }
        return input;
    }

    /** Steps the game by an input, or with null by a tick, and says so if that is refused. */
    protected final void take(@Nullable Input input) {
        if (game.leader == null) {
            Step step = input == null ? game.driver.tick() : game.driver.send(input);
            if (step.result() == Step.Result.REFUSED && !(input instanceof Input.Clock)) {
                refuse(requireNonNull(step.reason()));
            }
        } else if (input == null) {
            game.leader.tick(game.steps());
        } else {
            game.leader.send(input);
        }
    }

    boolean isWatching() {
        return visible && channel.isAlive();
    }

    /** Whether it missed something, and is ready for it now. */
    boolean isBehind() {
        return false;
    }

    /** The message that refuses something. */
    public static Data refusal(Text reason) {
        return Data.of(Map.of("type", "refused", "reason", reason));
    }

    /** Safe on any thread. */
    public final void refuse(Text reason) {
        send(refusal(reason));
    }

    void tell(List<Text> notices) {
        send(Data.of(Map.of("type", "notice", "lines", notices)));
    }

    /** Shows words in the author's console. */
    void print(String words) {
        send(Data.of(Map.of("type", "console", "words", words)));
    }

    /** Sends a message with its texts in words, or returns false if the channel is clogged. */
    protected final boolean send(Data message) {
        if (channel.isClogged()) {
            return false;
        }
        Locale language = locale;
        channel.send(new Wire(
                        text -> game.render(text, language),
                        text -> game.engine().spans(text, language))
                .text(message));
        return true;
    }
}
