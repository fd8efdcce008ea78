package io.jarquet.queries.internal.show;

import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.extract.Scan;
import io.jarquet.fixtures.Catalogue;
import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.RealJars;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds {@code show} against the running JDK's {@code javap -v -p}, line by line. */
class JavapTest {
    private static final Map<String, byte[]> CLASSES = new TreeMap<>();

    /**
     * JDK 25's javap omits the operands of jsr and ret, fails on a case of Integer.MAX_VALUE, does not know StackMap, and
     * has no names for the tags Module and Package.
     */
    private static final boolean IS_NEWER_JAVAP = Runtime.version().feature() > 17;

    @TempDir
    static Path folder;

    private static Database database;
    private static Show show;

    @BeforeAll
    static void scan() throws IOException {
        CLASSES.putAll(Catalogue.classes());
        CLASSES.keySet().removeIf(name -> name.matches("versions/(V(?!45|61).*|Future.*|Preview.*)"));
        if (IS_NEWER_JAVAP) {
            CLASSES.keySet()
                    .removeAll(List.of("forged/Switches.class", "forged/Preverified.class", "module-info.class"));
        }
        sample("junit-3.8.1.jar", 20);
        sample("guava-33.5.0-jre.jar", 100);
        sample("kotlinx-coroutines-debug-1.10.1.jar", 5);
        new Jar().addAll(CLASSES).writeTo(folder.resolve("in/all.jar"));
        Scan.of(List.of(folder.resolve("in"))).into(folder.resolve("dataset")).run();
        database = Database.open(folder.resolve("dataset"), null, null);
        show = new Show(database);
    }

    private static void sample(String jar, int stride) throws IOException {
        try (var zip = new ZipFile(RealJars.named(jar).toFile())) {
            var entries = zip.stream()
                    .filter(entry -> entry.getName().matches("(?!META-INF|module-info).*\\.class"))
                    .toList();
            for (int i = 0; i < entries.size(); i += stride) {
                CLASSES.put(
                        entries.get(i).getName(),
                        zip.getInputStream(entries.get(i)).readAllBytes());
            }
        }
    }

    @AfterAll
    static void close() {
        show.close();
        database.close();
    }

    static Stream<String> entries() {
        return CLASSES.keySet().stream();
    }

    @ParameterizedTest
    @MethodSource("entries")
    void printsWhatJavapPrints(String entry) throws IOException {
        List<String> ours = new ArrayList<>();
        show.print(entry, ours::add);

        List<String> found = comparable(String.join("\n", ours));
        List<String> expected = comparable(javap(CLASSES.get(entry)));
        assertThat(expected).hasSizeGreaterThan(10);
        for (int i = 0; i < Math.min(found.size(), expected.size()); i++) {
            assertThat(found.get(i)).as("line %d", i).isEqualTo(expected.get(i));
        }
        assertThat(found.size()).isEqualTo(expected.size());
    }

    private static String javap(byte[] classFile) throws IOException {
        Path file = Files.write(folder.resolve("Any.class"), classFile);
        var out = new StringWriter();
        ToolProvider.findFirst("javap")
                .orElseThrow()
                .run(new PrintWriter(out), new PrintWriter(out), "-v", "-p", file.toString());
        // We escape NUL everywhere, and do not make up a type for a frame of CLDC's StackMap.
        return out.toString().replace("\0", "\\u0000").replace("frame_type = 255 offset", "offset");
    }

    /** Drops the file's path and date, and what differs among the versions of javap: spaces, empty lines and quotes. */
    private static List<String> comparable(String listing) {
        return listing.substring(listing.indexOf("SHA-256 checksum"))
                .lines()
                .map(line -> line.replaceAll(" +", " ").strip())
                .map(line -> line.startsWith("this_class") ? line.replace("\"", "") : line)
                .map(line -> IS_NEWER_JAVAP ? line.replaceFirst("(: (jsr|ret)(_w)?) \\d+$", "$1") : line)
                .filter(line -> !line.isEmpty())
                .toList();
    }
}
