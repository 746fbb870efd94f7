package dev.dormouse.cli.lsp;

import static java.util.Objects.requireNonNull;

import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.parse.ParseCache;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.tools.editor.Occurrence;
import dev.dormouse.compiler.internal.tools.editor.Rename;
import dev.dormouse.compiler.internal.tools.editor.RenameException;
import dev.dormouse.compiler.internal.tools.editor.Snapshot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;

/** Renames a symbol in its story, and in every other story that shares one of the files that this changes. */
final class Renaming {
    private final Map<Path, Document> documents;
    private final RootFinder roots;
    private final String newName;
    private final Set<Path> renamedRoots = new HashSet<>();
    private final Map<String, Set<TextEdit>> edits = new TreeMap<>();

    private Renaming(Workspace workspace, String newName) {
        this.documents = workspace.documents();
        this.roots = new RootFinder(workspace.folders(), documents);
        this.newName = newName;
    }

    /** The name that would be renamed. */
    static Range prepare(FileView view, Position position) {
        try {
            Occurrence name = view.occurrenceAt(position);
            Rename.subject(name);
            return view.files().range(requireNonNull(name).span());
        } catch (RenameException refused) {
            throw RequestErrors.failed(refused.getMessage());
        }
    }

    static WorkspaceEdit of(Workspace workspace, FileView view, Position position, String newName) {
        Renaming renaming = new Renaming(workspace, newName);
        try {
            renaming.renamedRoots.add(FileIds.idOf(view.files().main()));
            renaming.rename(view.files(), view.snapshot(), Rename.subject(view.occurrenceAt(position)));
        } catch (RenameException refused) {
            throw RequestErrors.failed(refused.getMessage());
        } catch (IOException e) {
            throw RequestErrors.failed("Nothing was renamed, since a file cannot be read: " + e.getMessage());
        }
        // Edits that were worked out for older text would damage it.
        Map<String, List<TextEdit>> changes = new TreeMap<>();
        renaming.edits.forEach((uri, all) -> changes.put(uri, List.copyOf(all)));
        renaming.documents.values().forEach(workspace::requireUnchanged);
        if (!view.files().isCurrent(workspace.documents())) {
            throw RequestErrors.failed("Nothing was renamed, since a file changed meanwhile. Try again.");
        }
        return new WorkspaceEdit(changes);
    }

    private void rename(StoryFiles files, Snapshot snapshot, Symbol symbol) throws RenameException, IOException {
        List<Edit> found = new Rename(files.mainName(), files, snapshot).edits(symbol, newName);
        files.textEdits(found)
                .forEach((uri, all) -> edits.computeIfAbsent(uri, unused -> new LinkedHashSet<>())
                        .addAll(all));
        Set<String> seen = new HashSet<>();
        for (Edit edit : found) {
            if (seen.add(edit.span().file().name())) {
                renameInOtherStories(
                        files.pathOf(edit.span().file().name()), edit.span().start());
            }
        }
    }

    private void renameInOtherStories(Path changed, int offset) throws RenameException, IOException {
        for (Path root : roots.rootsOf(changed)) {
            if (renamedRoots.contains(FileIds.idOf(root))) {
                continue;
            }
            StoryFiles files = new StoryFiles(root, documents);
            Snapshot snapshot = Snapshot.of(files.mainName(), files, new ParseCache(), () -> false);
            String file = files.nameOf(FileIds.idOf(changed));
            Occurrence name = file == null ? null : snapshot.occurrenceAt(file, offset);
            if (name != null) {
                renamedRoots.add(FileIds.idOf(root));
                rename(files, snapshot, Rename.subject(name));
            }
        }
    }
}
