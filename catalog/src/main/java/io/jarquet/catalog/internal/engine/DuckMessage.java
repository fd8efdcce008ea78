package io.jarquet.catalog.internal.engine;

import io.jarquet.catalog.internal.script.Statement;
import io.jarquet.schema.JarquetException;
import java.sql.SQLException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * DuckDB's complaint as one line, with its suggestions but without its quotation of the SQL.
 *
 * @param line where in the statement the fault is, from 1
 */
record DuckMessage(String text, int line) {
    private static final Pattern QUOTATION = Pattern.compile("\\n+LINE (\\d{1,9}): .*", Pattern.DOTALL);

    private static final Pattern DATA_FILE = Pattern.compile("/\\d{6,}[\\w-]*\\.parquet");

    static DuckMessage of(SQLException e) {
        String text = String.valueOf(e.getMessage());
        int line = 1;
        Matcher quotation = QUOTATION.matcher(text);
        if (quotation.find()) {
            line = Integer.parseInt(quotation.group(1));
            text = text.substring(0, quotation.start());
        }
        text = text.replaceFirst("(?s)^.*closed pending query result\\s+Error: ", "")
                .replaceFirst("^Invalid Input Error: ", "");
        if (text.startsWith("Out of Memory Error")) {
            text = text.lines().findFirst().orElse("") + "; raise --memory-limit, or give --spill-dir more room";
        } else if (text.startsWith("INTERNAL Error")) {
            text = text.lines().findFirst().orElse("") + "; this is a fault in DuckDB"
                    + (MixedDictionaries.caused(e) ? ", which a higher --memory-limit may avoid" : "");
        } else if (text.contains("requires the extension") || text.contains("but it exists in the")) {
            text = text.lines().findFirst().orElse("")
                    + " (Jarquet loads no extension; open views.sql in DuckDB itself)";
        }
        return new DuckMessage(
                String.join(
                        " ",
                        text.lines()
                                .map(String::strip)
                                .filter(part -> !part.isEmpty())
                                .toList()),
                line);
    }

    static JarquetException failure(SQLException e, @Nullable Statement statement) {
        DuckMessage message = of(e);
        String hint = "";
        if (DATA_FILE.matcher(message.text).find()) {
            hint =
                    "; if a scan has just replaced that file, run this again, or else `jarquet verify` checks the dataset";
        } else if (message.text.matches(".*(Can only \\w+ (from )?(a )?base table|is not an? table).*")) {
            hint = "; the dataset is read-only, so change a copy made with CREATE TEMP TABLE";
        }
        return new JarquetException((statement == null ? "" : statement.place(message.line)) + message.text + hint, e);
    }
}
