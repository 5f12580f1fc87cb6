package dev.wayfare.core.world;

import java.util.List;
import java.util.Optional;

/** Names the module of the JDK that a runtime trimmed by {@code jlink} lacks. Such a runtime cannot tell that by itself. */
public final class JdkModules {
    /** Each module, and how its packages begin. The first that fits counts. */
    private static final List<String> MODULES = List.of(
            "java.desktop java.awt java.beans javax.swing javax.imageio javax.sound javax.print",
            "java.sql java.sql javax.sql",
            "java.logging java.util.logging",
            "java.prefs java.util.prefs",
            "java.net.http java.net.http",
            "java.management java.lang.management javax.management",
            "java.instrument java.lang.instrument",
            "java.naming javax.naming",
            "java.xml javax.xml org.w3c.dom org.xml.sax",
            "java.scripting javax.script",
            "java.rmi java.rmi",
            "java.compiler javax.tools javax.lang.model javax.annotation.processing",
            "java.security.jgss org.ietf.jgss",
            "jdk.httpserver com.sun.net.httpserver",
            "jdk.unsupported sun.misc");

    private JdkModules() {}

    /** The end of a sentence, if what was thrown tells of such a class. */
    public static Optional<String> missing(Throwable thrown) {
        String name = thrown instanceof NoClassDefFoundError || thrown instanceof ClassNotFoundException
                ? String.valueOf(thrown.getMessage()).replace('/', '.')
                : "";
        return MODULES.stream()
                .map(line -> List.of(line.split(" ")))
                .filter(words -> words.stream().skip(1).anyMatch(start -> name.startsWith(start + ".")))
                .findFirst()
                .map(words -> ", and this Java runtime lacks the module " + words.get(0)
                        + ". Give that to jlink, under --add-modules");
    }
}
