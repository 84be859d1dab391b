<?xml version="1.0" encoding="UTF-8"?>
<!--
  A VASSAL 3.7 build file, except that slots and prototypes list their traits as <trait> elements,
  outermost first and unescaped. The build folds them into VASSAL's one-line form.
  A <set> element gives one trait of a placed piece its state in the saved game.
-->
<VASSAL.build.GameModule name="Miller's Ford" version="1.0" VassalVersion="3.7.26" description="A small skirmish for two river crossings" ModuleOther1="" ModuleOther2="" nextPieceSlotId="49">
  <VASSAL.build.module.BasicCommandEncoder/>
  <VASSAL.build.module.Documentation>
    <VASSAL.build.module.documentation.HelpFile title="Quick rules" fileName="rules.html" fileType="archive"/>
  </VASSAL.build.module.Documentation>
  <VASSAL.build.module.Chatter/>
  <VASSAL.build.module.KeyNamer/>
  <VASSAL.build.module.PlayerRoster buttonText="Retire" buttonToolTip="Switch sides or become an observer">
    <entry>Red</entry>
    <entry>Blue</entry>
  </VASSAL.build.module.PlayerRoster>
  <VASSAL.build.module.GlobalOptions autoReport="Always" centerOnMove="Use Preferences Setting" chatterHTMLSupport="Always" nonOwnerUnmaskable="Never" playerIdFormat="$PlayerName$"/>
  <VASSAL.build.module.PredefinedSetup name="The Action at Miller's Ford" isMenu="false" useFile="true" file="millers-ford.vsav"/>
  <VASSAL.build.module.properties.GlobalProperties>
    <VASSAL.build.module.properties.GlobalProperty name="RedVP" description="Red victory points" initialValue="0" isNumeric="true" min="0" max="99" wrap="false">
      <VASSAL.build.module.properties.ChangePropertyButton text="Red +1" tooltip="Score a victory point for Red" propChanger="I,1" reportFormat="Red victory points: $newValue$"/>
    </VASSAL.build.module.properties.GlobalProperty>
    <VASSAL.build.module.properties.GlobalProperty name="BlueVP" description="Blue victory points" initialValue="0" isNumeric="true" min="0" max="99" wrap="false">
      <VASSAL.build.module.properties.ChangePropertyButton text="Blue +1" tooltip="Score a victory point for Blue" propChanger="I,1" reportFormat="Blue victory points: $newValue$"/>
    </VASSAL.build.module.properties.GlobalProperty>
    <VASSAL.build.module.properties.GlobalProperty name="Weather" description="Fair or Rain" initialValue="Fair" isNumeric="false" min="null" max="null" wrap="false">
      <VASSAL.build.module.properties.ChangePropertyButton text="Weather" tooltip="Change the weather" propChanger="P,{Weather == &quot;Fair&quot; ? &quot;Rain&quot; : &quot;Fair&quot;}" reportFormat="The weather is now $newValue$"/>
    </VASSAL.build.module.properties.GlobalProperty>
  </VASSAL.build.module.properties.GlobalProperties>
  <!-- Prototypes. Traits are listed outermost first. -->
  <VASSAL.build.module.PrototypesContainer>
    <VASSAL.build.module.PrototypeDefinition name="Unit">
      <trait type="report;70\,130,68\,130,72\,130;$location$: $oldPieceName$ is now $newPieceName$;;;;false" state="-1"/>
      <trait type="report;69\,130;$oldPieceName$ is eliminated in $oldLocation$;;;;false" state="-1"/>
      <trait type="markmoved;moved.svg;-32;16;Mark moved;77,130;;false;;;;57345,0,Unmark" state="false"/>
      <trait type="mark;Layer" state="Units"/>
      <trait type="piece;;;;" state="null;0;0;;0"/>
    </VASSAL.build.module.PrototypeDefinition>
    <VASSAL.build.module.PrototypeDefinition name="Red Unit">
      <trait type="prototype;Unit"/>
      <trait type="sendto;Eliminate;69,130;Casualties;Casualties;0;0;Return to the field;66,130;0;0;0;0;;Z;Red losses;;;" state=";;"/>
      <trait type="obs;72,130;red-mask.svg;Conceal or reveal;Gconcealed.svg;Red unit;side:;Peek;;false;;" state="null;"/>
      <trait type="emb2;Disrupt or rally;2;;;2;;;2;;;;1;false;0;0;disrupted.svg;+ (disrupted);true;Disrupted;;;false;;1;1;false;68,130;;;;1.0;;true" state="-1"/>
      <trait type="mark;Side" state="Red"/>
      <trait type="piece;;;;" state="null;0;0;;0"/>
    </VASSAL.build.module.PrototypeDefinition>
    <VASSAL.build.module.PrototypeDefinition name="Red Infantry">
      <trait type="prototype;Red Unit"/>
      <trait type="emb2;;2;;Flip;2;;;2;;;;1;false;0;0;,red-infantry-reduced.svg;,+ (reduced);true;Strength;;;false;;1;1;true;;70,130;;;1.0;;true" state="1"/>
      <trait type="mark;Type,Strength,ReducedStrength,Movement" state="Infantry,4,2,4"/>
      <trait type="piece;;;;" state="null;0;0;;0"/>
    </VASSAL.build.module.PrototypeDefinition>
    <VASSAL.build.module.PrototypeDefinition name="Red Elite">
      <trait type="prototype;Red Unit"/>
      <trait type="emb2;;2;;Flip;2;;;2;;;;1;false;0;0;,red-elite-reduced.svg;,+ (reduced);true;Strength;;;false;;1;1;true;;70,130;;;1.0;;true" state="1"/>
      <trait type="mark;Type,Strength,ReducedStrength,Movement" state="Elite,6,3,4"/>
      <trait type="piece;;;;" state="null;0;0;;0"/>
    </VASSAL.build.module.PrototypeDefinition>
    <VASSAL.build.module.PrototypeDefinition name="Red Cavalry">
      <trait type="prototype;Red Unit"/>
      <trait type="emb2;;2;;Flip;2;;;2;;;;1;false;0;0;,red-cavalry-reduced.svg;,+ (reduced);true;Strength;;;false;;1;1;true;;70,130;;;1.0;;true" state="1"/>
      <trait type="mark;Type,Strength,ReducedStrength,Movement" state="Cavalry,3,2,7"/>
      <trait type="piece;;;;" state="null;0;0;;0"/>
    </VASSAL.build.module.PrototypeDefinition>
    <VASSAL.build.module.PrototypeDefinition name="Red Artillery">
      <trait type="prototype;Red Unit"/>
      <trait type="emb2;;2;;Flip;2;;;2;;;;1;false;0;0;,red-artillery-reduced.svg;,+ (reduced);true;Strength;;;false;;1;1;true;;70,130;;;1.0;;true" state="1"/>
      <trait type="mark;Type,Strength,ReducedStrength,Movement" state="Artillery,5,3,3"/>
      <trait type="piece;;;;" state="null;0;0;;0"/>
    </VASSAL.build.module.PrototypeDefinition>
    <VASSAL.build.module.PrototypeDefinition name="Red Leader">
      <trait type="prototype;Red Unit"/>
      <trait type="emb2;;2;;Flip;2;;;2;;;;1;false;0;0;,red-leader-reduced.svg;,+ (reduced);true;Strength;;;false;;1;1;true;;70,130;;;1.0;;true" state="1"/>
      <trait type="mark;Type,Strength,ReducedStrength,Movement" state="Leader,2,1,8"/>
      <trait type="piece;;;;" state="null;0;0;;0"/>
    </VASSAL.build.module.PrototypeDefinition>
    <VASSAL.build.module.PrototypeDefinition name="Blue Unit">
      <trait type="prototype;Unit"/>
      <trait type="sendto;Eliminate;69,130;Casualties;Casualties;0;0;Return to the field;66,130;0;0;0;0;;Z;Blue losses;;;" state=";;"/>
      <trait type="obs;72,130;blue-mask.svg;Conceal or reveal;Gconcealed.svg;Blue unit;side:;Peek;;false;;" state="null;"/>
      <trait type="emb2;Disrupt or rally;2;;;2;;;2;;;;1;false;0;0;disrupted.svg;+ (disrupted);true;Disrupted;;;false;;1;1;false;68,130;;;;1.0;;true" state="-1"/>
      <trait type="mark;Side" state="Blue"/>
      <trait type="piece;;;;" state="null;0;0;;0"/>
    </VASSAL.build.module.PrototypeDefinition>
    <VASSAL.build.module.PrototypeDefinition name="Blue Infantry">
      <trait type="prototype;Blue Unit"/>
      <trait type="emb2;;2;;Flip;2;;;2;;;;1;false;0;0;,blue-infantry-reduced.svg;,+ (reduced);true;Strength;;;false;;1;1;true;;70,130;;;1.0;;true" state="1"/>
      <trait type="mark;Type,Strength,ReducedStrength,Movement" state="Infantry,4,2,4"/>
      <trait type="piece;;;;" state="null;0;0;;0"/>
    </VASSAL.build.module.PrototypeDefinition>
    <VASSAL.build.module.PrototypeDefinition name="Blue Elite">
      <trait type="prototype;Blue Unit"/>
      <trait type="emb2;;2;;Flip;2;;;2;;;;1;false;0;0;,blue-elite-reduced.svg;,+ (reduced);true;Strength;;;false;;1;1;true;;70,130;;;1.0;;true" state="1"/>
      <trait type="mark;Type,Strength,ReducedStrength,Movement" state="Elite,6,3,4"/>
      <trait type="piece;;;;" state="null;0;0;;0"/>
    </VASSAL.build.module.PrototypeDefinition>
    <VASSAL.build.module.PrototypeDefinition name="Blue Cavalry">
      <trait type="prototype;Blue Unit"/>
      <trait type="emb2;;2;;Flip;2;;;2;;;;1;false;0;0;,blue-cavalry-reduced.svg;,+ (reduced);true;Strength;;;false;;1;1;true;;70,130;;;1.0;;true" state="1"/>
      <trait type="mark;Type,Strength,ReducedStrength,Movement" state="Cavalry,3,2,7"/>
      <trait type="piece;;;;" state="null;0;0;;0"/>
    </VASSAL.build.module.PrototypeDefinition>
    <VASSAL.build.module.PrototypeDefinition name="Blue Artillery">
      <trait type="prototype;Blue Unit"/>
      <trait type="emb2;;2;;Flip;2;;;2;;;;1;false;0;0;,blue-artillery-reduced.svg;,+ (reduced);true;Strength;;;false;;1;1;true;;70,130;;;1.0;;true" state="1"/>
      <trait type="mark;Type,Strength,ReducedStrength,Movement" state="Artillery,5,3,3"/>
      <trait type="piece;;;;" state="null;0;0;;0"/>
    </VASSAL.build.module.PrototypeDefinition>
    <VASSAL.build.module.PrototypeDefinition name="Blue Leader">
      <trait type="prototype;Blue Unit"/>
      <trait type="emb2;;2;;Flip;2;;;2;;;;1;false;0;0;,blue-leader-reduced.svg;,+ (reduced);true;Strength;;;false;;1;1;true;;70,130;;;1.0;;true" state="1"/>
      <trait type="mark;Type,Strength,ReducedStrength,Movement" state="Leader,2,1,8"/>
      <trait type="piece;;;;" state="null;0;0;;0"/>
    </VASSAL.build.module.PrototypeDefinition>
    <VASSAL.build.module.PrototypeDefinition name="Objective">
      <trait type="report;70\,130;$location$: $newPieceName$;;;;false" state="-1"/>
      <trait type="emb2;;2;;Change control;2;;;2;;;;1;false;0;0;objective-neutral.svg,objective-red.svg,objective-blue.svg;,+ (Red),+ (Blue);true;Control;;;false;;1;1;true;;70,130;;;1.0;;true" state="1"/>
      <trait type="immob;i;V;R;"/>
      <trait type="mark;Layer,Type" state="Objectives,Objective"/>
      <trait type="piece;;;;" state="null;0;0;;0"/>
    </VASSAL.build.module.PrototypeDefinition>
    <VASSAL.build.module.PrototypeDefinition name="Marker">
      <trait type="delete;Remove;69,130;"/>
      <trait type="mark;Layer,Type" state="Markers,Marker"/>
      <trait type="piece;;;;" state="null;0;0;;0"/>
    </VASSAL.build.module.PrototypeDefinition>
    <VASSAL.build.module.PrototypeDefinition name="Card">
      <trait type="report;68\,130;$PlayerSide$ discards $newPieceName$;;;;false" state="-1"/>
      <trait type="return;Discard;68,130;Discards;;;2;false;Discards"/>
      <trait type="obs;70,130;card-back.svg;Turn over;Gconcealed-card.svg;Event card;side:;Peek;;false;;" state="null;"/>
      <trait type="mark;Type" state="Event"/>
      <trait type="piece;;;;" state="null;0;0;;0"/>
    </VASSAL.build.module.PrototypeDefinition>
  </VASSAL.build.module.PrototypesContainer>
  <!-- The battlefield. The grid and zones match the lines printed in map.svg. -->
  <VASSAL.build.module.Map mapName="Battlefield" launch="false" buttonName="Battlefield" icon="" allowMultiple="false" backgroundcolor="244,237,216" color="255,190,40" thickness="3" edgeWidth="0" edgeHeight="0" markMoved="Always" markUnmovedText="Clear moved" markUnmovedTooltip="Take the moved marks off all units" changeFormat="$message$" createFormat="$pieceName$ is placed in $location$" moveToFormat="$pieceName$ moves $previousLocation$ -&gt; $location$" moveWithinFormat="$pieceName$ moves $previousLocation$ -&gt; $location$" onlyReportChangedLocation="true">
    <VASSAL.build.module.map.BoardPicker title="Choose Boards" boardPrompt="Select board" slotWidth="350" slotHeight="125" slotScale="0.2">
      <setup>BattlefieldBoardPicker	Battlefield	0	0</setup>
      <VASSAL.build.module.map.boardPicker.Board name="Battlefield" reversible="false" image="map.svg">
        <VASSAL.build.module.map.boardPicker.board.ZonedGrid>
          <VASSAL.build.module.map.boardPicker.board.mapgrid.Zone name="Field" path="26,26;1254,26;1254,1038;26,1038" locationFormat="$gridLocation$" useParentGrid="false" useHighlight="false">
            <VASSAL.build.module.map.boardPicker.board.HexGrid x0="80" y0="72" dx="80.0" dy="92.0" sideways="false" snapTo="true" edgesLegal="false" cornersLegal="false" visible="false" dotsVisible="false" color="93,83,53">
              <VASSAL.build.module.map.boardPicker.board.mapgrid.HexGridNumbering first="H" sep="" hType="N" vType="N" hOff="1" vOff="1" hLeading="1" vLeading="1" hDescend="false" vDescend="false" stagger="false" locationFormat="$gridLocation$" visible="false" fontSize="9" color="74,66,40"/>
            </VASSAL.build.module.map.boardPicker.board.HexGrid>
          </VASSAL.build.module.map.boardPicker.board.mapgrid.Zone>
          <VASSAL.build.module.map.boardPicker.board.mapgrid.Zone name="Turn track" path="1280,262;1576,262;1576,410;1280,410" locationFormat="$gridLocation$" useParentGrid="false" useHighlight="false">
            <VASSAL.build.module.map.boardPicker.board.RegionGrid snapto="true" visible="false" fontsize="9">
              <VASSAL.build.module.map.boardPicker.board.Region name="Turn 1" originx="1317" originy="299"/>
              <VASSAL.build.module.map.boardPicker.board.Region name="Turn 2" originx="1391" originy="299"/>
              <VASSAL.build.module.map.boardPicker.board.Region name="Turn 3" originx="1465" originy="299"/>
              <VASSAL.build.module.map.boardPicker.board.Region name="Turn 4" originx="1539" originy="299"/>
              <VASSAL.build.module.map.boardPicker.board.Region name="Turn 5" originx="1317" originy="373"/>
              <VASSAL.build.module.map.boardPicker.board.Region name="Turn 6" originx="1391" originy="373"/>
              <VASSAL.build.module.map.boardPicker.board.Region name="Turn 7" originx="1465" originy="373"/>
              <VASSAL.build.module.map.boardPicker.board.Region name="Turn 8" originx="1539" originy="373"/>
            </VASSAL.build.module.map.boardPicker.board.RegionGrid>
          </VASSAL.build.module.map.boardPicker.board.mapgrid.Zone>
          <VASSAL.build.module.map.boardPicker.board.mapgrid.Zone name="Events" path="1282,454;1426,454;1426,646;1282,646" locationFormat="$name$" useParentGrid="false" useHighlight="false"/>
          <VASSAL.build.module.map.boardPicker.board.mapgrid.Zone name="Discards" path="1430,454;1574,454;1574,646;1430,646" locationFormat="$name$" useParentGrid="false" useHighlight="false"/>
        </VASSAL.build.module.map.boardPicker.board.ZonedGrid>
      </VASSAL.build.module.map.boardPicker.Board>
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
    <VASSAL.build.module.properties.GlobalProperties/>
    <VASSAL.build.module.map.CounterDetailViewer version="4" delay="500" display="from all layers" minDisplayPieces="2" showgraph="true" showgraphsingle="false" showtext="true" showtextsingle="false" graphicsZoom="1.0" zoomlevel="0.5" fontSize="11" summaryReportFormat="$LocationName$" counterReportFormat="$PieceName$" bgColor="244,237,216" fgColor="74,61,42"/>
    <VASSAL.build.module.map.Zoomer zoomLevels="0.4,0.5,0.75,1.0,1.5,2.0" zoomStart="4" inIconName="/images/zoomIn.gif" outIconName="/images/zoomOut.gif" pickIconName="/images/zoom.png"/>
    <VASSAL.build.module.map.HighlightLastMoved enabled="true" color="255,190,40" thickness="2"/>
    <VASSAL.build.module.map.LayeredPieceCollection property="Layer" layerOrder="Objectives,Markers,Units"/>
    <VASSAL.build.module.map.MassKeyCommand name="Clear moved marks" buttonText="" icon="" buttonHotkey="57344,0,PhaseEnds" hotkey="57345,0,Unmark" filter="{Moved == true}" deckCount="0" singleMap="true" reportSingle="true" reportFormat=""/>
    <VASSAL.build.module.map.DrawPile name="Events" owningBoard="Battlefield" x="1354" y="545" width="110" height="150" faceDown="Always" shuffle="Always" drawFaceUp="false" draw="false" color="160,140,98" allowMultiple="false" allowSelect="false" reversible="false" maxStack="4">
      <VASSAL.build.widget.CardSlot entryName="Forced March" gpid="1" height="150" width="110">
        <trait type="prototype;Card"/>
        <trait type="piece;;;card-forced-march.svg;Forced March" state="null;0;0;;0"/>
      </VASSAL.build.widget.CardSlot>
      <VASSAL.build.widget.CardSlot entryName="Cloudburst" gpid="2" height="150" width="110">
        <trait type="prototype;Card"/>
        <trait type="piece;;;card-cloudburst.svg;Cloudburst" state="null;0;0;;0"/>
      </VASSAL.build.widget.CardSlot>
      <VASSAL.build.widget.CardSlot entryName="Rally" gpid="3" height="150" width="110">
        <trait type="prototype;Card"/>
        <trait type="piece;;;card-rally.svg;Rally" state="null;0;0;;0"/>
      </VASSAL.build.widget.CardSlot>
      <VASSAL.build.widget.CardSlot entryName="Sabres Out" gpid="4" height="150" width="110">
        <trait type="prototype;Card"/>
        <trait type="piece;;;card-sabres-out.svg;Sabres Out" state="null;0;0;;0"/>
      </VASSAL.build.widget.CardSlot>
      <VASSAL.build.widget.CardSlot entryName="Lost Orders" gpid="5" height="150" width="110">
        <trait type="prototype;Card"/>
        <trait type="piece;;;card-lost-orders.svg;Lost Orders" state="null;0;0;;0"/>
      </VASSAL.build.widget.CardSlot>
    </VASSAL.build.module.map.DrawPile>
    <VASSAL.build.module.map.DrawPile name="Discards" owningBoard="Battlefield" x="1502" y="545" width="110" height="150" faceDown="Never" shuffle="Never" drawFaceUp="false" draw="false" color="160,140,98" allowMultiple="false" allowSelect="true" reversible="false" maxStack="4" reshufflable="true" reshuffleCommand="Shuffle into Events" reshuffleTarget="Events" reshuffleMessage="The discards are shuffled into the Events deck">
      <VASSAL.build.widget.CardSlot entryName="Cannonade" gpid="6" height="150" width="110">
        <trait type="prototype;Card"/>
        <trait type="piece;;;card-cannonade.svg;Cannonade" state="null;0;0;;0"/>
      </VASSAL.build.widget.CardSlot>
    </VASSAL.build.module.map.DrawPile>
    <!-- Objectives and markers -->
    <VASSAL.build.module.map.SetupStack name="Stone Bridge" owningBoard="Battlefield" useGridLocation="false" x="640" y="302">
      <VASSAL.build.widget.PieceSlot entryName="Stone Bridge" gpid="7" height="88" width="112">
        <trait type="prototype;Objective"/>
        <trait type="piece;;;;Stone Bridge" state="null;0;0;;0"/>
        <set trait="emb2" name="Control" state="2"/>
      </VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
    <VASSAL.build.module.map.SetupStack name="The Mill" owningBoard="Battlefield" useGridLocation="false" x="640" y="578">
      <VASSAL.build.widget.PieceSlot entryName="The Mill" gpid="8" height="88" width="112">
        <trait type="prototype;Objective"/>
        <trait type="piece;;;;The Mill" state="null;0;0;;0"/>
      </VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
    <VASSAL.build.module.map.SetupStack name="The Ford" owningBoard="Battlefield" useGridLocation="false" x="640" y="670">
      <VASSAL.build.widget.PieceSlot entryName="The Ford" gpid="9" height="88" width="112">
        <trait type="prototype;Objective"/>
        <trait type="piece;;;;The Ford" state="null;0;0;;0"/>
        <set trait="emb2" name="Control" state="2"/>
      </VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
    <VASSAL.build.module.map.SetupStack name="Aldermere" owningBoard="Battlefield" useGridLocation="false" x="880" y="348">
      <VASSAL.build.widget.PieceSlot entryName="Aldermere" gpid="10" height="88" width="112">
        <trait type="prototype;Objective"/>
        <trait type="piece;;;;Aldermere" state="null;0;0;;0"/>
        <set trait="emb2" name="Control" state="3"/>
      </VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
    <VASSAL.build.module.map.SetupStack name="Turn marker" owningBoard="Battlefield" useGridLocation="false" x="1317" y="299">
      <VASSAL.build.widget.PieceSlot entryName="Turn marker" gpid="11" height="60" width="60">
        <trait type="prototype;Marker"/>
        <trait type="piece;;;turn.svg;Turn marker" state="null;0;0;;0"/>
      </VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
    <VASSAL.build.module.map.SetupStack name="Cannon smoke" owningBoard="Battlefield" useGridLocation="false" x="560" y="440">
      <VASSAL.build.widget.PieceSlot entryName="Cannon smoke" gpid="12" height="60" width="60">
        <trait type="prototype;Marker"/>
        <trait type="piece;;;smoke.svg;Cannon smoke" state="null;0;0;;0"/>
      </VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
    <VASSAL.build.module.map.SetupStack name="Musket smoke" owningBoard="Battlefield" useGridLocation="false" x="800" y="670">
      <VASSAL.build.widget.PieceSlot entryName="Musket smoke" gpid="13" height="60" width="60">
        <trait type="prototype;Marker"/>
        <trait type="piece;;;smoke.svg;Musket smoke" state="null;0;0;;0"/>
      </VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
    <!-- Red army; each stack is listed from bottom to top -->
    <VASSAL.build.module.map.SetupStack name="0803" owningBoard="Battlefield" useGridLocation="false" x="640" y="302">
      <VASSAL.build.widget.PieceSlot entryName="2nd Foot" gpid="14" height="60" width="60">
        <trait type="prototype;Red Infantry"/>
        <trait type="piece;;;red-infantry.svg;2nd Foot" state="null;0;0;;0"/>
        <set trait="emb2" name="Strength" state="2"/>
      </VASSAL.build.widget.PieceSlot>
      <VASSAL.build.widget.PieceSlot entryName="1st Foot" gpid="15" height="60" width="60">
        <trait type="prototype;Red Infantry"/>
        <trait type="piece;;;red-infantry.svg;1st Foot" state="null;0;0;;0"/>
      </VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
    <VASSAL.build.module.map.SetupStack name="0704" owningBoard="Battlefield" useGridLocation="false" x="560" y="348">
      <VASSAL.build.widget.PieceSlot entryName="3rd Foot" gpid="16" height="60" width="60">
        <trait type="prototype;Red Infantry"/>
        <trait type="piece;;;red-infantry.svg;3rd Foot" state="null;0;0;;0"/>
      </VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
    <VASSAL.build.module.map.SetupStack name="0605" owningBoard="Battlefield" useGridLocation="false" x="480" y="486">
      <VASSAL.build.widget.PieceSlot entryName="A Battery" gpid="17" height="60" width="60">
        <trait type="prototype;Red Artillery"/>
        <trait type="piece;;;red-artillery.svg;A Battery" state="null;0;0;;0"/>
      </VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
    <VASSAL.build.module.map.SetupStack name="0908" owningBoard="Battlefield" useGridLocation="false" x="720" y="716">
      <VASSAL.build.widget.PieceSlot entryName="4th Foot" gpid="18" height="60" width="60">
        <trait type="prototype;Red Infantry"/>
        <trait type="piece;;;red-infantry.svg;4th Foot" state="null;0;0;;0"/>
      </VASSAL.build.widget.PieceSlot>
      <VASSAL.build.widget.PieceSlot entryName="Grenadiers" gpid="19" height="60" width="60">
        <trait type="prototype;Red Elite"/>
        <trait type="piece;;;red-elite.svg;Grenadiers" state="null;0;0;;0"/>
      </VASSAL.build.widget.PieceSlot>
      <VASSAL.build.widget.PieceSlot entryName="Red General" gpid="20" height="60" width="60">
        <trait type="prototype;Red Leader"/>
        <trait type="piece;;;red-leader.svg;Red General" state="null;0;0;;0"/>
      </VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
    <VASSAL.build.module.map.SetupStack name="0707" owningBoard="Battlefield" useGridLocation="false" x="560" y="624">
      <VASSAL.build.widget.PieceSlot entryName="B Battery" gpid="21" height="60" width="60">
        <trait type="prototype;Red Artillery"/>
        <trait type="piece;;;red-artillery.svg;B Battery" state="null;0;0;;0"/>
      </VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
    <VASSAL.build.module.map.SetupStack name="0910" owningBoard="Battlefield" useGridLocation="false" x="720" y="900">
      <VASSAL.build.widget.PieceSlot entryName="Hussars" gpid="22" height="60" width="60">
        <trait type="prototype;Red Cavalry"/>
        <trait type="piece;;;red-cavalry.svg;Hussars" state="null;0;0;;0"/>
        <set trait="emb2" name="Strength" state="2"/>
        <set trait="emb2" name="Disrupted" state="1"/>
      </VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
    <VASSAL.build.module.map.SetupStack name="0602" owningBoard="Battlefield" useGridLocation="false" x="480" y="210">
      <VASSAL.build.widget.PieceSlot entryName="Dragoons" gpid="23" height="60" width="60">
        <trait type="prototype;Red Cavalry"/>
        <trait type="piece;;;red-cavalry.svg;Dragoons" state="null;0;0;;0"/>
        <set trait="obs" state="Red;"/>
      </VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
    <VASSAL.build.module.map.SetupStack name="0508" owningBoard="Battlefield" useGridLocation="false" x="400" y="716">
      <VASSAL.build.widget.PieceSlot entryName="5th Foot" gpid="24" height="60" width="60">
        <trait type="prototype;Red Infantry"/>
        <trait type="piece;;;red-infantry.svg;5th Foot" state="null;0;0;;0"/>
        <set trait="obs" state="Red;"/>
      </VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
    <!-- Blue army; each stack is listed from bottom to top -->
    <VASSAL.build.module.map.SetupStack name="1003" owningBoard="Battlefield" useGridLocation="false" x="800" y="302">
      <VASSAL.build.widget.PieceSlot entryName="11th Line" gpid="25" height="60" width="60">
        <trait type="prototype;Blue Infantry"/>
        <trait type="piece;;;blue-infantry.svg;11th Line" state="null;0;0;;0"/>
      </VASSAL.build.widget.PieceSlot>
      <VASSAL.build.widget.PieceSlot entryName="12th Line" gpid="26" height="60" width="60">
        <trait type="prototype;Blue Infantry"/>
        <trait type="piece;;;blue-infantry.svg;12th Line" state="null;0;0;;0"/>
      </VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
    <VASSAL.build.module.map.SetupStack name="0904" owningBoard="Battlefield" useGridLocation="false" x="720" y="348">
      <VASSAL.build.widget.PieceSlot entryName="13th Line" gpid="27" height="60" width="60">
        <trait type="prototype;Blue Infantry"/>
        <trait type="piece;;;blue-infantry.svg;13th Line" state="null;0;0;;0"/>
        <set trait="emb2" name="Disrupted" state="1"/>
      </VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
    <VASSAL.build.module.map.SetupStack name="1104" owningBoard="Battlefield" useGridLocation="false" x="880" y="348">
      <VASSAL.build.widget.PieceSlot entryName="Blue Guard" gpid="28" height="60" width="60">
        <trait type="prototype;Blue Elite"/>
        <trait type="piece;;;blue-elite.svg;Blue Guard" state="null;0;0;;0"/>
      </VASSAL.build.widget.PieceSlot>
      <VASSAL.build.widget.PieceSlot entryName="Blue General" gpid="29" height="60" width="60">
        <trait type="prototype;Blue Leader"/>
        <trait type="piece;;;blue-leader.svg;Blue General" state="null;0;0;;0"/>
      </VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
    <VASSAL.build.module.map.SetupStack name="1008" owningBoard="Battlefield" useGridLocation="false" x="800" y="762">
      <VASSAL.build.widget.PieceSlot entryName="14th Line" gpid="30" height="60" width="60">
        <trait type="prototype;Blue Infantry"/>
        <trait type="piece;;;blue-infantry.svg;14th Line" state="null;0;0;;0"/>
        <set trait="emb2" name="Strength" state="2"/>
      </VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
    <VASSAL.build.module.map.SetupStack name="1107" owningBoard="Battlefield" useGridLocation="false" x="880" y="624">
      <VASSAL.build.widget.PieceSlot entryName="15th Line" gpid="31" height="60" width="60">
        <trait type="prototype;Blue Infantry"/>
        <trait type="piece;;;blue-infantry.svg;15th Line" state="null;0;0;;0"/>
      </VASSAL.build.widget.PieceSlot>
      <VASSAL.build.widget.PieceSlot entryName="Horse Battery" gpid="32" height="60" width="60">
        <trait type="prototype;Blue Artillery"/>
        <trait type="piece;;;blue-artillery.svg;Horse Battery" state="null;0;0;;0"/>
      </VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
    <VASSAL.build.module.map.SetupStack name="1206" owningBoard="Battlefield" useGridLocation="false" x="960" y="578">
      <VASSAL.build.widget.PieceSlot entryName="Heavy Battery" gpid="33" height="60" width="60">
        <trait type="prototype;Blue Artillery"/>
        <trait type="piece;;;blue-artillery.svg;Heavy Battery" state="null;0;0;;0"/>
      </VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
    <VASSAL.build.module.map.SetupStack name="1109" owningBoard="Battlefield" useGridLocation="false" x="880" y="808">
      <VASSAL.build.widget.PieceSlot entryName="Lancers" gpid="34" height="60" width="60">
        <trait type="prototype;Blue Cavalry"/>
        <trait type="piece;;;blue-cavalry.svg;Lancers" state="null;0;0;;0"/>
        <set trait="obs" state="Blue;"/>
      </VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
    <VASSAL.build.module.map.SetupStack name="1303" owningBoard="Battlefield" useGridLocation="false" x="1040" y="256">
      <VASSAL.build.widget.PieceSlot entryName="Cuirassiers" gpid="35" height="60" width="60">
        <trait type="prototype;Blue Cavalry"/>
        <trait type="piece;;;blue-cavalry.svg;Cuirassiers" state="null;0;0;;0"/>
        <set trait="obs" state="Blue;"/>
      </VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
  </VASSAL.build.module.Map>
  <!-- Casualties and hands -->
  <VASSAL.build.module.Map mapName="Casualties" launch="true" buttonName="Casualties" icon="" allowMultiple="false" backgroundcolor="244,237,216" color="255,190,40" thickness="3" edgeWidth="0" edgeHeight="0" markMoved="Never" changeFormat="$message$" createFormat="$pieceName$ is placed in $location$" moveToFormat="$pieceName$ moves $previousLocation$ -&gt; $location$" moveWithinFormat="$pieceName$ moves $previousLocation$ -&gt; $location$" onlyReportChangedLocation="true">
    <VASSAL.build.module.map.BoardPicker title="Choose Boards" boardPrompt="Select board" slotWidth="350" slotHeight="125" slotScale="0.2">
      <setup>CasualtiesBoardPicker	Casualties	0	0</setup>
      <VASSAL.build.module.map.boardPicker.Board name="Casualties" reversible="false" image="casualties.svg">
        <VASSAL.build.module.map.boardPicker.board.ZonedGrid>
          <VASSAL.build.module.map.boardPicker.board.mapgrid.Zone name="Red losses" path="20,60;350,60;350,320;20,320" locationFormat="$name$" useParentGrid="false" useHighlight="false"/>
          <VASSAL.build.module.map.boardPicker.board.mapgrid.Zone name="Blue losses" path="370,60;700,60;700,320;370,320" locationFormat="$name$" useParentGrid="false" useHighlight="false"/>
        </VASSAL.build.module.map.boardPicker.board.ZonedGrid>
      </VASSAL.build.module.map.boardPicker.Board>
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
    <VASSAL.build.module.properties.GlobalProperties/>
    <VASSAL.build.module.map.CounterDetailViewer version="4" delay="500" display="from all layers" minDisplayPieces="2" showgraph="true" showgraphsingle="false" showtext="true" showtextsingle="false" graphicsZoom="1.0" zoomlevel="0.5" fontSize="11" summaryReportFormat="$LocationName$" counterReportFormat="$PieceName$" bgColor="244,237,216" fgColor="74,61,42"/>
  </VASSAL.build.module.Map>
  <VASSAL.build.module.PlayerHand mapName="Red hand" side="Red" visible="false" launch="true" buttonName="Red hand" icon="" allowMultiple="false" backgroundcolor="244,237,216" color="255,190,40" thickness="3" edgeWidth="0" edgeHeight="0" markMoved="Never" changeFormat="$message$" createFormat="" moveToFormat="$PlayerSide$ takes a card from $previousLocation$" moveWithinFormat="" onlyReportChangedLocation="true">
    <VASSAL.build.module.map.BoardPicker title="Choose Boards" boardPrompt="Select board" slotWidth="350" slotHeight="125" slotScale="0.2">
      <setup>Red handBoardPicker	Red hand	0	0</setup>
      <VASSAL.build.module.map.boardPicker.Board name="Red hand" reversible="false" width="760" height="190" color="243,211,198"/>
    </VASSAL.build.module.map.BoardPicker>
    <VASSAL.build.module.map.HandMetrics exSepX="12" exSepY="0" unexSepX="12" unexSepY="0" disabled="false" top="38,0" bottom="40,0" up="39,0" down="37,0"/>
    <VASSAL.build.module.map.ForwardToKeyBuffer/>
    <VASSAL.build.module.map.Scroller/>
    <VASSAL.build.module.map.ForwardToChatter/>
    <VASSAL.build.module.map.MenuDisplayer/>
    <VASSAL.build.module.map.MapCenterer/>
    <VASSAL.build.module.map.StackExpander/>
    <VASSAL.build.module.map.PieceMover/>
    <VASSAL.build.module.map.KeyBufferer/>
    <VASSAL.build.module.properties.GlobalProperties/>
  </VASSAL.build.module.PlayerHand>
  <VASSAL.build.module.PlayerHand mapName="Blue hand" side="Blue" visible="false" launch="true" buttonName="Blue hand" icon="" allowMultiple="false" backgroundcolor="244,237,216" color="255,190,40" thickness="3" edgeWidth="0" edgeHeight="0" markMoved="Never" changeFormat="$message$" createFormat="" moveToFormat="$PlayerSide$ takes a card from $previousLocation$" moveWithinFormat="" onlyReportChangedLocation="true">
    <VASSAL.build.module.map.BoardPicker title="Choose Boards" boardPrompt="Select board" slotWidth="350" slotHeight="125" slotScale="0.2">
      <setup>Blue handBoardPicker	Blue hand	0	0</setup>
      <VASSAL.build.module.map.boardPicker.Board name="Blue hand" reversible="false" width="760" height="190" color="208,224,242"/>
    </VASSAL.build.module.map.BoardPicker>
    <VASSAL.build.module.map.HandMetrics exSepX="12" exSepY="0" unexSepX="12" unexSepY="0" disabled="false" top="38,0" bottom="40,0" up="39,0" down="37,0"/>
    <VASSAL.build.module.map.ForwardToKeyBuffer/>
    <VASSAL.build.module.map.Scroller/>
    <VASSAL.build.module.map.ForwardToChatter/>
    <VASSAL.build.module.map.MenuDisplayer/>
    <VASSAL.build.module.map.MapCenterer/>
    <VASSAL.build.module.map.StackExpander/>
    <VASSAL.build.module.map.PieceMover/>
    <VASSAL.build.module.map.KeyBufferer/>
    <VASSAL.build.module.properties.GlobalProperties/>
  </VASSAL.build.module.PlayerHand>
  <!-- Palette, charts and toolbar -->
  <VASSAL.build.module.PieceWindow name="Pieces" tooltip="Show or hide the pieces" hidden="false" scale="1.0">Pieces<VASSAL.build.widget.TabWidget entryName="Pieces">
      <VASSAL.build.widget.PanelWidget entryName="Red" fixed="false" nColumns="5" vert="false">
        <VASSAL.build.widget.PieceSlot entryName="Red Infantry" gpid="36" height="60" width="60">
          <trait type="prototype;Red Infantry"/>
          <trait type="piece;;;red-infantry.svg;Red Infantry" state="null;0;0;;0"/>
        </VASSAL.build.widget.PieceSlot>
        <VASSAL.build.widget.PieceSlot entryName="Red Elite" gpid="37" height="60" width="60">
          <trait type="prototype;Red Elite"/>
          <trait type="piece;;;red-elite.svg;Red Elite" state="null;0;0;;0"/>
        </VASSAL.build.widget.PieceSlot>
        <VASSAL.build.widget.PieceSlot entryName="Red Cavalry" gpid="38" height="60" width="60">
          <trait type="prototype;Red Cavalry"/>
          <trait type="piece;;;red-cavalry.svg;Red Cavalry" state="null;0;0;;0"/>
        </VASSAL.build.widget.PieceSlot>
        <VASSAL.build.widget.PieceSlot entryName="Red Artillery" gpid="39" height="60" width="60">
          <trait type="prototype;Red Artillery"/>
          <trait type="piece;;;red-artillery.svg;Red Artillery" state="null;0;0;;0"/>
        </VASSAL.build.widget.PieceSlot>
        <VASSAL.build.widget.PieceSlot entryName="Red Leader" gpid="40" height="60" width="60">
          <trait type="prototype;Red Leader"/>
          <trait type="piece;;;red-leader.svg;Red Leader" state="null;0;0;;0"/>
        </VASSAL.build.widget.PieceSlot>
      </VASSAL.build.widget.PanelWidget>
      <VASSAL.build.widget.PanelWidget entryName="Blue" fixed="false" nColumns="5" vert="false">
        <VASSAL.build.widget.PieceSlot entryName="Blue Infantry" gpid="41" height="60" width="60">
          <trait type="prototype;Blue Infantry"/>
          <trait type="piece;;;blue-infantry.svg;Blue Infantry" state="null;0;0;;0"/>
        </VASSAL.build.widget.PieceSlot>
        <VASSAL.build.widget.PieceSlot entryName="Blue Elite" gpid="42" height="60" width="60">
          <trait type="prototype;Blue Elite"/>
          <trait type="piece;;;blue-elite.svg;Blue Elite" state="null;0;0;;0"/>
        </VASSAL.build.widget.PieceSlot>
        <VASSAL.build.widget.PieceSlot entryName="Blue Cavalry" gpid="43" height="60" width="60">
          <trait type="prototype;Blue Cavalry"/>
          <trait type="piece;;;blue-cavalry.svg;Blue Cavalry" state="null;0;0;;0"/>
        </VASSAL.build.widget.PieceSlot>
        <VASSAL.build.widget.PieceSlot entryName="Blue Artillery" gpid="44" height="60" width="60">
          <trait type="prototype;Blue Artillery"/>
          <trait type="piece;;;blue-artillery.svg;Blue Artillery" state="null;0;0;;0"/>
        </VASSAL.build.widget.PieceSlot>
        <VASSAL.build.widget.PieceSlot entryName="Blue Leader" gpid="45" height="60" width="60">
          <trait type="prototype;Blue Leader"/>
          <trait type="piece;;;blue-leader.svg;Blue Leader" state="null;0;0;;0"/>
        </VASSAL.build.widget.PieceSlot>
      </VASSAL.build.widget.PanelWidget>
      <VASSAL.build.widget.PanelWidget entryName="Markers" fixed="false" nColumns="5" vert="false">
        <VASSAL.build.widget.PieceSlot entryName="Objective" gpid="46" height="88" width="112">
          <trait type="prototype;Objective"/>
          <trait type="piece;;;;Objective" state="null;0;0;;0"/>
        </VASSAL.build.widget.PieceSlot>
        <VASSAL.build.widget.PieceSlot entryName="Smoke" gpid="47" height="60" width="60">
          <trait type="prototype;Marker"/>
          <trait type="piece;;;smoke.svg;Smoke" state="null;0;0;;0"/>
        </VASSAL.build.widget.PieceSlot>
        <VASSAL.build.widget.PieceSlot entryName="Turn" gpid="48" height="60" width="60">
          <trait type="prototype;Marker"/>
          <trait type="piece;;;turn.svg;Turn" state="null;0;0;;0"/>
        </VASSAL.build.widget.PieceSlot>
      </VASSAL.build.widget.PanelWidget>
    </VASSAL.build.widget.TabWidget>
  </VASSAL.build.module.PieceWindow>
  <VASSAL.build.module.ChartWindow name="Charts" tooltip="Show the combat table">Charts<VASSAL.build.widget.TabWidget entryName="Charts">
      <VASSAL.build.widget.Chart chartName="Combat results" fileName="combat-table.svg"/>
    </VASSAL.build.widget.TabWidget>
  </VASSAL.build.module.ChartWindow>
  <VASSAL.build.module.DiceButton text="2d6" name="2d6" tooltip="Roll two dice" nDice="2" nSides="6" plus="0" addToTotal="0" reportTotal="false" sortDice="false" prompt="false" reportFormat="** $name$ = $result$ *** &amp;lt;$PlayerName$&amp;gt;"/>
  <VASSAL.build.module.turn.TurnTracker name="Turn" buttonText="Turn" length="-1" lengthStyle="Maximum" turnFormat="$level1$, $level2$" reportFormat="* $newTurn$">
    <VASSAL.build.module.turn.CounterTurnLevel property="Turn" start="1" incr="1" loop="true" loopLimit="8" turnFormat="Turn $value$">
      <VASSAL.build.module.turn.ListTurnLevel property="Phase" list="Red Movement,Red Combat,Blue Movement,Blue Combat,Rally" configFirst="false" configList="false" turnFormat="$value$"/>
    </VASSAL.build.module.turn.CounterTurnLevel>
    <VASSAL.build.module.turn.TurnGlobalHotkey name="Clear moved marks" hotkey="57344,0,PhaseEnds" match="{Phase == &quot;Red Movement&quot; || Phase == &quot;Blue Movement&quot;}" reportFormat=""/>
  </VASSAL.build.module.turn.TurnTracker>
  <VASSAL.build.module.NotesWindow buttonText="Notes" tooltip="Notes" icon="/images/notes.gif"/>
  <VASSAL.build.module.properties.GlobalTranslatableMessages/>
  <VASSAL.i18n.Language>
    <VASSAL.i18n.Translation locale="de,"/>
    <VASSAL.i18n.Translation locale="fr,"/>
  </VASSAL.i18n.Language>
</VASSAL.build.GameModule>
