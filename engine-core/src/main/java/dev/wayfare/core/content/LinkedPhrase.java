package dev.wayfare.core.content;

import dev.wayfare.api.Data;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Compiler;
import dev.wayfare.core.formula.Parser;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.formula.Scope;
import dev.wayfare.core.formula.Symbols;
import dev.wayfare.core.formula.Syntax;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.text.Glossary;
import dev.wayfare.core.text.Message;
import dev.wayfare.core.world.World;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link Phrase} field. It captures the placeholders of every language, so a logged line reads in any of them. */
final class LinkedPhrase implements Phrase {
    private record Captured(String name, Code.Any code) {}

    private static final Captured[] NONE = {};

    private final String key;
    private final Text plain;
    private Captured[] placeholders = NONE;

    /** Whether some language has several wordings. */
    boolean varies;

    LinkedPhrase(String key) {
        this.key = key;
        plain = new Text(key, Data.EMPTY);
    }

    /** Has a placeholder filled whenever the text is made, or throws a {@link Mistake}. */
    void capture(Message message, Message.Placeholder placeholder, Scope scope, Symbols names) {
        Spot spot = message.spot(placeholder);
        String name = placeholder.name();
        Node formula = name.startsWith("=") ? message.formula(placeholder) : null;
        Syntax syntax = formula == null ? new Syntax.Name(name, 0, 0) : Parser.formula(formula);
        Compiler compiler = new Compiler(names, scope, formula == null ? spot : formula.at(), new Reads());
        Code code = compiler.compile(syntax).finite(spot);
        if (code.type().isEntry() && placeholder.selects()) {
            throw spot.mistake("to select on an entry, write its id, as in " + name + ".id");
        } else if (code.type() == Type.GROUP
                || code.type().isList()
                || (placeholder.numeric() && code.type() != Type.NUMBER)) {
            throw spot.mistake("this placeholder cannot show " + code.type());
        }
        Code.Any shown = (code.type().isEntry() ? compiler.shown(syntax) : code).any();
        if (name.equals(Glossary.WORDING)) {
            throw spot.mistake("a text cannot show \"wording\", since that name picks among its wordings");
        }
        if (Arrays.stream(placeholders).noneMatch(known -> known.name().equals(name))) {
            placeholders = Stream.concat(Arrays.stream(placeholders), Stream.of(new Captured(name, shown)))
                    .sorted(Comparator.comparing(Captured::name))
                    .toArray(Captured[]::new);
        }
    }

    /** Its text, if that is the same in any world. */
    @Nullable
    Text fixed() {
        return placeholders.length == 0 && !varies ? plain : null;
    }

    @Override
    public Text text(WorldView view, Data given) {
        if (placeholders.length == 0 && !varies) {
            return plain;
        }
        World world = (World) view;
        Object[] arguments = new Object[2 * placeholders.length + (varies ? 2 : 0)];
        for (int i = 0; i < placeholders.length; i++) {
            arguments[2 * i] = placeholders[i].name();
            arguments[2 * i + 1] = placeholders[i].code().of(world, given);
        }
        if (varies) {
            arguments[arguments.length - 2] = Glossary.WORDING;
            arguments[arguments.length - 1] = given.get(Glossary.WORDING) instanceof Double turn
                    ? turn + anyWording(world, 0)
                    : nextWording(world);
        }
        return Text.of(key, arguments);
    }

    /** If it has been logged lately, the wording after that one. */
    private double nextWording(World world) {
        Text last = world.log.recent(key);
        return last != null && last.arguments().get(Glossary.WORDING) instanceof Double used
                ? used + 1
                : anyWording(world, world.ticks() + world.inputs);
    }

    /** Reads this phrase's own stream at a step. That needs no state, so new prose changes no game. */
    private int anyWording(World world, long step) {
        RandomStream stream = RandomStream.of(world.seed, key);
        stream.seek(step);
        return stream.between(0, 99_999);
    }
}
