<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mutate</groupId>
    <artifactId>mutate-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>mutate-history</artifactId>
  <description>Keeps verdicts with their inputs, and says which still stand. Internal.</description>

  <dependencies>
    <dependency>
      <groupId>dev.mutate</groupId>
      <artifactId>mutate-model</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <version>3.54.1.0</version>
    </dependency>
  </dependencies>
</project>
