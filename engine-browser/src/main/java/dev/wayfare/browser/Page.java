package dev.wayfare.browser;

import static java.util.Objects.requireNonNull;

import dev.wayfare.plugins.web.session.Wire;
import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/** What a page's script can call. */
public final class Page {
    private static @Nullable Site site;

    private Page() {}

    private static Site site() {
        return requireNonNull(site);
    }

    @JSExport
    public static void start(Host host) throws IOException {
        Shipped.mount(host);
        site = new Site(host);
    }

    /** {@code name} is as in {@code Routes.all}, and {@code parameters} is a JSON object. */
    @JSExport
    public static void request(String name, String parameters, byte[] body) throws IOException {
        site().answer(name, Wire.read(parameters), body);
    }

    /** Returns how many times a second the game wants to {@link #beat}, or 0 if there is no such game. */
    @JSExport
    public static double connect(int socket, String game, String language) {
        return site().games.connect(socket, game, Locale.forLanguageTag(language));
    }

    @JSExport
    public static void receive(int socket, String json) {
        site().games.receive(socket, json);
    }

    @JSExport
    public static void beat(int socket, double seconds) {
        site().games.beat(socket, seconds);
    }

    @JSExport
    public static void disconnect(int socket) {
        site().games.disconnect(socket);
    }

    /** The page is about to be hidden or closed. */
    @JSExport
    public static void flush() {
        site().games.flush();
    }

    public static void main(String[] arguments) {}
}
