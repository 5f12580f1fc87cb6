package dev.wayfare.plugins.yarn.script;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The type of an expression. One that is not known yet becomes the same as whatever it is used with. */
final class Type {
    static final Type NUMBER = new Type("a number", null, false);
    static final Type STRING = new Type("a string", null, false);
    static final Type BOOL = new Type("true or false", null, false);

    /** An enum's raw value for each case. */
    final Map<String, Object> cases = new LinkedHashMap<>();

    private final @Nullable String words;
    private final @Nullable Type raw;

    /** Whether it is of something that the engine supplies, which is never an enum. */
    private final boolean foreign;

    private @Nullable Type same;

    private Type(@Nullable String words, @Nullable Type raw, boolean foreign) {
        this.words = words;
        this.raw = raw;
        this.foreign = foreign;
    }

    static Type unknown() {
        return new Type(null, null, false);
    }

    static Type foreign() {
        return new Type(null, null, true);
    }

    static Type enumeration(String name, Type raw) {
        return new Type("a case of " + name, raw, false);
    }

    static Type of(Object value) {
        return value instanceof String ? STRING : value instanceof Boolean ? BOOL : NUMBER;
    }

    /** What it has turned out to be so far. */
    Type found() {
        Type found = this;
        while (found.same != null) {
            found = found.same;
        }
        same = same == null ? null : found;
        return found;
    }

    boolean is(Type other) {
        return found().equals(other.found());
    }

    boolean isKnown() {
        return found().words != null;
    }

    /** That of an enum's raw values, and otherwise this. */
    Type raw() {
        return requireNonNullElse(found().raw, found());
    }

    /** Makes a value of this type fit where another is wanted, if it can. An enum's case passes for its raw value. */
    boolean fits(Type wanted) {
        Type given = found();
        Type other = wanted.found();
        if (given.equals(other)) {
            return true;
        } else if (given.words == null && (other.words != null || !given.foreign)) {
            given.same = given.foreign ? other.raw() : other;
            return true;
        } else if (other.words == null) {
            other.same = other.foreign ? given.raw() : given;
            return true;
        }
        return given.raw().equals(other);
    }

    /** What a variable of this type holds before it is set. */
    Object blank() {
        return !found().cases.isEmpty()
                ? found().cases.values().iterator().next()
                : is(STRING) ? "" : is(BOOL) ? (Object) false : (Object) 0.0;
    }

    @Override
    public String toString() {
        return requireNonNullElse(found().words, "something unknown");
    }
}
