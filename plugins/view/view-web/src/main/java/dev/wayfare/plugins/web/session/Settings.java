package dev.wayfare.plugins.web.session;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The installed settings, each loaded when it is first wanted. */
public final class Settings {
    private final FrontEnd.Launch launch;
    private final Function<Supplier<Engine>, Engine> loading;
    private final Map<String, Engine> engines = new ConcurrentHashMap<>();

    /** {@code loading} runs whatever loads mods. */
    public Settings(FrontEnd.Launch launch, Function<Supplier<Engine>, Engine> loading) {
        this.loading = loading;
        this.launch = launch;
    }

    /** Whether the launch is of one game as its author ships it, with nothing of ours around it. */
    boolean isAlone() {
        return launch.options().containsKey("only");
    }

    /** The path under {@code assets/} of such a game's icon. */
    Optional<String> icon() {
        return Optional.ofNullable(launch.setting())
                .filter(any -> isAlone())
                .flatMap(this::find)
                .flatMap(setting -> Stream.of("icon.svg", "icon.png", setting.image())
                        .filter(path -> path != null
                                && launch.catalog().asset(setting.id(), path).isPresent())
                        .findFirst());
    }

    /** The one that was asked for comes first. */
    List<Mod> all() {

        return launch.catalog().settings().stream()
                .filter(mod -> !isAlone() || mod.id().equals(launch.setting()))
                .sorted(Comparator.comparing(mod -> !mod.id().equals(launch.setting())))
                .toList();
    }

    public Optional<Mod> find(String id) {
        return all().stream().filter(mod -> mod.id().equals(id)).findFirst();
    }

    /** It fails as {@link Catalog#load} does. */
    public Engine engine(String setting) {
        Catalog catalog = launch.catalog();
        Engine first = engines.computeIfAbsent(setting, id -> loading.apply(() -> catalog.load(id)));
        return launch.options().containsKey("dev") ? loading.apply(() -> catalog.latest(first)) : first;
    }

    /** Whether a setting has add-ons, and some mod fails to load with it. Most have none, and those are not loaded for this. */
    boolean hasErrors(String setting) {
        try {
            return !launch.catalog().addOns(setting).isEmpty()
                    && engine(setting).problems().stream().anyMatch(Problem::isError);
        } catch (ProblemException e) {
            return true;
        }
    }

    public void forget() {
        engines.clear();
    }
}
