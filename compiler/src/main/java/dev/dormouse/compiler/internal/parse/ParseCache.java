package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Report;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.syntax.SectionNode;
import dev.dormouse.compiler.internal.syntax.Weave;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the trees of a story's included files from one parse to the next, so that only edited files are parsed again.
 * It forgets a file as soon as a parse does not use it. Not thread-safe.
 */
public final class ParseCache {
    /** An included file's tree, the weave depth that it was parsed at, and what parsing it reported. */
    record Entry(SourceFile file, int innerWeaves, Weave opening, List<SectionNode> sections, List<Report> reports) {}

    private Map<String, Entry> previous = new HashMap<>();
    private Map<String, Entry> current = new HashMap<>();

    void beginParse() {
        previous = current;
        current = new HashMap<>();
    }

    /**
     * Finds an unchanged file, and repeats its diagnostics. An entry is given out once in a parse, since later passes
     * tell nodes apart by identity and a file may be included twice.
     */
    @Nullable
    Entry reuse(SourceFile file, int innerWeaves, Diagnostics diagnostics) {
        Entry entry = previous.remove(file.name());
        if (entry == null
                || entry.innerWeaves() != innerWeaves
                || !entry.file().text().equals(file.text())) {
            return null;
        }
        for (Report report : entry.reports()) {
            Diagnostic said = report.diagnostic();
            Edit[] fix = report.fix().toArray(new Edit[0]);
            diagnostics.report(said::code, report.span(), said.message(), said.label(), said.help(), fix);
        }
        keep(entry);
        return entry;
    }

    void keep(Entry entry) {
        current.putIfAbsent(entry.file().name(), entry);
    }
}
