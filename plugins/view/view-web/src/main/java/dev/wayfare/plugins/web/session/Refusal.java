package dev.wayfare.plugins.web.session;

import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Text;

/** Stops a request or a message, and tells its sender why in their language. */
public final class Refusal extends RuntimeException {
    /** The kinds of refusal, with their numbers in HTTP. */
    public enum Status {
        BAD_REQUEST(400),
        UNAUTHORIZED(401),
        FORBIDDEN(403),
        NOT_FOUND(404),
        CONFLICT(409),
        CONTENT_TOO_LARGE(413),
        TOO_MANY_REQUESTS(429),
        SERVICE_UNAVAILABLE(503);

        public final int code;

        Status(int code) {
            this.code = code;
        }
    }

    public final Status status;
    public final transient Text reason;

    private Refusal(Text reason) {
        super(reason.key(), null, false, false);
        status = Status.BAD_REQUEST;
        this.reason = reason;
    }

    /** What to tell a page of a refusal, a {@link ProblemException} or an IllegalArgumentException. */
    public static Refusal of(RuntimeException e) {
        return e instanceof Refusal refusal
                ? refusal
                : new Refusal(
                        e instanceof ProblemException problems
                                ? problems.text()
                                : Text.verbatim(String.valueOf(e.getMessage())));
    }

    /** The reason is the text {@code web.KEY}. */
    public Refusal(Status status, String key, Object... namesAndValues) {
        super(key, null, false, false);
        this.status = status;
        reason = Text.of("web." + key, namesAndValues);
    }
}
