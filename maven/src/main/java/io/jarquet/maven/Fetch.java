package io.jarquet.maven;

import io.jarquet.maven.internal.fetch.FetchJob;
import io.jarquet.maven.internal.fetch.FetchList;
import io.jarquet.maven.internal.fetch.FetchSettings;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Downloads artifacts into Maven's layout, as {@code jarquet fetch} does. Each setter changes this fetch and returns it.
 *
 * <pre>{@code
 * FetchSummary summary = Fetch.of(List.of("junit:junit:[4.12,5)")).into(folder).run();
 * }</pre>
 */
public final class Fetch {
    /** Which of the versions that a line allows are fetched. */
    public enum Versions {
        LATEST,
        ALL
    }

    private final FetchList list;
    private final List<String> repositories = new ArrayList<>();
    private @Nullable Path folder;
    private @Nullable Path settings;
    private @Nullable Versions versions;
    private boolean withDependencies;

    private Fetch(FetchList list) {
        this.list = list;
    }

    /**
     * Starts to describe a fetch of these lines, each as in a list file.
     *
     * @throws MavenException if a line is malformed
     */
    public static Fetch of(List<String> lines) {
        return new Fetch(FetchList.parse("the list", lines));
    }

    /**
     * Starts to describe a fetch of what a list file names.
     *
     * @throws MavenException if the file cannot be read, or a line is malformed
     */
    public static Fetch of(Path list) {
        return new Fetch(FetchList.read(list));
    }

    /** Names the folder, which may already hold some of the files. */
    public Fetch into(Path repositoryFolder) {
        folder = repositoryFolder;
        return this;
    }

    /** Asks this repository, after any named before, in place of Maven's default and those of the settings. */
    public Fetch repository(URI address) {
        repositories.add(address.toString());
        return this;
    }

    /** The same, with the credentials of the settings' server of this id. */
    public Fetch repository(String serverId, URI address) {
        repositories.add(serverId + "::" + address);
        return this;
    }

    /** Reads this file in place of {@code ~/.m2/settings.xml}. */
    public Fetch settings(Path file) {
        settings = file;
        return this;
    }

    /** Chooses among versions. By default a library alone means its latest, and a range means all in it. */
    public Fetch versions(Versions which) {
        versions = which;
        return this;
    }

    /** Sets whether to add what a project that depends on each artifact would get. By default it is not added. */
    public Fetch withDependencies(boolean add) {
        withDependencies = add;
        return this;
    }

    /**
     * Runs the fetch. An artifact that cannot be had is one of the summary's failures, and costs no other.
     *
     * @throws MavenException if the settings or the folder cannot be used, or the thread is interrupted
     */
    public FetchSummary run() {
        if (folder == null) {
            throw new IllegalStateException("name the folder with into(folder) first");
        }
        return new FetchJob(list, new FetchSettings(folder, repositories, settings, versions, withDependencies))
                .run(progress -> {});
    }
}
