-- rows: None. It has the columns in which Java gives the changes from the archive `old_id` to `new_id`. Each change has a
--   `place` in their order, and a row with the `role` `change`, which alone has the last seven columns. Its other rows
--   each name a class or member:
--   `used`, whose users are those of the change;
--   `abstract`, a method that subtypes must now implement;
--   `lost`, a supertype that a class no longer has;
--   `kept`, a subclass that now declares the member itself.
--   The first two list the uses that break, as words of `change_hits`. What could not be judged has the place 0:
--   an `unread` class, a `missing` supertype, or an `unseen` member, which is now inherited from outside the release.

SELECT
    NULL::BIGINT AS old_id, NULL::BIGINT AS new_id, NULL::INTEGER AS place, NULL::VARCHAR AS role,
    NULL::VARCHAR AS class_name, NULL::VARCHAR AS name, NULL::VARCHAR AS descriptor,
    NULL::VARCHAR AS binary_uses, NULL::VARCHAR AS source_uses,
    NULL::VARCHAR AS change, NULL::VARCHAR AS kind, NULL::VARCHAR AS new_descriptor, NULL::VARCHAR AS note,
    NULL::BOOLEAN AS breaks_binary, NULL::BOOLEAN AS breaks_source, NULL::BOOLEAN AS is_internal
WHERE false
