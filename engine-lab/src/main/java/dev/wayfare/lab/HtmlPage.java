package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Mod;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A result as one page that fetches nothing and runs no script. */
final class HtmlPage {
    private static final String STYLE = """
            :root { color-scheme: light dark; --accent: #9c3b21; --line: #8884; }
            @media (prefers-color-scheme: dark) { :root { --accent: #e8a04f; } }
            body { font: 15px/1.45 system-ui, sans-serif; max-width: 76rem; margin: auto; padding: 1rem; }
            h2, summary { font-size: 1.2rem; font-weight: 600; margin: 1.6rem 0 .4rem; }
            summary { cursor: pointer; }
            .charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr)); gap: 1rem 2rem; }
            figure { margin: 0; } figcaption { font-weight: 600; }
            svg text { font-size: 11px; fill: currentColor; } .grid { stroke: var(--line); }
            polyline { fill: none; stroke: var(--accent); stroke-width: 2; } .band { fill: var(--accent); opacity: .2; }
            .scroll { overflow-x: auto; } table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
            th, td { padding: .15rem .7rem; border-bottom: 1px solid var(--line); text-align: left; } .number { text-align: right; }
            .heat td { text-align: right; border: 0; padding: .3rem .5rem; } .heat caption { text-align: left; font-size: .85rem; }
            .bar { height: 1.1rem; margin-bottom: .4rem; background: var(--accent); }
            """;

    private final StringBuilder page = new StringBuilder();

    /** {@code games} is a sentence without its end, to which the mods are added. */
    HtmlPage(String kind, Engine engine, String games) {
        String name = escape(engine.render(engine.setting().name(), Locale.ENGLISH));
        String mods = engine.mods().stream()
                .filter(mod -> mod.status() == Mod.Status.ACTIVE)
                .map(mod -> mod.id() + " " + mod.version())
                .collect(Collectors.joining(", "));
        page.append("<!doctype html><html lang='en'><meta charset='utf-8'>")
                .append("<meta name='viewport' content='width=device-width, initial-scale=1'>")
                .append(
                        "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; style-src 'unsafe-inline'\">")
                .append("<title>" + kind + ": " + name + "</title><style>" + STYLE + "</style><main><h1>" + name
                        + "</h1>")
                .append("<p>" + escape(games + ", with " + mods) + ".</p>");
    }

    void append(String markup) {
        page.append(markup);
    }

    /** Both are markup. */
    void figure(String caption, String picture) {
        page.append("<figure><figcaption>" + caption + "</figcaption>" + picture + "</figure>");
    }

    void table(Table table) {
        page.append(table.rows().size() > 30 ? "<details>" : "<details open>")
                .append("<summary>" + table.title() + "</summary><div class='scroll' tabindex='0'><table>");
        row("th", table.columns(), table);
        table.words().forEach(cells -> row("td", cells, table));
        page.append("</table></div></details>\n");
    }

    private void row(String tag, List<String> cells, Table table) {
        page.append("<tr>");
        for (int i = 0; i < cells.size(); i++) {
            String kind = table.rows().get(0).get(i) instanceof String ? "" : " class='number'";
            page.append("<" + tag + kind + ">" + escape(cells.get(i)) + "</" + tag + ">");
        }
        page.append("</tr>");
    }

    static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace("'", "&#39;")
                .replace("\"", "&quot;");
    }

    @Override
    public String toString() {
        return page + "</main></html>\n";
    }
}
