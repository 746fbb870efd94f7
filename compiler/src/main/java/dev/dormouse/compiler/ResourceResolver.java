package dev.dormouse.compiler;

import dev.dormouse.compiler.internal.source.SourcePaths;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;

/** Finds a story's files on the class path. */
record ResourceResolver(ClassLoader loader, String folder) implements SourceResolver {
    @Override
    public InputStream open(String path) throws NoSuchFileException {
        InputStream bytes = loader.getResourceAsStream(SourcePaths.normalize("./" + folder + "/" + path));
        if (bytes == null) {
            throw new NoSuchFileException(path);
        }
        return bytes;
    }
}
