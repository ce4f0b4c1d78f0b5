package dev.gasoline.internal.cdp;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConnectPolicyTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      script-src 'none'                      | https://cdn.test/a.js       | true
      default-src 'self'                     | https://shop.test/a.js      | true
      default-src 'self'                     | https://cdn.test/a.js       | false
      default-src *; connect-src 'none'      | https://shop.test/a.js      | false
      default-src 'none'; CONNECT-SRC *      | https://cdn.test/a.js       | true
      connect-src                            | https://shop.test/a.js      | false
      connect-src https:                     | https://cdn.test/a.js       | true
      connect-src https:                     | http://cdn.test/a.js        | false
      connect-src cdn.test                   | https://cdn.test/a.js       | true
      connect-src cdn.test                   | https://cdn.test.other/a.js | false
      connect-src cdn.test                   | https://cdn.test:8443/a.js  | false
      connect-src https://*.cdn.test:*       | https://eu.cdn.test:8443/a  | true
      connect-src *.cdn.test                 | https://cdn.test/a.js       | false
      connect-src https://cdn.test/js/       | https://cdn.test/js/a.js    | true
      connect-src https://cdn.test/js        | https://cdn.test/js/a.js    | false
      connect-src wss://cdn.test             | https://cdn.test/a.js       | false
      """)
  void allowsWhatTheBrowserWould(String policy, String url, boolean allowed) {
    assertThat(ConnectPolicy.allows(policy, "https://shop.test/cart", url)).isEqualTo(allowed);
  }
}
