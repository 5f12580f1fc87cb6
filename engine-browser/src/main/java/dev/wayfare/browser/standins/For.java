package dev.wayfare.browser.standins;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The public static methods of this class replace, or are added to, those of other classes. One for an instance method takes
 * the instance first, in a parameter that is marked {@link Self}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface For {
    /** The classes' binary names. On a method, they stand in place of its class's. */
    String[] value();

    /** The instance. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.PARAMETER)
    @interface Self {}
}
