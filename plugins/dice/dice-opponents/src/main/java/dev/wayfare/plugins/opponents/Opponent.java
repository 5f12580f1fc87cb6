package dev.wayfare.plugins.opponents;

import dev.wayfare.api.Field;
import dev.wayfare.api.Phrase;
import java.util.Map;

/**
 * An entry of {@code opponents.json}: what someone cares for, in points.
 *
 * @param random whether they pick any legal move, and care for nothing
 * @param confidence multiplies the rules' confidence in a throw
 * @param harm what an enemy's point is worth taking away
 * @param hold what a die in the zone is worth, whatever it shows
 * @param guard what they will give to keep what they have
 * @param thrift what it costs them to play each thing from the hand, while they have a later move to keep it for
 * @param thinks for how many seconds, on screen
 * @param remarks by occasion
 */
record Opponent(
        String id,
        boolean random,
        @Field(fallback = "1") double confidence,
        @Field(fallback = "0.4") double harm,
        @Field(fallback = "1") double hold,
        @Field(fallback = "0.3") double guard,
        Map<String, Double> thrift,
        @Field(fallback = "2") double thinks,
        Map<String, Phrase> remarks) {}
