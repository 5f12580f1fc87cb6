package dev.wayfare.lab;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Counts numbers by their leading binary digits, which bounds its memory. */
final class Histogram {
    private static final int PAGE_BITS = 5;
    private static final int LEAST_SMALL = -64;
    private static final int SMALL = 320;
    private static final int FEW_PAGES = 2;

    private final int dropped;
    private final Map<Long, long[]> pages = new HashMap<>();
    private long count;

    /** The page that was last used, which is most often the next one too. */
    private long @Nullable [] latest;

    private long latestKey;

    /** Once the numbers are spread out, the counts of small whole ones. A timeline adds millions, and pages lie far apart. */
    private long @Nullable [] small;

    /** Keeps so many binary digits after the first. */
    Histogram(int digits) {
        dropped = 52 - digits;
    }

    /** A number as it is counted: with its last digits cut off. */
    double cut(double number) {
        return Double.longBitsToDouble(Double.doubleToLongBits(number) >> dropped << dropped);
    }

    void add(double number, long times) {
        count += times;
        int whole = (int) number;
        if (whole == number
                && whole >= LEAST_SMALL
                && whole < LEAST_SMALL + SMALL
                && (small != null || pages.size() > FEW_PAGES)) {
            small()[whole - LEAST_SMALL] += times;
            return;
        }
        long bucket = Double.doubleToLongBits(number + 0.0) >> dropped;
        page(bucket >> PAGE_BITS)[(int) (bucket & ((1 << PAGE_BITS) - 1))] += times;
    }

    private long[] small() {
        if (small == null) {
            small = new long[SMALL];
        }
        return small;
    }

    void addAll(Histogram other) {
        other.pages.forEach((key, counts) -> {
            long[] page = page(key);
            Arrays.setAll(page, i -> page[i] + counts[i]);
        });
        for (int i = 0; other.small != null && i < SMALL; i++) {
            small()[i] += other.small[i];
        }
        count += other.count;
    }

    void pass(Wire wire) {
        wire.eachWhole(pages.keySet(), key -> wire.wholes(page(key)));
        if (wire.flag(small != null)) {
            wire.wholes(small());
        }
        count = wire.whole(count);
    }

    private long[] page(long key) {
        if (latest == null || latestKey != key) {
            latest = pages.computeIfAbsent(key, unused -> new long[1 << PAGE_BITS]);
            latestKey = key;
        }
        return latest;
    }

    long count() {
        return count;
    }

    /** How often each number was counted, in order. */
    NavigableMap<Double, Long> counts() {
        NavigableMap<Double, Long> counts = new TreeMap<>();
        pages.forEach((key, page) -> {
            for (int i = 0; i < page.length; i++) {
                if (page[i] > 0) {
                    counts.put(Double.longBitsToDouble(((key << PAGE_BITS) + i) << dropped), page[i]);
                }
            }
        });
        for (int i = 0; small != null && i < SMALL; i++) {
            if (small[i] > 0) {
                counts.merge(cut(i + LEAST_SMALL), small[i], Long::sum);
            }
        }
        return counts;
    }

    /** See {@link Distribution#percentile}. */
    double percentile(double percent) {
        long below = Math.min(count - 1, (long) ((double) count * percent / 100));
        for (Map.Entry<Double, Long> bucket : counts().entrySet()) {
            below -= bucket.getValue();
            if (below < 0) {
                return bucket.getKey();
            }
        }
        throw new IllegalStateException("there are no games");
    }
}
