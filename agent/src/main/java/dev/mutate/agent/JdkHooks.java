package dev.mutate.agent;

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
 * Puts a call to {@link Probes} at the start of the JDK's methods that {@link Touches} or {@link
 * Fence} wants to know of. Every worker pays for this when it starts, so there is no lambda for
 * each hook.
 */
final class JdkHooks implements ClassFileTransformer {
  private static final String FILE = "java/io/File";
  private static final String FILES = "java/nio/file/Files";
  private static final String PATH = "(Ljava/nio/file/Path;";
  private static final String TWO_PATHS = PATH + "Ljava/nio/file/Path;";
  private static final String STRING = "(Ljava/lang/String;";

  private enum Call {
    READ,
    CHANGE,
    MAKE_FOLDER,
    OPEN_WITH_MODE,
    OPEN_WITH_OPTIONS,
    LIST,
    DOOM,
    BIND,
    RESOURCE,
    MISSING_CLASS,
    VARIABLE,
    ALL_VARIABLES,
    REFLECT,
    PROCESSES,
    NETWORK,
    EXIT
  }

  /**
   * Some hooked methods of one class.
   *
   * @param slot the local that the probe is given
   * @param signatures how their names and descriptors begin
   */
  private record Hook(String owner, Call call, int slot, List<String> signatures) {}

  private static final List<Hook> HOOKS =
      List.of(
          hook("java/io/FileInputStream", Call.READ, 1, "open" + STRING),
          hook("java/io/FileOutputStream", Call.CHANGE, 1, "open" + STRING),
          hook("java/io/RandomAccessFile", Call.OPEN_WITH_MODE, 1, "open" + STRING + "I)"),
          hook(FILE, Call.READ, 0, "exists(", "isFile(", "isDirectory(", "length(", "canRead("),
          hook(FILE, Call.CHANGE, 0, "createNewFile(", "delete", "renameTo("),
          hook(FILE, Call.MAKE_FOLDER, 0, "mkdir("),
          hook(FILE, Call.CHANGE, 1, "renameTo("),
          hook(FILE, Call.DOOM, 0, "deleteOnExit("),
          hook(FILE, Call.LIST, 0, "list()", "list(Ljava/io/", "listFiles("),
          hook(FILES, Call.READ, 0, "exists(", "notExists(", "isRegularFile(", "isDirectory("),
          hook(FILES, Call.READ, 0, "isReadable(", "readAttributes(", "newInputStream("),
          hook(FILES, Call.READ, 0, "copy" + TWO_PATHS),
          hook(FILES, Call.CHANGE, 0, "newOutputStream(", "delete", "move("),
          hook(FILES, Call.MAKE_FOLDER, 0, "createDirectory("),
          hook(FILES, Call.CHANGE, 1, "copy" + TWO_PATHS, "move("),
          hook(FILES, Call.LIST, 0, "newDirectoryStream("),
          hook(FILES, Call.OPEN_WITH_OPTIONS, 0, "newByteChannel" + PATH + "Ljava/util/Set;"),
          hook(
              "java/nio/channels/FileChannel",
              Call.OPEN_WITH_OPTIONS,
              0,
              "open" + PATH + "Ljava/util/Set;"),
          hook(
              "sun/nio/ch/Net",
              Call.BIND,
              3,
              "bind(Ljava/net/ProtocolFamily;Ljava/io/FileDescriptor;Ljava/net/InetAddress;I)"),
          hook("java/lang/ClassLoader", Call.RESOURCE, 1, "getResource(", "getResources("),
          hook("java/lang/ClassNotFoundException", Call.MISSING_CLASS, 1, "<init>" + STRING + ")"),
          hook("java/lang/System", Call.VARIABLE, 0, "getenv" + STRING),
          hook("java/lang/System", Call.ALL_VARIABLES, 0, "getenv()"),
          // These come before the caches of Class.
          hook("java/lang/Class", Call.REFLECT, 0, "privateGet", "annotationData("),
          hook("java/lang/Class", Call.REFLECT, 0, "getDeclaredClasses("));

  /** What {@link Fence} guards besides files. */
  private static final List<Hook> GATES =
      List.of(
          hook("java/lang/ProcessImpl", Call.PROCESSES, 0, "start("),
          hook("java/lang/ProcessHandleImpl", Call.PROCESSES, 0, "destroyProcess("),
          hook("sun/nio/ch/Net", Call.NETWORK, 0, "connect(", "bind("),
          hook("sun/nio/ch/UnixDomainSockets", Call.NETWORK, 0, "connect(", "bind("),
          hook("java/net/InetAddress", Call.NETWORK, 0, "getAddressesFromNameService("),
          hook("java/net/InetAddress", Call.NETWORK, 0, "getHostFromNameService(", "isReachable("),
          hook("java/lang/Runtime", Call.EXIT, 0, "exit(", "halt("));

  private final List<Hook> hooks;
  private final Set<String> owners = new HashSet<>();

  private JdkHooks(List<Hook> hooks) {
    this.hooks = hooks;
  }

  private static Hook hook(String owner, Call call, int slot, String... signatures) {
    return new Hook(owner, call, slot, List.of(signatures));
  }

  static void installTouches(Instrumentation instrumentation)
      throws ClassNotFoundException, UnmodifiableClassException {
    new JdkHooks(HOOKS).install(instrumentation);
  }

  static void installFence(Instrumentation instrumentation)
      throws ClassNotFoundException, UnmodifiableClassException {
    Set<Call> changes =
        Set.of(
            Call.CHANGE, Call.MAKE_FOLDER, Call.OPEN_WITH_MODE, Call.OPEN_WITH_OPTIONS, Call.DOOM);
    List<Hook> hooks = new ArrayList<>(GATES);
    HOOKS.stream().filter(hook -> changes.contains(hook.call())).forEach(hooks::add);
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
    } else if (call == Call.PROCESSES || call == Call.NETWORK || call == Call.EXIT) {
      code.visitLdcInsn(call.name());
    } else {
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
      case PROCESSES, NETWORK, EXIT -> invoke("attempt", STRING + ")V", code);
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
