<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An id needs three parts. The project has no domain, and none can end in "local". -->
  <id>local.xlightoff.xlightoff</id>
  <name>XLightOff</name>
  <summary>Turn every light off</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>CC0-1.0</project_license>
  <description>
    <p>
      In Lights Out, a click toggles a light and its neighbours, and the goal is to turn them all
      off. XLightOff teaches you to win, marks the shortest way, or shows why there is none.
    </p>
    <ul>
      <li>Lessons, levels and a board for each day</li>
      <li>Thirteen chess and fairy-chess pieces, more states, holes and wires</li>
      <li>An editor, to solve the puzzle from another game that you are stuck on</li>
      <li>Solomon's Stones, for two or against the computer</li>
      <li>Commands for scripts, and a race for solvers of your own</li>
    </ul>
  </description>
  <launchable type="desktop-id">xlightoff.desktop</launchable>
  <provides>
    <binary>xlightoff</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
