package io.jarquet.benchmarks.internal.explorer;

import static io.jarquet.benchmarks.internal.explorer.Served.encoded;
import static io.jarquet.benchmarks.internal.process.Workspace.jarquet;

import io.jarquet.benchmarks.internal.process.Usage;
import io.jarquet.benchmarks.internal.process.Workspace;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Asks for pages on a sample of a dataset: first one at a time, and then from many readers beside a runaway query. */
@Command(
        name = "explorer",
        sortOptions = false,
        description =
                "Times the suggestions and pages of `jarquet serve` against the floor, and loads it with readers.")
public final class Browsing implements Callable<Integer> {
    private static final int WARM_UPS = 10;
    private static final int HEAP_MIB = 512;
    private static final Pattern SLOW_PANEL = Pattern.compile("data-source=\"([^\"]*)\"");
    private static final String RUNAWAY =
            "SELECT count(DISTINCT (a.class_id, a.pc, b.class_id, b.pc)) FROM instructions a, instructions b";

    /** Members are drawn by reference, so the much used ones, which are the slowest, come up as often as in code. */
    private static final String SAMPLE = """
            (SELECT 'library' AS kind, library AS a, NULL AS b FROM (SELECT DISTINCT library FROM archive_libraries)
                WHERE library IS NOT NULL ORDER BY md5(library) LIMIT %1$d)
            UNION ALL (SELECT 'artifact', path, NULL FROM archives ORDER BY md5(path) LIMIT %1$d)
            UNION ALL (SELECT 'class', name, NULL FROM classes ORDER BY sha256 LIMIT %1$d)
            UNION ALL (SELECT 'member', owner, name FROM member_references ORDER BY hash(owner, name, class_id) LIMIT %1$d)
            """;

    @Parameters(paramLabel = "DATASET", description = "A dataset with a current index.")
    private Path dataset = Path.of("");

    @Option(names = "--pages", paramLabel = "N", description = "Of each kind. Default: 100.")
    private int pages = 100;

    @Option(names = "--readers", paramLabel = "N", description = "Default: 20.")
    private int readers = 20;

    @Option(names = "--seconds", paramLabel = "N", description = "Of the runaway query and its readers. Default: 30.")
    private int seconds = 30;

    @Option(names = "--memory-limit", paramLabel = "MIB", description = "The server's, in MiB. Default: 1024.")
    private int memoryLimit = 1024;

    /** A library, archive or class in {@code a}, or a member as its owner and its name. */
    private record Subject(String kind, String a, String b) {}

    @Override
    public Integer call() throws IOException, InterruptedException, ExecutionException {
        try (var workspace = new Workspace()) {
            List<Usage> floors = new ArrayList<>();
            for (int i = 0; i < 5; i++) {
                floors.add(workspace.run(jarquet("sql", dataset, "SELECT 1")));
            }
            double floor = Usage.median(floors).wallSeconds();
            Map<String, List<String>> addresses =
                    addresses(workspace.rows(Subject[].class, "sql", dataset, SAMPLE.formatted(pages + WARM_UPS)));
            List<String> command = jarquet(
                    "serve", dataset, "--port", 0, "--time-limit", seconds, "--memory-limit", memoryLimit + "MiB");
            try (Served served = new Served(command, "-Xmx" + HEAP_MIB + "m")) {
                System.out.printf(Locale.ROOT, "The floor is %.2f s.%n%n", floor);
                System.out.println("| View | Asked | Median, ms | 95th percentile, ms | In floors | Mean CPU, ms |");
                System.out.println("|---|--:|--:|--:|--:|--:|");
                for (Map.Entry<String, List<String>> kind : addresses.entrySet()) {
                    timeAlone(served, kind.getKey(), kind.getValue(), floor);
                }
                return crowd(
                        served,
                        addresses.values().stream().flatMap(List::stream).toList());
            }
        }
    }

    private static Map<String, List<String>> addresses(List<Subject> subjects) {
        Map<String, List<String>> addresses = new LinkedHashMap<>();
        Random random = new Random(1);
        for (Subject subject : subjects) {
            String simple = subject.a.replaceFirst(".*[/:$]", "");
            String typed = switch (subject.kind) {
                case "member" -> random.nextBoolean() ? subject.b : simple + "#" + subject.b;
                case "class" -> random.nextBoolean() ? simple : subject.a.replace('/', '.');
                default -> simple;
            };
            if (typed.length() > 1) {
                addresses
                        .computeIfAbsent("suggestions", kind -> new ArrayList<>())
                        .add("/suggest?q=" + encoded(typed.substring(0, 2 + random.nextInt(typed.length() - 1))));
            }
            addresses
                    .computeIfAbsent(subject.kind, kind -> new ArrayList<>())
                    .add(
                            switch (subject.kind) {
                                case "artifact" -> "/artifact?at=" + encoded(subject.a);
                                case "member" -> "/member?owner=" + encoded(subject.a) + "&name=" + encoded(subject.b);
                                default -> "/" + subject.kind + "?name=" + encoded(subject.a);
                            });
        }
        return addresses;
    }

    /** No page is asked for twice, so none comes from a cache. */
    private static void timeAlone(Served served, String kind, List<String> addresses, double floor)
            throws IOException, InterruptedException {
        int warmUps = Math.min(WARM_UPS, addresses.size() - 1);
        for (String address : addresses.subList(0, warmUps)) {
            served.get(address);
        }
        List<Double> times = new ArrayList<>();
        double cpu = served.cpuSeconds();
        for (String address : addresses.subList(warmUps, addresses.size())) {
            long started = System.nanoTime();
            requireSound(served.get(address));
            times.add((System.nanoTime() - started) / 1e9);
        }
        System.out.printf(
                Locale.ROOT,
                "| %s | %d | %.0f | %.0f | %.2f | %.0f |%n",
                kind,
                times.size(),
                1000 * percentile(times, 50),
                1000 * percentile(times, 95),
                percentile(times, 95) / floor,
                1000 * (served.cpuSeconds() - cpu) / times.size());
    }

    private int crowd(Served served, List<String> addresses)
            throws IOException, InterruptedException, ExecutionException {
        List<Double> times = Collections.synchronizedList(new ArrayList<>());
        List<String> failures = Collections.synchronizedList(new ArrayList<>());
        long end = System.nanoTime() + seconds * 1_000_000_000L;
        ExecutorService threads = Executors.newCachedThreadPool();
        String runaway;
        try {
            List<Future<Integer>> panels = new ArrayList<>();
            for (int i = 0; i < readers; i++) {
                Random random = new Random(i);
                panels.add(threads.submit(() -> read(served, addresses, random, end, times, failures)));
            }
            runaway = served.run(RUNAWAY).replaceFirst("(?s).*role=\"alert\">([^<\\n]*).*", "$1");
            int slowPanels = 0;
            for (Future<Integer> reader : panels) {
                slowPanels += reader.get();
            }
            System.out.printf(
                    Locale.ROOT,
                    "%n%d readers without a pause got %,d pages and %,d slow panels, and %d requests failed."
                            + " Pages took %.2f s at the 95th percentile.%n",
                    readers,
                    times.size(),
                    slowPanels,
                    failures.size(),
                    percentile(times, 95));
        } finally {
            threads.shutdownNow();
        }
        System.out.println("The runaway query: " + runaway);
        System.out.printf(
                Locale.ROOT,
                "The server's peak memory was %s. Its heap and two DuckDBs may take %d MiB.%n",
                served.peakMemory(),
                HEAP_MIB + 2 * memoryLimit);
        failures.stream().distinct().limit(10).forEach(System.out::println);
        return failures.isEmpty() ? 0 : 1;
    }

    /** Like a browser, it waits for the first slow panel of each page. Returns how many of those it got. */
    private static int read(
            Served served, List<String> addresses, Random random, long end, List<Double> times, List<String> failures)
            throws InterruptedException {
        int slowPanels = 0;
        while (System.nanoTime() - end < 0) {
            try {
                long started = System.nanoTime();
                HttpResponse<String> reply = requireSound(served.get(addresses.get(random.nextInt(addresses.size()))));
                times.add((System.nanoTime() - started) / 1e9);
                Matcher slow = SLOW_PANEL.matcher(reply.body());
                if (slow.find()) {
                    String source = slow.group(1).replace("&#x3D;", "=").replace("&amp;", "&");
                    do {
                        reply = requireSound(served.get(source));
                    } while (reply.statusCode() == 202 && System.nanoTime() - end < 0);
                    slowPanels += reply.statusCode() == 200 ? 1 : 0;
                }
            } catch (IOException e) {
                failures.add(String.valueOf(e.getMessage()));
            }
        }
        return slowPanels;
    }

    /** A page on which one panel failed has the status 200. */
    private static HttpResponse<String> requireSound(HttpResponse<String> reply) throws IOException {
        if (reply.statusCode() / 100 != 2 || reply.body().contains("role=\"alert\"")) {
            throw new IOException(reply.uri() + " gave " + reply.statusCode() + ": "
                    + reply.body().replaceFirst("(?s).*class=\"warning\"[^>]*>([^<]*).*", "$1"));
        }
        return reply;
    }

    private static double percentile(List<Double> times, int percent) {
        List<Double> sorted = times.stream().sorted().toList();
        return sorted.isEmpty() ? Double.NaN : sorted.get((sorted.size() * percent + 99) / 100 - 1);
    }
}
