package io.jarquet.queries.internal.linkage;

import io.jarquet.queries.internal.mirror.Coordinates;
import io.jarquet.schema.JarquetException;
import java.util.List;

/** How the user names a class path. */
public sealed interface Source {
    /** An artifact with its dependencies. */
    record Artifact(Coordinates coordinates) implements Source {
        @Override
        public String toString() {
            return coordinates.toString();
        }
    }

    /** The archives whose paths match some globs. */
    record Globs(List<String> globs) implements Source {
        public Globs {
            globs = globs.stream().map(String::strip).toList();
            if (globs.isEmpty()) {
                throw new JarquetException("a class path needs at least one glob");
            }
        }

        @Override
        public String toString() {
            return globs.size() == 1 ? globs.get(0) : "this class path";
        }
    }
}
