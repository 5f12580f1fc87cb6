package dev.wayfare.core.content;

import dev.wayfare.core.formula.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds back the resolving of names until every plugin has registered what it offers, and notes where that fails. */
final class Linker {
    final Findings findings;

    /** The links of entries that stand on their own, unlike pages and values, which are linked by their users. */
    private final List<Site.Link> roots = new ArrayList<>();

    private @Nullable String entry;

    Linker(Findings findings) {
        this.findings = findings;
    }

    /** The site of an entry that stands on its own. */
    Site site(String kind, String id) {
        return Site.of(kind, id, roots);
    }

    /** The site of what is written in no entry. */
    Site codeSite() {
        return new Site(Site.CODE, "", "", roots);
    }

    /** Leaves a job for when the site is linked. A mistake in it is noted against the site's entry. */
    void later(Site site, Consumer<Scope> job) {
        site.links().add(scope -> {
            within(site.entry(), () -> job.accept(scope));
            return scope;
        });
    }

    void within(@Nullable String linked, Runnable job) {
        String outer = entry;
        entry = linked;
        findings.attempt(linked, job);
        entry = outer;
    }

    /** The {@code kind/id} being linked. */
    @Nullable
    String entry() {
        return entry;
    }

    void linkRoots() {
        roots.forEach(root -> root.link(Scope.EMPTY));
    }
}
