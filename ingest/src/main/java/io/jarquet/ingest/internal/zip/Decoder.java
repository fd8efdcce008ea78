package io.jarquet.ingest.internal.zip;

import com.fulcrumgenomics.jlibdeflate.LibdeflateDecompressor;
import com.fulcrumgenomics.jlibdeflate.LibdeflateException;
import io.jarquet.ingest.internal.zip.ReadFault.Kind;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.HexFormat;
import java.util.Locale;
import java.util.zip.CRC32;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.jspecify.annotations.Nullable;

/** Turns an entry's stored bytes into its content, and checks its size and CRC. One thread reuses it throughout. */
final class Decoder implements AutoCloseable {
    private static final int STORED = 0;
    private static final int DEFLATED = 8;
    private static final int BZIP2 = 12;

    /** An entry's stored bytes, and what the directory says that they decode to. */
    record Data(Window window, long position, long compressedSize, int method, long size, long crc) {}

    /** Takes content piece by piece. */
    interface Output {
        void write(byte[] bytes, int length, long position) throws ReadFault;
    }

    private final @Nullable LibdeflateDecompressor libdeflate = loadLibdeflate();
    private final Inflater inflater = new Inflater(true);
    private final CRC32 crc = new CRC32();
    private final byte[] piece = new byte[64 << 10];

    static void checkSupported(int method) throws ReadFault {
        if (method == Directory.ENCRYPTED) {
            throw new ReadFault(Kind.UNSUPPORTED_ENTRY, "the entry is encrypted");
        }
        if (method != STORED && method != DEFLATED && method != BZIP2) {
            ZipMethod known = ZipMethod.getMethodByCode(method);
            String name = known == null ? "" : " (" + known.name().toLowerCase(Locale.ROOT) + ")";
            throw new ReadFault(
                    Kind.UNSUPPORTED_ENTRY,
                    "compression method " + method + name + " is not read; only stored, deflate and bzip2 are");
        }
    }

    /** Decodes into the start of an array that has room for the declared size. */
    void decode(Data data, byte[] target) throws ReadFault {
        if (decodeAtOnce(data, target)) {
            crc.reset();
            crc.update(target, 0, (int) data.size());
            checkCrc(data);
        } else {
            decode(data, (bytes, length, position) -> System.arraycopy(bytes, 0, target, (int) position, length));
        }
    }

    /** Decodes an entry of any size. No more than the declared size is ever written. */
    void decode(Data data, Output output) throws ReadFault {
        crc.reset();
        long done = 0;
        try (InputStream content = open(data)) {
            for (int length; (length = content.read(piece)) >= 0; done += length) {
                if (done + length > data.size()) {
                    throw ReadFault.corrupt("it holds more than the " + data.size() + " bytes that it declares");
                }
                crc.update(piece, 0, length);
                output.write(piece, length, done);
            }
        } catch (ReadFault e) {
            throw e;
        } catch (IOException | IndexOutOfBoundsException e) {
            throw ReadFault.corrupt("its compressed data is damaged; download the archive again");
        }
        if (done < data.size()) {
            throw ReadFault.corrupt("it holds " + done + " bytes but declares " + data.size());
        }
        checkCrc(data);
    }

    /** Decodes no more than the start of an entry, which no CRC vouches for. */
    byte[] head(Data data, int length) throws ReadFault {
        try (InputStream content = open(data)) {
            return content.readNBytes(length);
        } catch (ReadFault e) {
            throw e;
        } catch (IOException | IndexOutOfBoundsException e) {
            throw ReadFault.corrupt("its compressed data is damaged; download the archive again");
        }
    }

    /** The fast way, for sound entries. Streaming judges all others, so that faults read the same on every platform. */
    private boolean decodeAtOnce(Data data, byte[] target) throws ReadFault {
        if (data.compressedSize() > Window.CAPACITY) {
            return false;
        }
        int stored = (int) data.compressedSize();
        int size = (int) data.size();
        int at = data.window().load(data.position(), stored);
        byte[] raw = data.window().bytes();
        // Some writers give an empty entry no data at all, whatever its method.
        if (stored == size && (data.method() == STORED || size == 0)) {
            System.arraycopy(raw, at, target, 0, size);
            return true;
        }
        if (data.method() != DEFLATED || libdeflate == null) {
            return false;
        }
        try {
            return libdeflate
                            .deflateDecompressEx(raw, at, stored, target, 0, size)
                            .outputBytesProduced()
                    == size;
        } catch (LibdeflateException e) {
            return false;
        }
    }

    private InputStream open(Data data) throws IOException {
        InputStream raw = data.window().stream(data.position(), data.compressedSize());
        if (data.method() == DEFLATED) {
            inflater.reset();
            // Without a zlib header, Inflater asks for one byte beyond the data.
            var padded = new SequenceInputStream(raw, new ByteArrayInputStream(new byte[1]));
            return new InflaterInputStream(padded, inflater, (int) Math.min(data.compressedSize() + 1, piece.length));
        }
        return data.method() == BZIP2 ? new BZip2CompressorInputStream(raw) : raw;
    }

    private void checkCrc(Data data) throws ReadFault {
        if (crc.getValue() != data.crc()) {
            HexFormat hex = HexFormat.of();
            throw ReadFault.corrupt("its CRC-32 is " + hex.toHexDigits((int) crc.getValue()) + " but should be "
                    + hex.toHexDigits((int) data.crc()) + "; download the archive again");
        }
    }

    private static @Nullable LibdeflateDecompressor loadLibdeflate() {
        try {
            return new LibdeflateDecompressor();
        } catch (LinkageError e) {
            return null;
        }
    }

    @Override
    public void close() {
        inflater.end();
        if (libdeflate != null) {
            libdeflate.close();
        }
    }
}
