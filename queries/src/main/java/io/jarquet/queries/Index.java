package io.jarquet.queries;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.catalog.internal.indexing.Indexer;
import io.jarquet.extract.internal.hadoop.Locations;
import java.net.URI;
import java.nio.file.Path;

/** A dataset's index, which makes questions quick and changes no answer. */
public final class Index {
    private Index() {}

    /**
     * Brings the index up to date, as {@code jarquet index} does. Call it after a scan. Interrupting the thread stops it
     * with a {@link java.util.concurrent.CancellationException}, and the next call goes on from there.
     *
     * @throws io.jarquet.schema.JarquetException if the folder is no dataset, or the index cannot be written
     */
    public static void update(Path dataset) {
        Indexer.update(Address.of(dataset), null, null, (model, done, total) -> {});
    }

    /** Does the same for the dataset at an address such as {@code hdfs://namenode/corpus}. */
    public static void update(URI dataset) {
        Indexer.update(Address.parse(Locations.addressOf(dataset)), null, null, (model, done, total) -> {});
    }
}
