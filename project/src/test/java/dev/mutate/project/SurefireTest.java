package dev.mutate.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SurefireTest {
  @TempDir Path dir;

  @Test
  void thePropertyIsTheDefaultArgLine() throws Exception {
    Surefire surefire = surefire("<argLine>@{argLine} -Xmx1g\n @{unset} -Da=$1</argLine>", "");
    assertThat(surefire.jvmArgs()).containsExactly("-Xmx1g", "-Da=$1", "-Dbasedir=" + dir);
    assertThat(surefire.workdir()).isEqualTo(dir);
    assertThat(surefire.ignoredSettings()).isEmpty();
  }

  @Test
  void quotesHoldAnArgumentTogether() throws Exception {
    assertThat(surefire("<argLine>-Da=\"b c\" '-Dd=e \"f\"' -Dg=h\\i</argLine>", "").jvmArgs())
        .startsWith("-Da=b c", "-Dd=e \"f\"", "-Dg=h\\i");
  }

  @Test
  void onlyJacocosAgentIsDropped() throws Exception {
    Surefire surefire =
        surefire(
            "<argLine>\"-javaagent:/a b/org.jacoco.agent-0.8-runtime.jar=destfile=x\"</argLine>",
            "<configuration><argLine>@{argLine} -javaagent:/jacoco/own.jar</argLine></configuration>");
    assertThat(surefire.jvmArgs())
        .containsExactly("-javaagent:/jacoco/own.jar", "-Dbasedir=" + dir);
  }

  @Test
  void theDefaultExecutionWinsOverThePluginAndOtherExecutions() throws Exception {
    Surefire surefire =
        surefire(
            "",
            """
            <configuration><argLine>-Dplugin</argLine></configuration>
            <executions>
              <execution>
                <id>slow</id><configuration><argLine>-Dslow</argLine></configuration>
              </execution>
              <execution>
                <id>default-test</id>
                <configuration>
                  <argLine>-Dfast</argLine>
                  <groups>fast</groups>
                  <workingDirectory>run/${surefire.forkNumber}</workingDirectory>
                </configuration>
              </execution>
            </executions>
            """);
    assertThat(surefire.jvmArgs()).startsWith("-Dfast");
    assertThat(surefire.workdir()).isEqualTo(dir.resolve("run/1"));
    assertThat(surefire.ignoredSettings()).containsExactly("groups");
  }

  @Test
  void propertiesWhoseNamesAreNoXmlAreSkipped() throws Exception {
    String properties = "<v.qualifier?></v.qualifier?><1 a>b</1 a><a:b:jar>c.jar</a:b:jar>";
    assertThat(surefire(properties + "<argLine>-Dj=${a:b:jar}</argLine>", "").jvmArgs())
        .startsWith("-Dj=c.jar");
  }

  private Surefire surefire(String properties, String plugin) throws Exception {
    String pom =
        """
        <project><properties>%s</properties><build><plugins>
          <plugin><artifactId>maven-surefire-plugin</artifactId>%s</plugin>
        </plugins></build></project>
        """;
    Path file = Files.writeString(dir.resolve("pom.xml"), pom.formatted(properties, plugin));
    return Surefire.of(new EffectivePom(PomElement.read(file), dir));
  }
}
