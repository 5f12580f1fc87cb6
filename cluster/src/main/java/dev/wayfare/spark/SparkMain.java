package dev.wayfare.spark;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.apache.spark.SimpleFutureAction;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import scala.concurrent.ExecutionContext;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/** What {@code spark-submit} starts. The command runs here as it does anywhere, and Spark is started only once it has games to play. */
public final class SparkMain {
    private static final int RANGES_A_CORE = 16;

    private final ClassLoader sparkLoader = Thread.currentThread().getContextClassLoader();
    private final String name;
    private @Nullable JavaSparkContext spark;
    private String shipment = "";

    private SparkMain(String name) {
        this.name = name;
    }

    public static void main(String[] arguments) throws Exception {
        SparkMain main = new SparkMain("wayfare " + String.join(" ", arguments));
        ToIntFunction<Path> connect = zip -> main.inSpark(() -> main.connect(zip));
        BiFunction<List<byte[]>, Consumer<byte[]>, Future<?>> jobs =
                (tasks, results) -> main.inSpark(() -> main.submit(tasks, results));
        int status = (Integer) Installation.get().call("run", arguments, connect, jobs);
        if (main.spark != null) {
            main.spark.sc().stop(status);
        }
        System.exit(status);
    }

    private <T> T inSpark(Callable<T> work) {
        try {
            return Installation.within(sparkLoader, work);
        } catch (Exception e) {
            throw failure(e);
        }
    }

    private int connect(Path zip) {
        SparkConf settings = new SparkConf()
                .setIfMissing("spark.log.level", "WARN")
                // Each result is merged as it comes, so their sum takes no memory.
                .setIfMissing("spark.driver.maxResultSize", "0");
        if (settings.get("spark.app.name", "").equals(SparkMain.class.getName())) {
            settings.setAppName(name);
        }
        spark = new JavaSparkContext(settings);
        spark.addFile(zip.toString());
        shipment = String.valueOf(zip.getFileName());
        // Spark counts only the cores that have reported, and an empty job waits for the first of them.
        spark.parallelize(List.of(0), 1).count();
        return RANGES_A_CORE * spark.defaultParallelism();
    }

    private Future<?> submit(List<byte[]> tasks, Consumer<byte[]> results) {
        JavaSparkContext context = requireNonNull(spark);
        List<Object> partitions =
                IntStream.range(0, tasks.size()).<Object>mapToObj(i -> i).toList();
        SimpleFutureAction<BoxedUnit> job = context.sc()
                .submitJob(
                        context.parallelize(tasks, tasks.size()).rdd(),
                        new Play(shipment),
                        CollectionConverters.asScala(partitions).toSeq(),
                        (partition, result) -> {
                            results.accept(result);
                            return BoxedUnit.UNIT;
                        },
                        () -> BoxedUnit.UNIT);
        CompletableFuture<Boolean> done = new CompletableFuture<>() {
            @Override
            public boolean cancel(boolean interrupt) {
                if (!isDone()) {
                    job.cancel();
                }
                return super.cancel(interrupt);
            }
        };
        job.onComplete(
                end -> end.isSuccess()
                        ? done.complete(true)
                        : done.completeExceptionally(failure(end.failed().get())),
                ExecutionContext.global());

        return done;
    }

    /** Spark's own message holds a whole stack trace. */
    private static IllegalStateException failure(Throwable thrown) {
        String why =
                String.valueOf(requireNonNullElse(thrown.getCause(), thrown).getMessage());
        return new IllegalStateException(
                "on the cluster: " + why.lines().findFirst().orElse("").replaceAll("^error: |\\.$", ""), thrown);
    }
}
