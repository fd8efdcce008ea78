package io.jarquet.extract.internal.metadata;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Judges a manifest as {@code JarFile.isMultiRelease} does, which is stricter than {@link ManifestReader}. The JDK's
 * own {@code Manifest} cannot stand in: it also refuses faults after the main section, and logs repeated headers.
 */
public final class MultiRelease {
    private static final Pattern DECLARATION = Pattern.compile("(?i)Multi-Release: true");
    private static final Pattern HEADER_START = Pattern.compile("([A-Za-z0-9_-]{1,70}): ");
    private static final int MAX_LINE_BYTES = 511;

    private MultiRelease() {}

    /** Returns whether the JVM uses the versioned entries of a jar that has this manifest. */
    public static boolean isDeclaredBy(byte[] manifest, int length) {
        String text = new String(manifest, 0, length, ISO_8859_1);
        return DECLARATION.matcher(text).find() && mainSectionSaysTrue(text);
    }

    /** Of repeated headers the last counts. A malformed line spoils all, and a last line without an end is not read. */
    private static boolean mainSectionSaysTrue(String text) {
        boolean declared = false;
        String name = "";
        var value = new StringBuilder();
        for (int start = 0, next; start < text.length(); start = next) {
            int end = endOfLine(text, start);
            if (end - start > MAX_LINE_BYTES) {
                return false;
            }
            if (end == start || end == text.length()) {
                break;
            }
            next = end + (text.startsWith("\r\n", end) ? 2 : 1);
            Matcher header = HEADER_START.matcher(text).region(start, end);
            if (header.lookingAt()) {
                name = header.group(1);
                value.setLength(0);
                value.append(text, header.end(), end);
            } else if (text.charAt(start) == ' ' && !name.isEmpty()) {
                value.append(text, start + 1, end);
            } else {
                return false;
            }
            if (name.equalsIgnoreCase("Multi-Release") && !text.startsWith(" ", next)) {
                declared = Boolean.parseBoolean(value.toString());
            }
        }
        return declared;
    }

    private static int endOfLine(String text, int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return end;
    }
}
