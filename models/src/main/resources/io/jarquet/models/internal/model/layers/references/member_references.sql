-- rows: `member_uses`, counted: one row per distinct class, member that its code names, and kind of use. The index
--   sorts it by `owner` and `name`, so ask this for who uses a member, and `member_uses` for where.
-- public: yes
-- about: class
-- needs: instructions, bootstrap_methods, bootstrap_arguments
-- column: owner The class of the member as the use names it, which may be a subtype of the one that declares it.
-- column: name The member's name.
-- column: descriptor The member's descriptor.
-- column: kind As in `member_uses`.
-- column: class_id The class that holds the uses, a row of `classes`.
-- column: sites How many there are.

FROM pool_references WHERE kind <> 'mention'
