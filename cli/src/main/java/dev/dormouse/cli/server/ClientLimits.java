package dev.dormouse.cli.server;

import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import io.netty.channel.Channel;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Limits the WebSockets of the whole server, and the WebSockets and rooms of each client's address. */
final class ClientLimits {
    private static final long ROOM_WINDOW_MILLIS = TimeUnit.HOURS.toMillis(1);

    /** One subscriber usually has a whole /64 of IPv6. */
    private static final int NETWORK_BYTES = 8;

    private static final class Client {
        int connections;
        final Map<String, Long> roomsEnteredAt = new HashMap<>();
    }

    private final Rooms rooms;
    private final IntSupplier maxConnections;
    private final ServerLimits.PerAddress limits;
    private final Map<String, Client> clients = new HashMap<>();
    private int connections;

    ClientLimits(Rooms rooms, IntSupplier maxConnections, ServerLimits.PerAddress limits) {
        this.rooms = rooms;
        this.maxConnections = maxConnections;
        this.limits = limits;
    }

    /** The same for all the addresses that count as one client. */
    static String key(InetAddress address) {
        byte[] bytes = address.getAddress();
        return HexFormat.of().formatHex(Arrays.copyOf(bytes, Math.min(bytes.length, NETWORK_BYTES)));
    }

    synchronized int connections() {
        return connections;
    }

    /** Connects the link to its room, or refuses it. It counts until the channel closes. */
    Room.Connection connect(Channel channel, InetAddress address, String room, Link link) {
        String key = key(address);
        String refusal = enter(key, room);
        if (refusal != null) {
            return Rooms.refuse(link, Link.Reason.SERVER_FULL, refusal);
        }
        channel.closeFuture().addListener(closed -> exit(key));
        return rooms.connect(room, link);
    }

    private synchronized @Nullable String enter(String key, String room) {
        if (connections >= maxConnections.getAsInt()) {
            return "the server is full: it takes " + maxConnections.getAsInt() + " connections";
        }
        Client client = clients.computeIfAbsent(key, unused -> new Client());
        if (client.connections >= limits.connections()) {
            return "the server takes " + limits.connections() + " connections from one address";
        } else if (client.roomsEnteredAt.size() >= limits.rooms() && !client.roomsEnteredAt.containsKey(room)) {
            return "one address may enter " + limits.rooms() + " rooms in an hour";
        } else if (limits.rooms() != ServerLimits.UNLIMITED) {
            client.roomsEnteredAt.put(room, Rooms.nowMillis());
        }
        client.connections++;
        connections++;
        return null;
    }

    private synchronized void exit(String key) {
        connections--;
        clients.computeIfPresent(
                key, (unused, client) -> --client.connections == 0 && client.roomsEnteredAt.isEmpty() ? null : client);
    }

    /** Forgets the rooms that were entered over an hour ago. */
    synchronized void prune(long nowMillis) {
        for (Client client : clients.values()) {
            client.roomsEnteredAt.values().removeIf(entered -> nowMillis - entered >= ROOM_WINDOW_MILLIS);
        }
        clients.values().removeIf(client -> client.connections == 0 && client.roomsEnteredAt.isEmpty());
    }
}
