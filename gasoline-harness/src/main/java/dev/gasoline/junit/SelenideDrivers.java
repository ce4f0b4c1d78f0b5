package dev.gasoline.junit;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.internal.borrow.Reflection;
import dev.gasoline.harness.internal.borrow.SuiteBrowser;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Follows the driver behind Selenide's static methods on this thread. Selenide starts it inside
 * {@code open}, so a listener on its log starts it a moment earlier, and has it watched.
 */
record SelenideDrivers(Class<?> runner, Class<?> logger, Class<?> listener, Class<?> event) {
  private static final String PACKAGE = "com.codeborne.selenide.";
  private static final String LISTENER_NAME = "gasoline";

  /** Nothing if the suite has no Selenide. */
  static Optional<SelenideDrivers> on(ClassLoader loader) {
    try {
      return Optional.of(
          new SelenideDrivers(
              loader.loadClass(PACKAGE + "WebDriverRunner"),
              loader.loadClass(PACKAGE + "logevents.SelenideLogger"),
              loader.loadClass(PACKAGE + "logevents.LogEventListener"),
              loader.loadClass(PACKAGE + "logevents.LogEvent")));
    } catch (ClassNotFoundException absent) {
      return Optional.empty();
    }
  }

  void follow(TestWatch test) {
    test.offer(started(), SuiteBrowser.FROM_NOW);
    Object hook =
        Proxy.newProxyInstance(
            listener.getClassLoader(),
            new Class<?>[] {listener},
            (proxy, method, arguments) -> hear(test, method, arguments));
    try {
      logger.getMethod("addListener", String.class, listener).invoke(null, LISTENER_NAME, hook);
    } catch (ReflectiveOperationException e) {
      throw new BrowserException("This version of Selenide takes no listener.", e);
    }
  }

  private @Nullable Object hear(TestWatch test, Method method, Object[] arguments)
      throws ReflectiveOperationException {
    if (method.getDeclaringClass() == Object.class) {
      return method.invoke(this, arguments);
    } else if (method.getName().equals("beforeEvent")) {
      if (opensAPage(arguments[0])) {
        var unused = Reflection.call(runner, null, "getAndCheckWebDriver");
      }
      test.offer(started(), test.startedAt);
    }
    return null;
  }

  /** An instance of {@code SelenideDriver} logs the same, and has a driver of its own. */
  private boolean opensAPage(Object entry) {
    return Reflection.call(event, entry, "getElement").equals(Optional.of("open"))
        && StackWalker.getInstance()
            .walk(
                calls -> calls.anyMatch(call -> call.getClassName().equals(PACKAGE + "Selenide")));
  }

  List<Object> started() {
    return Reflection.call(runner, null, "hasWebDriverStarted").equals(Optional.of(true))
        ? Reflection.call(runner, null, "getWebDriver").stream().toList()
        : List.of();
  }

  void leave() {
    try {
      logger.getMethod("removeListener", String.class).invoke(null, LISTENER_NAME);
    } catch (ReflectiveOperationException e) {
      throw new BrowserException("This version of Selenide keeps its listeners.", e);
    }
  }
}
