package dev.wayfare.core.save;

import dev.wayfare.api.Data;
import dev.wayfare.core.world.World;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A digest of a world's canonical form: names sorted, numbers as bits, and no words. */
public final class Hash {
    private static final int BYTES = 16;

    private Hash() {}

    /** See {@link Game#hash}. */
    public static String of(World world) {
        return of(Data.of(Snapshot.of(world)));
    }

    /** The digest of a value as {@link Data} would hold it. */
    public static String of(Object plain) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            try (DataOutputStream out = new DataOutputStream(
                    new BufferedOutputStream(new DigestOutputStream(OutputStream.nullOutputStream(), digest), 512))) {
                write(plain, out);
            }
            return HexFormat.of().formatHex(digest.digest(), 0, BYTES);
        } catch (IOException | NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void write(Object plain, DataOutputStream out) throws IOException {
        if (plain instanceof Double number) {
            out.writeByte('n');
            out.writeDouble(number + 0.0);
        } else if (plain instanceof Boolean flag) {
            out.writeByte(flag ? 't' : 'f');
        } else if (plain instanceof String string) {
            out.writeByte('s');
            out.writeInt(string.length());
            out.writeChars(string);
        } else if (plain instanceof List<?> list) {
            out.writeByte('l');
            out.writeInt(list.size());
            for (Object item : list) {
                write(item, out);
            }
        } else if (plain instanceof Data data) {
            Map<String, Object> sorted = new TreeMap<>();
            data.forEach(sorted::put);
            out.writeByte('d');
            out.writeInt(sorted.size());
            for (Map.Entry<String, Object> entry : sorted.entrySet()) {
                write(entry.getKey(), out);
                write(entry.getValue(), out);
            }
        } else {
            // A text. What it holds depends on the prose, which must never change a hash.
            out.writeByte('w');
        }
    }
}
