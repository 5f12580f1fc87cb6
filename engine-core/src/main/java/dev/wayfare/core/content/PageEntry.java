package dev.wayfare.core.content;

import java.util.Arrays;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Breakdown;
import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Effect;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Page;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import dev.wayfare.core.world.World;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A page as content writes it. On a page that a plugin builds, every field is optional and adds to that page. */
record PageEntry(
        @Field(name = "do") Effect effect,
        @Nullable Phrase title,
        @Field(refers = Field.ASSETS) @Nullable String image,
        @Nullable Phrase text,
        @Nullable Phrase outcome,
        @Field(fallback = "\"neutral\"") Tone tone,
        Map<String, Option> choices)
        implements Effect {

    /** Does what opening the page does. */
    @Override
    public Data run(WorldState world, Data context) {
        Data names = effect.run(world, context);
        if (outcome != null) {
            world.log(outcome.text(world, names), tone);
        }
        return names;
    }

    /** Does what opening the page does, and logs its text instead of showing it. */
void tell(World world, Data context) {
    Data names = effect.run(world, context);
    for (Phrase line : Arrays.asList(text, outcome)) {
        if (line != null) {
            world.log(line.text(world, names), tone);
        }
    }
}

/** A choice. Without {@code text} it only adds to a choice of that id that a plugin makes. */
    record Option(
            String id,
            @Nullable Phrase text,
            @Nullable Phrase hint,
            Condition when,
            Requirement requires,
            @Nullable Phrase locked,
            @Nullable Formula chance,
            @Field(name = "do") Effect effect,
            @Nullable Phrase outcome,
            @Field(fallback = "\"neutral\"") Tone tone,
            @Nullable Page next,
            @Nullable Branch success,
            @Nullable Branch failure) {
        Option {
            if (chance == null && (success != null || failure != null)) {
                throw new IllegalArgumentException("a choice with \"success\" or \"failure\" needs a \"chance\"");
            }
        }

        /** Rolls the odds that were shown, on the stream of the mod that wrote them. */
        void take(World world, Data context, @Nullable Breakdown odds) {
            Data names = effect.run(world, context);
            if (outcome != null) {
                world.log(outcome.text(world, names), tone);
            }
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
    record Branch(
            @Field(name = "do") Effect effect,
            @Nullable Phrase outcome,
            @Nullable Tone tone,
            @Nullable Page next) {
        /** Returns whether it opened a page. */
        boolean follow(World world, Data context, Tone natural) {
            Data names = effect.run(world, context);
            if (outcome != null) {
                world.log(outcome.text(world, names), requireNonNullElse(tone, natural));
            }
            if (next != null) {
                next.open(world, names);
            }
            return next != null;
        }
    }
}
