package dev.wayfare.api;

/** How a line of the log should feel. Front ends colour by it. It is saved with the line. */
public enum Tone {
    GOOD,
    BAD,
    NEUTRAL
}
