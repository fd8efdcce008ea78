package io.jarquet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The command line in a process of its own, with a heap and a temporary folder of its own. */
record Child(Process process, Path temporary, Path log) implements AutoCloseable {
    static Child start(Path folder, String heap, Object... arguments) throws IOException {
        return withOption(folder, "-Xmx" + heap, arguments);
    }

    static Child withOption(Path folder, String jvmOption, Object... arguments) throws IOException {
        Path temporary = Files.createTempDirectory(folder, "tmp");
        Path log = Files.createTempFile(folder, "log", ".txt");
        List<String> command = command(jvmOption, arguments);
        command.add(1, "-Djava.io.tmpdir=" + temporary);
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        return new Child(process, temporary, log);
    }

    static List<String> command(String jvmOption, Object... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseParallelGC",
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                jvmOption,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        Stream.of(arguments).map(Object::toString).forEach(command::add);
        return command;
    }

    String output() throws IOException {
        return Files.readString(log, UTF_8);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
