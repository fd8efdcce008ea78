package io.jarquet.models.internal.definition;

/**
 * A temporary view or macro of DuckDB. The three kinds may share a name.
 *
 * @param name in lower case
 */
public record Definition(Kind kind, String name) {
    public enum Kind {
        VIEW("VIEW"),
        MACRO("MACRO"),
        TABLE_MACRO("MACRO TABLE");

        private final String keywords;

        Kind(String keywords) {
            this.keywords = keywords;
        }
    }

    public String drop() {
        return "DROP " + kind.keywords + " IF EXISTS temp.main." + name;
    }

    String create(String parameters, String body) {
        return "CREATE OR REPLACE TEMP "
                + switch (kind) {
                    case VIEW -> "VIEW " + name + " AS\n";
                    case MACRO -> "MACRO " + name + "(" + parameters + ") AS ";
                    case TABLE_MACRO -> "MACRO " + name + "(" + parameters + ") AS TABLE\n";
                }
                + body + ";\n";
    }
}
