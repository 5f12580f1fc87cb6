package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Problem;
import dev.wayfare.lab.Audit;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.Lookahead;
import dev.wayfare.lab.Outcomes;
import dev.wayfare.lab.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "audit", description = "Lets a bot play many games, and reports how they went.")
final class AuditCommand extends Study {
    @Option(
            names = "--runs",
            paramLabel = "N",
            required = true,
            converter = Numbers.Positive.class,
            description = "How many games.")
    long runs;

    @Option(
            names = "--trace",
            order = 35,
            description = "Also report entries, choices, odds, and where gains and losses came from. It is slower.")
    boolean traced;

    @Option(names = "--html", paramLabel = "FILE", order = 36, description = "Write a page with charts. It traces too.")
    @Nullable
    Path html;

    @Mixin
    Verdicts verdicts = new Verdicts();

    @Override
    int run(Catalog catalog, Report report) throws IOException {
        Engine engine = load(catalog, report);
        Autoplay player = bot.player(catalog, engine, Long.MAX_VALUE);
        Optional<Lookahead> judge = bot.lookahead(engine);
        Audit audit = play(
                engine,
                player,
                runs,
                lab -> traced || html != null
                        ? judge.map(lab::judge).orElse(lab).tracedAudit()
                        : lab.audit());
        Outcomes outcomes = audit.outcomes();
        List<Table> tables = audit.tables();
        report.field("runs", audit.runs());
        report.field("ticks", audit.ticks());
        report.field("seconds", seconds);
        report.field("unfinished", outcomes.unfinished());
        report.field("faulted", outcomes.faulted());
        fields(audit, tables, report);
        report.line(
                String.format(Locale.ROOT, "%,d games and %,d ticks in %.2f s", audit.runs(), audit.ticks(), seconds));
        if (html != null) {
            Verdicts.write(html, audit.html());
        }
        List<Table> shown = traced
                ? tables
                : tables.stream()
                        .filter(table -> table.id().matches("endings|stats|milestones|seeds"))
                        .toList();
        report.tables(shown);
        if (traced && judge.isEmpty()) {
            report.line("\nTo find the choices that nearly always do better, say what is better with --goal.");
        }
        audit.problems().forEach(report::problem);

        report.field("faults", faults(outcomes, engine, player, report));
        return verdicts.report(audit, tables, report)
                        && outcomes.faulted() == 0
                        && audit.problems().stream().noneMatch(Problem::isError)
                ? DONE
                : FAILED;
    }

    private static void fields(Audit audit, List<Table> tables, Report report) {
        Map<String, Map<String, @Nullable Object>> stats = new LinkedHashMap<>();
        for (Table table : tables) {
            if (table.id().equals("stats")) {
                stats.putAll(byStat(table));
            } else {
                report.field(table.id(), rows(table));
            }
        }
        report.field("lengths", stats.remove("(ticks)"));
        report.field("stats", stats);
        report.field("endings", audit.outcomes().endings());
    }

    static Map<String, Map<String, @Nullable Object>> byStat(Table table) {
        Map<String, Map<String, @Nullable Object>> stats = new LinkedHashMap<>();
        rows(table).forEach(row -> stats.put(String.valueOf(row.remove("stat")), row));
        return stats;
    }

    private static List<Map<String, @Nullable Object>> rows(Table table) {
        List<Map<String, @Nullable Object>> rows = new ArrayList<>();
        for (List<@Nullable Object> cells : table.rows()) {
            Map<String, @Nullable Object> row = new LinkedHashMap<>();
            for (int i = 0; i < cells.size(); i++) {
                row.put(
                        table.columns().get(i),
                        cells.get(i) instanceof Table.Share share ? (Object) share.value() : cells.get(i));
            }
            rows.add(row);
        }
        return rows;
    }
}
