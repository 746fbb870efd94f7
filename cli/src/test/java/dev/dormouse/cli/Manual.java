package dev.dormouse.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds the manual's pages, so that a new page is tested without being listed anywhere. */
final class Manual {
    static final Path ROOT = Path.of(System.getProperty("dormouse.root"));

    private Manual() {}

    /** Returns the README and every Markdown file under {@code docs}. */
    static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.walk(ROOT.resolve("docs"))) {
            Stream<Path> pages = files.filter(file -> file.toString().endsWith(".md"));
            return Stream.concat(Stream.of(ROOT.resolve("README.md")), pages.sorted())
                    .toList();
        }
    }
}
