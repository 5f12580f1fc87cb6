package dev.wayfare.plugins.web;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Saves;
import dev.wayfare.api.Session;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** The loaded settings and the open games. A game stays open while its player is away. */
final class Lobby implements AutoCloseable {
    /** Past this many open games, the oldest that nobody is watching is saved and closed. */
    private static final int GAMES = 64;

    private final FrontEnd.Launch launch;
    private final Saves saves;
    private final Watchdog watchdog;
    private final Map<String, Engine> engines = new ConcurrentHashMap<>();
    private final Map<String, Table> tables = new LinkedHashMap<>();
    private @Nullable String firstGame;

    /** Opens the game that was asked for, if one was. With no seed, a game that can go on is offered instead. */
    Lobby(FrontEnd.Launch launch) {
        this.launch = launch;
        saves = launch.catalog().saves(launch.home());
        watchdog = new Watchdog(launch.catalog());
        String setting = launch.setting();
        if (setting == null) {
            return;
        }
        engine(setting).problems().stream()
                .filter(problem -> !catalog().problems().contains(problem))
                .forEach(System.err::println);
        if (launch.save() != null) {
            firstGame = resume(setting, launch.save()).id;
        } else if (launch.seed() != null
                || saves.list().stream().noneMatch(slot -> slot.setting().equals(setting) && !slot.over())) {
            firstGame = newGame(setting, launch.seed()).id;
        }
    }

    FrontEnd.Launch launch() {
        return launch;
    }

    Catalog catalog() {
        return launch.catalog();
    }

    Saves saves() {
        return saves;
    }

    @Nullable
    String firstGame() {
        return firstGame;
    }

    List<Mod> settings() {
        Set<String> seen = new HashSet<>();
        return catalog().mods().stream()
                .filter(mod -> mod.setting() && seen.add(mod.id()))
                .sorted(Comparator.comparing(mod -> !mod.id().equals(launch.setting())))
                .toList();
    }

    Optional<Mod> setting(String id) {
        return settings().stream().filter(mod -> mod.id().equals(id)).findFirst();
    }

    /** A setting's engine, loaded when it is first wanted. It fails as {@link Catalog#load} does. */
    Engine engine(String setting) {
        return engines.computeIfAbsent(
                setting, id -> watchdog.await(() -> catalog().load(id)));
    }

    Table newGame(String setting, @Nullable Long seed) {
        long chosen = seed != null ? seed : ThreadLocalRandom.current().nextLong(1_000_000_000);
        Engine engine = engine(setting);
        return open(watchdog.await(() -> saves.start(engine, chosen)));
    }

    /** An autosave whose game is still open leads back to that game. */
    Table resume(String setting, Path file) {
        Engine engine = engine(setting);
        return open(watchdog.await(() -> saves.resume(engine, file)));
    }

    private synchronized Table open(Session session) {
        Optional<Table> known = tables.values().stream()
                .filter(table -> table.standsFor(session))
                .findFirst();
        if (known.isPresent()) {
            return known.get();
        }
        if (tables.size() >= GAMES) {
            Table oldest = tables.values().stream()
                    .filter(Table::isEmpty)
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException(GAMES + " games are open, which is the limit"));
            tables.remove(oldest.id);
            oldest.close();
        }
        Table table = new Table(
                tables.containsKey(session.id()) ? UUID.randomUUID().toString() : session.id(),
                session,
                watchdog,
                new Autopilot(launch.bot()),
                engine -> engines.put(engine.setting().id(), engine));
        tables.put(table.id, table);
        return table;
    }

    /** An open game, or else the autosave of that id, so that a page finds its game again after a restart. */
    Optional<Table> table(String id) {
        Table open;
        synchronized (this) {
            open = tables.get(id);
        }
        return Optional.ofNullable(open)
                .or(() -> saves.list().stream()
                        .filter(slot -> slot.auto() && slot.name().equals(id) && slot.damage() == null)
                        .filter(slot -> setting(slot.setting()).isPresent())
                        .findFirst()
                        .map(slot -> resume(slot.setting(), slot.file())));
    }

    @Override
    public synchronized void close() {
        tables.values().forEach(Table::close);
        watchdog.close();
    }
}
