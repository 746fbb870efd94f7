package dev.dormouse.cli.server;

import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One WebSocket, as a room's link. It enforces the limits on frames, on the socket's thread; the room's thread sends.
 * A write that fails comes back through {@link #exceptionCaught}.
 */
@SuppressWarnings("FutureReturnValueIgnored")
final class SocketLink extends SimpleChannelInboundHandler<WebSocketFrame> implements Link {
    /** The most text that fits in a close frame. */
    private static final int MAX_DETAIL_BYTES = 123;

    /** Closing with frames unread would reset the connection, and the client might never see why. */
    private static final int LINGER_SECONDS = 2;

    private final Channel channel;
    private final String client;
    private final Function<Link, Room.Connection> connect;
    private final ServerLog log;
    private final RateLimit rate =
            new RateLimit(ServerLimits.FRAMES_PER_SECOND, ServerLimits.FRAME_BURST, Rooms.nowMillis());
    private final AtomicBoolean closed = new AtomicBoolean();
    private final AtomicBoolean told = new AtomicBoolean();
    private volatile Room.@Nullable Connection room;

    /** {@code client} is the address to log. */
    SocketLink(Channel channel, String client, Function<Link, Room.Connection> connect, ServerLog log) {
        this.channel = channel;
        this.client = client;
        this.connect = connect;
        this.log = log;
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        Room.Connection entered = connect.apply(this);
        room = entered;
        if (closed.get()) {
            tellRoom(Reason.LOST);
        }
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
        Room.Connection entered = room;
        long now = Rooms.nowMillis();
        if (frame instanceof CloseWebSocketFrame closeFrame) {
            if (closeOnce(closeFrame.statusCode() == Reason.LEFT.code() ? Reason.LEFT : Reason.LOST)) {
                context.writeAndFlush(closeFrame.retain());
            }
            context.close();
        } else if (closed.get() || entered == null) {
            return;
        } else if (!rate.tryAcquire(now)) {
            close(Reason.TOO_FAST, "a client may send " + ServerLimits.FRAMES_PER_SECOND + " frames a second");
        } else if (frame instanceof BinaryWebSocketFrame) {
            entered.receive(ByteBufUtil.getBytes(frame.content()), now);
        } else if (frame instanceof PingWebSocketFrame) {
            write(new PongWebSocketFrame(frame.content().retain()));
        } else if (frame instanceof TextWebSocketFrame) {
            close(Reason.NONSENSE, "the protocol has only binary frames");
        }
    }

    @Override
    public void send(byte[] frame) {
        write(new BinaryWebSocketFrame(Unpooled.wrappedBuffer(frame)));
    }

    private void write(WebSocketFrame frame) {
        if (!closed.get() && channel.isWritable()) {
            channel.writeAndFlush(frame, channel.voidPromise());
            return;
        }
        frame.release();
        if (channel.isActive()) {
            close(Reason.TOO_SLOW, "more than " + ServerLimits.QUEUE_BYTES + " bytes wait to be read");
        }
    }

    @Override
    public void close(Reason reason, String detail) {
        if (closeOnce(reason)) {
            if (reason != Reason.SHUTTING_DOWN) {
                log.write(
                        reason == Reason.SERVER_FULL ? ServerLog.Event.REFUSED : ServerLog.Event.CLOSED,
                        "closed " + client + ": " + detail);
            }
            String ascii = detail.replaceAll("[^ -~]", "?");
            channel.writeAndFlush(new CloseWebSocketFrame(
                    reason.code(), ascii.substring(0, Math.min(ascii.length(), MAX_DETAIL_BYTES))));
            channel.eventLoop().schedule(() -> channel.close(), LINGER_SECONDS, TimeUnit.SECONDS);
        }
    }

    /** On the first call, tells the room and returns true. */
    private boolean closeOnce(Reason reason) {
        boolean first = closed.compareAndSet(false, true);
        if (first) {
            tellRoom(reason);
        }
        return first;
    }

    /** A room's thread can close the link before {@link #connect} has returned, so this has two callers. */
    private void tellRoom(Reason reason) {
        Room.Connection entered = room;
        if (entered != null && told.compareAndSet(false, true)) {
            entered.closed(reason);
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        closeOnce(Reason.LOST);
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof IOException) {
            context.close();
        } else if (cause instanceof TooLongFrameException
                || (cause instanceof CorruptedWebSocketFrameException corrupt
                        && corrupt.closeStatus().equals(WebSocketCloseStatus.MESSAGE_TOO_BIG))) {
            close(Reason.TOO_LARGE, "a frame may have " + ServerLimits.FRAME_BYTES + " bytes");
        } else {
            close(Reason.NONSENSE, "a WebSocket frame is broken: " + cause.getMessage());
        }
    }

    @Override
    public boolean isReliable() {
        return true;
    }

    @Override
    public int patchBytes() {
        return ServerLimits.PATCH_BYTES;
    }
}
