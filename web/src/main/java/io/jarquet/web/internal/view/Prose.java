package io.jarquet.web.internal.view;

import com.samskivert.mustache.Escapers;
import io.jarquet.queries.internal.render.TerminalText;
import java.util.List;
import java.util.regex.Pattern;

/** A sentence, in which what stands between backticks is code. Templates print {@link #html} as it is. */
public record Prose(String text) {
    private static final Pattern CODE = Pattern.compile("&#x60;(.+?)&#x60;");

    /** A remark that SQL formats has one form for every count. */
    private static final Pattern ONE_OF_MANY =
            Pattern.compile("(?<![\\w,.:/-])1 (?:(librar|entr|dependenc|cop)ies|(class)es"
                    + "|(archive|release|site|method|row|file|call|member|upgrade|version|POM)s)\\b");

    /** Makes "1 archive" of "1 archives". */
    public static String withSingulars(String sentence) {
        return ONE_OF_MANY.matcher(sentence).replaceAll(match -> match.group(1) != null ? "1 $1y" : "1 $2$3");
    }

    /** Leaves out those that are empty. */
    public static List<Prose> of(List<String> sentences) {
        return sentences.stream()
                .filter(text -> !text.isBlank())
                .map(text -> new Prose(withSingulars(text)))
                .toList();
    }

    public String html() {
        return CODE.matcher(Escapers.HTML.escape(TerminalText.escape(text))).replaceAll("<code>$1</code>");
    }
}
