package io.jarquet.maven.internal.fetch;

import io.jarquet.maven.Fetch;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the user has chosen; see {@link Fetch}.
 *
 * @param repositories each {@code URL} or {@code ID::URL}; none for those of Maven and its settings
 */
public record FetchSettings(
        Path folder,
        List<String> repositories,
        @Nullable Path settings,
        Fetch.@Nullable Versions versions,
        boolean withDependencies) {}
