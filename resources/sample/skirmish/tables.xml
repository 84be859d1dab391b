<?xml version="1.0"?>
<!-- The terrain, colours and transformations of the sample's board. Codes and names are those of VASL's format. -->
<sharedBoardMetadata>
  <terrainTypes>
    <terrainType name="Open Ground" typeCode="0" LOSCategory="OPEN" mapColorRed="226" mapColorGreen="238" mapColorBlue="200"/>
    <terrainType name="Grain" typeCode="24" LOSCategory="OTHER" isHalfLevelHeight="true" isLOSHindrance="true" isLowerLOSHindrance="true" mapColorRed="255" mapColorGreen="205" mapColorBlue="0"/>
    <terrainType name="Stone Building" typeCode="40" LOSCategory="BUILDING" height="1" isLOSObstacle="true" isLowerLOSObstacle="true" mapColorRed="120" mapColorGreen="130" mapColorBlue="200"/>
    <terrainType name="Stone Building, 1 Level" typeCode="41" LOSCategory="BUILDING" height="1" isHalfLevelHeight="true" isLOSObstacle="true" isLowerLOSObstacle="true" mapColorRed="60" mapColorGreen="50" mapColorBlue="170"/>
    <terrainType name="Wooden Building" typeCode="50" LOSCategory="BUILDING" height="1" isLOSObstacle="true" isLowerLOSObstacle="true" mapColorRed="190" mapColorGreen="80" mapColorBlue="30"/>
    <terrainType name="Woods" typeCode="60" LOSCategory="WOODS" height="1" isLOSObstacle="true" isLowerLOSObstacle="true" mapColorRed="0" mapColorGreen="110" mapColorBlue="50"/>
    <terrainType name="Dirt Road" typeCode="65" LOSCategory="ROAD" mapColorRed="205" mapColorGreen="170" mapColorBlue="130"/>
    <terrainType name="Wall" typeCode="72" LOSCategory="HEXSIDE" isHalfLevelHeight="true" isLOSObstacle="true" isLowerLOSObstacle="true" mapColorRed="20" mapColorGreen="20" mapColorBlue="20"/>
    <terrainType name="Hedge" typeCode="73" LOSCategory="HEXSIDE" isHalfLevelHeight="true" isLOSObstacle="true" isLowerLOSObstacle="true" mapColorRed="0" mapColorGreen="190" mapColorBlue="190"/>
  </terrainTypes>
  <!-- The builder paints each terrain in its first colour, and its detail in the second. -->
  <colors>
    <color name="Level0" red="186" green="200" blue="132" terrain="Open Ground" elevation="0"/>
    <color name="Level1" red="208" green="186" blue="122" terrain="Open Ground" elevation="1"/>
    <color name="Level2" red="184" green="150" blue="94" terrain="Open Ground" elevation="2"/>
    <color name="Crest" red="134" green="104" blue="60" terrain="Open Ground" elevation="UNKNOWN"/>
    <color name="Grain" red="236" green="212" blue="100" terrain="Grain" elevation="UNKNOWN"/>
    <color name="Furrow" red="204" green="172" blue="66" terrain="Grain" elevation="UNKNOWN"/>
    <color name="Road" red="230" green="216" blue="182" terrain="Dirt Road" elevation="UNKNOWN"/>
    <color name="Verge" red="160" green="140" blue="100" terrain="Dirt Road" elevation="UNKNOWN"/>
    <color name="Woods" red="62" green="104" blue="58" terrain="Woods" elevation="UNKNOWN"/>
    <color name="Treetop" red="92" green="136" blue="74" terrain="Woods" elevation="UNKNOWN"/>
    <color name="Slate" red="150" green="152" blue="160" terrain="Stone Building" elevation="UNKNOWN"/>
    <color name="SlateShade" red="108" green="110" blue="122" terrain="Stone Building" elevation="UNKNOWN"/>
    <color name="TallSlate" red="142" green="146" blue="160" terrain="Stone Building, 1 Level" elevation="UNKNOWN"/>
    <color name="TallSlateShade" red="96" green="100" blue="118" terrain="Stone Building, 1 Level" elevation="UNKNOWN"/>
    <color name="Thatch" red="176" green="122" blue="72" terrain="Wooden Building" elevation="UNKNOWN"/>
    <color name="ThatchShade" red="130" green="86" blue="50" terrain="Wooden Building" elevation="UNKNOWN"/>
    <color name="Wall" red="206" green="204" blue="198" terrain="Wall" elevation="UNKNOWN"/>
    <color name="WallShade" red="92" green="90" blue="88" terrain="Wall" elevation="UNKNOWN"/>
    <color name="Hedge" red="84" green="140" blue="66" terrain="Hedge" elevation="UNKNOWN"/>
    <color name="HedgeShade" red="40" green="84" blue="42" terrain="Hedge" elevation="UNKNOWN"/>
    <color name="Snow" red="240" green="244" blue="248" terrain="Open Ground" elevation="0"/>
  </colors>
  <colorSSRules>
    <colorSSR name="NoGrain">
      <colorMap fromColor="Grain" toColor="Level0"/>
      <colorMap fromColor="Furrow" toColor="Level0"/>
    </colorSSR>
    <colorSSR name="Level2ToLevel1">
      <colorMap fromColor="Level2" toColor="Level1"/>
    </colorSSR>
    <colorSSR name="Winter">
      <colorMap fromColor="Level0" toColor="Snow"/>
    </colorSSR>
  </colorSSRules>
  <LOSSSRules>
    <LOSSSRule name="NoGrain" type="terrainMap" fromValue="Grain" toValue="Open Ground"/>
    <LOSSSRule name="Level2ToLevel1" type="elevationMap" fromValue="2" toValue="1"/>
    <LOSSSRule name="Winter" type="ignore"/>
  </LOSSSRules>
</sharedBoardMetadata>
