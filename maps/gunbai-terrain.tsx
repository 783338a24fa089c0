<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Terrain" tilewidth="32" tileheight="32" tilecount="24" columns="8">
 <image source="gunbai-terrain.png" width="256" height="96"/>
 <tile id="0">
  <properties>
   <property name="terrain" value="open"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="style" value="flowers"/>
   <property name="terrain" value="open"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="style" value="yard"/>
   <property name="terrain" value="open"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="hill"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="ford"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="bridge"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="woods"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="style" value="pine"/>
   <property name="terrain" value="woods"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="style" value="maple"/>
   <property name="terrain" value="woods"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="style" value="bamboo"/>
   <property name="terrain" value="woods"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="style" value="sakura"/>
   <property name="terrain" value="woods"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="cliff"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="fence"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="style" value="wall"/>
   <property name="terrain" value="fence"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="terrain" value="rough"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="style" value="paddy"/>
   <property name="terrain" value="rough"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="style" value="marsh"/>
   <property name="terrain" value="rough"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="style" value="rubble"/>
   <property name="terrain" value="rough"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="terrain" value="building"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="style" value="thatch"/>
   <property name="terrain" value="building"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="style" value="tiled"/>
   <property name="terrain" value="building"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="style" value="shrine"/>
   <property name="terrain" value="building"/>
  </properties>
 </tile>
</tileset>
