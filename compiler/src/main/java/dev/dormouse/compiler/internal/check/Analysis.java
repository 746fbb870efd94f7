package dev.dormouse.compiler.internal.check;

import dev.dormouse.compiler.internal.layout.Layout;
import dev.dormouse.compiler.internal.marks.Marks;
import dev.dormouse.compiler.internal.names.Bindings;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.SymbolTable;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.syntax.StoryNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The results of semantic analysis, from which code is generated. */
public record Analysis(SymbolTable names, Bindings bindings, Layout layout, Marks marks) {
    private static final String FILE_ERRORS = "E00";

    /**
     * Checks a story. Returns null if one of its files could not be read, since every name that the file declares would
     * be reported as unknown.
     */
    public static @Nullable Analysis of(StoryNode story, Diagnostics diagnostics) {
        if (!hasAllFiles(diagnostics)) {
            return null;
        }
        SymbolTable names = SymbolTable.of(story, diagnostics);
        SectionChecker checker = new SectionChecker(names, names.sections(), true, diagnostics);
        for (Section section : names.sections()) {
            checker.check(section);
        }
        return checker.result();
    }

    public static boolean hasAllFiles(Diagnostics ofParsing) {
        return !ofParsing.has(FILE_ERRORS);
    }

    /**
     * The same diagnostics, sooner, for a story whose program will not be played.
     *
     * @param beforeSection may throw to give up
     */
    public static Analysis forChecking(SymbolTable names, Diagnostics diagnostics, Runnable beforeSection) {
        SectionChecker checker = new SectionChecker(names, names.sections(), false, diagnostics);
        for (Section section : names.sections()) {
            beforeSection.run();
            checker.check(section);
        }
        return checker.result();
    }

    /** Checks only the top of the story and the sections of some files, in time that hardly depends on the others. */
    public static void checkFiles(SymbolTable names, Set<String> files, Diagnostics diagnostics) {
        List<Section> chosen = new ArrayList<>();
        List<Section> marked = new ArrayList<>();
        Map<SourceFile, Boolean> hasMarks = new HashMap<>();
        for (Section section : names.sections()) {
            SourceFile file = section.node().span().file();
            if (section.isTop() || files.contains(file.name())) {
                chosen.add(section);
                marked.add(section);
            } else if (hasMarks.computeIfAbsent(file, unused -> file.text().indexOf('@') >= 0)) {
                marked.add(section);
            }
        }
        SectionChecker checker = new SectionChecker(names, marked, false, diagnostics);
        checker.assumeGlobalsDeclared();
        chosen.forEach(checker::check);
    }
}
