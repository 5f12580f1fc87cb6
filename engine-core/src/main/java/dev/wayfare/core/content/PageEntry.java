package dev.wayfare.core.content;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Breakdown;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Effect;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Page;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Requirement;
import dev.wayfare.api.Speech;
import dev.wayfare.api.Text;
import dev.wayfare.api.Tone;
import dev.wayfare.api.Voice;
import dev.wayfare.api.WorldState;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.world.Shown;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A page as content writes it. On a page that a plugin builds, every field is optional and adds to that page. */
public record PageEntry(
        List<Condition> unless,
        @Field(name = "do") Effect effect,
        @Nullable Phrase title,
        @Nullable Picture image,
        @Nullable Voice speaker,
        @Nullable Phrase text,
        @Nullable Phrase outcome,
        @Field(fallback = "\"neutral\"") Tone tone,
        Map<String, Option> choices,
        @Nullable Page next)
        implements Effect {
    /** The id of the choice that stands for {@code next}. */
    static final String NEXT = "next";

    /** This page with a last choice that goes on to {@code next}, or that only closes it. */
    PageEntry goingOn(Node place) {
        LinkedCondition always = LinkedCondition.always(place);
        Map<String, Option> more = new LinkedHashMap<>(choices);
        more.putIfAbsent(
                NEXT,
                new Option(
                        NEXT,
                        null,
                        new LinkedPhrase("engine.next"),
                        null,
                        always,
                        false,
                        new LinkedRequirement(always),
                        null,
                        null,
                        null,
                        (world, given) -> given,
                        null,
                        Tone.NEUTRAL,
                        next,
                        null,
                        null));
        return new PageEntry(unless, effect, title, image, speaker, text, outcome, tone, more, next);
    }

    /** Whether it has anything that only {@link Layers} builds. */
    boolean isLayered() {
        return speaker != null
                || choices.values().stream()
                        .anyMatch(choice -> choice.each() != null || choice.once() || choice.ask() != null);
    }

    /** Does what opening the page does. */
    @Override
    public Data run(WorldState world, Data context) {
        return effect.run(world, context, outcome, tone);
    }

    /** Does what opening the page does, and logs its text instead of showing it. */
    void tell(World world, Data context) {
        Phrase line = speaker == null || text == null
                ? text
                : (view, given) -> new Speech(speaker.speaker(world, given), text.text(view, given)).text();
        Data names = effect.run(world, context, line, tone);
        if (outcome != null) {
            world.log(outcome.text(world, names), tone);
        }
        if (next != null) {
            next.open(world, names);
        }
    }

    /** The page as it stands, where no plugin has a part in it. */
    Shown show(World world, Data context, Function<List<Option>, Shown.Taker> taker) {
        List<Option> offered = new ArrayList<>(choices.size());
        List<Choice> shown = new ArrayList<>(choices.size());
        for (Option option : choices.values()) {
            if (option.when().holds(world, context)) {
                offered.add(option);
                shown.add(option.show(world, context, null));
            }
        }
        return new Shown(
                title == null ? null : title.text(world, context),
                Picture.path(image, world, context),
                requireNonNull(text).text(world, context),
                Collections.unmodifiableList(shown),
                taker.apply(offered));
    }

    /** The same, if it would be the same in any world. */
    @Nullable
    Shown fixed(Function<List<Option>, Shown.Taker> taker) {
        List<Choice> shown = new ArrayList<>();
        for (Option option : choices.values()) {
            Text label = fixedText(option.text());
            if (label == null
                    || varies(option.hint())
                    || option.chance() != null
                    || !LinkedCondition.isTrue(option.when())
                    || !LinkedCondition.isTrue(((LinkedRequirement) option.requires()).condition)) {
                return null;
            }
            shown.add(new Choice(option.id(), label, fixedText(option.hint()), null, null));
        }
        Text words = fixedText(text);
        return words == null || varies(title) || (image != null && image.fixed() == null)
                ? null
                : new Shown(
                        fixedText(title),
                        image == null ? null : image.fixed(),
                        words,
                        List.copyOf(shown),
                        taker.apply(List.copyOf(choices.values())));
    }

    private static @Nullable Text fixedText(@Nullable Phrase phrase) {
        return phrase instanceof LinkedPhrase linked ? linked.fixed() : null;
    }

    private static boolean varies(@Nullable Phrase phrase) {
        return phrase != null && fixedText(phrase) == null;
    }

    /** A choice. Without {@code text} it only adds to a choice of that id that a plugin makes. */
    public record Option(
            String id,
            @Nullable Repeat each,
            @Nullable Phrase text,
            @Nullable Phrase hint,
            Condition when,
            boolean once,
            Requirement requires,
            @Nullable Phrase locked,
            @Nullable Formula chance,
            @Nullable Asking ask,
            @Field(name = "do") Effect effect,
            @Nullable Phrase outcome,
            @Field(fallback = "\"neutral\"") Tone tone,
            @Nullable Page next,
            @Nullable Branch success,
            @Nullable Branch failure) {
        public Option {
            if (chance == null && (success != null || failure != null)) {
                throw new IllegalArgumentException("a choice with \"success\" or \"failure\" needs a \"chance\"");
            } else if (each != null && (text == null || id.contains("/"))) {
                throw new IllegalArgumentException("a choice with \"each\" needs a \"text\", and an id with no slash");
            }
        }

        /** The choice as it stands. What it does not say itself is as a plugin has {@code built} it. */
        Choice show(World world, Data context, @Nullable Choice built) {
            Text lock = built == null ? null : built.lock();
            if (!requires.holds(world, context)) {
                lock = locked == null ? requires.whyNot(world, context) : locked.text(world, context);
            }
            return new Choice(
                    built == null ? id : built.id(),
                    text != null
                            ? text.text(world, context)
                            : requireNonNull(built).text(),
                    hint != null ? hint.text(world, context) : built == null ? null : built.hint(),
                    lock,
                    chance != null ? chance.explain(world, context).clamp(0, 1) : built == null ? null : built.odds());
        }

        /** Rolls the odds that were shown, on the stream of the mod that wrote them. */
        void take(World world, Data context, @Nullable Breakdown odds) {
            Data names = effect.run(world, context, outcome, tone);
            if (odds != null && chance instanceof LinkedFormula written) {
                world.mod = written.mod;
                boolean won = world.roll(odds);
                Branch branch = won ? success : failure;
                if (branch != null && branch.follow(world, names, won ? Tone.GOOD : Tone.BAD)) {
                    return;
                }
            }
            if (next != null) {
                next.open(world, names);
            }
        }
    }

    /** What follows a roll. */
    public record Branch(
            @Field(name = "do") Effect effect,
            @Nullable Phrase outcome,
            @Nullable Tone tone,
            @Nullable Page next) {
        /** Returns whether it opened a page. */
        boolean follow(World world, Data context, Tone natural) {
            Data names = effect.run(world, context, outcome, requireNonNullElse(tone, natural));
            if (next != null) {
                next.open(world, names);
            }
            return next != null;
        }
    }
}
