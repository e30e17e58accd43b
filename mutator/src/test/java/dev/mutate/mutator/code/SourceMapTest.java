package dev.mutate.mutator.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.tree.ClassNode;

class SourceMapTest {
  private static final String COPY = "a/UserKt$f$$inlined$sortedBy$1";

  @Test
  void linesPastTheEndOfTheFileAreInlined() {
    ClassNode type = type("a/UserKt", "*F\n+ 1 User.kt\na/UserKt\n*L\n1#1,3:1\n7#2:4\n");

    assertThat(lines(type)).containsExactly(1, 2, 3, -1, -1, -1);
    assertThat(ClassFiles.sourceFile(type)).isEqualTo("a/Named.kt");
  }

  @Test
  void inACopiedObjectOnlyTheCallersLambdaIsOwn() {
    ClassNode type =
        type(
            COPY,
            "*F\n+ 1 Lib.kt\nb/LibKt$sortedBy$1\n+ 2 User.kt\na/UserKt\n+ 3 Other.kt\na/User\n"
                + "*L\n1#1,2:1\n40#2,3:3\n9#3:6\n*S KotlinDebug\n*L\n41#1:4\n");

    assertThat(lines(type)).containsExactly(-1, -1, 40, -1, 42, -1);
    assertThat(ClassFiles.sourceFile(type)).isEqualTo("a/User.kt");
  }

  @Test
  void aCopyOfTheCallersOwnObjectIsOwnButNotACopyOfACopy() {
    String map = "*F\n+ 1 User.kt\n%s\n*L\n1#1,2:1\n";

    assertThat(lines(type(COPY, map.formatted("a/UserKt$f$1$1")))).startsWith(1, 2, -1);
    assertThat(lines(type(COPY, map.formatted("a/UserKt$f$$inlined$g$1")))).containsOnly(-1);
  }

  @Test
  void withoutDebugDataTheFileIsNamedAfterTheOutermostClass() {
    assertThat(List.of("a$b/C$D$1", "$Proxy", "a/$B$C"))
        .map(
            name -> {
              ClassNode type = new ClassNode();
              type.name = name;
              return ClassFiles.sourceFile(type);
            })
        .containsExactly("a$b/C.java", "$Proxy.java", "a/$B.java");
  }

  private static ClassNode type(String name, String map) {
    ClassNode type = new ClassNode();
    type.name = name;
    type.sourceFile = "Named.kt";
    type.sourceDebug = map;
    return type;
  }

  private static List<Integer> lines(ClassNode type) {
    SourceMap map = new SourceMap(type);
    return IntStream.rangeClosed(1, 6).mapToObj(number -> map.line(number).orElse(-1)).toList();
  }
}
