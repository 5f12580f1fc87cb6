package dev.wayfare.core.content;

import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ToolContent;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.json.Cause;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Source;
import dev.wayfare.core.mods.ModClasses;
import dev.wayfare.core.text.Glossary;
import dev.wayfare.core.world.Faults;
import dev.wayfare.core.world.Rulebook;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** Makes one {@link Assembly}: it merges the content, runs each plugin's {@code init}, and links everything. */
public final class Assembler {
    /** Each attempt may learn what one more event carries, in a chain of listeners that pass their fields on. */
    private static final int MOST_ATTEMPTS = 16;

    private final Lineup lineup;
    private final Dormancy dormancy;
    private final Findings findings;
    private final Outline outline;
    private final Glossary glossary;
    private final Linker linker;
    private final Entries entries;
    private final Templates templates;
    private final Memos memos;
    private final Pages pages;
    private final Names names;
    private final Fields fields;
    private final Binder binder;
    private final Rules rules;

    private Assembler(Lineup lineup, Dormancy dormancy, Platform platform, Claims claims) {
        this.lineup = lineup;
        this.dormancy = dormancy;
        findings = new Findings(dormancy);
        outline = new Outline(new Rulebook(
                lineup.members().stream().map(Lineup.Member::id).toList(), lineup.setting(), platform.calls()));
        glossary = new Glossary(platform.formatter());
        linker = new Linker(findings);
        entries = new Entries(lineup, findings, dormancy, claims);
        templates = new Templates(findings);
        memos = new Memos(outline.rulebook);
        pages = new Pages(linker, outline, entries, templates, memos);
        names = new Names(
                lineup,
                outline,
                entries,
                pages,
                new Values(linker, outline, entries, templates, memos),
                linker,
                claims);
        fields = new Fields(linker, names, memos, new Phrases(lineup, linker, glossary, names), outline);
        binder = new Binder(linker, entries, fields, pages, outline);
        rules = new Rules(linker, binder, entries, outline);
    }

    public static Assembly assemble(Lineup lineup, Dormancy dormancy, Platform platform, ModClasses code) {
        Set<String> taken = new HashSet<>();
        EventNames earlier = new EventNames();
        for (int attempt = 1; ; attempt++) {
            Claims claims = new Claims(Set.copyOf(taken));
            Assembler assembler = new Assembler(lineup, dormancy, platform, claims);
            Assembly assembly = assembler.assemble(platform.tools(), code, earlier);
            earlier = assembler.names.events;
            if (!taken.addAll(claims.mistaken()) && (earlier.isSettled() || attempt >= MOST_ATTEMPTS)) {
                return assembly;
            }
        }
    }

    private Assembly assemble(List<ToolContent> tools, ModClasses code, EventNames earlier) {
        CollectionKinds collections = new CollectionKinds(linker, binder, outline, entries, names);
        if (isOurs(CollectionKinds.KIND)) {
            collections.find();
        }
        names.events.expect(earlier, outline.collections);
        List<Function<WorldView, Panel.Row>> stats =
                Stats.declare(linker, binder, outline, new WordPanel(linker, names));
        if (isOurs(Options.KIND)) {
            outline.options.declare(linker, binder, outline);
        }
        showStats(stats, names.values.declare(binder, fields));
        collections.declare();
        tools.forEach(tool -> new TreeMap<>(tool.kinds()).forEach(this::readForTool));
        Registration.Shared shared =
                new Registration.Shared(lineup, code, outline, linker, binder, fields, rules, pages, names);
        boolean complete = true;
        for (Lineup.Member mod : lineup.members()) {
            for (GamePlugin plugin : mod.plugins()) {
                complete &= init(plugin, new Registration(shared, mod.id()));
            }
        }
        if (isOurs(HostEvents.KIND)) {
            HostEvents.declare(binder, names.events, findings, outline.rulebook);
        }
        collections.bindFields();
        rules.finish(dormancy);
        pages.declare(binder);
        binder.checkExtraFields(dormancy, complete);
        int errorsBeforeLinking = findings.errors.size();
        link();
        if (complete) {
            entries.checkAllRead();
            names.events.checkHeard(findings);
            names.events.checkEmitted(outline, findings);
            names.seams.check(outline.rulebook, names.events, dormancy, findings);
            pages.checkUnasked();
        } else {
            // Whatever the failed init would have registered is now unknown, through nobody else's fault.
            findings.errors
                    .subList(errorsBeforeLinking, findings.errors.size())
                    .removeIf(error -> error.mistake().is(Cause.Kind.NO_NAME));
        }
        addUnreadable();
        glossary.doubts().sorted(Comparator.comparing(Problem::toString)).forEachOrdered(findings.warnings::add);
        names.events.guard(outline.rulebook);
        pages.seal();
        shared.pools().forEach(pool -> pool.seal(outline.rulebook));
        memos.seal();
        shared.watches().forEach(MemoWatch::seal);
        outline.rulebook.seal();
        return new Assembly(outline, glossary, findings);
    }

    private void showStats(
            List<Function<WorldView, Panel.Row>> stats, List<Function<WorldView, Optional<Panel.Row>>> values) {
        outline.rulebook.panel("stats", outline.rulebook.setting, (view, player) -> {
            List<Panel.Row> rows = new ArrayList<>();
            stats.forEach(row -> rows.add(row.apply(view)));
            values.forEach(row -> row.apply(view).ifPresent(rows::add));
            return Optional.of(new Panel.Stats(List.copyOf(rows)));
        });
    }

    /** Whether the engine reads a kind that 1.0.0 did not have. It does not if some plugin has a kind of that name. */
    private boolean isOurs(String kind) {
        return names.claims.isFree(Claims.KINDS + kind, Claims.ENGINE)
                && (entries.peek(kind).isEmpty() || !dormancy.isIdleKind(kind));
    }

    private <T extends Record> void readForTool(String kind, Class<T> type) {
        names.claims.use(Claims.KINDS + kind, "(tool)");
        String id = kind.substring(kind.indexOf('/') + 1);
        outline.forTools.put(
                type,
                kind.equals(Site.entry(Rules.KIND, id))
                        ? rules.ifWritten(id, type)
                                .map(entry -> Map.of(id, entry))
                                .orElse(Map.of())
                        : binder.kind(kind, type));
    }

    private boolean init(GamePlugin plugin, Registration setup) {
        try {
            setup.init(plugin);
            return true;
        } catch (Registration.Abandoned abandoned) {
            return false;
        } catch (Mistake mistake) {
            findings.add(Site.CODE, mistake);
            return false;
        } catch (Throwable thrown) {
            if (thrown instanceof OutOfMemoryError outOfMemory && lineup.isHeavy()) {
                throw outOfMemory;
            }
            // A later mod's code can only have run here as an extension.
            String thrower = Faults.thrower(outline.rulebook, setup.id, thrown);
            boolean extension = lineup.rank(thrower) > lineup.rank(setup.id);
            String what = extension ? "its extension of " + setup.id : "its init";
            findings.add(
                    Site.CODE,
                    Source.codeOf(extension ? thrower : setup.id)
                            .mistake(what + " failed: " + Faults.describe(thrower, thrown)
                                    + ". Tell its author, or remove it"));
            return false;
        }
    }

    private void link() {
        linker.linkRoots();
        pages.linkOpened();
        names.values.linkTheRest(names, lineup);
        Set<String> orphans = pages.linkTheRest();
        templates.check();
        names.runs.check(findings);
        findings.excuse(orphans, Set.of(Cause.Kind.NO_STAT, Cause.Kind.NO_NAME, Cause.Kind.BROKEN_VALUE))
                .forEach(pages::withdraw);
        findings.errors.removeIf(error -> error.mistake().is(Cause.Kind.BROKEN_VALUE));
    }

    /** Reports the files that could not be parsed, instead of the unknown names that they would have declared. */
    private void addUnreadable() {
        for (Lineup.Member mod : lineup.members()) {
            findings.warnings.addAll(mod.payload().warnings());
            for (Mistake unreadable : mod.payload().mistakes()) {
                String text = unreadable.spot().source().text();
                findings.errors.removeIf(error -> error.mistake().cause().isLack()
                        && (text.isBlank()
                                || unreadable.spot().isCell()
                                || text.contains(error.mistake().cause().name())));
                findings.add(null, unreadable);
            }
        }
    }
}
