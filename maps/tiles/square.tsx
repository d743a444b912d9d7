<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="square" tilewidth="64" tileheight="64" tilecount="6" columns="6">
 <image source="square.png" width="384" height="64"/>
 <tile id="0" type="space"/>
 <tile id="1" type="pillar"/>
 <tile id="2" type="gate">
  <properties>
   <property name="number" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="3" type="gate">
  <properties>
   <property name="number" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="4" type="gate">
  <properties>
   <property name="number" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="5" type="gate">
  <properties>
   <property name="number" type="int" value="4"/>
  </properties>
 </tile>
</tileset>
