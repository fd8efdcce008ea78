-- name: crypto-algorithms
-- question: Which cryptographic algorithms do libraries ask for?
-- counts: Calls of getInstance on the JDK's security classes, by the name that they are given. Case means nothing in such a name,
--   so it is shown in capitals. Where it is not constant, origin says where it comes from. is_weak marks the names of broken
--   digests, ciphers and protocols, and ECB, which a bare AES implies; a weak digest may well serve only as a checksum.
--   Sites are counted in distinct classes.
-- section: API use
-- chart: bar sites by service, algorithm
-- limit: 25

CREATE TEMP TABLE hits AS
WITH
calls AS MATERIALIZED (
    SELECT *, api_name(owner, name, descriptor) AS api, string_split(owner, '/')[-1] AS service
    FROM member_references
    WHERE starts_with(owner, 'java') AND name = 'getInstance' AND starts_with(descriptor, '(Ljava/lang/String;')
        AND regexp_matches(owner, '^(java/security|javax/(crypto|net/ssl|security|xml/crypto))/')
),
found AS (FROM calls JOIN class_homes USING (class_id))
FROM with_origins('found');

CREATE TEMP TABLE parts AS FROM split_by_argument('hits', 0);

SET VARIABLE remark = (FROM describe_arguments('parts'));

CREATE TEMP VIEW detail AS SELECT *, upper(value) AS algorithm FROM list_arguments('hits', 0);

WITH labelled AS (SELECT *, {service: service, algorithm: upper(value), origin: origin} AS label FROM parts)
SELECT c.label.service AS service, c.label.algorithm AS algorithm, c.label.origin AS origin,
    regexp_matches(algorithm, '^(MD[245]|SHA-?1|SHA$|DES|TRIPLEDES|RC[24]|ARCFOUR|BLOWFISH|SSLV[23]|TLSV1(\.1)?$|PBEWITH(MD5|SHA1)AND)')
        OR (service = 'Cipher' AND regexp_matches(algorithm, '^AES(_\d+)?($|/ECB)')) AS is_weak,
    sites, classes, archives, libraries
FROM count_hits('labelled') c
ORDER BY sites DESC, service, algorithm, origin;
