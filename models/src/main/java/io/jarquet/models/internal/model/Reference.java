package io.jarquet.models.internal.model;

/**
 * What a name in a model or a question stands for.
 *
 * @param target the table or model, or for {@link Form#JDK_FACTS} the cached table
 */
public record Reference(Form form, String target) {
    public enum Form {
        /** {@code classes}. */
        PLAIN("", ""),
        /** {@code whole_classes()}: whatever is selected. */
        WHOLE("whole_", ""),
        /** {@code classes_of('hits')}: only the rows of the classes or archives in another table. */
        NARROWED("", "_of"),
        /** {@code stored_archives}: a table that a model of the same name covers. */
        STORED("stored_", ""),
        /** {@code optional_annotations}: no rows, and no failure, if the dataset lacks the table. */
        OPTIONAL("optional_", ""),
        /** {@code optional_annotations_of('hits')}. */
        OPTIONAL_NARROWED("optional_", "_of"),
        /** {@code has_locked_sites()}: whether the dataset was made with the table. */
        PRESENCE("has_", ""),
        /** {@code jdk_facts_members}: one of the tables that are cached for a JDK. */
        JDK_FACTS("jdk_facts_", "");

        private final String prefix;
        private final String suffix;

        Form(String prefix, String suffix) {
            this.prefix = prefix;
            this.suffix = suffix;
        }

        /** Returns what is left of a name without this form's additions, which is nothing if it lacks them. */
        String stemOf(String name) {
            return name.startsWith(prefix) && name.endsWith(suffix) && name.length() > prefix.length() + suffix.length()
                    ? name.substring(prefix.length(), name.length() - suffix.length())
                    : "";
        }
    }

    public boolean isNarrowed() {
        return form == Form.NARROWED || form == Form.OPTIONAL_NARROWED;
    }

    public boolean isOptional() {
        return form == Form.OPTIONAL || form == Form.OPTIONAL_NARROWED || form == Form.PRESENCE;
    }
}
