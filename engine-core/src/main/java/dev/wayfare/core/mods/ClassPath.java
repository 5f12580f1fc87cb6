package dev.wayfare.core.mods;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the jars and folders on a class path that may hold mods. */
final class ClassPath {
    private ClassPath() {}

    /** Each by the address of its root, with that of a file within it. */
    static Map<String, URL> roots(ClassLoader loader) throws IOException {
        Map<String, URL> roots = new LinkedHashMap<>();
        for (String marker :
                List.of(BundledFiles.FOLDER, Descriptor.MANIFEST, Descriptor.PROPERTIES, Descriptor.FILE)) {
            for (URL url : Collections.list(loader.getResources(marker))) {
                if (marker.equals(BundledFiles.FOLDER) || marker.equals(Descriptor.FILE) || isPlugin(marker, url)) {
                    roots.putIfAbsent(
                            url.toString()
                                    .replaceFirst("^jar:", "")
                                    .replaceFirst("!?/" + marker.replace("/", "/?") + "$", ""),
                            url);
                }
            }
        }
        return roots;
    }

    private static boolean isPlugin(String marker, URL file) throws IOException {
        try (InputStream in = file.openStream()) {
            return Pf4jDescriptors.fields(marker, in.readNBytes(Finder.DESCRIPTOR_BYTES))
                            .apply("Plugin-Id")
                    != null;
        }
    }
}
