package io.jarquet.extract.internal.archive;

import io.jarquet.ingest.internal.source.ArchiveNames;
import io.jarquet.ingest.internal.zip.Archive;
import io.jarquet.ingest.internal.zip.Directory;
import io.jarquet.ingest.internal.zip.ReadFault;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/**
 * Tells which entries of an archive are classes though their names do not end in {@code .class}. Agents rename whole
 * libraries, to hide them from other class loaders.
 *
 * <p>Only the first bytes are inflated, and only under a suffix that is known for this or that the archive gives away:
 * a renamed library has nested classes, so the first name like {@code Map$Entry.xyz} decides for all of {@code .xyz}.
 */
final class RenamedClasses {
    static final int HEAD_BYTES = 8;

    private static final int MAGIC = 0xCAFEBABE;
    private static final int FIRST_MAJOR_VERSION = 45;

    private final Archive.Entries entries;
    private final Map<String, Boolean> suffixHoldsClasses = new HashMap<>();

    RenamedClasses(Archive.Entries entries) {
        this.entries = entries;
        Directory directory = entries.directory();
        for (int place = 0; place < directory.count(); place++) {
            int index = entries.indexAt(place);
            if (directory.nameEndsWith(index, ".class") || directory.isFolder(index)) {
                continue;
            }
            String name = ArchiveNames.fileName(directory.name(index));
            if (name.indexOf('$') > 0 && !suffixHoldsClasses.containsKey(suffixOf(name))) {
                suffixHoldsClasses.put(suffixOf(name), isSampleAClass(place));
            }
        }
    }

    /** A Mach-O universal binary has the same magic number, and then a small count where a class has its version. */
    static boolean startsLikeClass(byte[] head) {
        ByteBuffer bytes = ByteBuffer.wrap(head);
        return head.length >= HEAD_BYTES && bytes.getInt(0) == MAGIC && bytes.getChar(6) >= FIRST_MAJOR_VERSION;
    }

    /** Throws if the entry has a name under which classes are kept, and its first bytes cannot be read. */
    boolean includes(int place, String name) throws ReadFault {
        boolean suspect = ArchiveNames.mayBeClass(name)
                || entries.directory().isDisguisedClass(entries.indexAt(place))
                || (!suffixHoldsClasses.isEmpty()
                        && suffixHoldsClasses.getOrDefault(suffixOf(ArchiveNames.fileName(name)), false));
        return suspect && startsLikeClass(entries.head(place, HEAD_BYTES));
    }

    private boolean isSampleAClass(int place) {
        try {
            return startsLikeClass(entries.head(place, HEAD_BYTES));
        } catch (ReadFault e) {
            // Nothing says that it is more than a resource, and resources are not checked.
            return false;
        }
    }

    private static String suffixOf(String fileName) {
        int dot = fileName.lastIndexOf('.');
        return dot < 0 ? "" : fileName.substring(dot);
    }
}
