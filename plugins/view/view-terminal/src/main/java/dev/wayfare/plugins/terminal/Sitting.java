package dev.wayfare.plugins.terminal;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Action;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Prompt;
import dev.wayfare.api.Saves;
import dev.wayfare.api.Session;
import dev.wayfare.api.Step;
import dev.wayfare.api.Text;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The game being played, and the question that it puts to the player. Both ways of drawing share it. */
final class Sitting {
    private static final int CLOCK_SECONDS = 5;

    final Words words;
    final Shortcuts shortcuts;

    private final Engine engine;
    private final Saves saves;
    private final Watchdog watchdog;
    private Session session;
    private String notice = "";
    private boolean left;
    private long clockRead;

    /** What to print once the screen has been given back. */
    @Nullable
    String parting;

    /** An action whose arguments are still being asked for. */
    private Input.@Nullable Act draft;

    /** A question of our own that stands in front of the game's. */
    private @Nullable Question interjected;

    private @Nullable Question warning;

    Sitting(Engine engine, FrontEnd.Launch launch, Watchdog watchdog) {
        this.engine = engine;
        this.watchdog = watchdog;
        shortcuts = new Shortcuts(this, launch.bot());
        saves = launch.catalog().saves(launch.home());
        session = launch.save() != null
                ? saves.resume(engine, launch.save())
                : saves.start(engine, requireNonNullElse(launch.seed(), anySeed()));
        words = new Words(
                (text, locale) -> text.key().startsWith("terminal.")
                        ? launch.catalog().render(text, locale)
                        : game().render(text, locale),
                launch.locale());
        if (!engine.problems().isEmpty()) {
            notice = words.own("problems", "count", engine.problems().size());
        }
        session.console().ifPresent(console -> tell(words.own("developing")));
        if (launch.save() == null && launch.seed() == null) {
            interjected = new SaveMenus(this, saves, words).greeting().orElse(null);
        }
        afterSteps();
    }

    private static long anySeed() {
        return ThreadLocalRandom.current().nextLong(1_000_000_000);
    }

    Session session() {
        return session;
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
        whenSafe(() -> session = saves.start(engine, anySeed()));
    }

    void resume(Path file) {
        resume(() -> saves.resume(engine, file));
    }

    void resume(Saves.Slot slot) {
        resume(() -> saves.resume(engine, slot));
    }

    private void resume(Supplier<Session> loaded) {
        whenSafe(() -> {
            session = loaded.get();
            draft = null;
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
        return draft == null && interjected == null;
    }

    void tick() {
        game().tick();
        afterSteps();
    }

    /** Call this also while no step is taken, so that a paused game is saved too. */
    void afterSteps() {
        watchdog.feed();
        readClock();
        session.autosave();
        session.takeNotices().forEach(text -> tell(words.of(text)));
    }

    Question question() {
        Game game = game();
        if (interjected != null) {
            return interjected;
        }
        return switch (game.status()) {
            case WAITING -> dialog(game.prompt().orElseThrow());
            case OVER -> ending();
            case FAULTED -> fault(game.fault().orElseThrow());
            case RUNNING, IDLE -> {
                Action action = draft == null ? null : game.actions(1).get(draft.action());
                yield draft == null || action == null ? actions() : argument(draft, action);
            }
        };
    }

    private Question fault(Problem fault) {
        List<Question.Item> items = new ArrayList<>();
        String mod = fault.mod();
        if (mod != null && game().engine().canLeaveOut(mod)) {
            items.add(new Question.Item(
                    Choice.of("without", Text.of("terminal.without", "mod", mod)), () -> session.goOnWithout(mod)));
        }
        items.add(Question.item("save-and-quit", this::leave));
        return new Question(words.own("faulted"), fault.toString(), items, null);
    }

    private Question dialog(Prompt prompt) {
        List<Question.Item> items = prompt.choices().stream()
                .map(choice -> new Question.Item(choice, () -> send(Input.Answer.to(prompt, choice.id()))))
                .toList();
        return new Question(
                prompt.title() == null ? "" : words.of(prompt.title()), words.of(prompt.text()), items, null);
    }

    private Question ending() {
        String title = words.own("ended", "ending", game().view().ending().orElseThrow());
        if (!(game().panels(1).get("ending") instanceof Panel.Cards cards)) {
            return last(title, "");
        }
        return last(
                cards.title() == null ? title : words.of(cards.title()),
                cards.cards().stream().map(card -> words.of(card.text())).collect(Collectors.joining("\n\n")));
    }

    private Question last(String title, String text) {
        return new Question(
                title,
                text,
                List.of(Question.item("new-game", this::newGame), Question.item("quit", this::leave)),
                null);
    }

    private Question actions() {
        Map<String, Action> actions = game().actions(1);
        List<Question.Item> items = new ArrayList<>();
        if (game().status() == Game.Status.RUNNING && game().ticksPerSecond().isEmpty()) {
            items.add(Question.item("next", this::tick));
        }
        if (items.isEmpty() && actions.size() == 1) {
            // A lone action needs no menu of its own, so its first parameter is asked for at once.
            Map.Entry<String, Action> only = actions.entrySet().iterator().next();
            Action action = only.getValue();
            if (action.lock() == null
                    && !action.parameters().isEmpty()
                    && action.parameters().get(0) instanceof Action.OneOf) {
                return argument(new Input.Act(only.getKey(), Data.EMPTY, 1), action);
            }
        }
        actions.forEach((id, action) -> items.add(new Question.Item(
                new Choice(id, action.text(), null, action.lock(), null),
                () -> proceed(new Input.Act(id, Data.EMPTY, 1), action))));
        return new Question("", "", items, null);
    }

    private Question argument(Input.Act act, Action action) {
        Action.Parameter parameter =
                action.parameters().get(act.arguments().names().size());
        Consumer<Object> give =
                value -> proceed(new Input.Act(act.action(), act.arguments().with(parameter.name(), value), 1), action);
        String title = words.of(action.text());
        if (parameter instanceof Action.Range range) {
            String text = words.own("range", "label", words.of(range.label()), "min", range.min(), "max", range.max());
            return new Question(title, text, List.of(), typed -> {
                if (typed.isBlank()) {
                    draft = null;
                } else if (typed.strip().matches("[-+]?(\\d{1,15}([.,]\\d+)?|[.,]\\d+)")) {
                    double number = Double.parseDouble(typed.strip().replace(',', '.'));
                    // The engine would refuse it too, but only once every other argument had been typed.
                    if (number < range.min()
                            || number > range.max()
                            || (range.whole() && number != Math.rint(number))) {
                        notice = words.of(new Text("engine.refused.range", Data.of(range)));
                    } else {
                        give.accept(number);
                    }
                } else {
                    notice = words.own("not-a-number");
                }
            });
        }
        List<Question.Item> items = new ArrayList<>();
        for (Choice choice : ((Action.OneOf) parameter).choices()) {
            items.add(new Question.Item(choice, () -> give.accept(choice.id())));
        }
        if (draft != null) {
            items.add(Question.item("back", () -> draft = null));
        }
        return new Question(title, "", items, null);
    }

    private void proceed(Input.Act act, Action action) {
        boolean complete = act.arguments().names().size() == action.parameters().size();
        draft = complete ? null : act;
        if (complete) {
            send(act);
        }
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
            tell(String.valueOf(e.getMessage()));
        }
        afterSteps();
    }

    private void send(Input input) {
        Step step = game().send(input);
        if (step.result() == Step.Result.REFUSED) {
            tell(words.of(requireNonNull(step.reason())));
        }
    }

    private void readClock() {
        ZonedDateTime now = ZonedDateTime.now(ZoneId.systemDefault());
        if (game().engine().followsClock()
                && Math.abs(now.toEpochSecond() - clockRead) >= CLOCK_SECONDS
                && isGamesTurn()
                && game().send(new Input.Clock(
                                now.toEpochSecond(), now.getOffset().getTotalSeconds() / 60, 1))
                        .done()) {
            clockRead = now.toEpochSecond();
        }
    }
}
