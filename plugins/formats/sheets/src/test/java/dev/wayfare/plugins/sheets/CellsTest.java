package dev.wayfare.plugins.sheets;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CellsTest {
    private final Shop shop;

    CellsTest(@TempDir Path folder) {
        shop = Shop.in(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            id,price/a,1.250               | 1.25
            id;price/a;1,250               | 1.25
            id;price;luck/a;1.250;0.5      | 1.25
            sep=;/id;price/a;2,5           | 2.5
            id,price/a,"1,234.5"           | 1234.5
            id;price/a;1.234,5             | 1234.5
            id;price/a;1 234               | 1234
            id,price/a,7 %                 | 0.07
            id,price/a,−1.5E+03            | -1500
            id,price/a,1.250E+03           | 1250
            id;price/a;1,250E+03           | 1250
            id,price/a,0.30000000000000004 | 0.3
            ID , price,,/ a ,  4 ,,/,,,    | 4
            Id,Price/a,4                   | 4
            ID,PRICE/a,4                   | 4
            id,price/#b,x/id,price/a,4     | 4
            """)
    void aNumberIsReadAsASpreadsheetShowsIt(String rows, double price) {
        assertThat(shop.with("content/items/some.csv", rows.replace("/", "\r\n"))
                        .number("items['a'].price"))
                .isEqualTo(price);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            items   | id,price~a,"1,000"          | 2:2: cell B2: it is not clear whether the comma
            items   | id;price~a;1.250            | 2:2: cell B2: it is not clear whether the point
            values  | id;$value~a;1.250           | 2:2: cell B2: it is not clear whether the point
            stats   | id,start~a,"1,000"          | 2:2: cell B2: it is not clear
            options | id,default~a,"1,000"        | 2:2: cell B2: it is not clear
            values  | id,$value~a,01/02/26        | 2:2: cell B2: this looks like a date
            stats   | id,start~a,2-Jan            | 2:2: cell B2: this looks like a date
            stats   | id,start~a,$5               | 2:2: cell B2: this is formatted as money
            items   | id,name~a,#REF!             | 2:2: cell B2: the spreadsheet's formula has failed
            items   | id,price~a,1~~a,2           | 4:1: cell A4: row 2 has this id too
            items   | id,price,price~a,1,2        | 1:3: cell C1: an earlier column has this name
            items   | id,price~,1                 | 2:1: cell A2: this row has no id
            items   | id,price~a,1,5              | 2:3: cell C2: this column has no name
            items   | id,prise~a,1~b,2            | 1:2: cell B1: no field is named "prise". Did you mean "price"?
            stats   | id,start,Remarks~a,1,ok     | cell C1: no field is named "Remarks". For a column of notes, start its name with #
            stats   | id,start,min~a,about 5,0    | For a number, leave out the quotes and any words
            items   | id,name~a,"Hi" she said     | 2:1: cell A2: a cell in this row starts with a quotation mark
            items   | id,name,name.0~a,x,y        | 2:3: cell C2: another cell of this row gives the whole
            items   | id,name.1,name.2~a,x,y      | The columns of a list are numbered from 0
            items   | id,name..x~a,x              | 1:2: cell B1: a column is named by
            items   | name,price~a,1              | 1:1: cell A1: no row has a cell "id"
            itmes   | id,price~a,1                | 1:1: cell A1: no plugin here reads content of the kind "itmes"
            """)
    void whatIsWrongOrAmbiguousIsOneErrorAtItsCell(String kind, String rows, String message) {
        assertThat(shop.with("content/" + kind + ".csv", rows.replace('~', '\n'))
                        .said())
                .singleElement()
                .asString()
                .startsWith("error: shop, content/" + kind + ".csv:")
                .contains(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"007", "TRUE", "1,000", "50%", "2-Jan", "'Tis", "1e3"})
    void inATextACellStaysAsItIsWritten(String text) {
        assertThat(shop.with("content/items.tsv", "id\tname\na\t" + text).say("items.a.name"))
                .isEqualTo(text);
    }

    @Test
    void anEmptyFileGetsAWarning() {
        assertThat(shop.with("content/items.csv", "").said())
                .singleElement()
                .asString()
                .startsWith("warning: shop, content/items.csv: the file is empty");
    }

    @Test
    void aTsvFileMayQuoteNothing() {
        assertThat(shop.with("content/items.tsv", "id\tname\na\t\"Hi,\" she said")
                        .say("items.a.name"))
                .isEqualTo("\"Hi,\" she said");
    }

    @Test
    void caretsPointIntoTheLineOfTheCell() {
        shop.with("content/stats.csv", "id,start\nwater,1")
                .with("content/triggers.csv", "id,on,do\nt,start,\"water = 2\nwater += watr\"");
        assertThat(shop.said()).containsExactly("""
                error: shop, content/triggers.csv:2:3: cell C2: no stat or value is named "watr". Did you mean "water"?
                    water += watr
                             ^^^^""");
    }

    @Test
    void numberedColumnsAreWordings() {
        shop.with("content/items.csv", "id,name.1,name.0,name.2\na,two,one,");
        assertThat(IntStream.range(0, 3).mapToObj(i -> shop.say("items.a.name", Locale.ENGLISH, i)))
                .containsExactly("one", "two", "one");
    }

    @Test
    void anAddOnChangesListsAndRemovesFieldsFromASheet() {
        shop.with("content/stats.csv", "id,start,max\nx,1,5")
                .with("content/triggers.csv", "id,on,do\nt,start,\"x += 1\nx += 100\"")
                .with("../more/mod.json", "{\"id\": \"more\", \"version\": \"1.0.0\", \"requires\": {\"shop\": \"*\"}}")
                .with("../more/content/stats.csv", "id,max\nx,null")
                .with("../more/content/triggers.csv", "id,do.$append,do.$remove\nt,\"x *= 10\nx += 3\",x+=100");
        assertThat(shop.number("x")).isEqualTo(23);
        assertThat(shop.said()).isEmpty();
    }

    @Test
    void aCellThatRepeatsAnEarlierModsLeavesItsTranslation() {
        shop.with("content/items.json", "{\"a\": {\"name\": \"Rope\", \"price\": 1}}")
                .with("lang/de.json", "{\"items.a.name\": \"Seil\"}")
                .with("../more/mod.json", "{\"id\": \"more\", \"version\": \"1.0.0\", \"requires\": {\"shop\": \"*\"}}")
                .with("../more/content/items.csv", "id,name,price\na,Rope,2");
        assertThat(shop.number("items['a'].price")).isEqualTo(2);
        assertThat(shop.say("items.a.name", Locale.GERMAN, 0)).isEqualTo("Seil");
    }

    @Test
    void aTableOfTooManyValuesIsRefused() {
        String rows = IntStream.range(0, 20_000).mapToObj(i -> "a" + i + ",1\n").collect(Collectors.joining());
        assertThat(shop.with("content/items.csv", "id," + "a.".repeat(58) + "a\n" + rows)
                        .said())
                .singleElement()
                .asString()
                .contains("more than 1,000,000 values");
    }
}
