package dev.wayfare.plugins.creatures;

import dev.wayfare.api.Field;
import dev.wayfare.api.Phrase;

/**
 * An entry of {@code rarities.json}.
 *
 * @param weight how many seeds have it
 * @param rank any number, for formulas to compare
 * @param scale what its creatures' numbers are multiplied by
 */
public record Rarity(
        String id,
        Phrase name,
        double weight,
        @Field(fallback = "0") int rank,
        @Field(name = "catch") double chance,
        @Field(fallback = "1") double scale) {
    public Rarity {
        // A seed of a given rarity is found by trying seeds, so none may be too seldom.
        if (weight < 0.1 || weight > 100) {
            throw new IllegalArgumentException("a rarity's \"weight\" is from 0.1 to 100");
        }
    }
}
