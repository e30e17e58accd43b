package dev.mutate.templates.probing;

import dev.mutate.metamorphic.Range;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;

/**
 * How large the inputs are. A relation may hold for some only, and small ones collide often, which
 * is where most branches lie.
 *
 * @param name that of the method which gives its inputs
 * @param length of the first sequence. Later ones are mostly patterns or separators, and stay short
 * @param elements the largest magnitude of a number in a sequence
 */
public record Domain(
    String name,
    int low,
    int high,
    double min,
    double max,
    int length,
    int elements,
    Alphabet letters) {
  private static final int SHORT = 3;
  private static final Alphabet FEW = Alphabet.of("aB ");
  private static final Alphabet MANY = Alphabet.of("abcdeXYZ  012,-_");

  /** With a letter for each length in UTF-8. */
  private static final Alphabet FOREIGN = Alphabet.of("abZ 9.\né€😀");

  private static final Domain TINY = new Domain("tiny", -2, 6, -1, 1, 4, 2, FEW);
  private static final Domain SMALL = new Domain("small", -3, 16, -30, 30, 16, 100, MANY);
  private static final Domain LARGE = new Domain("large", -2, 40, 1e-9, 1e9, 40, 100, FOREIGN);
  private static final Domain WIDE = new Domain("wide", -5000, 5000, -1e9, 1e9, 0, 0, MANY);
  private static final Domain ANY =
      new Domain(
          "any",
          Integer.MIN_VALUE,
          Integer.MAX_VALUE,
          -Double.MAX_VALUE,
          Double.MAX_VALUE,
          0,
          0,
          MANY);
  private static final Domain INNER = new Domain("inner", 1, 9, 0.1, 0.9, 0, 0, MANY);
  private static final Domain MEDIUM = new Domain("medium", -2, 25, -200, 200, 0, 0, MANY);

  /**
   * From the safest to the one where a call is likeliest to be slow.
   *
   * @param words those that the method's code names. One domain makes its text of them
   */
  public static List<Domain> of(Signature signature, List<String> words) {
    List<Domain> domains = new ArrayList<>(bySize(signature));
    if (!words.isEmpty() && signature.kinds().stream().anyMatch(Kind::isText)) {
      Alphabet own =
          new Alphabet(Stream.concat(words.stream(), Stream.of("1", "a")).distinct().toList());
      domains.add(1, new Domain("worded", -2, 16, -1, 1, 5, 2, own));
    }
    return domains;
  }

  private static List<Domain> bySize(Signature signature) {
    List<Kind> kinds =
        Stream.concat(signature.kinds().stream(), Stream.of(signature.result())).toList();
    // A number may be the size of a sequence or an object to be made.
    if (!kinds.stream().allMatch(kind -> kind.type().isPrimitive())) {
      return List.of(TINY, SMALL, LARGE);
    }
    return signature.kinds().stream().anyMatch(kind -> kind.type() == double.class)
        ? List.of(TINY, INNER, SMALL, MEDIUM, LARGE, WIDE, ANY)
        : List.of(TINY, MEDIUM, LARGE, WIDE, ANY);
  }

  List<Drawn> arguments(List<Kind> kinds) {
    List<Drawn> drawn = new ArrayList<>();
    int most = length;
    for (Kind kind : kinds) {
      drawn.add(kind.isContainer() ? container(kind, most) : plain(kind.type(), low, high, most));
      most =
          kind.element() == void.class
                  || kind.isContainer() != kinds.get(kinds.size() - 1).isContainer()
              ? most
              : Math.min(most, SHORT);
    }
    return drawn;
  }

  private Drawn container(Kind kind, int most) {
    Drawn element =
        plain(
            MethodType.methodType(kind.element()).unwrap().returnType(),
            -elements,
            elements,
            SHORT);
    String size = ".ofMaxSize(" + most + ")";
    return kind.type().isArray()
        ? element.then(
            ".array(" + kind.source() + ".class)" + size,
            values -> values.array(kind.type()).ofMaxSize(most))
        : element.then(".list()" + size, values -> values.list().ofMaxSize(most));
  }

  private Drawn plain(Class<?> type, int from, int to, int most) {
    String between = ".between(" + from + ", " + to + ")";
    return switch (type.isEnum() ? "enum" : type.getSimpleName()) {
      case "int" ->
          equals(ANY)
              ? new Drawn("Arbitraries.integers()", Arbitraries.integers())
              : new Drawn(
                  "Arbitraries.integers()" + between, Arbitraries.integers().between(from, to));
      case "long" ->
          equals(ANY)
              ? new Drawn("Arbitraries.longs()", Arbitraries.longs())
              : new Drawn("Arbitraries.longs()" + between, Arbitraries.longs().between(from, to));
      case "short" ->
          plain(int.class, from, to, most)
              .then(
                  ".map(Integer::shortValue)",
                  values -> values.map(value -> ((Number) value).shortValue()));
      case "byte" ->
          plain(int.class, from, to, most)
              .then(
                  ".map(Integer::byteValue)",
                  values -> values.map(value -> ((Number) value).byteValue()));
      case "float" ->
          reals()
              .then(
                  ".map(Double::floatValue)",
                  values -> values.map(value -> ((Number) value).floatValue()));
      case "double" -> reals();
      case "boolean" -> new Drawn("Arbitraries.of(false, true)", Arbitraries.of(false, true));
      case "char" -> letters.characters();
      case "String" -> letters.strings(most);
      default ->
          new Drawn(
              "Arbitraries.of(" + type.getCanonicalName() + ".class)",
              Arbitraries.of((Object[]) type.getEnumConstants()));
    };
  }

  private Drawn reals() {
    if (equals(ANY)) {
      return new Drawn(
          "Range.ofDoubles(-Double.MAX_VALUE, Double.MAX_VALUE, 0.0, -0.0, 1, -1, Double.MIN_VALUE).samples()"
              + ".edgeCases(cases -> cases.add(Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY))",
          Range.ofDoubles(min, max, 0.0, -0.0, 1, -1, Double.MIN_VALUE)
              .samples()
              .edgeCases(
                  cases ->
                      cases.add(Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY)));
    }
    double[] typical = DoubleStream.of(0, 1).filter(value -> min < value && value < max).toArray();
    return new Drawn(
        DoubleStream.concat(DoubleStream.of(min, max), DoubleStream.of(typical))
            .mapToObj(Double::toString)
            .collect(Collectors.joining(", ", "Range.ofDoubles(", ").samples()")),
        Range.ofDoubles(min, max, typical).samples());
  }
}
