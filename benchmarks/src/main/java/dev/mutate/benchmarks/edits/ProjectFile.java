package dev.mutate.benchmarks.edits;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.javaparser.Position;
import com.github.javaparser.StaticJavaParser;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.DataKey;
import com.github.javaparser.ast.Node;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One version of a file. Source is edited as text, so that all other lines stay as they were. */
final class ProjectFile {
  private static final DataKey<ProjectFile> FILE = new DataKey<>() {};

  private final String path;
  private final byte[] bytes;
  private @Nullable CompilationUnit unit;

  /** Text to stand in the place of a node. */
  record Splice(Node node, String text) {}

  ProjectFile(String path, byte[] bytes) {
    this.path = path;
    this.bytes = bytes;
  }

  ProjectFile(String path, String text) {
    this(path, text.getBytes(UTF_8));
  }

  static ProjectFile of(Node node) {
    return node.findRootNode().getData(FILE);
  }

  /** As it is written, with its comments and line breaks. */
  static String textOf(Node node) {
    return node.getTokenRange().orElseThrow().toString();
  }

  /** From the project's root, joined with '/'. */
  String path() {
    return path;
  }

  String name() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  String sibling(String name) {
    return path.substring(0, path.lastIndexOf('/') + 1) + name;
  }

  byte[] bytes() {
    return bytes;
  }

  String text() {
    return new String(bytes, UTF_8);
  }

  CompilationUnit unit() {
    if (unit == null) {
      unit = StaticJavaParser.parse(text());
      unit.setData(FILE, this);
    }
    return unit;
  }

  /** The nodes must not overlap. */
  ProjectFile with(List<Splice> splices) {
    StringBuilder text = new StringBuilder(text());
    Comparator<Splice> inOrder =
        Comparator.comparing(splice -> splice.node().getBegin().orElseThrow());
    for (Splice splice : splices.stream().sorted(inOrder.reversed()).toList()) {
      int start = offset(text, splice.node().getBegin().orElseThrow());
      text.replace(start, start + textOf(splice.node()).length(), splice.text());
    }
    return new ProjectFile(path, text.toString());
  }

  private static int offset(StringBuilder text, Position position) {
    int lineStart = 0;
    for (int line = 1; line < position.line; line++) {
      lineStart = text.indexOf("\n", lineStart) + 1;
    }
    return lineStart + position.column - 1;
  }
}
