package dev.mutate.agent;

import java.util.List;
import java.util.Set;

/**
 * Some of a JDK class's methods, which start with a call to {@link Probes}.
 *
 * @param slot the local that the probe is given
 * @param signatures how their names and descriptors begin
 */
record Hook(String owner, Call call, int slot, List<String> signatures) {
  private static final String FILE = "java/io/File";
  private static final String FILES = "java/nio/file/Files";
  private static final String PATH = "(Ljava/nio/file/Path;";
  private static final String TWO_PATHS = PATH + "Ljava/nio/file/Path;";
  private static final String STRING = "(Ljava/lang/String;";

  /** Which probe is called. */
  enum Call {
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
    EXIT,
    GLOBAL,
    DRAW
  }

  /** What {@link Touches} wants to know of. */
  static final List<Hook> TOUCHES =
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

  /** What {@link Fence} guards besides the changes among those. */
  static final List<Hook> GATES =
      List.of(
          hook(FILE, Call.CHANGE, 0, "set"),
          hook(
              FILE, Call.CHANGE, 2, "createTempFile" + STRING + "Ljava/lang/String;Ljava/io/File;"),
          hook(FILES, Call.CHANGE, 0, "set", "createLink(", "createSymbolicLink("),
          hook(FILES, Call.CHANGE, 1, "createLink(", "createSymbolicLink("),
          hook(
              "java/nio/channels/AsynchronousFileChannel",
              Call.OPEN_WITH_OPTIONS,
              0,
              "open" + PATH + "Ljava/util/Set;"),
          hook(
              "java/lang/System",
              Call.GLOBAL,
              0,
              "setPropert",
              "clearProperty(",
              "setIn(",
              "setOut(",
              "setErr("),
          hook("java/util/Locale", Call.GLOBAL, 0, "setDefault("),
          hook("java/util/TimeZone", Call.GLOBAL, 0, "setDefault("),
          hook("java/lang/ProcessImpl", Call.PROCESSES, 0, "start("),
          hook("java/lang/ProcessHandleImpl", Call.PROCESSES, 0, "destroyProcess("),
          hook("sun/nio/ch/Net", Call.NETWORK, 0, "connect(", "bind("),
          hook("sun/nio/ch/UnixDomainSockets", Call.NETWORK, 0, "connect(", "bind("),
          hook("java/net/InetAddress", Call.NETWORK, 0, "getAddressesFromNameService("),
          hook("java/net/InetAddress", Call.NETWORK, 0, "getHostFromNameService(", "isReachable("),
          hook("java/lang/Runtime", Call.EXIT, 0, "exit(", "halt("));

  /** Where the JDK draws a random number. */
  static final List<Hook> DRAWS =
      List.of(
          hook("java/util/Random", Call.DRAW, 0, "next("),
          hook("java/util/SplittableRandom", Call.DRAW, 0, "nextSeed("),
          hook("java/util/concurrent/ThreadLocalRandom", Call.DRAW, 0, "nextSeed("),
          hook("java/security/SecureRandom", Call.DRAW, 0, "nextBytes("));

  private static Hook hook(String owner, Call call, int slot, String... signatures) {
    return new Hook(owner, call, slot, List.of(signatures));
  }

  /** Whether the method may change a file. */
  boolean mayChange() {
    return Set.of(
            Call.CHANGE, Call.MAKE_FOLDER, Call.OPEN_WITH_MODE, Call.OPEN_WITH_OPTIONS, Call.DOOM)
        .contains(call);
  }
}
