package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What an export writes, whose game it shows, and the places where it is put. */
class ExportSiteIT extends ExportBrowsing {
    private Lamp lamp;

    @BeforeEach
    void writeTheGame() throws IOException {
        lamp = Lamp.in(work);
    }

    private static List<String> names(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    private void buyOil() {
        newGame();
        choose("Buy oil");
        awaitOil(45);
    }

    @Test
    void itIsTheAuthorsGameInTheAuthorsLanguages() throws IOException {
        Path export = lamp.export("page");
        openFromDisk(export);

        assertThat(List.of(page.title(), game.textContent("h1"))).containsOnly(Lamp.TITLE);
        assertThat(game.getAttribute("meta[name=description]", "content")).isEqualTo("Keep \"the\" lamp <lit>.");
        assertThat(JsonParser.parseString(Files.readString(export.resolve("manifest.json")))
                        .getAsJsonObject()
                        .get("name")
                        .getAsString())
                .isEqualTo(Lamp.TITLE);
        assertThat(game.locator(".language option").allTextContents()).containsExactly("English", "Русский");
        assertThat(game.locator("[name=seed], a[href='#/mods']").count()).isZero();
        assertThat(game.evaluate("JSON.stringify(wayfare.game).includes('Wasteland Caravan')"))
                .isEqualTo(false);

        buyOil();
        assertThat(game.locator(".seed").count()).isZero();
        game.selectOption(".language", "ru");
        awaitWords("У двери");
        awaitWords("Масло");
    }

    @Test
    void theSeedBoxAndThePageOfModsAreThereIfAskedForAndFitAPhone() throws IOException {
        openFromDisk(lamp.export("page", "--seed-box", "--mods-page"));
        page.setViewportSize(360, 700);
        assertFitsTheWidth();

        game.click("a[href='#/mods']");
        game.waitForSelector(".mods li:has-text('probe')");
        assertThat(game.textContent(".mods")).doesNotContain("wasteland");
        game.click(".logo");
        game.fill("[name=seed]", "12");
        newGame();
        assertThat(game.textContent(".seed")).isEqualTo("Seed 12");
    }

    @Test
    void itPlaysAndSavesInAFrameOfAnotherOriginUnderASubPath() throws IOException {
        lamp.export("cdn/html/17 a/game");
        String address = host(work.resolve("cdn")).address + "html/17%20a/game/index.html?v=1";
        wayfare.write(
                "shop/index.html",
                "<link rel='icon' href='data:,'><iframe src='" + address + "' width='960' height='660'></iframe>");
        openTab(host(work.resolve("shop")).address);
        game = page.waitForSelector("iframe").contentFrame();
        buyOil();

        page.reload();
        game = page.waitForSelector("iframe").contentFrame();
        game.click("button:text-is('Continue')");
        awaitOil(45);
        assertThat(game.evaluate("wayfare.offThread")).isEqualTo(true);
    }

    @Test
    void afterOneVisitItPlaysWithItsHostGone() throws IOException {
        lamp.export("site/game");
        StaticHost host = host(work.resolve("site"));
        openTab(host.address + "game/");
        buyOil();
        game.evaluate("navigator.serviceWorker.ready.then(() => {})");
        page.close();
        host.close();

        openTab(host.address + "game/");
        game.click("button:text-is('Continue')");
        choose("Climb");

        game.waitForSelector(".game[data-inputs='2']");
        assertThat(game.evaluate("navigator.serviceWorker.controller.state")).isEqualTo("activated");
    }

    @Test
    void aZipHasTheSameFilesAtItsRootAndPlaysOnceUnpacked() throws IOException {
        Path folder = lamp.export("page");
        Path unpacked = Files.createDirectory(work.resolve("my game #1"));
        try (FileSystem zip = FileSystems.newFileSystem(lamp.export("out/lamp.zip"))) {
            for (String name : names(zip.getPath("/"))) {
                assertThat(Files.copy(zip.getPath(name), unpacked.resolve(name)))
                        .hasSameBinaryContentAs(folder.resolve(name));
            }
        }

        assertThat(names(unpacked)).containsExactlyElementsOf(Files.readAllLines(folder.resolve("exported-files.txt")));
        openFromDisk(unpacked);
        buyOil();
    }

    @Test
    void anExportReplacesAnEarlierOneAndLeavesTheAuthorsOwnFiles() throws IOException {
        Path folder = lamp.export("page");
        wayfare.write("page/CNAME", "mine");
        List<String> before = names(folder);

        lamp.edit("content/stats.csv", "oil,40", "oil,60").export("page");

        assertThat(names(folder)).hasSameSizeAs(before).isNotEqualTo(before).contains("CNAME");
        openFromDisk(folder);
        newGame();
        awaitOil(60);
    }

    @Test
    void aFolderWithOtherThingsInItIsRefusedAndLeftAlone() throws IOException {
        wayfare.write("site/index.html", "mine");

        Installation.Result refused = new Exports(work).attempt("lamp", "site");

        assertThat(refused.status()).isNotZero();
        assertThat(refused.out() + refused.err()).contains("neither an empty folder nor an earlier export");
        assertThat(names(work.resolve("site"))).containsExactly("index.html");
        assertThat(work.resolve("site/index.html")).hasContent("mine");
    }
}
