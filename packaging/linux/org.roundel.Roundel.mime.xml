<?xml version="1.0" encoding="UTF-8"?>
<!-- PGN is left to chess programs. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hit-ufo-replay">
    <comment>Hit UFO replay</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.hitufo"/>
  </mime-type>
  <mime-type type="application/x-ggf">
    <comment>Reversi games (GGF)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ggf"/>
  </mime-type>
  <mime-type type="application/x-othello-board">
    <comment>Reversi positions (OBF)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.obf"/>
  </mime-type>
  <mime-type type="application/x-wthor">
    <comment>Reversi games (WTHOR)</comment>
    <glob pattern="*.wtb"/>
  </mime-type>
</mime-info>
