package dev.dormouse.compiler.internal.tools.editor;

import dev.dormouse.compiler.SourceLimits;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.load.SourceLoader;
import dev.dormouse.compiler.internal.parse.SourceScanner;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Set;

/** Follows a story's {@code INCLUDE} lines as the compiler would, without parsing it. */
public final class IncludedFiles {
    private IncludedFiles() {}

    /** The names of the files that a main file includes, directly or not. Those that cannot be read are left out. */
    public static Set<String> of(String mainFile, SourceResolver files) throws IOException {
        Set<String> found = new LinkedHashSet<>();
        SourceLoader loader = new SourceLoader(files, SourceLimits.DEFAULT, new Diagnostics());
        SourceFile main = loader.enterMain(mainFile);
        if (main != null) {
            follow(main, loader, found);
        }
        return found;
    }

    private static void follow(SourceFile file, SourceLoader loader, Set<String> found) {
        for (Span path : SourceScanner.includes(file)) {
            SourceFile included = SourceLoader.isStandIns(path.text()) ? null : loader.enter(path.text(), path);
            if (included != null) {
                if (found.add(included.name())) {
                    follow(included, loader, found);
                }
                loader.leave();
            }
        }
    }
}
