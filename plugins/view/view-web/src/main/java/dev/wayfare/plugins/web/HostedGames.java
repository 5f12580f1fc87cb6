package dev.wayfare.plugins.web;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Saves;
import dev.wayfare.api.Session;
import dev.wayfare.api.Text;
import dev.wayfare.api.Watchdog;
import dev.wayfare.plugins.web.session.OpenGame;
import dev.wayfare.plugins.web.session.Refusal;
import dev.wayfare.plugins.web.session.Settings;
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
public final class HostedGames implements AutoCloseable {
    private record Key(String owner, String game) {}

    final ServerPolicy policy;
    final Settings settings;

    private final FrontEnd.Launch launch;
    private final Map<Key, HostedGame> games = new LinkedHashMap<>();
    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor(GameThread::daemon);
    private final Future<?> rounds;
    private final Watchdog watchdog;

    private volatile @Nullable String firstGame;

    /** The least time between the standard frames of a running game, in seconds. It grows with the crowd. */
    volatile double frameGap;

    HostedGames(FrontEnd.Launch launch, ServerPolicy policy) {
        this.launch = launch;
        this.policy = policy;
        settings = new Settings(launch, work -> GameThread.await(launch.catalog(), work::get));
        watchdog = launch.catalog().watchdog();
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
    void openFirst(ServerPolicy.Visitor owner, String setting) {
        Engine engine = settings.engine(setting);
        engine.problems().stream()
                .filter(problem -> !catalog().problems().contains(problem))
                .forEach(System.err::println);
        Path save = launch.save();
        if (save != null) {
            firstGame =
                    open(owner, GameThread.await(catalog(), () -> owner.saves().resume(engine, save)), null).id;
        } else if (launch.seed() != null
                || !launch.chosen().names().isEmpty()
                || owner.saves().list().stream()
                        .noneMatch(slot -> slot.setting().equals(setting) && !slot.over())) {
            firstGame = newGame(owner, setting, launch.seed(), launch.chosen()).id;
        }
    }

    /** Opens, as the first game, one that another engine leads. */
    public HostedGame follow(ServerPolicy.Visitor owner, Session session, OpenGame.Leader leader) {
        HostedGame game = open(owner, session, leader);
        firstGame = game.id;
        return game;
    }

    HostedGame newGame(ServerPolicy.Visitor owner, String setting, @Nullable Long seed, Data options) {
        long chosen = seed != null ? seed : ThreadLocalRandom.current().nextLong(1_000_000_000);
        Engine engine = settings.engine(setting).withOptions(options);
        return open(owner, GameThread.await(catalog(), () -> owner.saves().start(engine, chosen)), null);
    }

    /** An autosave whose game is still open leads back to that game. */
    HostedGame resume(ServerPolicy.Visitor owner, Saves.Slot slot) {
        Engine engine = settings.engine(slot.setting());
        return open(owner, GameThread.await(catalog(), () -> owner.saves().resume(engine, slot)), null);
    }

    private synchronized HostedGame open(
            ServerPolicy.Visitor owner, Session session, OpenGame.@Nullable Leader leader) {
        List<HostedGame> own = gamesOf(owner.id());
        Optional<HostedGame> known =
                own.stream().filter(game -> game.standsFor(session)).findFirst();
        if (known.isPresent()) {
            return known.get();
        }
        makeRoom(own, policy.limits().gamesEach(), "your-games");
        makeRoom(games.values(), policy.limits().games(), "all-games");
        // One that nobody watches has been played on elsewhere, and gives way.
        own.stream()
                .filter(game -> game.id.equals(session.id()) && game.isIdle(Duration.ZERO))
                .forEach(this::unload);
        String id = games.containsKey(new Key(owner.id(), session.id()))
                ? UUID.randomUUID().toString()
                : session.id();
        HostedGame game = new HostedGame(this, owner.id(), id, session, leader);
        games.put(new Key(owner.id(), id), game);
        return game;
    }

    private void makeRoom(Collection<HostedGame> among, int limit, String key) {
        if (among.size() >= limit) {
            unload(among.stream()
                    .filter(game -> game.isIdle(Duration.ZERO))
                    .findFirst()
                    .orElseThrow(() -> new Refusal(Refusal.Status.SERVICE_UNAVAILABLE, key, "limit", limit)));
        }
    }

    /** An open game, or else the autosave of that id, so that a page finds its game again after a restart. */
    public Optional<HostedGame> find(ServerPolicy.Access access) {
        HostedGame open;
        synchronized (this) {
            open = games.get(new Key(access.owner().id(), access.game()));
        }
        return Optional.ofNullable(open)
                .or(() -> access.owner().saves().list().stream()
                        .filter(slot -> slot.auto() && slot.name().equals(access.game()) && slot.damage() == null)
                        .filter(slot -> settings.find(slot.setting()).isPresent())
                        .findFirst()
                        .map(slot -> resume(access.owner(), slot)));
    }

    synchronized void admit(Connection connection) {
        ServerPolicy.Limits limits = policy.limits();
        String visitor = connection.visitor.id();
        if (sockets().filter(other -> other.visitor.id().equals(visitor)).count() >= limits.connectionsEach()) {
            throw new Refusal(Refusal.Status.TOO_MANY_REQUESTS, "your-connections", "limit", limits.connectionsEach());
        } else if (connections() >= limits.connections()) {
            throw new Refusal(Refusal.Status.SERVICE_UNAVAILABLE, "all-connections", "limit", limits.connections());
        } else if (!connection.game.join(connection)) {
            connection.hangUp();
        }
    }

    private Stream<Connection> sockets() {
        return games.values().stream().flatMap(game -> game.connections.stream());
    }

    public synchronized int games() {
        return games.size();
    }

    public synchronized long connections() {
        return sockets().count();
    }

    /** Closes the sockets whose rights may have changed. */
    public synchronized void hangUp(BiPredicate<ServerPolicy.Visitor, ServerPolicy.Access> whose) {
        sockets()
                .filter(connection -> whose.test(connection.visitor, connection.access))
                .forEach(Connection::hangUp);
    }

    /** The mods have changed: the next game is loaded afresh, and so is each that nobody is playing just now. */
    synchronized void modsChanged() {
        settings.forget();
        games.values().stream()
                .filter(game -> !game.led && game.isIdle(Duration.ZERO))
                .toList()
                .forEach(this::unload);
    }

    /** Saves and closes someone's games. */
    public synchronized void unloadAllOf(String owner) {
        gamesOf(owner).forEach(this::unload);
    }

    /** Closes a game that nobody watches, whose autosave has been replaced from elsewhere. */
    public synchronized void unloadIdle(String owner, String id) {
        gamesOf(owner).stream()
                .filter(game -> game.id.equals(id) && game.isIdle(Duration.ZERO))
                .forEach(this::unload);
    }

    /** Closes a game whose autosave is to be deleted, whoever is watching it, so that it does not write that again. */
    synchronized void discard(ServerPolicy.Visitor owner, String autosave) {
        policy.forget(owner, autosave);
        gamesOf(owner.id()).stream()
                .filter(game -> game.autosave.equals(autosave))
                .forEach(this::unload);
    }

    /** A setting's engine, which is loaded when it is first wanted. */
    public Engine engine(String setting) {
        return settings.engine(setting);
    }

    private List<HostedGame> gamesOf(String owner) {
        return games.values().stream().filter(game -> game.owner.equals(owner)).toList();
    }

    private void unload(HostedGame game) {
        if (games.remove(new Key(game.owner, game.id), game)) {
            game.close();
        }
    }

    private synchronized void lookRound() {
        frameGap = (double) connections() / Math.max(1, policy.limits().framesAll());
        Map<Thread, Problem> stuck = watchdog.look();
        List<Text> news = connections() > 0 && !policy.isShared() ? catalog().takeNotices() : List.of();
        if (!news.isEmpty()) {
            games.values().forEach(game -> game.open.tell(news));
        }
        for (HostedGame game : List.copyOf(games.values())) {
            if (!game.led && game.isIdle(policy.limits().idle())) {
                unload(game);
            }
            Problem hang = stuck.get(game.thread.thread());
            game.stuck = hang != null;
            if (hang != null) {
                game.open.tell(List.of(Text.of("web.stuck", "mod", String.valueOf(hang.mod()))));
            }
        }
    }

    @Override
    public synchronized void close() {
        rounds.cancel(false);
        clock.shutdown();
        List.copyOf(games.values()).forEach(this::unload);
    }
}
