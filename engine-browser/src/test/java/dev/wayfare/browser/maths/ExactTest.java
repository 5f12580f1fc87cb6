package dev.wayfare.browser.maths;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExactTest {
    private static final long SEED = 1993;
    private static final int SAMPLES = 200_000;

    static Stream<Method> methods() {
        return Arrays.stream(Exact.class.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()))
                .sorted(Comparator.comparing(Method::toString));
    }

    @ParameterizedTest
    @MethodSource("methods")
    void givesTheBitsOfStrictMath(Method ours) throws ReflectiveOperationException {
        Method theirs = StrictMath.class.getMethod(ours.getName(), ours.getParameterTypes());
        // Checking access on every call would take longer than the arithmetic.
        ours.setAccessible(true);
        theirs.setAccessible(true);
        double[] edges = Samples.edges();
        double[] partners = ours.getParameterCount() == 1 ? new double[1] : edges;
        for (double x : edges) {
            for (double y : partners) {
                compare(ours, theirs, x, y);
            }
        }
        Samples samples = new Samples(SEED);
        for (int i = 0; i < SAMPLES; i++) {
            double x = samples.next();
            compare(ours, theirs, x, partners.length == 1 ? 0 : samples.partner(x));
        }
    }

    private static void compare(Method ours, Method theirs, double x, double y) throws ReflectiveOperationException {
        Class<?>[] types = ours.getParameterTypes();
        Object[] arguments =
                types.length == 1 ? new Object[] {as(types[0], x)} : new Object[] {as(types[0], x), as(types[1], y)};
        Object actual = ours.invoke(null, arguments);
        Object expected = theirs.invoke(null, arguments);
        // Boxed numbers are equal when their bits are, with every NaN counted as one.
        if (!actual.equals(expected)) {
            assertThat(actual)
                    .as("%s%s with seed %d", ours.getName(), Arrays.toString(arguments), SEED)
                    .isEqualTo(expected);
        }
    }

    private static Object as(Class<?> type, double x) {
        if (type == int.class) {
            return (int) x;
        }
        if (type == float.class) {
            return (float) x;
        }
        return x;
    }
}
