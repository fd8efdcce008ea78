-- The views and macros of this dataset, for DuckDB 1.5 or later. Jarquet rewrites this file at each commit.
-- Say where the dataset is (the default is the current folder), and run the file. In the DuckDB shell:
--
--     SET VARIABLE root = 'corpus';
--     .read corpus/views.sql
--
-- Names that start with jarquet_ are not for your queries.

-- Finds files below the variable `root`. DuckDB takes every file name as a glob, so the folder's is escaped.
CREATE OR REPLACE TEMP MACRO jarquet_files(paths) AS list_transform(
    paths,
    lambda path: regexp_replace(coalesce(getvariable('root')::VARCHAR, '.'), '[\[*?]', '[\0]', 'g') || '/' || path);

-- The files of each model that the index has whole for this commit. Any other model is worked out from the tables.
SET VARIABLE jarquet_index = (
    WITH
    manifest AS (
        SELECT unnest(from_json(CASE WHEN json_valid(content) THEN content END, '{"tables": "VARCHAR",
            "complete": ["VARCHAR"],
            "files": [{"model": "VARCHAR", "definition": "VARCHAR", "path": "VARCHAR", "bytes": "BIGINT"}]}'))
        FROM (SELECT try(decode(content)) AS content FROM read_blob(jarquet_files(['index/index.jso[n]'])))
    ),
    listed AS (
        SELECT complete, unnest(files, recursive := true) FROM manifest WHERE "tables" = 'THIS_COMMIT'
    ),
    usable AS (
        SELECT model || ' ' || definition AS name, jarquet_files(list('index/' || path ORDER BY path)) AS files
        FROM listed
        LEFT JOIN read_blob(jarquet_files(['index/*.parquet'])) ON parse_filename(filename) = path AND size = bytes
        WHERE list_contains(complete, model)
        GROUP BY name
        HAVING count(size) = count(*)
    )
    SELECT map(coalesce(list(name ORDER BY name), []), coalesce(list(files ORDER BY name), [])) FROM usable);
