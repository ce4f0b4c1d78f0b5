package dev.gasoline.preview.behavior;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.capture.Selectors;
import dev.gasoline.diff.Sites;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.plan.Control;
import dev.gasoline.plan.Step;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A page is written as its pieces, each as "place=text". The text of a picture is "svg". */
class ContrastsTest {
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
          i=svg;p=a        | p=b                    | i=svg;p=b                | A click on button "Go" no longer changes the picture at i
          h=Cart           | h=Cart;p=Sum: 4        | h=Cart;p=Sum: NaN        | / shows "Sum: NaN"
          h=Cart           | h=Cart;p=By Ada        | h=Cart;p=By [object Object] | / shows "By [object Object]"
          h=Cart           | h=Cart;li=Tea          | h=Cart;p=Something went wrong | / shows "Something went wrong"
          h=Cart           | h=Cart;li=Tea          | ''                       | A click on button "Go" leaves the page blank
          """)
  void tellsWhatIsLost(String before, String baseline, String preview, String title) {
    assertThat(lapses(before, baseline, before, preview)).containsExactly(title);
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
    assertThat(lapses(before, baseline, previewBefore, preview)).as(change).isEmpty();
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
    assertThat(
            new Behavior()
                .between(reaction(SEARCH, "h=Ivy", baseline), reaction(SEARCH, "h=Ivy", preview)))
        .as(change)
        .extracting(Lapse::title)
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
            lapses(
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
    assertThat(lapses("h=A", "h=A;" + rows(12), "h=A", "h=A;" + rows(9))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"20, 3, '', true", "20, 10, '', false", "6, 1, '', false", "20, 3, li=Ivy 99, false"})
  void tellsASearchThatFindsMuchLess(int baseline, int preview, String other, boolean lost) {
    assertThat(
            new Behavior()
                .between(
                    reaction(SEARCH, "h=Ivy", "h=Ivy;" + rows(baseline)),
                    reaction(SEARCH, "h=Ivy", "h=Ivy;" + rows(preview) + other)))
        .extracting(Lapse::title)
        .isEqualTo(
            lost ? List.of("Enter in searchbox \"Find\" finds much less for \"Ivy\"") : List.of());
  }

  @ParameterizedTest
  @CsvSource({"h=Cart;p=Tea, 1", "h=Help;p=Ask us, 0"})
  void comparesAStepOnAnotherPathOnlyIfItIsTheSamePage(String page, int lapses) {
    Reaction baseline = reaction(CLICK, "h=Cart;p=Tea", "h=Cart;p=Tea;note=Saved");
    Reaction.State elsewhere = new Reaction.State("/other", 1, state(page).look());
    Reaction preview =
        new Reaction(CLICK, elsewhere, elsewhere, Snapshot.EMPTY, false, baseline.sites());

    assertThat(new Behavior().between(baseline, preview)).hasSize(lapses);
  }

  private static String rows(int count) {
    return IntStream.range(0, count).mapToObj("li=Ivy %d;"::formatted).collect(joining());
  }

  private static List<String> lapses(
      String before, String after, String previewBefore, String previewAfter) {
    return new Behavior()
            .between(reaction(CLICK, before, after), reaction(CLICK, previewBefore, previewAfter))
            .stream()
            .map(Lapse::title)
            .toList();
  }

  private static Reaction reaction(Step step, String before, String after) {
    return new Reaction(
        step,
        state(before),
        state(after),
        Snapshot.EMPTY,
        false,
        Sites.startingAt(List.of("http://localhost/")));
  }

  private static Reaction.State state(String page) {
    List<Look.Piece> pieces =
        Arrays.stream(page.split(";", -1))
            .filter(piece -> !piece.isEmpty())
            .map(piece -> piece.split("=", 2))
            .map(
                piece ->
                    new Look.Piece(
                        piece[1].equals("svg") ? Look.Kind.PICTURE : Look.Kind.TEXT,
                        piece[1],
                        piece[0],
                        false))
            .toList();
    Set<String> styles = pieces.stream().map(Look.Piece::place).collect(toSet());
    return new Reaction.State(
        "/", 1, new Look(pieces, true, styles, pieces.toString(), "", 0, Set.of()));
  }
}
