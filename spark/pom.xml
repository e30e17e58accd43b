<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mutate</groupId>
    <artifactId>mutate-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>mutate-spark</artifactId>
  <description>Runs shards on Apache Spark, and merges them on the driver.</description>

  <dependencies>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-core_2.13</artifactId>
      <version>4.3.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <!-- Only so that the command's jar is built first. -->
      <groupId>dev.mutate</groupId>
      <artifactId>mutate-cli</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <finalName>mutate-spark</finalName>
    <resources>
      <resource>
        <!-- The command runs in a JVM of its own, so its libraries never meet Spark's. -->
        <directory>../cli/target</directory>
        <includes>
          <include>mutate.jar</include>
        </includes>
        <targetPath>dev/mutate/spark</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <compress>false</compress>
            <manifest>
              <mainClass>dev.mutate.spark.Driver</mainClass>
            </manifest>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <mutate.jar>${project.basedir}/../cli/target/mutate.jar</mutate.jar>
            <mutate.spark.jar>${project.build.directory}/mutate-spark.jar</mutate.spark.jar>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <id>run</id>
            <phase>integration-test</phase>
            <goals>
              <goal>integration-test</goal>
            </goals>
          </execution>
          <execution>
            <id>verify</id>
            <phase>verify</phase>
            <goals>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
