-- rows: One row per class that another class of the whole corpus names.
-- public: yes
-- column: type_name Its name.

SELECT type_name FROM named_types
