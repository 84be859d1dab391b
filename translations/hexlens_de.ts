<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en_GB">
<context>
    <name>hexlens::ArtilleryPanel</name>
    <message>
        <source>Artillery piles</source>
        <translation>Ziehstapel der Artillerie</translation>
    </message>
    <message>
        <source>Add a Pile…</source>
        <translation>Stapel hinzufügen…</translation>
    </message>
    <message>
        <source>This game has no artillery pile yet.</source>
        <translation>Diese Partie hat noch keinen Ziehstapel für die Artillerie.</translation>
    </message>
    <message>
        <source>Pile %1</source>
        <translation>Stapel %1</translation>
    </message>
    <message>
        <source>Put this chit back</source>
        <translation>Diese Marke zurücklegen</translation>
    </message>
    <message>
        <source>%1 black and %2 red are left.</source>
        <translation>%1 schwarze und %2 rote sind übrig.</translation>
    </message>
    <message>
        <source>This is another player&apos;s pile.</source>
        <translation>Dieser Stapel gehört einem anderen Spieler.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Artillery pile</source>
        <translation>Ziehstapel der Artillerie</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Battery:</source>
        <translation>&amp;Batterie:</translation>
    </message>
    <message>
        <source>Bl&amp;ack chits:</source>
        <translation>&amp;Schwarze Marken:</translation>
    </message>
    <message>
        <source>&amp;Red chits:</source>
        <translation>&amp;Rote Marken:</translation>
    </message>
    <message>
        <source>Off-board observer&apos;s &amp;hex:</source>
        <translation>&amp;Hexfeld des Beobachters außerhalb der Karte:</translation>
    </message>
    <message>
        <source>His &amp;level:</source>
        <translation>Seine &amp;Ebene:</translation>
    </message>
    <message>
        <source>If you change the number of chits, the drawn ones are cleared.</source>
        <translation>Wenn Sie die Zahl der Marken ändern, werden die gezogenen gelöscht.</translation>
    </message>
</context>
<context>
    <name>hexlens::Banner</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>hexlens::BoardCommands</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>The M&amp;odule&apos;s Commands</source>
        <translation>Befehle des M&amp;oduls</translation>
    </message>
    <message>
        <source>In this game, %1 has the key %2.</source>
        <translation>In dieser Partie hat %1 die Taste %2.</translation>
    </message>
    <message>
        <source>The module&apos;s key %1: %2</source>
        <translation>Taste %1 des Moduls: %2</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>%1 is one of the module&apos;s keys. %2</source>
        <translation>%1 ist eine Taste des Moduls. %2</translation>
    </message>
</context>
<context>
    <name>hexlens::BoardDialog</name>
    <message>
        <source>Boards</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>Place and &amp;Crop</source>
        <translation>Lage und &amp;Zuschnitt</translation>
    </message>
    <message>
        <source>T&amp;errain</source>
        <translation>&amp;Gelände</translation>
    </message>
    <message>
        <source>Over&amp;lays</source>
        <translation>&amp;Overlays</translation>
    </message>
    <message>
        <source>Boards of the game</source>
        <translation>Bretter des Spiels</translation>
    </message>
    <message>
        <source>Board to add</source>
        <translation>Hinzuzufügendes Brett</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Pieces &amp;stay in their hexes</source>
        <translation>&amp;Spielsteine bleiben in ihren Hexfeldern</translation>
    </message>
</context>
<context>
    <name>hexlens::BoardEditor</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Drag a cell onto its place in the picture. Then hold Shift and drag a far cell onto its place, to stretch the grid.</source>
        <translation>Ziehen Sie ein Feld auf seinen Platz im Bild. Halten Sie dann Umschalt und ziehen Sie ein fernes Feld auf seinen Platz, um das Raster zu dehnen.</translation>
    </message>
    <message>
        <source>Drag a corner, a side or the whole zone. Double-click a corner to remove it.</source>
        <translation>Ziehen Sie eine Ecke, eine Kante oder die ganze Zone. Ein Doppelklick entfernt eine Ecke.</translation>
    </message>
    <message>
        <source>Drag a stack, a deck or a region to move it. The wheel zooms, and the right button moves the view.</source>
        <translation>Ziehen Sie einen Stapel, einen Kartenstapel oder eine Region. Das Rad zoomt, und die rechte Taste verschiebt die Ansicht.</translation>
    </message>
    <message>
        <source>Adjust on the Board</source>
        <translation>Auf dem Brett anpassen</translation>
    </message>
</context>
<context>
    <name>hexlens::BoardPlan</name>
    <message>
        <source>There is no board &quot;%1&quot; in the boards folder.</source>
        <translation>Im Brettordner gibt es kein Brett „%1“.</translation>
    </message>
    <message>
        <source>Boards %1 and %2 overlap. The spacers NUL and NULV fill an empty slot.</source>
        <translation>Die Bretter %1 und %2 überlappen sich. Die Platzhalter NUL und NULV füllen einen leeren Platz.</translation>
    </message>
</context>
<context>
    <name>hexlens::BoardPreview</name>
    <message>
        <source>Preview of the boards</source>
        <translation>Vorschau der Bretter</translation>
    </message>
    <message>
        <source>There are no boards yet. Type a board&apos;s name, and add it.</source>
        <translation>Es gibt noch keine Bretter. Geben Sie den Namen eines Bretts ein, und fügen Sie es hinzu.</translation>
    </message>
</context>
<context>
    <name>hexlens::ClockKeeper</name>
    <message>
        <source>Start this clock and stop the other, or stop it</source>
        <translation>Diese Uhr starten und die andere anhalten, oder sie anhalten</translation>
    </message>
    <message>
        <source>Record the clock&apos;s time</source>
        <translation>Zeit der Uhr festhalten</translation>
    </message>
</context>
<context>
    <name>hexlens::Command</name>
    <message>
        <source>Clone</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Conceal</source>
        <translation>Tarnen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Draw multiple cards</source>
        <translation>Mehrere Karten ziehen</translation>
    </message>
    <message>
        <source>Draw specific cards</source>
        <translation>Bestimmte Karten ziehen</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>Face up</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Moved</source>
        <extracomment>Switches a piece&apos;s mark for having moved</extracomment>
        <translation>Bewegt</translation>
    </message>
    <message>
        <source>Reverse</source>
        <extracomment>Reverses the order of a deck</extracomment>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Load Deck</source>
        <translation>Kartenstapel laden</translation>
    </message>
    <message>
        <source>Save Deck</source>
        <translation>Kartenstapel speichern</translation>
    </message>
</context>
<context>
    <name>hexlens::CommandPalette</name>
    <message>
        <source>Type a few letters of a command</source>
        <translation>Einige Buchstaben eines Befehls eingeben</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>No command has these words.</source>
        <translation>Kein Befehl enthält diese Wörter.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used just now.</source>
        <translation>„%1“ ist gerade nicht verfügbar.</translation>
    </message>
</context>
<context>
    <name>hexlens::Component</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>First remark</source>
        <translation>Erste Anmerkung</translation>
    </message>
    <message>
        <source>Second remark</source>
        <translation>Zweite Anmerkung</translation>
    </message>
    <message>
        <source>Others may unmask</source>
        <translation>Andere dürfen aufdecken</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Report moves</source>
        <translation>Bewegungen melden</translation>
    </message>
    <message>
        <source>Player&apos;s label</source>
        <translation>Bezeichnung des Spielers</translation>
    </message>
    <message>
        <source>Allow HTML</source>
        <translation>HTML erlauben</translation>
    </message>
    <message>
        <source>Keys reach closed windows</source>
        <translation>Tasten wirken in geschlossenen Fenstern</translation>
    </message>
    <message>
        <source>Inventories see private maps</source>
        <translation>Inventare sehen private Spielpläne</translation>
    </message>
    <message>
        <source>Sending leaves a trail</source>
        <translation>Senden hinterlässt eine Spur</translation>
    </message>
    <message>
        <source>Keep leading zeros</source>
        <translation>Führende Nullen behalten</translation>
    </message>
    <message>
        <source>Skip blank choices</source>
        <translation>Leere Auswahl übergehen</translation>
    </message>
    <message>
        <source>No index of pieces</source>
        <translation>Kein Index der Spielsteine</translation>
    </message>
    <message>
        <source>Least memory in MB</source>
        <translation>Mindestspeicher in MB</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Reiter</translation>
    </message>
    <message>
        <source>Initial value</source>
        <translation>Anfangswert</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Mark moved pieces</source>
        <translation>Bewegte Spielsteine markieren</translation>
    </message>
    <message>
        <source>Unmark: text</source>
        <translation>Markierung löschen: Text</translation>
    </message>
    <message>
        <source>Unmark: tip</source>
        <translation>Markierung löschen: Hinweis</translation>
    </message>
    <message>
        <source>Unmark: icon</source>
        <translation>Markierung löschen: Symbol</translation>
    </message>
    <message>
        <source>Unmark: key</source>
        <translation>Markierung löschen: Taste</translation>
    </message>
    <message>
        <source>Unmark: report</source>
        <translation>Markierung löschen: Meldung</translation>
    </message>
    <message>
        <source>Side margin</source>
        <translation>Seitlicher Rand</translation>
    </message>
    <message>
        <source>Top and bottom margin</source>
        <translation>Rand oben und unten</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Several boards</source>
        <translation>Mehrere Bretter</translation>
    </message>
    <message>
        <source>Selection colour</source>
        <translation>Auswahlfarbe</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>Linienbreite</translation>
    </message>
    <message>
        <source>Opened by a button</source>
        <translation>Öffnet per Knopf</translation>
    </message>
    <message>
        <source>Button text</source>
        <translation>Knopftext</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Key to show</source>
        <translation>Taste zum Zeigen</translation>
    </message>
    <message>
        <source>Key to hide</source>
        <translation>Taste zum Verbergen</translation>
    </message>
    <message>
        <source>Report only new places</source>
        <translation>Nur neue Orte melden</translation>
    </message>
    <message>
        <source>Report of a move</source>
        <translation>Meldung eines Zugs</translation>
    </message>
    <message>
        <source>Report of an arrival</source>
        <translation>Meldung einer Ankunft</translation>
    </message>
    <message>
        <source>Report of a new piece</source>
        <translation>Meldung eines neuen Spielsteins</translation>
    </message>
    <message>
        <source>Report of a change</source>
        <translation>Meldung einer Änderung</translation>
    </message>
    <message>
        <source>Key sent after a move</source>
        <translation>Taste nach einem Zug</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Stays on the map</source>
        <translation>Bleibt auf dem Spielplan</translation>
    </message>
    <message>
        <source>Icon while it stays</source>
        <translation>Symbol, solange er bleibt</translation>
    </message>
    <message>
        <source>Others see it</source>
        <translation>Andere sehen ihn</translation>
    </message>
    <message>
        <source>Snap the start</source>
        <translation>Anfang einrasten</translation>
    </message>
    <message>
        <source>Snap the end</source>
        <translation>Ende einrasten</translation>
    </message>
    <message>
        <source>Show the range</source>
        <translation>Entfernung zeigen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Rundung</translation>
    </message>
    <message>
        <source>Hide the pieces</source>
        <translation>Spielsteine verbergen</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation>Textfarbe</translation>
    </message>
    <message>
        <source>Text background</source>
        <translation>Texthintergrund</translation>
    </message>
    <message>
        <source>Can be disabled</source>
        <translation>Abschaltbar</translation>
    </message>
    <message>
        <source>Disabled by property</source>
        <translation>Abgeschaltet durch Eigenschaft</translation>
    </message>
    <message>
        <source>Hidden while disabled</source>
        <translation>Verborgen, solange abgeschaltet</translation>
    </message>
    <message>
        <source>Icon while disabled</source>
        <translation>Symbol, solange abgeschaltet</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Knöpfe</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Meldet</translation>
    </message>
    <message>
        <source>Plays a sound</source>
        <translation>Spielt einen Klang</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Klang</translation>
    </message>
    <message>
        <source>Sends keys</source>
        <translation>Sendet Tasten</translation>
    </message>
    <message>
        <source>Sent keys</source>
        <translation>Gesendete Tasten</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholt sich</translation>
    </message>
    <message>
        <source>Kind of repetition</source>
        <translation>Art der Wiederholung</translation>
    </message>
    <message>
        <source>Repetitions</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Repeat while</source>
        <translation>Wiederholen, solange</translation>
    </message>
    <message>
        <source>Repeat until</source>
        <translation>Wiederholen, bis</translation>
    </message>
    <message>
        <source>Key before</source>
        <translation>Taste davor</translation>
    </message>
    <message>
        <source>Key after</source>
        <translation>Taste danach</translation>
    </message>
    <message>
        <source>Counts the rounds</source>
        <translation>Zählt die Durchgänge</translation>
    </message>
    <message>
        <source>Counting property</source>
        <translation>Zählende Eigenschaft</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Erster Wert</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>Delay in ms</source>
        <translation>Verzögerung in ms</translation>
    </message>
    <message>
        <source>Border colour</source>
        <translation>Randfarbe</translation>
    </message>
    <message>
        <source>Fewest pieces</source>
        <translation>Mindestzahl der Spielsteine</translation>
    </message>
    <message>
        <source>Always below this zoom</source>
        <translation>Immer unter diesem Zoom</translation>
    </message>
    <message>
        <source>Centre everything</source>
        <translation>Alles zentrieren</translation>
    </message>
    <message>
        <source>Inner line width</source>
        <translation>Innere Linienbreite</translation>
    </message>
    <message>
        <source>Draw the pieces</source>
        <translation>Spielsteine zeichnen</translation>
    </message>
    <message>
        <source>Centre the pieces</source>
        <translation>Spielsteine zentrieren</translation>
    </message>
    <message>
        <source>Zoom of the pieces</source>
        <translation>Zoom der Spielsteine</translation>
    </message>
    <message>
        <source>Draw a lone piece</source>
        <translation>Einzelnen Spielstein zeichnen</translation>
    </message>
    <message>
        <source>Border width</source>
        <translation>Randbreite</translation>
    </message>
    <message>
        <source>Vertical offset</source>
        <translation>Senkrechter Versatz</translation>
    </message>
    <message>
        <source>Show text</source>
        <translation>Text zeigen</translation>
    </message>
    <message>
        <source>Centre the text</source>
        <translation>Text zentrieren</translation>
    </message>
    <message>
        <source>Widen for the summary</source>
        <translation>Für die Übersicht verbreitern</translation>
    </message>
    <message>
        <source>Widen for the pieces</source>
        <translation>Für die Spielsteine verbreitern</translation>
    </message>
    <message>
        <source>One text for all pieces</source>
        <translation>Ein Text für alle Spielsteine</translation>
    </message>
    <message>
        <source>Only the first text</source>
        <translation>Nur der erste Text</translation>
    </message>
    <message>
        <source>Space around text</source>
        <translation>Abstand um den Text</translation>
    </message>
    <message>
        <source>Space for the upper text</source>
        <translation>Abstand des oberen Texts</translation>
    </message>
    <message>
        <source>Space for the lower text</source>
        <translation>Abstand des unteren Texts</translation>
    </message>
    <message>
        <source>Text for a lone piece</source>
        <translation>Text für einzelnen Spielstein</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>Text above</source>
        <translation>Text darüber</translation>
    </message>
    <message>
        <source>Text for each piece</source>
        <translation>Text je Spielstein</translation>
    </message>
    <message>
        <source>Text for an empty place</source>
        <translation>Text für einen leeren Ort</translation>
    </message>
    <message>
        <source>Pieces shown</source>
        <translation>Gezeigte Spielsteine</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Show the terrain</source>
        <translation>Gelände zeigen</translation>
    </message>
    <message>
        <source>Snap the terrain</source>
        <translation>Gelände einrasten</translation>
    </message>
    <message>
        <source>Terrain&apos;s width</source>
        <translation>Breite des Geländes</translation>
    </message>
    <message>
        <source>Terrain&apos;s height</source>
        <translation>Höhe des Geländes</translation>
    </message>
    <message>
        <source>Terrain&apos;s zoom</source>
        <translation>Zoom des Geländes</translation>
    </message>
    <message>
        <source>Terrain&apos;s text</source>
        <translation>Text des Geländes</translation>
    </message>
    <message>
        <source>Only the top piece</source>
        <translation>Nur der oberste Spielstein</translation>
    </message>
    <message>
        <source>Pieces that do not stack</source>
        <translation>Nicht stapelnde Spielsteine</translation>
    </message>
    <message>
        <source>Pieces that move if selected</source>
        <translation>Nur ausgewählt bewegliche Spielsteine</translation>
    </message>
    <message>
        <source>Pieces that never move</source>
        <translation>Unbewegliche Spielsteine</translation>
    </message>
    <message>
        <source>Pieces upright</source>
        <translation>Spielsteine aufrecht</translation>
    </message>
    <message>
        <source>Cards of decks</source>
        <translation>Karten der Kartenstapel</translation>
    </message>
    <message>
        <source>Masked cards</source>
        <translation>Verdeckte Karten</translation>
    </message>
    <message>
        <source>Cards shown</source>
        <translation>Gezeigte Karten</translation>
    </message>
    <message>
        <source>Overlapping pieces</source>
        <translation>Überlappende Spielsteine</translation>
    </message>
    <message>
        <source>Stop later pop-ups</source>
        <translation>Weitere Einblendungen unterdrücken</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Draw several</source>
        <translation>Mehrere ziehen</translation>
    </message>
    <message>
        <source>Draw several: menu</source>
        <translation>Mehrere ziehen: Menü</translation>
    </message>
    <message>
        <source>Draw chosen cards</source>
        <translation>Bestimmte Karten ziehen</translation>
    </message>
    <message>
        <source>Draw chosen cards: menu</source>
        <translation>Bestimmte Karten ziehen: Menü</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>Flip: key</source>
        <translation>Umdrehen: Taste</translation>
    </message>
    <message>
        <source>Face up: menu</source>
        <translation>Offen: Menü</translation>
    </message>
    <message>
        <source>Face up: key</source>
        <translation>Offen: Taste</translation>
    </message>
    <message>
        <source>Face up: report</source>
        <translation>Offen: Meldung</translation>
    </message>
    <message>
        <source>Face down: menu</source>
        <translation>Verdeckt: Menü</translation>
    </message>
    <message>
        <source>Face down: key</source>
        <translation>Verdeckt: Taste</translation>
    </message>
    <message>
        <source>Face down: report</source>
        <translation>Verdeckt: Meldung</translation>
    </message>
    <message>
        <source>Drawn face up</source>
        <translation>Offen ziehen</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Shuffle: menu</source>
        <translation>Mischen: Menü</translation>
    </message>
    <message>
        <source>Shuffle: report</source>
        <translation>Mischen: Meldung</translation>
    </message>
    <message>
        <source>Shuffle: key</source>
        <translation>Mischen: Taste</translation>
    </message>
    <message>
        <source>Reversible</source>
        <translation>Umkehrbar</translation>
    </message>
    <message>
        <source>Reverse: menu</source>
        <translation>Umkehren: Menü</translation>
    </message>
    <message>
        <source>Reverse: report</source>
        <translation>Umkehren: Meldung</translation>
    </message>
    <message>
        <source>Reverse: key</source>
        <translation>Umkehren: Taste</translation>
    </message>
    <message>
        <source>Outline when empty</source>
        <translation>Umriss, wenn leer</translation>
    </message>
    <message>
        <source>Sends a key when empty</source>
        <translation>Sendet eine Taste, wenn leer</translation>
    </message>
    <message>
        <source>Key when empty</source>
        <translation>Taste, wenn leer</translation>
    </message>
    <message>
        <source>Can be sent to a deck</source>
        <translation>An einen Kartenstapel sendbar</translation>
    </message>
    <message>
        <source>Send: menu</source>
        <translation>Senden: Menü</translation>
    </message>
    <message>
        <source>Send: report</source>
        <translation>Senden: Meldung</translation>
    </message>
    <message>
        <source>Send: key</source>
        <translation>Senden: Taste</translation>
    </message>
    <message>
        <source>To deck</source>
        <translation>An Kartenstapel</translation>
    </message>
    <message>
        <source>Can be saved</source>
        <translation>Speicherbar</translation>
    </message>
    <message>
        <source>Save: menu</source>
        <translation>Speichern: Menü</translation>
    </message>
    <message>
        <source>Save: key</source>
        <translation>Speichern: Taste</translation>
    </message>
    <message>
        <source>Save: report</source>
        <translation>Speichern: Meldung</translation>
    </message>
    <message>
        <source>Load: menu</source>
        <translation>Laden: Menü</translation>
    </message>
    <message>
        <source>Load: key</source>
        <translation>Laden: Taste</translation>
    </message>
    <message>
        <source>Load: report</source>
        <translation>Laden: Meldung</translation>
    </message>
    <message>
        <source>Counts its cards</source>
        <translation>Zählt seine Karten</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Zählungen</translation>
    </message>
    <message>
        <source>Only matching pieces</source>
        <translation>Nur passende Spielsteine</translation>
    </message>
    <message>
        <source>Only for some sides</source>
        <translation>Nur für bestimmte Seiten</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Sent key</source>
        <translation>Gesendete Taste</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Cards of each deck</source>
        <translation>Karten je Kartenstapel</translation>
    </message>
    <message>
        <source>No reports from pieces</source>
        <translation>Keine Meldungen der Spielsteine</translation>
    </message>
    <message>
        <source>No sounds from pieces</source>
        <translation>Keine Klänge der Spielsteine</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Deck by formula</source>
        <translation>Kartenstapel nach Formel</translation>
    </message>
    <message>
        <source>Formula for the deck</source>
        <translation>Formel für den Kartenstapel</translation>
    </message>
    <message>
        <source>Limits the cards</source>
        <translation>Begrenzt die Karten</translation>
    </message>
    <message>
        <source>Most cards</source>
        <translation>Höchstzahl der Karten</translation>
    </message>
    <message>
        <source>Stops at a card</source>
        <translation>Hält bei einer Karte an</translation>
    </message>
    <message>
        <source>Stop at</source>
        <translation>Anhalten bei</translation>
    </message>
    <message>
        <source>That card goes too</source>
        <translation>Diese Karte geht mit</translation>
    </message>
    <message>
        <source>Counts as a move</source>
        <translation>Gilt als Zug</translation>
    </message>
    <message>
        <source>Placed by name</source>
        <translation>Nach Ortsnamen platziert</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>This map only</source>
        <translation>Nur dieser Spielplan</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>Immer an</translation>
    </message>
    <message>
        <source>On at the start</source>
        <translation>Zu Beginn an</translation>
    </message>
    <message>
        <source>On the map&apos;s toolbar</source>
        <translation>In der Leiste des Spielplans</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Alle Bretter</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Over the pieces</source>
        <translation>Über den Spielsteinen</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Grows with the zoom</source>
        <translation>Wächst mit dem Zoom</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Border&apos;s opacity</source>
        <translation>Deckkraft des Rands</translation>
    </message>
    <message>
        <source>Held keys</source>
        <translation>Gehaltene Tasten</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Pulses</source>
        <translation>Pulse</translation>
    </message>
    <message>
        <source>Pulses a second</source>
        <translation>Pulse je Sekunde</translation>
    </message>
    <message>
        <source>First level, from the largest</source>
        <translation>Erste Stufe, von der größten an</translation>
    </message>
    <message>
        <source>Zoom levels</source>
        <translation>Zoomstufen</translation>
    </message>
    <message>
        <source>In: tip</source>
        <translation>Näher: Hinweis</translation>
    </message>
    <message>
        <source>In: text</source>
        <translation>Näher: Text</translation>
    </message>
    <message>
        <source>In: icon</source>
        <translation>Näher: Symbol</translation>
    </message>
    <message>
        <source>In: key</source>
        <translation>Näher: Taste</translation>
    </message>
    <message>
        <source>Choose: tip</source>
        <translation>Wählen: Hinweis</translation>
    </message>
    <message>
        <source>Choose: text</source>
        <translation>Wählen: Text</translation>
    </message>
    <message>
        <source>Choose: icon</source>
        <translation>Wählen: Symbol</translation>
    </message>
    <message>
        <source>Choose: key</source>
        <translation>Wählen: Taste</translation>
    </message>
    <message>
        <source>Out: tip</source>
        <translation>Weiter: Hinweis</translation>
    </message>
    <message>
        <source>Out: text</source>
        <translation>Weiter: Text</translation>
    </message>
    <message>
        <source>Out: icon</source>
        <translation>Weiter: Symbol</translation>
    </message>
    <message>
        <source>Out: key</source>
        <translation>Weiter: Taste</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Skip empty layers</source>
        <translation>Leere Ebenen überspringen</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Horizontal offset</source>
        <translation>Waagerechter Versatz</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Text for adding a column</source>
        <translation>Text für neue Spalte</translation>
    </message>
    <message>
        <source>Text for adding a row</source>
        <translation>Text für neue Zeile</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Points up</source>
        <translation>Spitze nach oben</translation>
    </message>
    <message>
        <source>First cell&apos;s x</source>
        <translation>X des ersten Felds</translation>
    </message>
    <message>
        <source>First cell&apos;s y</source>
        <translation>Y des ersten Felds</translation>
    </message>
    <message>
        <source>Row spacing</source>
        <translation>Zeilenabstand</translation>
    </message>
    <message>
        <source>Column spacing</source>
        <translation>Spaltenabstand</translation>
    </message>
    <message>
        <source>Pieces snap to it</source>
        <translation>Spielsteine rasten ein</translation>
    </message>
    <message>
        <source>Also on sides</source>
        <translation>Auch auf Kanten</translation>
    </message>
    <message>
        <source>Also on corners</source>
        <translation>Auch auf Ecken</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Gezeichnet</translation>
    </message>
    <message>
        <source>Centre dots</source>
        <translation>Mittelpunkte</translation>
    </message>
    <message>
        <source>Named first</source>
        <translation>Zuerst genannt</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>Columns as</source>
        <translation>Spalten als</translation>
    </message>
    <message>
        <source>Columns&apos; leading zeros</source>
        <translation>Führende Nullen der Spalten</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Erste Spalte</translation>
    </message>
    <message>
        <source>Columns count down</source>
        <translation>Spalten zählen abwärts</translation>
    </message>
    <message>
        <source>Rows as</source>
        <translation>Zeilen als</translation>
    </message>
    <message>
        <source>Rows&apos; leading zeros</source>
        <translation>Führende Nullen der Zeilen</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Erste Zeile</translation>
    </message>
    <message>
        <source>Rows count down</source>
        <translation>Zeilen zählen abwärts</translation>
    </message>
    <message>
        <source>Name of a place</source>
        <translation>Name eines Orts</translation>
    </message>
    <message>
        <source>Text&apos;s angle</source>
        <translation>Winkel des Texts</translation>
    </message>
    <message>
        <source>Odd columns count higher</source>
        <translation>Ungerade Spalten zählen höher</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Uses the board&apos;s grid</source>
        <translation>Nutzt das Raster des Bretts</translation>
    </message>
    <message>
        <source>Can be highlighted</source>
        <translation>Hervorhebbar</translation>
    </message>
    <message>
        <source>Numbers only</source>
        <translation>Nur Zahlen</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Mindestwert</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Höchstwert</translation>
    </message>
    <message>
        <source>Wraps around</source>
        <translation>Beginnt von vorn</translation>
    </message>
    <message>
        <source>Covers</source>
        <translation>Bedeckt</translation>
    </message>
    <message>
        <source>No stacking</source>
        <translation>Kein Stapeln</translation>
    </message>
    <message>
        <source>Spread: x step</source>
        <translation>Aufgefächert: X-Schritt</translation>
    </message>
    <message>
        <source>Spread: y step</source>
        <translation>Aufgefächert: Y-Schritt</translation>
    </message>
    <message>
        <source>Closed: x step</source>
        <translation>Geschlossen: X-Schritt</translation>
    </message>
    <message>
        <source>Closed: y step</source>
        <translation>Geschlossen: Y-Schritt</translation>
    </message>
    <message>
        <source>Key to the top</source>
        <translation>Taste ganz nach oben</translation>
    </message>
    <message>
        <source>Key to the bottom</source>
        <translation>Taste ganz nach unten</translation>
    </message>
    <message>
        <source>Key up</source>
        <translation>Taste nach oben</translation>
    </message>
    <message>
        <source>Key down</source>
        <translation>Taste nach unten</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Uses an image</source>
        <translation>Nutzt ein Bild</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>Erste Seite</translation>
    </message>
    <message>
        <source>Offered at the start</source>
        <translation>Beim Start angeboten</translation>
    </message>
    <message>
        <source>Greeting</source>
        <translation>Begrüßung</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Fixed columns</source>
        <translation>Feste Spalten</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Ask for values</source>
        <translation>Nach Werten fragen</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Dice are fixed</source>
        <translation>Würfelzahl ist fest</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Würfelseiten</translation>
    </message>
    <message>
        <source>Faces are fixed</source>
        <translation>Seitenzahl ist fest</translation>
    </message>
    <message>
        <source>Added to each die</source>
        <translation>Zuschlag je Würfel</translation>
    </message>
    <message>
        <source>That is fixed</source>
        <translation>Dieser ist fest</translation>
    </message>
    <message>
        <source>Added to the total</source>
        <translation>Zuschlag zur Summe</translation>
    </message>
    <message>
        <source>That is fixed too</source>
        <translation>Auch dieser ist fest</translation>
    </message>
    <message>
        <source>Reports the total</source>
        <translation>Meldet die Summe</translation>
    </message>
    <message>
        <source>Sorted</source>
        <translation>Sortiert</translation>
    </message>
    <message>
        <source>Keeps some dice</source>
        <translation>Behält einige Würfel</translation>
    </message>
    <message>
        <source>Dice kept</source>
        <translation>Behaltene Würfel</translation>
    </message>
    <message>
        <source>Number for keeping</source>
        <translation>Zahl für das Behalten</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>Sendet</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Gruppieren nach</translation>
    </message>
    <message>
        <source>Text for each group</source>
        <translation>Text je Gruppe</translation>
    </message>
    <message>
        <source>Groups only</source>
        <translation>Nur Gruppen</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Goes to a clicked piece</source>
        <translation>Springt zum angeklickten Spielstein</translation>
    </message>
    <message>
        <source>Passes keys on</source>
        <translation>Gibt Tasten weiter</translation>
    </message>
    <message>
        <source>Shows pieces&apos; menus</source>
        <translation>Zeigt Menüs der Spielsteine</translation>
    </message>
    <message>
        <source>Can be zoomed</source>
        <translation>Zoombar</translation>
    </message>
    <message>
        <source>Second zoom</source>
        <translation>Zweiter Zoom</translation>
    </message>
    <message>
        <source>Third zoom</source>
        <translation>Dritter Zoom</translation>
    </message>
    <message>
        <source>When pressed again</source>
        <translation>Bei erneutem Drücken</translation>
    </message>
    <message>
        <source>Key to refresh</source>
        <translation>Taste zum Auffrischen</translation>
    </message>
    <message>
        <source>Result in a window</source>
        <translation>Ergebnis im Fenster</translation>
    </message>
    <message>
        <source>Result on the button</source>
        <translation>Ergebnis auf dem Knopf</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Others may look</source>
        <translation>Andere dürfen hineinsehen</translation>
    </message>
    <message>
        <source>Boards of the map</source>
        <translation>Bretter des Spielplans</translation>
    </message>
    <message>
        <source>Is a menu</source>
        <translation>Ist ein Menü</translation>
    </message>
    <message>
        <source>Has a saved game</source>
        <translation>Hat eine gespeicherte Partie</translation>
    </message>
    <message>
        <source>Key for next</source>
        <translation>Taste für weiter</translation>
    </message>
    <message>
        <source>Key for back</source>
        <translation>Taste für zurück</translation>
    </message>
    <message>
        <source>Text of the turn</source>
        <translation>Text der Runde</translation>
    </message>
    <message>
        <source>Kind of width</source>
        <translation>Art der Breite</translation>
    </message>
    <message>
        <source>Forwards only</source>
        <translation>Nur vorwärts</translation>
    </message>
    <message>
        <source>Players may skip items</source>
        <translation>Spieler dürfen Einträge auslassen</translation>
    </message>
    <message>
        <source>Players choose the first</source>
        <translation>Spieler wählen den ersten</translation>
    </message>
    <message>
        <source>Key for the opponent&apos;s clock</source>
        <translation>Taste für die Uhr des Gegners</translation>
    </message>
    <message>
        <source>Key to stop</source>
        <translation>Taste zum Anhalten</translation>
    </message>
    <message>
        <source>Tenths</source>
        <translation>Zehntel</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Can be reset</source>
        <translation>Rücksetzbar</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Key to start</source>
        <translation>Taste zum Starten</translation>
    </message>
    <message>
        <source>Background while running</source>
        <translation>Hintergrund, solange sie läuft</translation>
    </message>
    <message>
        <source>Text colour while running</source>
        <translation>Textfarbe, solange sie läuft</translation>
    </message>
    <message>
        <source>Second text colour</source>
        <translation>Zweite Textfarbe</translation>
    </message>
    <message>
        <source>Module</source>
        <extracomment>This context names the components of a module and their settings, in the Design workspace.</extracomment>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Preference: line</source>
        <translation>Einstellung: Zeile</translation>
    </message>
    <message>
        <source>Preference: text</source>
        <translation>Einstellung: Text</translation>
    </message>
    <message>
        <source>Preference: choice</source>
        <translation>Einstellung: Auswahl</translation>
    </message>
    <message>
        <source>Preference: whole number</source>
        <translation>Einstellung: ganze Zahl</translation>
    </message>
    <message>
        <source>Preference: number</source>
        <translation>Einstellung: Zahl</translation>
    </message>
    <message>
        <source>Preference: yes or no</source>
        <translation>Einstellung: ja oder nein</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Spielplan</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Menu of buttons</source>
        <translation>Menü aus Knöpfen</translation>
    </message>
    <message>
        <source>Button that presses others</source>
        <translation>Knopf, der andere drückt</translation>
    </message>
    <message>
        <source>Action button</source>
        <translation>Aktionsknopf</translation>
    </message>
    <message>
        <source>Stack pop-up</source>
        <translation>Stapelvorschau</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Kartenstapel</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Key for many pieces</source>
        <translation>Taste für viele Spielsteine</translation>
    </message>
    <message>
        <source>Sorting command</source>
        <translation>Sortierbefehl</translation>
    </message>
    <message>
        <source>Sending command</source>
        <translation>Sendebefehl</translation>
    </message>
    <message>
        <source>At-start stack</source>
        <translation>Startstapel</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Spielstein</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Schattierung</translation>
    </message>
    <message>
        <source>Flare</source>
        <translation>Leuchtsignal</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Button to hide pieces</source>
        <translation>Knopf zum Verbergen der Spielsteine</translation>
    </message>
    <message>
        <source>Mark of the last move</source>
        <translation>Markierung des letzten Zugs</translation>
    </message>
    <message>
        <source>Piece layers</source>
        <translation>Ebenen der Spielsteine</translation>
    </message>
    <message>
        <source>Layer button</source>
        <translation>Ebenenknopf</translation>
    </message>
    <message>
        <source>Picture button</source>
        <translation>Bildknopf</translation>
    </message>
    <message>
        <source>Text button</source>
        <translation>Textknopf</translation>
    </message>
    <message>
        <source>Button to centre pieces</source>
        <translation>Knopf zum Zentrieren der Spielsteine</translation>
    </message>
    <message>
        <source>Button to move the view</source>
        <translation>Knopf zum Bewegen der Ansicht</translation>
    </message>
    <message>
        <source>Hex grid</source>
        <translation>Hexraster</translation>
    </message>
    <message>
        <source>Numbering</source>
        <translation>Nummerierung</translation>
    </message>
    <message>
        <source>Square grid</source>
        <translation>Quadratraster</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Hervorhebungen</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Hervorhebung</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Stapeln</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Button to change it</source>
        <translation>Knopf zum Ändern</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>Übersetzungen</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>PDF file</source>
        <translation>PDF-Datei</translation>
    </message>
    <message>
        <source>Help pages</source>
        <translation>Hilfeseiten</translation>
    </message>
    <message>
        <source>Help file</source>
        <translation>Hilfedatei</translation>
    </message>
    <message>
        <source>Title picture</source>
        <translation>Titelbild</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Einführung</translation>
    </message>
    <message>
        <source>Prototypes</source>
        <translation>Prototypen</translation>
    </message>
    <message>
        <source>Prototype</source>
        <translation>Prototyp</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Reiter</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Drop-down list</source>
        <translation>Aufklappliste</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Key at the start</source>
        <translation>Taste beim Start</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>Random text</source>
        <translation>Zufallstext</translation>
    </message>
    <message>
        <source>Picture dice</source>
        <translation>Bilderwürfel</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Würfelseite</translation>
    </message>
    <message>
        <source>Private map</source>
        <translation>Privater Spielplan</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Aufstellung</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>HTML chart</source>
        <translation>HTML-Tabelle</translation>
    </message>
    <message>
        <source>Chart with a map</source>
        <translation>Tabelle mit Spielplan</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Turn track</source>
        <translation>Rundenleiste</translation>
    </message>
    <message>
        <source>Counted turns</source>
        <translation>Gezählte Runden</translation>
    </message>
    <message>
        <source>Named turns</source>
        <translation>Benannte Runden</translation>
    </message>
    <message>
        <source>Key at a new turn</source>
        <translation>Taste bei neuer Runde</translation>
    </message>
    <message>
        <source>Chess clocks</source>
        <translation>Schachuhren</translation>
    </message>
    <message>
        <source>Chess clock</source>
        <translation>Schachuhr</translation>
    </message>
</context>
<context>
    <name>hexlens::ComponentList</name>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
</context>
<context>
    <name>hexlens::DesignCommands</name>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Clone</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>Nach u&amp;nten</translation>
    </message>
    <message>
        <source>Rename a Pr&amp;operty or a Key…</source>
        <translation>&amp;Eigenschaft oder Taste umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Add or Replace &amp;Images…</source>
        <translation>&amp;Bilder hinzufügen oder ersetzen…</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>Bilder wählen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.gif *.svg)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.gif *.svg)</translation>
    </message>
    <message>
        <source>Import &amp;Pieces from CSV…</source>
        <translation>Spielsteine aus CSV &amp;importieren…</translation>
    </message>
    <message>
        <source>Choose a table of pieces</source>
        <translation>Tabelle der Spielsteine wählen</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv)</source>
        <translation>Tabellen (*.csv *.tsv)</translation>
    </message>
    <message>
        <source>&amp;Export Pieces as CSV…</source>
        <translation>Spielsteine als CSV &amp;exportieren…</translation>
    </message>
    <message>
        <source>Add a Saved Game as a &amp;Set-up…</source>
        <translation>Gespeicherte Partie als Au&amp;fstellung hinzufügen…</translation>
    </message>
    <message>
        <source>Choose a saved game</source>
        <translation>Gespeicherte Partie wählen</translation>
    </message>
    <message>
        <source>Saves and logs (*.vsav *.vlog)</source>
        <translation>Spielstände und Protokolle (*.vsav *.vlog)</translation>
    </message>
    <message>
        <source>Add Other &amp;Files…</source>
        <translation>Andere &amp;Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Choose files for charts and help</source>
        <translation>Dateien für Tabellen und Hilfe wählen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import CSV</source>
        <translation>CSV importieren</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Hinzufügen: %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>All that refers to it by name follows, in the set-ups too.</source>
        <translation>Alles, was den Namen nennt, folgt mit, auch in den Aufstellungen.</translation>
    </message>
    <message>
        <source>New &amp;name:</source>
        <translation>Neuer &amp;Name:</translation>
    </message>
    <message>
        <source>Rename a property or a key</source>
        <translation>Eigenschaft oder Taste umbenennen</translation>
    </message>
    <message>
        <source>&amp;Property or key:</source>
        <translation>&amp;Eigenschaft oder Taste:</translation>
    </message>
    <message>
        <source>%1 (key)</source>
        <translation>%1 (Taste)</translation>
    </message>
    <message>
        <source>Export the pieces</source>
        <translation>Spielsteine exportieren</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>Dateien hinzufügen</translation>
    </message>
</context>
<context>
    <name>hexlens::DesignPage</name>
    <message>
        <source>Name, kind, gpid or trait</source>
        <translation>Name, Art, gpid oder Merkmal</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.gif *.svg)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.gif *.svg)</translation>
    </message>
</context>
<context>
    <name>hexlens::DesignSaving</name>
    <message>
        <source>Save the module as</source>
        <translation>Modul speichern unter</translation>
    </message>
    <message>
        <source>VASSAL modules (*.vmod)</source>
        <translation>VASSAL-Module (*.vmod)</translation>
    </message>
    <message>
        <source>The last save is still being written. Try again in a moment.</source>
        <translation>Das letzte Speichern läuft noch. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was written, since %n piece(s) in the set-ups would lose some state.</source>
        <translation>
            <numerusform>Nichts wurde geschrieben, da %n Spielstein in den Aufstellungen etwas von seinem Zustand verlöre.</numerusform>
            <numerusform>Nichts wurde geschrieben, da %n Spielsteine in den Aufstellungen etwas von ihrem Zustand verlören.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened, so nothing was written.</source>
        <translation>%1 wurde seit dem Öffnen auf dem Datenträger geändert, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Overwrite It</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 wurde gespeichert</translation>
    </message>
    <message>
        <source>Saved %1. What it held before is in %2</source>
        <translation>%1 wurde gespeichert. Der bisherige Inhalt liegt in %2</translation>
    </message>
    <message>
        <source>Your changes to %1 are not saved.</source>
        <translation>Ihre Änderungen an %1 sind nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>hexlens::DesignWorkspace</name>
    <message>
        <source>New Mo&amp;dule…</source>
        <translation>Neues Modu&amp;l…</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwerfen</translation>
    </message>
    <message>
        <source>Change the module itself: its pieces, maps and rules</source>
        <translation>Das Modul selbst ändern: seine Spielsteine, Spielpläne und Regeln</translation>
    </message>
    <message>
        <source>Name the new module</source>
        <translation>Das neue Modul benennen</translation>
    </message>
    <message>
        <source>VASSAL modules (*.vmod)</source>
        <translation>VASSAL-Module (*.vmod)</translation>
    </message>
    <message>
        <source>My Game</source>
        <translation>Mein Spiel</translation>
    </message>
    <message>
        <source>%1 changed, %2 added, %3 removed.</source>
        <translation>%1 geändert, %2 hinzugefügt, %3 entfernt.</translation>
    </message>
    <message>
        <source>Do It Anyway</source>
        <translation>Trotzdem ausführen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Save the Module</source>
        <translation>Modul &amp;speichern</translation>
    </message>
    <message>
        <source>Save the Module &amp;As…</source>
        <translation>Modul speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Leave Design</source>
        <translation>Entwurf &amp;verlassen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>B&amp;earbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Module</source>
        <translation>&amp;Modul</translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation>&amp;Ausprobieren</translation>
    </message>
    <message>
        <source>Designer</source>
        <translation>Autor</translation>
    </message>
</context>
<context>
    <name>hexlens::DiceChart</name>
    <message>
        <source>Histogram of the rolls</source>
        <translation>Histogramm der Würfe</translation>
    </message>
    <message>
        <source>Rolled</source>
        <translation>Gewürfelt</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Where fair dice land 95% of the time</source>
        <translation>Wo faire Würfel in 95&#xa0;% der Fälle liegen</translation>
    </message>
</context>
<context>
    <name>hexlens::DiceDialog</name>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Würfe</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Dice up to step %1</source>
        <translation>Würfe bis Schritt %1</translation>
    </message>
    <message>
        <source>Nobody has rolled dice in this log.</source>
        <translation>In diesem Protokoll hat niemand gewürfelt.</translation>
    </message>
</context>
<context>
    <name>hexlens::DifferencesPanel</name>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Nothing in view differs.</source>
        <translation>Es gibt keine sichtbaren Unterschiede.</translation>
    </message>
    <message>
        <source>Since %1:</source>
        <translation>Gegenüber %1:</translation>
    </message>
    <message>
        <source>In step %1:</source>
        <translation>In Schritt %1:</translation>
    </message>
    <message>
        <source>Choose what to compare with in the Tools menu.</source>
        <translation>Wählen Sie im Menü „Extras“, womit verglichen werden soll.</translation>
    </message>
</context>
<context>
    <name>hexlens::Docks</name>
    <message>
        <source>Board &amp;Only</source>
        <translation>&amp;Nur das Brett</translation>
    </message>
    <message>
        <source>&amp;Title Bars, to Move or Close Them</source>
        <translation>&amp;Titelleisten, zum Verschieben oder Schließen</translation>
    </message>
</context>
<context>
    <name>hexlens::EditActions</name>
    <message>
        <source>&amp;Move to…</source>
        <translation>&amp;Bewegen nach…</translation>
    </message>
    <message>
        <source>&amp;Send to</source>
        <translation>&amp;Senden an</translation>
    </message>
    <message>
        <source>E&amp;xpand or Close the Stack</source>
        <translation>Stapel auf&amp;fächern oder schließen</translation>
    </message>
    <message>
        <source>To the &amp;Top of the Stack</source>
        <translation>Im Stapel ganz nach &amp;oben</translation>
    </message>
    <message>
        <source>&amp;Up One</source>
        <translation>Eins &amp;höher</translation>
    </message>
    <message>
        <source>Do&amp;wn One</source>
        <translation>Eins &amp;tiefer</translation>
    </message>
    <message>
        <source>To the &amp;Bottom</source>
        <translation>Ganz nach &amp;unten</translation>
    </message>
    <message>
        <source>Add or Remove a Stored &amp;Property…</source>
        <translation>Gespeicherte &amp;Eigenschaft hinzufügen oder entfernen…</translation>
    </message>
    <message>
        <source>&amp;Clone</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Advance the Turn</source>
        <translation>Runde &amp;vorstellen</translation>
    </message>
    <message>
        <source>Set the Turn &amp;Back</source>
        <translation>Runde &amp;zurückstellen</translation>
    </message>
    <message>
        <source>&amp;Scenario Notes…</source>
        <translation>&amp;Szenarionotizen…</translation>
    </message>
    <message>
        <source>P&amp;ublic Notes…</source>
        <translation>Ö&amp;ffentliche Notizen…</translation>
    </message>
    <message>
        <source>My &amp;Private Notes…</source>
        <translation>Meine &amp;privaten Notizen…</translation>
    </message>
    <message>
        <source>New &amp;Delayed Note…</source>
        <translation>&amp;Neue versiegelte Notiz…</translation>
    </message>
    <message>
        <source>&amp;Repair the Roster (as Referee)…</source>
        <translation>Spielerliste &amp;reparieren (als Schiedsrichter)…</translation>
    </message>
    <message>
        <source>Deck: %1</source>
        <translation>Kartenstapel: %1</translation>
    </message>
</context>
<context>
    <name>hexlens::Editor</name>
    <message>
        <source>This is step %1 of %2. An edit here starts another course of the game, without the later steps.</source>
        <translation>Dies ist Schritt %1 von %2. Eine Änderung an dieser Stelle beginnt einen anderen Spielverlauf, ohne die späteren Schritte.</translation>
    </message>
    <message>
        <source>Undo brings them back, and no file changes until you save.</source>
        <translation>„Rückgängig“ holt sie zurück, und bis zum Speichern ändert sich keine Datei.</translation>
    </message>
    <message>
        <source>&amp;Edit from Here</source>
        <translation>Ab hier &amp;bearbeiten</translation>
    </message>
</context>
<context>
    <name>hexlens::ExportActions</name>
    <message>
        <source>Export a &amp;Picture…</source>
        <translation>Bild e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export an A&amp;nimation…</source>
        <translation>&amp;Animation exportieren…</translation>
    </message>
    <message>
        <source>Export the Ca&amp;talogue</source>
        <translation>&amp;Katalog exportieren</translation>
    </message>
    <message>
        <source>Pieces as a Contact &amp;Sheet…</source>
        <translation>Spielsteine als Übersichts&amp;bogen…</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>Pieces as &amp;CSV…</source>
        <translation>Spielsteine als &amp;CSV…</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Everything as &amp;JSON…</source>
        <translation>Alles als &amp;JSON…</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 wurde geschrieben</translation>
    </message>
    <message>
        <source>&amp;Area:</source>
        <translation>&amp;Ausschnitt:</translation>
    </message>
    <message>
        <source>What the window shows</source>
        <translation>Was das Fenster zeigt</translation>
    </message>
    <message>
        <source>The whole map</source>
        <translation>Der ganze Spielplan</translation>
    </message>
    <message>
        <source>Where the action is</source>
        <translation>Wo etwas geschieht</translation>
    </message>
    <message>
        <source>&amp;Zoom:</source>
        <translation>&amp;Zoom:</translation>
    </message>
    <message>
        <source>Show only what an &amp;observer sees</source>
        <translation>Nur zeigen, was ein Be&amp;obachter sieht</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>Animation exportieren</translation>
    </message>
    <message>
        <source>&amp;From step:</source>
        <translation>&amp;Von Schritt:</translation>
    </message>
    <message>
        <source>&amp;To step:</source>
        <translation>&amp;Bis Schritt:</translation>
    </message>
    <message>
        <source>For&amp;mat:</source>
        <translation>&amp;Format:</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>Animiertes GIF</translation>
    </message>
    <message>
        <source>Animated WebP</source>
        <translation>Animiertes WebP</translation>
    </message>
    <message>
        <source>A new folder of PNG frames</source>
        <translation>Neuer Ordner mit PNG-Einzelbildern</translation>
    </message>
    <message>
        <source>Each &amp;step lasts:</source>
        <translation>&amp;Dauer je Schritt:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Skip &amp;undone moves</source>
        <translation>Zu&amp;rückgenommene Züge überspringen</translation>
    </message>
    <message>
        <source>The last step must not come before the first.</source>
        <translation>Der letzte Schritt darf nicht vor dem ersten liegen.</translation>
    </message>
</context>
<context>
    <name>hexlens::Field</name>
    <message>
        <source>Access</source>
        <translation>Zugriff</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Activate key</source>
        <translation>Aktivieren: Taste</translation>
    </message>
    <message>
        <source>Activate letters</source>
        <translation>Aktivieren: Buchstaben</translation>
    </message>
    <message>
        <source>Activate menu</source>
        <translation>Aktivieren: Menü</translation>
    </message>
    <message>
        <source>Activate modifiers</source>
        <translation>Aktivieren: Zusatztasten</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>After key</source>
        <translation>Taste danach</translation>
    </message>
    <message>
        <source>Allow self</source>
        <translation>Auch sich selbst</translation>
    </message>
    <message>
        <source>Also movement</source>
        <translation>Auch Bewegung</translation>
    </message>
    <message>
        <source>Always active</source>
        <translation>Immer aktiv</translation>
    </message>
    <message>
        <source>Always format name</source>
        <translation>Namen immer formatieren</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>Immer an</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Anticlockwise degrees</source>
        <translation>Linksdrehung: Grad</translation>
    </message>
    <message>
        <source>Anticlockwise key</source>
        <translation>Linksdrehung: Taste</translation>
    </message>
    <message>
        <source>Anticlockwise letters</source>
        <translation>Linksdrehung: Buchstaben</translation>
    </message>
    <message>
        <source>Anticlockwise menu</source>
        <translation>Linksdrehung: Menü</translation>
    </message>
    <message>
        <source>Ascending</source>
        <translation>Aufsteigend</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Nachfragen</translation>
    </message>
    <message>
        <source>Attach key</source>
        <translation>Verknüpfen: Taste</translation>
    </message>
    <message>
        <source>Attach menu</source>
        <translation>Verknüpfen: Menü</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Back key</source>
        <translation>Zurück: Taste</translation>
    </message>
    <message>
        <source>Back map</source>
        <translation>Zurück: Spielplan</translation>
    </message>
    <message>
        <source>Back menu</source>
        <translation>Zurück: Menü</translation>
    </message>
    <message>
        <source>Back x</source>
        <translation>Zurück: X</translation>
    </message>
    <message>
        <source>Back y</source>
        <translation>Zurück: Y</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Before key</source>
        <translation>Taste davor</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Buttoned up images</source>
        <translation>Bilder für BU (Luken zu)</translation>
    </message>
    <message>
        <source>By player</source>
        <translation>Nach Spieler</translation>
    </message>
    <message>
        <source>Can save</source>
        <translation>Speicherbar</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>Clear key</source>
        <translation>Aufheben: Taste</translation>
    </message>
    <message>
        <source>Clear matching</source>
        <translation>Passende aufheben</translation>
    </message>
    <message>
        <source>Clear matching key</source>
        <translation>Passende aufheben: Taste</translation>
    </message>
    <message>
        <source>Clear matching menu</source>
        <translation>Passende aufheben: Menü</translation>
    </message>
    <message>
        <source>Clear menu</source>
        <translation>Aufheben: Menü</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Klangdatei</translation>
    </message>
    <message>
        <source>Clockwise key</source>
        <translation>Rechtsdrehung: Taste</translation>
    </message>
    <message>
        <source>Clockwise letters</source>
        <translation>Rechtsdrehung: Buchstaben</translation>
    </message>
    <message>
        <source>Clockwise menu</source>
        <translation>Rechtsdrehung: Menü</translation>
    </message>
    <message>
        <source>Clone letter</source>
        <translation>Duplizieren: Buchstabe</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Commit mode</source>
        <translation>Übernahmemodus</translation>
    </message>
    <message>
        <source>Copy by name</source>
        <translation>Nach Namen kopieren</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Count expressions</source>
        <translation>Zählausdrücke</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Spielstein</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>Crew exposed</source>
        <translation>CE (Luken offen)</translation>
    </message>
    <message>
        <source>Crew exposed images</source>
        <translation>Bilder für CE (Luken offen)</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Zyklus</translation>
    </message>
    <message>
        <source>Cycle back keys</source>
        <translation>Zyklus zurück: Tasten</translation>
    </message>
    <message>
        <source>Cycle formats</source>
        <translation>Zyklusformate</translation>
    </message>
    <message>
        <source>Deal key</source>
        <translation>Austeilen: Taste</translation>
    </message>
    <message>
        <source>Deal to</source>
        <translation>Austeilen an</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Kartenstapel</translation>
    </message>
    <message>
        <source>Deck count</source>
        <translation>Anzahl aus Kartenstapel</translation>
    </message>
    <message>
        <source>Deck name</source>
        <translation>Name des Kartenstapels</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Delete letter</source>
        <translation>Löschen: Buchstabe</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Detach key</source>
        <translation>Lösen: Taste</translation>
    </message>
    <message>
        <source>Direct is facing</source>
        <translation>Direkt: als Ausrichtung</translation>
    </message>
    <message>
        <source>Direct key</source>
        <translation>Direkt: Taste</translation>
    </message>
    <message>
        <source>Direct menu</source>
        <translation>Direkt: Menü</translation>
    </message>
    <message>
        <source>Direct value</source>
        <translation>Direkt: Wert</translation>
    </message>
    <message>
        <source>Down key</source>
        <translation>Stufe tiefer: Taste</translation>
    </message>
    <message>
        <source>Down letters</source>
        <translation>Stufe tiefer: Buchstaben</translation>
    </message>
    <message>
        <source>Down menu</source>
        <translation>Stufe tiefer: Menü</translation>
    </message>
    <message>
        <source>Down modifiers</source>
        <translation>Stufe tiefer: Zusatztasten</translation>
    </message>
    <message>
        <source>Draw face up</source>
        <translation>Offen ziehen</translation>
    </message>
    <message>
        <source>Draw many</source>
        <translation>Mehrere ziehen</translation>
    </message>
    <message>
        <source>Draw many menu</source>
        <translation>Mehrere ziehen: Menü</translation>
    </message>
    <message>
        <source>Draw specific</source>
        <translation>Gezielt ziehen</translation>
    </message>
    <message>
        <source>Draw specific menu</source>
        <translation>Gezielt ziehen: Menü</translation>
    </message>
    <message>
        <source>Edge display</source>
        <translation>Anzeige am Rand</translation>
    </message>
    <message>
        <source>Edge points</source>
        <translation>Punkte am Rand</translation>
    </message>
    <message>
        <source>Empty key</source>
        <translation>Wenn leer: Taste</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Ausdruck</translation>
    </message>
    <message>
        <source>Extra</source>
        <extracomment>This context names the fields of VASSAL&apos;s traits, in the inspector. A &quot;key&quot; is a key command, a &quot;menu&quot; the text of a menu item, a &quot;report&quot; the format of a line of chat. &quot;Letters&quot; and &quot;modifiers&quot; are the old form of a key command. &quot;Up&quot; and &quot;down&quot; change a layer&apos;s level.</extracomment>
        <translation>Zusatz</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>Face down key</source>
        <translation>Verdecken: Taste</translation>
    </message>
    <message>
        <source>Face down menu</source>
        <translation>Verdecken: Menü</translation>
    </message>
    <message>
        <source>Face down report</source>
        <translation>Verdecken: Meldung</translation>
    </message>
    <message>
        <source>Face up key</source>
        <translation>Aufdecken: Taste</translation>
    </message>
    <message>
        <source>Face up menu</source>
        <translation>Aufdecken: Menü</translation>
    </message>
    <message>
        <source>Face up report</source>
        <translation>Aufdecken: Meldung</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Facings</source>
        <translation>Ausrichtungen</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Find key</source>
        <translation>Gefunden: Taste</translation>
    </message>
    <message>
        <source>Fire on empty</source>
        <translation>Auslösen, wenn leer</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Erster Wert</translation>
    </message>
    <message>
        <source>Fixed angle</source>
        <translation>Fester Winkel</translation>
    </message>
    <message>
        <source>Fixed radius</source>
        <translation>Fester Radius</translation>
    </message>
    <message>
        <source>Fixed range</source>
        <translation>Feste Reichweite</translation>
    </message>
    <message>
        <source>Flip key</source>
        <translation>Umdrehen: Taste</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgt einem Wert</translation>
    </message>
    <message>
        <source>Followed</source>
        <translation>Verfolgter Wert</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Gpid</source>
        <translation>GPID</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Grid location</source>
        <translation>Rasterfeld</translation>
    </message>
    <message>
        <source>Has index</source>
        <translation>Mit Index</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Horizontal align</source>
        <translation>Waagerechte Ausrichtung</translation>
    </message>
    <message>
        <source>Horizontal anchor</source>
        <translation>Waagerechter Anker</translation>
    </message>
    <message>
        <source>Horizontal offset</source>
        <translation>Waagerechter Versatz</translation>
    </message>
    <message>
        <source>Hotkey</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Ignore same location</source>
        <translation>Gleichen Ort ignorieren</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Index name</source>
        <translation>Index: Name</translation>
    </message>
    <message>
        <source>Index start</source>
        <translation>Index: Start</translation>
    </message>
    <message>
        <source>Index step</source>
        <translation>Index: Schrittweite</translation>
    </message>
    <message>
        <source>Initial value</source>
        <translation>Anfangswert</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Key commands</source>
        <translation>Tastenbefehle</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Last per location</source>
        <translation>Nur letzter Punkt je Ort</translation>
    </message>
    <message>
        <source>Leave stack</source>
        <translation>Stapel verlassen</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Buchstabe</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Level names</source>
        <translation>Stufennamen</translation>
    </message>
    <message>
        <source>Limit range</source>
        <translation>Reichweite begrenzen</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>Linienbreite</translation>
    </message>
    <message>
        <source>List format</source>
        <translation>Listenformat</translation>
    </message>
    <message>
        <source>List sort property</source>
        <translation>Liste sortieren nach</translation>
    </message>
    <message>
        <source>Load key</source>
        <translation>Laden: Taste</translation>
    </message>
    <message>
        <source>Load menu</source>
        <translation>Laden: Menü</translation>
    </message>
    <message>
        <source>Load report</source>
        <translation>Laden: Meldung</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Loop type</source>
        <translation>Schleifenart</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Spielplan</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Markierungen</translation>
    </message>
    <message>
        <source>Mask image</source>
        <translation>Maskenbild</translation>
    </message>
    <message>
        <source>Mask name</source>
        <translation>Maskenname</translation>
    </message>
    <message>
        <source>Mat</source>
        <translation>Unterlage</translation>
    </message>
    <message>
        <source>Match rotation</source>
        <translation>Drehung übernehmen</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Mitglied</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Most shown</source>
        <translation>Höchstens gezeigt</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Bewegt</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Name format</source>
        <translation>Namensformat</translation>
    </message>
    <message>
        <source>Nation</source>
        <translation>Nation</translation>
    </message>
    <message>
        <source>Never suppress</source>
        <translation>Nie unterdrücken</translation>
    </message>
    <message>
        <source>No move report</source>
        <translation>Keine Bewegungsmeldung</translation>
    </message>
    <message>
        <source>Numeric</source>
        <translation>Numerisch</translation>
    </message>
    <message>
        <source>Off key</source>
        <translation>Ausschalten: Taste</translation>
    </message>
    <message>
        <source>Off menu</source>
        <translation>Ausschalten: Menü</translation>
    </message>
    <message>
        <source>On attach</source>
        <translation>Beim Verknüpfen</translation>
    </message>
    <message>
        <source>On detach</source>
        <translation>Beim Lösen</translation>
    </message>
    <message>
        <source>On key</source>
        <translation>Einschalten: Taste</translation>
    </message>
    <message>
        <source>On menu</source>
        <translation>Einschalten: Menü</translation>
    </message>
    <message>
        <source>Only if property</source>
        <translation>Nur wenn: Eigenschaft</translation>
    </message>
    <message>
        <source>Only if value</source>
        <translation>Nur wenn: Wert</translation>
    </message>
    <message>
        <source>Only outer</source>
        <translation>Nur äußere</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Opens menu</source>
        <translation>Öffnet Menü</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>Outline colour</source>
        <translation>Umrissfarbe</translation>
    </message>
    <message>
        <source>Override limits</source>
        <translation>Grenzen übergehen</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>Owners</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>Owners only</source>
        <translation>Nur Besitzer</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Peek menu</source>
        <translation>Ansehen: Menü</translation>
    </message>
    <message>
        <source>Peek on rollover</source>
        <translation>Ansehen beim Darüberfahren</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Spielstein</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Abfragetext</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Prototypes</source>
        <translation>Prototypen</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Radius property</source>
        <translation>Eigenschaft für Radius</translation>
    </message>
    <message>
        <source>Random key</source>
        <translation>Zufällig: Taste</translation>
    </message>
    <message>
        <source>Random menu</source>
        <translation>Zufällig: Menü</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Range property</source>
        <translation>Eigenschaft für Reichweite</translation>
    </message>
    <message>
        <source>Reach x</source>
        <translation>Suchweite X</translation>
    </message>
    <message>
        <source>Reach y</source>
        <translation>Suchweite Y</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Replacements</source>
        <translation>Ersetzungen</translation>
    </message>
    <message>
        <source>Report text</source>
        <translation>Meldungstext</translation>
    </message>
    <message>
        <source>Reset key</source>
        <translation>Zurücksetzen: Taste</translation>
    </message>
    <message>
        <source>Reset level</source>
        <translation>Zurücksetzen: Stufe</translation>
    </message>
    <message>
        <source>Reset menu</source>
        <translation>Zurücksetzen: Menü</translation>
    </message>
    <message>
        <source>Restricted</source>
        <translation>Beschränkt</translation>
    </message>
    <message>
        <source>Restriction</source>
        <translation>Beschränkung</translation>
    </message>
    <message>
        <source>Reverse key</source>
        <translation>Umkehren: Taste</translation>
    </message>
    <message>
        <source>Reverse menu</source>
        <translation>Umkehren: Menü</translation>
    </message>
    <message>
        <source>Reverse report</source>
        <translation>Umkehren: Meldung</translation>
    </message>
    <message>
        <source>Reversible</source>
        <translation>Umkehrbar</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Save key</source>
        <translation>Speichern: Taste</translation>
    </message>
    <message>
        <source>Save menu</source>
        <translation>Speichern: Menü</translation>
    </message>
    <message>
        <source>Save report</source>
        <translation>Speichern: Meldung</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Geltungsbereich</translation>
    </message>
    <message>
        <source>Scope name</source>
        <translation>Name des Geltungsbereichs</translation>
    </message>
    <message>
        <source>Second angle</source>
        <translation>Zweiter Winkel</translation>
    </message>
    <message>
        <source>Second key</source>
        <translation>Zweite Taste</translation>
    </message>
    <message>
        <source>Second menu</source>
        <translation>Zweites Menü</translation>
    </message>
    <message>
        <source>Second nation</source>
        <translation>Zweite Nation</translation>
    </message>
    <message>
        <source>Second property</source>
        <translation>Zweite Eigenschaft</translation>
    </message>
    <message>
        <source>Selected opacity</source>
        <translation>Deckkraft bei Auswahl</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Send key</source>
        <translation>Senden: Taste</translation>
    </message>
    <message>
        <source>Send menu</source>
        <translation>Senden: Menü</translation>
    </message>
    <message>
        <source>Send report</source>
        <translation>Senden: Meldung</translation>
    </message>
    <message>
        <source>Send target</source>
        <translation>Senden: Ziel</translation>
    </message>
    <message>
        <source>Sent key</source>
        <translation>Gesendete Taste</translation>
    </message>
    <message>
        <source>Set key</source>
        <translation>Setzen: Taste</translation>
    </message>
    <message>
        <source>Set menu</source>
        <translation>Setzen: Menü</translation>
    </message>
    <message>
        <source>Shader</source>
        <translation>Schattierung</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Shuffle key</source>
        <translation>Mischen: Taste</translation>
    </message>
    <message>
        <source>Shuffle menu</source>
        <translation>Mischen: Menü</translation>
    </message>
    <message>
        <source>Shuffle report</source>
        <translation>Mischen: Meldung</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Paletteneintrag</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Stapeln</translation>
    </message>
    <message>
        <source>Starts visible</source>
        <translation>Anfangs sichtbar</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Stored properties</source>
        <translation>Gespeicherte Eigenschaften</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Suppress reports</source>
        <translation>Meldungen unterdrücken</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>This map only</source>
        <translation>Nur dieser Spielplan</translation>
    </message>
    <message>
        <source>To others</source>
        <translation>Auch für andere</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Turns with mat</source>
        <translation>Dreht sich mit der Unterlage</translation>
    </message>
    <message>
        <source>Under when selected</source>
        <translation>Bei Auswahl darunter</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Up key</source>
        <translation>Stufe höher: Taste</translation>
    </message>
    <message>
        <source>Up letters</source>
        <translation>Stufe höher: Buchstaben</translation>
    </message>
    <message>
        <source>Up menu</source>
        <translation>Stufe höher: Menü</translation>
    </message>
    <message>
        <source>Up modifiers</source>
        <translation>Stufe höher: Zusatztasten</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Verwendet von</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Vertical align</source>
        <translation>Senkrechte Ausrichtung</translation>
    </message>
    <message>
        <source>Vertical anchor</source>
        <translation>Senkrechter Anker</translation>
    </message>
    <message>
        <source>Vertical offset</source>
        <translation>Senkrechter Versatz</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Visible to all</source>
        <translation>Für alle sichtbar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Reagiert auf</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>While</source>
        <translation>Solange</translation>
    </message>
    <message>
        <source>Whole piece</source>
        <translation>Ganzer Spielstein</translation>
    </message>
    <message>
        <source>Whole stack</source>
        <translation>Ganzer Stapel</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>X index</source>
        <translation>X-Index</translation>
    </message>
    <message>
        <source>X offset</source>
        <translation>X-Versatz</translation>
    </message>
    <message>
        <source>X step</source>
        <translation>X-Schrittweite</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Y index</source>
        <translation>Y-Index</translation>
    </message>
    <message>
        <source>Y offset</source>
        <translation>Y-Versatz</translation>
    </message>
    <message>
        <source>Y step</source>
        <translation>Y-Schrittweite</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
</context>
<context>
    <name>hexlens::FieldForm</name>
    <message>
        <source>As VASSAL words it</source>
        <translation>Wie VASSAL es formuliert</translation>
    </message>
    <message>
        <source>Ctrl+F, or a name</source>
        <translation>Ctrl+F oder ein Name</translation>
    </message>
    <message>
        <source>With commas between</source>
        <translation>Durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Orders call it &quot;%1&quot;.</source>
        <translation>In Anweisungen heißt es „%1“.</translation>
    </message>
    <message>
        <source>Take a picture from a file</source>
        <translation>Ein Bild aus einer Datei nehmen</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Eine Farbe wählen</translation>
    </message>
</context>
<context>
    <name>hexlens::FindingsPanel</name>
    <message>
        <source>Left as they were by the last change (%1)</source>
        <translation>Von der letzten Änderung unberührt (%1)</translation>
    </message>
    <message>
        <source>Uses of what is selected (%1)</source>
        <translation>Verwendungen der Auswahl (%1)</translation>
    </message>
    <message>
        <source>Problems in the module (%1)</source>
        <translation>Probleme im Modul (%1)</translation>
    </message>
    <message>
        <source>Uses and problems</source>
        <translation>Verwendungen und Probleme</translation>
    </message>
    <message>
        <source>Nothing refers to what is selected, and the module has no problem.</source>
        <translation>Nichts verweist auf die Auswahl, und das Modul hat kein Problem.</translation>
    </message>
</context>
<context>
    <name>hexlens::GameList</name>
    <message>
        <source>Your games</source>
        <translation>Ihre Partien</translation>
    </message>
</context>
<context>
    <name>hexlens::GamePanel</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>This game has no players, turn track, notes or global properties.</source>
        <translation>Dieses Spiel hat weder Spieler noch Rundenleiste, Notizen oder globale Eigenschaften.</translation>
    </message>
    <message>
        <source>Observer</source>
        <translation>Beobachter</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (Sie)</translation>
    </message>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Last rolls</source>
        <translation>Letzte Würfe</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
</context>
<context>
    <name>hexlens::GroundOverlay</name>
    <message>
        <source>%1, level %2</source>
        <translation>%1, Ebene %2</translation>
    </message>
    <message>
        <source>locations at %1, with a stairway</source>
        <translation>Positionen auf %1, mit Treppe</translation>
    </message>
    <message>
        <source>locations at %1</source>
        <translation>Positionen auf %1</translation>
    </message>
    <message>
        <source>here %1, level %2</source>
        <translation>hier %1, Ebene %2</translation>
    </message>
</context>
<context>
    <name>hexlens::InspectorPanel</name>
    <message>
        <source>Trait</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Given by</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Raw text</source>
        <translation>Rohtext</translation>
    </message>
    <message>
        <source>Which of the selected pieces</source>
        <translation>Welcher der ausgewählten Spielsteine</translation>
    </message>
    <message>
        <source>Click a piece to see why it looks as it does.</source>
        <translation>Klicken Sie auf einen Spielstein, um zu sehen, warum er so aussieht.</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Edit all %1</source>
        <translation>Alle %1 bearbeiten</translation>
    </message>
    <message>
        <source>A prototype</source>
        <translation>Ein Prototyp</translation>
    </message>
    <message>
        <source>In the module: %1</source>
        <translation>Im Modul: %1</translation>
    </message>
    <message>
        <source>Masked: what is inside is not shown.</source>
        <translation>Maskiert: Was darunter liegt, wird nicht gezeigt.</translation>
    </message>
    <message>
        <source>In the chain&apos;s order</source>
        <translation>In der Reihenfolge der Kette</translation>
    </message>
</context>
<context>
    <name>hexlens::InventoryPanel</name>
    <message>
        <source>Inventory</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>What is hidden from you is not counted.</source>
        <translation>Was vor Ihnen verborgen ist, wird nicht gezählt.</translation>
    </message>
    <message>
        <source>Counting the pieces…</source>
        <translation>Die Spielsteine werden gezählt…</translation>
    </message>
    <message>
        <source>No piece that you can see belongs in this list.</source>
        <translation>Kein Spielstein, den Sie sehen können, gehört in diese Liste.</translation>
    </message>
</context>
<context>
    <name>hexlens::LiveGame</name>
    <message>
        <source>The game&apos;s log could not be written, so save it yourself. %1</source>
        <translation>Das Protokoll der Partie ließ sich nicht schreiben, speichern Sie also selbst. %1</translation>
    </message>
    <message>
        <source>You have left the live game, since another game is open.</source>
        <translation>Sie haben die Live-Partie verlassen, da eine andere Partie geöffnet ist.</translation>
    </message>
    <message>
        <source>-unsaved</source>
        <translation>-ungespeichert</translation>
    </message>
    <message>
        <source>The game that was open had unsaved steps. It is kept as %1.</source>
        <translation>Die geöffnete Partie hatte ungespeicherte Schritte. Sie ist als %1 aufbewahrt.</translation>
    </message>
</context>
<context>
    <name>hexlens::LivePanel</name>
    <message>
        <source>Lock the room</source>
        <translation>Raum abschließen</translation>
    </message>
    <message>
        <source>Rooms and players</source>
        <translation>Räume und Spieler</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>Your message</source>
        <translation>Ihre Nachricht</translation>
    </message>
    <message>
        <source>Join the Room</source>
        <translation>Raum betreten</translation>
    </message>
    <message>
        <source>Open a Room…</source>
        <translation>Raum öffnen…</translation>
    </message>
    <message>
        <source>Compare Games</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Take Their Game</source>
        <translation>Partie übernehmen</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Einladen</translation>
    </message>
    <message>
        <source>Send Out</source>
        <translation>Hinausschicken</translation>
    </message>
    <message>
        <source>Settle…</source>
        <translation>Klären…</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>Brings the open game to a new room.</source>
        <translation>Bringt die geöffnete Partie in einen neuen Raum.</translation>
    </message>
    <message>
        <source>Asks for their game and names what differs. Yours stays as it is.</source>
        <translation>Fordert die andere Partie an und nennt die Unterschiede. Ihre bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Makes your game the same as theirs, by one more step in your log.</source>
        <translation>Gleicht Ihre Partie der anderen an, mit einem weiteren Schritt in Ihrem Protokoll.</translation>
    </message>
    <message>
        <source>You are not connected.</source>
        <translation>Sie sind nicht verbunden.</translation>
    </message>
    <message numerus="yes">
        <source>The connection is broken, and is being tried again. %n step(s) wait to be sent.</source>
        <translation>
            <numerusform>Die Verbindung ist abgerissen und wird neu versucht. %n Schritt wartet auf das Senden.</numerusform>
            <numerusform>Die Verbindung ist abgerissen und wird neu versucht. %n Schritte warten auf das Senden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>%1 wird angerufen…</translation>
    </message>
    <message>
        <source>You are in the lobby of %1. Join a room, or open one with your game.</source>
        <translation>Sie sind im Vorraum von %1. Betreten Sie einen Raum, oder öffnen Sie einen mit Ihrer Partie.</translation>
    </message>
    <message>
        <source>Waiting to enter the room &quot;%1&quot;…</source>
        <translation>Warten auf Einlass in den Raum „%1“…</translation>
    </message>
    <message>
        <source>Waiting for the game…</source>
        <translation>Warten auf die Partie…</translation>
    </message>
    <message>
        <source>You are hosting on port %1.</source>
        <translation>Sie sind Gastgeber auf Port %1.</translation>
    </message>
    <message>
        <source>You are playing live at %1.</source>
        <translation>Sie spielen live auf %1.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Vorraum</translation>
    </message>
    <message>
        <source>Peers</source>
        <translation>Direkt verbunden</translation>
    </message>
    <message>
        <source>%1 (locked)</source>
        <translation>%1 (abgeschlossen)</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (Sie)</translation>
    </message>
    <message>
        <source>%1, owner</source>
        <translation>%1, Besitzer</translation>
    </message>
    <message>
        <source>Program %1, module version %2</source>
        <translation>Programm %1, Modulversion %2</translation>
    </message>
    <message>
        <source>Choose a player to write to them alone</source>
        <translation>Wählen Sie einen Spieler, um nur ihm zu schreiben</translation>
    </message>
    <message>
        <source>Say something in the lobby</source>
        <translation>Im Vorraum etwas sagen</translation>
    </message>
    <message>
        <source>Write to this player alone</source>
        <translation>Nur diesem Spieler schreiben</translation>
    </message>
    <message>
        <source>The game&apos;s log is %1.</source>
        <translation>Das Protokoll der Partie ist %1.</translation>
    </message>
    <message>
        <source>Open a room with this game</source>
        <translation>Einen Raum mit dieser Partie öffnen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>&amp;Room:</source>
        <translation>&amp;Raum:</translation>
    </message>
    <message>
        <source>You, to %1: %2</source>
        <translation>Sie an %1: %2</translation>
    </message>
</context>
<context>
    <name>hexlens::Magnifier</name>
    <message>
        <source>The deciding pixel, magnified</source>
        <translation>Das entscheidende Pixel, vergrößert</translation>
    </message>
</context>
<context>
    <name>hexlens::MainWindow</name>
    <message>
        <source>Toolbar</source>
        <translation>Symbolleiste</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>B&amp;earbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Look as</source>
        <translation>&amp;Ansehen als</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>&amp;Piece</source>
        <translation>&amp;Spielstein</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>S&amp;piel</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Spielsteine</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Put Them Back as at First</source>
        <translation>Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Find a Piece</source>
        <translation>Spielstein &amp;suchen</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>Back to the &amp;Board</source>
        <translation>&amp;Zurück zum Brett</translation>
    </message>
    <message>
        <source>The system&apos;s keyring did not take your password, so it will be asked for once at each start.</source>
        <translation>Der Schlüsselbund des Systems hat Ihr Passwort nicht angenommen. Es wird daher bei jedem Start einmal erfragt.</translation>
    </message>
    <message>
        <source>The module&apos;s automation is off.</source>
        <translation>Die Automatik des Moduls ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Eintragen</translation>
    </message>
    <message>
        <source>&amp;Charts, Palettes and Lists</source>
        <translation>&amp;Tabellen, Paletten und Listen</translation>
    </message>
    <message>
        <source>The Module&apos;s &amp;Help</source>
        <translation>Hilfe des &amp;Moduls</translation>
    </message>
    <message>
        <source>The &amp;Module&apos;s Buttons</source>
        <translation>Schaltflächen des &amp;Moduls</translation>
    </message>
    <message>
        <source>%1 – Design</source>
        <translation>%1 – Entwurf</translation>
    </message>
</context>
<context>
    <name>hexlens::MapTabs</name>
    <message>
        <source>Maps</source>
        <translation>Spielpläne</translation>
    </message>
    <message>
        <source>All Maps</source>
        <translation>Alle Spielpläne</translation>
    </message>
    <message>
        <source>Show This Map &amp;Beside the Others</source>
        <translation>Diesen Spielplan &amp;neben den anderen zeigen</translation>
    </message>
    <message>
        <source>Give This Map a &amp;Window of Its Own</source>
        <translation>Diesen Spielplan in einem eigenen &amp;Fenster zeigen</translation>
    </message>
    <message>
        <source>&amp;Close This Part of the View</source>
        <translation>Diesen Teil der Ansicht &amp;schließen</translation>
    </message>
</context>
<context>
    <name>hexlens::MapView</name>
    <message>
        <source>Board</source>
        <translation>Spielplan</translation>
    </message>
    <message>
        <source>My hand</source>
        <translation>Meine Hand</translation>
    </message>
    <message>
        <source>Your hand is empty. Cards that you draw or drop here are yours.</source>
        <translation>Ihre Hand ist leer. Karten, die Sie ziehen oder hier ablegen, gehören Ihnen.</translation>
    </message>
    <message>
        <source>Drawing the board…</source>
        <translation>Das Brett wird gezeichnet…</translation>
    </message>
</context>
<context>
    <name>hexlens::Minimap</name>
    <message>
        <source>Overview of the map</source>
        <translation>Übersicht über den Spielplan</translation>
    </message>
</context>
<context>
    <name>hexlens::ModuleBar</name>
    <message>
        <source>The module&apos;s toolbar</source>
        <translation>Werkzeugleiste des Moduls</translation>
    </message>
</context>
<context>
    <name>hexlens::ModulePanel</name>
    <message>
        <source>Search the module</source>
        <translation>Modul durchsuchen</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>The module was not found.</source>
        <translation>Das Modul wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Reading the module…</source>
        <translation>Modul wird gelesen…</translation>
    </message>
    <message>
        <source>Nothing in the module has that name.</source>
        <translation>Nichts im Modul hat diesen Namen.</translation>
    </message>
    <message>
        <source>The details of what you click show here.</source>
        <translation>Hier erscheinen die Einzelheiten zu dem, was Sie anklicken.</translation>
    </message>
</context>
<context>
    <name>hexlens::OpenActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a save, logs or a module</source>
        <translation>Spielstand, Protokolle oder Modul öffnen</translation>
    </message>
    <message>
        <source>VASSAL files (*.vsav *.vlog *.vmod *.sav *.log *.mod);;All files (*)</source>
        <translation>VASSAL-Dateien (*.vsav *.vlog *.vmod *.sav *.log *.mod);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Neues Spiel…</translation>
    </message>
    <message>
        <source>Open a &amp;Folder of Logs…</source>
        <translation>&amp;Ordner mit Protokollen öffnen…</translation>
    </message>
    <message>
        <source>Open a folder of logs as one game</source>
        <translation>Ordner mit Protokollen als ein Spiel öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Sample &amp;Game</source>
        <translation>B&amp;eispielspiel</translation>
    </message>
    <message>
        <source>&amp;Module Folders…</source>
        <translation>&amp;Modulordner…</translation>
    </message>
    <message>
        <source>Choose the module</source>
        <translation>Modul wählen</translation>
    </message>
    <message>
        <source>VASSAL modules (*.vmod *.mod *.zip);;All files (*)</source>
        <translation>VASSAL-Module (*.vmod *.mod *.zip);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>This game does not name its module, so the pieces are blanks. Where is the module?</source>
        <translation>Dieses Spiel nennt sein Modul nicht, daher sind die Spielsteine nur Platzhalter. Wo liegt das Modul?</translation>
    </message>
    <message>
        <source>The module &quot;%1&quot; was not found, so the pieces are blanks. Where is it?</source>
        <translation>Das Modul „%1“ wurde nicht gefunden, daher sind die Spielsteine nur Platzhalter. Wo liegt es?</translation>
    </message>
    <message>
        <source>Find the Module…</source>
        <translation>Modul suchen…</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Use It Anyway</source>
        <translation>Trotzdem verwenden</translation>
    </message>
    <message>
        <source>Find the module</source>
        <translation>Modul suchen</translation>
    </message>
    <message>
        <source>Module folders</source>
        <translation>Modulordner</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>A game&apos;s module is looked for beside the game, among those used before, and in these folders. Write one on each line.</source>
        <translation>Das Modul eines Spiels wird neben dem Spiel, unter den zuvor verwendeten Modulen und in diesen Ordnern gesucht. Schreiben Sie einen Ordner je Zeile.</translation>
    </message>
    <message>
        <source>&amp;Folders:</source>
        <translation>&amp;Ordner:</translation>
    </message>
    <message>
        <source>There is no folder &quot;%1&quot;.</source>
        <translation>Es gibt keinen Ordner „%1“.</translation>
    </message>
    <message>
        <source>Open a Set-&amp;up</source>
        <translation>A&amp;ufstellung öffnen</translation>
    </message>
    <message>
        <source>Without it no map can be told from a player&apos;s hand, so only the referee sees the pieces, as blanks.</source>
        <translation>Ohne das Modul lässt sich kein Spielplan von der Hand eines Spielers unterscheiden. Daher sieht nur der Schiedsrichter die Spielsteine, als Platzhalter.</translation>
    </message>
    <message>
        <source>Extensions are read from the folder beside each module, and also from this one.</source>
        <translation>Erweiterungen werden aus dem Ordner neben jedem Modul gelesen, und auch aus diesem.</translation>
    </message>
    <message>
        <source>&amp;Extensions:</source>
        <translation>&amp;Erweiterungen:</translation>
    </message>
    <message>
        <source>M&amp;y Games…</source>
        <translation>Meine &amp;Partien…</translation>
    </message>
    <message>
        <source>&amp;Look at a Position</source>
        <translation>Eine Stellung &amp;ansehen</translation>
    </message>
    <message>
        <source>&amp;Replay a Log</source>
        <translation>Ein &amp;Protokoll abspielen</translation>
    </message>
    <message>
        <source>&amp;Edit the Pieces</source>
        <translation>Die Spielsteine &amp;bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Draw a Line of Sight</source>
        <translation>Eine &amp;Sichtlinie ziehen</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Ihre Partien</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
</context>
<context>
    <name>hexlens::PackPanel</name>
    <message>
        <source>Write the pack&apos;s files from the module</source>
        <translation>Die Dateien des Pakets aus dem Modul erstellen</translation>
    </message>
    <message>
        <source>Other Folder…</source>
        <translation>Anderer Ordner…</translation>
    </message>
    <message>
        <source>Use a pack that is not beside the module</source>
        <translation>Ein Paket verwenden, das nicht neben dem Modul liegt</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Lay the pack&apos;s terrain over the map</source>
        <translation>Das Gelände des Pakets über den Spielplan legen</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Costs for the selected unit. * must stop, ! is full</source>
        <translation>Kosten für die ausgewählte Einheit. * muss anhalten, ! ist voll</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Click or drag on the map; again to take it away. Shift keeps a hex&apos;s other terrain. Enter paints at the cross</source>
        <translation>Auf dem Spielplan klicken oder ziehen; ein zweites Mal entfernt das Gelände. Mit Umschalt bleibt das übrige Gelände des Hexfelds erhalten. Die Eingabetaste malt am Kreuz</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Take back the last stroke</source>
        <translation>Den letzten Strich zurücknehmen</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Says</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Choose the Game Pack</source>
        <translation>Spielpaket wählen</translation>
    </message>
    <message>
        <source>The terrain to paint</source>
        <translation>Das zu malende Gelände</translation>
    </message>
    <message>
        <source>A game pack needs the game&apos;s module.</source>
        <translation>Ein Spielpaket braucht das Modul des Spiels.</translation>
    </message>
    <message>
        <source>This module has no game pack. A pack holds its rules, for an AI agent and the calculators.</source>
        <translation>Dieses Modul hat kein Spielpaket. Ein Paket enthält seine Regeln, für einen KI-Agenten und die Rechenhilfen.</translation>
    </message>
    <message>
        <source>The sample&apos;s pack. Save a copy to change it.</source>
        <translation>Das Paket des Beispielspiels. Speichern Sie eine Kopie, um es zu ändern.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Make a Pack</source>
        <translation>Paket erstellen</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Guess the Rest</source>
        <translation>Den Rest erraten</translation>
    </message>
    <message>
        <source>Paint a few places of each kind, the usual one too. The others then get the terrain that they look like</source>
        <translation>Malen Sie von jeder Art einige Stellen, auch von der üblichen. Die übrigen erhalten dann das Gelände, dem sie ähneln</translation>
    </message>
    <message>
        <source>Reading the map&apos;s art…</source>
        <translation>Das Bild des Spielplans wird gelesen …</translation>
    </message>
    <message>
        <source>First paint a few places of each kind, and of the usual one too. For hexsides that is &quot;none&quot;.</source>
        <translation>Malen Sie zuerst von jeder Art einige Stellen, auch von der üblichen. Bei Hexseiten ist das „none“.</translation>
    </message>
    <message>
        <source>Doubtful guesses</source>
        <translation>Unsichere Vermutungen</translation>
    </message>
    <message>
        <source>Paint these next</source>
        <translation>Malen Sie diese als Nächstes</translation>
    </message>
</context>
<context>
    <name>hexlens::PackStore</name>
    <message>
        <source>Where to Put a Copy of the Pack</source>
        <translation>Ordner für die Kopie des Pakets</translation>
    </message>
    <message>
        <source>The game pack is in %1.</source>
        <translation>Das Spielpaket liegt in %1.</translation>
    </message>
    <message>
        <source>The pack has been changed by another program since, so nothing was undone.</source>
        <translation>Das Paket wurde inzwischen von einem anderen Programm geändert, daher wurde nichts rückgängig gemacht.</translation>
    </message>
</context>
<context>
    <name>hexlens::PdfReader</name>
    <message>
        <source>This PDF is damaged, or needs a password.</source>
        <translation>Dieses PDF ist beschädigt oder braucht ein Passwort.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>This Hexlens was built without Qt PDF, so it cannot show a PDF.</source>
        <translation>Dieses Hexlens wurde ohne Qt PDF gebaut und kann daher kein PDF anzeigen.</translation>
    </message>
</context>
<context>
    <name>hexlens::PictureView</name>
    <message>
        <source>Ctrl and the wheel zoom the chart.</source>
        <translation>Strg und das Mausrad vergrößern die Tabelle.</translation>
    </message>
</context>
<context>
    <name>hexlens::PieceCard</name>
    <message>
        <source>What can change about the piece</source>
        <translation>Was sich am Spielstein ändern kann</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Open the piece&apos;s whole chain of traits</source>
        <translation>Die ganze Merkmalskette des Spielsteins öffnen</translation>
    </message>
    <message>
        <source>Click a piece to see it here.</source>
        <translation>Klicken Sie auf einen Spielstein, um ihn hier zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>1 of %1</source>
        <translation>1 von %1</translation>
    </message>
    <message>
        <source>A piece without a name</source>
        <translation>Ein Spielstein ohne Namen</translation>
    </message>
</context>
<context>
    <name>hexlens::PieceEditor</name>
    <message>
        <source>Traits</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Add a Trait</source>
        <translation>Merkmal hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Outwards</source>
        <translation>Nach außen</translation>
    </message>
    <message>
        <source>Inwards</source>
        <translation>Nach innen</translation>
    </message>
    <message>
        <source>Remove a Trait</source>
        <translation>Merkmal entfernen</translation>
    </message>
    <message>
        <source>Move a Trait</source>
        <translation>Merkmal verschieben</translation>
    </message>
    <message>
        <source>(the piece that uses this prototype)</source>
        <translation>(der Spielstein, der diesen Prototyp nutzt)</translation>
    </message>
    <message>
        <source>Shown on %1</source>
        <translation>Gezeigt an %1</translation>
    </message>
</context>
<context>
    <name>hexlens::PieceGrid</name>
    <message>
        <source>Pieces</source>
        <translation>Spielsteine</translation>
    </message>
    <message>
        <source>No piece has that name.</source>
        <translation>Kein Spielstein hat diesen Namen.</translation>
    </message>
    <message>
        <source>Reading the module…</source>
        <translation>Modul wird gelesen…</translation>
    </message>
    <message>
        <source>Select a stack first, or drag the counter onto the map.</source>
        <translation>Wählen Sie zuerst einen Stapel aus, oder ziehen Sie den Spielstein auf den Spielplan.</translation>
    </message>
</context>
<context>
    <name>hexlens::PieceTable</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Prototypes</source>
        <translation>Prototypen</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Spielsteine</translation>
    </message>
    <message>
        <source>What you type into a cell goes to all selected rows. Double-click a picture for its traits.</source>
        <translation>Was Sie in eine Zelle tippen, gilt für alle ausgewählten Zeilen. Ein Doppelklick auf ein Bild zeigt seine Merkmale.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
</context>
<context>
    <name>hexlens::PiecesPanel</name>
    <message>
        <source>Name, hex or {expression}</source>
        <translation>Name, Hexfeld oder {Ausdruck}</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Spielsteine</translation>
    </message>
    <message>
        <source>No piece is in view.</source>
        <translation>Kein Spielstein ist sichtbar.</translation>
    </message>
    <message>
        <source>How the pieces are grouped</source>
        <translation>Wie die Spielsteine gruppiert sind</translation>
    </message>
    <message>
        <source>By side and kind</source>
        <translation>Nach Seite und Art</translation>
    </message>
    <message>
        <source>By place</source>
        <translation>Nach Ort</translation>
    </message>
</context>
<context>
    <name>hexlens::PlayActions</name>
    <message>
        <source>&amp;Join or Change Sides…</source>
        <translation>Beitreten oder Seite &amp;wechseln…</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Dem Spiel beitreten</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Leave M&amp;y Side</source>
        <translation>Meine Seite ver&amp;lassen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Start My Turn</source>
        <translation>Meinen Zug beginnen</translation>
    </message>
    <message>
        <source>The Module&apos;s Preferences…</source>
        <translation>Einstellungen des Moduls…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Your Turn</source>
        <translation>&amp;Ihr Zug</translation>
    </message>
    <message>
        <source>Look and step through, and change nothing</source>
        <translation>Ansehen und durchgehen, ohne etwas zu ändern</translation>
    </message>
    <message>
        <source>Play by the module&apos;s commands, with its reports and dice</source>
        <translation>Mit den Befehlen, Meldungen und Würfeln des Moduls spielen</translation>
    </message>
    <message>
        <source>Change anything by hand, and set off none of the module&apos;s commands, reports or moved marks</source>
        <translation>Alles von Hand ändern, ohne Befehle, Meldungen oder Bewegungsmarken des Moduls auszulösen</translation>
    </message>
    <message>
        <source>Understood</source>
        <translation>Verstanden</translation>
    </message>
    <message>
        <source>Nothing has changed, since you are reviewing this game. Play it, or edit it by hand.</source>
        <translation>Nichts wurde geändert, da Sie diese Partie nur ansehen. Spielen Sie sie, oder bearbeiten Sie sie von Hand.</translation>
    </message>
    <message>
        <source>That is done in Play.</source>
        <translation>Das geht beim Spielen.</translation>
    </message>
    <message>
        <source>Take your seat</source>
        <translation>Platz nehmen</translation>
    </message>
</context>
<context>
    <name>hexlens::QuickCounters</name>
    <message>
        <source>Quick Counters</source>
        <translation>Schnellmarker</translation>
    </message>
    <message>
        <source>&amp;Quick Counters</source>
        <translation>Sc&amp;hnellmarker</translation>
    </message>
    <message>
        <source>Take This Counter off the Row</source>
        <translation>Diesen Marker aus der Reihe nehmen</translation>
    </message>
    <message>
        <source>Bring Back the Usual Counters</source>
        <translation>Die üblichen Marker wiederherstellen</translation>
    </message>
    <message>
        <source>To add one, drag it here from a palette.</source>
        <translation>Um einen hinzuzufügen, ziehen Sie ihn aus einer Palette hierher.</translation>
    </message>
</context>
<context>
    <name>hexlens::RecordPanel</name>
    <message>
        <source>Search the record</source>
        <translation>Im Verlauf suchen</translation>
    </message>
    <message>
        <source>Selected piece</source>
        <translation>Gewählter Spielstein</translation>
    </message>
    <message>
        <source>Write in the chat</source>
        <translation>In den Chat schreiben</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Kind of step</source>
        <translation>Art des Schritts</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>Alle Schritte</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Bewegungen</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Kartenstapel</translation>
    </message>
    <message>
        <source>New logs</source>
        <translation>Neue Protokolle</translation>
    </message>
    <message>
        <source>List the selected piece&apos;s history, and draw its path on the map</source>
        <translation>Den Verlauf des ausgewählten Spielsteins auflisten und seinen Weg auf den Spielplan zeichnen</translation>
    </message>
    <message>
        <source>Reading the steps…</source>
        <translation>Die Schritte werden gelesen…</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>No step is like that.</source>
        <translation>Kein Schritt passt dazu.</translation>
    </message>
    <message>
        <source>Moves, dice and chat will be listed here.</source>
        <translation>Hier werden Bewegungen, Würfe und Chat aufgeführt.</translation>
    </message>
</context>
<context>
    <name>hexlens::RecordView</name>
    <message>
        <source>Steps and chat</source>
        <translation>Schritte und Chat</translation>
    </message>
</context>
<context>
    <name>hexlens::Recovery</name>
    <message>
        <source>Your edits could not be recovered after a crash, so save often. %1</source>
        <translation>Nach einem Absturz ließen sich Ihre Änderungen nicht wiederherstellen; speichern Sie also oft. %1</translation>
    </message>
    <message>
        <source>Hexlens stopped before your edits to %1 were saved (%2).</source>
        <translation>Hexlens wurde beendet, bevor Ihre Änderungen an %1 gespeichert waren (%2).</translation>
    </message>
    <message>
        <source>Recover the Edits</source>
        <translation>Änderungen wiederherstellen</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Recover the edits</source>
        <translation>Änderungen wiederherstellen</translation>
    </message>
</context>
<context>
    <name>hexlens::ReplayActions</name>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Schritt &amp;vor</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>&amp;Next Turn or Log</source>
        <translation>&amp;Nächste Runde oder nächstes Protokoll</translation>
    </message>
    <message>
        <source>P&amp;revious Turn or Log</source>
        <translation>Vorige &amp;Runde oder voriges Protokoll</translation>
    </message>
    <message>
        <source>To the &amp;Start</source>
        <translation>Zum &amp;Anfang</translation>
    </message>
    <message>
        <source>To the &amp;End</source>
        <translation>Zum &amp;Ende</translation>
    </message>
    <message>
        <source>&amp;Go to a Step…</source>
        <translation>&amp;Gehe zu Schritt…</translation>
    </message>
    <message>
        <source>Follow the &amp;Action</source>
        <translation>Dem Geschehen &amp;folgen</translation>
    </message>
    <message>
        <source>Skip &amp;Undone Moves</source>
        <translation>Z&amp;urückgenommene Züge überspringen</translation>
    </message>
    <message>
        <source>&amp;Hide Steps Not Yet Reached</source>
        <translation>Noch nicht erreichte &amp;Schritte ausblenden</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Go to a step</source>
        <translation>Gehe zu Schritt</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Step, from 0 to %1:</source>
        <translation>&amp;Schritt, von 0 bis %1:</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Zuschauen</translation>
    </message>
</context>
<context>
    <name>hexlens::ReplayBar</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Speed of watching</source>
        <translation>Tempo beim Zuschauen</translation>
    </message>
    <message>
        <source>The start. Page Down steps forward, and Space goes on by itself.</source>
        <translation>Der Anfang. Bild ab geht einen Schritt vor, die Leertaste lässt die Partie ablaufen.</translation>
    </message>
</context>
<context>
    <name>hexlens::RulesPanel</name>
    <message>
        <source>Words or a rule&apos;s number</source>
        <translation>Wörter oder Regelnummer</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>The rule&apos;s text</source>
        <translation>Der Regeltext</translation>
    </message>
    <message>
        <source>Add Rulebook…</source>
        <translation>Regelheft hinzufügen…</translation>
    </message>
    <message>
        <source>Add Errata…</source>
        <translation>Errata hinzufügen…</translation>
    </message>
    <message>
        <source>Add Errata</source>
        <translation>Errata hinzufügen</translation>
    </message>
    <message>
        <source>Add a Rulebook</source>
        <translation>Regelheft hinzufügen</translation>
    </message>
    <message>
        <source>Rulebooks (*.pdf *.html *.htm *.txt *.md)</source>
        <translation>Regelhefte (*.pdf *.html *.htm *.txt *.md)</translation>
    </message>
    <message>
        <source>No rule has any of these words.</source>
        <translation>Keine Regel enthält eines dieser Wörter.</translation>
    </message>
    <message>
        <source>There is no rulebook yet.</source>
        <translation>Es gibt noch kein Regelheft.</translation>
    </message>
    <message>
        <source>Rulebooks are kept in the game pack. Make one in the Pack panel.</source>
        <translation>Regelhefte werden im Spielpaket abgelegt. Erstellen Sie eines im Bereich „Paket“.</translation>
    </message>
    <message>
        <source>%1  %2 (erratum)</source>
        <translation>%1  %2 (Erratum)</translation>
    </message>
</context>
<context>
    <name>hexlens::SaveActions</name>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save T&amp;his Step as a Saved Game…</source>
        <translation>&amp;Diesen Schritt als Spielstand speichern…</translation>
    </message>
    <message>
        <source>-recovered</source>
        <translation>-wiederhergestellt</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Logs (*.vlog)</source>
        <translation>Protokolle (*.vlog)</translation>
    </message>
    <message>
        <source>Saved games (*.vsav)</source>
        <translation>Spielstände (*.vsav)</translation>
    </message>
    <message>
        <source>-step-%1</source>
        <translation>-Schritt-%1</translation>
    </message>
    <message>
        <source>Save this step</source>
        <translation>Diesen Schritt speichern</translation>
    </message>
    <message>
        <source>The last save is still being written. Try again in a moment.</source>
        <translation>Das letzte Speichern läuft noch. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened, so nothing was written.</source>
        <translation>%1 wurde seit dem Öffnen auf dem Datenträger geändert, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Overwrite It</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 wurde gespeichert</translation>
    </message>
    <message>
        <source>Saved %1. What it held before is in %2</source>
        <translation>%1 wurde gespeichert. Der bisherige Inhalt liegt in %2</translation>
    </message>
    <message>
        <source>-edited</source>
        <translation>-bearbeitet</translation>
    </message>
    <message>
        <source>&amp;Finish Turn…</source>
        <translation>Zug &amp;beenden…</translation>
    </message>
    <message>
        <source>&amp;When Saving, Convert VASSAL 3.8 Files for 3.7</source>
        <translation>Beim Speichern Dateien von VASSAL 3.8 für 3.7 &amp;umwandeln</translation>
    </message>
    <message>
        <source>Finish Turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Your turn is in %1. Send that file to your opponent.</source>
        <translation>Ihr Zug steht in %1. Senden Sie diese Datei Ihrem Gegner.</translation>
    </message>
    <message>
        <source>Show the File</source>
        <translation>Datei zeigen</translation>
    </message>
    <message>
        <source>Copy the File</source>
        <translation>Datei kopieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The new game is not saved.</source>
        <translation>Die neue Partie ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>Your changes to %1 are not saved.</source>
        <translation>Ihre Änderungen an %1 sind nicht gespeichert.</translation>
    </message>
    <message>
        <source>The position is saved, but no log has your turn for your opponent to step through.</source>
        <translation>Die Stellung ist gespeichert, aber kein Protokoll enthält Ihren Zug, den Ihr Gegner durchgehen könnte.</translation>
    </message>
    <message>
        <source>Go On &amp;Without a Log</source>
        <translation>&amp;Ohne Protokoll fortfahren</translation>
    </message>
</context>
<context>
    <name>hexlens::SideView</name>
    <message>
        <source>The line, seen from the side</source>
        <translation>Die Linie, von der Seite gesehen</translation>
    </message>
</context>
<context>
    <name>hexlens::SightPanel</name>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>Fr&amp;om</source>
        <translation>V&amp;on</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Level of the target</source>
        <translation>Ebene des Ziels</translation>
    </message>
    <message>
        <source>On the board: Ctrl+Up and Ctrl+Down</source>
        <translation>Auf dem Spielplan: Strg+↑ und Strg+↓</translation>
    </message>
    <message>
        <source>On the board: Up and Down</source>
        <translation>Auf dem Spielplan: ↑ und ↓</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Keep the line on the board and in exported pictures (Enter)</source>
        <translation>Die Linie auf dem Spielplan und in exportierten Bildern behalten (Eingabetaste)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the answer as text</source>
        <translation>Das Ergebnis als Text kopieren</translation>
    </message>
    <message>
        <source>Put the line in the log, as the module&apos;s own thread</source>
        <translation>Die Linie als Sichtlinienfaden des Moduls ins Protokoll eintragen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Take all lines off the board</source>
        <translation>Alle Linien vom Spielplan nehmen</translation>
    </message>
    <message>
        <source>Visibility map</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>Night, NVR</source>
        <translation>Nacht, NVR</translation>
    </message>
    <message>
        <source>Night visibility range</source>
        <translation>Nachtsichtweite</translation>
    </message>
    <message>
        <source>Pinned. Double-click one to take it up again.</source>
        <translation>Angeheftet. Ein Doppelklick nimmt eine Linie wieder auf.</translation>
    </message>
    <message>
        <source>Drag from one place to another, or type the ends, to measure the range.</source>
        <translation>Ziehen Sie von einem Ort zu einem anderen, oder geben Sie die Endpunkte ein, um die Entfernung zu messen.</translation>
    </message>
    <message>
        <source>For true lines of sight, turn to the map &quot;%1&quot;, whose board knows its terrain.</source>
        <translation>Wechseln Sie für echte Sichtlinien zum Spielplan „%1“, dessen Brett Geländedaten hat.</translation>
    </message>
    <message>
        <source>%1 (marginal) · range %2</source>
        <translation>%1 (Grenzfall) · Entfernung %2</translation>
    </message>
    <message>
        <source>%1 · range %2</source>
        <translation>%1 · Entfernung %2</translation>
    </message>
    <message>
        <source>Nothing blocks or hinders this line.</source>
        <translation>Nichts blockiert oder behindert diese Linie.</translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation>Entfernung %1</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>Sichtlinie</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>A hex such as C3, perhaps with a level (C3@1, C3@roof) or a vertex by its three hexes (C3/D2/D3)</source>
        <translation>Ein Hexfeld wie C3, auch mit einer Ebene (C3@1, C3@roof), oder eine Ecke mit ihren drei Hexfeldern (C3/D2/D3)</translation>
    </message>
    <message>
        <source>Level of the firer</source>
        <translation>Ebene des Schützen</translation>
    </message>
    <message>
        <source>Add to Log</source>
        <translation>Ins Protokoll</translation>
    </message>
    <message>
        <source>Dark hexes are blocked, and amber ones hindered. A building has a bar for each floor, the lowest at the bottom: green is clear.</source>
        <translation>Dunkle Hexfelder sind blockiert, gelbe behindert. Ein Gebäude hat einen Balken je Stockwerk, das tiefste unten; Grün heißt freie Sicht.</translation>
    </message>
    <message>
        <source>Drag from a hex centre or a vertex to another, or type the ends. Up and Down change the target&apos;s level, and with Ctrl the firer&apos;s. Enter pins the line, and Escape clears it.</source>
        <translation>Ziehen Sie von einer Hexfeldmitte oder Ecke zu einer anderen, oder tippen Sie die Endpunkte ein. Auf und Ab ändern die Ebene des Ziels, mit Strg die des Schützen. Die Eingabetaste heftet die Linie an, Escape löscht sie.</translation>
    </message>
    <message>
        <source>The line is among the game&apos;s steps. Finish Turn writes the log to send.</source>
        <translation>Die Linie steht unter den Schritten der Partie. „Zug beenden“ schreibt das Protokoll zum Versenden.</translation>
    </message>
</context>
<context>
    <name>hexlens::Sights</name>
    <message>
        <source>%1 · range %2</source>
        <translation>%1 · Entfernung %2</translation>
    </message>
    <message>
        <source>There is no line.</source>
        <translation>Es gibt keine Linie.</translation>
    </message>
</context>
<context>
    <name>hexlens::Sounds</name>
    <message>
        <source>Mute the Sounds</source>
        <translation>Ton ausschalten</translation>
    </message>
    <message>
        <source>This Hexlens was built without Qt Multimedia, so it plays no sounds.</source>
        <translation>Dieses Hexlens wurde ohne Qt Multimedia gebaut und spielt daher keine Klänge.</translation>
    </message>
</context>
<context>
    <name>hexlens::StackPopup</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n Spielstein</numerusform>
            <numerusform>%n Spielsteine</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexlens::StartPage</name>
    <message>
        <source>Or drop a save, a log, a folder of logs or a module here.</source>
        <translation>Oder ziehen Sie einen Spielstand, ein Protokoll, einen Ordner mit Protokollen oder ein Modul hierher.</translation>
    </message>
    <message>
        <source>Play, review and repair VASSAL games</source>
        <translation>VASSAL-Partien spielen, ansehen und reparieren</translation>
    </message>
    <message>
        <source>Try it on the sample game</source>
        <translation>Mit der Beispielpartie ausprobieren</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Ihre Partien</translation>
    </message>
</context>
<context>
    <name>hexlens::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>In Arbeit</translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Runde %1</translation>
    </message>
</context>
<context>
    <name>hexlens::StepModel</name>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
</context>
<context>
    <name>hexlens::StepSlider</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
</context>
<context>
    <name>hexlens::TableWindows</name>
    <message>
        <source>Scenario Options…</source>
        <translation>Szenario-Optionen…</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Spielhilfen</translation>
    </message>
    <message>
        <source>Chess Clocks</source>
        <translation>Schachuhren</translation>
    </message>
    <message>
        <source>Start the Next Clock</source>
        <translation>Nächste Uhr starten</translation>
    </message>
    <message>
        <source>Stop the Clocks</source>
        <translation>Uhren anhalten</translation>
    </message>
</context>
<context>
    <name>hexlens::ToolActions</name>
    <message>
        <source>Compare with a &amp;File…</source>
        <translation>Mit &amp;Datei vergleichen…</translation>
    </message>
    <message>
        <source>Compare with a save, or with the end of a log</source>
        <translation>Mit einem Spielstand oder dem Ende eines Protokolls vergleichen</translation>
    </message>
    <message>
        <source>Saves and logs (*.vsav *.vlog *.sav *.log);;All files (*)</source>
        <translation>Spielstände und Protokolle (*.vsav *.vlog *.sav *.log);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Compare with a &amp;Step…</source>
        <translation>Mit &amp;Schritt vergleichen…</translation>
    </message>
    <message>
        <source>Stop &amp;Comparing</source>
        <translation>&amp;Vergleich beenden</translation>
    </message>
    <message>
        <source>&amp;Dice Statistics</source>
        <translation>&amp;Würfelstatistik</translation>
    </message>
    <message>
        <source>the end of %1</source>
        <translation>dem Ende von %1</translation>
    </message>
    <message>
        <source>Compare with a step</source>
        <translation>Mit Schritt vergleichen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Wherever you then go in the log, the map marks what differs from this step.</source>
        <translation>Wohin Sie im Protokoll dann auch gehen, der Spielplan markiert, was von diesem Schritt abweicht.</translation>
    </message>
    <message>
        <source>&amp;Step:</source>
        <translation>&amp;Schritt:</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
</context>
<context>
    <name>hexlens::Tr</name>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>There is no map in view.</source>
        <translation>Kein Spielplan ist sichtbar.</translation>
    </message>
    <message>
        <source>%1 was changed by another program meanwhile, and was not overwritten.</source>
        <translation>%1 wurde inzwischen von einem anderen Programm geändert und daher nicht überschrieben.</translation>
    </message>
    <message>
        <source>The old file is kept as %1.</source>
        <translation>Die alte Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>%1 is one of the files that are read. Choose another name.</source>
        <translation>%1 ist eine der Eingabedateien. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Cannot write the results: %1</source>
        <translation>Die Ergebnisse lassen sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>The terrain, levels and hexsides of every hex of a VASL game or board, as TSV</source>
        <translation>Gelände, Ebenen und Hexseiten aller Hexfelder eines VASL-Spiels oder -Bretts, als TSV</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>The two maps have no location in common.</source>
        <translation>Die beiden Spielpläne haben keine gemeinsame Position.</translation>
    </message>
    <message>
        <source>Only the first has these locations: %1</source>
        <translation>Nur der erste hat diese Positionen: %1</translation>
    </message>
    <message>
        <source>Only the second has these locations: %1</source>
        <translation>Nur der zweite hat diese Positionen: %1</translation>
    </message>
    <message>
        <source>Give only one of --pairs, --one-way and --compare.</source>
        <translation>Geben Sie nur eine der Optionen --pairs, --one-way und --compare an.</translation>
    </message>
    <message>
        <source>Line of sight in a VASL game or on a board: one line explained, or many</source>
        <translation>Sichtlinien in einem VASL-Spiel oder auf einem Brett: eine mit Erklärung oder viele</translation>
    </message>
    <message>
        <source>Answer each row of this TSV file, which has the columns from_hex and to_hex, and perhaps from_level, from_point, from_kind and the same for to; - is standard input.</source>
        <translation>Jede Zeile dieser TSV-Datei beantworten. Sie hat die Spalten from_hex und to_hex, wahlweise auch from_level, from_point, from_kind und dieselben für to; - ist die Standardeingabe.</translation>
    </message>
    <message>
        <source>With --pairs: also say which answers hang on a pixel.</source>
        <translation>Mit --pairs: auch angeben, welche Antworten von einem Pixel abhängen.</translation>
    </message>
    <message>
        <source>List the lines that are open, and blocked in reverse.</source>
        <translation>Die Linien auflisten, die frei, in Gegenrichtung aber blockiert sind.</translation>
    </message>
    <message>
        <source>List the lines that differ in this other board archive or game.</source>
        <translation>Die Linien auflisten, die in diesem anderen Brettarchiv oder Spiel abweichen.</translation>
    </message>
    <message>
        <source>A VASL game or board, and two locations such as C3 or 04H5@1.</source>
        <translation>Ein VASL-Spiel oder -Brett und zwei Positionen wie C3 oder 04H5@1.</translation>
    </message>
    <message>
        <source>No VASL boards were found. Name their folder with --boards.</source>
        <translation>Keine VASL-Bretter gefunden. Geben Sie ihren Ordner mit --boards an.</translation>
    </message>
    <message>
        <source>There is no board &quot;%1&quot; in %2.</source>
        <translation>In %2 gibt es kein Brett „%1“.</translation>
    </message>
    <message>
        <source>--night needs the night visibility range in hexes, not &quot;%1&quot;.</source>
        <translation>--night braucht die Nachtsichtweite in Hexfeldern, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 is no VASL game, so it has no terrain. &quot;grid --at A --to B&quot; gives a range.</source>
        <translation>%1 ist kein VASL-Spiel und hat daher kein Gelände. „grid --at A --to B“ liefert eine Entfernung.</translation>
    </message>
    <message>
        <source>In place of a file: this VASL board alone, in its own pixels.</source>
        <translation>Statt einer Datei: nur dieses VASL-Brett, in seinen eigenen Pixeln.</translation>
    </message>
    <message>
        <source>Give either a file or --board.</source>
        <translation>Geben Sie entweder eine Datei oder --board an.</translation>
    </message>
    <message>
        <source>Give either a file or --board, and one location.</source>
        <translation>Geben Sie entweder eine Datei oder --board an, dazu eine Position.</translation>
    </message>
    <message>
        <source>Give either a file or --board, and two locations.</source>
        <translation>Geben Sie entweder eine Datei oder --board an, dazu zwei Positionen.</translation>
    </message>
    <message>
        <source>There is no LOS data for %1.</source>
        <translation>Für %1 gibt es keine LOS-Daten.</translation>
    </message>
    <message>
        <source>LOCATION</source>
        <translation>POSITION</translation>
    </message>
    <message>
        <source>RANGE</source>
        <translation>ENTFERNUNG</translation>
    </message>
    <message>
        <source>VERDICT</source>
        <translation>ERGEBNIS</translation>
    </message>
    <message>
        <source>HINDRANCES</source>
        <translation>BEHINDERUNGEN</translation>
    </message>
    <message>
        <source>TERRAIN</source>
        <translation>GELÄNDE</translation>
    </message>
    <message>
        <source>%1, over an overlay</source>
        <translation>%1, über ein Overlay</translation>
    </message>
    <message>
        <source>Every location of a VASL game or board that is seen from one, nearest first</source>
        <translation>Alle Positionen eines VASL-Spiels oder -Bretts, die von einer aus sichtbar sind, die nächsten zuerst</translation>
    </message>
    <message>
        <source>Also list the locations that are not seen.</source>
        <translation>Auch die nicht sichtbaren Positionen auflisten.</translation>
    </message>
    <message>
        <source>A VASL game or board, and a location such as C3 or 04H5@1.</source>
        <translation>Ein VASL-Spiel oder -Brett und eine Position wie C3 oder 04H5@1.</translation>
    </message>
    <message>
        <source>Usage: hexlens-cli VERB FILE [options]

%1
&quot;hexlens-cli VERB --help&quot; gives a verb&apos;s options and an example.
</source>
        <translation>Aufruf: hexlens-cli VERB DATEI [Optionen]

%1
„hexlens-cli VERB --help“ zeigt die Optionen eines Verbs und ein Beispiel.
</translation>
    </message>
    <message>
        <source>To try one on the sample game: %1</source>
        <translation>Zum Ausprobieren mit dem Beispielspiel: %1</translation>
    </message>
    <message>
        <source>%1.

Example: hexlens-cli %2 %3</source>
        <translation>%1.

Beispiel: hexlens-cli %2 %3</translation>
    </message>
    <message>
        <source>A save, a log, a module, or a folder of logs.</source>
        <translation>Ein Spielstand, ein Protokoll, ein Modul oder ein Ordner mit Protokollen.</translation>
    </message>
    <message>
        <source>Print JSON: a line for each row of a list, or else one object.</source>
        <translation>JSON ausgeben: eine Zeile je Listeneintrag, sonst ein einzelnes Objekt.</translation>
    </message>
    <message>
        <source>Write the result to this file.</source>
        <translation>Das Ergebnis in diese Datei schreiben.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>%1 needs a file. Example: hexlens-cli %1 %2</source>
        <translation>%1 braucht eine Datei. Beispiel: hexlens-cli %1 %2</translation>
    </message>
    <message>
        <source>The verb comes first, and %1 after it. &quot;hexlens-cli --help&quot; lists the verbs.</source>
        <translation>Zuerst kommt das Verb, danach %1. „hexlens-cli --help“ listet die Verben auf.</translation>
    </message>
    <message>
        <source>There is no verb &quot;%1&quot;.</source>
        <translation>Es gibt kein Verb „%1“.</translation>
    </message>
    <message>
        <source>mcp needs the one folder that the agent may touch. Example: hexlens-cli mcp games/ford</source>
        <translation>mcp braucht den einen Ordner, auf den der Agent zugreifen darf. Beispiel: hexlens-cli mcp games/ford</translation>
    </message>
    <message>
        <source>--%1 must lie inside %2, and is taken from there.</source>
        <translation>--%1 muss innerhalb von %2 liegen und gilt relativ dazu.</translation>
    </message>
    <message>
        <source>Serve one folder to an AI agent, by the Model Context Protocol on standard input and output</source>
        <translation>Einen Ordner für einen KI-Agenten bereitstellen, per Model Context Protocol über Standardein- und -ausgabe</translation>
    </message>
    <message>
        <source>The one side that the agent may join as.</source>
        <translation>Die einzige Seite, die der Agent übernehmen darf.</translation>
    </message>
    <message>
        <source>The one folder that the agent may touch.</source>
        <translation>Der einzige Ordner, auf den der Agent zugreifen darf.</translation>
    </message>
    <message>
        <source>Name the pack&apos;s module with --module.</source>
        <translation>Geben Sie das Modul des Pakets mit --module an.</translation>
    </message>
    <message>
        <source>pack import needs one of --ratings, --terrain and --table, with a CSV file.</source>
        <translation>pack import braucht eine der Optionen --ratings, --terrain und --table mit einer CSV-Datei.</translation>
    </message>
    <message>
        <source>Say &quot;pack init MODULE&quot;, &quot;pack check MODULE&quot; or &quot;pack import MODULE --ratings FILE&quot;.</source>
        <translation>Schreiben Sie „pack init MODUL“, „pack check MODUL“ oder „pack import MODUL --ratings DATEI“.</translation>
    </message>
    <message>
        <source>Make or check a game pack, which tells an AI agent the rules, or import CSV into it</source>
        <translation>Ein Spielpaket, das einem KI-Agenten die Regeln erklärt, erstellen, prüfen oder aus CSV füllen</translation>
    </message>
    <message>
        <source>For import: unit ratings, with a column name, gpid or image.</source>
        <translation>Für import: Spielwerte der Einheiten, mit einer Spalte name, gpid oder image.</translation>
    </message>
    <message>
        <source>With --ratings: other columns that pick the pieces, such as markers.</source>
        <translation>Mit --ratings: andere Spalten, die die Spielsteine bestimmen, etwa Markierungen.</translation>
    </message>
    <message>
        <source>For import: the columns hex, terrain and, for hexsides, neighbour.</source>
        <translation>Für import: die Spalten hex, terrain und, für Hexseiten, neighbour.</translation>
    </message>
    <message>
        <source>With --terrain: the map.</source>
        <translation>Mit --terrain: der Spielplan.</translation>
    </message>
    <message>
        <source>For import: a table, with a row for each roll.</source>
        <translation>Für import: eine Tabelle mit einer Zeile je Wurf.</translation>
    </message>
    <message>
        <source>With --table: its name. The default is Combat.</source>
        <translation>Mit --table: ihr Name. Vorgabe ist Combat.</translation>
    </message>
    <message>
        <source>With a new --table: a dice button, or a form such as 2d6.</source>
        <translation>Mit einer neuen --table: eine Würfelschaltfläche oder eine Angabe wie 2d6.</translation>
    </message>
    <message>
        <source>With --table: ratio, difference, attack or name.</source>
        <translation>Mit --table: ratio, difference, attack oder name.</translation>
    </message>
    <message>
        <source>What to do, and a module, a saved game or a pack.</source>
        <translation>Was zu tun ist, und ein Modul, ein Spielstand oder ein Paket.</translation>
    </message>
    <message>
        <source>The game pack. The default is NAME_pack beside the module NAME.vmod.</source>
        <translation>Das Spielpaket. Vorgabe ist NAME_pack neben dem Modul NAME.vmod.</translation>
    </message>
    <message>
        <source>Name the game pack with --pack, or its module with --module.</source>
        <translation>Geben Sie das Spielpaket mit --pack an oder sein Modul mit --module.</translation>
    </message>
    <message>
        <source>The moves were not checked. %1</source>
        <translation>Die Bewegungen wurden nicht geprüft. %1</translation>
    </message>
    <message>
        <source>Example: hexlens-cli %1 %2</source>
        <translation>Beispiel: hexlens-cli %1 %2</translation>
    </message>
    <message>
        <source>rules add needs a file, and with --name just one.</source>
        <translation>rules add braucht eine Datei, mit --name genau eine.</translation>
    </message>
    <message>
        <source>--limit takes a number from 1 up.</source>
        <translation>--limit erwartet eine Zahl ab 1.</translation>
    </message>
    <message>
        <source>Add a rulebook to a game pack, search it, or show a rule</source>
        <translation>Ein Regelheft in ein Spielpaket aufnehmen, darin suchen oder eine Regel zeigen</translation>
    </message>
    <message>
        <source>For add: its rules override those of the same number.</source>
        <translation>Für add: Seine Regeln ersetzen die mit derselben Nummer.</translation>
    </message>
    <message>
        <source>For add: the book&apos;s name in citations.</source>
        <translation>Für add: der Name des Hefts in Verweisen.</translation>
    </message>
    <message>
        <source>For search: how many rules at most.</source>
        <translation>Für search: die Höchstzahl der Regeln.</translation>
    </message>
    <message>
        <source>What to do, and the rulebooks, the words or the rule&apos;s number.</source>
        <translation>Was zu tun ist, und die Regelhefte, die Wörter oder die Nummer der Regel.</translation>
    </message>
    <message>
        <source>The part to draw, in map pixels.</source>
        <translation>Der zu zeichnende Ausschnitt, in Spielplanpixeln.</translation>
    </message>
    <message>
        <source>Picture pixels for each map pixel. The default is 1.</source>
        <translation>Bildpixel je Spielplanpixel. Vorgabe ist 1.</translation>
    </message>
    <message>
        <source>What lies outside the boards: a name, #rrggbb or &quot;transparent&quot;.</source>
        <translation>Was außerhalb der Bretter liegt: ein Farbname, #rrggbb oder „transparent“.</translation>
    </message>
    <message>
        <source>Lay the grid over the boards.</source>
        <translation>Das Raster über die Bretter legen.</translation>
    </message>
    <message>
        <source>Write the name of each hex, square and region, and the tag of each piece.</source>
        <translation>Hexfelder, Quadrate und Regionen mit ihren Namen beschriften, Spielsteine mit ihren Kürzeln.</translation>
    </message>
    <message>
        <source>With --labels: leave out the tags of the pieces.</source>
        <translation>Mit --labels: die Kürzel der Spielsteine weglassen.</translation>
    </message>
    <message>
        <source>Leave out the stamp that marks a referee&apos;s picture.</source>
        <translation>Den Stempel weglassen, der ein Bild des Schiedsrichters kennzeichnet.</translation>
    </message>
    <message>
        <source>--rect takes x,y,width,height in whole pixels, not &quot;%1&quot;.</source>
        <translation>--rect erwartet x,y,Breite,Höhe in ganzen Pixeln, nicht „%1“.</translation>
    </message>
    <message>
        <source>--zoom takes a number from %1 to %2, such as 0.5, not &quot;%3&quot;.</source>
        <translation>--zoom erwartet eine Zahl von %1 bis %2, etwa 0.5, nicht „%3“.</translation>
    </message>
    <message>
        <source>--background takes a colour such as white or #336699, not &quot;%1&quot;.</source>
        <translation>--background erwartet eine Farbe wie white oder #336699, nicht „%1“.</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>deaktiviert</translation>
    </message>
    <message>
        <source>new needs -o with a name that ends in .vsav.</source>
        <translation>new braucht -o mit einem Namen, der auf .vsav endet.</translation>
    </message>
    <message>
        <source>new needs a module, not a saved game.</source>
        <translation>new braucht ein Modul, keinen Spielstand.</translation>
    </message>
    <message>
        <source>Start a new game of a module, or one of its set-ups</source>
        <translation>Ein neues Spiel aus einem Modul oder einer seiner Aufstellungen beginnen</translation>
    </message>
    <message>
        <source>Join this side, with the password in HEXLENS_PASSWORD.</source>
        <translation>Diese Seite übernehmen, mit dem Passwort aus HEXLENS_PASSWORD.</translation>
    </message>
    <message>
        <source>The player&apos;s name.</source>
        <translation>Der Name des Spielers.</translation>
    </message>
    <message>
        <source>Where a map has a choice: BOARD, or MAP=BOARD;MAP=BOARD.</source>
        <translation>Wo ein Spielplan die Wahl lässt: BRETT oder SPIELPLAN=BRETT;SPIELPLAN=BRETT.</translation>
    </message>
    <message>
        <source>The module.</source>
        <translation>Das Modul.</translation>
    </message>
    <message>
        <source>List a piece&apos;s or a deck&apos;s menu, or else the module&apos;s toolbar</source>
        <translation>Das Menü eines Spielsteins oder Kartenstapels auflisten, sonst die Symbolleiste des Moduls</translation>
    </message>
    <message>
        <source>The piece&apos;s id or name.</source>
        <translation>ID oder Name des Spielsteins.</translation>
    </message>
    <message>
        <source>The deck&apos;s name.</source>
        <translation>Der Name des Kartenstapels.</translation>
    </message>
    <message>
        <source>--delay takes seconds from %1 to %2, such as 0.8, not &quot;%3&quot;.</source>
        <translation>--delay erwartet Sekunden von %1 bis %2, etwa 0.8, nicht „%3“.</translation>
    </message>
    <message>
        <source>animate needs -o, with a .gif, a .webp, or a folder for PNG frames.</source>
        <translation>animate braucht -o mit einer .gif- oder .webp-Datei oder einem Ordner für PNG-Einzelbilder.</translation>
    </message>
    <message>
        <source>--from %1 lies after the last step, %2.</source>
        <translation>--from %1 liegt hinter dem letzten Schritt, %2.</translation>
    </message>
    <message>
        <source>The step that the first frame shows. The default is 0.</source>
        <translation>Der Schritt, den das erste Bild zeigt. Vorgabe ist 0.</translation>
    </message>
    <message>
        <source>The last step. The default is the end.</source>
        <translation>Der letzte Schritt. Vorgabe ist das Ende.</translation>
    </message>
    <message>
        <source>How long each frame stays. The default is 1.2.</source>
        <translation>Wie lange jedes Bild stehen bleibt. Vorgabe ist 1.2.</translation>
    </message>
    <message>
        <source>Leave out the steps that were taken back, and their undoing.</source>
        <translation>Zurückgenommene Schritte und ihre Rücknahme weglassen.</translation>
    </message>
    <message>
        <source>Leave out the caption bar.</source>
        <translation>Die Leiste mit der Bildunterschrift weglassen.</translation>
    </message>
    <message>
        <source>Leave out the arrows, rings and crosses.</source>
        <translation>Pfeile, Ringe und Kreuze weglassen.</translation>
    </message>
    <message>
        <source>A range of steps as GIF, WebP or PNG frames</source>
        <translation>Eine Folge von Schritten als GIF, WebP oder PNG-Einzelbilder</translation>
    </message>
    <message>
        <source>The map. The default is the one on which most happens.</source>
        <translation>Der Spielplan. Vorgabe ist der, auf dem am meisten geschieht.</translation>
    </message>
    <message>
        <source>apply needs -o with a name that ends in .vlog or .vsav, or --dry-run.</source>
        <translation>apply braucht -o mit einem Namen, der auf .vlog oder .vsav endet, oder --dry-run.</translation>
    </message>
    <message>
        <source>The list of orders; - is standard input.</source>
        <translation>Die Liste der Anweisungen; - ist die Standardeingabe.</translation>
    </message>
    <message>
        <source>Print what would change, and write nothing.</source>
        <translation>Ausgeben, was sich ändern würde, und nichts schreiben.</translation>
    </message>
    <message>
        <source>Keep the log&apos;s own steps in front of the new ones.</source>
        <translation>Die bisherigen Schritte des Protokolls vor den neuen behalten.</translation>
    </message>
    <message>
        <source>There is no section &quot;%1&quot;. The sections are: %2.</source>
        <translation>Es gibt keinen Abschnitt „%1“. Die Abschnitte sind: %2.</translation>
    </message>
    <message>
        <source>--sheet needs -o, with the name of the PNG file to write.</source>
        <translation>--sheet braucht -o mit dem Namen der zu schreibenden PNG-Datei.</translation>
    </message>
    <message>
        <source>The catalogue is of the module. Name it with --module.</source>
        <translation>Der Katalog gehört zum Modul. Geben Sie es mit --module an.</translation>
    </message>
    <message>
        <source>All that a module holds: pieces, prototypes, maps, dice, charts and more</source>
        <translation>Alles, was ein Modul enthält: Spielsteine, Prototypen, Spielpläne, Würfel, Spielhilfen und mehr</translation>
    </message>
    <message>
        <source>Only this section, such as palettes, prototypes or maps.</source>
        <translation>Nur dieser Abschnitt, etwa palettes, prototypes oder maps.</translation>
    </message>
    <message>
        <source>The pieces as a table, with a column for each marker.</source>
        <translation>Die Spielsteine als Tabelle, mit einer Spalte je Markierung.</translation>
    </message>
    <message>
        <source>The pieces as a labelled contact sheet, in PNG.</source>
        <translation>Die Spielsteine als beschrifteter Übersichtsbogen, als PNG.</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>%1 wird geprüft</translation>
    </message>
    <message>
        <source>%1: nothing is missing or damaged.</source>
        <translation>%1: Nichts fehlt, nichts ist beschädigt.</translation>
    </message>
    <message>
        <source>What is missing or damaged in saves, logs or modules</source>
        <translation>Was in Spielständen, Protokollen oder Modulen fehlt oder beschädigt ist</translation>
    </message>
    <message>
        <source>--step needs the logs of one game.</source>
        <translation>--step braucht die Protokolle eines einzigen Spiels.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>95% band</source>
        <translation>95-%-Bereich</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <extracomment>The strengths of attack and defence.</extracomment>
        <translation>%1 gegen %2</translation>
    </message>
    <message numerus="yes">
        <source>%n roll(s)</source>
        <translation>
            <numerusform>%n Wurf</numerusform>
            <numerusform>%n Würfe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undone</source>
        <comment>rolls of dice</comment>
        <translation>
            <numerusform>%n zurückgenommen</numerusform>
            <numerusform>%n zurückgenommen</numerusform>
        </translation>
    </message>
    <message>
        <source>mean %1 against %2</source>
        <translation>Mittelwert %1, erwartet %2</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>Mittelwert %1</translation>
    </message>
    <message>
        <source>Choose either --csv or --json.</source>
        <translation>Wählen Sie entweder --csv oder --json.</translation>
    </message>
    <message>
        <source>No dice were rolled.</source>
        <translation>Es wurde nicht gewürfelt.</translation>
    </message>
    <message>
        <source>Each player&apos;s dice, against what fair dice would give</source>
        <translation>Die Würfe jedes Spielers im Vergleich zu fairen Würfeln</translation>
    </message>
    <message>
        <source>Print a row for each bar of each histogram, as CSV.</source>
        <translation>Für jeden Balken jedes Histogramms eine Zeile ausgeben, als CSV.</translation>
    </message>
    <message>
        <source>Leave out the rolls that were taken back.</source>
        <translation>Zurückgenommene Würfe weglassen.</translation>
    </message>
    <message>
        <source>Take each log as a game of its own, and count any steps that it repeats.</source>
        <translation>Jedes Protokoll als eigenes Spiel behandeln und auch wiederholte Schritte zählen.</translation>
    </message>
    <message>
        <source>Drawing the map</source>
        <translation>Spielplan wird gezeichnet</translation>
    </message>
    <message>
        <source>Nothing in view differs.</source>
        <translation>Es gibt keine sichtbaren Unterschiede.</translation>
    </message>
    <message>
        <source>diff compares two files, or two steps of one log.</source>
        <translation>diff vergleicht zwei Dateien oder zwei Schritte eines Protokolls.</translation>
    </message>
    <message>
        <source>The step of the first file. The default is 0.</source>
        <translation>Der Schritt der ersten Datei. Vorgabe ist 0.</translation>
    </message>
    <message>
        <source>The step of the second file. The default is 0, or the end if there is only one file.</source>
        <translation>Der Schritt der zweiten Datei. Vorgabe ist 0, bei nur einer Datei das Ende.</translation>
    </message>
    <message>
        <source>Also draw the difference on the map, as PNG.</source>
        <translation>Die Unterschiede auch auf den Spielplan zeichnen, als PNG.</translation>
    </message>
    <message>
        <source>The map. The default is the one on which most differs.</source>
        <translation>Der Spielplan. Vorgabe ist der mit den meisten Unterschieden.</translation>
    </message>
    <message>
        <source>it needs the numbers &quot;x&quot; and &quot;y&quot;, or a &quot;location&quot;.</source>
        <translation>Nötig sind die Zahlen „x“ und „y“ oder eine „location“.</translation>
    </message>
    <message>
        <source>each line must be one JSON object (%1).</source>
        <translation>Jede Zeile muss genau ein JSON-Objekt sein (%1).</translation>
    </message>
    <message>
        <source>each line must be one JSON object, not a list.</source>
        <translation>Jede Zeile muss genau ein JSON-Objekt sein, keine Liste.</translation>
    </message>
    <message>
        <source>write &quot;map&quot;, not &quot;%1&quot;.</source>
        <translation>Schreiben Sie „map“, nicht „%1“.</translation>
    </message>
    <message>
        <source>MAP</source>
        <translation>SPIELPLAN</translation>
    </message>
    <message>
        <source>POINT</source>
        <translation>PUNKT</translation>
    </message>
    <message>
        <source>SNAP</source>
        <translation>RASTPUNKT</translation>
    </message>
    <message>
        <source>Neighbours: %1</source>
        <translation>Nachbarn: %1</translation>
    </message>
    <message>
        <source>Range: %1</source>
        <translation>Entfernung: %1</translation>
    </message>
    <message>
        <source>grid needs either --at or --points.</source>
        <translation>grid braucht entweder --at oder --points.</translation>
    </message>
    <message>
        <source>The grids are in the module. Name it with --module.</source>
        <translation>Die Raster stehen im Modul. Geben Sie es mit --module an.</translation>
    </message>
    <message>
        <source>Names for points and points for names, with snapping, neighbours and range</source>
        <translation>Namen zu Punkten und Punkte zu Namen, mit Einrasten, Nachbarn und Entfernung</translation>
    </message>
    <message>
        <source>The map. The default is the first that has pieces.</source>
        <translation>Der Spielplan. Vorgabe ist der erste mit Spielsteinen.</translation>
    </message>
    <message>
        <source>A hex, region or zone, or x,y.</source>
        <translation>Ein Hexfeld, eine Region, eine Zone oder x,y.</translation>
    </message>
    <message>
        <source>Also give the range from --at to this place.</source>
        <translation>Auch die Entfernung von --at zu diesem Ort angeben.</translation>
    </message>
    <message>
        <source>JSON lines with &quot;map&quot;, and &quot;x&quot; and &quot;y&quot; or &quot;location&quot;; - is standard input.</source>
        <translation>JSON-Zeilen mit „map“ sowie „x“ und „y“ oder „location“; - ist die Standardeingabe.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Module file</source>
        <translation>Moduldatei</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>By VASSAL</source>
        <translation>Mit VASSAL</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>Speicherformat</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Spielsteine</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>observer</source>
        <translation>Beobachter</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Spielpläne</translation>
    </message>
    <message>
        <source>%1: %2 × %3; boards: %4; pieces: %5</source>
        <translation>%1: %2 × %3; Bretter: %4; Spielsteine: %5</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Later logs</source>
        <translation>Spätere Protokolle</translation>
    </message>
    <message>
        <source>%1 at step %2, after a break</source>
        <translation>%1 ab Schritt %2, nach einem Bruch</translation>
    </message>
    <message>
        <source>%1 at step %2</source>
        <translation>%1 ab Schritt %2</translation>
    </message>
    <message>
        <source>What a file is: its module, maps, players, turn and counts</source>
        <translation>Was eine Datei ist: Modul, Spielpläne, Spieler, Runde und Umfang</translation>
    </message>
    <message>
        <source>prototype %1</source>
        <translation>Prototyp %1</translation>
    </message>
    <message>
        <source>%1 (state)</source>
        <translation>%1 (Zustand)</translation>
    </message>
    <message>
        <source>raw type</source>
        <translation>Typ (roh)</translation>
    </message>
    <message>
        <source>raw state</source>
        <translation>Zustand (roh)</translation>
    </message>
    <message>
        <source>PROPERTY</source>
        <translation>EIGENSCHAFT</translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation>WERT</translation>
    </message>
    <message>
        <source>FROM</source>
        <translation>HERKUNFT</translation>
    </message>
    <message>
        <source>inspect needs --piece, with an id or a name.</source>
        <translation>inspect braucht --piece mit einer ID oder einem Namen.</translation>
    </message>
    <message>
        <source>One piece&apos;s traits, with named fields, and its properties</source>
        <translation>Die Merkmale eines Spielsteins mit benannten Feldern und seine Eigenschaften</translation>
    </message>
    <message>
        <source>The piece&apos;s id, or its name if no other has it.</source>
        <translation>Die ID des Spielsteins oder sein Name, wenn kein anderer so heißt.</translation>
    </message>
    <message>
        <source>Add each trait&apos;s type and state as text.</source>
        <translation>Typ und Zustand jedes Merkmals als Text hinzufügen.</translation>
    </message>
    <message>
        <source>Give either --at or --near.</source>
        <translation>Geben Sie entweder --at oder --near an.</translation>
    </message>
    <message>
        <source>--range takes a whole number, not &quot;%1&quot;.</source>
        <translation>--range erwartet eine ganze Zahl, nicht „%1“.</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>Listing the pieces</source>
        <translation>Spielsteine werden aufgelistet</translation>
    </message>
    <message>
        <source>A row for each piece in view</source>
        <translation>Eine Zeile je sichtbarem Spielstein</translation>
    </message>
    <message>
        <source>Only the pieces on this map.</source>
        <translation>Nur die Spielsteine auf diesem Spielplan.</translation>
    </message>
    <message>
        <source>Only those in this hex, region or zone, or at x,y.</source>
        <translation>Nur die in diesem Hexfeld, dieser Region oder Zone oder bei x,y.</translation>
    </message>
    <message>
        <source>Only those within --range of this place.</source>
        <translation>Nur die im Umkreis --range um diesen Ort.</translation>
    </message>
    <message>
        <source>In hexes or squares, or in pixels without them. The default is 1.</source>
        <translation>In Hexfeldern oder Quadraten, ohne solche in Pixeln. Vorgabe ist 1.</translation>
    </message>
    <message>
        <source>Only those that fit a name, a place or an expression.</source>
        <translation>Nur die, auf die ein Name, ein Ort oder ein Ausdruck passt.</translation>
    </message>
    <message>
        <source>Add each trait&apos;s state as text.</source>
        <translation>Den Zustand jedes Merkmals als Text hinzufügen.</translation>
    </message>
    <message>
        <source>--layer takes terrain or elevation, not &quot;%1&quot;.</source>
        <translation>--layer erwartet terrain oder elevation, nicht „%1“.</translation>
    </message>
    <message>
        <source>The map &quot;%1&quot; has no VASL boards, and so no terrain to draw.</source>
        <translation>Der Spielplan „%1“ hat keine VASL-Bretter und daher kein Gelände zum Zeichnen.</translation>
    </message>
    <message>
        <source>--los takes two ends, such as C3,H5@1, not &quot;%1&quot;.</source>
        <translation>--los erwartet zwei Endpunkte wie C3,H5@1, nicht „%1“.</translation>
    </message>
    <message>
        <source>render needs -o, with the name of the PNG file to write.</source>
        <translation>render braucht -o mit dem Namen der zu schreibenden PNG-Datei.</translation>
    </message>
    <message>
        <source>Compressing the picture</source>
        <translation>Bild wird komprimiert</translation>
    </message>
    <message>
        <source>A picture of a map, as PNG</source>
        <translation>Ein Bild eines Spielplans, als PNG</translation>
    </message>
    <message>
        <source>On VASL&apos;s boards: lay &quot;terrain&quot; or &quot;elevation&quot; over the art.</source>
        <translation>Auf VASL-Brettern: „terrain“ (Gelände) oder „elevation“ (Höhen) über die Grafik legen.</translation>
    </message>
    <message>
        <source>Name the layer&apos;s colours, in the bottom left corner.</source>
        <translation>Unten links eine Legende zu den Farben zeigen.</translation>
    </message>
    <message>
        <source>On VASL&apos;s boards: draw this line of sight. It may be given several times.</source>
        <translation>Auf VASL-Brettern: diese Sichtlinie zeichnen. Darf mehrmals angegeben werden.</translation>
    </message>
    <message>
        <source>repack needs one folder, and -o FILE.</source>
        <translation>repack braucht genau einen Ordner und -o DATEI.</translation>
    </message>
    <message>
        <source>The folder that unpack made.</source>
        <translation>Der Ordner, den unpack angelegt hat.</translation>
    </message>
    <message>
        <source>save needs -o FILE.</source>
        <translation>save braucht -o DATEI.</translation>
    </message>
    <message>
        <source>Write the file again, or with --step a save of that state</source>
        <translation>Die Datei neu schreiben, mit --step als Spielstand dieses Schritts</translation>
    </message>
    <message>
        <source>STEP</source>
        <translation>SCHRITT</translation>
    </message>
    <message>
        <source>PLAYER</source>
        <translation>SPIELER</translation>
    </message>
    <message>
        <source>WHAT HAPPENS</source>
        <translation>WAS GESCHIEHT</translation>
    </message>
    <message>
        <source>A row for each step of a log, or of several logs as one game</source>
        <translation>Eine Zeile je Schritt eines Protokolls oder mehrerer Protokolle als ein Spiel</translation>
    </message>
    <message>
        <source>Only the steps that change the piece with this id, or those with this in their names.</source>
        <translation>Nur die Schritte, die den Spielstein mit dieser ID ändern oder solche, deren Name dies enthält.</translation>
    </message>
    <message>
        <source>Only the steps of the player with this name.</source>
        <translation>Nur die Schritte des Spielers mit diesem Namen.</translation>
    </message>
    <message>
        <source>Leave out undos and the steps that they take back.</source>
        <translation>Rücknahmen und die zurückgenommenen Schritte weglassen.</translation>
    </message>
    <message>
        <source>unpack needs one file, and -o FOLDER.</source>
        <translation>unpack braucht genau eine Datei und -o ORDNER.</translation>
    </message>
    <message>
        <source>unpack shows every secret of the game, so it needs --referee.</source>
        <translation>unpack zeigt alle Geheimnisse des Spiels und braucht daher --referee.</translation>
    </message>
    <message>
        <source>%1 holds the players&apos; true passwords. Do not share it.</source>
        <translation>%1 enthält die echten Passwörter der Spieler. Geben Sie es nicht weiter.</translation>
    </message>
    <message>
        <source>Convert a file of VASSAL 3.8 or later, so that 3.7 opens it.</source>
        <translation>Eine Datei aus VASSAL 3.8 oder neuer so umwandeln, dass 3.7 sie öffnet.</translation>
    </message>
    <message>
        <source>Look at, replay and edit VASSAL games.</source>
        <translation>VASSAL-Spiele ansehen, nachspielen und bearbeiten.</translation>
    </message>
    <message>
        <source>Open the sample game.</source>
        <translation>Das Beispielspiel öffnen.</translation>
    </message>
    <message>
        <source>the entry is damaged: it cannot be unpacked.</source>
        <translation>Der Eintrag ist beschädigt: Er lässt sich nicht entpacken.</translation>
    </message>
    <message>
        <source>the entry is encrypted.</source>
        <translation>Der Eintrag ist verschlüsselt.</translation>
    </message>
    <message>
        <source>the entry is packed by method %1, which VASSAL does not read either.</source>
        <translation>Der Eintrag ist mit Verfahren %1 gepackt, das auch VASSAL nicht liest.</translation>
    </message>
    <message>
        <source>the entry is larger than %1 MiB.</source>
        <translation>Der Eintrag ist größer als %1 MiB.</translation>
    </message>
    <message>
        <source>the entry is damaged or cut short.</source>
        <translation>Der Eintrag ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>the ZIP archive is cut short or damaged. Get a fresh copy of the file.</source>
        <translation>Das ZIP-Archiv ist unvollständig oder beschädigt. Besorgen Sie sich die Datei neu.</translation>
    </message>
    <message>
        <source>this is not a ZIP archive, as VASSAL&apos;s files are.</source>
        <translation>Dies ist kein ZIP-Archiv, wie es die Dateien von VASSAL sind.</translation>
    </message>
    <message>
        <source>the ZIP archive&apos;s list of entries is damaged. Get a fresh copy of the file.</source>
        <translation>Das Inhaltsverzeichnis des ZIP-Archivs ist beschädigt. Besorgen Sie sich die Datei neu.</translation>
    </message>
    <message>
        <source>%1: there is no entry &quot;%2&quot;.</source>
        <translation>%1: Es gibt keinen Eintrag „%2“.</translation>
    </message>
    <message>
        <source>the entry is damaged: its checksum is wrong.</source>
        <translation>Der Eintrag ist beschädigt: Seine Prüfsumme stimmt nicht.</translation>
    </message>
    <message>
        <source>The module has no file &quot;%1&quot;.</source>
        <translation>Das Modul hat keine Datei „%1“.</translation>
    </message>
    <message>
        <source>%1: the file is larger than %2 MiB.</source>
        <translation>%1: Die Datei ist größer als %2 MiB.</translation>
    </message>
    <message>
        <source>%1: cannot write the file: %2</source>
        <translation>%1: Die Datei lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>it is not in the gzip format.</source>
        <translation>Die Daten sind nicht im gzip-Format.</translation>
    </message>
    <message>
        <source>it is cut short or damaged, and cannot be unpacked.</source>
        <translation>Die Daten sind unvollständig oder beschädigt und lassen sich nicht entpacken.</translation>
    </message>
    <message>
        <source>it would unpack to more than %1 bytes.</source>
        <translation>Die Daten wären entpackt größer als %1 Byte.</translation>
    </message>
    <message>
        <source>the ZIP archive could not be put together.</source>
        <translation>Das ZIP-Archiv ließ sich nicht erstellen.</translation>
    </message>
    <message>
        <source>Missing module</source>
        <translation>Fehlendes Modul</translation>
    </message>
    <message>
        <source>Missing image</source>
        <translation>Fehlendes Bild</translation>
    </message>
    <message>
        <source>Missing board</source>
        <translation>Fehlendes Brett</translation>
    </message>
    <message>
        <source>Missing map</source>
        <translation>Fehlender Spielplan</translation>
    </message>
    <message>
        <source>Missing prototype</source>
        <translation>Fehlender Prototyp</translation>
    </message>
    <message>
        <source>Missing extension</source>
        <translation>Fehlende Erweiterung</translation>
    </message>
    <message>
        <source>Version mismatch</source>
        <translation>Abweichende Version</translation>
    </message>
    <message>
        <source>Unknown trait</source>
        <translation>Unbekanntes Merkmal</translation>
    </message>
    <message>
        <source>Unknown command</source>
        <translation>Unbekannter Befehl</translation>
    </message>
    <message>
        <source>Custom Java code</source>
        <translation>Eigener Java-Code</translation>
    </message>
    <message>
        <source>Bad data</source>
        <translation>Fehlerhafte Daten</translation>
    </message>
    <message>
        <source>Bad expression</source>
        <translation>Fehlerhafter Ausdruck</translation>
    </message>
    <message>
        <source>Dangling piece</source>
        <translation>Verwaister Spielstein</translation>
    </message>
    <message>
        <source>Duplicate piece</source>
        <translation>Doppelter Spielstein</translation>
    </message>
    <message>
        <source>Piece off the map</source>
        <translation>Spielstein außerhalb des Spielplans</translation>
    </message>
    <message>
        <source>Damaged file</source>
        <translation>Beschädigte Datei</translation>
    </message>
    <message>
        <source>line %1: this is not JSON (%2).</source>
        <translation>Zeile %1: Dies ist kein JSON (%2).</translation>
    </message>
    <message>
        <source>There is no language &quot;%1&quot;. Give a code such as en, fr or de, or &quot;system&quot;.</source>
        <translation>Es gibt keine Sprache „%1“. Geben Sie einen Code wie en, fr oder de an oder „system“.</translation>
    </message>
    <message>
        <source>The French and German translations are model-made.</source>
        <extracomment>&quot;Model-made&quot;: made by a language model, and not checked by a native speaker.</extracomment>
        <translation>Die französische und die deutsche Übersetzung stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Board %1 has no line of sight, since its metadata is damaged: %2</source>
        <translation>Auf Brett %1 gibt es keine Sichtlinien, da seine Metadaten beschädigt sind: %2</translation>
    </message>
    <message>
        <source>A board of the layout lacks its column, row or name.</source>
        <translation>Einem Brett der Anordnung fehlt die Spalte, die Reihe oder der Name.</translation>
    </message>
    <message>
        <source>Board %1: the magnification &quot;%2&quot; is not between 0.1 and 10.</source>
        <translation>Brett %1: Die Vergrößerung „%2“ liegt nicht zwischen 0,1 und 10.</translation>
    </message>
    <message>
        <source>The layout has more than %1 boards.</source>
        <translation>Die Anordnung hat mehr als %1 Bretter.</translation>
    </message>
    <message>
        <source>Board %1 is shown whole: its crop (%2, %3, %4 × %5) lies outside its %6 × %7 pixels.</source>
        <translation>Brett %1 wird ganz gezeigt: Sein Zuschnitt (%2, %3, %4 × %5) liegt außerhalb seiner %6 × %7 Pixel.</translation>
    </message>
    <message>
        <source>Board %1: neither the module nor the board knows the terrain transformation &quot;%2&quot;, so it does nothing.</source>
        <translation>Brett %1: Weder das Modul noch das Brett kennt die Geländeumwandlung „%2“; sie bleibt ohne Wirkung.</translation>
    </message>
    <message>
        <source>There is no &quot;boards&quot; folder beside the module, and no other was chosen.</source>
        <translation>Neben dem Modul liegt kein Ordner „boards“, und es wurde kein anderer gewählt.</translation>
    </message>
    <message>
        <source>There is no file %1 in %2.</source>
        <translation>In %2 gibt es keine Datei %1.</translation>
    </message>
    <message>
        <source>Board %1 lacks its overlay %2. %3</source>
        <translation>Brett %1 fehlt sein Overlay %2. %3</translation>
    </message>
    <message>
        <source>Board %1: %2 lacks the image %3 of the rule %4.</source>
        <translation>Brett %1: In %2 fehlt das Bild %3 der Regel %4.</translation>
    </message>
    <message>
        <source>Board %1 is left blank. %2</source>
        <translation>Brett %1 bleibt leer. %2</translation>
    </message>
    <message>
        <source>The game was saved with version %1 of board %2, and version %3 is loaded.</source>
        <translation>Das Spiel wurde mit Version %1 von Brett %2 gespeichert; geladen ist Version %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a hex.</source>
        <translation>„%1“ ist kein Hexfeld.</translation>
    </message>
    <message>
        <source>%1 and %2 are not neighbours.</source>
        <translation>%1 und %2 sind nicht benachbart.</translation>
    </message>
    <message>
        <source>Season and theatre</source>
        <extracomment>A theatre of war. It heads a list of changes to the terrain.</extracomment>
        <translation>Jahreszeit und Kriegsschauplatz</translation>
    </message>
    <message>
        <source>the XML names an entity outside itself, which is never loaded.</source>
        <translation>Das XML nennt eine externe Entität; solche werden nie geladen.</translation>
    </message>
    <message>
        <source>the XML defines entities by other entities, which is not allowed.</source>
        <translation>Das XML definiert Entitäten durch andere Entitäten, was nicht erlaubt ist.</translation>
    </message>
    <message>
        <source>the XML&apos;s entities could add more than %1 MiB to it.</source>
        <translation>Die Entitäten könnten das XML um mehr als %1 MiB vergrößern.</translation>
    </message>
    <message>
        <source>the XML is larger than %1 MiB.</source>
        <translation>Das XML ist größer als %1 MiB.</translation>
    </message>
    <message>
        <source>the XML has more than %1 tags.</source>
        <translation>Das XML hat mehr als %1 Tags.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>a command is longer than %1 MiB.</source>
        <translation>Ein Befehl ist länger als %1 MiB.</translation>
    </message>
    <message>
        <source>commands are nested more than %1 deep.</source>
        <translation>Befehle sind tiefer als %1 Stufen verschachtelt.</translation>
    </message>
    <message>
        <source>the nested groups of commands come to more than %1 MiB.</source>
        <translation>Die verschachtelten Befehlsgruppen ergeben mehr als %1 MiB.</translation>
    </message>
    <message>
        <source>there are more than %1 commands.</source>
        <translation>Es sind mehr als %1 Befehle.</translation>
    </message>
    <message>
        <source>byte %1 is 0x%2, which is not a hex digit. The file is damaged.</source>
        <translation>Byte %1 ist 0x%2 und damit keine Hexadezimalziffer. Die Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>the text ends in the middle of a hex pair. The file is cut short.</source>
        <translation>Der Text endet mitten in einem Paar von Hexadezimalziffern. Die Datei ist unvollständig.</translation>
    </message>
    <message>
        <source>the text ends before its key. The file is cut short.</source>
        <translation>Der Text endet vor seinem Schlüssel. Die Datei ist unvollständig.</translation>
    </message>
    <message>
        <source>%1 holds &quot;%2&quot; twice; the last one is used.</source>
        <translation>%1 enthält „%2“ zweimal; der letzte Eintrag gilt.</translation>
    </message>
    <message>
        <source>the text does not begin a saved game. The file is damaged.</source>
        <translation>Der Text beginnt nicht wie ein Spielstand. Die Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>the saved game has no end. The file is cut short.</source>
        <translation>Dem Spielstand fehlt das Ende. Die Datei ist unvollständig.</translation>
    </message>
    <message>
        <source>the log has more than %1 steps.</source>
        <translation>Das Protokoll hat mehr als %1 Schritte.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n command(s) of the position could be read. The rest of it, and any steps of a log, are missing.</source>
        <translation>
            <numerusform>Nur %n Befehl der Stellung ließ sich lesen. Der Rest und etwaige Schritte eines Protokolls fehlen.</numerusform>
            <numerusform>Nur %n Befehle der Stellung ließen sich lesen. Der Rest und etwaige Schritte eines Protokolls fehlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The position could be read, but any steps of a log are missing.</source>
        <translation>Die Stellung ließ sich lesen, aber etwaige Schritte eines Protokolls fehlen.</translation>
    </message>
    <message numerus="yes">
        <source>The position and %n step(s) could be read. Any later steps are missing.</source>
        <translation>
            <numerusform>Die Stellung und %n Schritt ließen sich lesen. Etwaige spätere Schritte fehlen.</numerusform>
            <numerusform>Die Stellung und %n Schritte ließen sich lesen. Etwaige spätere Schritte fehlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>What was read may have wrong values in it.</source>
        <translation>Das Gelesene kann falsche Werte enthalten.</translation>
    </message>
    <message>
        <source>The game itself is whole.</source>
        <translation>Das Spiel selbst ist vollständig.</translation>
    </message>
    <message>
        <source>These entries are lost: %1.</source>
        <translation>Diese Einträge sind verloren: %1.</translation>
    </message>
    <message>
        <source>What is left does not name its module.</source>
        <translation>Was übrig ist, nennt sein Modul nicht.</translation>
    </message>
    <message>
        <source>this is a module or an extension, not a save or a log.</source>
        <translation>Dies ist ein Modul oder eine Erweiterung, kein Spielstand und kein Protokoll.</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>this is a saved deck, not a game. Load it into its deck in VASSAL.</source>
        <translation>Dies ist ein gespeicherter Kartenstapel, kein Spiel. Laden Sie ihn in VASSAL in seinen Kartenstapel.</translation>
    </message>
    <message>
        <source>this is not a VASSAL save, log or module.</source>
        <translation>Dies ist weder ein Spielstand noch ein Protokoll noch ein Modul von VASSAL.</translation>
    </message>
    <message>
        <source>%1: this ZIP archive holds neither a saved game nor a module&apos;s build file. If it is a download, unpack it first.</source>
        <translation>%1: Dieses ZIP-Archiv enthält weder einen Spielstand noch die Build-Datei eines Moduls. Falls es ein Download ist, entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>this is a folder, not a file.</source>
        <translation>Dies ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>the XZ stream unpacks to more than %1 MiB.</source>
        <translation>Der XZ-Datenstrom ist entpackt größer als %1 MiB.</translation>
    </message>
    <message>
        <source>the XZ stream needs more than %1 MiB to be unpacked.</source>
        <translation>Der XZ-Datenstrom braucht zum Entpacken mehr als %1 MiB.</translation>
    </message>
    <message>
        <source>the XZ stream is cut short.</source>
        <translation>Der XZ-Datenstrom ist unvollständig.</translation>
    </message>
    <message>
        <source>the XZ stream is damaged.</source>
        <translation>Der XZ-Datenstrom ist beschädigt.</translation>
    </message>
    <message>
        <source>the text could not be packed as XZ.</source>
        <translation>Der Text ließ sich nicht als XZ packen.</translation>
    </message>
    <message>
        <source>The expression takes more than %1 steps</source>
        <translation>Der Ausdruck braucht mehr als %1 Rechenschritte</translation>
    </message>
    <message>
        <source>The text grows longer than %1 characters</source>
        <translation>Der Text wird länger als %1 Zeichen</translation>
    </message>
    <message>
        <source>%1() cannot be applied to %2</source>
        <translation>%1() ist auf %2 nicht anwendbar</translation>
    </message>
    <message>
        <source>This method cannot follow a bare name; write GetString(&quot;%1&quot;)</source>
        <translation>Diese Methode darf nicht auf einen bloßen Namen folgen; schreiben Sie GetString(&quot;%1&quot;)</translation>
    </message>
    <message>
        <source>An array cannot be used as text</source>
        <translation>Ein Array lässt sich nicht als Text verwenden</translation>
    </message>
    <message>
        <source>The condition %1 is neither true nor false</source>
        <translation>Die Bedingung %1 ist weder wahr noch falsch</translation>
    </message>
    <message>
        <source>%1 is not an array</source>
        <translation>%1 ist kein Array</translation>
    </message>
    <message>
        <source>The array has no element %1</source>
        <translation>Das Array hat kein Element %1</translation>
    </message>
    <message>
        <source>%1 is not a valid number</source>
        <translation>%1 ist keine gültige Zahl</translation>
    </message>
    <message>
        <source>%1 is not a valid escape</source>
        <translation>%1 ist keine gültige Escape-Sequenz</translation>
    </message>
    <message>
        <source>A closing %1 is missing</source>
        <translation>Ein schließendes %1 fehlt</translation>
    </message>
    <message>
        <source>Single quotes must hold exactly one character</source>
        <translation>Zwischen einfachen Anführungszeichen muss genau ein Zeichen stehen</translation>
    </message>
    <message>
        <source>%1 is not supported</source>
        <translation>%1 wird nicht unterstützt</translation>
    </message>
    <message>
        <source>A comment is not closed</source>
        <translation>Ein Kommentar ist nicht geschlossen</translation>
    </message>
    <message>
        <source>%1 cannot be applied to %2 and %3</source>
        <translation>%1 ist auf %2 und %3 nicht anwendbar</translation>
    </message>
    <message>
        <source>Division by zero</source>
        <translation>Division durch null</translation>
    </message>
    <message>
        <source>%1 cannot be applied to %2</source>
        <translation>%1 ist auf %2 nicht anwendbar</translation>
    </message>
    <message>
        <source>%1 cannot be cast to %2</source>
        <translation>%1 lässt sich nicht in %2 umwandeln</translation>
    </message>
    <message>
        <source>The expression is nested more than %1 deep</source>
        <translation>Der Ausdruck ist tiefer als %1 Stufen verschachtelt</translation>
    </message>
    <message>
        <source>%1() has the wrong number of arguments</source>
        <translation>%1() hat die falsche Anzahl von Argumenten</translation>
    </message>
    <message>
        <source>The expression is longer than %1 characters</source>
        <translation>Der Ausdruck ist länger als %1 Zeichen</translation>
    </message>
    <message>
        <source>An expression cannot start with ~</source>
        <translation>Ein Ausdruck darf nicht mit ~ beginnen</translation>
    </message>
    <message>
        <source>A $ in the replacement names no group</source>
        <translation>Ein $ im Ersatztext nennt keine Gruppe</translation>
    </message>
    <message>
        <source>The replacement ends with a backslash</source>
        <translation>Der Ersatztext endet mit einem Backslash</translation>
    </message>
    <message>
        <source>%1 is not valid Unicode</source>
        <translation>%1 ist kein gültiges Unicode</translation>
    </message>
    <message>
        <source>The regular expression %1 takes too long</source>
        <translation>Der reguläre Ausdruck %1 braucht zu lange</translation>
    </message>
    <message>
        <source>%1 is not supported in a regular expression</source>
        <translation>%1 wird in regulären Ausdrücken nicht unterstützt</translation>
    </message>
    <message>
        <source>A character class inside another</source>
        <translation>Eine Zeichenklasse innerhalb einer anderen</translation>
    </message>
    <message>
        <source>The function %1 is not supported here</source>
        <translation>Die Funktion %1 wird hier nicht unterstützt</translation>
    </message>
    <message>
        <source>The format %1 is not supported for %2</source>
        <translation>Das Format %1 wird für %2 nicht unterstützt</translation>
    </message>
    <message>
        <source>The format %1 has no value</source>
        <translation>Für das Format %1 fehlt ein Wert</translation>
    </message>
    <message>
        <source>Position %1 is outside %2</source>
        <translation>Position %1 liegt außerhalb von %2</translation>
    </message>
    <message>
        <source>A text cannot be repeated %1 times</source>
        <translation>Ein Text lässt sich nicht %1-mal wiederholen</translation>
    </message>
    <message>
        <source>A %1 is missing</source>
        <translation>Ein %1 fehlt</translation>
    </message>
    <message>
        <source>The expression ends too early</source>
        <translation>Der Ausdruck endet zu früh</translation>
    </message>
    <message>
        <source>Assignment is not supported; compare with ==</source>
        <translation>Zuweisungen werden nicht unterstützt; vergleichen Sie mit ==</translation>
    </message>
    <message>
        <source>%1 is not expected here</source>
        <translation>%1 wird hier nicht erwartet</translation>
    </message>
    <message>
        <source>A command (%1) has too few fields, and was passed over.</source>
        <translation>Ein Befehl (%1) hat zu wenige Felder und wurde übergangen.</translation>
    </message>
    <message>
        <source>add piece</source>
        <translation>Spielstein hinzufügen</translation>
    </message>
    <message>
        <source>change piece</source>
        <translation>Spielstein ändern</translation>
    </message>
    <message>
        <source>move piece</source>
        <translation>Spielstein bewegen</translation>
    </message>
    <message>
        <source>The game has VASL&apos;s boards, but the module has no map for them.</source>
        <translation>Das Spiel hat VASL-Bretter, aber das Modul hat keinen Spielplan dafür.</translation>
    </message>
    <message>
        <source>The module has no map &quot;%1&quot;; the pieces on it are not shown.</source>
        <translation>Das Modul hat keinen Spielplan „%1“; die Spielsteine darauf werden nicht gezeigt.</translation>
    </message>
    <message>
        <source>The map &quot;%1&quot; has no board &quot;%2&quot;.</source>
        <translation>Der Spielplan „%1“ hat kein Brett „%2“.</translation>
    </message>
    <message>
        <source>The game sets the property &quot;%1&quot;, which the module does not have.</source>
        <translation>Das Spiel setzt die Eigenschaft „%1“, die das Modul nicht hat.</translation>
    </message>
    <message>
        <source>The game sets the turn track &quot;%1&quot;, which the module does not have.</source>
        <translation>Das Spiel setzt die Rundenleiste „%1“, die das Modul nicht hat.</translation>
    </message>
    <message>
        <source>The game uses the extension &quot;%1&quot;, which is not in the module&apos;s &quot;_ext&quot; folder.</source>
        <translation>Das Spiel verwendet die Erweiterung „%1“, die nicht im Ordner „_ext“ des Moduls liegt.</translation>
    </message>
    <message>
        <source>The game was saved with version %1 of the extension &quot;%2&quot;, and version %3 is loaded.</source>
        <translation>Das Spiel wurde mit Version %1 der Erweiterung „%2“ gespeichert; geladen ist Version %3.</translation>
    </message>
    <message>
        <source>%1 is a game of &quot;%2&quot;, but %3 is the module &quot;%4&quot;.</source>
        <translation>%1 ist eine Partie „%2“, aber %3 ist das Modul „%4“.</translation>
    </message>
    <message>
        <source>The game was saved with version %1 of the module, and version %2 is loaded.</source>
        <translation>Das Spiel wurde mit Version %1 des Moduls gespeichert; geladen ist Version %2.</translation>
    </message>
    <message>
        <source>The save does not name its module.</source>
        <translation>Der Spielstand nennt sein Modul nicht.</translation>
    </message>
    <message>
        <source>The module &quot;%1&quot; was not found.</source>
        <translation>Das Modul „%1“ wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>%1 has no set-up &quot;%2&quot;.</source>
        <translation>%1 hat keine Aufstellung „%2“.</translation>
    </message>
    <message>
        <source>Setting up the pieces</source>
        <translation>Spielsteine werden aufgestellt</translation>
    </message>
    <message>
        <source>%1 is not the module of the other game.</source>
        <translation>%1 ist nicht das Modul des anderen Spiels.</translation>
    </message>
    <message>
        <source>No VASL module was found. Without its table of terrain, the board has no line of sight.</source>
        <translation>Kein VASL-Modul gefunden. Ohne dessen Geländetabelle gibt es auf dem Brett keine Sichtlinien.</translation>
    </message>
    <message>
        <source>%1 is a VASL board, but %2 is not VASL&apos;s module.</source>
        <translation>%1 ist ein VASL-Brett, aber %2 ist nicht das VASL-Modul.</translation>
    </message>
    <message>
        <source>%1 is a saved game. Only a module has set-ups.</source>
        <translation>%1 ist ein Spielstand. Nur ein Modul hat Aufstellungen.</translation>
    </message>
    <message>
        <source>Reading the module</source>
        <translation>Modul wird gelesen</translation>
    </message>
    <message>
        <source>%1: this folder holds no logs (.vlog).</source>
        <translation>%1: Dieser Ordner enthält keine Protokolle (.vlog).</translation>
    </message>
    <message>
        <source>the function %1 is not supported</source>
        <translation>Die Funktion %1 wird nicht unterstützt</translation>
    </message>
    <message>
        <source>%1 gives another answer each time, so there is none to show</source>
        <translation>%1 liefert jedes Mal ein anderes Ergebnis, daher lässt sich keines zeigen</translation>
    </message>
    <message>
        <source>There is no map &quot;%1&quot;.</source>
        <translation>Es gibt keinen Spielplan „%1“.</translation>
    </message>
    <message>
        <source>The map &quot;%1&quot; is private. Only its owner and the referee may look at it.</source>
        <translation>Der Spielplan „%1“ ist privat. Nur sein Besitzer und der Schiedsrichter dürfen ihn ansehen.</translation>
    </message>
    <message>
        <source>The game has more than %1 pieces and stacks; the rest was passed over.</source>
        <translation>Das Spiel hat mehr als %1 Spielsteine und Stapel; der Rest wurde übergangen.</translation>
    </message>
    <message>
        <source>The command &quot;%1&quot; is unknown. It is kept, but its effect is not shown.</source>
        <translation>Der Befehl „%1“ ist unbekannt. Er bleibt erhalten, aber seine Wirkung wird nicht gezeigt.</translation>
    </message>
    <message>
        <source>The module. Without this, it is found by its name.</source>
        <translation>Das Modul. Ohne diese Angabe wird es anhand seines Namens gesucht.</translation>
    </message>
    <message>
        <source>VASL&apos;s boards. The default is &quot;boards&quot; beside the module.</source>
        <translation>Die VASL-Bretter. Vorgabe ist „boards“ neben dem Modul.</translation>
    </message>
    <message>
        <source>Go on even if the save belongs to a module of another name.</source>
        <translation>Auch dann fortfahren, wenn der Spielstand zu einem Modul anderen Namens gehört.</translation>
    </message>
    <message>
        <source>For a module: open this predefined set-up.</source>
        <translation>Bei einem Modul: diese vordefinierte Aufstellung öffnen.</translation>
    </message>
    <message>
        <source>For a log: the state after N steps, or at the &quot;end&quot;.</source>
        <translation>Bei einem Protokoll: der Stand nach N Schritten oder mit „end“ am Ende.</translation>
    </message>
    <message>
        <source>Show every secret. Without this, you see what the player whose password is in HEXLENS_PASSWORD sees, or else what an observer does.</source>
        <translation>Alle Geheimnisse zeigen. Ohne diese Option sehen Sie, was der Spieler mit dem Passwort aus HEXLENS_PASSWORD sieht, sonst das, was ein Beobachter sieht.</translation>
    </message>
    <message>
        <source>The language of the text. Without this, the setting or the system decides.</source>
        <translation>Die Sprache der Texte. Ohne diese Angabe entscheidet die Einstellung oder das System.</translation>
    </message>
    <message>
        <source>There is no step &quot;%1&quot;. Give a number from 0 to %2, or &quot;end&quot;.</source>
        <translation>Es gibt keinen Schritt „%1“. Geben Sie eine Zahl von 0 bis %2 oder „end“ an.</translation>
    </message>
    <message>
        <source>A command names the piece %1, which is not in the game, and was passed over.</source>
        <translation>Ein Befehl nennt den Spielstein %1, der nicht im Spiel ist, und wurde übergangen.</translation>
    </message>
    <message>
        <source>The piece %1 was left out: %2.</source>
        <translation>Der Spielstein %1 wurde ausgelassen: %2.</translation>
    </message>
    <message>
        <source>A change does not fit the traits of the piece %1, and was passed over. It may come from another version of the module.</source>
        <translation>Eine Änderung passt nicht zu den Merkmalen des Spielsteins %1 und wurde übergangen. Vielleicht stammt sie aus einer anderen Version des Moduls.</translation>
    </message>
    <message>
        <source>A state of the stack or deck %1 has too few fields, and was passed over.</source>
        <translation>Ein Zustand des Stapels oder Kartenstapels %1 hat zu wenige Felder und wurde übergangen.</translation>
    </message>
    <message>
        <source>The stack or deck %1 lists the piece %2, which is not in the game.</source>
        <translation>Der Stapel oder Kartenstapel %1 nennt den Spielstein %2, der nicht im Spiel ist.</translation>
    </message>
    <message>
        <source>The filter %1 fails for some pieces, which are left out: %2</source>
        <translation>Der Filter %1 scheitert bei einigen Spielsteinen; sie werden ausgelassen: %2</translation>
    </message>
    <message>
        <source>Face-down card</source>
        <translation>Verdeckte Karte</translation>
    </message>
    <message>
        <source>Replaying the log</source>
        <translation>Protokoll wird nachgespielt</translation>
    </message>
    <message>
        <source>%1 has no location &quot;%2&quot;. It has %3.</source>
        <extracomment>%1 is a hex. A location is a place in it, such as a floor.</extracomment>
        <translation>%1 hat keine Position „%2“. Vorhanden: %3.</translation>
    </message>
    <message>
        <source>Side %1 of %2 is off the map.</source>
        <translation>Die Hexseite %1 von %2 liegt außerhalb des Spielplans.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no vertex. Give nw, ne, e, se, sw or w, perhaps after one of its sides, as in NE.e.</source>
        <translation>„%1“ ist keine Hexecke. Geben Sie nw, ne, e, se, sw oder w an, wahlweise nach einer ihrer Hexseiten, wie in NE.e.</translation>
    </message>
    <message>
        <source>The hexes %1 do not meet at a vertex.</source>
        <translation>Die Hexfelder %1 haben keine gemeinsame Ecke.</translation>
    </message>
    <message>
        <source>upper floor %1</source>
        <translation>Obergeschoss %1</translation>
    </message>
    <message>
        <source>under the bridge</source>
        <translation>unter der Brücke</translation>
    </message>
    <message>
        <source>an imagined location</source>
        <extracomment>A level in the air or under the ground, which the hex does not have.</extracomment>
        <translation>eine gedachte Position</translation>
    </message>
    <message>
        <source>in bypass of side %1 at vertex %2</source>
        <extracomment>A unit in bypass moves along a hexside, around the obstacle in the hex.</extracomment>
        <translation>im Bypass entlang Hexseite %1 an Ecke %2</translation>
    </message>
    <message>
        <source>level %1</source>
        <extracomment>A height on the map.</extracomment>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>A vertex is at ground level, and cannot be &quot;%1&quot;.</source>
        <translation>Eine Hexecke liegt am Boden und kann nicht „%1“ sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not complete. Write C3@1, C3@roof or C3:ne.</source>
        <translation>„%1“ ist unvollständig. Schreiben Sie C3@1, C3@roof oder C3:ne.</translation>
    </message>
    <message>
        <source>No LOS data</source>
        <translation>Keine LOS-Daten</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Rauch</translation>
    </message>
    <message>
        <source>Vehicle or wreck</source>
        <translation>Fahrzeug oder Wrack</translation>
    </message>
    <message>
        <source>Artillery fire</source>
        <translation>Artilleriefeuer</translation>
    </message>
    <message>
        <source>+%1 %2 in %3</source>
        <extracomment>A hindrance: its value, its cause and its hex.</extracomment>
        <translation>+%1 %2 in %3</translation>
    </message>
    <message>
        <source>%1 on level %2 in %3</source>
        <extracomment>An obstacle: its terrain, the height of the ground, and its hex.</extracomment>
        <translation>%1 auf Ebene %2 in %3</translation>
    </message>
    <message>
        <source>Marginal: the answer changes if the line is reversed or its ends move by one pixel.</source>
        <translation>Grenzfall: Das Ergebnis ändert sich, wenn die Linie umgekehrt wird oder sich ihre Endpunkte um ein Pixel verschieben.</translation>
    </message>
    <message>
        <source>%1 to %2, range %3: %4</source>
        <extracomment>Two hexes, their distance, and the verdict on the line of sight.</extracomment>
        <translation>%1 nach %2, Entfernung %3: %4</translation>
    </message>
    <message>
        <source>From %1: %2</source>
        <translation>Von %1: %2</translation>
    </message>
    <message>
        <source>To %1: %2</source>
        <translation>Nach %1: %2</translation>
    </message>
    <message>
        <source>Hindrance: %1</source>
        <translation>Behinderung: %1</translation>
    </message>
    <message>
        <source>Decided at %1,%2: %3</source>
        <extracomment>%1,%2 is a point in pixels, and %3 the obstacle there.</extracomment>
        <translation>Entschieden bei %1,%2: %3</translation>
    </message>
    <message>
        <source>There is no hex &quot;%1&quot;.</source>
        <translation>Es gibt kein Hexfeld „%1“.</translation>
    </message>
    <message>
        <source>Several hexes are called &quot;%1&quot;: %2. Give the board too, or the point as x,y.</source>
        <translation>Mehrere Hexfelder heißen „%1“: %2. Geben Sie auch das Brett an oder den Punkt als x,y.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no point on the boards.</source>
        <translation>„%1“ ist kein Punkt auf den Brettern.</translation>
    </message>
    <message>
        <source>the header has the column %1 twice.</source>
        <translation>Die Kopfzeile enthält die Spalte %1 zweimal.</translation>
    </message>
    <message>
        <source>Within a building hex, only adjacent levels that a stairway joins see each other.</source>
        <translation>Innerhalb eines Gebäudehexfelds besteht Sicht nur zwischen benachbarten Ebenen, die eine Treppe verbindet.</translation>
    </message>
    <message>
        <source>A bridge hides the location beneath it.</source>
        <translation>Eine Brücke verdeckt die Position unter ihr.</translation>
    </message>
    <message>
        <source>The hindrances add up to six or more.</source>
        <translation>Die Behinderungen ergeben zusammen sechs oder mehr.</translation>
    </message>
    <message>
        <source>The source is in a depression, and the target is not high enough to be seen over its bank.</source>
        <extracomment>Source and target are the ends of a line of sight. A depression is a gully or a stream bed.</extracomment>
        <translation>Der Ausgangspunkt liegt in einer Senke, und das Ziel liegt nicht hoch genug, um über deren Rand sichtbar zu sein.</translation>
    </message>
    <message>
        <source>The target is in a depression, and the source is not high enough to see over its bank.</source>
        <translation>Das Ziel liegt in einer Senke, und der Ausgangspunkt liegt nicht hoch genug, um über deren Rand zu sehen.</translation>
    </message>
    <message>
        <source>The line leaves a depression at a vertex, where a crest line meets it.</source>
        <translation>Die Linie verlässt eine Senke an einer Hexecke, an der eine Kammlinie auf sie trifft.</translation>
    </message>
    <message>
        <source>The line enters a depression at a vertex, where a crest line meets it.</source>
        <translation>Die Linie tritt an einer Hexecke in eine Senke ein, an der eine Kammlinie auf sie trifft.</translation>
    </message>
    <message>
        <source>To reach another level, the line must leave the building within its first hex.</source>
        <translation>Um eine andere Ebene zu erreichen, muss die Linie das Gebäude in ihrem ersten Hexfeld verlassen.</translation>
    </message>
    <message>
        <source>Within a factory, a rooftop sees only the ground level of its own hex.</source>
        <translation>Innerhalb einer Fabrik ist vom Dach aus nur das Erdgeschoss des eigenen Hexfelds zu sehen.</translation>
    </message>
    <message>
        <source>An inner wall of a rowhouse or factory is in the way.</source>
        <translation>Eine Innenwand eines Reihenhauses oder einer Fabrik ist im Weg.</translation>
    </message>
    <message>
        <source>An entrenched unit sees over a wall or hedge only to adjacent or higher locations.</source>
        <translation>Eine eingegrabene Einheit sieht über eine Mauer oder Hecke nur zu benachbarten oder höheren Positionen.</translation>
    </message>
    <message>
        <source>An entrenched unit is seen over a wall or hedge only from adjacent or higher locations.</source>
        <translation>Eine eingegrabene Einheit ist über eine Mauer oder Hecke nur von benachbarten oder höheren Positionen aus zu sehen.</translation>
    </message>
    <message>
        <source>A unit in a cellar cannot see over a wall or hedge to a distant target.</source>
        <translation>Eine Einheit im Keller kann über eine Mauer oder Hecke kein entferntes Ziel sehen.</translation>
    </message>
    <message>
        <source>A unit in a cellar cannot be seen from afar over a wall or hedge.</source>
        <translation>Eine Einheit im Keller ist aus der Ferne über eine Mauer oder Hecke nicht zu sehen.</translation>
    </message>
    <message>
        <source>Bocage is in the way, and neither end is above it.</source>
        <translation>Bocage ist im Weg, und keiner der Endpunkte liegt höher.</translation>
    </message>
    <message>
        <source>The lower end is in a blind hex behind bocage.</source>
        <extracomment>A blind hex is dead ground behind an obstacle, as seen from the higher end of the line.</extracomment>
        <translation>Der tiefere Endpunkt liegt im toten Winkel hinter Bocage.</translation>
    </message>
    <message>
        <source>The lower end is in a blind hex behind a row of orchard trees.</source>
        <translation>Der tiefere Endpunkt liegt im toten Winkel hinter einer Reihe von Obstbäumen.</translation>
    </message>
    <message>
        <source>A wall, hedge or other hexside terrain lies between ends at its own level, and belongs to neither.</source>
        <translation>Eine Mauer, eine Hecke oder anderes Hexseitengelände liegt auf gleicher Ebene zwischen den Endpunkten und gehört zu keinem von beiden.</translation>
    </message>
    <message>
        <source>The lip of a deir hides the entrenched unit.</source>
        <extracomment>A deir is a shallow hollow in the desert.</extracomment>
        <translation>Der Rand eines Deirs verdeckt die eingegrabene Einheit.</translation>
    </message>
    <message>
        <source>The ground here is higher than both ends.</source>
        <translation>Der Boden ist hier höher als beide Endpunkte.</translation>
    </message>
    <message>
        <source>An up-slope location looks into the top of this terrain, not under it.</source>
        <translation>Von einer Position oben am Hang blickt man in den oberen Teil dieses Geländes, nicht darunter hindurch.</translation>
    </message>
    <message>
        <source>This terrain is an obstacle at the level of both ends.</source>
        <translation>Dieses Gelände ist ein Hindernis auf der Ebene beider Endpunkte.</translation>
    </message>
    <message>
        <source>This obstacle rises half a level above both ends.</source>
        <translation>Dieses Hindernis überragt beide Endpunkte um eine halbe Ebene.</translation>
    </message>
    <message>
        <source>This obstacle is higher than both ends.</source>
        <translation>Dieses Hindernis ist höher als beide Endpunkte.</translation>
    </message>
    <message>
        <source>The lower end is in a blind hex, as seen from the up-slope location.</source>
        <translation>Der tiefere Endpunkt liegt, von der Position oben am Hang aus gesehen, im toten Winkel.</translation>
    </message>
    <message>
        <source>The lower end is in a blind hex behind this obstacle.</source>
        <translation>Der tiefere Endpunkt liegt im toten Winkel hinter diesem Hindernis.</translation>
    </message>
    <message>
        <source>The lower end is in a blind hex below this crest or cliff.</source>
        <translation>Der tiefere Endpunkt liegt im toten Winkel unterhalb dieser Kammlinie oder Klippe.</translation>
    </message>
    <message>
        <source>A hillock is in the way.</source>
        <translation>Eine Bodenwelle (Hillock) ist im Weg.</translation>
    </message>
    <message>
        <source>A unit on a hillock sees over one wall or hedge, and this is a second.</source>
        <translation>Eine Einheit auf einer Bodenwelle (Hillock) sieht über eine Mauer oder Hecke hinweg, und dies ist die zweite.</translation>
    </message>
    <message>
        <source>A unit on a hillock sees over one rubble hex, and this is a second.</source>
        <translation>Eine Einheit auf einer Bodenwelle (Hillock) sieht über ein Trümmerfeld hinweg, und dies ist das zweite.</translation>
    </message>
    <message>
        <source>The target is in the dark, beyond the night visibility range.</source>
        <translation>Das Ziel liegt im Dunkeln, jenseits der Nachtsichtweite.</translation>
    </message>
    <message>
        <source>The source is lit and the target is in the dark.</source>
        <translation>Der Ausgangspunkt ist beleuchtet, und das Ziel liegt im Dunkeln.</translation>
    </message>
    <message>
        <source>Tracing lines of sight</source>
        <translation>Sichtlinien werden berechnet</translation>
    </message>
    <message>
        <source>components are nested more than %1 deep.</source>
        <translation>Komponenten sind tiefer als %1 Stufen verschachtelt.</translation>
    </message>
    <message>
        <source>this is not an extension.</source>
        <translation>Dies ist keine Erweiterung.</translation>
    </message>
    <message>
        <source>%1: it extends &quot;%2&quot;, not this module.</source>
        <translation>%1: Die Erweiterung gehört zu „%2“, nicht zu diesem Modul.</translation>
    </message>
    <message>
        <source>%1: it adds to &quot;%2&quot;, which the module does not have.</source>
        <translation>%1: Die Erweiterung ergänzt „%2“, was das Modul nicht hat.</translation>
    </message>
    <message>
        <source>this is a saved game, not a module.</source>
        <translation>Dies ist ein Spielstand, kein Modul.</translation>
    </message>
    <message>
        <source>%1 is a VASL board, not a module.</source>
        <translation>%1 ist ein VASL-Brett, kein Modul.</translation>
    </message>
    <message>
        <source>this is an extension. Put it in the folder named after its module, with &quot;_ext&quot; at the end, and open the module.</source>
        <translation>Dies ist eine Erweiterung. Legen Sie sie in den Ordner, der wie ihr Modul mit angehängtem „_ext“ heißt, und öffnen Sie das Modul.</translation>
    </message>
    <message>
        <source>An extension was left out. %1</source>
        <translation>Eine Erweiterung wurde ausgelassen. %1</translation>
    </message>
    <message>
        <source>its definition is not a piece</source>
        <translation>Die Definition ist kein Spielstein</translation>
    </message>
    <message>
        <source>it has more than %1 traits</source>
        <translation>Er hat mehr als %1 Merkmale</translation>
    </message>
    <message>
        <source>The module has no prototype &quot;%1&quot;; pieces are built without it.</source>
        <translation>Das Modul hat keinen Prototyp „%1“; die Spielsteine werden ohne ihn erstellt.</translation>
    </message>
    <message>
        <source>the prototype &quot;%1&quot; contains itself</source>
        <translation>Der Prototyp „%1“ enthält sich selbst</translation>
    </message>
    <message>
        <source>its prototypes are nested more than %1 deep</source>
        <translation>Seine Prototypen sind tiefer als %1 Stufen verschachtelt</translation>
    </message>
    <message>
        <source>its prototypes&apos; replacements come to more than %1 characters</source>
        <translation>Die Ersetzungen seiner Prototypen ergeben mehr als %1 Zeichen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be built: %2.</source>
        <translation>„%1“ lässt sich nicht erstellen: %2.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>%1 is not a folder for a game.</source>
        <translation>%1 ist kein Ordner für ein Spiel.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>The dice &quot;%1&quot; have too many outcomes, or none.</source>
        <translation>Die Würfel „%1“ haben zu viele mögliche Ergebnisse oder gar keine.</translation>
    </message>
    <message>
        <source>Name the units on both sides, or give &quot;%1&quot; as a number.</source>
        <translation>Nennen Sie die Einheiten beider Seiten, oder geben Sie „%1“ als Zahl an.</translation>
    </message>
    <message>
        <source>%1 is concealed. Give &quot;%2&quot; as a number, to try a guess.</source>
        <translation>%1 ist getarnt. Geben Sie „%2“ als Zahl an, um mit einer Schätzung zu rechnen.</translation>
    </message>
    <message>
        <source>Give &quot;column&quot; as one of: %1.</source>
        <translation>Geben Sie für „column“ einen dieser Werte an: %1.</translation>
    </message>
    <message>
        <source>The table has no modifier &quot;%1&quot;. It has: %2.</source>
        <translation>Die Tabelle hat keinen Modifikator „%1“. Vorhanden: %2.</translation>
    </message>
    <message>
        <source>The button &quot;%1&quot; keeps only some of its dice, and a table needs a plain sum.</source>
        <translation>Die Schaltfläche „%1“ wertet nur einen Teil ihrer Würfel, eine Tabelle braucht aber eine einfache Summe.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a dice button of the module nor a form such as 2d6.</source>
        <translation>„%1“ ist weder eine Würfelschaltfläche des Moduls noch eine Angabe wie 2d6.</translation>
    </message>
    <message>
        <source>An attack below %1 is not allowed.</source>
        <translation>Ein Angriff unter %1 ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>%1 cannot attack %2 from %3.</source>
        <translation>%1 kann %2 von %3 aus nicht angreifen.</translation>
    </message>
    <message>
        <source>%1 has no place &quot;%2&quot;.</source>
        <translation>%1 hat keinen Ort „%2“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a hexside. Give the hexes on both sides, with | between them.</source>
        <translation>„%1“ ist keine Hexseite. Geben Sie die Hexfelder zu beiden Seiten an, getrennt durch |.</translation>
    </message>
    <message>
        <source>%1 is not next to %2.</source>
        <translation>%1 grenzt nicht an %2.</translation>
    </message>
    <message>
        <source>With %1, %2 is over the stacking limit of %3.</source>
        <extracomment>%1 is a unit and %2 a hex.</extracomment>
        <translation>Mit %1 überschreitet %2 das Stapellimit von %3.</translation>
    </message>
    <message>
        <source>The pack gives %1 no terrain with a cost. Give the map a &quot;default&quot; in the section &quot;maps&quot;, and each terrain a &quot;cost&quot;.</source>
        <translation>Das Paket gibt %1 kein Gelände mit Kosten. Geben Sie dem Spielplan im Abschnitt „maps“ ein „default“ und jedem Gelände „cost“.</translation>
    </message>
    <message>
        <source>The cost of %1 for %2</source>
        <extracomment>%1 is a terrain and %2 a unit. A colon and a fault follow.</extracomment>
        <translation>Die Kosten von %1 für %2</translation>
    </message>
    <message>
        <source>The pack&apos;s section &quot;movement&quot; is not filled.</source>
        <translation>Der Abschnitt „movement“ des Pakets ist nicht ausgefüllt.</translation>
    </message>
    <message>
        <source>%1 is concealed, so its movement is unknown.</source>
        <translation>%1 ist getarnt, daher ist die Bewegungsweite unbekannt.</translation>
    </message>
    <message>
        <source>%1 has no movement allowance in the pack&apos;s &quot;units&quot;: %2</source>
        <translation>%1 hat unter „units“ im Paket keine Bewegungsweite: %2</translation>
    </message>
    <message>
        <source>%1 is in none of the map&apos;s named places.</source>
        <translation>%1 steht an keinem benannten Ort des Spielplans.</translation>
    </message>
    <message>
        <source>The stacking size of %1</source>
        <translation>Der Stapelwert von %1</translation>
    </message>
    <message>
        <source>%1 is not a hex or a square, so it has no line of sight.</source>
        <translation>%1 ist weder Hexfeld noch Quadrat und hat daher keine Sichtlinie.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not on the map %2.</source>
        <translation>„%1“ ist nicht auf dem Spielplan %2.</translation>
    </message>
    <message>
        <source>give an object, in braces.</source>
        <translation>Geben Sie ein Objekt in geschweiften Klammern an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>The fields are: %1.</source>
        <translation>Die Felder sind: %1.</translation>
    </message>
    <message>
        <source>give a whole number from -1000 to 1000.</source>
        <translation>Geben Sie eine ganze Zahl von -1000 bis 1000 an.</translation>
    </message>
    <message>
        <source>give a number, or an expression in braces such as {%1}.</source>
        <translation>Geben Sie eine Zahl an oder einen Ausdruck in geschweiften Klammern wie {%1}.</translation>
    </message>
    <message>
        <source>give a number, a text or an {expression}.</source>
        <translation>Geben Sie eine Zahl, einen Text oder einen {Ausdruck} an.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>%1 has no value.</source>
        <translation>%1 hat keinen Wert.</translation>
    </message>
    <message>
        <source>%1 gives &quot;%2&quot;, which is not a number.</source>
        <translation>%1 ergibt „%2“, und das ist keine Zahl.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a test. Compare with ==, and put texts in quotes.</source>
        <translation>„%1“ ist keine Bedingung. Vergleichen Sie mit ==, und setzen Sie Texte in Anführungszeichen.</translation>
    </message>
    <message>
        <source>give an expression, or properties with their values, such as {&quot;Type&quot;: &quot;Tank&quot;}.</source>
        <translation>Geben Sie einen Ausdruck an oder Eigenschaften mit ihren Werten, etwa {&quot;Type&quot;: &quot;Tank&quot;}.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a value, or a list of values.</source>
        <translation>„%1“ erwartet einen Wert oder eine Liste von Werten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a cost. Give a number from 0 up, &quot;impassable&quot; or an {expression}.</source>
        <translation>„%1“ ist keine Kostenangabe. Geben Sie eine Zahl ab 0, „impassable“ oder einen {Ausdruck} an.</translation>
    </message>
    <message>
        <source>there is no cost for the movement_class &quot;%1&quot;, and none for &quot;other&quot;.</source>
        <translation>Es gibt weder für die movement_class „%1“ noch für „other“ Kosten.</translation>
    </message>
    <message>
        <source>%1 gives less than 0.</source>
        <translation>%1 ergibt weniger als 0.</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is in this object twice.</source>
        <translation>Zeile %1: „%2“ steht zweimal in diesem Objekt.</translation>
    </message>
    <message>
        <source>line %1: this is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>Zeile %1: Dies ist kein UTF-8-Text. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>a rating&apos;s name has only small letters, digits and _, as in &quot;movement_class&quot;.</source>
        <translation>Der Name eines Spielwerts besteht nur aus Kleinbuchstaben, Ziffern und _, wie „movement_class“.</translation>
    </message>
    <message>
        <source>give a colour such as green or #336699.</source>
        <translation>Geben Sie eine Farbe wie green oder #336699 an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is there twice.</source>
        <translation>„%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the section &quot;%2&quot;.</source>
        <translation>„%1“ steht nicht im Abschnitt „%2“.</translation>
    </message>
    <message>
        <source>a pack begins with &quot;format&quot;: &quot;%1&quot;, &quot;version&quot;: %2.</source>
        <translation>Ein Paket beginnt mit &quot;format&quot;: &quot;%1&quot;, &quot;version&quot;: %2.</translation>
    </message>
    <message>
        <source>the pack has version %1, and this Hexlens reads up to %2. Update Hexlens.</source>
        <translation>Das Paket hat Version %1, dieses Hexlens liest aber nur bis Version %2. Aktualisieren Sie Hexlens.</translation>
    </message>
    <message>
        <source>There is no game pack in %1. &quot;pack init&quot; makes one from the module.</source>
        <translation>In %1 gibt es kein Spielpaket. „pack init“ erstellt eines aus dem Modul.</translation>
    </message>
    <message>
        <source>The pack was left as it is. %1</source>
        <translation>Das Paket blieb unverändert. %1</translation>
    </message>
    <message>
        <source>%1: cannot make the folder.</source>
        <translation>%1: Der Ordner lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a ratio such as 3:2. For other columns, set &quot;by&quot; to difference, attack or name.</source>
        <translation>„%1“ ist kein Verhältnis wie 3:2. Setzen Sie für andere Spalten „by“ auf difference, attack oder name.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number or a range such as 4-6.</source>
        <translation>„%1“ ist weder eine Zahl noch ein Bereich wie 4-6.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a roll such as 7, 2-3 or 12+.</source>
        <translation>„%1“ ist kein Wurf wie 7, 2-3 oder 12+.</translation>
    </message>
    <message>
        <source>no row has the roll %1.</source>
        <translation>Keine Zeile hat den Wurf %1.</translation>
    </message>
    <message>
        <source>two rows have the roll %1.</source>
        <translation>Zwei Zeilen haben den Wurf %1.</translation>
    </message>
    <message>
        <source>a table needs &quot;columns&quot; and &quot;rows&quot;.</source>
        <translation>Eine Tabelle braucht „columns“ und „rows“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing: %2</source>
        <translation>„%1“ fehlt: %2</translation>
    </message>
    <message>
        <source>(undone) %1</source>
        <translation>(zurückgenommen) %1</translation>
    </message>
    <message>
        <source>Nothing in view has changed.</source>
        <translation>Nichts Sichtbares hat sich geändert.</translation>
    </message>
    <message>
        <source>Chat and dice, quoted from the log:</source>
        <translation>Chat und Würfe, aus dem Protokoll zitiert:</translation>
    </message>
    <message>
        <source>The pack has no tables. Fill its section &quot;tables&quot;.</source>
        <translation>Das Paket hat keine Tabellen. Füllen Sie seinen Abschnitt „tables“ aus.</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot;. The tables are: %2.</source>
        <translation>Es gibt keine Tabelle „%1“. Die Tabellen sind: %2.</translation>
    </message>
    <message>
        <source>shift %1</source>
        <extracomment>A noun: so many columns of a combat table.</extracomment>
        <translation>Verschiebung %1</translation>
    </message>
    <message>
        <source>roll %1</source>
        <extracomment>A noun: %1 is added to the dice.</extracomment>
        <translation>Wurf %1</translation>
    </message>
    <message>
        <source>attack ×%1</source>
        <extracomment>A noun: the strength is multiplied.</extracomment>
        <translation>Angriff ×%1</translation>
    </message>
    <message>
        <source>defence ×%1</source>
        <translation>Verteidigung ×%1</translation>
    </message>
    <message>
        <source>%1 shifted by %2 to column %3</source>
        <translation>%1, um %2 verschoben auf Spalte %3</translation>
    </message>
    <message>
        <source>Applied: %1</source>
        <extracomment>Modifiers of a combat.</extracomment>
        <translation>Angewandt: %1</translation>
    </message>
    <message>
        <source>Dice %1: %2, %3/%4 = %5%. %6</source>
        <extracomment>%1 is the rolls that give the result %2, and %6 what that means.</extracomment>
        <translation>Würfel %1: %2, %3/%4 = %5&#xa0;%. %6</translation>
    </message>
    <message>
        <source>Only if named in &quot;with&quot;: %1</source>
        <translation>Nur wenn in „with“ genannt: %1</translation>
    </message>
    <message>
        <source>A table&apos;s column, modifiers and exact chances for an attack. It rolls nothing</source>
        <translation>Tabellenspalte, Modifikatoren und genaue Wahrscheinlichkeiten eines Angriffs, ohne zu würfeln</translation>
    </message>
    <message>
        <source>Pieces, or hexes for all their units.</source>
        <translation>Spielsteine, oder Hexfelder für alle Einheiten darin.</translation>
    </message>
    <message>
        <source>Pieces, or hexes. The first gives the terrain.</source>
        <translation>Spielsteine oder Hexfelder. Die erste Angabe bestimmt das Gelände.</translation>
    </message>
    <message>
        <source>The table, if not the pack&apos;s first.</source>
        <translation>Die Tabelle, falls nicht die erste des Pakets.</translation>
    </message>
    <message>
        <source>A strength in place of the attackers&apos; total.</source>
        <translation>Eine Stärke statt der Summe der Angreifer.</translation>
    </message>
    <message>
        <source>A strength in place of the defenders&apos; total.</source>
        <translation>Eine Stärke statt der Summe der Verteidiger.</translation>
    </message>
    <message>
        <source>A column in place of the one that the strengths give.</source>
        <translation>Eine Spalte statt derjenigen, die sich aus den Stärken ergibt.</translation>
    </message>
    <message>
        <source>Further columns to the right; negative to the left.</source>
        <translation>Weitere Spalten nach rechts; negative nach links.</translation>
    </message>
    <message>
        <source>A further number to add to the roll.</source>
        <translation>Eine weitere Zahl, die zum Wurf addiert wird.</translation>
    </message>
    <message>
        <source>Modifiers of the table to apply by name, such as a card.</source>
        <translation>Die Namen anzuwendender Modifikatoren der Tabelle, etwa einer Karte.</translation>
    </message>
    <message>
        <source>There is no side &quot;%1&quot;. The sides are: %2.</source>
        <translation>Es gibt keine Seite „%1“. Die Seiten sind: %2.</translation>
    </message>
    <message>
        <source>The map, if not the main one.</source>
        <translation>Der Spielplan, falls nicht der Hauptspielplan.</translation>
    </message>
    <message>
        <source>Whose units count as own, if not yours. It uncovers no secret.</source>
        <translation>Wessen Einheiten als eigene gelten, falls nicht Ihre. Das deckt kein Geheimnis auf.</translation>
    </message>
    <message>
        <source>The hex would be over the stacking limit.</source>
        <translation>Im Hexfeld wäre das Stapellimit überschritten.</translation>
    </message>
    <message>
        <source>* must stop there</source>
        <translation>* muss dort anhalten</translation>
    </message>
    <message>
        <source>! full: may pass, but not stay</source>
        <extracomment>A legend. The hex is at its stacking limit.</extracomment>
        <translation>! voll: darf durchziehen, aber nicht bleiben</translation>
    </message>
    <message>
        <source>Where a unit can move, by cost, with stacking and zones of control</source>
        <translation>Wohin eine Einheit ziehen kann, nach Kosten, mit Stapellimit und Kontrollzonen</translation>
    </message>
    <message>
        <source>The unit&apos;s tag, id or name.</source>
        <translation>Kürzel, ID oder Name der Einheit.</translation>
    </message>
    <message>
        <source>Only this hex: the way there, or why there is none.</source>
        <translation>Nur dieses Hexfeld: der Weg dorthin oder warum es keinen gibt.</translation>
    </message>
    <message>
        <source>Movement points, in place of what the unit has left.</source>
        <translation>Bewegungspunkte statt derer, die der Einheit noch bleiben.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>in enemy ZOC</source>
        <extracomment>Of a hex. ZOC is a zone of control.</extracomment>
        <translation>in feindlicher Kontrollzone</translation>
    </message>
    <message>
        <source>concealed</source>
        <translation>getarnt</translation>
    </message>
    <message>
        <source>has spent %1</source>
        <extracomment>Of a unit. %1 is movement points.</extracomment>
        <translation>hat %1 verbraucht</translation>
    </message>
    <message>
        <source>Own units on %1:</source>
        <extracomment>%1 is a map.</extracomment>
        <translation>Eigene Einheiten auf %1:</translation>
    </message>
    <message>
        <source>Units on %1:</source>
        <translation>Einheiten auf %1:</translation>
    </message>
    <message>
        <source>Enemy units in view:</source>
        <translation>Sichtbare feindliche Einheiten:</translation>
    </message>
    <message>
        <source>Other pieces on %1:</source>
        <translation>Andere Spielsteine auf %1:</translation>
    </message>
    <message>
        <source>Faults of the pack:</source>
        <translation>Fehler im Paket:</translation>
    </message>
    <message>
        <source>Decks: %1</source>
        <translation>Kartenstapel: %1</translation>
    </message>
    <message>
        <source>Elsewhere:</source>
        <translation>Anderswo:</translation>
    </message>
    <message>
        <source>&quot;since&quot; lies after the step that is reported.</source>
        <translation>„since“ liegt hinter dem Schritt, über den berichtet wird.</translation>
    </message>
    <message>
        <source>&quot;since&quot; must be a step.</source>
        <translation>„since“ muss ein Schritt sein.</translation>
    </message>
    <message>
        <source>Since %1:</source>
        <translation>Seit %1:</translation>
    </message>
    <message>
        <source>Since step %1:</source>
        <translation>Seit Schritt %1:</translation>
    </message>
    <message>
        <source>Moves in the log that the pack questions:</source>
        <translation>Bewegungen im Protokoll, die das Paket beanstandet:</translation>
    </message>
    <message>
        <source>The situation: turn, own and enemy units with their tags and ratings, and what has changed</source>
        <translation>Die Lage: Runde, eigene und feindliche Einheiten mit Kürzeln und Spielwerten und was sich geändert hat</translation>
    </message>
    <message>
        <source>A step, or an earlier file. The default is the start of the latest log.</source>
        <translation>Ein Schritt oder eine frühere Datei. Vorgabe ist der Anfang des neuesten Protokolls.</translation>
    </message>
    <message>
        <source>Only the pieces around this hex or piece.</source>
        <translation>Nur die Spielsteine um dieses Hexfeld oder diesen Spielstein.</translation>
    </message>
    <message>
        <source>With &quot;near&quot;: how many hexes. The default is 5.</source>
        <translation>Mit „near“: die Anzahl der Hexfelder. Vorgabe ist 5.</translation>
    </message>
    <message>
        <source>The pack has no rulebook. &quot;rules add&quot; takes PDF, HTML and text.</source>
        <translation>Das Paket hat kein Regelheft. „rules add“ liest PDF, HTML und Text.</translation>
    </message>
    <message>
        <source>[%1] ERRATUM: %2</source>
        <translation>[%1] ERRATUM: %2</translation>
    </message>
    <message>
        <source>No rule has any of these words.</source>
        <translation>Keine Regel enthält eines dieser Wörter.</translation>
    </message>
    <message>
        <source>The pack has no terrain for %1. Fill its section &quot;maps&quot;.</source>
        <translation>Das Paket hat kein Gelände für %1. Füllen Sie seinen Abschnitt „maps“ aus.</translation>
    </message>
    <message>
        <source>The line passes %1.</source>
        <translation>Die Linie verläuft durch %1.</translation>
    </message>
    <message>
        <source>Line of sight and range between two hexes, by the pack&apos;s terrain or VASL&apos;s boards</source>
        <translation>Sichtlinie und Entfernung zwischen zwei Hexfeldern, nach dem Gelände des Pakets oder den VASL-Brettern</translation>
    </message>
    <message>
        <source>A hex, or a piece&apos;s hex. On VASL&apos;s boards also a level or a vertex: C3@1, C3:ne.</source>
        <translation>Ein Hexfeld oder das eines Spielsteins. Auf VASL-Brettern auch eine Ebene oder Hexecke: C3@1, C3:ne.</translation>
    </message>
    <message>
        <source>adjacent</source>
        <extracomment>This and the next three head lists of enemy units, by how they threaten a hex.</extracomment>
        <translation>benachbart</translation>
    </message>
    <message>
        <source>in range</source>
        <translation>in Reichweite</translation>
    </message>
    <message>
        <source>after moving</source>
        <translation>nach Bewegung</translation>
    </message>
    <message>
        <source>near, movement unknown</source>
        <translation>nah, Bewegungsweite unbekannt</translation>
    </message>
    <message>
        <source>no threat in view</source>
        <translation>keine Bedrohung sichtbar</translation>
    </message>
    <message>
        <source>%1, in an enemy zone of control</source>
        <translation>%1, in feindlicher Kontrollzone</translation>
    </message>
    <message>
        <source>%1 has no unit on this map.</source>
        <translation>%1 hat keine Einheit auf diesem Spielplan.</translation>
    </message>
    <message>
        <source>Give &quot;side&quot;, or a &quot;piece&quot; that has a side in the pack.</source>
        <translation>Geben Sie „side“ an oder mit „piece“ einen Spielstein, der im Paket eine Seite hat.</translation>
    </message>
    <message>
        <source>Enemies in view that are adjacent, in range, or could move up and attack</source>
        <translation>Sichtbare Gegner, die benachbart oder in Reichweite sind oder heranziehen und angreifen könnten</translation>
    </message>
    <message>
        <source>Threats to this unit. Without it and &quot;at&quot;: to every hex that you hold.</source>
        <translation>Bedrohungen dieser Einheit. Ohne diese Angabe und ohne „at“: aller Hexfelder, die Sie halten.</translation>
    </message>
    <message>
        <source>Threats to this hex; with &quot;piece&quot;, as if the unit stood there.</source>
        <translation>Bedrohungen dieses Hexfelds; mit „piece“ so, als stünde die Einheit dort.</translation>
    </message>
    <message>
        <source>this PDF needs a password. Save a copy without one.</source>
        <translation>Dieses PDF verlangt ein Passwort. Speichern Sie eine Kopie ohne Passwort.</translation>
    </message>
    <message>
        <source>this is not a PDF, or it is damaged.</source>
        <translation>Dies ist kein PDF, oder es ist beschädigt.</translation>
    </message>
    <message>
        <source>this PDF has no text, only pictures, as a scan has. Run it through text recognition (OCR) first.</source>
        <translation>Dieses PDF enthält wie ein Scan nur Bilder und keinen Text. Führen Sie zuerst eine Texterkennung (OCR) durch.</translation>
    </message>
    <message>
        <source>a rulebook&apos;s name must end in one of: %1.</source>
        <translation>Der Name eines Regelhefts muss eine dieser Endungen haben: %1.</translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot;.</source>
        <translation>Es gibt keine Regel „%1“.</translation>
    </message>
    <message>
        <source>Added &quot;%1&quot; as %2. Numbered rules: %3.</source>
        <translation>„%1“ wurde als %2 aufgenommen. Nummerierte Regeln: %3.</translation>
    </message>
    <message>
        <source>The text that it replaces is kept as %1.bak.</source>
        <translation>Der ersetzte Text bleibt als %1.bak erhalten.</translation>
    </message>
    <message>
        <source>These pages have no text, and may be scans: %1.</source>
        <translation>Diese Seiten haben keinen Text und sind vielleicht Scans: %1.</translation>
    </message>
    <message>
        <source>a column has no heading.</source>
        <translation>Eine Spalte hat keine Überschrift.</translation>
    </message>
    <message>
        <source>A table has its columns&apos; headings in one row, and under it a row for each roll, such as 2-3.</source>
        <translation>Eine Tabelle hat eine Zeile mit den Spaltenüberschriften und darunter eine Zeile je Wurf, etwa 2-3.</translation>
    </message>
    <message>
        <source>Imported the table &quot;%1&quot;. Columns: %2. Rows: %3.</source>
        <translation>Die Tabelle „%1“ wurde importiert. Spalten: %2. Zeilen: %3.</translation>
    </message>
    <message>
        <source>a quotation mark is never closed.</source>
        <translation>Ein Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>there are no rows under this header.</source>
        <translation>Unter dieser Kopfzeile stehen keine Zeilen.</translation>
    </message>
    <message>
        <source>There is no header row. %1</source>
        <translation>Es gibt keine Kopfzeile. %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be thousands or a fraction. Write it without grouping, and with at most two decimals.</source>
        <translation>„%1“ kann Tausender oder Nachkommastellen meinen. Schreiben Sie die Zahl ohne Tausendertrennzeichen und mit höchstens zwei Nachkommastellen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a date, a time or an error that the spreadsheet made of what was typed. Format the cells as text, and type it again.</source>
        <translation>„%1“ sieht aus wie ein Datum, eine Uhrzeit oder ein Fehlerwert, den die Tabellenkalkulation aus der Eingabe gemacht hat. Formatieren Sie die Zellen als Text, und geben Sie den Wert neu ein.</translation>
    </message>
    <message>
        <source>In %1, these are taken to be different: &quot;%2&quot;.</source>
        <translation>In %1 gelten diese als verschieden: „%2“.</translation>
    </message>
    <message>
        <source>%1 should be %2, but is %3</source>
        <translation>%1 sollte %2 sein, ist aber %3</translation>
    </message>
    <message>
        <source>&quot;ask&quot; must be one of: %1.</source>
        <translation>„ask“ muss einer dieser Werte sein: %1.</translation>
    </message>
    <message>
        <source>the answer has no field &quot;%1&quot;.</source>
        <translation>Die Antwort hat kein Feld „%1“.</translation>
    </message>
    <message>
        <source>still to fill, or false if the game has none.</source>
        <extracomment>Of a section of pack.json. &quot;false&quot; is JSON, and stays.</extracomment>
        <translation>Noch auszufüllen, oder false, wenn es das im Spiel nicht gibt.</translation>
    </message>
    <message>
        <source>the pack is for &quot;%1&quot;, and the module is &quot;%2&quot;.</source>
        <translation>Das Paket gehört zu „%1“, das Modul ist aber „%2“.</translation>
    </message>
    <message>
        <source>%1 reads &quot;%2&quot;, which is no rating and no property of the module.</source>
        <translation>%1 liest „%2“; das ist weder ein Spielwert noch eine Eigenschaft des Moduls.</translation>
    </message>
    <message>
        <source>%1 gives no number for %2</source>
        <extracomment>%1 is a formula and %2 a list of pieces.</extracomment>
        <translation>%1 ergibt keine Zahl für %2</translation>
    </message>
    <message>
        <source>no piece belongs to %1. Give it a &quot;where&quot;, give its units the rating &quot;side&quot;, or remove it.</source>
        <translation>Kein Spielstein gehört zu %1. Geben Sie der Seite ein „where“ oder ihren Einheiten den Spielwert „side“, oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>these sides are not in the section &quot;sides&quot;: %1</source>
        <translation>Diese Seiten stehen nicht im Abschnitt „sides“: %1</translation>
    </message>
    <message>
        <source>the turn track has no &quot;%1&quot;.</source>
        <translation>Auf der Rundenleiste gibt es „%1“ nicht.</translation>
    </message>
    <message>
        <source>%1 has no cost and no other effect.</source>
        <translation>%1 hat weder Kosten noch eine andere Wirkung.</translation>
    </message>
    <message>
        <source>%1 has no boards until a game chooses them. Check the pack with a saved game.</source>
        <translation>%1 hat erst Bretter, wenn ein Spiel sie wählt. Prüfen Sie das Paket mit einem Spielstand.</translation>
    </message>
    <message>
        <source>%1 has no &quot;default&quot;, and no terrain for %2</source>
        <translation>%1 hat kein „default“ und kein Gelände für %2</translation>
    </message>
    <message>
        <source>%1 has no row for the roll %2.</source>
        <translation>%1 hat keine Zeile für den Wurf %2.</translation>
    </message>
    <message>
        <source>the &quot;results&quot; of %1 do not explain %2</source>
        <translation>In den „results“ von %1 fehlt die Erklärung für %2</translation>
    </message>
    <message>
        <source>there is no rulebook. &quot;rules add&quot; takes PDF, HTML and text.</source>
        <translation>Es gibt kein Regelheft. „rules add“ liest PDF, HTML und Text.</translation>
    </message>
    <message>
        <source>%1 cites &quot;%2&quot;, which is in no rulebook.</source>
        <translation>%1 verweist auf „%2“, was in keinem Regelheft steht.</translation>
    </message>
    <message>
        <source>missing</source>
        <extracomment>These are kinds of finding about a section of a game pack.</extracomment>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>inconsistent</source>
        <translation>widersprüchlich</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>A pack is checked against its module, which was not found.</source>
        <translation>Ein Paket wird gegen sein Modul geprüft; dieses wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Nothing is missing or inconsistent.</source>
        <translation>Nichts fehlt, nichts ist widersprüchlich.</translation>
    </message>
    <message>
        <source>Worked examples passed: %1.</source>
        <translation>Bestandene Beispiele: %1.</translation>
    </message>
    <message>
        <source>Drawing the pieces</source>
        <translation>Spielsteine werden gezeichnet</translation>
    </message>
    <message>
        <source>A help page was left out. %1</source>
        <translation>Eine Hilfeseite wurde ausgelassen. %1</translation>
    </message>
    <message>
        <source>%1 is the pack of &quot;%2&quot;, not of &quot;%3&quot;. Choose another folder.</source>
        <translation>%1 ist das Paket von „%2“, nicht von „%3“. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>A pack is made from the module, which was not found.</source>
        <translation>Ein Paket wird aus dem Modul erstellt; dieses wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Made the pack %1.</source>
        <translation>Das Paket %1 wurde erstellt.</translation>
    </message>
    <message>
        <source>Brought %1 up to date, and kept what was written there.</source>
        <translation>%1 wurde aktualisiert; was dort eingetragen war, bleibt erhalten.</translation>
    </message>
    <message>
        <source>Pieces: %1. Groups: %2. Charts: %3. Help pages: %4.</source>
        <translation>Spielsteine: %1. Gruppen: %2. Spielhilfen: %3. Hilfeseiten: %4.</translation>
    </message>
    <message>
        <source>&quot;pack check&quot; lists what is still to fill.</source>
        <translation>„pack check“ listet auf, was noch auszufüllen ist.</translation>
    </message>
    <message>
        <source>no piece of the module has the %1 &quot;%2&quot;.</source>
        <extracomment>%1 is a property&apos;s name and %2 a value.</extracomment>
        <translation>Kein Spielstein des Moduls hat für %1 den Wert „%2“.</translation>
    </message>
    <message>
        <source>each column needs a heading of its own that begins with a letter, and column %1 has none.</source>
        <translation>Jede Spalte braucht eine eigene Überschrift, die mit einem Buchstaben beginnt; Spalte %1 hat keine.</translation>
    </message>
    <message>
        <source>no piece has the property &quot;%1&quot;.</source>
        <translation>Kein Spielstein hat die Eigenschaft „%1“.</translation>
    </message>
    <message>
        <source>%1 has numbers, but these are kept as text: &quot;%2&quot;.</source>
        <translation>%1 enthält Zahlen, aber diese Werte bleiben Text: „%2“.</translation>
    </message>
    <message>
        <source>line %1 gives the same piece other ratings. If they are two pieces, name the columns that tell them apart in &quot;keys&quot;.</source>
        <translation>Zeile %1 gibt demselben Spielstein andere Spielwerte. Falls es zwei Spielsteine sind, nennen Sie in „keys“ die Spalten, die sie unterscheiden.</translation>
    </message>
    <message>
        <source>No row has a rating.</source>
        <translation>Keine Zeile enthält einen Spielwert.</translation>
    </message>
    <message>
        <source>Imported the ratings %1. Rows: %2.</source>
        <extracomment>Ratings are a unit&apos;s values, such as attack and movement.</extracomment>
        <translation>Die Spielwerte %1 wurden importiert. Zeilen: %2.</translation>
    </message>
    <message>
        <source>Which pieces are each side&apos;s units.</source>
        <translation>Welche Spielsteine die Einheiten jeder Seite sind.</translation>
    </message>
    <message>
        <source>Unit ratings, also for reduced and other states.</source>
        <translation>Spielwerte der Einheiten, auch für reduzierte und andere Zustände.</translation>
    </message>
    <message>
        <source>The kinds of hex, with their movement costs.</source>
        <translation>Die Arten von Hexfeldern mit ihren Bewegungskosten.</translation>
    </message>
    <message>
        <source>The kinds of hexside: rivers, bridges, roads.</source>
        <translation>Die Arten von Hexseiten: Flüsse, Brücken, Straßen.</translation>
    </message>
    <message>
        <source>The terrain of each hex and hexside.</source>
        <translation>Das Gelände jedes Hexfelds und jeder Hexseite.</translation>
    </message>
    <message>
        <source>The movement allowance.</source>
        <translation>Die Bewegungsweite.</translation>
    </message>
    <message>
        <source>Stacking limits.</source>
        <translation>Stapellimits.</translation>
    </message>
    <message>
        <source>Zones of control.</source>
        <translation>Kontrollzonen.</translation>
    </message>
    <message>
        <source>Combat tables and their modifiers.</source>
        <translation>Kampftabellen und ihre Modifikatoren.</translation>
    </message>
    <message>
        <source>Victory conditions.</source>
        <translation>Siegbedingungen.</translation>
    </message>
    <message>
        <source>Worked examples from the rulebook, for &quot;pack check&quot; to run.</source>
        <translation>Beispiele aus dem Regelheft, die „pack check“ durchrechnet.</translation>
    </message>
    <message>
        <source>New in the section &quot;%1&quot;, with costs still to fill: %2.</source>
        <translation>Neu im Abschnitt „%1“, noch ohne Kosten: %2.</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; is not known. There may be one each of: hex, neighbour, terrain, comment.</source>
        <translation>Die Spalte „%1“ ist unbekannt. Je einmal erlaubt sind: hex, neighbour, terrain, comment.</translation>
    </message>
    <message>
        <source>No row has a terrain.</source>
        <translation>Keine Zeile enthält ein Gelände.</translation>
    </message>
    <message>
        <source>Imported the terrain of %1. Hexes: %2. Hexsides: %3.</source>
        <translation>Das Gelände von %1 wurde importiert. Hexfelder: %2. Hexseiten: %3.</translation>
    </message>
    <message>
        <source>it takes too many steps</source>
        <translation>Die Berechnung braucht zu viele Schritte</translation>
    </message>
    <message>
        <source>it depends on itself</source>
        <translation>Sie hängt von sich selbst ab</translation>
    </message>
    <message>
        <source>it rests on more than %1 other formulas, one inside the next</source>
        <translation>Sie beruht auf mehr als %1 anderen, ineinander verschachtelten Formeln</translation>
    </message>
    <message>
        <source>it has more states than traits</source>
        <translation>Er hat mehr Zustände als Merkmale</translation>
    </message>
    <message>
        <source>it has fewer states than traits</source>
        <translation>Er hat weniger Zustände als Merkmale</translation>
    </message>
    <message>
        <source>it is of the unknown kind &quot;%1&quot;</source>
        <translation>Er ist von der unbekannten Art „%1“</translation>
    </message>
    <message>
        <source>The formula %1 has no value: %2</source>
        <translation>Die Formel %1 hat keinen Wert: %2</translation>
    </message>
    <message>
        <source>The property %1 has no value: %2</source>
        <translation>Die Eigenschaft %1 hat keinen Wert: %2</translation>
    </message>
    <message>
        <source>The module asked no question for the answer &quot;%1&quot;.</source>
        <translation>Das Modul hat zur Antwort „%1“ keine Frage gestellt.</translation>
    </message>
    <message>
        <source>%1 sets itself off without end, more than %2 deep. The action was taken back.</source>
        <extracomment>%1 is a trait, a button or a deck, such as: The button &quot;Fire&quot;</extracomment>
        <translation>%1 löst sich endlos selbst aus, mehr als %2 Stufen tief. Die Aktion wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>This leads to more than %1 key commands or %2 changes. The action was taken back.</source>
        <translation>Dies führt zu mehr als %1 Tastenbefehlen oder %2 Änderungen. Die Aktion wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>%1 leads to more than %2 key commands or %3 changes. The action was taken back.</source>
        <extracomment>%1 is a trait, a button or a deck, such as: The button &quot;Fire&quot;</extracomment>
        <translation>%1 führt zu mehr als %2 Tastenbefehlen oder %3 Änderungen. Die Aktion wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>%1 loops more than %2 times. The action was taken back.</source>
        <extracomment>%1 is a trait or a button, such as: The button &quot;Fire&quot;</extracomment>
        <translation>%1 wiederholt sich mehr als %2-mal. Die Aktion wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>Vorige Runde</translation>
    </message>
    <message>
        <source>Clear moved marks</source>
        <translation>Bewegt-Markierungen entfernen</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Schaltfläche %1</translation>
    </message>
    <message>
        <source>The button &quot;%1&quot;</source>
        <translation>Die Schaltfläche „%1“</translation>
    </message>
    <message>
        <source>The deck &quot;%1&quot;</source>
        <translation>Der Kartenstapel „%1“</translation>
    </message>
    <message>
        <source>An answer cannot name a property between dollar signs.</source>
        <translation>Eine Antwort darf keine Eigenschaft zwischen Dollarzeichen nennen.</translation>
    </message>
    <message>
        <source>The module adds to a property, but it or the amount is no whole number.</source>
        <translation>Das Modul addiert zu einer Eigenschaft, aber sie oder der Betrag ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>The menu of %1 has no entry %2. It has %3, counted from 0.</source>
        <translation>Das Menü von %1 hat keinen Eintrag %2. Es hat %3, gezählt ab 0.</translation>
    </message>
    <message>
        <source>The menu of %1 has no entry &quot;%2&quot;.</source>
        <translation>Das Menü von %1 hat keinen Eintrag „%2“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a submenu. Choose one of its entries.</source>
        <translation>„%1“ ist ein Untermenü. Wählen Sie einen seiner Einträge.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be chosen now.</source>
        <translation>„%1“ lässt sich jetzt nicht wählen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a place for the cards. Use the order &quot;draw&quot;.</source>
        <translation>„%1“ braucht einen Ort für die Karten. Verwenden Sie die Anweisung „draw“.</translation>
    </message>
    <message>
        <source>There is no button %1 to press.</source>
        <translation>Es gibt keine Schaltfläche %1.</translation>
    </message>
    <message>
        <source>The module has no dice &quot;%1&quot;.</source>
        <translation>Das Modul hat keine Würfel „%1“.</translation>
    </message>
    <message>
        <source>The module has no button &quot;%1&quot;.</source>
        <translation>Das Modul hat keine Schaltfläche „%1“.</translation>
    </message>
    <message>
        <source>The module has no dice.</source>
        <translation>Das Modul hat keine Würfel.</translation>
    </message>
    <message>
        <source>Name one of: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>No button or deck has the key %1.</source>
        <translation>Keine Schaltfläche und kein Kartenstapel hat die Taste %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be pressed now.</source>
        <translation>„%1“ lässt sich jetzt nicht drücken.</translation>
    </message>
    <message>
        <source>Set the turn</source>
        <translation>Runde einstellen</translation>
    </message>
    <message>
        <source>Playing needs the module, which is missing. The game can still be edited by hand.</source>
        <translation>Zum Spielen ist das Modul nötig, aber es fehlt. Von Hand lässt sich das Spiel trotzdem bearbeiten.</translation>
    </message>
    <message>
        <source>The deck &quot;%1&quot; sends its cards to a deck that is not in the game.</source>
        <translation>Der Kartenstapel „%1“ sendet seine Karten an einen Kartenstapel, der nicht im Spiel ist.</translation>
    </message>
    <message>
        <source>Sides of each die</source>
        <translation>Seiten je Würfel</translation>
    </message>
    <message>
        <source>The module does not let your side move %1.</source>
        <translation>Das Modul erlaubt Ihrer Seite nicht, %1 zu bewegen.</translation>
    </message>
    <message>
        <source>In this module, %1 never moves.</source>
        <translation>In diesem Modul wird %1 nie bewegt.</translation>
    </message>
    <message>
        <source>The deck &quot;%1&quot; does not take %2.</source>
        <translation>Der Kartenstapel „%1“ nimmt %2 nicht auf.</translation>
    </message>
    <message>
        <source>The deck has no card &quot;%1&quot; left.</source>
        <translation>Im Kartenstapel ist keine Karte „%1“ mehr.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 bewegen</translation>
    </message>
    <message>
        <source>%1 is not a deck.</source>
        <translation>%1 ist kein Kartenstapel.</translation>
    </message>
    <message>
        <source>The deck &quot;%1&quot; has %2 left, so %3 cannot be drawn.</source>
        <translation>Der Kartenstapel „%1“ enthält nur noch %2; Sie können nicht %3 ziehen.</translation>
    </message>
    <message>
        <source>Draw from %1</source>
        <translation>Von %1 ziehen</translation>
    </message>
    <message>
        <source>The slot &quot;%1&quot; holds no piece.</source>
        <translation>Der Paletteneintrag „%1“ enthält keinen Spielstein.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Only its owner may play on the map &quot;%1&quot;.</source>
        <translation>Auf dem Spielplan „%1“ darf nur sein Besitzer spielen.</translation>
    </message>
    <message>
        <source>The module does not let you choose cards from %1.</source>
        <translation>Das Modul erlaubt Ihnen nicht, Karten aus %1 auszusuchen.</translation>
    </message>
    <message>
        <source>The key that the map sends after a move</source>
        <translation>Der vom Spielplan nach einer Bewegung gesendete Tastenbefehl</translation>
    </message>
    <message>
        <source>The module has no side &quot;%1&quot;.</source>
        <translation>Das Modul hat keine Seite „%1“.</translation>
    </message>
    <message>
        <source>The side %1 is taken. Its player can leave it, or the referee can free it.</source>
        <translation>Die Seite %1 ist vergeben. Ihr Spieler kann sie verlassen, oder der Schiedsrichter kann sie freigeben.</translation>
    </message>
    <message>
        <source>A seat needs a password, which must not be one of the words that VASSAL uses for no owner.</source>
        <translation>Zum Mitspielen ist ein Passwort nötig. Es darf keines der Wörter sein, die in VASSAL für „kein Besitzer“ stehen.</translation>
    </message>
    <message>
        <source>This password holds no seat.</source>
        <translation>Mit diesem Passwort spielt niemand mit.</translation>
    </message>
    <message>
        <source>A new player needs a name.</source>
        <translation>Ein neuer Spieler braucht einen Namen.</translation>
    </message>
    <message>
        <source>Leave %1</source>
        <translation>%1 verlassen</translation>
    </message>
    <message>
        <source>Join as %1</source>
        <translation>Als %1 beitreten</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Spiel beginnen</translation>
    </message>
    <message>
        <source>Several properties are called &quot;%1&quot;. Give one of: %2.</source>
        <translation>Mehrere Eigenschaften heißen „%1“. Geben Sie eine davon an: %2.</translation>
    </message>
    <message>
        <source>There is no property &quot;%1&quot; in view that can be set.</source>
        <translation>Es gibt keine sichtbare Eigenschaft „%1“, die sich setzen lässt.</translation>
    </message>
    <message>
        <source>The text is empty.</source>
        <translation>Der Text ist leer.</translation>
    </message>
    <message>
        <source>Edit the scenario notes</source>
        <translation>Szenarionotizen bearbeiten</translation>
    </message>
    <message>
        <source>Edit the public notes</source>
        <translation>Öffentliche Notizen bearbeiten</translation>
    </message>
    <message>
        <source>Edit the private notes</source>
        <translation>Private Notizen bearbeiten</translation>
    </message>
    <message>
        <source>Edit the delayed note &quot;%1&quot;</source>
        <translation>Versiegelte Notiz „%1“ bearbeiten</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>The module has no notes window, so VASSAL would drop the note.</source>
        <translation>Das Modul hat kein Notizfenster, daher würde VASSAL die Notiz verwerfen.</translation>
    </message>
    <message>
        <source>Private and delayed notes belong to a player, and you gave no password.</source>
        <translation>Private und versiegelte Notizen gehören einem Spieler, und Sie haben kein Passwort angegeben.</translation>
    </message>
    <message>
        <source>A delayed note needs a title.</source>
        <translation>Eine versiegelte Notiz braucht einen Titel.</translation>
    </message>
    <message>
        <source>Chat</source>
        <comment>an edit that says something</comment>
        <translation>Chatnachricht</translation>
    </message>
    <message>
        <source>Report</source>
        <comment>an edit that adds a line to the chat</comment>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>A command that changes pieces or starts a game cannot be recorded by itself.</source>
        <translation>Ein Befehl, der Spielsteine ändert oder ein Spiel beginnt, lässt sich nicht für sich allein aufzeichnen.</translation>
    </message>
    <message>
        <source>The layout is not a command that lays out the map &quot;%1&quot;.</source>
        <translation>Die Anordnung ist kein Befehl, der den Spielplan „%1“ auslegt.</translation>
    </message>
    <message>
        <source>Set the boards of %1</source>
        <translation>Bretter von %1 festlegen</translation>
    </message>
    <message>
        <source>The deck &quot;%1&quot; is for its owners only.</source>
        <translation>Der Kartenstapel „%1“ ist seinen Besitzern vorbehalten.</translation>
    </message>
    <message>
        <source>The deck &quot;%1&quot; has no card left.</source>
        <translation>Im Kartenstapel „%1“ ist keine Karte mehr.</translation>
    </message>
    <message>
        <source>%1 is masked from you, so you cannot put it into a deck.</source>
        <translation>%1 ist für Sie maskiert, daher können Sie diesen Spielstein in keinen Kartenstapel legen.</translation>
    </message>
    <message>
        <source>%1 is not a mat on that map.</source>
        <translation>%1 ist keine Unterlage auf diesem Spielplan.</translation>
    </message>
    <message>
        <source>There is no piece &quot;%1&quot; in view.</source>
        <translation>Es ist kein Spielstein „%1“ sichtbar.</translation>
    </message>
    <message>
        <source>%1 is a deck. Only its cards can be edited.</source>
        <translation>%1 ist ein Kartenstapel. Nur seine Karten lassen sich bearbeiten.</translation>
    </message>
    <message>
        <source>%1 lies face down in a deck. Name the deck to draw its top card.</source>
        <translation>%1 liegt verdeckt in einem Kartenstapel. Nennen Sie den Kartenstapel, um die oberste Karte zu ziehen.</translation>
    </message>
    <message>
        <source>%1 is on no map. Only the referee may edit it.</source>
        <translation>%1 liegt auf keinem Spielplan. Nur der Schiedsrichter darf diesen Spielstein bearbeiten.</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces</source>
        <comment>selection</comment>
        <extracomment>In place of a piece&apos;s name, as in &quot;Move 3 pieces&quot;</extracomment>
        <translation>
            <numerusform>%n Spielstein</numerusform>
            <numerusform>%n Spielsteine</numerusform>
        </translation>
    </message>
    <message>
        <source>No piece is named.</source>
        <translation>Es ist kein Spielstein genannt.</translation>
    </message>
    <message>
        <source>%1 is masked from you.</source>
        <translation>%1 ist für Sie maskiert.</translation>
    </message>
    <message>
        <source>a piece</source>
        <extracomment>In place of a piece&apos;s name, as in &quot;Move a piece&quot;</extracomment>
        <translation>Spielstein</translation>
    </message>
    <message>
        <source>An answer cannot be a formula in braces.</source>
        <translation>Eine Antwort darf keine Formel in geschweiften Klammern sein.</translation>
    </message>
    <message>
        <source>The game has too many pieces and stacks to be edited.</source>
        <translation>Das Spiel hat zu viele Spielsteine und Stapel, um bearbeitet zu werden.</translation>
    </message>
    <message>
        <source>The text holds an Escape character (U+001B), which VASSAL&apos;s files cannot store.</source>
        <translation>Der Text enthält ein Escape-Zeichen (U+001B), das sich in VASSAL-Dateien nicht speichern lässt.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>layer</comment>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Level %1</source>
        <comment>layer</comment>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>On</source>
        <comment>layer</comment>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>Ich</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>The level must be from 1 to %1, or negative for off, not %2.</source>
        <translation>Die Stufe muss zwischen 1 und %1 liegen oder für „aus“ negativ sein, nicht %2.</translation>
    </message>
    <message>
        <source>The value must be from %1 to %2, not %3.</source>
        <translation>Der Wert muss zwischen %1 und %2 liegen; %3 ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>The value must be true or false, not &quot;%1&quot;.</source>
        <translation>Der Wert muss true oder false sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an angle in degrees.</source>
        <translation>„%1“ ist kein Winkel in Grad.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of: %2.</source>
        <translation>„%1“ ist keiner dieser Werte: %2.</translation>
    </message>
    <message>
        <source>There is no trait &quot;%1&quot; in view that can be edited.</source>
        <translation>Es gibt kein sichtbares Merkmal „%1“, das sich bearbeiten lässt.</translation>
    </message>
    <message>
        <source>The trait &quot;%1&quot; has no field &quot;%2&quot; that can be edited. It has: %3.</source>
        <translation>Das Merkmal „%1“ hat kein bearbeitbares Feld „%2“. Vorhanden: %3.</translation>
    </message>
    <message>
        <source>Several traits are called &quot;%1&quot;. Give the field, or one&apos;s index: %2.</source>
        <translation>Mehrere Merkmale heißen „%1“. Geben Sie das Feld oder einen Index an: %2.</translation>
    </message>
    <message>
        <source>You hold no side, so name the owner&apos;s.</source>
        <translation>Sie spielen keine Seite; nennen Sie daher die des Besitzers.</translation>
    </message>
    <message>
        <source>You gave no password, so name the owner.</source>
        <translation>Sie haben kein Passwort angegeben; nennen Sie daher den Besitzer.</translation>
    </message>
    <message>
        <source>%1 holds no side.</source>
        <translation>%1 spielt keine Seite.</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>%1 für %2 setzen</translation>
    </message>
    <message>
        <source>%1 is damaged, or was written by another version of this program.</source>
        <translation>%1 ist beschädigt oder stammt von einer anderen Version dieses Programms.</translation>
    </message>
    <message>
        <source>%1: cannot keep unsaved edits in this folder.</source>
        <translation>%1: In diesem Ordner lassen sich ungespeicherte Änderungen nicht sichern.</translation>
    </message>
    <message>
        <source>%1 has changed since it was edited, so the unsaved edits no longer fit it.</source>
        <translation>%1 hat sich seit der Bearbeitung geändert, daher passen die ungespeicherten Änderungen nicht mehr dazu.</translation>
    </message>
    <message>
        <source>%1 resets to a level that is no number.</source>
        <translation>%1 setzt auf eine Stufe zurück, die keine Zahl ist.</translation>
    </message>
    <message>
        <source>%1 finds no place to send the piece to.</source>
        <translation>%1 findet keinen Zielort für den Spielstein.</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Kartenstapel</translation>
    </message>
    <message>
        <source>%1 names a deck that is not in the game.</source>
        <translation>%1 nennt einen Kartenstapel, der nicht im Spiel ist.</translation>
    </message>
    <message>
        <source>%1 names a piece that the module does not have.</source>
        <translation>%1 nennt einen Spielstein, den das Modul nicht hat.</translation>
    </message>
    <message>
        <source>%1 names a global property that the module does not have.</source>
        <translation>%1 nennt eine globale Eigenschaft, die das Modul nicht hat.</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>Angle, in degrees clockwise</source>
        <translation>Winkel, in Grad im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>Pivot by, in degrees clockwise</source>
        <translation>Schwenkwinkel, in Grad im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>A hidden piece belongs to a player, and you gave no password.</source>
        <translation>Ein versteckter Spielstein gehört einem Spieler, und Sie haben kein Passwort angegeben.</translation>
    </message>
    <message>
        <source>A trait of a piece that is not in view</source>
        <extracomment>The subject of a sentence about a fault</extracomment>
        <translation>Ein Merkmal eines nicht sichtbaren Spielsteins</translation>
    </message>
    <message>
        <source>The trait %1 &quot;%2&quot; of %3</source>
        <extracomment>The subject of a sentence about a fault. %1 is the kind of trait, %2 its name, %3 the piece</extracomment>
        <translation>Das Merkmal %1 „%2“ von %3</translation>
    </message>
    <message>
        <source>There is no deck &quot;%1&quot; in view.</source>
        <translation>Es ist kein Kartenstapel „%1“ sichtbar.</translation>
    </message>
    <message>
        <source>The place is on no map.</source>
        <translation>Der Ort liegt auf keinem Spielplan.</translation>
    </message>
    <message>
        <source>The map &quot;%1&quot; is private. Only its owner and the referee may put pieces on it.</source>
        <translation>Der Spielplan „%1“ ist privat. Nur sein Besitzer und der Schiedsrichter dürfen Spielsteine darauf legen.</translation>
    </message>
    <message>
        <source>%1,%2 lies outside the map &quot;%3&quot;.</source>
        <translation>%1,%2 liegt außerhalb des Spielplans „%3“.</translation>
    </message>
    <message>
        <source>Only the referee may change the order of a deck.</source>
        <translation>Nur der Schiedsrichter darf die Reihenfolge eines Kartenstapels ändern.</translation>
    </message>
    <message>
        <source>The index must be from 0 to %1, not %2.</source>
        <translation>Der Index muss zwischen 0 und %1 liegen; %2 ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>Restack %1</source>
        <translation>%1 umstapeln</translation>
    </message>
    <message>
        <source>The module has no map &quot;%1&quot; with a choice of boards.</source>
        <translation>Das Modul hat keinen Spielplan „%1“ mit wählbaren Brettern.</translation>
    </message>
    <message>
        <source>A predefined set-up has its own boards.</source>
        <translation>Eine vordefinierte Aufstellung hat ihre eigenen Bretter.</translation>
    </message>
    <message>
        <source>This module has Java code of its own, which Hexlens does not run: %1. Whatever that does in VASSAL will not happen here.</source>
        <translation>Dieses Modul hat eigenen Java-Code, den Hexlens nicht ausführt: %1. Was er in VASSAL bewirkt, geschieht hier nicht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text or a number.</source>
        <translation>„%1“ muss ein Text oder eine Zahl sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number.</source>
        <translation>„%1“ muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of: %2.</source>
        <translation>„%1“ muss einer dieser Werte sein: %2.</translation>
    </message>
    <message>
        <source>Give only one of &quot;piece&quot;, &quot;pieces&quot;, &quot;where&quot; and &quot;deck&quot;.</source>
        <translation>Geben Sie nur eines der Felder „piece“, „pieces“, „where“ und „deck“ an.</translation>
    </message>
    <message>
        <source>Give either &quot;to&quot;, or &quot;x&quot; and &quot;y&quot;.</source>
        <translation>Geben Sie entweder „to“ oder „x“ und „y“ an.</translation>
    </message>
    <message>
        <source>&quot;where&quot; is empty.</source>
        <translation>„where“ ist leer.</translation>
    </message>
    <message>
        <source>No piece in view fits %1.</source>
        <translation>Kein sichtbarer Spielstein passt zu %1.</translation>
    </message>
    <message>
        <source>Give one of &quot;text&quot;, &quot;entry&quot; and &quot;key&quot;.</source>
        <translation>Geben Sie eines der Felder „text“, „entry“ und „key“ an.</translation>
    </message>
    <message>
        <source>An order is an object whose &quot;do&quot; says what to do.</source>
        <translation>Eine Anweisung ist ein Objekt, dessen „do“ sagt, was zu tun ist.</translation>
    </message>
    <message>
        <source>There is no order &quot;%1&quot;.</source>
        <translation>Es gibt keine Anweisung „%1“.</translation>
    </message>
    <message>
        <source>order %1 (%2)</source>
        <translation>Anweisung %1 (%2)</translation>
    </message>
    <message>
        <source>Order %1 rolls, shuffles or draws. A dry run shows neither it nor those after it.</source>
        <translation>Anweisung %1 würfelt, mischt oder zieht. Ein Probelauf zeigt weder sie noch die folgenden.</translation>
    </message>
    <message>
        <source>No player is &quot;%1&quot;.</source>
        <translation>Es gibt keinen Spieler „%1“.</translation>
    </message>
    <message>
        <source>%1 must be a field of its own.</source>
        <translation>%1 muss ein eigenes Feld sein.</translation>
    </message>
    <message>
        <source>Several slots are called &quot;%1&quot;. Give one&apos;s gpid: %2</source>
        <translation>Mehrere Paletteneinträge heißen „%1“. Geben Sie eine gpid an: %2</translation>
    </message>
    <message>
        <source>The module has no piece &quot;%1&quot;.</source>
        <translation>Das Modul hat keinen Spielstein „%1“.</translation>
    </message>
    <message>
        <source>%1 is on no map. Move it onto one first.</source>
        <translation>%1 liegt auf keinem Spielplan. Bewegen Sie den Spielstein zuerst auf einen.</translation>
    </message>
    <message>
        <source>Clone %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>The property needs a name.</source>
        <translation>Die Eigenschaft braucht einen Namen.</translation>
    </message>
    <message>
        <source>Remove %1 from %2</source>
        <translation>%1 für %2 entfernen</translation>
    </message>
    <message>
        <source>Only the referee may change the roster.</source>
        <translation>Nur der Schiedsrichter darf die Spielerliste ändern.</translation>
    </message>
    <message>
        <source>Nobody holds the side &quot;%1&quot;.</source>
        <translation>Niemand spielt die Seite „%1“.</translation>
    </message>
    <message>
        <source>Free the side %1</source>
        <translation>Seite %1 freigeben</translation>
    </message>
    <message>
        <source>The new password must not be empty, or one of the words that VASSAL uses for no owner.</source>
        <translation>Das neue Passwort darf weder leer noch eines der Wörter sein, die in VASSAL für „kein Besitzer“ stehen.</translation>
    </message>
    <message>
        <source>The new password is already in use. Choose another.</source>
        <translation>Das neue Passwort ist schon vergeben. Wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>Hand over %1</source>
        <translation>%1 übergeben</translation>
    </message>
    <message>
        <source>%1 is damaged, and is never overwritten. Choose another name.</source>
        <translation>%1 ist beschädigt und wird nie überschrieben. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file. Choose another name.</source>
        <translation>%1 ist keine gewöhnliche Datei. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 was left as it is, since no backup could be kept. %2</source>
        <translation>%1 blieb unverändert, da sich keine Sicherungskopie anlegen ließ. %2</translation>
    </message>
    <message>
        <source>The module asks &quot;%1&quot;. Add the answer to &quot;answers&quot;.</source>
        <translation>Das Modul fragt „%1“. Fügen Sie die Antwort zu „answers“ hinzu.</translation>
    </message>
    <message>
        <source>The module asks &quot;%1&quot; (%2). Add the answer to &quot;answers&quot;.</source>
        <translation>Das Modul fragt „%1“ (%2). Fügen Sie die Antwort zu „answers“ hinzu.</translation>
    </message>
    <message>
        <source>There is no step %1. The last is %2.</source>
        <translation>Es gibt keinen Schritt %1. Der letzte ist %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <comment>edits</comment>
        <extracomment>%1 is the first of several edits, such as &quot;Move Hussars&quot;</extracomment>
        <translation>
            <numerusform>%1 und %n weitere Änderung</numerusform>
            <numerusform>%1 und %n weitere Änderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo %1</source>
        <extracomment>%1 is an edit, such as &quot;Move Hussars&quot;</extracomment>
        <translation>„%1“ zurücknehmen</translation>
    </message>
    <message>
        <source>The module has no such turn track.</source>
        <translation>Das Modul hat keine solche Rundenleiste.</translation>
    </message>
    <message>
        <source>The turn track has no level &quot;%1&quot;.</source>
        <translation>Die Rundenleiste hat keine Stufe „%1“.</translation>
    </message>
    <message>
        <source>%1 is not empty. Name a new folder.</source>
        <translation>%1 ist nicht leer. Geben Sie einen neuen Ordner an.</translation>
    </message>
    <message>
        <source>No log is being recorded.</source>
        <translation>Es wird kein Protokoll aufgezeichnet.</translation>
    </message>
    <message>
        <source>The log would have no steps, since nothing has changed.</source>
        <translation>Das Protokoll hätte keine Schritte, da sich nichts geändert hat.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ist beschädigt.</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Brett %1</translation>
    </message>
    <message>
        <source>There are no pieces to put on a contact sheet.</source>
        <translation>Es gibt keine Spielsteine für einen Übersichtsbogen.</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces are too many for one contact sheet.</source>
        <translation>
            <numerusform>%n Spielstein ist zu viel für einen Übersichtsbogen.</numerusform>
            <numerusform>%n Spielsteine sind zu viele für einen Übersichtsbogen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This map has no board and no piece, so there is nothing to draw.</source>
        <translation>Dieser Spielplan hat weder Brett noch Spielstein; es gibt nichts zu zeichnen.</translation>
    </message>
    <message>
        <source>The picture would be %1 × %2 pixels, which is too large. Choose a smaller area or zoom.</source>
        <translation>Das Bild wäre mit %1 × %2 Pixeln zu groß. Wählen Sie einen kleineren Ausschnitt oder Zoom.</translation>
    </message>
    <message>
        <source>REFEREE VIEW: shows secrets</source>
        <translation>SCHIEDSRICHTERSICHT: zeigt Geheimnisse</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>The image &quot;%1&quot; cannot be shown: %2</source>
        <translation>Das Bild „%1“ lässt sich nicht anzeigen: %2</translation>
    </message>
    <message>
        <source>it is damaged.</source>
        <translation>Es ist beschädigt.</translation>
    </message>
    <message>
        <source>it is not a PNG, JPEG or GIF picture</source>
        <translation>Es ist kein PNG-, JPEG- oder GIF-Bild</translation>
    </message>
    <message>
        <source>The image &quot;%1&quot; cannot be shown: %2.</source>
        <translation>Das Bild „%1“ lässt sich nicht anzeigen: %2.</translation>
    </message>
    <message>
        <source>it has more than %1 million pixels</source>
        <translation>Es hat mehr als %1 Millionen Pixel</translation>
    </message>
    <message>
        <source>The module has no image &quot;%1&quot;.</source>
        <translation>Das Modul hat kein Bild „%1“.</translation>
    </message>
    <message>
        <source>range %1</source>
        <translation>Entfernung %1</translation>
    </message>
    <message>
        <source>marginal</source>
        <translation>Grenzfall</translation>
    </message>
    <message>
        <source>over an overlay</source>
        <translation>über ein Overlay</translation>
    </message>
    <message>
        <source>it has no usable size</source>
        <translation>Es hat keine brauchbare Größe</translation>
    </message>
    <message>
        <source>A piece</source>
        <translation>Ein Spielstein</translation>
    </message>
    <message>
        <source>flips</source>
        <comment>after a piece&apos;s name</comment>
        <translation>wird umgedreht</translation>
    </message>
    <message>
        <source>gains %1</source>
        <comment>after a piece&apos;s name</comment>
        <translation>erhält %1</translation>
    </message>
    <message>
        <source>loses %1</source>
        <comment>after a piece&apos;s name</comment>
        <translation>verliert %1</translation>
    </message>
    <message>
        <source>flips to %1</source>
        <comment>after a piece&apos;s name</comment>
        <translation>wechselt zu %1</translation>
    </message>
    <message>
        <source>flips to its front</source>
        <comment>after a piece&apos;s name</comment>
        <translation>wird auf die Vorderseite gedreht</translation>
    </message>
    <message>
        <source>flips to its back</source>
        <comment>after a piece&apos;s name</comment>
        <translation>wird auf die Rückseite gedreht</translation>
    </message>
    <message>
        <source>flips to level %1</source>
        <comment>after a piece&apos;s name</comment>
        <translation>wechselt auf Stufe %1</translation>
    </message>
    <message>
        <source>sets %1 to %2</source>
        <comment>after a piece&apos;s name</comment>
        <translation>setzt %1 auf %2</translation>
    </message>
    <message>
        <source>is revealed</source>
        <comment>after a piece&apos;s name</comment>
        <translation>wird aufgedeckt</translation>
    </message>
    <message>
        <source>is masked</source>
        <comment>after a piece&apos;s name</comment>
        <translation>wird maskiert</translation>
    </message>
    <message>
        <source>is hidden</source>
        <comment>after a piece&apos;s name</comment>
        <translation>wird versteckt</translation>
    </message>
    <message>
        <source>turns to %1°</source>
        <comment>after a piece&apos;s name</comment>
        <translation>dreht auf %1°</translation>
    </message>
    <message>
        <source>is labelled &quot;%1&quot;</source>
        <comment>after a piece&apos;s name</comment>
        <translation>erhält die Beschriftung „%1“</translation>
    </message>
    <message>
        <source>sets %1 %2 → %3</source>
        <comment>after a piece&apos;s name</comment>
        <translation>ändert %1 %2 → %3</translation>
    </message>
    <message>
        <source>is marked as moved</source>
        <comment>after a piece&apos;s name</comment>
        <translation>wird als bewegt markiert</translation>
    </message>
    <message>
        <source>loses its moved mark</source>
        <comment>after a piece&apos;s name</comment>
        <translation>gilt nicht mehr als bewegt</translation>
    </message>
    <message>
        <source>changes its %1</source>
        <comment>after a piece&apos;s name</comment>
        <extracomment>%1 is a kind of trait, such as &quot;Area of effect&quot;</extracomment>
        <translation>ändert das Merkmal „%1“</translation>
    </message>
    <message>
        <source>no map</source>
        <comment>in place of a location</comment>
        <translation>(kein Spielplan)</translation>
    </message>
    <message>
        <source>appears at %1</source>
        <comment>after a piece&apos;s name</comment>
        <translation>erscheint in %1</translation>
    </message>
    <message>
        <source>appears on %1</source>
        <comment>after a piece&apos;s name</comment>
        <translation>erscheint auf %1</translation>
    </message>
    <message>
        <source>is gone from %1</source>
        <comment>after a piece&apos;s name</comment>
        <translation>verschwindet von %1</translation>
    </message>
    <message>
        <source>off-grid</source>
        <comment>in place of a location</comment>
        <translation>außerhalb des Rasters</translation>
    </message>
    <message>
        <source>moves within %1</source>
        <comment>after a piece&apos;s name</comment>
        <translation>zieht innerhalb von %1</translation>
    </message>
    <message>
        <source>moves %1 → %2</source>
        <comment>after a piece&apos;s name</comment>
        <translation>zieht %1 → %2</translation>
    </message>
    <message>
        <source>changes place in its stack</source>
        <comment>after a piece&apos;s name</comment>
        <translation>wechselt den Platz im Stapel</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>what a piece does</comment>
        <extracomment>%1 is a piece&apos;s name. %2 is one or more of the texts marked &quot;after a piece&apos;s name&quot;, with commas between</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>is rebuilt with other traits</source>
        <comment>after a piece&apos;s name</comment>
        <translation>erhält andere Merkmale</translation>
    </message>
    <message>
        <source>The turn is now %1</source>
        <translation>Die Runde ist jetzt %1</translation>
    </message>
    <message>
        <source>%1 leaves the game</source>
        <translation>%1 verlässt das Spiel</translation>
    </message>
    <message>
        <source>%1 joins as %2</source>
        <translation>%1 tritt als %2 bei</translation>
    </message>
    <message>
        <source>%1: changed</source>
        <translation>%1: geändert</translation>
    </message>
    <message>
        <source>%1 now has the boards %2</source>
        <translation>%1 hat jetzt die Bretter %2</translation>
    </message>
    <message>
        <source>Line of sight %1 → %2</source>
        <translation>Sichtlinie %1 → %2</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <extracomment>%1 is a sentence, such as &quot;Hussars moves A1 → B1&quot;. %2 is a piece that does the same</extracomment>
        <translation>%1, ebenso %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n others</source>
        <extracomment>%1 is a sentence, such as &quot;Hussars moves A1 → B1&quot;. Other pieces do the same</extracomment>
        <translation>
            <numerusform>%1, ebenso %n weiterer</numerusform>
            <numerusform>%1, ebenso %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Palettes</source>
        <translation>Paletten</translation>
    </message>
    <message>
        <source>At-start stacks</source>
        <translation>Startstapel</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Kartenstapel</translation>
    </message>
    <message>
        <source>Prototypes</source>
        <translation>Prototypen</translation>
    </message>
    <message>
        <source>Maps, boards and grids</source>
        <translation>Spielpläne, Bretter und Raster</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Turn track</source>
        <translation>Rundenleiste</translation>
    </message>
    <message>
        <source>Global properties</source>
        <translation>Globale Eigenschaften</translation>
    </message>
    <message>
        <source>Key commands</source>
        <translation>Tastenbefehle</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Spielhilfen</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>observer</source>
        <comment>in place of a side: Ann joins as observer</comment>
        <translation>Beobachter</translation>
    </message>
    <message numerus="yes">
        <source>%n cards, face down</source>
        <translation>
            <numerusform>%n Karte, verdeckt</numerusform>
            <numerusform>%n Karten, verdeckt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>All %1</source>
        <comment>rolls of the kind DR or dr</comment>
        <translation>Alle %1</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <comment>player</comment>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>The log does not say what dice these were, so there is no verdict.</source>
        <translation>Das Protokoll sagt nicht, welche Würfel das waren, daher gibt es kein Urteil.</translation>
    </message>
    <message>
        <source>Too few rolls to tell: a verdict takes %1.</source>
        <translation>Zu wenige Würfe: Für ein Urteil sind %1 nötig.</translation>
    </message>
    <message>
        <source>Nothing unusual: fair dice stray this far from the mean in %1% of games.</source>
        <translation>Nichts Ungewöhnliches: Faire Würfel weichen in %1&#xa0;% der Partien so weit vom Mittelwert ab.</translation>
    </message>
    <message>
        <source>Within chance: fair dice stray this far in %1% of games, but with this many tests one often does.</source>
        <translation>Im Rahmen des Zufalls: Faire Würfel weichen in %1&#xa0;% der Partien so weit ab, aber bei so vielen Tests kommt das oft einmal vor.</translation>
    </message>
    <message>
        <source>Within chance: fair dice stray this far once in %1 games, but with this many tests one often does.</source>
        <translation>Im Rahmen des Zufalls: Faire Würfel weichen in einer von %1 Partien so weit ab, aber bei so vielen Tests kommt das oft einmal vor.</translation>
    </message>
    <message>
        <source>Unusually high: fair dice stray this far less than once in a million games.</source>
        <translation>Ungewöhnlich hoch: Faire Würfel weichen in weniger als einer von einer Million Partien so weit ab.</translation>
    </message>
    <message>
        <source>Unusually high: fair dice stray this far in %1% of games.</source>
        <translation>Ungewöhnlich hoch: Faire Würfel weichen in %1&#xa0;% der Partien so weit ab.</translation>
    </message>
    <message>
        <source>Unusually high: fair dice stray this far once in %1 games.</source>
        <translation>Ungewöhnlich hoch: Faire Würfel weichen in einer von %1 Partien so weit ab.</translation>
    </message>
    <message>
        <source>Unusually low: fair dice stray this far less than once in a million games.</source>
        <translation>Ungewöhnlich niedrig: Faire Würfel weichen in weniger als einer von einer Million Partien so weit ab.</translation>
    </message>
    <message>
        <source>Unusually low: fair dice stray this far in %1% of games.</source>
        <translation>Ungewöhnlich niedrig: Faire Würfel weichen in %1&#xa0;% der Partien so weit ab.</translation>
    </message>
    <message>
        <source>Unusually low: fair dice stray this far once in %1 games.</source>
        <translation>Ungewöhnlich niedrig: Faire Würfel weichen in einer von %1 Partien so weit ab.</translation>
    </message>
    <message>
        <source>The mean is ordinary, but a result came up far more or less often than it should.</source>
        <translation>Der Mittelwert ist unauffällig, aber ein Ergebnis fiel weit öfter oder seltener als zu erwarten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is still on the map, but a later piece has taken its id %2.</source>
        <translation>„%1“ liegt noch auf dem Spielplan, aber ein späterer Spielstein hat die ID %2 übernommen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2) is on no map.</source>
        <translation>„%1“ (%2) liegt auf keinem Spielplan.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2) was lost from its stack or its map, and is drawn nowhere.</source>
        <translation>„%1“ (%2) ist aus dem Stapel oder vom Spielplan verloren gegangen und wird nirgends gezeichnet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2) lies beyond the edge of its map.</source>
        <translation>„%1“ (%2) liegt jenseits des Spielplanrands.</translation>
    </message>
    <message>
        <source>The module uses its own Java class %1. Hexlens runs no module code, so its effect is not shown.</source>
        <translation>Das Modul verwendet die eigene Java-Klasse %1. Hexlens führt keinen Modulcode aus, daher wird ihre Wirkung nicht gezeigt.</translation>
    </message>
    <message>
        <source>The trait &quot;%1&quot; is unknown. It is kept, and what is inside it is shown.</source>
        <translation>Das Merkmal „%1“ ist unbekannt. Es bleibt erhalten, und was darin liegt, wird gezeigt.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>Step %1: %2 does not go on from where the log before it ends.</source>
        <translation>Schritt %1: %2 schließt nicht an das Ende des vorigen Protokolls an.</translation>
    </message>
    <message>
        <source>The module has no file &quot;%1&quot; for its set-up &quot;%2&quot;.</source>
        <translation>Dem Modul fehlt die Datei „%1“ für seine Aufstellung „%2“.</translation>
    </message>
    <message>
        <source>level %1 of %2</source>
        <translation>Stufe %1 von %2</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>durch %1</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>niemand</translation>
    </message>
    <message>
        <source>The expression %1 has no closing brace.</source>
        <translation>Dem Ausdruck %1 fehlt die schließende geschweifte Klammer.</translation>
    </message>
    <message>
        <source>The expression %1 cannot be read: %2</source>
        <translation>Der Ausdruck %1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>The search %1 fails for some pieces: %2</source>
        <translation>Die Suche %1 scheitert bei einigen Spielsteinen: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces are called &quot;%1&quot;. Give one&apos;s id: %2</source>
        <translation>
            <numerusform>%n Spielstein heißt „%1“. Geben Sie seine ID an: %2</numerusform>
            <numerusform>%n Spielsteine heißen „%1“. Geben Sie eine ID an: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (face numbers)</source>
        <translation>%1 (Nummern der Würfelseiten)</translation>
    </message>
    <message>
        <source>%1 to %2: range %3</source>
        <translation>%1 nach %2: Entfernung %3</translation>
    </message>
    <message>
        <source>Crosses %1</source>
        <translation>Kreuzt %1</translation>
    </message>
    <message>
        <source>The module has no line-of-sight thread on this map, so VASSAL could not show the line.</source>
        <translation>Das Modul hat auf diesem Spielplan keinen Sichtlinienfaden, daher könnte VASSAL die Linie nicht zeigen.</translation>
    </message>
    <message>
        <source>%1 begins, and does not follow on from the log before</source>
        <translation>%1 beginnt und schließt nicht an das vorige Protokoll an</translation>
    </message>
    <message>
        <source>%1 is rolled: %2</source>
        <translation>%1 wird gewürfelt: %2</translation>
    </message>
    <message>
        <source>%1 rolls %2: %3</source>
        <translation>%1 würfelt %2: %3</translation>
    </message>
    <message>
        <source>%1 begins</source>
        <comment>a log</comment>
        <translation>%1 beginnt</translation>
    </message>
    <message>
        <source>%1 begins; its first step repeats the log before</source>
        <translation>%1 beginnt; der erste Schritt wiederholt das vorige Protokoll</translation>
    </message>
    <message numerus="yes">
        <source>%1 begins; its first %n steps repeat the log before</source>
        <translation>
            <numerusform>%1 beginnt; %n Schritt am Anfang wiederholt das vorige Protokoll</numerusform>
            <numerusform>%1 beginnt; die ersten %n Schritte wiederholen das vorige Protokoll</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1; and %n more</source>
        <extracomment>%1 is two sentences about a step, in which more things happen</extracomment>
        <translation>
            <numerusform>%1; und %n weitere Änderung</numerusform>
            <numerusform>%1; und %n weitere Änderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>A flare</source>
        <translation>Ein Leuchtsignal</translation>
    </message>
    <message>
        <source>Nothing in view changes</source>
        <translation>Nichts Sichtbares ändert sich</translation>
    </message>
    <message>
        <source>A stack is put in order</source>
        <translation>Ein Stapel wird geordnet</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rücknahme: %1</translation>
    </message>
    <message>
        <source>Describing the steps</source>
        <translation>Schritte werden beschrieben</translation>
    </message>
    <message>
        <source>Scenario notes</source>
        <translation>Szenarionotizen</translation>
    </message>
    <message>
        <source>Public notes</source>
        <translation>Öffentliche Notizen</translation>
    </message>
    <message>
        <source>Private notes of %1</source>
        <translation>Private Notizen von %1</translation>
    </message>
    <message>
        <source>Delayed note &quot;%1&quot;, not yet revealed</source>
        <translation>Versiegelte Notiz „%1“, noch nicht aufgedeckt</translation>
    </message>
    <message>
        <source>Delayed note &quot;%1&quot;</source>
        <translation>Versiegelte Notiz „%1“</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>columns of a board</comment>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>full hexes</source>
        <translation>ganze Hexfelder</translation>
    </message>
    <message>
        <source>rows %1 to %2</source>
        <translation>Reihen %1 bis %2</translation>
    </message>
    <message>
        <source>ELR %1</source>
        <translation>ELR %1</translation>
    </message>
    <message>
        <source>SAN %1</source>
        <translation>SAN %1</translation>
    </message>
    <message>
        <source>booby traps %1</source>
        <translation>Sprengfallen %1</translation>
    </message>
    <message>
        <source>%1 black and %2 red left</source>
        <comment>chits</comment>
        <translation>noch %1 × schwarz und %2 × rot</translation>
    </message>
    <message>
        <source>red</source>
        <comment>chit</comment>
        <translation>rot</translation>
    </message>
    <message>
        <source>black</source>
        <comment>chit</comment>
        <translation>schwarz</translation>
    </message>
    <message>
        <source>reversed</source>
        <comment>board</comment>
        <translation>gedreht</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>an overlay on a hex</comment>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Axis</source>
        <comment>side</comment>
        <translation>Achse</translation>
    </message>
    <message>
        <source>nothing drawn</source>
        <translation>nichts gezogen</translation>
    </message>
    <message>
        <source>drawn: %1</source>
        <translation>gezogen: %1</translation>
    </message>
    <message>
        <source>Moves first</source>
        <translation>Zieht zuerst</translation>
    </message>
    <message>
        <source>Allied</source>
        <translation>Alliierte</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Artillery %1</source>
        <translation>Artillerie %1</translation>
    </message>
    <message>
        <source>%1 has no steps to animate. Only a log (.vlog) has.</source>
        <translation>%1 hat keine Schritte für eine Animation. Die hat nur ein Protokoll (.vlog).</translation>
    </message>
    <message>
        <source>Steps %1 to %2 are not a range of this log, which runs from 0 to %3.</source>
        <translation>Die Schritte %1 bis %2 sind kein Abschnitt dieses Protokolls, das von 0 bis %3 reicht.</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Anfang</translation>
    </message>
    <message>
        <source>The position after step %1</source>
        <translation>Die Stellung nach Schritt %1</translation>
    </message>
    <message>
        <source>%1: an animation is a .gif, a .webp, or a folder for PNG frames.</source>
        <translation>%1: Eine Animation ist eine .gif- oder .webp-Datei oder ein Ordner für PNG-Einzelbilder.</translation>
    </message>
    <message>
        <source>Drawing the frames</source>
        <translation>Einzelbilder werden gezeichnet</translation>
    </message>
    <message>
        <source>%1: cannot put the frames there.</source>
        <translation>%1: Die Einzelbilder lassen sich dort nicht ablegen.</translation>
    </message>
    <message>
        <source>%1 already exists. Frames go into a new or empty folder.</source>
        <translation>%1 ist bereits vorhanden. Einzelbilder kommen in einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>%1: cannot make the folder: %2</source>
        <translation>%1: Der Ordner lässt sich nicht anlegen: %2</translation>
    </message>
    <message>
        <source>the animation would run for too long.</source>
        <translation>Die Animation würde zu lange dauern.</translation>
    </message>
    <message>
        <source>libwebp is of another version.</source>
        <translation>libwebp hat eine andere Version.</translation>
    </message>
    <message>
        <source>WebP allows %1 pixels a side. Choose a smaller area or zoom.</source>
        <translation>WebP erlaubt %1 Pixel je Kante. Wählen Sie einen kleineren Ausschnitt oder Zoom.</translation>
    </message>
    <message>
        <source>there is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht.</translation>
    </message>
    <message>
        <source>Board %1 uses the terrain code %2, which the module&apos;s table lacks. Lines over that terrain have no LOS data; a newer module may know it.</source>
        <translation>Brett %1 verwendet den Geländecode %2, der in der Tabelle des Moduls fehlt. Linien über dieses Gelände haben keine LOS-Daten; ein neueres Modul kennt ihn vielleicht.</translation>
    </message>
    <message>
        <source>Board %1: line of sight leaves out the image %2, which cannot be read.</source>
        <translation>Brett %1: Sichtlinien berücksichtigen das Bild %2 nicht, da es sich nicht lesen lässt.</translation>
    </message>
    <message>
        <source>there is no table of terrain, which VASL&apos;s module holds.</source>
        <translation>Die Geländetabelle aus dem VASL-Modul fehlt.</translation>
    </message>
    <message>
        <source>Preparing line of sight</source>
        <translation>Sichtlinien werden vorbereitet</translation>
    </message>
    <message>
        <source>Lines that touch board %1 have no LOS data: %2</source>
        <translation>Linien, die Brett %1 berühren, haben keine LOS-Daten: %2</translation>
    </message>
    <message>
        <source>hexes of %1 × %2 pixels cannot be.</source>
        <translation>Hexfelder von %1 × %2 Pixeln kann es nicht geben.</translation>
    </message>
    <message>
        <source>The map has no VASL board, and so no line of sight.</source>
        <translation>Der Spielplan hat kein VASL-Brett und daher keine Sichtlinien.</translation>
    </message>
    <message>
        <source>A map of %1 × %2 pixels is too large for line of sight.</source>
        <translation>Ein Spielplan von %1 × %2 Pixeln ist für Sichtlinien zu groß.</translation>
    </message>
    <message>
        <source>Board %1: the transformation %2 does not change line of sight, since the module&apos;s entry for it (%3) cannot be followed.</source>
        <translation>Brett %1: Die Umwandlung %2 ändert keine Sichtlinien, da sich ihr Eintrag im Modul (%3) nicht auswerten lässt.</translation>
    </message>
    <message>
        <source>A delayed note</source>
        <translation>Versiegelte Notiz</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>&amp;Reveal it to everyone</source>
        <translation>Für alle &amp;aufdecken</translation>
    </message>
    <message>
        <source>A stored property</source>
        <translation>Gespeicherte Eigenschaft</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation>&amp;Wert:</translation>
    </message>
    <message>
        <source>&amp;Remove the property</source>
        <translation>Eigenschaft &amp;entfernen</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Bewegen nach</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>&amp;Hex, zone, deck or x,y:</source>
        <translation>&amp;Hexfeld, Zone, Kartenstapel oder x,y:</translation>
    </message>
    <message>
        <source>&amp;Map:</source>
        <translation>&amp;Spielplan:</translation>
    </message>
    <message>
        <source>Repair the roster</source>
        <translation>Spielerliste reparieren</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>For a player who has lost their password or left. A new password also gets the player&apos;s masked and hidden pieces and private notes. Without one, the side is freed.</source>
        <translation>Für Spieler, die ihr Passwort verloren haben oder ausgestiegen sind. Auf ein neues Passwort gehen auch die maskierten und versteckten Spielsteine und die privaten Notizen des Spielers über. Ohne neues Passwort wird die Seite freigegeben.</translation>
    </message>
    <message>
        <source>P&amp;layer:</source>
        <translation>&amp;Spieler:</translation>
    </message>
    <message>
        <source>New &amp;password:</source>
        <translation>Neues &amp;Passwort:</translation>
    </message>
    <message>
        <source>New &amp;name:</source>
        <translation>Neuer &amp;Name:</translation>
    </message>
    <message>
        <source>as before</source>
        <translation>wie bisher</translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation>Die ersten %1 sind aufgelistet.</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>no LOS data</source>
        <translation>keine LOS-Daten</translation>
    </message>
    <message>
        <source>%1 has no LOS data.</source>
        <translation>%1 hat keine LOS-Daten.</translation>
    </message>
    <message>
        <source>%1 is a version of board %2, which this game does not have.</source>
        <translation>%1 ist eine Version von Brett %2, das in diesem Spiel nicht vorkommt.</translation>
    </message>
    <message>
        <source>Lines that are open, and blocked the other way: %1.</source>
        <translation>Linien, die frei, in Gegenrichtung aber blockiert sind: %1.</translation>
    </message>
    <message>
        <source>Lines that differ in the other version: %1. Locations lost: %2; gained: %3.</source>
        <translation>Linien, die in der anderen Version abweichen: %1. Entfallene Positionen: %2; neue: %3.</translation>
    </message>
    <message>
        <source>%1: %2 here, %3 there</source>
        <translation>%1: hier %2, dort %3</translation>
    </message>
    <message>
        <source>&amp;Terrain Layer</source>
        <translation>Gelän&amp;de einblenden</translation>
    </message>
    <message>
        <source>&amp;Elevation Layer</source>
        <translation>Höh&amp;en einblenden</translation>
    </message>
    <message>
        <source>&amp;Line of Sight or Ruler</source>
        <translation>Sicht&amp;linie oder Lineal</translation>
    </message>
    <message>
        <source>&amp;Visibility Map</source>
        <translation>Sicht&amp;feld</translation>
    </message>
    <message>
        <source>Shade all that is hindered or blocked from the hex under the pointer (V)</source>
        <translation>Alles schattieren, wohin die Sicht vom Hexfeld unter dem Mauszeiger behindert oder blockiert ist (V)</translation>
    </message>
    <message>
        <source>LOS</source>
        <translation>LOS</translation>
    </message>
    <message>
        <source>For Board &amp;Makers</source>
        <translation>Für &amp;Brettdesigner</translation>
    </message>
    <message>
        <source>List &amp;One-Way Lines</source>
        <translation>&amp;Einseitige Sichtlinien auflisten</translation>
    </message>
    <message>
        <source>&amp;Compare with Another Version of a Board…</source>
        <translation>Mit anderer Version eines Bretts &amp;vergleichen…</translation>
    </message>
    <message>
        <source>The other version of the board</source>
        <translation>Die andere Version des Bretts</translation>
    </message>
    <message>
        <source>%1 · upper floor</source>
        <translation>%1 · Obergeschoss</translation>
    </message>
    <message>
        <source>%1 · bypass</source>
        <translation>%1 · Bypass</translation>
    </message>
    <message>
        <source>From prototype</source>
        <translation>Aus Prototyp</translation>
    </message>
    <message>
        <source>Raw type</source>
        <translation>Typ (roh)</translation>
    </message>
    <message>
        <source>Raw state</source>
        <translation>Zustand (roh)</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>Anderswo</translation>
    </message>
    <message>
        <source>On no map</source>
        <translation>Auf keinem Spielplan</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(ohne Namen)</translation>
    </message>
    <message>
        <source>Face-down cards: %1</source>
        <translation>Verdeckte Karten: %1</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Gefunden: %1</translation>
    </message>
    <message>
        <source>° clockwise</source>
        <translation>° im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>road %1</source>
        <translation>Straße %1</translation>
    </message>
    <message>
        <source>cost %1</source>
        <translation>Kosten %1</translation>
    </message>
    <message>
        <source>extra %1</source>
        <translation>Zuschlag %1</translation>
    </message>
    <message>
        <source>cancels %1</source>
        <translation>hebt %1 auf</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>beendet die Bewegung</translation>
    </message>
    <message>
        <source>blocks sight</source>
        <translation>blockiert die Sicht</translation>
    </message>
    <message>
        <source>blocks zones</source>
        <translation>blockiert Kontrollzonen</translation>
    </message>
    <message>
        <source>blocks attacks</source>
        <translation>blockiert Angriffe</translation>
    </message>
    <message>
        <source>%1 places, points left: %2</source>
        <translation>Orte: %1, übrige Punkte: %2</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Kürzel</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Check: all is well</source>
        <translation>Prüfung: alles in Ordnung</translation>
    </message>
    <message>
        <source>Check: to mend  (%1)</source>
        <translation>Prüfung: zu beheben  (%1)</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>%1 bestanden</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation>&amp;Passwort:</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Ihr &amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Side:</source>
        <translation>&amp;Seite:</translation>
    </message>
    <message>
        <source>Use the password of your VASSAL preferences, and no valuable one: saves and logs hold it in the clear.</source>
        <translation>Verwenden Sie das Passwort aus Ihren VASSAL-Einstellungen, aber kein wichtiges: Spielstände und Protokolle enthalten es im Klartext.</translation>
    </message>
    <message>
        <source>No side</source>
        <translation>Keine Seite</translation>
    </message>
    <message>
        <source>Beside the deck</source>
        <translation>Neben den Kartenstapel</translation>
    </message>
    <message>
        <source>In the sample game, the passwords are &quot;red&quot; and &quot;blue&quot;.</source>
        <translation>Im Beispielspiel lauten die Passwörter „red“ und „blue“.</translation>
    </message>
    <message>
        <source>Nobody with that password has joined this game. Check it, or choose a side.</source>
        <translation>Mit diesem Passwort ist niemand dem Spiel beigetreten. Prüfen Sie es, oder wählen Sie eine Seite.</translation>
    </message>
    <message>
        <source>New game of %1</source>
        <translation>Neue Partie %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>Se&amp;t-up:</source>
        <translation>&amp;Aufstellung:</translation>
    </message>
    <message>
        <source>The module&apos;s starting position</source>
        <translation>Die Ausgangsstellung des Moduls</translation>
    </message>
    <message>
        <source>Board of %1:</source>
        <translation>Brett für %1:</translation>
    </message>
    <message>
        <source>A seat needs a password and a name.</source>
        <translation>Zum Mitspielen sind ein Passwort und ein Name nötig.</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <translation>Karten ziehen</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>&amp;How many:</source>
        <translation>&amp;Anzahl:</translation>
    </message>
    <message>
        <source>&amp;Cards:</source>
        <translation>&amp;Karten:</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>&amp;Wohin:</translation>
    </message>
    <message>
        <source>Select one or more cards.</source>
        <translation>Wählen Sie mindestens eine Karte aus.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>The boards will show when you have saved the game and opened it again.</source>
        <translation>Die Bretter erscheinen, sobald Sie das Spiel gespeichert und wieder geöffnet haben.</translation>
    </message>
    <message>
        <source>VASL&apos;s boards folder, which holds files such as bd01</source>
        <translation>Der Brettordner von VASL, mit Dateien wie bd01</translation>
    </message>
    <message>
        <source>Choose the Boards &amp;Folder…</source>
        <translation>Brett&amp;ordner wählen…</translation>
    </message>
    <message>
        <source>VASL keeps its boards outside the module. Where is your boards folder?</source>
        <translation>VASL legt seine Bretter außerhalb des Moduls ab. Wo ist Ihr Brettordner („boards“)?</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>This game has no boards yet.</source>
        <translation>Dieses Spiel hat noch keine Bretter.</translation>
    </message>
    <message>
        <source>Add Boards…</source>
        <translation>Bretter hinzufügen…</translation>
    </message>
    <message>
        <source>Overlays on this board</source>
        <translation>Overlays auf diesem Brett</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>First hex</source>
        <translation>Erstes Hexfeld</translation>
    </message>
    <message>
        <source>Second hex</source>
        <translation>Zweites Hexfeld</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>&amp;Auflegen</translation>
    </message>
    <message>
        <source>Ta&amp;ke Off</source>
        <translation>A&amp;bnehmen</translation>
    </message>
    <message>
        <source>Type the overlay&apos;s two hexes, or click them in the preview.</source>
        <translation>Geben Sie die beiden Hexfelder des Overlays ein, oder klicken Sie sie in der Vorschau an.</translation>
    </message>
    <message>
        <source>Choose an overlay first.</source>
        <translation>Wählen Sie zuerst ein Overlay.</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Erste Spalte</translation>
    </message>
    <message>
        <source>Last column</source>
        <translation>Letzte Spalte</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Erste Reihe</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>Letzte Reihe</translation>
    </message>
    <message>
        <source>Keep &amp;full hexes where columns are cut</source>
        <translation>An Schnittkanten ganze Hex&amp;felder behalten</translation>
    </message>
    <message>
        <source>Keep columns:</source>
        <translation>Spalten behalten:</translation>
    </message>
    <message>
        <source>Keep rows:</source>
        <translation>Reihen behalten:</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Flipped (&amp;turned by 180°)</source>
        <translation>Um 180° ge&amp;dreht</translation>
    </message>
    <message>
        <source>row</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Lies in column:</source>
        <translation>Liegt in Spalte:</translation>
    </message>
    <message>
        <source>&amp;Magnification:</source>
        <translation>&amp;Vergrößerung:</translation>
    </message>
    <message>
        <source>&amp;Use on All Boards</source>
        <translation>Auf &amp;alle Bretter anwenden</translation>
    </message>
    <message>
        <source>Terrain transformations</source>
        <translation>Geländeumwandlungen</translation>
    </message>
    <message>
        <source>Rules in force</source>
        <translation>Geltende Regeln</translation>
    </message>
    <message>
        <source>Tick transformations above, or type rules such as NoGrain, Winter</source>
        <translation>Oben Umwandlungen ankreuzen oder Regeln wie NoGrain, Winter eingeben</translation>
    </message>
    <message>
        <source>Zoom about the pointer</source>
        <translation>Um den Mauszeiger zoomen</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Rest on a stack</source>
        <translation>Auf einen Stapel zeigen</translation>
    </message>
    <message>
        <source>See what is in it</source>
        <translation>Seinen Inhalt sehen</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klick</translation>
    </message>
    <message>
        <source>Select a stack; with Alt, one piece; with Shift, add to the selection</source>
        <translation>Stapel auswählen; mit Alt einen Spielstein; mit Umschalt die Auswahl erweitern</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>Expand or close a stack</source>
        <translation>Stapel auffächern oder schließen</translation>
    </message>
    <message>
        <source>Drag from the bare board</source>
        <translation>Von einer freien Stelle aus ziehen</translation>
    </message>
    <message>
        <source>Select all within the band</source>
        <translation>Alles im Rahmen auswählen</translation>
    </message>
    <message>
        <source>Drag a piece</source>
        <translation>Spielstein ziehen</translation>
    </message>
    <message>
        <source>Move it; over a tab, to that map; with Shift at the end, without snapping</source>
        <translation>Ihn bewegen; über einen Reiter auf dessen Spielplan; mit Umschalt beim Loslassen ohne Einrasten</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Double click a value, or Enter</source>
        <translation>Doppelklick auf einen Wert oder Eingabetaste</translation>
    </message>
    <message>
        <source>Edit it, in the Inspector and Game panels</source>
        <translation>Ihn bearbeiten, in den Bereichen „Inspektor“ und „Spiel“</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Maus und Tasten</translation>
    </message>
    <message>
        <source>&amp;About Hexlens</source>
        <translation>Über &amp;Hexlens</translation>
    </message>
    <message>
        <source>Hexlens %1

A viewer and editor for VASSAL games, under the MIT licence. It is not part of the VASSAL project.</source>
        <translation>Hexlens %1

Ein Betrachter und Editor für VASSAL-Spiele, unter der MIT-Lizenz. Hexlens gehört nicht zum VASSAL-Projekt.</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>Unterbrochen.</translation>
    </message>
    <message>
        <source>the ZIP archive unpacks to more than %1 MiB.</source>
        <translation>Das ZIP-Archiv ist entpackt größer als %1 MiB.</translation>
    </message>
    <message>
        <source>there is not enough memory for this.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>the entry &quot;%1&quot; is damaged.</source>
        <translation>Der Eintrag „%1“ ist beschädigt.</translation>
    </message>
    <message>
        <source>the entry &quot;%1&quot; is larger than %2 MiB.</source>
        <translation>Der Eintrag „%1“ ist größer als %2 MiB.</translation>
    </message>
    <message>
        <source>the entries beside the game unpack to more than %1 MiB.</source>
        <translation>Die Einträge neben dem Spiel sind entpackt größer als %1 MiB.</translation>
    </message>
    <message>
        <source>the ZIP archive&apos;s list of entries is cut off or damaged.</source>
        <translation>Das Inhaltsverzeichnis des ZIP-Archivs ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>the file is cut short.</source>
        <translation>Die Datei ist unvollständig.</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) had to be made anew from the module, and the order of the cards is lost.</source>
        <translation>
            <numerusform>%n Kartenstapel musste aus dem Modul neu erstellt werden; die Reihenfolge der Karten ist verloren.</numerusform>
            <numerusform>%n Kartenstapel mussten aus dem Modul neu erstellt werden; die Reihenfolge der Karten ist verloren.</numerusform>
        </translation>
    </message>
    <message>
        <source>the archive holds no picture %1.</source>
        <translation>Das Archiv enthält kein Bild %1.</translation>
    </message>
    <message>
        <source>the picture %1 is damaged or too large.</source>
        <translation>Das Bild %1 ist beschädigt oder zu groß.</translation>
    </message>
    <message>
        <source>the hexes are not between %1 and %2 pixels wide and high.</source>
        <translation>Die Hexfelder sind nicht zwischen %1 und %2 Pixel breit und hoch.</translation>
    </message>
    <message>
        <source>The overlay cannot be turned that way.</source>
        <translation>Das Overlay lässt sich nicht so drehen.</translation>
    </message>
    <message>
        <source>%1 does not hold the overlay.</source>
        <translation>%1 enthält das Overlay nicht.</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>a line of sight</comment>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Hindered +%1</source>
        <comment>a line of sight</comment>
        <translation>Behindert +%1</translation>
    </message>
    <message>
        <source>Blocked</source>
        <comment>a line of sight</comment>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>%1 at %2,%3</source>
        <comment>a hex at a point in pixels</comment>
        <translation>%1 bei %2,%3</translation>
    </message>
    <message>
        <source>the table is empty. It needs a header with from_hex and to_hex.</source>
        <translation>Die Tabelle ist leer. Sie braucht eine Kopfzeile mit from_hex und to_hex.</translation>
    </message>
    <message>
        <source>The module&apos;s translation is left out. %1</source>
        <translation>Die Übersetzung des Moduls wird ausgelassen. %1</translation>
    </message>
    <message>
        <source>The map&apos;s places have names like &quot;%1&quot;.</source>
        <translation>Die Orte des Spielplans haben Namen wie „%1“.</translation>
    </message>
    <message>
        <source>Checking the moves</source>
        <translation>Züge werden geprüft</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3.</source>
        <translation>%1 zieht von %2 nach %3.</translation>
    </message>
    <message>
        <source>%1 does not move in the phase %2.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 zieht in der Phase %2 nicht.</translation>
    </message>
    <message>
        <source>The move could not be checked: %1</source>
        <translation>Der Zug ließ sich nicht prüfen: %1</translation>
    </message>
    <message>
        <source>The unit has already had to stop in this phase.</source>
        <translation>Die Einheit musste in dieser Phase bereits anhalten.</translation>
    </message>
    <message>
        <source>The way is barred by %1.</source>
        <extracomment>%1 is a terrain.</extracomment>
        <translation>Der Weg ist versperrt durch: %1.</translation>
    </message>
    <message>
        <source>Enemy zones of control are in the way.</source>
        <translation>Feindliche Kontrollzonen sind im Weg.</translation>
    </message>
    <message>
        <source>Enemy units are in the way.</source>
        <translation>Feindliche Einheiten sind im Weg.</translation>
    </message>
    <message>
        <source>It is too far, and no way there is open.</source>
        <translation>Es ist zu weit, und kein Weg dorthin ist frei.</translation>
    </message>
    <message>
        <source>The cheapest way costs %1, and the unit has %2.</source>
        <extracomment>Both are movement points.</extracomment>
        <translation>Der günstigste Weg kostet %1, und die Einheit hat %2.</translation>
    </message>
    <message>
        <source>put the citation in quotes, since the number 7.10 cannot be told from 7.1.</source>
        <translation>Setzen Sie den Verweis in Anführungszeichen, denn die Zahl 7.10 ist von 7.1 nicht zu unterscheiden.</translation>
    </message>
    <message>
        <source>the closing brace is missing.</source>
        <translation>Die schließende geschweifte Klammer fehlt.</translation>
    </message>
    <message>
        <source>the text must be one JSON object, in braces.</source>
        <translation>Der Text muss ein einziges JSON-Objekt in geschweiften Klammern sein.</translation>
    </message>
    <message>
        <source>the columns must rise from left to right, but &quot;%1&quot; does not.</source>
        <translation>Die Spalten müssen von links nach rechts ansteigen, aber „%1“ tut das nicht.</translation>
    </message>
    <message>
        <source>a row needs a result for each column. Results: %1. Columns: %2.</source>
        <translation>Eine Zeile braucht ein Ergebnis für jede Spalte. Ergebnisse: %1. Spalten: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number.</source>
        <translation>„%1“ muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation>„%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of texts.</source>
        <translation>„%1“ muss eine Liste von Texten sein.</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more.</source>
        <translation>
            <numerusform>… und %n weiterer Eintrag.</numerusform>
            <numerusform>… und %n weitere Einträge.</numerusform>
        </translation>
    </message>
    <message>
        <source>column %1</source>
        <comment>of a combat table</comment>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>%1: %2. Roll %3.</source>
        <extracomment>%1 is a combat table, %2 the strengths and the column, and %3 the dice to roll.</extracomment>
        <translation>%1: %2. Würfeln Sie %3.</translation>
    </message>
    <message>
        <source>The unit cannot reach %1.</source>
        <translation>Die Einheit kann %1 nicht erreichen.</translation>
    </message>
    <message>
        <source>The unit reaches %1 for %2: %3.</source>
        <extracomment>%1 is a hex, %2 movement points, and %3 the hexes on the way.</extracomment>
        <translation>Die Einheit erreicht %1 für %2: %3.</translation>
    </message>
    <message>
        <source>The unit must stop there.</source>
        <translation>Die Einheit muss dort anhalten.</translation>
    </message>
    <message>
        <source>The unit can reach no other place.</source>
        <translation>Die Einheit kann keinen anderen Ort erreichen.</translation>
    </message>
    <message>
        <source>%1 in %2. Movement points: %3 left, but it has had to stop.</source>
        <translation>%1 in %2. Bewegungspunkte: noch %3, aber die Einheit musste anhalten.</translation>
    </message>
    <message>
        <source>%1 in %2. Movement points: %3 left in this phase.</source>
        <translation>%1 in %2. Bewegungspunkte: noch %3 in dieser Phase.</translation>
    </message>
    <message>
        <source>%1 in %2. Movement points: %3.</source>
        <translation>%1 in %2. Bewegungspunkte: %3.</translation>
    </message>
    <message>
        <source>You have no side.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Sie spielen keine Seite.</translation>
    </message>
    <message>
        <source>You are %1.</source>
        <translation>Sie spielen %1.</translation>
    </message>
    <message>
        <source>Step %1 of %2.</source>
        <translation>Schritt %1 von %2.</translation>
    </message>
    <message>
        <source>GAME OVER, a draw: %1</source>
        <translation>SPIELENDE, unentschieden: %1</translation>
    </message>
    <message>
        <source>GAME OVER, %1 wins: %2</source>
        <translation>SPIELENDE, %1 gewinnt: %2</translation>
    </message>
    <message>
        <source>%1 to %2, range %3: blocked by %4 in %5.</source>
        <translation>%1 nach %2, Entfernung %3: blockiert durch %4 in %5.</translation>
    </message>
    <message>
        <source>%1 to %2, range %3: clear.</source>
        <translation>%1 nach %2, Entfernung %3: frei.</translation>
    </message>
    <message>
        <source>The other end, in the same form.</source>
        <translation>Das andere Ende, in derselben Form.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a unit in a hex</comment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 (cannot attack from there)</source>
        <translation>%1 (kann von dort nicht angreifen)</translation>
    </message>
    <message>
        <source>%1 (by moving to %2)</source>
        <translation>%1 (nach einem Zug nach %2)</translation>
    </message>
    <message>
        <source>Looking for threats</source>
        <translation>Bedrohungen werden gesucht</translation>
    </message>
    <message>
        <source>the file has no text.</source>
        <translation>Die Datei enthält keinen Text.</translation>
    </message>
    <message>
        <source>The erratum overrides [%1], which read: %2</source>
        <translation>Das Erratum ersetzt [%1]; dort stand: %2</translation>
    </message>
    <message>
        <source>The errata override nothing: begin each correction on a new line with the rule&apos;s number.</source>
        <translation>Die Errata ersetzen nichts: Beginnen Sie jede Korrektur in einer neuen Zeile mit der Nummer der Regel.</translation>
    </message>
    <message>
        <source>the row has more cells than the header in line %1.</source>
        <translation>Die Zeile hat mehr Zellen als die Kopfzeile in Zeile %1.</translation>
    </message>
    <message>
        <source>the example expects nothing.</source>
        <translation>Das Beispiel erwartet nichts.</translation>
    </message>
    <message>
        <source>Checking the pack</source>
        <translation>Paket wird geprüft</translation>
    </message>
    <message>
        <source>the row does not say which piece it is for.</source>
        <translation>Die Zeile gibt nicht an, für welchen Spielstein sie gilt.</translation>
    </message>
    <message>
        <source>The header needs a column &quot;name&quot;, &quot;gpid&quot; or &quot;image&quot;, or else those that &quot;keys&quot; names, and one for each rating.</source>
        <translation>Die Kopfzeile braucht eine Spalte „name“, „gpid“ oder „image“ oder die in „keys“ genannten, dazu eine für jeden Spielwert.</translation>
    </message>
    <message>
        <source>The header needs the columns %1, and one for each rating.</source>
        <translation>Die Kopfzeile braucht die Spalten %1, dazu eine für jeden Spielwert.</translation>
    </message>
    <message>
        <source>The header needs the columns &quot;hex&quot; and &quot;terrain&quot;, and for hexsides &quot;neighbour&quot;.</source>
        <translation>Die Kopfzeile braucht die Spalten „hex“ und „terrain“, für Hexseiten auch „neighbour“.</translation>
    </message>
    <message>
        <source>the data is for %1 × %2 pixels, but the picture has %3 × %4.</source>
        <translation>Die Daten gelten für %1 × %2 Pixel, das Bild hat aber %3 × %4.</translation>
    </message>
    <message>
        <source>the board is missing, or cannot be read.</source>
        <translation>Das Brett fehlt oder ist nicht lesbar.</translation>
    </message>
    <message>
        <source>the board&apos;s archive has no LOSData.</source>
        <translation>Das Archiv des Bretts enthält keine LOSData.</translation>
    </message>
    <message>
        <source>this is a legacy board.</source>
        <translation>Dies ist ein Brett im alten Format.</translation>
    </message>
    <message>
        <source>the data is no Java object stream.</source>
        <translation>Die Daten sind kein Java-Objektstrom.</translation>
    </message>
    <message>
        <source>the data has no data block at byte %1.</source>
        <translation>Die Daten haben bei Byte %1 keinen Datenblock.</translation>
    </message>
    <message>
        <source>the data is cut short.</source>
        <translation>Die Daten brechen vorzeitig ab.</translation>
    </message>
    <message>
        <source>the data claims %1 × %2 hexes in %3 × %4 pixels, which cannot be.</source>
        <translation>Die Daten nennen %1 × %2 Hexfelder auf %3 × %4 Pixeln, was nicht sein kann.</translation>
    </message>
    <message>
        <source>the data is too short: %1 bytes, where its header calls for %2.</source>
        <translation>Die Daten sind zu kurz: %1 Bytes, während ihr Kopf %2 verlangt.</translation>
    </message>
    <message>
        <source>the data is too long: %1 bytes, where its header calls for %2.</source>
        <translation>Die Daten sind zu lang: %1 Bytes, während ihr Kopf %2 verlangt.</translation>
    </message>
    <message>
        <source>the board&apos;s hexes are not the size of the first board&apos;s.</source>
        <translation>Die Hexfelder des Bretts sind nicht so groß wie die des ersten Bretts.</translation>
    </message>
    <message>
        <source>the board&apos;s hexes do not line up with the first board&apos;s.</source>
        <translation>Die Hexfelder des Bretts fluchten nicht mit denen des ersten Bretts.</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>Auf dem Brett</translation>
    </message>
    <message>
        <source>Wheel, pinch</source>
        <translation>Mausrad, Zwei-Finger-Zoom</translation>
    </message>
    <message>
        <source>Drag with the middle or right button, or with Space held</source>
        <translation>Mit der mittleren oder rechten Taste oder bei gedrückter Leertaste ziehen</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Pan; with Shift, further</source>
        <translation>Ansicht verschieben; mit Umschalt weiter</translation>
    </message>
    <message>
        <source>Give up the drag, or select nothing</source>
        <translation>Das Ziehen abbrechen oder nichts auswählen</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>Sichtlinie</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Draw a line; with Ctrl, from or to the top floor</source>
        <translation>Eine Linie ziehen; mit Strg vom oder zum obersten Stockwerk</translation>
    </message>
    <message>
        <source>Change the target&apos;s level</source>
        <translation>Die Ebene des Ziels ändern</translation>
    </message>
    <message>
        <source>Pin the line</source>
        <translation>Die Linie anheften</translation>
    </message>
    <message>
        <source>Clear the line, and then put the tool away</source>
        <translation>Die Linie löschen, dann das Werkzeug weglegen</translation>
    </message>
    <message>
        <source>In the panels</source>
        <translation>In den Bereichen</translation>
    </message>
    <message>
        <source>Add it to the map</source>
        <translation>Ihn auf den Spielplan legen</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Maus und Tasten</translation>
    </message>
    <message>
        <source>B&amp;oards…</source>
        <translation>B&amp;retter…</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <comment>a language</comment>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>%1 (modules&apos; texts only)</source>
        <extracomment>%1 is the name of a language</extracomment>
        <translation>%1 (nur Texte der Module)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Spra&amp;che</translation>
    </message>
    <message>
        <source>The language changes when Hexlens is next started.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Hexlens.</translation>
    </message>
    <message>
        <source>The &amp;System&apos;s</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>The new piece cannot be added, since its traits are damaged.</source>
        <translation>Der neue Spielstein lässt sich nicht hinzufügen, da seine Merkmale beschädigt sind.</translation>
    </message>
    <message>
        <source>After &quot;%1&quot; comes one of: %2.</source>
        <translation>Nach „%1“ folgt eines dieser Wörter: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object, in braces.</source>
        <translation>„%1“ muss ein Objekt in geschweiften Klammern sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list, in square brackets.</source>
        <translation>„%1“ muss eine Liste in eckigen Klammern sein.</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;.</source>
        <translation>Es gibt kein Feld „%1“.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a regular expression</source>
        <translation>%1 lässt sich nicht als regulärer Ausdruck lesen</translation>
    </message>
    <message>
        <source>%1 cannot be written from here.</source>
        <translation>%1 kann von hier aus nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The module&apos;s start-up commands roll, shuffle or draw. A dry run shows neither them nor the orders.</source>
        <translation>Die Startbefehle des Moduls würfeln, mischen oder ziehen. Ein Probelauf zeigt weder sie noch die Anweisungen.</translation>
    </message>
    <message>
        <source>Nothing was done. %1</source>
        <translation>Es wurde nichts ausgeführt. %1</translation>
    </message>
    <message>
        <source>A few words, such as &quot;river zone of control&quot;.</source>
        <translation>Einige Wörter, etwa „river zone of control“.</translation>
    </message>
    <message>
        <source>Dice to roll</source>
        <translation>Zu werfende Würfel</translation>
    </message>
    <message>
        <source>Modifier for each die</source>
        <translation>Modifikator je Würfel</translation>
    </message>
    <message>
        <source>Modifier for the total</source>
        <translation>Modifikator der Summe</translation>
    </message>
    <message>
        <source>What another player sent is not a step of this game.</source>
        <translation>Was ein anderer Spieler gesendet hat, ist kein Schritt dieser Partie.</translation>
    </message>
    <message>
        <source>Other players have the later steps too, so the game can only be edited at its end.</source>
        <translation>Andere Spieler haben die späteren Schritte auch, daher lässt sich die Partie nur an ihrem Ende bearbeiten.</translation>
    </message>
    <message>
        <source>Another player&apos;s step</source>
        <translation>Schritt eines anderen Spielers</translation>
    </message>
    <message>
        <source>Another player&apos;s step cannot be undone.</source>
        <translation>Der Schritt eines anderen Spielers lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>This edit can no longer be undone or redone, since another player has changed the same things.</source>
        <translation>Diese Änderung lässt sich nicht mehr rückgängig machen oder wiederholen, da ein anderer Spieler dasselbe geändert hat.</translation>
    </message>
    <message>
        <source>Set-ups</source>
        <translation>Aufstellungen</translation>
    </message>
    <message>
        <source>%1 is not written in UTF-8. If it is a file&apos;s name, rename the file.</source>
        <translation>%1 ist nicht in UTF-8 geschrieben. Wenn es ein Dateiname ist, benennen Sie die Datei um.</translation>
    </message>
    <message>
        <source>Another program is writing %1, so it was left as it is.</source>
        <translation>Ein anderes Programm schreibt gerade %1. Die Datei blieb daher unverändert.</translation>
    </message>
    <message>
        <source>%1 is a save, a log, a module or another archive, and is never replaced by text or a picture. Choose another name.</source>
        <translation>%1 ist ein Spielstand, ein Protokoll, ein Modul oder ein anderes Archiv und wird nie durch Text oder ein Bild ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 was zipped again with the folder &quot;%2&quot; inside, where VASSAL does not look. Zip the files in that folder, without the folder itself.</source>
        <translation>%1 wurde samt dem Ordner „%2“ neu gepackt, in dem VASSAL nicht sucht. Packen Sie die Dateien aus diesem Ordner ohne den Ordner selbst.</translation>
    </message>
    <message>
        <source>Without it the pieces are blanks.</source>
        <translation>Ohne das Modul sind die Spielsteine Platzhalter.</translation>
    </message>
    <message>
        <source>Without it no map can be told from a player&apos;s hand, so only the referee sees the pieces, as blanks.</source>
        <translation>Ohne das Modul lässt sich kein Spielplan von der Hand eines Spielers unterscheiden. Daher sieht nur der Schiedsrichter die Spielsteine, als Platzhalter.</translation>
    </message>
    <message>
        <source>%1 is a game of &quot;%2&quot;, and the other logs are of &quot;%3&quot;.</source>
        <translation>%1 ist eine Partie „%2“, die anderen Protokolle gehören zu „%3“.</translation>
    </message>
    <message>
        <source>%1 The folder is opened without it.</source>
        <extracomment>%1 is a sentence that names a file and its fault</extracomment>
        <translation>%1 Der Ordner wird ohne diese Datei geöffnet.</translation>
    </message>
    <message>
        <source>%1: the module is damaged. Get a fresh copy of the file.</source>
        <translation>%1: Das Modul ist beschädigt. Besorgen Sie sich die Datei neu.</translation>
    </message>
    <message>
        <source>A save keeps no rolls or draws, so they are in %1.</source>
        <translation>Ein Spielstand hält weder Würfe noch gezogene Karten fest. Sie stehen daher in %1.</translation>
    </message>
    <message>
        <source>%1 A roll or a draw had been made by then, so all before that order is written to %2. Go on from that file with the rest.</source>
        <extracomment>%1 is a sentence that names an order and its fault, and %2 a file</extracomment>
        <translation>%1 Da schon gewürfelt oder gezogen war, steht alles vor dieser Anweisung in %2. Fahren Sie von dieser Datei aus mit dem Rest fort.</translation>
    </message>
    <message>
        <source>Run a JSON list of orders into a new log or save</source>
        <translation>Eine JSON-Liste von Anweisungen ausführen und als neues Protokoll oder neuen Spielstand schreiben</translation>
    </message>
    <message>
        <source>An action that stopped</source>
        <translation>Eine abgebrochene Aktion</translation>
    </message>
    <message>
        <source>%1 joins</source>
        <comment>a player</comment>
        <translation>%1 tritt bei</translation>
    </message>
    <message>
        <source>A label has more than %1 tags, or tables more than %2 deep. Only its words are shown.</source>
        <translation>Eine Beschriftung hat mehr als %1 Tags oder mehr als %2 ineinanderliegende Tabellen. Nur ihr Text wird gezeigt.</translation>
    </message>
    <message>
        <source>%1 is a module, an extension or a board. Choose another name.</source>
        <translation>%1 ist ein Modul, eine Erweiterung oder ein Brett. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 holds another turn of this game, and these steps go on from %2. Choose another name.</source>
        <translation>%1 enthält einen anderen Zug dieser Partie, und diese Schritte setzen %2 fort. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Step %1 holds a roll or a draw, which must stay in the log. Go to the end and undo it there.</source>
        <translation>In Schritt %1 wird gewürfelt oder gezogen; das muss im Protokoll bleiben. Gehen Sie ans Ende, und machen Sie es dort rückgängig.</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Dem Spiel beitreten</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>This game does not know your password yet. Your moves and rolls will bear your name.</source>
        <translation>Diese Partie kennt Ihr Passwort noch nicht. Ihre Züge und Würfe werden Ihren Namen tragen.</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>Übergangen</translation>
    </message>
    <message>
        <source>this is not UTF-8.</source>
        <translation>das ist kein UTF-8.</translation>
    </message>
    <message>
        <source>%1: there is no such folder of extensions.</source>
        <translation>%1: Diesen Ordner mit Erweiterungen gibt es nicht.</translation>
    </message>
    <message>
        <source>The stack or deck &quot;%1&quot; is left out, since the map &quot;%2&quot; has no board &quot;%3&quot;.</source>
        <translation>Der Stapel „%1“ entfällt, weil der Spielplan „%2“ kein Brett „%3“ hat.</translation>
    </message>
    <message>
        <source>The stack or deck &quot;%1&quot; belongs at &quot;%2&quot;, but the map &quot;%3&quot; has no such place.</source>
        <translation>Der Stapel „%1“ gehört nach „%2“, aber der Spielplan „%3“ hat keinen solchen Ort.</translation>
    </message>
    <message>
        <source>A folder of extensions, beside the module&apos;s own.</source>
        <translation>Ein Ordner mit Erweiterungen, zusätzlich zu dem des Moduls.</translation>
    </message>
    <message>
        <source>The module&apos;s internet dice are rolled on this computer, and no mail is sent.</source>
        <translation>Die Internetwürfel des Moduls werden auf diesem Rechner geworfen, und es wird keine E-Mail gesendet.</translation>
    </message>
    <message>
        <source>The module&apos;s component %1 does nothing here.</source>
        <translation>Die Komponente %1 des Moduls bewirkt hier nichts.</translation>
    </message>
    <message>
        <source>Report my moves in the chat</source>
        <translation>Meine Züge im Chat melden</translation>
    </message>
    <message>
        <source>Mark a piece as moved when a command sends it somewhere</source>
        <translation>Einen Spielstein als bewegt markieren, wenn ein Befehl ihn versetzt</translation>
    </message>
    <message>
        <source>The image &quot;%1&quot; places single letters or has a font of its own. Its text is drawn plainly.</source>
        <translation>Das Bild „%1“ setzt einzelne Buchstaben oder hat eine eigene Schrift. Sein Text wird schlicht gezeichnet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number that &quot;%2&quot; can take.</source>
        <translation>„%1“ ist keine Zahl, die „%2“ annehmen kann.</translation>
    </message>
    <message>
        <source>Preferences for %1</source>
        <translation>Einstellungen für %1</translation>
    </message>
    <message>
        <source>These hold for all your games of this module. Your opponent does not get them.</source>
        <translation>Sie gelten für alle Ihre Partien dieses Moduls. Ihr Gegner erhält sie nicht.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a file, and is done in the window.</source>
        <translation>„%1“ braucht eine Datei und geht nur im Fenster.</translation>
    </message>
    <message>
        <source>The module does not let you save or load %1.</source>
        <translation>Das Modul erlaubt Ihnen nicht, %1 zu speichern oder zu laden.</translation>
    </message>
    <message>
        <source>This file is not a saved deck.</source>
        <translation>Diese Datei ist kein gespeicherter Kartenstapel.</translation>
    </message>
    <message>
        <source>Card %1 of this saved deck is damaged.</source>
        <translation>Karte %1 dieses gespeicherten Kartenstapels ist beschädigt.</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>%1 speichern</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>%1 laden</translation>
    </message>
    <message>
        <source>The module has no scenario option &quot;%1&quot;.</source>
        <translation>Das Modul hat keine Szenario-Option „%1“.</translation>
    </message>
    <message>
        <source>A scenario option cannot be a formula.</source>
        <translation>Eine Szenario-Option kann keine Formel sein.</translation>
    </message>
    <message>
        <source>the level %1 hill</source>
        <comment>after &quot;Blocked by&quot;</comment>
        <translation>Hügel der Ebene %1</translation>
    </message>
    <message>
        <source>the level %1 ground</source>
        <comment>after &quot;Blocked by&quot;</comment>
        <translation>Gelände der Ebene %1</translation>
    </message>
    <message>
        <source>%1 on level %2</source>
        <comment>terrain, and the height of its ground</comment>
        <translation>%1 auf Ebene %2</translation>
    </message>
    <message>
        <source>it is higher than both the firer and the target</source>
        <translation>Das Hindernis ist höher als Schütze und Ziel</translation>
    </message>
    <message>
        <source>the firer is not above it</source>
        <translation>Der Schütze ist nicht höher als das Hindernis</translation>
    </message>
    <message>
        <source>the target is not above it</source>
        <translation>Das Ziel ist nicht höher als das Hindernis</translation>
    </message>
    <message>
        <source>neither the firer nor the target is above it</source>
        <translation>Weder Schütze noch Ziel sind höher als das Hindernis</translation>
    </message>
    <message>
        <source>the target is in a blind hex behind it</source>
        <translation>Das Ziel ist im toten Winkel hinter dem Hindernis</translation>
    </message>
    <message>
        <source>the firer is in a blind hex behind it</source>
        <translation>Der Schütze ist im toten Winkel hinter dem Hindernis</translation>
    </message>
    <message>
        <source>it lies between the two, and belongs to the hex of neither</source>
        <translation>Das Hindernis liegt zwischen beiden und gehört zu keinem ihrer Hexfelder</translation>
    </message>
    <message>
        <source>Blocked in %1. %2</source>
        <translation>Blockiert in %1. %2</translation>
    </message>
    <message>
        <source>Blocked by %1 in %2: %3. (%4)</source>
        <extracomment>%1 is an obstacle, %2 its hex, %3 a clause that says why, and %4 the number of a rule</extracomment>
        <translation>Blockiert in %2 (%1): %3. (%4)</translation>
    </message>
    <message>
        <source>The higher end is not above this obstacle, and so cannot see down past it.</source>
        <translation>Der höhere Endpunkt liegt nicht über diesem Hindernis und kann daher nicht dahinter hinabsehen.</translation>
    </message>
    <message>
        <source>The module&apos;s menu for the piece; in Edit, the Piece menu</source>
        <translation>Das Menü des Moduls für den Spielstein; beim Bearbeiten das Menü Spielstein</translation>
    </message>
    <message>
        <source>Change the firer&apos;s level</source>
        <translation>Die Ebene des Schützen ändern</translation>
    </message>
    <message>
        <source>Drag a piece from a palette or the Module panel</source>
        <translation>Einen Spielstein aus einer Palette oder dem Bereich Modul ziehen</translation>
    </message>
    <message>
        <source>Commands and automation</source>
        <translation>Befehle und Automatik</translation>
    </message>
    <message numerus="yes">
        <source>%n trait(s)</source>
        <translation>
            <numerusform>%n Merkmal</numerusform>
            <numerusform>%n Merkmale</numerusform>
        </translation>
    </message>
    <message>
        <source>Facing %1°</source>
        <translation>Ausrichtung %1°</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Maskiert</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Unsichtbar</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Bewegt</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Other pieces</source>
        <translation>Andere Spielsteine</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <translation>%1 (Stufe %2)</translation>
    </message>
    <message>
        <source>Load a deck</source>
        <translation>Einen Kartenstapel laden</translation>
    </message>
    <message>
        <source>Save the deck</source>
        <translation>Den Kartenstapel speichern</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 wurde geschrieben</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n Schritt</numerusform>
            <numerusform>%n Schritte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Bewegung</numerusform>
            <numerusform>%n Bewegungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chat line(s)</source>
        <translation>
            <numerusform>%n Chatzeile</numerusform>
            <numerusform>%n Chatzeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the steps…</source>
        <translation>Die Schritte werden gelesen…</translation>
    </message>
    <message>
        <source>Finish your turn</source>
        <translation>Ihren Zug beenden</translation>
    </message>
    <message>
        <source>Write the Log</source>
        <translation>Protokoll schreiben</translation>
    </message>
    <message>
        <source>A last &amp;word:</source>
        <translation>Ein letztes &amp;Wort:</translation>
    </message>
    <message>
        <source>&amp;File:</source>
        <translation>&amp;Datei:</translation>
    </message>
    <message>
        <source>&amp;Choose Another Place…</source>
        <translation>&amp;Anderen Ort wählen…</translation>
    </message>
    <message>
        <source>Save the log</source>
        <translation>Protokoll speichern</translation>
    </message>
    <message>
        <source>Logs (*.vlog)</source>
        <translation>Protokolle (*.vlog)</translation>
    </message>
    <message>
        <source>The log needs a name.</source>
        <translation>Das Protokoll braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is no folder &quot;%1&quot;.</source>
        <translation>Es gibt keinen Ordner „%1“.</translation>
    </message>
    <message>
        <source>There is already a file %1. Give the log another name.</source>
        <translation>Es gibt schon eine Datei %1. Geben Sie dem Protokoll einen anderen Namen.</translation>
    </message>
    <message>
        <source>&amp;Keep it in the system&apos;s keyring</source>
        <translation>Im &amp;Schlüsselbund des Systems aufbewahren</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Bitte wählen</translation>
    </message>
    <message>
        <source>%1 rolls %2</source>
        <translation>%1 würfelt %2</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more lines</source>
        <translation>
            <numerusform>… und %n weitere Zeile</numerusform>
            <numerusform>… und %n weitere Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>A new log has come: %1.</source>
        <translation>Ein neues Protokoll ist da: %1.</translation>
    </message>
    <message>
        <source>It seems to be your move.</source>
        <translation>Sie scheinen am Zug zu sein.</translation>
    </message>
    <message>
        <source>You are waiting for your opponent.</source>
        <translation>Sie warten auf Ihren Gegner.</translation>
    </message>
    <message>
        <source>%1 played last.</source>
        <translation>Zuletzt hat %1 gespielt.</translation>
    </message>
    <message>
        <source>All tabs</source>
        <translation>Alle Reiter</translation>
    </message>
    <message>
        <source>Search these pieces</source>
        <translation>In diesen Spielsteinen suchen</translation>
    </message>
    <message>
        <source>Lock these options</source>
        <translation>Diese Optionen sperren</translation>
    </message>
    <message>
        <source>Locked by %1</source>
        <translation>Gesperrt von %1</translation>
    </message>
    <message>
        <source>Scenario options</source>
        <translation>Szenario-Optionen</translation>
    </message>
    <message>
        <source>These hold for this game, and your opponent gets your changes.</source>
        <translation>Sie gelten für diese Partie, und Ihr Gegner erhält Ihre Änderungen.</translation>
    </message>
    <message>
        <source>These hold for this game. They can be changed in Play.</source>
        <translation>Sie gelten für diese Partie. Beim Spielen lassen sie sich ändern.</translation>
    </message>
    <message>
        <source>The key command &quot;%1&quot; reaches pieces here whether their layer is on or off.</source>
        <translation>Der Tastenbefehl „%1“ erreicht hier Spielsteine, ob ihre Ebene an ist oder nicht.</translation>
    </message>
    <message>
        <source>Your turn has %1.</source>
        <extracomment>The parts are counts, such as &quot;12 steps&quot; and &quot;3 moves and 1 roll&quot;</extracomment>
        <translation>Ihr Zug hat %1.</translation>
    </message>
    <message>
        <source>Your turn has %1, with %2.</source>
        <translation>Ihr Zug hat %1, darunter %2.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Light, up to level %1</source>
        <comment>fog</comment>
        <translation>Leicht, bis Ebene %1</translation>
    </message>
    <message>
        <source>Moderate, up to level %1</source>
        <comment>fog</comment>
        <translation>Mäßig, bis Ebene %1</translation>
    </message>
    <message>
        <source>Heavy, up to level %1</source>
        <comment>fog</comment>
        <translation>Dicht, bis Ebene %1</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>dust</comment>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Moderate</source>
        <comment>dust</comment>
        <translation>Mäßig</translation>
    </message>
    <message>
        <source>Heavy</source>
        <comment>dust</comment>
        <translation>Dicht</translation>
    </message>
    <message>
        <source>Very heavy</source>
        <comment>dust</comment>
        <translation>Sehr dicht</translation>
    </message>
    <message>
        <source>Extremely heavy</source>
        <comment>dust</comment>
        <translation>Äußerst dicht</translation>
    </message>
    <message>
        <source>Only the shade</source>
        <translation>Nur die Tönung</translation>
    </message>
    <message>
        <source>Dawn or dusk</source>
        <translation>Dämmerung</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>Dunst</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>Heavy rain</source>
        <translation>Starker Regen</translation>
    </message>
    <message>
        <source>Falling snow</source>
        <translation>Schneefall</translation>
    </message>
    <message>
        <source>Heavy snow</source>
        <translation>Starker Schneefall</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Low Visibility</source>
        <translation>Schlechte Sicht</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>Staub</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Heat Haze</source>
        <translation>Hitzeflimmern</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <comment>heat haze</comment>
        <translation>Gewöhnlich</translation>
    </message>
    <message>
        <source>Intense</source>
        <comment>heat haze</comment>
        <translation>Stark</translation>
    </message>
    <message>
        <source>Sun Blindness</source>
        <translation>Blendende Sonne</translation>
    </message>
    <message>
        <source>Early morning</source>
        <translation>Früher Morgen</translation>
    </message>
    <message>
        <source>Late afternoon</source>
        <translation>Später Nachmittag</translation>
    </message>
    <message>
        <source>On VASL&apos;s boards: the night visibility range, in place of the game&apos;s own.</source>
        <translation>Auf VASL-Brettern: die Nachtsichtweite, anstelle der des Spiels.</translation>
    </message>
    <message>
        <source>On VASL&apos;s boards: decide as the module&apos;s release of VASL does, or by the exact thread.</source>
        <translation>Auf VASL-Brettern: entscheiden wie die VASL-Version des Moduls, oder nach dem exakten Faden.</translation>
    </message>
    <message>
        <source>This version of VASL keeps no weather or night in its scenario information.</source>
        <translation>Diese Version von VASL führt in den Angaben zum Szenario weder Wetter noch Nacht.</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Give one of: %3.</source>
        <translation>%1 kann nicht „%2“ sein. Geben Sie eines davon an: %3.</translation>
    </message>
    <message>
        <source>This game keeps its weather and notes in a layout that Hexlens does not know, so they cannot be changed.</source>
        <translation>Diese Partie führt Wetter und Notizen in einer Form, die Hexlens nicht kennt. Sie lassen sich daher nicht ändern.</translation>
    </message>
    <message>
        <source>Change the scenario information</source>
        <translation>Angaben zum Szenario ändern</translation>
    </message>
    <message>
        <source>The module has no shade &quot;%1&quot;.</source>
        <translation>Das Modul hat keine Tönung „%1“.</translation>
    </message>
    <message>
        <source>Player turn</source>
        <translation>Spielerzug</translation>
    </message>
    <message>
        <source>Axis ELR</source>
        <translation>ELR der Achse</translation>
    </message>
    <message>
        <source>Axis SAN</source>
        <translation>SAN der Achse</translation>
    </message>
    <message>
        <source>Axis booby traps</source>
        <translation>Sprengfallen der Achse</translation>
    </message>
    <message>
        <source>Allied ELR</source>
        <translation>ELR der Alliierten</translation>
    </message>
    <message>
        <source>Allied SAN</source>
        <translation>SAN der Alliierten</translation>
    </message>
    <message>
        <source>Allied booby traps</source>
        <translation>Sprengfallen der Alliierten</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Wetter</translation>
    </message>
    <message>
        <source>EC DRM</source>
        <translation>EC-DRM</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Wind direction</source>
        <translation>Windrichtung</translation>
    </message>
    <message>
        <source>NVR</source>
        <translation>NVR</translation>
    </message>
    <message>
        <source>A pile holds from 0 to %1 chits of each colour.</source>
        <translation>Ein Stapel enthält 0 bis %1 Marken jeder Farbe.</translation>
    </message>
    <message>
        <source>The pile has no chit to draw.</source>
        <translation>Der Stapel hat keine Marke mehr zum Ziehen.</translation>
    </message>
    <message>
        <source>That chit has not been drawn.</source>
        <translation>Diese Marke wurde nicht gezogen.</translation>
    </message>
    <message>
        <source>An artillery pile belongs to a player, and you gave no password.</source>
        <translation>Ein Ziehstapel gehört einem Spieler, und Sie haben kein Passwort angegeben.</translation>
    </message>
    <message>
        <source>Add an artillery pile</source>
        <translation>Ziehstapel hinzufügen</translation>
    </message>
    <message>
        <source>This needs VASL&apos;s tool %1, which the module does not have.</source>
        <translation>Dafür ist das VASL-Werkzeug %1 nötig, das dem Modul fehlt.</translation>
    </message>
    <message>
        <source>The module has no group of markers &quot;%1&quot;.</source>
        <translation>Das Modul hat keine Markergruppe „%1“.</translation>
    </message>
    <message>
        <source>Remove all %1 markers</source>
        <translation>Alle Marker für %1 entfernen</translation>
    </message>
    <message>
        <source>There is no artillery pile %1. The game has %2, counted from 1.</source>
        <translation>Es gibt keinen Ziehstapel %1. Die Partie hat %2, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>That artillery pile is another player&apos;s.</source>
        <translation>Dieser Ziehstapel gehört einem anderen Spieler.</translation>
    </message>
    <message>
        <source>Remove an artillery pile</source>
        <translation>Ziehstapel entfernen</translation>
    </message>
    <message>
        <source>Change an artillery pile</source>
        <translation>Ziehstapel ändern</translation>
    </message>
    <message>
        <source>Draw for battery access</source>
        <translation>Für den Batteriezugang ziehen</translation>
    </message>
    <message>
        <source>A link joins exactly two pieces, such as a gun and its acquisition.</source>
        <translation>Eine Verbindung verknüpft genau zwei Spielsteine, etwa ein Geschütz und seine Zielerfassung.</translation>
    </message>
    <message>
        <source>Link %1 and %2</source>
        <translation>%1 und %2 verbinden</translation>
    </message>
    <message>
        <source>Unlink %1 and %2</source>
        <translation>%1 und %2 trennen</translation>
    </message>
    <message>
        <source>none now</source>
        <translation>jetzt nichts</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verbindungen</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) come from an extension that you do not have. It is one of these: %1.</source>
        <translation>
            <numerusform>%n Spielstein stammt aus einer Erweiterung, die Ihnen fehlt. Es ist eine von diesen: %1.</numerusform>
            <numerusform>%n Spielsteine stammen aus einer Erweiterung, die Ihnen fehlt. Es ist eine von diesen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A sound</source>
        <translation>Ein Klang</translation>
    </message>
    <message>
        <source>A chess clock&apos;s time is recorded</source>
        <translation>Die Zeit einer Schachuhr wird festgehalten</translation>
    </message>
    <message>
        <source>EC %1</source>
        <translation>EC %1</translation>
    </message>
    <message>
        <source>%1, direction %2</source>
        <comment>wind</comment>
        <translation>%1, Richtung %2</translation>
    </message>
    <message>
        <source>night, NVR %1</source>
        <translation>Nacht, NVR %1</translation>
    </message>
    <message>
        <source>night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>getönt</translation>
    </message>
    <message>
        <source>%1, not shaded</source>
        <translation>%1, nicht getönt</translation>
    </message>
    <message>
        <source>observer in %1 at level %2</source>
        <translation>Beobachter in %1 auf Ebene %2</translation>
    </message>
    <message>
        <source>exact: %1</source>
        <extracomment>%1 is the verdict of the exact thread, where it differs from VASL&apos;s.</extracomment>
        <translation>exakt: %1</translation>
    </message>
    <message>
        <source>Hexlens runs none of VASL&apos;s Java code. Its counters, dice and everyday tools work here too, but you must reveal hidden fortifications yourself, and the solitaire tools do nothing.</source>
        <translation>Hexlens führt keinen Java-Code von VASL aus. Spielsteine, Würfel und die alltäglichen Werkzeuge funktionieren auch hier, aber verborgene Befestigungen müssen Sie selbst aufdecken, und die Werkzeuge für das Solospiel tun nichts.</translation>
    </message>
    <message>
        <source>That is VASL&apos;s answer. By the exact thread the line is blocked.</source>
        <translation>Das ist die Antwort von VASL. Nach dem exakten Faden ist die Linie blockiert.</translation>
    </message>
    <message>
        <source>That is VASL&apos;s answer. By the exact thread the line is clear.</source>
        <translation>Das ist die Antwort von VASL. Nach dem exakten Faden ist die Linie frei.</translation>
    </message>
    <message>
        <source>That is VASL&apos;s answer. By the exact thread the line is open, with a hindrance of +%1 (%2).</source>
        <extracomment>%2 is a list of hindrances, such as &quot;+1 Grain in C3&quot;.</extracomment>
        <translation>Das ist die Antwort von VASL. Nach dem exakten Faden ist die Linie offen, mit einer Behinderung von +%1 (%2).</translation>
    </message>
    <message>
        <source>It is night, and the night visibility range is %1.</source>
        <translation>Es ist Nacht, und die Nachtsichtweite beträgt %1.</translation>
    </message>
    <message>
        <source>The line crosses a draggable overlay, whose terrain is not counted in this answer.</source>
        <translation>Die Linie kreuzt ein verschiebbares Overlay, dessen Gelände in dieser Antwort nicht zählt.</translation>
    </message>
    <message>
        <source>The line touches a board or an overlay that has no LOS data.</source>
        <translation>Die Linie berührt ein Brett oder ein Overlay ohne LOS-Daten.</translation>
    </message>
    <message>
        <source>Board %1: the module does not say what terrain the transformation %2 makes, so lines over it have no LOS data.</source>
        <translation>Brett %1: Das Modul sagt nicht, welches Gelände die Umwandlung %2 erzeugt, daher haben Linien darüber keine LOS-Daten.</translation>
    </message>
    <message>
        <source>Board %1: the transformation %2 changes only the picture, and not line of sight.</source>
        <translation>Brett %1: Die Umwandlung %2 ändert nur das Bild, nicht die Sichtlinien.</translation>
    </message>
    <message>
        <source>Board %1: %2 is drawn in colours that the module&apos;s table lacks. Lines over it have no LOS data, in %3 and wherever else it has them.</source>
        <extracomment>%2 is an overlay or a terrain transformation, and %3 the first of the hexes.</extracomment>
        <translation>Brett %1: %2 ist in Farben gezeichnet, die in der Tabelle des Moduls fehlen. Linien darüber haben keine LOS-Daten, in %3 und überall, wo diese Farben vorkommen.</translation>
    </message>
    <message>
        <source>avg %1</source>
        <extracomment>A player&apos;s average of all rolls so far, in little room</extracomment>
        <translation>Ø %1</translation>
    </message>
    <message>
        <source>&amp;Next Player Turn</source>
        <translation>&amp;Nächster Spielerzug</translation>
    </message>
    <message>
        <source>Scenario information</source>
        <translation>Angaben zum Szenario</translation>
    </message>
    <message>
        <source>Your private notes</source>
        <translation>Ihre privaten Notizen</translation>
    </message>
    <message numerus="yes">
        <source>Found in %n place(s)</source>
        <translation>
            <numerusform>An %n Stelle gefunden</numerusform>
            <numerusform>An %n Stellen gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Ring the Broken Units</source>
        <translation>Gebrochene Einheiten einkreisen</translation>
    </message>
    <message>
        <source>Ring the Snipers</source>
        <translation>Scharfschützen einkreisen</translation>
    </message>
    <message>
        <source>Remove All Markers</source>
        <translation>Alle Marker entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Take all markers of one kind off the boards</source>
        <translation>Alle Marker einer Art von den Brettern nehmen</translation>
    </message>
    <message>
        <source>None</source>
        <comment>shade</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Shades</source>
        <translation>Tönungen</translation>
    </message>
    <message>
        <source>Tint the boards for night or for weather</source>
        <translation>Die Bretter für Nacht oder Wetter tönen</translation>
    </message>
    <message>
        <source>Switch the Shade for %1</source>
        <translation>Tönung für %1 umschalten</translation>
    </message>
    <message>
        <source>Link the Two Selected Pieces</source>
        <translation>Die zwei ausgewählten Spielsteine verbinden</translation>
    </message>
    <message>
        <source>Unlink the Two Selected Pieces</source>
        <translation>Die zwei ausgewählten Spielsteine trennen</translation>
    </message>
    <message>
        <source>Scenario Information…</source>
        <translation>Angaben zum Szenario…</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>OBA</source>
        <translation>OBA</translation>
    </message>
    <message>
        <source>The draw piles of off-board artillery</source>
        <translation>Die Ziehstapel der Artillerie außerhalb der Karte</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Finden</translation>
    </message>
    <message>
        <source>Ring the snipers or the broken units</source>
        <translation>Scharfschützen oder gebrochene Einheiten einkreisen</translation>
    </message>
    <message>
        <source>Dice Statistics</source>
        <translation>Würfelstatistik</translation>
    </message>
    <message>
        <source>The game says that it is night. Give the night visibility range with --night.</source>
        <translation>Im Spiel ist Nacht. Geben Sie die Nachtsichtweite mit --night an.</translation>
    </message>
    <message>
        <source>It is night, but the game has no night visibility range, so this is the answer by day.</source>
        <translation>Es ist Nacht, aber das Spiel hat keine Nachtsichtweite; dies ist also die Antwort bei Tag.</translation>
    </message>
    <message>
        <source>Where to listen. The default is for this computer alone, 0.0.0.0:5050 is for every network, and port 0 takes a free one.</source>
        <translation>Wo gelauscht wird. Die Vorgabe gilt nur für diesen Rechner, 0.0.0.0:5050 für jedes Netz, und Port 0 nimmt einen freien.</translation>
    </message>
    <message>
        <source>Listening on port %1.</source>
        <translation>Bereit auf Port %1.</translation>
    </message>
    <message>
        <source>serve takes no file. It relays for any module.</source>
        <translation>serve nimmt keine Datei. Es vermittelt für jedes Modul.</translation>
    </message>
    <message>
        <source>live needs one of --server, --host and --peer. There is no default server.</source>
        <translation>live braucht --server, --host oder --peer. Es gibt keinen voreingestellten Server.</translation>
    </message>
    <message>
        <source>live writes a log, so -o needs a name that ends in .vlog.</source>
        <translation>live schreibt ein Protokoll, daher braucht -o einen Namen, der auf .vlog endet.</translation>
    </message>
    <message>
        <source>Each line must be one order, as a JSON object.</source>
        <translation>Jede Zeile muss eine Anweisung sein, als JSON-Objekt.</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Erledigt.</translation>
    </message>
    <message>
        <source>live needs a module to join a game, or a save or a log to bring one.</source>
        <translation>live braucht ein Modul, um einer Partie beizutreten, oder einen Spielstand oder ein Protokoll, um eine mitzubringen.</translation>
    </message>
    <message>
        <source>Be the server for live games of VASSAL and Hexlens, until Ctrl+C</source>
        <translation>Server für Live-Partien von VASSAL und Hexlens sein, bis Strg+C</translation>
    </message>
    <message>
        <source>A module to join a game, or a save or a log to bring one.</source>
        <translation>Ein Modul, um einer Partie beizutreten, oder ein Spielstand oder Protokoll, um eine mitzubringen.</translation>
    </message>
    <message>
        <source>Sit at a live game, with a JSON order on each line of standard input</source>
        <translation>An einer Live-Partie teilnehmen, mit einer JSON-Anweisung je Zeile der Standardeingabe</translation>
    </message>
    <message>
        <source>Call this server. VASSAL&apos;s public one is &quot;official&quot;.</source>
        <translation>Diesen Server anrufen. VASSALs öffentlicher heißt „official“.</translation>
    </message>
    <message>
        <source>Start a server, and play on it.</source>
        <translation>Einen Server starten und darauf spielen.</translation>
    </message>
    <message>
        <source>Call a VASSAL that plays peer to peer.</source>
        <translation>Ein VASSAL anrufen, das ohne Server spielt.</translation>
    </message>
    <message>
        <source>The room to join or to open. Without it the rooms are listed.</source>
        <translation>Der Raum, der betreten oder geöffnet wird. Ohne ihn werden die Räume aufgelistet.</translation>
    </message>
    <message>
        <source>The name by which the other players see you.</source>
        <translation>Der Name, unter dem die anderen Spieler Sie sehen.</translation>
    </message>
    <message>
        <source>Stay after the end of the input, until Ctrl+C.</source>
        <translation>Nach dem Ende der Eingabe bleiben, bis Strg+C.</translation>
    </message>
    <message>
        <source>Seat the agent at a live game on this server.</source>
        <translation>Den Agenten an eine Live-Partie auf diesem Server setzen.</translation>
    </message>
    <message>
        <source>The room of that game.</source>
        <translation>Der Raum dieser Partie.</translation>
    </message>
    <message>
        <source>The name by which the other players see the agent.</source>
        <translation>Der Name, unter dem die anderen Spieler den Agenten sehen.</translation>
    </message>
    <message>
        <source>--server and --room go together.</source>
        <translation>--server und --room gehören zusammen.</translation>
    </message>
    <message>
        <source>An agent may not use VASSAL&apos;s public server, which volunteers run for people. Start one with &quot;hexlens-cli serve&quot;.</source>
        <translation>Ein Agent darf VASSALs öffentlichen Server nicht benutzen, den Freiwillige für Menschen betreiben. Starten Sie einen mit „hexlens-cli serve“.</translation>
    </message>
    <message>
        <source>the turn</source>
        <translation>die Runde</translation>
    </message>
    <message>
        <source>something out of your sight</source>
        <translation>etwas, das Sie nicht sehen können</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <comment>things</comment>
        <translation>
            <numerusform>%1 und %n weiteres</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>another player</source>
        <translation>einem anderen Spieler</translation>
    </message>
    <message>
        <source>Your game differs from that of %1 in: %2.</source>
        <translation>Ihre Partie weicht von der von %1 ab in: %2.</translation>
    </message>
    <message>
        <source>An action of %1 crossed another one. The games may now differ in: %2.</source>
        <translation>Eine Aktion von %1 hat sich mit einer anderen gekreuzt. Die Partien können nun abweichen in: %2.</translation>
    </message>
    <message>
        <source>You have taken the game that was offered.</source>
        <translation>Sie haben die angebotene Partie übernommen.</translation>
    </message>
    <message>
        <source>You now have the game as %1 has it.</source>
        <translation>Sie haben die Partie nun so, wie %1 sie hat.</translation>
    </message>
    <message>
        <source>%1 has asked for the game, and was sent it.</source>
        <translation>%1 hat die Partie angefordert und erhalten.</translation>
    </message>
    <message>
        <source>A whole game has arrived that you did not ask for. Yours stays as it is, unless you take theirs.</source>
        <translation>Eine ganze Partie ist unverlangt eingetroffen. Ihre bleibt, wie sie ist, solange Sie die andere nicht übernehmen.</translation>
    </message>
    <message>
        <source>%1, to you alone: %2</source>
        <translation>%1, nur an Sie: %2</translation>
    </message>
    <message>
        <source>%1 invites you to the room &quot;%2&quot;.</source>
        <translation>%1 lädt Sie in den Raum „%2“ ein.</translation>
    </message>
    <message>
        <source>%1 has brought the games into line.</source>
        <translation>%1 hat die Partien in Einklang gebracht.</translation>
    </message>
    <message>
        <source>The connection is broken, and is being tried again. What you do meanwhile will be sent. %1</source>
        <translation>Die Verbindung ist abgerissen und wird neu versucht. Was Sie inzwischen tun, wird nachgesendet. %1</translation>
    </message>
    <message>
        <source>The connection is back.</source>
        <translation>Die Verbindung steht wieder.</translation>
    </message>
    <message>
        <source>The other player has another network password.</source>
        <translation>Der andere Spieler hat ein anderes Netzwerkpasswort.</translation>
    </message>
    <message>
        <source>The other player has a further peer, whose moves will not reach you. For three or more players, one of you should host a server.</source>
        <translation>Der andere Spieler ist mit einem weiteren verbunden, dessen Züge Sie nicht erreichen. Ab drei Spielern sollte einer von Ihnen einen Server starten.</translation>
    </message>
    <message>
        <source>A game needs a room with a name of its own.</source>
        <translation>Eine Partie braucht einen Raum mit eigenem Namen.</translation>
    </message>
    <message>
        <source>A room&apos;s name cannot hold a slash or a tab, begin with ~, end with a backslash, be a lone * or have more than %1 letters.</source>
        <translation>Der Name eines Raums darf keinen Schrägstrich und keinen Tabulator enthalten, nicht mit ~ beginnen, nicht auf einen Rückstrich enden, kein einzelnes * sein und höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>A message was left out. %1</source>
        <translation>Eine Nachricht wurde ausgelassen. %1</translation>
    </message>
    <message>
        <source>Several players are called &quot;%1&quot;.</source>
        <translation>Mehrere Spieler heißen „%1“.</translation>
    </message>
    <message>
        <source>No other player is called &quot;%1&quot;.</source>
        <translation>Kein anderer Spieler heißt „%1“.</translation>
    </message>
    <message>
        <source>You are in that room already.</source>
        <translation>Sie sind schon in diesem Raum.</translation>
    </message>
    <message>
        <source>The room&apos;s owner has sent you back to the lobby. You keep the game as it was.</source>
        <translation>Der Besitzer des Raums hat Sie in den Vorraum zurückgeschickt. Sie behalten die Partie, wie sie war.</translation>
    </message>
    <message>
        <source>There is a room called &quot;%1&quot; already. Join it, or choose another name.</source>
        <translation>Es gibt schon einen Raum „%1“. Betreten Sie ihn, oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The room &quot;%1&quot; is locked. You will enter once its owner invites you or unlocks it.</source>
        <translation>Der Raum „%1“ ist abgeschlossen. Sie kommen hinein, sobald sein Besitzer Sie einlädt oder ihn aufschließt.</translation>
    </message>
    <message>
        <source>%1 has version %2 of the module, and you have version %3.</source>
        <translation>%1 hat Version %2 des Moduls, und Sie haben Version %3.</translation>
    </message>
    <message>
        <source>%1 asks for your attention.</source>
        <translation>%1 bittet um Ihre Aufmerksamkeit.</translation>
    </message>
    <message>
        <source>That needs a server. Peers cannot do it.</source>
        <translation>Dafür braucht es einen Server. Bei direkter Verbindung geht das nicht.</translation>
    </message>
    <message>
        <source>That player has left.</source>
        <translation>Dieser Spieler ist gegangen.</translation>
    </message>
    <message>
        <source>There is no connection just now.</source>
        <translation>Zurzeit besteht keine Verbindung.</translation>
    </message>
    <message>
        <source>Only the room&apos;s owner can do that.</source>
        <translation>Das kann nur der Besitzer des Raums.</translation>
    </message>
    <message>
        <source>That player is not in your room.</source>
        <translation>Dieser Spieler ist nicht in Ihrem Raum.</translation>
    </message>
    <message>
        <source>Live game</source>
        <translation>Live-Partie</translation>
    </message>
    <message>
        <source>What another player sent is a log, and not a position.</source>
        <translation>Was ein anderer Spieler gesendet hat, ist ein Protokoll und keine Stellung.</translation>
    </message>
    <message>
        <source>Nobody else is in your room.</source>
        <translation>Niemand sonst ist in Ihrem Raum.</translation>
    </message>
    <message>
        <source>%1 has been asked for the game already, and has not yet answered.</source>
        <translation>%1 wurde schon nach der Partie gefragt und hat noch nicht geantwortet.</translation>
    </message>
    <message>
        <source>%1 has not sent the game. They may have none open, or may have lost their connection.</source>
        <translation>%1 hat die Partie nicht gesendet. Vielleicht ist dort keine geöffnet, oder die Verbindung ist abgerissen.</translation>
    </message>
    <message>
        <source>Your game agrees with that of %1.</source>
        <translation>Ihre Partie stimmt mit der von %1 überein.</translation>
    </message>
    <message>
        <source>No game has been offered.</source>
        <translation>Es wurde keine Partie angeboten.</translation>
    </message>
    <message>
        <source>More than %1 steps are waiting for the game.</source>
        <translation>Mehr als %1 Schritte warten auf die Partie.</translation>
    </message>
    <message>
        <source>A log cannot have more than %1 steps.</source>
        <translation>Ein Protokoll kann nicht mehr als %1 Schritte haben.</translation>
    </message>
    <message>
        <source>That crossing is not open. Another player may have settled it.</source>
        <translation>Diese Überkreuzung ist nicht offen. Vielleicht hat ein anderer Spieler sie geklärt.</translation>
    </message>
    <message>
        <source>A line of more than %1 bytes has arrived.</source>
        <translation>Eine Zeile von mehr als %1 Bytes ist eingetroffen.</translation>
    </message>
    <message>
        <source>a packed message</source>
        <translation>eine gepackte Nachricht</translation>
    </message>
    <message>
        <source>A message would unpack to more than %1 bytes.</source>
        <translation>Eine Nachricht wäre entpackt größer als %1 Bytes.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address. Write a computer&apos;s name or number and a port, as in 192.168.1.20:5050.</source>
        <translation>„%1“ ist keine Adresse. Schreiben Sie Namen oder Nummer eines Rechners und einen Port, etwa 192.168.1.20:5050.</translation>
    </message>
    <message>
        <source>Live play needs the game&apos;s module, which was not found.</source>
        <translation>Das Live-Spiel braucht das Modul der Partie, das nicht gefunden wurde.</translation>
    </message>
    <message>
        <source>A network password is one word without spaces.</source>
        <translation>Ein Netzwerkpasswort ist ein Wort ohne Leerzeichen.</translation>
    </message>
    <message>
        <source>%1 could not be reached. %2</source>
        <translation>%1 war nicht zu erreichen. %2</translation>
    </message>
    <message>
        <source>The other end does not answer.</source>
        <translation>Die Gegenseite antwortet nicht.</translation>
    </message>
    <message>
        <source>To listen, give this computer&apos;s number and not its name. 127.0.0.1 is for this computer alone, and 0.0.0.0 for every network.</source>
        <translation>Geben Sie zum Lauschen die Nummer dieses Rechners an, nicht seinen Namen. 127.0.0.1 gilt nur für diesen Rechner, 0.0.0.0 für jedes Netz.</translation>
    </message>
    <message>
        <source>Cannot listen on %1: %2.</source>
        <translation>Auf %1 kann nicht gelauscht werden: %2.</translation>
    </message>
    <message>
        <source>%1 (locked): %2</source>
        <translation>%1 (abgeschlossen): %2</translation>
    </message>
    <message>
        <source>What %1 held before is kept as %2.</source>
        <translation>Der frühere Inhalt von %1 ist als %2 aufbewahrt.</translation>
    </message>
    <message>
        <source>This order needs a game. Name a room with --room.</source>
        <translation>Diese Anweisung braucht eine Partie. Nennen Sie mit --room einen Raum.</translation>
    </message>
    <message>
        <source>Nobody in the room has sent a game.</source>
        <translation>Niemand im Raum hat eine Partie gesendet.</translation>
    </message>
    <message>
        <source>The room &quot;%1&quot; is not there, or is locked.</source>
        <translation>Den Raum „%1“ gibt es nicht, oder er ist abgeschlossen.</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) may not have reached the other players.</source>
        <translation>
            <numerusform>%n Schritt hat die anderen Spieler vielleicht nicht erreicht.</numerusform>
            <numerusform>%n Schritte haben die anderen Spieler vielleicht nicht erreicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have done nothing here that could be undone.</source>
        <translation>Sie haben hier nichts getan, was sich zurücknehmen ließe.</translation>
    </message>
    <message>
        <source>The connection broke before the answer came.</source>
        <translation>Die Verbindung ist vor der Antwort abgerissen.</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <translation>Sie sehen dieser Partie zu.</translation>
    </message>
    <message>
        <source>Take a Seat…</source>
        <translation>Platz nehmen…</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Nur zusehen</translation>
    </message>
    <message>
        <source>Join the Room</source>
        <translation>Raum betreten</translation>
    </message>
    <message>
        <source>One player&apos;s choice settles it for all.</source>
        <translation>Die Wahl eines Spielers gilt für alle.</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>Andere übernehmen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Play &amp;Live…</source>
        <translation>Li&amp;ve spielen…</translation>
    </message>
    <message>
        <source>&amp;How:</source>
        <translation>&amp;Wie:</translation>
    </message>
    <message>
        <source>&amp;Address:</source>
        <translation>&amp;Adresse:</translation>
    </message>
    <message>
        <source>Net&amp;work password:</source>
        <translation>Net&amp;zwerkpasswort:</translation>
    </message>
    <message>
        <source>&amp;Open to:</source>
        <translation>&amp;Offen für:</translation>
    </message>
    <message>
        <source>Por&amp;t:</source>
        <translation>Por&amp;t:</translation>
    </message>
    <message>
        <source>&amp;Room:</source>
        <translation>&amp;Raum:</translation>
    </message>
    <message>
        <source>Our game</source>
        <translation>Unsere Partie</translation>
    </message>
    <message>
        <source>Join a server</source>
        <translation>Einem Server beitreten</translation>
    </message>
    <message>
        <source>Host the open game on this computer</source>
        <translation>Die geöffnete Partie auf diesem Rechner anbieten</translation>
    </message>
    <message>
        <source>Call a VASSAL peer, and take their game</source>
        <translation>Ein VASSAL direkt anrufen und dessen Partie übernehmen</translation>
    </message>
    <message>
        <source>Call a VASSAL peer, and bring the open game</source>
        <translation>Ein VASSAL direkt anrufen und die geöffnete Partie mitbringen</translation>
    </message>
    <message>
        <source>Join VASSAL&apos;s public server</source>
        <translation>VASSALs öffentlichem Server beitreten</translation>
    </message>
    <message>
        <source>Such as 192.168.1.20:5050</source>
        <translation>Etwa 192.168.1.20:5050</translation>
    </message>
    <message>
        <source>This computer alone</source>
        <translation>Nur diesen Rechner</translation>
    </message>
    <message>
        <source>Anyone who can reach this computer</source>
        <translation>Jeden, der diesen Rechner erreicht</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>Ein beliebiger freier</translation>
    </message>
    <message>
        <source>Play %1 live</source>
        <translation>%1 live spielen</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>&amp;Make One Up for a New Game</source>
        <translation>&amp;Eines für eine neue Partie erfinden</translation>
    </message>
    <message>
        <source>Nothing in live play is encrypted. Whoever enters your room is sent the whole game, with all hands and every player&apos;s password, so use no password of value. Others see your name, and on VASSAL&apos;s servers your network address.</source>
        <translation>Im Live-Spiel ist nichts verschlüsselt. Wer Ihren Raum betritt, erhält die ganze Partie, mit allen Kartenhänden und dem Passwort jedes Spielers; benutzen Sie also kein wertvolles Passwort. Andere sehen Ihren Namen und auf VASSALs Servern Ihre Netzwerkadresse.</translation>
    </message>
    <message>
        <source>Give the name by which the others will see you.</source>
        <translation>Nennen Sie den Namen, unter dem die anderen Sie sehen.</translation>
    </message>
    <message>
        <source>The set-up &quot;%1&quot; stays as it is, since it is a log, is damaged or shares its name.</source>
        <translation>Die Aufstellung „%1“ bleibt, wie sie ist, da sie ein Protokoll oder beschädigt ist oder ihren Namen teilt.</translation>
    </message>
    <message>
        <source>%1 has no predefined set-up that could be updated.</source>
        <translation>%1 hat keine vorbereitete Aufstellung, die sich aktualisieren ließe.</translation>
    </message>
    <message>
        <source>refresh takes a log at its end. For an earlier step, save that step first.</source>
        <translation>refresh nimmt ein Protokoll an seinem Ende. Speichern Sie einen früheren Schritt zuerst.</translation>
    </message>
    <message>
        <source>refresh needs -o with a name that ends in %1, or --dry-run.</source>
        <translation>refresh braucht -o mit einem Namen, der auf %1 endet, oder --dry-run.</translation>
    </message>
    <message>
        <source>Nothing was written, since some state would be lost. To accept that, add --allow-loss.</source>
        <translation>Nichts wurde geschrieben, da ein Zustand verloren ginge. Mit --allow-loss nehmen Sie das hin.</translation>
    </message>
    <message>
        <source>Bring a save, a log&apos;s end or a module&apos;s set-ups up to the module&apos;s version</source>
        <translation>Einen Spielstand, das Ende eines Protokolls oder die Aufstellungen eines Moduls auf dessen Version bringen</translation>
    </message>
    <message>
        <source>Find a piece by its name if no slot has its gpid.</source>
        <translation>Einen Spielstein nach seinem Namen suchen, wenn kein Paletteneintrag seine gpid hat.</translation>
    </message>
    <message>
        <source>Also give each deck its new settings and place.</source>
        <translation>Auch jedem Kartenstapel seine neuen Einstellungen und seinen Platz geben.</translation>
    </message>
    <message>
        <source>Write even if some state cannot be kept.</source>
        <translation>Auch schreiben, wenn ein Zustand nicht erhalten bleibt.</translation>
    </message>
    <message>
        <source>Among the pieces that you cannot see, some state would be lost.</source>
        <translation>Bei den Spielsteinen, die Sie nicht sehen, ginge ein Zustand verloren.</translation>
    </message>
    <message>
        <source>It stays as it is, since the new version cannot keep it secret in the same way.</source>
        <translation>Er bleibt, wie er ist, da die neue Version ihn nicht auf dieselbe Art geheim halten kann.</translation>
    </message>
    <message>
        <source>It stays as it is, since the module has nothing that is clearly the same.</source>
        <translation>Er bleibt, wie er ist, da das Modul nichts hat, was eindeutig dasselbe ist.</translation>
    </message>
    <message>
        <source>It gains: %1.</source>
        <translation>Hinzu kommt: %1.</translation>
    </message>
    <message>
        <source>It no longer has: %1.</source>
        <translation>Es entfällt: %1.</translation>
    </message>
    <message>
        <source>These change: %1.</source>
        <translation>Es ändert sich: %1.</translation>
    </message>
    <message>
        <source>The state of these cannot be kept: %1.</source>
        <translation>Nicht erhalten bleibt der Zustand von: %1.</translation>
    </message>
    <message>
        <source>Of what you can see: %1 updated, %2 the same, %3 left as they are, %4 with a loss.</source>
        <translation>Von dem, was Sie sehen: %1 aktualisiert, %2 gleich, %3 belassen, %4 mit Verlust.</translation>
    </message>
    <message>
        <source>A game can be updated only with its module, which was not found.</source>
        <translation>Eine Partie lässt sich nur mit ihrem Modul aktualisieren, das nicht gefunden wurde.</translation>
    </message>
    <message>
        <source>Save the updated game</source>
        <translation>Die aktualisierte Partie speichern</translation>
    </message>
    <message>
        <source>Saved games (*.vsav)</source>
        <translation>Spielstände (*.vsav)</translation>
    </message>
    <message>
        <source>-updated</source>
        <translation>-aktualisiert</translation>
    </message>
    <message>
        <source>Update the game to version %1</source>
        <translation>Die Partie auf Version %1 bringen</translation>
    </message>
    <message>
        <source>Save as a New File…</source>
        <translation>Als neue Datei speichern…</translation>
    </message>
    <message>
        <source>Each piece takes on the traits that the module gives it now, and keeps its place and its state. Secret pieces are updated too, and stay secret. Your opponent needs the same version of the module.</source>
        <translation>Jeder Spielstein erhält die Merkmale, die das Modul ihm jetzt gibt, und behält Platz und Zustand. Geheime Spielsteine werden ebenfalls aktualisiert und bleiben geheim. Ihr Gegner braucht dieselbe Version des Moduls.</translation>
    </message>
    <message>
        <source>Find pieces by their &amp;names if the module has renumbered them</source>
        <translation>Spielsteine nach &amp;Namen suchen, wenn das Modul sie neu nummeriert hat</translation>
    </message>
    <message>
        <source>Give &amp;decks their new settings and places</source>
        <translation>&amp;Kartenstapeln ihre neuen Einstellungen und Plätze geben</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>The pieces are still being compared.</source>
        <translation>Die Spielsteine werden noch verglichen.</translation>
    </message>
    <message>
        <source>Update the Game to Its Module…</source>
        <translation>Partie an ihr Modul anpassen…</translation>
    </message>
    <message>
        <source>This game was saved with version %1 of the module, and you have version %2.</source>
        <translation>Diese Partie wurde mit Version %1 des Moduls gespeichert, und Sie haben Version %2.</translation>
    </message>
    <message>
        <source>Update It…</source>
        <translation>Aktualisieren…</translation>
    </message>
    <message>
        <source>Doubled or missing gpid</source>
        <translation>Doppelte oder fehlende gpid</translation>
    </message>
    <message>
        <source>Broken reference</source>
        <translation>Verweis ins Leere</translation>
    </message>
    <message>
        <source>Unplayable in VASSAL</source>
        <translation>In VASSAL nicht spielbar</translation>
    </message>
    <message>
        <source>Piece of an older version</source>
        <translation>Spielstein einer älteren Version</translation>
    </message>
    <message>
        <source>XML in UTF-16, or with elements inside entities, cannot be edited. Save the module once in VASSAL&apos;s editor.</source>
        <translation>XML in UTF-16 oder mit Elementen in Entitäten lässt sich nicht bearbeiten. Speichern Sie das Modul einmal in VASSALs Editor.</translation>
    </message>
    <message>
        <source>A module cannot hold text with a control character in it.</source>
        <translation>Ein Modul kann keinen Text mit einem Steuerzeichen enthalten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be any of %2, such as: %3.</source>
        <translation>„%1“ passt auf %2, etwa: %3.</translation>
    </message>
    <message>
        <source>The module has no slot &quot;%1&quot;.</source>
        <translation>Das Modul hat keinen Paletteneintrag „%1“.</translation>
    </message>
    <message>
        <source>The module has no component &quot;%1&quot;.</source>
        <translation>Das Modul hat keine Komponente „%1“.</translation>
    </message>
    <message>
        <source>Several slots have the gpid %1. Name one by its address, such as &quot;%2&quot;.</source>
        <translation>Mehrere Paletteneinträge haben die gpid %1. Nennen Sie einen mit seiner Adresse, etwa „%2“.</translation>
    </message>
    <message>
        <source>%1 comes from an extension, which cannot be edited here.</source>
        <translation>%1 stammt aus einer Erweiterung, die sich hier nicht bearbeiten lässt.</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>moved from %1 to %2</source>
        <translation>von %1 nach %2 verschoben</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>%1 is a game, an extension or a board. Only a module can be edited.</source>
        <translation>%1 ist eine Partie, eine Erweiterung oder ein Brett. Nur ein Modul lässt sich bearbeiten.</translation>
    </message>
    <message>
        <source>Its gpid &quot;%1&quot; is not a whole number.</source>
        <translation>Seine gpid „%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>Its gpid %1 is also that of %2.</source>
        <translation>Seine gpid %1 ist auch die von %2.</translation>
    </message>
    <message numerus="yes">
        <source>This is the first of %n slot(s) with no gpid, whose pieces cannot be refreshed.</source>
        <translation>
            <numerusform>Dies ist %n Paletteneintrag ohne gpid, dessen Spielsteine sich nicht aktualisieren lassen.</numerusform>
            <numerusform>Dies ist der erste von %n Paletteneinträgen ohne gpid, deren Spielsteine sich nicht aktualisieren lassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 names what the module does not have. %2: &quot;%3&quot;.</source>
        <translation>%1 nennt etwas, das dem Modul fehlt. %2: „%3“.</translation>
    </message>
    <message>
        <source>A later prototype has the same name, and is used in its place.</source>
        <translation>Ein späterer Prototyp hat denselben Namen und wird stattdessen verwendet.</translation>
    </message>
    <message>
        <source>No BasicCommandEncoder stands before the first piece, so at-start pieces never appear.</source>
        <translation>Vor dem ersten Spielstein steht kein BasicCommandEncoder, daher erscheinen die Startspielsteine nie.</translation>
    </message>
    <message>
        <source>No GlobalOptions stands before the first map, so that map is never shown.</source>
        <translation>Vor dem ersten Spielplan steht kein GlobalOptions, daher wird dieser nie gezeigt.</translation>
    </message>
    <message>
        <source>Its text is in a CDATA section, which VASSAL reads as empty.</source>
        <translation>Sein Text steht in einem CDATA-Abschnitt, den VASSAL als leer liest.</translation>
    </message>
    <message>
        <source>It says that it has a saved game, and names none.</source>
        <translation>Sie gibt an, eine gespeicherte Partie zu haben, und nennt keine.</translation>
    </message>
    <message>
        <source>It lacks parts that answer the mouse and the keys: %1.</source>
        <translation>Ihm fehlen Teile, die auf Maus und Tasten antworten: %1.</translation>
    </message>
    <message>
        <source>It has no board.</source>
        <translation>Er hat kein Brett.</translation>
    </message>
    <message>
        <source>%1 is a link. Put the file itself there.</source>
        <translation>%1 ist eine Verknüpfung. Legen Sie die Datei selbst dorthin.</translation>
    </message>
    <message>
        <source>This system takes two of the module&apos;s files for the same: %1</source>
        <translation>Dieses System hält zwei Dateien des Moduls für dieselbe: %1</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Prototype</source>
        <translation>Prototyp</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Spielplan</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Spielstein</translation>
    </message>
    <message>
        <source>The new name is empty.</source>
        <translation>Der neue Name ist leer.</translation>
    </message>
    <message>
        <source>VASSAL has a meaning of its own for &quot;%1&quot;, so its uses cannot be told apart.</source>
        <translation>„%1“ hat in VASSAL eine eigene Bedeutung, daher lassen sich die Verwendungen nicht unterscheiden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would be read as a formula.</source>
        <translation>„%1“ würde als Formel gelesen.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken.</source>
        <translation>Der Name „%1“ ist vergeben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one word, and so cannot stand in the formula of %2.</source>
        <translation>„%1“ ist nicht ein einziges Wort und kann daher nicht in der Formel von %2 stehen.</translation>
    </message>
    <message>
        <source>It is not for a designer to set.</source>
        <translation>Das legt nicht der Autor fest.</translation>
    </message>
    <message>
        <source>A zone needs at least three corners, as in 0,0;90,0;0,90.</source>
        <translation>Eine Zone braucht mindestens drei Ecken, wie in 0,0;90,0;0,90.</translation>
    </message>
    <message>
        <source>It must be at least 1.</source>
        <translation>Es muss mindestens 1 sein.</translation>
    </message>
    <message>
        <source>This kind of component has no name.</source>
        <translation>Diese Art von Komponente hat keinen Namen.</translation>
    </message>
    <message>
        <source>&quot;at&quot; counts from 0.</source>
        <translation>„at“ zählt ab 0.</translation>
    </message>
    <message>
        <source>This cannot be done to the module itself.</source>
        <translation>Mit dem Modul selbst geht das nicht.</translation>
    </message>
    <message>
        <source>It is not known where else this kind of component may go.</source>
        <translation>Es ist nicht bekannt, wo diese Art von Komponente sonst stehen darf.</translation>
    </message>
    <message>
        <source>The module has nothing of that name. %1: &quot;%2&quot;.</source>
        <translation>Das Modul hat nichts mit diesem Namen. %1: „%2“.</translation>
    </message>
    <message>
        <source>A gpid can only be set to &quot;new&quot;, since old pieces would turn into its new owner.</source>
        <translation>Eine gpid lässt sich nur auf „new“ setzen, da alte Spielsteine sonst zu ihrem neuen Inhaber würden.</translation>
    </message>
    <message>
        <source>A component cannot go inside itself.</source>
        <translation>Eine Komponente kann nicht in sich selbst liegen.</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Geändert: %1</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Hinzugefügt: %1</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Entfernt: %1</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Übergangen: %1</translation>
    </message>
    <message>
        <source>Not followed, so look at these yourself: %1</source>
        <translation>Nicht nachgeführt, sehen Sie diese also selbst an: %1</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Nichts hat sich geändert.</translation>
    </message>
    <message>
        <source>There is no order &quot;%1&quot; for modules. The orders are: %2.</source>
        <translation>Es gibt keine Anweisung „%1“ für Module. Die Anweisungen sind: %2.</translation>
    </message>
    <message>
        <source>The module has no prototype &quot;%1&quot;.</source>
        <translation>Das Modul hat keinen Prototyp „%1“.</translation>
    </message>
    <message>
        <source>No piece fits &quot;%1&quot;.</source>
        <translation>Kein Spielstein passt zu „%1“.</translation>
    </message>
    <message>
        <source>Say what the order is for, with one of: slot, slots, prototype, component, where.</source>
        <translation>Sagen Sie, wofür die Anweisung gilt, mit einem von: slot, slots, prototype, component, where.</translation>
    </message>
    <message>
        <source>This order is for one component at a time.</source>
        <translation>Diese Anweisung gilt für jeweils eine Komponente.</translation>
    </message>
    <message>
        <source>The order applies to none of its targets. %1: %2</source>
        <translation>Die Anweisung passt auf keines ihrer Ziele. %1: %2</translation>
    </message>
    <message>
        <source>it may mean &quot;%1&quot;</source>
        <translation>es könnte „%1“ meinen</translation>
    </message>
    <message>
        <source>a formula works the name out</source>
        <translation>eine Formel berechnet den Namen</translation>
    </message>
    <message>
        <source>it is in an extension or a log</source>
        <translation>es steht in einer Erweiterung oder einem Protokoll</translation>
    </message>
    <message>
        <source>%1 cannot hold this kind of component: %2.</source>
        <translation>%1 kann diese Art von Komponente nicht aufnehmen: %2.</translation>
    </message>
    <message>
        <source>Say with &quot;to&quot; where it goes, such as &quot;%1&quot;.</source>
        <translation>Sagen Sie mit „to“, wohin es kommt, etwa „%1“.</translation>
    </message>
    <message>
        <source>%1 can have only one of these, and has it: %2.</source>
        <translation>%1 kann davon nur eines haben und hat es schon: %2.</translation>
    </message>
    <message>
        <source>A module&apos;s file cannot be called &quot;%1&quot;.</source>
        <translation>Eine Datei eines Moduls kann nicht „%1“ heißen.</translation>
    </message>
    <message>
        <source>One name cannot stand for several files.</source>
        <translation>Ein Name kann nicht für mehrere Dateien stehen.</translation>
    </message>
    <message>
        <source>%1 is not a whole save or log.</source>
        <translation>%1 ist kein vollständiger Spielstand und kein vollständiges Protokoll.</translation>
    </message>
    <message>
        <source>%1 uses what would be gone. %2: &quot;%3&quot;.</source>
        <translation>%1 verwendet, was dann fehlen würde. %2: „%3“.</translation>
    </message>
    <message>
        <source>An extension adds to %1, and would no longer find it.</source>
        <translation>Eine Erweiterung ergänzt %1 und würde es nicht mehr finden.</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 weitere.</translation>
    </message>
    <message>
        <source>Nothing was changed, since it would break these:</source>
        <translation>Nichts wurde geändert, da dies danach nicht mehr ginge:</translation>
    </message>
    <message>
        <source>A trait places %1, and would find another piece of that name first.</source>
        <translation>Ein Merkmal legt %1 und fände zuerst einen anderen Spielstein dieses Namens.</translation>
    </message>
    <message>
        <source>column %1 has no heading, or that of an earlier column.</source>
        <translation>Spalte %1 hat keine Überschrift oder die einer früheren Spalte.</translation>
    </message>
    <message>
        <source>It needs a column called gpid or name, and at least one more.</source>
        <translation>Sie braucht eine Spalte namens gpid oder name und mindestens eine weitere.</translation>
    </message>
    <message>
        <source>an earlier row has the gpid %1 too. Leave it empty in the row of a new piece.</source>
        <translation>eine frühere Zeile hat auch die gpid %1. Lassen Sie sie in der Zeile eines neuen Spielsteins leer.</translation>
    </message>
    <message>
        <source>no slot has the gpid %1. Leave it empty for a new piece.</source>
        <translation>kein Paletteneintrag hat die gpid %1. Lassen Sie sie für einen neuen Spielstein leer.</translation>
    </message>
    <message>
        <source>its model is no piece that can be built.</source>
        <translation>seine Vorlage ist kein Spielstein, der sich erstellen lässt.</translation>
    </message>
    <message>
        <source>a new piece needs a name.</source>
        <translation>ein neuer Spielstein braucht einen Namen.</translation>
    </message>
    <message>
        <source>a new piece needs a model. Name a slot in a column called model, or a place that has pieces.</source>
        <translation>ein neuer Spielstein braucht eine Vorlage. Nennen Sie einen Paletteneintrag in einer Spalte namens model, oder einen Platz, der Spielsteine hat.</translation>
    </message>
    <message>
        <source>the image &quot;%1&quot; is neither in the module nor beside the table.</source>
        <translation>das Bild „%1“ liegt weder im Modul noch neben der Tabelle.</translation>
    </message>
    <message>
        <source>the prototype &quot;%1&quot; comes with another one, and cannot be taken away alone.</source>
        <translation>der Prototyp „%1“ kommt mit einem anderen und lässt sich nicht allein entfernen.</translation>
    </message>
    <message>
        <source>Trait %1 comes from the prototype &quot;%2&quot;. Change it there.</source>
        <translation>Merkmal %1 stammt aus dem Prototyp „%2“. Ändern Sie es dort.</translation>
    </message>
    <message>
        <source>There is no trait %1. They are numbered from 0 to %2.</source>
        <translation>Es gibt kein Merkmal %1. Sie sind von 0 bis %2 nummeriert.</translation>
    </message>
    <message>
        <source>It has no trait &quot;%1&quot; of its own. It has: %2.</source>
        <translation>Es hat kein eigenes Merkmal „%1“. Es hat: %2.</translation>
    </message>
    <message>
        <source>It has several traits &quot;%1&quot;. Give an index, or one of: %2.</source>
        <translation>Es hat mehrere Merkmale „%1“. Geben Sie einen Index an, oder eines von: %2.</translation>
    </message>
    <message>
        <source>VASSAL cannot tell %1 from an earlier piece of the same name.</source>
        <translation>VASSAL kann %1 nicht von einem früheren Spielstein desselben Namens unterscheiden.</translation>
    </message>
    <message>
        <source>It is no piece and no prototype.</source>
        <translation>Es ist weder Spielstein noch Prototyp.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no marker here, but comes from this trait: %2.</source>
        <translation>„%1“ ist hier kein Marker, sondern stammt aus diesem Merkmal: %2.</translation>
    </message>
    <message>
        <source>It has no property &quot;%1&quot;.</source>
        <translation>Es hat keine Eigenschaft „%1“.</translation>
    </message>
    <message>
        <source>Give &quot;field&quot; with &quot;value&quot;, or &quot;fields&quot;, or &quot;property&quot; with &quot;value&quot;.</source>
        <translation>Geben Sie „field“ mit „value“ an, oder „fields“, oder „property“ mit „value“.</translation>
    </message>
    <message>
        <source>There is no trait &quot;%1&quot; to add. These can be added: %2.</source>
        <translation>Ein Merkmal „%1“ lässt sich nicht hinzufügen. Diese gehen: %2.</translation>
    </message>
    <message>
        <source>The basic piece stays, and stays innermost.</source>
        <translation>Der Grundspielstein bleibt, und zwar ganz innen.</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>There is no kind of component called &quot;%1&quot;.</source>
        <translation>Es gibt keine Art von Komponente namens „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false.</source>
        <translation>„%1“ ist weder true noch false.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour such as 200,30,30 or #c81e1e.</source>
        <translation>„%1“ ist keine Farbe wie 200,30,30 oder #c81e1e.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of these: %2.</source>
        <translation>„%1“ ist keines von diesen: %2.</translation>
    </message>
    <message>
        <source>In %1, a bracket or a quotation mark is not closed.</source>
        <translation>In %1 ist eine Klammer oder ein Anführungszeichen nicht geschlossen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key.</source>
        <translation>„%1“ ist keine Taste.</translation>
    </message>
    <message>
        <source>It takes one value.</source>
        <translation>Es nimmt einen einzelnen Wert.</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;. The fields are: %2.</source>
        <translation>Es gibt kein Feld „%1“. Die Felder sind: %2.</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>To a point</source>
        <translation>An einen Punkt</translation>
    </message>
    <message>
        <source>To a grid location</source>
        <translation>In ein Feld des Rasters</translation>
    </message>
    <message>
        <source>To a zone</source>
        <translation>In eine Zone</translation>
    </message>
    <message>
        <source>To a region</source>
        <translation>In eine Region</translation>
    </message>
    <message>
        <source>To any matching piece</source>
        <translation>Zu irgendeinem passenden Spielstein</translation>
    </message>
    <message>
        <source>To the nearest matching piece</source>
        <translation>Zum nächstgelegenen passenden Spielstein</translation>
    </message>
    <message>
        <source>To the next matching piece</source>
        <translation>Zum folgenden passenden Spielstein</translation>
    </message>
    <message>
        <source>On top of the stack</source>
        <translation>Oben auf den Stapel</translation>
    </message>
    <message>
        <source>Under the stack</source>
        <translation>Unter den Stapel</translation>
    </message>
    <message>
        <source>Above this piece</source>
        <translation>Über diesen Spielstein</translation>
    </message>
    <message>
        <source>Below this piece</source>
        <translation>Unter diesen Spielstein</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Only if selected</source>
        <translation>Nur wenn ausgewählt</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>This piece</source>
        <translation>Dieser Spielstein</translation>
    </message>
    <message>
        <source>All pieces</source>
        <translation>Alle Spielsteine</translation>
    </message>
    <message>
        <source>All other pieces</source>
        <translation>Alle anderen Spielsteine</translation>
    </message>
    <message>
        <source>Numbers only</source>
        <translation>Nur Zahlen</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Mindestwert</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Höchstwert</translation>
    </message>
    <message>
        <source>Wraps around</source>
        <translation>Beginnt von vorn</translation>
    </message>
    <message>
        <source>Set to the amount</source>
        <translation>Auf den Betrag setzen</translation>
    </message>
    <message>
        <source>Add the amount</source>
        <translation>Den Betrag addieren</translation>
    </message>
    <message>
        <source>Ask for a value</source>
        <translation>Nach einem Wert fragen</translation>
    </message>
    <message>
        <source>Offer a list</source>
        <translation>Eine Liste anbieten</translation>
    </message>
    <message>
        <source>Menu %1</source>
        <translation>Menü %1</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Taste %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Amount or question %1</source>
        <translation>Betrag oder Frage %1</translation>
    </message>
    <message>
        <source>Choices %1</source>
        <translation>Auswahl %1</translation>
    </message>
    <message>
        <source>Whole text</source>
        <translation>Ganzer Text</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) in %1 are kept secret by a player&apos;s password, which a module must not hold. Reveal them first.</source>
        <translation>
            <numerusform>%n Spielstein in %1 wird durch das Passwort eines Spielers geheim gehalten, das ein Modul nicht enthalten darf. Decken Sie ihn zuerst auf.</numerusform>
            <numerusform>%n Spielsteine in %1 werden durch das Passwort eines Spielers geheim gehalten, das ein Modul nicht enthalten darf. Decken Sie sie zuerst auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>The new file finds the module&apos;s extensions only in a folder called %1.</source>
        <translation>Die neue Datei findet die Erweiterungen des Moduls nur in einem Ordner namens %1.</translation>
    </message>
    <message>
        <source>Updating the set-ups</source>
        <translation>Die Aufstellungen werden aktualisiert</translation>
    </message>
    <message>
        <source>edit needs one module, or --blank.</source>
        <translation>edit braucht ein Modul oder --blank.</translation>
    </message>
    <message>
        <source>edit needs -o with a name that ends in .vmod, or --dry-run.</source>
        <translation>edit braucht -o mit einem Namen, der auf .vmod endet, oder --dry-run.</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Anweisung %1</translation>
    </message>
    <message>
        <source>Change a module by a list of orders, or make a new one</source>
        <translation>Ein Modul mit einer Liste von Anweisungen ändern oder ein neues erstellen</translation>
    </message>
    <message>
        <source>The orders, as a JSON list. With -, they are read from standard input.</source>
        <translation>Die Anweisungen als JSON-Liste. Mit - werden sie von der Standardeingabe gelesen.</translation>
    </message>
    <message>
        <source>Begin with a new module that plays.</source>
        <translation>Mit einem neuen, spielbaren Modul beginnen.</translation>
    </message>
    <message>
        <source>Leave the module&apos;s set-ups as they are.</source>
        <translation>Die Aufstellungen des Moduls lassen, wie sie sind.</translation>
    </message>
    <message>
        <source>The module to change.</source>
        <translation>Das Modul, das geändert wird.</translation>
    </message>
    <message>
        <source>Turn a folder that unpack made into a save, a log or a module again</source>
        <translation>Aus einem Ordner von unpack wieder einen Spielstand, ein Protokoll oder ein Modul machen</translation>
    </message>
    <message>
        <source>Turn a save, a log or a module into a folder of editable files</source>
        <translation>Aus einem Spielstand, Protokoll oder Modul einen Ordner mit bearbeitbaren Dateien machen</translation>
    </message>
    <message>
        <source>A save, a log or a module.</source>
        <translation>Ein Spielstand, ein Protokoll oder ein Modul.</translation>
    </message>
    <message>
        <source>The module has nothing called &quot;%1&quot;.</source>
        <translation>Das Modul hat nichts namens „%1“.</translation>
    </message>
    <message>
        <source>defined in</source>
        <translation>definiert in</translation>
    </message>
    <message>
        <source>used in</source>
        <translation>verwendet in</translation>
    </message>
    <message>
        <source>perhaps used in</source>
        <translation>vielleicht verwendet in</translation>
    </message>
    <message>
        <source>Nothing uses it.</source>
        <translation>Nichts verwendet es.</translation>
    </message>
    <message>
        <source>Each use of this prototype, image, property, key, map, zone or deck.</source>
        <translation>Jede Verwendung dieses Prototyps, Bilds, Spielplans oder Kartenstapels, dieser Eigenschaft, Taste oder Zone.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) in view differ from what the module now makes. The verb refresh lists them, and brings them up to date.</source>
        <translation>
            <numerusform>%n sichtbarer Spielstein weicht von dem ab, was das Modul jetzt erzeugt. Der Befehl refresh nennt und aktualisiert ihn.</numerusform>
            <numerusform>%n sichtbare Spielsteine weichen von dem ab, was das Modul jetzt erzeugt. Der Befehl refresh nennt und aktualisiert sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>The modules do not differ.</source>
        <translation>Die Module unterscheiden sich nicht.</translation>
    </message>
    <message>
        <source>What differs between two saves, two steps or two modules</source>
        <translation>Was sich zwischen zwei Spielständen, Schritten oder Modulen unterscheidet</translation>
    </message>
    <message>
        <source>%1 is a game, an extension or a board. Choose another name.</source>
        <translation>%1 ist eine Partie, eine Erweiterung oder ein Brett. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>This picture cannot be written as %1. Choose a name that ends in .png.</source>
        <translation>Dieses Bild lässt sich nicht als %1 schreiben. Wählen Sie einen Namen, der auf .png endet.</translation>
    </message>
    <message>
        <source>The text is not UTF-8, and was read as %1.</source>
        <translation>Der Text ist nicht UTF-8 und wurde als %1 gelesen.</translation>
    </message>
    <message>
        <source>The maps are: %1.</source>
        <translation>Die Spielpläne sind: %1.</translation>
    </message>
    <message>
        <source>None of the attackers can attack %1.</source>
        <translation>Keiner der Angreifer kann %1 angreifen.</translation>
    </message>
    <message>
        <source>%1 is no enemy of the attackers.</source>
        <translation>%1 ist kein Feind der Angreifer.</translation>
    </message>
    <message>
        <source>It is an enemy&apos;s unit. If it retreats, give the move &quot;as&quot;: &quot;retreat&quot;.</source>
        <translation>Es ist eine feindliche Einheit. Wenn sie sich zurückzieht, geben Sie dem Zug &quot;as&quot;: &quot;retreat&quot;.</translation>
    </message>
    <message>
        <source>No result of a combat moves a unit so far.</source>
        <translation>Kein Kampfergebnis bewegt eine Einheit so weit.</translation>
    </message>
    <message>
        <source>%1 has no hexes or squares to read terrain from.</source>
        <translation>%1 hat keine Hexfelder oder Quadrate, aus denen sich Gelände lesen ließe.</translation>
    </message>
    <message>
        <source>Reading the map&apos;s art</source>
        <translation>Das Bild des Spielplans wird gelesen</translation>
    </message>
    <message>
        <source>give &quot;sources&quot;, &quot;source_pieces&quot; or both.</source>
        <translation>geben Sie &quot;sources&quot;, &quot;source_pieces&quot; oder beides an.</translation>
    </message>
    <message>
        <source>give a number of steps, &quot;all&quot; or &quot;exchange&quot;.</source>
        <translation>geben Sie eine Zahl von Stufen, &quot;all&quot; oder &quot;exchange&quot; an.</translation>
    </message>
    <message>
        <source>The PDF has the pages 1 to %1.</source>
        <translation>Das PDF hat die Seiten 1 bis %1.</translation>
    </message>
    <message>
        <source>Warning: that is few for %1 pages, so the book has no rule numbers or its text was misread. Cite it by page, and look at the pages with &quot;picture&quot;.</source>
        <translation>Warnung: Das ist wenig für %1 Seiten. Das Buch hat also keine Regelnummern, oder sein Text wurde falsch gelesen. Zitieren Sie es nach Seiten und sehen Sie sich diese mit &quot;picture&quot; an.</translation>
    </message>
    <message>
        <source>not modelled</source>
        <translation>nicht abgebildet</translation>
    </message>
    <message>
        <source>The sequence of play, by the names on the module&apos;s turn track if it has them.</source>
        <translation>Der Spielablauf, mit den Namen auf der Rundenleiste des Moduls, falls sie welche hat.</translation>
    </message>
    <message>
        <source>Blank cells were read as -, for no effect.</source>
        <translation>Leere Zellen wurden als - gelesen, also ohne Wirkung.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; was left out.</source>
        <translation>Die Spalte „%1“ wurde ausgelassen.</translation>
    </message>
    <message>
        <source>%1 is no straight row of hexes.</source>
        <translation>%1 ist keine gerade Reihe von Hexfeldern.</translation>
    </message>
    <message>
        <source>%1 is a save, and only logs can follow the first file. Give each save in a call of its own.</source>
        <translation>%1 ist ein Spielstand, und auf die erste Datei können nur Protokolle folgen. Geben Sie jeden Spielstand in einem eigenen Aufruf an.</translation>
    </message>
    <message>
        <source>--side needs your password in the environment variable HEXLENS_PASSWORD.</source>
        <translation>--side braucht Ihr Passwort in der Umgebungsvariablen HEXLENS_PASSWORD.</translation>
    </message>
    <message>
        <source>The order &quot;phase&quot; needs the pack&apos;s section &quot;phases&quot;.</source>
        <translation>Die Anweisung &quot;phase&quot; braucht den Abschnitt &quot;phases&quot; des Pakets.</translation>
    </message>
    <message>
        <source>There is no phase &quot;%1&quot;. The phases are: %2.</source>
        <translation>Es gibt keine Phase „%1“. Die Phasen sind: %2.</translation>
    </message>
    <message>
        <source>--json does not go with --csv or --sheet.</source>
        <translation>--json passt nicht zu --csv oder --sheet.</translation>
    </message>
    <message>
        <source>This is the start of the log. --step end gives its end.</source>
        <translation>Dies ist der Anfang des Protokolls. --step end liefert sein Ende.</translation>
    </message>
    <message>
        <source>As a table for a spreadsheet, with a column for each property.</source>
        <translation>Als Tabelle für eine Tabellenkalkulation, mit einer Spalte für jede Eigenschaft.</translation>
    </message>
    <message>
        <source>attack %1</source>
        <extracomment>A noun: %1 is added to the strength.</extracomment>
        <translation>Angriff %1</translation>
    </message>
    <message>
        <source>defence %1</source>
        <translation>Verteidigung %1</translation>
    </message>
    <message>
        <source>A mark has the form woods=0304,0305 or river=0304|0305, not &quot;%1&quot;.</source>
        <translation>Eine Markierung hat die Form woods=0304,0305 oder river=0304|0305, nicht „%1“.</translation>
    </message>
    <message>
        <source>No hex was guessed. Mark a few of each kind, the map&apos;s default too.</source>
        <translation>Kein Hexfeld wurde erraten. Markieren Sie von jeder Art einige, auch vom Standardgelände des Spielplans.</translation>
    </message>
    <message>
        <source>Guessed hexes: %1.</source>
        <translation>Erratene Hexfelder: %1.</translation>
    </message>
    <message>
        <source>No hexside was guessed. Mark a few of each kind, and some as &quot;none&quot;.</source>
        <translation>Keine Hexseite wurde erraten. Markieren Sie von jeder Art einige, und einige als &quot;none&quot;.</translation>
    </message>
    <message>
        <source>Guessed hexsides: %1.</source>
        <translation>Erratene Hexseiten: %1.</translation>
    </message>
    <message>
        <source>Mark these next:</source>
        <translation>Markieren Sie diese als Nächstes:</translation>
    </message>
    <message>
        <source>%1: %2, or %3</source>
        <extracomment>A hex, its guessed terrain, and the next most likely.</extracomment>
        <translation>%1: %2 oder %3</translation>
    </message>
    <message>
        <source>Give either &quot;mark&quot; or &quot;list&quot;.</source>
        <translation>Geben Sie entweder &quot;mark&quot; oder &quot;list&quot; an.</translation>
    </message>
    <message>
        <source>For terrain: what these hexes or hexsides are. It may be given several times.</source>
        <translation>Für terrain: was diese Hexfelder oder Hexseiten sind. Es darf mehrmals angegeben werden.</translation>
    </message>
    <message>
        <source>For terrain: list every place with its centre and terrain, and guess nothing.</source>
        <translation>Für terrain: jeden Ort mit Mittelpunkt und Gelände auflisten und nichts erraten.</translation>
    </message>
    <message>
        <source>For terrain: also draw the places to mark next, as PNG.</source>
        <translation>Für terrain: auch die als Nächstes zu markierenden Orte zeichnen, als PNG.</translation>
    </message>
    <message>
        <source>picture needs -o, with the name of the PNG file to write.</source>
        <translation>picture braucht -o mit dem Namen der zu schreibenden PNG-Datei.</translation>
    </message>
    <message>
        <source>Only the part around this hex or piece.</source>
        <translation>Nur der Teil um dieses Hexfeld oder diesen Spielstein.</translation>
    </message>
    <message>
        <source>With &quot;near&quot;: how many hexes. The default is 4.</source>
        <translation>Mit &quot;near&quot;: wie viele Hexfelder. Die Vorgabe ist 4.</translation>
    </message>
    <message>
        <source>Leave the pieces out.</source>
        <translation>Die Spielsteine weglassen.</translation>
    </message>
    <message>
        <source>Lay the pack&apos;s terrain over the map, to check it.</source>
        <translation>Das Gelände des Pakets zur Prüfung über den Spielplan legen.</translation>
    </message>
    <message>
        <source>In place of a map: a sheet or chart of the pack, an image of the module, or a PDF.</source>
        <translation>Statt eines Spielplans: ein Bogen oder eine Tafel des Pakets, ein Bild des Moduls oder ein PDF.</translation>
    </message>
    <message>
        <source>The page of that PDF. The default is 1.</source>
        <translation>Die Seite dieses PDFs. Die Vorgabe ist 1.</translation>
    </message>
    <message>
        <source>A picture as an agent gets it: a map with names, tags and the pack&apos;s terrain</source>
        <translation>Ein Bild, wie ein Agent es erhält: ein Spielplan mit Namen, Kürzeln und dem Gelände des Pakets</translation>
    </message>
    <message>
        <source>The sides are in the module, which was not found. Name it with --module.</source>
        <translation>Die Seiten stehen im Modul, das nicht gefunden wurde. Nennen Sie es mit --module.</translation>
    </message>
    <message>
        <source>Turn %1, %2</source>
        <extracomment>%1 is the number of a turn, and %2 a phase.</extracomment>
        <translation>Runde %1, %2</translation>
    </message>
    <message>
        <source>The phase is not known. The order &quot;phase&quot; sets it.</source>
        <translation>Die Phase ist nicht bekannt. Die Anweisung &quot;phase&quot; setzt sie.</translation>
    </message>
    <message>
        <source>out of supply</source>
        <translation>ohne Nachschub</translation>
    </message>
    <message>
        <source>The pack&apos;s section &quot;supply&quot; has no rule for the side of %1.</source>
        <translation>Der Abschnitt &quot;supply&quot; des Pakets hat keine Regel für die Seite von %1.</translation>
    </message>
    <message>
        <source>%1 can trace no line of supply from %2.</source>
        <translation>%1 kann von %2 aus keine Nachschublinie ziehen.</translation>
    </message>
    <message>
        <source>%1 is in supply: %2.</source>
        <translation>%1 hat Nachschub: %2.</translation>
    </message>
    <message>
        <source>A unit&apos;s shortest line of supply, if it has one</source>
        <translation>Die kürzeste Nachschublinie einer Einheit, falls sie eine hat</translation>
    </message>
    <message>
        <source>As if the unit stood in this hex.</source>
        <translation>Als stünde die Einheit in diesem Hexfeld.</translation>
    </message>
    <message>
        <source>&quot;dx&quot; and &quot;dy&quot; go without &quot;to&quot;, &quot;x&quot;, &quot;y&quot; and &quot;map&quot;.</source>
        <translation>&quot;dx&quot; und &quot;dy&quot; stehen ohne &quot;to&quot;, &quot;x&quot;, &quot;y&quot; und &quot;map&quot;.</translation>
    </message>
    <message>
        <source>&quot;dx&quot; and &quot;dy&quot; move pieces that lie together. Give an order for each place.</source>
        <translation>&quot;dx&quot; und &quot;dy&quot; bewegen Spielsteine, die beisammen liegen. Geben Sie für jeden Ort eine Anweisung.</translation>
    </message>
    <message>
        <source>Give the phase&apos;s name in &quot;to&quot;, and the number of the &quot;turn&quot;.</source>
        <translation>Geben Sie in &quot;to&quot; den Namen der Phase und in &quot;turn&quot; die Nummer der Runde an.</translation>
    </message>
    <message>
        <source>In %1, a single = compares nothing. Write ==.</source>
        <translation>In %1 vergleicht ein einzelnes = nichts. Schreiben Sie ==.</translation>
    </message>
    <message>
        <source>No piece in view has the property &quot;%1&quot;, so it counts as empty. If it is a text, put it in quotes.</source>
        <translation>Kein sichtbarer Spielstein hat die Eigenschaft „%1“, also gilt sie als leer. Wenn es ein Text ist, setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>the header has no column %1.</source>
        <translation>die Kopfzeile hat keine Spalte %1.</translation>
    </message>
    <message>
        <source>If it is on another of the map&apos;s boards, name a saved game that uses that board.</source>
        <translation>Wenn er auf einem anderen Brett des Spielplans liegt, nennen Sie einen Spielstand, der dieses Brett benutzt.</translation>
    </message>
    <message>
        <source>this Hexlens was built without Qt PDF. Save the rulebook as text or HTML, and add that.</source>
        <translation>dieses Hexlens wurde ohne Qt PDF gebaut. Speichern Sie das Regelbuch als Text oder HTML und fügen Sie das hinzu.</translation>
    </message>
    <message>
        <source>Further rows without an answer: %1.</source>
        <translation>Weitere Zeilen ohne Antwort: %1.</translation>
    </message>
    <message>
        <source>No unit is in view in %1.</source>
        <translation>In %1 ist keine Einheit zu sehen.</translation>
    </message>
    <message>
        <source>line %1 is longer than a million characters.</source>
        <translation>Zeile %1 ist länger als eine Million Zeichen.</translation>
    </message>
    <message>
        <source>This Hexlens was built without a keyring, so it asks for the password once at each start.</source>
        <translation>Dieses Hexlens wurde ohne Schlüsselbund gebaut und fragt daher bei jedem Start einmal nach dem Passwort.</translation>
    </message>
    <message>
        <source>Clear the Search</source>
        <translation>Suche löschen</translation>
    </message>
</context>
<context>
    <name>hexlens::Trait</name>
    <message>
        <source>Unknown trait</source>
        <translation>Unbekanntes Merkmal</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Place marker</source>
        <translation>Marker platzieren</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Send to location</source>
        <translation>An Ort senden</translation>
    </message>
    <message>
        <source>Return to deck</source>
        <translation>Zurück in den Kartenstapel</translation>
    </message>
    <message>
        <source>Move fixed distance</source>
        <translation>Um feste Strecke bewegen</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Global key command</source>
        <translation>Globaler Tastenbefehl</translation>
    </message>
    <message>
        <source>Global hotkey</source>
        <translation>Globales Tastenkürzel</translation>
    </message>
    <message>
        <source>Set global property</source>
        <translation>Globale Eigenschaft setzen</translation>
    </message>
    <message>
        <source>Set piece property</source>
        <translation>Spielsteineigenschaft setzen</translation>
    </message>
    <message>
        <source>Play sound</source>
        <translation>Klang abspielen</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Abwählen</translation>
    </message>
    <message>
        <source>Action button</source>
        <translation>Aktionsschaltfläche</translation>
    </message>
    <message>
        <source>Multi-location command</source>
        <translation>Befehl für mehrere Orte</translation>
    </message>
    <message>
        <source>Basic piece</source>
        <translation>Basisspielstein</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Kartenstapel</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Markierung</translation>
    </message>
    <message>
        <source>Dynamic property</source>
        <translation>Dynamische Eigenschaft</translation>
    </message>
    <message>
        <source>Calculated property</source>
        <translation>Berechnete Eigenschaft</translation>
    </message>
    <message>
        <source>Basic name</source>
        <translation>Basisname</translation>
    </message>
    <message>
        <source>Translatable message</source>
        <translation>Übersetzbarer Text</translation>
    </message>
    <message>
        <source>Property sheet</source>
        <translation>Eigenschaftsblatt</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tabellenblatt</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Prototype</source>
        <translation>Prototyp</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Mark when moved</source>
        <translation>Als bewegt markieren</translation>
    </message>
    <message>
        <source>Movement trail</source>
        <translation>Bewegungsspur</translation>
    </message>
    <message>
        <source>Area of effect</source>
        <translation>Wirkungsbereich</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Text label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Mat</source>
        <translation>Unterlage</translation>
    </message>
    <message>
        <source>Mat cargo</source>
        <translation>Ladung einer Unterlage</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>Verknüpfung</translation>
    </message>
    <message>
        <source>Does not stack</source>
        <translation>Nicht stapelbar</translation>
    </message>
    <message>
        <source>Restricted access</source>
        <translation>Beschränkter Zugriff</translation>
    </message>
    <message>
        <source>Restrict commands</source>
        <translation>Befehle beschränken</translation>
    </message>
    <message>
        <source>Submenu</source>
        <translation>Untermenü</translation>
    </message>
    <message>
        <source>Menu separator</source>
        <translation>Menütrennlinie</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Schwenken</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Unsichtbar</translation>
    </message>
    <message>
        <source>Concealable</source>
        <translation>Tarnbar</translation>
    </message>
    <message>
        <source>Concealment counter</source>
        <translation>Tarnmarker</translation>
    </message>
    <message>
        <source>Back of the counter</source>
        <translation>Rückseite des Spielsteins</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Coloured box</source>
        <translation>Farbiges Feld</translation>
    </message>
    <message>
        <source>Place DM</source>
        <translation>DM platzieren</translation>
    </message>
    <message>
        <source>Place acquisition</source>
        <translation>Zielerfassung setzen</translation>
    </message>
</context>
<context>
    <name>hexlens::ViewActions</name>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>&amp;Fit the Map</source>
        <translation>Spielplan ein&amp;passen</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>&amp;Go to a Hex…</source>
        <translation>&amp;Gehe zu Hexfeld…</translation>
    </message>
    <message>
        <source>Ne&amp;xt Map</source>
        <translation>&amp;Nächster Spielplan</translation>
    </message>
    <message>
        <source>Pre&amp;vious Map</source>
        <translation>Voriger &amp;Spielplan</translation>
    </message>
    <message>
        <source>G&amp;rid Lines</source>
        <translation>&amp;Rasterlinien</translation>
    </message>
    <message>
        <source>Hex &amp;Names</source>
        <translation>&amp;Hexfeldnamen</translation>
    </message>
    <message>
        <source>Go to a hex</source>
        <translation>Gehe zu Hexfeld</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Hex, region or zone:</source>
        <translation>&amp;Hexfeld, Region oder Zone:</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>Spie&amp;lplan</translation>
    </message>
    <message>
        <source>&amp;Split the View</source>
        <translation>Ansicht &amp;teilen</translation>
    </message>
    <message>
        <source>Give This Map a &amp;Window of Its Own</source>
        <translation>Diesen Spielplan in einem eigenen &amp;Fenster zeigen</translation>
    </message>
    <message>
        <source>In Play, Show My Hand &amp;Under the Board</source>
        <translation>Beim Spielen meine &amp;Hand unter dem Brett zeigen</translation>
    </message>
</context>
<context>
    <name>hexlens::ViewpointSwitch</name>
    <message>
        <source>&amp;Observer</source>
        <translation>&amp;Beobachter</translation>
    </message>
    <message>
        <source>&amp;Player…</source>
        <translation>&amp;Spieler…</translation>
    </message>
    <message>
        <source>&amp;Referee…</source>
        <translation>Schieds&amp;richter…</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>Perspektive</translation>
    </message>
    <message>
        <source>Who is looking, and so which secrets show</source>
        <translation>Wer zusieht und welche Geheimnisse daher sichtbar sind</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>Schiedsrichter</translation>
    </message>
    <message>
        <source>Observer</source>
        <translation>Beobachter</translation>
    </message>
    <message>
        <source>Referee&apos;s view: every player&apos;s secrets are showing.</source>
        <translation>Schiedsrichtersicht: Die Geheimnisse aller Spieler sind sichtbar.</translation>
    </message>
    <message>
        <source>Hide the Secrets</source>
        <translation>Geheimnisse verbergen</translation>
    </message>
    <message>
        <source>Look as a player</source>
        <translation>Als Spieler ansehen</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Without a password you are an observer.</source>
        <translation>Ohne Passwort sind Sie Beobachter.</translation>
    </message>
    <message>
        <source>Nobody with that password has a side in this game. You see only what was hidden with it.</source>
        <translation>Mit diesem Passwort spielt niemand eine Seite in diesem Spiel. Sie sehen nur, was damit versteckt wurde.</translation>
    </message>
    <message>
        <source>Look as the referee</source>
        <translation>Als Schiedsrichter ansehen</translation>
    </message>
    <message>
        <source>Show Everything</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>The referee sees all masked and hidden pieces, all hands, the order of the decks and all private notes. If you are playing this game, that is cheating.</source>
        <translation>Der Schiedsrichter sieht alle maskierten und versteckten Spielsteine, alle Handkarten, die Reihenfolge der Kartenstapel und alle privaten Notizen. Wenn Sie in dieser Partie mitspielen, ist das Schummeln.</translation>
    </message>
    <message>
        <source>Not yet seated</source>
        <translation>Noch nicht am Tisch</translation>
    </message>
    <message>
        <source>Give the password that is in your VASSAL preferences.</source>
        <translation>Geben Sie das Passwort aus Ihren VASSAL-Einstellungen an.</translation>
    </message>
</context>
<context>
    <name>hexlens::WarningsPanel</name>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Check the whole module too</source>
        <translation>Auch das ganze Modul prüfen</translation>
    </message>
    <message>
        <source>Nothing is missing or damaged.</source>
        <translation>Nichts fehlt, nichts ist beschädigt.</translation>
    </message>
</context>
</TS>
