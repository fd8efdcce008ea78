package io.jarquet.schema.internal.version;

import java.util.Locale;

/**
 * The changes after which a scan finds more in the same file, oldest first. To add one, add a constant: a dataset then
 * tells which of its files were read before it, and {@code scan --reread} reads those again.
 *
 * <p>That renews the rows about archives, and adds the classes that were missed. A class that is already stored is never
 * parsed again, so a new fact about classes is a new table or column instead.
 */
public enum Revision {
    SUFFIXES_AND_COORDINATES(
            "classes under other suffixes such as .classdata, more coordinates, and multi-release jars as the JVM sees them");

    private final String finds;

    Revision(String finds) {
        this.finds = finds;
    }

    /** Returns the phrase that completes "this Jarquet also finds". */
    public String finds() {
        return finds;
    }

    /** Returns the name that datasets store, so a constant is never renamed. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
