package io.jarquet.models.internal.definition;

/**
 * The part of a dataset that a question sees.
 *
 * @param archives a table with the {@code archive_id} of each archive that is kept
 * @param classes a table with the {@code class_id} of each class that occurs in them
 */
public record Subset(String archives, String classes) {
    String tableOf(String key) {
        return key.equals("class_id") ? classes : archives;
    }
}
