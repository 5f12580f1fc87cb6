package dev.wayfare.browser;

import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Session;
import dev.wayfare.plugins.web.session.Channel;
import dev.wayfare.plugins.web.session.OpenGame;
import dev.wayfare.plugins.web.session.PageViewer;
import dev.wayfare.plugins.web.session.Viewer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The games that are open in this page. One is unloaded as soon as the page leaves it, since another tab may play it on. */
final class Games {
    private static final int NO_SUCH_GAME = 4404;
    private static final int FRAMES = 25;

    /** The page at a game. */
    private final class Socket implements Channel {
        final int number;
        final OpenGame game;
        final Viewer viewer;
        String id;

        Socket(int number, String id, OpenGame game, Locale locale) {
            this.number = number;
            this.id = id;
            this.game = game;
            viewer = new PageViewer(
                    new Viewer.Place(game, new Viewer.Rights(List.of(1, 2, 3, 4), true, true), this, locale));
        }

        @Override
        public void send(String json) {
            // A game that another tab has saved meanwhile goes on under a new id, and a reload must find that.
            if (!id.equals(game.session.id())) {
                id = game.session.id();
                site.host.moved(number, id);
            }
            site.host.send(number, json);
        }

        @Override
        public boolean isClogged() {
            return false;
        }

        @Override
        public boolean isAlive() {
            return true;
        }

        @Override
        public void hangUp() {
            site.host.close(number, NO_SUCH_GAME);
        }
    }

    private final Site site;
    private final Map<String, OpenGame> open = new HashMap<>();
    private final Map<Integer, Socket> sockets = new HashMap<>();

    Games(Site site) {
        this.site = site;
    }

    /** It is saved at once, since nothing else outlasts a reload. */
    String open(Session session) {
        session.keep();
        open.put(session.id(), new OpenGame(site.launch, session, null));
        return session.id();
    }

    /** An open game, or else the autosave of that id. */
    Optional<OpenGame> find(String id) {
        return Optional.ofNullable(open.get(id))
                .or(() -> site.saves.list().stream()
                        .filter(slot -> slot.auto()
                                && slot.name().equals(id)
                                && slot.damage() == null
                                && slot.setting().equals(site.host.setting()))
                        .findFirst()
                        .map(slot -> open.get(open(site.saves.resume(site.engine(), slot)))));
    }

    double connect(int number, String id, Locale locale) {
        try {
            Optional<OpenGame> found = find(id);
            if (found.isPresent()) {
                OpenGame game = found.get();
                Socket socket = new Socket(number, id, game, locale);
                sockets.put(number, socket);
                site.home.showAssets(game.engine());
                game.join(socket.viewer);
                game.show();
                return game.beatsPerSecond(FRAMES);
            }
        } catch (ProblemException e) {
            site.launch.catalog().leaveNotice(e.text());
        }
        site.host.close(number, NO_SUCH_GAME);
        return 0;
    }

    void receive(int number, String json) {
        Optional.ofNullable(sockets.get(number)).ifPresent(socket -> socket.viewer.receive(json));
    }

    void beat(int number, double seconds) {
        Optional.ofNullable(sockets.get(number)).ifPresent(socket -> socket.game.beat(seconds, 0));
    }

    void disconnect(int number) {
        Optional.ofNullable(sockets.remove(number)).ifPresent(socket -> {
            socket.game.session.flush();
            open.values().remove(socket.game);
        });
    }

    void discard(String autosave) {
        open.values().removeIf(game -> game.session.id().equals(autosave));
    }

    void flush() {
        sockets.values().forEach(socket -> socket.game.session.flush());
    }
}
