package dev.mutate.search.capture;

import net.bytebuddy.asm.Advice;
import net.bytebuddy.implementation.bytecode.assign.Assigner;
import org.jspecify.annotations.Nullable;

/** The code that the coordinator has Byte Buddy copy into the project's classes. */
public final class Advices {
  private Advices() {}

  /** For methods. */
  public static final class OfMethod {
    private OfMethod() {}

    @Advice.OnMethodEnter
    public static int enter(
        @Advice.Origin("#t\\##m#d") String member,
        @Advice.This(optional = true) @Nullable Object receiver,
        @Advice.AllArguments Object[] arguments) {
      return Tap.enter(member, receiver, arguments);
    }

    @Advice.OnMethodExit(onThrowable = Throwable.class)
    public static void exit(
        @Advice.Enter int depth,
        @Advice.Return(typing = Assigner.Typing.DYNAMIC) @Nullable Object result,
        @Advice.Thrown @Nullable Throwable thrown) {
      Tap.exit(depth, result, thrown == null);
    }
  }

  /** For constructors, in which no advice can catch. */
  public static final class OfConstructor {
    private OfConstructor() {}

    @Advice.OnMethodEnter
    public static int enter(
        @Advice.Origin("#t\\##m#d") String member, @Advice.AllArguments Object[] arguments) {
      return Tap.enter(member, null, arguments);
    }

    @Advice.OnMethodExit
    public static void exit(@Advice.Enter int depth, @Advice.This Object made) {
      Tap.exit(depth, made, true);
    }
  }
}
