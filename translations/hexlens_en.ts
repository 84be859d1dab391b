<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en_GB">
<context>
    <name>hexlens::Tr</name>
    <message numerus="yes">
        <source>%n pieces are too many for one contact sheet.</source>
        <translation>
            <numerusform>%n piece is too many for one contact sheet.</numerusform>
            <numerusform>%n pieces are too many for one contact sheet.</numerusform>
        </translation>
    </message>
</context>
</TS>
