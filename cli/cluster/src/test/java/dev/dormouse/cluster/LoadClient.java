package dev.dormouse.cluster;

import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.RoomClock;
import dev.dormouse.runtime.RoomEvent;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler.ClientHandshakeStateEvent;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;

/**
 * A real {@link RoomClient} that picks once a second. It never reconnects, so a broken connection cannot hide in the
 * figures. On Netty, a thousand of them fit on one thread.
 */
@SuppressWarnings("FutureReturnValueIgnored")
final class LoadClient extends SimpleChannelInboundHandler<BinaryWebSocketFrame> implements Link, RoomClient.Listener {
    /** What all the clients have seen. It belongs to their thread. */
    static final class Measurements {
        final List<Double> responseMillis = new ArrayList<>();
        final Set<String> closeReasons = new TreeSet<>();
        long patches;
        int skippedPicks;
        int closed;
    }

    private final RoomClient client;
    private final Measurements measurements;
    private final int phaseMicros;
    private Channel channel;
    private double pickedAt;
    private boolean picking = true;
    private boolean left;

    LoadClient(Random random, Measurements measurements) {
        byte[] token = new byte[RoomClient.TOKEN_BYTES];
        random.nextBytes(token);
        this.client = RoomClient.create("Guest", token, RoomClock.synchronised(LoadClient::nowMillis), this);
        this.measurements = measurements;
        this.phaseMicros = random.nextInt(1_000_000);
    }

    private static double nowMillis() {
        return System.nanoTime() / 1e6;
    }

    ChannelFuture connect(EventLoopGroup thread, URI room) {
        WebSocketClientProtocolConfig handshake =
                WebSocketClientProtocolConfig.newBuilder().webSocketUri(room).build();
        return new Bootstrap()
                .group(thread)
                .channel(NioSocketChannel.class)
                .handler(new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel opened) {
                        channel = opened;
                        opened.pipeline()
                                .addLast(new HttpClientCodec(), new HttpObjectAggregator(1_024))
                                .addLast(new WebSocketClientProtocolHandler(handshake), LoadClient.this);
                    }
                })
                .connect(room.getHost(), room.getPort());
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event == ClientHandshakeStateEvent.HANDSHAKE_COMPLETE) {
            client.connect(this);
            context.executor().scheduleAtFixedRate(this::pick, phaseMicros, 1_000_000, TimeUnit.MICROSECONDS);
        }
    }

    void stopPicking() {
        picking = false;
    }

    void leave() {
        left = true;
        client.leave();
    }

    private void pick() {
        if (!picking) {
            return;
        }
        if (!client.prompt().choices().isEmpty()
                && client.pick(client.prompt().choices().get(0))) {
            pickedAt = nowMillis();
        } else {
            measurements.skippedPicks++;
        }
    }

    @Override
    public void onEvent(RoomEvent event) {
        if (event instanceof RoomEvent.Said) {
            measurements.responseMillis.add(nowMillis() - pickedAt);
        }
    }

    /** Patches come as often as ticks should. */
    @Override
    protected void channelRead0(ChannelHandlerContext context, BinaryWebSocketFrame frame) {
        measurements.patches++;
        client.receive(ByteBufUtil.getBytes(frame.content()));
        client.tick();
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        close(Reason.LOST, cause.toString());
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        if (!left) {
            measurements.closed++;
        }
    }

    @Override
    public void send(byte[] frame) {
        channel.writeAndFlush(new BinaryWebSocketFrame(Unpooled.wrappedBuffer(frame)));
    }

    @Override
    public void close(Reason reason, String detail) {
        measurements.closeReasons.add(detail);
        channel.close();
    }

    @Override
    public boolean isReliable() {
        return true;
    }
}
