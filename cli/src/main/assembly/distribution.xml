<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>distribution</id>
  <baseDirectory>jarquet-${project.version}</baseDirectory>
  <componentDescriptors>
    <componentDescriptor>common.xml</componentDescriptor>
  </componentDescriptors>

  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>com.github.luben:zstd-jni</include>
        <include>org.conscrypt:conscrypt-openjdk-uber</include>
        <include>org.webjars.npm:echarts</include>
      </includes>
    </dependencySet>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0755</fileMode>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>org.duckdb:duckdb_jdbc</include>
      </includes>
      <unpack>true</unpack>
      <unpackOptions>
        <includes>
          <include>libduckdb_java.*</include>
        </includes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
