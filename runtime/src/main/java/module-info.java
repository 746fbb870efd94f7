/** Plays compiled ink stories. All that a game needs is in the one public package. */
@SuppressWarnings("module") // The compiler and the command line are built after this module.
module dev.dormouse.runtime {
    requires com.fasterxml.jackson.core;
    requires it.unimi.dsi.fastutil.core;
    requires static transitive org.jspecify;

    exports dev.dormouse.runtime;
    exports dev.dormouse.runtime.internal.format to
            dev.dormouse.cli,
            dev.dormouse.compiler;
    exports dev.dormouse.runtime.internal.language to
            dev.dormouse.cli,
            dev.dormouse.compiler;
    exports dev.dormouse.runtime.internal.program to
            dev.dormouse.cli,
            dev.dormouse.compiler;
    exports dev.dormouse.runtime.internal.save.json to
            dev.dormouse.cli;
    exports dev.dormouse.runtime.internal.story to
            dev.dormouse.cli,
            dev.dormouse.compiler;
    exports dev.dormouse.runtime.internal.sync.prompt to
            dev.dormouse.cli;
    exports dev.dormouse.runtime.internal.sync.room to
            dev.dormouse.cli;
    exports dev.dormouse.runtime.internal.value to
            dev.dormouse.cli;
    exports dev.dormouse.runtime.internal.vm to
            dev.dormouse.cli,
            dev.dormouse.compiler;
}
