package dev.dormouse.cli.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.dormouse.cli.console.ExportCode;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.runtime.internal.format.AtomicFile.Content;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes an export into a folder. All is written to a draft first, so a failure leaves an earlier export as it was. */
public final class ExportFolder {
    private record Move(Path from, Path to) {}

    private ExportFolder() {}

    /**
     * Replaces {@code index.html} and the page's own folder, and leaves everything else.
     *
     * @param custom the writer's files that are to be replaced, by name
     */
    public static void write(WebExport export, Map<String, byte[]> custom, Path folder) throws IOException {
        checkNothingIsLost(folder);
        Map<String, Content> files = new TreeMap<>(export.files());
        List<String> replaced = new ArrayList<>(List.of(WebExport.FOLDER));
        for (String name : List.of(WebExport.STYLE, WebExport.SCRIPT)) {
            if (custom.containsKey(name) || !Files.exists(folder.resolve(name), NOFOLLOW_LINKS)) {
                files.put(name, out -> out.write(custom.getOrDefault(name, WebExport.template(name))));
                replaced.add(name);
            }
        }
        replaced.add(WebExport.INDEX);
        Path draft = Files.createTempDirectory(Files.createDirectories(folder), ".dormouse-");
        try {
            for (Map.Entry<String, Content> file : files.entrySet()) {
                Path path = draft.resolve(file.getKey());
                Files.createDirectories(path.resolveSibling(""));
                try (OutputStream out = Files.newOutputStream(path)) {
                    file.getValue().writeTo(out);
                }
            }
            swap(replaced, draft, folder);
        } finally {
            delete(draft);
        }
    }

    private static void checkNothingIsLost(Path folder) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw UserFiles.unwritable(folder, "it is a file, not a folder");
        }
        Path index = folder.resolve(WebExport.INDEX);
        boolean ownIndex = Files.isRegularFile(index)
                && new String(Files.readAllBytes(index), UTF_8).contains(WebExport.GENERATOR);
        checkOwn(index, ownIndex);
        checkOwn(folder.resolve(WebExport.FOLDER), ownIndex || Files.isRegularFile(folder.resolve(WebExport.STORY)));
        for (String name : List.of(WebExport.STYLE, WebExport.SCRIPT)) {
            checkOwn(folder.resolve(name), !Files.isDirectory(folder.resolve(name)));
        }
    }

    private static void checkOwn(Path path, boolean own) {
        if (!own && Files.exists(path, NOFOLLOW_LINKS)) {
            throw ExportCode.NOT_AN_EXPORT.failure(
                    "`" + path + "` is not from an earlier export, so it is not replaced; choose another folder");
        }
    }

    private static void swap(List<String> names, Path draft, Path folder) throws IOException {
        Deque<Move> done = new ArrayDeque<>();
        try {
            for (String name : names) {
                if (Files.exists(folder.resolve(name), NOFOLLOW_LINKS)) {
                    done.push(move(folder.resolve(name), draft.resolve(name + ".old")));
                }
                done.push(move(draft.resolve(name), folder.resolve(name)));
            }
        } catch (IOException e) {
            for (Move move : done) {
                move(move.to(), move.from());
            }
            throw e;
        }
    }

    private static Move move(Path from, Path to) throws IOException {
        return new Move(from, Files.move(from, to, ATOMIC_MOVE));
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}
