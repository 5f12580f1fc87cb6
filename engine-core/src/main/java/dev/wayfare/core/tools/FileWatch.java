package dev.wayfare.core.tools;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Notices when a file in some folders is changed, added or removed. It looks only when asked, and holds nothing open. */
public final class FileWatch {
    private record Stamp(File file, long size, long modified) {}

    private static final long PAUSE_MILLIS = 250;
    private static final int DEPTH = 20;

    private final List<Path> folders;
    private Set<Stamp> settled;
    private long lookedAt;

    public FileWatch(List<Path> folders) {
        this.folders = folders;
        settled = listing();
    }

    /** A change is told once, when the files have been still for a moment, so that none is read while it is being written. */
    public synchronized boolean hasChanged() {
        long time = System.currentTimeMillis();
        if (Math.abs(time - lookedAt) < PAUSE_MILLIS) {
            return false;
        }
        lookedAt = time;
        Set<Stamp> now = listing();
        if (now.equals(settled) || now.stream().anyMatch(file -> Math.abs(time - file.modified()) < PAUSE_MILLIS)) {
            return false;
        }
        settled = now;
        return true;
    }

    private Set<Stamp> listing() {
        Set<Stamp> files = new HashSet<>();
        folders.forEach(folder -> list(folder.toFile(), DEPTH, files));
        return files;
    }

    private static void list(File file, int depth, Set<Stamp> into) {
        File[] children =
                depth == 0 ? null : file.listFiles(child -> !child.getName().startsWith("."));
        if (children == null) {
            into.add(new Stamp(file, file.length(), file.lastModified()));
        } else {
            Arrays.stream(children).forEach(child -> list(child, depth - 1, into));
        }
    }
}
