package io.jarquet.web.internal.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules alone, so that those for a server beyond loopback need no such server. */
class GuardTest {
    private final Guard local = new Guard(true, List.of("127.0.0.1", "Proxy.example"));
    private final Guard shared = new Guard(false, List.of("0.0.0.0", "jars.example"));

    @ParameterizedTest
    @CsvSource({
        "localhost:1, true, true",
        "127.0.0.1:8417, true, true",
        "[::1]:8417, true, true",
        "192.0.2.7:8417, false, true",
        "JARS.example, false, true",
        "proxy.example:443, true, false",
        "127.0.0.1.other.example, false, false",
        "localhost.other.example:8417, false, false",
        ", false, false"
    })
    void aServerAnswersToItsOwnNames(String host, boolean onLoopback, boolean beyond) {
        assertThat(local.isOwnHost(host)).isEqualTo(onLoopback);
        assertThat(shared.isOwnHost(host)).isEqualTo(beyond);
    }

    @ParameterizedTest
    @CsvSource({
        ",,, false",
        "none,,, false",
        "same-origin, http://localhost:1,, false",
        ",, http://localhost:1/class?name=A, false",
        "cross-site,,, true",
        "same-site,,, true",
        ", null,, true",
        ", http://localhost:2,, true",
        ",, https://other.example/localhost:1, true"
    })
    void aRequestIsCrossSiteIfAnyHeaderSaysSo(String site, String origin, String referer, boolean isCrossSite) {
        Map<String, String> headers = new HashMap<>(Map.of("Host", "localhost:1"));
        headers.put("Sec-Fetch-Site", site);
        headers.put("Origin", origin);
        headers.put("Referer", referer);
        assertThat(local.isCrossSite(headers::get)).isEqualTo(isCrossSite);
    }

    @Test
    void theConsoleNeedsTheSecretAndLoopback() {
        assertThat(local.opensConsole("localhost:1", local.secret())).isTrue();
        assertThat(local.opensConsole("localhost:1", "")).isFalse();
        assertThat(local.opensConsole("localhost:1", new Guard(true, List.of()).secret()))
                .isFalse();
        assertThat(local.opensConsole("proxy.example", local.secret())).isFalse();
        assertThat(shared.secret()).isNull();
        assertThat(shared.hasConsole("localhost:1")).isFalse();
    }
}
