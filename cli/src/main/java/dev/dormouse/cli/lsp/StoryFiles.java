package dev.dormouse.cli.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dormouse.compiler.SourceLimits;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.source.Span;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.jspecify.annotations.Nullable;

/**
 * A story's files at one moment: the editor's text of those that are open, and the disk's of the rest. It remembers
 * what it has read, so it always gives the same answer and can tell when that is out of date. Any thread may use it.
 */
final class StoryFiles implements SourceResolver {
    /**
     * A file that was asked for.
     *
     * @param stamp its {@link Document} if it was open, and otherwise its time and size
     */
    private record Read(Path path, Path id, Object stamp) {}

    /** A story of up to this size compiles so fast that every request can wait for it. */
    private static final int SMALL_STORY_BYTES = 200_000;

    private final Path main;
    private final Path folder;
    private final SourceResolver disk;
    private final Map<Path, Document> documents;
    private final Map<String, Read> reads = new ConcurrentHashMap<>();
    private final Map<String, byte[]> contents = new ConcurrentHashMap<>();
    private final Map<Path, String> namesById = new ConcurrentHashMap<>();

    /** The documents are keyed by their ids. */
    StoryFiles(Path main, Map<Path, Document> documents) {
        this.main = main;
        this.folder = main.resolveSibling("");
        this.disk = SourceResolver.folder(folder);
        this.documents = documents;
    }

    @Override
    public InputStream open(String name) throws IOException {
        byte[] bytes = contents.get(name);
        if (bytes == null) {
            bytes = read(name);
            contents.put(name, bytes);
        }
        return new ByteArrayInputStream(bytes);
    }

    private byte[] read(String name) throws IOException {
        Path path;
        try {
            path = pathOf(name);
        } catch (InvalidPathException unspellable) {
            return readFromDisk(name);
        }
        Path id = FileIds.idOf(path);
        Object stamp = stamp(path, id, documents);
        reads.put(name, new Read(path, id, stamp));
        byte[] bytes =
                stamp instanceof Document document ? document.source().text().getBytes(UTF_8) : readFromDisk(name);
        namesById.putIfAbsent(id, name);
        return bytes;
    }

    private byte[] readFromDisk(String name) throws IOException {
        try (InputStream in = disk.open(name)) {
            // One byte past the limit is enough for the compiler to report it.
            return in.readNBytes(SourceLimits.DEFAULT.sourceBytes() + 1);
        }
    }

    private static Object stamp(Path path, Path id, Map<Path, Document> documents) {
        Document document = documents.get(id);
        if (document != null) {
            return document;
        }
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            return List.of(attributes.lastModifiedTime(), attributes.size());
        } catch (IOException missing) {
            return List.of();
        }
    }

    @Override
    public List<String> list(String subfolder) {
        return disk.list(subfolder);
    }

    /** Whether every file that was asked for is still the same, or still missing. */
    boolean isCurrent(Map<Path, Document> documentsNow) {
        return reads.values().stream()
                .allMatch(read -> read.stamp().equals(stamp(read.path(), read.id(), documentsNow)));
    }

    Path main() {
        return main;
    }

    String mainName() {
        return String.valueOf(main.getFileName());
    }

    /** Going by what has been read. */
    boolean isLarge() {
        return contents.values().stream().mapToLong(bytes -> bytes.length).sum() > SMALL_STORY_BYTES;
    }

    /** What the compiler calls a file; null if the story has not read it. */
    @Nullable
    String nameOf(Path id) {
        return namesById.get(id);
    }

    Path pathOf(String name) {
        return folder.resolve(name).normalize();
    }

    /** The version that was read, if the file was open. */
    @Nullable
    Document document(String name) {
        Read read = reads.get(name);
        return read != null && read.stamp() instanceof Document document ? document : null;
    }

    String uri(String name) {
        Document document = document(name);
        return document != null ? document.uri() : pathOf(name).toUri().toString();
    }

    Range range(Span span) {
        Document document = document(span.file().name());
        return Document.range(span, document != null && document.hasBom());
    }

    Location location(Span span) {
        return new Location(uri(span.file().name()), range(span));
    }

    /** Groups edits by the URIs of their files. */
    Map<String, List<TextEdit>> textEdits(List<Edit> edits) {
        Map<String, List<TextEdit>> byUri = new TreeMap<>();
        for (Edit edit : edits) {
            byUri.computeIfAbsent(uri(edit.span().file().name()), unused -> new ArrayList<>())
                    .add(new TextEdit(range(edit.span()), edit.replacement()));
        }
        return byUri;
    }
}
