package io.jarquet.web.internal.explorer;

import io.jarquet.web.internal.view.Headline;
import io.jarquet.web.internal.view.Prose;
import io.jarquet.web.internal.view.Spelling;
import java.util.ArrayList;
import java.util.List;

/** A page as {@code view.html} shows it. A page fills the lists that it needs. */
final class View {
    final String kind;
    final String title;
    final List<Prose> warnings = new ArrayList<>();
    final List<Prose> notes = new ArrayList<>();
    final List<Headline.Figure> figures = new ArrayList<>();
    final List<Fact> facts = new ArrayList<>();
    final List<Field> fields = new ArrayList<>();
    final List<Panel> panels = new ArrayList<>();
    final List<Group> groups = new ArrayList<>();
    final List<ConsolePage.Editor> editors = new ArrayList<>();

    /** Whether backticks in the title mark code. In a name or a string they are text. */
    boolean isTitleProse;

    /** Text, which is a link unless {@code href} is empty. */
    record Link(String text, String href) {
        static Link plain(String text) {
            return new Link(Spelling.text(text), "");
        }
    }

    record Fact(String label, List<Link> links) {}

    /** An input of the page's form. */
    record Field(String name, String label, String value, Prose help, boolean isCheckbox) {}

    /** A titled list of links, whose texts are prose. */
    record Group(String title, List<Entry> entries) {}

    record Entry(Prose text, String href) {}

    View(String kind, String title) {
        this.kind = kind;
        this.title = title;
    }

    /** Adds a fact, unless its text is empty. */
    void fact(String label, String text) {
        if (!text.isEmpty()) {
            fact(label, List.of(Link.plain(text)));
        }
    }

    void fact(String label, String text, Object href) {
        fact(label, List.of(new Link(Spelling.text(text), href.toString())));
    }

    void fact(String label, List<Link> links) {
        if (!links.isEmpty()) {
            facts.add(new Fact(label, links));
        }
    }

    /** Adds an input to the form, with the value that an address gives it. */
    void field(Address address, String name, String label, String help) {
        fields.add(new Field(name, label, address.get(name), new Prose(help), false));
    }

    void checkbox(Address address, String name, String label) {
        fields.add(new Field(name, label, address.get(name), new Prose(""), true));
    }

    Panel add(Panel panel) {
        panels.add(panel);
        return panel;
    }

    boolean hasFigures() {
        return !figures.isEmpty();
    }

    boolean hasFacts() {
        return !facts.isEmpty();
    }

    boolean hasFields() {
        return !fields.isEmpty();
    }
}
