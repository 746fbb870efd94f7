package dev.dormouse.stories.conformance;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Program;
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
    };

    /** Whether the story whose source would be at this path can be had in this form. */
    public abstract boolean existsFor(Path source);

    public abstract Program load(Path source) throws IOException;
}
