package io.jarquet.spark.internal.task;

import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.DigestMap;
import io.jarquet.extract.internal.archive.ClassOutcome.Stored;
import io.jarquet.extract.internal.scan.ClassRegistry;
import io.jarquet.extract.internal.scan.SoloWorker;
import io.jarquet.schema.internal.tables.Fault;
import java.io.Serializable;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The second reading of a share: it writes the rows about its files, and those of the classes that it has won. It
 * reports no class's faults, since only the winner knows them; {@link FaultRows} does that afterwards.
 */
public final class ShareWriter implements ClassRegistry {
    /**
     * What a task staged.
     *
     * @param changed the places of the files that no longer fit the survey. If there are any, the rows are wrong, and
     *     so may be those of other shares, which count on this one's classes.
     */
    public record Result(List<DataFile> files, BitSet changed) implements Serializable {}

    private final Allotment allotment;

    /** From a digest to its ordinal in the survey, plus one. */
    private final DigestMap ordinals = new DigestMap();

    private final long[] classIds;
    private final int[] firstFiles;

    /** The ordinals of the classes that this share has won and not yet written. */
    private final BitSet owed = new BitSet();

    private final BitSet changed = new BitSet();
    private long nextArchiveId;
    private int file;
    private int archivesLeft;

    private ShareWriter(Site site, Allotment allotment, Iterator<long[]> losses) {
        this.allotment = allotment;
        nextArchiveId = allotment.firstArchiveId();
        classIds = LongStream.range(allotment.firstClassId(), allotment.endClassId())
                .toArray();
        firstFiles = new int[classIds.length];
        allotment.survey().forEachClass(site.storage(), (ordinal, digest, firstFile) -> {
            ordinals.putIfAbsent(digest, ordinal + 1L);
            firstFiles[ordinal] = firstFile;
        });
        owed.set(0, classIds.length);
        losses.forEachRemaining(pairs -> {
            for (int at = 0; at < pairs.length; at += 2) {
                int ordinal = Math.toIntExact(pairs[at] - allotment.firstClassId());
                classIds[ordinal] = pairs[at + 1];
                owed.clear(ordinal);
            }
        });
    }

    /** Writes a share, given all that {@link Election#decide} returned for it. */
    public static Result run(Site site, Share share, Allotment allotment, Iterator<long[]> losses) {
        return new ShareWriter(site, allotment, losses).write(site, share);
    }

    private Result write(Site site, Share share) {
        try (var worker = new SoloWorker(
                site.storage(), site.options(), this, this::takeArchiveId, Task.heapBytes(), Task::throwIfKilled)) {
            share.forEach(site, (input, place) -> {
                file = place;
                archivesLeft = allotment.survey().archivesOfFiles().get(place);
                worker.scan(input);
            });
            owed.stream().forEach(ordinal -> changed.set(firstFiles[ordinal]));
            return new Result(worker.finish(), changed);
        }
    }

    @Override
    public @Nullable Stored find(byte[] sha256) {
        int ordinal = (int) ordinals.get(sha256) - 1;
        return ordinal < 0 || owed.get(ordinal) ? null : new Stored(classIds[ordinal], List.of());
    }

    @Override
    public Stored claim(byte[] sha256, long freeId, LongFunction<List<Fault>> emit) {
        int ordinal = (int) ordinals.get(sha256) - 1;
        if (ordinal < 0) {
            // Any id will do. Reading on finds the other files that have changed.
            changed.set(file);
            return new Stored(allotment.firstClassId(), List.of());
        }
        owed.clear(ordinal);
        var unused = emit.apply(classIds[ordinal]);
        return new Stored(classIds[ordinal], List.of());
    }

    private long takeArchiveId() {
        if (archivesLeft-- <= 0) {
            changed.set(file);
        }
        return nextArchiveId++;
    }
}
