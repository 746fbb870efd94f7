package dev.dormouse.cli.lsp;

import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.tools.editor.Occurrence;
import dev.dormouse.compiler.internal.tools.editor.Snapshot;
import dev.dormouse.compiler.internal.tools.lint.SourceLines;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Position;
import org.jspecify.annotations.Nullable;

/**
 * An open document within its compiled story.
 *
 * @param file what the compiler calls it
 * @param document as it is now, which may be later than the version that was compiled
 */
record FileView(StoryFiles files, Snapshot snapshot, String file, Document document) {
    private static final Pattern HEADING = Pattern.compile("\\s*(=+)\\s*(?:function\\s+)?([^\\s(=/]+)");

    static @Nullable FileView of(@Nullable OpenStory story, Document document) {
        String file = story == null ? null : story.files().nameOf(document.id());
        return story == null || file == null ? null : new FileView(story.files(), story.snapshot(), file, document);
    }

    /** Whether this very version was compiled. */
    boolean isCurrent() {
        return document.equals(files.document(file));
    }

    /**
     * Where a position was in the version that was compiled.
     *
     * @return empty if it is in the text that has changed since
     */
    OptionalInt compiledOffset(Position position) {
        int offset = document.offset(position);
        if (isCurrent()) {
            return OptionalInt.of(offset);
        }
        String now = document.source().text();
        String then = compiledText();
        // Whole lines must be the same, since a word or a condition around the position may have changed.
        int line = document.source().lineAt(offset);
        int start = document.source().lineStart(line);
        int end = document.source().lineEnd(line);
        int shift = then.length() - now.length();
        if (now.regionMatches(0, then, 0, Math.min(end + 1, now.length()))) {
            return OptionalInt.of(offset);
        }
        return now.regionMatches(start, then, start + shift, now.length() - start)
                ? OptionalInt.of(offset + shift)
                : OptionalInt.empty();
    }

    /** The section that a position is in, which is found by the heading above it if the text has changed. */
    Section sectionAt(Position position) {
        SourceFile source = document.source();
        int offset = document.offset(position);
        if (isCurrent()) {
            return snapshot.sectionAt(file, offset);
        }
        String stitch = null;
        for (int line = source.lineAt(offset); line > 0; line--) {
            Matcher heading = HEADING.matcher(source.text()).region(source.lineStart(line), source.lineEnd(line));
            if (heading.lookingAt() && heading.group(1).length() > 1) {
                return child(child(snapshot.names().top(), heading.group(2)), stitch);
            } else if (stitch == null && heading.lookingAt()) {
                stitch = heading.group(2);
            }
        }
        return child(snapshot.names().top(), stitch);
    }

    private static Section child(Section outer, @Nullable String name) {
        Section child = name == null ? null : outer.child(name);
        return child != null ? child : outer;
    }

    private String compiledText() {
        return new SourceLines(files)
                .line(file, 1)
                .map(line -> line.file().text())
                .orElse("");
    }

    @Nullable
    Occurrence occurrenceAt(Position position) {
        return snapshot.occurrenceAt(file, document.offset(position));
    }

    /** The top of the story, then the file's own sections. */
    List<Section> sections() {
        return Stream.concat(Stream.of(snapshot.names().top()), snapshot.sectionsIn(file).stream())
                .toList();
    }

    boolean holds(Span span) {
        return span.file().name().equals(file);
    }
}
