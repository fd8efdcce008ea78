package io.jarquet.ingest.internal.zip;

import static io.jarquet.ingest.internal.zip.Records.LOCAL;
import static io.jarquet.ingest.internal.zip.Records.LOCAL_SIZE;

/** An open file that should be a zip archive. Close a nested one before opening the next. */
public final class Archive implements AutoCloseable {
    /** Digests in lower-case hex. */
    public record Digests(String sha1, String sha256) {}

    /** How many entries may have the same data. Some Gradle builds list a file twice; a zip bomb lists it endlessly. */
    private static final int MAX_SHARERS = 16;

    private final ArchiveReader reader;
    private final Window window;
    private final int depth;

    Archive(ArchiveReader reader, Window window, int depth) {
        this.reader = reader;
        this.window = window;
        this.depth = depth;
    }

    public long size() {
        return window.size();
    }

    public Digests digests() throws ReadFault {
        return reader.hasher().hash(window);
    }

    /** Reads the central directory, or says what the file is instead of an archive. */
    public Entries entries() throws ReadFault {
        return new Entries(Directory.read(window, reader.slice, reader.headroom()));
    }

    @Override
    public void close() {
        window.release();
    }

    /** The entries in the order of their data, so that reading them in turn never seeks backwards. */
    public final class Entries {
        private final Directory directory;
        private final int[] order;

        private Entries(Directory directory) {
            this.directory = directory;
            this.order = directory.physicalOrder();
        }

        public Directory directory() {
            return directory;
        }

        /** Returns the directory's index of the entry that is at {@code place} in the order of data. */
        public int indexAt(int place) {
            return order[place];
        }

        /** Finds a class entry's data, and counts it against the limits whether or not it is then inflated. */
        public StoredClass locateClass(int place) throws ReadFault {
            reader.checkClassSize(directory.size(order[place]));
            Decoder.Data data = locate(place);
            reader.charge(data.size());
            return new StoredClass(reader, data);
        }

        /** Returns an array that starts with the content of a manifest or the like, until the reader's next read. */
        public byte[] readMetadata(int place) throws ReadFault {
            ArchiveReader.checkMetadataSize(directory.size(order[place]));
            Decoder.Data data = locate(place);
            reader.charge(data.size());
            reader.makeRoomForMetadata(data.size());
            return reader.read(data);
        }

        /** Returns the first few bytes of an entry's content, whatever its size, or all if there are fewer. */
        public byte[] head(int place, int length) throws ReadFault {
            return directory.size(order[place]) == 0 ? new byte[0] : reader.head(locate(place), length);
        }

        public Archive openNested(int place) throws ReadFault {
            return reader.openNested(locate(place), depth + 1);
        }

        private Decoder.Data locate(int place) throws ReadFault {
            int entry = order[place];
            Decoder.checkSupported(directory.methods[entry]);
            long header = directory.offsets[entry];
            if (!window.hasRecord(header, LOCAL, LOCAL_SIZE)) {
                throw ReadFault.corrupt("its header is not where the directory says; download the archive again");
            }
            long start = header + LOCAL_SIZE + window.u16(header + 26) + window.u16(header + 28);
            long length = directory.compressedSize(entry);
            if (length > directory.start - start) {
                throw ReadFault.corrupt("its data runs into the central directory; download the archive again");
            }
            if (overlaps(place, header, start + length)) {
                throw ReadFault.corrupt("its data overlaps another entry's, as in a zip bomb");
            }
            return new Decoder.Data(
                    window, start, length, directory.methods[entry], directory.size(entry), directory.crc(entry));
        }

        /** No byte is decoded more than a few times. An offset that merely points into this entry does not count. */
        private boolean overlaps(int place, long header, long end) throws ReadFault {
            if (place >= MAX_SHARERS && directory.offsets[order[place - MAX_SHARERS]] == header) {
                return true;
            }
            for (int next = place + 1; next < order.length && directory.offsets[order[next]] < end; next++) {
                long other = directory.offsets[order[next]];
                if (other != header && window.hasRecord(other, LOCAL, LOCAL_SIZE)) {
                    return true;
                }
            }
            return false;
        }
    }
}
