package dev.wayfare.lab;

/** What became of one choice in the games of a {@link Trace}. */
public final class ChoiceTally {
    private static final int FEWEST_TRIALS = 30;

    long shown;
    long open;
    long taken;
    long rolls;
    long wins;
    long trials;
    long best;
    long worse;
    final Sum odds = new Sum();
    final Sum variance = new Sum();

    ChoiceTally() {}

    void roll(double chance, boolean won) {
        rolls++;
        wins += won ? 1 : 0;
        odds.add(chance);
        variance.add(chance * (1 - chance));
    }

    void addAll(ChoiceTally other) {
        shown += other.shown;
        open += other.open;
        taken += other.taken;
        rolls += other.rolls;
        wins += other.wins;
        trials += other.trials;
        best += other.best;
        worse += other.worse;
        odds.addAll(other.odds);
        variance.addAll(other.variance);
    }

    void pass(Wire wire) {
        shown = wire.whole(shown);
        open = wire.whole(open);
        taken = wire.whole(taken);
        rolls = wire.whole(rolls);
        wins = wire.whole(wins);
        trials = wire.whole(trials);
        best = wire.whole(best);
        worse = wire.whole(worse);
        odds.pass(wire);
        variance.pass(wire);
    }

    public long shown() {
        return shown;
    }

    /** How often it was shown and not locked. */
    public long open() {
        return open;
    }

    public long taken() {
        return taken;
    }

    /** How often it was taken with odds shown. */
    public long rolls() {
        return rolls;
    }

    /** How many of those rolls succeeded. */
    public long wins() {
        return wins;
    }

    /** How many should have, by the odds that were shown. */
    public double expectedWins() {
        return odds.over(1);
    }

    /** How far the wins are from the expected, in standard errors. Beyond 4 or so, the odds shown are not those rolled. */
    public double deviation() {
        return (wins - expectedWins()) / Math.sqrt(Math.max(variance.over(1), 0.01));
    }

    /**
     * Whether it nearly always does better than the others on its page: in 30 trials or more, it was the one best in at
     * least half, and in nine of ten of those where it was not a tie.
     */
    public boolean dominates() {
        return trials >= FEWEST_TRIALS && 2 * best >= trials && best >= 9 * worse;
    }
}
