package dev.wayfare.core.save;

import dev.wayfare.api.Data;
import dev.wayfare.api.Game;
import dev.wayfare.core.world.World;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A digest of a world's canonical form: names sorted, numbers as bits, and no words. */
public final class Hash {
    private static final int BYTES = 16;

    /** A named value with its canonical form, which is made once however often its table is hashed. */
    static final class Member {
        final String name;
        private final Object value;
        private final byte[] form;

        Member(String name, Object value) {
            this.name = name;
            this.value = value;
            Hash writer = new Hash();
            writer.write(name);
            writer.write(value);
            form = Arrays.copyOf(writer.bytes, writer.length);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return this == other
                    || (other instanceof Member member && name.equals(member.name) && value.equals(member.value));
        }

        @Override
        public int hashCode() {
            return name.hashCode();
        }
    }

    /** Hashes as data whose one field holds these members, which are in the order of their names. */
    record Table(String field, List<Member> members) {
        /** Null for one with no member, which is not saved. */
        static @Nullable Table of(String field, Map<String, Member> sorted) {
            return sorted.isEmpty() ? null : new Table(field, new ArrayList<>(sorted.values()));
        }
    }

    private byte[] bytes = new byte[64];
    private int length;
    private @Nullable MessageDigest sha;

    Hash() {}

    /** See {@link Game#hash}. */
    public static String of(World world) {
        return of(Data.of(Snapshot.of(world)));
    }

    /** The digest of a value as {@link Data} would hold it. */
    public static String of(Object plain) {
        return new Hash().digest(plain, BYTES);
    }

    /** So many of its first bytes. */
    String digest(Object plain, int first) {
        try {
            sha = sha == null ? MessageDigest.getInstance("SHA-256") : sha;
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
        length = 0;
        write(plain);
        sha.update(bytes, 0, length);
        return HexFormat.of().formatHex(sha.digest(), 0, first);
    }

    private void write(Object plain) {
        if (plain instanceof Double number) {
            put('n', Double.doubleToLongBits(number + 0.0), Long.BYTES);
        } else if (plain instanceof Boolean flag) {
            put(flag ? 't' : 'f', 0, 0);
        } else if (plain instanceof String string) {
            put('s', string.length(), Integer.BYTES);
            reserve(2 * string.length());
            for (int i = 0; i < string.length(); i++) {
                bytes[length++] = (byte) (string.charAt(i) >> 8);
                bytes[length++] = (byte) string.charAt(i);
            }
        } else if (plain instanceof Data data) {
            Map<String, Object> sorted = new TreeMap<>();
            data.forEach(sorted::put);
            put('d', sorted.size(), Integer.BYTES);
            for (Map.Entry<String, Object> entry : sorted.entrySet()) {
                write(entry.getKey());
                write(entry.getValue());
            }
        } else if (plain instanceof Table table) {
            put('d', 1, Integer.BYTES);
            write(table.field());
            put('d', table.members().size(), Integer.BYTES);
            for (Member member : table.members()) {
                reserve(member.form.length);
                System.arraycopy(member.form, 0, bytes, length, member.form.length);
                length += member.form.length;
            }
        } else if (plain instanceof List<?> list) {
            put('l', list.size(), Integer.BYTES);
            list.forEach(this::write);
        } else {
            // A text. What it holds depends on the prose, which must never change a hash.
            put('w', 0, 0);
        }
    }

    /** Writes a tag, and then so many bytes of a number, the highest first. */
    private void put(char tag, long number, int size) {
        reserve(1 + size);
        bytes[length++] = (byte) tag;
        for (int shift = 8 * (size - 1); shift >= 0; shift -= 8) {
            bytes[length++] = (byte) (number >> shift);
        }
    }

    private void reserve(int more) {
        if (length + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (length + more));
        }
    }
}
