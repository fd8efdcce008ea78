"""Uses the launcher that JARQUET names against S3 on loopback. `.ci/s3` installs what this needs, and runs it."""

import io
import json
import os
import random
import signal
import struct
import subprocess
import tempfile
import threading
import unittest
import zipfile
from collections.abc import Callable
from pathlib import Path

from s3_server import Server

PATIENCE_SECONDS = 300


def jar(class_name: str, padding: int = 0) -> bytes:
    """Returns a jar of one empty class (JVMS 4.1), and of a resource that does not compress."""
    pool = b"".join(
        struct.pack(">BH", 1, len(name)) + name.encode() + struct.pack(">BH", 7, index)
        for index, name in ((1, class_name), (3, "java/lang/Object"))
    )
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        header = struct.pack(">IHHH", 0xCAFEBABE, 0, 52, 5)
        archive.writestr(f"{class_name}.class", header + pool + struct.pack(">7H", 0x21, 2, 4, 0, 0, 0, 0))
        archive.writestr("padding", random.Random(0).randbytes(padding))
    return content.getvalue()


class Case(unittest.TestCase):
    server = Server()

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "core-site.xml").write_text(self.server.core_site())
        self.bucket = self.server.new_bucket()
        self.mirror, self.corpus = (f"s3a://{self.bucket.name}/{name}" for name in ("mirror", "corpus"))

    def start(self, *args: str, heap: str = "512m") -> subprocess.Popen[str]:
        environment = os.environ | {
            "HADOOP_CONF_DIR": str(self.folder),
            "JARQUET_CACHE": str(self.folder / "cache"),
            "JAVA_OPTS": f"-Xmx{heap}",
        }
        process = subprocess.Popen(
            [os.environ["JARQUET"], *args],
            cwd=self.folder,
            env=environment,
            text=True,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        self.addCleanup(process.kill)
        return process

    def finish(self, process: subprocess.Popen[str], exit_code: int = 0) -> str:
        output = process.communicate(timeout=PATIENCE_SECONDS)[0]
        self.assertEqual(process.returncode, exit_code, output)
        self.assertNotRegex(output, r"SLF4J|WARN|\tat ")
        return output

    def jarquet(self, *args: str, heap: str = "512m") -> str:
        return self.finish(self.start(*args, heap=heap))

    def rows(self, dataset: str, query: str) -> list[str]:
        output = self.jarquet("sql", dataset, "--format", "csv", query)
        return [line for line in output.splitlines() if not line.startswith("Picked up")][1:]

    def local_jars(self, folder: str, *class_names: str) -> str:
        (self.folder / folder).mkdir(exist_ok=True)
        for name in class_names:
            (self.folder / folder / f"{name}.jar").write_bytes(jar(name))
        return folder

    def copy(self, keys: set[str]) -> None:
        for key in keys:
            file = self.folder / "copy" / key.removeprefix("corpus/")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(self.bucket.get(key))

    def assert_corpus_holds(self, *class_names: str) -> None:
        """Checks that the bucket has the live files and nothing else, and that a copy has these classes."""
        self.assertIn("is sound", self.jarquet("verify", self.corpus))
        tables = json.loads(self.bucket.get("corpus/dataset.json"))["tables"]
        paths = {"dataset.json", "views.sql"} | {file["path"] for files in tables.values() for file in files}
        self.assertEqual(self.bucket.keys("corpus/"), {f"corpus/{path}" for path in paths})
        self.copy(self.bucket.keys("corpus/"))
        self.assertCountEqual(self.rows("copy", "SELECT name FROM classes"), class_names)


class Reading(Case):
    def test_a_jar_nearly_as_large_as_the_heap(self) -> None:
        self.bucket.put("mirror/large.jar", jar("Large", 150 << 20))

        self.jarquet("scan", self.mirror, "-o", "out", "--strict", "--no-index", heap="192m")

        self.assertEqual(self.rows("out", "SELECT name FROM classes"), ["Large"])

    def test_files_that_cannot_be_read_are_errors_with_their_causes(self) -> None:
        for name in ("a/denied", "a/gone", "b//alone", "c//twin", "d/./dot"):
            self.bucket.put(f"mirror/{name}.jar", jar("Unread"))
        self.bucket.put("mirror/c/twin.jar", jar("Read"))
        self.bucket.put("mirror/b//notes.txt", b"")
        refusals = {("GET", "mirror/a/denied.jar"): 403, ("GET", "mirror/a/gone.jar"): 404}
        self.bucket.fault = lambda method, key, serve: refusals.get((method, key))

        self.jarquet("scan", self.mirror, "-o", "out", "--no-index")

        errors = self.rows("out", "SELECT path, message FROM errors JOIN archives USING (archive_id) ORDER BY path")
        expected = ["a/denied.jar,.*permission denied", "a/gone.jar,.*no such file"]
        expected += [f"{path},.*rename it" for path in ("b/alone.jar", "c//twin.jar", "d/dot.jar")]
        self.assertRegex("\n".join(errors), "^" + ".*\n".join(expected) + ".*$")
        self.assertEqual(self.rows("out", "SELECT name FROM classes"), ["Read"])
        for request in refusals:
            self.assertEqual(self.bucket.requests.count(request), 1)


class Writing(Case):
    def test_a_scan_and_an_idle_rescan_make_few_requests(self) -> None:
        # Real jars fill most tables, and each table that gets rows costs requests.
        real = list(Path(__file__).parent.parent.glob("fixtures/target/real-jars/*.jar"))
        self.assertTrue(real)
        for number in range(30):
            content = real[number].read_bytes() if number < len(real) else jar(f"C{number}")
            self.bucket.put(f"mirror/{number}.jar", content)

        for summary, budget in (("30 added", 480), ("30 unchanged", 66)):
            self.bucket.requests.clear()
            self.assertIn(summary, self.jarquet("scan", self.mirror, "-o", self.corpus))
            print(f"{summary}: {len(self.bucket.requests)} requests", flush=True)
            self.assertLessEqual(len(self.bucket.requests), budget)

    def test_a_commit_whose_answer_is_lost_succeeds(self) -> None:
        self.jarquet("scan", self.local_jars("in", "A"), "-o", self.corpus)

        def lose_one_answer(method: str, key: str, serve: Callable[[], object]) -> int | None:
            if (method, key) != ("PUT", "corpus/dataset.json"):
                return None
            self.bucket.fault = None
            serve()
            return 500

        self.bucket.fault = lose_one_answer
        self.jarquet("scan", self.local_jars("in", "B"), "-o", self.corpus)
        self.assertIsNone(self.bucket.fault)
        self.assertIn("Compacted", self.jarquet("compact", self.corpus))

        self.assertRegex(self.jarquet("info", self.corpus), r"(?m)^classes +2 ")
        self.assert_corpus_holds("A", "B")


class Asking(Case):
    def test_answers_are_those_of_a_copy_and_a_second_asking_fetches_only_the_manifests(self) -> None:
        real = Path(__file__).parent.parent / "fixtures/target/real-jars"
        self.jarquet("scan", str(real), "-o", self.corpus)
        self.jarquet("index", self.corpus)
        self.assertIn("is sound", self.jarquet("verify", self.corpus))
        self.copy(self.bucket.keys("corpus/"))

        for command, *rest in (("uses", "java.lang.Thread#interrupt", "--detail"), ("report", "opcodes")):
            options = (*rest, "--format", "csv", "-o")
            self.jarquet(command, self.corpus, *options, "remote.csv")
            self.jarquet(command, "copy", *options, "local.csv")
            self.assertEqual((self.folder / "remote.csv").read_text(), (self.folder / "local.csv").read_text())
        self.bucket.requests.clear()
        self.jarquet("report", self.corpus, "opcodes")
        self.assertEqual({key for _, key in self.bucket.requests}, {"corpus/dataset.json", "corpus/index/index.json"})


class PausedWriter(Case):
    """Each of these waits a minute for a lease to lapse."""

    def pause_in_commit(self) -> subprocess.Popen[str]:
        """Returns a writer that is stopped, and that will send its manifest again when it is continued."""
        paused = threading.Event()

        def refuse_and_pause(method: str, key: str, serve: Callable[[], object]) -> int | None:
            if (method, key) != ("PUT", "corpus/dataset.json"):
                return None
            self.bucket.fault = None
            writer.send_signal(signal.SIGSTOP)
            paused.set()
            return 503

        self.bucket.fault = refuse_and_pause
        writer = self.start("scan", self.local_jars("slow", "Slow"), "-o", self.corpus)
        self.assertTrue(paused.wait(PATIENCE_SECONDS))
        return writer

    def resume(self, writer: subprocess.Popen[str]) -> None:
        writer.send_signal(signal.SIGCONT)
        self.assertIn("the writer's lock lapsed", self.finish(writer, exit_code=1))

    def test_it_cannot_overwrite_its_successors_commit(self) -> None:
        self.jarquet("scan", self.local_jars("in", "A"), "-o", self.corpus)
        writer = self.pause_in_commit()

        self.jarquet("scan", self.local_jars("in", "B"), "-o", self.corpus)
        self.resume(writer)

        self.assert_corpus_holds("A", "B")

    def test_it_cannot_overwrite_a_dataset_that_its_successor_made(self) -> None:
        writer = self.pause_in_commit()

        self.jarquet("scan", self.local_jars("in", "A"), "-o", self.corpus)
        self.resume(writer)

        self.assert_corpus_holds("A")

    def test_it_cannot_commit_files_that_its_successor_has_cleared_away(self) -> None:
        self.jarquet("scan", self.local_jars("in", "A"), "-o", self.corpus)
        self.jarquet("compact", self.corpus)
        writer = self.pause_in_commit()

        self.assertIn("already compact", self.jarquet("compact", self.corpus))
        self.resume(writer)

        self.assert_corpus_holds("A")


if __name__ == "__main__":
    unittest.main()
