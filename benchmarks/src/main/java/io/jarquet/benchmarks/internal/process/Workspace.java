package io.jarquet.benchmarks.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A temporary folder for datasets, and for the output of the processes that run in it. */
public final class Workspace implements AutoCloseable {
    /** The heap of a measured scan, unless the caller's {@code JAVA_OPTS} sets another. */
    private static final String HEAP = "-Xmx512m";

    private final Path folder = Files.createTempDirectory("jarquet-benchmark");

    public Workspace() throws IOException {}

    /** Returns the command line of {@code ./jarquet} with these arguments. */
    public static List<String> jarquet(Object... arguments) {
        Path launcher = Path.of(System.getProperty("jarquet.project"), "jarquet");
        return Stream.concat(Stream.of(launcher), Stream.of(arguments))
                .map(Object::toString)
                .toList();
    }

    public Path resolve(String name) {
        return folder.resolve(name);
    }

    /** Runs a command to its end, which must be a success. */
    public Usage run(List<String> command) throws IOException, InterruptedException {
        return run(command, HEAP);
    }

    /** Runs a command, which if it is Jarquet gets this option for its heap. */
    public Usage run(List<String> command, String heap) throws IOException, InterruptedException {
        List<String> timed = new ArrayList<>(Usage.reportingPrefix());
        if (!Files.isExecutable(Path.of(timed.get(0)))) {
            throw new IOException(timed.get(0) + " is missing; install the package `time`");
        }
        timed.addAll(command);
        Path errors = resolve("errors");
        var builder = new ProcessBuilder(timed)
                .redirectOutput(resolve("output").toFile())
                .redirectError(errors.toFile());
        builder.environment().merge("JAVA_OPTS", heap, (theirs, ours) -> ours + " " + theirs);
        long start = System.nanoTime();
        int status = builder.start().waitFor();
        double seconds = (System.nanoTime() - start) / 1e9;
        String report = new String(Files.readAllBytes(errors), UTF_8);
        if (status != 0) {
            throw new IOException(String.join(" ", command) + " ended with status " + status + ":\n" + report);
        }
        return Usage.parse(seconds, report);
    }

    /** Returns the standard output of the last command. */
    public String output() throws IOException {
        return Files.readString(resolve("output"));
    }

    /** Runs {@code ./jarquet} and returns the rows that it prints. */
    public <T> List<T> rows(Class<T[]> type, Object... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(jarquet(arguments));
        command.add("--format=json");
        run(command);
        return List.of(new Gson().fromJson(output(), type));
    }

    /** Returns the sizes of the files under a folder. */
    public static long[] fileSizes(Path tree) throws IOException {
        try (Stream<Path> files = Files.walk(tree)) {
            return files.filter(Files::isRegularFile)
                    .mapToLong(file -> file.toFile().length())
                    .toArray();
        }
    }

    public static void delete(Path tree) throws IOException {
        if (Files.exists(tree)) {
            try (Stream<Path> files = Files.walk(tree)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    @Override
    public void close() throws IOException {
        delete(folder);
    }
}
