package dev.gasoline.bench.accuracy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CatalogTest {
  private static final Path SAMPLE = Path.of("sample.txt");

  @Test
  void holdsEnoughCasesOfEveryKindEachWithItsJourney() throws IOException {
    List<Catalog.Subject> subjects = Catalog.read(Path.of("apps"));
    List<Catalog.Entry> entries = new Selection().entries(subjects, SAMPLE);
    List<Kind> kinds = entries.stream().flatMap(CatalogTest::kinds).toList();

    assertThat(kinds).contains(Kind.values());
    assertThat(kinds).filteredOn(Kind::harmless).hasSizeGreaterThanOrEqualTo(30);
    assertThat(kinds).filteredOn(kind -> !kind.harmless()).hasSizeGreaterThanOrEqualTo(60);
    assertThat(subjects)
        .filteredOn(Catalog.Subject::heldOut)
        .hasSizeGreaterThanOrEqualTo(subjects.size() / 3);
    assertThat(entries).map(Catalog.Entry::id).doesNotHaveDuplicates();
    assertThat(entries)
        .allMatch(entry -> journeys(entry).allMatch(entry.subject().app().journeys()::containsKey));
  }

  @Test
  void picksTheSameSampleEachTimeAndNamesTheNearestApp() throws IOException {
    List<Catalog.Subject> subjects = Catalog.read(Path.of("apps"));
    Selection selection = new Selection();
    selection.apps = List.of("tuned");
    selection.kinds = List.of("harmless");
    selection.sample = "5";

    assertThat(selection.entries(subjects, SAMPLE))
        .hasSize(5)
        .isEqualTo(selection.entries(subjects, SAMPLE))
        .allMatch(entry -> entry.change().kind().harmless() && !entry.subject().heldOut());
    selection.apps = List.of("helpdsk");
    assertThatThrownBy(() -> selection.entries(subjects, SAMPLE))
        .hasMessage("There is no app \"helpdsk\". Did you mean \"helpdesk\"?");
  }

  @Test
  void everyAppHasValueAndLayoutFaults() throws IOException {
    for (Catalog.Subject subject : Catalog.read(Path.of("apps"))) {
      assertThat(
              subject.cases().stream()
                  .flatMap(change -> change.regressions().stream())
                  .map(Fault::kind))
          .as(subject.name())
          .contains(Kind.VALUE, Kind.LAYOUT);
    }
  }

  @Test
  void theFixedSampleHasEachSortOfCaseInBothGroups() throws IOException {
    List<Catalog.Subject> subjects = Catalog.read(Path.of("apps"));
    Selection selection = new Selection();
    selection.sample = "fixed";

    for (String group : List.of("tuned", "held-out")) {
      selection.apps = List.of(group);
      assertThat(selection.entries(subjects, SAMPLE).stream().flatMap(CatalogTest::kinds))
          .contains(Kind.VALUE, Kind.LAYOUT, Kind.THROW, Kind.RETURN)
          .anyMatch(Kind::harmless);
    }
    selection.sample = "0";
    assertThatThrownBy(() -> selection.entries(subjects, SAMPLE))
        .hasMessage("--sample is \"0\". It must be 1 or more, or \"fixed\".");
  }

  private static Stream<Kind> kinds(Catalog.Entry entry) {
    return Stream.concat(
            Stream.of(entry.change().kind()),
            entry.change().regressions().stream().map(Fault::kind))
        .distinct();
  }

  private static Stream<String> journeys(Catalog.Entry entry) {
    return Stream.concat(
        Stream.ofNullable(entry.change().journey()),
        entry.change().regressions().stream().map(Fault::journey));
  }
}
