-- rows: The users of all `upgrade_changes`.
-- held: yes

WITH changes AS MATERIALIZED (FROM upgrade_changes)
FROM change_hits('changes') UNION ALL FROM change_heirs('changes')
