package dev.wayfare.core.mods;

import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Spot;
import java.util.List;

/** Why a mod does not play. It is rejected if there are problems, and otherwise merely inactive. */
public record Verdict(Mod.Status status, String reason, List<Problem> problems, boolean misfit) {
    public Verdict(Mod.Status status, String reason, List<Problem> problems) {
        this(status, reason, problems, false);
    }

    /** For an add-on that names what the setting lacks. */
    public static Verdict misfit(Mistake lack) {
        return new Verdict(Mod.Status.INACTIVE, "it does not fit this setting: " + lack.message(), List.of(), true);
    }

    public static Verdict inactive(String reason) {
        return new Verdict(Mod.Status.INACTIVE, reason, List.of());
    }

    public static Verdict rejected(List<Problem> problems) {
        return new Verdict(Mod.Status.REJECTED, problems.get(0).message(), problems);
    }

    static Verdict rejected(Spot spot, String message) {
        return rejected(List.of(spot.mistake(message).problem()));
    }
}
