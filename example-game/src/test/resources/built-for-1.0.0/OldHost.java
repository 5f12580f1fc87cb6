package old;

import dev.wayfare.lab.Autoplay;
import java.util.Map;
import dev.wayfare.lab.Audit;
import java.util.Arrays;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Saves;
import java.util.TreeMap;
import dev.wayfare.api.Bot;
import dev.wayfare.api.Game;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Store;
import dev.wayfare.api.Session;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Catalog;
import dev.wayfare.lab.Lab;
import dev.wayfare.api.Playback;
import java.util.Optional;
import java.util.Locale;
import dev.wayfare.api.Input;
import dev.wayfare.api.Engine;
import dev.wayfare.lab.RandomBot;
import dev.wayfare.api.*;
import dev.wayfare.core.Wayfare;
import dev.wayfare.lab.*;
import java.nio.file.Path;
import java.time.Instant;
import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** A host with a store and a bot of its own. It plays, saves, resumes, replays and audits, and prints what it gets. */
public class OldHost {
    static final class Memory implements Store {
        final Map<String, byte[]> files = new ConcurrentHashMap<>();

        public Map<String, Instant> list() {
            Map<String, Instant> names = new TreeMap<>();
            files.keySet().forEach(name -> names.put(name, Instant.EPOCH));
            return names;
        }

        public Optional<byte[]> read(String name) {
            return Optional.ofNullable(files.get(name));
        }

        public void write(String name, byte[] bytes) {
            files.put(name, bytes);
        }

        public void delete(String name) {
            files.remove(name);
        }

        public synchronized <T> T locked(Supplier<T> work) {
            return work.get();
        }
    }

    static final class FirstChoice implements Bot {
        public String name() {
            return "first";
        }

        public Optional<Input> decide(Game game, RandomStream random) {
            return game.prompt()
                    .filter(open -> open.page().equals("ferryman"))
                    .<Input>map(open -> Input.Answer.to(open, open.choices().get(0).id()))
                    .or(() -> new RandomBot().decide(game, random));
        }
    }

    /** Takes a folder of plugins, and then folders of mods. */
    public static void main(String[] folders) {
        Wayfare.Builder builder = Wayfare.builder().plugins(Path.of(folders[0]));
        Arrays.stream(folders).skip(1).map(Path::of).forEach(builder::mods);
        try (Catalog catalog = builder.catalog()) {
            Engine engine = catalog.load("wasteland");
            System.out.println(engine.problems().stream().filter(Problem::isError).toList());
            System.out.println(engine.fingerprints().keySet());
            Saves saves = catalog.saves(new Memory());
            Session session = saves.start(engine, 42);
            Autoplay player = Autoplay.of(new FirstChoice());
            new Autoplay(player.bot(), 400, Long.MAX_VALUE).play(session.game());
            System.out.println(session.flush() + " " + session.game().hash());

            Game game = saves.resume(engine, saves.list().get(0)).game();
            player.play(game);
            System.out.println(game.status() + " " + game.view().ending() + " " + game.hash());
            System.out.println(game.view().get(Stat.named("crossings")) + " " + game.panels(1).keySet());
            game.view().logAfter(0).stream()
                    .map(line -> game.render(line.text(), Locale.ENGLISH))
                    .filter(line -> line.contains("ferryman"))
                    .forEach(System.out::println);
            game.saveReplay(Path.of("replay.json"));
            Playback playback = engine.replay(Path.of("replay.json"), each -> {});
            System.out.println(playback.problems() + " " + playback.game().hash());

            Audit audit = Lab.of(engine).player(player).seeds(1, 100).audit();
            System.out.println(audit.outcomes().endings() + " " + audit.ticks() + " " + audit.outcomes().faulted());
            System.out.println(audit.stats().get("crossings").mean());
        }
    }
}
