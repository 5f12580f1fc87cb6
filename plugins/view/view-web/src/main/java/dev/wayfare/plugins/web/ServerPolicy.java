package dev.wayfare.plugins.web;

import dev.wayfare.api.Saves;
import dev.wayfare.plugins.web.session.Refusal;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The rules of a server: who is asking, and which games they may touch. The defaults suit one person at home. */
public interface ServerPolicy {
    /** Someone with saves of their own. */
    record Visitor(String id, Saves saves) {}

    /**
     * A visitor's way to a game.
     *
     * @param players whose inputs they may send
     * @param leads whether they also set its pace, save it and leave mods out of it
     */
    record Access(Visitor owner, String game, List<Integer> players, boolean leads) {}

    /**
     * How much the server takes on. A limit that ends in {@code Each} is for one visitor.
     *
     * @param frames how often a second the standard panels of a running game are sent
     * @param framesAll how many of those a second all connections share
     * @param idle how long a game stays loaded with nobody there
     */
    record Limits(
            int games, int gamesEach, int connections, int connectionsEach, int frames, int framesAll, Duration idle) {}

    /** Who sent a request. It may throw a {@link Refusal}. */
    Visitor admit(Context request);

    /** What a visitor reaches by a game's id. */
    default Optional<Access> access(Visitor visitor, String game) {
        return Optional.of(new Access(visitor, game, List.of(1, 2, 3, 4), true));
    }

    default Limits limits() {
        return new Limits(64, 64, 256, 256, 25, 2000, Duration.ofHours(12));
    }

    /** Called for each message on a socket, and before each game is loaded. They throw a {@link Refusal}. */
    default void countMessage(Visitor visitor) {}

    default void countGame(Context request) {}

    /** Called before a visitor's autosave is deleted. */
    default void forget(Visitor owner, String game) {}

    /** The origin of our own pages, if a request's {@code Host} is a name of this server. */
    default Optional<String> origin(String host, int port) {
        return Stream.of("127.0.0.1", "localhost")
                .filter(name -> host.equals(name + ":" + port) || (port == 80 && host.equals(name)))
                .findFirst()
                .map(name -> "http://" + host);
    }

    /** Whether strangers come here, who should not see the paths of this machine. */
    default boolean isShared() {
        return false;
    }

    /** The jar that adds to the page, with {@code assets/main.js} and more words under {@code web}. */
    default Optional<Class<?>> addOn() {
        return Optional.empty();
    }

    /** Runs once, before the server starts. */
    default void open(HostedGames hosted, Api api, RoutesConfig routes) {}
}
