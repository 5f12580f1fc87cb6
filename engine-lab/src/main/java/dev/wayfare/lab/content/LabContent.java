package dev.wayfare.lab.content;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.ToolContent;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Has every engine read {@code milestones.json}, and the entries {@code lookahead} and {@code lab-planner} of {@code rules.json}. */
public final class LabContent implements ToolContent {
    /** An entry of {@code milestones.json}. */
    public record MilestoneEntry(
            @Field(fallback = "false") Condition when,
            @Field(fallback = "\"ticks()\"") Formula measure,
            @Nullable Formula by) {}

    /** What the setting would have a bot strive for. */
    public record LookaheadRules(
            Formula goal,
            @Field(fallback = "0") int ticks,
            @Field(fallback = "4") int tries) {
        public LookaheadRules {
            if (ticks < 0 || tries < 1 || tries > 1000) {
                throw new IllegalArgumentException("\"ticks\" cannot be below 0, and \"tries\" is from 1 to 1000");
            }
        }
    }

    /** How the bot {@code planner} searches. What is left out has a default that follows from the rest. */
    public record PlannerRules(
            @Nullable Formula goal,
            @Nullable Integer steps,
            @Nullable Integer ticks,
            @Nullable Integer every) {
        public PlannerRules {
            if ((ticks != null && ticks < 0) || (steps != null && steps < 1) || (every != null && every < 1)) {
                throw new IllegalArgumentException("\"ticks\" cannot be below 0, nor \"steps\" or \"every\" below 1");
            }
        }
    }

    @Override
    public Map<String, Class<? extends Record>> kinds() {
        return Map.of(
                "milestones",
                MilestoneEntry.class,
                "rules/lookahead",
                LookaheadRules.class,
                "rules/lab-planner",
                PlannerRules.class);
    }
}
