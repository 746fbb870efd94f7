package dev.dormouse.cli.server;

import dev.dormouse.cli.server.store.RoomLoader;
import dev.dormouse.cli.server.store.RoomStore;
import dev.dormouse.cli.server.store.Storage;
import dev.dormouse.cli.server.store.StoredRoom;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Room;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Listens on one port, for the web page and the rooms of one story. */
public final class Server {
    /**
     * How to serve.
     *
     * @param seeds asked once for each room
     * @param storage where rooms are kept, or null to keep them in memory alone
     * @param origins of pages that may connect, besides the server's own
     */
    public record Options(
            InetSocketAddress address,
            IntSupplier seeds,
            @Nullable Storage storage,
            List<String> origins,
            ServerLimits limits) {}

    private static final int ROOM_THREADS =
            Math.max(16, 2 * Runtime.getRuntime().availableProcessors());

    /** Most of these wait for the disk, which can commit the writes of many waiting rooms together. */
    private static final int ROOM_THREADS_WITH_DATA = 4 * ROOM_THREADS;

    private final @Nullable Storage storage;
    private final RoomRegistry local;
    private final Rooms rooms;
    private final EventLoopGroup sockets;
    private final Channel listener;

    /** An event loop accepts only a few connections in each iteration, so accepting has a loop to itself. */
    private final EventLoopGroup acceptor;

    /** Starts to listen, or throws a {@link ListenException}. The storage is closed when the server stops. */
    public Server(Program program, Options options, ServerLog log) {
        this(program, options, log, local -> local);
    }

    /** Sends sockets to the rooms that {@code routing} returns, given those of this process. */
    public Server(Program program, Options options, ServerLog log, Function<RoomRegistry, Rooms> routing) {
        InetSocketAddress address = options.address();
        Storage data = options.storage();
        storage = data;
        if (address.isUnresolved()) {
            if (data != null) {
                data.close();
            }
            throw new ListenException("there is no host named `" + address.getHostString() + "`");
        }
        RoomLoader loader = new RoomLoader(
                program, which -> which.start(options.seeds().getAsInt(), ServerLimits.STORY), Room.Settings.DEFAULT);
        local = new RoomRegistry(
                name -> data == null ? RoomStore.inMemory(loader) : new StoredRoom(data, name, loader),
                data == null ? ROOM_THREADS : ROOM_THREADS_WITH_DATA,
                options.limits(),
                log);
        rooms = routing.apply(local);
        sockets =
                new MultiThreadIoEventLoopGroup(Runtime.getRuntime().availableProcessors(), NioIoHandler.newFactory());
        acceptor = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
        OriginPolicy origins =
                new OriginPolicy(options.origins(), address.getAddress().isLoopbackAddress());
        ChannelFuture binding =
                bootstrap(origins, options.limits(), log).bind(address).awaitUninterruptibly();
        listener = binding.channel();
        if (!binding.isSuccess()) {
            stop();
            throw new ListenException("cannot listen on " + address.getHostString() + ", port " + address.getPort()
                    + ": " + binding.cause().getMessage() + "; --port 0 takes any free port");
        }
    }

    private ServerBootstrap bootstrap(OriginPolicy origins, ServerLimits limits, ServerLog log) {
        AtomicInteger open = new AtomicInteger();
        WebPage page = new WebPage();
        return new ServerBootstrap()
                .group(acceptor, sockets)
                .channel(NioServerSocketChannel.class)
                .childOption(
                        ChannelOption.WRITE_BUFFER_WATER_MARK,
                        new WriteBufferWaterMark(ServerLimits.QUEUE_BYTES, ServerLimits.QUEUE_BYTES))
                .childHandler(new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        channel.pipeline()
                                .addLast(new HttpServerCodec())
                                .addLast(new HttpObjectAggregator(ServerLimits.FRAME_BYTES))
                                .addLast(new HttpHandler(rooms, local, open, limits.connections(), page, origins, log));
                    }
                });
    }

    public int port() {
        return ((InetSocketAddress) listener.localAddress()).getPort();
    }

    /** Stores the rooms, tells the clients, and frees the port. Returns whether every room could be stored. */
    public boolean stop() {
        if (storage != null) {
            storage.stopWaiting();
        }
        listener.close().awaitUninterruptibly();
        acceptor.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
        try {
            return rooms.stop();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        } finally {
            sockets.shutdownGracefully(100, 2_000, TimeUnit.MILLISECONDS).awaitUninterruptibly();
            if (storage != null) {
                storage.close();
            }
        }
    }
}
