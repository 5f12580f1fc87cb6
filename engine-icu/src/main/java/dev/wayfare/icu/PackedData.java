package dev.wayfare.icu;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.tukaani.xz.XZInputStream;

/** ICU's data files, which are compressed together, one pack for each language. */
public final class PackedData {
    private static final Map<String, SoftReference<Map<String, byte[]>>> UNPACKED = new ConcurrentHashMap<>();

    private PackedData() {}

    /** What ICU calls in place of {@link ClassLoader#getResourceAsStream}. */
    public static InputStream open(ClassLoader unused, String path) {
        String name = path.substring(path.lastIndexOf('/') + 1).replaceFirst("[_.].*", "");
        SoftReference<Map<String, byte[]>> known = UNPACKED.get(name);
        Map<String, byte[]> pack = known == null ? null : known.get();
        if (pack == null) {
            pack = unpack(name);
            UNPACKED.put(name, new SoftReference<>(pack));
        }
        byte[] bytes = pack.get(path);
        return bytes == null ? null : new ByteArrayInputStream(bytes);
    }

    private static Map<String, byte[]> unpack(String name) {
        Map<String, byte[]> files = new HashMap<>();
        try (InputStream packed = PackedData.class.getResourceAsStream(name + ".xz")) {
            if (packed != null) {
                DataInputStream in = new DataInputStream(new XZInputStream(packed));
                for (int left = in.readInt(); left > 0; left--) {
                    files.put(in.readUTF().strip(), in.readNBytes(in.readInt()));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }
}
