package io.jarquet.ingest.internal.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The text that stands for the bytes of a path, such that no two paths share one. A name that is not UTF-8 is
 * percent-encoded, as {@code caf%E9}. So is a name that could be taken for such a text: a file that is really called
 * {@code caf%E9} becomes {@code caf%25E9}. Every other name stands for itself.
 */
public final class FileNames {
    private static final Pattern ESCAPE = Pattern.compile("%([0-9A-F]{2})");
    private static final Pattern UNSAFE_IN_URI = Pattern.compile("[^\\w.!~*'():@&=+$,;/-]");
    private static final int MAX_ROUNDS = 4;

    private FileNames() {}

    /** Returns the text for a path with slashes. */
    public static String text(byte[] path) {
        return Arrays.stream(new String(path, ISO_8859_1).split("/", -1))
                .map(name -> name.getBytes(ISO_8859_1))
                .map(name ->
                        isUtf8(name) && !isEncoded(new String(name, UTF_8)) ? new String(name, UTF_8) : encode(name))
                .collect(Collectors.joining("/"));
    }

    /** Returns a result of {@link #text} as the raw path of a URI. */
    public static String asUriPath(String text) {
        return Arrays.stream(text.split("/", -1))
                .map(name -> encode(isEncoded(name) ? decode(name) : name.getBytes(UTF_8)))
                .collect(Collectors.joining("/"));
    }

    /** Returns the bytes that the raw path of a URI spells. */
    public static byte[] decode(String uriPath) {
        return ESCAPE.matcher(new String(uriPath.getBytes(UTF_8), ISO_8859_1))
                .replaceAll(found -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(found.group(1), 16))))
                .getBytes(ISO_8859_1);
    }

    /** Returns whether undoing escapes, again and again, leads to bytes that are not UTF-8 or takes too long. */
    private static boolean isEncoded(String name) {
        String text = name;
        for (int round = 0; ESCAPE.matcher(text).find(); round++) {
            byte[] bytes = decode(text);
            if (!isUtf8(bytes) || round == MAX_ROUNDS) {
                return true;
            }
            text = new String(bytes, UTF_8);
        }
        return false;
    }

    private static String encode(byte[] name) {
        return UNSAFE_IN_URI
                .matcher(new String(name, ISO_8859_1))
                .replaceAll(found -> "%"
                        + HexFormat.of().withUpperCase().toHexDigits((byte)
                                found.group().charAt(0)));
    }

    private static boolean isUtf8(byte[] bytes) {
        return Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes);
    }
}
