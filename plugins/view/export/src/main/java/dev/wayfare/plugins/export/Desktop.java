package dev.wayfare.plugins.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Makes a game into a folder with a launcher, and with Java unless the launch has the option {@code no-runtime}. */
final class Desktop {
    private Desktop() {}

    static void export(Bundle bundle, Path target) throws IOException {
        boolean runtime = !bundle.asks("no-runtime");
        if (runtime) {
            JdkTool.requireAll();
        }
        AppFolder app = new AppFolder(bundle);
        String name = LauncherName.of(bundle.title(), bundle.id());
        try (Staging staging = Staging.in(target)) {
            Path root = staging.fresh();
            Path folder = root.resolve("app");
            if (runtime) {
                folder = new NativeImage(bundle, app, name).writeTo(root, staging.scratch());
            } else {
                app.writeLibraries(folder);
                writeScripts(root, name);
            }
            app.writeGame(folder, root.resolve(Staging.MODS));
            DesktopLicences.write(bundle.installation(), app.jars(), runtime, root.resolve("licenses"));
            // Archivers and stores drop a folder that is empty.
            Files.writeString(
                    Files.createDirectory(root.resolve(Staging.MODS)).resolve("README.txt"), resource("mods.txt"));
            staging.commit();
        }
    }

    /** The scripts are the same for every game, so no title is ever read as a command. */
    private static void writeScripts(Path root, String name) throws IOException {
        Files.writeString(root.resolve(name + ".cmd"), resource("launch.cmd").replace("\n", "\r\n"));
        for (String ending : new String[] {".sh", ".command"}) {
            Files.writeString(root.resolve(name + ending), resource("launch.sh"))
                    .toFile()
                    .setExecutable(true, false);
        }
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = requireNonNull(Desktop.class.getResourceAsStream("/desktop/" + name))) {
            return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        }
    }
}
