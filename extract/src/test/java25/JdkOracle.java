import io.jarquet.extract.differential.Differential;
import io.jarquet.extract.differential.Oracle;
import io.jarquet.extract.differential.Rows;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.util.List;
import java.util.Map;

/**
 * Every column of every table about a class, according to {@code java.lang.classfile}. The build targets Java 17, so
 * {@code DifferentialTest} starts this as a source program on a newer JDK.
 */
public final class JdkOracle implements Oracle {
    private static final Map<String, List<String>> COLUMNS = Rows.declare("""
            classes: sha256 size_bytes name package super_name major_version minor_version access_flags
                constant_pool_count source_file signature nest_host;
            interfaces: name ordinal;
            attributes: location member_index name length raw_bytes ordinal parameter_count;
            constants: constant_index tag size_bytes text long_value double_value owner name descriptor reference_kind
                bootstrap_index ref1 ref2 raw_bytes use_count;
            bootstrap_methods: bootstrap_index constant_index reference_kind owner name descriptor argument_count;
            bootstrap_arguments: bootstrap_index argument_index constant_index;
            fields: field_index name descriptor access_flags signature constant_index;
            methods: method_index name descriptor access_flags signature code_length max_stack max_locals
                instruction_count;
            thrown_exceptions: method_index name ordinal;
            method_parameters: method_index parameter_index name access_flags;
            record_components: component_index name descriptor signature;
            instructions: method_index instruction_index pc opcode is_wide constant_index operand operand2
                argument_slots;
            switch_cases: method_index pc match_value target_pc ordinal;
            exception_handlers: method_index start_pc end_pc handler_pc catch_type ordinal;
            stack_map_frames: method_index pc frame_type kind locals stack ordinal;
            line_numbers: method_index start_pc line ordinal;
            local_variables: method_index start_pc length slot name descriptor signature ordinal signature_ordinal
                signature_name signature_length;
            source_debug_extensions: text raw_bytes;
            inner_classes: inner_name outer_name simple_name access_flags ordinal;
            enclosing_methods: owner name descriptor;
            nest_members: name ordinal;
            permitted_subclasses: name ordinal;
            annotations: annotation_index location member_index kind is_visible name descriptor parameter_index
                target_type target_index bound_index pc type_path;
            annotation_values: value_index annotation_index method_index parent_value_index ordinal name kind text
                long_value double_value descriptor constant_index;
            annotation_ranges: annotation_index start_pc length slot ordinal;
            modules: name access_flags version;
            module_directives: directive_index kind name access_flags version;
            module_targets: directive_index name ordinal;
            module_packages: name ordinal;
            module_main_classes: name;
            """);

    public static void main(String[] arguments) throws Exception {
        var differential = new Differential(new JdkOracle());
        differential.assertNoticesAChangeToAnyColumn();
        differential.assertAgreement();
    }

    @Override
    public Rows read(byte[] classFile) {
        ClassModel model = ClassFile.of().parse(Oracle.withKnownVersion(classFile));
        var rows = new Rows(COLUMNS);
        String name = model.thisClass().asInternalName();
        var row = rows.add(
                "classes",
                Differential.sha256(classFile),
                classFile.length,
                name,
                name.substring(0, Math.max(0, name.lastIndexOf('/'))),
                model.superclass().map(ClassEntry::asInternalName).orElse(null),
                Oracle.majorVersion(classFile),
                model.minorVersion(),
                model.flags().flagsMask(),
                model.constantPool().size());
        JdkConstants.read(model.constantPool(), rows);
        JdkAttributes.names(rows, "interfaces", model.interfaces());
        JdkAttributes.each(model.fields(), (field, i) -> {
            var holder = rows.add(
                    "fields",
                    i,
                    field.fieldName().stringValue(),
                    field.fieldType().stringValue(),
                    field.flags().flagsMask());
            new JdkAttributes(rows, "field", i, holder, null).read(field);
        });
        JdkAttributes.each(model.methods(), (method, i) -> {
            var holder = rows.add(
                    "methods",
                    i,
                    method.methodName().stringValue(),
                    method.methodType().stringValue(),
                    method.flags().flagsMask());
            new JdkAttributes(rows, "method", i, holder, null).read(method);
        });
        new JdkAttributes(rows, "class", null, row, null).read(model);
        JdkConstants.countUses(rows);
        return rows;
    }

    /** The JDK does not know CLDC's StackMap, whose frames have no type. ASM does. */
    @Override
    public void reconcile(Rows expected, Rows ours) {
        ours.of("stack_map_frames").removeIf(frame -> frame.get("frame_type") == null);
    }
}
