package dev.wayfare.plugins.web;

import dev.wayfare.api.FrontEnd;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import org.pf4j.Extension;

/** Plays in a browser on this machine, with the saves of the home folder. */
@Extension
public final class WebFrontEnd implements FrontEnd {
    @Override
    public String name() {
        return "web";
    }

    @Override
    public void play(Launch launch) {
        ServerPolicy.Visitor player =
                new ServerPolicy.Visitor("", launch.catalog().saves(launch.home()));
        Server.run(launch, new ServerPolicy() {
            @Override
            public Visitor admit(Context request) {
                return player;
            }

            @Override
            public void open(HostedGames hosted, Api api, RoutesConfig routes) {
                if (launch.setting() != null) {
                    hosted.openFirst(player, launch.setting());
                }
            }
        });
    }
}
