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

WITH
pairs AS (FROM release_pairs),
changes AS NOT MATERIALIZED (FROM upgrade_changes)
FROM count_upgrades('pairs', 'changes')
