package dev.wayfare.core.content;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Cast;
import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.WorldState;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Compiler;
import dev.wayfare.core.formula.Parser;
import dev.wayfare.core.formula.Range;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.formula.Scope;
import dev.wayfare.core.formula.Syntax;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A {@link Cast} field. */
final class LinkedCast implements Cast {
    private static final int MOST = 8;

    private record Role(String name, Node node, Syntax.Range syntax) {}

    private final List<Role> roles = new ArrayList<>();
    private final List<Range> ranges = new ArrayList<>();

    /** The names in scope that some role reads, which may be earlier roles. */
    private final Map<String, Type> named = new HashMap<>();

    private final Node node;
    private final Site site;
    private final Linker linker;
    private final Outline outline;
    private final Memos memos;

    LinkedCast(Node node, Site site, Linker linker, Names names, Outline outline, Memos memos) {
        this.node = node;
        this.site = site;
        this.linker = linker;
        this.outline = outline;
        this.memos = memos;
        order(new TreeMap<>(node.fields()));
        Map<String, Type> types = names.pages.roles(site.entry());
        for (Role role : roles) {
            site.links().add(scope -> {
                types.put(role.name(), Type.UNKNOWN);
                linker.within(site.entry(), () -> {
                    Range range = Range.compile(
                            role.syntax(),
                            new Compiler(
                                    names,
                                    new Scope(Map.of(), scope.visible(), named),
                                    role.node().at(),
                                    new Reads()));
                    ranges.add(range);
                    types.put(role.name(), range.of().entry);
                });
                named.forEach((name, type) -> {
                    if (!types.containsKey(name)) {
                        names.pages.needsOf(site.entry()).put(name, type);
                    }
                });
                return scope.with(types);
            });
        }
    }

    /** Puts the roles in the order of their names, but each after those that it names. */
    private void order(Map<String, Node> left) {
        if (left.size() > MOST) {
            throw node.at().mistake("a cast has at most " + MOST + " roles");
        }
        while (!left.isEmpty()) {
            String next = left.keySet().stream()
                    .filter(role -> left.keySet().stream()
                            .noneMatch(other -> !other.equals(role) && mentions(left.get(role), other)))
                    .findFirst()
                    .orElseThrow(() -> node.at().mistake("these roles name each other in a circle"));
            Node written = requireNonNull(left.remove(next));
            Stats.checkName(next, written);
            roles.add(new Role(next, written, Parser.range(written)));
        }
    }

    private static boolean mentions(@Nullable Node role, String other) {
        return !Parser.range(requireNonNull(role)).name().path().equals(other)
                && Pattern.compile("(?<![\\p{L}\\p{N}_.'\"])" + Pattern.quote(other) + "(?![\\p{L}\\p{N}_])")
                        .matcher(role.string().replaceFirst("^\\s*\\S+\\s+in\\s+[\\p{L}\\p{N}_]++(?!\\.)", ""))
                        .find();
    }

    @Override
    public Condition and(Condition when) {
        LinkedCondition both = new LinkedCondition(node);
        Map<String, Code.Test> clauses = new LinkedHashMap<>();
        for (int i = 0; i < roles.size(); i++) {
            int count = i + 1;
            clauses.put(
                    "cast " + roles.get(i).name() + ": " + roles.get(i).node().string(),
                    (world, given) -> canFill(world, given, new ArrayList<>(), count));
        }
        linker.later(linker.codeSite(), scope -> both.join((LinkedCondition) when, clauses, memos));
        outline.conditions.put(site.entry(), both);
        return both;
    }

    @Override
    public Optional<Data> draw(WorldState state, Data given) {
        World world = (World) state;
        Data names = given;
        List<String> taken = new ArrayList<>();
        if (!canFill(world, given, taken, roles.size())) {
            return Optional.empty();
        }
        for (int role = 0; role < roles.size(); role++) {
            List<String> candidates = candidates(world, names, taken, Integer.MAX_VALUE);
            Data before = names;
            taken.add("");
            do {
                String drawn =
                        candidates.remove(world.random("cast/" + site.entry()).between(0, candidates.size() - 1));
                taken.set(role, ranges.get(role).of().id + "/" + drawn);
                names = before.with(roles.get(role).name(), drawn);
            } while (!canFill(world, names, taken, roles.size()));
        }
        return Optional.of(names);
    }

    /** Whether the roles after those that are taken can be filled, up to so many in all. */
    private boolean canFill(World world, Data names, List<String> taken, int count) {
        int role = taken.size();
        if (role == count) {
            return true;
        }
        // Of as many candidates as there are roles left, the others cannot need all.
        for (String candidate : candidates(
                world, names, taken, named.containsKey(roles.get(role).name()) ? Integer.MAX_VALUE : count - role)) {
            taken.add(ranges.get(role).of().id + "/" + candidate);
            boolean filled = world.labour(
                    1,
                    0,
                    node.at(),
                    () -> canFill(world, names.with(roles.get(role).name(), candidate), taken, count));
            taken.remove(role);
            if (filled) {
                return true;
            }
        }
        return false;
    }

    private List<String> candidates(World world, Data names, List<String> taken, int most) {
        Range range = ranges.get(taken.size());
        List<String> found = new ArrayList<>();
        range.visit(world, names, (entry, unused) -> {
            if (taken.isEmpty() || !taken.contains(range.of().id + "/" + entry)) {
                found.add(entry);
            }
            return found.size() < most;
        });
        return found;
    }
}
