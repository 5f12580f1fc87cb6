package dev.wayfare.api;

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
