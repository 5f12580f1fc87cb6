package dev.wayfare.api;

/**
 * Names a page built in Java. An open page is saved as this id and its context, and is built again from them.
 *
 * @param context the record that the page is opened with; content on the page can name its components
 */
public record DialogKey<T extends Record>(String id, Class<T> context) {
    /** A key to pass to {@link Setup#dialog} and {@link WorldState#open}. */
    public static <T extends Record> DialogKey<T> of(String id, Class<T> context) {
        return new DialogKey<>(id, context);
    }
}
