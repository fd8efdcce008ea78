package io.jarquet.dataset.internal.manifest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DigestMapTest {
    private static final int DIGESTS = 50_000;

    /** The smaller budget is passed after about 30 digests in each of the 1,024 stripes. */
    @ParameterizedTest
    @ValueSource(longs = {1 << 20, 1 << 30})
    void theFirstValueOfEachDigestStaysInOrOutsideTheHeap(long heapBytes) {
        var map = new DigestMap(heapBytes);

        long fresh = LongStream.rangeClosed(1, DIGESTS)
                .parallel()
                .filter(n -> map.putIfAbsent(digest(n), n) == DigestMap.ABSENT)
                .count();

        assertThat(fresh).isEqualTo(DIGESTS);
        assertThat(LongStream.rangeClosed(1, DIGESTS).filter(n -> map.putIfAbsent(digest(n), 7) != n))
                .isEmpty();
        assertThat(LongStream.rangeClosed(1, DIGESTS).filter(n -> map.get(digest(n)) != n))
                .isEmpty();
        assertThat(map.get(digest(DIGESTS + 1))).isEqualTo(DigestMap.ABSENT);
    }

    private static byte[] digest(long seed) {
        byte[] digest = new byte[32];
        new Random(seed).nextBytes(digest);
        return digest;
    }
}
