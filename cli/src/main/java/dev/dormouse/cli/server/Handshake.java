package dev.dormouse.cli.server;

import static io.netty.handler.codec.http.HttpResponseStatus.BAD_REQUEST;

import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The checks of RFC 6455, section 4.2.1, which Netty's handshaker leaves to its caller. */
final class Handshake {
    private static final String VERSION = "13";
    private static final Pattern SIXTEEN_BYTES = Pattern.compile("[A-Za-z0-9+/]{22}==");

    private Handshake() {}

    static boolean isAttempted(HttpRequest request) {
        return request.headers().containsValue(HttpHeaderNames.UPGRADE, HttpHeaderValues.WEBSOCKET, true);
    }

    /** The answer to a handshake that is not valid. */
    static Optional<FullHttpResponse> refusal(HttpRequest request) {
        HttpHeaders headers = request.headers();
        List<String> keys = headers.getAll(HttpHeaderNames.SEC_WEBSOCKET_KEY);
        if (!request.method().equals(HttpMethod.GET)) {
            return needs("the method GET");
        } else if (request.protocolVersion().compareTo(HttpVersion.HTTP_1_1) < 0) {
            return needs("HTTP/1.1; in nginx, set `proxy_http_version 1.1`");
        } else if (headers.getAll(HttpHeaderNames.HOST).size() != 1) {
            return needs("one Host header");
        } else if (!headers.containsValue(HttpHeaderNames.CONNECTION, HttpHeaderValues.UPGRADE, true)) {
            return needs("the header `Connection: Upgrade`");
        } else if (!headers.getAll(HttpHeaderNames.SEC_WEBSOCKET_VERSION).equals(List.of(VERSION))) {
            FullHttpResponse response =
                    Responses.text(HttpResponseStatus.UPGRADE_REQUIRED, "this server speaks WebSocket version 13");
            response.headers()
                    .set(HttpHeaderNames.SEC_WEBSOCKET_VERSION, VERSION)
                    .set(HttpHeaderNames.UPGRADE, HttpHeaderValues.WEBSOCKET);
            return Optional.of(response);
        } else if (keys.size() != 1 || !SIXTEEN_BYTES.matcher(keys.get(0)).matches()) {
            return needs("one Sec-WebSocket-Key, of 16 bytes in base 64");
        }
        return Optional.empty();
    }

    private static Optional<FullHttpResponse> needs(String what) {
        return Optional.of(Responses.text(BAD_REQUEST, "a WebSocket handshake needs " + what));
    }
}
