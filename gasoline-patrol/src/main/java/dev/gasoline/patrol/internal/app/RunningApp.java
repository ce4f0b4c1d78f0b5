package dev.gasoline.patrol.internal.app;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.redact.Credentials;
import dev.gasoline.internal.redact.Redactor;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An app that someone else serves. */
public record RunningApp(String url) implements App, App.Served {
  private static final int MAX_URL = 2000;
  private static final int MAX_PORT = 65_535;
  private static final Pattern URL =
      Pattern.compile(
          "(?i)https?://(?:[\\w.-]+|\\[[0-9a-f:.]+])(?::(\\d{1,5}))?(?:[/?#]\\P{Cntrl}*)?");

  public RunningApp {
    url = url.strip();
    Matcher parts = URL.matcher(url);
    if (url.length() > MAX_URL
        || !parts.matches()
        || Integer.parseInt(requireNonNullElse(parts.group(1), "80")) > MAX_PORT) {
      throw new IllegalArgumentException(
          "\"%s\" is not an http or https URL of at most %d characters, without a user name. Write it like http://localhost:8080."
              .formatted(
                  Terminal.safe(Text.clip(new Redactor(List.of(), List.of()).url(url), 100)),
                  MAX_URL));
    }
  }

  @Override
  public String name() {
    return url;
  }

  @Override
  public List<String> secrets() {
    return Credentials.inUrl(url).stream().map(found -> found.value()).toList();
  }

  @Override
  public Served open(Consumer<String> progress) {
    return this;
  }

  @Override
  public void close() {}
}
