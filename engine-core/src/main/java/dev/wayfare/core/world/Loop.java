package dev.wayfare.core.world;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Action;
import dev.wayfare.api.Ask;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Cue;
import dev.wayfare.api.Data;
import dev.wayfare.api.Event;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Prompt;
import dev.wayfare.api.Step;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Steps a world: each step happens whole, or is undone. Between steps it knows what the game is waiting for. */
public final class Loop {
    private static final Step DONE = new Step(Step.Result.DONE, null, List.of());

    private static final long LAST_SECOND = 1L << 40;
    private static final int FURTHEST_ZONE = 18 * 60;

    /** What came of taking up the world. */
    public Step opening = DONE;

    private final World world;
    private final ActionOffers offers;
    private Game.Status status = Game.Status.RUNNING;
    private @Nullable Shown shown;
    private @Nullable Prompt prompt;
    private Faults.@Nullable Fault fault;

    /** Takes up a new or a restored world. A new one gets its {@code start} event. */
    public Loop(World world) {
        this.world = world;
        offers = new ActionOffers(world);
        world.begin();
        try {
            if (!world.started) {
                world.onUndo(() -> world.started = false);
                world.started = true;
                world.emit(EventKey.START, new EventKey.Nothing());
                conclude();
            }
            opening = settle();
        } catch (Throwable thrown) {
            opening = fail(thrown);
        }
    }

    /** Copies another loop, with its world on the streams of a seed. */
    public Loop(Loop original, long seed) {
        world = original.world.copy(seed);
        offers = new ActionOffers(world);
        offers.idle = original.offers.idle;
        status = original.status;
        fault = original.fault;
        if (status == Game.Status.WAITING
                && requireNonNull(world.rules.pages.get(world.dialogs.first().page()))
                        .isAllContent()) {
            shown = original.shown;
            prompt = original.prompt;
        } else if (status == Game.Status.WAITING) {
            // Built afresh, since a plugin's effect may have captured the world that it was built from.
            world.looking(() -> show(world.dialogs.first()));
        }
    }

    /** Changes a world that no loop has taken up yet, whole or not at all. Returns the fault, if there is one. */
    public static Optional<Problem> prepare(World world, int mod, Consumer<WorldState> change) {
        world.begin();
        try {
            world.mod = mod;
            change.accept(world);
            world.freeze();
            world.commit();
            return Optional.empty();
        } catch (Throwable thrown) {
            world.rollBack();
            return Optional.of(Faults.of(world, thrown).problem());
        }
    }

    /** Whether a page from a save can still be built, with a choice that is open. */
    public static boolean canShow(World world, Dialogs.Open open) {
        try {
            return world.looking(() -> build(world, open)).hasOpenChoice();
        } catch (Throwable thrown) {
            LoggerFactory.getLogger(Loop.class).warn("The saved page {} can no longer be built", open.page(), thrown);
            return false;
        }
    }

    private static Shown build(World world, Dialogs.Open open) {
        return requireNonNull(world.rules.pages.get(open.page())).build(world, open.context());
    }

    public World world() {
        return world;
    }

    public Game.Status status() {
        return status;
    }

    public Optional<Prompt> prompt() {
        return status == Game.Status.WAITING ? Optional.ofNullable(prompt) : Optional.empty();
    }

    /** The open page as it has been built. */
    public Optional<Shown> shown() {
        return status == Game.Status.WAITING ? Optional.ofNullable(shown) : Optional.empty();
    }

    public Optional<Problem> fault() {
        return Optional.ofNullable(fault).map(Faults.Fault::problem);
    }

    /** The mods that have a part in the fault, the likeliest first. */
    public List<String> suspects() {
        return fault == null ? List.of() : fault.suspects();
    }

    /** See {@link Game#tick}. */
    public Step tick() {
        if (status != Game.Status.RUNNING) {
            return refusedByStatus();
        }
        world.begin();
        try {
            world.tick();
            conclude();
            return settle();
        } catch (Throwable thrown) {
            return fail(thrown);
        }
    }

    /** See {@link Game#send}. */
    public Step send(Input input) {
        boolean told = input instanceof Input.Act act && act.action().startsWith(Input.Act.EVENT);
        boolean expected = input instanceof Input.Answer
                ? status == Game.Status.WAITING
                : takesActions() || (told && status == Game.Status.WAITING);
        if (!expected) {
            return refusedByStatus();
        }
        if (input.player() < 1) {
            return refused(Text.of("engine.refused.player", "player", input.player()));
        }
        try {
            world.begin();
            EventKey.Handled handled = input instanceof Input.Answer answer
                    ? answer(answer)
                    : input instanceof Input.Act act
                            ? (told ? hear(act) : offers.take(act, isKnown(act.player())))
                            : read((Input.Clock) input);
            world.mod = world.rules.setting;
            world.events.emit(EventKey.INPUT.id(), world.rules.input, handled);
            conclude();
            return settle();
        } catch (Refusal refusal) {
            world.rollBack();
            return refused(refusal.reason);
        } catch (Throwable thrown) {
            return fail(thrown);
        }
    }

    /** See {@link Game#edit}. */
    public Step edit(String mod, Consumer<WorldState> change) {
        int rank = world.rules.rank(mod);
        if (rank < 0) {
            throw new IllegalArgumentException("the mod \"" + mod + "\" does not play");
        }
        if (status == Game.Status.OVER || status == Game.Status.FAULTED) {
            return refusedByStatus();
        }
        world.begin();
        try {
            world.run(rank);
            change.accept(world);
            conclude();
            return settle();
        } catch (Throwable thrown) {
            return fail(thrown);
        }
    }

    /** Whether the game is in a state to take actions. */
    public boolean takesActions() {
        return status == Game.Status.RUNNING || status == Game.Status.IDLE;
    }

    private EventKey.Handled answer(Input.Answer answer) {
        Prompt open = requireNonNull(prompt);
        if (answer.prompt() != open.number() || !answer.page().equals(open.page())) {
            throw new Refusal(Text.of("engine.refused.stale"));
        }
        Map<String, Ask> asks = requireNonNull(shown).asks();
        String id = !asks.isEmpty() && asks.containsKey(answer.picked()) ? answer.picked() : answer.choice();
        int index = indexOf(id, open.choices());
        Text lock = open.choices().get(index).lock();
        if (lock != null) {
            throw new Refusal(lock);
        }
        if (!asks.isEmpty() && asks.containsKey(id)) {
            world.dialogs.typed = Arguments.typed(asks.get(id), answer.typed());
        }
        world.inputs++;
        EventKey.Handled handled = new EventKey.Handled(open.page(), id, "", answer.player());
        if (!world.dialogs.answer(requireNonNull(shown), index)) {
            world.mod = world.rules.setting;
            world.events.emit(EventKey.DIALOG_CLOSED.id(), world.rules.dialogClosed, handled);
        }
        return handled;
    }

    private static int indexOf(String id, List<Choice> choices) {
        for (int i = 0; i < choices.size(); i++) {
            if (choices.get(i).id().equals(id)) {
                return i;
            }
        }
        throw new Refusal(Text.of("engine.refused.choice", "choice", id));
    }

    private EventKey.Handled hear(Input.Act act) {
        String id = act.action().substring(Input.Act.EVENT.length());
        BiFunction<World, Data, Optional<Text>> check = world.rules.hostEvents.get(id);
        Optional<Text> objection = check == null
                ? Optional.of(Text.of("engine.refused.event", "event", id))
                : check.apply(world, act.arguments());
        if (objection.isPresent()) {
            throw new Refusal(objection.get());
        }
        world.inputs++;
        world.events.emit(new Event(id, act.arguments(), world.rules.mods.get(world.rules.setting)));
        return new EventKey.Handled("", "", act.action(), act.player());
    }

    private EventKey.Handled read(Input.Clock clock) {
        if (clock.seconds() < 0
                || clock.seconds() > LAST_SECOND
                || clock.zone() < -FURTHEST_ZONE
                || clock.zone() > FURTHEST_ZONE) {
            throw new Refusal(Text.of("engine.refused.clock"));
        }
        world.inputs++;
        world.emit(EventKey.CLOCK, clock);
        return new EventKey.Handled("", "", EventKey.CLOCK.id(), clock.player());
    }

    /** What a player is offered, if the last step has already had to ask. */
    Optional<Map<String, Action>> known(int player) {
        return isKnown(player) ? Optional.of(offers.idle) : Optional.empty();
    }

    private boolean isKnown(int player) {
        return player == 1 && status == Game.Status.IDLE;
    }

    private void conclude() {
        if (world.ending != null) {
            world.mod = world.rules.setting;
            world.emit(EventKey.END, new EventKey.Ended(world.ending));
            world.dialogs.discard();
        }
    }

    /** Finds the new status. It is part of the step, so that a page or an offer that fails undoes the step too. */
    private Step settle() {
        world.freeze();
        Game.Status next;
        if (world.ending != null) {
            next = Game.Status.OVER;
        } else if (world.hasDialog()) {
            show(world.dialogs.first());
            next = Game.Status.WAITING;
        } else if (isHeld()) {
            offers.askAll();
            next = Game.Status.IDLE;
        } else {
            next = Game.Status.RUNNING;
        }
        if (status != next) {
            status = next;
        }
        List<Cue> cues = world.commit();
        return cues.isEmpty() ? DONE : new Step(Step.Result.DONE, null, cues);
    }

    private Prompt show(Dialogs.Open open) {
        Shown built = build(world, open);
        if (!built.hasOpenChoice()) {
            throw new Breach("the page \"" + open.page() + "\" has no open choice. Give it one that is never locked");
        }
        shown = built;
        prompt = new Prompt(world.inputs + 1, open.page(), built.title(), built.image(), built.text(), built.choices());
        return prompt;
    }

    private boolean isHeld() {
        List<Rulebook.Owned<Predicate<WorldView>>> holds = world.rules.holds;
        for (int i = 0; i < holds.size(); i++) {
            world.mod = holds.get(i).mod();
            if (holds.get(i).code().test(world)) {
                return true;
            }
        }
        return false;
    }

    private Step fail(Throwable thrown) {
        world.rollBack();
        fault = Faults.of(world, thrown);
        status = Game.Status.FAULTED;
        return new Step(Step.Result.FAULTED, Display.broken(fault.problem()), List.of());
    }

    private Step refusedByStatus() {
        return refused(Text.of("engine.refused." + status.name().toLowerCase(Locale.ROOT)));
    }

    private static Step refused(Text reason) {
        return new Step(Step.Result.REFUSED, reason, List.of());
    }
}
