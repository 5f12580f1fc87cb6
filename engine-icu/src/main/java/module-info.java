/** The part of ICU4J that formats messages. It is the engine's own, and no part of its API. */
@SuppressWarnings("module") // the core is built after this module
module dev.wayfare.icu {
    requires org.tukaani.xz;

    exports wayfare.icu.text to
            dev.wayfare.core;
}
