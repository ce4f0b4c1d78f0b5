package dev.gasoline.harness.internal.playwright;

import com.microsoft.playwright.PlaywrightException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Playwright's exceptions, whose messages wrap the reason in the stack of its driver. */
public final class PlaywrightErrors {
  private static final Pattern REASON = Pattern.compile("(?s)message='(.*?)\n\\s*name='");
  private static final String LOG = "\nCall log:";

  private PlaywrightErrors() {}

  /** What went wrong, in one line or several. */
  public static String reason(PlaywrightException e) {
    String text = String.valueOf(e.getMessage());
    Matcher reason = REASON.matcher(text);
    return (reason.find() ? reason.group(1) : text.split(LOG, 2)[0]).strip();
  }

  /** What Playwright did before it gave up, without repeats. */
  public static List<String> callLog(PlaywrightException e) {
    String text = String.valueOf(e.getMessage());
    int start = text.lastIndexOf(LOG);
    return start < 0
        ? List.of()
        : text.substring(start + LOG.length())
            .lines()
            .map(line -> line.replaceFirst("^[\\s-]+(\\d+ × )?", ""))
            .filter(line -> !line.isEmpty())
            .distinct()
            .toList();
  }
}
