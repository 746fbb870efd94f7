<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.dormouse</groupId>
    <artifactId>dormouse-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>dormouse-cli</artifactId>
  <name>Dormouse cli</name>

  <dependencies>
    <dependency>
      <groupId>dev.dormouse</groupId>
      <artifactId>dormouse-compiler</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-reader</artifactId>
      <version>4.6.0</version>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal-jni</artifactId>
      <version>4.6.0</version>
    </dependency>
  </dependencies>
</project>
