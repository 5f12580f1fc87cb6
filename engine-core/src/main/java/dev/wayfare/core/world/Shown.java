package dev.wayfare.core.world;

import dev.wayfare.api.Ask;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Data;
import dev.wayfare.api.Speaker;
import dev.wayfare.api.Text;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An open page as it has been built: what to show, and how to take each choice. */
public record Shown(
        @Nullable Text title,
        @Nullable String image,
        Text text,
        List<Choice> choices,
        Taker taker,
        @Nullable Speaker speaker,
        Map<String, Ask> asks) {
    public Shown(@Nullable Text title, @Nullable String image, Text text, List<Choice> choices, Taker taker) {
        this(title, image, text, choices, taker, null, Map.of());
    }

    /** Gives a choice its effects. */
    public interface Taker {
        void take(World world, Data context, int index, Choice choice);
    }

    public boolean hasOpenChoice() {
        for (int i = 0; i < choices.size(); i++) {
            if (choices.get(i).open()) {
                return true;
            }
        }
        return false;
    }
}
