package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Worker;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Stat;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a player keeps in an exported page, whatever the browser and the author do. */
class ExportStorageIT extends ExportBrowsing {
    private static final String UNKEPT = "This browser does not keep what the game saves";

    /** A full disk shows as a transaction that is aborted after its writes were taken. */
    private static final String FILL_THE_DISK = """
            () => {
              const put = IDBObjectStore.prototype.put;
              self.full = true;
              IDBObjectStore.prototype.put = function (...parts) {
                const request = put.apply(this, parts);
                if (self.full) request.onsuccess = () => this.transaction.abort();
                return request;
              };
            }""";

    private static final String DROP = """
            (base64) => {
              const dataTransfer = new DataTransfer();
              dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], 'gift.zip'));
              document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
            }""";

    private Lamp lamp;

    @BeforeEach
    void writeTheGame() throws IOException {
        lamp = Lamp.in(work);
    }

    private void buyOil() {
        choose("Buy oil");
        awaitWords("That leaves 20 coins");
    }

    private void assertTheExportedSaveHasTheOil() {
        try (Engine engine = lamp.load()) {
            assertThat(engine.load(download("save")).view().get(Stat.named("oil")))
                    .isEqualTo(45);
        }
    }

    @Test
    void aReloadInMidDialogComesBackToTheSameLine() throws IOException {
        openFromDisk(lamp.export("page"));
        newGame();
        buyOil();

        page.reload();

        awaitWords("That leaves 20 coins");
        choose("Climb");
        game.waitForSelector(".game[data-inputs='2']");
        assertTheExportedSaveHasTheOil();
    }

    @Test
    void twoTabsOnOneGameEachKeepTheirOwn() throws IOException {
        openFromDisk(lamp.export("page"));
        newGame();
        Page first = page;
        Page second = openTab(first.url());
        awaitWords("You have 30 coins");

        buyOil();
        game = first.mainFrame();
        choose("Keep the coins");
        awaitWords("That leaves 30 coins");

        first.reload();
        awaitWords("That leaves 30 coins");
        game = second.mainFrame();
        second.reload();
        awaitWords("That leaves 20 coins");
        game.click(".logo");
        game.waitForSelector(".saves li:nth-child(2)");
        assertThat(game.locator(".saves li").count()).isEqualTo(2);
    }

    @Test
    void whereStorageIsRefusedThePlayerIsToldAndCanExport() throws IOException {
        lamp.export("site/game");
        wayfare.write("site/index.html", """
                <link rel="icon" href="data:,">
                <iframe src="game/" sandbox="allow-scripts allow-forms allow-downloads" width="960" height="660"></iframe>""");
        openTab(host(work.resolve("site")).address);
        game = page.waitForSelector("iframe").contentFrame();

        newGame();
        buyOil();

        awaitWords(UNKEPT);
        assertTheExportedSaveHasTheOil();
    }

    @Test
    void whenAWriteFailsThePlayerIsToldAndALaterWriteKeepsAll() throws IOException {
        openFromDisk(lamp.export("page"));
        newGame();
        assertThat(game.getByText(UNKEPT).count()).isZero();
        Worker engine = page.workers().get(0);
        engine.evaluate(FILL_THE_DISK);

        buyOil();
        awaitWords(UNKEPT);
        assertTheExportedSaveHasTheOil();

        engine.evaluate("self.full = false");
        choose("Climb");
        game.waitForSelector(".game[data-inputs='2']");
        page.reload();
        game.waitForSelector(".game[data-inputs='2']");
        awaitOil(45);
    }

    @Test
    void aNewExportAtAnotherAddressOpensTheOldSaves() throws IOException {
        lamp.export("site/upload-1");
        StaticHost host = host(work.resolve("site"));
        openTab(host.address + "upload-1/");
        newGame();
        buyOil();
        page.close();

        lamp.edit("mod.json", "1.0.0", "1.1.0")
                .edit("content/moon.yarn", "is bright", "is new")
                .export("site/upload-2");
        openTab(host.address + "upload-2/");
        game.click("button:text-is('Continue')");

        awaitWords("That leaves 20 coins");
        choose("Climb");
        game.click(".next");
        awaitWords("The moon is new");
        assertThat(Integer.parseInt(game.textContent("[data-stat=oil] .amount")))
                .isBetween(46, 51);
    }

    @Test
    void aZipThatIsDroppedPlaysWithItsAssetsAndIsThereAfterAReload() throws IOException {
        openFromDisk(lamp.probing().export("page"));

        game.evaluate(DROP, Base64.getEncoder().encodeToString(Files.readAllBytes(gift())));
        awaitWords("gift.zip is installed");
        newGame();
        awaitTheGift();

        page.reload();
        awaitTheGift();
        choose("Take it");
        awaitOil(77);
        game.click(".logo");
        game.click("a:text-is('Mods')");
        assertThat(game.locator(".manager [data-mod=gift]").textContent()).contains("gift");
    }

    private void awaitTheGift() {
        game.waitForFunction("document.querySelector('[data-page=gift] img.scene')?.naturalWidth === 123");
    }

    private Path gift() throws IOException {
        Map<String, String> files = Map.of(
                "mod.json", "{\"id\": \"gift\", \"version\": \"1.0.0\", \"requires\": {\"lamp\": \"*\"}}",
                "content/triggers.csv", "id,on,do\ngift,start,open('gift')",
                "content/dialogs.json", """
                        {"gift": {"text": "A can.", "image": "can.svg", "choices": {"take": {"text": "Take it", "do": "oil = 77"}}}}""",
                "assets/can.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='123' height='40'/>");
        Path file = work.resolve("gift.zip");
        try (FileSystem zip = FileSystems.newFileSystem(file, Map.of("create", true))) {
            for (Map.Entry<String, String> entry : files.entrySet()) {
                Path path = zip.getPath("/" + entry.getKey());
                Files.createDirectories(path.getParent());
                Files.writeString(path, entry.getValue());
            }
        }
        return file;
    }
}
