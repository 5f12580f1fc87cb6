package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.Inquiry;
import dev.wayfare.lab.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "why", description = "Tells why an entry fires as seldom as it does.")
final class WhyCommand extends Study {
    @Parameters(index = "1", paramLabel = "KIND/ID", description = "The entry, such as storylets/peddler.")
    String entry = "";

    @Option(
            names = "--runs",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "How many games. Default: 1000.")
    long runs = 1000;

    @Override
    int run(Catalog catalog, Report report) {
        Engine engine = load(catalog, report);
        Autoplay player = bot.player(catalog, engine, Long.MAX_VALUE);
        Inquiry inquiry = play(engine, player, runs, lab -> lab.why(entry));
        report.field("runs", runs);
        report.field("fired", inquiry.fired());
        report.field("games", inquiry.games());
        report.field("considered", inquiry.considered());
        report.field("clauses", inquiry.clauses());
        report.line(String.format(
                Locale.ROOT,
                "%s came up %,d times, in %,d of %,d games.",
                entry,
                inquiry.fired(),
                inquiry.games(),
                runs));
        if (inquiry.clauses().isEmpty()) {
            report.line("It has no \"when\". Look at its weight or its event, or at what leads to it.");
        } else if (inquiry.considered() == 0) {
            report.line("Its \"when\" was never asked: its event never came, or its pool was never drawn from.");
        } else {
            List<List<@Nullable Object>> rows = new ArrayList<>();
            inquiry.clauses()
                    .forEach(clause -> rows.add(Arrays.asList(
                            clause.text(), new Table.Share(clause.held()), new Table.Share(clause.alone()))));
            rows.add(Arrays.asList("(all of them)", new Table.Share(inquiry.eligible()), null));
            String title = String.format(Locale.ROOT, "Its \"when\" was asked %,d times", inquiry.considered());
            report.tables(
                    List.of(new Table("clauses", title, List.of("clause", "held", "the only one to fail"), rows)));
        }
        report.field("faults", faults(inquiry.outcomes(), engine, player, report));
        return inquiry.outcomes().faulted() == 0 ? DONE : FAILED;
    }
}
