/** What a host embeds. Start at {@link dev.wayfare.core.Wayfare}. */
// java-semver fixes its module name in its manifest.
@SuppressWarnings("requires-automatic")
module dev.wayfare.core {
    requires transitive dev.wayfare.api;
    requires com.fasterxml.jackson.core;
    requires com.github.zafarkhaja.semver;
    requires dev.wayfare.icu;
    requires org.slf4j;

    exports dev.wayfare.core;

    uses dev.wayfare.api.ToolContent;

    // Data reads the engine's own records by reflection.
    opens dev.wayfare.core.content to
            dev.wayfare.api;
    opens dev.wayfare.core.formula to
            dev.wayfare.api;
    opens dev.wayfare.core.mods to
            dev.wayfare.api;
    opens dev.wayfare.core.save to
            dev.wayfare.api;
    opens dev.wayfare.core.text to
            dev.wayfare.api;
    opens dev.wayfare.core.world to
            dev.wayfare.api;
}
