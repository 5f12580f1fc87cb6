package dev.wayfare.plugins.web.session;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Data;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Text;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** What a page can ask for under {@code /api/}, whether of a server or of an engine in the browser itself. */
public final class Routes {
    /** Answers in JSON, or throws what {@link Refusal#of} takes. */
    public interface Route {
        byte[] answer(Request request) throws IOException;
    }

    record Opened(String id) {}

    final FrontEnd.Launch launch;
    final Catalog catalog;
    final Settings settings;

    private final Map<String, Route> routes = new LinkedHashMap<>();

    /** {@code shared} is whether strangers come here, who should neither see paths nor change mods. */
    public Routes(FrontEnd.Launch launch, Settings settings, boolean shared, Lobby.Extras extras) {
        this.launch = launch;
        this.settings = settings;
        catalog = launch.catalog();
        new Lobby(this, shared, extras).add();
        new SaveRoutes(this).add();
        catalog.manager().filter(any -> !shared).ifPresent(manager -> new ModRoutes(this, manager).add());
    }

    /** Each by its method and path, such as {@code GET games/{id}/save}. */
    public Map<String, Route> all() {
        return Collections.unmodifiableMap(routes);
    }

    void raw(String methodAndPath, Route route) {
        routes.put(methodAndPath, route);
    }

    /** A route whose texts are the catalog's. */
    interface Plain {
        Record answer(Request request) throws IOException;
    }

    void add(String methodAndPath, Plain route) {
        raw(methodAndPath, request -> json(request, route.answer(request)));
    }

    /** With every text in the request's language. */
    public byte[] json(Request request, Record body) {
        return json(request, body, catalog::render);
    }

    byte[] json(Request request, Record body, BiFunction<Text, Locale, String> words) {
        Locale locale = locale(request);
        return new Wire(text -> words.apply(text, locale)).text(Data.of(body)).getBytes(StandardCharsets.UTF_8);
    }

    public byte[] refusal(Request request, Refusal refusal) {
        record Refused(Text error) {}
        return json(request, new Refused(refusal.reason));
    }

    /** The language that the page has chosen, or else that of --lang, or else the first of the browser's that we have. */
    Locale locale(Request request) {
        List<Locale> offered = languages();
        return Stream.of(request.parameter("lang"), launch.options().get("lang"), request.wishes())
                .filter(Objects::nonNull)
                .flatMap(wishes -> Arrays.stream(wishes.split(",", -1)))
                .map(wish -> Locale.forLanguageTag(wish.replaceFirst(";.*", "").strip()))
                .flatMap(wish -> catalog.nearestLanguage(wish).stream())
                .filter(offered::contains)
                .findFirst()
                .orElse(settings.isAlone() ? offered.get(0) : Locale.ENGLISH);
    }

    /** A game that is shipped alone has its own languages, and those that its player's mods add to ours. */
    List<Locale> languages() {
        String only = launch.options().get("only");
        return only == null
                ? catalog.languages()
                : Stream.concat(
                                Arrays.stream(only.split(",", -1)).map(Locale::forLanguageTag),
                                catalog.languages().stream()
                                        .filter(language ->
                                                !language.toLanguageTag().matches("en|ru|zh")))
                        .distinct()
                        .toList();
    }

    static <T extends Record> T body(Request request, Class<T> type) {
        return Wire.read(request.text()).as(type);
    }
}
