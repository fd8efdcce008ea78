package io.jarquet.extract.internal.metadata;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.codehaus.plexus.util.xml.XmlStreamReader;
import org.codehaus.plexus.util.xml.pull.MXParser;
import org.codehaus.plexus.util.xml.pull.XmlPullParser;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.jspecify.annotations.Nullable;

/** Reads an {@code ivy.xml} as far as its {@code info} element, which comes first. */
public final class IvyDescriptor {
    private IvyDescriptor() {}

    /** Returns the module, or null if the file leaves a part of its name open, as one in a source tree may. */
    public static @Nullable Artifact read(byte[] bytes) throws MalformedMetadataException {
        XmlPullParser parser = new MXParser();
        try (var text = new XmlStreamReader(new ByteArrayInputStream(bytes))) {
            parser.setInput(text);
            parser.nextTag();
            parser.require(XmlPullParser.START_TAG, null, "ivy-module");
            parser.nextTag();
            parser.require(XmlPullParser.START_TAG, null, "info");
        } catch (IOException | XmlPullParserException | RuntimeException e) {
            throw new MalformedMetadataException("it does not start as an Ivy descriptor does; download it again");
        }
        String organisation = Texts.trimToNull(parser.getAttributeValue(null, "organisation"));
        String module = Texts.trimToNull(parser.getAttributeValue(null, "module"));
        String revision = Texts.trimToNull(parser.getAttributeValue(null, "revision"));
        if (organisation == null || module == null || revision == null) {
            return null;
        }
        var artifact = new Artifact(organisation, module, revision);
        return artifact.isUsable() ? artifact : null;
    }
}
