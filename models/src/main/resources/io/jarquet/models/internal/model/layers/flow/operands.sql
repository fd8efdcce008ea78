-- rows: The table `operands`, without the pool indexes that its files keep for other models.
-- public: yes
-- about: class

SELECT class_id, method_index, pc, operand_index, origin, origin_pc, parameter_index, text, long_value, double_value
FROM stored_operands
