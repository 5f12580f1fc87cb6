package dev.wayfare.api;

/** Something for the view to show or play once, such as a sound. It is never saved or hashed. */
public record Cue(String kind, Data data) {}
