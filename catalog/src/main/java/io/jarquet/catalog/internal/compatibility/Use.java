package io.jarquet.catalog.internal.compatibility;

import java.util.Set;

/** What a client may do with a class or member. The model {@code change_hits} gives each real use these names. */
enum Use {
    /** Names a class anywhere, even where the JVM never looks. */
    NAME,
    /** Names a class where the JVM loads it. */
    LOAD,
    EXTEND,
    CREATE,
    ANNOTATE,
    /** Passes a class as a supertype that it has lost. */
    UPCAST,
    /** Reaches a member or nested class, and is no subclass. */
    OUTSIDE,
    CALL,
    /** Makes a method reference, which is a {@link #CALL} too. */
    HANDLE,
    READ,
    WRITE,
    OVERRIDE,
    /** Overrides a method and keeps it protected, which is an {@link #OVERRIDE} too. */
    PROTECTED_OVERRIDE,
    /** Is a concrete subtype without its own implementation of a method. */
    UNIMPLEMENTED,

    // The rest decide a change's verdict, but no user is found for them.

    /** Switches without a default, or takes a record apart. */
    SWITCH,
    LAMBDA,
    /** Has a field in a constant expression. */
    CONSTANT,
    /** Moves the library to the module path, or names it in {@code requires}. */
    REQUIRE;

    static final Set<Use> NONE = Set.of();
    static final Set<Use> REFERENCES = Set.of(CALL, READ, WRITE);
    static final Set<Use> OF_MEMBERS = Set.of(CALL, READ, WRITE, OVERRIDE, ANNOTATE);
}
