package dev.wayfare.plugins.client;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Input;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Text;
import dev.wayfare.plugins.web.Table;
import dev.wayfare.plugins.web.Wire;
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
final class Follower implements Table.Leader {
    private record Knock(
            String code, @Nullable Integer player, @Nullable Map<String, String> mods) {}

    private record Door(String setting) {}

    private record Joined(String id, int player) {}

    private record Taken(@Nullable Data input, String hash) {}

    private record Steps(@Nullable String snapshot, List<Taken> steps, boolean paused, double speed) {}

    final Mirror mirror;
    final int player;

    /** Completes with the reason if the game cannot go on. */
    final CompletableFuture<String> ended = new CompletableFuture<>();

    private final FrontEnd.Launch launch;
    private final Remote remote;
    private final Engine engine;
    private final Knock knock;
    private volatile @Nullable Tether line;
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
        mirror = new Mirror(engine.newGame(0));
    }

    void start(Table table) {
        Thread keeper = new Thread(() -> {
            while (!ended.isDone()) {
                keepLine(table);
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(500));
            }
        });
        keeper.setDaemon(true);
        keeper.start();
    }

    private void keepLine(Table table) {
        Tether current = line;
        if (current != null && current.isAlive()) {
            current.beat(System.nanoTime() - watchedAt < TimeUnit.SECONDS.toNanos(1));
            return;
        } else if (current != null) {
            line = null;
            current.cut();
            table.tell(List.of(Text.of("web.offline")));
        }
        try {
            String id = remote.post("/api/rooms/join", knock).as(Joined.class).id();
            line = new Tether(remote, id, table, message -> receive(table, message));
        } catch (Remote.Refused e) {
            end(table, Remote.why(e));
        } catch (IOException away) {
            LoggerFactory.getLogger(Follower.class).debug("The server is away", away);
        }
    }

    private void receive(Table table, Data message) {
        record Notice(List<String> lines) {}
        if (ended.isDone()) {
            return;
        }
        try {
            switch (String.valueOf(message.get("type"))) {
                case "steps" -> follow(table, message.as(Steps.class));
                case "notice" ->
                    table.tell(message.as(Notice.class).lines().stream()
                            .map(Text::verbatim)
                            .toList());
                default -> table.tell(List.of(Text.verbatim(String.valueOf(message.get("reason")))));
            }
        } catch (IOException | ProblemException | IllegalArgumentException e) {
            end(table, "the server sent what cannot be followed: " + e.getMessage());
        }
    }

    private void follow(Table table, Steps message) throws IOException {
        if (message.snapshot() != null) {
            mirror.game =
                    engine.load(new ByteArrayInputStream(message.snapshot().getBytes(StandardCharsets.UTF_8)));
            mirror.game.record();
            table.tell(List.of(Text.of(
                    "web.in-step", "player", player, "tick", mirror.game.view().ticks())));
        }
        speed = message.speed();
        table.pace(message.paused(), speed);
        for (Taken taken : message.steps()) {
            long tick = mirror.game.view().ticks() + (taken.input() == null ? 1 : 0);
            table.step(taken.input() == null ? null : Wire.input(taken.input()));
            if (!mirror.game.hash().equals(taken.hash())) {
                desync(table, tick);
                break;
            }
        }
        table.show();
    }

    private void desync(Table table, long tick) {
        Path replay = launch.home()
                .resolve("replays")
                .resolve("desync-" + mirror.game.hash().substring(0, 12) + ".json");
        mirror.game.saveReplay(replay);
        Optional.ofNullable(line).ifPresent(open -> open.sendLast(Data.of(Map.of("type", "desync", "tick", tick))));
        end(
                table,
                launch.catalog()
                        .render(Text.of("client.desync", "tick", tick, "file", replay.toString()), launch.locale()));
    }

    private void end(Table table, String why) {
        table.tell(List.of(Text.verbatim(why)));
        ended.complete(why);
    }

    /** This game is half a round trip behind the server's, and the input takes the other half to get there. */
    @Override
    public void send(Input input) {
        Optional.ofNullable(line).ifPresent(open -> {
            double ahead = Math.ceil(open.roundTripSeconds()
                            * mirror.game.ticksPerSecond().orElse(0)
                            * speed)
                    + 1;
            open.send(Data.of(Map.of(
                    "type", "input", "tick", mirror.game.view().ticks() + (long) ahead, "input", Wire.message(input))));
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
