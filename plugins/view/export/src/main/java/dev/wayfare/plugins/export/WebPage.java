package dev.wayfare.plugins.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Mod;
import dev.wayfare.api.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A game as a static page. Its scripts are classic ones that hold all its files, since a page on disk can load nothing else. */
final class WebPage {
    private final Bundle bundle;
    private final Output output = new Output();

    WebPage(Bundle bundle) {
        this.bundle = bundle;
    }

    void writeTo(Path target) throws IOException {
        Output.check(target);
        PageFiles files = new PageFiles(bundle);
        String icon = addIcon(files);
        String game = object(
                Map.of(
                        "id", quote(bundle.id()),
                        "cover",
                                quote(requireNonNullElse(
                                        bundle.engine().setting().image(), "")),
                        "options", object(bundle.frontEndOptions(), WebPage::quote),
                        "shipped", object(files.shipped, WebPage::literal),
                        "served", object(files.served, WebPage::literal)),
                same -> same);
        List<String> scripts = List.of(
                addScript(
                        "engine",
                        "globalThis.wayfare = { code: function (exports) {\n" + new PageCode(bundle).get()
                                + "\n} };\n"),
                addScript("game", "wayfare.game = " + game + ";\n"),
                addScript(
                        "start",
                        resource("storage.js") + resource("engine.js") + resource("files.js") + resource("start.js")));
        output.add(
                "index.html",
                Pattern.compile("\\{(\\w+)}")
                        .matcher(resource("index.html"))
                        .replaceAll(slot -> Matcher.quoteReplacement(
                                switch (slot.group(1)) {
                                    case "language" -> bundle.languages().get(0);
                                    case "title" -> html(bundle.title());
                                    case "description" -> html(description());
                                    case "icon" -> icon;
                                    default ->
                                        scripts.stream()
                                                .map(name -> "<script defer src=\"" + name + "\"></script>")
                                                .collect(Collectors.joining("\n    "));
                                })));
        output.add(
                "manifest.json", """
            { "id": %s, "name": %s, "description": %s, "start_url": "./", "display": "standalone", "icons": [{ "src": "%s", "sizes": "any" }] }
            """.formatted(quote(bundle.id()), quote(bundle.title()), quote(description()), icon));
        output.add(
                "offline.js",
                "const FILES = "
                        + output.files().keySet().stream().map(WebPage::quote).toList() + ";\n"
                        + resource("offline.js"));
        output.add("licenses.txt", licences());
        output.writeTo(target);
    }

    private String description() {
        Text words = bundle.engine().setting().description();
        return words == null
                ? ""
                : bundle.engine()
                        .render(words, Locale.forLanguageTag(bundle.languages().get(0)));
    }

    private String addIcon(PageFiles files) {
        String name = "icon"
                + bundle.icon()
                        .map(path -> path.replaceFirst("(?s).*(?=\\.\\w+$)", ""))
                        .orElse(".svg");
        output.add(
                name,
                bundle.icon()
                        .flatMap(path -> bundle.launch().catalog().asset(bundle.id(), path))
                        .orElse(requireNonNull(files.served.get("/app/icon.svg"))));
        return name;
    }

    /** Its name has its digest, so a browser never runs one export's script beside another's. */
    private String addScript(String stem, String text) {
        String name = stem + "-" + PageCode.digest(text) + ".js";
        output.add(name, text);
        return name;
    }

    private String licences() throws IOException {
        StringBuilder all =
                new StringBuilder("This game runs on Wayfare. Some of the libraries below are compiled into it.\n");
        Map<String, byte[]> texts = new LinkedHashMap<>();
        for (Mod mod : bundle.mods()) {
            Bundle.files(Path.of(mod.file())).forEach((path, bytes) -> {
                if (path.matches("(?is)([^/]+/)?(licen[cs]e|notice|credits)[^/]*")) {
                    texts.put(mod.id() + "/" + path, bytes);
                }
            });
        }
        texts.put("Wayfare", Files.readAllBytes(bundle.installation().resolve("LICENSE")));
        try (Stream<Path> files = Files.list(bundle.installation().resolve("licenses"))) {
            for (Path file : files.sorted().toList()) {
                texts.put(String.valueOf(file.getFileName()), Files.readAllBytes(file));
            }
        }
        texts.forEach((name, bytes) ->
                all.append("\n======== ").append(name).append("\n\n").append(new String(bytes, UTF_8)));
        return all.toString();
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = requireNonNull(WebPage.class.getResourceAsStream("/page/" + name))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private static <T> String object(Map<String, T> members, Function<T, String> literal) {
        return new TreeMap<>(members)
                .entrySet().stream()
                        .map(member -> quote(member.getKey()) + ": " + literal.apply(member.getValue()))
                        .collect(Collectors.joining(",\n", "{", "}"));
    }

    /** Text as a string, which packs better, and anything else as a list of one string in Base64. */
    private static String literal(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        return Arrays.equals(text.getBytes(UTF_8), bytes)
                ? quote(text)
                : "[\"" + Base64.getEncoder().encodeToString(bytes) + "\"]";
    }

    /** In ASCII, so that it does not matter which encoding a host claims. */
    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.chars()
                .forEach(c -> quoted.append(
                        c == '\n'
                                ? "\\n"
                                : c == '"' || c == '\\'
                                        ? "\\" + (char) c
                                        : c < ' ' || c > '~'
                                                ? "\\u" + HexFormat.of().toHexDigits((char) c)
                                                : String.valueOf((char) c)));
        return quoted.append('"').toString();
    }

    private static String html(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
    }
}
