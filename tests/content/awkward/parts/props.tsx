<?xml version="1.0" encoding="UTF-8"?>
<tileset name="Props" tilewidth="40" tileheight="30" tilecount="2" columns="0" objectalignment="center">
 <tile id="0" type="building"><image width="40" height="30" source="house.png"/></tile>
 <tile id="7" type="cliff">
  <image width="20" height="10" source="rock.png"/>
  <objectgroup><object id="1" type="water" x="0" y="0" width="20" height="10"/></objectgroup>
 </tile>
</tileset>
