<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hexmarch-map">
    <comment>Hexmarch map</comment>
    <comment xml:lang="ja">Hexmarch のマップ</comment>
    <sub-class-of type="text/plain"/>
    <icon name="hexmarch"/>
    <glob pattern="*.hexmap"/>
  </mime-type>
  <mime-type type="application/x-hexmarch-save">
    <comment>Hexmarch saved game</comment>
    <comment xml:lang="ja">Hexmarch のセーブデータ</comment>
    <sub-class-of type="application/zip"/>
    <icon name="hexmarch"/>
    <glob pattern="*.hexsave"/>
  </mime-type>
  <mime-type type="application/x-hexmarch-pack">
    <comment>Hexmarch map pack</comment>
    <comment xml:lang="ja">Hexmarch のマップパック</comment>
    <sub-class-of type="application/zip"/>
    <icon name="hexmarch"/>
    <glob pattern="*.hexpack"/>
  </mime-type>
</mime-info>
