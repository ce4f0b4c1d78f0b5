package dev.gasoline.internal.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PathScopeTest {
  @ParameterizedTest
  @CsvSource({
    "/admin, /admin, true",
    "/admin, /Admin/users?page=2, true",
    "/admin/, /admin, true",
    "/admin, /administration, false",
    "/shops/*/orders, /shops/7/orders/1, true",
    "/shops/*/orders, /shops/7/old/orders, false",
    "**/edit, /a/b/edit, true",
    "/settings, /#/settings/mail, true"
  })
  void aPatternCoversAPathAndAllBelowIt(String pattern, String path, boolean covers) {
    assertThat(new PathScope(List.of(pattern), List.of()).admits(path)).isEqualTo(covers);
    assertThat(new PathScope(List.of(), List.of(pattern)).admits(path)).isNotEqualTo(covers);
  }

  @ParameterizedTest
  @ValueSource(strings = {"admin", "", "/admin/.*", "/a?b=1", "https://shop.test/admin"})
  void whatIsNoPathPatternIsRefused(String pattern) {
    assertThatThrownBy(() -> new PathScope(List.of(pattern), List.of()))
        .hasMessageContaining("is not a path pattern");
  }
}
