package dev.wayfare.core.tools;

import dev.wayfare.api.Profile;
import dev.wayfare.api.Session;
import dev.wayfare.core.game.LiveGame;
import dev.wayfare.core.game.LoadedEngine;
import dev.wayfare.core.store.AutosavedSession;
import dev.wayfare.core.store.GameSource;
import java.util.Optional;

/** The games of an author: each follows the files as they change, and has a console. */
public record Developing(Reloader reloader) implements GameSource {
    @Override
    public LoadedEngine engine(LoadedEngine asked) {
        return reloader.latest(asked.root()).engine().keeping(asked.chosen());
    }

    @Override
    public LiveGame start(LoadedEngine engine, long seed, Profile profile) {
        return new History().start(engine, seed, profile);
    }

    @Override
    public Optional<Session.Console> console(AutosavedSession session) {
        History history = session.game().interceptor instanceof History fromItsStart ? fromItsStart : new History();
        session.game().interceptor = history;
        return Optional.of(new AuthorConsole(session, reloader, history));
    }
}
