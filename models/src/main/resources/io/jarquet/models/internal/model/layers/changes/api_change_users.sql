-- rows: One row per row of `api_changes`, class of another library that uses it, and way in which it does, as
--   `diff --detail` lists them.
-- public: yes
-- selected: by archive_id
-- column: library As in `api_changes`.
-- column: old_version As in `api_changes`.
-- column: new_version As in `api_changes`.
-- column: change As in `api_changes`.
-- column: kind As in `api_changes`.
-- column: api_class The `class_name` of `api_changes`.
-- column: member As in `api_changes`.
-- column: how `mention`, `reference`, `override`, or `subtype` for one that is left without an implementation.
-- column: archive_id The user's archive, a row of `archives`.
-- column: class_id The using class, a row of `classes`.
-- column: class_name That class's name.
-- column: breaks_binary Whether this use may no longer link.
-- column: breaks_source Whether this use may no longer compile.
-- column: is_internal As in `api_changes`.

WITH changes AS (FROM upgrade_changes), hits AS (FROM upgrade_hits)
SELECT library, old_version, new_version, h.* EXCLUDE (new_id, place)
FROM list_change_hits('changes', 'hits') h
JOIN release_pairs USING (new_id)
