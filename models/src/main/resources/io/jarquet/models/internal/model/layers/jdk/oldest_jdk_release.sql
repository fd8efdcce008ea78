-- name: oldest_jdk_release()
-- value: The oldest release whose API the JDK describes. It fails, and says why, if the JDK describes only its own.
-- public: yes

(SELECT CASE WHEN oldest_release < release THEN oldest_release ELSE error(
    'this JDK has no lib/ct.sym of JDK 12 or later, so it cannot tell what earlier releases had; name a full JDK with --jdk')
END FROM jdk_release)
