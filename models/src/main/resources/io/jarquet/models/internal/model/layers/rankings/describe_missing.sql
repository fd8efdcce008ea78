-- name: describe_missing()
-- value: A sentence on the `missing_supertypes`, after a space; empty if there are none.
-- public: yes

(SELECT if(count(*) = 0, '', format(
    ' Supertypes that neither the corpus nor the JDK has, so that no use is followed through them: {:,} (see missing_supertypes).',
    count(*))) FROM missing_supertypes)
