package dev.gasoline.internal.plan;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.DatabindContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.jsontype.impl.TypeIdResolverBase;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names each kind of claim in JSON after its class, as in {@code links_to}. */
final class ClaimTypes extends TypeIdResolverBase {
  private static final long serialVersionUID = 1L;

  @Override
  public String idFromValue(Object claim) {
    return nameOf(claim.getClass());
  }

  @Override
  public String idFromValueAndType(Object claim, Class<?> type) {
    return nameOf(type);
  }

  @Override
  public @Nullable JavaType typeFromId(DatabindContext context, String id) {
    return Stream.of(Claim.class.getPermittedSubclasses())
        .filter(type -> nameOf(type).equals(id))
        .findFirst()
        .map(context::constructType)
        .orElse(null);
  }

  @Override
  public JsonTypeInfo.Id getMechanism() {
    return JsonTypeInfo.Id.CUSTOM;
  }

  private static String nameOf(Class<?> type) {
    return PropertyNamingStrategies.SnakeCaseStrategy.INSTANCE.translate(type.getSimpleName());
  }
}
