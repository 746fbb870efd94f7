package dev.dormouse.cli.server;

import dev.dormouse.cli.server.store.RoomLoader;
import dev.dormouse.cli.server.store.RoomStore;
import dev.dormouse.cli.server.store.Storage;
import dev.dormouse.cli.server.store.StoredRoom;
import dev.dormouse.cli.web.StoryMedia;
import dev.dormouse.runtime.Program;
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
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.internal.logging.InternalLoggerFactory;
import io.netty.util.internal.logging.JdkLoggerFactory;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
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
            ServerLimits limits,
            StoryMedia media) {}

    private static final int ROOM_THREADS =
            Math.max(16, 2 * Runtime.getRuntime().availableProcessors());

    /** Most of these wait for the disk, which can commit the writes of many waiting rooms together. */
    private static final int ROOM_THREADS_WITH_DATA = 4 * ROOM_THREADS;

    /** Two kinds of chore can wait for the storage, and must not hold up the others. */
    private static final int CHORE_THREADS = 3;

    static {
        // Netty would otherwise search the class path for other logging libraries, which slows the start.
        InternalLoggerFactory.setDefaultFactory(JdkLoggerFactory.INSTANCE);
    }

    private final @Nullable Storage storage;
    private final ServerLog log;
    private final RoomRegistry local;
    private final Rooms rooms;
    private final ClientLimits clients;
    private final Health health;
    private final EventLoopGroup sockets;
    private final Channel listener;
    private final ScheduledThreadPoolExecutor chores =
            new ScheduledThreadPoolExecutor(CHORE_THREADS, new DefaultThreadFactory("chore", true));

    /** An event loop accepts only a few connections in each iteration, so accepting has a loop to itself. */
    private final EventLoopGroup acceptor;

    private @Nullable AdminServer admin;

    /** Starts to listen, or throws a {@link ListenException}. The storage is closed when the server stops. */
    public Server(Program program, Options options, ServerLog log) {
        this(program, options, log, local -> local);
    }

    /** Sends sockets to the rooms that {@code routing} returns, given those of this process. */
    public Server(Program program, Options options, ServerLog log, Function<RoomRegistry, Rooms> routing) {
        InetSocketAddress address = options.address();
        ServerLimits limits = options.limits();
        this.storage = options.storage();
        this.log = log;
        if (address.isUnresolved()) {
            if (storage != null) {
                storage.close();
            }
            throw new ListenException("there is no host named `" + address.getHostString() + "`");
        }
        OriginPolicy origins =
                new OriginPolicy(options.origins(), address.getAddress().isLoopbackAddress());
        local = localRooms(program, options, log);
        rooms = routing.apply(local);
        SocketLimit socketLimit = new SocketLimit(limits, storage == null ? 0 : ROOM_THREADS_WITH_DATA, log);
        clients = new ClientLimits(rooms, socketLimit::maxWebSockets, limits.perAddress());
        health = new Health(rooms, local, clients, storage, log);
        sockets =
                new MultiThreadIoEventLoopGroup(Runtime.getRuntime().availableProcessors(), NioIoHandler.newFactory());
        acceptor = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
        ChannelFuture binding = bootstrap(
                        new WebPage(options.media(), log),
                        origins,
                        limits.perAddress().proxies())
                .handler(socketLimit)
                .bind(address)
                .awaitUninterruptibly();
        listener = binding.channel();
        if (!binding.isSuccess()) {
            stop();
            throw new ListenException("cannot listen on " + address.getHostString() + ", port " + address.getPort()
                    + ": " + binding.cause().getMessage() + "; --port 0 takes any free port");
        }
        chores.execute(() -> startChores(limits.expiry()));
    }

    private static RoomRegistry localRooms(Program program, Options options, ServerLog log) {
        Storage storage = options.storage();
        HeapGuard heap = new HeapGuard();
        RoomLoader loader = new RoomLoader(
                program,
                which -> heap.admit(() -> which.start(options.seeds().getAsInt(), ServerLimits.STORY)),
                options.limits().room());
        return new RoomRegistry(
                name -> storage == null ? RoomStore.inMemory(loader) : new StoredRoom(storage, name, loader),
                storage == null ? ROOM_THREADS : ROOM_THREADS_WITH_DATA,
                heap,
                options.limits(),
                log);
    }

    private ServerBootstrap bootstrap(WebPage page, OriginPolicy origins, Proxies proxies) {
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
                                .addLast(new HttpServerCodec(
                                        ServerLimits.REQUEST_LINE_BYTES,
                                        ServerLimits.HEADER_BYTES,
                                        ServerLimits.FRAME_BYTES))
                                .addLast(new HttpObjectAggregator(ServerLimits.FRAME_BYTES))
                                .addLast(new HttpHandler(clients, health, page, origins, proxies, log));
                    }
                });
    }

    private void startChores(@Nullable Duration expiry) {
        repeat(Duration.ofMillis(100), local::relieveMemory);
        repeat(Duration.ofMinutes(1), () -> clients.prune(Rooms.nowMillis()));
        if (storage != null) {
            repeat(Duration.ofSeconds(1), health::probe);
            Duration period = Duration.ofHours(1);
            repeat(
                    expiry == null || expiry.compareTo(period) > 0 ? period : expiry,
                    new RoomExpiry(storage, expiry, local, log)::sweep);
        }
    }

    /** An executor would silently never run a chore again once it had thrown. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private void repeat(Duration period, Runnable chore) {
        Runnable guarded = () -> {
            try {
                chore.run();
            } catch (RuntimeException | OutOfMemoryError e) {
                log.onWarning("a background task failed: " + e);
            }
        };
        chores.scheduleWithFixedDelay(guarded, 0, period.toMillis(), TimeUnit.MILLISECONDS);
    }

    public int port() {
        return ((InetSocketAddress) listener.localAddress()).getPort();
    }

    /** Serves metrics on loopback, and returns the port. On failure it stops the server, and throws. */
    public int openAdminPort(int port) {
        try {
            admin = new AdminServer(port, local, clients, health, log);
            return admin.port();
        } catch (IOException e) {
            stop();
            throw new ListenException("cannot listen on the admin port " + port + ": " + e.getMessage());
        }
    }

    /** Stores the rooms, tells the clients, and frees the port. Returns whether every room could be stored. */
    public boolean stop() {
        chores.shutdown();
        if (storage != null) {
            storage.stopWaiting();
        }
        listener.close().awaitUninterruptibly();
        acceptor.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
        try {
            boolean stored = rooms.stop();
            // A chore that outlived the storage's lock could delete what the next server writes.
            boolean unused = chores.awaitTermination(1, TimeUnit.SECONDS);
            return stored;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        } finally {
            sockets.shutdownGracefully(100, 2_000, TimeUnit.MILLISECONDS).awaitUninterruptibly();
            if (admin != null) {
                admin.close();
            }
            if (storage != null) {
                storage.close();
            }
        }
    }
}
