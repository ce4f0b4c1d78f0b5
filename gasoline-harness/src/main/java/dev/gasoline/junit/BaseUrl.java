package dev.gasoline.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the field, or the method without parameters, that gives the base URL of a {@link
 * GasolineTest}'s client. Its value is a {@code String}, a {@code URI} or a {@code URL}.
 *
 * <pre>{@code
 * @LocalServerPort int port;
 *
 * @BaseUrl
 * String baseUrl() {
 *   return "http://localhost:" + port;
 * }
 * }</pre>
 *
 * <p>It is read whenever a method is given a client, so it may depend on what set-up did before
 * that. While it is null, the client has no base URL. That of a nested class or a subclass wins.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface BaseUrl {}
