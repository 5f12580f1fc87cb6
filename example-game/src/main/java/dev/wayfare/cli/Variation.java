package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.lab.Knob;
import dev.wayfare.lab.Outcomes;
import dev.wayfare.lab.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What the commands that vary numbers share. */
abstract class Variation extends Study {
    /** Reads {@code PATH=LOW..HIGH}. */
    static final class Range implements CommandLine.ITypeConverter<Knob> {
        private static final String NUMBER = "\\s*([-+]?(?:\\d+(?:\\.\\d+)?|\\.\\d+)(?:[eE][-+]?\\d+)?)\\s*";

        @Override
        public Knob convert(String typed) {
            Matcher parts =
                    Pattern.compile("([^=]+)=" + NUMBER + "\\.\\." + NUMBER).matcher(typed);
            try {
                if (parts.matches()) {
                    return new Knob(
                            parts.group(1).strip(),
                            Double.parseDouble(parts.group(2)),
                            Double.parseDouble(parts.group(3)));
                }
            } catch (IllegalArgumentException backwards) {
                throw new CommandLine.TypeConversionException(backwards.getMessage());
            }
            throw new CommandLine.TypeConversionException(
                    "'" + typed + "' is not PATH=LOW..HIGH, as in stats/food/start=100..500");
        }
    }

    @Option(
            names = "--vary",
            paramLabel = "PATH=LOW..HIGH",
            required = true,
            converter = Range.class,
            description = "A number of the content, and its range. Repeatable.")
    List<Knob> knobs = new ArrayList<>();

    @Option(names = "--html", paramLabel = "FILE", order = 36, description = "Write a page with charts.")
    @Nullable
    Path html;

    @Mixin
    CsvOption csv = new CsvOption();

    void show(List<Table> tables, Supplier<String> page, Report report) throws IOException {
        report.tables(tables);
        csv.write(tables);
        if (html != null) {
            Verdicts.write(html, page.get());
        }
        noteStop(report);
    }

    /** Reports the faults of the games that were played with some numbers. */
    List<Fault> faults(Outcomes outcomes, Map<String, Double> set, Engine engine, Catalog catalog, Report report) {
        if (outcomes.faulted() == 0) {
            return List.of();
        }
        Map<String, String> written = new LinkedHashMap<>();
        set.forEach((path, number) -> written.put(path, number.toString()));
        try (Engine changed = engine.withSet(written)) {
            return faults(outcomes, changed, bot.player(catalog, changed, Long.MAX_VALUE), report);
        }
    }
}
