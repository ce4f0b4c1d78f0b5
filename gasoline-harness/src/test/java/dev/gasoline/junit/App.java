package dev.gasoline.junit;

import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.junit.OptionsFactory;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.install.BrowserFinder;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.testing.Site;
import java.util.List;
import java.util.Map;

/** The pages that the sample tests use, and how their Playwright starts. */
public final class App implements OptionsFactory {

  static Site serve() {
    return new Site()
        .page("/clean", "<h1>Clean</h1>")
        .page(
            "/wide",
            """
            <meta name=viewport content="width=device-width">
            <style>@media (prefers-color-scheme: dark) { body { color: white } }</style>
            <div style="width: 600px">Wide</div>
            """)
        .page("/cart", "<button id=save>Save</button><script src=/cart.js></script>")
        .script(
            "/cart.js",
            """
            document.querySelector('#save').onclick = async () => {
              const cart = await (await fetch('/api/cart', { method: 'POST' })).json();
              cart.total();
            };
            """)
        .json("/api/cart", 200, "{}")
        .page(
            "/logs",
            "<script>console.error(new URLSearchParams(location.search).get('text'))</script>")
        .page("/calls", "<script>fetch(new URLSearchParams(location.search).get('path'))</script>")
        .json("/admin*", 403, "{\"error\": \"Ask the owner\"}")
        .handle(
            "/api/slow",
            exchange -> {
              Thread.sleep(300);
              Site.reply(exchange, 500, "application/json", "{}");
            })
        .handle("/api/empty", exchange -> exchange.setStatusCode(204))
        .page(
            "/harmless",
            """
            <script>
              document.head.insertAdjacentHTML('beforeend', '<link rel=icon href=/img/tab.png>');
              fetch('/api/empty');
              const stop = new AbortController();
              fetch('/api/slow', { signal: stop.signal }).catch(() => {});
              stop.abort();
              console.warn('only a warning');
            </script>
            """);
  }

  static Playwright.CreateOptions noDownload() {
    return new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1"));
  }

  static BrowserType.LaunchOptions chromium() {
    return new BrowserType.LaunchOptions()
        .setArgs(List.of("--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"))
        .setExecutablePath(
            new BrowserFinder(Machine.current()).find(BrowserOptions.defaults()).executable());
  }

  @Override
  public com.microsoft.playwright.junit.Options getOptions() {
    return new com.microsoft.playwright.junit.Options()
        .setPlaywrightCreateOptions(noDownload())
        .setLaunchOptions(chromium());
  }
}
