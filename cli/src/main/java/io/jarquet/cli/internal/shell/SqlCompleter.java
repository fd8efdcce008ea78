package io.jarquet.cli.internal.shell;

import io.jarquet.models.internal.model.Model;
import io.jarquet.models.internal.model.Models;
import io.jarquet.models.internal.sql.Lexer;
import io.jarquet.models.internal.sql.Token;
import io.jarquet.schema.internal.rows.Column;
import io.jarquet.schema.internal.rows.Table;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/**
 * Offers tables and views where one is due. Elsewhere it offers keywords, macros, and the columns of the tables that the
 * statement names, or of all while it names none.
 */
final class SqlCompleter implements Completer {
    private static final Set<String> BEFORE_RELATION = Set.of("from", "join", "describe", "summarize", "pivot");
    private static final List<String> KEYWORDS = List.of("""
            ALL AND ANTI BETWEEN BY CASE CREATE DESC DESCRIBE DISTINCT ELSE END EXCLUDE EXISTS EXPLAIN FILTER FROM GROUP
            HAVING ILIKE JOIN LEFT LIKE LIMIT NOT NULL ORDER OVER PARTITION PIVOT QUALIFY SELECT SEMI SET SHOW SUMMARIZE
            TABLE TABLES TEMP THEN UNION USING VARIABLE VIEW WHEN WHERE WITH""".split("\\s+"));

    /** The columns of each table, view and table macro. */
    private final Map<String, Collection<String>> relations = new TreeMap<>();

    private final Set<String> macros = new TreeSet<>();
    private final List<String> commands;

    SqlCompleter(Models models, List<String> commands) {
        this.commands = commands;
        for (Table table : models.tables()) {
            relations.put(
                    table.name(), table.columns().stream().map(Column::name).toList());
        }
        for (Model model : models.all()) {
            if (model.isPublic() && model.isScalar()) {
                macros.add(model.name());
            } else if (model.isPublic()) {
                relations.put(model.name(), model.columns().keySet());
            }
        }
    }

    /** Offers a table or view that the user has made. */
    void add(String relation) {
        relations.put(relation, List.of());
    }

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        for (String word : words(line.line(), line.cursor() - line.word().length(), line.word())) {
            // No space follows, since a comma or a parenthesis is as likely.
            candidates.add(new Candidate(word, word, null, null, null, null, false));
        }
    }

    /** Returns what may stand at {@code start}, where {@code typed} has been begun. */
    Collection<String> words(String text, int start, String typed) {
        if (typed.startsWith(".")) {
            return commands;
        }
        List<Token> before = Lexer.tokens(text.substring(0, start));
        if (!before.isEmpty() && BEFORE_RELATION.stream().anyMatch(before.get(before.size() - 1)::is)) {
            return relations.keySet();
        }
        Set<String> words = new TreeSet<>();
        for (Token token : Lexer.tokens(text)) {
            Collection<String> columns = token.start() == start ? null : relations.get(token.text());
            if (columns != null) {
                words.add(token.text());
                words.addAll(columns);
            }
        }
        if (words.isEmpty() && !before.isEmpty()) {
            relations.values().forEach(words::addAll);
        }
        words.addAll(before.isEmpty() ? Set.of() : macros);
        boolean isLower = !typed.isEmpty() && Character.isLowerCase(typed.charAt(0));
        KEYWORDS.forEach(keyword -> words.add(isLower ? keyword.toLowerCase(Locale.ROOT) : keyword));
        return words;
    }
}
