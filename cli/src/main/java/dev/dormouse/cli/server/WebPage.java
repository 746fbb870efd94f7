package dev.dormouse.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dormouse.cli.web.PageFiles;
import dev.dormouse.cli.web.StoryMedia;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The files of a room's page, and the story's pictures and sounds. All are in memory, so no request waits for a disk. */
final class WebPage {
    static final String INDEX = "index.html";

    /** Nothing from other hosts, and no script or style inside markup. */
    static final String CONTENT_POLICY = "default-src 'self'; base-uri 'none'; frame-ancestors 'none'";

    private record File(String type, byte[] content) {}

    private final Map<String, File> files = new HashMap<>();

    WebPage(StoryMedia media, ServerLog log) {
        addText(INDEX, "text/html", PageFiles.html("room"));
        addText("page.js", "text/javascript", PageFiles.script("room"));
        addText("style.css", "text/css", PageFiles.text("style.css"));
        addText("icon.svg", "image/svg+xml", PageFiles.text("icon.svg"));
        for (Map.Entry<String, Path> named : media.files().entrySet()) {
            try {
                String type = StoryMedia.typeOf(named.getKey()).orElseThrow();
                files.put("media/" + named.getKey(), new File(type, Files.readAllBytes(named.getValue())));
            } catch (IOException e) {
                log.write("cannot read `" + named.getKey() + "`, so it is not served: " + e.getMessage());
            }
        }
    }

    private void addText(String name, String type, String text) {
        files.put(name, new File(type, text.getBytes(UTF_8)));
    }

    /** Takes a name as it is in an address, and the request's {@code Range} header. */
    FullHttpResponse respond(String name, @Nullable String range) {
        File file = files.get(decode(name));
        return file == null
                ? Responses.text(HttpResponseStatus.NOT_FOUND, "there is no such file")
                : Responses.file(file.type(), file.content(), range);
    }

    private static String decode(String name) {
        try {
            return URLDecoder.decode(name.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException malformed) {
            return "";
        }
    }
}
