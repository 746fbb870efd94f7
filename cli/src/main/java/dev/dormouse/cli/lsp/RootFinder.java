package dev.dormouse.cli.lsp;

import dev.dormouse.compiler.internal.tools.editor.IncludedFiles;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds the main files of the stories that a file is part of. It looks at the ink files in the workspace, among the
 * open documents, and directly in each folder above the file. It remembers what it reads, so use one for one moment.
 */
final class RootFinder {
    /** A workspace may be a whole home folder. */
    private static final int MAX_ENTRIES = 20_000;

    private static final int MAX_DEPTH = 8;
    private static final Set<String> SKIPPED_FOLDERS = Set.of("node_modules", "target", "Library");

    private final List<Path> workspaceFolders;
    private final Map<Path, Document> documents;
    private final Set<Path> listedFolders = new HashSet<>();

    /** For each ink file, the ids of the files that it would include as a main file. */
    private final Map<Path, Set<Path>> included = new HashMap<>();

    RootFinder(List<Path> workspaceFolders, Map<Path, Document> documents) {
        this.workspaceFolders = workspaceFolders;
        this.documents = documents;
    }

    /** The files that include this one and that nothing includes, the nearest first; or else the file itself. */
    List<Path> rootsOf(Path file) {
        if (listedFolders.isEmpty()) {
            documents.values().forEach(document -> consider(document.path()));
            workspaceFolders.forEach(folder -> search(folder, MAX_DEPTH));
        }
        for (Path folder = file.getParent(); folder != null && listedFolders.add(folder); folder = folder.getParent()) {
            search(folder, 1);
        }
        Path id = FileIds.idOf(file);
        consider(file);
        // Of files that include each other by mistake, each is its own main file.
        List<Path> owners = included.keySet().stream()
                .filter(main -> includes(main, id) && !includes(file, FileIds.idOf(main)))
                .toList();
        List<Path> roots = owners.stream()
                .filter(main -> owners.stream()
                        .noneMatch(
                                outer -> includes(outer, FileIds.idOf(main)) && !includes(main, FileIds.idOf(outer))))
                .sorted(Comparator.comparingInt((Path main) -> distance(file, main))
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
        return roots.isEmpty() ? List.of(file) : roots;
    }

    private boolean includes(Path main, Path id) {
        return included.getOrDefault(main, Set.of()).contains(id);
    }

    private static int distance(Path file, Path main) {
        return Objects.equals(file.getRoot(), main.getRoot())
                ? file.relativize(main).getNameCount()
                : Integer.MAX_VALUE;
    }

    private void search(Path top, int depth) {
        try {
            Files.walkFileTree(top, EnumSet.of(FileVisitOption.FOLLOW_LINKS), depth, new Search(top));
        } catch (IOException unreadable) {
            // The files in it cannot be main files.
        }
    }

    private final class Search extends SimpleFileVisitor<Path> {
        private final Path top;
        private int entries;

        Search(Path top) {
            this.top = top;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            String name = String.valueOf(folder.getFileName());
            boolean skipped = !folder.equals(top) && (name.startsWith(".") || SKIPPED_FOLDERS.contains(name));
            return skipped ? FileVisitResult.SKIP_SUBTREE : next();
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && isInk(file.toString())) {
                consider(file);
            }
            return next();
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) {
            return next();
        }

        private FileVisitResult next() {
            return ++entries < MAX_ENTRIES ? FileVisitResult.CONTINUE : FileVisitResult.TERMINATE;
        }
    }

    static boolean isInk(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".ink");
    }

    private void consider(Path main) {
        included.computeIfAbsent(main, unused -> {
            StoryFiles files = new StoryFiles(main, documents);
            try {
                return IncludedFiles.of(files.mainName(), files).stream()
                        .map(name -> FileIds.idOf(files.pathOf(name)))
                        .collect(Collectors.toSet());
            } catch (IOException unreadable) {
                return Set.of();
            }
        });
    }
}
