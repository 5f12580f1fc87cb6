package dev.wayfare.plugins.yarn;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Data;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Speech;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pf4j.Extension;

/** Plays the nodes of Yarn scripts. */
@Extension
public final class Yarn implements GamePlugin {
    record Rules(
            @Field(fallback = "\"random-best-least-recently-seen\"")
            Saliency saliency) {}

    record Talk(
            @Field(refers = Content.KIND) String node,
            @Field(scope = true) Data names) {}

    record Start(String member, @Field(scope = true) Data names) {}

    record Named(String node) {}

    record Known(@Field(refers = Content.KIND) String node) {}

    record Command(String text) {}

    final Map<String, Group> groups = new HashMap<>();
    Saliency saliency;

    /** Whether the last option that had odds came off. */
    Stat succeeded;

    /** By {@code TITLE/MEMBER}. */
    private final Map<String, Scene> scenes = new HashMap<>();

    /** A step that says each text, by its key. */
    private final Map<String, Scene.Beat> sayers = new HashMap<>();

    @Override
    public void init(Setup setup) {
        Map<String, Content.Title> titles = setup.content(Content.KIND, Content.Title.class);
        Map<String, Content.Line> lines = new HashMap<>(setup.content("yarn-lines", Content.Line.class));
        succeeded = setup.counter("rolls", "(last)");
        addWords(setup);
        saliency = setup.rules(Rules.class).saliency();
        titles.forEach((title, entry) -> {
            Group group = new Group(entry, setup, lines);
            groups.put(title, group);
            group.members.forEach((member, scene) -> scenes.put(title + "/" + member, scene));
            setup.dialog(group.page, (view, place) -> new Waiting(this, group, place).dialog(view));
            group.members.values().stream()
                    .flatMap(scene -> Arrays.stream(scene.beats))
                    .filter(beat -> beat.step().op() == Content.Op.SAY)
                    .forEach(beat -> sayers.put(
                            requireNonNullElse(
                                    beat.step().key(), "line:" + beat.step().line()),
                            beat));
        });
        setup.firing(Content.Title.class, (world, entry) -> talk(world, new Talk(entry.id(), Data.EMPTY)));
    }

    private void addWords(Setup setup) {
        Conversions.register(setup);
        setup.function("yarn_visits", Named.class, Double.class, (view, named) -> visits(view, named.node()));
        setup.function("yarn_has_content", Named.class, Boolean.class, (view, named) -> hasContent(view, named.node()));
        setup.function("yarn_succeeded", EventKey.Nothing.class, Boolean.class, (view, none) -> view.is(succeeded));
        setup.verb(
                "yarn_start",
                Start.class,
                (world, start) -> new Conversation(this, world, List.of(), start.names())
                        .start(requireNonNull(scenes.get(start.member()))));
        setup.verb("yarn_command", Command.class, (world, command) -> {
            String[] words = command.text().strip().split("\\s+", 2);
            world.emit(EventKey.of(words[0], Command.class), new Command(words.length > 1 ? words[1] : ""));
        });
        // An add-on can bring this plugin into a setting whose own jars have these names.
        if (setup.isFree("calls/talk")) {
            setup.verb("talk", Talk.class, this::talk);
        }
        if (setup.isFree("calls/visited")) {
            setup.function("visited", Known.class, Boolean.class, (view, known) -> visits(view, known.node()) > 0);
        }
        if (setup.isFree("calls/visited_count")) {
            setup.function("visited_count", Known.class, Double.class, (view, known) -> visits(view, known.node()));
        }
    }

    private void talk(WorldState world, Talk talk) {
        new Conversation(this, world, List.of(), talk.names()).start(group(talk.node()));
    }

    private Group group(String title) {
        Group group = groups.get(title);
        if (group == null) {
            throw new IllegalArgumentException("no node is named \"" + title + "\"");
        }
        return group;
    }

    /** Of a title, or with {@code TITLE.SUBTITLE} of one member. */
    private double visits(WorldView view, String name) {
        int dot = name.indexOf('.');
        Group group = groups.get(dot < 0 ? name : name.substring(0, dot));
        Scene member = group == null || dot < 0 ? null : group.members.get(name.substring(dot + 1));
        Stat visits = group != null && dot < 0 ? group.visits : member == null ? null : member.visits;
        return visits == null ? 0 : view.get(visits);
    }

    /** Looking draws nothing, so a node whose {@code when} would draw counts as there. */
    private boolean hasContent(WorldView view, String title) {
        Group group = groups.get(title);
        return group != null
                && group.members.values().stream()
                        .anyMatch(scene -> scene.node.draws() != null || scene.isOpen(view, Data.EMPTY));
    }

    /** Whether some script still has the line that these words are of. */
    boolean says(Text words) {
        return sayers.containsKey(words.key());
    }

    Speech speech(Text words, WorldView view, Data names) {
        return requireNonNull(sayers.get(words.key())).speech(words, view, names);
    }
}
