package dev.wayfare.core.mods;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Words for a failure to read or write, without the names of exception classes. */
public final class Failures {
    private Failures() {}

    public static String of(Exception e) {
        if (e instanceof NoSuchFileException) {
            return "there is no such file or folder";
        } else if (e instanceof AccessDeniedException) {
            return "permission is denied";
        } else if (e instanceof FileSystemException failure) {
            return requireNonNullElse(failure.getReason(), "a file is in the way at " + failure.getFile());
        }
        return requireNonNullElse(e.getMessage(), "no reason was given");
    }
}
