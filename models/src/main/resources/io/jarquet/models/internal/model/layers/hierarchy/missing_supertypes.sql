-- rows: One row per type that is extended or implemented, and that neither the corpus nor the JDK has. What is inherited
--   through it cannot be followed.
-- public: yes
-- column: type_name The missing type.
-- column: classes How many distinct classes of the whole corpus name it as a direct supertype.

SELECT parent_name AS type_name, o.classes FROM outside_parents o ANTI JOIN jdk_facts_parents j ON j.name = o.parent_name
