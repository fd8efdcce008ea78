package io.jarquet.queries.internal.artifact;

import io.jarquet.maven.internal.coordinates.Gav;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is known of one release, in sections. No list is cut, and no text is escaped. */
public record Sheet(Gav release, List<Section> sections) {
    /**
     * One subject.
     *
     * @param summary a sentence with the totals, and what could not be judged; it may be empty
     * @param command the {@code jarquet} command that gives all there is to the subject
     */
    public record Section(
            String title,
            String summary,
            List<Line> lines,
            @Nullable String command) {}

    /**
     * One fact.
     *
     * @param link the release that it names, if the dataset has that
     */
    public record Line(String name, String text, @Nullable Gav link) {}
}
