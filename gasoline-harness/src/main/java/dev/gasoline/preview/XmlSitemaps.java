package dev.gasoline.preview;

import dev.gasoline.internal.explore.browser.Sitemaps;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;

/** Parses sitemaps with jsoup, which loads no external entity and puts up with a cut-off file. */
final class XmlSitemaps implements Sitemaps {
  @Override
  public Listing parse(String xml) {
    Document file = Jsoup.parse(xml, Parser.xmlParser());
    return new Listing(
        file.select("*|url > *|loc").eachText(), file.select("*|sitemap > *|loc").eachText());
  }
}
