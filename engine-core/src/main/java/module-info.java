/** What a host embeds. Start at {@link dev.wayfare.core.Wayfare}. */
// ICU and java-semver fix their module names in their manifests.
@SuppressWarnings("requires-automatic")
module dev.wayfare.core {
    requires transitive dev.wayfare.api;
    requires com.fasterxml.jackson.core;
    requires com.github.zafarkhaja.semver;
    requires com.ibm.icu;
    // Jars and zips are read in place, and jlink would leave this provider out.
    requires jdk.zipfs;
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
