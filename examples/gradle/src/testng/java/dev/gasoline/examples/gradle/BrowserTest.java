package dev.gasoline.examples.gradle;

import dev.gasoline.Gasoline;
import dev.gasoline.GasolineClient;
import dev.gasoline.examples.shop.Release;
import dev.gasoline.examples.shop.Shop;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.BrowserPool;
import dev.gasoline.harness.ErrorCheck;
import java.util.ArrayList;
import java.util.List;
import org.testng.IHookCallBack;
import org.testng.IHookable;
import org.testng.ITestResult;
import org.testng.annotations.AfterClass;

/** Gives each TestNG test a fresh browser context, and fails it on a new browser error. */
abstract class BrowserTest implements IHookable {
  private final Shop shop =
      Shop.start(Release.valueOf(System.getProperty("shop.release", "V1")), 0);
  private final BrowserPool pool = new BrowserPool(BrowserOptions.defaults());
  private final ErrorCheck errors = new ErrorCheck();

  /** The running test's browser, and the errors that it allows. */
  GasolineClient browser;

  List<String> allowed;

  @Override
  public void run(IHookCallBack test, ITestResult result) {
    try (Gasoline gasoline = Gasoline.builder().browser(pool).pilot().build()) {
      browser = gasoline.client().withBaseUrl(shop.url().toString());
      allowed = new ArrayList<>();
      test.runTestMethod(result);
      if (result.getThrowable() == null) {
        String method = result.getMethod().getMethodName();
        errors.verify(gasoline, getClass(), method, allowed.toArray(String[]::new));
      }
    }
  }

  @AfterClass(alwaysRun = true)
  public void stop() {
    errors.close();
    pool.close();
    shop.close();
  }
}
