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
  </dependencies>
</project>
