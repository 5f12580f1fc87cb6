package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.lab.Lab;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What a cluster's worker needs in order to make the lab that a command has.
 *
 * @param sides one, or the two of a comparison
 */
record ClusterJob(String setting, List<Sources> sides, GameOptions options, BotOptions bot) {
    /** Loads the engines, which stay open for as long as the process lives. Each task takes one core. */
    UnaryOperator<byte[]> worker() {
        List<Catalog> catalogs =
                sides.stream().map(side -> side.builder().catalog()).toList();
        List<Engine> engines = catalogs.stream().map(this::load).toList();
        Engine engine = engines.get(0);
        Lab lab =
                Lab.of(engine).threads(1).player(bot.player(catalogs.get(catalogs.size() - 1), engine, Long.MAX_VALUE));
        UnaryOperator<byte[]> worker =
                bot.lookahead(engine).map(lab::judge).orElse(lab).worker(engines.size() > 1 ? engines.get(1) : null);
        for (Catalog catalog : catalogs) {
            worker = watched(catalog, worker);
        }
        return worker;
    }

    private Engine load(Catalog catalog) {
        return options.applyThoseOf(catalog.load(setting));
    }

    private static UnaryOperator<byte[]> watched(Catalog catalog, UnaryOperator<byte[]> worker) {
        return task -> {
            try {
                return Task.watched(catalog, () -> worker.apply(task));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }
}
