-- name: release_users(api_table)
-- rows: The `api_users` of any number of archives at once. The table and the result have the archive's id as `release_id`.
--   These are the `member_hits` of one version of each owner, where those take all versions together: a reference counts
--   if it goes through the owner and resolves as one to the owner does.

WITH
types AS MATERIALIZED (SELECT DISTINCT release_id, owner AS type_name FROM query_table(api_table) WHERE name IS NULL),
members AS MATERIALIZED (SELECT DISTINCT release_id, owner, name, descriptor FROM query_table(api_table) WHERE name IS NOT NULL),
possible AS MATERIALIZED (FROM member_candidates('members')),
possible_ids AS (SELECT DISTINCT class_id FROM possible),
-- Most candidates are the library's own, and need not be resolved.
placed AS MATERIALIZED (
    SELECT archive_id, place_id, p.*, owner AS sought
    FROM (FROM class_places SEMI JOIN few('possible_ids') USING (class_id))
    JOIN possible p USING (class_id)
    JOIN archive_libraries l USING (archive_id)
    SEMI JOIN (SELECT DISTINCT library, name, descriptor FROM members JOIN archive_libraries ON archive_id = release_id) m
        ON m.name = p.name AND m.descriptor = p.descriptor AND (m.library = l.library) IS NOT TRUE
),
pointing AS MATERIALIZED (FROM placed WHERE kind <> 'override' AND name NOT LIKE '<%'),
lower_ids AS (SELECT DISTINCT class_id FROM placed WHERE kind = 'override'),
starting_names AS (
    SELECT owner AS name FROM pointing UNION ALL SELECT name FROM class_parents SEMI JOIN few('lower_ids') USING (class_id)
),
hierarchy AS MATERIALIZED (FROM graph_by_release('members', 'starting_names')),
places AS MATERIALIZED (
    SELECT release_id, place_id, original_id, name AS holder FROM hierarchy WHERE ordinal = 0 AND release_id IS NOT NULL
),
roots AS MATERIALIZED (
    SELECT m.release_id, place_id, owner AS api_class, name, descriptor
    FROM (FROM members SEMI JOIN placed USING (name, descriptor)) m
    JOIN places p ON p.release_id = m.release_id AND p.holder = m.owner AND p.place_id = p.original_id
),
descent AS MATERIALIZED (FROM descend('roots', 'hierarchy')),
started AS MATERIALIZED (
    SELECT q.*, r.release_id, p.place_id AS start_id, d.root_id, api_class
    FROM look_up('pointing', 'hierarchy') q
    JOIN places p ON p.holder = q.owner AND p.original_id IN (p.place_id, q.found_id)
    JOIN descent d ON d.place_id = p.place_id
    JOIN roots r ON r.place_id = d.root_id AND r.release_id = p.release_id AND r.name = q.name AND r.descriptor = q.descriptor
    WHERE q.owner <> api_class
),
asked AS MATERIALIZED (SELECT start_id, name, descriptor FROM started UNION SELECT place_id, name, descriptor FROM roots),
declared AS (FROM declarations_in('hierarchy', 'asked')),
links AS MATERIALIZED (FROM search_members('asked', 'hierarchy', 'declared') WHERE is_resolution),
lower_methods AS (
    SELECT m.* REPLACE (p.place_id AS place_id), release_id
    FROM (FROM placed WHERE kind = 'override') m
    JOIN places p ON p.original_id = m.place_id
),
upper_methods AS MATERIALIZED (
    SELECT DISTINCT r.*, access_flags FROM roots r JOIN links l ON l.start_id = r.place_id AND l.name = r.name AND l.descriptor = r.descriptor
),
of_members AS (
    SELECT release_id, archive_id, class_id, kind, owner, name, descriptor, sites, owner AS api_class
    FROM placed
    JOIN members USING (owner, name, descriptor)
    UNION
    SELECT release_id, archive_id, class_id, kind, owner, name, descriptor, sites, api_class
    FROM started
    JOIN (SELECT start_id, name, descriptor, place_id AS reached_id FROM links) USING (start_id, name, descriptor)
    SEMI JOIN (SELECT start_id AS root_id, name, descriptor, place_id AS reached_id FROM links)
        USING (root_id, name, descriptor, reached_id)
    UNION
    SELECT m.release_id, archive_id, class_id, kind, api_class, m.name, m.descriptor, sites, api_class
    FROM overriding('lower_methods', 'upper_methods', 'descent', 'hierarchy') m
    JOIN upper_methods u ON u.place_id = m.root_id AND u.release_id = m.release_id AND u.name = m.name AND u.descriptor = m.descriptor
),
found AS (
    SELECT h.* EXCLUDE has_own_copy, owner AS api_class, 'mention' AS how, release_id
    FROM type_hits('types') h
    JOIN types ON type_name = owner
    UNION ALL BY NAME
    SELECT *, api_name(api_class, name, descriptor) AS api, name AS api_member, descriptor AS api_descriptor,
        if(kind = 'override', 'override', 'reference') AS how
    FROM of_members
)
FROM outside_release('found')
