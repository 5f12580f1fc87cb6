package dev.wayfare.core.content;

import dev.wayfare.core.text.Glossary;

/** What came of one attempt to make rules from a lineup of mods. They may be played only if no error was found. */
public record Assembly(Outline outline, Glossary glossary, Findings findings) {}
