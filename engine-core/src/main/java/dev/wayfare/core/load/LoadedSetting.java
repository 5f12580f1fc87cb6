package dev.wayfare.core.load;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import dev.wayfare.core.content.Assembly;
import dev.wayfare.core.mods.ModClasses;
import dev.wayfare.core.mods.Payload;
import dev.wayfare.core.mods.Selection;
import java.util.List;

/**
 * A setting that has loaded, with the mods that joined it.
 *
 * @param mods every mod that was found: see {@link Engine#mods}
 * @param assets for each mod that plays, in load order, a payload that has only its assets
 * @param code to close when the setting is no longer played
 */
public record LoadedSetting(
        Selection selection,
        Assembly assembly,
        List<Problem> problems,
        List<Mod> mods,
        List<Payload> assets,
        ModClasses code) {}
