package dev.wayfare.core.formula;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Data;
import dev.wayfare.api.Effect;
import dev.wayfare.api.Phrase;
import dev.wayfare.core.json.Cause;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.StatSlot;
import dev.wayfare.core.world.World;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Compiles what is reached through an entry of a collection, such as {@code people.ann.hp} or {@code who.name}. */
final class Members {
    /** A text may hold texts this many times less deep than a value may hold values, since a save nests them. */
    private static final int TEXT_DEPTH = 8;

    /** What a text counts for among the operations of a step. */
    private static final int TEXT_COST = 20;

    /** Gives the place of an entry. */
    interface Locator {
        int of(World world, Data given);
    }

    /** @param fixed the place of the entry if that is always the same, and otherwise -1 */
    record Access(Entities owner, Column column, Locator place, int fixed, Spot spot) {}

    private final Compiler compiler;

    Members(Compiler compiler) {
        this.compiler = compiler;
    }

    /** A dotted name as steps from an entry or a collection, or the name itself if it starts with neither. */
    Syntax spellOut(Syntax.Name name) {
        String path = name.path();
        for (int dot = path.lastIndexOf('.'); dot > 0; dot = path.lastIndexOf('.', dot - 1)) {
            Syntax.Name head = part(name, 0, dot);
            boolean first = !head.path().contains(".");
            if (isEntry(head, first)) {
                return steps(head, name, dot + 1);
            } else if (first && compiler.symbols.collections().containsKey(head.path())) {
                int end = endOfStep(path, dot + 1);
                Syntax.Name id = part(name, dot + 1, end);
                return steps(
                        new Syntax.Index(
                                head, new Syntax.Literal(id.path(), id.start(), id.end()), name.start(), id.end()),
                        name,
                        end + 1);
            }
        }
        return name;
    }

    private boolean isEntry(Syntax.Name head, boolean first) {
        Type known = compiler.typeOf(head.path());
        if (known != null) {
            return known.isEntry() || known == Type.UNKNOWN;
        } else if (!first
                || compiler.symbols.collections().isEmpty()
                || compiler.symbols.collections().containsKey(head.path())) {
            return false;
        }
        Code value = compiler.symbols.value(head.path(), compiler.scope, compiler.at(head), new Reads());
        return value != null && value.type().isEntry();
    }

    /** The steps of a dotted name from some character on, taken from a subject. */
    static Syntax steps(Syntax subject, Syntax.Name name, int from) {
        Syntax reached = subject;
        for (int start = from; start < name.path().length(); start = endOfStep(name.path(), start) + 1) {
            Syntax.Name step = part(name, start, endOfStep(name.path(), start));
            reached = new Syntax.Member(reached, step, subject.start(), step.end());
        }
        return reached;
    }

    private static int endOfStep(String path, int start) {
        int dot = path.indexOf('.', start);
        return dot < 0 ? path.length() : dot;
    }

    private static Syntax.Name part(Syntax.Name name, int from, int to) {
        return new Syntax.Name(name.path().substring(from, to), name.start() + from, name.start() + to);
    }

    Entities collection(Syntax.Name name) {
        Entities collection = compiler.symbols.collections().get(name.path());
        if (collection == null) {
            throw Mistake.unknown(
                    compiler.at(name),
                    Cause.Kind.NO_NAME,
                    "collection",
                    name.path(),
                    compiler.symbols.collections().keySet());
        }
        return collection;
    }

    Code index(Syntax.Index index) {
        return compiler.expect(collection(index.collection()).entry, index.key());
    }

    Access access(Syntax.Member member) {
        compiler.reads.run(1);
        Code subject = compiler.compile(member.subject());
        Spot at = compiler.at(member.subject());
        if (!subject.type().isEntry()) {
            throw at.mistake("only an entry of a collection has fields, and this is " + subject.type());
        }
        Entities owner = requireNonNull(subject.type().of);
        Column column = owner.column(member.name().path(), compiler.at(member.name()));
        int fixed = subject.constant() instanceof String id ? owner.place(id, at) : -1;
        Code.Any id = subject.any();
        Locator place = fixed >= 0 ? (w, g) -> fixed : (w, g) -> owner.place((String) id.of(w, g), at);
        return new Access(owner, column, place, fixed, compiler.at(member));
    }

    Code read(Access access) {
        Locator place = access.place();
        if (access.column() instanceof Column.Constants constants) {
            return access.fixed() >= 0
                    ? Code.ofConstant(constants.type(), present(constants.values(), access.fixed(), access))
                    : Code.of(constants.type(), (w, g) -> present(constants.values(), place.of(w, g), access));
        } else if (access.column() instanceof Column.Stats stats) {
            return stat(stats, access);
        }
        List<String> ids = access.owner().ids;
        if (access.column() instanceof Column.Texts texts) {
            compiler.reads.other();
            return Code.of(Type.TEXT, (w, g) -> {
                int at = place.of(w, g);
                Phrase phrase = present(texts.phrases(), at, access);
                return w.labour(TEXT_COST, TEXT_DEPTH, access.spot(), () -> phrase.text(w, Entities.self(ids.get(at))));
            });
        } else if (access.column() instanceof Column.Computed computed) {
            Code code = computed.code().apply(access.spot());
            compiler.reads.include(computed.reads());
            compiler.reads.labours(access.spot());
            return Code.of(code.type(), (w, g) -> {
                Data self = Entities.self(ids.get(place.of(w, g)));
                return w.labour(1, 1, access.spot(), () -> code.any().of(w, self));
            });
        }
        throw access.spot().mistake("these are effects. Run them with run(...)");
    }

    private Code stat(Column.Stats stats, Access access) {
        if (access.fixed() >= 0) {
            StatSlot stat = stats.slots().get(access.fixed());
            compiler.reads.stat(stat.index());
            return Code.ofStat(stat, stats.type());
        }
        compiler.reads.anyOf(stats.slots());
        Locator place = access.place();
        List<StatSlot> slots = stats.slots();
        if (stats.type() == Type.NUMBER) {
            return Code.ofNumber((w, g) -> w.number(slots.get(place.of(w, g)).index()));
        }
        return Code.of(stats.type(), (w, g) -> w.plain(slots.get(place.of(w, g))));
    }

    /** Compiles the verb {@code run}. */
    BiConsumer<World, Data> run(Syntax argument) {
        Syntax target = argument instanceof Syntax.Name name ? spellOut(name) : argument;
        Access access = target instanceof Syntax.Member member ? access(member) : null;
        if (access == null || !(access.column() instanceof Column.Effects effects)) {
            throw compiler.at(argument)
                    .mistake("expected an entry's field of the type \"effects\" here, as in run(item.use)");
        }
        Syntax.Member member = (Syntax.Member) target;
        if (access.fixed() >= 0
                || (member.subject() instanceof Syntax.Name name && name.path().equals(Entities.SELF))) {
            compiler.symbols.runs(effects, access.fixed(), access.spot());
        }
        return (w, g) -> {
            int at = access.place().of(w, g);
            Effect effect = present(effects.effects(), at, access);
            w.labour(
                    1,
                    1,
                    access.spot(),
                    () -> effect.run(w, Entities.self(access.owner().ids.get(at))));
        };
    }

    private static <T> T present(List<@Nullable T> values, int place, Access access) {
        T value = values.get(place);
        if (value == null) {
            throw access.spot()
                    .mistake(access.owner().id + "/" + access.owner().ids.get(place) + " leaves this field out");
        }
        return value;
    }
}
