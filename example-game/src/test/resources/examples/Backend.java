import com.sun.net.httpserver.*;
import dev.wayfare.api.*;
import dev.wayfare.core.Wayfare;
import java.io.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.*;
import java.util.concurrent.*;

public final class Backend {
    static final Map<String, byte[]> SAVES = new ConcurrentHashMap<>(); // Your database.

    /** POST /GAME/PROMPT/CHOICE answers a dialog. POST /GAME only asks what is open. */
    static String step(Engine engine, String[] path) throws IOException {
        byte[] saved = SAVES.get(path[1]);
        Game game = saved == null ? engine.newGame(path[1].hashCode()) : engine.load(new ByteArrayInputStream(saved));
        game.prompt()
                .filter(open -> path.length == 4 && path[2].equals("" + open.number())) // Not a repeated request.
                .ifPresent(open -> game.choose(open, path[3]));
        for (int i = 0; i < 1000 && game.status() == Game.Status.RUNNING; i++) {
            game.tick();
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        game.save(out);
        SAVES.put(path[1], out.toByteArray());
        return game.prompt()
                .map(open -> open.number() + " " + open.choices().stream().filter(Choice::open).map(Choice::id).toList()
                        + "\n" + game.render(open.text(), Locale.ENGLISH))
                .orElse(game.status().name());
    }

    public static void main(String[] folders) throws IOException {
        Engine engine = Wayfare.builder().plugins(Path.of(folders[0])).mods(Path.of(folders[1])).setting("ascent").build();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", request -> {
            String[] path = request.getRequestURI().getPath().split("/", -1);
            byte[] reply = step(engine, path).getBytes(StandardCharsets.UTF_8);
            request.getResponseHeaders().add("Content-Type", "text/plain; charset=utf-8");
            request.sendResponseHeaders(200, reply.length);
            request.getResponseBody().write(reply);
            request.close();
        });
        server.start();
        System.out.println("http://localhost:" + server.getAddress().getPort());
    }
}
