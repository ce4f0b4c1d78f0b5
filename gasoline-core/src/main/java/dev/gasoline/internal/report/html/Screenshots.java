package dev.gasoline.internal.report.html;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.report.document.ViewPair;
import dev.gasoline.internal.report.document.ViewPair.View;
import dev.gasoline.internal.report.document.Wording;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Embeds the screenshots of one HTML report while its budget lasts, and counts the rest. */
final class Screenshots {
  /** In characters of Base64, for the whole report. */
  static final int BUDGET = 12_000_000;

  private int room = BUDGET;
  private int overBudget;
  private int invalid;

  /**
   * The two sides next to each other. One without the other would mislead, so both are left out if
   * they do not fit together.
   *
   * @param moment when they were taken, such as "once loaded"
   */
  Html pair(ViewPair views, String moment) {
    return pair(views, moment, "");
  }

  /** As {@link #pair}, but until they are enlarged they show only the part with their regions. */
  Html closeUps(ViewPair views, String moment) {
    return pair(views, moment, Picture.closeUp(views.present()));
  }

  private Html pair(ViewPair views, String moment, String zoom) {
    View baseline = views.baseline();
    View preview = views.preview();
    String before = jpeg(baseline == null ? null : baseline.screenshot());
    String after = jpeg(preview == null ? null : preview.screenshot());
    int size = before.length() + after.length();
    if (size == 0) {
      return Html.NONE;
    }
    if (size > room) {
      overBudget += before.isEmpty() || after.isEmpty() ? 1 : 2;
      return Html.of("<p class=\"muted\">The screenshots were left out for size.</p>");
    }
    room -= size;
    return Html.of(
        """
        <div class="shots {}">{}{}<label><input type="checkbox"> {}</label></div>
        """,
        views.present().stream().allMatch(Picture::isNarrow) ? "narrow" : zoom,
        baseline == null ? Html.NONE : Picture.figure("Baseline", baseline, before, moment),
        preview == null ? Html.NONE : Picture.figure("Preview", preview, after, moment),
        zoom.isEmpty() ? "Enlarge" : "Show all");
  }

  /** One picture of any size. */
  Html single(@Nullable String screenshot) {
    String picture = jpeg(screenshot);
    if (picture.length() > room) {
      overBudget++;
      return Html.of("<p class=\"label\">The screenshot was left out for size.</p>");
    }
    room -= picture.length();
    return Html.optional(
        """
        <div class="shot"><p class="label">Screenshot</p>\
        <img alt="The page at that moment" src="data:image/jpeg;base64,{}"></div>""",
        new Html(picture));
  }

  /** A sentence for each reason that pictures were left out. */
  List<String> notices() {
    List<String> notices = new ArrayList<>();
    if (overBudget > 0) {
      notices.add(
          Text.count(overBudget, "screenshot")
              + " left out: this file holds at most "
              + Wording.bytes(BUDGET)
              + " of them.");
    }
    if (invalid > 0) {
      notices.add(Text.count(invalid, "screenshot") + " left out: not a JPEG in Base64.");
    }
    return notices;
  }

  /** The picture, or an empty string if there is none that can be embedded. */
  private String jpeg(@Nullable String base64) {
    if (base64 == null) {
      return "";
    }
    if (!isJpeg(base64)) {
      invalid++;
      return "";
    }
    return base64;
  }

  private static boolean isJpeg(String base64) {
    try {
      // Every JPEG starts with the bytes FF D8 FF.
      return base64.startsWith("/9j/") && Base64.getDecoder().decode(base64).length > 3;
    } catch (IllegalArgumentException notBase64) {
      return false;
    }
  }
}
