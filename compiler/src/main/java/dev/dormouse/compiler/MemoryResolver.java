package dev.dormouse.compiler;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Finds a story's files in a map from path to text. */
record MemoryResolver(Map<String, String> files) implements SourceResolver {
    MemoryResolver {
        files = Map.copyOf(files);
    }

    @Override
    public InputStream open(String path) throws NoSuchFileException {
        String text = files.get(path);
        if (text == null) {
            throw new NoSuchFileException(path);
        }
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public List<String> list(String folder) {
        List<String> names = new ArrayList<>();
        for (String path : files.keySet()) {
            if (path.startsWith(folder)) {
                int slash = path.indexOf('/', folder.length());
                names.add(path.substring(folder.length(), slash < 0 ? path.length() : slash));
            }
        }
        return names;
    }
}
