package dev.wayfare.plugins.server;

import dev.wayfare.api.FrontEnd;
import dev.wayfare.plugins.web.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import org.pf4j.Extension;

/** Serves until the process is stopped. Its options are {@code db}, {@code url}, {@code operator} and {@code limit.NAME}. */
@Extension
public final class ServeFrontEnd implements FrontEnd {
    @Override
    public String name() {
        return "serve";
    }

    @Override
    public void play(Launch launch) throws IOException {
        Caps caps = new Caps(launch.options());
        Address address = Address.of(launch.options());
        Path file = Optional.ofNullable(launch.options().get("db"))
                .map(Path::of)
                .orElse(launch.home().resolve("server.db"))
                .toAbsolutePath();
        Files.createDirectories(file.getParent());
        if (Files.notExists(file)
                && file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            // SQLite gives the files that it makes beside this one the same permissions.
            Files.createFile(file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        }
        // Never closed: the games are saved as the process ends, and each write is whole by itself.
        Database database = new Database(file, caps.of(Caps.Cap.MEGABYTES));
        Server.run(launch, new SharedServer(launch, database, caps, address));
    }
}
