package dev.dormouse.cli.lsp;

import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.jspecify.annotations.Nullable;

/**
 * The open documents, and the one thread that compiles their stories. The thread that reads the editor's messages makes
 * all the calls, and never waits for the compiler.
 */
final class Workspace implements AutoCloseable {

    private final ExecutorService compiler = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "compiler");
        thread.setDaemon(true);
        return thread;
    });
    private final DiagnosticPublisher publisher;
    private final Stories stories;
    private final AtomicBoolean rootsMayDiffer = new AtomicBoolean();

    /** By id. The map is replaced and never changed, so a compilation can keep it. */
    private volatile Map<Path, Document> documents = Map.of();

    private volatile List<Path> folders = List.of();

    Workspace(DiagnosticPublisher publisher) {
        this.publisher = publisher;
        this.stories = new Stories(publisher);
    }

    void changeFolders(List<Path> added, List<Path> removed) {
        folders = Stream.concat(folders.stream().filter(folder -> !removed.contains(folder)), added.stream())
                .toList();
        filesChanged();
    }

    /** Null unless it is open. */
    @Nullable
    Document document(String uri) {
        return documents.values().stream()
                .filter(open -> open.uri().equals(uri))
                .findFirst()
                .orElse(null);
    }

    /** Opens a document, or replaces it with its next version. */
    void put(Document document) {
        Map<Path, Document> next = new LinkedHashMap<>(documents);
        Document before = next.put(document.id(), document);
        documents = next;
        if (before == null || !before.includes().equals(document.includes())) {
            filesChanged();
        } else {
            compiler.execute(this::update);
        }
    }

    void remove(String uri) {
        Map<Path, Document> next = new LinkedHashMap<>(documents);
        next.values().removeIf(document -> document.uri().equals(uri));
        documents = next;
        filesChanged();
    }

    /** Says that files may have come or gone, or now include other files. */
    void filesChanged() {
        rootsMayDiffer.set(true);
        compiler.execute(this::update);
    }

    /** Returns false if an edit overtook it, which has queued another update. */
    @SuppressWarnings("ReferenceEquality") // Each edit makes a new map.
    private boolean update() {
        if (rootsMayDiffer.getAndSet(false)) {
            stories.forgetRoots();
        }
        Map<Path, Document> seen = documents;
        try {
            stories.update(seen, new RootFinder(folders, seen), () -> documents != seen);
        } catch (CancellationException overtaken) {
            return false;
        }
        publisher.publish(stories.all(), seen.values());
        return true;
    }

    /** Answers on the compiler's thread, once every story has been compiled as it now stands. */
    <T> CompletableFuture<T> askAll(Function<Collection<OpenStory>, T> question) {
        return CompletableFuture.supplyAsync(
                () -> {
                    boolean current = false;
                    while (!current) {
                        current = update();
                    }
                    return question.apply(stories.all());
                },
                compiler);
    }

    /** The same for one document. It fails if the document changes first, and gives null if it is not open. */
    <T> CompletableFuture<@Nullable T> ask(TextDocumentIdentifier id, Function<FileView, @Nullable T> question) {
        Document document = document(id.getUri());
        if (document == null) {
            return CompletableFuture.completedFuture(null);
        }
        return CompletableFuture.supplyAsync(
                () -> {
                    do {
                        requireUnchanged(document);
                    } while (!update());
                    requireUnchanged(document);
                    FileView view = FileView.of(stories.of(document), document);
                    return view == null ? null : question.apply(view);
                },
                compiler);
    }

    void requireUnchanged(Document document) {
        if (!document.equals(documents.get(document.id()))) {
            throw RequestErrors.outdated();
        }
    }

    /** Answers at once from the last compilation, if the story is large and that is good enough. */
    <T> CompletableFuture<@Nullable T> askQuickly(
            TextDocumentIdentifier id, Predicate<FileView> isGoodEnough, Function<FileView, @Nullable T> question) {
        Document document = document(id.getUri());
        FileView view = document == null ? null : FileView.of(stories.of(document), document);
        return view != null && view.files().isLarge() && isGoodEnough.test(view)
                ? CompletableFuture.completedFuture(question.apply(view))
                : ask(id, question);
    }

    Map<Path, Document> documents() {
        return documents;
    }

    List<Path> folders() {
        return folders;
    }

    @Override
    public void close() {
        compiler.shutdown();
    }
}
