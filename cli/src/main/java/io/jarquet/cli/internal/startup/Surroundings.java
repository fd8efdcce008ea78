package io.jarquet.cli.internal.startup;

import java.util.Locale;

/** What the process takes from the machine's settings. Only a main method may change these, as they are the JVM's. */
public final class Surroundings {
    /** Java 17's {@code user.home} for a user without a passwd entry. Taken as a path, it is in the working folder. */
    private static final String NO_HOME = "?";

    private Surroundings() {}

    /** Keeps the locale's digits and casing out of what libraries write, and finds the home folder as a shell does. */
    public static void settle() {
        Locale.setDefault(Locale.ROOT);
        String home = System.getenv().getOrDefault("HOME", "");
        if (NO_HOME.equals(System.getProperty("user.home")) && !home.isEmpty()) {
            System.setProperty("user.home", home);
        }
    }
}
