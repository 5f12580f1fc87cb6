package dev.wayfare.core.content;

import dev.wayfare.api.Data;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Compiler;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.formula.Scope;
import dev.wayfare.core.formula.Syntax;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.text.Glossary;
import dev.wayfare.core.text.Message;
import dev.wayfare.core.world.World;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A {@link Phrase} field. It captures the placeholders of every language, so a logged line reads in any of them. */
final class LinkedPhrase implements Phrase {
    private final String key;
    private final Text plain;
    private Map<String, Code.Any> placeholders = Map.of();
    private boolean varies;

    LinkedPhrase(Node node, Site site, Linker linker) {
        key = site.key();
        plain = new Text(key, Data.EMPTY);
        String mod = node.at().mod();
        List<Message> written =
                linker.glossary.addInline(key, node, linker.lineup.member(mod).language(), linker.lineup.rank(mod));
        for (Message message : written) {
            for (Message.Placeholder placeholder : message.placeholders()) {
                linker.later(site, scope -> capture(message, placeholder, scope, linker));
            }
        }
        linker.later(
                site,
                scope -> linker.glossary.translations(key).forEach((language, messages) -> {
                    varies |= messages.size() > 1;
                    try {
                        if (!messages.equals(written)) {
                            messages.forEach(message -> message.placeholders()
                                    .forEach(placeholder -> capture(message, placeholder, scope, linker)));
                        }
                    } catch (Mistake mistake) {
                        linker.glossary.remove(key, language);
                        if (!linker.lineup.lacksPlugins(mistake.spot())) {
                            linker.findings.warnings.add(
                                    mistake.spot().warning("this translation is not used: " + mistake.message()));
                        }
                    }
                }));
    }

    private void capture(Message message, Message.Placeholder placeholder, Scope scope, Linker linker) {
        Spot spot = message.spot(placeholder);
        Syntax name = new Syntax.Name(placeholder.name(), 0, 0);
        Code code = new Compiler(linker, scope, spot, new Reads()).compile(name);
        if (code.type() == Type.GROUP || (placeholder.numeric() && code.type() != Type.NUMBER)) {
            throw spot.mistake("this placeholder cannot show " + code.type());
        }
        placeholders = placeholders.isEmpty() ? new TreeMap<>() : placeholders;
placeholders.put(placeholder.name(), code.any());
    }

    @Override
    public Text text(WorldView view, Data given) {
        if (placeholders.isEmpty() && !varies) {
            return plain;
        }
        World world = (World) view;
        Data arguments = Data.EMPTY;
        for (Map.Entry<String, Code.Any> placeholder : placeholders.entrySet()) {
            arguments =
                    arguments.with(placeholder.getKey(), placeholder.getValue().of(world, given));
        }
        if (varies) {
            double wording = given.get(Glossary.WORDING) instanceof Double turn
        ? turn + anyWording(world, 0)
        : anyWording(world, world.ticks());
arguments = arguments.with(Glossary.WORDING, wording);
}
        return new Text(key, arguments);
    }

    /** Reads this phrase's own stream at a tick. That needs no state, so new prose changes no game. */
    private int anyWording(World world, long tick) {
        RandomStream stream = RandomStream.of(world.seed, key);
        stream.seek(tick);
        return stream.between(0, 99_999);
    }
}
