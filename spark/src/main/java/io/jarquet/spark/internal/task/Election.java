package io.jarquet.spark.internal.task;

import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.DigestMap;
import io.jarquet.schema.internal.tables.Tables;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import scala.Tuple2;

/**
 * Chooses the one id of each digest: the one that it has in the dataset, or else that of the first share which holds it.
 * The outcome does not depend on the order in which claims arrive, so a repeated task decides the same.
 *
 * <p>Claims and losses are shuffled in arrays, one for each sender and receiver, which Spark need not look into.
 */
public final class Election {
    /** The share that claims the dataset's classes, and comes before all others. */
    private static final int STORED = -1;

    /** Three numbers for each class: the two halves of its digest, and its id if it wins. */
    public static final class Claims implements Serializable {
        private static final long serialVersionUID = 1;

        private final int share;
        private final long[] triples;

        private Claims(int share, long[] triples) {
            this.share = share;
            this.triples = triples;
        }
    }

    private final int districts;
    private final Map<Integer, LongStream.Builder> byDistrict = new HashMap<>();

    private Election(int districts) {
        this.districts = districts;
    }

    /** Returns a share's claims, each under the number of the district that decides it. */
    public static Iterator<Tuple2<Integer, Claims>> claimsOf(Site site, Allotment allotment, int districts) {
        var claims = new Election(districts);
        allotment
                .survey()
                .forEachClass(
                        site.storage(),
                        (ordinal, digest, file) -> claims.add(digest, allotment.firstClassId() + ordinal));
        return claims.of(allotment.share());
    }

    /** Returns the claims of a committed file of {@code classes}. */
    public static Iterator<Tuple2<Integer, Claims>> claimsOf(Site site, DataFile file, int districts) {
        var claims = new Election(districts);
        Tables buffer = new Tables();
        var classes = buffer.classFile.classes;
        site.snapshotOf(classes, file).forEachRowGroup(buffer, classes, List.of(classes.sha256), () -> {
            for (int row = 0; row < classes.rowCount(); row++) {
                byte[] digest = HexFormat.of().parseHex((String) classes.sha256.boxed(row));
                claims.add(digest, (Long) classes.owner().boxed(row));
            }
        });
        return claims.of(STORED);
    }

    /** Returns, for each share, two numbers for each claim that it lost: the id that it asked for, and the winner's. */
    public static Iterator<Tuple2<Integer, long[]>> decide(Iterator<Claims> district) {
        List<Claims> all = new ArrayList<>();
        district.forEachRemaining(all::add);
        all.sort(Comparator.comparingInt(claims -> claims.share));
        DigestMap winners = new DigestMap();
        ByteBuffer digest = ByteBuffer.allocate(Survey.DIGEST_BYTES);
        List<Tuple2<Integer, long[]>> losses = new ArrayList<>();
        for (Claims claims : all) {
            LongStream.Builder lost = LongStream.builder();
            for (int at = 0; at < claims.triples.length; at += 3) {
                digest.putLong(0, claims.triples[at]).putLong(Long.BYTES, claims.triples[at + 1]);
                long winner = winners.putIfAbsent(digest.array(), claims.triples[at + 2]);
                if (winner != DigestMap.ABSENT) {
                    lost.add(claims.triples[at + 2]).add(winner);
                }
            }
            if (claims.share != STORED) {
                losses.add(new Tuple2<>(claims.share, lost.build().toArray()));
            }
        }
        return losses.iterator();
    }

    private void add(byte[] digest, long id) {
        ByteBuffer halves = ByteBuffer.wrap(digest);
        // DigestMap places a digest by other bits than these, so that those of one district still spread out in it.
        int district = Math.floorMod(halves.getInt(Integer.BYTES), districts);
        byDistrict
                .computeIfAbsent(district, unused -> LongStream.builder())
                .add(halves.getLong(0))
                .add(halves.getLong(Long.BYTES))
                .add(id);
    }

    private Iterator<Tuple2<Integer, Claims>> of(int share) {
        return byDistrict.entrySet().stream()
                .map(district -> new Tuple2<>(
                        district.getKey(),
                        new Claims(share, district.getValue().build().toArray())))
                .iterator();
    }
}
