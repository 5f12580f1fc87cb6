package dev.wayfare.plugins.terminal;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Data;
import dev.wayfare.api.Driver;
import dev.wayfare.api.Engine;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Game;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Saves;
import dev.wayfare.api.Session;
import dev.wayfare.api.Text;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The game being played, what the player has been told, and what they are being asked. Both ways of drawing share it. */
final class TerminalSession {

    final Words words;
    final Shortcuts shortcuts;

    private Engine engine;
    private final Saves saves;
    private final FrontEnd.Launch launch;

    private Session session;
    private Driver driver;
    private GameQuestions questions;
    private String notice = "";
    private boolean left;

    /** What to print once the screen has been given back. */
    @Nullable
    String parting;

    /** A question of our own that stands in front of the game's. */
    private @Nullable Question interjected;

    private @Nullable Question warning;

    TerminalSession(Engine engine, FrontEnd.Launch launch) {
        this.engine = engine.withOptions(launch.chosen());
        this.launch = launch;
        shortcuts = new Shortcuts(this);
        saves = launch.catalog().saves(launch.home());
        session = launch.save() != null
                ? saves.resume(engine, launch.save())
                : saves.start(this.engine, requireNonNullElse(launch.seed(), anySeed()));
        words = new Words(
                (text, locale) -> text.key().startsWith("terminal.")
                        ? launch.catalog().render(text, locale)
                        : game().render(text, locale),
                (text, locale) -> game().engine().spans(text, locale),
                launch.locale());
        driver = new Driver(session, launch.bot());
        driver.auto(engine.firstAuto());
        questions = new GameQuestions(this);
        if (!engine.problems().isEmpty()) {
            notice = words.own("problems", "count", engine.problems().size());
        }
        session.console().ifPresent(console -> tell(words.own("developing")));
        if (launch.save() == null) {
            engine.goal().map(words::of).ifPresent(this::tell);
        }
        if (launch.save() == null && launch.chosen().names().isEmpty()) {
            if (launch.seed() == null) {
                interjected = new SaveMenus(this, saves, words).greeting().orElse(null);
            }
            offerOptions();
        }
        advance(0);
    }

    private static long anySeed() {
        return ThreadLocalRandom.current().nextLong(1_000_000_000);
    }

    Session session() {
        return session;
    }

    Driver driver() {
        return driver;
    }

    Game game() {
        return session.game();
    }

    /** What the player has been told since they last answered. */
    String notice() {
        return notice;
    }

    void tell(String line) {
        notice = notice.isEmpty() ? line : notice + "\n" + line;
    }

    void tellOnly(String lines) {
        notice = lines;
    }

    boolean hasLeft() {
        return left;
    }

    void leave() {
        whenSafe(() -> left = true);
    }

    void newGame() {
        switchTo(() -> saves.start(engine, anySeed()));
        offerOptions();
    }

    /** Lets the player choose the options of the game that has just begun, if it has any. */
    void offerOptions() {
        if (interjected == null && !engine.options().isEmpty()) {
            interjected = new OptionMenus(this).main();
        }
    }

    /** Begins the game again with one option changed. */
    void choose(String option, String value) {
        try {
            engine = engine.withOptions(Data.EMPTY.with(option, value));
            long seed = game().seed();
            switchTo(() -> saves.start(engine, seed));
        } catch (IllegalArgumentException e) {
            tell(String.valueOf(e.getMessage()));
        }
        offerOptions();
    }

    void resume(Path file) {
        switchTo(() -> saves.resume(engine, file));
    }

    void resume(Saves.Slot slot) {
        switchTo(() -> saves.resume(engine, slot));
    }

    /** The pace and auto-play are the player's, so they pass to the next game. */
    private void switchTo(Supplier<Session> next) {
        whenSafe(() -> {
            Driver before = driver;
            session = next.get();
            driver = new Driver(session, launch.bot());
            driver.pace(before.isPaused() || driver.isPaused(), before.speed());
            driver.auto(before.auto());
            questions = new GameQuestions(this);
        });
    }

    /** Leaves the game behind once it is saved. If it cannot be, the player must ask twice. */
    private void whenSafe(Runnable moveOn) {
        if (session.flush() || (interjected != null && interjected.equals(warning))) {
            moveOn.run();
        } else {
            warning = new SaveMenus(this, saves, words).unsaved(moveOn);
            interjected = warning;
        }
    }

    void interject(Question question) {
        interjected = question;
    }

    void openSaves() {
        interject(new SaveMenus(this, saves, words).main());
    }

    /** Whether the question is the last screen's. */
    boolean isOver() {
        return interjected == null && game().status() == Game.Status.OVER;
    }

    /** Whether time may pass by itself. */
    boolean isRunning() {
        return game().status() == Game.Status.RUNNING && isGamesTurn();
    }

    /** Whether the question is the game's own, with nothing of ours in front of it. */
    boolean isGamesTurn() {
        return !questions.isDrafting() && interjected == null;
    }

    /** Lets time pass, unless a question of ours is in the way. Says whether the game has changed. */
    boolean advance(double seconds) {
        ZonedDateTime now = ZonedDateTime.now(ZoneId.systemDefault());
        boolean changed = isGamesTurn()
                && driver.readClock(now.toEpochSecond(), now.getOffset().getTotalSeconds() / 60);
        changed |= driver.advance(isGamesTurn() ? seconds : 0);
        List<Text> notices = session.takeNotices();
        notices.forEach(text -> tell(words.of(text)));
        List<Text> news = launch.catalog().takeNotices();
        news.forEach(text -> tell(launch.catalog().render(text, launch.locale())));
        return changed || !notices.isEmpty() || !news.isEmpty();
    }

    Question question() {
        return interjected != null ? interjected : questions.current();
    }

    /** Picks an item, or says why it cannot be picked. */
    void pick(Question.Item item) {
        Text lock = item.choice().lock();
        if (lock == null) {
            answer(item.pick());
        } else {
            notice = words.of(lock);
        }
    }

    /** Answers the question. What cannot be read or written is told to the player, and the game goes on. */
    void answer(Runnable effect) {
        notice = "";
        interjected = null;
        try {
            effect.run();
        } catch (ProblemException | InvalidPathException e) {
            tell(e instanceof ProblemException trouble ? words.of(trouble.text()) : String.valueOf(e.getMessage()));
        }
        advance(0);
    }
}
