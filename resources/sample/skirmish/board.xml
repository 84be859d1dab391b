<?xml version="1.0"?>
<!-- The sample's board in VASL's format. Later features lie on earlier ones. -->
<board name="Mill" version="1.0" versionDate="2026-12-29" author="The Hexlens contributors" columns="21" rows="10">
  <hill level="1" hexes="B5 B6 B7 C5 C6 C7 C8 D4 D5 D6 D7 D8 E5 E6 E7 E8 F5 F6 F7"/>
  <hill level="2" hexes="C6 C7 D5 D6 E6"/>
  <hill level="1" hexes="R1 R2 S2 S3 T1 T2"/>
  <grain hexes="H2 I2 I3 J1 J2 J3 K2"/>
  <grain hexes="N7 N8 O7 O8 O9 P7 P8 Q8"/>
  <road hexes="A3 B3 C4 D3 E4 F4 G5 H5 I6 J6 K7 L6 M6 N5 O5 P4 Q5 R5 S6 T5 U6"/>
  <road hexes="K7 K8 K9 K10 K11"/>
  <woods hexes="D1 E1 E2 F1 F2"/>
  <woods hexes="G8 G9 H8 H9 I9"/>
  <woods hexes="N1 N2 O2 O3"/>
  <woods hexes="B7 C8"/>
  <woods hexes="S8 S9 T8"/>
  <woods hexes="T2"/>
  <building terrain="Stone Building, 1 Level" hexes="K5 L5"/>
  <building terrain="Wooden Building" hexes="I7"/>
  <building terrain="Wooden Building" hexes="M8"/>
  <building terrain="Stone Building" hexes="Q4"/>
  <!-- Sides run clockwise from 0 in the north. -->
  <sides terrain="Wall" hex="J4" sides="450"/>
  <sides terrain="Wall" hex="J5" sides="45"/>
  <sides terrain="Wall" hex="K4" sides="01"/>
  <sides terrain="Wall" hex="K3" sides="4"/>
  <sides terrain="Wall" hex="L4" sides="01"/>
  <sides terrain="Hedge" hex="N7" sides="450"/>
  <sides terrain="Hedge" hex="O7" sides="501"/>
  <sides terrain="Hedge" hex="P7" sides="0"/>
</board>
