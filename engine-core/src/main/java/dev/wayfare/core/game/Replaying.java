package dev.wayfare.core.game;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Data;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Playback;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Profile;
import dev.wayfare.api.Step;
import dev.wayfare.core.save.Checker;
import dev.wayfare.core.save.Document;
import dev.wayfare.core.save.FileTrouble;
import dev.wayfare.core.save.ReplayFile;
import dev.wayfare.core.save.SavedMod;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays a replay again, up to its end or the first step that differs. */
final class Replaying {
    private final ReplayFile replay;
    private final String name;
    private final Consumer<Game> afterStep;
    private final Checker checker;
    private final List<Problem> problems = new ArrayList<>();
    private LiveGame game;
    private long step;

    Replaying(LoadedEngine given, Path file, Consumer<Game> afterStep) {
        replay = Document.REPLAY.read(file, ReplayFile.class);
        name = file.toString();
        this.afterStep = afterStep;
        checker = new Checker(replay);
        if (!replay.setting().equals(given.setting().id())) {
            throw FileTrouble.of(
                    name,
                    "other-setting",
                    "was",
                    replay.setting(),
                    "is",
                    given.setting().id());
        }
        LoadedEngine engine = given.alsoSetting(requireNonNullElse(replay.set(), Map.of()));
        for (String mod : replay.without()) {
            engine = engine.canLeaveOut(mod) ? engine.without(mod) : engine;
        }
        engine = engine.inOrder(replay.mods().stream().map(SavedMod::id).toList());
        compare(engine);
        game = replay.start() != null
                ? engine.restore(replay.start(), name)
                : engine.keeping(requireNonNullElse(replay.options(), Data.EMPTY))
                        .newGame(replay.seed(), requireNonNullElse(replay.profile(), Profile.EMPTY));
    }

    private void compare(LoadedEngine engine) {
        Map<String, String> was = new TreeMap<>();
        replay.mods().forEach(mod -> was.put(mod.id(), mod.version()));
        for (SavedMod mod : engine.savedMods()) {
            String version = was.remove(mod.id());
            if (version == null || !engine.isAsItWas(mod.id(), version)) {
                warn(
                        mod.id(),
                        version == null
                                ? "this mod plays now, but was not in the recording. Try --without " + mod.id()
                                : "version " + version + " was recorded, and " + mod.version() + " plays now");
            }
        }
        was.forEach((mod, version) -> warn(mod, "version " + version + " was recorded, but it does not play now"));
    }

    Playback play() {
        if (matches("the start")
                && replay.inputs().stream().allMatch(move -> tickTo(move.tick()) && make(move))
                && tickTo(replay.ticks())) {
            if (!game.hash().equals(replay.hash())) {
                problems.add(Problem.error(
                        null,
                        name,
                        "the replay ends on another hash. Its first "
                                + replay.checks().size() + " steps agree, and later ones have no checks"));
            } else if (replay.failing() != null && attempt(replay.failing()).result() != Step.Result.FAULTED) {
                warn(null, "the last step no longer faults. It was recorded as: " + replay.fault());
            }
        }
        return new Playback(game, List.copyOf(problems));
    }

    private boolean tickTo(long ticks) {
        while (game.view().ticks() < ticks) {
            if (!make(ReplayFile.Move.of(game.view().ticks(), null))) {
                return false;
            }
        }
        return true;
    }

    private boolean make(ReplayFile.Move move) {
        step++;
        String mod = move.without();
        if (mod != null) {
            game = game.engine().canLeaveOut(mod) ? game.without(mod) : game;
            return matches("going on without " + mod);
        }
        String what = move.answer() != null
                ? "the answer " + move.answer().picked() + " to "
                        + move.answer().page() + " at tick " + move.tick()
                : move.act() != null
                        ? "the action " + move.act().action() + " at tick " + move.tick()
                        : move.clock() != null ? "the clock at " + move.clock().seconds() : "tick " + (move.tick() + 1);
        Step result = attempt(move);
        return result.done()
                ? matches(what)
                : differs(what, game.render(requireNonNull(result.reason()), Locale.ENGLISH));
    }

    private Step attempt(ReplayFile.Move move) {
        Input input = move.input();
        return input == null ? game.tick() : game.send(input);
    }

    private boolean matches(String what) {
        afterStep.accept(game);
        return checker.difference(step, game.world())
                .map(how -> differs(what, how))
                .orElse(true);
    }

    private boolean differs(String what, String how) {
        problems.add(Problem.error(null, name, "the replay first differs at step " + step + " (" + what + "): " + how));
        return false;
    }

    private void warn(@Nullable String mod, String message) {
        problems.add(Problem.warning(mod, name, message));
    }
}
