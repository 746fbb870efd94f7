package dev.dormouse.cli.server;

import io.netty.util.NetUtil;
import java.net.IDN;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A web page's origin, in the one form that RFC 6454 compares. It does not use {@code java.net.URI}, which refuses host
 * names that browsers accept, such as {@code game_server}.
 *
 * @param port -1 if none is given and the scheme has no default
 */
record Origin(String scheme, String host, int port) {
    private static final Pattern URL =
            Pattern.compile("([a-z][a-z0-9+.-]*)://(\\[[0-9a-f:.]+]|[^\\s/?#:@*\\[\\]]+)(?::(\\d{0,5}))?(?:[/?#].*)?");
    private static final int MAX_PORT = 65_535;

    /** Takes any URL, and leaves out its path. */
    static Optional<Origin> of(String url) {
        Matcher parts = URL.matcher(url.strip().toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            return Optional.empty();
        }
        String scheme = parts.group(1);
        String digits = parts.group(3);
        int usualPort = scheme.equals("http") ? 80 : scheme.equals("https") ? 443 : -1;
        int port = digits == null || digits.isEmpty() ? usualPort : Integer.parseInt(digits);
        return asciiHost(parts.group(2)).filter(host -> port <= MAX_PORT).map(host -> new Origin(scheme, host, port));
    }

    private static Optional<String> asciiHost(String host) {
        if (host.startsWith("[")) {
            return Optional.ofNullable(NetUtil.createByteArrayFromIpAddressString(host))
                    .map(bytes -> "[" + NetUtil.bytesToIpAddress(bytes) + "]");
        }
        try {
            return Optional.of(IDN.toASCII(host, IDN.ALLOW_UNASSIGNED));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }
}
