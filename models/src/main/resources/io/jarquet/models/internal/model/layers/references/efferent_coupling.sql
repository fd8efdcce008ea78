-- rows: One row per distinct class that names another, with how many it depends on: its fan-out.
-- public: yes
-- about: class
-- column: class_id The class, a row of `classes`.
-- column: fan_out The other classes that it names, in any of the ways of `type_references`. Its nested classes count too.
-- column: fan_out_beyond_java Those of them that are not in a package `java.*`.

SELECT class_id, count(*) AS fan_out, count_if(NOT starts_with(type_name, 'java/'))::BIGINT AS fan_out_beyond_java
FROM (SELECT DISTINCT class_id, type_name FROM type_references)
GROUP BY class_id
