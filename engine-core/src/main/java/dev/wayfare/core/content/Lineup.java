package dev.wayfare.core.content;

import dev.wayfare.api.GamePlugin;
import dev.wayfare.core.mods.Payload;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The mods that one attempt loads, in order, and what is known of those that it does not. */
public final class Lineup {
    /**
     * A mod that plays.
     *
     * @param language that of its inline texts
     * @param builtOn the mods that it requires or names as optional, directly or through others
     */
    public record Member(
            String id,
            boolean addOn,
            String language,
            Set<String> builtOn,
            Payload payload,
            List<GamePlugin> plugins) {}

    private final List<Member> members;
    private final Map<String, Integer> ranks = new HashMap<>();
    private final String setting;
    private final Set<String> installed;
    private final Set<String> absent;
    private final Map<String, String> dormant;

    /**
     * Lines up mods.
     *
     * @param absent the plugins that the setting's content was written for, but that do not play
     * @param dormant for each {@code kind/id} that needs one of those, the first mod whose part in it is left out
     */
    public Lineup(
            List<Member> members,
            String setting,
            Set<String> installed,
            Set<String> absent,
            Map<String, String> dormant) {
        this.members = members;
        this.setting = setting;
        this.installed = installed;
        this.absent = absent;
        this.dormant = dormant;
        members.forEach(member -> ranks.put(member.id(), ranks.size()));
    }

    List<Member> members() {
        return members;
    }

    String setting() {
        return setting;
    }

    Set<String> installed() {
        return installed;
    }

    Set<String> absent() {
        return absent;
    }

    boolean lacksPlugins() {
        return !absent.isEmpty();
    }

    int rank(String mod) {
        return ranks.getOrDefault(mod, -1);
    }

    Member member(String mod) {
        return members.get(rank(mod));
    }

    boolean isDormant(String entry, String mod) {
        String first = dormant.get(entry);
        return first != null && rank(first) >= 0 && rank(mod) >= rank(first);
    }
}
