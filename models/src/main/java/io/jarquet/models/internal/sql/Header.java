package io.jarquet.models.internal.sql;

import io.jarquet.schema.JarquetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The {@code -- key: value} lines that open a report or a model. A line that is indented further continues a value, and
 * any other comment is passed over.
 */
public final class Header {
    private final String file;
    private final List<Field> fields = new ArrayList<>();

    /** One key with its value, and the line of the file on which it starts. */
    public record Field(String key, String text, int line) {}

    /**
     * Reads the comments before a file's first statement.
     *
     * @param repeatable those of the keys that may be given more than once
     */
    public Header(String file, String opening, List<String> keys, Set<String> repeatable) {
        this.file = file;
        int openIndent = -1;
        int number = 0;
        for (String raw : withPlainSpaces(opening).lines().toList()) {
            number++;
            String line = raw.strip();
            String comment = line.startsWith("--") ? line.substring(2).strip() : "";
            int indent = line.length() - 2 - comment.length();
            int colon = comment.indexOf(':');
            String word = colon < 0 ? "" : comment.substring(0, colon).strip();
            String key = word.toLowerCase(Locale.ROOT);
            if (comment.isEmpty()) {
                openIndent = -1;
            } else if (openIndent >= 0 && indent > openIndent + 1) {
                Field open = fields.remove(fields.size() - 1);
                fields.add(new Field(open.key, (open.text + " " + comment).strip(), open.line));
            } else if (keys.contains(key)) {
                Field field = new Field(key, comment.substring(colon + 1).strip(), number);
                if (!repeatable.contains(key) && find(key) != null) {
                    throw fault(field, "the header has a second '" + key + "'");
                }
                fields.add(field);
                openIndent = indent;
            } else if (openIndent >= 0 && word.matches("[a-z]+")) {
                throw fault(
                        new Field(key, "", number),
                        "the header has no key '" + key + "'; its keys are " + String.join(", ", keys));
            } else {
                openIndent = -1;
            }
        }
    }

    /** Editors and web pages leave tabs, no-break spaces and byte-order marks. */
    private static String withPlainSpaces(String text) {
        char[] chars = text.replace("\t", "    ").toCharArray();
        for (int i = 0; i < chars.length; i++) {
            if (chars[i] == 0xfeff || (chars[i] > 0x7f && Character.isSpaceChar(chars[i]))) {
                chars[i] = ' ';
            }
        }
        return new String(chars);
    }

    public @Nullable Field find(String key) {
        List<Field> found = all(key);
        return found.isEmpty() ? null : found.get(0);
    }

    public List<Field> all(String key) {
        List<Field> found = new ArrayList<>();
        for (Field field : fields) {
            if (field.key.equals(key)) {
                found.add(field);
            }
        }
        return found;
    }

    public String textOr(String key, String absent) {
        Field field = find(key);
        return field == null ? absent : field.text;
    }

    public JarquetException fault(Field field, String cause) {
        return new JarquetException(file + ":" + field.line + ": " + cause);
    }
}
