package dev.wayfare.cli;

import static java.util.Objects.requireNonNull;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.AppenderBase;
import ch.qos.logback.core.spi.ContextAwareBase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends what plugins log, and stack traces, to a file in the home folder, never to the screen. The first one creates it. */
public final class LogFile extends ContextAwareBase implements Configurator {
    /** A mod that fails in every game of an audit must not fill the disk. */
    private static final int MOST_TRACES = 100;

    private static final List<String> LIBRARIES =
            List.of("org.eclipse", "io.javalin", "org.pf4j", "org.sqlite", "org.jline", "com.password4j");

    private static final long MOST_BYTES = 4 << 20;

    @Override
    public ExecutionStatus configure(LoggerContext context) {
        context.getLogger(Logger.ROOT_LOGGER_NAME).setLevel(Level.WARN);
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }

    /** From now on, the entries go to this file and no other. Each level is {@code LEVEL} or {@code LOGGER=LEVEL}. */
    static void writeTo(Path file, List<String> levels) {
        AppenderBase<ILoggingEvent> appender = new AppenderBase<>() {
            private int traces;

            @Override
            protected void append(ILoggingEvent event) {
                if (event.getThrowableProxy() == null || traces++ < MOST_TRACES) {
                    try {
                        write(event, file);
                    } catch (IOException e) {
                        addError("cannot write " + file, e);
                    }
                }
            }
        };
        LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
        appender.setContext(context);
        appender.start();
        context.getLogger(Logger.ROOT_LOGGER_NAME).detachAndStopAllAppenders();
        context.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(appender);
        context.getLoggerList()
                .forEach(logger ->
                        logger.setLevel(logger.getName().equals(Logger.ROOT_LOGGER_NAME) ? Level.INFO : null));
        LIBRARIES.forEach(library -> context.getLogger(library).setLevel(Level.WARN));
        for (String wish : levels) {
            int equals = wish.indexOf('=');
            Level level = Level.toLevel(wish.substring(equals + 1), null);
            if (level == null) {
                throw new IllegalArgumentException(
                        "--log takes off, error, warn, info, debug or trace, not \"" + wish + "\"");
            }
            context.getLogger(equals < 0 ? Logger.ROOT_LOGGER_NAME : wish.substring(0, equals))
                    .setLevel(level);
        }
    }

    private static void write(ILoggingEvent event, Path file) throws IOException {
        Files.createDirectories(requireNonNull(file.getParent()));
        if (Files.exists(file) && Files.size(file) > MOST_BYTES) {
            Files.move(file, file.resolveSibling("wayfare.old.log"), StandardCopyOption.REPLACE_EXISTING);
        }
        String entry = event.getInstant() + " " + event.getLevel() + " " + event.getLoggerName() + ": "
                + event.getFormattedMessage().replaceAll("[\\p{Cc}&&[^\\n\\t]]", " ") + "\n"
                + ThrowableProxyUtil.asString(event.getThrowableProxy());
        Files.writeString(file, entry, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
}
