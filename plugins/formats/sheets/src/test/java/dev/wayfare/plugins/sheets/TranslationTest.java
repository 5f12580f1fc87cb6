package dev.wayfare.plugins.sheets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TranslationTest {
    private final Shop shop;

    TranslationTest(@TempDir Path folder) {
        shop = Shop.in(folder)
                .with(
                        "content/items.json",
                        "{\"tea\": {\"name\": [\"Tea\", \"Chai\"]}, \"rope\": {\"name\": \"- Rope\"}}");
    }

    private String export(String earlier) {
        try (Engine engine = shop.engine()) {
            return new Sheets().texts(engine.inspector().texts(Locale.GERMAN), earlier);
        }
    }

    private List<String> warnings() {
        return shop.said().stream()
                .filter(said -> !said.contains("these keys are missing"))
                .toList();
    }

    @Test
    void theSettingsTextsComeFirstAsTheyAreWrittenAndTheEnginesLast() {
        List<String> lines = export("").lines().toList();
        assertThat(lines)
                .startsWith(
                        "\uFEFFkey,source,translation,where",
                        "collections.items.fields.name.default,?,,\"shop, content/collections.json:1\"",
                        "items.tea.name,Tea,,\"shop, content/items.json:1\"",
                        "items.tea.name[2],Chai,,\"shop, content/items.json:1\"",
                        "items.rope.name,'- Rope,,\"shop, content/items.json:1\"");
        assertThat(lines).last().asString().startsWith("engine.").endsWith(",,the engine");
    }

    @Test
    void aFilledInTableIsATranslationAndGoesOutAgainUnchanged() {
        String filled = export("").replace("Tea,,", "Tea,Tee,").replace("Chai,,", "Chai,007,");
        shop.with("lang/de.csv", filled);
        assertThat(shop.say("items.tea.name", Locale.GERMAN, 0)).isEqualTo("Tee");
        assertThat(shop.say("items.tea.name", Locale.GERMAN, 1)).isEqualTo("007");
        assertThat(shop.say("items.rope.name", Locale.GERMAN, 0)).isEqualTo("- Rope");
        assertThat(shop.said()).singleElement().asString().contains("these keys are missing", "items.rope.name");
        assertThat(export(filled)).isEqualTo(export("")).isEqualTo(filled.replace("007", "'007"));
        try (Catalog catalog = shop.builder().catalog()) {
            assertThat(catalog.languages()).contains(Locale.GERMAN);
        }
    }

    @Test
    void aChangedSourceIsWarnedOfUntilTheOldWordsAreDeleted() {
        String old = "key,source,translation\nitems.rope.name,Cord,Schnur\n";
        shop.with("lang/de.csv", old);
        assertThat(warnings())
                .singleElement()
                .asString()
                .contains("de.csv:2:2: cell B2: the source of \"items.rope.name\" has changed", "\"- Rope\"");
        String fresh = export(old);
        assertThat(fresh)
                .isEqualTo(export(""))
                .contains("where,was", "'- Rope,Schnur,\"shop, content/items.json:1\",Cord");
        shop.with("lang/de.csv", fresh);
        assertThat(warnings()).singleElement().asString().contains("cell E5: the source");
        assertThat(shop.say("items.rope.name", Locale.GERMAN, 0)).isEqualTo("Schnur");
        shop.with("lang/de.csv", fresh.replace(",Cord", ","));
        assertThat(warnings()).isEmpty();
    }

    @Test
    void nothingThatATranslatorWroteIsLost() {
        String again = export("""
                Draft 2
                key;translation;source;my notes
                items.gone.name;Fort;Gone;
                items.tea.name;Tee {;Tea;ask Ines
                items.tea.name;Aufguss;Tea;
                items.tea.name[7];Sud;;
                ;Verwaist;;
                """);
        assertThat(again)
                .contains(
                        "Draft 2",
                        "where;my notes",
                        "items.gone.name;Gone;Fort",
                        "Tea;Tee {;shop, content/items.json:1;ask Ines",
                        "Aufguss",
                        "Sud",
                        "Verwaist");
        assertThat(export(again)).isEqualTo(again);
    }

    @Test
    void faultyAndOrphanedTranslationsInJsonGoOutToo() {
        shop.with("lang/de.json", "{\"items\": {\"rope.name\": [\"Seil {\", \"Tau\"], \"gone.name\": \"Fort\"}}");
        assertThat(export("")).contains("'- Rope,Seil {", "items.rope.name[2],,Tau", "items.gone.name,,Fort");
    }

    @Test
    void aRowWithAMistakeIsLeftOutAndTheOthersAreUsed() {
        shop.with("lang/de.tsv", "key\ttranslation\nitems.tea.name\t#NAME?\nitems.rope.name\tSeil\n");
        assertThat(warnings())
                .singleElement()
                .asString()
                .startsWith("warning: shop, lang/de.tsv:2:2: cell B2: this translation is not used");
        assertThat(shop.say("items.rope.name", Locale.GERMAN, 0)).isEqualTo("Seil");
    }

    @Test
    void aFileThatIsNoTranslationIsNotReplaced() {
        assertThatThrownBy(() -> export("id,name\na,b"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("\"key\"");
    }
}
