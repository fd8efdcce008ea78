-- name: jarquet_embeddings()
-- rows: `embeddings`.

FROM whole_embeddings()
