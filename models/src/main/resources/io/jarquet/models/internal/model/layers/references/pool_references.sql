-- rows: `member_references`, and as a `mention` each pool entry of a member that no instruction uses. Tools that rewrite
--   classes leave such entries. Without the table `instructions`, the kinds are not to be trusted.
-- about: class
-- stored: by owner, name, descriptor, kind, class_id
-- sorted: yes
-- held: yes

WITH
writes AS (
    SELECT class_id, constant_index, count(*)::INTEGER AS writes
    FROM optional_instructions
    WHERE opcode LIKE 'put%'
    GROUP BY ALL
),
-- The entry of a handle stands for the one that it refers to.
handled AS (SELECT DISTINCT class_id, ref1 AS constant_index, true AS is_handled FROM constants WHERE tag = 'MethodHandle'),
counted AS MATERIALIZED (
    SELECT class_id, constant_index, owner, name, descriptor, tag, sites, coalesce(w.writes, 0) AS writes, is_handled
    FROM (FROM pool_counts WHERE tag = 'Fieldref' OR tag = 'MethodHandle' OR (sites = 0 AND owner IS NOT NULL))
    LEFT JOIN writes w USING (class_id, constant_index)
    LEFT JOIN handled USING (class_id, constant_index)
),
parts AS (
    SELECT owner, name, descriptor, kind_of_use(tag, NULL, false) AS kind, class_id, sites
    FROM pool_counts
    WHERE tag LIKE '%Methodref' AND sites > 0
    UNION ALL
    SELECT owner, name, descriptor, kind_of_use(tag, NULL, false), class_id, sites - writes FROM counted WHERE sites > writes
    UNION ALL
    SELECT owner, name, descriptor, kind_of_use(tag, NULL, true), class_id, writes FROM counted WHERE writes > 0
    UNION ALL
    SELECT owner, name, descriptor, role, class_id, sites FROM routed_uses WHERE tag = 'MethodHandle'
    UNION ALL
    SELECT owner, name, descriptor, 'mention', class_id, 1
    FROM (FROM counted WHERE sites = 0 AND is_handled IS NULL)
    ANTI JOIN routed_uses USING (class_id, constant_index)
),
named AS (FROM parts WHERE owner IS NOT NULL)
FROM postings('named')
