package dev.wayfare.plugins.web;

import dev.wayfare.api.Text;
import io.javalin.http.HttpStatus;

/** Stops a request or a message, and tells its sender why in their language. */
public final class Refusal extends RuntimeException {
    final HttpStatus status;
    final transient Text reason;

    /** The reason is the text {@code web.KEY}. */
    public Refusal(HttpStatus status, String key, Object... namesAndValues) {
        super(key, null, false, false);
        this.status = status;
        reason = Text.of("web." + key, namesAndValues);
    }
}
