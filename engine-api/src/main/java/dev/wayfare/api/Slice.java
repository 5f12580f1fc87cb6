package dev.wayfare.api;

/**
 * A key to one immutable record in the world, for state that is more than a number. The record may hold whatever
 * {@link Data} can, and is saved and hashed by its components' names.
 *
 * @param id unique among the slices of the mod that {@linkplain Setup#own owns} it
 * @param start the record in a new game; it also supplies the components that an older save lacks
 * @param lasting whether it outlives the game, in the {@link Profile}
 */
public record Slice<T extends Record>(String id, T start, boolean lasting) {
    /** A slice that ends with the game. */
    public static <T extends Record> Slice<T> of(String id, T start) {
        return new Slice<>(id, start, false);
    }

    /** A slice that is kept in the profile. */
    public static <T extends Record> Slice<T> lasting(String id, T start) {
        return new Slice<>(id, start, true);
    }

    /**
     * Joins what two games have made of a lasting slice, so that nothing which either earned is lost. It must be pure.
     */
    @FunctionalInterface
    public interface Merge<T extends Record> {
        /**
         * Returns what the profile should hold.
         *
         * @param before what this game began with, or last stored
         * @param ours what this game has made of that
         * @param theirs what the profile holds now. It may be older or newer than {@code before}
         */
        T apply(T before, T ours, T theirs);
    }
}
