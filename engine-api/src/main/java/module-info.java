/** What a plugin compiles against. Records are read by reflection, so a module must open those that it hands over. */
@SuppressWarnings("module") // the core is built after this module
module dev.wayfare.api {
    requires transitive org.jspecify;
    requires transitive org.pf4j;

    exports dev.wayfare.api;
    exports dev.wayfare.api.internal to
            dev.wayfare.core;
}
