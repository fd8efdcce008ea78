package io.jarquet.ingest.internal.walk;

import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * The globs of {@code --include} and {@code --exclude}. As in {@code .gitignore}, one without a slash matches a name at
 * any depth, and one that matches a folder matches all that is in it.
 *
 * <p>The JDK's matcher takes only a {@code Path}, which cannot be made from every stored name in every locale.
 */
final class Globs {
    final List<String> includeTexts;
    final List<String> excludeTexts;
    private final List<Pattern> includes;
    private final List<Pattern> excludes;

    Globs(List<String> includes, List<String> excludes) {
        this.includeTexts = List.copyOf(includes);
        this.excludeTexts = List.copyOf(excludes);
        this.includes = includes.stream().map(Globs::compile).toList();
        this.excludes = excludes.stream().map(Globs::compile).toList();
    }

    boolean accepts(String path) {
        return includes(path) && !excludes(path);
    }

    boolean includes(String path) {
        return includes.isEmpty() || matches(includes, path);
    }

    /** Returns whether a file, or a folder given with its final slash, is left out. */
    boolean excludes(String path) {
        return matches(excludes, path);
    }

    private static boolean matches(List<Pattern> patterns, String path) {
        for (Pattern pattern : patterns) {
            if (pattern.matcher(path).matches()) {
                return true;
            }
        }
        return false;
    }

    private static Pattern compile(String glob) {
        if (glob.isEmpty()) {
            throw new BadPathException("a glob is empty");
        }
        if (glob.indexOf('\uFFFD') >= 0) {
            throw bad(glob, "it is not UTF-8; write such a byte as it is stored, like %E9");
        }
        boolean folderOnly = glob.endsWith("/");
        String body = folderOnly ? glob.substring(0, glob.length() - 1) : glob;
        String start = body.contains("/") ? "" : "(?:.*/)?";
        String end = folderOnly ? "/.*" : "(?:/.*)?";
        try {
            return Pattern.compile(start + translate(body.replaceFirst("^\\.?/", ""), glob) + end, Pattern.DOTALL);
        } catch (PatternSyntaxException e) {
            throw bad(glob, "a [...] is empty or has its range backwards");
        }
    }

    private static String translate(String body, String glob) {
        var regex = new StringBuilder();
        int braces = 0;
        for (int at = 0; at < body.length(); at++) {
            char c = body.charAt(at);
            if (body.startsWith("**/", at)) {
                regex.append("(?:.*/)?");
                at += 2;
            } else if (body.startsWith("**", at)) {
                regex.append(".*");
                at++;
            } else if (c == '*') {
                regex.append("[^/]*");
            } else if (c == '?') {
                regex.append("[^/]");
            } else if (c == '[') {
                int close = body.indexOf(']', at);
                if (close < 0) {
                    throw bad(glob, "a [ is not closed");
                }
                appendSet(regex, body.substring(at + 1, close));
                at = close;
            } else if (c == '{') {
                regex.append("(?:");
                braces++;
            } else if (c == ',' && braces > 0) {
                regex.append('|');
            } else if (c == '}' && braces > 0) {
                regex.append(')');
                braces--;
            } else {
                appendLiteral(regex, c == '\\' && at + 1 < body.length() ? body.charAt(++at) : c);
            }
        }
        if (braces > 0) {
            throw bad(glob, "a { is not closed");
        }
        return regex.toString();
    }

    private static void appendSet(StringBuilder regex, String set) {
        boolean negated = set.startsWith("!") || set.startsWith("^");
        regex.append(negated ? "(?!/)[^" : "(?!/)[");
        for (int at = negated ? 1 : 0; at < set.length(); at++) {
            if (set.charAt(at) == '-') {
                regex.append('-');
            } else {
                appendLiteral(regex, set.charAt(at));
            }
        }
        regex.append(']');
    }

    private static void appendLiteral(StringBuilder regex, char c) {
        if (c < 0x80 && !Character.isLetterOrDigit(c)) {
            regex.append('\\');
        }
        regex.append(c);
    }

    private static BadPathException bad(String glob, String why) {
        return new BadPathException(glob + ": not a valid glob (" + why + ")");
    }
}
