-- Whether a classifier says that the archive holds its dependencies too.
CREATE OR REPLACE TEMP MACRO jarquet_is_uber(classifier) AS
    coalesce(classifier, '') SIMILAR TO 'all|shaded|uber|standalone|.*dep(endencie)?s';
