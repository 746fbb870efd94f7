package dev.dormouse.cli.server;

import com.sun.management.UnixOperatingSystemMXBean;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Closes a new socket at once if keeping it could leave the process without a file descriptor for its rooms. */
final class SocketLimit extends ChannelInboundHandlerAdapter {
    /** For a batch of accepted sockets, jars that Java has yet to open, the admin port and a database. */
    private static final int SPARE_FILES = 64;

    /** Sockets that WebSockets may not take, so that a full server can still say so, and answer {@code /health}. */
    private static final int SPARE_SOCKETS = 16;

    private final ServerLimits limits;
    private final int storageFiles;
    private final ServerLog log;
    private final Map<String, Integer> socketsByPeer = new HashMap<>();
    private int sockets;

    /** Found at the first connection, since asking the system would slow the start. */
    private long maxSockets;

    /** {@code storageFiles} is how many files the storage may have open at once. */
    SocketLimit(ServerLimits limits, int storageFiles, ServerLog log) {
        this.limits = limits;
        this.storageFiles = storageFiles;
        this.log = log;
    }

    synchronized int maxWebSockets() {
        return (int) Math.min(limits.connections(), maxSockets() - SPARE_SOCKETS);
    }

    private long maxSockets() {
        if (maxSockets == 0) {
            // Sockets that have yet to send a request take memory too.
            maxSockets = 2L * limits.connections() + ServerLimits.SPARE_REQUESTS;
            if (ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean system) {
                long files = system.getMaxFileDescriptorCount();
                long free = files - system.getOpenFileDescriptorCount() - SPARE_FILES - storageFiles;
                maxSockets = files < 0 ? maxSockets : Math.min(maxSockets, Math.max(2 * SPARE_SOCKETS, free));
                if (maxWebSockets() < limits.connections()) {
                    log.onWarning("the system allows " + files + " open files, so the server takes only "
                            + maxWebSockets() + " connections; raise that with `ulimit -n`");
                }
            }
        }
        return maxSockets;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object accepted) {
        Channel socket = (Channel) accepted;
        if (!(socket.remoteAddress() instanceof InetSocketAddress remote)) {
            socket.unsafe().closeForcibly();
            return;
        }
        String refusal = enter(remote.getAddress());
        if (refusal == null) {
            context.fireChannelRead(socket);
            socket.closeFuture().addListener(closed -> exit(remote.getAddress()));
        } else {
            // The socket has no event loop yet, which an ordinary close needs.
            socket.unsafe().closeForcibly();
            log.writeLimited(
                    ServerLog.Event.REFUSED, "refused " + remote.getAddress().getHostAddress() + ": " + refusal);
        }
    }

    private synchronized @Nullable String enter(InetAddress peer) {
        ServerLimits.PerAddress each = limits.perAddress();
        int fromPeer = socketsByPeer.getOrDefault(ClientLimits.key(peer), 0);
        if (sockets >= maxSockets()) {
            return "the server is full: " + sockets + " sockets are open";
        } else if (fromPeer >= 2L * each.connections() + SPARE_SOCKETS
                && !each.proxies().includes(peer)) {
            return "that address has " + fromPeer + " sockets open";
        }
        sockets++;
        socketsByPeer.put(ClientLimits.key(peer), fromPeer + 1);
        return null;
    }

    private synchronized void exit(InetAddress peer) {
        sockets--;
        socketsByPeer.computeIfPresent(ClientLimits.key(peer), (key, count) -> count == 1 ? null : count - 1);
    }
}
