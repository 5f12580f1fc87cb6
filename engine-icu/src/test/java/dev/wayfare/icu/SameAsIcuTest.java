package dev.wayfare.icu;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.MessageFormat;
import com.ibm.icu.util.ULocale;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is left of ICU formats every message as all of it does. */
class SameAsIcuTest {
    private static final List<String> EVERYDAY = List.of(
            "{n} {n, number} {n, number, integer} {n, number, percent} {n, number, currency} {n, number, #,##0.00;(#)}",
            "{n, plural, offset:1 =0 {none} zero {z#} one {o#} two {t#} few {f#} many {m#} other {x#}} {w, select, a {A} other {B}} {w} {missing}",
            "{n, selectordinal, one {#a} two {#b} few {#c} many {#d} other {#e}} {n, choice, 0#none|1#some}",
            "{n, number, ::compact-short} {n, number, ::unit/meter unit-width-full-name} {n, number, ::currency/EUR unit-width-full-name}");

    private static final List<String> RARE = List.of(
            "{w, number} {n, select, other {x}} {n, number, ::no-such} {n, spellout} {n, ordinal} {n, spellout, %spellout-numbering-year}",
            "{n, number, ::compact-long} {n, number, ::group-off sign-always} {n, number, ::scientific .00} {n, number, ::percent scale/100} {n, number, ::@@# permille}",
            "{n, number, ::currency/JPY unit-width-narrow sign-accounting} {n, number, ::currency/CHF precision-currency-cash} {n, number, ::currency/USD compact-short} {n, number, ¤¤¤ 0.0}",
            "{n, number, ::unit/kilometer-per-hour} {n, number, ::unit/foot-and-inch unit-width-full-name} {n, number, ::unit/meter usage/road} {n, number, ::measure-unit/duration-day unit-width-narrow}",
            "{n, number, ::unit/square-kilometer-per-day unit-width-full-name} {n, number, ::numbering-system/arab} {n, number, ::latin integer-width/*000} {n, number, 0.0E0}");

    private static String attempt(Supplier<String> format) {
        try {
            return format.get();
        } catch (RuntimeException | AssertionError e) { // ICU throws the latter for some currency names.
            return e.getClass().getSimpleName();
        }
    }

    private static void compare(String pattern, Locale locale) {
        Supplier<String> theirs = () -> numbers(new MessageFormat(pattern, locale)::format);
        Supplier<String> ours = () -> numbers(new wayfare.icu.text.MessageFormat(pattern, locale)::format);
        assertThat(attempt(ours)).as("%s in %s", pattern, locale).isEqualTo(attempt(theirs));
    }

    private static String numbers(Function<Object, String> format) {
        return DoubleStream.of(0, 1, 2, 3, 11, 21, 1.5, -1234567.891, 2e6)
                .mapToObj(n -> format.apply(Map.of("n", n, "w", "a")))
                .collect(Collectors.joining("|"));
    }

    @Test
    void everydayFormatsAgreeInEveryLocale() {
        assertThat(ULocale.getAvailableLocales())
                .hasSizeGreaterThan(800)
                .allSatisfy(locale -> EVERYDAY.forEach(pattern -> compare(pattern, locale.toLocale())));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "en",
                "en-IN",
                "en-GB",
                "ru",
                "zh",
                "zh-TW",
                "ja",
                "ko",
                "ar-EG",
                "he",
                "hi",
                "th",
                "de-CH",
                "fr",
                "es-MX",
                "pt-BR",
                "pl",
                "cy",
                "sr-Latn",
                "tr",
                "no",
                "iw",
                "in",
                "xx",
                "und",
                "de-u-nu-roman",
                "en-u-cu-eur-rg-dezzzz"
            })
    void rareOnesAgreeInManyLocales(String tag) {
        Stream.concat(EVERYDAY.stream(), RARE.stream())
                .flatMap(line -> Arrays.stream(line.split("(?<=\\}) (?=\\{\\w, )")))
                .forEach(pattern -> compare(pattern, Locale.forLanguageTag(tag)));
    }

    @Test
    void theComparisonIsOfRealResults() {
        assertThat(new wayfare.icu.text.MessageFormat(
                                "{n, spellout}, {n, number, ::unit/meter unit-width-full-name}",
                                Locale.forLanguageTag("ru"))
                        .format(Map.of("n", 22)))
                .isEqualTo("двадцать два, 22 метра");
    }
}
