package io.jarquet.ingest.internal.zip;

import org.jspecify.annotations.Nullable;

/** A class entry that has been found and not yet inflated. */
public final class StoredClass {
    private final ArchiveReader reader;
    private final Decoder.Data data;

    StoredClass(ArchiveReader reader, Decoder.Data data) {
        this.reader = reader;
        this.data = data;
    }

    /** Returns a hash of all that {@link #read} depends on, or null if the entry is too large to hold at once. */
    public byte @Nullable [] hash(StoredHash hash) throws ReadFault {
        if (data.compressedSize() > Window.CAPACITY) {
            return null;
        }
        int length = (int) data.compressedSize();
        int at = data.window().load(data.position(), length);
        return hash.of(data.window().bytes(), at, length, data.method(), data.size(), data.crc());
    }

    public int size() {
        return (int) data.size();
    }

    /** Returns an array that starts with the checked content, until the reader's next read. */
    public byte[] read() throws ReadFault {
        reader.makeRoomForClass(data.size());
        return reader.read(data);
    }
}
