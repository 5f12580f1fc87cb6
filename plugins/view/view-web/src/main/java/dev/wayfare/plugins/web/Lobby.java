package dev.wayfare.plugins.web;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Saves;
import dev.wayfare.api.Session;
import dev.wayfare.api.Text;
import io.javalin.http.HttpStatus;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The open games. One stays open for a while after its players have gone, and is then saved and unloaded. */
public final class Lobby implements AutoCloseable {
    private record Key(String owner, String game) {}

    final House house;
    final Settings settings;

    private final FrontEnd.Launch launch;
    private final Map<Key, Table> tables = new LinkedHashMap<>();
    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor(Watchdog::daemon);
    private final Future<?> rounds;
    private volatile @Nullable String firstGame;

    /** The least time between the standard frames of a running game, in nanoseconds. It grows with the crowd. */
    volatile long frameGap;

    Lobby(FrontEnd.Launch launch, House house) {
        this.launch = launch;
        this.house = house;
        settings = new Settings(launch);
        rounds = clock.scheduleWithFixedDelay(this::lookRound, 1, 1, TimeUnit.SECONDS);
    }

    FrontEnd.Launch launch() {
        return launch;
    }

    Catalog catalog() {
        return launch.catalog();
    }

    /** The game that the first page goes to. */
    @Nullable
    String firstGame() {
        return firstGame;
    }

    /** Opens the game that the launch asks for, if any. With no seed, a game that can go on is offered instead. */
    void openFirst(House.Visitor owner, String setting) {
        Engine engine = settings.engine(setting);
        engine.problems().stream()
                .filter(problem -> !catalog().problems().contains(problem))
                .forEach(System.err::println);
        Path save = launch.save();
        if (save != null) {
            firstGame =
                    open(owner, Watchdog.await(catalog(), () -> owner.saves().resume(engine, save)), null).id;
        } else if (launch.seed() != null
                || owner.saves().list().stream()
                        .noneMatch(slot -> slot.setting().equals(setting) && !slot.over())) {
            firstGame = newGame(owner, setting, launch.seed()).id;
        }
    }

    /** Opens, as the first game, one that another engine leads. */
    public Table follow(House.Visitor owner, Session session, Table.Leader leader) {
        Table table = open(owner, session, leader);
        firstGame = table.id;
        return table;
    }

    Table newGame(House.Visitor owner, String setting, @Nullable Long seed) {
        long chosen = seed != null ? seed : ThreadLocalRandom.current().nextLong(1_000_000_000);
        Engine engine = settings.engine(setting);
        return open(owner, Watchdog.await(catalog(), () -> owner.saves().start(engine, chosen)), null);
    }

    /** An autosave whose game is still open leads back to that game. */
    Table resume(House.Visitor owner, Saves.Slot slot) {
        Engine engine = settings.engine(slot.setting());
        return open(owner, Watchdog.await(catalog(), () -> owner.saves().resume(engine, slot)), null);
    }

    private synchronized Table open(House.Visitor owner, Session session, Table.@Nullable Leader leader) {
        List<Table> own = tablesOf(owner.id());
        Optional<Table> known =
                own.stream().filter(table -> table.standsFor(session)).findFirst();
        if (known.isPresent()) {
            return known.get();
        }
        makeRoom(own, house.limits().gamesEach(), "your-games");
        makeRoom(tables.values(), house.limits().games(), "all-games");
        // One that nobody watches has been played on elsewhere, and gives way.
        own.stream()
                .filter(table -> table.id.equals(session.id()) && table.isIdle(Duration.ZERO))
                .forEach(this::unload);
        String id = tables.containsKey(new Key(owner.id(), session.id()))
                ? UUID.randomUUID().toString()
                : session.id();
        Table table = new Table(this, owner.id(), id, session, leader);
        tables.put(new Key(owner.id(), id), table);
        return table;
    }

    private void makeRoom(Collection<Table> among, int limit, String key) {
        if (among.size() >= limit) {
            unload(among.stream()
                    .filter(table -> table.isIdle(Duration.ZERO))
                    .findFirst()
                    .orElseThrow(() -> new Refusal(HttpStatus.SERVICE_UNAVAILABLE, key, "limit", limit)));
        }
    }

    /** An open game, or else the autosave of that id, so that a page finds its game again after a restart. */
    public Optional<Table> table(House.Access access) {
        Table open;
        synchronized (this) {
            open = tables.get(new Key(access.owner().id(), access.game()));
        }
        return Optional.ofNullable(open)
                .or(() -> access.owner().saves().list().stream()
                        .filter(slot -> slot.auto() && slot.name().equals(access.game()) && slot.damage() == null)
                        .filter(slot -> settings.find(slot.setting()).isPresent())
                        .findFirst()
                        .map(slot -> resume(access.owner(), slot)));
    }

    synchronized void seat(Watcher watcher) {
        House.Limits limits = house.limits();
        String visitor = watcher.line.visitor().id();
        if (watchers()
                        .filter(other -> other.line.visitor().id().equals(visitor))
                        .count()
                >= limits.connectionsEach()) {
            throw new Refusal(HttpStatus.TOO_MANY_REQUESTS, "your-connections", "limit", limits.connectionsEach());
        } else if (connections() >= limits.connections()) {
            throw new Refusal(HttpStatus.SERVICE_UNAVAILABLE, "all-connections", "limit", limits.connections());
        } else if (!watcher.table.join(watcher)) {
            watcher.hangUp();
        }
    }

    private Stream<Watcher> watchers() {
        return tables.values().stream().flatMap(table -> table.watchers.stream());
    }

    public synchronized int games() {
        return tables.size();
    }

    public synchronized long connections() {
        return watchers().count();
    }

    /** Closes the sockets whose rights may have changed. */
    public synchronized void hangUp(BiPredicate<House.Visitor, House.Access> whose) {
        watchers()
                .filter(watcher -> whose.test(watcher.line.visitor(), watcher.access))
                .forEach(Watcher::hangUp);
    }

    /** Saves and closes someone's games. */
    public synchronized void unloadAllOf(String owner) {
        tablesOf(owner).forEach(this::unload);
    }

    /** Closes a game that nobody watches, whose autosave has been replaced from elsewhere or is to be deleted. */
    public synchronized void unloadIdle(String owner, String game) {
        tablesOf(owner).stream()
                .filter(table -> table.id.equals(game) && table.isIdle(Duration.ZERO))
                .forEach(this::unload);
    }

    private List<Table> tablesOf(String owner) {
        return tables.values().stream()
                .filter(table -> table.owner.equals(owner))
                .toList();
    }

    private void unload(Table table) {
        if (tables.remove(new Key(table.owner, table.id), table)) {
            table.close();
        }
    }

    private synchronized void lookRound() {
        frameGap = TimeUnit.SECONDS.toNanos(connections())
                / Math.max(1, house.limits().framesAll());
        for (Table table : List.copyOf(tables.values())) {
            if (table.leader == null && table.isIdle(house.limits().idle())) {
                unload(table);
            }
            table.worker
                    .stuck()
                    .flatMap(catalog()::modRunningOn)
                    .ifPresent(mod -> table.tell(List.of(Text.of("web.stuck", "mod", mod))));
        }
    }

    @Override
    public synchronized void close() {
        rounds.cancel(false);
        clock.shutdown();
        List.copyOf(tables.values()).forEach(this::unload);
    }
}
