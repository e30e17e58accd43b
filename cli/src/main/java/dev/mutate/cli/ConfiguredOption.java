package dev.mutate.cli;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Glob;
import dev.mutate.model.Ignoring;
import dev.mutate.report.formats.Format;
import java.io.File;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/**
 * One key of {@code mutate.toml} and its option. Picocli reads the value, as it would a flag's.
 *
 * @param root the file's folder
 */
record ConfiguredOption(OptionSpec option, String key, TomlFields fields, Path root) {
  private static final String FLAG = "--value";

  /** An empty list leaves the default. */
  void set(Object value) {
    CommandLine parser = parser();
    List<String> texts = new ArrayList<>();
    if (value instanceof TomlArray list) {
      for (int at = 0; at < list.size(); at++) {
        texts.add(checked(list.get(at), list.inputPositionOf(at).line(), parser));
      }
    } else {
      texts.add(checked(value, fields.line(key), parser));
    }
    if (texts.size() > 1 && !option.isMultiValue()) {
      if (!option.paramLabel().equals("LIST")) {
        throw fields.fault(key, key + " takes one value, not a list.");
      }
      texts = List.of(String.join(",", texts));
    }
    if (!texts.isEmpty()) {
      option.setValue(convert(texts, parser));
    }
  }

  /** It knows this option alone, and takes any text as its value. */
  private CommandLine parser() {
    OptionSpec alone =
        OptionSpec.builder(FLAG)
            .type(option.type())
            .auxiliaryTypes(option.auxiliaryTypes())
            .converters(option.converters())
            .splitRegex(option.splitRegex())
            .arity("1")
            .build();
    return Values.teach(new CommandLine(CommandSpec.create().addOption(alone)))
        .setExpandAtFiles(false)
        .setAllowOptionsAsOptionParameters(true);
  }

  private static Object convert(List<String> texts, CommandLine parser) {
    String[] words = texts.stream().flatMap(text -> Stream.of(FLAG, text)).toArray(String[]::new);
    return parser.parseArgs(words).matchedOption(FLAG).getValue();
  }

  private String checked(Object value, int line, CommandLine parser) {
    try {
      String text = located(text(value));
      convert(List.of(text), parser);
      checkNames(text);
      return text;
    } catch (ParameterException | BadInputException failure) {
      String problem =
          String.valueOf(failure.getMessage()).replaceFirst("^Invalid value for option .*?: ", "");
      throw TomlFields.fault(fields.file(), line, key + ": " + problem);
    }
  }

  private String text(Object value) {
    if (value instanceof TomlArray || value instanceof TomlTable) {
      throw new BadInputException("A list holds only plain values, as in [\"a\", \"b\"].");
    }
    if (option.typeInfo().isBoolean()) {
      if (!value.toString().matches("(?i)true|false")) {
        throw new BadInputException("'" + value + "' is unknown. Give true or false.");
      }
    } else if (value instanceof Boolean) {
      throw new BadInputException("This is no switch. Give it " + option.paramLabel() + ".");
    }
    return value instanceof Double number && Double.isFinite(number)
        ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
        : value.toString();
  }

  /** The commands read these names too, but no longer know the line. */
  private void checkNames(String text) {
    switch (key) {
      case "operators" -> Values.operators(text);
      case "format", "formats" -> Format.parse(text);
      case "no-ignore" -> Ignoring.allBut(List.of(text.split(",")), List.of());
      default -> {
        if (option.paramLabel().equals("GLOB")) {
          new Glob(text);
        }
      }
    }
  }

  /** With each path as it is seen from the current folder. */
  private String located(String text) {
    if (option.paramLabel().equals("CP")) {
      return Stream.of(text.split(File.pathSeparator))
          .filter(entry -> !entry.isEmpty())
          .map(this::fromRoot)
          .collect(Collectors.joining(File.pathSeparator));
    }
    if (!List.of(option.auxiliaryTypes()).contains(Path.class)) {
      return text;
    }
    String path = fromRoot(text);
    boolean isOnThePath =
        key.equals("java") && new File(text).getParent() == null && !new File(path).exists();
    return isOnThePath ? text : path;
  }

  /** File, since on Windows a Path cannot hold the * of a class path. */
  private String fromRoot(String path) {
    if (path.isBlank()) {
      throw new BadInputException("The path is empty. Write \".\" for the file's own folder.");
    }
    if (path.chars().anyMatch(Character::isISOControl)) {
      throw new BadInputException(
          "The path has a control character. " + TomlSyntax.BACKSLASH_ADVICE);
    }
    return root.toString().isEmpty() || new File(path).isAbsolute()
        ? path
        : new File(root.toFile(), path).getPath();
  }
}
