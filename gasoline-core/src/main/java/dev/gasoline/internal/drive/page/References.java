package dev.gasoline.internal.drive.page;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.internal.Deadline;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Names such as {@code e12} for elements. A name is never given to a second element. */
public final class References {
  private static final Pattern FORM =
      Pattern.compile("e(\\d{1,15})|ref=e(\\d{1,15})|\\[ref=[\"']?e(\\d{1,15})[\"']?]");
  private static final int MAX_KEPT = 50_000;

  private final Map<Long, ElementHandle> elements = new LinkedHashMap<>();
  private long last;

  public synchronized String of(ElementHandle element) {
    Map<Integer, Long> known = element.frame().world().references;
    if (known.isEmpty()) {
      elements.values().removeIf(old -> old.frame().world().gone);
    }
    long number = known.computeIfAbsent(element.id(), first -> ++last);
    elements.remove(number);
    elements.put(number, element);
    if (elements.size() > MAX_KEPT) {
      elements.remove(elements.keySet().iterator().next());
    }
    return "e" + number;
  }

  /**
   * The element that a selector refers to, if it is a reference.
   *
   * @throws BrowserException if it is one, but not to an element that this tab still has
   */
  Optional<ElementHandle> resolve(String selector, Page page, Deadline deadline) {
    if (!isReference(selector)) {
      return Optional.empty();
    }
    long number = Long.parseLong(selector.replaceAll("\\D", ""));
    ElementHandle element = lookUp(number);
    Page home = element.frame().page();
    if (home != page && !home.closed && !home.connection.isLost()) {
      throw new BrowserException(
          Reason.ELEMENT_NOT_FOUND,
          "The reference e" + number + " belongs to tab " + home.tab.id() + ".",
          "Switch to that tab first.");
    }
    try {
      if (home == page) {
        element.until(deadline).isVisible();
        return Optional.of(element.until(deadline));
      }
    } catch (Failures.Gone e) {
      // Reported below.
    }
    throw stale(number);
  }

  static boolean isReference(String selector) {
    return FORM.matcher(selector.strip()).matches();
  }

  private synchronized ElementHandle lookUp(long number) {
    ElementHandle element = elements.get(number);
    if (number > last || number == 0) {
      throw unusable("No element has the reference e" + number + ".");
    } else if (element == null || element.frame().world().gone) {
      throw stale(number);
    }
    return element;
  }

  private static BrowserException stale(long number) {
    return unusable("The reference e" + number + " is stale: its element has left the page.");
  }

  private static BrowserException unusable(String message) {
    return new BrowserException(
        Reason.ELEMENT_NOT_FOUND, message, "Take a new snapshot, and use a reference from it.");
  }
}
