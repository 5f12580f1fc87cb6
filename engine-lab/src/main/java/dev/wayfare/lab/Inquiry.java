package dev.wayfare.lab;

import dev.wayfare.api.Change;
import dev.wayfare.api.Game;
import dev.wayfare.api.Inspector;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Why an entry comes up as seldom as it does: see {@link Lab#why}. */
public final class Inquiry {
    /**
     * A part of the entry's {@code when}, over all the times that a game considered the entry.
     *
     * @param held the share of those times at which it held
     * @param alone the share at which it was the only one that did not
     */
    public record Clause(String text, double held, double alone) {}

    private final Inspector inspector;
    private final String entry;
    private final List<String> texts;
    private final long[] held;
    private final long[] alone;
    private final Outcomes outcomes = new Outcomes();
    private long considered;
    private long allHeld;
    private long fired;
    private long games;
    private boolean cited;

    Inquiry(Inspector inspector, String entry, List<String> texts) {
        this.inspector = inspector;
        this.entry = entry;
        this.texts = texts;
        held = new long[texts.size()];
        alone = new long[texts.size()];
    }

    void play(long seed, Autoplay player, Runnable pulse) {
        long before = fired;
        Game game = inspector.probed(
                seed,
                change -> cited |=
                        change.part().equals(Change.CITED) && change.value().equals(entry),
                entry,
                this::note);
        count(game.fault().isEmpty());
        player.play(game, step -> {
            pulse.run();
            count(step.done());
        });
        games += fired > before ? 1 : 0;
        outcomes.add(game);
    }

    private void count(boolean done) {
        fired += cited && done ? 1 : 0;
        cited = false;
    }

    private void note(BitSet holding) {
        considered++;
        holding.stream().forEach(clause -> held[clause]++);
        if (holding.cardinality() == texts.size()) {
            allHeld++;
        } else if (holding.cardinality() == texts.size() - 1) {
            alone[holding.nextClearBit(0)]++;
        }
    }

    void addAll(Inquiry other) {
        Arrays.setAll(held, i -> held[i] + other.held[i]);
        Arrays.setAll(alone, i -> alone[i] + other.alone[i]);
        considered += other.considered;
        allHeld += other.allHeld;
        fired += other.fired;
        games += other.games;
        outcomes.addAll(other.outcomes);
    }

    /** In how many steps it came up. */
    public long fired() {
        return fired;
    }

    /** In how many games it came up. */
    public long games() {
        return games;
    }

    /** How often its {@code when} was asked: at its event, or at each draw from its pool. It is 0 if it has none. */
    public long considered() {
        return considered;
    }

    /** The share of those times at which every clause held. */
    public double eligible() {
        return share(allHeld);
    }

    public List<Clause> clauses() {
        return IntStream.range(0, texts.size())
                .mapToObj(i -> new Clause(texts.get(i), share(held[i]), share(alone[i])))
                .toList();
    }

    public Outcomes outcomes() {
        return outcomes;
    }

    private double share(long times) {
        return (double) times / (double) Math.max(1, considered);
    }
}
