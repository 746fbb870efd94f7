package dev.dormouse.cli.server;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Stops other sites' pages from connecting through a visitor's browser. Programs send no {@code Origin}, and are
 * allowed.
 */
public final class OriginPolicy {
    private static final Pattern LOOPBACK_HOST = Pattern.compile("(.+\\.)?localhost\\.?|127(\\.\\d{1,3}){3}|\\[::1]");

    /** What browsers send for a page that has no origin, such as a local file. */
    private static final List<String> OPAQUE = List.of("null", "file://");

    private final Set<Origin> trusted = new HashSet<>();
    private final List<String> trustedOpaque;
    private final boolean loopback;

    /**
     * Throws {@link IllegalArgumentException} if one of the addresses has no origin.
     *
     * @param urls whose pages to accept besides the server's own, such as a proxy's
     * @param loopback whether the server listens on loopback alone
     */
    OriginPolicy(List<String> urls, boolean loopback) {
        check(urls);
        urls.forEach(url -> Origin.of(url).ifPresent(trusted::add));
        this.trustedOpaque = urls.stream().filter(OPAQUE::contains).toList();
        this.loopback = loopback;
    }

    /** Throws {@link IllegalArgumentException} if one of the addresses has no origin. */
    public static void check(List<String> urls) {
        for (String url : urls) {
            if (!OPAQUE.contains(url) && Origin.of(url).isEmpty()) {
                throw new IllegalArgumentException(
                        "`" + url + "` is not the address of a web page, such as https://play.example.com");
            }
        }
    }

    /** Takes a {@code Host} header. */
    static boolean namesThisComputer(String host) {
        return Origin.of("http://" + host)
                .filter(origin -> origin.host().equals("0.0.0.0")
                        || LOOPBACK_HOST.matcher(origin.host()).matches())
                .isPresent();
    }

    boolean allows(@Nullable String origin, @Nullable String host) {
        return origin == null
                || trustedOpaque.contains(origin)
                || Origin.of(origin)
                        .filter(page -> trusted.contains(page) || isOwn(page, host))
                        .isPresent();
    }

    /** Guards against DNS rebinding: any site can point its name at 127.0.0.1, so that its Origin matches its Host. */
    private boolean isOwn(Origin page, @Nullable String host) {
        return host != null
                && Origin.of(page.scheme() + "://" + host).filter(page::equals).isPresent()
                && (!loopback || LOOPBACK_HOST.matcher(page.host()).matches());
    }
}
