-- rows: The `graph_above` every class of the corpus and the JDK, in the scope of a mirror.
-- held: yes

WITH every_name AS (SELECT name FROM class_parents UNION ALL SELECT name FROM jdk_facts_parents)
FROM graph_above('every_name', preferring([]))
