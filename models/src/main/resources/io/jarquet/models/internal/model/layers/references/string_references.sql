-- rows: One row per distinct class and string constant in it. The index sorts it by `text`.
-- public: yes
-- about: class
-- stored: by text, class_id
-- needs: instructions
-- column: text The string.
-- column: class_id The class, a row of `classes`.
-- column: sites How many instructions load it or pass it to a bootstrap method; 0 if it is only the value of a field.

SELECT text, class_id, sum(sites)::INTEGER AS sites FROM pool_uses WHERE tag = 'String' GROUP BY text, class_id
