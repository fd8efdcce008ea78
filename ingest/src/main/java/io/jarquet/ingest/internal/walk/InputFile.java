package io.jarquet.ingest.internal.walk;

import io.jarquet.ingest.internal.source.Source;
import java.time.Instant;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One unit of a scan's work: an archive or a POM on disk, the loose classes of a root, or something that could not be reached.
 *
 * @param root the real path of the folder that was named, or of the folder of a file that was named
 * @param path the path below the root, with slashes; {@code .} for its loose classes, and ending in a slash for a
 *     folder that could not be listed
 * @param changeStamp a digest of the size and time of the file and its POM, or of every loose class
 */
public record InputFile(
        String root,
        String path,
        String kind,
        long size,
        @Nullable Instant modifiedAt,
        long changeStamp,
        Content content) {
    /** The kind of the archive that loose class files form. */
    public static final String DIRECTORY = "directory";

    /** Returns whether the walk could tell that there is nothing to read, as behind a link to a disk that is gone. */
    public boolean isOutOfReach() {
        return content instanceof Unreadable
                || (content instanceof PomFile pom && pom.source() instanceof Found found && found.problem() != null);
    }

    public boolean isPom() {
        return content instanceof PomFile;
    }

    /** Returns the file's identity across scans. */
    public String key() {
        return key(root, path);
    }

    /** Returns the identity of a stored file, which is the same through whichever root it was reached. */
    public static String key(String root, String path) {
        String folder = root.endsWith("/") ? root : root + "/";
        return path.equals("./") ? folder : folder + path;
    }

    /** What there is to read. */
    public sealed interface Content {}

    /** A file that should be a zip archive, and the POM whose name fits. */
    public record Zip(Source source, @Nullable Pom pom) implements Content {}

    /** A POM that is to be stored for its own sake, whether or not an archive lies beside it. */
    public record PomFile(Source source) implements Content {}

    /** A POM, with its path from the archive's folder: a bare name, except in the layouts of Gradle and Ivy. */
    public record Pom(String path, Source source) {
        /** Returns whether it is the descriptor that Ivy keeps in place of a POM. */
        public boolean isIvy() {
            return path.endsWith(".xml");
        }
    }

    /** Class files that are in no archive. They are found again when they are read, so that no list is held. */
    @FunctionalInterface
    public non-sealed interface LooseClasses extends Content {
        /** Hands over each class, and returns whether they were still the ones that the walk had found. */
        boolean forEach(Consumer<LooseClass> consumer);
    }

    public record LooseClass(
            String path, long size, @Nullable Instant modifiedAt, Source source) {}

    public record Unreadable(String reason) implements Content {}
}
