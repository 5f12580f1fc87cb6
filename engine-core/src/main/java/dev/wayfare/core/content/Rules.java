package dev.wayfare.core.content;

import dev.wayfare.api.Field;
import dev.wayfare.api.Phrase;
import dev.wayfare.core.json.Cause;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Source;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The kind {@code rules}, in which each plugin, each tool and the engine itself may have one entry. */
public final class Rules {
    public static final String KIND = "rules";

    private static final String LOG = "log";

    /** The engine's own entry. */
    record LogRules(
            @Nullable Phrase stamp, @Field(fallback = "200") int lines) {
        LogRules {
            if (lines < 1 || lines > 10_000) {
                throw new IllegalArgumentException("\"lines\" must be from 1 to 10000");
            }
        }
    }

    private final Linker linker;
    private final Binder binder;
    private final Outline outline;
    private final Map<String, Node> written;

    Rules(Linker linker, Binder binder, Entries entries, Outline outline) {
        this.linker = linker;
        this.binder = binder;
        this.outline = outline;
        written = entries.read(KIND);
    }

    /** A plugin's entry, in which every field takes its fallback if none is written. It is null if it has a mistake. */
    <T extends Record> @Nullable T ofPlugin(String id, Class<T> type) {
        outline.rules.put(id, type);
        return binder.bind(
                type, written.getOrDefault(id, Node.object(Source.codeOf(id), Map.of())), linker.site(KIND, id));
    }

    /** An entry, if it is written and has no mistake. */
    <T extends Record> Optional<T> ifWritten(String id, Class<T> type) {
        outline.rules.put(id, type);
        return Optional.ofNullable(written.get(id)).map(node -> binder.bind(type, node, linker.site(KIND, id)));
    }

    /** Reads the engine's entry, and reports those that nothing has read. */
    void finish(Dormancy dormancy) {
        ifWritten(LOG, LogRules.class).ifPresent(log -> {
            outline.rulebook.logStamp = log.stamp();
            outline.rulebook.logLines = log.lines();
        });
        Set<String> read = outline.rules.keySet();
        outline.ids.put(KIND, written.keySet().stream().filter(read::contains).collect(Collectors.toSet()));
        written.forEach((id, node) -> {
            if (!read.contains(id) && !dormancy.excusesRules(id)) {
                linker.later(linker.site(KIND, id), scope -> {
                    throw Mistake.unknown(node.key(), Cause.Kind.NO_NAME, "plugin with rules", id, read);
                });
            }
        });
    }
}
