<?xml version="1.0"?>
<!-- Goes at the end of module.xml. VASSAL shows it as a plain board; Hexlens reads `vaslLayout`. -->
<VASSAL.build.module.Map mapName="The Mill (line of sight)" launch="true" buttonName="The Mill" icon="" allowMultiple="false" backgroundcolor="244,237,216" color="255,190,40" thickness="3" edgeWidth="0" edgeHeight="0" markMoved="Never" changeFormat="$message$" createFormat="" moveToFormat="$pieceName$ moves $previousLocation$ -&gt; $location$" moveWithinFormat="$pieceName$ moves $previousLocation$ -&gt; $location$">
  <VASSAL.build.module.map.BoardPicker title="Choose Boards" boardPrompt="Select board" slotWidth="350" slotHeight="125" slotScale="0.2" vaslLayout="bd&#9;0&#9;0&#9;Mill&#9;VER&#9;1.0&#9;">
    <VASSAL.build.module.map.boardPicker.Board name="Mill" reversible="false" image="bdMill.png"/>
  </VASSAL.build.module.map.BoardPicker>
  <VASSAL.build.module.map.StackMetrics exSepX="16" exSepY="26" unexSepX="5" unexSepY="5" disabled="false" top="38,0" bottom="40,0" up="39,0" down="37,0"/>
  <VASSAL.build.module.map.ForwardToKeyBuffer/>
  <VASSAL.build.module.map.Scroller/>
  <VASSAL.build.module.map.ForwardToChatter/>
  <VASSAL.build.module.map.MenuDisplayer/>
  <VASSAL.build.module.map.MapCenterer/>
  <VASSAL.build.module.map.StackExpander/>
  <VASSAL.build.module.map.PieceMover/>
  <VASSAL.build.module.map.KeyBufferer/>
  <VASSAL.build.module.map.LOS_Thread threadName="LOS" label="LOS" global="Always" persistence="Never" drawRange="false" hideCounters="false" report="$playerId$ checks the line from $FromLocation$ to $ToLocation$, range $Range$"/>
</VASSAL.build.module.Map>
