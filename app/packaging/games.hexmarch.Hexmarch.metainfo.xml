<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.hexmarch.Hexmarch</id>
  <name>Hexmarch</name>
  <summary>A turn-based war over towns on a hex map</summary>
  <summary xml:lang="ja">ヘックスマップで都市を奪い合うターン制ウォーゲーム</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Capture towns, build an army by land, sea and air, and take the enemy's headquarters. There
      are no dice, and the computer neither sees through fog nor gets extra funds.
    </p>
    <ul>
      <li>A campaign with a tutorial, puzzles, skirmish maps and a map generator</li>
      <li>A debug panel that gives the reason for each of the computer's orders</li>
      <li>A map editor that tests whether a map is fair</li>
      <li>Three arcade games</li>
    </ul>
  </description>
  <launchable type="desktop-id">hexmarch.desktop</launchable>
  <provides>
    <binary>hexmarch</binary>
    <binary>hexmarch-cli</binary>
    <mediatype>application/x-hexmarch-map</mediatype>
    <mediatype>application/x-hexmarch-save</mediatype>
    <mediatype>application/x-hexmarch-pack</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
