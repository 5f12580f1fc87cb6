package dev.wayfare.api;

/** A stretch of a text in one style: see {@link Engine#spans}. Its words are plain text. */
public record Span(String words, boolean bold, boolean italic) {}
