package io.jarquet.queries.internal.jdk;

import static io.jarquet.dataset.internal.views.SqlText.literal;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.dataset.internal.views.Catalog;
import io.jarquet.dataset.internal.views.SqlResources;
import io.jarquet.schema.JarquetException;
import io.jarquet.schema.internal.jdk.JdkHome;
import io.jarquet.schema.internal.jdk.JdkScanner;
import io.jarquet.schema.internal.version.Version;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * Keeps the facts of each JDK as a folder of Parquet files. The folder's name is made from the content of all that the
 * facts come from, so it is never stale. Each file arrives whole by a rename, and two processes that race write the
 * same facts, so there is no lock. The first file stays, since a query may be reading it.
 */
public final class JdkCache {
    private static final List<String> TABLES = List.of("release", "packages", "classes", "members", "histories");

    private final JdkHome jdk;
    private final String derivation =
            Objects.requireNonNull(SqlResources.read(JdkCache.class, "cache").get("facts.sql"));

    /** Opens a connection whose temporary tables are its own. */
    public interface Connections {
        Connection open() throws SQLException;
    }

    public JdkCache(JdkHome jdk) {
        this.jdk = jdk;
    }

    /** Returns the folder of facts, which is below {@code scratch} if the cache lacks them and cannot be written. */
    public Path facts(Connections connections, Path scratch) {
        try {
            Path folder = root().resolve(key()).toAbsolutePath();
            if (TABLES.stream().allMatch(table -> Files.isRegularFile(file(folder, table)))) {
                return folder;
            }
            Path target = canWrite(folder) ? folder : Files.createDirectories(scratch.resolve("jdk"));
            build(connections, Files.createTempDirectory(scratch, "jdk-").toAbsolutePath(), target);
            return target.toAbsolutePath();
        } catch (IOException | SQLException e) {
            throw new JarquetException(jdk.folder() + ": cannot gather this JDK's facts (" + e + ")", e);
        }
    }

    private void build(Connections connections, Path work, Path target) throws IOException, SQLException {
        ServiceLoader.load(JdkScanner.class, JdkScanner.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new JarquetException("reading a JDK needs jarquet-extract on the class path"))
                .scan(jdk, work);
        Dataset dataset = Dataset.open(work.resolve(JdkScanner.DATASET));
        Path list = work.resolve(JdkScanner.OLD_INTERNALS);
        Catalog catalog = new Catalog(dataset.manifest(), null);
        try (Connection connection = connections.open()) {
            execute(
                    connection,
                    "SET VARIABLE jarquet_root = %s; SET VARIABLE jdk_release = %d; SET VARIABLE old_internals = %s;"
                            .formatted(
                                    literal(dataset.folder().toString()),
                                    jdk.release(),
                                    literal(Files.exists(list) ? Files.readString(list) : "")));
            execute(connection, catalog.script(catalog.neededBy(derivation)) + derivation);
            for (String table : TABLES) {
                Path aside = target.resolve(UUID.randomUUID() + ".tmp");
                execute(connection, "COPY jdk_%s TO %s (FORMAT parquet)".formatted(table, literal(aside.toString())));
                try (FileChannel written = FileChannel.open(aside, StandardOpenOption.WRITE)) {
                    written.force(true);
                }
                try {
                    Files.move(aside, file(target, table));
                } catch (FileAlreadyExistsException e) {
                    Files.delete(aside);
                }
            }
        }
        try (Stream<Path> files = Files.walk(work)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }

    private String key() throws IOException {
        StringBuilder sources = new StringBuilder(Version.current() + derivation + jdk.version());
        for (Path file : List.of(jdk.image(), jdk.earlierReleases())) {
            if (Files.exists(file)) {
                try (FileChannel channel = FileChannel.open(file)) {
                    CRC32 crc = new CRC32();
                    crc.update(channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size()));
                    sources.append(' ').append(channel.size()).append(' ').append(crc.getValue());
                }
            }
        }
        return "jdk-" + jdk.release() + "-"
                + UUID.nameUUIDFromBytes(sources.toString().getBytes(UTF_8));
    }

    private static Path root() {
        String own = System.getProperty("jarquet.cache", System.getenv("JARQUET_CACHE"));
        if (own != null && !own.isEmpty()) {
            return Path.of(own);
        }
        String shared = System.getenv("XDG_CACHE_HOME");
        return shared == null || shared.isEmpty()
                ? Path.of(System.getProperty("user.home"), ".cache", "jarquet")
                : Path.of(shared, "jarquet");
    }

    private static boolean canWrite(Path folder) {
        try {
            return Files.isWritable(Files.createDirectories(folder));
        } catch (IOException e) {
            return false;
        }
    }

    private static Path file(Path folder, String table) {
        return folder.resolve(table + ".parquet");
    }

    private static void execute(Connection connection, String sql) throws SQLException {
        try (var statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
