package dev.wayfare.browser.standins;

import java.util.Collections;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Collections, streams, archives and the memory. */
@For("java.util.Collections")
public final class Containers {
    private Containers() {}

    public static <K, V> NavigableMap<K, V> emptyNavigableMap() {
        return new ReadOnlyMap<>(new TreeMap<>());
    }

    public static <K, V> NavigableMap<K, V> unmodifiableNavigableMap(NavigableMap<K, V> map) {
        return new ReadOnlyMap<>(map);
    }

    @For("java.util.stream.Stream")
    public static <T> Stream<T> ofNullable(@Nullable T item) {
        return item == null ? Stream.empty() : Stream.of(item);
    }

    @For("java.util.zip.ZipFile")
    public static Stream<? extends ZipEntry> stream(@For.Self ZipFile zip) {
        return Collections.list(zip.entries()).stream();
    }

    @For("java.lang.Runtime")
    public static long maxMemory(@For.Self Runtime runtime) {
        return 1L << 31;
    }
}
