-- name: earlier_jdk_release()
-- value: The release of the JDK whose home is in the variable `earlier_jdk`; NULL if that is not set.
-- public: yes

(SELECT release FROM jdk_facts_earlier_release)
