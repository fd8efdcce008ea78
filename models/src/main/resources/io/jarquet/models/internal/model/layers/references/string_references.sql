-- rows: One row per distinct class and string constant in it. The index sorts it by `text`.
-- public: yes
-- about: class
-- stored: by text, class_id
-- sorted: yes
-- needs: instructions
-- column: text The string.
-- column: class_id The class, a row of `classes`.
-- column: sites How many instructions load it or pass it to a bootstrap method; 0 if it is only the value of a field.

WITH loaded AS (
    SELECT text AS owner, NULL::VARCHAR AS name, NULL::VARCHAR AS descriptor, 0 AS kind, class_id, sites
    FROM pool_uses
    WHERE tag = 'String'
)
SELECT owner AS text, class_id, sites FROM postings('loaded')
