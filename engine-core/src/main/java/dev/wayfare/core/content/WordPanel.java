package dev.wayfare.core.content;

import dev.wayfare.api.Data;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Phrase;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Compiler;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.formula.Symbols;
import dev.wayfare.core.formula.Syntax;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The panel {@code words}, with the stats that hold a word or an entry. A row of the panel {@code stats} can only hold a number. */
final class WordPanel {
    private record Shown(Phrase label, Code word) {}

    private final Linker linker;
    private final Symbols names;
    private final List<Shown> shown = new ArrayList<>();

    WordPanel(Linker linker, Symbols names) {
        this.linker = linker;
        this.names = names;
    }

    void show(String stat, Phrase label, Spot spot, Site site) {
        Rulebook rules = names.rules();
        if (!rules.panels.containsKey("words")) {
            rules.panel("words", rules.setting, (view, player) -> draw((World) view));
        }
        Syntax.Name name = new Syntax.Name(stat, 0, stat.length());
        linker.later(site, scope -> {
            Compiler compiler = new Compiler(names, scope, spot, new Reads());
            Code held = compiler.compile(name);
            Code words = compiler.shown(name);
            shown.add(new Shown(
                    label,
                    Code.of(
                            Type.ID,
                            (w, g) -> held.any().of(w, g).equals("")
                                    ? ""
                                    : words.any().of(w, g))));
        });
    }

    private Optional<Panel> draw(World world) {
        List<Panel.Card> cards = new ArrayList<>();
        for (Shown each : shown) {
            Object words = each.word().any().of(world, Data.EMPTY);
            if (!words.equals("")) {
                cards.add(new Panel.Card(each.label().text(world), null, Speaking.text(words)));
            }
        }
        return cards.isEmpty() ? Optional.empty() : Optional.of(new Panel.Cards(null, cards));
    }
}
