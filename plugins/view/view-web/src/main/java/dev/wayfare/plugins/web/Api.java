package dev.wayfare.plugins.web;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.ProblemException;
import dev.wayfare.plugins.web.session.Lobby;
import dev.wayfare.plugins.web.session.Refusal;
import dev.wayfare.plugins.web.session.Routes;
import dev.wayfare.plugins.web.session.Wire;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Serves the page's {@link Routes}, and answers for those that a policy adds. */
public final class Api {
    private static final String JSON = "application/json; charset=utf-8";

    private final HostedGames hosted;
    private final Routes routes;

    Api(HostedGames hosted) {
        this.hosted = hosted;
        List<String> words = Stream.concat(Stream.of(Api.class), hosted.policy.addOn().stream())
                .map(Api::words)
                .toList();
        routes = new Routes(
                hosted.launch(),
                hosted.settings,
                hosted.policy.isShared(),
                new Lobby.Extras(words, () -> Optional.ofNullable(hosted.firstGame())));
    }

    private static String words(Class<?> jar) {
        try {
            return new String(Assets.of(jar, "/lang/en.json"), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void addTo(RoutesConfig server) {
        routes.all()
                .forEach((name, route) -> server.addHttpHandler(
                        name.startsWith("GET ") ? HandlerType.GET : HandlerType.POST,
                        name.replaceFirst("\\w+ ", "/api/"),
                        request -> {
                            request.contentType(JSON).result(route.answer(new ServedRequest(request, hosted)));
                            if (name.matches(".*/(save|replay)")) {
                                request.header("Content-Disposition", "attachment");
                            }
                        }));
        for (Class<? extends RuntimeException> kind :
                List.of(Refusal.class, ProblemException.class, IllegalArgumentException.class)) {
            server.exception(
                    kind,
                    (e, request) -> request.status(Refusal.of(e).status.code)
                            .contentType(JSON)
                            .result(routes.refusal(new ServedRequest(request, hosted), Refusal.of(e))));
        }
    }

    /** Who sent a request under {@code /api}. */
    public static ServerPolicy.Visitor visitor(Context request) {
        return requireNonNull(request.attribute(OriginGuard.VISITOR));
    }

    /** The request's JSON. Throws IllegalArgumentException if it does not fit. */
    public static <T extends Record> T body(Context request, Class<T> type) {
        return Wire.read(request.body()).as(type);
    }

    /** Answers in JSON, with every text in the request's language. */
    public void reply(Context request, Record body) {
        request.contentType(JSON).result(routes.json(new ServedRequest(request, hosted), body));
    }
}
