package io.jarquet.extract.internal.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.fixtures.Bytes;
import io.jarquet.fixtures.ClassForge;
import io.jarquet.fixtures.ForgedZip;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A kind of input with two parts that can grow: one long text, and a number of items that may all name it. */
record Shape(String name, Maker maker) {
    private static final String MANIFEST = "META-INF/MANIFEST.MF";
    private static final String PROPERTIES = "META-INF/maven/g/a/pom.properties";
    private static final Bytes RETURN = Bytes.ofHex("b1");

    /** Makes a jar named {@code a-1.jar}. Nothing in it is compressed, so its size is that of all that is read. */
    interface Maker {
        ForgedZip make(String text, int count);
    }

    private interface Text {
        String make(String text, int count);
    }

    private interface ClassPart {
        void add(ClassForge forge, String text, int count);
    }

    @Override
    public String toString() {
        return name;
    }

    static List<Shape> all() {
        return List.of(
                file(
                        "manifest: a section's name and its headers",
                        MANIFEST,
                        (text, n) -> "A: 1\n\nName: " + text + "\n" + "a: b\n".repeat(n)),
                file(
                        "manifest: a huge section's name and its headers",
                        MANIFEST,
                        (text, n) -> "A: 1\n\nName: " + text.repeat(8) + "\n" + "a:\n".repeat(20 * n)),
                file(
                        "manifest: a header's name and its continuations",
                        MANIFEST,
                        (text, n) -> text + ": v\n" + " more\n".repeat(n)),
                file(
                        "manifest: a value and later sections",
                        MANIFEST,
                        (text, n) -> "A: " + text + "\n" + each(n, i -> "\nName: " + i + "\na: b\n")),
                file(
                        "manifest: a section's name and bad lines",
                        MANIFEST,
                        (text, n) -> "A: 1\n\nName: " + text + "\n" + "bad\n".repeat(n)),
                new Shape(
                        "services: a service's name and its providers",
                        (text, n) -> entry("META-INF/services/" + text, each(n, i -> "p" + i + "\n"))),
                file("services: a provider and comments", "META-INF/services/s", (text, n) -> text + "\n#".repeat(n)),
                file(
                        "pom.properties: a version and other keys",
                        PROPERTIES,
                        (text, n) -> "groupId=g\nartifactId=a\nversion=" + text + each(n, i -> "\nk" + i + "=v")),
                pom(
                        "a property and its uses",
                        (text, n) -> property(text)
                                + dependencies(n, i -> "<version>" + i + "${p}</version><type>${p}" + i + "</type>")),
                pom(
                        "a property and the managed keys that use it",
                        (text, n) -> property(text)
                                + managed(dependencies(n, i -> "<classifier>" + i + "${p}${p}</classifier>"))),
                pom(
                        "a property and the properties that use it",
                        (text, n) -> "<properties><p>" + brief(text) + "</p>"
                                + each(n, i -> "<q" + i + ">${p}" + i + "</q" + i + ">") + "</properties>"
                                + dependencies(n, i -> "<version>${q" + i + "}</version>")),
                pom(
                        "a managed version and its uses",
                        (text, n) -> managed(dependencies(1, i -> "<version>" + brief(text) + "</version>"))
                                + dependencies(n, i -> "")),
                pom(
                        "an overlong name and its uses",
                        (text, n) -> "<name>" + text + "</name>"
                                + dependencies(n, i -> "<version>${project.name}</version>")),
                pom(
                        "a tag and the depth below it",
                        (text, n) -> "<build><plugins><plugin><configuration><" + text + ">" + "<a>".repeat(n)
                                + "</a>".repeat(n) + "</" + text + "></configuration></plugin></plugins></build>"),
                new Shape(
                        "zip: a name and other entries",
                        (text, n) -> entries(n, (zip, i) -> zip.stored(i + ".txt", new byte[0]))
                                .stored(text, new byte[0])),
                new Shape(
                        "zip: a comment and a directory out of order",
                        (text, n) -> entries(n, (zip, i) -> zip.stored(i + ".class", new byte[1]))
                                .comment(text.getBytes(UTF_8))
                                .reversedDirectory()
                                .zip64()),
                new Shape("zip: data and the entries that share it", (text, n) -> {
                    byte[] content = new ClassForge(text).build();
                    return entries(
                            n, (zip, i) -> zip.stored(i + ".class", content).with(entry -> entry.alias = i > 0));
                }),
                new Shape(
                        "zip: a large file and false end records",
                        (text, n) -> new ForgedZip()
                                .stored("filler", new byte[100 * text.length()])
                                .comment(new Bytes()
                                        .repeat(n / 3, Bytes.ofHex("504b0506 0000 0000 0000 0000 00003000 00000000"))
                                        .toArray())),
                nested("the archives in it", (zip, i) -> zip.stored(i + ".jar", new ForgedZip().toBytes())),
                nested(
                        "the descriptors in it",
                        (zip, i) -> zip.stored(PROPERTIES, ("groupId=g\nartifactId=a\nversion=" + i).getBytes(UTF_8))),
                new Shape("zip: an entry's name and its class's faults", (text, n) -> {
                    var forge = new ClassForge("A");
                    for (int i = 0; i < n / 6; i++) {
                        forge.addAttribute("Synthetic", Bytes.ofHex("00"));
                    }
                    return new ForgedZip().stored(text + ".class", forge.build());
                }),
                item("constants", (forge, text, i) -> forge.methodref(text, "m" + i, text)),
                item("interfaces", (forge, text, i) -> forge.addInterface(text)),
                item("fields", (forge, text, i) -> forge.addField(0, text, text)),
                item("methods", (forge, text, i) -> forge.addMethod(0, text, text, forge.code(RETURN, List.of()))),
                item("unknown attributes", (forge, text, i) -> forge.addAttribute(text, Bytes.ofU2(i))),
                item(
                        "malformed attributes",
                        (forge, text, i) -> forge.addField(0, text, "I", forge.attribute("Signature", new Bytes()))),
                type(
                        "instructions",
                        (forge, text, n) -> forge.addCode(
                                new Bytes().repeat(n, Bytes.ofHex("13").u2(forge.string(text))))),
                inCode(
                        "local variables",
                        "LocalVariableTable",
                        (forge, text) -> Bytes.ofU2(0, 1, forge.utf8(text), forge.utf8(text), 0)),
                inCode(
                        "local variable types",
                        "LocalVariableTypeTable",
                        (forge, text) -> Bytes.ofU2(0, 1, forge.utf8(text), forge.utf8(text), 0)),
                inCode("line numbers", "LineNumberTable", (forge, text) -> Bytes.ofU2(0, forge.utf8(text))),
                inCode(
                        "frames",
                        "StackMapTable",
                        (forge, text) -> Bytes.ofHex("40 07").u2(forge.type(text))),
                inClass(
                        "annotations",
                        "RuntimeVisibleAnnotations",
                        (forge, text) -> Bytes.ofU2(forge.utf8("L" + text + ";"), 1, forge.utf8(text))
                                .u1('s')
                                .u2(forge.utf8(text))),
                inClass(
                        "inner classes",
                        "InnerClasses",
                        (forge, text) -> Bytes.ofU2(forge.type(text), forge.type(text), forge.utf8(text), 0)),
                inClass("nest members", "NestMembers", (forge, text) -> Bytes.ofU2(forge.type(text))),
                inClass(
                        "record components",
                        "Record",
                        (forge, text) -> Bytes.ofU2(forge.utf8(text), forge.utf8(text), 0)),
                inClass("module packages", "ModulePackages", (forge, text) -> Bytes.ofU2(forge.packageName(text))),
                inClass(
                        "bootstrap methods",
                        "BootstrapMethods",
                        (forge, text) -> Bytes.ofU2(
                                forge.methodHandle(6, forge.methodref(text, text, text)), 1, forge.string(text))));
    }

    private static Shape file(String name, String entryName, Text content) {
        return new Shape(name, (text, count) -> entry(entryName, content.make(text, count)));
    }

    private static ForgedZip entry(String name, String content) {
        return new ForgedZip().stored(name, content.getBytes(UTF_8));
    }

    private static ForgedZip entries(int count, BiConsumer<ForgedZip, Integer> add) {
        var zip = new ForgedZip();
        IntStream.range(0, count).forEach(i -> add.accept(zip, i));
        return zip;
    }

    private static Shape nested(String name, BiConsumer<ForgedZip, Integer> add) {
        return new Shape(
                "zip: a nested archive's name and " + name,
                (text, count) -> new ForgedZip()
                        .stored("a-1-" + text + ".jar", entries(count, add).toBytes()));
    }

    private static Shape pom(String name, Text body) {
        return new Shape(
                "POM: " + name,
                (text, count) -> entry(
                                "META-INF/maven/g/a/pom.xml",
                                "<project><artifactId>a</artifactId>" + body.make(text, count) + "</project>")
                        .stored(PROPERTIES, "groupId=g\nartifactId=a\nversion=1".getBytes(UTF_8)));
    }

    /** A value of over 1,024 characters is never put in. */
    private static String brief(String text) {
        return text.substring(0, text.length() / 60);
    }

    private static String property(String text) {
        return "<properties><p>" + brief(text) + "</p></properties>";
    }

    private static String managed(String dependencies) {
        return "<dependencyManagement>" + dependencies + "</dependencyManagement>";
    }

    private static String dependencies(int count, IntFunction<String> fields) {
        return "<dependencies>" + each(count, i -> "<dependency>" + fields.apply(i) + "</dependency>")
                + "</dependencies>";
    }

    private static String each(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining());
    }

    private static Shape type(String name, ClassPart part) {
        return new Shape("class: a constant and " + name, (text, count) -> {
            var forge = new ClassForge("A");
            part.add(forge, text, count);
            return new ForgedZip().stored("A.class", forge.build());
        });
    }

    /** Adds a part for each number up to the count. */
    private static Shape item(String name, ClassPart part) {
        return type(name, (forge, text, count) -> IntStream.range(0, count).forEach(i -> part.add(forge, text, i)));
    }

    private static Shape inCode(String name, String attribute, BiFunction<ClassForge, String, Bytes> item) {
        return type(
                name,
                (forge, text, count) -> forge.addCode(
                        RETURN, forge.attribute(attribute, Bytes.ofU2(count).repeat(count, item.apply(forge, text)))));
    }

    private static Shape inClass(String name, String attribute, BiFunction<ClassForge, String, Bytes> item) {
        return type(
                name,
                (forge, text, count) ->
                        forge.addAttribute(attribute, Bytes.ofU2(count).repeat(count, item.apply(forge, text))));
    }
}
