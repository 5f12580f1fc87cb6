package dev.wayfare.browser;

import org.jspecify.annotations.Nullable;
import org.slf4j.Marker;
import org.slf4j.event.Level;
import org.slf4j.helpers.LegacyAbstractLogger;
import org.slf4j.helpers.MessageFormatter;
import org.teavm.jso.JSBody;

/** Writes warnings and errors to the browser's console. */
public final class ConsoleLogger extends LegacyAbstractLogger {
    @Override
    protected void handleNormalizedLoggingCall(
            Level level,
            @Nullable Marker marker,
            String message,
            @Nullable Object[] arguments,
            @Nullable Throwable thrown) {
        print(MessageFormatter.basicArrayFormat(message, arguments), thrown == null ? "" : thrown.toString());
    }

    @JSBody(
            params = {"message", "cause"},
            script = "console.warn(message, cause);")
    private static native void print(String message, String cause);

    @Override
    protected @Nullable String getFullyQualifiedCallerName() {
        return null;
    }

    @Override
    public boolean isTraceEnabled() {
        return false;
    }

    @Override
    public boolean isDebugEnabled() {
        return false;
    }

    @Override
    public boolean isInfoEnabled() {
        return false;
    }

    @Override
    public boolean isWarnEnabled() {
        return true;
    }

    @Override
    public boolean isErrorEnabled() {
        return true;
    }
}
