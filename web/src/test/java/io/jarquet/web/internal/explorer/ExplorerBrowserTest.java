package io.jarquet.web.internal.explorer;

import static io.jarquet.web.Mirror.MARKUP;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.queries.Index;
import io.jarquet.web.Browser;
import io.jarquet.web.Browser.Screen;
import io.jarquet.web.Client;
import io.jarquet.web.Mirror;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** Follows a reader's paths through the explorer. {@code mvn -Pbrowser} runs it. */
@Tag("browser")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ExplorerBrowserTest {
    private Client client;
    private Browser browser;

    @BeforeAll
    void serve(@TempDir Path folder) throws IOException {
        Path dataset = Mirror.scannedIn(folder).dataset();
        Index.update(dataset);
        client = new Client(dataset, Duration.ofMinutes(5));
        browser = new Browser();
    }

    @AfterAll
    void stop() {
        if (browser != null) {
            browser.close();
        }
        client.close();
    }

    /** Types into the search box, and takes the first suggestion, all by keyboard. */
    private void search(String text, String name, Screen screen) throws IOException {
        browser.press("/", text);
        browser.find("[role=listbox][data-for='" + text + "'] [role=option]");
        browser.press(Keys.ARROW_DOWN);
        browser.inspect(name, screen);
        browser.press(Keys.ENTER);
    }

    /** Brings a panel into view, which starts its work, and waits until it is done. */
    private WebElement finished(String panel, String part) {
        browser.driver().executeScript("document.getElementById(arguments[0]).scrollIntoView()", panel);
        return browser.find("#" + panel + ":not([data-source]) " + part);
    }

    @ParameterizedTest
    @EnumSource(Screen.class)
    void theKeyboardGoesFromASearchToAnInstructionAndOnByItsLinks(Screen screen) throws IOException {
        browser.open(client.address().toString(), screen);
        assertThat(browser.driver().getCurrentUrl()).doesNotContain("secret");
        search("Greeter#gr", "explorer-suggestions", screen);
        browser.find("#users");
        WebElement sites = finished("users", "td.n a");
        assertThat(sites.getText()).isEqualTo("3");
        browser.inspect("explorer-member", screen);
        sites.sendKeys(Keys.ENTER);

        browser.find("#rows tr:last-child td.n a[href*='pc=17']").sendKeys(Keys.ENTER);
        WebElement owner = browser.find("div:has(> #here) a");
        assertThat(owner.getText()).isEqualTo("org.acme.Polite");
        browser.inspect("explorer-code", screen);
        owner.sendKeys(Keys.ENTER);

        browser.find(".facts a[href*='greeter-2.0.jar']");
        finished("supertypes", "table");
        assertThat(browser.texts("#supertypes td:first-child")).containsExactly("org.acme.Greeter", "java.lang.Object");
        browser.find(".facts a[href^='/artifact']").sendKeys(Keys.ENTER);
        WebElement library = browser.find(".facts a[href^='/library']");
        finished("about", "table");
        assertThat(browser.texts("#about td")).contains("MIT License");
        browser.inspect("explorer-artifact", screen);
        library.sendKeys(Keys.ENTER);
        browser.find("#versions");
        WebElement breaks = finished("breaks", "a[href*='breaking=1']");
        browser.inspect("explorer-library", screen);
        breaks.sendKeys(Keys.ENTER);
        browser.find("#rows table");
        assertThat(browser.texts("#rows td")).contains("removed", "void shout()");
    }

    @ParameterizedTest
    @EnumSource(names = {"DESKTOP_LIGHT", "PHONE_DARK"})
    void aBarLeadsToAHostileClassWhichStaysText(Screen screen) throws IOException {
        browser.open(client.address().resolve("/reports").toString(), screen);
        browser.inspect("explorer-reports", screen);
        browser.find("a[href='/report/reflection']").click();
        browser.find("input[name=latest]:not(:checked)").click();
        browser.find(".choices button").click();
        browser.find("input[name=latest][checked]");
        WebElement bar = finished("rows", "svg path[fill^='#'] ~ path[fill^='#']");
        browser.inspect("explorer-report", screen);
        new Actions(browser.driver()).click(bar).perform();

        browser.find("#rows td.n a[href*='pc=']").click();
        browser.find("#here");
        assertThat(browser.texts("h1")).containsExactly(MARKUP);
        assertThat(browser.texts("script")).containsExactly("");
        browser.inspect("explorer-hostile", screen);
        search("<img", "explorer-hostile-suggestions", screen);
        browser.find("#classes table");
        assertThat(browser.texts("h1")).containsExactly(Mirror.HOSTILE_JAR);
    }

    @Test
    void theConsoleRunsSortsAndCancels() throws IOException {
        browser.open(client.address().toString(), Screen.DESKTOP_DARK);
        browser.find("nav a[href='/sql']").click();
        type("SELECT sum(hash(range)) FROM range(10000000000000)");
        browser.find(".cancel").click();
        browser.find(".progress progress[hidden]");
        assertThat(browser.texts(".progress [role=status]")).containsExactly("Cancelled.");

        type("SELECT DISTINCT name FROM classes WHERE name LIKE 'org/%' ORDER BY name DESC");
        browser.find("#rows th a").sendKeys(Keys.ENTER);
        browser.find("#rows th[aria-sort=ascending]");
        assertThat(browser.texts("#rows td")).containsExactly("org/acme/Greeter", "org/acme/Polite", "org/shop/Main");
        browser.find(".schema input").sendKeys("catch_type");
        assertThat(browser.texts(".schema details:not([hidden]) summary"))
                .contains("exception_handlers")
                .doesNotContain("classes");
        browser.inspect("explorer-console", Screen.DESKTOP_DARK);
        browser.open(browser.driver().getCurrentUrl(), Screen.PHONE_LIGHT);
        browser.find("#rows table");
        browser.inspect("explorer-console", Screen.PHONE_LIGHT);
    }

    private void type(String script) {
        WebElement editor = browser.find("textarea");
        editor.clear();
        editor.sendKeys(script, Keys.chord(Keys.CONTROL, Keys.ENTER));
    }
}
