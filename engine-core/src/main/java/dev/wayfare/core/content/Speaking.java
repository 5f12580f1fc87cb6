package dev.wayfare.core.content;

import dev.wayfare.api.Data;
import dev.wayfare.api.Speaker;
import dev.wayfare.api.Text;
import dev.wayfare.api.Voice;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Compiler;
import dev.wayfare.core.formula.Parser;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.formula.Syntax;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.world.World;
import org.jspecify.annotations.Nullable;

/** A {@link Voice} field. */
final class Speaking implements Voice {
    private Code.Any name = (world, given) -> "";
    private Code.Any portrait = (world, given) -> "";

    Speaking(Node node, Site site, Linker linker, Names names, Phrases phrases) {
        String written = node.string();
        linker.later(site, scope -> {
            Compiler compiler = new Compiler(names, scope, node.at(), new Reads());
            Syntax entry = entry(node, written, compiler, names);
            if (entry != null) {
                name = compiler.shown(entry).any();
                compiler.member(entry, "portrait")
                        .ifPresent(file ->
                                portrait = compiler.check(Type.ID, file, entry).any());
            } else {
                Site own = site.apart();
                name = phrases.bind(node, own)::text;
                own.link(scope);
            }
        });
    }

    /** Null for words. What starts as an entry of a collection does is held to be one. */
    private static @Nullable Syntax entry(Node node, String written, Compiler compiler, Names names) {
        try {
            Syntax syntax = Parser.formula(node);
            return compiler.compile(syntax).type().isEntry() ? syntax : null;
        } catch (Mistake mistake) {
            if (names.collections().keySet().stream()
                    .anyMatch(id -> written.startsWith(id + ".") || written.startsWith(id + "["))) {
                throw mistake;
            }
            return null;
        }
    }

    @Override
    public Speaker speaker(WorldView view, Data given) {
        World world = (World) view;
        String file = (String) portrait.of(world, given);
        return new Speaker(text(name.of(world, given)), file.isEmpty() ? null : file);
    }

    /** A text as it is, and anything else as plain words. */
    static Text text(Object plain) {
        return plain instanceof Text text ? text : Text.of("engine.verbatim", "words", plain);
    }
}
