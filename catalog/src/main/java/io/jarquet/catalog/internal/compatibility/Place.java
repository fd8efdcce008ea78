package io.jarquet.catalog.internal.compatibility;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class of an archive or of the JDK, or one that is missing, as {@code graph_above} gives it. */
final class Place {
    private static final int SYNTHETIC = 0x1000;

    final long id;
    final String name;

    /** Null for a class of the JDK, and for a missing one. */
    final @Nullable Number classId;

    final List<Place> parents = new ArrayList<>();

    /** The supertypes that a client can name, by the numbers that the {@link Hierarchy} gives to names. */
    final BitSet supertypes = new BitSet(0);

    /** Higher than that of each parent, unless there is a cycle. */
    int rank;

    private final @Nullable Number flags;

    Place(long id, String name, @Nullable Number classId, @Nullable Number flags) {
        this.id = id;
        this.name = name;
        this.classId = classId;
        this.flags = flags;
    }

    boolean isMissing() {
        return flags == null;
    }

    boolean isVisible() {
        return flags == null || (flags.intValue() & (Modifier.PUBLIC | SYNTHETIC)) == Modifier.PUBLIC;
    }

    boolean isInterface() {
        return flags != null && Modifier.isInterface(flags.intValue());
    }
}
