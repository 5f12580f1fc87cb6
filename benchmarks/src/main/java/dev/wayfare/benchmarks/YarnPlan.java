package dev.wayfare.benchmarks;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.wayfare.api.Change;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Engine;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Game;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Speech;
import dev.wayfare.api.Step;
import dev.wayfare.api.Text;
import dev.wayfare.core.Wayfare;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Follows one test plan through a real game, and throws an IllegalStateException where that differs. */
final class YarnPlan implements AutoCloseable {
    record Claim(boolean holds) {}

    record Three(double a, double b, double c) {}

    record Named(String name) {}

    private static final Pattern TOKEN = Pattern.compile("`[^`]*`|#.*|\\[disabled]|[^\\s`#=:]+:?");
    private static final String LINE = "line: ";
    private static final String SETTING = "yarn-case";

    private final Path script;
    private final Deque<String> tokens = new ArrayDeque<>();
    private final Set<String> commands = new HashSet<>();
    private final List<Engine> engines = new ArrayList<>();

    /** What the game has given and the plan has yet to expect. A line has no words until its page is read. */
    private final List<String> given = new ArrayList<>();

    private Game game;
    private @Nullable String node = "Start";
    private boolean choosing;

    YarnPlan(Path script, String plan) throws IOException {
        this.script = script;
        TOKEN.matcher(plan.replace("\uFEFF", ""))
                .results()
                .map(MatchResult::group)
                .filter(token -> !token.startsWith("#"))
                .forEach(tokens::add);
        Pattern.compile("command:\\s*`([^\\s`]*)").matcher(plan).results().forEach(name -> commands.add(name.group(1)));
        game = watched(engine("best_least_recently_seen").newGame(1));
    }

    private Engine engine(String saliency) throws IOException {
        Path folder = Workloads.WRITTEN.resolve(SETTING);
        Files.createDirectories(folder.resolve("content"));
        Files.copy(script, folder.resolve("content/case.yarn"), StandardCopyOption.REPLACE_EXISTING);
        Files.writeString(
                folder.resolve("mod.json"),
                "{\"id\": \"%s\", \"version\": \"1\", \"setting\": true, \"plugins\": [\"yarn\", \"host\"]}"
                        .formatted(SETTING));
        Files.writeString(
                folder.resolve("content/rules.json"),
                "{\"yarn\": {\"saliency\": \"%s\"}}".formatted(saliency.replace('_', '-')));
        Engine engine = Wayfare.builder()
                .plugins(Workloads.DISTRIBUTION.resolve("plugins"))
                .mods(folder)
                .plugin("host", this::supply)
                .setting(SETTING)
                .build();
        engines.add(engine);
        return engine;
    }

    /** The functions that Yarn Spinner's own tests give the cases, and an ear for the commands. */
    private void supply(Setup setup) {
        setup.function("assert", Claim.class, Boolean.class, (view, claim) -> {
            require(claim.holds(), "an assertion fails");
            return true;
        });
        setup.function(
                "add_three_operands", Three.class, Double.class, (view, three) -> three.a() + three.b() + three.c());
        setup.function("dummy_bool", EventKey.Nothing.class, Boolean.class, (view, none) -> true);
        setup.function("dummy_number", EventKey.Nothing.class, Double.class, (view, none) -> 1.0);
        setup.function("dummy_string", EventKey.Nothing.class, String.class, (view, none) -> "string");
        setup.function("set_objective_complete", Named.class, Boolean.class, (view, named) -> true);
        setup.function("is_objective_active", Named.class, Boolean.class, (view, named) -> true);
        setup.function("get_quest_status", Named.class, String.class, (view, named) -> "InProgress");
        commands.forEach(name -> setup.on(
                name,
                (world, event) -> given.add(("command: " + name + " "
                                + requireNonNullElse(event.payload().get("text"), ""))
                        .strip())));
    }

    private Game watched(Game fresh) {
        fresh.trace(change -> {
            if (change.part().equals(Change.CITED) && change.value().toString().startsWith("yarn-lines/")) {
                if (!choosing) {
                    given.add(LINE);
                }
                choosing = false;
            }
        });
        return fresh;
    }

    void play() throws IOException {
        List<String> titles = game.engine().inspector().ids("yarn");
        require(!titles.isEmpty(), "no node was read");
        if (!titles.contains("Start")) {
            // Yarn Spinner only compiles such a case.
            return;
        }
        List<String> options = new ArrayList<>();
        while (!tokens.isEmpty()) {
            String step = tokens.remove();
            switch (step) {
                case "---", "node:" -> {
                    reload(game.engine(), false);
                    given.clear();
                    node = step.equals("---") ? "Start" : tokens.remove();
                }
                case "saliency:" -> reload(engine(tokens.remove()), true);
                case "set:" ->
                    check(game.engine().inspector().run(game, tokens.remove().substring(1) + " = " + tokens.remove()));
                case "line:", "command:" -> expect(step + " ", tokens.remove());
                case "option:" ->
                    options.add(tokens.remove() + ("[disabled]".equals(tokens.peek()) ? " " + tokens.remove() : ""));
                case "select:" -> select(options, Integer.parseInt(tokens.remove()));
                case "stop" ->
                    require(
                            advance().isEmpty() && game.prompt().isEmpty(),
                            "expected the end, but got " + given + " " + offered());
                default -> throw new IllegalStateException("the plan has the unknown step " + step);
            }
        }
    }

    /** Goes on from a save, with or without the page that is open. */
    private void reload(Engine engine, boolean withPage) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        game.save(out);
        JsonObject save =
                JsonParser.parseString(out.toString(StandardCharsets.UTF_8)).getAsJsonObject();
        if (!withPage) {
            save.getAsJsonObject("state").add("dialogs", new JsonArray());
        }
        game = watched(engine.load(new ByteArrayInputStream(save.toString().getBytes(StandardCharsets.UTF_8))));
    }

    /** Starts the run if it has not begun, and passes the pages that have been read and have no options. */
    private List<String> advance() {
        if (node != null) {
            String title = node;
            node = null;
            read(game.engine().inspector().run(game, "talk('" + title + "')"));
        }
        while (given.isEmpty() && game.prompt().isPresent() && offered().isEmpty()) {
            read(game.choose(
                    game.prompt().get(), game.prompt().get().choices().get(0).id()));
        }
        return given;
    }

    private void read(Step step) {
        check(step);
        for (Speech line : game.prompt().map(prompt -> Speech.in(prompt.text())).orElse(List.of())) {
            String name = Optional.ofNullable(line.speaker())
                    .or(game::speaker)
                    .map(speaker -> words(speaker.name()) + ": ")
                    .orElse("");
            require(given.contains(LINE), "a page has a line that was never said");
            given.set(given.indexOf(LINE), LINE + "`" + name + words(line.words()) + "`");
        }
    }

    private void expect(String kind, String quoted) {
        String got = advance().isEmpty() ? "no more" : given.remove(0);
        String wanted = kind + (kind.equals(LINE) ? quoted : quoted.substring(1, quoted.length() - 1));
        require(
                got.equals(wanted) || (quoted.equals("*") && got.startsWith(kind)),
                "expected " + wanted + ", but got " + got);
    }

    private void select(List<String> options, int number) {
        require(
                advance().isEmpty() && offered().equals(options),
                "expected the options " + options + ", but got " + given + " " + offered());
        List<Choice> choices = game.prompt().orElseThrow().choices();
        require(number > 0 || choices.size() > options.size(), "the page cannot be left without an option");
        choosing = number > 0;
        read(game.choose(
                game.prompt().orElseThrow(),
                choices.get(number > 0 ? number - 1 : options.size()).id()));
        options.clear();
    }

    private List<String> offered() {
        return game.prompt().stream()
                .flatMap(prompt -> prompt.choices().stream())
                .filter(choice -> !choice.text().key().equals("engine.next"))
                .map(choice -> "`" + words(choice.text()) + "`" + (choice.open() ? "" : " [disabled]"))
                .toList();
    }

    private String words(Text text) {
        return game.render(text, Locale.ENGLISH);
    }

    private void check(Step step) {
        require(step.done(), game.fault().map(Problem::toString).orElse("a step was refused"));
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }

    @Override
    public void close() {
        engines.forEach(Engine::close);
    }
}
