package dev.gasoline.internal.drive.commands;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.Box;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.browser.Dialog;
import dev.gasoline.browser.Element;
import dev.gasoline.browser.TabInfo;
import dev.gasoline.internal.Deadline;
import dev.gasoline.internal.browser.ElementQuery;
import dev.gasoline.internal.browser.Matches;
import dev.gasoline.internal.browser.PageInfo;
import dev.gasoline.internal.drive.page.ElementFinder;
import dev.gasoline.internal.drive.page.ElementHandle;
import dev.gasoline.internal.drive.page.ElementReader;
import dev.gasoline.internal.drive.page.Failures;
import dev.gasoline.internal.drive.page.Page;
import dev.gasoline.internal.drive.page.PageFrame;
import dev.gasoline.internal.drive.page.References;
import dev.gasoline.internal.redact.Redactor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one tab. A dialog that opens meanwhile ends the read at once. */
public final class TabReader {
  private static final Duration PATIENCE = Duration.ofSeconds(10);
  private static final int MAX_LINES = 10_000;
  private static final int MAX_MATCHES = 1000;

  private final Page page;
  private final References references;
  private final Deadline deadline = Deadline.after(PATIENCE);

  public TabReader(Page page, References references) {
    this.page = page;
    this.references = references;
  }

  public PageInfo info(TabInfo tab, @Nullable Dialog dialog) {
    String state;
    if (dialog != null || page.hasCrashed()) {
      state = dialog != null ? "blocked" : "crashed";
    } else if (page.tab.isLeaving()) {
      state = "loading";
    } else {
      try {
        JsonNode it = page.mainFrame(Deadline.after(Duration.ZERO)).call("page");
        JsonNode view = it.path("viewport");
        int status = it.path("status").asInt();
        return new PageInfo(
            tab,
            it.path("readyState").asText(),
            status > 0 && tab.url().startsWith("http") ? status : null,
            new Box(
                view.path("x").asInt(),
                view.path("y").asInt(),
                view.path("width").asInt(),
                view.path("height").asInt()),
            null);
      } catch (Failures.Gone e) {
        state = "loading";
      } catch (Failures.Silent e) {
        state = page.tab.isLeaving() ? "loading" : "frozen";
      }
    }
    return new PageInfo(tab, state, null, null, dialog);
  }

  public List<String> outline(@Nullable String selector) {
    ElementHandle root = selector == null ? null : finder().require(selector);
    List<String> lines = new ArrayList<>();
    addOutline(root == null ? page.mainFrame(deadline) : root.frame(), root, 0, lines);
    if (lines.size() > MAX_LINES) {
      lines.subList(MAX_LINES, lines.size()).clear();
      lines.add("- … cut after " + MAX_LINES + " lines; give a selector to see a part of the page");
    }
    return lines;
  }

  private int addOutline(
      PageFrame frame, @Nullable ElementHandle root, int indent, List<String> lines) {
    for (JsonNode row : frame.call("outline", root, MAX_LINES - lines.size())) {
      int depth = indent + row.path("depth").asInt();
      ElementHandle element = row.has("id") ? frame.element(row.get("id")) : null;
      lines.add(
          "  ".repeat(depth)
              + "- "
              + row.path("head").asText()
              + (element == null ? "" : " [ref=" + references.of(element) + "]")
              + row.path("tail").asText());
      if (element != null
          && row.path("frame").asBoolean()
          && frame.inChild(element, inner -> addOutline(inner, null, depth + 1, lines)).isEmpty()) {
        lines.add("  ".repeat(depth + 1) + "- … this frame has not loaded, or does not answer");
      }
    }
    return lines.size();
  }

  public Matches query(ElementQuery query) {
    String selector = query.selector();
    ElementFinder.Listing found;
    if (query.best()) {
      List<ElementHandle> best = finder().best(selector).stream().toList();
      found = new ElementFinder.Listing(best.size(), best);
    } else {
      found = finder().list(selector, Math.max(0, Math.min(query.limit(), MAX_MATCHES)));
    }
    List<Element> elements =
        found.first().stream().map(one -> new ElementReader(one, references).read(query)).toList();
    PageFrame top = page.mainFrame(deadline);
    boolean isFinal = query.best() && elements.stream().anyMatch(Element::visible);
    return new Matches(
        found.total(),
        elements,
        top.call("viewportWidth").asInt(),
        isFinal ? 0 : silentFrames(top),
        query.best() && elements.isEmpty() ? finder().nearest(selector) : "");
  }

  /** A search passes over a frame that has frozen, so finding nothing there proves nothing. */
  private static int silentFrames(PageFrame frame) {
    int silent = 0;
    for (ElementHandle element : frame.frameElements()) {
      try {
        silent += frame.child(element).map(TabReader::silentFrames).orElse(0);
      } catch (Failures.Silent e) {
        silent++;
      } catch (Failures.Gone e) {
        // A document that is gone holds no match.
      }
    }
    return silent;
  }

  public String screenshot(@Nullable String selector, boolean fullPage, Redactor redactor) {
    Box part = null;
    if (selector != null) {
      ElementHandle element = finder().require(selector);
      if (!element.isVisible()) {
        throw new BrowserException(
            Reason.ELEMENT_NOT_USABLE, "The element \"" + selector + "\" is not visible.", "");
      }
      part = element.describe(references).bounds();
    }
    return new ScreenshotTaker(page.mainFrame(deadline), redactor).take(part, fullPage);
  }

  private ElementFinder finder() {
    return new ElementFinder(page, references, deadline);
  }
}
