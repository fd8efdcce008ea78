<?xml version="1.0" encoding="UTF-8"?>
<!-- Names the S3 connector, so that `mvn dependency:copy-dependencies` fetches its jars. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>io.jarquet</groupId>
  <artifactId>s3a-connector</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-aws</artifactId>
      <version>3.5.0</version>
    </dependency>
  </dependencies>
</project>
