<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.jarquet</groupId>
    <artifactId>jarquet-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>jarquet-catalog</artifactId>
  <name>Jarquet catalog</name>
  <description>Opens a dataset in DuckDB with the models that a question needs, and keeps its index.</description>

  <dependencies>
    <dependency>
      <groupId>io.jarquet</groupId>
      <artifactId>jarquet-dataset</artifactId>
    </dependency>
    <dependency>
      <groupId>io.jarquet</groupId>
      <artifactId>jarquet-extract</artifactId>
    </dependency>
    <dependency>
      <groupId>io.jarquet</groupId>
      <artifactId>jarquet-maven</artifactId>
    </dependency>
    <dependency>
      <groupId>org.duckdb</groupId>
      <artifactId>duckdb_jdbc</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
  </dependencies>
</project>
