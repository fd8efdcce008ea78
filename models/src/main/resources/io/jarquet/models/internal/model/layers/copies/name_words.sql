-- name: name_words(name)
-- value: The words of a group or artifact that a package of its own may repeat, without a plural's s.

[
    regexp_replace(word, '(...)s$', '\1') FOR word IN regexp_extract_all(lower(name), '[a-z]{2,}')
    IF word NOT IN ('com', 'org', 'net', 'io', 'github', 'java', 'jdk', 'jvm', 'core', 'api', 'impl', 'lib')]
