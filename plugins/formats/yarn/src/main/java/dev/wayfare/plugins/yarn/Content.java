package dev.wayfare.plugins.yarn;

import dev.wayfare.api.Author;
import dev.wayfare.api.Cast;
import dev.wayfare.api.Condition;
import dev.wayfare.api.Effect;
import dev.wayfare.api.Field;
import dev.wayfare.api.Format;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Requirement;
import dev.wayfare.api.Tone;
import dev.wayfare.api.Voice;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The records that scripts are written into. No person writes these: see the package {@code script}. */
final class Content {
    static final String KIND = "yarn";

    private Content() {}

    /** An entry of {@code yarn}: the nodes of one title, by what tells them apart. */
    record Title(String id, Map<String, Node> nodes) implements Format.Compiled {}

    /** An entry of {@code yarn-lines}. It is there for audits to count. */
    record Line(String id) implements Format.Compiled {}

    /**
     * @param on an event whose fields it reads
     * @param given the roles that it takes from the nodes that lead to it
     * @param draws what draws the random numbers of its {@code when}
     * @param roles the names of those that are given, and of its own
     * @param intact fails if one of them is an entry that is no longer there
     * @param keeps the names in scope that a conversation keeps if it starts here
     */
    record Node(
            Author author,
            @Field(refers = Field.EVENTS) @Nullable String on,
            @Nullable Cast given,
            @Field(name = "do") @Nullable Effect draws,
            Condition when,
            @Nullable Cast cast,
            List<String> roles,
            Condition intact,
            List<String> keeps,
            boolean once,
            int complexity,
            boolean untracked,
            boolean subtitled,
            @Nullable Phrase heading,
            @Field(refers = Field.ASSETS) @Nullable String image,
            Map<String, Voice> speakers,
            List<Step> steps) {}

    enum Op {
        SAY,
        DO,
        /** Goes to {@code to} unless {@code when} holds. With a mark, it holds only once. */
        IF,
        GO,
        /** Offers the items as options, and goes to {@code to} if none can be taken. */
        ASK,
        /** Goes to the most salient item, or else to {@code to}. */
        PICK,
        /** Shows what has been said, if anything, before going on. */
        PAUSE,
        JUMP,
        DETOUR,
        RETURN,
        STOP
    }

    /**
     * @param mark what saves know it by
     * @param effect for most, what draws their random numbers. For a jump, what sets the local {@code node}
     * @param key that of its text, if that is another line's
     */
    record Step(
            Author author,
            Op op,
            @Nullable String mark,
            @Field(name = "do") @Nullable Effect effect,
            @Nullable Condition when,
            @Nullable String line,
            @Nullable String key,
            @Nullable Phrase text,
            @Nullable String speaker,
            @Nullable Tone log,
            @Field(refers = KIND) @Nullable String node,
            @Nullable List<Item> items,
            @Nullable Integer to) {}

    /** An option, or one line of a group. */
    record Item(
            Author author,
            String mark,
            @Nullable Requirement when,
            boolean once,
            boolean hide,
            @Nullable String line,
            @Nullable String key,
            @Nullable Phrase text,
            @Nullable Phrase hint,
            @Nullable Formula chance,
            @Nullable Integer complexity,
            int to) {}
}
