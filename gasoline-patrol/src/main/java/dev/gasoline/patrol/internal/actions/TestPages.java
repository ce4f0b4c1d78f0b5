package dev.gasoline.patrol.internal.actions;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The pages of one test by their ids, and which is active. For Playwright's thread only. */
final class TestPages {
  private final Page initial;
  private final Map<String, Page> open = new LinkedHashMap<>();
  private final List<Consumer<Page>> listeners = new ArrayList<>();
  private final List<String> downloads = new ArrayList<>();
  private volatile Page active;
  private int count;
  private boolean opening;

  TestPages(Page initial) {
    this.initial = initial;
    active = initial;
    add(initial);
    initial.context().onPage(this::add);
  }

  /** Tells of the initial page at once, and of each later one. */
  void onPage(Consumer<Page> listener) {
    listeners.add(listener);
    listener.accept(initial);
  }

  /** Whether the page that is being announced is one that the app opened. */
  boolean isPopup(Page page) {
    return !opening && !page.equals(initial);
  }

  BrowserContext context() {
    return initial.context();
  }

  Page active() {
    return active;
  }

  List<String> ids() {
    return List.copyOf(open.keySet());
  }

  String idOf(Page page) {
    return open.entrySet().stream()
        .filter(entry -> entry.getValue().equals(page))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("the page has been closed."));
  }

  /** The names of the files that any page has downloaded. The list may be cleared. */
  List<String> downloads() {
    return downloads;
  }

  String open(String url) {
    Page page;
    opening = true;
    try {
      page = context().newPage();
    } finally {
      opening = false;
    }
    try {
      page.navigate(url);
    } catch (PlaywrightException e) {
      page.close();
      throw e;
    }
    return idOf(page);
  }

  void switchTo(String id) {
    active = find(id);
    active.bringToFront();
  }

  void switchToInitial() {
    switchTo(idOf(initial));
  }

  void close(String id) {
    Page page = find(id);
    if (page.equals(initial)) {
      throw new IllegalArgumentException(id + " runs the test, so it cannot be closed.");
    }
    page.close();
    forget(page);
  }

  private Page find(String id) {
    Page page = open.get(id);
    if (page == null) {
      throw new IllegalArgumentException("there is no page \"" + id + "\", only " + ids() + ".");
    }
    return page;
  }

  private void add(Page page) {
    open.put("page_" + count++, page);
    page.onClose(this::forget);
    page.onDownload(download -> downloads.add(download.suggestedFilename()));
    listeners.forEach(listener -> listener.accept(page));
  }

  private void forget(Page page) {
    open.values().remove(page);
    if (active.equals(page)) {
      active = initial;
    }
  }
}
