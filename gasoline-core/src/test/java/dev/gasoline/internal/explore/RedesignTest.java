package dev.gasoline.internal.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.internal.explore.page.ItemList;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Report;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Random pages with random changes of design, which are no fault and must not hide one. */
class RedesignTest extends InMemoryCheck {
  private static final List<String> NAMES =
      List.of("Aster", "Sweet basil", "Clover", "Dahlia", "Black elder", "Fennel", "Gorse");
  private static final List<String> TIPS =
      List.of("Water early", "Sow thinly", "Mulch in autumn", "Prune dead wood", "Rotate beds");
  private static final List<String> OTHER_TIPS =
      List.of("Mornings suit a can", "Leave room", "Cover the soil", "Cut back", "Move crops on");

  private enum Change {
    REWORDED_CAPTION,
    REWORDED_STATUS,
    REWORDED_HEADINGS,
    REWORDED_TIPS,
    CAPITALS,
    NEW_CELL,
    NEW_TIP,
    FEWER_TIPS,
    OTHER_COLUMN_ORDER,
    UNIT,
    WRAPPER,
    BANNER
  }

  private record Plant(String name, int seeds, boolean sown) {}

  private record Column(String heading, Function<Plant, String> cell) {}

  private record Garden(
      ItemList.Kind kind, List<Plant> plants, boolean status, boolean caption, int tips) {

    /** Some of its records may be equal. */
    static Garden of(Random random) {
      List<Plant> plants = new ArrayList<>();
      for (String name : NAMES.subList(0, 2 + random.nextInt(NAMES.size() - 1))) {
        plants.add(
            plants.isEmpty() || random.nextInt(3) > 0
                ? new Plant(name, 1 + random.nextInt(40), random.nextBoolean())
                : plants.get(plants.size() - 1));
      }
      return new Garden(
          List.of(ItemList.Kind.TABLE, ItemList.Kind.LIST, ItemList.Kind.KEYED)
              .get(random.nextInt(3)),
          plants,
          random.nextBoolean(),
          random.nextBoolean(),
          2 + random.nextInt(TIPS.size() - 1));
    }

    Garden with(List<Plant> others) {
      return new Garden(kind, others, status, caption, tips);
    }

    void draw(PageBuilder page, Set<Change> changes) {
      if (changes.contains(Change.BANNER)) {
        page.text("aside", "Spring sale");
      }
      page.text("h1", changes.contains(Change.REWORDED_HEADINGS) ? "Your beds" : "Seeds");
      String place = (changes.contains(Change.WRAPPER) ? "section>" : "") + "plants";
      List<Column> columns = columns(changes);
      if (kind == ItemList.Kind.TABLE) {
        page.cells("th", cells(columns.stream().map(Column::heading)));
      }
      page.list(
          kind,
          place,
          plants.stream()
              .map(plant -> cells(columns.stream().map(column -> column.cell().apply(plant))))
              .toList());
      List<String> shown =
          new ArrayList<>(
              (changes.contains(Change.REWORDED_TIPS) ? OTHER_TIPS : TIPS)
                  .subList(0, changes.contains(Change.FEWER_TIPS) ? tips - 1 : tips));
      if (changes.contains(Change.NEW_TIP)) {
        shown.add(0, "Label each pot");
      }
      page.text("h2", "Tips").list(ItemList.Kind.REPEATED, "tips", shown);
    }

    private List<Column> columns(Set<Change> changes) {
      boolean reworded = changes.contains(Change.REWORDED_HEADINGS);
      List<Column> columns = new ArrayList<>();
      columns.add(
          new Column(
              reworded ? "Plant" : "Name",
              plant ->
                  changes.contains(Change.CAPITALS)
                      ? plant.name().toUpperCase(Locale.ROOT)
                      : plant.name()));
      columns.add(
          new Column(
              reworded ? "In stock" : "Amount",
              plant -> plant.seeds() + (changes.contains(Change.UNIT) ? " pcs" : "")));
      if (status) {
        List<String> words =
            changes.contains(Change.REWORDED_STATUS)
                ? List.of("In the ground", "Still to do")
                : List.of("Sown", "Waiting");
        columns.add(new Column("Status", plant -> words.get(plant.sown() ? 0 : 1)));
      }
      if (caption) {
        columns.add(
            new Column(
                "Actions",
                plant -> changes.contains(Change.REWORDED_CAPTION) ? "See more" : "Details"));
      }
      if (changes.contains(Change.NEW_CELL)) {
        columns.add(new Column("Source", plant -> "Own harvest"));
      }
      if (changes.contains(Change.OTHER_COLUMN_ORDER)) {
        Collections.swap(columns, 0, 1);
      }
      return columns;
    }

    private static String cells(Stream<String> texts) {
      return texts.collect(Collectors.joining("|"));
    }
  }

  static IntStream seeds() {
    return IntStream.range(0, 60);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aChangeOfDesignIsNoFault(int seed) {
    Random random = new Random(seed * 7919L);
    Garden garden = Garden.of(random);
    Set<Change> changes = changes(random);

    assertThat(titles(check(garden, garden, changes))).as("%s %s", changes, garden).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aLostRecordIsFoundBesideAChangeOfDesign(int seed) {
    Random random = new Random(seed * 7919L);
    Garden garden = Garden.of(random);
    Set<Change> changes = changes(random);
    // A new word for a status that only one row has cannot be told from another record's name.
    changes.remove(Change.REWORDED_STATUS);
    List<Plant> left = new ArrayList<>(garden.plants());
    left.remove(random.nextInt(left.size()));

    assertThat(titles(check(garden, garden.with(left), changes)))
        .as("%s %s %s", changes, garden, left)
        .singleElement()
        .asString()
        .matches(".* has %d rows?, down from %d".formatted(left.size(), garden.plants().size()));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theQuestionsOfAFormMayMoveAndRecordsWithFieldsMayNot(boolean isForm) {
    List<String> order = List.of("Soil", "Light", "Water", "Frost", "Wind");
    List<String> other = List.of("Water", "Frost", "Soil", "Light", "Wind");

    Report report =
        check(
            (isPreview, tab, page) -> {
              List<String> names = isPreview ? other : order;
              tab.get("/api/items", names);
              page.list(
                  ItemList.Kind.REPEATED,
                  names,
                  name -> {
                    page.text("h5", name).field(name, "");
                    if (isForm && name.equals("Light")) {
                      page.select("Hours", List.of("Few", "Many"));
                    }
                  });
            });

    assertThat(titles(report)).hasSize(isForm ? 0 : 1);
  }

  private static Set<Change> changes(Random random) {
    return Arrays.stream(Change.values())
        .filter(change -> random.nextInt(5) == 0)
        .collect(Collectors.toCollection(() -> EnumSet.noneOf(Change.class)));
  }

  private Report check(Garden baseline, Garden preview, Set<Change> changes) {
    return check(
        (isPreview, tab, page) ->
            (isPreview ? preview : baseline).draw(page, isPreview ? changes : Set.of()));
  }

  private static List<String> titles(Report report) {
    return report.regressions().stream().map(Finding::title).toList();
  }
}
