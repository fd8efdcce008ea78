-- rows: `flow_gaps`, or no rows if the dataset lacks it.
-- about: class

FROM optional_flow_gaps
