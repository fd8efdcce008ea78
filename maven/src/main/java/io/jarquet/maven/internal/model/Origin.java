package io.jarquet.maven.internal.model;

import io.jarquet.maven.internal.coordinates.Gav;
import org.apache.maven.model.InputLocation;
import org.apache.maven.model.InputLocationTracker;
import org.apache.maven.model.InputSource;
import org.jspecify.annotations.Nullable;

/** Where an element was written. Maven carries it along as it merges models. */
final class Origin extends InputSource {
    private static final long serialVersionUID = 1L;

    private final transient Gav pom;
    private final String kind;

    Origin(Gav pom, String kind) {
        this.pom = pom;
        this.kind = kind;
    }

    static @Nullable Origin of(InputLocationTracker element, String field) {
        InputLocation location = element.getLocation(field);
        return location != null && location.getSource() instanceof Origin origin ? origin : null;
    }

    void mark(InputLocationTracker element, String field) {
        element.setLocation(field, new InputLocation(-1, -1, this));
    }

    Gav pom() {
        return pom;
    }

    String kind() {
        return kind;
    }
}
