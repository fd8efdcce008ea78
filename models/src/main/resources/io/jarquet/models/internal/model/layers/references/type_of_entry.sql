-- name: type_of_entry(tag, text, owner)
-- value: The class that an instruction uses as a type through a pool entry. An array's `clone()` is such a use, since
--   it is no member of the element.

CASE WHEN tag = 'Class' THEN element_of(text) WHEN starts_with(owner, '[') THEN element_of(owner) END
