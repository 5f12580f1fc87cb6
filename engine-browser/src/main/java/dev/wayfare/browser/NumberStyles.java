package dev.wayfare.browser;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** ICU's styles of a number, as options of the browser's {@code Intl.NumberFormat}. What that lacks is left out. */
final class NumberStyles {
    private static final Pattern DIGITS = Pattern.compile("([^#0.,]*)([#,]*)([0,]*)(?:\\.(0*)(#*))?([^;]*).*");
    private static final Map<String, String> STEMS = Map.of(
            "sign-always",
            "signDisplay=always",
            "+!",
            "signDisplay=always",
            "sign-except-zero",
            "signDisplay=exceptZero",
            "+?",
            "signDisplay=exceptZero",
            "compact-short",
            "notation=compact",
            "K",
            "notation=compact",
            "compact-long",
            "notation=compact compactDisplay=long",
            "group-off",
            "useGrouping=false",
            "precision-integer",
            "maximumFractionDigits=0",
            "%x100",
            "style=percent maximumFractionDigits=6");

    private static final Map<String, JSObject> FORMATS = new HashMap<>();

    private NumberStyles() {}

    static String format(double number, String written, String language) {
        String style = written.strip();
        String name = style.toLowerCase(Locale.ROOT);
        // To ICU, the spaces around a pattern of digits are part of it.
        Matcher digits = style.isEmpty() || style.startsWith("::") ? null : DIGITS.matcher(written);
        if (style.startsWith("::")) {
            boolean unscaled = (style + " ").matches(".*(percent|%) .*") && !style.contains("scale/100");
            return intl(unscaled ? number / 100 : number, skeleton(style), language);
        } else if (name.equals("integer") || name.equals("percent")) {
            return intl(number, name.equals("percent") ? "style=percent" : "maximumFractionDigits=0", language);
        } else if (digits == null || !(style.contains("0") || style.contains("#")) || !digits.matches()) {
            return intl(number, "", language);
        }
        String options = "minimumIntegerDigits="
                + Math.max(1, digits.group(3).replace(",", "").length()) + " useGrouping="
                + (digits.group(2) + digits.group(3)).contains(",")
                + fraction(requireNonNullElse(digits.group(4), ""), requireNonNullElse(digits.group(5), ""));
        String negative = style.contains(";")
                ? style.substring(style.indexOf(';') + 1).replaceFirst("[#0].*", "")
                : "-" + digits.group(1);
        return ((number < 0 ? negative : digits.group(1))
                        + intl(Math.abs(number) * (style.contains("%") ? 100 : 1), options, language)
                        + digits.group(6))
                .replace("'", "");
    }

    private static String skeleton(String style) {
        StringBuilder options =
                new StringBuilder(style.matches(".*(compact|K|currency|@).*") ? "" : "maximumFractionDigits=6");
        for (String stem : style.substring(2).strip().split(" +", -1)) {
            options.append(' ')
                    .append(
                            stem.matches("\\.0*#*")
                                    ? fraction(stem.replaceAll("[^0]", ""), stem.replaceAll("[^#]", ""))
                                    : stem.matches("percent|%")
                                            ? "style=percent"
                                            : stem.matches("@+#*")
                                                    ? "minimumSignificantDigits="
                                                            + stem.replace("#", "")
                                                                    .length() + " maximumSignificantDigits="
                                                            + stem.length()
                                                    : stem.matches("currency/[A-Z]{3}")
                                                            ? "style=currency currency="
                                                                    + stem.substring("currency/".length())
                                                            : STEMS.getOrDefault(stem, ""));
        }
        return options.toString();
    }

    private static String fraction(String zeros, String hashes) {
        return " minimumFractionDigits=" + Math.min(20, zeros.length()) + " maximumFractionDigits="
                + Math.min(20, zeros.length() + hashes.length());
    }

    /** A browser knows the form of an ordinal, but not its ending. */
    static String ordinal(double number, String form, String language) {
        return intl(number, "", language)
                + (language.matches("en(-.*)?")
                        ? Map.of("one", "st", "two", "nd", "few", "rd").getOrDefault(form, "th")
                        : ".");
    }

    private static String intl(double number, String options, String language) {
        JSObject format = FORMATS.get(language + options);
        if (format == null) {
            format = create(options, language);
            FORMATS.put(language + options, format);
        }
        return apply(format, number);
    }

    /** ICU rounds the shortest decimal that stands for a number, and Intl does so only when it is given as text. */
    @JSBody(
            params = {"format", "number"},
            script = "return format.format(String(number));")
    private static native String apply(JSObject format, double number);

    @JSBody(
            params = {"written", "language"},
            script = """
        var options = { roundingMode: 'halfEven' };
        written.split(' ').filter(Boolean).forEach(function (option) {
            var parts = option.split('=');
            options[parts[0]] = parts[0] === 'useGrouping' ? parts[1] === 'true' && 'auto' : parts[1];
        });
        return new Intl.NumberFormat(language, options);""")
    private static native JSObject create(String written, String language);
}
