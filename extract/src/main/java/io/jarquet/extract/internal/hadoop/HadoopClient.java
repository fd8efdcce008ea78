package io.jarquet.extract.internal.hadoop;

import io.jarquet.dataset.internal.storage.LocalStorage;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.ingest.internal.walk.Addresses;
import io.jarquet.ingest.internal.walk.Place;
import io.jarquet.schema.JarquetException;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.UnsupportedFileSystemException;
import org.apache.hadoop.fs.viewfs.ViewFileSystem;
import org.apache.hadoop.hdfs.client.HdfsClientConfigKeys.BlockWrite;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/** Finds the file system of a URI, and says what to do if there is none. */
final class HadoopClient {
    private static final String ADD_CONNECTOR = "name the connector's jars in JARQUET_CLASSPATH";
    private static final Set<String> WEB = Set.of("http", "https");

    /** Other tools' names for S3. Some hosts, such as Amazon EMR, do have a connector for them. */
    private static final Set<String> S3_ALIASES = Set.of("s3", "s3n");

    private final Configuration configuration;

    HadoopClient(Configuration configuration) {
        this.configuration = configuration;
        // S3A's default stream prefetches into the heap, where it can hang, and reports a 403 or 404 as "Stream is
        // closed!". Ours are large ranges already.
        configuration.setIfUnset("fs.s3a.input.stream.type", "classic");
    }

    /** Reads the site files in a folder, if one is named. */
    static HadoopClient configuredBy(@Nullable String variable) {
        String folder = variable == null || variable.isEmpty() ? null : variable;
        var configuration = new Configuration();
        if (folder != null) {
            if (!new File(folder).isDirectory()) {
                throw new JarquetException(folder + ": no such folder; correct HADOOP_CONF_DIR, or unset it");
            }
            for (String name : List.of("core-site.xml", "hdfs-site.xml")) {
                File file = new File(folder, name);
                if (file.exists()) {
                    configuration.addResource(new Path(file.toURI()));
                }
            }
        }
        try {
            // Hadoop's own shutdown hook would close the file systems while Ctrl-C is committing.
            configuration.setBoolean("fs.automatic.close", false);
            closeFilesPromptly(configuration);
            if (folder != null && !UserGroupInformation.isInitialized()) {
                // Otherwise the login looks for its settings, such as Kerberos, on the class path only.
                UserGroupInformation.setConfiguration(configuration);
            }
        } catch (RuntimeException e) {
            throw new JarquetException("cannot read Hadoop's configuration in HADOOP_CONF_DIR: " + reason(e), e);
        }
        return new HadoopClient(configuration);
    }

    /** HDFS pauses for 400 ms if a file is not complete at once, and a commit closes dozens. The patience is the same. */
    private static void closeFilesPromptly(Configuration configuration) {
        if (configuration.get(BlockWrite.LOCATEFOLLOWINGBLOCK_INITIAL_DELAY_MS_KEY) == null
                && configuration.get(BlockWrite.LOCATEFOLLOWINGBLOCK_RETRIES_KEY) == null) {
            configuration.setInt(BlockWrite.LOCATEFOLLOWINGBLOCK_INITIAL_DELAY_MS_KEY, 25);
            configuration.setInt(BlockWrite.LOCATEFOLLOWINGBLOCK_RETRIES_KEY, 9);
        }
    }

    Place input(String address) {
        try {
            Path path = parse(address);
            HadoopLogin.ensure();
            return new HadoopPlace(path.getFileSystem(configuration), path);
        } catch (IOException | RuntimeException | NoClassDefFoundError e) {
            throw unreachable(address, e);
        }
    }

    Storage dataset(String address) {
        try {
            Path named = parse(address);
            HadoopLogin.ensure();
            Path path = throughMounts(named.getFileSystem(configuration), named);
            if ("file".equals(path.toUri().getScheme())) {
                return new LocalStorage(java.nio.file.Path.of(path.toUri()));
            }
            return new HadoopStorage(path.getFileSystem(configuration), path, Addresses.withoutPassword(address));
        } catch (IOException | RuntimeException | NoClassDefFoundError e) {
            throw unreachable(address, e);
        }
    }

    /** The path of {@code s3a://bucket} is empty, which Hadoop would take for the user's home. */
    private static Path parse(String address) throws IOException {
        if (WEB.contains(scheme(address).toLowerCase(Locale.ROOT))) {
            // Hadoop has a file system for these, which can neither list a folder nor tell a file's size.
            throw new IOException("a web address is not a file system; download the files, and name their folder");
        }
        Path path = new Path(address);
        return path.toUri().getPath().isEmpty() ? new Path(path, "/") : path;
    }

    /** A mount table hides what the file system behind it can do, such as an atomic rename. */
    private static Path throughMounts(FileSystem fileSystem, Path path) throws IOException {
        if (!(fileSystem instanceof ViewFileSystem) || path.isRoot()) {
            return path;
        }
        try {
            return fileSystem.resolvePath(path);
        } catch (FileNotFoundException e) {
            return new Path(throughMounts(fileSystem, path.getParent()), path.getName());
        }
    }

    private static JarquetException unreachable(String address, Throwable failure) {
        String scheme = scheme(address);
        Throwable cause = failure.getCause();
        String problem;
        if (S3_ALIASES.contains(scheme.toLowerCase(Locale.ROOT)) && lacksConnector(failure)) {
            problem = "Hadoop knows S3 as 's3a:'; write s3a"
                    + Addresses.withoutPassword(address).substring(scheme.length());
        } else if (failure instanceof UnsupportedFileSystemException) {
            problem = "no file system is known for '%s:'; correct the scheme, or %s".formatted(scheme, ADD_CONNECTOR);
        } else if (lacksConnector(failure)) {
            problem = "the connector for '%s:' is missing or incomplete (%s); %s"
                    .formatted(scheme, reason(cause == null ? failure : cause), ADD_CONNECTOR);
        } else if (cause instanceof UnknownHostException) {
            problem = "unknown host; if it is a name service, set HADOOP_CONF_DIR";
        } else {
            problem = reason(failure).replace(address, Addresses.withoutPassword(address));
        }
        return new JarquetException(Addresses.withoutPassword(address) + ": " + problem, failure);
    }

    private static boolean lacksConnector(Throwable failure) {
        return failure instanceof UnsupportedFileSystemException
                || failure instanceof NoClassDefFoundError
                || failure.getCause() instanceof ClassNotFoundException;
    }

    private static String scheme(String address) {
        return address.substring(0, address.indexOf(':'));
    }

    private static String reason(Throwable failure) {
        return String.valueOf(failure.getMessage()).lines().findFirst().orElse(failure.toString());
    }
}
