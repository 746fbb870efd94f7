package dev.dormouse.compiler;

import dev.dormouse.compiler.internal.inkjson.JsonImport;
import dev.dormouse.compiler.internal.load.SourceLoader;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.rows.RowInference;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns the JSON that Inky and inklecate export, in format versions 18 to 21, into a program. What is wrong with a file
 * is never thrown: it is a diagnostic of the result. Any number of threads may import at once.
 */
public final class InkImporter {
    private static final String UNNAMED_FILE = "story.ink.json";

    private InkImporter() {}

    /**
     * Imports a file on disk.
     *
     * @param file usually named {@code story.ink.json}
     * @return the program, or why there is none
     * @throws IOException if the file cannot be read
     */
    public static Compilation importJson(Path file) throws IOException {
        SourceResolver folder = SourceResolver.folder(file.toAbsolutePath().resolveSibling(""));
        return importJson(String.valueOf(file.getFileName()), folder, SourceLimits.DEFAULT);
    }

    /**
     * Imports a file from anywhere.
     *
     * @param name the file's name
     * @param files where it comes from
     * @param limits of which only the size of the source applies
     * @return the program, or why there is none
     * @throws IOException if the file cannot be read
     */
    public static Compilation importJson(String name, SourceResolver files, SourceLimits limits) throws IOException {
        Diagnostics diagnostics = new Diagnostics();
        try {
            Program program = load(new SourceLoader(files, limits, diagnostics).enterMain(name), diagnostics);
            return new Compilation(program, diagnostics.all());
        } catch (OutOfMemoryError e) {
            SourceLoader.reportTooLargeForMemory(name, diagnostics);
            return new Compilation(null, diagnostics.all());
        }
    }

    private static @Nullable Program load(@Nullable SourceFile file, Diagnostics diagnostics) {
        Bytecode bytecode = file == null ? null : JsonImport.translate(file, diagnostics);
        return bytecode == null
                ? null
                : new LoadedProgram(bytecode, RowInference.of(bytecode).rows());
    }

    /**
     * Imports text, which messages call {@code story.ink.json}.
     *
     * @param json the text
     * @return the program, or why there is none
     */
    public static Compilation importText(String json) {
        try {
            return importJson(UNNAMED_FILE, SourceResolver.of(Map.of(UNNAMED_FILE, json)), SourceLimits.DEFAULT);
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
    }
}
