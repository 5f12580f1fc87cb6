package dev.wayfare.core.content;

import dev.wayfare.api.ToolContent;
import dev.wayfare.core.mods.Installed;
import dev.wayfare.core.mods.ModClasses;
import dev.wayfare.core.text.MessageFormatter;
import dev.wayfare.core.world.ModCalls;
import java.util.List;
import java.util.function.BiFunction;

/**
 * What loading needs of the machine and the host that it runs in.
 *
 * @param classes opens the code of the installed mods. Each attempt to load has its own
 * @param tools what is to be read besides the content of plugins
 */
public record Platform(
        BiFunction<Installed, ModCalls, ModClasses> classes,
        MessageFormatter formatter,
        List<ToolContent> tools,
        ModCalls calls) {
    public ModClasses open(Installed installed) {
        return classes.apply(installed, calls);
    }
}
