package dev.wayfare.cli;

import dev.wayfare.api.Bot;
import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.Explorer;
import dev.wayfare.lab.Lookahead;
import dev.wayfare.lab.Planner;
import dev.wayfare.lab.RandomBot;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the commands in which a bot plays. */
final class BotOptions {
    @Option(
            names = "--bot",
            paramLabel = "NAME",
            order = 20,
            description =
                    "Who plays: random, explorer (also acts while the game runs, and tries what is new), lookahead,"
                            + " planner (searches further ahead) or a plugin's. Default: the setting's, or random.")
    @Nullable
    String asked;

    @Option(
            names = "--max-steps",
            paramLabel = "N",
            order = 21,
            converter = Numbers.Natural.class,
            description = "Give a game up after this many steps. Default: 1000000.")
    long maxSteps = Autoplay.MAX_STEPS;

    @Option(
            names = "--goal",
            paramLabel = "FORMULA",
            order = 22,
            description = "What the bots lookahead and planner maximise. Default: the setting's.")
    @Nullable
    String goal;

    @Option(
            names = "--plan-steps",
            paramLabel = "N",
            order = 23,
            converter = Numbers.Positive.class,
            description = "How many steps the bot planner may simulate for one decision. Default: the setting's.")
    @Nullable
    Long planSteps;

    /** The setting's look-ahead, with the goal that was asked for. */
    Optional<Lookahead> lookahead(Engine engine) {
        Optional<Lookahead> own = Lookahead.of(engine);
        if (goal == null) {
            return own;
        }
        engine.inspector().formula(goal);
        return Optional.of(new Lookahead(
                goal,
                own.map(Lookahead::ticks).orElse(0),
                own.map(Lookahead::tries).orElse(4)));
    }

    Autoplay player(Catalog catalog, Engine engine, long maxTicks) {
        String name = asked != null ? asked : engine.defaultBot().orElse("random");
        Map<String, Bot> bots = new TreeMap<>(Map.of("random", new RandomBot()));
        bots.putAll(engine.bots());
        lookahead(engine).ifPresent(bot -> bots.put(bot.name(), bot));
        if (name.equals("lookahead") && !bots.containsKey(name)) {
            throw noGoal();
        }
        if (!bots.containsKey(name)) {
            catalog.extensions(Bot.class).forEach(bot -> bots.putIfAbsent(bot.name(), bot));
        }
        // These two come last, so that a plugin's bot of the same name keeps it.
        bots.putIfAbsent("explorer", new Explorer());
        planner(engine).ifPresent(bot -> bots.putIfAbsent(bot.name(), bot));
        if (name.equals("planner") && !bots.containsKey(name)) {
            throw noGoal();
        }
        Bot bot = bots.get(name);
        if (bot == null) {
            throw new IllegalArgumentException(
                    "there is no bot named \"" + name + "\". The bots are: " + String.join(", ", bots.keySet()));
        }
        return new Autoplay(bot, maxSteps, maxTicks);
    }

    private Optional<Planner> planner(Engine engine) {
        return (goal == null ? Planner.of(engine) : Optional.of(Planner.of(engine, goal)))
                .map(planner -> planSteps == null ? planner : planner.steps(planSteps));
    }

    private static IllegalArgumentException noGoal() {
        return new IllegalArgumentException(
                "this setting has no \"lookahead\" in its rules.json. Say what to maximise with --goal");
    }
}
