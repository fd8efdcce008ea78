package io.jarquet.spark.internal.task;

import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.dataset.internal.storage.StorageFailure;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.Serializable;
import java.nio.channels.Channels;
import java.util.List;

/**
 * What the first reading found in one share of the files.
 *
 * <p>The digests are in a staged file, not in Spark's care: Spark would make lost ones again from archives that may have
 * changed, and later steps would then disagree about which class has which id.
 *
 * @param path the file of the share's distinct sound classes, in the order in which they were met
 * @param classes how many those are
 * @param archivesOfFiles how many ids each file takes: its own, and those of the archives nested in it
 */
public record Survey(String path, int classes, List<Integer> archivesOfFiles) implements Serializable {
    /** As much of a digest as a local scan tells classes apart by. */
    static final int DIGEST_BYTES = 16;

    /** What the file holds for each class: its digest, and the place in the share of the first file that has it. */
    interface Visitor {
        void visit(int ordinal, byte[] digest, int file);
    }

    void forEachClass(Storage storage, Visitor visitor) {
        byte[] digest = new byte[DIGEST_BYTES];
        try (var in =
                new DataInputStream(new BufferedInputStream(Channels.newInputStream(storage.open(path)), 1 << 20))) {
            for (int ordinal = 0; ordinal < classes; ordinal++) {
                in.readFully(digest);
                visitor.visit(ordinal, digest, in.readInt());
            }
        } catch (IOException e) {
            throw StorageFailure.reading(storage, path, e);
        }
    }
}
