package io.jarquet.extract.internal.hadoop;

import static org.apache.hadoop.fs.Options.CreateFileOptionKeys.FS_OPTION_CREATE_CONDITIONAL_OVERWRITE;
import static org.apache.hadoop.fs.Options.CreateFileOptionKeys.FS_OPTION_CREATE_CONDITIONAL_OVERWRITE_ETAG;

import java.io.FileNotFoundException;
import java.io.IOException;
import org.apache.hadoop.fs.CommonPathCapabilities;
import org.apache.hadoop.fs.EtagSource;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FSDataOutputStreamBuilder;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Starts files with the options that object stores offer. */
final class Uploads {
    /** Spares S3A the listing by which it checks that a new file is not a folder. */
    private static final String NO_PROBES = "fs.s3a.create.performance";

    private Uploads() {}

    /** Returns whether this is an object store. A write that can be called off shows only when it is complete. */
    static boolean areAtomic(FileSystem fileSystem, Path path) throws IOException {
        return fileSystem.hasPathCapability(path, CommonPathCapabilities.ABORTABLE_STREAM);
    }

    /** Starts a file, and the folders above it. */
    static FSDataOutputStream start(FileSystem fileSystem, Path file) throws IOException {
        return fileSystem.hasPathCapability(file, NO_PROBES)
                ? builder(fileSystem, file).build()
                : fileSystem.create(file, true);
    }

    /**
     * Starts an upload that the store refuses if the file is no longer as it is now, or has appeared. Only the store can
     * judge that: a connector may repeat a request minutes later. Where it cannot, the upload has no condition.
     */
    static FSDataOutputStream startIfUnchanged(FileSystem fileSystem, Path file) throws IOException {
        if (!fileSystem.hasPathCapability(file, FS_OPTION_CREATE_CONDITIONAL_OVERWRITE_ETAG)) {
            return start(fileSystem, file);
        }
        FSDataOutputStreamBuilder<?, ?> upload = builder(fileSystem, file);
        try {
            String etag = ((EtagSource) fileSystem.getFileStatus(file)).getEtag();
            upload.must(FS_OPTION_CREATE_CONDITIONAL_OVERWRITE_ETAG, etag);
        } catch (FileNotFoundException e) {
            upload.must(FS_OPTION_CREATE_CONDITIONAL_OVERWRITE, true);
        }
        return upload.build();
    }

    private static FSDataOutputStreamBuilder<?, ?> builder(FileSystem fileSystem, Path file) {
        FSDataOutputStreamBuilder<?, ?> builder = fileSystem.createFile(file);
        builder.overwrite(true).recursive().opt(NO_PROBES, true);
        return builder;
    }
}
