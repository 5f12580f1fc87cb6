package dev.wayfare.plugins.client;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Input;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Text;
import dev.wayfare.plugins.web.HostedGame;
import dev.wayfare.plugins.web.session.OpenGame;
import dev.wayfare.plugins.web.session.Wire;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Takes the steps that the server's game has taken, in its order, and compares the hash after each. */
final class Follower implements OpenGame.Leader {
    private record Knock(
            String code, @Nullable Integer player, @Nullable Map<String, String> mods) {}

    private record Door(String setting) {}

    private record Joined(String id, int player) {}

    private record Taken(@Nullable Data input, String hash) {}

    private record Steps(@Nullable String snapshot, List<Taken> steps, boolean paused, double speed) {}

    final RemoteSession session;
    final int player;

    /** Completes with the reason if the game cannot go on. */
    final CompletableFuture<String> ended = new CompletableFuture<>();

    private final FrontEnd.Launch launch;
    private final Remote remote;
    private final Engine engine;
    private final Knock knock;
    private volatile @Nullable LockstepSocket line;
    private volatile long watchedAt;
    private double speed = 1;

    /** Asks at the door. It throws if there is no such room, or the mods differ. */
    Follower(FrontEnd.Launch launch, Remote remote) throws IOException {
        this.launch = launch;
        this.remote = remote;
        String code = requireNonNull(launch.options().get("code"));
        engine = launch.catalog()
                .load(remote.post("/api/rooms/find", new Knock(code, null, null))
                        .as(Door.class)
                        .setting());
        String wish = launch.options().get("player");
        knock = new Knock(code, wish == null ? null : Integer.valueOf(wish), engine.fingerprints());
        player = remote.post("/api/rooms/join", knock).as(Joined.class).player();
        session = new RemoteSession(engine.newGame(0));
    }

    void start(HostedGame game) {
        Thread keeper = new Thread(() -> {
            while (!ended.isDone()) {
                keepLine(game);
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(500));
            }
        });
        keeper.setDaemon(true);
        keeper.start();
    }

    private void keepLine(HostedGame game) {
        LockstepSocket current = line;
        if (current != null && current.isAlive()) {
            current.beat(System.nanoTime() - watchedAt < TimeUnit.SECONDS.toNanos(1));
            return;
        } else if (current != null) {
            line = null;
            current.cut();
            game.open.tell(List.of(Text.of("web.offline")));
        }
        try {
            String id = remote.post("/api/rooms/join", knock).as(Joined.class).id();
            line = new LockstepSocket(remote, id, game, message -> receive(game, message));
        } catch (Remote.Refused e) {
            end(
                    game,
                    e.status == 404
                            ? launch.catalog().render(Text.of("client.closed"), launch.locale())
                            : Remote.why(e));
        } catch (IOException away) {
            LoggerFactory.getLogger(Follower.class).debug("The server is away", away);
        }
    }

    private void receive(HostedGame game, Data message) {
        record Notice(List<String> lines) {}
        if (ended.isDone()) {
            return;
        }
        try {
            switch (String.valueOf(message.get("type"))) {
                case "steps" -> follow(game, message.as(Steps.class));
                case "notice" ->
                    game.open.tell(message.as(Notice.class).lines().stream()
                            .map(Text::verbatim)
                            .toList());
                default -> game.open.tell(List.of(Text.verbatim(String.valueOf(message.get("reason")))));
            }
        } catch (IOException | ProblemException | IllegalArgumentException e) {
            end(game, "the server sent what cannot be followed: " + e.getMessage());
        }
    }

    private void follow(HostedGame game, Steps message) throws IOException {
        if (message.snapshot() != null) {
            session.game =
                    engine.load(new ByteArrayInputStream(message.snapshot().getBytes(StandardCharsets.UTF_8)));
            session.game.record();
            game.open.tell(List.of(Text.of(
                    "web.in-step", "player", player, "tick", session.game.view().ticks())));
        }
        speed = message.speed();
        game.open.driver.pace(message.paused(), speed);
        for (Taken taken : message.steps()) {
            long tick = session.game.view().ticks() + (taken.input() == null ? 1 : 0);
            if (taken.input() == null) {
                game.open.driver.tick();
            } else {
                game.open.driver.send(Wire.input(taken.input()));
            }
            if (!session.game.hash().equals(taken.hash())) {
                desync(game, tick);
                break;
            }
        }
        game.open.show();
    }

    private void desync(HostedGame game, long tick) {
        Path replay = launch.home()
                .resolve("replays")
                .resolve("desync-" + session.game.hash().substring(0, 12) + ".json");
        session.game.saveReplay(replay);
        Optional.ofNullable(line).ifPresent(open -> open.sendLast(Data.of(Map.of("type", "desync", "tick", tick))));
        end(
                game,
                launch.catalog()
                        .render(Text.of("client.desync", "tick", tick, "file", replay.toString()), launch.locale()));
    }

    private void end(HostedGame game, String why) {
        game.open.tell(List.of(Text.verbatim(why)));
        ended.complete(why);
    }

    /** This game is half a round trip behind the server's, and the input takes the other half to get there. */
    @Override
    public void send(Input input) {
        Optional.ofNullable(line).ifPresent(open -> {
            double ahead = Math.ceil(open.roundTripSeconds()
                            * session.game.ticksPerSecond().orElse(0)
                            * speed)
                    + 1;
            open.send(Data.of(Map.of(
                    "type",
                    "input",
                    "tick",
                    session.game.view().ticks() + (long) ahead,
                    "input",
                    Wire.message(input))));
        });
    }

    @Override
    public void tick(long after) {
        Optional.ofNullable(line).ifPresent(open -> open.send(Data.of(Map.of("type", "tick", "after", after))));
    }

    @Override
    public void watched(boolean watched) {
        if (watched) {
            watchedAt = System.nanoTime();
        }
    }
}
