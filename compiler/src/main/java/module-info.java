/** Compiles ink source, and imports ink's own JSON. */
module dev.dormouse.compiler {
    requires com.fasterxml.jackson.core;
    requires it.unimi.dsi.fastutil.core;
    requires org.antlr.antlr4.runtime;
    requires transitive dev.dormouse.runtime;

    exports dev.dormouse.compiler;
}
