-- name: simple_name(name, package)
-- value: What is left of a class's name after any relocation.

ltrim(name[length(package) + 1:], '/$')
