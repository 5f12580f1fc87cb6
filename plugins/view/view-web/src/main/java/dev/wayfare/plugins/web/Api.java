package dev.wayfare.plugins.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.gson.JsonParser;
import dev.wayfare.api.Catalog;
import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.GameOption;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Text;
import dev.wayfare.plugins.web.session.Refusal;
import dev.wayfare.plugins.web.session.Wire;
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
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the pages outside a game ask for: the interface's words, the settings, the mods, and a new game. */
public final class Api {
    record Home(
            String language,
            List<Language> languages,
            Map<String, Text> words,
            List<Mod> settings,
            @Nullable String start,
            @Nullable Long seed,
            boolean problems,
            boolean addOn,
            boolean manages) {}

    record Language(String code, String name) {}

    /** {@code troubled} are the settings in which some mod fails to load. */
    record News(List<String> troubled, List<Text> notices) {}

    record Opened(String id) {}

    record Mods(List<Mod> mods, List<Problem> problems) {}

    private final HostedGames hosted;
    private final Catalog catalog;

    Api(HostedGames hosted) {
        this.hosted = hosted;
        catalog = hosted.catalog();
    }

    void addTo(RoutesConfig routes) {
        routes.get("/api/home", request -> reply(request, home(locale(request))));
        routes.get("/api/mods", request -> reply(request, shown(mods(request.queryParam("setting")))));
        routes.get("/api/news", request -> reply(request, news()));
        routes.get("/api/options", this::options);
        routes.post("/api/games", this::newGame);
        catalog.manager()
                .filter(any -> !hosted.policy.isShared())
                .ifPresent(manager -> new ManagerApi(manager, hosted, this).addTo(routes));
        new SavesApi(hosted, this).addTo(routes);
        routes.exception(Refusal.class, (e, request) -> refuse(request.status(e.status.code), e.reason));
        routes.exception(
                ProblemException.class, (e, request) -> refuse(request.status(HttpStatus.BAD_REQUEST), e.text()));
        routes.exception(IllegalArgumentException.class, this::refuse);
    }

    /** Who sent a request under {@code /api}. */
    public static ServerPolicy.Visitor visitor(Context request) {
        return requireNonNull(request.attribute(OriginGuard.VISITOR));
    }

    /** The request's JSON. Throws IllegalArgumentException if it does not fit. */
    public static <T extends Record> T body(Context request, Class<T> type) {
        return Wire.read(request.body()).as(type);
    }

    /** The language that the page has chosen, or else that of --lang, or else the first of the browser's that we have. */
    Locale locale(Context request) {
        String wishes = Stream.of(
                        request.queryParam("lang"),
                        hosted.launch().options().get("lang"),
                        request.header("Accept-Language"))
                .filter(wish -> wish != null && !wish.isBlank())
                .collect(Collectors.joining(","));

        return Arrays.stream(wishes.split(",", -1))
                .map(wish -> Locale.forLanguageTag(wish.replaceFirst(";.*", "").strip()))
                .flatMap(wish -> catalog.language(wish).stream())
                .findFirst()
                .orElse(Locale.ENGLISH);
    }

    private Home home(Locale locale) throws IOException {
        Map<String, Text> words = new HashMap<>();
        for (Class<?> jar : Stream.concat(Stream.of(Api.class), hosted.policy.addOn().stream())
                .toList()) {
            JsonParser.parseString(new String(Assets.of(jar, "/lang/en.json"), StandardCharsets.UTF_8))
                    .getAsJsonObject()
                    .getAsJsonObject("web")
                    .asMap()
                    .forEach((key, english) -> words.put(key, unfilled("web." + key, english.getAsString())));
        }
        return new Home(
                locale.toLanguageTag(),
                catalog.languages().stream()
                        .map(language -> new Language(language.toLanguageTag(), language.getDisplayName(language)))
                        .toList(),
                words,
                shown(new Mods(hosted.settings.all(), List.of())).mods(),
                hosted.firstGame(),
                hosted.launch().setting() == null ? hosted.launch().seed() : null,
                !hosted.policy.isShared() && !catalog.problems().isEmpty(),
                hosted.policy.addOn().isPresent(),
                !hosted.policy.isShared() && catalog.manager().isPresent());
    }

    /** A text of the page, with each placeholder left as {@code {name}} for the page to fill, however a translation writes it. */
    private static Text unfilled(String key, String english) {
        Map<String, String> names = new HashMap<>();
        Pattern.compile("\\{(\\w+)")
                .matcher(english)
                .results()
                .forEach(name -> names.put(name.group(1), name.group() + "}"));
        return new Text(key, Data.of(names));
    }

    private News news() {
        return hosted.policy.isShared()
                ? new News(List.of(), List.of())
                : new News(
                        hosted.settings.all().stream()
                                .map(Mod::id)
                                .filter(hosted.settings::hasErrors)
                                .toList(),
                        catalog.takeNotices());
    }

    /** Paths and problems are the operator's business. */
    private Mods shown(Mods all) {
        return !hosted.policy.isShared()
                ? all
                : new Mods(
                        all.mods().stream()
                                .map(mod -> new Mod(
                                        mod.id(),
                                        mod.version(),
                                        mod.name(),
                                        mod.description(),
                                        mod.setting(),
                                        mod.image(),
                                        "",
                                        mod.status(),
                                        null))
                                .toList(),
                        List.of());
    }

    private Mods mods(@Nullable String setting) {
        if (setting == null) {
            return new Mods(catalog.mods(), catalog.problems());
        }
        Set<Problem> problems = new LinkedHashSet<>();
        try {
            Engine engine = hosted.settings.engine(setting);
            problems.addAll(catalog.problems());
            problems.addAll(engine.problems());
            problems.addAll(hosted.policy.isShared() ? List.of() : engine.translationGaps());
            return new Mods(engine.mods(), List.copyOf(problems));
        } catch (ProblemException e) {
            problems.addAll(catalog.problems());
            problems.addAll(e.problems());
            return new Mods(List.of(), List.copyOf(problems));
        }
    }

    private void options(Context request) {
        record Options(List<GameOption> options) {}
        Engine engine = hosted.settings.engine(String.valueOf(request.queryParam("setting")));
        reply(request, new Options(engine.options()), engine::render);
    }

    private void newGame(Context request) {
        record Wish(String setting, String seed, @Nullable Data options) {}
        Wish wish = body(request, Wish.class);
        String seed = wish.seed().strip();
        if (!seed.matches("\\d{0,16}") || (!seed.isEmpty() && Long.parseLong(seed) >= Engine.SEEDS)) {
            throw new Refusal(Refusal.Status.BAD_REQUEST, "bad-seed");
        }
        hosted.policy.countGame(request);
        HostedGame game = hosted.newGame(
                visitor(request),
                wish.setting(),
                seed.isEmpty() ? null : Long.valueOf(seed),
                requireNonNullElse(wish.options(), Data.EMPTY));
        reply(request, new Opened(game.id));
    }

    private void refuse(RuntimeException e, Context request) {
        refuse(request.status(HttpStatus.BAD_REQUEST), Text.verbatim(String.valueOf(e.getMessage())));
    }

    private void refuse(Context request, Text reason) {
        record Refused(Text error) {}
        reply(request, new Refused(reason));
    }

    /** Answers in JSON, with every text in the request's language. */
    public void reply(Context request, Record body) {
        reply(request, body, catalog::render);
    }

    private void reply(Context request, Record body, BiFunction<Text, Locale, String> words) {
        Locale locale = locale(request);
        request.contentType("application/json; charset=utf-8")
                .result(new Wire(text -> words.apply(text, locale))
                        .text(Data.of(body))
                        .getBytes(StandardCharsets.UTF_8));
    }
}
