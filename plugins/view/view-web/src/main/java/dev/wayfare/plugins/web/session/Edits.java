package dev.wayfare.plugins.web.session;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Data;
import java.util.ArrayList;
import java.util.List;

/** What has changed inside a part of a frame, so that a moving marker does not cost a whole map. */
final class Edits {
    private Edits() {}

    /** Adds one list for each difference: the names and indexes that lead to it, and then the new value. */
    static void collect(List<Object> path, Object old, Object now, List<List<Object>> edits) {
        if (old instanceof Data before
                && now instanceof Data after
                && before.names().equals(after.names())) {
            after.forEach((name, value) -> descend(path, name, requireNonNull(before.get(name)), value, edits));
        } else if (old instanceof List<?> before
                && now instanceof List<?> after
                && before.size() == after.size()
                && after.stream().allMatch(Data.class::isInstance)) {
            for (int i = 0; i < after.size(); i++) {
                descend(path, i, before.get(i), after.get(i), edits);
            }
        } else {
            edits.add(longer(path, now));
        }
    }

    private static void descend(List<Object> path, Object step, Object old, Object now, List<List<Object>> edits) {
        if (!old.equals(now)) {
            collect(longer(path, step), old, now, edits);
        }
    }

    private static List<Object> longer(List<Object> path, Object last) {
        List<Object> all = new ArrayList<>(path);
        all.add(last);
        return all;
    }
}
