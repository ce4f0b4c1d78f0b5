package dev.gasoline.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Fails a test on a new uncaught error, console error or failed request in its browser.
 *
 * <pre>{@code
 * @GasolineTest
 * class CartTest {
 *   @Test
 *   void appliesACoupon(GasolineClient browser) {
 *     browser.navigate("http://localhost:8080/cart");
 *     browser.click("text=Apply");
 *   }
 * }
 * }</pre>
 *
 * <p>It watches the Playwright {@code Page}, {@code BrowserContext} or {@code Browser}, or the
 * Selenium {@code WebDriver}, in any field or parameter of the test, and Selenide's driver. Give
 * any other to a {@link BrowserWatch} parameter. A {@code GasolineClient} parameter is a client of
 * that browser, or else of a fresh context in one browser that Gasoline launches for the run. A
 * test in which no browser was watched fails.
 *
 * <p>Its attributes make the browser imitate a device or conditions. Those on a method are laid
 * over those on its class.
 *
 * <p>{@code -Dgasoline.record=true} accepts today's errors, in {@code .gasoline/known-errors.txt}.
 *
 * @see BaseUrl
 * @see AllowError
 * @see ExpectError
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@ExtendWith(GasolineExtension.class)
public @interface GasolineTest {
  /** The viewport's width in CSS pixels, in place of the device's own. */
  int width() default 0;

  /** The viewport's height in CSS pixels, in place of the device's own. */
  int height() default 0;

  /** The name of a {@code Device} to imitate, such as {@code phone} or {@code iPhone 15}. */
  String device() default "";

  /** What {@code prefers-color-scheme} matches: {@code light} or {@code dark}. */
  String colorScheme() default "";

  /** Whether every request fails. {@code GasolineClient.emulate} can end that. */
  boolean offline() default false;

  /** The connection's speed: {@code slow_3g}, {@code slow_4g}, {@code fast_4g} or {@code full}. */
  String network() default "";

  /** How many times slower scripts run, from 1 to 20. */
  int cpu() default 0;
}
