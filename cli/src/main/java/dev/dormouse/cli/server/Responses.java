package dev.dormouse.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** HTTP responses, with the headers that all of them carry. The codec leaves out the content for a {@code HEAD}. */
final class Responses {
    private static final Pattern RANGE = Pattern.compile("bytes=(\\d{1,9})-(\\d{0,9})");

    private Responses() {}

    static FullHttpResponse text(HttpResponseStatus status, String line) {
        return of(status, "text/plain", (line + "\n").getBytes(UTF_8));
    }

    /** Safari plays no sound from a server that cannot send part of a file. Any other range gets the whole file. */
    static FullHttpResponse file(String type, byte[] content, @Nullable String range) {
        Matcher bytes = RANGE.matcher(range == null ? "" : range);
        if (bytes.matches()) {
            int first = Integer.parseInt(bytes.group(1));
            int last = Math.min(
                    content.length - 1, bytes.group(2).isEmpty() ? content.length : Integer.parseInt(bytes.group(2)));
            if (first <= last) {
                FullHttpResponse part = of(
                        HttpResponseStatus.PARTIAL_CONTENT,
                        type,
                        Unpooled.wrappedBuffer(content, first, last - first + 1));
                part.headers().set(HttpHeaderNames.CONTENT_RANGE, "bytes " + first + "-" + last + "/" + content.length);
                return part;
            }
        }
        return of(HttpResponseStatus.OK, type, content);
    }

    static FullHttpResponse of(HttpResponseStatus status, String type, byte[] content) {
        return of(status, type, Unpooled.wrappedBuffer(content));
    }

    private static FullHttpResponse of(HttpResponseStatus status, String type, ByteBuf content) {
        FullHttpResponse response = new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, content);
        boolean binary = type.startsWith("image/") || type.startsWith("audio/");
        response.headers()
                .set(HttpHeaderNames.CONTENT_TYPE, binary ? type : type + "; charset=utf-8")
                .setInt(HttpHeaderNames.CONTENT_LENGTH, content.readableBytes())
                .set(HttpHeaderNames.CONNECTION, HttpHeaderValues.CLOSE)
                .set(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.NO_CACHE)
                .set(HttpHeaderNames.CONTENT_SECURITY_POLICY, WebPage.CONTENT_POLICY)
                .set("x-content-type-options", "nosniff");
        return response;
    }
}
