package dev.dormouse.compiler;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Finds a story's files on disk. */
record FolderResolver(Path root) implements SourceResolver {
    @Override
    public InputStream open(String path) throws IOException {
        Path file;
        try {
            file = root.resolve(path);
        } catch (InvalidPathException e) {
            throw new FileSystemException(
                    path,
                    null,
                    "this system cannot spell that name; if it has letters beyond ASCII, use a UTF-8 locale");
        }
        if (Files.isDirectory(file)) {
            throw new FileSystemException(path, null, "it is a folder, not a file");
        }
        return Files.newInputStream(file);
    }

    @Override
    public List<String> list(String folder) {
        List<String> names = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(root.resolve(folder))) {
            for (Path entry : entries) {
                names.add(entry.getFileName().toString());
            }
            return names;
        } catch (IOException | InvalidPathException | DirectoryIteratorException e) {
            return List.of();
        }
    }
}
