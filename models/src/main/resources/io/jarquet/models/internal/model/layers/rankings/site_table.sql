-- name: site_table(named_sites)
-- rows: A table of `name_sites` in the columns and the order of a `--detail`, and then its further columns.

SELECT library, path, class_name, method_name || method_descriptor AS method, field, line, pc, kind, api,
    * EXCLUDE (library, root, path, class_name, method_name, method_descriptor, field, line, pc, kind, api,
        archive_id, class_id, method_index, field_index)
FROM query_table(named_sites)
ORDER BY kind = 'string', path, root, class_name, class_sha256,
    method_index NULLS FIRST, field_index NULLS FIRST, pc NULLS FIRST, kind, api
