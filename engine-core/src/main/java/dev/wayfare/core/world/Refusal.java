package dev.wayfare.core.world;

import dev.wayfare.api.Text;

/** Unwinds an input that a plugin has refused. */
final class Refusal extends RuntimeException {
    final transient Text reason;

    Refusal(Text reason) {
        super("only an input can be refused", null, false, false);
        this.reason = reason;
    }
}
