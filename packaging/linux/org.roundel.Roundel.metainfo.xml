<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.roundel.Roundel</id>
  <name>Roundel</name>
  <summary>Tic-tac-toe, Reversi and an arcade shooter</summary>
  <summary xml:lang="zh-CN">井字棋、黑白棋和街机射击</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <developer_name>The Roundel developers</developer_name>
  <description>
    <p>
      Play classic or Ultimate tic-tac-toe, or Reversi on a board that you can tilt and turn, against a friend or the
      computer. In Hit UFO, shoot down waves of flying saucers, alone or beside a friend.
    </p>
    <p>
      Every game can be continued later, and every result is kept to review and learn from. Roundel works by mouse, touch,
      keyboard and screen reader, and makes no network connection.
    </p>
  </description>
  <launchable type="desktop-id">org.roundel.Roundel.desktop</launchable>
  <provides>
    <binary>roundel</binary>
    <binary>roundel-cli</binary>
    <mediatype>application/x-hit-ufo-replay</mediatype>
    <mediatype>application/x-ggf</mediatype>
    <mediatype>application/x-othello-board</mediatype>
    <mediatype>application/x-wthor</mediatype>
  </provides>
  <requires>
    <display_length compare="ge">360</display_length>
  </requires>
  <supports>
    <control>pointing</control>
    <control>touch</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
