package dev.wayfare.spark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A real standalone master and its workers, on loopback. Each is started by Spark's own launcher, as its scripts do. */
final class Standalone implements AutoCloseable {
    static final Path CHECKOUT = Path.of(System.getProperty("checkout"));

    private static final Path HOME = CHECKOUT.resolve("cluster/target/spark");
    private static final String LOOPBACK = "127.0.0.1";
    private static final String QUICK = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
    private static final int PATIENCE_MINUTES = 5;

    final List<Process> workers = new ArrayList<>();

    private final Path work;
    private final Process master;
    private final String address;

    Standalone(Path work) throws Exception {
        this.work = work;
        // By this file, the launcher knows a distribution from a checkout.
        Files.writeString(HOME.resolve("RELEASE"), "");
        master = daemon("master", "org.apache.spark.deploy.master.Master");
        address = logged(master, "master", "Starting Spark master at (spark://\\S+)");
    }

    /** Each has one core, and an ASCII locale, as a bare container has. */
    void addWorkers(int count) throws Exception {
        int first = workers.size();
        for (int i = first; i < first + count; i++) {
            workers.add(daemon(
                    "worker-" + i,
                    "org.apache.spark.deploy.worker.Worker",
                    "--cores",
                    "1",
                    "--memory",
                    "1g",
                    "--work-dir",
                    work.resolve("worker-" + i).toString(),
                    address));
        }
        for (int i = first; i < first + count; i++) {
            logged(workers.get(i), "worker-" + i, "(Successfully registered with master)");
        }
    }

    /** {@code spark-submit}, which waits for both cores, so that both workers take part. */
    ProcessBuilder submit(List<String> arguments) throws Exception {
        List<String> words = new ArrayList<>(
                List.of("org.apache.spark.deploy.SparkSubmit", "--master", address, "--driver-java-options", QUICK));
        Stream.of(
                        "spark.ui.enabled=false",
                        "spark.cores.max=2",
                        "spark.scheduler.minRegisteredResourcesRatio=1",
                        "spark.executor.extraJavaOptions=-Dexecutor=true -Djava.io.tmpdir=" + work + " " + QUICK)
                .forEach(setting -> words.addAll(List.of("--conf", setting)));
        words.add(CHECKOUT.resolve("cluster/target/wayfare-spark.jar").toString());
        words.addAll(arguments);
        return launcher(words);
    }

    private Process daemon(String name, String main, String... more) throws Exception {
        List<String> words = new ArrayList<>(List.of(main, "--host", LOOPBACK, "--port", "0", "--webui-port", "0"));
        words.addAll(List.of(more));
        ProcessBuilder daemon = launcher(words)
                .redirectErrorStream(true)
                .redirectOutput(work.resolve(name + ".log").toFile());
        daemon.environment().put("LC_ALL", "C");
        return daemon.start();
    }

    private ProcessBuilder launcher(List<String> words) throws Exception {
        String java = System.getProperty("java.home");
        ProcessBuilder process = new ProcessBuilder(
                        java + "/bin/java", "-cp", HOME + "/jars/*", "org.apache.spark.launcher.Main")
                .directory(work.toFile());
        process.command().addAll(words);
        process.environment()
                .putAll(Map.of(
                        "JAVA_HOME",
                        java,
                        "SPARK_HOME",
                        HOME.toString(),
                        "SPARK_SCALA_VERSION",
                        "2.13",
                        "SPARK_LOCAL_IP",
                        LOOPBACK,
                        "SPARK_LOCAL_HOSTNAME",
                        LOOPBACK,
                        "SPARK_LOCAL_DIRS",
                        work.toString(),
                        "SPARK_DAEMON_JAVA_OPTS",
                        "-Dspark.master.rest.enabled=false " + QUICK));
        String printed = new String(process.start().getInputStream().readAllBytes(), UTF_8);
        return process.command(
                List.of(printed.substring(printed.indexOf("\0\n") + 2).split("\0", 0)));
    }

    private String logged(Process daemon, String name, String pattern) throws Exception {
        return await(daemon, work.resolve(name + ".log"), pattern);
    }

    /** Waits until a running process has put a match in a file, and gives its first group. */
    static String await(Process writer, Path file, String pattern) throws Exception {
        String text = "";
        for (int tries = 0; tries < PATIENCE_MINUTES * 600 && writer.isAlive(); tries++) {
            text = Files.exists(file) ? Files.readString(file, ISO_8859_1) : "";
            Matcher found = Pattern.compile(pattern).matcher(text);
            if (found.find()) {
                return found.group(1);
            }
            Thread.sleep(100);
        }
        throw new AssertionError(file + " never had " + pattern + ":\n" + text);
    }

    static int status(Process process) throws InterruptedException {
        if (!process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)) {
            kill(process);
            throw new AssertionError("a command hangs");
        }
        return process.exitValue();
    }

    /** As if its machine had lost power: a worker's executors go with it. */
    static void kill(Process process) {
        List<ProcessHandle> all = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .toList();
        all.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }

    @Override
    public void close() {
        workers.forEach(Standalone::kill);
        kill(master);
    }
}
