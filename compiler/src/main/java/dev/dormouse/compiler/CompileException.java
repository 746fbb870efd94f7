package dev.dormouse.compiler;

import java.util.List;

/** A program was asked for, but the story has errors. The message shows each of them with its source. */
public final class CompileException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Diagnostic> diagnostics;

    CompileException(List<Diagnostic> diagnostics) {
        super(describe(diagnostics));
        this.diagnostics = diagnostics;
    }

    private static String describe(List<Diagnostic> diagnostics) {
        StringBuilder text = new StringBuilder("the story does not compile\n");
        for (Diagnostic diagnostic : diagnostics) {
            if (diagnostic.severity() == Diagnostic.Severity.ERROR) {
                text.append('\n').append(diagnostic.render());
            }
        }
        return text.toString();
    }

    /** {@return all that the compiler reported, warnings included} */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }
}
