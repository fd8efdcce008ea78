-- rows: The calls among `member_references`. Unlike those, they need no bootstrap table.
-- public: yes
-- about: class
-- needs: instructions
-- column: owner The class of the method as the call names it.
-- column: name The method's name.
-- column: descriptor The method's descriptor.
-- column: class_id The class that holds the calls, a row of `classes`.
-- column: sites How many there are.

SELECT * EXCLUDE kind FROM pool_references WHERE kind = 'call'
