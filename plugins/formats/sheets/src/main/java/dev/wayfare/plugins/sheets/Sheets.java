package dev.wayfare.plugins.sheets;

import dev.wayfare.api.Format;
import dev.wayfare.api.Inspector;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** Reads content and translations from CSV, TSV and xlsx, and writes them as CSV. */
@Extension
public final class Sheets implements Format.Writer {
    @Override
    public Set<String> endings() {
        return Set.of("csv", "tsv", "xlsx");
    }

    @Override
    public void read(Reading reading) {
        Allowance allowance = new Allowance();
        for (File file : reading.files()) {
            allowance.nextFile();
            try {
                read(reading, file, allowance);
            } catch (Unreadable unreadable) {
                unreadable.report(file);
            }
            if (allowance.isSpent()) {
                return;
            }
        }
    }

    private static void read(Reading reading, File file, Allowance allowance) {
        String[] path = file.path().split("/", -1);
        boolean inFolder = path.length > 2;
        String name = inFolder ? path[1] : path[1].substring(0, path[1].lastIndexOf('.'));
        boolean translation = path[0].equals("lang");
        String key = translation ? TranslationTable.KEY : ContentTable.ID;
        List<Sheet> sheets = sheets(file, key, allowance).stream()
                .filter(sheet -> !sheet.rows().isEmpty())
                .toList();
        boolean anyTable = sheets.stream().anyMatch(sheet -> sheet.table(key).isPresent());
        for (Sheet sheet : sheets) {
            Optional<Sheet> table = sheet.table(key).map(found -> found.in(file));
            if (table.isEmpty()) {
                reportHeadless(sheet.in(file), key, anyTable);
            } else if (translation) {
                new TranslationTable(table.get()).addTo(reading, name);
            } else {
                new ContentTable(table.get(), allowance)
                        .addTo(
                                reading,
                                inFolder || sheet.isUnnamed()
                                        ? name
                                        : sheet.name().strip());
            }
        }
    }

    private static List<Sheet> sheets(File file, String key, Allowance allowance) {
        String path = file.path().toLowerCase(Locale.ROOT);
        return path.endsWith(".xlsx")
                ? Unpacked.read(file.bytes()).orElseGet(() -> workbook(file.bytes(), allowance))
                : file.text().map(text -> table(file, text, path.endsWith(".tsv"), key, allowance)).stream()
                        .toList();
    }

    private static List<Sheet> workbook(byte[] bytes, Allowance allowance) {
        try {
            return Workbook.read(bytes, allowance);
        } catch (UnsupportedOperationException inAPage) {
            throw new Unreadable("a browser cannot read a workbook. Save its sheets as CSV");
        }
    }

    @Override
    public byte[] forPage(String path, byte[] bytes) {
        return path.toLowerCase(Locale.ROOT).endsWith(".xlsx")
                ? Unpacked.write(Workbook.read(bytes, new Allowance()))
                : bytes;
    }

    private static Sheet table(File file, String text, boolean tabs, String key, Allowance allowance) {
        if (text.isBlank()) {
            file.whole().warning("the file is empty. Write a header in it, or delete it");
        }
        return Delimited.read(text, tabs, key, allowance);
    }

    private static void reportHeadless(Sheet sheet, String key, boolean besideTables) {
        Place first = sheet.place(sheet.rows().get(0).get(0));
        String lack = "no row has a cell \"" + key + "\", which marks the header";
        if (!besideTables) {
            first.error(lack);
        } else if (!sheet.hidden()) {
            first.warning("this sheet is not read, since " + lack + ". If it holds notes, start its name with #");
        }
    }

    @Override
    public String content(String kind, Map<String, @Nullable Object> entries) {
        return Delimited.write(ContentRows.of(kind, entries), ',');
    }

    @Override
    public String texts(List<Inspector.Passage> texts, String earlier) {
        try {
            Sheet sheet =
                    Delimited.read(earlier.replaceFirst("^\uFEFF", ""), false, TranslationTable.KEY, new Allowance());
            return Delimited.write(new TranslationRows(sheet).with(texts), sheet.delimiter());
        } catch (Unreadable unreadable) {
            throw new IllegalArgumentException(unreadable.describe(), unreadable);
        }
    }
}
