package dev.wayfare.api;

import java.math.BigDecimal;

/**
 * What a player sends. With the seed, the inputs and the ticks at which they came decide the whole game. A replay
 * records those that are accepted. One that is refused changes nothing.
 */
public sealed interface Input {
    /** The sender's number, from 1. */
    int player();

    /** An answer to the {@link Prompt} of that number and page. */
    record Answer(long prompt, String page, String choice, int player) implements Input {
        /** The first player's answer. */
        public static Answer to(Prompt prompt, String choice) {
            return new Answer(prompt.number(), prompt.page(), choice, 1);
        }

        /** The same for a choice that {@linkplain Game#asks asks} for a word or a number. That follows the id in {@code choice}, after a line feed. */
        public static Answer to(Prompt prompt, String choice, Object typed) {
            return to(
                    prompt,
                    choice + "\n"
                            + (typed instanceof Number number && Double.isFinite(number.doubleValue())
                                    ? BigDecimal.valueOf(number.doubleValue())
                                            .stripTrailingZeros()
                                            .toPlainString()
                                    : typed));
        }

        /** The id of the choice, without what was typed. */
        public String picked() {
            int end = choice.indexOf('\n');
            return end < 0 ? choice : choice.substring(0, end);
        }

        /** What was typed, or the empty string. */
        public String typed() {
            return choice.substring(Math.min(choice.length(), picked().length() + 1));
        }
    }

    /** An {@link Action}, with a number or an id for each of its parameters. */
    record Act(String action, Data arguments, int player) implements Input {
        /** How the action of a host's event begins: see {@link Game#tell}. A front end must not take one from a player. */
        public static final String EVENT = "(event)";
    }

    /**
     * A reading of the player's clock. A host sends one every few seconds if the engine {@linkplain Engine#followsClock
     * follows the clock}. It is taken whenever an action would be, and delivered as {@link EventKey#CLOCK}.
     *
     * @param seconds since 1970 began in UTC, from 0 up to 2^40
     * @param zone how many minutes the player's time is ahead of UTC, within 18 hours either way
     */
    record Clock(long seconds, int zone, int player) implements Input {}
}
