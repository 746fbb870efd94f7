package dev.dormouse.cli.server;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files of the web page, which are resources in {@code web/}. */
final class WebPage {
    static final String INDEX = "index.html";

    /** Nothing from other hosts, and no script or style inside markup. */
    static final String CONTENT_POLICY = "default-src 'self'; base-uri 'none'; frame-ancestors 'none'";

    private static final Pattern NAME = Pattern.compile("[a-z]+\\.(html|css|js|svg)");
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

    record File(String type, byte[] content) {}

    private final Map<String, File> loaded = new ConcurrentHashMap<>();

    Optional<File> file(String name) {
        Matcher parts = NAME.matcher(name);
        if (parts.matches() && !loaded.containsKey(name)) {
            try (InputStream in = WebPage.class.getResourceAsStream("web/" + name)) {
                if (in != null) {
                    loaded.put(name, new File(TYPES.getOrDefault(parts.group(1), ""), in.readAllBytes()));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return Optional.ofNullable(loaded.get(name));
    }
}
