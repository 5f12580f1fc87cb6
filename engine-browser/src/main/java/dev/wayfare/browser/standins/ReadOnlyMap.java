package dev.wayfare.browser.standins;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.Comparator;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A view of a sorted map that refuses changes. */
final class ReadOnlyMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {
    private final NavigableMap<K, V> map;

    ReadOnlyMap(NavigableMap<K, V> map) {
        this.map = map;
    }

    @Override
    public @Nullable Entry<K, V> lowerEntry(K key) {
        return map.lowerEntry(key);
    }

    @Override
    public @Nullable K lowerKey(K key) {
        return map.lowerKey(key);
    }

    @Override
    public @Nullable Entry<K, V> floorEntry(K key) {
        return map.floorEntry(key);
    }

    @Override
    public @Nullable K floorKey(K key) {
        return map.floorKey(key);
    }

    @Override
    public @Nullable Entry<K, V> ceilingEntry(K key) {
        return map.ceilingEntry(key);
    }

    @Override
    public @Nullable K ceilingKey(K key) {
        return map.ceilingKey(key);
    }

    @Override
    public @Nullable Entry<K, V> higherEntry(K key) {
        return map.higherEntry(key);
    }

    @Override
    public @Nullable K higherKey(K key) {
        return map.higherKey(key);
    }

    @Override
    public @Nullable Entry<K, V> firstEntry() {
        return map.firstEntry();
    }

    @Override
    public K firstKey() {
        return map.firstKey();
    }

    @Override
    public Entry<K, V> pollFirstEntry() {
        throw new UnsupportedOperationException();
    }

    @Override
    public @Nullable Entry<K, V> lastEntry() {
        return map.lastEntry();
    }

    @Override
    public K lastKey() {
        return map.lastKey();
    }

    @Override
    public Entry<K, V> pollLastEntry() {
        throw new UnsupportedOperationException();
    }

    @Override
    public NavigableMap<K, V> descendingMap() {
        return new ReadOnlyMap<>(map.descendingMap());
    }

    @Override
    public NavigableMap<K, V> subMap(K from, boolean withFrom, K to, boolean withTo) {
        return new ReadOnlyMap<>(map.subMap(from, withFrom, to, withTo));
    }

    @Override
    public NavigableMap<K, V> headMap(K to, boolean with) {
        return new ReadOnlyMap<>(map.headMap(to, with));
    }

    @Override
    public NavigableMap<K, V> tailMap(K from, boolean with) {
        return new ReadOnlyMap<>(map.tailMap(from, with));
    }

    @Override
    public SortedMap<K, V> subMap(K from, K to) {
        return subMap(from, true, to, false);
    }

    @Override
    public SortedMap<K, V> headMap(K to) {
        return headMap(to, false);
    }

    @Override
    public SortedMap<K, V> tailMap(K from) {
        return tailMap(from, true);
    }

    @Override
    public NavigableSet<K> navigableKeySet() {
        return new TreeSet<>(map.navigableKeySet());
    }

    @Override
    public NavigableSet<K> descendingKeySet() {
        return navigableKeySet().descendingSet();
    }

    @Override
    public @Nullable Comparator<? super K> comparator() {
        return map.comparator();
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return Collections.unmodifiableSet(map.entrySet());
    }

    @Override
    public @Nullable V get(Object key) {
        return map.get(key);
    }

    @Override
    public boolean containsKey(Object key) {
        return map.containsKey(key);
    }
}
