package dev.dormouse.cli.server;

import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The proxies whose {@code X-Forwarded-For} is believed. Any client can send that header, so no other's is. */
public final class Proxies {
    public static final Proxies NONE = new Proxies(List.of());

    private final List<IpSubnetFilterRule> networks = new ArrayList<>();

    /** Takes addresses such as {@code 10.0.0.7} or {@code 10.0.0.0/8}, or throws {@link IllegalArgumentException}. */
    public Proxies(List<String> named) {
        for (String text : named) {
            String[] parts = text.split("/", 2);
            InetAddress address = NetUtil.createInetAddressFromIpAddressString(parts[0]);
            int allBits = address == null ? 0 : Byte.SIZE * address.getAddress().length;
            int bits = parts.length == 1 ? allBits : parts[1].matches("\\d{1,3}") ? Integer.parseInt(parts[1]) : -1;
            if (address == null || bits < 0 || bits > allBits) {
                throw new IllegalArgumentException(
                        "`" + text + "` is not an IP address such as 127.0.0.1, or a network such as 10.0.0.0/8");
            }
            networks.add(new IpSubnetFilterRule(address, bits, IpFilterRuleType.ACCEPT));
        }
    }

    boolean includes(InetAddress address) {
        return networks.stream().anyMatch(network -> network.matches(new InetSocketAddress(address, 0)));
    }

    /** Each proxy appends the address that it saw, so the client is the last entry that is not one of our proxies. */
    InetAddress client(InetAddress peer, List<String> forwardedFor) {
        String[] hops = String.join(",", forwardedFor).split(",", -1);
        InetAddress client = peer;
        for (int i = hops.length - 1; i >= 0 && includes(client); i--) {
            InetAddress hop = parseHop(hops[i].strip());
            if (hop == null) {
                break;
            }
            client = hop;
        }
        return client;
    }

    /** Some proxies add the port. */
    private static @Nullable InetAddress parseHop(String hop) {
        return NetUtil.createInetAddressFromIpAddressString(hop.replaceFirst("^([0-9.]+|\\[.*]):\\d+$", "$1"));
    }
}
