/** Bots, audits, and the test kit for plugin authors. */
@SuppressWarnings("requires-automatic") // Commons Math 3 has only the name of its file.
module dev.wayfare.lab {
    requires transitive dev.wayfare.core;
    requires commons.math3;
    requires org.apache.commons.csv;

    exports dev.wayfare.lab;

    opens dev.wayfare.lab.content to
            dev.wayfare.api;

    provides dev.wayfare.api.ToolContent with
            dev.wayfare.lab.content.LabContent;
}
