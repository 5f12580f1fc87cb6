package dev.wayfare.core.world;

import dev.wayfare.api.Change;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Stat;
import dev.wayfare.core.json.Spelling;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A declared stat or a counter, and its place in every world's array. */
public final class StatSlot implements Stat {
    /** The most characters that a word may have. */
    public static final int LONGEST_WORD = 200;

    /** The numbers that a stat may hold. */
    public record Range(boolean flag, boolean fraction, double start, double min, double max) {
        static final Range ANY = new Range(false, true, 0, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    /**
     * What a stat that holds a word has instead of a range.
     *
     * @param place its place among a world's words
     * @param allowed null if it may be any word
     * @param of the collection whose entries the words are, or null
     */
    public record Wording(
            int place,
            String start,
            @Nullable Set<String> allowed,
            @Nullable String of) {}

    /** Set while loading, if it holds a word. Its number is then a digest of that, so that a write spoils what was read. */
    public @Nullable Wording wording;

    /** Set while loading, if it is an option, which nothing may write. */
    public boolean fixed;

    /** Set while loading, if it is an entry's: the mod that wrote the entry. It lies dormant without either that or its owner. */
    public @Nullable String coOwner;

    /** Whose slot it is, once those rules are sealed. */
    @Nullable
    Rulebook rules;

    /** The remembered results that a write spoils, if there are any. */
    int @Nullable [] readers;

    private final String name;
    private final int index;
    private final String owner;
    private final Range range;
    private final @Nullable Merge merge;
    private final boolean free;
    private @Nullable String part;

    /** {@code owner} is the mod that first declared it. */
    public StatSlot(String name, int index, String owner, Range range, @Nullable Merge merge) {
        this.name = name;
        this.index = index;
        this.owner = owner;
        this.range = range;
        this.merge = merge;
        free = !range.flag() && range.fraction() && Double.isInfinite(range.min()) && Double.isInfinite(range.max());
    }

    @Override
    public String name() {
        return name;
    }

    public int index() {
        return index;
    }

    public String owner() {
        return owner;
    }

    public boolean flag() {
        return range.flag();
    }

    public boolean lasting() {
        return merge != null;
    }

    /** Null unless it is lasting. */
    public @Nullable Merge merge() {
        return merge;
    }

    /** What a {@link Change} calls it. Threads may race to make this, and all make the same. */
    String part() {
        if (part == null) {
            part = (rules != null && index < rules.stats.size() ? "stats." : "counters.") + name;
        }
        return part;
    }

    /** Why it cannot hold a word, or null if it can. */
    public @Nullable String objection(String word) {
        if (wording == null) {
            return "holds no word";
        } else if (word.codePointCount(0, word.length()) > LONGEST_WORD) {
            return "holds at most " + LONGEST_WORD + " characters";
        }
        Set<String> allowed = wording.allowed();
        return allowed == null || allowed.contains(word)
                ? null
                : "cannot be " + Spelling.quote(word) + "." + Spelling.suggest(word, allowed);
    }

    double start() {
        return wording == null ? range.start() : digest(wording.start());
    }

    static double digest(String word) {
        return word.isEmpty() ? 0 : RandomStream.of(0, word).uniform() + 1;
    }

    /** A number as this stat would hold it. Adding 0 turns -0.0 into 0.0, so that equal games hash alike. */
    public double fit(double number) {
        return free ? number + 0.0 : limit(number);
    }

    private double limit(double number) {
        if (range.flag()) {
            return number != 0 ? 1 : 0;
        }
        double rounded = range.fraction() ? number + 0.0 : Math.floor(number + 0.5);
        return rounded < range.min() ? range.min() : rounded > range.max() ? range.max() : rounded;
    }
}
