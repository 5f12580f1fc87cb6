package dev.wayfare.plugins.sheets;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Damaged files end in a game or in an error that names them, and never in an exception. */
class FuzzTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 150);
    private static final List<String> SCRAPS = List.of(
            "\"",
            ",",
            ";",
            "\t",
            "\n",
            "\r",
            ".",
            ".0",
            "'",
            "#",
            "id",
            "key",
            "null",
            "[]",
            "{}",
            "{",
            "$value",
            ".$order",
            ".$append",
            "[2]",
            "1e999",
            "1,000",
            "%",
            "-",
            "\0",
            "sep=;\n",
            "<",
            ">",
            "/",
            "&",
            "9",
            "s",
            "_x0000_",
            "");
    private static final List<String> PARTS = List.of(
            "xl/worksheets/sheet1.xml",
            "xl/sharedStrings.xml",
            "xl/workbook.xml",
            "xl/styles.xml",
            "xl/_rels/workbook.xml.rels",
            "[Content_Types].xml");

    private final Random random = new Random(21);
    private final Shop shop;

    FuzzTest(@TempDir Path folder) {
        shop = Shop.in(folder);
    }

    private String damage(String text) {
        StringBuilder damaged = new StringBuilder(text);
        for (int i = random.nextInt(4); i >= 0; i--) {
            int at = random.nextInt(damaged.length());
            damaged.replace(at, at + random.nextInt(3), SCRAPS.get(random.nextInt(SCRAPS.size())));
        }
        return damaged.toString();
    }

    private void check(int round, String file) {
        assertThat(shop.problems()).as("round %d", round).allSatisfy(problem -> {
            assertThat(problem.message()).doesNotContain("could not read this", "Exception");
            assertThat(problem.file()).isEqualTo(file);
        });
    }

    @Test
    void damagedCsvGivesAGameOrALocatedError() {
        String sound = new String(Shop.saved("german.csv"), StandardCharsets.UTF_8);
        shop.with("content/stats.json", "{\"money\": {}}");
        for (int round = 0; round < ROUNDS; round++) {
            shop.with("content/items.csv", damage(sound));
            check(round, "content/items.csv");
        }
    }

    @Test
    void aDamagedTranslationStopsNothing() {
        String sound =
                "key,source,translation,where\nitems.a.name,One,Eins,here\nitems.a.name[2],Two,\"Zwei, {x}\",there\n";
        shop.with("content/items.csv", "id,name.0,name.1\na,One,Two");
        for (int round = 0; round < ROUNDS; round++) {
            shop.with("lang/de.csv", damage(sound));
            check(round, "lang/de.csv");
            assertThat(shop.number("count(i in items)")).isEqualTo(1);
        }
    }

    @Test
    void aDamagedWorkbookGivesAGameOrALocatedError() {
        for (int round = 0; round < ROUNDS; round++) {
            byte[] book = Shop.saved("shop.xlsx");
            if (round % 4 == 0) {
                book[random.nextInt(book.length)] = (byte) random.nextInt();
            } else {
                book = Shop.changed(book, PARTS.get(random.nextInt(PARTS.size())), this::damage);
            }
            shop.with("content/shop.xlsx", book);
            check(round, "content/shop.xlsx");
        }
    }
}
