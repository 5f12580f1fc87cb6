package dev.wayfare.cli;

import dev.wayfare.api.Engine;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Converters that refuse a number out of range, in words. */
final class Numbers {
    private Numbers() {}

    /** A seed, or a count that may be zero. */
    static final class Natural implements CommandLine.ITypeConverter<Long> {
        @Override
        public Long convert(String typed) {
            return within(typed, 0, Engine.SEEDS - 1);
        }
    }

    static final class Positive implements CommandLine.ITypeConverter<Long> {
        @Override
        public Long convert(String typed) {
            return within(typed, 1, Engine.SEEDS - 1);
        }
    }

    static final class Threads implements CommandLine.ITypeConverter<Long> {
        @Override
        public Long convert(String typed) {
            return within(typed, 1, 1024);
        }
    }

    static final class Port implements CommandLine.ITypeConverter<Long> {
        @Override
        public Long convert(String typed) {
            return within(typed, 0, 65535);
        }
    }

    private static long within(String typed, long least, long most) {
        if (typed.matches("\\d{1,18}") && Long.parseLong(typed) >= least && Long.parseLong(typed) <= most) {
            return Long.parseLong(typed);
        }
        throw new TypeConversionException("'" + typed + "' is not a whole number from " + least + " to " + most);
    }
}
