package io.jarquet.models.internal.model;

import io.jarquet.models.internal.sql.Header;
import io.jarquet.models.internal.sql.Lexer;
import io.jarquet.models.internal.sql.Mention;
import io.jarquet.models.internal.sql.Mentions;
import io.jarquet.models.internal.sql.Token;
import io.jarquet.schema.JarquetException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One view or macro: a header, and then a query or an expression. {@code docs/models.md} describes the form. */
public final class Model {
    private static final List<String> KEYS = List.of(
            "name",
            "rows",
            "value",
            "public",
            "about",
            "selected",
            "stored",
            "sorted",
            "sums",
            "held",
            "needs",
            "maker",
            "column",
            "example");

    private final String name;
    private final Layer layer;
    private final String text;
    private final List<Token> tokens;
    private final Header header;
    private final List<Mention> mentions;

    Model(String name, Layer layer, String text) {
        this.name = name;
        this.layer = layer;
        this.text = text;
        this.tokens = Lexer.tokens(text);
        this.header = new Header(name + ".sql", text.substring(0, start()), KEYS, Set.of("column", "example"));
        this.mentions = Mentions.in(tokens);
        if (description().isEmpty() || !(signature().equals(name) || signature().startsWith(name + "("))) {
            throw new JarquetException(name + ".sql: a model needs 'rows' or 'value', and the name of its file");
        }
    }

    public String name() {
        return name;
    }

    public Layer layer() {
        return layer;
    }

    /** Returns the name, and for a macro its parameters, such as {@code return_type(descriptor)}. */
    public String signature() {
        return header.textOr("name", name);
    }

    public String description() {
        return header.textOr("rows", header.textOr("value", ""));
    }

    /** Returns whether this is a macro that gives one value, not rows. */
    public boolean isScalar() {
        return header.find("value") != null;
    }

    public boolean isView() {
        return signature().equals(name);
    }

    /** Returns what stands between the parentheses of the signature. */
    public String parameters() {
        return isView()
                ? ""
                : signature().substring(name.length() + 1, signature().length() - 1);
    }

    /** Returns whether users are offered this, so that it is documented and keeps working. */
    public boolean isPublic() {
        return header.find("public") != null;
    }

    /**
     * Returns {@code class_id} or {@code archive_id} if the rows of each class or archive follow from it alone, and null
     * if they may depend on the rest of the corpus.
     */
    public @Nullable String subject() {
        Header.Field about = header.find("about");
        return about == null ? null : about.text() + "_id";
    }

    /** Returns the column by which a selection narrows the rows, if there is one. */
    public @Nullable String key() {
        Header.Field selected = header.find("selected");
        return selected == null ? subject() : selected.text().substring("by ".length());
    }

    /** Returns the {@code ORDER BY} of the rows in the index, or null if the index does not store them. */
    public @Nullable String storedOrder() {
        Header.Field stored = header.find("stored");
        return stored == null ? null : stored.text().substring("by ".length());
    }

    /** Returns whether the query gives its rows in their {@link #storedOrder}, more quickly than a sort would. */
    public boolean isSorted() {
        return header.find("sorted") != null;
    }

    /** Returns the last columns, if they are sums over classes or archives, which the index keeps in parts. */
    public List<String> sums() {
        return words("sums");
    }

    /** Returns whether the rows are worked out once and kept in a scratch file when the index does not have them. */
    public boolean isHeld() {
        return header.find("held") != null || maker() != null;
    }

    /** Returns the name of the Java code that makes the rows, if the query gives only the columns. */
    public @Nullable String maker() {
        Header.Field maker = header.find("maker");
        return maker == null ? null : maker.text();
    }

    /** Returns the tables without which the rows would be wrong, though the parts of this model can do without. */
    public List<String> neededTables() {
        return words("needs");
    }

    /** Returns the meaning of each column, in order. */
    public Map<String, String> columns() {
        return pairs("column", " ");
    }

    /** Returns the result, as DuckDB prints it, of each example expression. */
    public Map<String, String> examples() {
        return pairs("example", " => ");
    }

    /** Returns the whole file. */
    public String text() {
        return text;
    }

    /** Returns where in the file the query or expression starts. */
    public int start() {
        return tokens.get(0).start();
    }

    /** Returns where it ends, before any semicolon. */
    public int end() {
        return tokens.get(tokens.size() - (tokens.get(tokens.size() - 1).is(";") ? 2 : 1))
                .end();
    }

    public List<Token> tokens() {
        return tokens;
    }

    public List<Mention> mentions() {
        return mentions;
    }

    private List<String> words(String key) {
        List<String> words = new ArrayList<>();
        for (String word : header.textOr(key, "").split(",", -1)) {
            if (!word.isBlank()) {
                words.add(word.strip());
            }
        }
        return words;
    }

    private Map<String, String> pairs(String key, String separator) {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (Header.Field field : header.all(key)) {
            String[] halves = field.text().split(separator, 2);
            pairs.put(halves[0], halves[1]);
        }
        return pairs;
    }
}
