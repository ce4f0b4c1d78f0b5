package dev.gasoline.report;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/**
 * How much of the app a check saw.
 *
 * @param pages a path for each page that was checked; URLs that differ only in ids are one page
 * @param screens the distinct screens seen; a page has one for each set of controls that it shows
 * @param actions the actions taken while exploring, on each side
 * @param replays the visits made to confirm, shorten and time findings
 * @param bounds a sentence for each bound that was reached
 * @param skipped controls that were left alone or could not be used
 * @param blockedWrites writes that were not sent, such as {@code POST https://api.example/orders}
 * @param hiddenByNoiseRules how many events the noise rules hid
 * @param uncheckedPages pages that were found and not checked, such as links never opened
 * @param partlyCheckedPages checked pages on which a limit kept something from being compared
 * @param flows how each flow of the settings ended
 * @param data whether the two sides had the same data
 */
public record Coverage(
    List<String> pages,
    int screens,
    int actions,
    int replays,
    List<String> bounds,
    List<Skipped> skipped,
    List<String> blockedWrites,
    long hiddenByNoiseRules,
    List<Omission> uncheckedPages,
    List<Omission> partlyCheckedPages,
    List<FlowResult> flows,
    Data data) {

  /** Nothing was seen. */
  public static final Coverage NONE =
      new Coverage(
          List.of(),
          0,
          0,
          0,
          List.of(),
          List.of(),
          List.of(),
          0,
          List.of(),
          List.of(),
          List.of(),
          Data.NOT_COMPARED);

  /** Copies the lists. */
  public Coverage {
    pages = List.copyOf(pages);
    bounds = List.copyOf(bounds);
    skipped = List.copyOf(skipped);
    blockedWrites = List.copyOf(blockedWrites);
    uncheckedPages = List.copyOf(uncheckedPages);
    partlyCheckedPages = List.copyOf(partlyCheckedPages);
    flows = List.copyOf(flows);
  }

  /** How many pages were found, whether they were checked or not. */
  @JsonProperty("pages_found")
  public int pagesFound() {
    return pages.size() + uncheckedPages.size();
  }

  /**
   * Whether the two sides had the same data.
   *
   * @param outcome the answer for the whole check
   * @param pagesWithOtherData the paths of the pages whose data differed
   */
  public record Data(Outcome outcome, List<String> pagesWithOtherData) {
    /** The check did not compare the sides' data. */
    public static final Data NOT_COMPARED = new Data(Outcome.NOT_COMPARED, List.of());

    /** Copies the list. */
    public Data {
      pagesWithOtherData = List.copyOf(pagesWithOtherData);
    }

    /** How the sides' data compared. */
    public enum Outcome {
      /** It was the same on every page that was compared. */
      SAME,
      /** It differed on some page. */
      DIFFERENT,
      /** It was not compared. */
      NOT_COMPARED
    }
  }

  /**
   * A page, or a part of one, that was not compared.
   *
   * @param page its path
   * @param reason what was left out, or why
   */
  public record Omission(String page, String reason) {}

  /**
   * A control that was not used.
   *
   * @param page the path of its page
   * @param control its role and name
   * @param reason why not
   */
  public record Skipped(String page, String control, String reason) {}
}
