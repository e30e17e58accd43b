package dev.mutate.mutator.digest;

import java.util.regex.Pattern;

/** The JDK and the usual test tools, which are judged by their names and not read. */
final class KnownCode {
  private static final String TEST_TOOL =
      "(junit|org/(junit|junitpioneer|opentest4j|testng|hamcrest|assertj|mockito))/.*";
  private static final Pattern KNOWN = Pattern.compile("(\\[|java/).*|" + TEST_TOOL);

  /** Types whose objects hold only what they are given, and assertions. */
  private static final Pattern PLAIN_TYPE =
      Pattern.compile(
          "\\[.*|java/lang/(?!Runtime$|Thread(Group)?$|Process|System|ClassLoader|Module)[\\w$]+"
              + "|java/(lang/(annotation|ref)|math|text|time|nio/charset)/.*"
              + "|java/nio/\\w+|java/io/(?!File|RandomAccessFile|Console)\\w+|java/net/URI"
              + "|java/util/((function|regex|stream|concurrent/(atomic|locks))/)?(?!Timer$|ResourceBundle|ServiceLoader)[\\w$]+"
              + "|java/util/concurrent/(TimeUnit|ThreadLocalRandom|Callable|Concurrent\\w+|CopyOnWrite\\w+)"
              + "|junit/framework/.*|org/(opentest4j|hamcrest|assertj)/.*|org/testng/Assert"
              + "|org/junit/(Ass\\w+|jupiter/api/\\w+|jupiter/params/provider/\\w+)");

  /** The tests' own output is nobody's input. */
  private static final Pattern PLAIN_MEMBER =
      Pattern.compile(
          "java/lang/System\\.(arraycopy|lineSeparator|identityHashCode|getProperty|nanoTime|currentTimeMillis|out|err)\\b.*");

  /** Members of plain types that lead outside. Workers watch the locale and the time zone. */
  private static final Pattern LEAKS =
      Pattern.compile(
          ".*\\(.*Ljava/(io/File|nio/file/Path);.*|java/lang/Class\\.(forName|newInstance).*|.*\\.setDefault\\(.*");

  /** Reflection on a field may change a static one unseen. */
  private static final Pattern WRITES =
      Pattern.compile(
          "(?!java/util/(Locale|TimeZone)\\.).*\\.setDefault\\(.*|java/io/(FileOutputStream|FileWriter|RandomAccessFile)\\..*"
              + "|java/(io/Print\\w+|util/Formatter)\\.<init>\\(Ljava/(lang/String|io/File);.*"
              + "|java/io/File\\.(create|delete|mkdir|rename|set).*|java/nio/channels/.*|java/net/\\w*Socket\\..*"
              + "|java/nio/file/Files\\.(copy|create|delete|move|new(Buffered)?(Output|Writer|Byte)|set|write).*"
              + "|java/lang/(reflect/Field\\.(get\\(|set(?!Accessible))|invoke/VarHandle\\.).*"
              + "|java/lang/invoke/.*Setter\\(.*|java/net/URL\\.set.*|org/junit/.*Store\\..*");

  /** Workers watch and restore the standard streams. */
  private static final Pattern READS =
      Pattern.compile(
          "java/(lang/(invoke|reflect)/|io/|nio/|util/(ResourceBundle|ServiceLoader)|net/URL\\.).*"
              + "|java/lang/(System\\.(gc|in|set(In|Out|Err))|Thread\\.sleep)\\b.*"
              + "|[^.]*\\.(<init>|(get|is|current|has|equals|toString)\\w*)\\(.*|"
              + TEST_TOOL);

  private KnownCode() {}

  static boolean has(String className) {
    return KNOWN.matcher(className).matches();
  }

  static Outside effectOf(Reference member) {
    String name = member.owner() + "." + member.name() + member.descriptor();
    if (WRITES.matcher(name).matches()) {
      return Outside.WRITES;
    }
    if (PLAIN_TYPE.matcher(member.owner()).matches()) {
      return LEAKS.matcher(name).matches() ? Outside.READS : Outside.NOTHING;
    }
    if (PLAIN_MEMBER.matcher(name).matches()) {
      return Outside.NOTHING;
    }
    return member.isField() || READS.matcher(name).matches() ? Outside.READS : Outside.WRITES;
  }

  /**
   * A library can often read files that its caller never asks for. The recording sees if it does.
   */
  static Outside effectInLibrary(Reference member) {
    Outside effect = effectOf(member);
    return effect == Outside.READS && member.owner().matches("java/n?io/.*")
        ? Outside.NOTHING
        : effect;
  }
}
