package io.jarquet.extract;

import io.jarquet.dataset.internal.storage.ExactPaths;
import io.jarquet.dataset.internal.storage.LocalStorage;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.extract.internal.hadoop.Locations;
import io.jarquet.extract.internal.scan.ScanJob;
import io.jarquet.extract.internal.scan.ScanSettings;
import io.jarquet.schema.JarquetException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads archives into a dataset, as {@code jarquet scan} does. Each setter changes this scan and returns it.
 *
 * <pre>{@code
 * ScanSummary summary = Scan.of(List.of(jars)).into(dataset).run();
 * }</pre>
 */
public final class Scan {
    private final ScanSettings settings;
    private final Locations locations;
    private @Nullable Storage dataset;

    private Scan(ScanSettings settings, Locations locations) {
        this.settings = settings;
        this.locations = locations;
    }

    /** Starts to describe a scan of these folders and files. */
    public static Scan of(List<Path> paths) {
        return new Scan(new ScanSettings(paths), new Locations());
    }

    /**
     * Starts to describe a scan of folders and files on any file systems. All but {@code file:} need the Hadoop client on
     * the class path.
     *
     * @throws JarquetException if no file system is known for one of them
     */
    public static Scan ofUris(List<URI> uris) {
        Locations locations = new Locations();
        return new Scan(
                ScanSettings.of(uris.stream()
                        .map(Locations::addressOf)
                        .map(locations::input)
                        .toList()),
                locations);
    }

    /** Names the dataset: a new or empty folder, or a dataset to bring up to date. */
    public Scan into(Path folder) {
        dataset = new LocalStorage(ExactPaths.requireUtf8(folder));
        return this;
    }

    /** Names a dataset on any file system that {@link #ofUris} takes. */
    public Scan into(URI folder) {
        dataset = locations.dataset(Locations.addressOf(folder));
        return this;
    }

    /** Sets the number of workers. The default is one for each core that the heap has room for. */
    public Scan threads(int count) {
        settings.threads(count);
        return this;
    }

    /** Leaves detail tables out of a new dataset. */
    public Scan skip(String... tables) {
        settings.skip(List.of(tables));
        return this;
    }

    /** Reads only the files whose path below the root matches one of these globs. */
    public Scan include(String... globs) {
        settings.include(List.of(globs));
        return this;
    }

    /** Passes over the files whose path below the root matches one of these globs. */
    public Scan exclude(String... globs) {
        settings.exclude(List.of(globs));
        return this;
    }

    /** Sets whether files that have gone are dropped from the dataset. By default they are kept. */
    public Scan prune(boolean dropMissing) {
        settings.prune(dropMissing);
        return this;
    }

    /**
     * Sets whether to {@linkplain #prune prune} a root that had files and has none. By default the scan fails and prunes
     * nothing, since that is how a disk looks when it is not mounted.
     */
    public Scan allowEmpty(boolean pruneEmptyRoots) {
        settings.allowEmpty(pruneEmptyRoots);
        return this;
    }

    /** Sets whether unchanged files are read again if they are {@linkplain ScanSummary#outdatedFiles outdated}. */
    public Scan reread(boolean outdatedFiles) {
        settings.reread(outdatedFiles);
        return this;
    }

    /**
     * Runs the scan. An input that cannot be read is a row of {@code errors}, not a failure. Interrupting the thread
     * commits the files that are finished, and returns a summary that is not {@link ScanSummary#isComplete complete}.
     *
     * @throws JarquetException if a path is missing, or the dataset cannot be written
     */
    public ScanSummary run() {
        if (dataset == null) {
            throw new IllegalStateException("name the dataset with into(folder) first");
        }
        return new ScanSummary(new ScanJob(settings, dataset).run(progress -> {}));
    }
}
