package dev.wayfare.plugins.yarn;

import dev.wayfare.api.Setup;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The functions behind those of Yarn's that formulas lack. They depend on nothing but their arguments. */
final class Conversions {
    record One(Object value) {}

    record Two(Object first, Object second) {}

    record Rounded(double number, int places) {}

    record Between(double low, double high, double share) {}

    private static final MathContext DIGITS = new MathContext(15);
    private static final int LONGEST = 10_000;
    private static final Pattern SLOT = Pattern.compile("\\{\\{|}}|\\{0(?::([^{}]*))?}");
    private static final Pattern STYLE = Pattern.compile("([FfNnDdPp])(\\d{1,2})?|[#,]*(0*)(?:\\.(0*)(#*))?");

    private Conversions() {}

    static void register(Setup setup) {
        setup.function("yarn_string", One.class, String.class, (view, one) -> string(one.value()));
        setup.function("yarn_number", One.class, Double.class, (view, one) -> number(one.value()));
        setup.function("yarn_bool", One.class, Boolean.class, (view, one) -> bool(one.value()));
        setup.function(
                "yarn_int", One.class, Double.class, (view, one) -> number(one.value()) - number(one.value()) % 1);
        setup.function(
                "yarn_join",
                Two.class,
                String.class,
                (view, two) -> limited(string(two.first()) + string(two.second())));
        setup.function(
                "yarn_format",
                Two.class,
                String.class,
                (view, two) -> limited(format(string(two.first()), two.second())));
        setup.function(
                "yarn_between",
                Between.class,
                Double.class,
                (view, range) -> range.low() + range.share() * (range.high() - range.low()));
        setup.function(
                "yarn_round",
                Rounded.class,
                Double.class,
                (view, asked) -> BigDecimal.valueOf(asked.number())
                        .setScale(Math.max(-15, Math.min(15, asked.places())), RoundingMode.HALF_EVEN)
                        .doubleValue());
    }

    private static String string(Object value) {
        return value instanceof Double number
                ? BigDecimal.valueOf(number).round(DIGITS).stripTrailingZeros().toPlainString()
                : value instanceof Boolean flag ? (flag ? "True" : "False") : value.toString();
    }

    private static String limited(String text) {
        if (text.length() > LONGEST) {
            throw new IllegalArgumentException("a string has at most 10,000 characters");
        }
        return text;
    }

    private static double number(Object value) {
        if (value instanceof String text
                && !text.strip().matches("[+-]?(\\d{1,100}\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,2})?")) {
            throw new IllegalArgumentException("\"" + text + "\" is no number");
        }
        return value instanceof Double number
                ? number
                : value instanceof String text ? Double.parseDouble(text.strip()) : value.equals(true) ? 1 : 0;
    }

    private static boolean bool(Object value) {
        if (value instanceof String text && !text.strip().matches("(?i)true|false")) {
            throw new IllegalArgumentException("\"" + text + "\" is neither true nor false");
        }
        return value instanceof String text ? Boolean.parseBoolean(text.strip()) : number(value) != 0;
    }

    /** Fills <code>{0}</code>, which may have one of the commoner styles of .NET, as Yarn's does. */
    private static String format(String pattern, Object value) {
        return SLOT.matcher(pattern)
                .replaceAll(slot -> Matcher.quoteReplacement(
                        !slot.group().contains("0")
                                ? slot.group().substring(1)
                                : value instanceof Double number && slot.group(1) != null
                                        ? styled(BigDecimal.valueOf(number), slot.group(1))
                                        : string(value)));
    }

    private static String styled(BigDecimal number, String written) {
        Matcher style = STYLE.matcher(written);
        if (!style.matches()) {
            throw new IllegalArgumentException(
                    "\"" + written + "\" is no style of a number. Use one such as F2, N0, D3, P0 or 0.00");
        }
        String pattern = written;
        if (style.group(1) != null) {
            String zeros = "0".repeat(style.group(2) == null ? 2 : Integer.parseInt(style.group(2)));
            String fraction = zeros.isEmpty() ? "" : "." + zeros;
            pattern = switch (style.group(1).toUpperCase(Locale.ROOT)) {
                case "D" -> style.group(2) == null ? "0" : zeros;
                case "N" -> "#,##0" + fraction;
                case "P" -> "0" + fraction + "%";
                default -> "0" + fraction;
            };
        }
        DecimalFormat format = new DecimalFormat(pattern, new DecimalFormatSymbols(Locale.ROOT));
        format.setRoundingMode(RoundingMode.HALF_UP);
        return format.format(number);
    }
}
