package dev.wayfare.core;

import dev.wayfare.core.mods.Installed;
import dev.wayfare.core.mods.Preferences;

/**
 * The mods as one look through the folders found them.
 *
 * @param release closes their archives
 */
record Scan(Installed installed, Preferences preferences, Runnable release) {}
