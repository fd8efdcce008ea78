<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>macos-arm64</id>
  <baseDirectory>jarquet-${project.version}</baseDirectory>
  <componentDescriptors>
    <componentDescriptor>common.xml</componentDescriptor>
  </componentDescriptors>
  <fileSets>
    <fileSet>
      <directory>${project.build.directory}/package/macos-arm64</directory>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0755</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>
</assembly>
