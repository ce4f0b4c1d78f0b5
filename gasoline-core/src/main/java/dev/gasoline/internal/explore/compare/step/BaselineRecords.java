package dev.gasoline.internal.explore.compare.step;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The records that the baseline is known to have. It may have more than it has shown, so the names
 * that only the preview shows are looked for in its code, and in what its server answers.
 */
final class BaselineRecords {
  private static final int MAX_SEARCHED_PAGES = 2;
  private static final int MAX_QUESTIONS = 10;

  private final Set<String> known = new HashSet<>();
  private final List<String> sources = new ArrayList<>();
  private final Set<String> lookedFor = new HashSet<>();
  private final Set<String> searchedPages = new HashSet<>();
  private final Set<String> asked = new HashSet<>();

  void add(String maskedText) {
    known.add(maskedText);
  }

  boolean isKnown(String maskedText) {
    return known.contains(maskedText);
  }

  /** Whether it is known, or a whole string or element of the baseline's code or answers. */
  boolean has(String name) {
    if (!isKnown(name) && Masks.hasLetters(name) && lookedFor.add(name)) {
      Stream.of("\"" + name + "\"", "'" + name + "'", ">" + name + "<")
          .filter(held -> sources.stream().anyMatch(source -> source.contains(held)))
          .forEach(held -> known.add(name));
    }
    return isKnown(name);
  }

  /** Reading a page's scripts is slow, so it is done for the first few pages that need it. */
  void lookInCode(String page, Set<String> names, Supplier<Optional<String>> code) {
    if (!known.containsAll(names)
        && searchedPages.size() < MAX_SEARCHED_PAGES
        && searchedPages.add(page)) {
      code.get().ifPresent(this::addSource);
    }
  }

  /** Reads these paths on the baseline while a name is missing. */
  void lookInAnswers(List<String> paths, Set<String> names, UnaryOperator<String> read) {
    for (String path : paths) {
      if (!names.stream().allMatch(this::has) && asked.size() < MAX_QUESTIONS && asked.add(path)) {
        addSource(read.apply(path));
      }
    }
  }

  private void addSource(String text) {
    sources.add(text);
    lookedFor.clear();
  }
}
