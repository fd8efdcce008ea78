package io.jarquet.web.internal.view;

import static java.util.stream.Collectors.joining;

import io.jarquet.queries.internal.render.TerminalText;
import io.jarquet.queries.internal.render.Values;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Spells values for a reader: numbers with separators, and classes and members as Java does, with dots. */
public final class Spelling {
    /** A string constant may have 65,535 characters, and a table is not the place to read it. */
    private static final int MAX_CHARS = 300;

    /** Numbers that name something, such as the year 2004, get no separators. */
    private static final Pattern NAMING_NUMBER = Pattern.compile("(.*_)?(year|version|release|index|id|pc|line)");

    private static final Pattern CLASS_COLUMN =
            Pattern.compile("(.*_)?(class|class_name|type_name|super_name|original_name|owner|exception|annotation)"
                    + "|declared_in|through|deepest");
    private static final Pattern MEMBER_COLUMN =
            Pattern.compile("(.*_)?(api|package|method|member|descriptor)|most_used|commonest");

    /** These columns hold a class in some results, and a media type or a path in others. */
    private static final Pattern LOOSE_COLUMN = Pattern.compile("type|target|example");

    private static final String TYPE = "\\[*+(?:[BCDFIJSZV]|L[^;()]++;)";
    private static final Pattern LOOKS_LIKE_CLASS = Pattern.compile("(\\w++/)++\\p{Lu}[\\w$]*+(#.*)?|(?=\\[)" + TYPE);
    private static final Pattern ONE_TYPE = Pattern.compile(TYPE);
    private static final Pattern METHOD_TYPE = Pattern.compile("\\(((?:" + TYPE + "){0,255}+)\\)(" + TYPE + ")");
    private static final Pattern THOUSANDS = Pattern.compile("(?<=\\d)(?=(\\d{3})+$)");
    private static final List<String> PRIMITIVES =
            List.of("byte", "char", "double", "float", "int", "long", "short", "boolean", "void");

    private Spelling() {}

    /** Returns the value as its column shows it, which for NULL is nothing. */
    public static String cell(String column, @Nullable Object value) {
        if (value == null) {
            return "";
        }
        String text = Values.text(value);
        if (value instanceof Number && isQuantity(column)) {
            int point = text.contains(".") ? text.indexOf('.') : text.length();
            return THOUSANDS.matcher(text.substring(0, point)).replaceAll(",") + text.substring(point);
        } else if (column.endsWith("descriptor") && ONE_TYPE.matcher(text).matches()) {
            return text(type(text));
        }
        return isClass(column, text) || MEMBER_COLUMN.matcher(column).matches() ? name(text) : text(text);
    }

    /** Returns the value as SQL gives it. */
    public static String stored(@Nullable Object value) {
        return value == null ? "NULL" : text(Values.text(value));
    }

    /** Returns whether the numbers of a column count or measure something. */
    public static boolean isQuantity(String column) {
        return !NAMING_NUMBER.matcher(column).matches();
    }

    public static boolean isClass(String column, String text) {
        return CLASS_COLUMN.matcher(column).matches()
                || (LOOSE_COLUMN.matcher(column).matches()
                        && text.length() <= MAX_CHARS
                        && LOOKS_LIKE_CLASS.matcher(text).matches());
    }

    /** Spells a class or a member: {@code a/B#c(I)J} is {@code a.B#c(int): long}. */
    public static String name(String stored) {
        if (stored.startsWith("[") && ONE_TYPE.matcher(stored).matches()) {
            return text(type(stored));
        }
        return text(METHOD_TYPE
                .matcher(stored)
                .replaceAll(method -> Matcher.quoteReplacement(
                        types(method.group(1)).stream().map(Spelling::type).collect(joining(", ", "(", ")"))
                                + (method.group(2).equals("V") ? "" : ": " + type(method.group(2)))))
                .replace('/', '.'));
    }

    /** Returns text as one line that is not too long. */
    public static String text(String text) {
        int length = text.codePointCount(0, text.length());
        return TerminalText.escape(
                length <= MAX_CHARS
                        ? text
                        : text.substring(0, text.offsetByCodePoints(0, MAX_CHARS)) + "… (" + length + " characters)");
    }

    public static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    public static String count(long value, String one, String many) {
        return number(value) + " " + (value == 1 ? one : many);
    }

    private static List<String> types(String descriptors) {
        return ONE_TYPE.matcher(descriptors).results().map(MatchResult::group).toList();
    }

    private static String type(String descriptor) {
        String element = descriptor.replaceFirst("^\\[+", "");
        String name = element.length() == 1
                ? PRIMITIVES.get("BCDFIJSZV".indexOf(element))
                : element.substring(1, element.length() - 1).replace('/', '.');
        return name + "[]".repeat(descriptor.length() - element.length());
    }
}
