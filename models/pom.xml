<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.jarquet</groupId>
    <artifactId>jarquet-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>jarquet-models</artifactId>
  <name>Jarquet models</name>
  <description>Every view and macro as a model, and the statements that define them.</description>

  <dependencies>
    <dependency>
      <groupId>io.jarquet</groupId>
      <artifactId>jarquet-schema</artifactId>
    </dependency>
  </dependencies>
</project>
