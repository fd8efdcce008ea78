package io.jarquet.dataset.internal.storage;

/** Where files lie while they are being written, so that no reader's glob sees half of one. */
public final class Staging {
    /** Every writer deletes what it finds here. */
    public static final String FOLDER = ".staging";

    private Staging() {}

    /** Returns the place in {@link #FOLDER} for a file. */
    public static String pathOf(String path) {
        return FOLDER + "/" + path.replace('/', '-') + ".part";
    }

    /** Returns where a data file is written, which on an object store is its final place. */
    public static String ofDataFile(Storage storage, String path) {
        return storage.hasAtomicUploads() ? path : pathOf(path);
    }
}
