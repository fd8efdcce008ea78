package io.jarquet.maven.internal.fetch;

import io.jarquet.maven.internal.coordinates.Gav;
import io.jarquet.maven.internal.coordinates.Library;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.internal.impl.DefaultLocalPathComposer;

/**
 * One file of Maven's layout.
 *
 * @param classifier empty if there is none
 */
record RepositoryFile(Gav gav, String extension, String classifier) {
    private static final Pattern NAME = Pattern.compile("(?!\\.+$)[^\\p{Cntrl}\\s/\\\\:*?\"<>|${}\\[\\](),]{1,255}");

    static RepositoryFile pom(Gav gav) {
        return new RepositoryFile(gav, "pom", "");
    }

    /** Returns whether a part of some coordinates can be a folder's name. Those in a downloaded POM may be anything. */
    static boolean isName(String part) {
        return NAME.matcher(part).matches();
    }

    static boolean isValid(Library library) {
        return Arrays.stream(library.groupId().split("\\.", -1)).allMatch(RepositoryFile::isName)
                && isName(library.artifactId());
    }

    boolean isValid() {
        return isValid(gav.library())
                && isName(gav.version())
                && isName(extension)
                && (classifier.isEmpty() || isName(classifier));
    }

    Artifact artifact() {
        return new DefaultArtifact(gav.groupId(), gav.artifactId(), classifier, extension, gav.version());
    }

    Path in(Path folder) {
        return folder.resolve(new DefaultLocalPathComposer().getPathForArtifact(artifact(), false));
    }

    /** Returns the file as a list names it. */
    @Override
    public String toString() {
        if (!classifier.isEmpty()) {
            return gav + ":" + extension + ":" + classifier;
        }
        return extension.equals("jar") ? gav.toString() : gav + ":" + extension;
    }
}
