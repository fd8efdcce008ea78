-- rows: One row per method of a class in an archive and each method of a supertype that it overrides or implements.
--   Overriding is the JVM's, by name and descriptor, so a generic method is overridden by its bridge.
-- public: yes
-- selected: by archive_id
-- column: archive_id The archive, a row of `archives`.
-- column: class_id The class, a row of `classes`.
-- column: class_name That class's name.
-- column: method_index The method, a row of `methods`.
-- column: name The method's name.
-- column: descriptor The method's descriptor.
-- column: super_name The supertype that declares the method that is overridden.
-- column: super_archive_id As in `supertypes`.
-- column: super_class_id As in `supertypes`.
-- column: found_in As in `supertypes`.
-- column: is_complete As in `supertypes`.

WITH
hierarchy AS MATERIALIZED (FROM mirror_graph WHERE ordinal = 0),
descent AS NOT MATERIALIZED (FROM mirror_descent),
edges AS NOT MATERIALIZED (FROM mirror_graph),
own AS NOT MATERIALIZED (
    SELECT place_id, method_index, m.name, descriptor, m.access_flags FROM methods m JOIN hierarchy USING (class_id)
),
inherited AS (
    SELECT * EXCLUDE method_index FROM own
    UNION ALL
    SELECT place_id, m.name, descriptor, m.access_flags
    FROM jdk_facts_members m
    JOIN (FROM hierarchy WHERE class_id IS NULL) p ON p.name = m.owner
    WHERE is_present
)
SELECT
    p.archive_id, p.class_id, p.name AS class_name, o.method_index, o.name, o.descriptor,
    s.name AS super_name, s.archive_id AS super_archive_id, s.class_id AS super_class_id,
    found_in(p.archive_id, s.archive_id, s.access_flags) AS found_in, d.is_complete
FROM overriding('own', 'inherited', 'descent', 'edges') o
JOIN descent d USING (root_id, place_id)
JOIN hierarchy p USING (place_id)
JOIN hierarchy s ON s.place_id = o.root_id
