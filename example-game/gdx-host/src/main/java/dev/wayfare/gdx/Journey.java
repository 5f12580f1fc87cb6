package dev.wayfare.gdx;

import dev.wayfare.api.Driver;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Event;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All of the host that needs no window: it drives a game, hears its events, and keeps it saved. */
final class Journey {
    private final SaveFile file;
    private final Set<Achievement> earned = EnumSet.noneOf(Achievement.class);
    private Driver driver;
    private Runnable onArrival = () -> {};
    private @Nullable String trouble;

    private Journey(SaveFile file, SaveFile.Contents contents) {
        this.file = file;
        earned.addAll(contents.earned());
        driver = drive(contents.game());
    }

    /** Resumes the game in the file, or starts one from the seed if there is no file. */
    static Journey open(Engine engine, SaveFile file, long seed) throws IOException {
        return new Journey(
                file, file.read(engine).orElseGet(() -> new SaveFile.Contents(engine.newGame(seed), Set.of())));
    }

    private Driver drive(Game game) {
        Driver next = new Driver(game);
        // A frame may take several steps, and the game keeps only the last one's events.
        next.onStep((input, step) -> hear(game));
        return next;
    }

    private void hear(Game game) {
        boolean news = false;
        for (Event event : game.events()) {
            if (event.id().equals("arrive")) {
                onArrival.run();
            }
            for (Achievement achievement : Achievement.values()) {
                news |= achievement.isEarnedBy(event, game) && earned.add(achievement);
            }
        }
        if (news || game.status() != Game.Status.RUNNING) {
            save();
        }
    }

    /** Sets what to do when the caravan reaches a town. */
    void onArrival(Runnable listener) {
        onArrival = listener;
    }

    /** Lets time pass, and says whether the game has changed. */
    boolean advance(double seconds) {
        return driver.advance(seconds);
    }

    void send(Input input) {
        driver.send(input);
    }

    /** Starts a new game. The achievements stay. */
    void restart(long seed) {
        driver = drive(game().engine().newGame(seed));
        save();
    }

    /** Writes the file. If that fails, the game goes on and {@link #trouble} says why. */
    void save() {
        try {
            file.write(new SaveFile.Contents(game(), earned));
            trouble = null;
        } catch (IOException e) {
            trouble = "The game could not be saved in " + file.path() + ": " + e;
        }
    }

    Optional<String> trouble() {
        return Optional.ofNullable(trouble);
    }

    boolean hasEarned(Achievement achievement) {
        return earned.contains(achievement);
    }

    Game game() {
        return driver.game();
    }
}
