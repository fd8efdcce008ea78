-- rows: Each archive that holds classes of a library other than its own, with the evidence and the packages that match.
--   Each fingerprint gets one origin, and its other holders are compared with that alone, never with each other.
-- public: yes
-- column: archive_id The archive that holds the classes; for a nested library, the nested archive.
-- column: library The `group:artifact` that they come from.
-- column: kind `nested`, `copied` or `relocated`.
-- column: versions As a list, the versions that its `pom.properties` in the archive declares, or else those in the
--   corpus that match best.
-- column: classes How many classes match by fingerprint.
-- column: share Their part of the versions that match best.
-- column: has_pom Whether the archive has the library's `pom.properties`.
-- column: is_declared Whether `versions` is declared, and so no guess.
-- column: moves Each `package` that matches with its `original_package`, the largest match first.
-- selected: by archive_id

FROM library_matches WHERE kind <> 'renamed'
