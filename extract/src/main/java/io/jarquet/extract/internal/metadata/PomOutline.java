package io.jarquet.extract.internal.metadata;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import org.codehaus.plexus.util.xml.XmlStreamReader;

/**
 * A count of a POM's markup, taken before Maven's reader sees it. That reader makes objects for each element, and
 * compares each attribute of a tag with every other. What only looks like a tag, as in a comment, counts too.
 */
final class PomOutline {
    private static final int MAX_ATTRIBUTES = 1000;

    /** An element of a plugin's configuration that is still open: its node, name, text and list of children. */
    private static final int HEAP_PER_NODE = 256;

    private long nodes;
    private int attributes;
    private boolean inTag;
    private char quote;
    private char previous;

    private PomOutline() {}

    /** Returns the most heap that the elements and attributes can take, apart from their text. */
    static long heapBytes(byte[] bytes, int length) throws IOException, MalformedMetadataException {
        var outline = new PomOutline();
        char[] piece = new char[1024];
        try (Reader text = new XmlStreamReader(new ByteArrayInputStream(bytes, 0, length))) {
            for (int count; (count = text.read(piece)) >= 0; ) {
                for (int i = 0; i < count; i++) {
                    outline.take(piece[i]);
                }
            }
        }
        return outline.nodes * HEAP_PER_NODE;
    }

    private void take(char next) throws MalformedMetadataException {
        if (next == '<') {
            // Not even an attribute's value may hold this character.
            inTag = true;
            quote = 0;
            attributes = 0;
        } else if (previous == '<') {
            inTag = next != '/' && next != '!' && next != '?';
            nodes += inTag ? 1 : 0;
        } else if (quote != 0) {
            quote = next == quote ? 0 : quote;
        } else if (next == '>') {
            inTag = false;
        } else if (inTag && (next == '"' || next == '\'')) {
            quote = next;
            nodes++;
            if (++attributes > MAX_ATTRIBUTES) {
                throw MalformedMetadataException.pastLimit(
                        "a tag has more than the limit of " + MAX_ATTRIBUTES + " attributes");
            }
        }
        previous = next;
    }
}
