package dev.dormouse.compiler.internal.tools.editor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.names.Referent;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.parse.ParseCache;
import dev.dormouse.compiler.internal.parse.SourceScanner;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Report;
import dev.dormouse.compiler.internal.source.Span;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Renames a symbol. Instead of repeating ink's rules on which names clash or hide one another, it compiles the renamed
 * story, and refuses if there is a new error or if any name has changed its meaning.
 */
public final class Rename {
    private final String mainFile;
    private final SourceResolver files;
    private final Snapshot before;

    /** The snapshot is of these files. */
    public Rename(String mainFile, SourceResolver files, Snapshot before) {
        this.mainFile = mainFile;
        this.files = files;
        this.before = before;
    }

    /** The symbol that can be renamed at an occurrence. */
    public static Symbol subject(@Nullable Occurrence occurrence) throws RenameException {
        if (occurrence == null) {
            throw new RenameException("There is no name here to rename.");
        } else if (occurrence.referent() instanceof Symbol symbol) {
            return symbol;
        }
        throw new RenameException("`" + occurrence.span().text() + "` is built in, so it cannot be renamed.");
    }

    /** The edits, which do not overlap. */
    public List<Edit> edits(Symbol symbol, String newName) throws RenameException, IOException {
        if (!newName.chars().allMatch(c -> SourceScanner.isInName((char) c)) || newName.matches("[0-9]*")) {
            throw new RenameException(
                    "`" + newName + "` is not a name. Use letters, digits and `_`, and not digits alone.");
        }
        refuseUnseenUses(symbol.name().text());
        // A file that is included twice has each occurrence twice.
        List<Edit> edits = before.occurrencesOf(symbol).stream()
                .map(occurrence -> new Edit(occurrence.span(), newName))
                .distinct()
                .toList();
        Snapshot after = Snapshot.of(mainFile, edited(edits), new ParseCache(), () -> false);
        String refusal = "`" + symbol.name().text() + "` cannot be renamed to `" + newName + "`: ";
        refuseNewErrors(after, refusal);
        refuseNewMeanings(after, refusal);
        return edits;
    }

    private void refuseUnseenUses(String name) throws RenameException {
        if (!before.hasAllFiles()) {
            throw new RenameException(
                    "One of the story's files cannot be read, and it may use `" + name + "`. Fix that error first.");
        }
        for (Section section : before.names().sections()) {
            for (Span broken : before.index(section).brokenLines()) {
                if (hasWord(broken.text(), name)) {
                    throw new RenameException(
                            "The line at " + broken + " has an error, and it may use `" + name + "`. Fix it first.");
                }
            }
        }
    }

    private static boolean hasWord(String text, String word) {
        String padded = " " + text + " ";
        for (int at = padded.indexOf(word); at >= 0; at = padded.indexOf(word, at + 1)) {
            if (!SourceScanner.isInName(padded.charAt(at - 1))
                    && !SourceScanner.isInName(padded.charAt(at + word.length()))) {
                return true;
            }
        }
        return false;
    }

    private SourceResolver edited(List<Edit> edits) {
        Map<String, StringBuilder> texts = new HashMap<>();
        edits.stream()
                .sorted(Comparator.comparingInt(edit -> -edit.span().start()))
                .forEach(edit -> texts.computeIfAbsent(
                                edit.span().file().name(),
                                unused -> new StringBuilder(edit.span().file().text()))
                        .replace(edit.span().start(), edit.span().end(), edit.replacement()));
        return new SourceResolver() {
            @Override
            public InputStream open(String path) throws IOException {
                StringBuilder text = texts.get(path);
                return text == null
                        ? files.open(path)
                        : new ByteArrayInputStream(text.toString().getBytes(UTF_8));
            }

            @Override
            public List<String> list(String folder) {
                return files.list(folder);
            }
        };
    }

    /** A rename moves no line, so an error is known by its code and its line. */
    private void refuseNewErrors(Snapshot after, String refusal) throws RenameException {
        List<String> known = new ArrayList<>();
        for (Report report : before.reports()) {
            known.add(report.diagnostic().code() + report.span());
        }
        for (Report report : after.reports()) {
            Diagnostic found = report.diagnostic();
            if (found.severity() == Diagnostic.Severity.ERROR && !known.remove(found.code() + report.span())) {
                throw new RenameException(refusal + "at " + report.span() + ", " + found.message() + ".");
            }
        }
    }

    /** The two stories must have the same occurrences in the same order, with their referents paired one to one. */
    @SuppressWarnings("ReferenceEquality") // Symbols are compared by identity.
    private void refuseNewMeanings(Snapshot after, String refusal) throws RenameException {
        List<Occurrence> old = allOccurrences(before);
        List<Occurrence> renamed = allOccurrences(after);
        IdentityHashMap<Referent, Referent> forward = new IdentityHashMap<>();
        IdentityHashMap<Referent, Referent> backward = new IdentityHashMap<>();
        // Declarations are paired first, so that the refusal names the use that would change.
        for (boolean declarations : new boolean[] {true, false}) {
            for (int i = 0; i < Math.max(old.size(), renamed.size()); i++) {
                Occurrence was = i < old.size() ? old.get(i) : null;
                Occurrence is = i < renamed.size() ? renamed.get(i) : null;
                if (was == null || is == null || was.span().line() != is.span().line()) {
                    throw changedMeaning(refusal, requireNonNull(old.size() > renamed.size() || is == null ? was : is));
                }
                if ((was.role() == Occurrence.Role.DECLARATION) == declarations
                        && (forward.computeIfAbsent(was.referent(), unused -> is.referent()) != is.referent()
                                || backward.computeIfAbsent(is.referent(), unused -> was.referent())
                                        != was.referent())) {
                    throw changedMeaning(refusal, is);
                }
            }
        }
    }

    private static RenameException changedMeaning(String refusal, Occurrence at) {
        return new RenameException(refusal + "the name at " + at.span() + " would then mean something else.");
    }

    private static List<Occurrence> allOccurrences(Snapshot snapshot) {
        return snapshot.names().sections().stream()
                .flatMap(section -> snapshot.index(section).occurrences().stream())
                .toList();
    }
}
