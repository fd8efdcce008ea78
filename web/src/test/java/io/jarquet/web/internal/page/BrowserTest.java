package io.jarquet.web.internal.page;

import static io.jarquet.web.Mirror.MARKUP;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.ReportLibrary;
import io.jarquet.queries.internal.report.Request;
import io.jarquet.queries.internal.report.Selection;
import io.jarquet.web.Browser;
import io.jarquet.web.Browser.Screen;
import io.jarquet.web.Mirror;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;

/** Reads the offline page as a stranger would. {@code mvn -Pbrowser} runs it. */
@Tag("browser")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BrowserTest {
    private static final String OWN_REPORT = """
            -- name: own
            -- question: Is </h3><img src=x> text?
            -- chart: bar n by name
            SELECT DISTINCT name, CASE WHEN name LIKE '%Main' THEN 9 WHEN name LIKE '%Polite' THEN 10000 ELSE 20 END AS n
            FROM classes WHERE name NOT LIKE '%Greeter' ORDER BY name; -- </code></pre><img src=x>
            """;

    private final List<Report> reports = new ArrayList<>(ReportLibrary.all());
    private String address;
    private Browser browser;

    @BeforeAll
    void writeThePage(@TempDir Path folder) throws IOException {
        reports.add(ReportLibrary.parse("own.sql", OWN_REPORT));
        Request request = new Request(reports, new Selection(List.of(), false), Map.of(), null, HtmlReport.ROWS, true);
        Path page = folder.resolve("report.html");
        try (Database database = Database.open(Mirror.scannedIn(folder).dataset(), null, null);
                OutputStream out = Files.newOutputStream(page)) {
            List<String> warnings = new ArrayList<>();
            HtmlReport.write(database, request, out, warnings::add);
            assertThat(warnings).isEmpty();
        }
        address = page.toUri().toString();
        browser = new Browser();
    }

    @AfterAll
    void quit() {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void thePageAsksForNothingAndHoldsEveryReportWithItsChart() {
        browser.open(address, Screen.DESKTOP_LIGHT);
        List<String> requests = new ArrayList<>();
        for (LogEntry entry : browser.driver().manage().logs().get("performance")) {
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
        assertThat(browser.texts("script")).hasSize(1);
        assertThat(browser.texts("article h3 a"))
                .containsExactlyInAnyOrderElementsOf(
                        reports.stream().map(Report::name).toList());
        assertThat(browser.texts("figure:not(:has(svg path[fill^='#'], svg path[stroke^='#']))"))
                .isEmpty();
        assertThat(browser.texts("section:not(.brief) article:not(:has(table))"))
                .isEmpty();
        assertThat(String.join(" ", browser.texts("header, h3, .note, .extent")))
                .doesNotContain("`")
                .doesNotContainPattern("(?<![\\d,.])1 (archives|libraries|classes|rows|sites|methods)");
    }

    @ParameterizedTest
    @EnumSource(Screen.class)
    void aReaderGoesFromAFindingToItsChartAndFromAQuestionToItsSites(Screen screen) throws IOException {
        browser.open(address, screen);
        browser.inspect("page-top", screen);
        browser.find(".findings a[href='#release-reach']").click();
        assertThat(browser.texts(":target svg text")).contains("8", "17");

        // The contents are in reach from the middle of the page.
        WebElement contents = browser.driver().findElement(By.cssSelector("nav summary"));
        assertThat((Boolean) browser.driver()
                        .executeScript("return arguments[0].getBoundingClientRect().top >= 0", contents))
                .isTrue();
        if (browser.texts("nav details[open]").isEmpty()) {
            contents.sendKeys(Keys.ENTER);
        }
        browser.find("nav input").sendKeys("use reflection, and how");
        assertThat(browser.texts("nav li:not([hidden])"))
                .contains("Which libraries use reflection, and how?")
                .hasSizeLessThan(8);
        browser.inspect("page-search", screen);
        browser.find("nav a[href='#reflection']").sendKeys(Keys.ENTER);

        browser.find("#reflection .opener").sendKeys(Keys.ENTER);
        assertThat(browser.texts(":popover-open td:nth-child(2)"))
                .containsExactly("org.shop.Main", "org.shop.Main", "org.shop.Main");
        browser.inspect("page-sites", screen);
        browser.press(Keys.ESCAPE);
        assertThat(browser.texts(":popover-open")).isEmpty();

        for (String report : List.of("growth-by-year", "versions-by-year", "features-by-year")) {
            browser.find("#" + report + " figure");
            assertThat(browser.texts("#" + report + " svg text")).contains("2001", "2012", "2024", "undated");
            browser.inspect("page-" + report, screen);
        }
        assertThat(browser.texts("#features-by-year svg text")).contains("100%").doesNotContain("120", "120%");
    }

    @Test
    void theKeyboardSortsNumbersAsNumbers() {
        browser.open(address, Screen.DESKTOP_LIGHT);
        WebElement header = browser.find("#own th.n button");
        header.sendKeys(Keys.ENTER);
        assertThat(browser.texts("#own td.n")).containsExactly("10,000", "20", "9");
        header.sendKeys(Keys.ENTER);
        assertThat(browser.texts("#own td.n")).containsExactly("9", "20", "10,000");
        header.click();
        assertThat(browser.texts("#own td.n")).containsExactly("20", "10,000", "9");
    }

    @Test
    void aClassNamedAsMarkupStaysTextInTheTableTheChartAndItsTooltip() throws IOException {
        browser.open(address, Screen.DESKTOP_DARK);
        new Actions(browser.driver())
                .moveToElement(browser.find("#own .plot"), 100, -30)
                .perform();
        assertThat(browser.find("#own .plot strong").getDomProperty("textContent"))
                .isEqualTo(MARKUP);
        assertThat(browser.texts("#own svg text")).contains(MARKUP);
        assertThat(browser.texts("#own td")).contains(MARKUP);
        browser.inspect("page-markup", Screen.DESKTOP_DARK);
    }

    @Test
    void theButtonCopiesTheCommandThatIsShown() {
        browser.open(address, Screen.DESKTOP_LIGHT);
        browser.find("#reflection .sql summary").sendKeys(Keys.ENTER);
        browser.press(Keys.TAB, Keys.ENTER);
        browser.driver().executeScript("document.body.prepend(document.createElement('textarea'))");
        WebElement box = browser.find("textarea");
        box.sendKeys(Keys.chord(Keys.CONTROL, "v"));
        assertThat(box.getDomProperty("value"))
                .startsWith("jarquet sql corpus - <<'SQL'\n")
                .isEqualTo(browser.texts("#reflection pre").get(0));
    }
}
