<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@ID@</id>
  <name>Hirameki</name>
  <summary>Play and solve Lights Out, packing puzzles and SameGame</summary>
  <summary xml:lang="ja">ライツアウト、箱詰め、さめがめを遊んで解く</summary>
  <developer_name>The Hirameki authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Play three classic puzzles with hints, undo and a daily challenge, or enter a board and have it solved. Every move is saved, and nothing needs a network.</p>
    <p xml:lang="ja">定番のパズル3種類を、ヒントや「元に戻す」、日替わりの問題とともに楽しめます。盤面を入力して解かせることもできます。一手ごとに保存され、ネットワークは不要です。</p>
  </description>
  <launchable type="desktop-id">@ID@.desktop</launchable>
  <provides>
    <binary>hirameki</binary>
    <binary>hirameki-cli</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
