package io.jarquet.maven.internal.text;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

/** Text as editors and shells save it: UTF-8 with or without a byte-order mark, or UTF-16 with one. */
public final class SavedText {
    private SavedText() {}

    public static String of(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xff) << 8 | (bytes[1] & 0xff);
        String text = new String(bytes, mark == 0xfffe || mark == 0xfeff ? UTF_16 : UTF_8);
        return text.startsWith("\ufeff") ? text.substring(1) : text;
    }
}
