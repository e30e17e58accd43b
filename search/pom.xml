<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mutate</groupId>
    <artifactId>mutate-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>mutate-search</artifactId>
  <description>Runs beside the user's code: looks for inputs that tell a mutant from the original. Internal.</description>

  <dependencies>
    <dependency>
      <groupId>dev.mutate</groupId>
      <artifactId>mutate-protocol</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.mutate</groupId>
      <artifactId>mutate-agent</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <!-- For its annotations. The coordinator applies the advice. -->
      <groupId>net.bytebuddy</groupId>
      <artifactId>byte-buddy</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <shadedArtifactAttached>true</shadedArtifactAttached>
              <shadedClassifierName>bundle</shadedClassifierName>
              <!-- Users' tests may bring their own copy: Mutate's do. -->
              <relocations>
                <relocation>
                  <pattern>dev.mutate.protocol</pattern>
                  <shadedPattern>dev.mutate.search.protocol</shadedPattern>
                </relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>dev.mutate:mutate-protocol</artifact>
                  <includes>
                    <include>dev/**</include>
                  </includes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
