package io.jarquet.web.internal.explorer;

import static io.jarquet.models.internal.sql.SqlText.identifier;

/**
 * The order and the page that an address asks of one panel. They apply to the panel that {@code part} names.
 *
 * @param sort a column, or nothing for the question's own order
 * @param page counts from 1
 */
record Paging(String sort, boolean isDescending, int page) {
    /** The parameters that choose how a view is shown, and not what it shows. */
    static Address plain(Address address) {
        return address.without("part", "sort", "desc", "page", "format", "fragment", "wait");
    }

    static Paging of(Address address, String panel) {
        if (!address.get("part").equals(panel)) {
            return new Paging("", false, 1);
        }
        String page = address.get("page");
        return new Paging(
                address.get("sort"), address.has("desc"), page.matches("[1-9]\\d{0,8}") ? Integer.parseInt(page) : 1);
    }

    Address in(Address address, String panel) {
        Address result = plain(address).with("part", panel).withUnlessEmpty("sort", sort);
        return result.withUnlessEmpty("desc", isDescending ? "1" : "")
                .withUnlessEmpty("page", page > 1 ? "" + page : "");
    }

    Paging onPage(int other) {
        return new Paging(sort, isDescending, other);
    }

    /** Numbers go from the greatest and text from A. The next click reverses that, and a third restores the question's order. */
    Paging afterClickOn(String column, boolean isNumber) {
        if (!column.equals(sort)) {
            return new Paging(column, isNumber, 1);
        }
        return isDescending == isNumber ? new Paging(column, !isNumber, 1) : new Paging("", false, 1);
    }

    /** Equal rows keep their order, so that no row is on two pages. Versions go by Maven's order, where 8 is before 11. */
    String sorted(String query) {
        if (sort.isEmpty()) {
            return query;
        }
        String column = identifier(sort);
        return "SELECT * EXCLUDE jarquet_row FROM (SELECT *, row_number() OVER () AS jarquet_row FROM (%s)) ORDER BY %s IS NULL, %s %s, jarquet_row"
                .formatted(
                        query,
                        column,
                        sort.matches("(.*_)?(version|release|jdk)") ? "version_key(" + column + "::VARCHAR)" : column,
                        isDescending ? "DESC" : "ASC");
    }
}
