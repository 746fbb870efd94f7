/** Compiles ink source, and imports ink's own JSON. */
@SuppressWarnings("module") // The command line is built after this module.
module dev.dormouse.compiler {
    requires com.fasterxml.jackson.core;
    requires com.ibm.icu;
    requires de.siegmar.fastcsv;
    requires java.xml;
    requires it.unimi.dsi.fastutil.core;
    requires org.antlr.antlr4.runtime;
    requires transitive dev.dormouse.runtime;

    exports dev.dormouse.compiler;
    exports dev.dormouse.compiler.internal.marks to
            dev.dormouse.cli;
    exports dev.dormouse.compiler.internal.names to
            dev.dormouse.cli;
    exports dev.dormouse.compiler.internal.parse to
            dev.dormouse.cli;
    exports dev.dormouse.compiler.internal.report to
            dev.dormouse.cli;
    exports dev.dormouse.compiler.internal.rows to
            dev.dormouse.cli;
    exports dev.dormouse.compiler.internal.source to
            dev.dormouse.cli;
    exports dev.dormouse.compiler.internal.syntax to
            dev.dormouse.cli;
    exports dev.dormouse.compiler.internal.tools.chart to
            dev.dormouse.cli;
    exports dev.dormouse.compiler.internal.tools.coverage to
            dev.dormouse.cli;
    exports dev.dormouse.compiler.internal.tools.editor to
            dev.dormouse.cli;
    exports dev.dormouse.compiler.internal.tools.expression to
            dev.dormouse.cli;
    exports dev.dormouse.compiler.internal.tools.lint to
            dev.dormouse.cli;
    exports dev.dormouse.compiler.internal.load to
            dev.dormouse.cli;
    exports dev.dormouse.compiler.internal.translation to
            dev.dormouse.cli;
    exports dev.dormouse.compiler.internal.translation.files to
            dev.dormouse.cli;
    exports dev.dormouse.compiler.internal.units to
            dev.dormouse.cli;
}
