<?xml version="1.0" encoding="UTF-8"?>
<!-- Minifies TeaVM's output, joins it and the scripts into an ES module and a classic script, and packs them for npm, without Node. -->
<project default="pack">
  <property name="package" value="${target}/npm"/>
  <property name="names" value="Program, ProgramFormatError, SaveError, StoryError"/>

  <target name="pack">
    <!-- The scripts share one scope here, so their top-level names must differ. Each import must be on one line. -->
    <concat destfile="${target}/teavm/api.js" encoding="UTF-8" outputencoding="UTF-8">
      <filelist dir="src/main/js" files="arguments.js errors.js flow.js callbacks.js story.js"/>
      <filterchain>
        <linecontainsregexp negate="true">
          <regexp pattern="^(import |\s*(//|/?\*))"/>
        </linecontainsregexp>
        <replaceregex pattern="^(export | +)" replace=""/>
      </filterchain>
    </concat>
    <java classname="dev.dormouse.js.minify.Minifier" classpath="${classpath}" fork="true" failonerror="true">
      <jvmarg value="-XX:TieredStopAtLevel=1"/>
      <arg file="${target}/teavm/core.js"/>
      <arg file="${target}/teavm/ink-saves.min.js"/>
      <arg file="${target}/teavm/dormouse.min.js"/>
    </java>
    <scripts name="dormouse"/>
    <scripts name="ink-saves"/>

    <copy todir="${package}" overwrite="true" encoding="UTF-8">
      <fileset dir="src/main/npm"/>
      <fileset file="../../LICENSE"/>
      <filterset>
        <filter token="version" value="${version}"/>
      </filterset>
    </copy>
    <copy file="${package}/dormouse.global.js" todir="${target}/classes/dev/dormouse/js" overwrite="true"/>
    <delete file="${target}/dormouse-${version}.tgz"/>
    <tar destfile="${target}/dormouse-${version}.tgz" compression="gzip">
      <tarfileset dir="${package}" prefix="package"/>
    </tar>
  </target>

  <macrodef name="scripts">
    <attribute name="name"/>
    <sequential>
      <bundle core="@{name}" file="@{name}.js" before="" after="export { ${names} };">
        <string value="MIT, Apache-2.0 and BSD-3-Clause: see LICENSE and NOTICE in the package.&#10;"/>
      </bundle>
      <!-- A classic script is copied without its package, as in an export, so it carries the notices. -->
      <bundle core="@{name}" file="@{name}.global.js" before="var Dormouse = (() => { 'use strict';" after="return { ${names} }; })();">
        <file file="../../LICENSE"/>
        <string value="&#10;"/>
        <file file="src/main/npm/NOTICE"/>
      </bundle>
    </sequential>
  </macrodef>

  <macrodef name="bundle">
    <attribute name="core"/>
    <attribute name="file"/>
    <attribute name="before"/>
    <attribute name="after"/>
    <element name="notices" implicit="true"/>
    <sequential>
      <concat destfile="${package}/@{file}" encoding="UTF-8" outputencoding="UTF-8">
        <string value="/*! Dormouse ${version}&#10;"/>
        <notices/>
        <string value="*/&#10;@{before}&#10;const core = {};&#10;(function (exports) {&#10;"/>
        <file file="${target}/teavm/@{core}.min.js"/>
        <string value="&#10;})(core);&#10;"/>
        <file file="${target}/teavm/api.js"/>
        <string value="@{after}&#10;"/>
      </concat>
    </sequential>
  </macrodef>
</project>
