package dev.wayfare.core.content;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Who uses which names, so that what is new in the engine or in a plugin can give way: see {@link Setup#isFree}. */
final class Claims {
    static final String KINDS = "kinds/";
    static final String EVENTS = "events/";
    static final String CALLS = "calls/";
    static final String ENGINE = "(engine)";

    private final Set<String> taken;
    private final Map<String, String> asked = new HashMap<>();
    private final Map<String, Set<String>> users = new HashMap<>();

    /** {@code taken} is what an earlier attempt found to be. */
    Claims(Set<String> taken) {
        this.taken = taken;
    }

    boolean isFree(String name, String asker) {
        return !isTaken(name) && asked.computeIfAbsent(name, unused -> asker).equals(asker);
    }

    boolean isTaken(String name) {
        return taken.contains(name);
    }

    void use(String name, String user) {
        users.computeIfAbsent(name, unused -> new HashSet<>()).add(user);
    }

    /** The names that were said to be free, and are not. */
    Set<String> mistaken() {
        Set<String> mistaken = new HashSet<>(asked.keySet());
        mistaken.removeIf(
                name -> users.getOrDefault(name, Set.of()).stream().allMatch(user -> user.equals(asked.get(name))));
        return mistaken;
    }
}
