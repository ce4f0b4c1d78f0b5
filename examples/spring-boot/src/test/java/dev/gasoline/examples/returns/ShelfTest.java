package dev.gasoline.examples.returns;

import static dev.gasoline.assertions.BrowserAssert.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.springframework.boot.test.context.SpringBootTest.WebEnvironment.RANDOM_PORT;

import dev.gasoline.GasolineClient;
import dev.gasoline.browser.Element.State;
import dev.gasoline.junit.BaseUrl;
import dev.gasoline.junit.GasolineTest;
import dev.gasoline.results.ActionResult;
import dev.gasoline.results.Download;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;

/** UI tests that need nothing but Gasoline's client. Each starts signed out. */
@GasolineTest
@SpringBootTest(webEnvironment = RANDOM_PORT)
class ShelfTest {
  @LocalServerPort int port;

  @BaseUrl
  String baseUrl() {
    return "http://127.0.0.1:" + port;
  }

  private static void signIn(GasolineClient browser) {
    browser.navigate("/shelf");
    browser.type("label=Username", "clerk");
    browser.type("label=Password", System.getenv("PASSWORD"));
    browser.click("role=button[name=\"Sign in\"]");
  }

  @Test
  void signsIn(GasolineClient browser) {
    browser.navigate("/shelf");
    assertThat(browser).hasUrl("/login");

    signIn(browser);

    assertThat(browser).hasUrl("/shelf").hasText("h1", "Shelf");
  }

  @Test
  void fillsInAForm(GasolineClient browser) {
    signIn(browser);

    browser.type("label=Item", "Toaster");
    browser.select("label=Reason", "Damaged");
    browser.check("label=Urgent");
    browser.click("text=Take in");

    assertThat(browser)
        .hasCount("#arrived li", 2)
        .containsText("#arrived", "Toaster, damaged, urgent")
        .hasValue("label=Item", "")
        .hasState("label=Urgent", State.UNCHECKED);
  }

  @Test
  void uploadsAndDownloads(GasolineClient browser, @TempDir Path folder) throws IOException {
    signIn(browser);

    browser.upload(
        "label=List of items", Files.writeString(folder.resolve("new.txt"), "Iron\nFan"));
    browser.click("text=Import");
    Download list = browser.download("text=Export");

    assertEquals("shelf.txt", list.name());
    assertEquals(List.of("Kettle", "Iron", "Fan"), Files.readAllLines(list.file()));
  }

  @Test
  void opensANewTab(GasolineClient browser) {
    signIn(browser);

    ActionResult click = browser.click("role=link[name=\"Label\"]");
    browser.switchTab(click.openedTabs().get(0).id());

    assertThat(browser).hasUrl("/shelf/label?name=Kettle").hasText("h1", "Label for Kettle");
  }

  @Test
  void drags(GasolineClient browser) {
    signIn(browser);

    browser.drag("text=Kettle", "#inspected");

    assertThat(browser).containsText("#inspected", "Kettle").hasCount("#arrived li", 0);
  }
}
