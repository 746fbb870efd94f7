package dev.dormouse.stories.conformance;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.compiler.InkImporter;
import dev.dormouse.runtime.Program;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The shapes in which a story reaches the runtime. It must play alike in each. */
public enum Form {
    SOURCE {
        @Override
        public boolean existsFor(Path source) {
            return Files.exists(source);
        }

        @Override
        public Program load(Path source) throws IOException {
            return InkCompiler.compile(source).program();
        }
    },

    /** Written to a {@code .dorm} file and read back: from the source, or else from the JSON. */
    DORM {
        @Override
        public boolean existsFor(Path source) {
            return SOURCE.existsFor(source) || INK_JSON.existsFor(source);
        }

        @Override
        public Program load(Path source) throws IOException {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            (SOURCE.existsFor(source) ? SOURCE : INK_JSON).load(source).write(file);
            return Program.read(new ByteArrayInputStream(file.toByteArray()));
        }
    },

    /** As ink's own compiler exported it. */
    INK_JSON {
        @Override
        public boolean existsFor(Path source) {
            return Files.exists(exportOf(source));
        }

        @Override
        public Program load(Path source) throws IOException {
            return InkImporter.importJson(exportOf(source)).program();
        }
    };

    private static Path exportOf(Path source) {
        return source.resolveSibling(source.getFileName() + ".json");
    }

    /** Whether the story whose source would be at this path can be had in this form. */
    public abstract boolean existsFor(Path source);

    public abstract Program load(Path source) throws IOException;
}
