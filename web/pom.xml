<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.jarquet</groupId>
    <artifactId>jarquet-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>jarquet-web</artifactId>
  <name>Jarquet web</name>
  <description>The reports as an HTML page, and the explorer.</description>

  <properties>
    <excludedGroups>browser,slow</excludedGroups>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.jarquet</groupId>
      <artifactId>jarquet-queries</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jetty</groupId>
      <artifactId>jetty-server</artifactId>
      <version>12.1.15</version>
    </dependency>
    <dependency>
      <groupId>com.samskivert</groupId>
      <artifactId>jmustache</artifactId>
      <version>1.16</version>
    </dependency>
    <dependency>
      <!-- Templates names this version too. The script that it takes from the jar is a bundle. -->
      <groupId>org.webjars.npm</groupId>
      <artifactId>echarts</artifactId>
      <version>5.3.1</version>
      <scope>runtime</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>io.jarquet</groupId>
      <artifactId>jarquet-fixtures</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>slow</id>
      <properties>
        <excludedGroups>browser</excludedGroups>
      </properties>
    </profile>
    <!-- Also opens the HTML report and the explorer in Debian's chromium, through its chromium-driver. -->
    <profile>
      <id>browser</id>
      <properties>
        <excludedGroups />
      </properties>
    </profile>
  </profiles>
</project>
