package dev.wayfare.plugins.creatures;

import dev.wayfare.api.Text;
import java.util.Map;

/**
 * What a seed gives at a level. It is never saved.
 *
 * @param form how often it has evolved
 * @param aptitudes its numbers, by id
 */
public record Creature(
        String seed,
        int level,
        int form,
        Text name,
        Element element,
        Rarity rarity,
        Map<String, Integer> aptitudes,
        Text flavour) {}
