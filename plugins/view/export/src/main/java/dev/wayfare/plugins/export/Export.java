package dev.wayfare.plugins.export;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.FrontEnd;
import java.io.IOException;
import java.nio.file.Path;
import org.pf4j.Extension;

/** What stands behind {@code wayfare export}. It reads the launch's options {@code web} and {@code desktop}, each a path. */
@Extension
public final class Export implements FrontEnd {
    @Override
    public String name() {
        return "export";
    }

    @Override
    public void play(Launch launch) throws IOException {
        Bundle bundle = new Bundle(launch, launch.catalog().load(requireNonNull(launch.setting())));
        String web = launch.options().get("web");
        if (web != null) {
            new WebPage(bundle).writeTo(Path.of(web));
        } else {
            Desktop.export(bundle, Path.of(requireNonNull(launch.options().get("desktop"))));
        }
    }
}
