package dev.gasoline.internal.explore.compare;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.browser.Viewport;
import dev.gasoline.capture.Selectors;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.explore.InMemoryCheck;
import dev.gasoline.internal.explore.PageBuilder;
import dev.gasoline.internal.explore.compare.step.ExpectedBehavior;
import dev.gasoline.internal.explore.compare.step.ObservedStep;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.PageReading;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.Category;
import dev.gasoline.store.Bounds;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What a step does on each side. A page is written as its items, each as "place=text". The text of
 * a picture is "svg".
 */
class EffectsTest {
  private static final CheckSetup SETUP =
      InMemoryCheck.setup(Pair.of(side -> "http://localhost/"), null, Bounds.DEFAULT, List.of());
  private static final Step CLICK =
      new Step.Use(
          List.of(),
          new Control(
              Control.Kind.BUTTON, new Selectors("", "go", "button", "Go", "#go"), "", "", ""));
  private static final Control FIELD =
      new Control(
          Control.Kind.FIELD, new Selectors("", "q", "searchbox", "Find", "#q"), "", "", "");
  private static final Step SEARCH = new Step.Use(List.of(new Step.Entry(FIELD, "Ivy")), FIELD);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          h=Cart           | h=Cart;p=Saved         | h=Cart                   | A click on button "Go" no longer does anything
          li=a;li=b        | li=b;li=a              | li=a;li=b                | A click on button "Go" no longer does anything
          h=Cart;n=1 item  | h=Cart;n=2 items;li=Tea | h=Cart;n=1 item;li=Tea  | A click on button "Go" no longer changes "1 item"
          h=Cart;n=1 item  | h=Cart;n=2 items;li=Tea | h=Cart;n=2 items        | A click on button "Go" no longer shows "Tea"
          i=svg;p=a        | p=b                    | i=svg;p=b                | A click on button "Go" no longer changes a picture
          h=Cart           | h=Cart;p=Sum: 4        | h=Cart;p=Sum: NaN        | / shows "Sum: NaN"
          h=Cart           | h=Cart;p=By Ada        | h=Cart;p=By [object Object] | / shows "By [object Object]"
          h=Cart           | h=Cart;li=Tea          | h=Cart;p=Something went wrong | / shows "Something went wrong"
          h=Cart           | h=Cart;li=Tea          | ''                       | A click on button "Go" leaves the page blank
          """)
  void tellsWhatIsLost(String before, String baseline, String preview, String title) {
    assertThat(faults(before, baseline, before, preview)).containsExactly(title);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          reworded         | h=Cart      | h=Cart;p=Saved      | h=Bag      | h=Bag;p=Kept
          moved            | h=Cart      | h=Cart;p=Saved      | h=Cart     | h=Cart;toast=Saved
          asks first       | h=Cart;li=a | h=Cart              | h=Cart;li=a | h=Cart;li=a;dialog=Sure?
          nothing to sort  | h=A;li=a;li=b | h=A;li=b;li=a     | h=A        | h=A
          other rows       | h=A;li=a;li=b | h=A;li=b          | h=A;li=b;li=a | h=A;li=a
          a clock          | h=A;t=9:59:58 | h=A;t=9:59:59     | h=A;t=9:59:58 | h=A;t=9:59:58
          old NaN          | h=A         | h=A;p=NaN items     | h=A        | h=A;p=NaN things
          prose            | h=A         | h=A;p=Read this     | h=A        | h=A;p=The call returns undefined when the list has no such item
          reworded apology | h=A         | h=A;p=Try again     | h=A        | h=A;p=Something went wrong
          one icon more    | i=svg;i=svg | i=svg               | i=svg      | i=svg
          another row met  | i=svg;p=a   | p=b                 | i=svg;p=a;p=c | i=svg;p=a;p=b
          does more        | h=A         | h=A                 | h=A        | h=A;p=New
          """)
  void takesNoHarmlessChangeForALoss(
      String change, String before, String baseline, String previewBefore, String preview) {
    assertThat(faults(before, baseline, previewBefore, preview)).as(change).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          nothing found    | h=Ivy;hit=Ivy care | h=Ivy;none=No results    | true
          list redrawn     | h=Ivy;hit=Ivy care | h=Ivy;card=Ivy care      | false
          query not echoed | h=Ivy;p=Ivy found  | h=Ivy;p=PageControl            | false
          row filtered out | h=Ivy              | none=No results          | true
          both find none   | none=No results    | empty=Nothing is like it | false
          """)
  void tellsASearchThatNoLongerFinds(String change, String baseline, String preview, boolean lost) {
    assertThat(between(seen(SEARCH, "h=Ivy", baseline), seen(SEARCH, "h=Ivy", preview)))
        .as(change)
        .isEqualTo(
            lost ? List.of("Enter in searchbox \"Find\" no longer finds \"Ivy\"") : List.of());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a part gone        | h=A | ''                        | true
          one note gone      | h=A | bar=Line 1                | false
          a part reworded    | h=A | foot=Line 1, column 1     | false
          the page reworded  | h=B | ''                        | false
          """)
  void tellsASmallPartThatIsMissingOnlyIfAllElseIsTheSame(
      String change, String previewBefore, String previewRest, boolean lost) {
    String panel = rows(12);

    assertThat(
            faults(
                "h=A",
                "h=A;" + panel + "bar=Line 1;side=Column 1",
                previewBefore,
                previewBefore + ";" + panel + previewRest))
        .as(change)
        .isEqualTo(
            lost
                ? List.of("A click on button \"Go\" no longer shows \"Line 1\" and 1 more")
                : List.of());
  }

  @Test
  void takesAFewRowsLessForData() {
    assertThat(faults("h=A", "h=A;" + rows(12), "h=A", "h=A;" + rows(9))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"20, 3, '', true", "20, 10, '', false", "6, 1, '', false", "20, 3, li=Ivy 99, false"})
  void tellsASearchThatFindsMuchLess(int baseline, int preview, String other, boolean lost) {
    assertThat(
            between(
                seen(SEARCH, "h=Ivy", "h=Ivy;" + rows(baseline)),
                seen(SEARCH, "h=Ivy", "h=Ivy;" + rows(preview) + other)))
        .isEqualTo(
            lost ? List.of("Enter in searchbox \"Find\" finds much less for \"Ivy\"") : List.of());
  }

  @ParameterizedTest
  @CsvSource({"h=Cart;p=Tea, 1", "h=Help;p=Ask us, 0"})
  void comparesAStepOnAnotherPathOnlyIfItIsTheSamePage(String page, int faults) {
    Observation baseline = seen(CLICK, "h=Cart;p=Tea", "h=Cart;p=Tea;note=Saved");
    PageReading elsewhere = page("/other", page);

    assertThat(between(baseline, observation(CLICK, elsewhere, elsewhere))).hasSize(faults);
  }

  private static String rows(int count) {
    return IntStream.range(0, count).mapToObj("li=Ivy %d;"::formatted).collect(joining());
  }

  private static List<String> faults(
      String before, String after, String previewBefore, String previewAfter) {
    return between(seen(CLICK, before, after), seen(CLICK, previewBefore, previewAfter));
  }

  private static List<String> between(Observation baseline, Observation preview) {
    return new StepComparator(SETUP)
            .differences(
                new ObservedStep(
                    baseline, List.of(preview), ExpectedBehavior.NONE, ObservedStep.History.ALIKE))
            .stream()
            .filter(difference -> difference.rule().category() == Category.BEHAVIOR)
            .map(StepDifference::title)
            .toList();
  }

  private static Observation seen(Step step, String before, String after) {
    return observation(step, page("/", before), page("/", after));
  }

  private static Observation observation(Step step, PageReading before, PageReading after) {
    return new Observation(
        step,
        null,
        before,
        after,
        after.url(),
        Snapshot.EMPTY,
        List.of(),
        List.of(),
        "",
        Map.of(),
        false,
        "");
  }

  private static PageReading page(String path, String items) {
    PageBuilder page = new PageBuilder("http://localhost", SETUP.sites(), Map.of());
    Arrays.stream(items.split(";", -1))
        .filter(item -> !item.isEmpty())
        .map(item -> item.split("=", 2))
        .forEach(
            item ->
                page.item(
                    item[1].equals("svg") ? Item.Kind.PICTURE : Item.Kind.TEXT, item[0], item[1]));
    return page.read(path, 1, Viewport.DESKTOP);
  }
}
