package dev.wayfare.api;

/** Marks a record of content that is only ever shown, such as a mark on a map. Audits do not expect its entries to come up. */
public interface Backdrop {}
