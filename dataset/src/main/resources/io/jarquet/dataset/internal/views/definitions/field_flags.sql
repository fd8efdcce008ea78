-- The names of the flags of a field (JVMS 4.5).
-- example: field_flags(66) => [private, volatile]
CREATE OR REPLACE TEMP MACRO field_flags(access_flags) AS jarquet_flag_names(access_flags, [
    'public', 'private', 'protected', 'static', 'final', NULL, 'volatile', 'transient',
    NULL, NULL, NULL, NULL, 'synthetic', NULL, 'enum', NULL]);
