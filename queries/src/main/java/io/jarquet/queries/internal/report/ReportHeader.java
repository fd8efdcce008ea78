package io.jarquet.queries.internal.report;

import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.script.Script;
import io.jarquet.catalog.internal.script.Statement;
import io.jarquet.models.internal.sql.Header;
import io.jarquet.models.internal.sql.Header.Field;
import io.jarquet.queries.internal.advisories.OsvInput;
import io.jarquet.schema.JarquetException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes a report of a script, by the keys of its {@link Header}. */
final class ReportHeader {
    private static final List<String> KEYS =
            List.of("name", "question", "counts", "section", "param", "chart", "limit", "digest", "page", "input");
    private static final Pattern PARAMETER = Pattern.compile("(\\w+)[\\s:-]*(.*)");

    private final String file;
    private final Script script;
    private final Header header;

    private ReportHeader(String file, Script script) {
        this.file = file;
        this.script = script;
        this.header = new Header(file, script.opening(), KEYS, Set.of("param"));
    }

    static Report parse(String file, Script script) {
        return new ReportHeader(file, script).toReport();
    }

    private Report toReport() {
        Field name = required("name");
        if (!name.text().matches("[\\p{L}\\p{N}][\\p{L}\\p{N}_.-]*")) {
            throw header.fault(name, "a report's name has only letters, digits and hyphens, such as method-sizes");
        }
        Statement last = script.statements().get(script.statements().size() - 1);
        if (!last.isQuery()) {
            throw new JarquetException(last.place(1) + "a report must end with a query");
        }
        return new Report(
                name.text(),
                required("question").text(),
                header.textOr("counts", ""),
                header.textOr("section", "Other"),
                header.all("param").stream().map(this::parameter).toList(),
                chart(),
                limit(),
                header.textOr("digest", "no").equals("yes"),
                !header.textOr("page", "yes").equals("no"),
                script,
                input());
    }

    private Report.Parameter parameter(Field field) {
        Matcher parameter = PARAMETER.matcher(field.text());
        if (!parameter.matches()) {
            throw header.fault(field, "expected '-- param: NAME what it means'");
        }
        String name = parameter.group(1).toLowerCase(Locale.ROOT);
        if (script.statements().stream().noneMatch(statement -> name.equals(statement.variableThatItSets()))) {
            throw header.fault(
                    field, "the parameter needs a default: add 'SET VARIABLE " + name + " = ...;' before the query");
        }
        return new Report.Parameter(name, parameter.group(2));
    }

    private @Nullable Consumer<Session> input() {
        Field field = header.find("input");
        if (field != null && !field.text().equals("osv")) {
            throw header.fault(field, "the only input is osv");
        }
        return field == null ? null : OsvInput::prepare;
    }

    private @Nullable Chart chart() {
        Field field = header.find("chart");
        if (field == null) {
            return null;
        }
        Chart chart = Chart.parse(field.text());
        if (chart == null) {
            throw header.fault(field, "expected '-- chart: " + Chart.GRAMMAR + "'");
        }
        return chart;
    }

    private @Nullable Integer limit() {
        Field field = header.find("limit");
        if (field != null && !field.text().matches("\\d{1,9}")) {
            throw header.fault(field, "the limit must be a number of rows");
        }
        return field == null ? null : Integer.valueOf(field.text());
    }

    private Field required(String key) {
        Field field = header.find(key);
        if (field == null || field.text().isEmpty()) {
            throw new JarquetException(("%s: a report opens with the comments '-- name: ...' and '-- question: ...',"
                            + " and this has no %s; `jarquet sql -f` runs plain SQL")
                    .formatted(file, key));
        }
        return field;
    }
}
