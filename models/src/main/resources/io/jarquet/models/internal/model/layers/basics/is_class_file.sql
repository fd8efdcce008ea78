-- name: is_class_file(entry_name)
-- value: Whether a class loader finds the class in an entry. It does not find one that is renamed, as to `.classdata`.
-- public: yes
-- example: is_class_file('inst/p/A.classdata') => false

(ends_with(entry_name, '.class') OR ends_with(entry_name, '.class/'))
