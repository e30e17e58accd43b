package dev.mutate.project.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Glob;
import dev.mutate.model.TestFilter;
import dev.mutate.model.TestScope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurefireTest {
  private static final List<String> CLASSES =
      List.of("a.SlotsTest", "a.SlotsTest$InnerTest", "a.b.TestSlots", "a.b.SlotsIT", "Plain");

  private final Shown shown = new Shown();

  @TempDir Path dir;

  @Test
  void quotesHoldAnArgumentTogetherAndPlaceholdersWithoutAValueGo() throws IOException {
    assertThat(suite("<argLine>-Da=\"b c\" ${unset}\n '-Dd=e \"f\"' -Dg=h\\i</argLine>").jvmArgs())
        .startsWith("-Da=b c", "-Dd=e \"f\"", "-Dg=h\\i");
  }

  @Test
  void onlyJacocosAgentIsDropped() throws IOException {
    assertThat(
            suite(
                    "<argLine>\"-javaagent:/a b/org.jacoco.agent-0.8-runtime.jar=destfile=x\" -javaagent:/jacoco/own.jar</argLine>")
                .jvmArgs())
        .filteredOn(argument -> argument.startsWith("-javaagent"))
        .containsExactly("-javaagent:/jacoco/own.jar");
  }

  @Test
  void systemPropertiesWinInSurefiresOrder() throws IOException {
    Files.writeString(dir.resolve("test.properties"), "b=file\r\nc=file\r\n");

    assertThat(
            suite(
                    """
                    <enableAssertions>false</enableAssertions>
                    <systemProperties>
                      <property><name>a</name><value>old</value></property>
                      <property><name>b</name><value>old</value></property>
                    </systemProperties>
                    <systemPropertiesFile>test.properties</systemPropertiesFile>
                    <systemPropertyVariables><file.encoding>x</file.encoding><c>pom</c><user>pom</user></systemPropertyVariables>
                    <properties><configurationParameters>junit.x = y</configurationParameters></properties>
                    """)
                .jvmArgs())
        .contains("-da", "-Da=old", "-Db=file", "-Dc=pom", "-Duser=flag", "-Djunit.x=y")
        .doesNotContain("-Dfile.encoding=x", "-DskipTests=true");
  }

  @Test
  void theClassPathLosesAndGainsWhatIsConfigured() throws IOException {
    BuiltModule.Suite suite =
        suite(
            """
            <classpathDependencyExcludes>log*:simple</classpathDependencyExcludes>
            <additionalClasspathElements><element>more</element></additionalClasspathElements>
            <dependenciesToScan><dependency>shop:*:test-jar</dependency></dependenciesToScan>
            """);

    assertThat(suite.classPath())
        .map(dir::relativize)
        .map(Path::toString)
        .containsExactly("tests", "classes", "kit.jar", "more");
    assertThat(suite.tests()).containsExactly(dir.resolve("tests"), dir.resolve("kit.jar"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <includes/>                                              | a.SlotsTest a.b.TestSlots
          <excludes><e>**/b/*.java</e></excludes>                  | a.SlotsTest a.SlotsTest$InnerTest
          <excludes><exclude/></excludes>                          | a.SlotsTest a.SlotsTest$InnerTest a.b.TestSlots
          <includes><i>**/*IT.java, Plain</i></includes>           | a.b.SlotsIT Plain
          <includes><i>a.b.*.java</i><i>!Test*</i></includes>      | a.b.SlotsIT
          <includes><i>%regex[.*/Slots.{1,2}\\.class]</i></includes> | a.b.SlotsIT
          <test>Slots?T#one</test><excludes>*IT</excludes>         | a.b.SlotsIT
          """)
  void patternsChooseClasses(String configuration, String expected) throws IOException {
    TestScope noFlags = new TestScope(List.of(), List.of(), List.of(), List.of());

    assertThat(CLASSES)
        .filteredOn(noFlags.classes(suite(configuration).task().filter()))
        .containsExactly(expected.split(" "));
  }

  @Test
  void flagsReplaceTheIncludesAndAddToTheExcludes() throws IOException {
    TestFilter build =
        suite(
                "<includes>Plain</includes><excludes>*IT</excludes><groups>a</groups><excludedGroups>b, c</excludedGroups>")
            .task()
            .filter();
    TestScope flags =
        new TestScope(
            List.of(new Glob("a.*")), List.of(new Glob("*.Test*")), List.of("b"), List.of("d"));

    assertThat(CLASSES).filteredOn(flags.classes(build)).containsExactly("a.SlotsTest");
    assertThat(flags.tags(build)).isEqualTo(new TestFilter.Choice(List.of("b"), List.of("c", "d")));
  }

  @Test
  void aFileCanChooseMethods() throws IOException {
    Files.writeString(dir.resolve("flaky.txt"), "# Slow\r\n\r\nSlotsTest#one+t*o\r\n");

    TestFilter filter = suite("<excludesFile>flaky.txt</excludesFile>").task().filter();

    assertThat(
            List.of(
                "a/SlotsTest.class#one",
                "a/SlotsTest.class#two",
                "a/SlotsTest.class#six",
                "a/Other.class#one"))
        .filteredOn(filter.tests().matcher())
        .containsExactly("a/SlotsTest.class#six", "a/Other.class#one");
    assertThat(filter.classes().matcher()).accepts("a/SlotsTest.class");
  }

  @Test
  void testNgsSuiteFilesChooseClassesMethodsAndGroups() throws IOException {
    Files.writeString(
        dir.resolve("all.xml"),
        """
        <!DOCTYPE suite SYSTEM "absent.dtd">
        <suite>
          <parameter name="town" value="Ely"/>
          <suite-files><suite-file path="more.xml"/><suite-file path="all.xml"/></suite-files>
          <test>
            <groups><run><include name="a"/><include name="b"/><exclude name="slow"/></run></groups>
            <classes><class name="Plain"><methods><exclude name="broken.*"/></methods></class></classes>
          </test>
        </suite>
        """);
    Files.writeString(
        dir.resolve("more.xml"),
        """
        <suite><groups><run><include name="c"/></run></groups>
          <test><packages><package name="a.b.*"/></packages></test></suite>
        """);

    BuiltModule.Suite suite = suite("<suiteXmlFiles><file>all.xml</file></suiteXmlFiles>");

    TestFilter filter = suite.task().filter();
    assertThat(filter.classes().matcher())
        .accepts("Plain.class", "a/b/A.class", "a/b/c/A.class")
        .rejects("a/SlotsTest.class");
    assertThat(filter.tests().matcher())
        .accepts("Plain.class#m", "a/b/A.class#m")
        .rejects("Plain.class#brokenToday");
    assertThat(filter.tags().includes()).containsExactly("(a|b)&!slow", "(c)");
    assertThat(suite.jvmArgs()).contains("-Dtown=Ely");
  }

  @Test
  void categoriesBecomeTagExpressions() throws IOException {
    assertThat(
            suite("<groups>a.Fast.class AND NOT a.Db, a.Smoke</groups>")
                .task()
                .filter()
                .tags()
                .includes())
        .containsExactly("a.Fast & ! a.Db", "a.Smoke");
  }

  @ParameterizedTest
  @CsvSource({
    "<reuseForks>true</reuseForks>, 0",
    "<reuseForks>false</reuseForks>, 1",
    "<reuseForks>false</reuseForks><forkCount>0</forkCount>, 0",
    "<forkMode>always</forkMode>, 1"
  })
  void forksFollowTheBuild(String configuration, int classesPerJvm) throws IOException {
    assertThat(suite(configuration).task().classesPerJvm()).isEqualTo(classesPerJvm);
  }

  @Test
  void skippedTestsAreNoSuiteAndTheUserIsTold() throws IOException {
    assertThat(read("<skipTests>true</skipTests>")).isEmpty();
    assertThat(shown.lines())
        .containsExactly("The build skips the tests of tiny (default-test): skipTests is true.");
  }

  private BuiltModule.Suite suite(String configuration) throws IOException {
    return read(configuration).orElseThrow();
  }

  private Optional<BuiltModule.Suite> read(String configuration) throws IOException {
    String answer =
        """
        <module><name>tiny</name><folder>%1$s</folder><classes>%1$s/classes</classes>
          <dependency><id>logging:simple:jar:1</id><path>%1$s/simple.jar</path></dependency>
          <dependency><id>shop:kit:test-jar:tests:1</id><path>%1$s/kit.jar</path></dependency>
          <property><name>user</name><value>flag</value></property>
          <property><name>skipTests</name><value>true</value></property>
          <suite><id>default-test</id><goal>test</goal><configuration>
            <testClassesDirectory>tests</testClassesDirectory>%2$s
          </configuration></suite>
        </module>
        """;
    XmlNode module =
        XmlNode.read(Files.writeString(dir.resolve("0.xml"), answer.formatted(dir, configuration)))
            .orElseThrow();
    return new Surefire(module, module.at("suite")).suite(shown);
  }
}
