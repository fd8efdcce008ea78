package io.jarquet.catalog.internal.remote;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a size such as {@code 4096}, {@code 64M} or {@code 1.5GiB}. Units are powers of 1,024. */
public final class ByteSizes {
    private static final Pattern SIZE = Pattern.compile("([0-9]+(?:\\.[0-9]+)?) *(?:([KMGT])I?)?B?");

    private ByteSizes() {}

    /** Throws an {@link IllegalArgumentException} that says what a size looks like. */
    public static long parse(String text) {
        Matcher size = SIZE.matcher(text.strip().toUpperCase(Locale.ROOT));
        if (!size.matches()) {
            throw new IllegalArgumentException("'" + text + "' is not a size such as 4096, 64M or 32G");
        }
        int shift = size.group(2) == null ? 0 : 10 * ("KMGT".indexOf(size.group(2)) + 1);
        return new BigDecimal(size.group(1))
                .multiply(BigDecimal.valueOf(1L << shift))
                .min(BigDecimal.valueOf(Long.MAX_VALUE))
                .longValue();
    }
}
