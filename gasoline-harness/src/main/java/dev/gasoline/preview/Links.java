package dev.gasoline.preview;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gasoline.internal.keys.QueryAction;
import dev.gasoline.internal.keys.UrlTemplate;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.redact.Redactor;
import java.net.URLDecoder;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells a link that only shows a page from one whose GET request may change something. */
final class Links {
  /** What may follow a record's id in the URL of a page, besides a plural or a title. */
  private static final Set<String> VIEWS =
      Set.copyOf(
          ActionWords.wordsOf(
              """
              about activity board browse calendar dashboard detail display edit gallery history home index info inventory invoice
              list log map new overview page preview print profile receipt report search show status summary timeline tracking view
              anzeigen bearbeiten übersicht modifier voir editar ver modifica bewerken
              """));

  private static final Pattern ONE_TIME_PARAMETER =
      Pattern.compile("(?i)[?&][\\w-]*(nonce|csrf|xsrf|sesskey|token|signature|confirm)[\\w-]*=");
  private static final Pattern PAGE_TOKEN =
      Pattern.compile("(?i)(page|next|continuation)[_-]?token");
  private static final Pattern LETTER_OR_DIGIT = Pattern.compile("[\\p{L}\\p{N}]");
  private static final Pattern EXTENSION =
      Pattern.compile("(?i)\\.(html?|php|aspx?|jsp|do|action|json)$");

  private Links() {}

  /** Whether a link's markup, words and URL all say that it shows a page. */
  static boolean plainlyNavigates(Found link) {
    String name = link.control().selectors().name();
    boolean symbol =
        name.matches("[xX]")
            || !(LETTER_OR_DIGIT.matcher(name).find() || name.matches("[<>«»‹›←→….\\s]*"));
    return !link.acts() && !symbol && !ActionWords.mayChange(name) && plainlyNavigates(link.url());
  }

  /** The same for a URL or path alone. */
  static boolean plainlyNavigates(String url) {
    String path = Urls.path(url);
    return partsOf(path).noneMatch(ActionWords::mayChange)
        && !ONE_TIME_PARAMETER.matcher(PAGE_TOKEN.matcher(path).replaceAll("page")).find()
        && !new Redactor(List.of(), List.of()).url(path).contains(Redactor.MASK)
        && QueryAction.in(path)
            .filter(action -> !action.name().contains("route"))
            .map(action -> isView(action.value()))
            .orElse(true)
        && showsItsRecords(UrlTemplate.page(url));
  }

  /** Whether a URL that a script requests says beyond doubt that it changes something. */
  static boolean namesAChange(String url) {
    return partsOf(Urls.path(url).replaceFirst("(?s)#.*", "")).anyMatch(ActionWords::surelyChanges);
  }

  /** The path's segments, the names of the query's parameters, and its action. */
  private static Stream<String> partsOf(String path) {
    Stream<String> parts = Stream.of(path.replaceAll("=[^&#]*", "").split("[/?&#]"));
    Stream<String> action =
        QueryAction.in(path).stream().flatMap(found -> Stream.of(found.value().split("/|%2F")));
    return Stream.concat(parts, action)
        .map(part -> URLDecoder.decode(part.replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8))
        .map(part -> EXTENSION.matcher(part).replaceFirst(""));
  }

  /** One word after a record's id is taken for a verb, in any language, unless it names a view. */
  private static boolean showsItsRecords(String template) {
    List<String> segments = List.of(template.split("/"));
    return IntStream.range(1, segments.size())
        .filter(i -> segments.get(i - 1).equals("{id}") && !segments.get(i).startsWith("{id}"))
        .mapToObj(i -> EXTENSION.matcher(segments.get(i)).replaceFirst(""))
        .allMatch(segment -> ActionWords.wordsOf(segment).size() != 1 || isView(segment));
  }

  private static boolean isView(String name) {
    List<String> words = ActionWords.wordsOf(name);
    return words.stream().anyMatch(VIEWS::contains)
        || (words.size() == 1 && words.get(0).matches(".+[^s]s"));
  }
}
