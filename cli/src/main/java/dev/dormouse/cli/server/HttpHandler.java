package dev.dormouse.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dormouse.cli.protocol.RoomName;
import dev.dormouse.cli.text.JsonObject;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketHandshakeException;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** Answers a connection's one HTTP request, or turns the connection into a WebSocket to a room. */
final class HttpHandler extends SimpleChannelInboundHandler<FullHttpRequest> {
    private static final String ASSETS = "/_/";

    /** Netty must not close on a protocol violation, because {@link SocketLink} sends its own close reasons. */
    private static final WebSocketDecoderConfig FRAMES = WebSocketDecoderConfig.newBuilder()
            .maxFramePayloadLength(ServerLimits.FRAME_BYTES)
            .closeOnProtocolViolation(false)
            .build();

    private final Rooms rooms;
    private final RoomRegistry local;
    private final AtomicInteger open;
    private final int limit;
    private final WebPage page;
    private final OriginPolicy origins;
    private final ServerLog log;

    HttpHandler(
            Rooms rooms,
            RoomRegistry local,
            AtomicInteger open,
            int limit,
            WebPage page,
            OriginPolicy origins,
            ServerLog log) {
        this.local = local;
        this.open = open;
        this.limit = limit;
        this.rooms = rooms;
        this.page = page;
        this.origins = origins;
        this.log = log;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public void channelActive(ChannelHandlerContext context) {
        Runnable closeIfNoRequest = () -> {
            if (!context.isRemoved()) {
                context.close();
            }
        };
        context.executor().schedule(closeIfNoRequest, ServerLimits.REQUEST_SECONDS, TimeUnit.SECONDS);
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
        String path = new QueryStringDecoder(request.uri()).rawPath();
        Optional<String> room = path.startsWith("/") ? RoomName.parse(path.substring(1)) : Optional.empty();
        if (request.decoderResult().isFailure()) {
            refuse(context, HttpResponseStatus.BAD_REQUEST, "this is not an HTTP request");
        } else if (!request.method().equals(HttpMethod.GET) && !request.method().equals(HttpMethod.HEAD)) {
            refuse(context, HttpResponseStatus.METHOD_NOT_ALLOWED, "this server answers only GET and HEAD");
        } else if (path.equals("/health")) {
            JsonObject health = new JsonObject()
                    .with("status", "ok")
                    .with("rooms", local.count())
                    .with("connections", open.get());
            respond(
                    context,
                    HttpResponseStatus.OK,
                    "application/json",
                    health.line().getBytes(UTF_8));
        } else if (path.startsWith(ASSETS)) {
            sendFile(context, path.substring(ASSETS.length()));
        } else if (room.isPresent()
                && request.headers().contains(HttpHeaderNames.UPGRADE, HttpHeaderValues.WEBSOCKET, true)) {
            upgrade(context, request, room.get());
        } else if (room.isPresent() || path.equals("/")) {
            sendFile(context, WebPage.INDEX);
        } else {
            refuse(context, HttpResponseStatus.NOT_FOUND, RoomName.RULE);
        }
    }

    private void upgrade(ChannelHandlerContext context, FullHttpRequest request, String room) {
        HttpHeaders headers = request.headers();
        String origin = headers.get(HttpHeaderNames.ORIGIN);
        if (!origins.allows(origin, headers.get(HttpHeaderNames.HOST))) {
            log.about(room).write("refused: a page from " + origin + ", which --origin would allow");
            refuse(context, HttpResponseStatus.FORBIDDEN, "pages from that origin may not connect");
            return;
        }
        try {
            new WebSocketServerHandshaker13(request.uri(), null, FRAMES)
                    .handshake(context.channel(), request)
                    .addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
        } catch (WebSocketHandshakeException e) {
            refuse(context, HttpResponseStatus.BAD_REQUEST, "this is not a WebSocket handshake");
            return;
        }
        context.pipeline()
                .addLast(new WebSocketFrameAggregator(ServerLimits.FRAME_BYTES))
                .addLast(new SocketLink(context.channel(), rooms, room, log.about(room), open, limit))
                .remove(this);
    }

    private void sendFile(ChannelHandlerContext context, String name) {
        page.file(name)
                .ifPresentOrElse(
                        file -> respond(context, HttpResponseStatus.OK, file.type(), file.content()),
                        () -> refuse(context, HttpResponseStatus.NOT_FOUND, "there is no such file"));
    }

    private static void refuse(ChannelHandlerContext context, HttpResponseStatus status, String reason) {
        respond(context, status, "text/plain", (reason + "\n").getBytes(UTF_8));
    }

    /** The codec leaves out the content of the answer to a {@code HEAD}. */
    private static void respond(ChannelHandlerContext context, HttpResponseStatus status, String type, byte[] content) {
        FullHttpResponse response =
                new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, Unpooled.wrappedBuffer(content));
        response.headers()
                .set(HttpHeaderNames.CONTENT_TYPE, type + "; charset=utf-8")
                .setInt(HttpHeaderNames.CONTENT_LENGTH, content.length)
                .set(HttpHeaderNames.CONNECTION, HttpHeaderValues.CLOSE)
                .set(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.NO_CACHE)
                .set(HttpHeaderNames.CONTENT_SECURITY_POLICY, WebPage.CONTENT_POLICY)
                .set("x-content-type-options", "nosniff");
        context.writeAndFlush(response).addListener(ChannelFutureListener.CLOSE);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        context.close();
    }
}
