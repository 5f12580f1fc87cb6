package dev.wayfare.core.content;

import dev.wayfare.api.GamePlugin;
import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.Payload;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The mods that one attempt loads, in order. */
public final class Lineup {
    /**
     * A mod that plays.
     *
     *
     * @param builtOn the mods that it requires or names as optional, directly or through others
     */
    public record Member(Found found, boolean addOn, Set<String> builtOn, Payload payload, List<GamePlugin> plugins) {
        String id() {
            return found.id();
        }

        /** That of its inline texts. */
        String language() {
            return found.descriptor().language;
        }
    }

    private final List<Member> members;
    private final Map<String, Integer> ranks = new HashMap<>();
    private final String setting;

    public Lineup(List<Member> members, String setting) {
        this.members = members;
        this.setting = setting;

        members.forEach(member -> ranks.put(member.id(), ranks.size()));
    }

    List<Member> members() {
        return members;
    }

    String setting() {
        return setting;
    }

    /** Whether there is so much content that it, rather than some plugin's code, may be what fills the memory. */
    boolean isHeavy() {
        return Payload.mayFillMemory(
                members.stream().mapToLong(mod -> mod.payload().characters()).sum());
    }

    int rank(String mod) {
        return ranks.getOrDefault(mod, -1);
    }

    Member member(String mod) {
        return members.get(rank(mod));
    }
}
