package dev.mutate.search.varying;

import dev.mutate.search.running.Stage;
import dev.mutate.search.script.Classes;
import dev.mutate.search.script.Member;
import dev.mutate.search.script.Snapshot;
import dev.mutate.search.script.Value;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a script can call: the project's members, and a few of the JDK's. */
public final class Catalog {
  private static final List<String> JDK_MAKERS =
      List.of(
          "java.lang.StringBuilder#<init>()V",
          "java.lang.StringBuilder#<init>(Ljava/lang/String;)V",
          "java.lang.StringBuffer#<init>()V",
          "java.io.StringWriter#<init>()V",
          "java.io.PrintWriter#<init>(Ljava/io/Writer;)V",
          "java.io.StringReader#<init>(Ljava/lang/String;)V",
          "java.io.ByteArrayOutputStream#<init>()V",
          "java.io.ByteArrayInputStream#<init>([B)V",
          "java.io.PrintStream#<init>(Ljava/io/OutputStream;)V",
          "java.nio.ByteBuffer#wrap([B)Ljava/nio/ByteBuffer;",
          "java.util.Date#<init>(J)V",
          "java.util.Random#<init>(J)V",
          "java.util.regex.Pattern#compile(Ljava/lang/String;)Ljava/util/regex/Pattern;",
          "java.lang.RuntimeException#<init>(Ljava/lang/String;)V");

  private static final List<String> FILE_MAKERS =
      List.of(
          "java.io.File#<init>(Ljava/lang/String;)V",
          "java.nio.file.Paths#get(Ljava/lang/String;[Ljava/lang/String;)Ljava/nio/file/Path;");

  /** The ways into what the project's methods return. */
  private static final List<String> JDK_METHODS =
      List.of(
          "java.util.List#get(I)Ljava/lang/Object;",
          "java.lang.Iterable#iterator()Ljava/util/Iterator;",
          "java.util.Iterator#next()Ljava/lang/Object;",
          "java.util.Optional#get()Ljava/lang/Object;",
          "java.util.function.Supplier#get()Ljava/lang/Object;",
          "java.util.function.Function#apply(Ljava/lang/Object;)Ljava/lang/Object;",
          "java.util.function.Predicate#test(Ljava/lang/Object;)Z",
          "java.util.Comparator#compare(Ljava/lang/Object;Ljava/lang/Object;)I");

  private final Stage stage;
  private final Classes classes;
  private final Map<Class<?>, List<Member>> makers = new HashMap<>();
  private final Map<Class<?>, List<Value>> constants = new HashMap<>();
  private final Map<Class<?>, List<Member>> declared = new HashMap<>();
  private final Map<Class<?>, List<Member>> methods = new HashMap<>();

  /**
   * Reads the project's classes.
   *
   * @param withFiles whether scripts may name files
   */
  public Catalog(Stage stage, boolean withFiles) {
    this.stage = stage;
    classes = stage.newClasses();
    for (String name : stage.classNames()) {
      try {
        Class<?> type = classes.type(name);
        declaredIn(type).forEach(this::addMaker);
        addConstants(type, field -> field.getType() != String.class);
      } catch (LinkageError expected) {
        // An optional library is missing.
      }
    }
    Stream.concat(JDK_MAKERS.stream(), withFiles ? FILE_MAKERS.stream() : Stream.empty())
        .map(classes::member)
        .forEach(this::addMaker);
    addConstants(StandardCharsets.class, field -> true);
    addConstants(Locale.class, field -> field.getName().matches("ROOT|US|GERMANY"));
  }

  public Classes classes() {
    return classes;
  }

  private void addMaker(Member member) {
    if (member.isConstructor() || classes.owns(member.result()) || !member.hasReceiver()) {
      above(member.result())
          .forEach(type -> makers.computeIfAbsent(type, key -> new ArrayList<>()).add(member));
    }
  }

  private void addConstants(Class<?> owner, Predicate<Field> isWanted) {
    for (Field field : owner.getDeclaredFields()) {
      if (Snapshot.isConstant(field) && isWanted.test(field)) {
        Value constant = new Value.Constant(owner.getName(), field.getName());
        above(field.getType())
            .forEach(
                type -> constants.computeIfAbsent(type, key -> new ArrayList<>()).add(constant));
      }
    }
  }

  /** A class and its supertypes. */
  static Set<Class<?>> above(Class<?> type) {
    Set<Class<?>> all = new LinkedHashSet<>(List.of(type));
    Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
        .forEach(each -> all.addAll(above(each)));
    all.remove(Object.class);
    return all;
  }

  /** The members that give such an object. */
  List<Member> makersOf(Class<?> type) {
    return makers.getOrDefault(type, List.of());
  }

  List<Value> constantsOf(Class<?> type) {
    if (type.isEnum() && !constants.containsKey(type)) {
      addConstants(type, Field::isEnumConstant);
    }
    return constants.getOrDefault(type, List.of());
  }

  /** In an order that is the same in every JVM. */
  List<Member> declaredIn(Class<?> type) {
    return declared.computeIfAbsent(
        type,
        key ->
            Stream.<Executable>concat(
                    Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
                .map(Member::of)
                .filter(Member::isCallable)
                .sorted(Comparator.comparing(Member::key))
                .toList());
  }

  /** What can be called on an object of this type. */
  List<Member> methodsOf(Class<?> type) {
    return methods.computeIfAbsent(
        type,
        key ->
            Stream.concat(
                    above(type).stream()
                        .filter(classes::owns)
                        .flatMap(each -> declaredIn(each).stream()),
                    JDK_METHODS.stream()
                        .map(classes::member)
                        .filter(each -> each.owner().isAssignableFrom(type)))
                .filter(each -> each.hasReceiver() && !each.code().getName().equals("finalize"))
                .toList());
  }

  /** Those of some members that source can call. */
  public List<Member> callable(List<String> keys) {
    List<Member> members = new ArrayList<>();
    for (String key : keys) {
      try {
        members.add(classes.member(key));
      } catch (LinkageError expected) {
        // A static initializer, or a member of a class whose optional library is missing.
      }
    }
    return members.stream().filter(Member::isCallable).toList();
  }

  /** Whether a test for this aim may call a member that source can call. */
  public boolean offers(Member member, Aim aim) {
    return !stage.isBanned(member.key())
        && (member.isPublic()
            || (aim.goesInside() && member.owner().getPackageName().equals(aim.home())))
        && (member.hasReceiver()
            || Classes.isVisible(member.owner(), aim.goesInside() ? aim.home() : "."));
  }

  /** Whether a class has static fields that its methods set for later calls. */
  boolean hasSettings(Class<?> type) {
    return stage.settings().stream().anyMatch(each -> Member.ownerOf(each).equals(type.getName()));
  }
}
