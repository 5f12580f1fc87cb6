package dev.wayfare.plugins.web;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Game;
import dev.wayfare.api.Mod;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** The loaded settings and the open games. A game stays open while its player is away. */
final class Lobby implements AutoCloseable {
    /** Past this many open games, the oldest that nobody is watching is closed. */
    private static final int GAMES = 64;

    private final FrontEnd.Launch launch;
    private final Map<String, Engine> engines = new ConcurrentHashMap<>();
    private final Map<String, Table> tables = new LinkedHashMap<>();
    private @Nullable String firstGame;

    /** Opens the game that was asked for, if one was. */
    Lobby(FrontEnd.Launch launch) {
        this.launch = launch;
        String setting = launch.setting();
        if (setting != null) {
            engine(setting).problems().stream()
                    .filter(problem -> !catalog().problems().contains(problem))
                    .forEach(System.err::println);
            firstGame = (launch.save() == null
                            ? newGame(setting, launch.seed())
                            : open(engine(setting).load(launch.save())))
                    .id;
        }
    }

    FrontEnd.Launch launch() {
        return launch;
    }

    Catalog catalog() {
        return launch.catalog();
    }

    @Nullable
    String firstGame() {
        return firstGame;
    }

    List<Mod> settings() {
        Set<String> seen = new HashSet<>();
        return catalog().mods().stream()
                .filter(mod -> mod.setting() && seen.add(mod.id()))
                .toList();
    }

    Optional<Mod> setting(String id) {
        return settings().stream().filter(mod -> mod.id().equals(id)).findFirst();
    }

    /** A setting's engine, loaded when it is first wanted. It fails as {@link Catalog#load} does. */
    Engine engine(String setting) {
        return engines.computeIfAbsent(setting, catalog()::load);
    }

    Table newGame(String setting, @Nullable Long seed) {
        long chosen = seed != null ? seed : ThreadLocalRandom.current().nextLong(1_000_000_000);
        return open(engine(setting).newGame(chosen));
    }

    private synchronized Table open(Game game) {
        if (tables.size() >= GAMES) {
            Table oldest = tables.values().stream()
                    .filter(Table::isEmpty)
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException(GAMES + " games are open, which is the limit"));
            tables.remove(oldest.id);
            oldest.close();
        }
        Table table = new Table(game);
        tables.put(table.id, table);
        return table;
    }

    synchronized Optional<Table> table(String id) {
        return Optional.ofNullable(tables.get(id));
    }

    /** The games that can go on, newest first. */
    synchronized List<Table.Summary> games() {
        List<Table.Summary> games = new ArrayList<>();
        tables.values().stream()
                .map(Table::summary)
                .filter(game -> !game.over())
                .forEach(game -> games.add(0, game));
        return games;
    }

    @Override
    public synchronized void close() {
        tables.values().forEach(Table::close);
    }
}
