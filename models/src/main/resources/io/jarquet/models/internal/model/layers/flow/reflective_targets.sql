-- rows: One row per call that looks up a class or a member by reflection, with what it looks up as far as constants tell.
--   [Following values](values.md#reflection) lists the calls.
-- public: yes
-- selected: by class_id
-- needs: operands, constants
-- column: class_id The class that holds the call, a row of `classes`.
-- column: method_index The method that holds it, a row of `methods`.
-- column: pc The offset of the call.
-- column: api The method that is called, as `api_name` spells it.
-- column: target_class The internal name of the class that is loaded or searched; NULL if it is not constant.
-- column: target_member The member's name, which is `<init>` for a constructor; NULL for a class, for a call that lists all
--   fields or methods, and if it is not constant.
-- column: target_kind `class`, `field`, `method` or `constructor`.
-- column: is_opened Whether the member is seen to reach `setAccessible` or `trySetAccessible`.
-- column: is_written Whether the field is seen to reach `Field.set` or its like, or a setter handle is made for it.
-- column: is_given_to_unsafe Whether `Unsafe` is seen to be asked for the field's offset.

SELECT * EXCLUDE key FROM reflective_lookups
