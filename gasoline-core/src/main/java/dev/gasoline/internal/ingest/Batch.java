package dev.gasoline.internal.ingest;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.TabInfo;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.pilot.Session;
import dev.gasoline.internal.tools.Workspace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the entries of one post share: who sent them, and when. */
final class Batch {
  private static final int MAX_URL = 8192;

  private final Workspace workspace;
  private final DocumentNumbers documents;
  private final String session;
  private final String tab;
  private final long now;
  private final Map<String, String> activeTabs = new HashMap<>();
  private final Map<String, List<TabInfo>> openTabs = new HashMap<>();

  Batch(Payload envelope, Workspace workspace, DocumentNumbers documents) {
    this.workspace = workspace;
    this.documents = documents;
    Sender sender = new Sender(envelope);
    String named = sender.session();
    session = named.isEmpty() ? workspace.sessions().active().map(Session::id).orElse("") : named;
    tab = sender.tab();
    now = workspace.clock().millis();
  }

  /** When and where an entry happened. Its page may be a path, or empty for the tab's own. */
  Stamp stamp(Payload entry, String page) {
    Sender sender = new Sender(entry);
    long time =
        entry
            .field("ts", PostedTime.class)
            .or(() -> entry.field("timestamp", PostedTime.class))
            .map(PostedTime::millis)
            .filter(given -> given > 0)
            .orElse(now);
    return stamp(tab(sender.session(), sender.tab()), page, time);
  }

  /** The stamp of the batch as a whole. */
  Stamp stamp() {
    return stamp(tab("", ""), "", now);
  }

  /** Masks a text that the recorder takes for the browser's own words. */
  String redacted(String text) {
    return Text.clip(workspace.redactor().text(Text.clip(text, 10_000)), 300);
  }

  void learnTyped(String value) {
    workspace.recorder().learnTyped(value);
  }

  private Stamp stamp(DocumentNumbers.Tab where, String page, long time) {
    String url = Text.clip(page, MAX_URL);
    long document;
    if (url.isEmpty()) {
      url = pageOf(where);
      document = documents.current(where).number();
    } else {
      url = url.startsWith("/") ? Urls.resolve(pageOf(where), url).orElse(url) : url;
      document = documents.numberOf(where, url, time);
    }
    return new Stamp(0, time, where.session(), where.id(), document, url, Stamp.Source.PAGE, null);
  }

  private DocumentNumbers.Tab tab(String ownSession, String ownTab) {
    String in = ownSession.isEmpty() ? session : ownSession;
    String id = ownTab.isEmpty() ? tab : ownTab;
    return new DocumentNumbers.Tab(
        in, id.isEmpty() ? activeTabs.computeIfAbsent(in, this::active) : id);
  }

  private String active(String id) {
    return workspace.sessions().find(id).flatMap(one -> one.view().activeTab()).orElse("");
  }

  private String pageOf(DocumentNumbers.Tab where) {
    for (TabInfo open : openTabs.computeIfAbsent(where.session(), this::tabsOf)) {
      if (open.id().equals(where.id()) && !open.url().isEmpty()) {
        return open.url();
      }
    }
    return documents.current(where).url();
  }

  private List<TabInfo> tabsOf(String id) {
    try {
      return workspace.sessions().find(id).map(one -> one.view().tabs()).orElse(List.of());
    } catch (BrowserException e) {
      // The entries are worth having without their page.
      return List.of();
    }
  }
}
