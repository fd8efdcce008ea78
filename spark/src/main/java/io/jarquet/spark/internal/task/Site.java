package io.jarquet.spark.internal.task;

import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.DatasetOptions;
import io.jarquet.dataset.internal.manifest.Snapshot;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.extract.internal.hadoop.Locations;
import io.jarquet.schema.internal.rows.Table;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;

/**
 * How a task reaches the inputs and the dataset.
 *
 * @param dataset a URI, which means the same in every process
 */
public record Site(Broadcast<SerializableConfiguration> hadoop, String dataset, DatasetOptions options)
        implements Serializable {
    Locations locations() {
        return Locations.with(hadoop.value().value());
    }

    Storage storage() {
        return locations().dataset(dataset);
    }

    /** Returns the means to read one file of a table. */
    Snapshot snapshotOf(Table table, DataFile file) {
        return new Snapshot(storage(), Map.of(table.name(), List.of(file)));
    }
}
