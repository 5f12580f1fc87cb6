package dev.wayfare.plugins.sheets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Text;
import dev.wayfare.lab.Trial;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Files as LibreOffice 7.4 saves them. {@code soffice --headless --convert-to xlsx} made the workbooks of the two .fods files
 * beside them. The others are shop.fods through the filter {@code csv:Text - txt - csv (StarCalc)}, with the options
 * {@code 44,34,76} (commas), {@code 59,34,76} (semicolons) or {@code 9,34,65535} (tabs in UTF-16), and for the German ones
 * with {@code ooSetupSystemLocale} set to de-DE.
 */
class SavedFilesTest {
    private static final String SHEET = "xl/worksheets/sheet1.xml";

    private final Shop shop;

    SavedFilesTest(@TempDir Path folder) {
        shop = Shop.in(folder);
    }

    private Shop changing(String part, UnaryOperator<String> change) {
        return shop.with("content/shop.xlsx", Shop.changed(Shop.saved("shop.xlsx"), part, change));
    }

    @ParameterizedTest
    @ValueSource(strings = {"shop.xlsx", "english.csv", "german.csv", "german-commas.csv", "unicode.tsv"})
    void everyWayOfSavingOneSheetGivesTheSameGame(String file) {
        shop.with("content/items" + file.substring(file.indexOf('.')), Shop.saved(file));
        if (!file.endsWith(".xlsx")) {
            shop.with("content/stats.json", "{\"money\": {\"start\": 30}}");
        }
        try (Engine engine = shop.engine()) {
            Game game = engine.newGame(1);
            assertThat(Stream.of(
                                    "items.rope.weight",
                                    "items.rope.luck",
                                    "items['007'].price",
                                    "items['007'].weight",
                                    "items.tea.price",
                                    "count(i in items where i.rare)")
                            .map(formula -> engine.inspector().formula(formula).applyAsDouble(game.view())))
                    .containsExactly(1.125, 0.125, 1200.0, 0.3, -3.0, 1.0);
            assertThat(Stream.of("rope", "007", "tea")
                            .map(id -> engine.render(Text.of("items." + id + ".name"), Locale.ENGLISH)))
                    .containsExactly("Rope, \"best\" hemp", "007", "Tee für zwei\n茶");
            engine.inspector().run(game, "run(items.rope.use)");
            assertThat(new Trial(game).get("money")).isEqualTo(58);
        }
    }

    @Test
    void onlyAVisibleSheetOfNotesGetsAWarningAndALockFileIsIgnored() {
        shop.with("content/shop.xlsx", Shop.saved("shop.xlsx")).with("content/~$shop.xlsx", "Ines");
        assertThat(shop.said())
                .singleElement()
                .asString()
                .startsWith("warning: shop, content/shop.xlsx:1:1: sheet \"Notes\", cell A1: this sheet is not read");
    }

    @Test
    void aSheetThatWasNeverNamedIsOfItsFilesKind() {
        shop.with(
                "content/items.xlsx",
                Shop.changed(
                        Shop.saved("shop.xlsx"), "xl/workbook.xml", xml -> xml.replace("\"items\"", "\"Tabelle1\"")));
        assertThat(shop.number("items.rope.price")).isEqualTo(12);
    }

    @Test
    void aDateAndAFailedFormulaAreErrorsAtTheirCells() {
        assertThat(shop.with("content/slips.xlsx", Shop.saved("slips.xlsx")).said())
                .anyMatch(said -> said.contains("slips.xlsx:2:2: sheet \"stats\", cell B2: this is a date"))
                .anyMatch(said -> said.contains(
                        "slips.xlsx:3:3: sheet \"stats\", cell C3: the spreadsheet's formula has failed"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "<v></v>"})
    void aFormulaWithNoResultIsAnError(String result) {
        assertThat(changing(SHEET, xml -> xml.replace("<v>1200</v>", result)).said())
                .anyMatch(said -> said.contains("cell C6: this formula was saved without its result"));
    }

    @Test
    void aStrayCellInTheFarCornerIsNamed() {
        String row = "<row r=\"1048576\"><c r=\"XFD1048576\"><v>1</v></c></row></sheetData>";
        assertThat(changing(SHEET, xml -> xml.replace("</sheetData>", row)).said())
                .anyMatch(said -> said.contains("cell XFD1048576: this column has no name in row 3"));
    }

    @Test
    void aWorkbookIsHeldToTheLimitOnceItIsUnpacked() {
        assertThat(changing(
                                "xl/sharedStrings.xml",
                                xml -> xml.replace("</sst>", "<si><t>a</t></si>".repeat(1_100_000) + "</sst>"))
                        .said())
                .anyMatch(said -> said.contains("shop.xlsx: this is larger than 16 MB unpacked"));
    }

    @Test
    void oneLongTextCountsForEachCellThatShowsIt() {
        byte[] book = Shop.changed(
                Shop.saved("shop.xlsx"),
                "xl/sharedStrings.xml",
                xml -> xml.replace("second draft", "a".repeat(1 << 20)));
        String rows = "<row><c t=\"s\"><v>0</v></c></row>".repeat(20) + "</sheetData>";
        assertThat(shop.with("content/shop.xlsx", Shop.changed(book, SHEET, xml -> xml.replace("</sheetData>", rows)))
                        .said())
                .anyMatch(said -> said.contains("larger than 16 MB unpacked"));
    }

    @Test
    void aModsWorkbooksAreHeldToItsLimitTogether() {
        byte[] padded = Shop.changed(Shop.saved("shop.xlsx"), "padding", none -> "x".repeat(15 << 20));
        IntStream.range(0, 9).forEach(i -> shop.with("content/book" + i + ".xlsx", padded));
        assertThat(shop.said())
                .anyMatch(said -> said.contains("book8.xlsx: with this, the mod's sheets are larger than 128 MB"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <row><c r="A9" t="s"><v>2000000000</v></c></row> | 1     | damaged
            <row><c r="ZZZZZZ9"><v>1</v></c></row>           | 1     | damaged
            <row><c r="B9"><v>1e999999999</v></c></row>      | 1     | out of range
            <row><c r="XFD9"/></row>                         | 50000 | too large to read
            """)
    void whatWouldFillTheMemoryIsRefused(String row, int times, String message) {
        assertThat(changing(SHEET, xml -> xml.replace("</sheetData>", row.repeat(times) + "</sheetData>"))
                        .said())
                .anyMatch(said -> said.contains("shop.xlsx") && said.contains(message));
    }

    @Test
    void noExternalEntityIsRead() {
        shop.with("private.txt", "swordfish");
        String type = "<!DOCTYPE sst [<!ENTITY x SYSTEM \""
                + shop.folder().resolve("shop/private.txt").toUri() + "\">]><sst";
        assertThat(changing(
                                "xl/sharedStrings.xml",
                                xml -> xml.replace("<sst", type).replace(">price<", ">&x;<"))
                        .said())
                .anyMatch(said -> said.contains("XML document type"))
                .noneMatch(said -> said.contains("swordfish"));
    }
}
