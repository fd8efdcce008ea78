package io.jarquet.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** Debian's {@code chromium}, through its {@code chromium-driver}. It can reach no host but 127.0.0.1. */
public final class Browser implements AutoCloseable {
    private final ChromeDriver driver;

    public enum Screen {
        DESKTOP_LIGHT(1280, "light"),
        DESKTOP_DARK(1280, "dark"),
        PHONE_LIGHT(390, "light"),
        PHONE_DARK(390, "dark");

        private final int width;
        private final String scheme;

        Screen(int width, String scheme) {
            this.width = width;
            this.scheme = scheme;
        }
    }

    public Browser() {
        ChromeOptions options = new ChromeOptions()
                .setBinary("/usr/bin/chromium")
                .addArguments("--headless=new", "--no-sandbox", "--disable-dev-shm-usage", "--no-proxy-server")
                .addArguments("--disable-background-networking", "--hide-scrollbars")
                .addArguments("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(new File("/usr/bin/chromedriver"))
                        .build(),
                options);
        // Only finding one element waits, and only until it is there.
        driver.manage().timeouts().implicitlyWait(Duration.ofMinutes(2));
    }

    public ChromeDriver driver() {
        return driver;
    }

    public void open(String address, Screen screen) {
        driver.get("about:blank");
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", screen.scheme))));
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", screen.width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
        driver.manage().logs().get("performance");
        driver.get(address);
    }

    /** Waits for the element, and scrolls to it. */
    public WebElement find(String selector) {
        WebElement element = driver.findElement(By.cssSelector(selector));
        driver.executeScript("arguments[0].scrollIntoView({block: 'center', inline: 'end'})", element);
        return element;
    }

    public List<String> texts(String selector) {
        return ((List<?>) driver.executeScript(
                        "return [...document.querySelectorAll(arguments[0])].map(each => each.textContent)", selector))
                .stream().map(String::valueOf).toList();
    }

    public void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    /** Checks what holds for every view, and leaves a picture of it in {@code target/screenshots}. */
    public void inspect(String name, Screen screen) throws IOException {
        Path folder = Files.createDirectories(Path.of("target", "screenshots"));
        Files.write(folder.resolve(name + "-" + screen + ".png"), driver.getScreenshotAs(OutputType.BYTES));
        assertThat((Long) driver.executeScript("return document.documentElement.scrollWidth"))
                .as("the width of " + name)
                .isLessThanOrEqualTo(screen.width);
        assertThat(driver.findElement(By.tagName("body")).getCssValue("background-color"))
                .matches(screen.scheme.equals("dark") ? "rgba?\\(\\d\\d,.*" : "rgba?\\(2\\d\\d,.*");
        assertThat(texts("img")).isEmpty();
        // A blocked script, style or request would be logged.
        assertThat(driver.manage().logs().get("browser").getAll()).isEmpty();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
