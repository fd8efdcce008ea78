package io.jarquet.models.internal.definition;

import org.jspecify.annotations.Nullable;

/**
 * The part of a dataset that a question sees.
 *
 * @param archives a table with the {@code archive_id} and the coordinates of each archive that is kept
 * @param classes a table with the {@code class_id} of each class that occurs in them
 * @param changes a condition on the rows of {@code archive_changes}, which also has archives that are gone
 */
public record Subset(String archives, String classes, String changes) {
    /** Returns the table that has the wanted values of these columns, or null if there is none. */
    @Nullable
    String tableOf(String key) {
        return switch (key) {
            case "class_id" -> classes;
            case "pom_id", "scan_id" -> null;
            default -> archives;
        };
    }

    /** Returns what narrows a table whose rows belong to no archive or class, and nothing for any other. */
    String clauseFor(String table) {
        return switch (table) {
            case "poms" -> " SEMI JOIN " + archives + " USING (group_id, artifact_id, version)";
            case "archive_changes" -> " WHERE " + changes;
            default -> "";
        };
    }
}
