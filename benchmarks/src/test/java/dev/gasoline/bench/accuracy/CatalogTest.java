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
