package io.jarquet.web.internal.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides whom the server answers. A browser lets any site send requests to loopback, so binding there is not enough. */
final class Guard {
    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[(::1|(0:){7}1)]");
    private static final Pattern NUMERIC = Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}|\\[[\\da-f:.]+]");
    private static final int SECRET_BYTES = 24;

    private final boolean isOnLoopback;
    private final Set<String> names;
    private final String secret;

    /** Takes the names by which readers reach the server, beside {@code localhost} and numeric addresses. */
    Guard(boolean isOnLoopback, List<String> names) {
        this.isOnLoopback = isOnLoopback;
        this.names = names.stream()
                .map(name -> name.strip().toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        byte[] random = new byte[SECRET_BYTES];
        new SecureRandom().nextBytes(random);
        secret = HexFormat.of().formatHex(random);
    }

    /** Returns the secret of the console, or null if there is no console. */
    @Nullable
    String secret() {
        return isOnLoopback ? secret : null;
    }

    /** A site that points its own name at this machine (DNS rebinding) still sends that name. Any port will do, for tunnels. */
    boolean isOwnHost(@Nullable String host) {
        String name = nameIn(host);
        return names.contains(name)
                || LOOPBACK.matcher(name).matches()
                || (!isOnLoopback && NUMERIC.matcher(name).matches());
    }

    /** Browsers send {@code Sec-Fetch-Site} only to loopback and over TLS, so the older headers count too. */
    boolean isCrossSite(Function<String, @Nullable String> headers) {
        String site = headers.apply("Sec-Fetch-Site");
        String origin = headers.apply("Origin");
        if (site != null && !site.equals("same-origin") && !site.equals("none")) {
            return true;
        }
        String source = origin != null || site != null ? origin : headers.apply("Referer");
        return source != null
                && !source.replaceFirst("^https?://([^/]*).*", "$1").equalsIgnoreCase(headers.apply("Host"));
    }

    /** A request that came through a proxy, under another name, is from beyond loopback. */
    boolean opensConsole(@Nullable String host, @Nullable String offered) {
        return hasConsole(host)
                && offered != null
                && MessageDigest.isEqual(offered.getBytes(UTF_8), secret.getBytes(UTF_8));
    }

    boolean hasConsole(@Nullable String host) {
        return isOnLoopback && LOOPBACK.matcher(nameIn(host)).matches();
    }

    private static String nameIn(@Nullable String host) {
        return host == null ? "" : host.replaceFirst(":\\d*$", "").toLowerCase(Locale.ROOT);
    }
}
