package dev.dormouse.compiler;

import dev.dormouse.runtime.Program;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The result of compiling a story. Immutable, so any thread may use it. */
public final class Compilation {
    private final @Nullable Program program;
    private final List<Diagnostic> diagnostics;

    Compilation(@Nullable Program program, List<Diagnostic> diagnostics) {
        this.program = program;
        this.diagnostics = List.copyOf(diagnostics);
    }

    /** {@return the errors, warnings and {@code TODO} notes, ordered by file and position} */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    /** {@return whether there is a program, which there is unless a diagnostic is an error} */
    public boolean succeeded() {
        return program != null;
    }

    /**
     * {@return the compiled story}
     *
     * @throws CompileException if the story has errors
     */
    public Program program() {
        if (program == null) {
            throw new CompileException(diagnostics);
        }
        return program;
    }
}
