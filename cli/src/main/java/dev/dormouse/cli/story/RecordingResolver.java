package dev.dormouse.cli.story;

import dev.dormouse.compiler.SourceResolver;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads from a folder, and remembers which files were asked for. */
final class RecordingResolver implements SourceResolver {
    private final Path folder;
    private final SourceResolver files;
    private final List<Path> opened = new ArrayList<>();

    RecordingResolver(Path folder) {
        this.folder = folder;
        this.files = SourceResolver.folder(folder);
    }

    @Override
    public InputStream open(String path) throws IOException {
        try {
            opened.add(folder.resolve(path));
        } catch (InvalidPathException noSuchFileCanExist) {
            // The resolver below explains it.
        }
        return files.open(path);
    }

    @Override
    public List<String> list(String subfolder) {
        return files.list(subfolder);
    }

    List<Path> opened() {
        return List.copyOf(opened);
    }
}
