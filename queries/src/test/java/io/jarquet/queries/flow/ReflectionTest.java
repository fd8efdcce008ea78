package io.jarquet.queries.flow;

import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.queries.ReportOptions;
import io.jarquet.queries.ReportTestBase;
import io.jarquet.queries.Result;
import io.jarquet.queries.UsesOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReflectionTest extends ReportTestBase {
    @Override
    protected void writeCorpus(Path repository) throws IOException {
        new Jar().addAll(Javac.compile("""
                        package p;
                        import java.lang.invoke.*;
                        import java.lang.reflect.*;
                        import java.util.concurrent.atomic.*;
                        class R {
                            static class Loader extends java.net.URLClassLoader { Loader() { super(null); } }
                            static class Decoy { Class<?> loadClass(String name) { return null; } }
                            static final Class<?> MAP;
                            static final Field FIXED;
                            static {
                                try {
                                    MAP = Class.forName("java.util.Map$Entry");
                                    FIXED = R.class.getDeclaredField("fixed");
                                } catch (Exception e) { throw new Error(e); }
                            }
                            final Object fixed = new Object();
                            volatile Object loose;
                            void chain() throws Exception {
                                Class<?> type = Class.forName("java.lang.String");
                                Field value = type.getDeclaredField("value");
                                value.setAccessible(true);
                            }
                            void closed() throws Exception { Thread.class.getMethod("stop").setAccessible(false); }
                            void kept() throws Exception { MAP.getMethod("getKey"); FIXED.set(this, null); }
                            void loaders(Loader loader, Decoy decoy) throws Exception {
                                loader.loadClass("q.Gone").getConstructor();
                                decoy.loadClass("q.Not");
                            }
                            void lookup() throws Exception { MethodHandles.lookup().findSetter(R.class, "loose", Object.class); }
                            void updater() { AtomicReferenceFieldUpdater.newUpdater(R.class, Object.class, "loose"); }
                            void unknown(Object o, String name) throws Exception {
                                o.getClass().getMethod("stop");
                                String.class.getField(name);
                            }
                        }""")).writeTo(jarOf(repository, "g:r:1"));
    }

    @Test
    void aLookUpIsFollowedFromClassToMemberToWhatIsDoneWithIt() {
        assertThat(query("""
                        SELECT name, target_kind, target_class, target_member, is_opened, is_written
                        FROM reflective_targets JOIN methods USING (class_id, method_index) ORDER BY name, pc"""))
                .containsExactly(
                        "<clinit> class java/util/Map$Entry NULL false false",
                        "<clinit> field p/R fixed false true",
                        "chain class java/lang/String NULL false false",
                        "chain field java/lang/String value true false",
                        "closed method java/lang/Thread stop false false",
                        "kept method java/util/Map$Entry getKey false false",
                        "loaders class q/Gone NULL false false",
                        "loaders constructor q/Gone <init> false false",
                        "lookup field p/R loose false true",
                        "unknown method NULL stop false false",
                        "unknown field java/lang/String NULL false false",
                        "updater field p/R loose false false");
    }

    @Test
    void usesCountsThemAsAKindAndSaysWhatItCouldNotTell() {
        Result result = corpus.uses("java.lang.Thread#stop");

        assertThat(lines(result, "kind", "api", "sites"))
                .containsExactly("all java.lang.Thread#stop 1", "reflective java/lang/Thread#stop 1");
        assertThat(result.remarks().get(0))
                .contains("look-ups of stop in a class that is not constant, which are not counted: 1");
    }

    @Test
    void severalTargetsEachHaveTheirRowsAndShareNoSiteTwice() {
        List<String> targets = List.of("q.Gone#new", "p.R#loose:(I)V", "q.Gone");
        Result summary = corpus.uses(targets, UsesOptions.defaults());

        assertThat(lines(summary, "kind", "api", "sites"))
                .filteredOn(row -> row.startsWith("all"))
                .containsExactly("all q.Gone#new 1", "all q.Gone 2");
        assertThat(summary.remarks().get(0)).contains("Together: sites 2,", "No use of p.R#loose:(I)V was found.");
        assertThat(lines(
                        corpus.uses(
                                targets, UsesOptions.of(ReportOptions.defaults().detail())),
                        "kind",
                        "api",
                        "line"))
                .containsExactly("reflective q/Gone 26", "reflective q/Gone#<init> 26", "string q.Gone 26");
    }

    @Test
    void theJdksPrivateMembersAreKnown() {
        Result fields = corpus.report("jdk-reflection", ReportOptions.defaults().param("kind", "field"));

        assertThat(lines(fields, "api", "access", "sites", "opened_sites"))
                .containsExactly("java/lang/String#? NULL 1 0", "java/lang/String#value private 1 1");
    }

    @Test
    void finalFieldsOfTheCorpusAndOfTheJdkAreFound() {
        Result result = corpus.report("final-field-reflection");

        assertThat(lines(result, "api", "written_sites")).containsExactly("p/R#fixed 1", "java/lang/String#value 0");
        assertThat(result.remarks().get(0)).contains("could not be judged: 1 of 5");
    }
}
