package dev.dormouse.cli.server;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Collections;

/** The address at which other computers can reach a server, for an invitation made on the server's own computer. */
final class NetworkHost {
    private NetworkHost() {}

    /** Returns "" unless the server listens on every interface and one of them is on a network. */
    static String of(InetAddress listening) {
        if (!listening.isAnyLocalAddress()) {
            return "";
        }
        try {
            NetworkInterface best = null;
            String host = "";
            for (NetworkInterface each : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                // Bridges and tunnels are made after the real interfaces, and so have higher indexes.
                boolean better = each.isUp() && (best == null || each.getIndex() < best.getIndex());
                for (InetAddress address : Collections.list(each.getInetAddresses())) {
                    if (better && isReachable(address)) {
                        best = each;
                        host = address.getHostAddress();
                    }
                }
            }
            return host;
        } catch (SocketException e) {
            return "";
        }
    }

    private static boolean isReachable(InetAddress address) {
        return address instanceof Inet4Address && !address.isLoopbackAddress() && !address.isLinkLocalAddress();
    }
}
