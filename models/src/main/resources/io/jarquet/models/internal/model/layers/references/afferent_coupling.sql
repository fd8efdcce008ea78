-- rows: One row per name of a class that another names, with how many in the whole corpus depend on it: its fan-in.
-- public: yes
-- column: type_name The class that is named.
-- column: fan_in The classes that name it. All versions of a class count as one.

SELECT type_name, count(DISTINCT c.name) AS fan_in FROM type_references JOIN classes c USING (class_id) GROUP BY type_name
