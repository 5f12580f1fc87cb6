package dev.wayfare.plugins.export;

import dev.wayfare.api.Format;
import dev.wayfare.api.Mod;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files that a page carries: the mods for its engine, and the pictures, styles and modules for itself. */
final class PageFiles {
    private static final Pattern ASSET = Pattern.compile("(?is)(?:[^/]+/){0,3}?assets/(.+)");
    private static final Pattern READ = Pattern.compile(
            "(?is)(?:[^/]+/){0,3}(mod\\.json|plugin\\.properties|gives-way\\.txt|(content|lang)/.+|META-INF/(MANIFEST\\.MF|extensions\\.idx|services/.+))");
    private static final Pattern FORMATTED = Pattern.compile("(?is)(?:[^/]+/){0,3}?((?:content|lang)/.+\\.(\\w+))");
    private static final byte[] EMPTY = {};

    /** By {@code FOLDER/ARCHIVE/PATH}. Of an asset or a class, the engine needs only to know that it is there. */
    final Map<String, byte[]> shipped = new TreeMap<>();

    /** By the path at which a server would have them. */
    final Map<String, byte[]> served = new TreeMap<>();

    private final Bundle bundle;
    private final List<Format> formats;

    PageFiles(Bundle bundle) throws IOException {
        this.bundle = bundle;
        formats = bundle.launch().catalog().extensions(Format.class);
        bundle.mods().forEach(this::add);

        Bundle.files(bundle.jar("view-web")).forEach((path, bytes) -> {
            if (path.startsWith("web/")) {
                served.put(path.replaceFirst("web/", "/app/"), bytes);
            } else if (path.endsWith("/preact.module.js")) {
                served.put("/app/preact.js", bytes);
            } else if (path.matches("lang/.*|META-INF/MANIFEST\\.MF")) {
                shipped.put("plugins/view-web.jar/" + path, bytes);
            }
        });
        try (DirectoryStream<Path> core =
                Files.newDirectoryStream(bundle.installation().resolve("lib"), "engine-core*.jar")) {
            Bundle.files(core.iterator().next()).forEach((path, bytes) -> {
                if (path.matches("dev/wayfare/core/.*\\.(json|txt|properties)")) {
                    shipped.put(path.replace("dev/wayfare/", "engine/"), bytes);
                }
            });
        }
    }

    private void add(Mod mod) {
        Path file = Path.of(mod.file());
        boolean plugin = file.toAbsolutePath()
                .normalize()
                .startsWith(bundle.installation().resolve("plugins"));
        String archive = (plugin ? "plugins/" : "mods/") + mod.id() + (Bundle.isJar(mod) ? ".jar/" : ".zip/");
        Bundle.files(file).forEach((path, bytes) -> {
            Matcher asset = ASSET.matcher(path);
            if (path.endsWith(".class")) {
                // That a jar has code is told by any one class.
                shipped.put(archive + "Compiled.class", EMPTY);
            } else if (asset.matches()) {
                shipped.put(archive + path, EMPTY);
                bundle.engine()
                        .asset(asset.group(1))
                        .ifPresent(chosen -> served.put("/assets/" + bundle.id() + "/" + asset.group(1), chosen));
            } else if (READ.matcher(path).matches()) {
                shipped.put(archive + path, forPage(path, bytes));
            }
        });
    }

    private byte[] forPage(String path, byte[] bytes) {
        Matcher file = FORMATTED.matcher(path);
        return formats.stream()
                .filter(format -> file.matches()
                        && format.endings().contains(file.group(2).toLowerCase(Locale.ROOT)))
                .findFirst()
                .map(format -> format.forPage(file.group(1), bytes))
                .orElse(bytes);
    }
}
