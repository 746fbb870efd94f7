package dev.dormouse.compiler;

import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.translation.Translation;
import dev.dormouse.compiler.internal.units.Units;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.internal.language.Language;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The result of compiling a story. Immutable, so any thread may use it. */
public final class Compilation {
    private final @Nullable Program program;
    private final List<Diagnostic> diagnostics;

    /** Null for a story that was imported. */
    private final @Nullable Units units;

    Compilation(@Nullable Program program, List<Diagnostic> diagnostics) {
        this(program, diagnostics, null);
    }

    Compilation(@Nullable Program program, List<Diagnostic> diagnostics, @Nullable Units units) {
        this.units = units;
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

    /**
     * Adds a language from a translator's file, in place of any with the same tag. A unit that is wrong gives a warning
     * and stays in the source's language. A file that cannot be used at all gives an error.
     *
     * @param file a {@code .po}, {@code .xlf} or {@code .csv} file, as {@code dormouse translate} writes them
     * @return a compilation with that language too, and the diagnostics of both; this one if it has errors
     * @throws IOException if the file cannot be read
     * @throws IllegalStateException if the story was imported from ink's JSON, which does not keep its lines whole
     */
    public Compilation withTranslation(Path file) throws IOException {
        return withTranslation(file.toString(), Files.readAllBytes(file));
    }

    /**
     * {@link #withTranslation(Path)} for a file that has been read already.
     *
     * @param fileName its name, whose ending gives its format
     * @param content its bytes
     * @return a compilation with that language too
     */
    public Compilation withTranslation(String fileName, byte[] content) {
        if (!(program instanceof LoadedProgram loaded)) {
            return this;
        }
        if (units == null) {
            throw new IllegalStateException("only a story that was compiled from ink source can be translated");
        }
        Diagnostics found = new Diagnostics();
        Translation translation = Translation.read(units, fileName, content, "", found);
        List<Diagnostic> all = new ArrayList<>(diagnostics);
        if (translation == null) {
            all.addAll(found.all());
            return new Compilation(null, all, units);
        }
        Language language = translation.compile(loaded.executable(), found);
        for (Diagnostic problem : found.all()) {
            all.add(asWarning(problem));
        }
        return new Compilation(loaded.withTranslations(Language.with(loaded.translations(), language)), all, units);
    }

    private static Diagnostic asWarning(Diagnostic problem) {
        return new Diagnostic(
                problem.code(),
                Diagnostic.Severity.WARNING,
                problem.message(),
                problem.file(),
                problem.line(),
                problem.column(),
                problem.excerpt(),
                problem.label(),
                problem.help());
    }
}
