package dev.wayfare.cli;

import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.lab.Cluster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/** What {@code wayfare-spark.jar} calls, from a class loader that shares only the JDK with this one. */
public final class ClusterMain {
    private record Connected(int ranges, BiFunction<List<byte[]>, Consumer<byte[]>, Future<?>> jobs)
            implements Cluster {
        @Override
        public Future<?> submit(List<byte[]> tasks, Consumer<byte[]> results) {
            return jobs.apply(tasks, results);
        }
    }

    private ClusterMain() {}

    /**
     * Runs a command, and returns its exit status.
     *
     * @param connect sends each worker a zip to unpack into its installation, and gives {@link Cluster#ranges}
     * @param jobs is {@link Cluster#submit}
     */
    public static int run(
            String[] arguments,
            ToIntFunction<Path> connect,
            BiFunction<List<byte[]>, Consumer<byte[]>, Future<?>> jobs) {
        return Main.run(Path.of(""), arguments, job -> {
            Path zip = Task.installation().resolve("job.zip");
            zip.toFile().deleteOnExit();
            try {
                Shipment.write(job, zip);
            } catch (IOException e) {
                throw new ProblemException(Problem.error(null, null, "cannot pack the mods for the workers: " + e));
            }
            return new Connected(connect.applyAsInt(zip), jobs);
        });
    }

    /** What does the tasks on a worker, once that zip is unpacked. */
    public static UnaryOperator<byte[]> worker() throws IOException {
        return Shipment.read().worker();
    }
}
