<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="hex" tilewidth="56" tileheight="64" tilecount="4" columns="4">
 <image source="hex.png" width="224" height="64"/>
 <tile id="0" type="sand"/>
 <tile id="1" type="pillar"/>
 <tile id="2" type="start">
  <properties>
   <property name="number" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="3" type="start">
  <properties>
   <property name="number" type="int" value="2"/>
  </properties>
 </tile>
</tileset>
