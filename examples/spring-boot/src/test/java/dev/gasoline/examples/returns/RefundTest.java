package dev.gasoline.examples.returns;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.springframework.boot.test.context.SpringBootTest.WebEnvironment.RANDOM_PORT;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.junit.UsePlaywright;
import dev.gasoline.junit.GasolineTest;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;

/** An ordinary Playwright test. It does not look at the amount, so it passes on both releases. */
@GasolineTest
@SpringBootTest(webEnvironment = RANDOM_PORT)
@UsePlaywright(Browsers.class)
class RefundTest {
  @LocalServerPort int port;

  @Test
  void aDamagedOrderIsRefunded(Page page) {
    page.navigate("http://127.0.0.1:" + port + "/");
    page.getByLabel("Username").fill("clerk");
    page.getByLabel("Password").fill(System.getenv("PASSWORD"));
    page.click("button");

    page.getByLabel("Order number").fill("A-1042");
    page.getByText("Open order").click();
    page.getByLabel("Reason").selectOption("damaged");
    page.getByLabel("Receipt").setInputFiles(Path.of("src/test/resources/receipt.txt"));
    page.getByText("Work out the refund").click();

    assertThat(page.locator("h1")).hasText("Refund");
  }
}
