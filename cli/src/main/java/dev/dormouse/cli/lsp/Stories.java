package dev.dormouse.cli.lsp;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.compiler.internal.parse.ParseCache;
import dev.dormouse.compiler.internal.tools.editor.Snapshot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the story of each open document compiled. One thread updates it, and any thread may read the results. */
final class Stories {
    private final DiagnosticPublisher publisher;
    private final EarlyDiagnostics early;
    private final Map<Path, Path> rootsById = new HashMap<>();
    private final Map<Path, ParseCache> caches = new HashMap<>();
    private volatile Map<Path, OpenStory> byRoot = Map.of();
    private volatile Map<Path, OpenStory> byDocument = Map.of();

    Stories(DiagnosticPublisher publisher) {
        this.publisher = publisher;
        early = new EarlyDiagnostics(publisher);
    }

    Collection<OpenStory> all() {
        return byRoot.values();
    }

    /** The story that a document was last compiled in; for one that has just been opened, any that has read it. */
    @Nullable
    OpenStory of(Document document) {
        OpenStory own = byDocument.get(document.id());
        return own != null
                ? own
                : all().stream()
                        .filter(story -> story.files().nameOf(document.id()) != null)
                        .findFirst()
                        .orElse(null);
    }

    void forgetRoots() {
        rootsById.clear();
    }

    /**
     * Compiles again each story of which a file has changed.
     *
     * @throws CancellationException if it is outdated before it has finished
     */
    void update(Map<Path, Document> documents, RootFinder roots, BooleanSupplier isOutdated) {
        Map<Path, OpenStory> stories = new LinkedHashMap<>();
        Map<Path, OpenStory> ofDocuments = new HashMap<>();
        for (Document document : documents.values()) {
            Path root = rootsById.computeIfAbsent(
                    document.id(), unused -> choose(roots.rootsOf(document.path()), documents));
            OpenStory story = stories.computeIfAbsent(root, unused -> compiled(root, documents, isOutdated));
            if (FileView.of(story, document) == null && !root.equals(document.path())) {
                // Its main file has gone, or no longer includes it.
                rootsById.remove(document.id());
                story = stories.computeIfAbsent(document.path(), alone -> compiled(alone, documents, isOutdated));
            }
            if (story != null) {
                ofDocuments.put(document.id(), story);
            }
        }
        stories.values()
                .removeIf(story -> ofDocuments.values().stream()
                        .noneMatch(used -> used.files().equals(story.files())));
        caches.keySet().retainAll(stories.keySet());
        rootsById.keySet().retainAll(documents.keySet());
        early.keepOnly(documents.keySet());
        byRoot = stories;
        byDocument = ofDocuments;
    }

    /** Of several stories that share a file, the writer is likeliest to mean one that they are already working on. */
    private Path choose(List<Path> roots, Map<Path, Document> documents) {
        return Stream.concat(
                        roots.stream().filter(root -> documents.containsKey(FileIds.idOf(root))),
                        roots.stream().filter(byRoot::containsKey))
                .findFirst()
                .orElse(roots.get(0));
    }

    private @Nullable OpenStory compiled(Path root, Map<Path, Document> documents, BooleanSupplier isOutdated) {
        OpenStory last = byRoot.get(root);
        if (last != null && last.files().isCurrent(documents)) {
            return last;
        }
        StoryFiles files = new StoryFiles(root, documents);
        try {
            ParseCache cache = caches.computeIfAbsent(root, unused -> new ParseCache());
            return new OpenStory(
                    files, Snapshot.of(files.mainName(), files, cache, isOutdated, early.of(files, last, documents)));
        } catch (IOException gone) {
            return null;
        } catch (CancellationException outdated) {
            throw outdated;
        } catch (RuntimeException | StackOverflowError bug) {
            publisher.showFailure(CliCode.INTERNAL.id() + ": Dormouse has a bug, and could not check "
                    + files.mainName() + ". Please report it: " + bug);
            return null;
        }
    }
}
