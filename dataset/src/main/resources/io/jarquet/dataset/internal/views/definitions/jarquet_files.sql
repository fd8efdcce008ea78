-- Finds data files below the variable `root`. DuckDB takes every file name as a glob, so the folder's is escaped.
-- Jarquet's own sessions set `jarquet_root`, and leave the name `root` to their scripts.
CREATE OR REPLACE TEMP MACRO jarquet_files(paths) AS list_transform(
    paths,
    lambda path: regexp_replace(
        coalesce(getvariable('jarquet_root')::VARCHAR, getvariable('root')::VARCHAR, '.'),
        '[\[*?]', '[\0]', 'g') || '/' || path);
