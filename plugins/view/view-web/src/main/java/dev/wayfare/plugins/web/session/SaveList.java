package dev.wayfare.plugins.web.session;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Saves;
import dev.wayfare.api.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A player's saves as a page lists and names them.
 *
 * @param installed whether there is a setting of an id
 * @param engines loads a setting, or throws a {@link ProblemException}
 */
public record SaveList(Saves saves, Predicate<String> installed, Function<String, Engine> engines) {
    public record Row(
            String setting,
            String name,
            boolean auto,
            long saved,
            @Nullable Text stamp,
            boolean over,
            @Nullable Text damage,
            boolean backup,
            @Nullable Long seed) {}

    /** A profile that was set aside. */
    public record Copy(String setting, String file, long saved) {}

    public record Listed(List<Row> saves, List<Copy> profiles) {}

    public record Named(String setting, String name, boolean auto) {}

    /** Those that can be opened here, newest first. */
    public Listed listed(Locale locale) {
        return new Listed(
                saves.listings().stream()
                        .filter(each -> !(each.slot().auto() && each.slot().over())
                                && installed.test(each.slot().setting()))
                        .map(each -> row(each, locale))
                        .toList(),
                saves.asides().stream()
                        .filter(copy -> installed.test(copy.setting()))
                        .map(copy -> new Copy(
                                copy.setting(), copy.file(), copy.saved().toEpochMilli()))
                        .toList());
    }

    private Row row(Saves.Listing listing, Locale locale) {
        Saves.Slot slot = listing.slot();
        Text damage = listing.damage() == null
                ? null
                : Text.of("engine.file.at", "file", slot.file().replaceFirst(".*/", ""), "why", listing.damage());
        return new Row(
                slot.setting(),
                slot.name(),
                slot.auto(),
                slot.saved().toEpochMilli(),
                stamp(slot, locale),
                slot.over(),
                damage,
                slot.backup(),
                listing.seed());
    }

    private @Nullable Text stamp(Saves.Slot slot, Locale locale) {
        try {
            return slot.stamp() == null
                    ? null
                    : Text.verbatim(engines.apply(slot.setting()).render(slot.stamp(), locale));
        } catch (ProblemException settingIsBroken) {
            return null;
        }
    }

    /** Throws a {@link Refusal} if there is no such save. */
    public Saves.Slot find(Named wanted) {
        return saves.list().stream()
                .filter(slot -> wanted.equals(new Named(slot.setting(), slot.name(), slot.auto())))
                .findFirst()
                .orElseThrow(SaveList::gone);
    }

    /** Merges a profile that was set aside into the player's, or else deletes it. */
    public void settle(String file, boolean merge) {
        Saves.Aside copy = saves.asides().stream()
                .filter(each -> each.file().equals(file))
                .findFirst()
                .orElseThrow(SaveList::gone);
        if (merge) {
            saves.mergeBack(engines.apply(copy.setting()), copy);
        } else {
            saves.store().delete(copy.file());
        }
    }

    private static Refusal gone() {
        return new Refusal(Refusal.Status.BAD_REQUEST, "no-save");
    }

    /** A game's save, or its replay, as a file. */
    public static byte[] export(Game game, boolean replay) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            if (replay) {
                game.saveReplay(out);
            } else {
                game.save(out);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }
}
