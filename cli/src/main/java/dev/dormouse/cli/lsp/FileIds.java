package dev.dormouse.cli.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.Optional;

/** Turns an editor's URIs into paths, and tells when two paths are the same file. */
final class FileIds {
    private FileIds() {}

    /** Empty for a URI that names no local file, such as that of a new document. */
    static Optional<Path> localPath(String uri) {
        try {
            URI parsed = new URI(new URI(uri).toASCIIString());
            return "file".equalsIgnoreCase(parsed.getScheme())
                    ? Optional.of(Path.of(parsed).normalize())
                    : Optional.empty();
        } catch (URISyntaxException | IllegalArgumentException notLocal) {
            return Optional.empty();
        }
    }

    /** A document that is no local file is placed alone in a folder that does not exist. */
    static Path pathOf(String uri) {
        return localPath(uri)
                .filter(path -> path.getParent() != null)
                .orElseGet(() -> Path.of(
                                File.separator + URLEncoder.encode(uri, UTF_8).replace("*", "%2A"), "story.ink")
                        .toAbsolutePath());
    }

    /** The same for every spelling of a file's path, through links or in another letter case, even before it is saved. */
    static Path idOf(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            Path folder = path.getParent();
            return folder == null
                    ? path
                    : idOf(folder).resolve(path.getFileName()).normalize();
        }
    }
}
