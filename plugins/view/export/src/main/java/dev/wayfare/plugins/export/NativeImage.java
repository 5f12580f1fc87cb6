package dev.wayfare.plugins.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What jpackage makes for the system that it runs on: a launcher, a runtime and the libraries. */
record NativeImage(Bundle bundle, AppFolder app, String name) {
    /** Fills the root, and returns the folder with the libraries, where the game is to go. */
    Path writeTo(Path root, Path scratch) throws IOException {
        String system = System.getProperty("os.name", "");
        boolean windows = system.startsWith("Windows");
        boolean mac = system.startsWith("Mac");
        Path runtime = scratch.resolve("runtime");
        TrimmedRuntime.link(app.modJars(), bundle.languages(), runtime);
        // jpackage puts every jar that it is given on the class path, where no plugin may be.
        Path input = scratch.resolve("input");
        app.writeLibraries(input);
        Path image = mac ? root : scratch.resolve("image");
        List<String> arguments = new ArrayList<>(List.of("--type", "app-image", "--name", name, "--description", name));
        arguments.addAll(List.of("--main-jar", AppFolder.MAIN_JAR, "--main-class", AppFolder.MAIN_CLASS));
        arguments.addAll(List.of("--input", input.toString(), "--runtime-image", runtime.toString()));
        arguments.addAll(List.of("--dest", image.toString()));
        String version = String.valueOf(bundle.engine().setting().version());
        // Each system has its own rules for a version, and all of them take these.
        if (version.matches("[1-9]\\d?(\\.\\d{1,2}){1,2}")) {
            arguments.addAll(List.of("--app-version", version));
        }
        if (mac) {
            arguments.addAll(List.of(
                    "--mac-package-identifier",
                    "dev.wayfare.games." + bundle.id().replaceAll("[^A-Za-z0-9]", "-")));
        }
        Optional<LauncherIcon> icon = LauncherIcon.of(bundle);
        if (icon.isPresent()) {
            Path file = windows
                    ? Files.write(scratch.resolve("icon.ico"), icon.get().ico())
                    : mac
                            ? Files.write(
                                    scratch.resolve("icon.icns"), icon.get().icns())
                            : Files.write(
                                    scratch.resolve("icon.png"), icon.get().png(256));
            arguments.addAll(List.of("--icon", file.toString()));
        }
        JdkTool.JPACKAGE.run(arguments, "An export with --no-runtime does without it");
        if (mac) {
            return root.resolve(name + ".app/Contents/app");
        }
        try (Stream<Path> parts = Files.list(image.resolve(name))) {
            for (Path part : parts.toList()) {
                Files.move(part, root.resolve(String.valueOf(part.getFileName())));
            }
        }
        return root.resolve(windows ? "app" : "lib/app");
    }
}
