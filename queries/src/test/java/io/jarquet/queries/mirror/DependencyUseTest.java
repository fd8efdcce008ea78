package io.jarquet.queries.mirror;

import static io.jarquet.queries.mirror.Mirror.classes;
import static io.jarquet.queries.mirror.Mirror.depends;
import static io.jarquet.queries.mirror.Mirror.manages;
import static io.jarquet.queries.mirror.Mirror.movedTo;
import static io.jarquet.queries.mirror.Mirror.on;
import static io.jarquet.queries.mirror.Mirror.parent;
import static io.jarquet.queries.mirror.Mirror.scope;
import static io.jarquet.queries.mirror.Mirror.tag;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.Bytes;
import io.jarquet.fixtures.ClassForge;
import io.jarquet.fixtures.Jar;
import io.jarquet.queries.ReportOptions;
import io.jarquet.queries.ReportTestBase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Everything by which a dependency is named, or told from another. */
class DependencyUseTest extends ReportTestBase {
    private static final String MANIFEST = "META-INF/MANIFEST.MF";

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        Mirror mirror = new Mirror(repository);
        mirror.jar("lib:1", classes("lib/Main"));
        classes("lib/Tests").writeTo(mirror.file("lib:1:tests", "jar"));
        classes("lib/Linux").writeTo(mirror.file("lib:1:linux", "jar"));
        mirror.jar(
                "classifiers:1",
                naming("lib/Tests"),
                depends(on("lib:1"), on("lib:1", tag("type", "test-jar")), on("lib:1", tag("classifier", "linux"))));

        for (String name : List.of("view", "idle")) {
            new Jar()
                    .add("classes.jar", classes(name + "/C").toBytes())
                    .add("libs/more.jar", classes(name + "/More").toBytes())
                    .writeTo(mirror.file(name + ":1", "aar"));
        }
        new Jar().add("classes.jar", naming("view/More").toBytes()).writeTo(mirror.file("android:1", "aar"));
        mirror.write("android:1", depends(on("view:1", tag("type", "aar")), on("idle:1", tag("type", "aar"))));

        mirror.jar("old:0", classes("old/C"));
        mirror.pom("old:1", movedTo("renamed:1"));
        mirror.jar("renamed:1");
        mirror.jar("follower:1", naming("renamed/C"), depends(on("old:1")));

        mirror.jar("split:1", classes("split/Kept", "split/Moved"));
        mirror.jar("split:2", classes("split/Kept"));
        mirror.jar("versions:1", naming("split/Moved"), depends(on("split:2")));
        mirror.jar("versions:2", naming("split/Moved"), depends(on("split:7")));

        mirror.jar("explicit:1", classes("explicit/C").add("module-info.class", module("demo.explicit")));
        mirror.jar("auto:1", classes("auto/C").add(MANIFEST, "Automatic-Module-Name: demo.auto\n"));
        mirror.jar("by-file:1.2-rc1", classes("file/C"));
        mirror.jar("bundle:1", classes("bundle/C").add(MANIFEST, "Bundle-SymbolicName: demo.bundle;singleton:=true\n"));
        mirror.jar("launcher:1");
        mirror.jar(
                "modular:1",
                naming().add("module-info.class", module("demo.user", "demo.explicit", "demo.auto", "by.file"))
                        .add(
                                MANIFEST,
                                "Require-Bundle: x;bundle-version=\"[1,2)\", demo.bundle\nMain-Class: launcher.C\n"),
                depends(
                        on("explicit:1"),
                        on("auto:1"),
                        on("by-file:1.2-rc1"),
                        on("bundle:1"),
                        on("launcher:1"),
                        on("lib:1")));

        mirror.pom("base:1", manages(on("lib:1", scope("test"))), depends(on("auto:1")));
        mirror.jar("child:1", parent("base:1"), depends(on("lib:")));

        mirror.jar("facade:1", depends(on("launcher:1")));
        mirror.jar("xml:1", classes("javax/xml/parsers/SAXParser"));
        Jar leaning = naming("facade/C", "launcher/C", "auto/C", "javax/xml/parsers/SAXParser");
        mirror.jar("leaning:1", leaning, depends(on("facade:1")));
        mirror.jar("leaning:2", leaning, depends(on("facade:1"), on("absent:1")));
        mirror.jar("leaning:3", leaning, parent("lost:1"));
    }

    private static Jar naming(String... names) {
        ClassForge user = new ClassForge("user/User");
        for (String name : names) {
            user.type(name);
        }
        return new Jar().add("user/User.class", user.build());
    }

    /** Returns a descriptor as JVMS 4.7.25 lays it out. */
    private static byte[] module(String name, String... required) {
        ClassForge forge = new ClassForge("module-info").version(53, 0).access(0x8000);
        Bytes body = Bytes.ofU2(forge.module(name), 0, 0, required.length);
        for (String module : required) {
            body.u2(forge.module(module), 0, 0);
        }
        return forge.addAttribute("Module", body.u2(0, 0, 0, 0)).build();
    }

    @Test
    void aDependencyIsUnusedOnlyIfNothingNamesItsOwnFile() {
        assertThat(report("unused-dependencies", ReportOptions.defaults().detail(), "path", "dependency"))
                .containsExactly(
                        "g/android/1/android-1.aar!/classes.jar g:idle",
                        "g/child/1/child-1.jar g:auto",
                        "g/classifiers/1/classifiers-1.jar g:lib",
                        "g/classifiers/1/classifiers-1.jar g:lib:linux",
                        "g/facade/1/facade-1.jar g:launcher",
                        "g/modular/1/modular-1.jar g:lib",
                        "g/versions/1/versions-1.jar g:split");
    }

    @Test
    void aLibraryIsUndeclaredOnlyIfNoDeclaredOneCanHaveTheClass() {
        var result = corpus.report(
                "undeclared-dependencies",
                ReportOptions.defaults().only("g:leaning", "g:follower").detail());
        assertThat(lines(result))
                .containsExactly(
                        "g/leaning/1/leaning-1.jar g:auto NULL 1 auto/C",
                        "g/leaning/1/leaning-1.jar g:launcher g:facade 1 launcher/C",
                        "g/leaning/2/leaning-2.jar g:launcher g:facade 1 launcher/C");
        assertThat(result.remarks().get(0)).contains("1 of 4 archives", "1 libraries");
    }
}
