package dev.wayfare.plugins.web;

import com.google.gson.JsonParser;
import dev.wayfare.api.Catalog;
import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Text;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the pages outside a game ask for: the interface's words, the settings, the mods, and a new game. */
final class Api {
    record Home(
            String language,
            List<Language> languages,
            Map<String, Text> words,
            List<Mod> settings,
            @Nullable String start,
            @Nullable Long seed,
            boolean problems) {}

    record Language(String code, String name) {}

    record Opened(String id) {}

    record Mods(List<Mod> mods, List<Problem> problems) {}

    private final Lobby lobby;
    private final Catalog catalog;

    Api(Lobby lobby) {
        this.lobby = lobby;
        catalog = lobby.catalog();
    }

    void addTo(RoutesConfig routes) {
        routes.get("/api/home", request -> {
            Locale locale = locale(request);
            reply(request, home(locale), locale);
        });
        routes.get("/api/mods", request -> reply(request, mods(request.queryParam("setting")), locale(request)));
        routes.post("/api/games", this::newGame);
        new SavesApi(lobby, this).addTo(routes);
        routes.exception(
                ProblemException.class, (e, request) -> refuse(request, Text.verbatim(String.valueOf(e.getMessage()))));
        routes.exception(
                IllegalArgumentException.class,
                (e, request) -> refuse(request, Text.verbatim(String.valueOf(e.getMessage()))));
    }

    /** The language that the page has chosen, or else that of --lang, or else the first of the browser's that we have. */
    Locale locale(Context request) {
        String wishes = Stream.of(
                        request.queryParam("lang"),
                        lobby.launch().options().get("lang"),
                        request.header("Accept-Language"))
                .filter(wish -> wish != null && !wish.isBlank())
                .collect(Collectors.joining(","));
        List<Locale> known = catalog.languages();
        return Arrays.stream(wishes.split(",", -1))
                .map(wish -> Locale.forLanguageTag(wish.replaceFirst(";.*", "").strip()))
                .flatMap(wish -> Stream.concat(
                        known.stream().filter(wish::equals),
                        known.stream().filter(other -> other.getLanguage().equals(wish.getLanguage()))))
                .findFirst()
                .orElse(Locale.ENGLISH);
    }

    private Home home(Locale locale) throws IOException {
        Map<String, Text> words = new HashMap<>();
        JsonParser.parseString(new String(Assets.own("/lang/en.json"), StandardCharsets.UTF_8))
                .getAsJsonObject()
                .getAsJsonObject("web")
                .keySet()
                .forEach(key -> words.put(key, Text.of("web." + key)));
        return new Home(
                locale.toLanguageTag(),
                catalog.languages().stream()
                        .map(language -> new Language(language.toLanguageTag(), language.getDisplayName(language)))
                        .toList(),
                words,
                lobby.settings(),
                lobby.firstGame(),
                lobby.launch().setting() == null ? lobby.launch().seed() : null,
                !catalog.problems().isEmpty());
    }

    private Mods mods(@Nullable String setting) {
        if (setting == null) {
            return new Mods(catalog.mods(), catalog.problems());
        }
        Set<Problem> problems = new LinkedHashSet<>(catalog.problems());
        try {
            Engine engine = lobby.engine(setting);
            problems.addAll(engine.problems());
            problems.addAll(engine.translationGaps());
            return new Mods(engine.mods(), List.copyOf(problems));
        } catch (ProblemException e) {
            problems.addAll(e.problems());
            return new Mods(List.of(), List.copyOf(problems));
        }
    }

    private void newGame(Context request) {
        record Wish(String setting, String seed) {}
        Wish wish = Wire.read(request.body()).as(Wish.class);
        String seed = wish.seed().strip();
        if (!seed.matches("\\d{0,16}") || (!seed.isEmpty() && Long.parseLong(seed) >= Engine.SEEDS)) {
            refuse(request, Text.of("web.bad-seed"));
            return;
        }
        Table table = lobby.newGame(wish.setting(), seed.isEmpty() ? null : Long.valueOf(seed));
        reply(request, new Opened(table.id), locale(request));
    }

    private void refuse(Context request, Text reason) {
        record Refusal(Text error) {}
        reply(request.status(HttpStatus.BAD_REQUEST), new Refusal(reason), locale(request));
    }

    void reply(Context request, Record body, Locale locale) {
        request.contentType("application/json; charset=utf-8")
                .result(new Wire(text -> catalog.render(text, locale))
                        .json(Data.of(body))
                        .toString()
                        .getBytes(StandardCharsets.UTF_8));
    }
}
