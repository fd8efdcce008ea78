package io.jarquet.extract.internal.hadoop;

import io.jarquet.dataset.internal.storage.ExactPaths;
import io.jarquet.dataset.internal.storage.LocalStorage;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.ingest.internal.walk.Addresses;
import io.jarquet.ingest.internal.walk.BadPathException;
import io.jarquet.ingest.internal.walk.LocalPlace;
import io.jarquet.ingest.internal.walk.Place;
import io.jarquet.schema.JarquetException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Resolves paths and URIs. Plain paths and {@code file:} URIs are the same files, and load no class of Hadoop's. */
public final class Locations {
    private @Nullable HadoopClient client;

    /** Configures Hadoop from {@code HADOOP_CONF_DIR}, if and when a URI needs it. */
    public Locations() {}

    /** Uses the configuration of a host such as Spark. */
    public static Locations with(Configuration configuration) {
        Locations locations = new Locations();
        locations.client = new HadoopClient(configuration);
        return locations;
    }

    /** Returns the path that an address names, if it is on this machine. */
    public static Optional<Path> local(String address) {
        try {
            ExactPaths.requireDecoded(shown(address));
            Optional<Path> path = Addresses.local(address);
            path.ifPresent(ExactPaths::requireAnchored);
            return path;
        } catch (BadPathException e) {
            throw new JarquetException(String.valueOf(e.getMessage()), e);
        }
    }

    /** Returns an address as a message may show it. */
    public static String shown(String address) {
        return Addresses.withoutPassword(address);
    }

    /** Returns the address of a URI. Hadoop takes every character of an address literally, so escapes are undone. */
    public static String addressOf(URI uri) {
        if (!uri.isAbsolute() || uri.isOpaque()) {
            throw new IllegalArgumentException(uri + " lacks a scheme or an absolute path");
        }
        return uri.getScheme().equalsIgnoreCase("file")
                ? uri.toString()
                : uri.getScheme() + "://" + Objects.requireNonNullElse(uri.getAuthority(), "") + uri.getPath();
    }

    /** Returns a file or folder to scan, which need not exist. */
    public Place input(String address) {
        Optional<Path> path = local(address);
        return path.isPresent() ? new LocalPlace(path.get()) : client(address).input(address);
    }

    /** Returns the folder of a dataset, which need not exist. */
    public Storage dataset(String address) {
        Optional<Path> path = local(address);
        return path.isPresent()
                ? new LocalStorage(ExactPaths.requireUtf8(path.get()))
                : client(address).dataset(address);
    }

    private synchronized HadoopClient client(String address) {
        if (client == null) {
            try {
                client = HadoopClient.configuredBy(System.getenv("HADOOP_CONF_DIR"));
            } catch (NoClassDefFoundError e) {
                throw new JarquetException(
                        shown(address) + ": a URI needs hadoop-client-api and hadoop-client-runtime on the class path",
                        e);
            }
        }
        return client;
    }
}
