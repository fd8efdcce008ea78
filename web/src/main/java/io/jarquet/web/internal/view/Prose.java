package io.jarquet.web.internal.view;

import com.samskivert.mustache.Escapers;
import io.jarquet.queries.internal.render.TerminalText;
import java.util.List;
import java.util.regex.Pattern;

/** A sentence, in which what stands between backticks is code. Templates print {@link #html} as it is. */
public record Prose(String text) {
    private static final Pattern CODE = Pattern.compile("&#x60;(.+?)&#x60;");

    /** Leaves out those that are empty. */
    public static List<Prose> of(List<String> sentences) {
        return sentences.stream()
                .filter(text -> !text.isBlank())
                .map(Prose::new)
                .toList();
    }

    public String html() {
        return CODE.matcher(Escapers.HTML.escape(TerminalText.escape(text))).replaceAll("<code>$1</code>");
    }
}
