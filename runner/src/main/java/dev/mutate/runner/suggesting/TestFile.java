package dev.mutate.runner.suggesting;

import dev.mutate.model.Mutant;
import dev.mutate.protocol.Brief;
import dev.mutate.protocol.Code;
import dev.mutate.protocol.News;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The source of one class of suggested tests. */
public final class TestFile {
  private static final String CAVEAT =
      """
      /**
       * Suggested by Mutate. These tests pin what the code does today, which may itself be the bug:
       * check each expected value before you keep it.
       */
      """;

  private static final int LONGEST_DESCRIPTION = 50;

  private final String className;
  private final String modifier;
  private final String unit;
  private final String head;

  /** The lines of each test, by its name. */
  private final Map<String, List<String>> methods = new LinkedHashMap<>();

  TestFile(List<Draft> drafts, House house) {
    className = drafts.get(0).className();
    modifier = house.framework() == Brief.Framework.JUPITER ? "" : "public ";
    unit = house.indent(drafts.get(0).mutant());
    String home = className.substring(0, className.lastIndexOf('.') + 1);
    Imports imports = new Imports(home, house);
    for (Draft each : drafts) {
      methods.put(each.name(), new Layout(imports, unit).print(method(each, house.framework()), 1));
    }
    head =
        house.header(drafts.get(0).mutant())
            + (home.isEmpty() ? "" : "package " + home.substring(0, home.length() - 1) + ";\n\n")
            + imports.text()
            + CAVEAT
            + "%sclass %s {\n".formatted(modifier, className.substring(home.length()));
  }

  private List<Code> method(Draft draft, Brief.Framework framework) {
    News.Found test = draft.found();
    List<Code> lines = new ArrayList<>(List.of(Code.of(comment(draft.mutant()))));
    lines.add(Code.of("@", new Code.TypeName(Frameworks.annotation(framework))));
    if (!test.warnings().isEmpty()) {
      String names = test.warnings().stream().collect(Collectors.joining("\", \"", "\"", "\""));
      lines.add(
          Code.of(
              "@SuppressWarnings("
                  + (test.warnings().size() == 1 ? names : "{" + names + "}")
                  + ")"));
    }
    Code thrown =
        test.thrown().isEmpty()
            ? Code.of()
            : Code.of(new Code.Break(" ", true), "throws ", new Code.TypeName(test.thrown()));
    lines.add(
        Code.of(
            modifier + "void " + draft.method() + "()",
            thrown,
            " ",
            new Code.Block(test.statements())));
    return lines;
  }

  /** A description may quote the user's strings, and the compiler reads escapes in comments too. */
  private static String comment(Mutant mutant) {
    String method = mutant.method().replaceFirst("^lambda\\$(.+)\\$\\d+$", "$1");
    String place =
        method.matches("<init>|new")
            ? "the constructor"
            : method.matches("<clinit>|static") ? "the initializer" : method + "()";
    String description = mutant.description();
    String brief =
        description.length() > LONGEST_DESCRIPTION
            ? description.substring(0, LONGEST_DESCRIPTION) + "..."
            : description;
    return ("// Kills a mutant in " + place + ": " + brief).replaceAll("[^ -~]|\\\\(?=u)", "?");
  }

  /** Below the root of the tests, joined with '/'. */
  public String path() {
    return className.replace('.', '/') + ".java";
  }

  String text() {
    return head
        + methods.values().stream()
            .map(lines -> "\n" + String.join("\n", lines) + "\n")
            .collect(Collectors.joining())
        + "}\n";
  }

  /** The name of each test, with its source. */
  public Map<String, String> sources() {
    Map<String, String> sources = new LinkedHashMap<>();
    methods.forEach(
        (name, lines) ->
            sources.put(
                name,
                lines.stream()
                    .skip(1)
                    .map(line -> line.replaceFirst(unit, ""))
                    .collect(Collectors.joining("\n"))));
    return sources;
  }

  /** The names of the tests that an error on a line, counted from 1, spoils. */
  Set<String> testsAt(long line) {
    long end = head.lines().count();
    for (Map.Entry<String, List<String>> each : methods.entrySet()) {
      long start = end;
      end += each.getValue().size() + 1;
      if (line > start && line <= end) {
        return Set.of(each.getKey());
      }
    }
    return methods.keySet();
  }
}
