package io.jarquet.maven.internal.fetch;

import io.jarquet.maven.FetchSummary;
import io.jarquet.maven.MavenException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.codehaus.plexus.util.FileUtils;

/** One run of {@code fetch}: opens the repositories and the folder, and closes them again. */
public final class FetchJob {
    private static final String SCRATCH_PREFIX = ".fetching-";

    private final FetchList list;
    private final FetchSettings settings;

    public FetchJob(FetchList list, FetchSettings settings) {
        this.list = list;
        this.settings = settings;
    }

    public FetchSummary run(Consumer<FetchProgress> progress) {
        UserSettings user = UserSettings.read(settings.settings());
        List<Remote> remotes = new ArrayList<>();
        try {
            user.repositories(settings.repositories())
                    .forEach(repository -> remotes.add(new Remote(repository, user.transport())));
            Path folder = Files.createDirectories(settings.folder());
            removeScratchOfKilledRuns(folder);
            Path scratch = Files.createTempDirectory(
                    folder, SCRATCH_PREFIX + ProcessHandle.current().pid() + "-");
            try {
                return new Errands(new Downloads(folder, scratch, remotes, list), settings).run(list, progress);
            } finally {
                FileUtils.deleteDirectory(scratch.toFile());
            }
        } catch (IOException e) {
            throw new MavenException(settings.folder() + ": cannot be written as a folder (" + e + ")", e);
        } finally {
            remotes.forEach(Remote::close);
        }
    }

    private static void removeScratchOfKilledRuns(Path folder) throws IOException {
        try (var scratches = Files.newDirectoryStream(folder, SCRATCH_PREFIX + "*")) {
            for (Path scratch : scratches) {
                String[] parts = scratch.getFileName().toString().split("-", -1);
                if (parts[1].matches("\\d{1,18}")
                        && ProcessHandle.of(Long.parseLong(parts[1])).isEmpty()) {
                    FileUtils.deleteDirectory(scratch.toFile());
                }
            }
        }
    }
}
