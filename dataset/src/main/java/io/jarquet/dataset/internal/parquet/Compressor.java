package io.jarquet.dataset.internal.parquet;

import com.github.luben.zstd.util.Native;
import io.jarquet.schema.JarquetException;

/** Zstandard's native library, which is the only one that a scan cannot do without. */
public final class Compressor {
    /** How zstd-jni's message starts when its jar has no library for this platform. */
    private static final String NO_BUILD = "Failed to open resource";

    private Compressor() {}

    /** Loads the library, or says what is in the way. Its own classes would fail once with the cause, and then without. */
    public static void require() {
        try {
            Native.load();
        } catch (LinkageError e) {
            throw new JarquetException(obstacle(String.valueOf(e.getMessage())), e);
        }
    }

    private static String obstacle(String message) {
        String platform = System.getProperty("os.name") + " on " + System.getProperty("os.arch");
        if (message.startsWith(NO_BUILD)) {
            return "this copy of Jarquet has no Zstandard library for " + platform
                    + "; use the package whose name has no platform, or build zstd-jni and name its library with"
                    + " JAVA_OPTS=-DZstdNativePath=FILE";
        }
        return "cannot load the Zstandard library for " + platform + " from " + System.getProperty("java.io.tmpdir")
                + " (" + message.lines().findFirst().orElse("") + "); if that folder is missing, full or forbids"
                + " running code, name another with JAVA_OPTS=-Djava.io.tmpdir=FOLDER";
    }
}
