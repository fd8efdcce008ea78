-- rows: One row per difference between successive releases of a library, as [`diff`](diff.md) lists it. A process works
--   them out when it first needs them.
-- public: yes
-- selected: by archive_id
-- column: library `group:artifact`.
-- column: old_version The release before, among those in the corpus.
-- column: new_version The release that has the change.
-- column: change `removed`, `changed` or `added`.
-- column: kind `class`, `field`, `constructor`, `method`, `package`, `module`, or `release` for the Java release.
-- column: class_name The class, package or module.
-- column: member The member, as Java declares it.
-- column: note What changed.
-- column: users How many other libraries use the old form, whichever version they were built for.
-- column: used_by Three of them.
-- column: breaks_binary Whether a client's class files may no longer link.
-- column: breaks_source Whether a client's sources may no longer compile.
-- column: is_internal Whether it is not exported, or is named or annotated as internal or experimental.
-- column: broken_users How many of `users` have a use that breaks.
-- column: archive_id The new release, a row of `upgrades`.

WITH
pairs AS (FROM release_pairs),
requirements AS (FROM java_requirements('pairs')),
changes AS NOT MATERIALIZED (FROM upgrade_changes),
hits AS (FROM upgrade_hits)
SELECT library, old_version, new_version, c.* EXCLUDE (new_id, place), new_id AS archive_id
FROM list_changes('requirements', 'changes', 'hits') c
JOIN pairs USING (new_id)
