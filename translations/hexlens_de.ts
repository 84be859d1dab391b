<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en_GB">
<context>
    <name>hexlens::Banner</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::BoardCommands</name>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Module&apos;s Commands</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::BoardDialog</name>
    <message>
        <source>Pieces in &amp;view stay in their hexes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place and &amp;Crop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;errain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over&amp;lays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces that are hidden from you stay where they are. The referee can move them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards of the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board to add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::BoardPlan</name>
    <message>
        <source>There is no board &quot;%1&quot; in the boards folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards %1 and %2 overlap. The spacers NUL and NULV fill an empty slot.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::BoardPreview</name>
    <message>
        <source>Preview of the boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no boards yet. Type a board&apos;s name, and add it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::ChatView</name>
    <message>
        <source>Chat</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::DiceChart</name>
    <message>
        <source>Histogram of the rolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where fair dice land 95% of the time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::DiceDialog</name>
    <message>
        <source>Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice up to step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has rolled dice in this log.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::DifferencesPanel</name>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in view differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In step %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose what to compare with in the Tools menu.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::EditActions</name>
    <message>
        <source>&amp;Move to…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Send to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xpand or Close the Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the &amp;Top of the Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Up One</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do&amp;wn One</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the &amp;Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add or Remove a Stored &amp;Property…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Advance the Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the Turn &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Scenario Notes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;ublic Notes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My &amp;Private Notes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Delayed Note…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Repair the Roster (as Referee)…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::Editor</name>
    <message>
        <source>This is step %1 of %2. An edit here starts another course of the game, without the later steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo brings them back, and no file changes until you save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit from Here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::ExportActions</name>
    <message>
        <source>Export a &amp;Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export an A&amp;nimation…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Ca&amp;talogue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces as a Contact &amp;Sheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces as &amp;CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything as &amp;JSON…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Area:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the window shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the action is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Zoom:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only what an &amp;observer sees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;From step:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;To step:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For&amp;mat:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animated WebP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new folder of PNG frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each &amp;step lasts:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip &amp;undone moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last step must not come before the first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::Field</name>
    <message>
        <source>Access</source>
        <extracomment>This context names the fields of VASSAL&apos;s traits, in the inspector. A &quot;key&quot; is a key command, a &quot;menu&quot; the text of a menu item, a &quot;report&quot; the format of a line of chat. &quot;Letters&quot; and &quot;modifiers&quot; are the old form of a key command. &quot;Up&quot; and &quot;down&quot; change a layer&apos;s level.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activate key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activate letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activate menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activate modifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow self</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also movement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always format name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anticlockwise degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anticlockwise key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anticlockwise letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anticlockwise menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ascending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buttoned up images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear matching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear matching key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear matching menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clockwise key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clockwise letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clockwise menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clone letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commit mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy by name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count expressions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crew exposed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crew exposed images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycle back keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycle formats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detach key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct is facing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down modifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw face up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw many menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw specific</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw specific menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge display</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face down key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face down menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face down report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face up key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face up menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face up report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire on empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Followed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Font</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gpid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal align</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hotkey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore same location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Initial value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last per location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List sort property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Movement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never suppress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numeric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On attach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On detach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only outer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Override limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owners only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peek menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peek on rollover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prototypes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replacements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restricted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restriction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reversible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scope name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second nation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected opacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts visible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppress reports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This map only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns with mat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under when selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up modifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical align</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visible to all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::GamePanel</name>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has no players, turn track, notes or global properties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Observer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last rolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::GroundOverlay</name>
    <message>
        <source>%1, level %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>locations at %1, with a stairway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>locations at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>here %1, level %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::InspectorPanel</name>
    <message>
        <source>Trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of the selected pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a piece to see why it looks as it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit all %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prototype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the module: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masked: what is inside is not shown.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::Magnifier</name>
    <message>
        <source>The deciding pixel, magnified</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::MainWindow</name>
    <message>
        <source>Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Look as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps and Chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put Them Back as at First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find a Piece</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::MapTabs</name>
    <message>
        <source>Maps</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::MapView</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::Minimap</name>
    <message>
        <source>Overview of the map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::ModulePanel</name>
    <message>
        <source>Search the module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module was not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the module…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in the module has that name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::OpenActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a save, logs or a module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VASSAL files (*.vsav *.vlog *.vmod *.sav *.log *.mod);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a &amp;Folder of Logs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder of logs as one game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a S&amp;cenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample &amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sample Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample &amp;Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Module Folders…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VASSAL modules (*.vmod *.mod *.zip);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game does not name its module, so the pieces are blanks. Where is the module?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module &quot;%1&quot; was not found, so the pieces are blanks. Where is it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the Module…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use It Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Module folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game&apos;s module is looked for beside the game, among those used before, and in these folders. Write one on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Folders:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no folder &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::PackPanel</name>
    <message>
        <source>Write the pack&apos;s files from the module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a pack that is not beside the module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay the pack&apos;s terrain over the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costs for the selected unit. * must stop, ! is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag on the map; again to take it away. Shift keeps a hex&apos;s other terrain. Enter paints at the cross</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back the last stroke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Game Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terrain to paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game pack needs the game&apos;s module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This module has no game pack. A pack holds its rules, for an AI agent and the calculators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample&apos;s pack. Save a copy to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::PackStore</name>
    <message>
        <source>Where to Put a Copy of the Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game pack is in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack has been changed by another program since, so nothing was undone.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::PiecesPanel</name>
    <message>
        <source>Name, hex or {expression}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece is in view.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::PlayActions</name>
    <message>
        <source>Reply to This &amp;Log…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Join or Change Sides…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave M&amp;y Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit by &amp;Hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;Module&apos;s Buttons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reply to this log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start My Turn</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::PlayBar</name>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Editing by hand sets off none of the module&apos;s commands, reports or moved marks.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::Recovery</name>
    <message>
        <source>Your edits could not be recovered after a crash, so save often. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexlens stopped before your edits to %1 were saved (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover the Edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover the edits</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::ReplayActions</name>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Turn or Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;revious Turn or Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the &amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the &amp;End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to a Step…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the &amp;Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip &amp;Undone Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hide Steps Not Yet Reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Step, from 0 to %1:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::ReplayBar</name>
    <message>
        <source>Speed of autoplay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start. Page Down steps forward, and Space plays.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::RulesPanel</name>
    <message>
        <source>Words or a rule&apos;s number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Rulebook…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Errata…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Errata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rulebooks (*.pdf *.html *.htm *.txt *.md)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule has any of these words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no rulebook yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rulebooks are kept in the game pack. Make one in the Pack panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  %2 (erratum)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::SaveActions</name>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save T&amp;his Step as a Saved Game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record a &amp;Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Write Files That VASSAL 3.7 Opens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the &amp;Log…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording: all that you do becomes a new log. When you are done, save it and send it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish and Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logs (*.vlog)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved games (*.vsav)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-step-%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last save is still being written. Try again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened, so nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1. What it held before is in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your edits to %1 are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::SideView</name>
    <message>
        <source>The line, seen from the side</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::SightPanel</name>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fr&amp;om</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hex such as C3, perhaps with a level (C3@1, C3@roof) or a vertex (C3:NE.e)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level of the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level of the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the board: Ctrl+Up and Ctrl+Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the board: Up and Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the line on the board and in exported pictures (Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the answer as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the line in the log, as the module&apos;s own thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take all lines off the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visibility map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Night, NVR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Night visibility range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned. Double-click one to take it up again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from a hex centre or a vertex to another, or type the ends. Up and Down change the target&apos;s level, and with Ctrl the source&apos;s. Enter pins the line, and Escape clears it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from one place to another, or type the ends, to measure the range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For true lines of sight, turn to the map &quot;%1&quot;, whose board knows its terrain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (marginal) · range %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · range %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing blocks or hinders this line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is among the game&apos;s steps. Save a log to send it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::Sights</name>
    <message>
        <source>%1 · range %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no line.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::StackPopup</name>
    <message>
        <source>1 card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pieces</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::StartPage</name>
    <message>
        <source>Look at, replay and edit VASSAL games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or drop a save, a log, a folder of logs or a module here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::StepModel</name>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::StepSlider</name>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::StepsPanel</name>
    <message>
        <source>Search the steps and the chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Talk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the selected piece&apos;s history, and draw its path on the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write in the chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::ToolActions</name>
    <message>
        <source>Compare with a &amp;File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with a save, or with the end of a log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves and logs (*.vsav *.vlog *.sav *.log);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with a &amp;Step…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop &amp;Comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dice Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the end of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wherever you then go in the log, the map marks what differs from this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Step:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::Tr</name>
    <message>
        <source>There is no map in view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was changed by another program meanwhile, and was not overwritten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The old file is kept as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write the results: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terrain, levels and hexsides of every hex of a VASL game or board, as TSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two maps have no location in common.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first has these locations: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the second has these locations: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give only one of --pairs, --one-way and --compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line of sight in a VASL game or on a board: one line explained, or many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer each row of this TSV file, which has the columns from_hex and to_hex, and perhaps from_level, from_point, from_kind and the same for to; - is standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --pairs: also say which answers hang on a pixel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the lines that are open, and blocked in reverse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the lines that differ in this other board archive or game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No VASL boards were found. Name their folder with --boards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no board &quot;%1&quot; in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--night needs the night visibility range in hexes, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no VASL game, so it has no terrain. &quot;grid --at A --to B&quot; gives a range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of a file: this VASL board alone, in its own pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is night, with this night visibility range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either a file or --board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either a file or --board, and one location.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either a file or --board, and two locations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no LOS data for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LOCATION</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RANGE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VERDICT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HINDRANCES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TERRAIN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, over an overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every location of a VASL game or board that is seen from one, nearest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also list the locations that are not seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: hexlens-cli VERB FILE [options]

%1
&quot;hexlens-cli VERB --help&quot; gives a verb&apos;s options and an example.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.

Example: hexlens-cli %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A save, a log, a module, or a folder of logs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON: a line for each row of a list, or else one object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the result to this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a file. Example: hexlens-cli %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no verb &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mcp needs the one folder that the agent may touch. Example: hexlens-cli mcp games/ford</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 must lie inside %2, and is taken from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serve one folder to an AI agent, by the Model Context Protocol on standard input and output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one side that the agent may join as.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the pack&apos;s module with --module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pack import needs one of --ratings, --terrain and --table, with a CSV file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say &quot;pack init MODULE&quot;, &quot;pack check MODULE&quot; or &quot;pack import MODULE --ratings FILE&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make or check a game pack, which tells an AI agent the rules, or import CSV into it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For import: unit ratings, with a column name, gpid or image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --ratings: other columns that pick the pieces, such as markers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For import: the columns hex, terrain and, for hexsides, neighbour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --terrain: the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For import: a table, with a row for each roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --table: its name. The default is Combat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a new --table: a dice button, or a form such as 2d6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --table: ratio, difference, attack or name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game pack. The default is NAME_pack beside the module NAME.vmod.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the game pack with --pack, or its module with --module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: The moves were not checked. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example: hexlens-cli %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rules add needs a file, and with --name just one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say &quot;rules add FILE&quot;, &quot;rules search WORDS&quot; or &quot;rules show NUMBER&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--limit takes a number from 1 up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a rulebook to a game pack, search it, or show a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For add: its rules override those of the same number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For add: the book&apos;s name in citations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For search: how many rules at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part to draw, in map pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture pixels for each map pixel. The default is 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What lies outside the boards: a name, #rrggbb or &quot;transparent&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay the grid over the boards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the name of each hex, square and region, and the tag of each piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --labels: leave out the tags of the pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the stamp that marks a referee&apos;s picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--rect takes x,y,width,height in whole pixels, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--zoom takes a number from %1 to %2, such as 0.5, not &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--background takes a colour such as white or #336699, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new needs -o with a name that ends in .vsav.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new needs a module, not a saved game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new game of a module, or one of its set-ups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join this side, with the password in HEXLENS_PASSWORD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a map has a choice: BOARD, or MAP=BOARD;MAP=BOARD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List a piece&apos;s or a deck&apos;s menu, or else the module&apos;s toolbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece&apos;s id or name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--delay takes seconds from %1 to %2, such as 0.8, not &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>animate needs -o, with a .gif, a .webp, or a folder for PNG frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--from %1 lies after the last step, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step that the first frame shows. The default is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last step. The default is the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long each frame stays. The default is 1.2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the steps that were taken back, and their undoing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the caption bar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the arrows, rings and crosses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A range of steps as GIF, WebP or PNG frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map. The default is the one on which most happens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>apply needs --orders FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>apply needs -o with a name that ends in .vlog or .vsav, or --dry-run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a JSON list of orders, all or none, into a new log or save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list of orders; - is standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print what would change, and write nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the log&apos;s own steps in front of the new ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no section &quot;%1&quot;. The sections are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--sheet needs -o, with the name of the PNG file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The catalogue is of the module. Name it with --module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that a module holds: pieces, prototypes, maps, dice, charts and more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this section, such as palettes, prototypes or maps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces as a table, with a column for each marker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces as a labelled contact sheet, in PNG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: nothing is missing or damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is missing or damaged in saves, logs or modules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--step needs the logs of one game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 undone)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2: %3, mean %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose either --csv or --json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No dice were rolled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each player&apos;s dice, against what fair dice would give</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a row for each bar of each histogram, as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the rolls that were taken back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take each log as a game of its own, and count any steps that it repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in view differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diff compares two files, or two steps of one log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What differs between two saves, or between two steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step of the first file. The default is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step of the second file. The default is 0, or the end if there is only one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also draw the difference on the map, as PNG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map. The default is the one on which most differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs the numbers &quot;x&quot; and &quot;y&quot;, or a &quot;location&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each line must be one JSON object (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write &quot;map&quot;, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MAP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>POINT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SNAP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neighbours: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grid needs either --at or --points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grids are in the module. Name it with --module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names for points and points for names, with snapping, neighbours and range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map. The default is the first that has pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hex, region or zone, or x,y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also give the range from --at to this place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON lines with &quot;map&quot;, and &quot;x&quot; and &quot;y&quot; or &quot;location&quot;; - is standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Module file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By VASSAL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>observer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 × %3; boards: %4; pieces: %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at step %2, after a break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at step %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a file is: its module, maps, players, turn and counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  [prototype %1]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (state)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>raw type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>raw state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PROPERTY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FROM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inspect needs --piece, with an id or a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One piece&apos;s traits, with named fields, and its properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece&apos;s id, or its name if no other has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add each trait&apos;s type and state as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either --at or --near.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--range takes a whole number, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row for each piece in view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the pieces on this map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only those in this hex, region or zone, or at x,y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only those within --range of this place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In hexes or squares, or in pixels without them. The default is 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only those that fit a name, a place or an expression.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add each trait&apos;s state as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--layer takes terrain or elevation, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map &quot;%1&quot; has no VASL boards, and so no terrain to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--los takes two ends, such as C3,H5@1, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>render needs -o, with the name of the PNG file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture of a map, as PNG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On VASL&apos;s boards: lay &quot;terrain&quot; or &quot;elevation&quot; over the art.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the layer&apos;s colours, in the bottom left corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On VASL&apos;s boards: draw this line of sight. It may be given several times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repack needs one folder, and -o FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn a folder that unpack made into a save or a log again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>save needs -o FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the file again, or with --step a save of that state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STEP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PLAYER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WHAT HAPPENS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row for each step of a log, or of several logs as one game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the steps that change the piece with this id, or those with this in their names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the steps of the player with this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out undos and the steps that they take back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unpack needs one file, and -o FOLDER.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unpack shows every secret of the game, so it needs --referee.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: %1 holds the players&apos; true passwords. Do not share it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn a save or a log into a folder of editable text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert a file of VASSAL 3.8 or later, so that 3.7 opens it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at, replay and edit VASSAL games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the sample game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entry is damaged: it cannot be unpacked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entry is encrypted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entry is packed by method %1, which VASSAL does not read either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entry is larger than %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entry is damaged or cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ZIP archive is cut short or damaged. Get a fresh copy of the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a ZIP archive, as VASSAL&apos;s files are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ZIP archive&apos;s list of entries is damaged. Get a fresh copy of the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there is no entry &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entry is damaged: its checksum is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module has no file &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the file is larger than %2 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot write the file: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not in the gzip format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut short or damaged, and cannot be unpacked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it would unpack to more than %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ZIP archive could not be put together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing prototype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing extension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version mismatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom Java code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dangling piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece off the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: this is not JSON (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no language &quot;%1&quot;. Give a code such as en, fr or de, or &quot;system&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The French and German translations are model-made.</source>
        <extracomment>&quot;Model-made&quot;: made by a language model, and not checked by a native speaker.</extracomment>
        <translation>Die französische und die deutsche Übersetzung stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board %1 has no line of sight, since its metadata is damaged: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no picture %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its picture %1 is damaged or too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its hexes are not between %1 and %2 pixels wide and high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board of the layout lacks its column, row or name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board %1: the magnification &quot;%2&quot; is not between 0.1 and 10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layout has more than %1 boards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board %1 is shown whole: its crop (%2, %3, %4 × %5) lies outside its %6 × %7 pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board %1: neither the module nor the board knows the terrain transformation &quot;%2&quot;, so it does nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no &quot;boards&quot; folder beside the module, and no other was chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file %1 in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board %1 lacks its overlay %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board %1: %2 lacks the image %3 of the rule %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board %1 is left blank. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was saved with version %1 of board %2, and version %3 is loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a hex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 are not neighbours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be turned that way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not hold it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Season and theatre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>commands are nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte %1 is 0x%2, which is not a hex digit. The file is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text ends in the middle of a hex pair. The file is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text ends before its key. The file is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds &quot;%2&quot; twice; the last one is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text does not begin a saved game. The file is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the saved game has no end. The file is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a module or an extension, not a save or a log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a saved deck, not a game. Load it into its deck in VASSAL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a VASSAL save, log or module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this ZIP archive holds neither a saved game nor a module&apos;s build file. If it is a download, unpack it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XZ stream unpacks to more than %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XZ stream is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XZ stream is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text could not be packed as XZ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression takes more than %1 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text grows longer than %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1() cannot be applied to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This method cannot follow a bare name; write GetString(&quot;%1&quot;)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An array cannot be used as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The condition %1 is neither true nor false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The array has no element %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a valid number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a valid escape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A closing %1 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single quotes must hold exactly one character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comment is not closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be applied to %2 and %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Division by zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be applied to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be cast to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression is nested more than %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1() has the wrong number of arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression is longer than %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An expression cannot start with ~</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A $ in the replacement names no group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replacement ends with a backslash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a valid regular expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not valid Unicode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The regular expression %1 takes too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not supported in a regular expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A character class inside another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function %1 is not supported here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format %1 is not supported for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format %1 has no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position %1 is outside %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text cannot be repeated %1 times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A %1 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression ends too early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assignment is not supported; compare with ==</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not expected here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command (%1) has too few fields, and was passed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has VASL&apos;s boards, but the module has no map for them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module has no map &quot;%1&quot;; the pieces on it are not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map &quot;%1&quot; has no board &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game sets the property &quot;%1&quot;, which the module does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game sets the turn track &quot;%1&quot;, which the module does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game uses the extension &quot;%1&quot;, which is not in the module&apos;s &quot;_ext&quot; folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was saved with version %1 of the extension &quot;%2&quot;, and version %3 is loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a game of &quot;%2&quot;, but %3 is the module &quot;%4&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was saved with version %1 of the module, and version %2 is loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The save does not name its module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module &quot;%1&quot; was not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without it the pieces are blanks, and all maps but the first count as private.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no set-up &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting up the pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not the module of the other game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No VASL module was found. Without its table of terrain, the board has no line of sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a VASL board, but %2 is not VASL&apos;s module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a saved game. Only a module has set-ups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this folder holds no logs (.vlog).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the function %1 is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives another answer each time, so there is none to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no map &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map &quot;%1&quot; is private. Only its owner and the referee may look at it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has more than %1 pieces and stacks; the rest was passed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is played double blind. Hexlens does not work out which units are spotted, and shows them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command &quot;%1&quot; is unknown. It is kept, but its effect is not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module. Without this, it is found by its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VASL&apos;s boards. The default is &quot;boards&quot; beside the module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on even if the save belongs to a module of another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a module: open this predefined set-up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a log: the state after N steps, or at the &quot;end&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show every secret. Without this, you see what the player whose password is in HEXLENS_PASSWORD sees, or else what an observer does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no step &quot;%1&quot;. Give a number from 0 to %2, or &quot;end&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command names the piece %1, which is not in the game, and was passed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece %1 was left out: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change does not fit the traits of the piece %1, and was passed over. It may come from another version of the module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A state of the stack or deck %1 has too few fields, and was passed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack or deck %1 lists the piece %2, which is not in the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The filter %1 fails for some pieces, which are left out: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face-down card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaying the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no location &quot;%2&quot;. It has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side %1 of %2 is off the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no vertex. Give nw, ne, e, se, sw or w, perhaps after one of its sides, as in NE.e.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hexes %1 do not meet at a vertex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upper floor %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>under the bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an imagined location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in bypass of side %1 at vertex %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vertex is at ground level, and cannot be &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not complete. Write C3@1, C3@roof or C3:ne.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hindered +%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No LOS data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicle or wreck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artillery fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+%1 %2 in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on level %2 in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marginal: the answer changes if the line is reversed or its ends move by one pixel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line crosses a draggable overlay, whose terrain is not known and not counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2, range %3: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hindrance: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decided at %1,%2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no hex &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2,%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several hexes are called &quot;%1&quot;: %2. Give the board too, or the point as x,y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no point on the boards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header has the column %1 twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header has no column %1. Columns are separated by tabs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is empty. It needs a header with from_hex and to_hex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line touches a board that has no LOS data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within a building hex, only adjacent levels that a stairway joins see each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bridge hides the location beneath it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hindrances add up to six or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source is in a depression, and the target is not high enough to be seen over its bank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is in a depression, and the source is not high enough to see over its bank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line leaves a depression at a vertex, where a crest line meets it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line enters a depression at a vertex, where a crest line meets it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To reach another level, the line must leave the building within its first hex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within a factory, a rooftop sees only the ground level of its own hex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An inner wall of a rowhouse or factory is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entrenched unit sees over a wall or hedge only to adjacent or higher locations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entrenched unit is seen over a wall or hedge only from adjacent or higher locations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit in a cellar cannot see over a wall or hedge to a distant target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit in a cellar cannot be seen from afar over a wall or hedge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bocage is in the way, and neither end is above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lower end is in a blind hex behind bocage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lower end is in a blind hex behind a row of orchard trees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall, hedge or other hexside terrain lies between ends at its own level, and belongs to neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lip of a deir hides the entrenched unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ground here is higher than both ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An up-slope location looks into the top of this terrain, not under it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This terrain is an obstacle at the level of both ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This obstacle rises half a level above both ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This obstacle is higher than both ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is as high as the higher end, which must be above it to see down past it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lower end is in a blind hex, as seen from the up-slope location.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lower end is in a blind hex behind this obstacle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lower end is in a blind hex below this crest or cliff.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hillock is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit on a hillock sees over one wall or hedge, and this is a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit on a hillock sees over one rubble hex, and this is a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is in the dark, beyond the night visibility range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source is lit and the target is in the dark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracing lines of sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no place called &quot;%1&quot; on this map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>components are nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not an extension.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: it extends &quot;%2&quot;, not this module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: it adds to &quot;%2&quot;, which the module does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a saved game, not a module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a VASL board, not a module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is an extension. Put it in the folder named after its module, with &quot;_ext&quot; at the end, and open the module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An extension was left out. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its definition is not a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than %1 traits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module has no prototype &quot;%1&quot;; pieces are built without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the prototype &quot;%1&quot; contains itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its prototypes are nested more than %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its prototypes&apos; replacements come to more than %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be built: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may join only the side that the server was started with. Ask the user to give it --side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may join only as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give &quot;output&quot;, with a name that ends in .vlog, or &quot;dry_run&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists, and is never overwritten. To add to it, give it as &quot;file&quot; too; or choose a new name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot make its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was written. The orders would do this:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was done. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The orders change nothing, so no log was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1. To go on with this turn, give it as both file and output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as {&quot;do&quot;: &quot;move&quot;, &quot;piece&quot;: &quot;kqzt&quot;, &quot;to&quot;: &quot;0803&quot;, &quot;play&quot;: true}, {&quot;do&quot;: &quot;roll&quot;} or {&quot;do&quot;: &quot;turn&quot;, &quot;to&quot;: &quot;next&quot;}. &quot;guide&quot; has the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new .vlog for your reply; or the same as &quot;file&quot;, to add to your reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write nothing, and show the changes and warnings up to the first roll or draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry out orders, all or none, into a VASSAL log. Hexlens rolls the dice. It warns of moves that break the pack&apos;s rules, but makes them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a folder for a game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is outside the game&apos;s folder, or a link that leads out of it. Only what is in the folder can be used; &quot;files&quot; lists it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must end in one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game&apos;s folder has no module. Ask the user to copy the .vmod file into it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game&apos;s folder has several modules. Ask the user to start the server with --module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a board, not a game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack&apos;s notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Module: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games, newest first: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no pack yet; pack_init makes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read this first: how to play a turn, the forms of orders, and how to fill the pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module, games and documents in the game&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexlens lets you learn a board game and play it by VASSAL logs. Call &quot;guide&quot; first, then &quot;files&quot; and &quot;report&quot;. Never guess a hex name or invent a roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a JSON-RPC 2.0 request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;params&quot; must be an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsupported protocol version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;_meta&quot; must give the protocol version and the client&apos;s capabilities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no method &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no tool &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;arguments&quot; must be an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Run pack_init.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no group &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote &quot;%1&quot;. pack_check holds it against the module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either &quot;csv_file&quot; or &quot;csv&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved game, if the players choose the map&apos;s boards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the game&apos;s pack from the module. Running it again keeps what was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the pack, one of its sections, or what it knows of the module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A section, or &quot;module&quot; for maps, markers, layers, dice, charts and groups of pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group of the module&apos;s pieces, in the order of its contact sheets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one section of the pack, if it is valid. &quot;guide&quot; shows each section&apos;s shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write &quot;terrain&quot; and &quot;hexsides&quot; before &quot;maps&quot; and &quot;tables&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The section, or false if the game has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the section instead of replacing it. Entries of the same name are merged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge unit ratings, terrain or a table from CSV into the pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ratings: a column name, gpid or image, and one for each rating. terrain: columns hex, terrain and, for hexsides, neighbour. table: headings, then a row for each roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file in the game&apos;s folder, in place of the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of ratings: the columns that pick the pieces, if those are markers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a table: its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a new table: a dice button, or a form such as 2d6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a table: what chooses the column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List what the pack lacks or gets wrong, and run its worked examples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no image of the module, and no sheet or chart of the pack. pack_read lists them under &quot;module&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged. Run pack_init again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Hex names are on white, and piece tags on yellow, the top piece first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, too small for tags. Give &quot;near&quot; and a smaller &quot;range&quot; to see a part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines in %1 are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give &quot;file&quot; for a map, or &quot;image&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the part around this hex or piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With &quot;near&quot;: how many hexes. The default is 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False leaves the pieces out, to read the terrain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay the pack&apos;s terrain over the map, to check it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of a map: a sheet or chart of the pack, or an image of the module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See a map with hex names and piece tags, or a contact sheet, chart or counter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice: %1
Other buttons: %2
The order &quot;press&quot; takes a button&apos;s number or its text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu, for the order &quot;command&quot; by &quot;entry&quot; or &quot;text&quot;: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deck. Cards: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side: %1. Ratings: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece&apos;s ratings, properties and menu commands. Without a piece: the toolbar&apos;s buttons and dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tag, an id or a name; or a deck&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either &quot;file&quot; or &quot;text&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the text a &quot;name&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find rules by words or by number. Gives excerpts with their citations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A few words, such as &quot;river zone of control&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many rules at most. The default is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a rule with its subrules and errata. Without &quot;rule&quot;: the table of contents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number such as &quot;7.2&quot;, a page such as &quot;p. 5&quot;, a heading, or a book&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a rulebook or errata to the pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF, HTML, Markdown or text, in the game&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text itself, in place of a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book&apos;s name in citations. A book of that name is replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its rules override those of the same number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A log, a save, a folder of logs, or the module for a new game. &quot;files&quot; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the module as the file: one of its scenarios.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state after so many steps of a log. The default is its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer in JSON, which is longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to go on in a long answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… (%1 characters in all; go on with offset %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice &quot;%1&quot; have too many outcomes, or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the units on both sides, or give &quot;%1&quot; as a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is concealed. Give &quot;%2&quot; as a number, to try a guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give &quot;column&quot; as one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no modifier &quot;%1&quot;. It has: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The button &quot;%1&quot; keeps only some of its dice, and a table needs a plain sum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a dice button of the module nor a form such as 2d6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An attack below %1 is not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot attack %2 from %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its places have names like &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no place &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a hexside. Give the hexes on both sides, with | between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not next to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3, but %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not move in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that could not be checked (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1, %2 is over the stacking limit of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack gives %1 no terrain with a cost. Give the map a &quot;default&quot; in the section &quot;maps&quot;, and each terrain a &quot;cost&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost of %1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack&apos;s section &quot;movement&quot; is not filled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is concealed, so its movement is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no movement allowance in the pack&apos;s &quot;units&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in none of the map&apos;s named places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stacking size of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has already had to stop in this phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the way is barred by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enemy zones of control are in the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enemy units are in the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is too far, and no way there is open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cheapest way costs %1, and it has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a hex or a square, so it has no line of sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not on the map %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give an object, in braces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fields are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give a text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give a list of texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give a whole number from -1000 to 1000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give true or false, without quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give a list, in square brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>put it in quotes, since the number 7.10 cannot be told from 7.1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give a number, or an expression in braces such as {%1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give a number, a text or an {expression}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no closing brace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives &quot;%2&quot;, which is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a test. Compare with ==, and put texts in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give an expression, or properties with their values, such as {&quot;Type&quot;: &quot;Tank&quot;}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a value, or a list of values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a cost. Give a number from 0 up, &quot;impassable&quot; or an {expression}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no cost for the movement_class &quot;%1&quot;, and none for &quot;other&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives less than 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is in this object twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: this is not UTF-8 text. Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must hold one JSON object, in braces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a rating&apos;s name has only small letters, digits and _, as in &quot;movement_class&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give a colour such as green or #336699.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is there twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the section &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pack begins with &quot;format&quot;: &quot;%1&quot;, &quot;version&quot;: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pack has version %1, and this Hexlens reads up to %2. Update Hexlens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no game pack in %1. &quot;pack init&quot; makes one from the module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack was left as it is. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot make the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a ratio such as 3:2. For other columns, set &quot;by&quot; to difference, attack or name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number or a range such as 4-6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>they must rise from left to right, but &quot;%1&quot; does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a roll such as 7, 2-3 or 12+.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has %1 results after its roll, but there are %2 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no row has the roll %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two rows have the roll %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a table needs &quot;columns&quot; and &quot;rows&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no argument &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arguments are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(undone) %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(earlier lines are left out)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in view has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat and dice, quoted from the log:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… and %1 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack has no tables. Fill its section &quot;tables&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot;. The tables are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shift %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roll %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attack ×%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>defence ×%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 shifted by %2 to column %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applied: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice %1: %2, %3/%4 = %5%. %6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if named in &quot;with&quot;: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table&apos;s column, modifiers and exact chances for an attack. It rolls nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces, or hexes for all their units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces, or hexes. The first gives the terrain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table, if not the pack&apos;s first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A strength in place of the attackers&apos; total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A strength in place of the defenders&apos; total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column in place of the one that the strengths give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further columns to the right; negative to the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A further number to add to the roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modifiers of the table to apply by name, such as a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no side &quot;%1&quot;. The sides are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map, if not the main one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose units count as own, if not yours. It uncovers no secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot reach %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reaches %1 for %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must stop there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hex would be over the stacking limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>* must stop there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>! full: may pass, but not stay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can reach no other place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2. Movement points: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left, but it has had to stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left in this phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a unit can move, by cost, with stacking and zones of control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit&apos;s tag, id or name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this hex: the way there, or why there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Movement points, in place of what the unit has left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GAME OVER, a draw:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GAME OVER, %1 wins:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in enemy ZOC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>concealed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has spent %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give &quot;near&quot; and &quot;range&quot; to see a part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own units on %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units on %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemy units in view:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other pieces on %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults of the pack:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decks: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elsewhere:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;since&quot; lies after the step that is reported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;since&quot; must be a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since step %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves in the log that the pack questions:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The situation: turn, own and enemy units with their tags and ratings, and what has changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step, or an earlier file. The default is the start of the latest log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the pieces around this hex or piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With &quot;near&quot;: how many hexes. The default is 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack has no rulebook. &quot;rules add&quot; takes PDF, HTML and text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[%1] ERRATUM: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule has any of these words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack has no terrain for %1. Fill its section &quot;maps&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2, range %3: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blocked by %1 in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line passes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line of sight and range between two hexes, by the pack&apos;s terrain or VASL&apos;s boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hex, or a piece&apos;s hex. On VASL&apos;s boards also a level or a vertex: C3@1, C3:ne.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On VASL&apos;s boards: the night visibility range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(cannot attack from there)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(by moving to %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adjacent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after moving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>near, movement unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no threat in view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in an enemy zone of control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no unit on this map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give &quot;side&quot;, or a &quot;piece&quot; that has a side in the pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemies in view that are adjacent, in range, or could move up and attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threats to this unit. Without it and &quot;at&quot;: to every hex that you hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threats to this hex; with &quot;piece&quot;, as if the unit stood there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, p. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, pp. %2-%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this PDF needs a password. Save a copy without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a PDF, or it is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this PDF has no text, only pictures, as a scan has. Run it through text recognition (OCR) first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the page&apos;s encoding cannot be read. Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a rulebook&apos;s name must end in one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no text in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It overrides [%1], which read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added &quot;%1&quot; as %2. Numbered rules: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text that it replaces is kept as %1.bak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It overrides nothing: begin each correction on a new line with the rule&apos;s number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These pages have no text, and may be scans: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a column has no heading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a result is missing. Write - for no effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table has its columns&apos; headings in one row, and under it a row for each roll, such as 2-3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported the table &quot;%1&quot;. Columns: %2. Rows: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quotation mark is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more cells than the header in line %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no rows under this header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no header row. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be thousands or a fraction. Write it without grouping, and with at most two decimals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a date, a time or an error that the spreadsheet made of what was typed. Format the cells as text, and type it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, these are taken to be different: &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 should be %2, but is %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;ask&quot; must be one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it expects nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the answer has no field &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>still to fill, or false if the game has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pack is for &quot;%1&quot;, and the module is &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reads &quot;%2&quot;, which is no rating and no property of the module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives no number for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no piece belongs to %1. Give it a &quot;where&quot;, give its units the rating &quot;side&quot;, or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these sides are not in the section &quot;sides&quot;: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the turn track has no &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no cost and no other effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no boards until a game chooses them. Check the pack with a saved game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no &quot;default&quot;, and no terrain for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no row for the roll %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the &quot;results&quot; of %1 do not explain %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no rulebook. &quot;rules add&quot; takes PDF, HTML and text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cites &quot;%2&quot;, which is in no rulebook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inconsistent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pack is checked against its module, which was not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is missing or inconsistent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worked examples passed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing the pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A help page was left out. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the pack of &quot;%2&quot;, not of &quot;%3&quot;. Choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pack is made from the module, which was not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made the pack %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brought %1 up to date, and kept what was written there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces: %1. Groups: %2. Charts: %3. Help pages: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;pack check&quot; lists what is still to fill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no piece of the module has the %1 &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each column needs a heading of its own that begins with a letter, and column %1 has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no piece has the property &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not say which piece it is for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has numbers, but these are kept as text: &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a column &quot;name&quot;, &quot;gpid&quot; or &quot;image&quot;, or else those that &quot;keys&quot; names, and one for each rating.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs the columns %1, and one for each rating.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 gives the same piece other ratings. If they are two pieces, name the columns that tell them apart in &quot;keys&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row has a rating.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported the ratings %1. Rows: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which pieces are each side&apos;s units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sequence of play, by the names on the module&apos;s turn track.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit ratings, also for reduced and other states.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kinds of hex, with their movement costs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kinds of hexside: rivers, bridges, roads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terrain of each hex and hexside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The movement allowance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacking limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones of control.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combat tables and their modifiers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory conditions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worked examples from the rulebook, for &quot;pack check&quot; to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New in the section &quot;%1&quot;, with costs still to fill: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs the columns &quot;hex&quot; and &quot;terrain&quot;, and for hexsides &quot;neighbour&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; is not known. There may be one each of: hex, neighbour, terrain, comment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row has a terrain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported the terrain of %1. Hexes: %2. Hexsides: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes too many steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it depends on itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it rests on more than %1 other formulas, one inside the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more states than traits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has fewer states than traits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is of the unknown kind &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula %1 has no value: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The property %1 has no value: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module asked no question for the answer &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sets itself off without end, more than %2 deep. The action was taken back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads to more than %2 key commands or %3 changes. The action was taken back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loops more than %2 times. The action was taken back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear moved marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The button &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn updated from $oldTurn$ to $newTurn$</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module adds to a property, but it or the amount is no whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The menu of %1 has no entry %2. It has %3, counted from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The menu of %1 has no entry &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a submenu. Choose one of its entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be chosen now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a place for the cards. Use the order &quot;draw&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no button %1 to press.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module has no dice &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module has no button &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module has no dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No button or deck has the key %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be pressed now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing needs the module, which is missing. The game can still be edited by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck &quot;%1&quot; sends its cards to a deck that is not in the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw multiple cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw specific cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sides of each die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to each die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module does not let your side move %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this module, %1 never moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck &quot;%1&quot; does not take %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck has no card &quot;%1&quot; left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck &quot;%1&quot; has %2 left, so %3 cannot be drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slot &quot;%1&quot; holds no piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only its owner may play on the map &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module does not let you choose cards from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key that the map sends after a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module has no side &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side %1 is taken. Its player can leave it, or the referee can free it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seat needs a password, which must not be one of the words that VASSAL uses for no owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This password holds no seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new player needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 joins the game as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 joins the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leaves the side %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several properties are called &quot;%1&quot;. Give one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no property &quot;%1&quot; in view that can be set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scenario notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the public notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the private notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the delayed note &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is set to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module has no notes window, so VASSAL would drop the note.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private and delayed notes belong to a player, and you gave no password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A delayed note needs a title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 edits %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command that changes pieces or starts a game cannot be recorded by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layout is not a command that lays out the map &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the boards of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck &quot;%1&quot; is for its owners only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck &quot;%1&quot; has no card left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is masked from you, so you cannot put it into a deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a mat on that map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no piece &quot;%1&quot; in view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a deck. Only its cards can be edited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lies face down in a deck. Name the deck to draw its top card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on no map. Only the referee may edit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Referee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Observer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece is named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is masked from you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off the maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An answer cannot be a formula in braces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has too many pieces and stacks to be edited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text holds an Escape character (U+001B), which VASSAL&apos;s files cannot store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level must be from 1 to %1, or negative for off, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value must be from %1 to %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value must be true or false, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an angle in degrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no trait &quot;%1&quot; in view that can be edited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trait &quot;%1&quot; has no field &quot;%2&quot; that can be edited. It has: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several traits are called &quot;%1&quot;. Give the field, or one&apos;s index: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You hold no side, so name the owner&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You gave no password, so name the owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 appears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is now %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 is set to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged, or was written by another version of this program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot keep unsaved edits in this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed since it was edited, so the unsaved edits no longer fit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 resets to a level that is no number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 finds no place to send the piece to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names a deck that is not in the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names a piece that the module does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>* %1 cloned in %2 *</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>* %1 deleted in %2 *</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names a global property that the module does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle, in degrees clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pivot by, in degrees clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hidden piece belongs to a player, and you gave no password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trait of a piece that is not in view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trait %1 &quot;%2&quot; of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conceal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no deck &quot;%1&quot; in view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 move %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The place is on no map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map &quot;%1&quot; is private. Only its owner and the referee may put pieces on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1,%2 lies outside the map &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the referee may change the order of a deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index must be from 0 to %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restack %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves up in its stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves down in its stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module has no map &quot;%1&quot; with a choice of boards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A predefined set-up has its own boards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexlens runs none of VASL&apos;s Java code. Counters, concealment and dice act as in VASL, but its other tools, such as drawing for artillery and double-blind play, do not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This module has Java code of its own, which Hexlens does not run: %1. Whatever that does in VASSAL will not happen here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text or a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give only one of &quot;piece&quot;, &quot;pieces&quot;, &quot;where&quot; and &quot;deck&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;pieces&quot; must be a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either &quot;to&quot;, or &quot;x&quot; and &quot;y&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This order has no field &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;where&quot; is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece in view fits %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one of &quot;text&quot;, &quot;entry&quot; and &quot;key&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the orders must be a list, in square brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An order is an object whose &quot;do&quot; says what to do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no order &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>order %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order %1 rolls, shuffles or draws. A dry run shows neither it nor those after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No player is &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a field of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several slots are called &quot;%1&quot;. Give one&apos;s gpid: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module has no piece &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is placed in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on no map. Move it onto one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cloned in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clone %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is deleted from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The property needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1 from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the referee may change the roster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 no longer holds the side %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody holds the side &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free the side %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new password must not be empty, or one of the words that VASSAL uses for no owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new password is already in use. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The referee hands %1 over to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a new player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand over %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the game&apos;s module. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an ordinary file. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was left as it is, since no backup could be kept. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module asks &quot;%1&quot;%2. Add the answer to &quot;answers&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no step %1. The last is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 holds a roll or a draw, which must stay in the log that is being recorded. Go to the end and undo it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module has no such turn track.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn track has no level &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not empty. Name a new folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No log is being recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log would have no steps, since nothing has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not follow on from the log before it, so one log cannot hold both. Record from step %2 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no pieces to put on a contact sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n pieces are too many for one contact sheet.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This map has no board and no piece, so there is nothing to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture would be %1 × %2 pixels, which is too large. Choose a smaller area or zoom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>REFEREE VIEW: shows secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image &quot;%1&quot; cannot be shown: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a PNG, JPEG or GIF picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image &quot;%1&quot; cannot be shown: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than %1 million pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module has no image &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>range %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marginal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>over an overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no usable size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gains %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loses %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flips to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flips to its front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flips to its back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flips to level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sets %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is revealed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is masked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turns to %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is labelled &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sets %1 %2 → %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is marked as moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loses its moved mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changes its %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>appears at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>appears on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is gone from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off-grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moves within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moves %1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changes place in its stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is rebuilt with other traits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn is now %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leaves the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 joins as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 now has the boards %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line of sight %1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with %2 others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palettes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At-start stacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prototypes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps, boards and grids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Global properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, face down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>less than once in a million games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1% of games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>once in %1 games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log does not say what dice these were, so there is no verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few rolls to tell: a verdict takes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within chance: fair dice stray this far %1, but with this many tests one often does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing unusual: fair dice stray this far from the mean %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unusually high: fair dice stray this far %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unusually low: fair dice stray this far %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean is ordinary, but a result came up far more or less often than it should.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is still on the map, but a later piece has taken its id %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2) is on no map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2) was lost from its stack or its map, and is drawn nowhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2) lies beyond the edge of its map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module uses its own Java class %1. Hexlens runs no module code, so its effect is not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trait &quot;%1&quot; is unknown. It is kept, and what is inside it is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1: %2 does not go on from where the log before it ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module has no file &quot;%1&quot; for its set-up &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression %1 has no closing brace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression %1 cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search %1 fails for some pieces: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pieces are called &quot;%2&quot;. Give one&apos;s id: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (face numbers)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2: range %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crosses %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module has no line-of-sight thread on this map, so VASSAL could not show the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 begins, and does not follow on from the log before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 begins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 begins; its first %2 steps repeat the log before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is rolled: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rolls %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in view changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stack is put in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describing the steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Public notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private notes of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delayed note &quot;%1&quot;, not yet revealed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delayed note &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>full hexes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ELR %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SAN %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>booby traps %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 black and %2 red left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drawn: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reversed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artillery %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no steps to animate. Only a log (.vlog) has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps %1 to %2 are not a range of this log, which runs from 0 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position after step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: an animation is a .gif, a .webp, or a folder for PNG frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing the frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot put the frames there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists. Frames go into a new or empty folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot make the folder: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the animation would run for too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>libwebp is of another version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WebP allows %1 pixels a side. Choose a smaller area or zoom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board %1 uses the terrain code %2, which the module&apos;s table lacks. Lines over that terrain have no LOS data; a newer module may know it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is for %1 × %2 pixels, but the picture has %3 × %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board %1: line of sight leaves out the image %2, which cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is missing, or cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its archive has no LOSData.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a legacy board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no table of terrain, which VASL&apos;s module holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing line of sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines that touch board %1 have no LOS data: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is no Java object stream.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no data block at byte %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it claims %1 × %2 hexes in %3 × %4 pixels, which cannot be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is too short: %1 bytes, where its header calls for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is too long: %1 bytes, where its header calls for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hexes of %1 × %2 pixels cannot be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its hexes are not the size of the first board&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its hexes do not line up with the first board&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no VASL board, and so no line of sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map of %1 × %2 pixels is too large for line of sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board %1: the transformation %2 does not change line of sight, since the module&apos;s entry for it (%3) cannot be followed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A delayed note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reveal it to everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stored property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove the property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hex, zone, deck or x,y:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Map:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair the roster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a player who has lost their password or left. A new password also gets the player&apos;s masked and hidden pieces and private notes. Without one, the side is freed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;layer:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;password:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no LOS data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no LOS data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a version of board %2, which this game does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines that are open, and blocked the other way: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines that differ in the other version: %1. Locations lost: %2; gained: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 here, %3 there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Terrain Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Elevation Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Line of Sight or Ruler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Visibility Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shade all that is hindered or blocked from the hex under the pointer (V)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LOS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For Board &amp;Makers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List &amp;One-Way Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare with Another Version of a Board…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other version of the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · upper floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · bypass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From prototype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On no map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face-down cards: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>° clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>road %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cost %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>extra %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancels %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blocks sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blocks zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blocks attacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 places, points left: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check: all is well</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check: to mend  (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Side:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the password of your VASSAL preferences, and no valuable one: saves and logs hold it in the clear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beside the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the sample game, the passwords are &quot;red&quot; and &quot;blue&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one that I already hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody with that password has joined this game. Check it, or choose a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Se&amp;t-up:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module&apos;s starting position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board of %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seat needs a password and a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;How many:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cards:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select one or more cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The boards will show when you have saved the game and opened it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VASL&apos;s boards folder, which holds files such as bd01</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Boards…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Boards &amp;Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VASL keeps its boards outside the module. Where is your boards folder?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has no boards yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Boards…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlays on this board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ta&amp;ke Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the overlay&apos;s two hexes, or click them in the preview.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an overlay first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep &amp;full hexes where columns are cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep columns:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep rows:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flipped (&amp;turned by 180°)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lies in column:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Magnification:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use on All Boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain transformations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules in force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick transformations above, or type rules such as NoGrain, Winter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom about the pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle or right button, Space and drag, arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rest on a stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what is in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a stack; with Alt, one piece; with Shift, add to the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand or close a stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from the bare board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all within the band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it; over a tab, to that map; with Shift at the end, without snapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Piece menu; in play, the module&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F10, and drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a line of sight, or measure a range. Up and Down change the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double click a value, or Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit it, in the Inspector and Game panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The menus show every other key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Hexlens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexlens %1

A viewer and editor for VASSAL games, under the MIT licence. It is not part of the VASSAL project.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::Trait</name>
    <message>
        <source>Unknown trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send to location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return to deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move fixed distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Global key command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Global hotkey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set global property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set piece property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multi-location command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Basic piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dynamic property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calculated property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Basic name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translatable message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Property sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prototype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark when moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Movement trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area of effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Border</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mat cargo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restricted access</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restrict commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submenu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu separator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concealable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concealment counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back of the counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coloured box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place DM</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::ViewActions</name>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit the Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to a Hex…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G&amp;rid Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hex &amp;Names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hex, region or zone:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::ViewpointSwitch</name>
    <message>
        <source>&amp;Observer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Player…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Referee…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is looking, and so which secrets show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Referee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player without a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Observer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Referee&apos;s view: every player&apos;s secrets are showing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the Secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look as a player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the sample game, the passwords are &quot;red&quot; and &quot;blue&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the password that is in your VASSAL preferences. Hexlens does not store it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a password you are an observer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody with that password has a side in this game. You see only what was hidden with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look as the referee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The referee sees all masked and hidden pieces, all hands, the order of the decks and all private notes. If you are playing this game, that is cheating.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexlens::WarningsPanel</name>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the whole module too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is missing or damaged.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
