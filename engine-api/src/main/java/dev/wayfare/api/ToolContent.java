package dev.wayfare.api;

import java.util.Map;

/**
 * Content that a tool reads and no game does, such as what an audit should measure. A tool names its class in
 * {@code META-INF/services/dev.wayfare.api.ToolContent} on the host's class path. Every engine then checks that content
 * as it does a plugin's, and hands it over through {@link Inspector#read}.
 */
public interface ToolContent {
    /** The record to read each kind as: see {@link Field}. The key {@code rules/ID} stands for one entry of rules.json. */
    Map<String, Class<? extends Record>> kinds();
}
