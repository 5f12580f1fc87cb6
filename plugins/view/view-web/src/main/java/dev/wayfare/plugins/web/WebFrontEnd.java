package dev.wayfare.plugins.web;

import dev.wayfare.api.FrontEnd;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.pf4j.Extension;

/** Plays in a browser on this machine, with the saves of the home folder. */
@Extension
public final class WebFrontEnd implements FrontEnd {
    @Override
    public String name() {
        return "web";
    }

    /** With the launch's option {@code single}, a second start on one home folder leads to the first one's server. */
    @Override
    public void play(Launch launch) throws IOException {
        if (!"true".equals(launch.options().get("single"))) {
            serve(launch, port -> {});
            return;
        }
        try (HomeLock lock = new HomeLock(launch.home())) {
            Optional<String> running = lock.takeOrFind();
            if (running.isEmpty()) {
                serve(launch, lock::announce);
                return;
            }
            System.out.println(running.get());
            if ("true".equals(launch.options().get("browser"))) {
                Browser.open(running.get());
            }
        }
    }

    private static void serve(Launch launch, IntConsumer listening) {
        ServerPolicy.Visitor player =
                new ServerPolicy.Visitor("", launch.catalog().saves(launch.home()));
        ServerPolicy policy = new ServerPolicy() {
            @Override
            public Visitor admit(Context request) {
                return player;
            }

            @Override
            public void open(HostedGames hosted, Api api, RoutesConfig routes) {
                if (launch.setting() != null && !launch.options().containsKey("only")) {
                    hosted.openFirst(player, launch.setting());
                }
            }
        };
        Server.run(launch, policy, listening);
    }
}
