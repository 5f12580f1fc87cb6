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
        House.Visitor player = new House.Visitor("", launch.catalog().saves(launch.home()));
        Server.run(launch, new House() {
            @Override
            public Visitor admit(Context request) {
                return player;
            }

            @Override
            public void open(Lobby lobby, Api api, RoutesConfig routes) {
                if (launch.setting() != null) {
                    lobby.openFirst(player, launch.setting());
                }
            }
        });
    }
}
