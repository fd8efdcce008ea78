-- name: java_type(descriptor)
-- value: A field descriptor, or `V`, as Java spells it; NULL if it is neither. A nested class keeps its `$`.
-- public: yes
-- example: java_type('[[Ljava/util/Map$Entry;') => java.util.Map$Entry[][]

CASE ltrim(descriptor, '[')
    WHEN 'B' THEN 'byte'
    WHEN 'C' THEN 'char'
    WHEN 'D' THEN 'double'
    WHEN 'F' THEN 'float'
    WHEN 'I' THEN 'int'
    WHEN 'J' THEN 'long'
    WHEN 'S' THEN 'short'
    WHEN 'Z' THEN 'boolean'
    WHEN 'V' THEN 'void'
    ELSE CASE WHEN ltrim(descriptor, '[') LIKE 'L_%;' AND strpos(descriptor, ';') = length(descriptor)
        THEN replace(ltrim(descriptor, '[')[2:-2], '/', '.') END
END || repeat('[]', length(descriptor) - length(ltrim(descriptor, '[')))
