package io.jarquet.catalog.internal.jdk;

import io.jarquet.extract.internal.jdk.JdkHome;
import io.jarquet.models.internal.model.Models;
import io.jarquet.schema.JarquetException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The JDK that one database asks. Nothing of it is read until a query needs it. */
public final class JdkChoice {
    private @Nullable Path facts;
    private long readingNanos;
    private volatile boolean isReading;
    private boolean isEarlierAllowed;
    private @Nullable JdkHome named;

    /** Takes the JDK that the user named, or null for the running one. Call it before the first query. */
    public void choose(@Nullable Path home) {
        named = home == null ? null : JdkHome.of(home);
    }

    /** Returns the JDK that the user named, or null for the running one. */
    public @Nullable Path namedHome() {
        return named == null ? null : named.folder();
    }

    /** Returns the folder that holds the facts. */
    public synchronized Path facts(JdkCache.Connections connections, Models models, Path scratch) {
        if (facts == null) {
            long started = System.nanoTime();
            isReading = true;
            try {
                facts = new JdkCache(home(), models).facts(connections, scratch);
            } finally {
                isReading = false;
            }
            readingNanos += System.nanoTime() - started;
        }
        return facts;
    }

    public boolean isReading() {
        return isReading;
    }

    /** Lets scripts name an earlier JDK. That reads a folder of this machine, so it is for the machine's user alone. */
    public void allowEarlier() {
        isEarlierAllowed = true;
    }

    /** Returns the folder that holds the facts of a second JDK, which a script has named. */
    public synchronized Path earlierFacts(String home, JdkCache.Connections connections, Models models, Path scratch) {
        if (!isEarlierAllowed) {
            throw new JarquetException(
                    "an earlier JDK can be named only on the command line or from Java; give its release");
        }
        long started = System.nanoTime();
        Path folder = new JdkCache(JdkHome.of(Path.of(home)), models).facts(connections, scratch);
        readingNanos += System.nanoTime() - started;
        return folder;
    }

    /** Returns how long it took to have the facts, which is long only the first time that a JDK is asked. */
    public synchronized long readingNanos() {
        return readingNanos;
    }

    /** Returns a sentence that names the JDK, and any on what it cannot tell. */
    public String describe() {
        JdkHome home = home();
        return "The JDK is %s, in %s%s."
                        .formatted(home.version(), home.folder(), named != null ? "" : "; --jdk HOME picks another")
                + (home.isTrimmed()
                        ? " It lacks some of the JDK's modules, whose classes pass for missing or removed."
                        : "")
                + (Files.exists(home.earlierReleases())
                        ? ""
                        : " It has no lib/ct.sym, so it does not know what was removed.");
    }

    private JdkHome home() {
        return named == null ? JdkHome.running() : named;
    }
}
