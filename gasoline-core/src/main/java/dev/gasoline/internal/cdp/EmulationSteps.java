package dev.gasoline.internal.cdp;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.Device;
import dev.gasoline.browser.Emulation;
import dev.gasoline.browser.Viewport;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * The DevTools commands that put a target into an emulation.
 *
 * @param version the browser's major version, which an imitated user agent keeps
 */
record EmulationSteps(Emulation emulation, String version) {
  private static final int BYTES_IN_A_KILOBIT = 125;

  /** One command for each aspect, also for those that are left as the browser has them. */
  List<Arming.Step> of(Target target) {
    List<Arming.Step> steps = new ArrayList<>();
    steps.add(new Arming.Step("Network.emulateNetworkConditions", network()));
    if (target.kind == Stamp.Source.PAGE) {
      steps.add(screen());
    }
    if (target.hasDocument()) {
      steps.add(new Arming.Step("Emulation.setUserAgentOverride", userAgent()));
      steps.add(
          new Arming.Step(
              "Emulation.setTouchEmulationEnabled", Json.object().put("enabled", isMobile())));
      steps.add(new Arming.Step("Emulation.setEmulatedMedia", media()));
      steps.add(
          new Arming.Step(
              "Emulation.setCPUThrottlingRate",
              Json.object().put("rate", requireNonNullElse(emulation.cpu(), 1))));
    }
    return steps;
  }

  private Device device() {
    return requireNonNullElse(emulation.device(), Device.DESKTOP);
  }

  private boolean isMobile() {
    return device() != Device.DESKTOP;
  }

  private Arming.Step screen() {
    if (emulation.device() == null && emulation.viewport() == null) {
      return new Arming.Step("Emulation.clearDeviceMetricsOverride", Json.object());
    }
    Viewport size = emulation.size();
    return new Arming.Step(
        "Emulation.setDeviceMetricsOverride",
        Json.object()
            .put("width", size.width())
            .put("height", size.height())
            .put("deviceScaleFactor", device().pixelRatio())
            .put("mobile", isMobile()));
  }

  private ObjectNode userAgent() {
    return switch (device()) {
      case DESKTOP -> Json.object().put("userAgent", "");
      case PHONE, PIXEL_7 -> android(true);
      case TABLET -> android(false);
      case IPHONE_SE, IPHONE_15 -> apple("iPhone; CPU iPhone OS");
      case IPAD -> apple("iPad; CPU OS");
    };
  }

  private ObjectNode android(boolean isPhone) {
    ObjectNode params =
        Json.object()
            .put(
                "userAgent",
                "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/%s.0.0.0 %sSafari/537.36"
                    .formatted(version, isPhone ? "Mobile " : ""));
    params
        .putObject("userAgentMetadata")
        .put("platform", "Android")
        .put("platformVersion", "10")
        .put("architecture", "")
        .put("model", "")
        .put("mobile", isPhone);
    return params;
  }

  private ObjectNode apple(String system) {
    return Json.object()
        .put(
            "userAgent",
            "Mozilla/5.0 (%s 18_6 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) CriOS/%s.0.0.0 Mobile/15E148 Safari/604.1"
                .formatted(system, version));
  }

  private ObjectNode media() {
    ObjectNode params = Json.object();
    params
        .putArray("features")
        .addObject()
        .put("name", "prefers-color-scheme")
        .put("value", emulation.colorScheme() == null ? "" : Text.label(emulation.colorScheme()));
    return params;
  }

  private ObjectNode network() {
    ObjectNode speed =
        switch (requireNonNullElse(emulation.network(), Emulation.Network.FULL)) {
          case SLOW_3G -> speed(2000, 400, 400);
          case SLOW_4G -> speed(560, 1400, 675);
          case FAST_4G -> speed(165, 8000, 1350);
          case FULL -> speed(0, 0, 0);
        };
    return speed.put("offline", requireNonNullElse(emulation.offline(), false));
  }

  /** A throughput of zero sets no limit. */
  private static ObjectNode speed(int latencyMs, int kilobitsDown, int kilobitsUp) {
    return Json.object()
        .put("latency", latencyMs)
        .put("downloadThroughput", kilobitsDown * BYTES_IN_A_KILOBIT)
        .put("uploadThroughput", kilobitsUp * BYTES_IN_A_KILOBIT);
  }
}
