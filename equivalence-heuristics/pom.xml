<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mutate</groupId>
    <artifactId>mutate-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>mutate-equivalence-heuristics</artifactId>
  <description>Says which mutants no test can kill, and why. Internal.</description>

  <dependencies>
    <dependency>
      <groupId>dev.mutate</groupId>
      <artifactId>mutate-model</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.mutate</groupId>
      <artifactId>mutate-mutator</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-analysis</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jgrapht</groupId>
      <artifactId>jgrapht-core</artifactId>
      <version>1.5.3</version>
      <exclusions>
        <!-- For algorithms that we do not use. -->
        <exclusion>
          <groupId>org.apfloat</groupId>
          <artifactId>apfloat</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The tests compare the messages of exceptions, which hot code would drop. -->
          <argLine>${argLine} -XX:-OmitStackTraceInFastThrow</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
