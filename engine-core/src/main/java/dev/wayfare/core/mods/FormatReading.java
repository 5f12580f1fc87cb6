package dev.wayfare.core.mods;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Format;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.Breach;
import dev.wayfare.core.world.Faults;
import dev.wayfare.core.world.ModCalls;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Has the formats read one mod, and adds what they make to its payload. */
final class FormatReading {
    private final Found mod;
    private final Payload payload;
    private final List<Payload> earlier;
    private final ModCalls calls;
    private final Deque<Turn> waiting = new ArrayDeque<>();
    private long bytes;

    FormatReading(Found mod, Payload payload, List<Payload> earlier, ModCalls calls) {
        this.mod = mod;
        this.payload = payload;
        this.earlier = earlier;
        this.calls = calls;
        bytes = payload.characters();
    }

    /** Takes the files that are read out of the payload's others. Each goes to the first format that has its ending. */
    void run(List<Formats.Supplied> formats) {
        try {
            for (Formats.Supplied format : formats) {
                List<Format.File> files = take(format.endings());
                if (!files.isEmpty()) {
                    waiting.add(new Turn(format, files));
                }
            }
            runWaiting();
        } catch (IOException e) {
            payload.mistakes().add(mod.descriptor().spot.mistake("cannot read its files: " + Failures.of(e)));
        } catch (Mistake tooLarge) {
            payload.mistakes().add(tooLarge);
        }
    }

    private List<Format.File> take(Set<String> endings) throws IOException {
        List<Format.File> files = new ArrayList<>();
        for (String path : List.copyOf(payload.others().keySet())) {
            if (endings.contains(Formats.ending(path))) {
                ModFiles.File file = requireNonNull(payload.others().remove(path));
                bytes += file.size();
                Payload.checkSize(mod, bytes);
                try {
                    Spot whole = Payload.spot(mod, path);
                    files.add(new FormatFile(whole, Payload.bytes(file, "this", Payload.FILE_BYTES, whole), payload));
                } catch (Mistake mistake) {
                    payload.unreadable(mistake);
                }
            }
        }
        return files;
    }

    private void runWaiting() {
        while (!waiting.isEmpty()) {
            waiting.remove().run();
        }
    }

    /** One format's part. */
    private final class Turn implements Format.Reading {
        private final Formats.Supplied supplied;
        private final List<Format.File> files;
        private final List<Payload.Part> made = new ArrayList<>();

        Turn(Formats.Supplied supplied, List<Format.File> files) {
            this.supplied = supplied;
            this.files = files;
        }

        void run() {
            try {
                calls.into(supplied.plugin(), () -> {
                    supplied.format().read(this);
                    return this;
                });
                payload.content().addAll(made);
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError thrown) {
                files.get(0)
                        .whole()
                        .error("the plugin " + supplied.plugin() + " could not read this: it "
                                + Faults.describe(supplied.plugin(), thrown));
            }
        }

        @Override
        public String mod() {
            return mod.id();
        }

        @Override
        public List<Format.File> files() {
            return files;
        }

        /** The other formats go first, since the kind may be written in one of them. */
        @Override
        public Map<String, Object> entries(String kind) {
            runWaiting();
            Map<String, Node> merged = new LinkedHashMap<>();
            Stream.concat(earlier.stream(), Stream.of(payload))
                    .flatMap(each -> each.content().stream())
                    .filter(part -> part.name().equalsIgnoreCase(kind))
                    .forEach(part -> part.node()
                            .members()
                            .forEach((id, node) ->
                                    merged.merge(id, node, (old, patch) -> old.merge(patch, (was, now) -> {}))));
            merged.remove("$schema");
            Map<String, Object> entries = new LinkedHashMap<>();
            merged.forEach((id, node) -> Optional.ofNullable(node.plain()).ifPresent(plain -> entries.put(id, plain)));
            return entries;
        }

        @Override
        public void content(String kind, Format.Item entries) {
            made.add(new Payload.Part(kind.toLowerCase(Locale.ROOT), object(entries)));
        }

        @Override
        public void translation(String language, Format.Item texts) {
            payload.languages().add(new Payload.Part(language, object(texts)));
        }

        @Override
        public void translation(String language, Format.Item texts, Format.Item sources) {
            payload.languages()
                    .add(new Payload.Part(
                            language, object(texts), object(sources).fields()));
        }

        @Override
        public Optional<String> nearest(String word, Collection<String> known) {
            return Spelling.nearest(word, known);
        }

        private Node object(Format.Item item) {
            Node node = calls.aside(() -> FormatFile.node(item));
            if (!node.isObject()) {
                throw new Breach("gave content that is not a map by id");
            }
            return node;
        }
    }
}
