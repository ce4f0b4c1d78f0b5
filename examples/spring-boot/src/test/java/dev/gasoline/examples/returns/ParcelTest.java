package dev.gasoline.examples.returns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.springframework.boot.test.context.SpringBootTest.WebEnvironment.RANDOM_PORT;

import dev.gasoline.junit.GasolineTest;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriver;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;

/** An ordinary Selenium test. It stops one link short of the second release's failing page. */
@GasolineTest
@SpringBootTest(webEnvironment = RANDOM_PORT)
class ParcelTest {
  private final WebDriver driver = Browsers.selenium();

  @LocalServerPort int port;

  @AfterEach
  void quit() {
    driver.quit();
  }

  @Test
  void aParcelIsFoundByItsNumber() {
    driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(10));
    driver.get("http://127.0.0.1:" + port + "/");
    driver.findElement(By.name("username")).sendKeys("clerk");
    driver.findElement(By.name("password")).sendKeys(System.getenv("PASSWORD"), Keys.ENTER);

    driver.findElement(By.cssSelector("[action='/parcel'] input")).sendKeys("PX-7781", Keys.ENTER);

    assertThat(driver.findElement(By.cssSelector("h1 span")).getText()).isEqualTo("PX-7781");
  }
}
