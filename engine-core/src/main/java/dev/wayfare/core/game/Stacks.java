package dev.wayfare.core.game;

import dev.wayfare.api.Catalog;
import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.Installed;
import java.nio.file.ClosedFileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Tells from a thread's stack which mod's code it is running, at no cost to that thread. */
final class Stacks {
    private Stacks() {}

    /** See {@link Catalog#modRunningOn}. */
    static Optional<String> modRunningOn(Thread thread, Installed installed) {
        List<String> classes = new ArrayList<>();
        int calledByEngine = 0;
        for (StackTraceElement frame : thread.getStackTrace()) {
            if (frame.getClassName().equals("dev.wayfare.core.content.Binder")) {
                // A plugin's init is only waiting for its content, which may be large.
                return Optional.empty();
            }
            if (frame.getClassName().matches("dev\\.wayfare\\.core\\.game\\.(Shelf|KeptGame|ProfileFile)")) {
                // What these call directly is a host's store, and a busy one is no mod that hangs.
                classes.subList(calledByEngine, classes.size()).clear();
            }
            // A front end is a mod's code too, but it is the one that calls the engine, so it lies below.
            if (frame.getClassName().matches("dev\\.wayfare\\.(core|lab)\\..*")) {
                calledByEngine = classes.size();
            }
            classes.add(frame.getClassName());
        }
        return classes.subList(0, calledByEngine).stream()
                .distinct()
                .flatMap(name -> installed.byId().values().stream().filter(mod -> holds(mod, name)))
                .map(Found::id)
                .findFirst();
    }

    private static boolean holds(Found mod, String className) {
        Path root = mod.root();
        try {
            return root != null
                    && mod.code() != Found.Code.NONE
                    && !className.matches("(dev\\.wayfare\\.(api|core)|org\\.slf4j|org\\.pf4j)\\..*")
                    && Files.exists(root.resolve(className.replace('.', '/') + ".class"));
        } catch (ClosedFileSystemException e) {
            // A watchdog may still be looking while another thread closes the catalog.
            return false;
        }
    }
}
