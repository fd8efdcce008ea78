package io.jarquet.schema.internal.rows;

/** What the rows of a table belong to, which decides its first column and when its rows are dropped. */
public enum Scope {
    /** Rows about an archive. They are replaced when its file changes. */
    ARCHIVE("archive_id", "The archive, a row of `archives`."),
    /** Rows about a POM file. They are replaced when it changes. Its id comes from the same series as an archive's. */
    POM("pom_id", "The POM file."),
    /** Rows about a scan. They are never dropped. */
    SCAN("scan_id", "The scan. A dataset's scans are numbered from 1, as `jarquet info` shows."),
    /** Rows about a distinct class that every dataset has. */
    CLASS("class_id", "The class, a row of `classes`."),
    /** Rows about a distinct class that a dataset may leave out ({@code --skip}). */
    CLASS_DETAIL("class_id", "The class, a row of `classes`.");

    private final String ownerColumn;
    private final String ownerDescription;

    Scope(String ownerColumn, String ownerDescription) {
        this.ownerColumn = ownerColumn;
        this.ownerDescription = ownerDescription;
    }

    public boolean isOfClasses() {
        return this == CLASS || this == CLASS_DETAIL;
    }

    public String ownerColumn() {
        return ownerColumn;
    }

    String ownerDescription() {
        return ownerDescription;
    }
}
