package io.jarquet.extract.internal.classfile;

import static io.jarquet.extract.internal.classfile.BigEndian.s4;
import static io.jarquet.extract.internal.classfile.BigEndian.s8;
import static io.jarquet.extract.internal.classfile.BigEndian.u2;

import java.util.Arrays;

/**
 * Where the entries of the current class's constant pool are, and their tags (JVMS 4.4). Once {@link #read} has
 * returned, every reference from one entry to another is known to be of the right kind.
 */
final class ConstantPool {
    /** The offset of {@code constant_pool_count} in a class file. */
    static final int COUNT_OFFSET = 8;

    static final int MAX_COUNT = 0xFFFF;

    private final int[] offsets = new int[MAX_COUNT + 1];
    private final byte[] tags = new byte[MAX_COUNT + 1];
    private final int[] useCounts = new int[MAX_COUNT + 1];
    private byte[] bytes = new byte[0];
    private int count;
    private int longestClassName;

    /** Reads the pool of a class file that is at least as long as its header, and returns the offset after it. */
    int read(byte[] classFile, int length) {
        bytes = classFile;
        count = u2(classFile, COUNT_OFFSET);
        Arrays.fill(useCounts, 0, count, 0);
        int end = locateEntries(length);
        longestClassName = 0;
        for (int index = 1; index < count; index++) {
            if (tags[index] >= Tag.CLASS) {
                checkReferences(index);
            }
        }
        return end;
    }

    byte[] bytes() {
        return bytes;
    }

    /** Returns {@code constant_pool_count}. */
    int count() {
        return count;
    }

    /** Returns the size of the longest Utf8 that a Class names. */
    int longestClassName() {
        return longestClassName;
    }

    /** Notes that one more instruction names an entry. */
    void countUse(int index) {
        useCounts[index]++;
    }

    int useCount(int index) {
        return useCounts[index];
    }

    int tag(int index) {
        return tags[index];
    }

    /** Returns the offset of the byte after an entry's tag. */
    int offset(int index) {
        return offsets[index];
    }

    /** Returns the size of an entry with its tag. */
    int size(int index) {
        return offsets[index + 1] - offsets[index];
    }

    /** Returns the first two bytes of an entry: a reference, a bootstrap method or the length of a Utf8. */
    int first(int index) {
        return u2(bytes, offsets[index]);
    }

    int second(int index) {
        return u2(bytes, offsets[index] + 2);
    }

    int referenceKind(int methodHandle) {
        return bytes[offsets[methodHandle]] & 0xFF;
    }

    int handleTarget(int methodHandle) {
        return u2(bytes, offsets[methodHandle] + 1);
    }

    /** Returns the value of an Integer or Long. */
    long longValue(int index) {
        return tags[index] == Tag.INTEGER ? s4(bytes, offsets[index]) : s8(bytes, offsets[index]);
    }

    /** Returns the value of a Float or Double. */
    double doubleValue(int index) {
        return tags[index] == Tag.FLOAT
                ? Float.intBitsToFloat(s4(bytes, offsets[index]))
                : Double.longBitsToDouble(s8(bytes, offsets[index]));
    }

    /** Returns the pool index that is stored at offset {@code at}, which must name an entry with one of these tags. */
    int reference(int at, int allowedTags) {
        return require(u2(bytes, at), allowedTags, at);
    }

    /** Returns {@code index}, which was read at offset {@code at} and must name an entry with one of these tags. */
    int require(int index, int allowedTags, int at) {
        if (index >= count || (allowedTags >>> tags[index] & 1) == 0) {
            throw wrongEntry(index, allowedTags, at);
        }
        return index;
    }

    private int locateEntries(int length) {
        int at = COUNT_OFFSET + 2;
        for (int index = 1; index < count; index++) {
            // No entry is shorter than three bytes.
            if (length - at < 3) {
                throw cutShort(index, at);
            }
            int tag = bytes[at] & 0xFF;
            int size = tag == Tag.UTF8 ? 3 + u2(bytes, at + 1) : Tag.fixedSize(tag);
            if (size == 0) {
                throw DecodeException.malformed(at, "unknown tag " + tag + " at constant " + index);
            }
            if (size > length - at) {
                throw cutShort(index, at);
            }
            tags[index] = (byte) tag;
            offsets[index] = at + 1;
            at += size;
            if (tag == Tag.LONG || tag == Tag.DOUBLE) {
                if (index + 1 == count) {
                    throw DecodeException.malformed(
                            at - size, "constant " + index + " takes two slots, but is in the last");
                }
                tags[++index] = Tag.UNUSABLE;
                offsets[index] = at + 1;
            }
        }
        offsets[count] = at + 1;
        return at;
    }

    private void checkReferences(int index) {
        int at = offsets[index];
        switch (tags[index]) {
            case Tag.FIELDREF, Tag.METHODREF, Tag.INTERFACE_METHODREF -> {
                reference(at, 1 << Tag.CLASS);
                reference(at + 2, 1 << Tag.NAME_AND_TYPE);
            }
            case Tag.NAME_AND_TYPE -> {
                reference(at, 1 << Tag.UTF8);
                reference(at + 2, 1 << Tag.UTF8);
            }
            case Tag.METHOD_HANDLE -> reference(at + 1, Tag.MEMBERS);
            case Tag.DYNAMIC, Tag.INVOKE_DYNAMIC -> reference(at + 2, 1 << Tag.NAME_AND_TYPE);
            case Tag.CLASS -> longestClassName = Math.max(longestClassName, size(reference(at, 1 << Tag.UTF8)));
            default -> reference(at, 1 << Tag.UTF8);
        }
    }

    private DecodeException cutShort(int index, int at) {
        return DecodeException.malformed(at, "it ends within constant " + index + " of " + (count - 1));
    }

    private DecodeException wrongEntry(int index, int allowedTags, int at) {
        String found;
        if (index == 0 || index >= count) {
            found = "is outside the pool";
        } else if (tags[index] == Tag.UNUSABLE) {
            found = "is the second slot of a Long or Double";
        } else {
            found = "has the tag " + Tag.names(1 << tags[index]);
        }
        return DecodeException.malformed(
                at, "expected " + Tag.names(allowedTags) + ", but constant " + index + " " + found);
    }
}
