package dev.wayfare.browser.build;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.callgraph.CallGraph;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.callgraph.CallSite;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.model.MethodReference;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * Compiles one page's code. Its arguments are a folder to work in, which is first on its class path, and then the mods'
 * jars, which are on it too. It writes {@code engine.js} there, or else {@code problems.txt}: on each line a jar, a tab and a message.
 */
public final class Compiler {
    private static final String LACKING = ", which a browser lacks. Do without it, or mark the method @JvmOnly";

    private Compiler() {}

    public static void main(String[] arguments) throws IOException, TeaVMToolException {
        Path work = Path.of(arguments[0]);
        Jars jars = new Jars(Arrays.stream(arguments).skip(1).map(Path::of).toList());
        Path tables =
                Files.createDirectories(work.resolve("dev/wayfare/browser")).resolve("Compiled.class");
        Files.write(tables, new Tables(jars.records, jars.extensions).write());

        Brackets.keep(work);

        TeaVMTool tool = new TeaVMTool();
        // Or else TeaVM would fill its gaps from this JDK's classes, and a page would depend on which JDK that is.
        tool.setClassPath(Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(File::new)
                .toList());
        tool.setMainClass("dev.wayfare.browser.Page");
        tool.setTargetDirectory(work.toFile());
        tool.setTargetFileName("engine.js");
        tool.setJsModuleType(JSModuleType.COMMON_JS);
        tool.setStrict(true);
        tool.setObfuscated(!Boolean.getBoolean("wayfare.readable"));
        tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        tool.getTransformers().addAll(List.of(Grafts.class.getName(), Arithmetic.class.getName()));
        tool.generate();

        Set<String> problems = new TreeSet<>(jars.clashes(tool.getClasses()));
        for (org.teavm.diagnostics.Problem problem : tool.getProblemProvider().getSevereProblems()) {
            problems.add(describe(problem, tool.getDependencyInfo().getCallGraph(), jars));
        }
        Files.write(work.resolve("problems.txt"), problems);
    }

    /** Names the nearest method of a mod's from which what is missing is reached. */
    private static String describe(org.teavm.diagnostics.Problem problem, CallGraph calls, Jars jars) {
        DefaultProblemTextConsumer words = new DefaultProblemTextConsumer();
        problem.render(words);
        String lack = words.getText()
                .replaceFirst("^(?:Method|Class|Field) (\\S+?)(\\(.*)? was not found", "$1")
                .replaceAll("\\s", " ");
        MethodReference first =
                problem.getLocation() == null ? null : problem.getLocation().getMethod();
        Set<MethodReference> seen = new HashSet<>();
        for (Deque<MethodReference> next =
                        new ArrayDeque<>(Stream.ofNullable(first).toList());
                !next.isEmpty(); ) {
            MethodReference method = next.remove();
            Optional<Path> jar = jars.holding(method.getClassName());
            // Past the engine's own code, it is the engine that asks.
            if (jar.isPresent() || method.getClassName().startsWith("dev.wayfare.")) {
                return jar.map(Path::toString).orElse("") + "\t" + method.getClassName() + "." + method.getName()
                        + " uses " + lack
                        + (method.equals(first)
                                ? ""
                                : " through " + requireNonNull(first).getClassName()) + LACKING;
            }
            CallGraphNode node = calls.getNode(method);
            for (CallSite site : node == null ? List.<CallSite>of() : node.getCallerCallSites()) {
                site.getCallers().stream()
                        .map(CallGraphNode::getMethod)
                        .filter(seen::add)
                        .forEach(next::add);
            }
        }
        return "\t" + first + " uses " + lack + LACKING;
    }
}
