package dev.wayfare.plugins.sheets;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbers as spreadsheets show them. Only one such as 1,250 or 1.250 depends on the sheet that it is in.
 *
 * @param mark the sheet's decimal mark, or a space if there is no telling
 */
record Numerals(char mark) {
    /** A number, and the error to give if it is used as one. */
    record Numeral(double value, @Nullable String doubt) {}

    static final Numerals PLAIN = new Numerals('.');
    static final String MONTH = "(?:jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}";

    /** As many digits as a spreadsheet keeps. */
    static final MathContext SHOWN = new MathContext(15);

    private static final int LONGEST = 400;
    private static final int DOUBLE_DIGITS = 17;
    private static final int ROUND_DIGITS = 12;

    /** Digits are not grouped just before an exponent: 1.250E+03 is 1250. */
    private static final Pattern NUMBER = Pattern.compile("(?<sign>[-+−]?)(?=[.,]?\\d)"
            + "(?<whole>[1-9]\\d{0,2}(?<group>[.,'’\\h])\\d{3}(?:\\k<group>\\d{3})*(?![eE])|\\d*)"
            + "(?:(?<mark>[.,])(?<fraction>\\d+))?(?<power>[eE][-+]?\\d{1,3})?(?<percent>\\h?%)?");

    private static final Pattern EITHER = Pattern.compile("[-+−]?[1-9]\\d{0,2}([.,])(\\d{3})(\\h?%)?");
    private static final Pattern DATE =
            Pattern.compile("(?i)(\\d{4}-\\d\\d-\\d\\d|\\d\\d?([-/.])\\d\\d?\\2(\\d\\d|\\d{4})" + "|\\d\\d?(-|\\. ?)"
                    + MONTH + "(-\\d+)?|" + MONTH + "-\\d\\d)([ T]\\d\\d?:[\\d:]+( [ap]m)?)?");
    private static final Pattern MONEY =
            Pattern.compile("-?\\p{Sc}\\h?-?[\\d.,]+|-?[\\d.,]+\\h?\\p{Sc}|\\(\\p{Sc}?[\\d.,]+\\)");

    /** Takes the mark from the sheet's other numbers, or else from its delimiter. */
    static Numerals of(Sheet sheet) {
        Set<String> marks = sheet.rows().stream()
                .flatMap(List::stream)
                .filter(cell -> !cell.numeric() && cell.text().length() <= LONGEST)
                .map(cell -> NUMBER.matcher(cell.text()))
                .filter(number -> number.matches() && number.group("mark") != null)
                .map(number -> number.group("mark"))
                .collect(Collectors.toSet());
        return new Numerals(
                marks.isEmpty()
                        ? (sheet.delimiter() == ';' ? ',' : '.')
                        : marks.size() == 1 ? marks.iterator().next().charAt(0) : ' ');
    }

    Optional<Numeral> read(String text) {
        if (text.length() > LONGEST) {
            return Optional.empty();
        }
        Matcher number = NUMBER.matcher(text);
        if (number.matches()) {
            return number(text, number).filter(numeral -> Double.isFinite(numeral.value()));
        } else if (DATE.matcher(text).matches()) {
            return doubtful(
                    "this looks like a date, which a spreadsheet makes of 1-2 or 1/2. Format the cell as text, and type it again");
        }
        return MONEY.matcher(text).matches()
                ? doubtful("this is formatted as money. Format the cell as a plain number")
                : Optional.empty();
    }

    private Optional<Numeral> number(String text, Matcher number) {
        Matcher either = EITHER.matcher(text);
        String digits =
                number.group("whole").replaceAll("\\D", "") + "." + Objects.toString(number.group("fraction"), "");
        if (either.matches()) {
            String whole = number.group("whole");
            if (either.group(1).charAt(0) != mark || whole.endsWith(",000")) {
                return doubtful("it is not clear whether the "
                        + (either.group(1).equals(",") ? "comma" : "point") + " marks thousands or a fraction. Write "
                        + whole.replaceAll("\\D", "") + " for the one, or " + whole + "0 for the other");
            }
            digits = whole.replace(',', '.');
        } else if (number.group("group") != null && number.group("group").equals(number.group("mark"))) {
            return Optional.empty();
        }
        BigDecimal exact = new BigDecimal(digits + Objects.toString(number.group("power"), ""));
        double size = withoutNoise(number.group("percent") == null ? exact : exact.movePointLeft(2))
                .doubleValue();
        return Optional.of(new Numeral(number.group("sign").matches("[-−]") ? -size : size, null));
    }

    /** Takes 0.30000000000000004 for the 0.3 that was meant. */
    private static BigDecimal withoutNoise(BigDecimal number) {
        BigDecimal shown = number.round(SHOWN).stripTrailingZeros();
        return number.scale() > 0 && number.precision() <= DOUBLE_DIGITS && shown.precision() <= ROUND_DIGITS
                ? shown
                : number;
    }

    private static Optional<Numeral> doubtful(String why) {
        return Optional.of(new Numeral(0, why));
    }

    /** A number as it reads back in any sheet. One that would be taken for noise gets all its digits. */
    static String write(double number) {
        String text = BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        if (EITHER.matcher(text).matches()) {
            return text + "0";
        }
        return PLAIN.read(text).filter(read -> read.value() == number).isPresent()
                ? text
                : new BigDecimal(number).toPlainString();
    }
}
