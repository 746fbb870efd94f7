package dev.dormouse.compiler.internal.tools.lint;

import dev.dormouse.compiler.SourceLimits;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.load.SourceDecoder;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Reads a story's source again, to quote it: the compiled story keeps only positions. */
public final class SourceLines {
    private final SourceResolver sources;
    private final Map<String, Optional<SourceFile>> files = new HashMap<>();

    public SourceLines(SourceResolver sources) {
        this.sources = sources;
    }

    /** A whole line, without its end; empty if the source cannot be read. */
    public Optional<Span> line(String file, int line) {
        return files.computeIfAbsent(file, this::read)
                .filter(source ->
                        line >= 1 && line <= source.lineAt(source.text().length()))
                .map(source -> new Span(source, source.lineStart(line), source.lineEnd(line)));
    }

    private Optional<SourceFile> read(String name) {
        try (InputStream in = sources.open(name)) {
            byte[] bytes = in.readNBytes(SourceLimits.DEFAULT.sourceBytes());
            return Optional.ofNullable(new SourceDecoder(name, bytes, new Diagnostics()).decode());
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}
