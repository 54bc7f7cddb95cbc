<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="downhaul" tilewidth="32" tileheight="32" tilecount="32" columns="8">
 <image source="downhaul.png" width="256" height="128"/>
 <tile id="0" type="rock"/>
 <tile id="1" type="bottom-left"/>
 <tile id="2" type="bottom-right"/>
 <tile id="3" type="top-right"/>
 <tile id="4" type="top-left"/>
 <tile id="5" type="metal"/>
 <tile id="6" type="ice"/>
 <tile id="7" type="crumbling"/>
 <tile id="8" type="water"/>
 <tile id="9" type="lava"/>
 <tile id="10" type="start"/>
 <tile id="11" type="depot"/>
 <tile id="12" type="fuel"/>
 <tile id="13" type="repair"/>
 <tile id="14" type="switch"/>
 <tile id="15" type="air"/>
 <tile id="16" type="crate"/>
 <tile id="17" type="heavy"/>
 <tile id="18" type="fragile"/>
 <tile id="19" type="explosive"/>
 <tile id="20" type="ballast"/>
 <tile id="21" type="key"/>
 <tile id="22" type="fuel-can"/>
 <tile id="23" type="wrench"/>
 <tile id="24" type="blaster"/>
 <tile id="25" type="magnet"/>
 <tile id="26" type="hunter"/>
 <tile id="27" type="ring"/>
 <tile id="28" type="gate"/>
 <tile id="29" type="fan"/>
 <tile id="30" type="rod"/>
 <tile id="31" type="target"/>
</tileset>
