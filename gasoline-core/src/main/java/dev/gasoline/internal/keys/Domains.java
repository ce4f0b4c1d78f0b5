package dev.gasoline.internal.keys;

import dev.gasoline.internal.Resources;
import java.net.IDN;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds the registrable domain of a host by the Public Suffix List, with its private section. */
final class Domains {
  private static final Pattern IPV4 = Pattern.compile("\\d{1,3}(?:\\.\\d{1,3}){3}");
  private static final int LONGEST_NAME = 253;

  private Domains() {}

  static boolean isAddress(String host) {
    return host.startsWith("[") || IPV4.matcher(host).matches();
  }

  /** An address, or a host that is itself a public suffix, is its own domain. */
  static String of(String hostName) {
    String host = hostName.endsWith(".") ? hostName.substring(0, hostName.length() - 1) : hostName;
    return isAddress(host) ? host : host.substring(domainStart(host, true));
  }

  /**
   * Where the registrable domain starts. An exception wins, and otherwise the longest rule. With no
   * rule, the suffix is the last label.
   *
   * @param withPrivateRules whether a company that gives out names, as Vercel does, counts as a
   *     registry
   */
  static int domainStart(String host, boolean withPrivateRules) {
    Predicate<String> isRule =
        rule -> {
          Boolean isPrivate = Rules.IS_PRIVATE.get(rule);
          return isPrivate != null && (withPrivateRules || !isPrivate);
        };
    int parent = host.lastIndexOf('.') + 1;
    int suffix = parent;
    while (parent > 0 && host.length() - parent < LONGEST_NAME) {
      int start = labelBefore(host, parent);
      String name = host.substring(start);
      if (isRule.test("!" + name)) {
        return start;
      } else if (isRule.test(name) || isRule.test("*." + host.substring(parent))) {
        suffix = start;
      }
      parent = start;
    }
    return labelBefore(host, suffix);
  }

  /** Where the label starts that precedes the one at this index, or 0 if there is none. */
  private static int labelBefore(String host, int label) {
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
