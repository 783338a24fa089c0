<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Sketch (decoration only)" tilewidth="32" tileheight="32" tilecount="24" columns="8">
 <image source="gunbai-terrain.png" width="256" height="96"/>
</tileset>
