package io.jarquet.spark.internal.task;

import io.jarquet.dataset.internal.manifest.DigestMap;
import io.jarquet.dataset.internal.storage.Staging;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.dataset.internal.storage.StorageFailure;
import io.jarquet.extract.internal.archive.ClassOutcome;
import io.jarquet.extract.internal.archive.FileScanner;
import io.jarquet.extract.internal.archive.RecentEntries;
import io.jarquet.extract.internal.archive.Sha256;
import io.jarquet.extract.internal.classfile.ClassParser;
import io.jarquet.extract.internal.classfile.MalformedClassException;
import io.jarquet.extract.internal.scan.Limit;
import io.jarquet.schema.internal.tables.Tables;
import java.io.DataOutputStream;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** The first reading of a share: it hashes and checks the classes, and keeps no row. */
public final class Surveyor {
    private static final int ROWS_BETWEEN_CLEARS = 1024;

    private final Storage storage;
    private final DataOutputStream out;
    private final MessageDigest sha256 = Sha256.newDigest();
    private final Tables unwanted = new Tables();
    private final ClassParser parser = new ClassParser(new Tables(), Set.of(), 0);
    private final DigestMap seen = new DigestMap();
    private final List<Integer> archivesOfFiles = new ArrayList<>();
    private int classes;
    private int rows;

    private Surveyor(Storage storage, DataOutputStream out) {
        this.storage = storage;
        this.out = out;
    }

    public static Survey run(Site site, Share share) {
        Storage storage = site.storage();
        String path = Staging.pathOf("survey-" + UUID.randomUUID());
        try (var out = new DataOutputStream(storage.create(path))) {
            var surveyor = new Surveyor(storage, out);
            surveyor.read(site, share);
            return new Survey(path, surveyor.classes, surveyor.archivesOfFiles);
        } catch (IOException e) {
            throw StorageFailure.writing(storage, e);
        }
    }

    private void read(Site site, Share share) {
        try (var scanner = new FileScanner(
                unwanted,
                this::note,
                RecentEntries.forHeap(Task.heapBytes()),
                () -> 1,
                Limit.onArchives(site.options()),
                this::betweenRows)) {
            share.forEach(site, (input, place) -> {
                archivesOfFiles.add(Math.toIntExact(scanner.scan(input).archives()));
                unwanted.clear();
            });
        }
    }

    private ClassOutcome note(byte[] bytes, int length) {
        sha256.update(bytes, 0, length);
        byte[] digest = sha256.digest();
        if (seen.get(digest) == DigestMap.ABSENT) {
            try {
                parser.check(bytes, length);
                out.write(digest, 0, Survey.DIGEST_BYTES);
                out.writeInt(archivesOfFiles.size());
            } catch (MalformedClassException e) {
                return new ClassOutcome.Refused(e.fault());
            } catch (IOException e) {
                throw StorageFailure.writing(storage, e);
            }
            seen.putIfAbsent(digest, ++classes);
        }
        return new ClassOutcome.Stored(seen.get(digest), List.of());
    }

    private void betweenRows() {
        Task.throwIfKilled();
        if (++rows % ROWS_BETWEEN_CLEARS == 0) {
            unwanted.clear();
        }
    }
}
