package dev.gasoline.internal.explore.page;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.keys.QueryAction;
import dev.gasoline.internal.keys.UrlTemplate;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.redact.Redactor;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells a link that only shows a page from one whose GET request may change something. */
public final class Links {
  /** What may follow a record's id in the URL of a page, besides a plural or a title. */
  private static final Set<String> VIEWS =
      Set.copyOf(
          ActionWords.wordsOf(
              """
              about account address contact faq help login register activity board browse calendar dashboard detail display edit gallery history home index info inventory invoice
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

  private static final Pattern FILE =
      Pattern.compile("(?is)[^?#]*\\.(rss|atom|xml|ics|pdf|zip|t?gz|xlsx?|docx?)([?#].*)?");
  private static final Pattern ID_PARAMETER = Pattern.compile("[?&](?:\\w*_id|\\w*Id|id|ID)=[^&#]");

  /** A parameter whose value is one word, other than those that choose what to show. */
  private static final Pattern WORD_PARAMETER =
      Pattern.compile(
          "[?&](?!(?i:page|p|tab|section|view|module|controller|option|sort|order|dir|lang|locale|ref|from|source|utm_\\w+|q|type)=)[\\w-]+=([A-Za-z_-]+)(?=[&#]|$)");

  /** As a blog's {@code /2024/05/}, which names no record. */
  private static final Pattern DATE = Pattern.compile("/(?:19|20)\\d\\d/\\d\\d?(?:/\\d\\d?)?(?=/)");

  private Links() {}

  /** Whether a link's markup, words and URL all say that it shows a page. */
  public static boolean plainlyNavigates(PageControl link) {
    String name = link.control().selectors().name();
    boolean symbol =
        name.matches("[xX]")
            || !(LETTER_OR_DIGIT.matcher(name).find() || name.matches("[<>«»‹›←→….\\s]*"));
    return !link.acts()
        && !symbol
        && !ActionWords.mayChange(name, namesARecord(Urls.path(link.url())))
        && plainlyNavigates(link.url());
  }

  /** The same for a URL or path alone. */
  public static boolean plainlyNavigates(String url) {
    String path = DATE.matcher(Urls.path(url)).replaceFirst("");
    boolean onARecord = namesARecord(path);
    // In "?id=9&status=paid", a word beside a record's id may be what is to become of it.
    Stream<String> operations =
        Stream.concat(
            QueryAction.in(path).stream()
                .filter(action -> !action.name().contains("route"))
                .map(QueryAction::value),
            WORD_PARAMETER
                .matcher(ID_PARAMETER.matcher(path).find() ? path : "")
                .results()
                .map(found -> found.group(1)));
    return partsOf(path).noneMatch(part -> ActionWords.mayChange(part, onARecord))
        && operations.allMatch(Links::isView)
        && !ONE_TIME_PARAMETER.matcher(PAGE_TOKEN.matcher(path).replaceAll("page")).find()
        && !new Redactor(List.of(), List.of()).url(path).contains(Text.MASK)
        && showsItsRecords(UrlTemplate.page("http://host" + path));
  }

  /** Whether a URL that a script requests says beyond doubt that it changes something. */
  public static boolean namesAChange(String url) {
    String path = Urls.path(url).replaceFirst("(?s)#.*", "");
    // A parameter such as "disable_cache" is an option, and "cancel-reasons" is a list.
    return partsOf(path.replaceAll("(?<=[?&])[a-z]+[_A-Z-][\\w-]*=(?:[01]|true|false)(?=&|$)", ""))
        .filter(ActionWords::holdsAChange)
        .anyMatch(
            part -> {
              List<String> words = ActionWords.wordsOf(part);
              return words.size() == 1
                  || (namesARecord(path) && !isView(words.get(words.size() - 1)));
            });
  }

  /** Whether a URL names a feed, an archive or a document, and so is unlikely to be a page. */
  public static boolean leadsToAFile(String url) {
    return FILE.matcher(Urls.path(url)).matches();
  }

  /** Whether a path or its query holds an id. */
  public static boolean namesARecord(String path) {
    return UrlTemplate.page("http://host" + DATE.matcher(path).replaceFirst("")).contains("{id}")
        || ID_PARAMETER.matcher(path).find();
  }

  /** The path's segments, the names of the query's parameters, and its action. */
  private static Stream<String> partsOf(String path) {
    Stream<String> parts = Stream.of(path.replaceAll("=[^&#]*", "").split("[/?&#]"));
    Stream<String> action =
        QueryAction.in(path).stream().flatMap(found -> Stream.of(found.value().split("/|%2F")));
    return Stream.concat(parts, action)
        .map(Text::formDecoded)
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
