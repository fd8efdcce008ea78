package io.jarquet.web.internal.explorer;

import io.jarquet.web.internal.view.Drill;
import io.jarquet.web.internal.view.Row;
import io.jarquet.web.internal.view.Sheet;
import io.jarquet.web.internal.view.Spelling;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The addresses of things, and where a cell of any result leads. Results name their columns alike, so the names tell.
 *
 * @param holders the libraries of the dataset, and the paths of its archives that are in none
 */
record Links(Set<String> holders) implements Sheet.Linker {
    /** A longer name would make an address that servers and browsers refuse. */
    private static final int MOST_CHARS = 4000;

    /** A member as {@code api_name} spells it. */
    private static final Pattern API = Pattern.compile("(?s)([^#]+)#([^(]+)(\\(.*)?");

    /** A member as {@code java_member} spells it, or its name alone. */
    private static final Pattern DECLARATION = Pattern.compile("(?s)(?:[^ (]+ )?([^ (]+)(\\(.*)?");

    static Address library(String name) {
        return Address.of("/library").with("name", name);
    }

    static Address release(String coordinates) {
        return Address.of("/artifact").with("id", coordinates);
    }

    static Address archive(String path) {
        return Address.of("/artifact").with("at", path);
    }

    /** Takes an array for its element. The class in the archive with this path, which may be empty, is preferred. */
    static Address type(String name, String path) {
        return Address.of("/class")
                .with("name", name.replaceFirst("(?s)^\\[+L(.*);$", "$1"))
                .withUnlessEmpty("in", path);
    }

    static Address member(String owner, String name, String descriptor) {
        return Address.of("/member").with("owner", owner).with("name", name).withUnlessEmpty("descriptor", descriptor);
    }

    /** Returns nothing for a string that is too long for an address. */
    static String string(String text) {
        return text.length() > MOST_CHARS
                ? ""
                : Address.of("/string").with("text", text).toString();
    }

    static Address search(String text) {
        return Address.of("/search").with("q", text);
    }

    /** Leads to a method's bytecode, and marks the instruction at {@code pc} unless that is empty. */
    static String code(Address type, String method, String pc) {
        return type.with("method", method).withUnlessEmpty("pc", pc) + (pc.isEmpty() ? "#code" : "#here");
    }

    /** Leads to a library, a release of one, or an archive that is in none. Returns nothing if the dataset has none such. */
    String holder(String text) {
        String[] parts = text.split(":", -1);
        if (holders.contains(text)) {
            return (parts.length == 2 && !text.contains("/") ? library(text) : archive(text)).toString();
        }
        return parts.length > 2 && holders.contains(parts[0] + ":" + parts[1])
                ? release(text).toString()
                : "";
    }

    @Override
    public String href(Row row, String column) {
        String text = row.text(column);
        Object address = text.isEmpty() || text.length() > MOST_CHARS ? null : addressOf(row, column, text);
        return address == null ? "" : address.toString();
    }

    /** Gives a count the address of its row's subject: the last thing that the row's key names. */
    String subjectOfCount(Row row, String column) {
        return !isCount(row, column)
                ? ""
                : Drill.keyOf(row).keySet().stream()
                        .map(key -> href(row, key))
                        .reduce("", (earlier, later) -> later.isEmpty() ? earlier : later);
    }

    static boolean isCount(Row row, String column) {
        return row.get(column) instanceof Number number && number.doubleValue() != 0 && Spelling.isQuantity(column);
    }

    private @Nullable Object addressOf(Row row, String column, String text) {
        String owner = row.has("owner") ? row.text("owner") : row.text("api_class");
        String library =
                row.has("artifact_id") ? row.text("group_id") + ":" + row.text("artifact_id") : row.text("library");
        return switch (column) {
            case "path" -> archive(text);
            case "found_in", "example" -> text.endsWith("ar") && text.contains(".") ? archive(text) : api(text);
            case "artifact_id" -> holder(library);
            case "version", "old_version", "new_version" -> holder(library + ":" + text);
            case "class_name" -> type(text, row.text("path"));
            case "method", "method_name", "pc", "line" -> site(row);
            case "name", "descriptor" ->
                row.has("name") && !owner.isEmpty() ? member(owner, row.text("name"), row.text("descriptor")) : null;
            case "member" -> declared(owner.isEmpty() && !row.has("pc") ? row.text("class_name") : owner, text);
            case "field" -> declared(row.text("class_name"), text);
            case "api", "most_used", "target" -> api(text);
            case "text" -> string(text);
            case "package" -> search(text.replace('/', '.') + ".");
            default ->
                Spelling.isClass(column, text)
                        ? type(text, "")
                        : row.get(column) instanceof String ? holder(text) : null;
        };
    }

    private static @Nullable String site(Row row) {
        String method =
                row.has("method") ? row.text("method") : row.text("method_name") + row.text("method_descriptor");
        return method.isEmpty() || !row.has("class_name")
                ? null
                : code(type(row.text("class_name"), row.text("path")), method, row.text("pc"));
    }

    private static @Nullable Address declared(String owner, String text) {
        Matcher declaration = DECLARATION.matcher(text);
        return owner.isEmpty() || !declaration.matches() || declaration.group(1).contains(".")
                ? null
                : member(owner, declaration.group(1), "");
    }

    private static @Nullable Address api(String text) {
        Matcher member = API.matcher(text);
        if (member.matches()) {
            return member(member.group(1), member.group(2), member.group(3) == null ? "" : member.group(3));
        }
        return Spelling.isClass("target", text) ? type(text, "") : null;
    }
}
