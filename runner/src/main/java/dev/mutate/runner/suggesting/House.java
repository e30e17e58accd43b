package dev.mutate.runner.suggesting;

import dev.mutate.model.Mutant;
import dev.mutate.model.Source;
import dev.mutate.protocol.Brief;
import dev.mutate.runner.setup.CompiledClasses;
import dev.mutate.runner.setup.Subject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a new test class takes over from the project, so that it fits in. */
record House(Subject subject, CompiledClasses tests, Brief.Framework framework, Path earlier) {
  private static final Pattern FIRST_COMMENT =
      Pattern.compile("\\A\\s*(/\\*.*?\\*/|(//[^\\n]*+\\n)++)", Pattern.DOTALL);
  private static final Pattern LEGAL =
      Pattern.compile("licen[cs]e|copyright", Pattern.CASE_INSENSITIVE);
  private static final Pattern INDENT = Pattern.compile("^( {2,4}|\\t)[\\w@/]", Pattern.MULTILINE);

  /** The name for the test class of a mutant. One that the project has taken in keeps its own. */
  String testClassOf(Mutant mutant) {
    String stem = mutant.className().replaceFirst("(?<=[^.$])\\$[^.]*$", "");
    return Stream.iterate(1, number -> number + 1)
        .map(number -> stem + (number == 1 ? "" : number) + "SuggestedTest")
        .filter(
            name ->
                !has(name) && Files.notExists(earlier.resolve(name.replace('.', '/') + ".java")))
        .findFirst()
        .orElseThrow();
  }

  boolean has(String className) {
    String name = className.replace('.', '/');
    return tests.names().contains(name) || subject.classes().names().contains(name);
  }

  /** The licence notice at the top of a mutant's source, which some builds ask of every file. */
  String header(Mutant mutant) {
    Matcher comment = FIRST_COMMENT.matcher(source(mutant));
    return comment.find() && LEGAL.matcher(comment.group(1)).find()
        ? comment.group(1).strip() + "\n\n"
        : "";
  }

  String indent(Mutant mutant) {
    Matcher line = INDENT.matcher(source(mutant));
    return line.find() ? line.group(1) : "  ";
  }

  private String source(Mutant mutant) {
    return subject
        .source(mutant.file())
        .map(Source::text)
        .orElse("")
        .lines()
        .collect(Collectors.joining("\n"));
  }
}
