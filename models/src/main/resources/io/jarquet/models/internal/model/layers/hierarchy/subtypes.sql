-- rows: One row per type and each class in an archive that extends or implements it: `supertypes`, seen from above.
-- public: yes
-- selected: by archive_id
-- column: type_name The type's name.
-- column: type_archive_id The archive in which the type was found; NULL if it is the JDK's or missing.
-- column: type_class_id The type, a row of `classes`; NULL if it is the JDK's or missing.
-- column: found_in As in `supertypes`.
-- column: archive_id The archive of the subtype, a row of `archives`.
-- column: class_id The subtype, a row of `classes`.
-- column: class_name The subtype's name.
-- column: is_direct Whether the subtype itself names the type.
-- column: is_complete As in `supertypes`.

SELECT
    super_name AS type_name, super_archive_id AS type_archive_id, super_class_id AS type_class_id, found_in,
    archive_id, class_id, class_name, is_direct, is_complete
FROM supertypes
