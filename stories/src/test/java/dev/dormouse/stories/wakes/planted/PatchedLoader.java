package dev.dormouse.stories.wakes.planted;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Loads all of Dormouse and its tests afresh, taking a class from a folder of patches if it is there. */
final class PatchedLoader extends ClassLoader {
    private final Path patches;

    PatchedLoader(Path patches) {
        super(PatchedLoader.class.getClassLoader());
        this.patches = patches;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("dev.dormouse.")) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded == null ? findClass(name) : loaded;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        String file = name.replace('.', '/') + ".class";
        Path patch = patches.resolve(file);
        try (InputStream in = Files.exists(patch) ? Files.newInputStream(patch) : getResourceAsStream(file)) {
            if (in == null) {
                throw new ClassNotFoundException(name);
            }
            byte[] bytes = in.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
