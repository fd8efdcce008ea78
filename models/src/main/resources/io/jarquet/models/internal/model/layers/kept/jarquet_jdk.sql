-- name: jarquet_jdk(facts)
-- rows: The cached `classes` or `histories` of the JDK.

WITH
of_classes AS (FROM jdk_facts_classes),
of_histories AS (FROM jdk_facts_histories)
-- A model's steps are given its name as a prefix.
FROM query_table('jarquet_jdk__of_' || facts)
