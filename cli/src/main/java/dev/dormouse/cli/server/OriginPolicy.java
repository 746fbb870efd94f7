package dev.dormouse.cli.server;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Stops other sites' pages from connecting through a visitor's browser. Programs send no {@code Origin}, and are
 * allowed.
 *
 * @param trusted origins to accept besides the server's own, such as a proxy's
 * @param loopback whether the server listens on loopback alone
 */
record OriginPolicy(List<String> trusted, boolean loopback) {
    private static final Pattern LOOPBACK_HOST =
            Pattern.compile("(.+\\.)?localhost|127(\\.\\d{1,3}){3}|\\[::1]", Pattern.CASE_INSENSITIVE);

    boolean allows(@Nullable String origin, @Nullable String host) {
        if (origin == null
                || trusted.stream().anyMatch(each -> each.replaceFirst("/$", "").equalsIgnoreCase(origin))) {
            return true;
        }
        try {
            URI page = new URI(origin);
            // Guards against DNS rebinding: any site can point its name at 127.0.0.1, so that its Origin matches its
            // Host.
            return page.getHost() != null
                    && page.getRawAuthority().equalsIgnoreCase(host)
                    && (!loopback || LOOPBACK_HOST.matcher(page.getHost()).matches());
        } catch (URISyntaxException e) {
            return false;
        }
    }
}
