<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en_GB">
<context>
    <name>hexlens::DesignSaving</name>
    <message numerus="yes">
        <source>Nothing was written, since %n piece(s) in the set-ups would lose some state.</source>
        <translation>
            <numerusform>Nothing was written, since %n piece in the set-ups would lose some state.</numerusform>
            <numerusform>Nothing was written, since %n pieces in the set-ups would lose some state.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexlens::LivePanel</name>
    <message numerus="yes">
        <source>The connection is broken, and is being tried again. %n step(s) wait to be sent.</source>
        <translation>
            <numerusform>The connection is broken, and is being tried again. %n step waits to be sent.</numerusform>
            <numerusform>The connection is broken, and is being tried again. %n steps wait to be sent.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexlens::PieceCard</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexlens::StackPopup</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n piece</numerusform>
            <numerusform>%n pieces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexlens::StatusBar</name>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexlens::Tr</name>
    <message numerus="yes">
        <source>%n pieces are too many for one contact sheet.</source>
        <translation>
            <numerusform>%n piece is too many for one contact sheet.</numerusform>
            <numerusform>%n pieces are too many for one contact sheet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n roll(s)</source>
        <translation>
            <numerusform>%n roll</numerusform>
            <numerusform>%n rolls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undone</source>
        <comment>rolls of dice</comment>
        <translation>
            <numerusform>%n undone</numerusform>
            <numerusform>%n undone</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n command(s) of the position could be read. The rest of it, and any steps of a log, are missing.</source>
        <translation>
            <numerusform>Only %n command of the position could be read. The rest of it, and any steps of a log, are missing.</numerusform>
            <numerusform>Only %n commands of the position could be read. The rest of it, and any steps of a log, are missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The position and %n step(s) could be read. Any later steps are missing.</source>
        <translation>
            <numerusform>The position and %n step could be read. Any later steps are missing.</numerusform>
            <numerusform>The position and %n steps could be read. Any later steps are missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pieces</source>
        <comment>selection</comment>
        <extracomment>In place of a piece&apos;s name, as in &quot;Move 3 pieces&quot;</extracomment>
        <translation>
            <numerusform>%n piece</numerusform>
            <numerusform>%n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <comment>edits</comment>
        <extracomment>%1 is the first of several edits, such as &quot;Move Hussars&quot;</extracomment>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n others</source>
        <extracomment>%1 is a sentence, such as &quot;Hussars moves A1 → B1&quot;. Other pieces do the same</extracomment>
        <translation>
            <numerusform>%1, with %n other</numerusform>
            <numerusform>%1, with %n others</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cards, face down</source>
        <translation>
            <numerusform>%n card, face down</numerusform>
            <numerusform>%n cards, face down</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pieces are called &quot;%1&quot;. Give one&apos;s id: %2</source>
        <translation>
            <numerusform>%n piece is called &quot;%1&quot;. Give its id: %2</numerusform>
            <numerusform>%n pieces are called &quot;%1&quot;. Give one&apos;s id: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 begins; its first %n steps repeat the log before</source>
        <translation>
            <numerusform>%1 begins; its first %n step repeats the log before</numerusform>
            <numerusform>%1 begins; its first %n steps repeat the log before</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1; and %n more</source>
        <extracomment>%1 is two sentences about a step, in which more things happen</extracomment>
        <translation>
            <numerusform>%1; and %n more</numerusform>
            <numerusform>%1; and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) had to be made anew from the module, and the order of the cards is lost.</source>
        <translation>
            <numerusform>%n deck had to be made anew from the module, and the order of the cards is lost.</numerusform>
            <numerusform>%n decks had to be made anew from the module, and the order of the cards is lost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more.</source>
        <translation>
            <numerusform>… and %n more.</numerusform>
            <numerusform>… and %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trait(s)</source>
        <translation>
            <numerusform>%n trait</numerusform>
            <numerusform>%n traits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chat line(s)</source>
        <translation>
            <numerusform>%n chat line</numerusform>
            <numerusform>%n chat lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more lines</source>
        <translation>
            <numerusform>… and %n more line</numerusform>
            <numerusform>… and %n more lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) come from an extension that you do not have. It is one of these: %1.</source>
        <translation>
            <numerusform>%n piece comes from an extension that you do not have. It is one of these: %1.</numerusform>
            <numerusform>%n pieces come from an extension that you do not have. It is one of these: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found in %n place(s)</source>
        <translation>
            <numerusform>Found in %n place</numerusform>
            <numerusform>Found in %n places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <comment>things</comment>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) may not have reached the other players.</source>
        <translation>
            <numerusform>%n step may not have reached the other players.</numerusform>
            <numerusform>%n steps may not have reached the other players.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is the first of %n slot(s) with no gpid, whose pieces cannot be refreshed.</source>
        <translation>
            <numerusform>This is %n slot with no gpid, whose pieces cannot be refreshed.</numerusform>
            <numerusform>This is the first of %n slots with no gpid, whose pieces cannot be refreshed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) in %1 are kept secret by a player&apos;s password, which a module must not hold. Reveal them first.</source>
        <translation>
            <numerusform>%n piece in %1 is kept secret by a player&apos;s password, which a module must not hold. Reveal it first.</numerusform>
            <numerusform>%n pieces in %1 are kept secret by a player&apos;s password, which a module must not hold. Reveal them first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) in view differ from what the module now makes. The verb refresh lists them, and brings them up to date.</source>
        <translation>
            <numerusform>%n piece in view differs from what the module now makes. The verb refresh lists it, and brings it up to date.</numerusform>
            <numerusform>%n pieces in view differ from what the module now makes. The verb refresh lists them, and brings them up to date.</numerusform>
        </translation>
    </message>
</context>
</TS>
