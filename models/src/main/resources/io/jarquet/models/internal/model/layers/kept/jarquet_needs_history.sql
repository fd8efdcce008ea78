-- name: jarquet_needs_history()
-- rows: `oldest_jdk_release`.

SELECT oldest_jdk_release()
