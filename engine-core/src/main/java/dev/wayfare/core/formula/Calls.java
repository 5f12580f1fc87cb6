package dev.wayfare.core.formula;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Data;
import dev.wayfare.api.Field;
import dev.wayfare.api.internal.RecordShape;
import dev.wayfare.core.json.Cause;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.StatSlot;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compiles calls: of the built-in functions, and of the functions and verbs that plugins add. */
public final class Calls {
    /** The functions whose names no plugin may take. */
    public static final Set<String> RESERVED = Set.of(
            "min", "max", "clamp", "abs", "floor", "ceil", "round", "sqrt", "pow", "roll", "random", "ticks", "ending");

    /** The functions that need no plugin. A plugin's own comes before one that is not reserved. */
    public static final Set<String> FUNCTIONS = Stream.of(RESERVED, Aggregates.NAMES, Recall.NAMES, Set.of("steps"))
            .flatMap(Set::stream)
            .collect(Collectors.toUnmodifiableSet());

    private final Compiler compiler;

    Calls(Compiler compiler) {
        this.compiler = compiler;
    }

    Code function(Syntax.Call call) {
        String name = call.name().path();
        Symbols.Routine added = compiler.symbols.functions().get(name);
        try {
            if (added != null) {
                return added.counter() != null
                        ? counted(added, added.counter(), call)
                        : Code.of(requireNonNull(added.result()), routine(added, call));
            }
        } catch (Mistake notThePlugins) {
            return Recall.of(call, compiler).orElseThrow(() -> notThePlugins);
        }
        return switch (name) {
            case "min" -> fold(call, Math::min);
            case "max" -> fold(call, Math::max);
            case "abs" -> single(call, Math::abs);
            case "floor" -> single(call, Math::floor);
            case "ceil" -> single(call, Math::ceil);
            case "round" -> single(call, x -> Math.floor(x + 0.5));
            case "sqrt" -> single(call, StrictMath::sqrt).finite(compiler.at(call));
            case "pow" -> {
                Code.Num[] n = numbers(call, 2, 2);
                yield Code.ofNumber((w, g) -> StrictMath.pow(n[0].of(w, g), n[1].of(w, g)))
                        .finite(compiler.at(call));
            }
            case "clamp" -> {
                Code.Num[] n = numbers(call, 3, 3);
                yield Code.ofNumber((w, g) -> Math.min(Math.max(n[0].of(w, g), n[1].of(w, g)), n[2].of(w, g)));
            }
            case "ticks" -> {
                count(call, 0, 0);
                compiler.reads.other();
                yield Code.ofNumber((w, g) -> (double) w.ticks());
            }
            case "ending" -> {
                count(call, 0, 0);
                // A result that is remembered may read this, since an ending makes the world forget them all.
                yield Code.of(Type.ID, (w, g) -> w.ending().orElse(""));
            }
            case "roll", "random" -> roll(call);
            case "steps" -> steps(call);
            default -> Recall.of(call, compiler).orElseThrow(() -> misused(call));
        };
    }

    private Mistake misused(Syntax.Call call) {
        String name = call.name().path();
        // A plugin that does not play may have had a function of that name.
        Mistake unknown = unknown(call, "function", FUNCTIONS, compiler.symbols.functions());
        return !FUNCTIONS.contains(name)
                ? unknown
                : unknown.spot()
                        .mistake(
                                Recall.NAMES.contains(name)
                                        ? name
                                                + "() takes the id of a page in dialogs.json, in quotes, and no such page is named here"
                                        : name + "() goes through a collection, as in: " + name
                                                + "(c in people where c.fit)")
                        .lacking(Cause.Kind.NO_NAME, name, List.of());
    }

    private Code steps(Syntax.Call call) {
        Code.Num[] n = numbers(call, 3, Integer.MAX_VALUE);
        if (n.length % 2 == 0) {
            throw compiler.at(call)
                    .mistake(
                            "steps() takes a number and then pairs, each a threshold and its result. One lacks its result");
        }
        return Code.ofNumber((w, g) -> {
            double subject = n[0].of(w, g);
            for (int i = n.length - 2; i > 0; i -= 2) {
                if (subject >= n[i].of(w, g)) {
                    return n[i + 1].of(w, g);
                }
            }
            return 0;
        });
    }

    private Code single(Syntax.Call call, DoubleUnaryOperator function) {
        Code.Num x = numbers(call, 1, 1)[0];
        return Code.ofNumber((w, g) -> function.applyAsDouble(x.of(w, g)));
    }

    private Code fold(Syntax.Call call, DoubleBinaryOperator function) {
        Code.Num[] numbers = numbers(call, 2, Integer.MAX_VALUE);
        return Code.ofNumber((w, g) -> {
            double result = numbers[0].of(w, g);
            for (int i = 1; i < numbers.length; i++) {
                result = function.applyAsDouble(result, numbers[i].of(w, g));
            }
            return result;
        });
    }

    private Code roll(Syntax.Call call) {
        Spot spot = compiler.at(call);
        compiler.requireEffect(call.name().path(), spot);
        if (call.name().path().equals("random")) {
            count(call, 0, 0);
            return Code.ofNumber((w, g) -> w.random().uniform());
        }
        Code.Num[] ends = numbers(call, 2, 2);
        return Code.ofNumber((w, g) -> {
            double low = Math.ceil(ends[0].of(w, g));
            double high = Math.floor(ends[1].of(w, g));
            if (low > high) {
                throw spot.mistake("there is no whole number from " + (long) low + " up to " + (long) high);
            }
            return low + Math.floor(w.random().uniform() * (high - low + 1));
        });
    }

    /** Compiles a call of a plugin's code. A parameter that is {@code @Nullable} may be left out at the end. */
    Code.Any routine(Symbols.Routine routine, Syntax.Call call) {
        return routine(routine, call, arguments(routine, call));
    }

    /** With fixed arguments, a function that only reads a counter is that counter. */
    private Code counted(Symbols.Routine routine, Function<Record, StatSlot> counter, Syntax.Call call) {
        Map<String, Code> arguments = arguments(routine, call);
        Record fixed = fixed(routine, arguments, compiler.at(call));
        StatSlot stat;
        try {
            stat = fixed == null ? null : counter.apply(fixed);
        } catch (RuntimeException reportedWhenCalled) {
            stat = null;
        }
        if (stat == null) {
            return Code.of(requireNonNull(routine.result()), routine(routine, call, arguments));
        }
        compiler.reads.stat(stat.index());
        Code count = Code.ofStat(stat, Type.NUMBER);
        return routine.result() == Type.FLAG ? Operators.comparison(">", count, Code.ofConstant(0.0)) : count;
    }

    private static @Nullable Record fixed(Symbols.Routine routine, Map<String, Code> arguments, Spot spot) {
        return arguments.values().stream().allMatch(argument -> argument.constant() != null)
                ? record(routine, arguments, argument -> requireNonNull(argument.constant()), spot)
                : null;
    }

    private Map<String, Code> arguments(Symbols.Routine routine, Syntax.Call call) {
        List<RecordShape.Part> parameters = routine.written();
        int required = parameters.size();
        while (required > 0 && parameters.get(required - 1).nullable()) {
            required--;
        }
        count(call, required, parameters.size());
        Map<String, Code> arguments = new LinkedHashMap<>();
        String before = null;
        for (int i = 0; i < call.arguments().size(); i++) {
            Code argument = argument(parameters.get(i), call.arguments().get(i), before);
            arguments.put(parameters.get(i).name(), argument);
            before = argument.constant() instanceof String id ? id : null;
        }
        return arguments;
    }

    private Code.Any routine(Symbols.Routine routine, Syntax.Call call, Map<String, Code> arguments) {
        compiler.reads.other();
        List<RecordShape.Part> all = RecordShape.of(routine.arguments()).parts();
        Spot spot = compiler.at(call);
        if (routine.written().size() < all.size()) {
            return withScope(routine, arguments, all.get(all.size() - 1).name(), spot);
        }
        Record fixed = fixed(routine, arguments, spot);
        return (w, g) -> {
            Record record = fixed != null
                    ? fixed
                    : record(routine, arguments, argument -> argument.any().of(w, g), spot);
            return w.call(routine.mod(), routine.code(), record);
        };
    }

    private static Code.Any withScope(Symbols.Routine routine, Map<String, Code> arguments, String name, Spot spot) {
        RecordShape shape = RecordShape.of(routine.arguments());
        arguments.put(name, Code.of(Type.GROUP, (w, g) -> g));
        if (!arguments.values().stream()
                .allMatch(argument -> argument.constant() != null || argument.equals(arguments.get(name)))) {
            return (w, g) -> w.call(
                    routine.mod(),
                    routine.code(),
                    record(routine, arguments, argument -> argument.any().of(w, g), spot));
        }
        Record fixed =
                record(routine, arguments, argument -> requireNonNullElse(argument.constant(), Data.EMPTY), spot);
        @Nullable
        Object[] parts = IntStream.range(0, shape.parts().size())
                .mapToObj(i -> shape.read(fixed, i))
                .toArray();
        return (w, g) -> {
            @Nullable Object[] given = parts.clone();
            given[given.length - 1] = g;
            return w.call(routine.mod(), routine.code(), shape.build(given));
        };
    }

    private static Record record(
            Symbols.Routine routine, Map<String, Code> arguments, Function<Code, Object> result, Spot spot) {
        Data data = Data.EMPTY;
        for (Map.Entry<String, Code> argument : arguments.entrySet()) {
            data = data.with(argument.getKey(), result.apply(argument.getValue()));
        }
        try {
            return data.as(routine.arguments());
        } catch (IllegalArgumentException e) {
            throw spot.mistake("the arguments do not fit: " + e.getMessage());
        }
    }

    /** {@code before} is the argument in front of this one, if that is a fixed id. */
    private Code argument(RecordShape.Part parameter, Syntax syntax, @Nullable String before) {
        if (parameter.type().raw() == Object.class) {
            Code any = compiler.compile(syntax).finite(compiler.at(syntax));
            return any.type().isNumeric() ? any : compiler.check(Type.ID, any, syntax);
        }
        Type type = requireNonNull(Type.of(parameter.type().raw()));
        Code code = compiler.expect(type, syntax);
        Field field = parameter.annotation(Field.class);
        String refers = field == null ? "" : field.refers();
        if (!refers.isEmpty() && code.constant() instanceof String id && (before != null || !refers.contains("/"))) {
            compiler.symbols.refer(refers, requireNonNullElse(before, ""), id, compiler.at(syntax));
            if (field != null && field.opens()) {
                compiler.symbols.opened(refers, id, compiler.at(syntax));
            }
        }
        return code.type() == type ? code.finite(compiler.at(syntax)) : Code.ofNumber(code.number());
    }

    private Code.Num[] numbers(Syntax.Call call, int least, int most) {
        count(call, least, most);
        compiler.reads.run(1);
        return call.arguments().stream()
                .map(argument -> compiler.expect(Type.NUMBER, argument).number())
                .toArray(Code.Num[]::new);
    }

    void count(Syntax.Call call, int least, int most) {
        int given = call.arguments().size();
        if (given < least || given > most) {
            String wanted =
                    least == most ? "" + least : most == Integer.MAX_VALUE ? least + " or more" : least + " to " + most;
            throw compiler.at(call)
                    .mistake(call.name().path() + "() takes " + wanted + (most == 1 ? " argument" : " arguments")
                            + ", but has " + given);
        }
    }

    Mistake unknown(Syntax.Call call, String what, Set<String> builtIn, Map<String, Symbols.Routine> added) {
        Set<String> known = new HashSet<>(builtIn);
        known.addAll(added.keySet());
        return Mistake.unknown(
                compiler.at(call.name()), Cause.Kind.NO_NAME, what, call.name().path(), known);
    }
}
