<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- The sources are in British English. These are the words that Americans spell otherwise. -->
<TS version="2.1" language="en_US">
<context>
    <name>hexlens::ExportActions</name>
    <message>
        <source>Export the Ca&amp;talogue</source>
        <translation>Export the Ca&amp;talog</translation>
    </message>
</context>
<context>
    <name>hexlens::Tr</name>
    <message>
        <source>is labelled "%1"</source>
        <comment>after a piece's name</comment>
        <translation>is labeled "%1"</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Canceled.</translation>
    </message>
</context>
</TS>
