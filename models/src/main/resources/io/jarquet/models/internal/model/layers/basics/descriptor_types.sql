-- name: descriptor_types(descriptor)
-- value: The types in a method descriptor (JVMS 4.3.3), with the result last; NULL if it is malformed. A class name may
--   hold `)`.

CASE
    WHEN regexp_full_match(descriptor, '\((?:\[*(?:[BCDFIJSZ]|L[^;]+;))*\)(?:V|\[*(?:[BCDFIJSZ]|L[^;]+;))')
    THEN regexp_extract_all(descriptor, '\[*(?:L[^;]+;|[A-KM-Z])')
END
