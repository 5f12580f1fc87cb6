package dev.wayfare.benchmarks;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** A web export: how long it takes to make, how large it is, how soon it starts, and how fast it plays. */
public final class ExportedPage {
    private static final Path INSTALLED = Path.of("example-game/target/wayfare");
    private static final String NEW_GAME = ".setting button[type=submit]";
    private static final int ROUNDS = 5;
    private static final double FRAME_MILLIS = 1000.0 / 60;

    private static final String TICK = """
            async () => (await (await wayfare.link.fetch('/api/run',
              { method: 'POST', body: '{"seed": 5, "steps": 3000, "checked": false}' })).json()).tickMillis""";

    private static final String PACE = """
            async () => {
              const ticks = async () => (await (await wayfare.link.fetch(`/api/games/${location.hash.split('/')[2]}/save`)).json()).state.ticks;
              const [first, began] = [await ticks(), performance.now()];
              await new Promise((done) => setTimeout(done, 6000));
              return (await ticks() - first) * 1000 / (performance.now() - began);
            }""";

    private final Path work = Files.createTempDirectory("wayfare-export");

    private ExportedPage() throws IOException {}

    /** Takes the path of Chromium. */
    public static void main(String[] arguments) throws IOException {
        ExportedPage pages = new ExportedPage();
        pages.exporting();
        pages.size();
        pages.export("rift");
        try (Playwright playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")))) {
            Browser browser = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions().setExecutablePath(Path.of(arguments[0])));
            pages.starting(browser);
            pages.playing(browser);
        }
    }

    private static ProcessBuilder wayfare(String... arguments) {
        return new ProcessBuilder(
                Stream.concat(Stream.of(INSTALLED.resolve("bin/wayfare").toString()), Stream.of(arguments))
                        .toList());
    }

    private static double since(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }

    private static double median(double[] all) {
        return Arrays.stream(all).sorted().toArray()[all.length / 2];
    }

    private String address(String setting) {
        return work.resolve(setting + "/index.html").toUri().toString();
    }

    /** Returns the seconds that the whole command took. */
    private double export(String setting) throws IOException {
        Path mods = Files.createDirectories(work.resolve("mods"));
        long began = System.nanoTime();
        Process export = wayfare(
                        "export",
                        setting,
                        "--web",
                        work.resolve(setting).toString(),
                        "--mods",
                        mods.toString(),
                        "--home",
                        work.resolve("home").toString())
                .redirectErrorStream(true)
                .start();
        List<String> printed =
                export.inputReader(StandardCharsets.UTF_8).lines().toList();
        if (export.onExit().join().exitValue() != 0) {
            throw new IllegalStateException(String.join("\n", printed));
        }
        return since(began);
    }

    private void exporting() throws IOException {
        Path change = Files.createDirectories(work.resolve("mods/change/content"));
        Files.writeString(
                change.resolveSibling("mod.json"),
                "{\"id\": \"change\", \"version\": \"1.0.0\", \"requires\": {\"wasteland\": \"*\"}}");
        double first = export("wasteland");
        double[] later = new double[ROUNDS];
        for (int i = 0; i < ROUNDS; i++) {
            Files.writeString(change.resolve("stats.json"), "{\"food\": {\"start\": " + (301 + i) + "}}");
            later[i] = export("wasteland");
        }
        System.out.printf(
                Locale.ROOT,
                "an export after a change of content: %.2f s, the first %.1f s, ratio %.3f%n",
                median(later),
                first,
                median(later) / first);
    }

    private void size() throws IOException {
        long bytes = 0;
        try (Stream<Path> files = Files.list(work.resolve("wasteland"))) {
            for (Path file : files.toList()) {
                ByteArrayOutputStream packed = new ByteArrayOutputStream();
                try (OutputStream gzip = new GZIPOutputStream(packed)) {
                    Files.copy(file, gzip);
                }
                bytes += packed.size();
            }
        }
        System.out.printf(Locale.ROOT, "the wasteland's page, gzipped: %.2f MB%n", bytes / 1e6);
    }

    private void starting(Browser browser) throws IOException {
        double[] home = new double[ROUNDS];
        double[] game = new double[ROUNDS];
        double[] servedHome = new double[ROUNDS];
        double[] servedGame = new double[ROUNDS];
        for (int i = 0; i < ROUNDS; i++) {
            try (Page page = browser.newPage()) {
                long began = System.nanoTime();
                page.navigate(address("wasteland"));
                page.waitForSelector(NEW_GAME);
                home[i] = since(began);
                page.dispatchEvent(NEW_GAME, "click");
                page.waitForSelector(".game");
                game[i] = since(began);
            }
            servedHome[i] = served(browser, NEW_GAME);
            servedGame[i] = served(browser, ".game", "wasteland");
        }
        System.out.printf(
                Locale.ROOT,
                "to the home screen: page %.2f s, play %.2f s, ratio %.2f%n",
                median(home),
                median(servedHome),
                median(home) / median(servedHome));
        System.out.printf(
                Locale.ROOT,
                "to a new game: page %.2f s, play %.2f s, ratio %.2f%n",
                median(game),
                median(servedGame),
                median(game) / median(servedGame));
    }

    /** The seconds from launching {@code play} until its page shows something. */
    private double served(Browser browser, String selector, String... setting) throws IOException {
        ProcessBuilder play = wayfare(
                "play",
                "--port",
                "0",
                "--no-browser",
                "--home",
                Files.createTempDirectory(work, "home").toString());
        play.command(Stream.concat(play.command().stream(), Stream.of(setting)).toList());
        try (Page page = browser.newPage()) {
            long began = System.nanoTime();
            Process server = play.redirectError(ProcessBuilder.Redirect.INHERIT).start();
            try {
                page.navigate(Load.address(server).toString());
                page.waitForSelector(selector);
                return since(began);
            } finally {
                server.destroyForcibly().onExit().join();
            }
        }
    }

    private void playing(Browser browser) {
        try (Page page = browser.newPage()) {
            page.navigate(address("rift"));
            page.click(NEW_GAME);
            page.click("[data-key='enter/mosswood']");
            page.waitForSelector(".way [data-player='1']");
            page.keyboard().down("d");
            page.keyboard().down("f");
            System.out.printf(Locale.ROOT, "Rift in the page: %.1f ticks a second, of 60%n", number(page, PACE));
            page.click(".logo");
            double tick = number(page, TICK);
            System.out.printf(
                    Locale.ROOT, "a Rift tick in the page: %.2f ms, %.3f of a frame%n", tick, tick / FRAME_MILLIS);
        }
    }

    private static double number(Page page, String script) {
        return ((Number) requireNonNull(page.evaluate(script))).doubleValue();
    }
}
