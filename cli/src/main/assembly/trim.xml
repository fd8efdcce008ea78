<?xml version="1.0" encoding="UTF-8"?>
<!-- An Ant script that copies the large libraries for each platform, without the parts that it has no use for. -->
<project default="trim">
  <macrodef name="trim">
    <attribute name="jar"/>
    <attribute name="to"/>
    <attribute name="includes"/>
    <sequential>
      <local name="name"/>
      <basename property="name" file="@{jar}" suffix=".jar"/>
      <!-- Ant reads this form of a date as local time, which is what a zip stores, so the time zone changes nothing. -->
      <zip destfile="@{to}/${name}-trimmed.jar" modificationtime="01/01/2000 12:00 PM">
        <zipfileset src="@{jar}" includes="@{includes}"/>
      </zip>
    </sequential>
  </macrodef>

  <!-- Each library has its own word for a platform. -->
  <macrodef name="platform">
    <attribute name="name"/>
    <attribute name="duckdb"/>
    <attribute name="zstd"/>
    <attribute name="conscrypt"/>
    <sequential>
      <local name="to"/>
      <property name="to" location="${project.build.directory}/package/@{name}"/>
      <delete dir="${to}"/>
      <unzip src="${org.duckdb:duckdb_jdbc:jar}" dest="${to}">
        <patternset includes="libduckdb_java.so_@{duckdb}"/>
      </unzip>
      <trim jar="${com.github.luben:zstd-jni:jar}" to="${to}" includes="META-INF/** com/** *.class @{zstd}/**"/>
      <trim jar="${org.conscrypt:conscrypt-openjdk-uber:jar}" to="${to}"
            includes="META-INF/* org/** META-INF/native/*-@{conscrypt}.*"/>
      <trim jar="${org.webjars.npm:echarts:jar}" to="${to}" includes="**/dist/*.min.js **/LICENSE* **/NOTICE"/>
    </sequential>
  </macrodef>

  <target name="trim">
    <platform name="linux-amd64" duckdb="linux_amd64" zstd="linux/amd64" conscrypt="linux-x86_64"/>
    <platform name="linux-arm64" duckdb="linux_arm64" zstd="linux/aarch64" conscrypt="linux-aarch_64"/>
    <platform name="macos-arm64" duckdb="macos_arm64" zstd="darwin/aarch64" conscrypt="osx-aarch_64"/>
    <platform name="windows-amd64" duckdb="windows_amd64" zstd="win/amd64" conscrypt="windows-x86_64"/>
  </target>
</project>
