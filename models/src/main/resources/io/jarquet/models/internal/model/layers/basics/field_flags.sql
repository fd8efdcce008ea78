-- name: field_flags(access_flags)
-- value: The names of the flags of a field (JVMS 4.5).
-- public: yes
-- example: field_flags(66) => [private, volatile]

flag_names(access_flags, [
    'public', 'private', 'protected', 'static', 'final', NULL, 'volatile', 'transient',
    NULL, NULL, NULL, NULL, 'synthetic', NULL, 'enum', NULL])
