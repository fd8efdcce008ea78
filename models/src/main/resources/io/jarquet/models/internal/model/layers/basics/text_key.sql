-- name: text_key(text)
-- value: A number that stands for a text where millions are compared. DuckDB's own `hash` will not do: it gives one number
--   to 1 in 256 pairs of names that differ only in every eighth byte or at the end, such as `a/b/set1/C$4` and `a/b/set2/C$5`.

(md5_number(text) >> 64)::UBIGINT
