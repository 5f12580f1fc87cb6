package dev.wayfare.plugins.behaviours;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Effect;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Roster;
import dev.wayfare.api.Setup;
import dev.wayfare.api.WorldState;
import dev.wayfare.plugins.actors.Actor;
import dev.wayfare.plugins.actors.Actors;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** Walks an actor's tree from its root every few of that actor's ticks. The leaves give orders, with any verbs at all. */
@Extension
public final class Behaviours implements GamePlugin {
    record Rules(@Field(fallback = "5") int every) {
        Rules {
            if (every < 1) {
                throw new IllegalArgumentException("\"every\" is 1 or more");
            }
        }
    }

    /**
     * An entry of {@code behaviours.json}, or a branch of one. It fails unless {@code when} and {@code chance} hold.
     *
     * @param first tried in order until one succeeds
     * @param all taken in order until one fails
     * @param any as {@code first}, in an order drawn by {@code weight}
     */
    record Node(
            @Field(given = Actor.Scope.class) Condition when,
            @Nullable Formula chance,
            @Field(fallback = "1") Formula weight,
            Map<String, Node> first,
            Map<String, Node> all,
            Map<String, Node> any,
            @Field(name = "do") Effect effect) {
        Node {
            if (Stream.of(first, all, any)
                            .filter(branches -> !branches.isEmpty())
                            .count()
                    > 1) {
                throw new IllegalArgumentException("a branch has only one of \"first\", \"all\" and \"any\"");
            }
        }
    }

    record Mind(int actor, @Field(refers = "behaviours") String behaviour) {}

    private static final Roster<Mind> MINDS = new Roster<>("minds", new Mind(0, ""));

    @Override
    public void init(Setup setup) {
        Actors actors = setup.plugin(Actors.class);
        Map<String, Node> trees = setup.content("behaviours", Node.class);
        int every = setup.rules(Rules.class).every();
        BiConsumer<WorldState, Mind> behave = (world, mind) -> {
            if (!actors.get(world, mind.actor()).kind().isEmpty()) {
                world.set(MINDS, mind.actor(), mind);
            }
        };
        setup.own(MINDS);
        setup.verb("behave", Mind.class, behave);
        EventKey<Mind> request = EventKey.of("actor-behave", Mind.class);
        setup.emits(request);
        setup.on(request, behave);
        setup.on(Actors.REMOVED, (world, gone) -> world.set(MINDS, gone.actor(), null));
        setup.on(Actors.TICK, (world, ticked) -> {
            Mind mind = ticked.age() % every == 0 ? world.get(MINDS).get(ticked.actor()) : null;
            Node tree = mind == null ? null : trees.get(mind.behaviour());
            if (tree != null) {
                world.cite(tree);
                walk(tree, world, actors.get(world, ticked.actor()).given(ticked.actor()));
            }
        });
    }

    /** A node's own effect runs once its branches have succeeded. */
    private static boolean walk(Node node, WorldState world, Data given) {
        boolean succeeds = node.when().holds(world, given)
                && (node.chance() == null || world.random().chance(node.chance().number(world, given)))
                && (node.first().isEmpty()
                        || node.first().values().stream().anyMatch(branch -> walk(branch, world, given)))
                && node.all().values().stream().allMatch(branch -> walk(branch, world, given))
                && (node.any().isEmpty() || draw(node.any(), world, given));
        if (succeeds) {
            node.effect().run(world, given);
        }
        return succeeds;
    }

    /** Works in id order, so that the order of keys never changes a draw. The weights are read once, beforehand. */
    private static boolean draw(Map<String, Node> branches, WorldState world, Data given) {
        List<Node> nodes = List.copyOf(new TreeMap<>(branches).values());
        double[] weights = nodes.stream()
                .mapToDouble(branch -> Math.max(0, branch.weight().number(world, given)))
                .toArray();
        for (double total = sum(weights); total > 0; total = sum(weights)) {
            double point = world.random().uniform() * total;
            int drawn = 0;
            for (int i = 0; i < weights.length && point >= 0; i++) {
                drawn = weights[i] > 0 ? i : drawn;
                point -= weights[i];
            }
            weights[drawn] = 0;
            if (walk(nodes.get(drawn), world, given)) {
                return true;
            }
        }
        return false;
    }

    private static double sum(double[] weights) {
        double total = Arrays.stream(weights).reduce(0, Double::sum);
        if (Double.isInfinite(total)) {
            throw new IllegalArgumentException("the weights of an \"any\" add up to more than a number can hold");
        }
        return total;
    }
}
