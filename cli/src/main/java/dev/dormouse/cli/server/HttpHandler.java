package dev.dormouse.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dormouse.cli.protocol.RoomName;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.handler.codec.http.TooLongHttpHeaderException;
import io.netty.handler.codec.http.TooLongHttpLineException;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** Answers a connection's one HTTP request, or turns the connection into a WebSocket to a room. */
final class HttpHandler extends SimpleChannelInboundHandler<FullHttpRequest> {
    private static final String ASSETS = "/_/";

    /** A request that came through a proxy may name the whole URL. */
    private static final Pattern SCHEME_AND_HOST = Pattern.compile("(?i)^(?:http|ws)s?://[^/?]*");

    /** Netty must not close on a protocol violation, because {@link SocketLink} sends its own close reasons. */
    private static final WebSocketDecoderConfig FRAMES = WebSocketDecoderConfig.newBuilder()
            .maxFramePayloadLength(ServerLimits.FRAME_BYTES)
            .closeOnProtocolViolation(false)
            .build();

    private final ClientLimits clients;
    private final Health health;
    private final WebPage page;
    private final OriginPolicy origins;
    private final Proxies proxies;
    private final ServerLog log;

    HttpHandler(
            ClientLimits clients, Health health, WebPage page, OriginPolicy origins, Proxies proxies, ServerLog log) {
        this.clients = clients;
        this.health = health;
        this.page = page;
        this.origins = origins;
        this.proxies = proxies;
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
        QueryStringDecoder target =
                new QueryStringDecoder(SCHEME_AND_HOST.matcher(request.uri()).replaceFirst(""));
        String path = target.rawPath();
        boolean slashed = path.length() > 1 && path.endsWith("/");
        String name = path.startsWith("/") ? path.substring(1, path.length() - (slashed ? 1 : 0)) : "";
        Optional<String> room = RoomName.parse(name);
        if (request.decoderResult().isFailure()) {
            send(context, unreadable(request.decoderResult().cause()));
        } else if (!request.method().equals(HttpMethod.GET) && !request.method().equals(HttpMethod.HEAD)) {
            FullHttpResponse refusal =
                    Responses.text(HttpResponseStatus.METHOD_NOT_ALLOWED, "this server answers only GET and HEAD");
            refusal.headers().set(HttpHeaderNames.ALLOW, "GET, HEAD");
            send(context, refusal);
        } else if (name.equals("health")) {
            Health.Report report = health.report();
            HttpResponseStatus status = HttpResponseStatus.valueOf(report.status());
            send(context, Responses.of(status, "application/json", report.json().getBytes(UTF_8)));
        } else if (path.equals(ASSETS + "network-host")) {
            send(context, Responses.text(HttpResponseStatus.OK, networkHost(context.channel(), request)));
        } else if (path.startsWith(ASSETS)) {
            send(
                    context,
                    page.respond(
                            path.substring(ASSETS.length()), request.headers().get(HttpHeaderNames.RANGE)));
        } else if (room.isPresent() && Handshake.isAttempted(request)) {
            Handshake.refusal(request)
                    .ifPresentOrElse(refusal -> send(context, refusal), () -> upgrade(context, request, room.get()));
        } else if (room.isPresent() && slashed) {
            send(context, redirect(name, target.rawQuery()));
        } else if (room.isPresent() || path.equals("/")) {
            send(context, page.respond(WebPage.INDEX, null));
        } else {
            send(context, Responses.text(HttpResponseStatus.NOT_FOUND, RoomName.RULE));
        }
    }

    private static FullHttpResponse unreadable(Throwable cause) {
        if (cause instanceof TooLongHttpHeaderException) {
            return Responses.text(
                    HttpResponseStatus.REQUEST_HEADER_FIELDS_TOO_LARGE,
                    "a request's headers, with its cookies, may have " + ServerLimits.HEADER_BYTES + " bytes");
        } else if (cause instanceof TooLongHttpLineException) {
            return Responses.text(HttpResponseStatus.REQUEST_URI_TOO_LONG, "the address is too long");
        }
        return Responses.text(HttpResponseStatus.BAD_REQUEST, "this is not an HTTP request");
    }

    /** The page finds its files and its room relative to its address. This is relative too, to work under any path. */
    private static FullHttpResponse redirect(String room, String query) {
        FullHttpResponse response = Responses.text(HttpResponseStatus.FOUND, "a room's address does not end in /");
        response.headers().set(HttpHeaderNames.LOCATION, "../" + room + (query.matches("[!-~]+") ? "?" + query : ""));
        return response;
    }

    private void upgrade(ChannelHandlerContext context, FullHttpRequest request, String room) {
        HttpHeaders headers = request.headers();
        String origin = headers.get(HttpHeaderNames.ORIGIN);
        if (!origins.allows(origin, headers.get(HttpHeaderNames.HOST))) {
            log.about(room)
                    .write(ServerLog.Event.REFUSED, "refused: a page from " + origin + ", which --origin would allow");
            send(context, Responses.text(HttpResponseStatus.FORBIDDEN, "pages from that origin may not connect"));
            return;
        }
        Channel channel = context.channel();
        InetAddress client = proxies.client(
                ((InetSocketAddress) channel.remoteAddress()).getAddress(), headers.getAll("x-forwarded-for"));
        // Netty does not look for the word in a list of protocols.
        headers.set(HttpHeaderNames.UPGRADE, HttpHeaderValues.WEBSOCKET);
        new WebSocketServerHandshaker13(request.uri(), null, FRAMES)
                .handshake(channel, request)
                .addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
        SocketLink link = new SocketLink(
                channel,
                client.getHostAddress(),
                opened -> clients.connect(channel, client, room, opened),
                log.about(room));
        context.pipeline()
                .addLast(new WebSocketFrameAggregator(ServerLimits.FRAME_BYTES))
                .addLast(link)
                .remove(this);
    }

    /** Only a browser on this computer is told, and not one that comes through a proxy. */
    private static String networkHost(Channel channel, FullHttpRequest request) {
        boolean local =
                ((InetSocketAddress) channel.remoteAddress()).getAddress().isLoopbackAddress()
                        && !request.headers().contains("x-forwarded-for")
                        && OriginPolicy.namesThisComputer(request.headers().get(HttpHeaderNames.HOST, ""));
        return local ? NetworkHost.of(((InetSocketAddress) channel.parent().localAddress()).getAddress()) : "";
    }

    private static void send(ChannelHandlerContext context, FullHttpResponse response) {
        context.writeAndFlush(response).addListener(ChannelFutureListener.CLOSE);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        context.close();
    }
}
