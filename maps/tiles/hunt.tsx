<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="hunt" tilewidth="56" tileheight="64" tilecount="14" columns="14">
 <image source="hunt.png" width="784" height="64"/>
 <tile id="0" type="sand"/>
 <tile id="1" type="pillar"/>
 <tile id="2" type="champion_gate">
  <properties>
   <property name="number" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="3" type="champion_gate">
  <properties>
   <property name="number" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="4" type="champion_gate">
  <properties>
   <property name="number" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="5" type="champion_gate">
  <properties>
   <property name="number" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="6" type="beast_gate">
  <properties>
   <property name="number" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="7" type="beast_gate">
  <properties>
   <property name="number" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="8" type="beast_gate">
  <properties>
   <property name="number" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="9" type="beast_gate">
  <properties>
   <property name="number" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="10" type="beast_gate">
  <properties>
   <property name="number" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="11" type="beast_gate">
  <properties>
   <property name="number" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="12" type="fire"/>
 <tile id="13" type="pit"/>
</tileset>
