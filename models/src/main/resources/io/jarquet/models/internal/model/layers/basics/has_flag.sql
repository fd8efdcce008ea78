-- name: has_flag(access_flags, flag)
-- value: Whether a flag is set, by a name that `class_flags`, `field_flags` or `method_flags` gives; any other name is
--   an error. It tests only the bit, which `volatile` shares with `bridge`, `transient` with `varargs`, and `super`
--   with `synchronized`.
-- public: yes
-- example: has_flag(9, 'static') => true

(access_flags & CASE lower(flag)
    WHEN 'public' THEN 1
    WHEN 'private' THEN 2
    WHEN 'protected' THEN 4
    WHEN 'static' THEN 8
    WHEN 'final' THEN 16
    WHEN 'super' THEN 32
    WHEN 'synchronized' THEN 32
    WHEN 'volatile' THEN 64
    WHEN 'bridge' THEN 64
    WHEN 'transient' THEN 128
    WHEN 'varargs' THEN 128
    WHEN 'native' THEN 256
    WHEN 'interface' THEN 512
    WHEN 'abstract' THEN 1024
    WHEN 'strict' THEN 2048
    WHEN 'synthetic' THEN 4096
    WHEN 'annotation' THEN 8192
    WHEN 'enum' THEN 16384
    WHEN 'module' THEN 32768
    ELSE error('no access flag is named ' || flag)
END) <> 0
