package dev.wayfare.plugins.web.session;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.GameOption;
import dev.wayfare.api.Mod;
import dev.wayfare.api.ModManager;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Text;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the pages outside a game ask for: the interface's words, the settings, the mods, and a new game. */
public record Lobby(Routes routes, boolean shared, Extras extras) {
    /**
     * What only the host knows.
     *
     * @param words the {@code lang/en.json} of the page, and then of any add-on to it
     * @param firstGame the game that the first page goes to
     */
    public record Extras(List<String> words, Supplier<Optional<String>> firstGame) {}

    private record Home(
            String language,
            List<Language> languages,
            Map<String, Text> words,
            List<Mod> settings,
            @Nullable String start,
            @Nullable Long seed,
            boolean problems,
            boolean addOn,
            boolean manages,
            boolean alone,
            boolean seeds,
            boolean mods,
            @Nullable String icon) {}

    private record Language(String code, String name) {}

    /** {@code troubled} are the settings in which some mod fails to load. */
    private record News(List<String> troubled, List<Text> notices) {}

    private record Mods(List<Mod> mods, List<Problem> problems) {}

    private record Options(List<GameOption> options) {}

    private record Wish(
            String setting, String seed, @Nullable Data options) {}

    void add() {
        routes.add("GET home", request -> home(routes.locale(request)));
        routes.add("GET mods", request -> shown(mods(request.parameter("setting"))));
        routes.add("GET news", request -> news());
        routes.raw("GET options", request -> {
            Engine engine = routes.settings.engine(String.valueOf(request.parameter("setting")));
            return routes.json(request, new Options(engine.options()), engine::render);
        });
        routes.add("POST games", Lobby::newGame);
    }

    private Home home(Locale locale) {
        Map<String, Text> words = new HashMap<>();
        for (String file : extras.words()) {
            ((Data) requireNonNull(Wire.read(file).get("web")))
                    .forEach((key, english) -> words.put(key, unfilled("web." + key, (String) english)));
        }
        FrontEnd.Launch launch = routes.launch;
        Optional<ModManager> manager = routes.catalog.manager().filter(any -> !shared);
        return new Home(
                locale.toLanguageTag(),
                routes.languages().stream()
                        .map(language -> new Language(language.toLanguageTag(), language.getDisplayName(language)))
                        .toList(),
                words,
                shown(new Mods(routes.settings.all(), List.of())).mods(),
                extras.firstGame().get().orElse(null),
                launch.setting() == null ? launch.seed() : null,
                !shared && !routes.catalog.problems().isEmpty(),
                extras.words().size() > 1,
                manager.isPresent(),
                routes.settings.isAlone(),
                shows("seed-box"),
                // A player who has installed a mod needs the page on which to remove it.
                shows("mods-page")
                        || manager.stream().flatMap(own -> own.list().stream()).anyMatch(ModManager.Entry::removable),
                routes.settings.icon().orElse(null));
    }

    private boolean shows(String option) {
        return !routes.settings.isAlone()
                || "true".equals(routes.launch.options().get(option));
    }

    /** A text of the page, with each placeholder left as {@code {name}} for the page to fill, however a translation writes it. */
    private static Text unfilled(String key, String english) {
        Map<String, String> names = new HashMap<>();
        for (Matcher name = Pattern.compile("\\{(\\w+)").matcher(english); name.find(); ) {
            names.put(name.group(1), name.group() + "}");
        }
        return new Text(key, Data.of(names));
    }

    private News news() {
        return shared
                ? new News(List.of(), List.of())
                : new News(
                        routes.settings.all().stream()
                                .map(Mod::id)
                                .filter(routes.settings::hasErrors)
                                .toList(),
                        routes.catalog.takeNotices());
    }

    /** Paths and problems are the operator's business. */
    private Mods shown(Mods all) {
        return !shared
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
        Catalog catalog = routes.catalog;
        if (setting == null) {
            return new Mods(catalog.mods(), catalog.problems());
        }
        Set<Problem> problems = new LinkedHashSet<>();
        try {
            Engine engine = routes.settings.engine(setting);
            problems.addAll(catalog.problems());
            problems.addAll(engine.problems());
            problems.addAll(shared || routes.settings.isAlone() ? List.of() : engine.translationGaps());
            return new Mods(engine.mods(), List.copyOf(problems));
        } catch (ProblemException e) {
            problems.addAll(catalog.problems());
            problems.addAll(e.problems());
            return new Mods(List.of(), List.copyOf(problems));
        }
    }

    private static Routes.Opened newGame(Request request) {
        Wish wish = Routes.body(request, Wish.class);
        String seed = wish.seed().strip();
        if (!seed.matches("\\d{0,16}") || (!seed.isEmpty() && Long.parseLong(seed) >= Engine.SEEDS)) {
            throw new Refusal(Refusal.Status.BAD_REQUEST, "bad-seed");
        }
        request.countGame();
        return new Routes.Opened(request.start(
                wish.setting(),
                seed.isEmpty() ? null : Long.valueOf(seed),
                requireNonNullElse(wish.options(), Data.EMPTY)));
    }
}
