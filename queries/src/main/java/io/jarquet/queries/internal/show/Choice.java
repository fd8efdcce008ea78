package io.jarquet.queries.internal.show;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a user asks to be shown: {@code CLASS[#MEMBER][@VERSION]}, where the last two may change places.
 *
 * @param member a name, and perhaps the start of a descriptor
 * @param version the start of a SHA-256, or {@code G:A[:V]}
 */
record Choice(
        String name, @Nullable String member, @Nullable String version) {
    private static final String VERSION = "(?:@(\\p{XDigit}+|[^@#:]+(?::[^@#:]+){1,3}))?";
    private static final Pattern FORM = Pattern.compile("(?s)(.+?)" + VERSION + "(?:(?:#|::)(.+?))?" + VERSION);

    static Choice parse(String request) {
        Matcher parts = FORM.matcher(request);
        return parts.matches()
                ? new Choice(parts.group(1), parts.group(3), parts.group(2) == null ? parts.group(4) : parts.group(2))
                : new Choice(request, null, null);
    }

    /** Returns whether a row of {@code fields} or {@code methods} is to be shown. */
    boolean includes(Row declared) {
        if (member == null) {
            return true;
        }
        String[] parts = member.split("(?=\\()|:", 2);
        String wanted = parts[0].equals("new") ? "<init>" : parts[0];
        return declared.is("name", member)
                || (declared.is("name", wanted)
                        && (parts.length == 1 || declared.text("descriptor").startsWith(parts[1].replace('.', '/'))));
    }
}
