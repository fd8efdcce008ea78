package io.jarquet.ingest.internal.walk;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells the paths and URIs of this machine's files from those of other file systems. */
public final class Addresses {
    /** A scheme of one letter would be a Windows drive. */
    private static final Pattern URI_START = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]+:/");

    private static final Pattern THIS_MACHINE = Pattern.compile("(?i)file:(//localhost(?=/)|//(?=/)|(?!//))");
    private static final Pattern FILE_SYSTEM = Pattern.compile("^" + URI_START + "/[^/]*");
    private static final Pattern PASSWORD = Pattern.compile("^([^/]*//[^/:@]*):[^/]*@");

    private Addresses() {}

    /**
     * Returns the path that a plain path or a {@code file:} URI names, and nothing for any other URI.
     *
     * @throws BadPathException if it is malformed
     */
    public static Optional<Path> local(String address) {
        try {
            if (!isUri(address)) {
                return Optional.of(Path.of(address));
            }
            if (!address.regionMatches(true, 0, "file:", 0, 5)) {
                return Optional.empty();
            }
            var start = THIS_MACHINE.matcher(address);
            if (!start.lookingAt()) {
                throw new BadPathException(address + ": a file URI has no host; write file:///folder");
            }
            return Optional.of(fromUriPath(address.substring(start.end())));
        } catch (InvalidPathException e) {
            throw new BadPathException(address + ": not a path (" + e.getReason() + ")");
        }
    }

    public static boolean isUri(String address) {
        return URI_START.matcher(address).lookingAt();
    }

    /** Returns a stored root without its scheme and host. */
    public static String pathOf(String root) {
        return root.startsWith("/") ? root : FILE_SYSTEM.matcher(root).replaceFirst("");
    }

    /** Returns a URI as it may be shown and stored. */
    public static String withoutPassword(String address) {
        return PASSWORD.matcher(address).replaceFirst("$1@");
    }

    /** Hadoop's users write spaces and the like as they are, so what is no well-formed URI is taken literally. */
    private static Path fromUriPath(String path) {
        try {
            return Path.of(URI.create(new URI("file://" + path).toASCIIString()));
        } catch (URISyntaxException | IllegalArgumentException e) {
            return Path.of(path);
        }
    }
}
