-- rows: The fields and methods in each pool, with the `origin_constant_index` of the values that come from each. For a
--   constructor that is its class, as a `new` names it, which spares reading the text of all pools.
-- about: class

SELECT class_id, constant_index, if(name = '<init>', ref1, constant_index) AS origin_constant_index, owner, name, descriptor
FROM optional_constants
WHERE owner IS NOT NULL AND tag <> 'MethodHandle'
