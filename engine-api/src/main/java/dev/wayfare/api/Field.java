package dev.wayfare.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Refines how a component of a content record is read. Most need no annotation.
 *
 * <p>A component may be an int, long, double, boolean, String, enum, {@link Stat}, {@link Formula},
 * {@link Condition}, {@link Effect}, {@link Phrase}, {@link Page}, {@link Cast}, {@link Requirement}, {@link Voice},
 * {@link Author}, another record, or a List or a Map by id of any of
 * these. It is required unless it is {@code @Nullable}, has a {@link #fallback}, or is a boolean, Condition, Effect,
 * List or Map. A String named {@code id} receives the entry's id. Components see the {@code let} locals of any Effect
 * declared before them. An IllegalArgumentException from the record's constructor is reported at the entry.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Field {
    /** For {@link #refers}: an event's id. The components after it can read {@code event.NAME}. */
    String EVENTS = "(events)";

    /** For {@link #refers}: a path under some mod's {@code assets/}. */
    String ASSETS = "(assets)";

    /** The name in JSON, where it is not the component's. */
    String name() default "";

    /** JSON to read where the field is left out, such as {@code "1"}. */
    String fallback() default "";

    /**
     * For strings: the kind whose ids they must be, or {@link #EVENTS} or {@link #ASSETS}. For an argument of a function
     * or a verb, {@code KIND/FIELD} means an id within that field of the entry that the argument before it names.
     */
    String refers() default "";

    /** For a Map: the kind whose ids its keys must be. */
    String keys() default "";

    /** A record whose components can be named by the formulas, phrases and pages in this field and those after it. */
    Class<? extends Record> given() default Record.class;

    /**
     * For a {@link Page}: its fields stand in this record's own object, beside the other components. Such a page may
     * have no choice, and opening it then only logs its text.
     */
    boolean inline() default false;

    /**
     * For an argument of a verb that {@link #refers} to a kind: the verb opens that entry's {@link #inline} page, with no
     * names in scope. That is then checked at load, and the page counts as reachable.
     */
    boolean opens() default false;

    /** For the last argument of a verb or a function, which must be a {@link Data}: it is not written, and receives the names in scope. */
    boolean scope() default false;
}
