<?xml version="1.0" encoding="UTF-8"?>
<!-- What every package has. Each adds the libraries that have native code, and ECharts. -->
<component xmlns="http://maven.apache.org/ASSEMBLY-COMPONENT/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
           xsi:schemaLocation="http://maven.apache.org/ASSEMBLY-COMPONENT/2.2.0 https://maven.apache.org/xsd/assembly-component-2.2.0.xsd">
  <files>
    <file>
      <source>../LICENSE</source>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>src/main/dist/bin/jarquet</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>src/main/dist/bin/jarquet.bat</source>
      <outputDirectory>bin</outputDirectory>
      <lineEnding>crlf</lineEnding>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>src/main/dist/lib/jvm.options</source>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>src/main/dist/licenses</directory>
      <outputDirectory>licenses</outputDirectory>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
    <!-- The libraries' licences and the shell completion. The build of `./jarquet` makes neither. -->
    <fileSet>
      <directory>${project.build.directory}/package/common</directory>
      <outputDirectory>.</outputDirectory>
      <!-- This leaves out the empty folders of the libraries that carry no licence. -->
      <includes>
        <include>licenses/*.txt</include>
        <include>*/*/**/*</include>
      </includes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>

  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
      <excludes>
        <exclude>org.duckdb:duckdb_jdbc</exclude>
        <exclude>org.apache.hadoop:*</exclude>
        <exclude>com.github.luben:zstd-jni</exclude>
        <exclude>org.conscrypt:conscrypt-openjdk-uber</exclude>
        <exclude>org.webjars.npm:echarts</exclude>
        <!-- Only compilers read these annotations. -->
        <exclude>com.google.code.findbugs:jsr305</exclude>
        <exclude>com.google.errorprone:error_prone_annotations</exclude>
      </excludes>
    </dependencySet>
    <!-- The launchers put these large jars last on the class path, where a command on plain paths seldom looks. -->
    <dependencySet>
      <outputDirectory>lib/hadoop</outputDirectory>
      <fileMode>0644</fileMode>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>org.apache.hadoop:*</include>
      </includes>
    </dependencySet>
    <!-- DuckDB's usual jar unpacks 70 MB at every start. Its `nolib` jar loads the library that lies beside it. -->
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>org.duckdb:duckdb_jdbc:jar:nolib:*</include>
      </includes>
    </dependencySet>
  </dependencySets>
</component>
