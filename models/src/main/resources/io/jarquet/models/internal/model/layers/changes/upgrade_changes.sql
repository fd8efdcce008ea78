-- rows: The `change_columns` of all `release_pairs`.
-- maker: upgrade_changes

WITH
releases AS (SELECT new_id AS archive_id FROM release_pairs),
own AS (FROM own_classes('releases')),
declared AS (FROM release_members('own'))
FROM change_columns
WHERE EXISTS (FROM release_types('own')) AND EXISTS (FROM release_facts('releases')) AND EXISTS (FROM release_graph('own', 'declared'))
