-- rows: One row per pair of successive releases of a library in the corpus, with the counts of its `api_changes`. A release
--   has classes and no classifier, and is no snapshot.
-- public: yes
-- selected: by archive_id
-- column: library `group:artifact`.
-- column: old_version The release before, among those in the corpus.
-- column: new_version The release.
-- column: level Their `upgrade_level`.
-- column: old_archive_id The old release, a row of `archives`.
-- column: archive_id The new release, a row of `archives`.
-- column: changes How many classes, members, packages and modules differ.
-- column: binary_breaks Those with `breaks_binary` that are not internal.
-- column: source_breaks Those with `breaks_source` that are not internal.
-- column: internal_breaks The internal ones with either.
-- column: unread_classes Classes that could not be read in one of the two, and were left out.
-- column: missing_supertypes Supertypes that neither the corpus nor the JDK has. A member that moved to one counts as removed.
-- column: unseen_members Members that are now inherited from outside the release, of which only the flags were compared.

SELECT library, old_version, new_version, upgrade_level(old_version, new_version) AS level, p.old_id AS old_archive_id,
    new_id AS archive_id,
    count(change) AS changes,
    count(*) FILTER (breaks_binary AND NOT is_internal) AS binary_breaks,
    count(*) FILTER (breaks_source AND NOT is_internal) AS source_breaks,
    count(*) FILTER ((breaks_binary OR breaks_source) AND is_internal) AS internal_breaks,
    count(*) FILTER (role = 'unread') AS unread_classes,
    count(*) FILTER (role = 'missing') AS missing_supertypes,
    count(*) FILTER (role = 'unseen') AS unseen_members
FROM release_pairs p
LEFT JOIN upgrade_changes USING (new_id)
GROUP BY library, old_version, new_version, p.old_id, new_id
