package dev.wayfare.benchmarks;

import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Setup;

/** A plugin with no {@code update}. {@link Workloads} packs it into many jars. */
public final class Idle implements GamePlugin {
    @Override
    public void init(Setup setup) {}
}
