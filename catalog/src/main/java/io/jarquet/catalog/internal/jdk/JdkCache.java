package io.jarquet.catalog.internal.jdk;

import static io.jarquet.models.internal.sql.SqlText.literal;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.dataset.internal.views.CommitSources;
import io.jarquet.extract.internal.jdk.JdkHome;
import io.jarquet.extract.internal.jdk.JdkScan;
import io.jarquet.models.internal.definition.Definitions;
import io.jarquet.models.internal.model.Models;
import io.jarquet.models.internal.model.Reference;
import io.jarquet.models.internal.sql.Lexer;
import io.jarquet.models.internal.sql.Mention;
import io.jarquet.models.internal.sql.Mentions;
import io.jarquet.models.internal.sql.SqlResources;
import io.jarquet.schema.JarquetException;
import io.jarquet.schema.internal.version.Version;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/**
 * Keeps the facts of each JDK as a folder of Parquet files. The folder's name is made from the version, paths, sizes and
 * times of the files that the facts come from, since reading those would slow every question. It arrives whole by a rename, and two processes that race write the same facts,
 * so there is no lock. A file of checksums shows when it is damaged, and it is then made again.
 */
public final class JdkCache {
    private static final List<String> TABLES =
            List.of("release", "packages", "classes", "parents", "members", "histories");
    private static final String CHECKSUMS = "checksums";

    private final JdkHome jdk;
    private final Models models;
    private final String derivation = SqlResources.text(JdkCache.class, "facts.sql");

    /** Opens a connection whose temporary tables are its own. */
    public interface Connections {
        Connection open() throws SQLException;
    }

    JdkCache(JdkHome jdk, Models models) {
        this.jdk = jdk;
        this.models = models;
    }

    /** Returns the folder of facts, which is below {@code scratch} if the cache lacks them and cannot be written. */
    Path facts(Connections connections, Path scratch) {
        try {
            Path root = CacheFolder.find();
            Path folder = root == null ? null : root.resolve(key()).toAbsolutePath();
            if (folder != null && isSound(folder)) {
                return folder;
            }
            Path work = Files.createTempDirectory(scratch, "jdk-");
            Path facts = Files.createTempDirectory(scratch, "jdk-");
            derive(connections, work, facts);
            delete(work);
            return folder != null && install(facts, folder) ? folder : facts;
        } catch (IOException | SQLException e) {
            throw new JarquetException(jdk.folder() + ": cannot gather this JDK's facts (" + e + ")", e);
        }
    }

    private void derive(Connections connections, Path work, Path target) throws IOException, SQLException {
        JdkScan.scan(jdk, work);
        Dataset dataset = Dataset.open(work.resolve(JdkScan.DATASET));
        Definitions definitions =
                new Definitions(models, new CommitSources(dataset.manifest(), dataset.folder()), null);
        for (Mention mention : Mentions.in(Lexer.tokens(derivation))) {
            Reference reference = models.resolve(mention.name(), mention.role() == Mention.Role.CALL);
            if (reference != null && mention.role() != Mention.Role.STEP) {
                definitions.offer(reference);
            }
        }
        Path list = work.resolve(JdkScan.OLD_INTERNALS);
        StringBuilder script = new StringBuilder(
                        String.join("", definitions.statements().values()))
                .append("SET VARIABLE jdk_release = " + jdk.release() + ";\n")
                .append("SET VARIABLE old_internals = " + literal(Files.exists(list) ? Files.readString(list) : ""))
                .append(";\n")
                .append(derivation);
        for (String table : TABLES) {
            script.append(
                    "COPY known_" + table + " TO " + literal(file(target, table).toString())
                            + " (FORMAT parquet, COMPRESSION zstd, ROW_GROUP_SIZE 16384);\n");
        }
        try (Connection connection = connections.open();
                var statement = connection.createStatement()) {
            statement.execute(script.toString());
        }
        Files.writeString(target.resolve(CHECKSUMS), checksums(target));
    }

    /** Returns whether the cache now has the facts. A sound folder stays, since a query may be reading it. */
    private static boolean install(Path facts, Path folder) {
        Path aside = folder.resolveSibling(UUID.randomUUID() + ".tmp");
        try {
            try {
                Files.createDirectories(aside);
                try (Stream<Path> files = Files.list(facts)) {
                    for (Path file : files.toList()) {
                        Files.copy(file, aside.resolve(file.getFileName()));
                    }
                }
                if (!isSound(folder)) {
                    delete(folder);
                    Files.move(aside, folder);
                }
            } catch (FileAlreadyExistsException anotherWasFirst) {
                // Its facts are the same.
            } finally {
                delete(aside);
            }
            return isSound(folder);
        } catch (IOException e) {
            return false;
        }
    }

    private static boolean isSound(Path folder) {
        try {
            return Files.readString(folder.resolve(CHECKSUMS)).equals(checksums(folder));
        } catch (IOException e) {
            return false;
        }
    }

    private static String checksums(Path folder) throws IOException {
        StringBuilder checksums = new StringBuilder();
        for (String table : TABLES) {
            CRC32C crc = new CRC32C();
            crc.update(Files.readAllBytes(file(folder, table)));
            checksums.append(DataFile.toHex(crc)).append(' ').append(table).append('\n');
        }
        return checksums.toString();
    }

    private String key() throws IOException {
        CRC32C crc = new CRC32C();
        crc.update((Version.current() + derivation + jdk.version()).getBytes(UTF_8));
        long bytes = 0;
        for (Path file : List.of(jdk.image(), jdk.earlierReleases())) {
            if (Files.exists(file)) {
                bytes += Files.size(file);
                crc.update((file.toRealPath() + " " + Files.getLastModifiedTime(file)).getBytes(UTF_8));
            }
        }
        return "jdk-" + jdk.release() + "-" + Long.toHexString(bytes) + "-" + DataFile.toHex(crc);
    }

    private static Path file(Path folder, String table) {
        return folder.resolve(table + ".parquet");
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (NoSuchFileException e) {
            // There is nothing to delete.
        }
    }
}
