package io.jarquet.models.internal.model;

import java.util.Locale;

/** A folder of models. A model reads only the tables, its own layer and those that come before it here. */
public enum Layer {
    /** Macros that decode and spell names, descriptors, flags and versions. */
    BASICS,
    /** Where classes are: coordinates, the order of versions, required releases. */
    ARCHIVES,
    /** What POMs say: dependencies, licences and relocations. */
    POMS,
    /** What is known of the chosen JDK. */
    JDK,
    /** Which class a name means in a scope, and what is above and below it. */
    HIERARCHY,
    /** What the code and declarations of each class name. */
    REFERENCES,
    /** What the calls and monitors of each class are given, and so what reflection looks up. */
    FLOW,
    /** Which declaration a reference reaches, and so who uses what. */
    RESOLUTION,
    /** What differs between two releases, and whom that breaks. */
    CHANGES,
    /** A class path as the JVM links it, and the calls between its methods. */
    LINKAGE,
    /** Libraries that are embedded in other archives. */
    COPIES,
    /** Counting, ranking and listing what was found. */
    RANKINGS,
    /** Names that reports copied from release 0.1.0 call. They see the selection, as those reports do. */
    KEPT;

    static Layer ofFolder(String folder) {
        return valueOf(folder.toUpperCase(Locale.ROOT));
    }
}
