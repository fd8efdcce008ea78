package io.jarquet.extract.internal.scan;

import io.jarquet.extract.internal.archive.ClassOutcome.Stored;
import io.jarquet.schema.internal.tables.Fault;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Tells a worker which classes are its own to write, and the ids of the others. */
public interface ClassRegistry {
    /** Gets ready. A worker calls this before each file. */
    default void load() {}

    /** Returns a class that the worker need not write, or null if it should check the class and claim it. */
    @Nullable
    Stored find(byte[] sha256);

    /**
     * Returns whether a class has faults that its occurrences must list, waiting for its claimant if need be. A registry
     * keeps no messages, which can take twenty times the memory of their class: the worker finds them again.
     */
    default boolean hasFaults(long classId) {
        return false;
    }

    /**
     * Returns a sound class, having run {@code emit} if the worker is to write it.
     *
     * @param freeId an id that the registry may give it
     * @param emit writes the class under an id, and returns its faults
     */
    Stored claim(byte[] sha256, long freeId, LongFunction<List<Fault>> emit);
}
