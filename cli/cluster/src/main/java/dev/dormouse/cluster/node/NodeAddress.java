package dev.dormouse.cluster.node;

import dev.dormouse.cli.console.RoomCode;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pekko.actor.Address;

/** Where a node listens for the others. An IPv6 host keeps its brackets. */
record NodeAddress(String host, int port) {
    static final String SYSTEM = "dormouse";

    private static final Pattern FORM = Pattern.compile("([a-z0-9.-]+|\\[[0-9a-f:.]+]):([1-9][0-9]{0,4})");
    private static final int MAX_PORT = 65_535;

    static NodeAddress parse(String text, String flag) {
        Matcher parts = FORM.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!parts.matches() || Integer.parseInt(parts.group(2)) > MAX_PORT) {
            throw RoomCode.BAD_CLUSTER.failure(flag + " takes a host and a port from 1 to " + MAX_PORT
                    + ", such as 10.0.0.1:7351, and not `" + text + "`");
        }
        return new NodeAddress(parts.group(1), Integer.parseInt(parts.group(2)));
    }

    Optional<InetAddress> resolve() {
        try {
            return Optional.of(InetAddress.getByName(host));
        } catch (UnknownHostException e) {
            return Optional.empty();
        }
    }

    Address toPekko() {
        return new Address("pekko", SYSTEM, host, port);
    }

    static String describe(Address address) {
        return address.hostPort().substring(SYSTEM.length() + 1);
    }

    @Override
    public String toString() {
        return host + ":" + port;
    }
}
