package dev.wayfare.plugins.yarn;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Dialog;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Speech;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.api.Voice;
import dev.wayfare.api.WorldView;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A node, with the counters in which each game keeps what has become of it. */
final class Scene implements Saliency.Candidate {
    /** An item, with a counter if it needs one. */
    record Way(Content.Item item, @Nullable Stat counter, Content.@Nullable Line line) implements Saliency.Candidate {
        boolean isSpent(WorldView view) {
            return item.once() && view.is(picked());
        }

        boolean isOpen(WorldView view, Data names) {
            return !isSpent(view) && (item.when() == null || item.when().holds(view, names));
        }

        @Override
        public int complexity() {
            return requireNonNull(item.complexity());
        }

        @Override
        public Stat picked() {
            return requireNonNull(counter);
        }
    }

    /**
     * A step as it is run.
     *
     * @param lead how many lines stand just before it, and are said whichever way it is reached
     * @param at see {@link Place#at}
     * @param renamed whether its speaker is a variable, which may be set before the page is shown
     */
    record Beat(
            Scene scene,
            int index,
            Content.Step step,
            List<Way> ways,
            @Nullable Stat once,
            Content.@Nullable Line line,
            int lead,
            String at,
            boolean renamed) {
        private static final String SAID = "yarn_said";

        /** Its words as they are now. They hold their speaker, if that may change. */
        Text words(WorldView view, Data names) {
            Text words = requireNonNull(step.text()).text(view, names);
            return renamed
                    ? new Text(
                            words.key(),
                            words.arguments()
                                    .with(
                                            SAID,
                                            speech(Text.verbatim(""), view, names)
                                                    .text()))
                    : words;
        }

        Speech speech(Text words, WorldView view, Data names) {
            if (renamed && words.arguments().get(SAID) instanceof Text said) {
                return new Speech(Speech.in(said).get(0).speaker(), words);
            }
            Voice voice = step.speaker() == null ? null : scene.node.speakers().get(step.speaker());
            return new Speech(voice == null ? null : voice.speaker(view, names), words);
        }

        int to() {
            return requireNonNull(step.to());
        }
    }

    final Group group;
    final String member;
    final Content.Node node;
    final Beat[] beats;

    /** The steps at which a conversation can wait or to which it can return, by each of their marks. */
    final Map<String, Beat> marks = new HashMap<>();

    /** Only one with a subtitle has its own, since no other can be asked for. */
    final @Nullable Stat visits;

    /** For each step, the page at which it waits, once that is known to be the same in every game. */
    final @Nullable Dialog[] fixed;

    private final Stat picked;

    /** Its {@code when}, and that its own roles can be filled. */
    private final Condition castable;

    Scene(Group group, String member, Content.Node node, Setup setup, Map<String, Content.Line> lines) {
        this.group = group;
        this.member = member;
        this.node = node;
        String path = group.entry.id() + "/" + member;
        visits = node.subtitled() ? setup.counter("visits", path) : null;
        picked = setup.counter("picked", path);
        castable = node.cast() == null ? node.when() : node.cast().and(node.when());
        BitSet targets = targets(node.steps());
        beats = new Beat[node.steps().size()];
        fixed = new Dialog[beats.length];
        int lead = 0;
        for (int i = 0; i < beats.length; i++) {
            Content.Step step = node.steps().get(i);
            lead = targets.get(i) ? 0 : lead;
            beats[i] = beat(i, step, lead, mark -> setup.counter("picked", path + "/" + mark), lines);
            lead = step.op() == Content.Op.SAY && step.effect() == null && step.log() == null ? lead + 1 : 0;
        }
    }

    private static BitSet targets(List<Content.Step> steps) {
        BitSet targets = new BitSet();
        for (Content.Step step : steps) {
            Optional.ofNullable(step.to()).ifPresent(targets::set);
            requireNonNullElse(step.items(), List.<Content.Item>of()).forEach(item -> targets.set(item.to()));
        }
        return targets;
    }

    private Beat beat(
            int index, Content.Step step, int lead, Function<String, Stat> counters, Map<String, Content.Line> lines) {
        List<Way> ways = step.items() == null
                ? List.of()
                : step.items().stream()
                        .map(item -> new Way(
                                item,
                                item.once() || step.op() == Content.Op.PICK ? counters.apply(item.mark()) : null,
                                lines.get(item.line())))
                        .toList();
        List<String> own = switch (step.op()) {
            case ASK -> ways.stream().map(way -> way.item().mark()).toList();
            case PAUSE, DETOUR -> List.of(requireNonNull(step.mark()));
            default -> List.of();
        };
        Stat once = step.op() == Content.Op.IF && step.mark() != null ? counters.apply(step.mark()) : null;
        String speaker = requireNonNullElse(step.speaker(), "");
        Beat beat = new Beat(
                this,
                index,
                step,
                ways,
                once,
                lines.get(step.line()),
                lead,
                own.isEmpty() ? "" : member + "/" + String.join(" ", own),
                speaker.contains("$") && node.roles().stream().noneMatch(role -> speaker.equals("{$" + role + "}")));
        own.forEach(mark -> marks.put(mark, beat));
        return beat;
    }

    /** Whether it may run, given the results of its {@code draws}. */
    boolean isOpen(WorldView view, Data names) {
        return !(node.once() && view.is(picked)) && (hasRoles(names) ? node.when() : castable).holds(view, names);
    }

    boolean hasRoles(Data names) {
        for (int i = 0; i < node.roles().size(); i++) {
            if (names.get(node.roles().get(i)) == null) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int complexity() {
        return node.complexity();
    }

    @Override
    public Stat picked() {
        return picked;
    }
}
