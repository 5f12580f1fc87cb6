package dev.wayfare.plugins.client;

import dev.wayfare.api.Game;
import dev.wayfare.api.Session;
import dev.wayfare.api.Text;
import java.io.Console;
import java.util.List;
import java.util.Optional;

/** The session of a game that is kept on a server. Nothing of it is saved here. */
final class RemoteSession implements Session {
    Game game;

    RemoteSession(Game game) {
        this.game = game;
    }

    @Override
    public String id() {
        return "joined";
    }

    @Override
    public Game game() {
        return game;
    }

    @Override
    public void autosave() {}

    @Override
    public boolean saveAs(String name, boolean replace) {
        throw new IllegalArgumentException("only the room's owner saves its game");
    }

    @Override
    public void goOnWithout(String mod) {
        throw new IllegalArgumentException("only the room's owner leaves out a mod");
    }

    @Override
    public List<Text> takeNotices() {
        return List.of();
    }

    @Override
    public boolean flush() {
        return true;
    }

    @Override
    public Optional<Console> console() {
        return Optional.empty();
    }
}
