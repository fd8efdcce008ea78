package io.jarquet.queries.internal.report;

import io.jarquet.catalog.internal.script.Script;
import io.jarquet.catalog.internal.script.Statement;
import io.jarquet.schema.JarquetException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to list a report's detail for someone who will read the code behind it.
 *
 * @param sample the sites to draw; null lists all
 * @param context how many instructions to show on each side of a site; null shows none
 */
public record Review(@Nullable Sample sample, @Nullable Integer context) {
    /** The detail as it is. */
    public static final Review WHOLE = new Review(null, null);

    private static final String ALL = "FROM detail";
    private static final String DRAWN = "SELECT * EXCLUDE (detail_row, lot) FROM jarquet_drawn WHERE lot <= ";
    private static final String WITH_CONTEXT = "FROM with_context('jarquet_listed', ";

    /** So many sites, drawn from each library or from all together. */
    public record Sample(int size, long seed, boolean isPerLibrary) {
        public Sample {
            if (size < 1) {
                throw new JarquetException("a sample needs at least one site, not " + size);
            }
        }
    }

    public Review {
        if (context != null && context < 0) {
            throw new JarquetException("the context cannot be negative");
        }
    }

    /** Returns whether this is the last statement of a review. */
    static boolean endsWith(Statement query) {
        return query.sql().equals(ALL) || query.sql().startsWith(DRAWN) || addsContext(query);
    }

    /** Returns whether this is the last statement of a review that adds the column {@code context}. */
    static boolean addsContext(Statement query) {
        return query.sql().startsWith(WITH_CONTEXT);
    }

    /** Returns the statements that take the place of a report's query. */
    List<Statement> statements() {
        String drawing = sample == null ? "" : draw(sample);
        String rows = sample == null ? ALL : DRAWN + sample.size + " ORDER BY detail_row";
        if (context != null) {
            // The code is read only for the rows that will be kept.
            rows = "CREATE TEMP TABLE jarquet_listed AS " + rows + " LIMIT getvariable('rows_wanted');" + WITH_CONTEXT
                    + context + ")";
        }
        return (equals(WHOLE) ? Script.parse(rows, null) : Script.own(drawing + rows)).statements();
    }

    private static String draw(Sample sample) {
        return """
                CREATE TEMP TABLE jarquet_drawn AS FROM draw_lots('detail', '%2$s', %3$s);
                SET VARIABLE remark = (
                    SELECT concat_ws(' ', getvariable('remark')::VARCHAR, format('A sample of {:,} from {:,}%4$s, with the seed %2$s.',
                        count(*) FILTER (lot <= %1$s), count(*)))
                    FROM jarquet_drawn);
                """.formatted(
                        sample.size,
                        sample.seed,
                        sample.isPerLibrary,
                        sample.isPerLibrary ? ", at most " + sample.size + " for each library" : "");
    }
}
