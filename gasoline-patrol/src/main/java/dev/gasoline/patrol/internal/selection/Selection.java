package dev.gasoline.patrol.internal.selection;

import static java.util.stream.Collectors.joining;

import dev.gasoline.internal.Ranges;
import dev.gasoline.internal.Text;
import dev.gasoline.patrol.internal.CannotRun;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Which of the listed tests belong to this run.
 *
 * @param filters a test has to pass them all
 * @param shard counted from 1
 */
public record Selection(List<Filter> filters, int shard, int shards) {
  public static final Selection ALL = new Selection(List.of(), 1, 1);

  private static final int MAX_SHARDS = 1000;
  private static final int TAGS_SHOWN = 30;

  /** A condition, and the words for it. */
  public record Filter(String words, Predicate<ListedTest> admits) {}

  public Selection {
    Ranges.check("The number of shards", shards, 1, MAX_SHARDS);
    Ranges.check("The shard", shard, 1, shards);
  }

  public Selection and(String words, Predicate<ListedTest> admits) {
    return new Selection(
        Stream.concat(filters.stream(), Stream.of(new Filter(words, admits))).toList(),
        shard,
        shards);
  }

  /**
   * This shard's part of the tests that pass the filters. It may be empty.
   *
   * @throws CannotRun if no test of any shard passes them
   */
  public List<ListedTest> of(List<ListedTest> listed) {
    List<ListedTest> admitted =
        listed.stream()
            .filter(test -> filters.stream().allMatch(filter -> filter.admits().test(test)))
            .toList();
    if (admitted.isEmpty()) {
      String tags =
          listed.stream()
              .flatMap(test -> test.tags().stream())
              .distinct()
              .sorted()
              .limit(TAGS_SHOWN)
              .collect(joining(", "));
      throw new CannotRun(
          "The app lists %s, and none has %s. The first is named \"%s\". %s"
              .formatted(
                  Text.count(listed.size(), "test"),
                  filters.stream().map(Filter::words).collect(joining(" and ")),
                  listed.get(0).name(),
                  tags.isEmpty() ? "None has a tag." : "Their tags: " + tags + "."));
    }
    return admitted.stream().filter(test -> shardOf(test) == shard).toList();
  }

  /** By its name alone, so that no test moves when others come, go or change places. */
  private int shardOf(ListedTest test) {
    return Math.floorMod(HexFormat.fromHexDigitsToLong(Text.hash(test.name())), shards) + 1;
  }
}
