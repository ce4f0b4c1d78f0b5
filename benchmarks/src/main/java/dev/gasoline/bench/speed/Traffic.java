package dev.gasoline.bench.speed;

import dev.gasoline.capture.ActionEvent;
import dev.gasoline.capture.Body;
import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.ErrorEvent;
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
import dev.gasoline.internal.capture.Recorder;
import java.util.List;

/**
 * A made-up session that fills the default buffers once for each unit of its size. A unit has 10
 * pages, and each of those 5 distinct errors and 20 distinct endpoints.
 */
final class Traffic {
  private static final int PAGES = 10;
  private static final int EVENTS_A_PAGE = 100;
  private static final String ORIGIN = "http://localhost:3000";

  private final Recorder recorder;
  private long time = System.currentTimeMillis();
  private long navigation;

  Traffic(Recorder recorder) {
    this.recorder = recorder;
  }

  /** A session that has {@code regressed} has one more error on each page. */
  void play(int size, boolean regressed) {
    for (int page = 0; page < size * PAGES; page++) {
      String name = word(page);
      String url = ORIGIN + "/" + name;
      navigation++;
      recorder.record(new NavigationEvent(stamp(url), true));
      for (int i = 0; i < EVENTS_A_PAGE; i++) {
        recorder.record(
            new ActionEvent(
                stamp(url),
                ActionEvent.Kind.CLICK,
                new Selectors("", word(i % 10), "button", word(i % 10), "button"),
                ""));
        recorder.record(
            new ConsoleEvent(stamp(url), ConsoleEvent.Level.LOG, "rendered row " + i, null, null));
        request(url, "/api/" + name + "/" + word(i % 10) + "/" + i);
        request(url, "/api/" + name + "/" + word(10 + i % 10));
        recorder.record(
            new SocketEvent(
                stamp(url),
                "s",
                "ws://localhost:3000/live",
                SocketEvent.Kind.RECEIVED,
                "{\"n\":1}",
                7,
                false,
                0));
        fail(url, name + " has no " + word(i % 5));
      }
      if (regressed) {
        fail(url, name + " is broken anew");
      }
    }
  }

  private void request(String page, String path) {
    String json = "{\"id\":7,\"rows\":[{\"name\":\"a\",\"price\":5}]}";
    Response response =
        new Response(
            200,
            List.of(new Header("content-type", "application/json")),
            Response.ServedBy.NETWORK,
            null,
            json.length(),
            json.length(),
            new Body(json, json.length(), json.length(), false, null));
    Request request = new Request("GET", ORIGIN + path, Request.Type.FETCH, List.of(), null, null);
    recorder.record(
        new RequestEvent(
            stamp(page),
            "r" + time,
            0,
            request,
            response,
            null,
            new RequestEvent.Timing(20, 20, true),
            Facts.NONE));
  }

  private void fail(String page, String message) {
    Thrown thrown =
        new Thrown("TypeError", message, List.of(Frame.raw("render", ORIGIN + "/app.js", 1, 99)));
    recorder.record(
        new ErrorEvent(stamp(page), ErrorEvent.Kind.UNCAUGHT, thrown, List.of(), null, null));
  }

  private Stamp stamp(String page) {
    time += 300;
    return new Stamp(0, time, "browser", "tab", navigation, page, Stamp.Source.PAGE, null);
  }

  /** In letters, since keys take digits for data. */
  private static String word(int number) {
    return "item" + "bcdfghjklm".charAt(number / 10) + "o" + "nprstvwxyz".charAt(number % 10);
  }
}
