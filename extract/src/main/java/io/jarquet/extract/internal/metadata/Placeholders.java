package io.jarquet.extract.internal.metadata;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Expands {@code ${name}}. Each name is worked out once and is short, and all that is put in shares one allowance. */
final class Placeholders {
    /** No coordinate is longer: it has to fit in a file's path. */
    static final int MAX_LENGTH = 1024;

    private static final int MAX_DEPTH = 64;

    private final Function<String, @Nullable String> definitions;

    /** Null stands for a name that is undefined, too long, or still being expanded, as it is in a cycle. */
    private final Map<String, @Nullable String> values = new HashMap<>();

    private long allowance;

    /** Starts with an allowance of this many characters. */
    Placeholders(Function<String, @Nullable String> definitions, long allowance) {
        this.definitions = definitions;
        this.allowance = allowance;
    }

    /** Returns whether a value has been refused for want of allowance, as all are from then on. */
    boolean isSpent() {
        return allowance < 0;
    }

    /** Returns a value that is to be used once more, or null if the allowance does not cover it. */
    @Nullable
    String repeat(@Nullable String value) {
        allowance -= value == null ? 0 : value.length();
        return isSpent() ? null : value;
    }

    static boolean isSettled(@Nullable String text) {
        return text == null || !text.contains("${");
    }

    /** Returns the text, or null if it is blank. A placeholder that cannot be expanded in full stays as written. */
    @Nullable
    String expand(@Nullable String text) {
        return text == null ? null : Texts.trimToNull(expand(text, 0));
    }

    private String expand(String text, int depth) {
        var result = new StringBuilder();
        int done = 0;
        for (int open; (open = text.indexOf("${", done)) >= 0; ) {
            int close = text.indexOf('}', open);
            if (close < 0) {
                break;
            }
            if (result.length() > MAX_LENGTH) {
                return text;
            }
            String value = repeat(valueOf(text.substring(open + 2, close), depth));
            result.append(text, done, open).append(value != null ? value : text.substring(open, close + 1));
            done = close + 1;
        }
        return done == 0 ? text : result.append(text, done, text.length()).toString();
    }

    private @Nullable String valueOf(String name, int depth) {
        if (depth < MAX_DEPTH && !values.containsKey(name)) {
            values.put(name, null);
            String definition = definitions.apply(name);
            String value = definition == null ? null : expand(definition, depth + 1);
            if (value != null && value.length() <= MAX_LENGTH && isSettled(value)) {
                values.put(name, value);
            }
        }
        return values.get(name);
    }
}
