package io.jarquet.catalog.internal.index;

/**
 * Some classes or archives, for which the index has one sorted file of each model about them, and one of their ids.
 *
 * @param subject {@code class_id} or {@code archive_id}
 * @param size how many there are
 */
public record Run(int number, String subject, long size) {
    /** The number under which the models about the whole corpus are filed. */
    public static final int CORPUS = 0;

    /** Stands for a model in the file of a run's ids. */
    public static final String IDS = "ids";
}
