package io.jarquet.queries.internal.report;

import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.script.Script;
import io.jarquet.catalog.internal.script.Statement;
import io.jarquet.schema.JarquetException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One question and the SQL that answers it. The script's last statement is a query, whose rows are the answer.
 *
 * @param counts what the figures count, and what they leave out
 * @param limit how many rows to keep unless the user says, for a ranking with a long tail
 * @param isInDigest whether {@code jarquet report} prints it when no report is named
 * @param isOnPage whether the HTML page runs it when no report is named
 * @param input makes tables that the script reads and that SQL cannot make, once the parameters are set
 */
public record Report(
        String name,
        String question,
        String counts,
        String section,
        List<Parameter> parameters,
        @Nullable Chart chart,
        @Nullable Integer limit,
        boolean isInDigest,
        boolean isOnPage,
        Script script,
        @Nullable Consumer<Session> input) {
    private static final Pattern DETAIL = Pattern.compile(
            "(?i)CREATE\\s+(OR\\s+REPLACE\\s+)?(TEMP(ORARY)?\\s+)?(VIEW|TABLE)\\s+(detail\\b|\"detail\")");

    /** A variable that the script sets to its default, and that {@code --param} may change. */
    public record Parameter(String name, String description) {}

    /** Describes a report that is SQL alone. */
    public Report(
            String name,
            String question,
            String counts,
            String section,
            List<Parameter> parameters,
            @Nullable Chart chart,
            @Nullable Integer limit,
            boolean isInDigest,
            boolean isOnPage,
            Script script) {
        this(name, question, counts, section, parameters, chart, limit, isInDigest, isOnPage, script, null);
    }

    public Report withInput(Consumer<Session> maker) {
        return new Report(
                name, question, counts, section, parameters, chart, limit, isInDigest, isOnPage, script, maker);
    }

    public boolean hasParameter(String parameter) {
        return parameters.stream().anyMatch(known -> known.name.equals(parameter));
    }

    public boolean hasDetail() {
        return detailStatement() != null;
    }

    /** Returns the statement that creates {@code detail}, if there is one. */
    public @Nullable Statement detailStatement() {
        return script.statements().stream()
                .filter(statement -> DETAIL.matcher(statement.sql()).lookingAt())
                .findFirst()
                .orElse(null);
    }

    /** Returns whether the script works out only the rows that are kept, so that all of them would cost much more. */
    public boolean readsRowsWanted() {
        return script.statements().stream()
                .anyMatch(statement -> statement.sql().contains("'rows_wanted'"));
    }

    public Report withLimit(@Nullable Integer rows) {
        return new Report(
                name, question, counts, section, parameters, chart, rows, isInDigest, isOnPage, script, input);
    }

    /** Returns whether the answer is the detail, or a part of it. */
    public boolean isInDetail() {
        return Review.endsWith(script.statements().get(script.statements().size() - 1));
    }

    /** Returns whether the answer's last column is the code around each site. */
    boolean hasContext() {
        return Review.addsContext(script.statements().get(script.statements().size() - 1));
    }

    /** Returns the statements without that which creates {@code detail}, unless another reads it. */
    public List<Statement> statementsToRun() {
        List<Statement> others = script.statements().stream()
                .filter(statement -> !DETAIL.matcher(statement.sql()).lookingAt())
                .toList();
        boolean isRead = others.stream()
                .flatMap(statement -> statement.tokens().stream())
                .anyMatch(token -> token.text().equals("detail"));
        return isRead ? script.statements() : others;
    }

    /** Returns the report whose answer is this one's view {@code detail}: the rows behind its figures. */
    public Report inDetail() {
        return inDetail(Review.WHOLE);
    }

    public Report inDetail(Review review) {
        if (!hasDetail()) {
            throw new JarquetException(name + " has no detail; run it without --detail");
        }
        List<Statement> statements = new ArrayList<>(script.statements());
        statements.remove(statements.size() - 1);
        statements.addAll(review.statements());
        Script changed = new Script(script.text(), List.copyOf(statements));
        return new Report(
                name, question, counts, section, parameters, null, null, isInDigest, isOnPage, changed, input);
    }
}
