package dev.mutate.agent;

import dev.mutate.agent.Hook.Call;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Puts {@link Hook}s into the JDK. Every worker pays for this when it starts, so there is no lambda
 * for each.
 */
final class JdkHooks implements ClassFileTransformer {
  private static final String STRING = "(Ljava/lang/String;";

  private final List<Hook> hooks;
  private final Set<String> owners = new HashSet<>();

  private JdkHooks(List<Hook> hooks) {
    this.hooks = hooks;
  }

  static void install(List<Hook> hooks, Instrumentation instrumentation)
      throws ClassNotFoundException, UnmodifiableClassException {
    new JdkHooks(hooks).install(instrumentation);
  }

  private void install(Instrumentation instrumentation)
      throws ClassNotFoundException, UnmodifiableClassException {
    List<Class<?>> classes = new ArrayList<>();
    for (Hook hook : hooks) {
      if (owners.add(hook.owner())) {
        classes.add(Class.forName(hook.owner().replace('/', '.'), false, null));
      }
    }
    // Initialises the classes before a hook can call them.
    Touches.take();
    Fence.lower();
    Disguise.takeDraw();
    instrumentation.addTransformer(this, true);
    instrumentation.retransformClasses(classes.toArray(new Class<?>[0]));
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String owner,
      @Nullable Class<?> redefined,
      ProtectionDomain domain,
      byte[] original) {
    if (redefined == null || owner == null || !owners.contains(owner)) {
      return null;
    }
    return Rewriting.of(original, (method, code) -> hooked(owner, method, code));
  }

  private MethodVisitor hooked(String owner, String method, MethodVisitor code) {
    MethodVisitor hooked = code;
    for (Hook hook : hooks) {
      for (String signature : hook.signatures()) {
        if (hook.owner().equals(owner) && method.startsWith(signature)) {
          hooked =
              new MethodVisitor(Opcodes.ASM9, hooked) {
                @Override
                public void visitCode() {
                  super.visitCode();
                  callProbe(hook.call(), hook.slot(), code);
                }
              };
        }
      }
    }
    return hooked;
  }

  private static void callProbe(Call call, int slot, MethodVisitor code) {
    if (call == Call.ALL_VARIABLES) {
      code.visitInsn(Opcodes.ACONST_NULL);
    } else if (Set.of(Call.PROCESSES, Call.NETWORK, Call.EXIT, Call.GLOBAL).contains(call)) {
      code.visitLdcInsn(call.name());
    } else if (call != Call.DRAW) {
      code.visitVarInsn(call == Call.BIND ? Opcodes.ILOAD : Opcodes.ALOAD, slot);
    }
    switch (call) {
      case READ, CHANGE, OPEN_WITH_MODE, OPEN_WITH_OPTIONS -> {
        pushMode(call, slot + 1, code);
        invoke("touchFile", "(Ljava/lang/Object;Ljava/lang/Object;)V", code);
      }
      case MAKE_FOLDER -> invoke("makeFolder", "(Ljava/lang/Object;)V", code);
      case LIST -> invoke("listFolder", "(Ljava/lang/Object;)V", code);
      case DOOM -> invoke("doomFile", "(Ljava/io/File;)V", code);
      case BIND -> invoke("bindPort", "(I)V", code);
      case RESOURCE -> invoke("findResource", STRING + ")V", code);
      case MISSING_CLASS -> invoke("missClass", STRING + ")V", code);
      case VARIABLE, ALL_VARIABLES -> invoke("readVariable", STRING + ")V", code);
      case DRAW -> invoke("draw", "()V", code);
      case PROCESSES, NETWORK, EXIT, GLOBAL -> invoke("attempt", STRING + ")V", code);
      case REFLECT -> invoke("reflect", "(Ljava/lang/Class;)V", code);
    }
  }

  private static void pushMode(Call call, int slot, MethodVisitor code) {
    if (call == Call.OPEN_WITH_OPTIONS) {
      code.visitVarInsn(Opcodes.ALOAD, slot);
    } else if (call == Call.OPEN_WITH_MODE) {
      code.visitVarInsn(Opcodes.ILOAD, slot);
      code.visitMethodInsn(
          Opcodes.INVOKESTATIC, "java/lang/Integer", "valueOf", "(I)Ljava/lang/Integer;", false);
    } else {
      String isChange = call == Call.CHANGE ? "TRUE" : "FALSE";
      code.visitFieldInsn(Opcodes.GETSTATIC, "java/lang/Boolean", isChange, "Ljava/lang/Boolean;");
    }
  }

  private static void invoke(String probe, String descriptor, MethodVisitor code) {
    code.visitMethodInsn(Opcodes.INVOKESTATIC, Gateway.NAME, probe, descriptor, false);
  }
}
