package dev.dormouse.compiler;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Where a story's files come from. Paths are relative to the main file's folder and use forward slashes. An
 * {@code INCLUDE} may name a file outside that folder, so a host that compiles strangers' stories should give them a
 * resolver of its own. Those made here may be shared between threads.
 */
public interface SourceResolver {
    /**
     * Opens a file, which the compiler decodes and closes.
     *
     * @param path the file's path
     * @return its bytes
     * @throws NoSuchFileException if there is no such file
     * @throws IOException if it cannot be read
     */
    InputStream open(String path) throws IOException;

    /**
     * Lists a folder, so that the compiler can find a file whose name is written in the wrong letter case.
     *
     * @param folder the folder's path with a final slash, or empty for the main file's folder
     * @return the names of the files and folders in it, or none if they are not known
     */
    default List<String> list(String folder) {
        return List.of();
    }

    /**
     * Reads from disk.
     *
     * @param folder the main file's folder
     * @return the resolver
     */
    static SourceResolver folder(Path folder) {
        return new FolderResolver(folder);
    }

    /**
     * Reads from memory.
     *
     * @param files the text of each file, by path
     * @return the resolver
     */
    static SourceResolver of(Map<String, String> files) {
        return new MemoryResolver(files);
    }

    /**
     * Reads from the class path.
     *
     * @param loader the loader that sees the files
     * @param folder the main file's folder, such as {@code stories/harbour}
     * @return the resolver
     */
    static SourceResolver resources(ClassLoader loader, String folder) {
        return new ResourceResolver(loader, folder);
    }
}
