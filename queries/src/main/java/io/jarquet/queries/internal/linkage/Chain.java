package io.jarquet.queries.internal.linkage;

import static io.jarquet.models.internal.sql.SqlText.literal;
import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * A class path as archives of the dataset, in order.
 *
 * @param remark what a reader should know of how it was put together, or nothing
 */
record Chain(List<Link> links, String remark) {
    /** Returns the statements that make it the table {@code chosen}, which the steps read. */
    String sql() {
        return """
                CREATE OR REPLACE TEMP TABLE chosen AS
                SELECT archive_id, min(position) AS position, bool_or(is_own) AS is_own, path, group_id, artifact_id, version,
                    parse_filename(if(path = '.', root, path), 'forward_slash') AS file_name
                FROM (SELECT unnest([%s]) AS archive_id, unnest([%s]) AS is_own, unnest(range(%d)) AS position)
                JOIN archives USING (archive_id)
                GROUP BY ALL;
                SET VARIABLE about_class_path = nullif(%s, '');
                """.formatted(
                        links.stream().map(link -> "" + link.archiveId()).collect(joining(", ")),
                        links.stream().map(link -> "" + link.isOwn()).collect(joining(", ")),
                        links.size(),
                        literal(remark));
    }
}
