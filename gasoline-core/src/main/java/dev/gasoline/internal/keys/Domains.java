package dev.gasoline.internal.keys;

import dev.gasoline.internal.Resources;
import java.net.IDN;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds the registrable domain of a host by the Public Suffix List, with its private section. */
final class Domains {
  private static final Pattern IPV4 = Pattern.compile("\\d{1,3}(?:\\.\\d{1,3}){3}");
  private static final int LONGEST_NAME = 253;

  /**
   * The public suffix of a host.
   *
   * @param start where in the host it starts
   * @param isPrivate whether a company gives out the names under it, as Vercel does
   */
  record Suffix(int start, boolean isPrivate) {}

  private Domains() {}

  static boolean isAddress(String host) {
    return host.startsWith("[") || IPV4.matcher(host).matches();
  }

  /** An address, or a host that is itself a public suffix, is its own domain. */
  static String of(String hostName) {
    String host = hostName.endsWith(".") ? hostName.substring(0, hostName.length() - 1) : hostName;
    return isAddress(host) ? host : host.substring(labelBefore(host, suffixOf(host).start()));
  }

  /** An exception wins, and otherwise the longest rule. With no rule, it is the last label. */
  static Suffix suffixOf(String host) {
    int parent = host.lastIndexOf('.') + 1;
    Suffix found = new Suffix(parent, false);
    while (parent > 0 && host.length() - parent < LONGEST_NAME) {
      int start = labelBefore(host, parent);
      String name = host.substring(start);
      Boolean exception = Rules.IS_PRIVATE.get("!" + name);
      if (exception != null) {
        return new Suffix(parent, exception);
      }
      Boolean rule =
          Rules.IS_PRIVATE.get(
              Rules.IS_PRIVATE.containsKey(name) ? name : "*." + host.substring(parent));
      if (rule != null) {
        found = new Suffix(start, rule);
      }
      parent = start;
    }
    return found;
  }

  /** Where the label starts that precedes the one at this index, or 0 if there is none. */
  static int labelBefore(String host, int label) {
    return host.lastIndexOf('.', label - 2) + 1;
  }

  /** A class of its own, so that the list is read when a host first needs it. */
  private static final class Rules {
    /** By rule, in Punycode as browsers report hosts. */
    static final Map<String, Boolean> IS_PRIVATE = read();

    private Rules() {}

    private static Map<String, Boolean> read() {
      String list =
          Resources.text(
              Domains.class, "/dev/gasoline/lib/public-suffix-list/effective_tld_names.dat");
      Map<String, Boolean> rules = new HashMap<>();
      boolean isPrivate = false;
      for (String line : list.lines().map(String::strip).toList()) {
        if (line.startsWith("//")) {
          isPrivate |= line.contains("===BEGIN PRIVATE DOMAINS===");
        } else if (!line.isEmpty()) {
          String mark = line.startsWith("!") ? "!" : "";
          rules.put(
              mark + IDN.toASCII(line.substring(mark.length()), IDN.ALLOW_UNASSIGNED), isPrivate);
        }
      }
      return Map.copyOf(rules);
    }
  }
}
