package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.Jar;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServeCommandTest {
    @TempDir
    Path folder;

    @Test
    void whatKeepsItFromStartingIsNamed() throws IOException {
        assertThat(jarquet("serve", folder, "--port", 65536).exitCode()).isEqualTo(2);
        assertThat(jarquet("serve", folder, "--time-limit", 0).exitCode()).isEqualTo(2);
        Run empty = jarquet("serve", folder, "--port", 0);
        assertThat(empty.exitCode()).isOne();
        assertThat(empty.err()).contains(folder.toString());
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(jarquet("serve", folder, "--port", taken.getLocalPort()).err())
                    .contains("cannot listen", "--port 0");
        }
    }

    @Test
    @Tag("slow")
    void itPrintsAnAddressThatAnswersAndLeavesNothingWhenItIsStopped() throws Exception {
        Path jar = new Jar().add("a.txt", "").writeTo(folder.resolve("only.jar"));
        assertThat(jarquet("scan", jar, "-o", folder.resolve("corpus")).exitCode())
                .isZero();
        try (Child server = Child.start(folder, "256m", "serve", folder.resolve("corpus"), "--port", 0)) {
            while (server.process().isAlive() && !server.output().contains("\n")) {
                Thread.sleep(50);
            }
            String address = server.output().lines().findFirst().orElseThrow();
            assertThat(address).matches("http://127\\.0\\.0\\.1:\\d+/\\?secret=\\p{XDigit}{48}");
            try (InputStream page =
                    URI.create(address).toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
                assertThat(page.readAllBytes()).asString().contains("only.jar");
            }
            server.process().destroy();
            server.process().waitFor();
            assertThat(server.temporary()).isDirectoryNotContaining("glob:**/jarquet-*");
        }
    }
}
