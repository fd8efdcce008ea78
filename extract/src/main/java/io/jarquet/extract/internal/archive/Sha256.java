package io.jarquet.extract.internal.archive;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The digest that identifies classes and files. */
public final class Sha256 {
    private Sha256() {}

    public static MessageDigest newDigest() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }
}
