-- Without --reachable, every class counts as used and every fault as reached.
CREATE OR REPLACE TEMP VIEW used AS SELECT place_id FROM places;
CREATE OR REPLACE TEMP VIEW judged_faults AS SELECT *, true AS is_reached FROM faults;
