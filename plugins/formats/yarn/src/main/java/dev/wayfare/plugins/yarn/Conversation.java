package dev.wayfare.plugins.yarn;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Author;
import dev.wayfare.api.Cast;
import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Text;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs nodes within one step of a game, until they wait for the player or are over. */
final class Conversation {
    private static final int JUMPS = 10_000;
    private static final int DETOURS = 1000;
    private static final int STEPS = 1_000_000;

    private final Yarn yarn;
    private final WorldState world;
    private final List<Text> said = new ArrayList<>(2);

    /** The detours that are under way, the latest last. */
    private final List<Scene.Beat> returns;

    private Data names;
    private @Nullable Scene scene;
    private @Nullable Scene lastToSpeak;
    private int next;
    private int jumps;
    private int steps;

    Conversation(Yarn yarn, WorldState world, List<Scene.Beat> returns, Data names) {
        this.yarn = yarn;
        this.world = world;
        this.returns = new ArrayList<>(returns);
        this.names = names;
    }

    /** Starts with the most salient node of a title. Of the names in scope it keeps those that the node may need. */
    void start(Group group) {
        pick(group, null).ifPresent(this::begin);
    }

    /** Starts with a node that has come up as a storylet. */
    void start(Scene chosen) {
        if (chosen.node.once() || chosen.group.members.size() > 1) {
            world.add(chosen.picked(), 1);
        }
        begin(chosen);
    }

    private void begin(Scene first) {
        Data given = names;
        names = Data.EMPTY;
        for (int i = 0; i < first.node.keeps().size(); i++) {
            String name = first.node.keeps().get(i);
            Object value = given.get(name);
            names = value == null ? names : names.with(name, value);
        }
        enter(first);
        run();
    }

    void resume(Scene waiting, int index) {
        scene = waiting;
        next = index;
        run();
    }

    private void run() {
        while (scene != null) {
            if (next == scene.beats.length) {
                leave(false);
            } else if (!take(scene.beats[next++])) {
                return;
            }
        }
        if (world.ending().isPresent()) {
            // An ending closes every page, so the last words go to the log.
            said.forEach(words -> world.log(yarn.speech(words, world, names).text(), Tone.NEUTRAL));
        } else if (lastToSpeak != null) {
            world.open(lastToSpeak.group.page, new Place(lastToSpeak.member + "/", said, null, orNull(names)));
        }
    }

    /** Runs one step, and says whether to go on. */
    private boolean take(Scene.Beat beat) {
        Content.Step step = beat.step();
        Data drawn = step.effect() == null ? names : step.effect().run(world, names);
        steps++;
        switch (step.op()) {
            case SAY -> say(beat, drawn);
            case DO -> {
                if (world.ending().isPresent()) {
                    leave(true);
                }
            }
            case IF -> test(beat, drawn);
            case GO -> next = beat.to();
            case PICK -> {
                List<Scene.Way> open = beat.ways().stream()
                        .filter(way -> way.isOpen(world, drawn))
                        .toList();
                next = open.isEmpty()
                        ? beat.to()
                        : yarn.saliency.pick(open, world, step.author()).item().to();
            }
            case ASK -> {
                if (showsAny(beat, drawn)) {
                    return waitAt(beat, drawn);
                }
                next = beat.to();
            }
            case PAUSE -> {
                return said.isEmpty() || waitAt(beat, drawn);
            }
            case JUMP, DETOUR -> jump(beat, step.node() != null ? step.node() : String.valueOf(drawn.get("node")));
            case RETURN, STOP -> leave(step.op() == Content.Op.STOP);
        }
        return true;
    }

    private void say(Scene.Beat beat, Data drawn) {
        if (beat.line() != null) {
            world.cite(beat.line());
        }
        Text words = beat.words(world, drawn);
        if (beat.step().log() != null) {
            world.log(beat.speech(words, world, names).text(), beat.step().log());
        } else {
            said.add(words);
            lastToSpeak = beat.scene();
        }
    }

    private void test(Scene.Beat beat, Data drawn) {
        Condition when = beat.step().when();
        if ((beat.once() != null && world.is(beat.once())) || (when != null && !when.holds(world, drawn))) {
            next = beat.to();
        } else if (beat.once() != null) {
            world.set(beat.once(), 1);
        }
    }

    private boolean showsAny(Scene.Beat beat, Data drawn) {
        for (int i = 0; i < beat.ways().size(); i++) {
            if (!beat.ways().get(i).item().hide() || beat.ways().get(i).isOpen(world, drawn)) {
                return true;
            }
        }
        return false;
    }

    private boolean waitAt(Scene.Beat beat, Data drawn) {
        boolean plain = said.size() == beat.lead();
        for (int i = 0; plain && i < said.size(); i++) {
            plain = said.get(i).arguments().equals(Data.EMPTY);
        }
        List<String> detours = returns.isEmpty()
                ? null
                : returns.stream()
                        .map(from -> from.scene().group.entry.id() + "/" + from.at())
                        .toList();
        world.open(beat.scene().group.page, new Place(beat.at(), plain ? null : said, detours, orNull(drawn)));
        return false;
    }

    private static @Nullable Data orNull(Data names) {
        return names.equals(Data.EMPTY) ? null : names;
    }

    private void jump(Scene.Beat beat, String title) {
        Author author = beat.step().author();
        Group group = yarn.groups.get(title);
        if (group == null) {
            throw author.fault("no node is named \"" + title + "\"");
        } else if (++jumps > JUMPS || returns.size() >= DETOURS || steps > STEPS) {
            throw author.fault(
                    "this goes round and round, and never comes to options or to an end. The limit is 10,000 jumps, or 1,000 detours within one another");
        } else if (beat.step().op() == Content.Op.DETOUR) {
            returns.add(beat);
        } else {
            leave(true);
        }
        pick(group, author).ifPresentOrElse(this::enter, this::goBack);
    }

    private Optional<Scene> pick(Group group, @Nullable Author author) {
        List<Scene> open = new ArrayList<>();
        for (Scene member : group.members.values()) {
            if (member.isOpen(
                    world,
                    member.node.draws() == null ? names : member.node.draws().run(world, names))) {
                open.add(member);
            }
        }
        return open.isEmpty()
                ? Optional.empty()
                : Optional.of(yarn.saliency.pick(
                        open, world, requireNonNullElse(author, open.get(0).node.author())));
    }

    private void enter(Scene entered) {
        Optional<Data> cast = entered.hasRoles(names)
                ? Optional.of(names)
                : entered.node.author().acting(world, () -> cast(entered.node));
        if (cast.isEmpty()) {
            goBack();
            return;
        }
        names = cast.get();
        scene = entered;
        next = 0;
        world.cite(entered.group.entry);
    }

    /** Draws the roles that nothing has given. Those that were given keep their entries. */
    private Optional<Data> cast(Content.Node node) {
        Optional<Data> all = Optional.of(names);
        for (Cast cast :
                Stream.of(node.given(), node.cast()).filter(Objects::nonNull).toList()) {
            all = all.flatMap(before -> cast.draw(world, before).map(this::withGiven));
        }
        return all;
    }

    private Data withGiven(Data drawn) {
        Data all = drawn;
        for (String name : names.names()) {
            all = all.with(name, requireNonNull(names.get(name)));
        }
        return all;
    }

    /** Leaves the node, and with {@code all} those that it would return to as well. A node is visited once it is left. */
    private void leave(boolean all) {
        do {
            Scene left = requireNonNull(scene);
            if (!left.node.untracked()) {
                world.add(left.group.visits, 1);
                if (left.visits != null) {
                    world.add(left.visits, 1);
                }
            }
            goBack();
        } while (all && scene != null);
    }

    private void goBack() {
        Scene.Beat detour = returns.isEmpty() ? null : returns.remove(returns.size() - 1);
        scene = detour == null ? null : detour.scene();
        next = detour == null ? 0 : detour.index() + 1;
    }
}
