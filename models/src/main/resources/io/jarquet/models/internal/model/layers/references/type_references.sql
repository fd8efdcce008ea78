-- rows: One row per distinct class, other class that it names, and kind of use, apart from uses of that class's members.
--   An array stands for its element. The index sorts it by `type_name`.
-- public: yes
-- about: class
-- needs: instructions, annotations, annotation_values, thrown_exceptions, exception_handlers
-- column: type_name The class that is named.
-- column: kind `extends`, `implements`, `type`, `catch`, `signature` or `annotation`, [as in `uses`](uses.md#kinds-of-use).
--   A `mention` is in the pool or in an annotation's value, often for one of the other kinds.
-- column: class_id The class that names it, a row of `classes`.
-- column: sites How many such uses there are.

FROM type_tallies
