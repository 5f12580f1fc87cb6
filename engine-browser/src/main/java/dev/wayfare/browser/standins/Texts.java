package dev.wayfare.browser.standins;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.teavm.jso.JSBody;

/** Strings and languages. A locale keeps its script where TeaVM has its variant. */
@For("java.util.Locale")
public final class Texts {
    private Texts() {}

    @For("java.lang.String")
    public static Stream<String> lines(@For.Self String text) {
        List<String> lines =
                Arrays.asList(text.replace("\r\n", "\n").replace('\r', '\n').split("\n", -1));
        return lines.stream().limit(lines.size() - (lines.get(lines.size() - 1).isEmpty() ? 1L : 0L));
    }

    @For("java.lang.Character")
    public static String toString(int codePoint) {
        return new String(Character.toChars(codePoint));
    }

    @For("java.lang.Character")
    public static boolean isIdeographic(int codePoint) {
        return ideographic(codePoint);
    }

    @JSBody(params = "code", script = "return new RegExp('\\\\p{Ideographic}', 'u').test(String.fromCodePoint(code));")
    private static native boolean ideographic(int code);

    @For("java.io.Reader")
    public static long transferTo(@For.Self Reader from, Writer to) throws IOException {
        char[] buffer = new char[8192];
        long all = 0;
        for (int count = from.read(buffer); count >= 0; count = from.read(buffer)) {
            to.write(buffer, 0, count);
            all += count;
        }
        return all;
    }

    public static Locale forLanguageTag(String tag) {
        Matcher parts = Pattern.compile(
                        "(?i)(?!und\\b)([a-z]{2,8})(?:-([a-z])([a-z]{3}))?(?:-([a-z]{2}|\\d{3}))?(-.*)?")
                .matcher(tag);
        return !parts.matches()
                ? Locale.ROOT
                : new Locale(
                        parts.group(1).toLowerCase(Locale.ROOT),
                        requireNonNullElse(parts.group(4), "").toUpperCase(Locale.ROOT),
                        parts.group(2) == null
                                ? ""
                                : parts.group(2).toUpperCase(Locale.ROOT)
                                        + parts.group(3).toLowerCase(Locale.ROOT));
    }

    public static String getScript(@For.Self Locale locale) {
        return locale.getVariant();
    }

    public static String toLanguageTag(@For.Self Locale locale) {
        return Stream.of(
                        locale.getLanguage().isEmpty() ? "und" : locale.getLanguage(),
                        locale.getVariant(),
                        locale.getCountry())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("-"));
    }

    public static String getDisplayName(@For.Self Locale locale, Locale in) {
        return name(toLanguageTag(locale), toLanguageTag(in));
    }

    @JSBody(
            params = {"tag", "language"},
            script = "return new Intl.DisplayNames(language, { type: 'language' }).of(tag);")
    private static native String name(String tag, String language);
}
