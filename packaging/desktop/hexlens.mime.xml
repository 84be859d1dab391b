<?xml version="1.0" encoding="UTF-8"?>
<!-- The types have the names that VASSAL gives them, so that a file manager offers both programs. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-vassal-save">
    <comment>VASSAL saved game</comment>
    <comment xml:lang="de">VASSAL-Spielstand</comment>
    <comment xml:lang="fr">sauvegarde VASSAL</comment>
    <sub-class-of type="application/zip"/>
    <generic-icon name="hexlens"/>
    <glob pattern="*.vsav"/>
  </mime-type>
  <mime-type type="application/x-vassal-log">
    <comment>VASSAL game log</comment>
    <comment xml:lang="de">VASSAL-Protokoll</comment>
    <comment xml:lang="fr">journal VASSAL</comment>
    <sub-class-of type="application/zip"/>
    <generic-icon name="hexlens"/>
    <glob pattern="*.vlog"/>
  </mime-type>
  <mime-type type="application/x-vassal-module">
    <comment>VASSAL module</comment>
    <comment xml:lang="de">VASSAL-Modul</comment>
    <comment xml:lang="fr">module VASSAL</comment>
    <sub-class-of type="application/zip"/>
    <generic-icon name="hexlens"/>
    <glob pattern="*.vmod"/>
  </mime-type>
</mime-info>
