package dev.wayfare.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Bot;
import dev.wayfare.api.Catalog;
import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Saves;
import dev.wayfare.core.Wayfare;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.Explorer;
import dev.wayfare.lab.Lookahead;
import dev.wayfare.lab.Planner;
import dev.wayfare.lab.RandomBot;
import dev.wayfare.plugins.web.session.Lobby;
import dev.wayfare.plugins.web.session.Refusal;
import dev.wayfare.plugins.web.session.Request;
import dev.wayfare.plugins.web.session.Routes;
import dev.wayfare.plugins.web.session.Settings;
import dev.wayfare.plugins.web.session.Wire;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Answers a page as a server would. */
final class Site {
    final Host host;
    final FrontEnd.Launch launch;
    final Settings settings;
    final Saves saves;
    final Home home;
    final Games games = new Games(this);

    private final Routes routes;
    private final Map<String, Routes.Route> all = new HashMap<>();

    Site(Host host) throws IOException {
        this.host = host;
        home = new Home(host);
        Catalog catalog = Wayfare.builder()
                .plugins(Shipped.PLUGINS)
                .mods(Shipped.MODS)
                .home(Home.FOLDER)
                .catalog();
        Map<String, String> options = new HashMap<>();
        Wire.read(host.options()).forEach((name, value) -> options.put(name, value.toString()));
        launch = new FrontEnd.Launch(
                catalog,
                host.setting(),
                null,
                null,
                Locale.ENGLISH,
                Home.FOLDER,
                options,
                game -> player(game.engine()).next(game));
        settings = new Settings(launch, Supplier::get);
        saves = catalog.saves(new HostStore(host));
        String words = new String(Shipped.read("/plugins/view-web.jar", "lang/en.json"), UTF_8);
        routes = new Routes(launch, settings, false, new Lobby.Extras(List.of(words), Optional::empty));
        all.putAll(routes.all());
        all.putAll(new Proofs(this).routes());
    }

    Engine engine() {
        return settings.engine(host.setting());
    }

    /** The setting's own bot. */
    Autoplay player(Engine engine) {
        String name = engine.defaultBot().orElse("random");
        return Autoplay.of(Stream.<Bot>concat(Lookahead.of(engine).stream(), engine.bots().values().stream())
                .filter(bot -> bot.name().equals(name))
                .findFirst()
                .or(() -> launch.catalog().extensions(Bot.class).stream()
                        .filter(bot -> bot.name().equals(name))
                        .findFirst())
                .or(() -> Stream.<Bot>concat(Stream.of(new Explorer()), Planner.of(engine).stream())
                        .filter(bot -> bot.name().equals(name))
                        .findFirst())
                .orElseGet(RandomBot::new));
    }

    void answer(String name, Data parameters, byte[] body) throws IOException {
        Request request = new PageRequest(this, parameters, body);
        try {
            host.answer(200, requireNonNull(all.get(name), name).answer(request));
        } catch (Refusal | ProblemException | IllegalArgumentException e) {
            host.answer(Refusal.of(e).status.code, routes.refusal(request, Refusal.of(e)));
        }
    }
}
