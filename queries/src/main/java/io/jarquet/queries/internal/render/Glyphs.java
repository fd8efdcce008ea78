package io.jarquet.queries.internal.render;

/** How many of a terminal's cells a text takes. */
final class Glyphs {
    /** Pairs of first and last code points: the main blocks that Unicode's annex 11 calls wide or full-width. */
    private static final int[] WIDE = {
        0x1100, 0x115f, 0x2e80, 0x303e, 0x3041, 0xa4cf, 0xac00, 0xd7a3, 0xf900, 0xfaff, 0xfe30, 0xfe6f, 0xff01, 0xff60,
        0xffe0, 0xffe6, 0x1f300, 0x1f64f, 0x1f680, 0x1f6ff, 0x1f900, 0x1faff, 0x20000, 0x3fffd
    };

    private Glyphs() {}

    static int width(String text) {
        return text.codePoints().map(Glyphs::width).sum();
    }

    private static int width(int point) {
        int type = Character.getType(point);
        if (type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK) {
            return 0;
        }
        for (int i = 0; i < WIDE.length && point >= WIDE[i]; i += 2) {
            if (point <= WIDE[i + 1]) {
                return 2;
            }
        }
        return 1;
    }

    /** Replaces the middle of a text that is wider than {@code cells}. Its end tells names apart, and gets more room. */
    static String shortened(String text, int cells) {
        int head = 0;
        int left = cells - 1;
        for (int room = left / 3; width(text.codePointAt(head)) <= room; ) {
            room -= width(text.codePointAt(head));
            left -= width(text.codePointAt(head));
            head = text.offsetByCodePoints(head, 1);
        }
        int tail = text.length();
        while (width(text.codePointBefore(tail)) <= left) {
            left -= width(text.codePointBefore(tail));
            tail = text.offsetByCodePoints(tail, -1);
        }
        return text.substring(0, head) + "…" + text.substring(tail);
    }
}
