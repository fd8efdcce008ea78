package io.jarquet.web.internal.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.extract.Scan;
import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.fixtures.RealJars;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.ReportLibrary;
import io.jarquet.queries.internal.report.Request;
import io.jarquet.queries.internal.report.Selection;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;

/** Opens the page in Debian's {@code chromium}, through its {@code chromium-driver}. {@code mvn -Pbrowser} runs it. */
@Tag("browser")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BrowserTest {
    private static final String MARKUP = "</script><img src=x onerror=alert(1)>\"'&lt;";
    private static final String OWN_REPORT = """
            -- name: own
            -- question: Is </h3><img src=x> text?
            -- chart: bar n by name
            SELECT name, CASE WHEN name = 'Nine' THEN 9 WHEN name = 'Many' THEN 10000 ELSE 20 END AS n
            FROM classes WHERE name IN ('Nine', 'Many') OR name LIKE '<%' ORDER BY name; -- </code></pre><img src=x>
            """;

    private final List<Report> reports = new ArrayList<>(ReportLibrary.all());
    private String address;
    private ChromeDriver browser;

    private static void writeCorpus(Path repository) throws IOException {
        ClassWriter hostile = new ClassWriter(0);
        hostile.visit(Opcodes.V1_8, 0, MARKUP, null, "java/lang/Object", null);
        new Jar()
                .addAll(Javac.compile("class Nine {} class Many {}"))
                .add("Hostile.class", hostile.toByteArray())
                .writeTo(repository.resolve("<img src=x>.jar"));
        Files.copy(RealJars.named("junit-3.8.1.jar"), repository.resolve("junit-3.8.1.jar"));
    }

    @BeforeAll
    void openThePage(@TempDir Path folder) throws IOException {
        Path repository = Files.createDirectory(folder.resolve("repository"));
        writeCorpus(repository);
        Path dataset = folder.resolve("dataset");
        Scan.of(List.of(repository)).into(dataset).run();
        reports.add(ReportLibrary.parse("own.sql", OWN_REPORT));
        Request request = new Request(reports, new Selection(List.of(), false), Map.of(), null, HtmlReport.ROWS, false);
        Path page = dataset.resolveSibling("report.html");
        try (Database database = Database.open(dataset, null, null);
                OutputStream out = Files.newOutputStream(page)) {
            HtmlReport.write(database, request, out, warning -> {});
        }
        ChromeOptions options = new ChromeOptions()
                .setBinary("/usr/bin/chromium")
                .addArguments("--headless=new", "--no-sandbox", "--disable-dev-shm-usage", "--window-size=1280,900")
                .addArguments("--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND");
        options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(new File("/usr/bin/chromedriver"))
                        .build(),
                options);
        address = page.toUri().toString();
        browser.get("about:blank");
        browser.manage().logs().get("performance");
        browser.get(address);
    }

    @AfterAll
    void quit() {
        if (browser != null) {
            browser.quit();
        }
    }

    /** A blocked script, image or request would be logged too. */
    @AfterEach
    void theConsoleIsEmpty() {
        assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
    }

    @Test
    void thePageAsksForNothingButItself() {
        List<String> requests = new ArrayList<>();
        for (LogEntry entry : browser.manage().logs().get("performance")) {
            JsonObject event =
                    JsonParser.parseString(entry.getMessage()).getAsJsonObject().getAsJsonObject("message");
            if (event.get("method").getAsString().equals("Network.requestWillBeSent")) {
                requests.add(event.getAsJsonObject("params")
                        .getAsJsonObject("request")
                        .get("url")
                        .getAsString());
            }
        }
        assertThat(requests).containsExactly(address);
    }

    @Test
    void everyReportIsUnderItsNameAndEveryChartIsDrawn() {
        assertThat(browser.executeScript("return [...document.querySelectorAll('article')].map(each => each.id)"))
                .isEqualTo(reports.stream().map(Report::name).toList());
        assertThat(browser.executeScript("""
                        return [...document.querySelectorAll('figure')]
                            .filter(figure => !figure.querySelector('svg path[fill^="#"], svg path[stroke^="#"]'))
                            .map(figure => figure.closest('article').id)""")).isEqualTo(List.of());
        assertThat(browser.findElements(By.cssSelector("#own svg path[fill^='#']")))
                .hasSize(3);
        assertThat(texts("#class-versions svg text")).contains("1.1", "8", "17", "100");
    }

    @Test
    void theKeyboardSortsNumbersAsNumbers() {
        WebElement header = browser.findElement(By.cssSelector("#own th.n button"));
        header.sendKeys(Keys.ENTER);
        assertThat(texts("#own td.n")).containsExactly("10,000", "20", "9");
        header.sendKeys(Keys.ENTER);
        assertThat(texts("#own td.n")).containsExactly("9", "20", "10,000");
        header.click();
        assertThat(texts("#own td.n")).containsExactly("20", "10,000", "9");
    }

    @Test
    void aClassNamedAsMarkupStaysTextInTheTableTheChartAndItsTooltip() {
        WebElement bar = browser.findElement(By.cssSelector("#own svg path[fill^='#']"));
        browser.executeScript("arguments[0].scrollIntoView({block: 'center'})", bar);
        WebElement plot = browser.findElement(By.cssSelector("#own .plot"));
        new Actions(browser).moveToElement(plot, 100, -25).pause(500).perform();
        assertThat(texts("#own .plot strong")).containsExactly(MARKUP);
        assertThat(texts("#own svg text")).contains(MARKUP);
        assertThat(texts("#own td")).contains(MARKUP);
        assertThat(browser.findElements(By.tagName("img"))).isEmpty();
        assertThat(browser.findElements(By.tagName("script"))).hasSize(1);
    }

    @Test
    void aPhoneInTheDarkNeedsNoSidewaysScrolling() {
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", "dark"))));
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 360, "height", 700, "deviceScaleFactor", 1, "mobile", false));
        try {
            browser.executeScript("dispatchEvent(new Event('resize'))");
            assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
                    .isLessThanOrEqualTo(360);
            assertThat(browser.findElement(By.tagName("body")).getCssValue("background-color"))
                    .matches("rgba?\\(\\d\\d, \\d\\d, \\d\\d.*");
        } finally {
            browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
            browser.executeScript("dispatchEvent(new Event('resize'))");
        }
    }

    private List<String> texts(String selector) {
        return browser.findElements(By.cssSelector(selector)).stream()
                .map(element -> element.getDomProperty("textContent"))
                .toList();
    }
}
