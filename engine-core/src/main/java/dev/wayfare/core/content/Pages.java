package dev.wayfare.core.content;

import dev.wayfare.api.Page;
import dev.wayfare.core.formula.Range;
import dev.wayfare.core.formula.Scope;
import dev.wayfare.core.formula.Symbols;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Cause;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.Breach;
import dev.wayfare.core.world.Rulebook;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The kind {@code dialogs}, the pages written in place, and those built in Java. Each is linked when first opened. */
public final class Pages {
    public static final String KIND = "dialogs";

    /** A page's content that nothing has opened yet. */
    private record Unlinked(Site site, Node node) {}

    private final Linker linker;
    private final Outline outline;
    private final Entries entries;
    private final Templates templates;
    private final Memos memos;
    private final Map<String, LinkedPage> pages = new HashMap<>();
    private final Set<String> known = new HashSet<>();
    private final Map<String, Unlinked> unlinked = new LinkedHashMap<>();
    private final Lookalikes lookalikes = new Lookalikes();
    private final Deque<Runnable> opened = new ArrayDeque<>();

    /** By entry, the inline pages that no verb opens. */
    private final Map<String, Node> unasked = new LinkedHashMap<>();

    /** By entry, the roles of its cast, which its page has whatever opens it. */
    private final Map<String, Map<String, Type>> roles = new HashMap<>();

    Pages(Linker linker, Outline outline, Entries entries, Templates templates, Memos memos) {
        this.outline = outline;
        this.entries = entries;
        this.templates = templates;
        this.memos = memos;
        this.linker = linker;
    }

    /** The page of that id, whether or not it turns out to exist. */
    LinkedPage get(String id) {
        return pages.computeIfAbsent(id, LinkedPage::new);
    }

    /** Rewrites a page's {@code unless} so that it adds to those of earlier mods. */
    static Node spellOut(Node page) {
        Node unless = page.isObject() ? page.field("unless") : null;
        return unless == null || unless.changesList()
                ? page
                : page.with("unless", new Node(Map.of("$append", unless), unless.at(), unless.key()));
    }

    void define(String id, LinkedPage.Base base) {
        LinkedPage page = get(id);
        if (page.base != null) {
            throw new Breach("the page \"" + id + "\" is already built by " + outline.rulebook.mods.get(page.base.mod())
                    + ". Use another id, or setup.amend");
        }
        page.base = base;
        page.needs.putAll(Scope.EMPTY.with("", base.context()).own());
        register(page);
    }

    boolean isBuiltInJava(String entry) {
        LinkedPage page = pages.get(entry.startsWith(KIND + "/") ? entry.substring(KIND.length() + 1) : entry);
        return page != null && !page.isAllContent();
    }

    /** Binds a {@link Page} field: an id, or a page written in place. */
    Page field(Node node, Site site, Binder binder) {
        boolean inPlace = node.isObject();
        String id = inPlace ? site.key().replace('.', '/') : node.string();
        if (inPlace) {
            bind(id, node, site.apart(), binder);
        }
        linker.later(site, scope -> use(id, scope, node.at()));
        return get(id);
    }

    /** Binds a page whose fields stand among those of the record that holds it. */
    Page inline(Node node, Site site, Binder binder) {
        LinkedPage page = get(site.key().replace('.', '/'));
        page.inline = true;
        lookalikes.add(page.id(), firstAuthor(node));
        unasked.put(site.entry(), node);
        return field(node, site, binder);
    }

    /** Binds {@code dialogs.json}. Call it after the plugins have registered theirs. */
    void declare(Binder binder) {
        binder.ordered(KIND, PageEntry.class).forEach((id, node) -> {
            bind(id, node, Site.of(KIND, id, new ArrayList<>()), binder);
            LinkedPage page = get(id);
            if (page.base != null) {
                enqueue(page, Map.copyOf(page.needs));
            }
        });
    }

    private void bind(String id, Node node, Site site, Binder binder) {
        LinkedPage page = get(id);
        register(page);
        unlinked.put(id, new Unlinked(site, node));
        PageEntry written = binder.bind(PageEntry.class, node, site);
        if (written != null) {
            boolean goesOn = written.next() != null
                    ? written.text() != null || !page.inline
                    : written.speaker() != null && written.choices().isEmpty() && !page.inline && page.base == null;
            PageEntry entry = goesOn ? written.goingOn(node) : written;
            linker.later(site, scope -> countOnces(page, entry));
            page.setContent(entry, node, outline.rulebook.rank(node.at().mod()), site.entry());
            linker.later(site, scope -> checkComplete(page, entry, node));
        }
    }

    private void countOnces(LinkedPage page, PageEntry entry) {
        entry.choices().values().stream().filter(PageEntry.Option::once).forEach(choice -> {
            page.tallies.start(choice.id(), outline.rulebook);
            Range range = choice.each() == null ? null : choice.each().range();
            if (range != null) {
                page.tallies.startForEach(choice.id(), range.of(), outline.rulebook);
            }
        });
    }

    /** What the inline page of an entry takes from whatever opens it. */
    Map<String, Type> needsOf(String entry) {
        return get(entry.replace('.', '/')).needs;
    }

    Map<String, Type> roles(String entry) {
        return roles.computeIfAbsent(entry, unused -> new HashMap<>());
    }

    /** Whether an inline page with no words is meant so, rather than a patch that has missed its entry. */
    private boolean isSilent(LinkedPage page, PageEntry entry, Node node) {
        return page.inline
                && entry.choices().isEmpty()
                && Stream.of("do", "outcome", "next").anyMatch(field -> node.field(field) != null)
                && !entries.mayPatchTheAbsent(node)
                && (node.value() instanceof Node.Whole
                        || !lookalikes.isLikeAnEarlierMods(page.id(), firstAuthor(node)));
    }

    private int firstAuthor(Node entry) {
        return outline.rulebook.rank(entry.key().mod());
    }

    private void register(LinkedPage page) {
        known.add(page.id());
        outline.rulebook.pages.put(page.id(), page);
    }

    private void checkComplete(LinkedPage page, PageEntry entry, Node node) {
        if (page.base == null && entry.text() == null && !isSilent(page, entry, node)) {
            String message = page.inline
                    ? "this is new, so it needs a \"text\"."
                    : "there is no page " + Spelling.quote(page.id()) + " to add to, and a new one needs a \"text\".";
            throw node.key().mistake(message).lacking(Cause.Kind.NO_NAME, page.id(), page.inline ? near(page) : known);
        }
        boolean allWritten = page.isAllContent();
        if (allWritten && entry.choices().isEmpty() && !page.inline) {
            linker.findings.missing(node.at(), () -> "this page has no choice, so opening it is a fault");
        }
        List<String> worded = entry.choices().values().stream()
                .filter(choice -> choice.text() != null)
                .map(PageEntry.Option::id)
                .toList();
        page.written.forEach((id, choice) -> {
            if (worded.contains(id)) {
                return;
            }
            Mistake unknown = choice.key()
                    .mistake("there is no choice " + Spelling.quote(id)
                            + (choice.value() == null ? " to remove." : " to add to, and a new one needs a \"text\"."))
                    .lacking(Cause.Kind.INVALID, id, worded);
            if (allWritten && choice.value() != null) {
                linker.findings.add(linker.entry(), unknown);
            } else if (unknown.isMisspelling() && !entries.wasRemoved(choice)) {
                // A plugin may yet make a choice of that id, so this cannot be called an error.
                linker.findings.warnings.add(choice.key().warning(unknown.message()));
            }
        });
    }

    /** The page that a patch may have meant. The others are too many, and too unlike it, to list. */
    private List<String> near(LinkedPage page) {
        return Spelling.nearest(
                        page.id(),
                        known.stream().filter(id -> !id.equals(page.id())).toList())
                .stream()
                .toList();
    }

    /** See {@link Symbols#page}. */
    Page use(String id, Scope scope, Spot spot) {
        if (!known.contains(id)) {
            throw Mistake.unknown(spot, Cause.Kind.NO_NAME, "page", id, known);
        }
        LinkedPage page = get(id);
        enqueue(page, scope.visible());
        templates.use("page", id, page.needs, scope, spot, linker.entry());
        return page;
    }

    /** See {@link Symbols#opened}. */
    void openedByVerb(String entry, Spot spot) {
        unasked.remove(entry);
        templates.use("page", entry, needsOf(entry), new Scope(roles(entry), Map.of(), Map.of()), spot, linker.entry());
    }

    /** Warns of the inline pages whose own author has ruled them out, and which nothing asks for. */
    void checkUnasked() {
        unasked.forEach((entry, node) -> {
            LinkedCondition when = outline.conditions.get(entry);
            if (when != null && when.isNeverTrueFor(node.key().mod()) && !entries.mayBeOrphaned(node)) {
                linker.findings.warnings.add(
                        node.key().warning("this is unreachable: its \"when\" is false, and no verb asks for it"));
            }
        });
    }

    private void enqueue(LinkedPage page, Map<String, Type> inherited) {
        Unlinked content = unlinked.remove(page.id());
        if (content != null) {
            opened.add(() -> content.site().link(new Scope(Map.of(), inherited, page.needs)));
        }
    }

    /** Links the pages that something opens, and those that they lead to. */
    void linkOpened() {
        // A page is seldom shown twice with no write between, so its results are not worth keeping.
        memos.keeping(false, () -> {
            while (!opened.isEmpty()) {
                opened.remove().run();
            }
        });
    }

    /** Checks the pages that nothing opens, and returns the entries whose unknown names may be nobody's fault. */
    Set<String> linkTheRest() {
        Set<String> orphans = new HashSet<>();
        Map<String, Unlinked> unreachable = new LinkedHashMap<>(unlinked);
        unreachable.forEach((id, content) -> {
            if (content.site().entry().equals(KIND + "/" + id)) {
                if (entries.mayBeOrphaned(content.node())) {
                    orphans.add(content.site().entry());
                } else {
                    linker.findings.warnings.add(content.node()
                            .key()
                            .warning("the page " + Spelling.quote(id)
                                    + " is unreachable: nothing opens it. Lead to it with \"next\" or open()"));
                }
            }
            enqueue(get(id), Map.of());
            linkOpened();
        });
        return orphans;
    }

    void seal() {
        Rulebook rules = outline.rulebook;
        Tallies.TABLES.forEach(table -> rules.counters.keep(rules.mods.get(rules.setting) + "/" + table));
        pages.values().forEach(LinkedPage::seal);
    }

    /** Withdraws a page that could not be linked, with those written in place inside it. */
    void withdraw(String entry) {
        String id = entry.substring(KIND.length() + 1);
        outline.rulebook.pages.keySet().removeIf(page -> page.equals(id) || page.startsWith(entry + "/"));
    }
}
