package dev.wayfare.plugins.client;

import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Text;
import dev.wayfare.plugins.web.Api;
import dev.wayfare.plugins.web.HostedGames;
import dev.wayfare.plugins.web.Server;
import dev.wayfare.plugins.web.ServerPolicy;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.pf4j.Extension;

/** Joins the room {@code code} at {@code url} with this machine's own engine, and shows that in the browser. */
@Extension
public final class JoinFrontEnd implements FrontEnd {
    private record Room(String code) {}

    @Override
    public String name() {
        return "join";
    }

    @Override
    public void play(Launch launch) {
        Remote remote = new Remote(launch, "");
        Follower follower;
        try {
            if (launch.options().containsKey("leave")) {
                String code = String.valueOf(launch.options().get("code"));
                remote.post("/api/rooms/leave", new Room(code));
                System.out.println(launch.catalog().render(Text.of("client.left"), launch.locale()));
                return;
            }
            follower = new Follower(launch, remote);
        } catch (IOException e) {
            throw new ProblemException(Problem.error(null, null, remote.url + ": " + Remote.why(e)));
        }
        ServerPolicy.Visitor self =
                new ServerPolicy.Visitor("", launch.catalog().saves(launch.home()));
        Thread serving = Thread.currentThread();
        CompletableFuture<Void> stopping = follower.ended.thenRun(serving::interrupt);
        Server.run(launch, new ServerPolicy() {
            @Override
            public Visitor admit(Context request) {
                return self;
            }

            @Override
            public Optional<Access> access(Visitor visitor, String game) {
                return game.equals(follower.session.id())
                        ? Optional.of(new Access(self, game, List.of(follower.player), false))
                        : ServerPolicy.super.access(visitor, game);
            }

            @Override
            public void open(HostedGames hosted, Api api, RoutesConfig routes) {
                follower.start(hosted.follow(self, follower.session, follower));
            }
        });
        if (follower.ended.isDone()) {
            stopping.join();
            throw new ProblemException(Problem.error(null, null, follower.ended.join()));
        }
    }
}
