-- name: uses_of_types(types)
-- rows: The [hits](writing-reports.md#hits) of the `type_name`s in a table: whatever names one, or one of its members,
--   in another class. `has_own_copy` says whether the archive holds that type too.
-- public: yes
-- selected: by archive_id
-- needs: instructions, annotations, annotation_values, thrown_exceptions, exception_handlers, bootstrap_methods,
--   bootstrap_arguments

FROM type_hits(types)
