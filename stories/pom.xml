<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.dormouse</groupId>
    <artifactId>dormouse-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>dormouse-stories</artifactId>
  <name>Dormouse stories</name>

  <dependencies>
    <dependency>
      <groupId>dev.dormouse</groupId>
      <artifactId>dormouse-compiler</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.22.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
