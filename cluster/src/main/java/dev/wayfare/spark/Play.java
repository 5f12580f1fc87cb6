package dev.wayfare.spark;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.Serializable;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.apache.spark.SparkFiles;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** What an executor does with one task: it plays a range of seeds. Its first task loads the game, and the others share that. */
final class Play implements scala.Function1<scala.collection.Iterator<byte[]>, byte[]>, Serializable {
    private static @Nullable UnaryOperator<byte[]> worker;

    /** The name of the file that has the mods. */
    private final String shipment;

    Play(String shipment) {
        this.shipment = shipment;
    }

    @Override
    public byte[] apply(scala.collection.Iterator<byte[]> task) {
        try {
            UnaryOperator<byte[]> loaded = worker(shipment);
            return Installation.get().within(() -> loaded.apply(task.next()));
        } catch (Exception e) {
            Throwable cause = e instanceof InvocationTargetException ? requireNonNull(e.getCause()) : e;
            // Spark could not load the classes of our own exceptions, so it gets the words, and the executor's log gets
            // the rest.
            LoggerFactory.getLogger(Play.class).error("The games failed", cause);
            throw new IllegalStateException(requireNonNullElse(cause.getMessage(), cause.toString()));
        }
    }

    @SuppressWarnings("unchecked")
    private static synchronized UnaryOperator<byte[]> worker(String shipment) throws Exception {
        if (worker == null) {
            Installation.get().add(Path.of(SparkFiles.get(shipment)));
            worker = (UnaryOperator<byte[]>) Installation.get().call("worker");
        }
        return worker;
    }
}
