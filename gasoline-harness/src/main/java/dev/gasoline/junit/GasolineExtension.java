package dev.gasoline.junit;

import dev.gasoline.GasolineClient;
import dev.gasoline.harness.internal.borrow.SuiteBrowser;
import dev.gasoline.harness.internal.check.SeenErrors;
import dev.gasoline.harness.internal.check.TestChecker;
import dev.gasoline.harness.internal.check.TestName;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.platform.commons.support.AnnotationSupport;
import org.opentest4j.TestAbortedException;

/** Behind {@link GasolineTest}. It uses only what JUnit 5.10 to 6 all have. */
final class GasolineExtension
    implements BeforeEachCallback,
        ParameterResolver,
        InvocationInterceptor,
        AfterTestExecutionCallback,
        AfterEachCallback {
  private static final ExtensionContext.Namespace OURS =
      ExtensionContext.Namespace.create(GasolineExtension.class);
  private static final String JUDGED = "judged";

  @Override
  public void beforeEach(ExtensionContext context) {
    SuiteState run =
        context
            .getRoot()
            .getStore(OURS)
            .getOrComputeIfAbsent(
                SuiteState.class,
                key -> new SuiteState(context::getConfigurationParameter),
                SuiteState.class);
    TestWatch test =
        new TestWatch(
            run,
            new TestName(context.getRequiredTestClass(), context.getRequiredTestMethod().getName()),
            Emulations.of(annotations(context, GasolineTest.class).toList()));
    context.getStore(OURS).put(TestWatch.class, test);
    annotations(context, AllowError.class)
        .flatMap(one -> Stream.of(one.value()))
        .forEach(test::allow);
    annotations(context, ExpectError.class)
        .flatMap(one -> Stream.of(one.value()))
        .forEach(test::expect);
    // What a browser did before now is another test's.
    test.offer(inFields(context, false), SuiteBrowser.FROM_NOW);
    run.options
        .endpoint()
        .ifPresent(address -> test.offer(List.of(address), SuiteBrowser.FROM_NOW));
    selenide(context).ifPresent(drivers -> drivers.follow(test));
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    Class<?> type = parameter.getParameter().getType();
    return type == GasolineClient.class || type == BrowserWatch.class;
  }

  @Override
  public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
    Class<?> type = parameter.getParameter().getType();
    TestWatch test =
        watchOf(context)
            .orElseThrow(
                () ->
                    new ParameterResolutionException(
                        "A %s belongs to one test. Take it in the test, or in a @BeforeEach or @AfterEach method."
                            .formatted(type.getSimpleName())));
    if (type == BrowserWatch.class) {
      return test;
    }
    return BaseUrls.of(context.getRequiredTestInstances().getAllInstances())
        .map(test.client()::withBaseUrl)
        .orElseGet(test::client);
  }

  @Override
  public void interceptBeforeEachMethod(
      Invocation<Void> invocation,
      ReflectiveInvocationContext<Method> call,
      ExtensionContext context)
      throws Throwable {
    TestWatch test = watchOf(context).orElseThrow();
    test.offer(BrowserFields.among(call.getArguments()), SuiteBrowser.FROM_NOW);
    try {
      invocation.proceed();
    } finally {
      test.offer(inFields(context, false), test.startedAt);
    }
  }

  @Override
  public void interceptTestMethod(
      Invocation<Void> invocation,
      ReflectiveInvocationContext<Method> call,
      ExtensionContext context)
      throws Throwable {
    interceptTestFactoryMethod(invocation, call, context);
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<Void> invocation,
      ReflectiveInvocationContext<Method> call,
      ExtensionContext context)
      throws Throwable {
    interceptTestFactoryMethod(invocation, call, context);
  }

  @Override
  public <T> T interceptTestFactoryMethod(
      Invocation<T> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    TestWatch test = watchOf(context).orElseThrow();
    test.forgetFaults();
    test.offer(BrowserFields.among(call.getArguments()), SuiteBrowser.FROM_NOW);
    test.offer(inFields(context, true), test.startedAt);
    test.run.options.endpoint().ifPresent(address -> test.offer(List.of(address), test.startedAt));
    return invocation.proceed();
  }

  /** Comes before the suite's own tear-down, which may close the browser. */
  @Override
  public void afterTestExecution(ExtensionContext context) {
    watchOf(context).ifPresent(test -> judge(test, context));
  }

  @Override
  public void afterEach(ExtensionContext context) {
    watchOf(context)
        .ifPresent(
            test -> {
              try {
                // After a failed set-up, this is the first that we hear of the end.
                judge(test, context);
              } finally {
                test.close();
                selenide(context).ifPresent(SelenideDrivers::leave);
              }
            });
  }

  /** JUnit adds what this throws to a test's own failure, as suppressed. */
  private static void judge(TestWatch test, ExtensionContext context) {
    if (context.getStore(OURS).get(JUDGED) != null) {
      return;
    }
    context.getStore(OURS).put(JUDGED, true);
    SeenErrors ledger = ledger(context, test.run);
    Throwable own = context.getExecutionException().orElse(null);
    if (isAbort(own)) {
      ledger.addCutShort(test.name);
      return;
    }
    // A browser that the test itself put in a field still has its console.
    test.offer(inFields(context, false), test.startedAt);
    selenide(context).ifPresent(drivers -> test.offer(drivers.started(), test.startedAt));
    String title =
        context.getRequiredTestClass().getSimpleName() + " › " + context.getDisplayName();
    Optional<AssertionError> failure =
        TestChecker.on(test.ended(context.getUniqueId(), title), own, ledger);
    if (failure.isPresent()) {
      throw failure.get();
    } else if (own == null && test.run.options.journeys()) {
      JourneyFiles.write(test, context.getUniqueId());
    }
  }

  /** Jupiter also takes JUnit 4's assumptions. */
  private static boolean isAbort(@Nullable Throwable thrown) {
    return thrown instanceof TestAbortedException
        || (thrown != null && thrown.getClass().getName().endsWith(".AssumptionViolatedException"));
  }

  private static SeenErrors ledger(ExtensionContext context, SuiteState run) {
    ExtensionContext topLevel =
        outwards(context)
            .filter(one -> one.getTestClass().isPresent())
            .reduce(context, (inner, outer) -> outer);
    return topLevel
        .getStore(OURS)
        .getOrComputeIfAbsent(
            SeenErrors.class,
            key -> new StoredLedger(new SeenErrors(run.known)),
            StoredLedger.class)
        .ledger();
  }

  /** Closes a ledger with its class. */
  private record StoredLedger(SeenErrors ledger) implements Resource {
    @Override
    public void close() {
      ledger.close();
    }
  }

  private static Optional<TestWatch> watchOf(ExtensionContext context) {
    return Optional.ofNullable(context.getStore(OURS).get(TestWatch.class, TestWatch.class));
  }

  private static List<Object> inFields(ExtensionContext context, boolean threadLocals) {
    return BrowserFields.inFieldsOf(
        context.getRequiredTestInstances().getAllInstances(), threadLocals);
  }

  private static Optional<SelenideDrivers> selenide(ExtensionContext context) {
    return SelenideDrivers.on(context.getRequiredTestClass().getClassLoader());
  }

  private static <A extends Annotation> Stream<A> annotations(
      ExtensionContext context, Class<A> type) {
    return outwards(context)
        .flatMap(one -> AnnotationSupport.findAnnotation(one.getElement(), type).stream())
        .distinct();
  }

  private static Stream<ExtensionContext> outwards(ExtensionContext context) {
    return Stream.concat(
        Stream.of(context), context.getParent().stream().flatMap(GasolineExtension::outwards));
  }
}
