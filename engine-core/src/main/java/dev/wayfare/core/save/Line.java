package dev.wayfare.core.save;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** A save as one line of text that survives a chat or a mail. It is gzip in Base64, so its checksum shows damage. */
public final class Line {
    private static final String START = "wayfare:";

    private Line() {}

    public static String of(byte[] save) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(save);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return START + Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray());
    }

    /** So many bytes at most of the save in a line, wherever that has been wrapped or quoted. Throws a {@link ProblemException} if there is none. */
    public static byte[] read(String line, int most) {
        String bare = line.replaceAll("[\\s\\p{Z}\\p{Cf}>\"'`“”]", "");
        if (!bare.regionMatches(true, 0, START, 0, START.length())) {
            throw FileTrouble.of(null, "no-line", "start", START);
        }
        try (InputStream in = new GZIPInputStream(
                new ByteArrayInputStream(Base64.getUrlDecoder().decode(bare.substring(START.length()))))) {
            return in.readNBytes(most);
        } catch (IOException | IllegalArgumentException e) {
            throw FileTrouble.of(null, "bad-line");
        }
    }
}
