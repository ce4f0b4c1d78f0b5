package dev.gasoline.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.report.Finding;
import dev.gasoline.report.Verdict;
import dev.gasoline.results.PreviewResult;
import dev.gasoline.testing.Site;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The preview check as a tool mode. */
public interface PreviewContract extends ContractFixture {

  @Test
  @Tag("slow")
  default void runsThePreviewCheckAndLeavesTheTabAlone() {
    open("<h1>Shop</h1>");
    try (Site broken = new Site().page("/", "<h1>Shop</h1><script>cart.total()</script>")) {
      PreviewResult result = client().preview(site().url("/"), broken.url("/"));

      assertThat(result.verdict()).isEqualTo(Verdict.REGRESSED);
      assertThat(result.findings())
          .filteredOn(Finding::isRegression)
          .extracting(Finding::title)
          .containsExactly("ReferenceError: cart is not defined");
      assertThat(project().resolve(".gasoline/out/preview/report.html")).isNotEmptyFile();
      assertThat(client().url()).isEqualTo(site().url("/"));
      assertThat(client().errors()).isEmpty();
    }
  }
}
