package dev.gasoline.internal.tools;

import dev.gasoline.capture.ActionEvent;
import dev.gasoline.capture.Body;
import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Facts;
import dev.gasoline.capture.Frame;
import dev.gasoline.capture.Header;
import dev.gasoline.capture.NavigationEvent;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Response;
import dev.gasoline.capture.Selectors;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.capture.Thrown;
import java.util.ArrayList;
import java.util.List;

/** Records events as a browser would, a millisecond apart, on a page that starts out loaded. */
public final class Story {
  public static final String SITE = "http://localhost:3000";

  private final Workspace workspace;
  private long time = 1_700_000_000_000L;
  private long navigation;
  private int requests;
  private String tab = "1";
  private String page = SITE + "/";

  public Story(Workspace workspace) {
    this.workspace = workspace;
    load("/");
  }

  public Stamp stamp() {
    return new Stamp(0, ++time, "managed", tab, navigation, page, Stamp.Source.PAGE, null);
  }

  public long now() {
    return time;
  }

  public Story pass(long millis) {
    time += millis;
    return this;
  }

  public Story record(Event event) {
    workspace.recorder().record(event);
    return this;
  }

  public Story inTab(String id) {
    tab = id;
    return load("/");
  }

  public Story load(String path) {
    navigation++;
    page = path.startsWith("/") ? SITE + path : path;
    return record(new NavigationEvent(stamp(), true));
  }

  public Story log(String text) {
    return log(ConsoleEvent.Level.LOG, text);
  }

  public Story log(ConsoleEvent.Level level, String text) {
    return record(
        new ConsoleEvent(stamp(), level, text, null, Frame.raw("", SITE + "/app.js", 3, 1)));
  }

  /** Throws a TypeError from a library that src/save.ts called at line 12. */
  public Story fail(String message) {
    String script = SITE + "/app.js";
    List<Frame> stack =
        List.of(
            new Frame("get", "node_modules/lib/get.js", 2, 1, script, true, null),
            new Frame("save", "src/save.ts", 12, 7, script, true, null));
    return record(
        new ErrorEvent(
            stamp(),
            ErrorEvent.Kind.UNCAUGHT,
            new Thrown("TypeError", message, stack),
            List.of(),
            null,
            null));
  }

  public Story click(String name) {
    return record(
        new ActionEvent(
            stamp(),
            ActionEvent.Kind.CLICK,
            new Selectors("go", "", "button", name, "form > button"),
            ""));
  }

  public Story fetch(String url, int status) {
    return request("GET", url, Request.Type.FETCH, status, "{}");
  }

  /** A request that takes 20 ms, and answers with JSON. */
  public Story request(
      String method, String url, Request.Type type, int status, String json, Header... more) {
    List<Header> headers = new ArrayList<>(List.of(more));
    headers.add(
        new Header(
            "content-type", type == Request.Type.DOCUMENT ? "text/html" : "application/json"));
    int size = json.length();
    Body body = new Body(json, size, size, false, null);
    record(
        new RequestEvent(
            stamp(),
            "r" + ++requests,
            0,
            new Request(
                method, url.startsWith("/") ? SITE + url : url, type, List.of(), null, null),
            new Response(status, headers, Response.ServedBy.NETWORK, null, size, size, body),
            null,
            new RequestEvent.Timing(15, 20, true),
            Facts.NONE));
    return pass(20);
  }

  public Story socket(SocketEvent.Kind kind, String text) {
    return record(
        new SocketEvent(
            stamp(), "c1", "ws://localhost:3000/live", kind, text, text.length(), false, 0));
  }
}
