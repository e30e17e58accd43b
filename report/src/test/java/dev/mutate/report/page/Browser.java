package dev.mutate.report.page;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The machine's own Chromium, headless, and unable to find any host. */
final class Browser implements AutoCloseable {
  /** Selectors joined with {@code >>}, each of which looks into the shadow root of the last. */
  private static final String FIND =
      """
      const [first, ...rest] = arguments[0].split('>>');
      const found = rest.reduce(
        (hosts, step) => hosts.flatMap((host) => [...host.shadowRoot.querySelectorAll(step)]),
        [...document.querySelectorAll(first)]);
      """;

  private static final Pattern REQUEST = Pattern.compile("\"url\":\"((?!data:|about:)[^\"#]+)");

  private static final Optional<File> CHROMIUM =
      find("chromium", "chromium-browser", "google-chrome");
  private static final Optional<File> CHROMEDRIVER = find("chromedriver");
  private static final String MISSING =
      "Put chromium and chromedriver on PATH, or give -Dmutate.chromium=FILE and -Dmutate.chromedriver=FILE.";

  private final ChromeDriverService service;
  private final RemoteWebDriver driver;

  Browser() throws IOException {
    File chromium = CHROMIUM.orElseThrow(() -> new IOException(MISSING));
    File chromedriver = CHROMEDRIVER.orElseThrow(() -> new IOException(MISSING));
    ChromeOptions options = new ChromeOptions().setBinary(chromium);
    options.addArguments(
        "--headless",
        "--window-size=1280,900",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--no-first-run",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND",
        "--force-prefers-reduced-motion");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability(
        "goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL", LogType.PERFORMANCE, "ALL"));
    service =
        new ChromeDriverService.Builder()
            .usingDriverExecutable(chromedriver)
            .usingAnyFreePort()
            .build();
    service.start();
    try {
      driver = new RemoteWebDriver(service.getUrl(), options, false);
    } catch (RuntimeException e) {
      service.stop();
      throw e;
    }
  }

  /** Says why, since Maven prints only how many tests were skipped. */
  static boolean isSkipped() {
    if ((CHROMIUM.isPresent() && CHROMEDRIVER.isPresent())
        || Boolean.getBoolean("mutate.browser.required")) {
      return false;
    }
    System.err.println("SKIPPED: the browser tests of report.html. " + MISSING);
    return true;
  }

  private static Optional<File> find(String... names) {
    String extension = File.separatorChar == '/' ? "" : ".exe";
    Stream<File> onPath =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name + extension)));
    return Optional.ofNullable(System.getProperty("mutate." + names[0]))
        .map(File::new)
        .or(() -> onPath.filter(File::canExecute).findFirst());
  }

  /** Forgets the requests of earlier pages. */
  void open(String address) {
    driver.get("about:blank");
    requests();
    driver.get(address);
    settle();
  }

  void click(String selector) {
    ((WebElement)
            run(FIND + "found[0].scrollIntoView({block: 'center'}); return found[0];", selector))
        .click();
    settle();
  }

  void back() {
    driver.navigate().back();
    settle();
  }

  /** The page needs an event and two timers to follow a link. */
  private void settle() {
    driver.executeAsyncScript(
        "const wait = (n) => n ? setTimeout(wait, 0, n - 1) : arguments[0]();"
            + "requestAnimationFrame(() => wait(4));");
  }

  /** The texts of the visible elements, with each run of white space as one space. */
  List<String> texts(String selector) {
    String script =
        """
        return found
          .filter((each) => each.checkVisibility({visibilityProperty: true}))
          .map((each) => (each.innerText ?? each.textContent).replace(/\\s+/g, ' ').trim());
        """;
    return ((List<?>) run(FIND + script, selector)).stream().map(String::valueOf).toList();
  }

  String text(String selector) {
    return String.join(" ", texts(selector)).strip();
  }

  Object run(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  /** Uncaught errors and breaches of the page's policy, since the last call. */
  List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .filter(entry -> entry.getLevel().equals(Level.SEVERE))
        .map(LogEntry::getMessage)
        .toList();
  }

  /** The addresses that the page asked for, since the last call. */
  List<String> requests() {
    return driver.manage().logs().get(LogType.PERFORMANCE).getAll().stream()
        .map(LogEntry::getMessage)
        .filter(message -> message.contains("\"Network.requestWillBeSent\""))
        .flatMap(message -> REQUEST.matcher(message).results())
        .map(match -> match.group(1))
        .distinct()
        .toList();
  }

  @Override
  public void close() {
    try {
      driver.quit();
    } finally {
      service.stop();
    }
  }
}
