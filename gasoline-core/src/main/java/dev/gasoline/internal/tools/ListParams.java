package dev.gasoline.internal.tools;

import dev.gasoline.internal.capture.Detail;
import java.util.List;

/** The arguments that lists share. */
public final class ListParams {
  /** How many entries a page has at most. */
  public static final Param<Long> LIMIT =
      Param.integer("limit", "Most entries; default 100.", 1, 1000);

  /** The earliest time of an event. */
  public static final Param<Long> SINCE =
      Param.integer("since", "A time in epoch milliseconds.", 0, Long.MAX_VALUE);

  /** Where a list that was cut goes on. */
  public static final Param<String> CURSOR = Param.text("cursor", "Rest of a truncated reply.");

  /** Where an earlier read ended. */
  public static final Param<String> SINCE_CURSOR =
      Param.text("since_cursor", "Only what came after that reply.", 100);

  /** Text in an event's URL. */
  public static final Param<String> URL = Param.text("url", "A part of the address.", 500);

  /** Text anywhere in an event. */
  public static final Param<String> SEARCH = Param.text("search", "", 500);

  /** How much an entry shows. */
  public static final Param<Detail> DETAIL =
      Param.choice("detail", "full shows every event whole.", Detail.class).orElse(Detail.BRIEF);

  /** All of them, with the tab. */
  public static final List<Param<?>> ALL =
      List.of(LIMIT, SINCE, CURSOR, SINCE_CURSOR, Call.TAB_ID, URL, SEARCH, DETAIL);

  private ListParams() {}
}
