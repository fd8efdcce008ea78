package io.jarquet.catalog.internal.address;

import io.jarquet.catalog.internal.index.IndexFolder;
import io.jarquet.catalog.internal.index.LocalIndex;
import io.jarquet.catalog.internal.remote.RemoteIndex;
import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.dataset.internal.storage.ExactPaths;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.extract.internal.hadoop.Locations;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The folder of a dataset that is to be read: a path on this machine, or a URI. Naming it reaches nothing yet. */
public final class Address {
    private final String name;
    private final @Nullable Path local;
    private final Supplier<Storage> connect;
    private @Nullable Storage storage;

    private Address(String name, @Nullable Path local, Supplier<Storage> connect) {
        this.name = name;
        this.local = local;
        this.connect = connect;
    }

    public static Address of(Path folder) {
        return new Address(folder.toString(), folder, () -> Dataset.open(folder).storage());
    }

    /** Takes a path or a URI, as a user types it. */
    public static Address parse(String text) {
        return Locations.local(text)
                .map(path -> of(ExactPaths.requireUtf8(path)))
                .orElseGet(() -> new Address(Locations.shown(text), null, () -> new Locations().dataset(text)));
    }

    /** Takes a folder that DuckDB cannot read for itself. */
    public static Address remote(Storage storage) {
        return new Address(storage.name(), null, () -> storage);
    }

    /** Returns the folder if it is on this machine. */
    public @Nullable Path local() {
        return local;
    }

    /** Connects, or throws a {@link io.jarquet.schema.JarquetException}. So it does for a local folder that is no dataset. */
    public synchronized Storage storage() {
        if (storage == null) {
            storage = connect.get();
        }
        return storage;
    }

    /** Returns the dataset's index, to describe or check it. */
    public IndexFolder index() {
        return local == null ? new RemoteIndex(storage()) : new LocalIndex(local);
    }

    /** Returns the name of the folder itself, without those above it. */
    public String lastName() {
        return local == null
                ? name.replaceFirst("/+$", "").replaceFirst("(?s).*/", "")
                : Objects.toString(local.toAbsolutePath().normalize().getFileName(), "corpus");
    }

    /** Returns the address as a message may show it, without a password. */
    @Override
    public String toString() {
        return name;
    }
}
