package dev.wayfare.plugins.web.session;

import dev.wayfare.api.ModManager;
import dev.wayfare.api.ProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Installs, removes, disables and orders the mods of the one person whose server this is. */
record ModRoutes(Routes routes, ModManager manager) {
    private static final int LARGEST = 256 << 20;

    private record Listed(List<ModManager.Entry> mods) {}

    private record Save(String setting, String name, boolean auto) {}

    private record Impact(List<String> mods, List<Save> saves) {}

    private record Change(
            @Nullable String remove,
            @Nullable String enable,
            @Nullable String disable,
            @Nullable List<String> order) {}

    void add() {
        routes.add("GET manager", request -> new Listed(manager.list()));
        routes.add("GET manager/impact", request -> {
            ModManager.Impact impact = manager.impact(String.valueOf(request.parameter("id")));
            return new Impact(
                    impact.mods(),
                    impact.saves().stream()
                            .map(slot -> new Save(slot.setting(), slot.name(), slot.auto()))
                            .toList());
        });
        routes.add("POST manager", request -> {
            Change change = Routes.body(request, Change.class);
            Optional.ofNullable(change.remove()).ifPresent(manager::remove);
            Optional.ofNullable(change.enable()).ifPresent(id -> manager.enable(id, true));
            Optional.ofNullable(change.disable()).ifPresent(id -> manager.enable(id, false));
            Optional.ofNullable(change.order()).ifPresent(manager::order);
            return changed(request);
        });
        routes.add("POST manager/install", this::install);
    }

    /** Whatever is sent is installed as a zip, so no page can bring in code. */
    private Listed install(Request request) throws IOException {
        String name = String.valueOf(request.parameter("name"));
        if (!name.toLowerCase(Locale.ROOT).endsWith(".zip")) {
            throw new Refusal(Refusal.Status.BAD_REQUEST, "only-zips");
        }
        byte[] bytes = request.body().readNBytes(LARGEST + 1);
        if (bytes.length > LARGEST) {
            throw new Refusal(Refusal.Status.CONTENT_TOO_LARGE, "mod-too-large", "limit", LARGEST >> 20);
        }
        Path zip = Files.createTempFile("mod", ".zip");
        try {
            manager.install(Files.write(zip, bytes));
        } catch (ProblemException e) {
            throw new Refusal(
                    Refusal.Status.BAD_REQUEST,
                    "not-installed",
                    "file",
                    name,
                    "why",
                    e.problems().get(0).message());
        } finally {
            Files.delete(zip);
        }
        return changed(request);
    }

    private Listed changed(Request request) {
        request.modsChanged();
        return new Listed(manager.list());
    }
}
