package dev.wayfare.plugins.brawl;

import dev.wayfare.api.Effect;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.plugins.actors.Actor;

/** The plugin's entry in {@code rules.json}. {@link Book.Rules} is the part of it that other plugins read. */
record WrittenRules(
        @Field(fallback = "2") int players,
        @Field(fallback = "0.9") double gravity,
        @Field(fallback = "1.7") double running,
        @Field(fallback = "14") int patience,
        @Field(fallback = "4") int carried,
        @Field(fallback = "\"end('fallen')\"") Effect fallen,

        @Field(fallback = "\"experience_needed\"", given = Actor.Scope.class)
        Formula experience,

        @Field(fallback = "\"talent_points\"") Formula points,

        @Field(fallback = "\"damage_taken\"", given = Book.Blow.class)
        Formula damage,

        @Field(fallback = "false") boolean retreat,
        @Field(fallback = "false") boolean remembers) {
    WrittenRules {
        if (players < 1 || players > 16 || carried < 1 || carried > 16 || patience < 1 || patience > 600) {
            throw new IllegalArgumentException(
                    "\"players\" and \"carried\" go from 1 to 16, and \"patience\" from 1 to 600");
        }
    }

    Book.Rules shared() {
        return new Book.Rules(players, gravity, running, patience, carried, fallen, experience, points, damage);
    }
}
