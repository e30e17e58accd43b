package dev.mutate.mutator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs one mutant of each kind, alone and woven. A star marks an input that infects it. */
class OperatorsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          int    # return x < 5;          # < became <=  # 4 5 6   # true true* false
          int    # return x <= 5;         # <= became <  # 4 5 6   # true false* false
          int    # return x > 0;          # > became >=  # -1 0 1  # false true* true
          long   # return x >= 5;         # >= became >  # 4 5 6   # false false* true
          float  # return x < 5;          # < became <=  # 4 5 6 NaN # true true* false false
          double # return x >= 5;         # >= became >  # 4 5 6 NaN # false false* true false
          int    # return x < 5;          # < became >=  # 4 5 6   # false* true* true*
          int    # return x == 5;         # == became != # 4 5 6   # true* false* true*
          double # return x < 5;  # a < b became !(a < b) # 4 5 6 NaN # false* true* true* true*
          float  # return x > 5;  # a > b became !(a > b) # 4 5 6 NaN # true* true* false* true*
          int    # return 7 + x;          # + became -   # -1 0 1  # 8* 7 6*
          long   # return 7 - x;          # - became +   # -1 0 1  # 6* 7 8*
          double # return -0.0 + x;       # + became -   # -1 0 1  # 1.0* -0.0* -1.0*
          int    # return 6 * x;          # * became /   # 0 1 2   # ArithmeticException* 6 3*
          long   # return 6 / x;          # / became *   # 0 1 2   # 0* 6 12*
          float  # return 6 / x;          # / became *   # 0 1 2   # 0.0* 6.0 12.0*
          int    # return x % 3;          # % became *   # -1 0 1  # -3* 0 3*
          long   # return x << 1;         # << became >> # -4 0 4  # -2* 0 2*
          int    # return 1L << x;        # << became >> # 63 64 65 # 0* 1 0*
          int    # return 8L >> x;        # >> became << # 63 64 65 # 0 8 16*
          int    # return 8 >>> x;       # >>> became << # 31 32 33 # 0 8 16*
          int    # return x & 5;          # & became |   # 4 5 6   # 5* 5 7*
          long   # return x | 5;          # | became &   # 4 5 6   # 4* 5 4*
          int    # return x ^ 5;          # ^ became &   # 4 5 6   # 4* 5* 4*
          long   # return ~x;             # ~ dropped    # -1 0 1  # -1* 0* 1*
          int    # return ++x;            # ++ became -- # -1 0 1  # -2* -1* 0*
          int    # return x += -32768;    # -= 32768 became += 32768 # -1 0 1 # 32767* 32768* 32769*
          int    # return -x;          # unary - dropped # -1 0 1  # -1* 0 1*
          double # return -x;          # unary - dropped # -1 0 1  # -1.0* 0.0* 1.0*
          int    # return x > 4 && x < 6; # && became || # 4 5 6   # true* true* true*
          int    # return x < 5 || x > 5; # || became && # 4 5 6   # false* false* false*
          int    # return echo(x);  # return value became 0 # -1 0 1 # 0* 0 0*
          double # return echo(x);  # return value became 0 # -0.0 0 1 # 0.0* 0.0 0.0*
          int    # log.setLength(++x); return log + "" + x; # call to setLength() removed # 0 # ab1*
          long   # log.append(++x); return log + "" + x;    # call to append() removed    # 0 # ab1*
          int    # return x < 5;          # < became !=  # 4 5 6   # true false true*
          long   # return x == 5;         # == became >= # 4 5 6   # false true true*
          double # return x < 5;          # < became >=  # 4 5 6 NaN # false* true* true* false*
          float  # return x == 5;         # == became <  # 4 5 6 NaN # true* false* false false*
          double # return !(x > 5);       # > became ==  # 4 5 6 NaN # true false* true* true
          int    # return x < 5 ? "y" : "n"; # a < b became true  # 4 5 # y y*
          double # return x < 5 ? "y" : "n"; # a < b became false # 4 5 NaN # n* n n
          int    # Object o = x > 0 ? log : null; return o == null ? x : o; # a == null became true # 0 1 # 0 1*
          int    # Object o = x > 0 ? log : x; return o == log ? "y" : "n"; # a == b became false # 0 1 # n n*
          int    # return x < 5;          # 5 became 4   # 3 4 5   # true false* false
          int    # return x == 0;         # 0 became 1   # -1 0 1  # false false* true*
          double # return x * 2.5;        # 2.5 became 3.5 # 2     # 7.0*
          int    # return x -= 2;         # 2 became 3   # 0       # -3*
          long   # return new Subject().set(x); # assignment to field removed # 0 1 # 0 0*
          double # return new Subject().set(x); # assignment to field removed # 0 -0.0 # 0.0 0.0*
          int    # switch (x) { case 1: x++; case 2: x++; } return x; # case 2 sent to default # 1 2 3 # 3 2* 3
          int    # switch (x) { case 1, 900: x++; } return x; # case 900 sent to default # 1 900 # 2 900*
          int    # return new String(x > 0 ? "y" : "n"); # body removed, returning null # 0 # null*
          """)
  void mutantGivesTheEditedResult(
      String type, String body, String description, String inputs, String results) {
    Program program =
        Program.compile(
                """
            class Subject {
              static Object run(%1$s x, StringBuilder log) { %2$s }
              static %1$s echo(%1$s x) { return x; }
              %1$s field;
              %1$s set(%1$s x) { field = x; return field; }
            }
            """
                    .formatted(type, body))
            .withAllOperators();
    Woven woven = new Woven(program, "Subject");
    List<MutantProbe> matches =
        woven.mutants().stream()
            .filter(each -> each.mutant().description().equals(description))
            .filter(each -> !each.mutant().method().equals("set") || description.contains("field"))
            .toList();
    assertThat(matches).hasSize(1);
    MutantProbe mutant = matches.get(0);
    Class<?> alone = program.loadAlone(mutant.mutant());

    String[] texts = inputs.split(" ");
    for (int i = 0; i < texts.length; i++) {
      Object x = parse(type, texts[i]);
      String expected = results.split(" ")[i];
      assertThat(run(alone, x)).isEqualTo(expected.replace("*", ""));
      assertThat(run(woven.with(mutant), x)).isEqualTo(expected.replace("*", ""));
      assertThat(run(woven.watched(), x)).isEqualTo(run(program.load("Subject"), x));
      assertThat(woven.takeInfected().contains(mutant.number()))
          .as("infected by %s", x)
          .isEqualTo(expected.endsWith("*"));
    }
  }

  private static String run(Class<?> type, Object x) {
    return Program.run(type, x, new StringBuilder("ab"));
  }

  private static Object parse(String type, String text) {
    return switch (type) {
      case "int" -> Integer.valueOf(text);
      case "long" -> Long.valueOf(text);
      case "float" -> Float.valueOf(text);
      default -> Double.valueOf(text);
    };
  }
}
