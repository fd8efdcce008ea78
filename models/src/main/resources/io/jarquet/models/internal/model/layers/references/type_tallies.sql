-- rows: `type_references`, with what can be known if the dataset lacks some tables.
-- about: class
-- stored: by type_name, kind, class_id
-- sorted: yes
-- held: yes

WITH
in_code AS (
    SELECT class_id, type_of_entry(tag, text, owner) AS type_name, sum(sites)::BIGINT AS sites
    FROM pool_uses
    WHERE sites > 0 AND type_name IS NOT NULL
    GROUP BY ALL
),
-- A site is a number, so that each name is grouped and sorted once, as in postings.
places AS (
    SELECT class_id, type_name, kind, coalesce(method_index::BIGINT * 65536 + pc, method_index + 1, field_index + 65537, 0) AS site
    FROM type_mentions
    UNION ALL
    SELECT class_id, type_name, 'type', unnest(range(sites)) FROM in_code
),
lists AS (
    SELECT type_name, kind, list((class_id << 32) + site) AS packed
    FROM places
    JOIN (SELECT class_id, name AS class_name FROM classes) USING (class_id)
    WHERE type_name <> class_name
    GROUP BY type_name, kind
    ORDER BY type_name, kind
)
SELECT type_name, kind, tally.key AS class_id, if(kind = 'mention', 1, tally.value::INTEGER) AS sites
FROM (
    SELECT type_name, kind,
        unnest(map_entries(list_histogram([x >> 32 FOR x IN if(kind = 'mention', packed, list_distinct(packed))]))) AS tally
    FROM lists)
