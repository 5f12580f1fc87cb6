package dev.wayfare.api;

/**
 * A key to many immutable records in the world, each under a number. Writing one costs the same however many there
 * are, where a {@link Slice} is replaced whole. They are saved and hashed as a slice is, and end with the game.
 *
 * @param id unique among the slices and rosters of the mod that {@linkplain Setup#own(Roster) owns} it
 * @param blank supplies the components that an older save lacks
 */
public record Roster<T extends Record>(String id, T blank) {}
