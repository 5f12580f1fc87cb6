package dev.wayfare.core.content;

import dev.wayfare.api.Field;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.formula.Scope;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Source;
import dev.wayfare.core.text.Glossary;
import dev.wayfare.core.world.Faults;
import dev.wayfare.core.world.Rulebook;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One attempt to make rules from a lineup of mods. The rules may be played only if no error was found. */
public record Assembly(Rulebook rules, Glossary glossary, Findings findings, Outline outline, Vocabulary vocabulary) {
    /** The entry of formulas that a plugin's code wrote. */
    public static final String CODE = "(code)";

    static final String RULES = "rules";

    private static final String LOG = "log";
    private static final String LOOKAHEAD = "lookahead";

    /** The engine's own entry in {@code rules.json}. */
    record LogRules(
            @Nullable Phrase stamp, @Field(fallback = "200") int lines) {
        LogRules {
            if (lines < 1 || lines > 10_000) {
                throw new IllegalArgumentException("\"lines\" must be from 1 to 10000");
            }
        }
    }

    /** Merges the content, runs each plugin's {@code init}, and links everything. */
    public static Assembly of(Lineup lineup) {
        Findings findings = new Findings();
        Linker linker = new Linker(lineup, findings);
        showStats(Stats.declare(linker), linker.values.declare(), linker.rules());
        linker.outline.milestones = linker.binder.kind("milestones", Outline.Milestone.class);
        boolean complete = true;
        for (Lineup.Member mod : lineup.members()) {
            for (GamePlugin plugin : mod.plugins()) {
                complete &= init(plugin, mod.id(), linker);
            }
        }
        readRules(linker);
        linker.pages.declare();
        int errorsBeforeLinking = findings.errors.size();
        link(linker);
        if (complete) {
            linker.entries.checkAllRead();
            linker.checkEvents();
            linker.pages.checkUnasked();
        } else {
            // Whatever the failed init would have registered is now unknown, through nobody else's fault.
            findings.errors
                    .subList(errorsBeforeLinking, findings.errors.size())
                    .removeIf(error -> error.mistake().lack() == Mistake.Lack.OTHER);
        }
        addUnreadable(lineup, findings);
        linker.seal();
        return new Assembly(linker.rules(), linker.glossary, findings, linker.outline, new Vocabulary(linker));
    }

    private static void showStats(
            List<Function<WorldView, Panel.Row>> stats,
            List<Function<WorldView, Optional<Panel.Row>>> values,
            Rulebook rules) {
        rules.panels.put("stats", new Rulebook.Owned<>(rules.setting, (view, player) -> {
            List<Panel.Row> rows = new ArrayList<>();
            stats.forEach(row -> rows.add(row.apply(view)));
            values.forEach(row -> row.apply(view).ifPresent(rows::add));
            return Optional.of(new Panel.Stats(List.copyOf(rows)));
        }));
    }

    private static boolean init(GamePlugin plugin, String mod, Linker linker) {
        Registration setup = new Registration(linker, mod);
        try {
            plugin.init(setup);
            linker.plugins.put(plugin.getClass(), plugin);
            if (plugin.getClass().getMethod("update", WorldState.class).getDeclaringClass() != GamePlugin.class) {
                linker.rules().updaters.add(new Rulebook.Owned<>(linker.lineup.rank(mod), plugin));
            }
            return true;
        } catch (Registration.Abandoned abandoned) {
            return false;
        } catch (Mistake mistake) {
            linker.findings.add(CODE, mistake);
            return false;
        } catch (Throwable thrown) {
            if (thrown instanceof OutOfMemoryError outOfMemory && linker.lineup.isHeavy()) {
                throw outOfMemory;
            }
            linker.findings.add(
                    CODE,
                    Source.codeOf(mod)
                            .mistake("its init failed: " + Faults.describe(mod, thrown)
                                    + ". Tell its author, or remove it"));
            return false;
        } finally {
            setup.close();
        }
    }

    private static void readRules(Linker linker) {
        linker.outline.rules.putAll(Map.of(LOG, LogRules.class, LOOKAHEAD, Outline.Lookahead.class));
        Set<String> read = linker.outline.rules.keySet();
        Map<String, Node> written = linker.entries.read(RULES);
        linker.outline.ids.put(
                RULES, written.keySet().stream().filter(read::contains).collect(Collectors.toSet()));
        written.forEach((id, node) -> {
            Site site = Site.of(RULES, id, linker.roots);
            LogRules log = id.equals(LOG) ? linker.binder.bind(LogRules.class, node, site) : null;
            if (log != null) {
                linker.rules().logStamp = log.stamp();
                linker.rules().logLines = log.lines();
            }
            if (id.equals(LOOKAHEAD)) {
                Node goal = node.isObject() ? node.field("goal") : null;
                linker.outline.goal = goal == null ? "" : String.valueOf(goal.value());
                linker.outline.lookahead = linker.binder.bind(Outline.Lookahead.class, node, site);
            }
            if (!read.contains(id) && !linker.lineup.others.isIdle(id)) {
                linker.later(site, scope -> {
                    throw Mistake.unknown(node.key(), Mistake.Lack.OTHER, "plugin with rules", id, read);
                });
            }
        });
    }

    private static void link(Linker linker) {
        linker.roots.forEach(root -> root.link(Scope.EMPTY));
        linker.pages.linkOpened();
        linker.values.linkTheRest();
        Set<String> orphans = linker.pages.linkTheRest();
        linker.templates.check();
        linker.findings
                .excuse(orphans, Set.of(Mistake.Lack.STAT, Mistake.Lack.OTHER, Mistake.Lack.WORKING_VALUE))
                .forEach(linker.pages::withdraw);
        linker.findings.errors.removeIf(error -> error.mistake().lack() == Mistake.Lack.WORKING_VALUE);
    }

    /** Reports the files that could not be parsed, instead of the unknown names that they would have declared. */
    private static void addUnreadable(Lineup lineup, Findings findings) {
        for (Lineup.Member mod : lineup.members()) {
            findings.warnings.addAll(mod.payload().warnings());
            for (Mistake unreadable : mod.payload().mistakes()) {
                String text = unreadable.spot().source().text();
                findings.errors.removeIf(error -> error.mistake().lack() != Mistake.Lack.NOTHING
                        && (text.isBlank() || text.contains(error.mistake().name())));
                findings.add(null, unreadable);
            }
        }
    }
}
