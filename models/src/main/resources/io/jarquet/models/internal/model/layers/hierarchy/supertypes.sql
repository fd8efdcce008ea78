-- rows: One row per class in an archive and each of its supertypes, direct or not.
-- public: yes
-- selected: by archive_id
-- column: archive_id The archive, a row of `archives`.
-- column: class_id The class, a row of `classes`.
-- column: class_name That class's name.
-- column: super_name The supertype's name.
-- column: super_archive_id The archive in which the supertype was found; NULL if it is the JDK's or missing.
-- column: super_class_id The supertype, a row of `classes`; NULL if it is the JDK's or missing.
-- column: found_in `archive`, `jdk` or `library`; NULL if the supertype is missing.
-- column: is_direct Whether the class itself names the supertype.
-- column: is_superclass False for an interface.
-- column: is_complete False if any supertype of the class is missing, or is its own supertype.

SELECT
    p.archive_id, p.class_id, p.name AS class_name,
    s.name AS super_name, s.archive_id AS super_archive_id, s.class_id AS super_class_id,
    found_in(p.archive_id, s.archive_id, s.access_flags) AS found_in, d.is_direct, d.is_superclass, d.is_complete
FROM mirror_descent d
JOIN (FROM mirror_graph WHERE ordinal = 0) p USING (place_id)
JOIN (FROM mirror_graph WHERE ordinal = 0) s ON s.place_id = d.root_id
