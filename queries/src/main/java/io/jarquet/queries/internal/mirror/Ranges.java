package io.jarquet.queries.internal.mirror;

import static io.jarquet.models.internal.sql.SqlText.literal;

import io.jarquet.maven.MavenException;
import io.jarquet.maven.internal.coordinates.Versions;
import io.jarquet.schema.JarquetException;

/** Versions as users type them in a question. Maven's libraries are loaded only for a range. */
public final class Ranges {
    private Ranges() {}

    public static boolean isRange(String version) {
        return version.strip().matches("(?s)[\\[(].*");
    }

    /** Throws if the text starts as a range but Maven would refuse it. */
    public static void check(String version) {
        if (isRange(version)) {
            try {
                Versions.parse(version.strip());
            } catch (MavenException e) {
                throw new JarquetException(String.valueOf(e.getMessage()), e);
            }
        }
    }

    /** Returns a condition on a column of versions, which holds for this version or those in this range. */
    public static String condition(String column, String version) {
        return isRange(version)
                ? "version_in(" + column + ", " + literal(version) + ")"
                : column + " = " + literal(version.strip());
    }
}
