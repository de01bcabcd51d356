<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Choreographer</name>
    <message>
        <source>Out of fuel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ambush!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low fuel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileChoice</name>
    <message>
        <source>Open a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that Hexmarch opens (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves and replays (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packs and campaigns (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a rules file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Kit</name>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>Not won yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win by day %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lose no unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units lost: %1 at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take no hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hints taken: %1 at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any win</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>The map needs %1 seats, and exactly one of them must be &quot;human&quot;.</source>
        <extracomment>core/io/campaign/campaign_file.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mission&apos;s map must be inside the campaign&apos;s folder.</source>
        <extracomment>core/io/campaign/campaign_file.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A campaign has from 1 to %1 missions.</source>
        <extracomment>core/io/campaign/campaign_file.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is off the campaign&apos;s terrain.</source>
        <extracomment>core/io/campaign/campaign_file.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier mission already has the map %1.</source>
        <extracomment>core/io/campaign/campaign_file.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <extracomment>core/io/file.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <extracomment>core/io/file.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <extracomment>core/io/file.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <extracomment>core/io/file.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>core/io/file.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a terrain glyph. Did you mean &apos;%2&apos; (%3)? The glyphs are: %4</source>
        <extracomment>core/io/hexmap/read_hexmap.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row has %1 hexes, and the first row has %2.</source>
        <extracomment>core/io/hexmap/read_hexmap.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit is %1 players.</source>
        <extracomment>core/io/hexmap/read_hexmap.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Did you mean &apos;%2&apos;?</source>
        <extracomment>core/io/map_file.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a property: town, factory, airfield, port or hq.</source>
        <extracomment>core/io/ruleset/read_rules.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; must have from 1 to %2 entries.</source>
        <extracomment>core/io/ruleset/read_rules.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name must be from 1 to %1 bytes long.</source>
        <extracomment>core/io/ruleset/read_rules.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can enter the void.</source>
        <extracomment>core/io/ruleset/read_rules.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;range&apos; must be [nearest, farthest].</source>
        <extracomment>core/io/ruleset/read_rules.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit with &apos;upkeep&apos; needs &apos;fuel&apos;.</source>
        <extracomment>core/io/ruleset/read_rules.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A carrier needs both &apos;capacity&apos; and &apos;carries&apos;.</source>
        <extracomment>core/io/ruleset/read_rules.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <extracomment>core/io/text/fault.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is from a newer version of Hexmarch: its format is %1, and this version reads up to %2.</source>
        <extracomment>core/io/text/fault.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no hexes.</source>
        <extracomment>core/io/text/fault.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is %1×%2 hexes, and the limit is %3×%3.</source>
        <extracomment>core/io/text/fault.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is nested deeper than the limit of %1 levels.</source>
        <extracomment>core/io/text/fault.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 values.</source>
        <extracomment>core/io/text/fault.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <extracomment>core/io/text/text.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is unknown.</source>
        <extracomment>core/io/text/text.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is unknown. Did you mean &apos;%2&apos;?</source>
        <extracomment>core/io/text/text.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a whole number from %2 to %3.</source>
        <extracomment>core/io/text/toml.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be true or false.</source>
        <extracomment>core/io/text/toml.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be text in quotes.</source>
        <extracomment>core/io/text/toml.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position in &apos;%1&apos; must be [column, row].</source>
        <extracomment>core/io/text/toml.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list, as in [...] or [[%1]].</source>
        <extracomment>core/io/text/toml.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a table, as in { ... } or [%1].</source>
        <extracomment>core/io/text/toml.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing.</source>
        <extracomment>core/io/text/toml.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is given twice.</source>
        <extracomment>core/io/text/toml_parse.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid TOML. %1</source>
        <extracomment>core/io/text/toml_parse.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has nothing to play: no unit, and nowhere to build one.</source>
        <extracomment>core/mapping/check.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can reach the %1 at %2.</source>
        <extracomment>core/mapping/check.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can reach the goal at %1.</source>
        <extracomment>core/mapping/check.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no way to an enemy HQ. It needs a road, an airfield or a port.</source>
        <extracomment>core/mapping/check.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port at %1 has no sea beside it.</source>
        <extracomment>core/mapping/check.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing built in the %1 at %2 can leave it.</source>
        <extracomment>core/mapping/check.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The HQ at %1 has no owner.</source>
        <extracomment>core/mapping/check.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wave of day %1 comes after the game has ended.</source>
        <extracomment>core/mapping/check.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal is to hold %1 properties, but the map has only %2.</source>
        <extracomment>core/mapping/check.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map would be %1×%2 hexes. Each side must be from 1 to %3.</source>
        <extracomment>core/mapping/edit/reshape.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties at the start: %1 has %2, and %3 has %4.</source>
        <extracomment>core/mapping/fairness.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neutral properties reached first: %1 has %2, and %3 has %4.</source>
        <extracomment>core/mapping/fairness.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days of marching to as many properties: %1 needs %2 in all, and %3 only %4.</source>
        <extracomment>core/mapping/fairness.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places to build, owned or nearest: %1 has %2, and %3 has %4.</source>
        <extracomment>core/mapping/fairness.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Funds and units: %1 has %2, and %3 has %4.</source>
        <extracomment>core/mapping/fairness.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Income in percent: %1 gets %2, and %3 gets %4.</source>
        <extracomment>core/mapping/fairness.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An enemy can be at %1&apos;s HQ on day %2, but at %3&apos;s on day %4.</source>
        <extracomment>core/mapping/fairness.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side of the map must be from %1 to %2 hexes.</source>
        <extracomment>core/mapping/generate.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There must be from 2 to %1 players.</source>
        <extracomment>core/mapping/generate.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water goes from 0 to %1, mountains to %2 and towns to %3.</source>
        <extracomment>core/mapping/generate.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This symmetry needs a number of players that divides by %1.</source>
        <extracomment>core/mapping/generate.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map of %1×%2 hexes is too small for %3 players.</source>
        <extracomment>core/mapping/generate.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No symmetry</source>
        <extracomment>core/mapping/symmetry.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half turn</source>
        <extracomment>core/mapping/symmetry.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror left, right</source>
        <extracomment>core/mapping/symmetry.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror top, bottom</source>
        <extracomment>core/mapping/symmetry.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four quarters</source>
        <extracomment>core/mapping/symmetry.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threefold</source>
        <extracomment>core/mapping/symmetry.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sixfold</source>
        <extracomment>core/mapping/symmetry.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game asks to run a program on your computer: %1</source>
        <extracomment>ui/battle/conductor.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gave an order that is not allowed, and ends its turn. %2</source>
        <extracomment>ui/battle/conductor.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <extracomment>ui/battle/conductor_controls.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map view</source>
        <extracomment>ui/board/board_input.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan left</source>
        <extracomment>ui/board/board_input.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan right</source>
        <extracomment>ui/board/board_input.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan up</source>
        <extracomment>ui/board/board_input.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan down</source>
        <extracomment>ui/board/board_input.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <extracomment>ui/board/board_input.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <extracomment>ui/board/board_input.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole map</source>
        <extracomment>ui/board/board_input.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign</source>
        <extracomment>ui/shell/campaign/campaign_screen.cpp</extracomment>
        <translation>キャンペーン</translation>
    </message>
    <message>
        <source>Previous mission</source>
        <extracomment>ui/shell/campaign/campaign_screen.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next mission</source>
        <extracomment>ui/shell/campaign/campaign_screen.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no maps in %1.</source>
        <extracomment>ui/shell/launcher.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everywhere</source>
        <extracomment>ui/shell/main_window.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>ui/shell/main_window.cpp</extracomment>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>ui/shell/main_window.cpp</extracomment>
        <translation>設定</translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>ui/shell/main_window.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <extracomment>ui/shell/main_window.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file</source>
        <extracomment>ui/shell/main_window.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>ui/shell/main_window.cpp</extracomment>
        <translation>終了</translation>
    </message>
    <message>
        <source>Type the command that starts the outside bot.</source>
        <extracomment>ui/shell/skirmish/seat_picker.cpp</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First Light</source>
        <extracomment>maps/campaign/01-first-light.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn to move and to capture.</source>
        <extracomment>maps/campaign/01-first-light.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Marches</source>
        <extracomment>maps/campaign/01-first-light.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Directorate</source>
        <extracomment>maps/campaign/01-first-light.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toll Bridge</source>
        <extracomment>maps/campaign/02-toll-bridge.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn to fight and to build.</source>
        <extracomment>maps/campaign/02-toll-bridge.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Intercept</source>
        <extracomment>maps/campaign/03-the-intercept.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn to read the enemy&apos;s mind.</source>
        <extracomment>maps/campaign/03-the-intercept.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Long Arm</source>
        <extracomment>maps/campaign/04-the-long-arm.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artillery breaks a column before it arrives.</source>
        <extracomment>maps/campaign/04-the-long-arm.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sergeant Holt</source>
        <extracomment>maps/campaign/04-the-long-arm.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artillery fires two or three hexes, but not on a day that it moves. Plug the pass with foot soldiers and keep the guns behind them.</source>
        <extracomment>maps/campaign/04-the-long-arm.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over the Water</source>
        <extracomment>maps/campaign/05-over-the-water.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helicopters reach the towns that no road does.</source>
        <extracomment>maps/campaign/05-over-the-water.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mira, signals</source>
        <extracomment>maps/campaign/05-over-the-water.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move an infantry on to the helicopter to board it. Then fly beside an island town and unload.</source>
        <extracomment>maps/campaign/05-over-the-water.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gunships maul tanks and take little back. If anti-air turns up, keep well clear and send our tank at it.</source>
        <extracomment>maps/campaign/05-over-the-water.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Sleeping Wall</source>
        <extracomment>maps/campaign/06-the-sleeping-wall.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guards hold their posts until you come too near.</source>
        <extracomment>maps/campaign/06-the-sleeping-wall.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those are guards. Each stays put until we enter its territory, so we can wake them one post at a time. Artillery can fire from just outside.</source>
        <extracomment>maps/campaign/06-the-sleeping-wall.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Landfall</source>
        <extracomment>maps/campaign/07-landfall.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ship an army across the strait.</source>
        <extracomment>maps/campaign/07-landfall.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lander carries two units. Sail it on to a shoal or beside the shore and unload. That empty factory by the beach would save us a lot of rowing.</source>
        <extracomment>maps/campaign/07-landfall.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistwood</source>
        <extracomment>maps/campaign/08-mistwood.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under fog, whoever sees first shoots first.</source>
        <extracomment>maps/campaign/08-mistwood.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recons see far, and infantry see farther from a mountain. A forest hides whoever is in it until we stand right beside it.</source>
        <extracomment>maps/campaign/08-mistwood.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Free Ports</source>
        <extracomment>maps/campaign/09-the-free-ports.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fight beside an ally.</source>
        <extracomment>maps/campaign/09-the-free-ports.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admiral Tace</source>
        <extracomment>maps/campaign/09-the-free-ports.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I will hold the south road. My units let yours through and count as friends when you attack, but I give the orders to mine.</source>
        <extracomment>maps/campaign/09-the-free-ports.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Long Night</source>
        <extracomment>maps/campaign/10-the-long-night.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the town against waves until relief comes.</source>
        <extracomment>maps/campaign/10-the-long-night.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I have its whole timetable, so each wave shows on the board before it comes. Pull the wounded back into the towns to mend.</source>
        <extracomment>maps/campaign/10-the-long-night.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorry to be late. The tide was against it. Here is everything I could carry.</source>
        <extracomment>maps/campaign/10-the-long-night.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Iron Coast</source>
        <extracomment>maps/campaign/11-the-iron-coast.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warships rule a coast road.</source>
        <extracomment>maps/campaign/11-the-iron-coast.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My battleship throws a shell six hexes, and cannot defend herself at one. Keep the destroyer between her and theirs. I want her back.</source>
        <extracomment>maps/campaign/11-the-iron-coast.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Reckoning</source>
        <extracomment>maps/campaign/12-the-reckoning.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything that you have learnt, against everything that it has.</source>
        <extracomment>maps/campaign/12-the-reckoning.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Reckoner is in the HQ across the river. One squad through the door is all it takes.</source>
        <extracomment>maps/campaign/12-the-reckoning.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twin Fords</source>
        <extracomment>maps/skirmish/01-twin-fords.hexmap</extracomment>
        <translation>双子の渡し</translation>
    </message>
    <message>
        <source>One river, two bridges and a quick first war.</source>
        <extracomment>maps/skirmish/01-twin-fords.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lighthouse Bay</source>
        <extracomment>maps/skirmish/02-lighthouse-bay.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lighthouse town lies out at sea, and only a helicopter can take it.</source>
        <extracomment>maps/skirmish/02-lighthouse-bay.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High Pass</source>
        <extracomment>maps/skirmish/03-high-pass.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tanks must take the passes. Foot soldiers can take the long way over the top.</source>
        <extracomment>maps/skirmish/03-high-pass.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Millpond</source>
        <extracomment>maps/skirmish/04-millpond.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ring road round a lake. Whichever way you march, the enemy can come the other.</source>
        <extracomment>maps/skirmish/04-millpond.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Market Day</source>
        <extracomment>maps/skirmish/05-market-day.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open country, and a rich cluster of towns where the roads cross.</source>
        <extracomment>maps/skirmish/05-market-day.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Oxbow</source>
        <extracomment>maps/skirmish/06-the-oxbow.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A river doubles back on itself, and each loop holds a factory worth having.</source>
        <extracomment>maps/skirmish/06-the-oxbow.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hedgerows</source>
        <extracomment>maps/skirmish/07-hedgerows.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten minutes, one factory each and nowhere to hide.</source>
        <extracomment>maps/skirmish/07-hedgerows.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blackwood</source>
        <extracomment>maps/skirmish/08-blackwood.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deep forest under fog. Send a scout ahead, or walk into the guns.</source>
        <extracomment>maps/skirmish/08-blackwood.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Narrows</source>
        <extracomment>maps/skirmish/09-the-narrows.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One long bridge joins two shores, and warships can sail right under it.</source>
        <extracomment>maps/skirmish/09-the-narrows.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Salt Isles</source>
        <extracomment>maps/skirmish/10-salt-isles.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No road leads to the enemy. Win the islands by lander and by air.</source>
        <extracomment>maps/skirmish/10-salt-isles.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heron Delta</source>
        <extracomment>maps/skirmish/11-heron-delta.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The river frays into channels. Bridges are few, and gunships need none.</source>
        <extracomment>maps/skirmish/11-heron-delta.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Long Valley</source>
        <extracomment>maps/skirmish/12-the-long-valley.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole evening of war, with room for every kind of unit.</source>
        <extracomment>maps/skirmish/12-the-long-valley.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three Crowns</source>
        <extracomment>maps/skirmish/13-three-crowns.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three realms round one mountain. Whoever fights first may lose to the third.</source>
        <extracomment>maps/skirmish/13-three-crowns.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four Winds</source>
        <extracomment>maps/skirmish/14-four-winds.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four corners, four rivers, and a lake with an island to quarrel over.</source>
        <extracomment>maps/skirmish/14-four-winds.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two Shores</source>
        <extracomment>maps/skirmish/15-two-shores.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two against two across a firth: one partner holds the bridges, one takes to the sea.</source>
        <extracomment>maps/skirmish/15-two-shores.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caldera</source>
        <extracomment>maps/skirmish/16-caldera.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six sides on the rim of a drowned volcano, each with two neighbours.</source>
        <extracomment>maps/skirmish/16-caldera.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eight Banners</source>
        <extracomment>maps/skirmish/17-eight-banners.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A continent, an inland sea and eight armies. Set teams, or trust nobody.</source>
        <extracomment>maps/skirmish/17-eight-banners.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Last Bridge</source>
        <extracomment>maps/skirmish/18-the-last-bridge.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold one bridge for ten days against all that comes down the road.</source>
        <extracomment>maps/skirmish/18-the-last-bridge.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hill Fort</source>
        <extracomment>maps/skirmish/19-hill-fort.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They come from every side in turn. Keep the hilltop for twelve days.</source>
        <extracomment>maps/skirmish/19-hill-fort.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cold Harbour</source>
        <extracomment>maps/skirmish/20-cold-harbour.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raiders come ashore under the guns of their fleet. Save the harbour town.</source>
        <extracomment>maps/skirmish/20-cold-harbour.hexmap</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Reckoner&apos;s War</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A calculating engine has counted every town in the Marches. Twelve missions lie between you and its switch.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Directorate has handed its war to a calculating engine. The Reckoner has counted every town in the Marches, and means to collect.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So you are the new commander. We have two squads and a flag. Three towns down the road have not picked a side yet, so let us help them.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three towns fly the red flag by supper. Far away, a machine notes a shortfall of three thousand.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Towns pay for the war, so let us take some. Click this infantry.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The light hexes are where it can go. Click this town to march there and start capturing it.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now your other infantry. Click it.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next town is too far for today. Click here to get close. Roads and plains cost 1 of its 4 move.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each unit acts once a day. Press End turn, at the bottom right.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A capture takes two days at full health. Click the infantry in the town.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the town again to finish the capture.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That town is yours, and pays you every day. Now click your other infantry.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click this town to start on it.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wrong click is no disaster: Undo takes it back. When you are ready, end the turn.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish this capture. A unit that leaves has to start over.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the town under it to finish.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One town to go. Click this infantry.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the last town.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your goal is always at the top of the screen. End the turn.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold four properties and the valley is ours. Click this infantry.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture here.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Directorate has put a toll on our own bridge, and sent a patrol to collect it. We have found a tank in a barn and got the old factory going.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit first. Whoever strikes back does it with what they have left.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The toll-keeper changes flags without being asked. In his hut is a wireless set, still warm.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An enemy patrol is over the river. Click your tank.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hover over the enemy to see the damage both ways. There are no dice. Click to attack.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wounded units hit back weakly. Click your infantry.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each friend beside the target adds to the damage. Finish it off.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty factory builds one unit a day. Click it, and buy what you like.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New units act tomorrow. End the turn, and watch the enemy move.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your towns have paid you again. Build another unit. The menu says what each one beats.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an enemy to see where it can strike. Forests, hills and towns give cover. Move your units, then end the turn.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are on your own now. Destroy every enemy unit, or capture their HQ with infantry.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That wireless from the bridge is tuned to the Reckoner itself. It files a reason for every order it gives, and it does not use a cipher.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You mean we can read its mind?</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every word. Let it move once, and I will show you.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;It has noticed,&quot; says Mira. &quot;It has just asked itself why it keeps losing, and given itself a good answer.&quot;</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start as usual: build something here.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send this infantry to a town.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture this town.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the rest as you like and end the turn. Mira is listening to the enemy.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mira has it all. Press F12 to open the debug panel, which lists the enemy&apos;s decisions.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a decision in the list. The board shows the towns that it compared, and the route that it chose.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It always makes for the nearest town, so you know where to meet it. F12 closes the panel, and works in every game. Now take its HQ.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An armoured column is coming through Anvil Pass. It has more tanks than we do, and it says so twice.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pass is one tank wide, however many you own. Stop them in the gap, shell them, and then go and take their HQ.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pass is full of scrap. Holt has it counted, and sends the Reckoner the bill.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lake towns are rich and the Reckoner has no boats. It is marching the long way round, by the south shore.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We have an airfield. Take the islands while it walks, and then it is a short hop to its HQ.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That night the wireless goes quiet. When it comes back, the orders are different. They have plans in them.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Reckoner</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NOTICE. The Recruit program is withdrawn. The Captain program weighs threats, screens its guns and does not chase towns blindly.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good for it. The old border wall has two gates, both guarded, and we have no factory this side of the hills. What we have is all we get.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beyond the wall the land runs down to the sea. Holt has never seen it, and says that it is poor ground.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Reckoner is on the mainland, and the strait is in the way. The fishermen have lent us two landers and something with a gun on it.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Land together, and land soon. Every day at sea is a day it spends building.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The army is ashore, and only slightly sick. Ahead lies a forest that the maps leave blank.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I cannot see my own boots. Can it see us?</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No. It gets the same fog that we do; I have checked. It does remember where it last saw us, so do not be there.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the far side of the wood a yellow pennant is waiting, with a bill for harbour dues.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Free Ports have stayed out of this war on the principle that it was bad for trade. Yesterday the Reckoner counted us. So.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two roads, two armies. It cannot be strong on both.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tace waives the harbour dues. Mira is not celebrating: every unit that the Reckoner has left has just turned towards us.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is throwing in its whole reserve tonight, by three roads. There is no time to build and nothing to capture.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then we sit on the bridges and are unpleasant. Nine days. Nobody gets past to the HQ.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At dawn the road is empty. The Reckoner has run out of army, and for the first time it stops to think.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NOTICE. The General program is now running. It plays out whole turns, and your best reply to each.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let it play out this one. The only road to the capital runs between the mountains and my guns.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coast road ends at a causeway, and the causeway at a building with no windows. It hums.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NOTICE. I have read your orders as you have read mine. You file no reasons. I have had to infer them, and I find that I am curious.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reason is that they are our towns. Commander, whenever you are ready.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holt finds the switch. Mira asks him to wait, and reads the last line on the tape: &quot;Conceded. Reason: they were better.&quot; They leave it running. It does the harbour accounts now.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infantry</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>歩兵</translation>
    </message>
    <message>
        <source>Cheap, goes almost anywhere, and captures.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bazooka</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow foot soldiers who capture, and punish armour.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recon</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast on roads, sees far, and hunts foot soldiers.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tank</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The all-round fighter of the front line.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy tank</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow and dear, and breaks any line.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artillery</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires from behind the line, and is helpless up close.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rocket</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long reach against land and sea, on fragile wheels.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anti-air</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clears the sky, and cuts down foot soldiers.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Truck</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carries foot soldiers, and resupplies the units beside it.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transport helicopter</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flies foot soldiers over sea and mountains.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gunship</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strikes armour from any side, and fears anti-air.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fighter</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules the air, and cannot touch the ground.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bomber</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrecks anything on land or sea, and cannot fight aircraft.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lander</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ships two land units across the sea.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroyer</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hunts ships and aircraft, and rakes the shore.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battleship</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shells the coast from far out at sea.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexmarch::board::BoardView</name>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexmarch::board::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexmarch::kit::Job</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::Briefing</name>
    <message>
        <source>The mission&apos;s map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1, played by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against %1, played by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::CampaignScreen</name>
    <message>
        <source>Watch a solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>キャンペーン</translation>
    </message>
    <message>
        <source>Campaign map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your progress cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win mission %1 to open this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solution cannot be shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign and puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a number on the map to read its briefing, then press **Start**.

Any win earns a bronze medal. The briefing says what silver and gold take, and your best medal is kept. You can play a mission again as often as you like.

Puzzles are all open from the start, and get harder as they go. In a puzzle, **Hint** gives you a nudge and **Start again** sets the pieces back.

To play somebody else&apos;s campaign, drop its pack on the window.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexmarch is a war over towns. There are no dice: what the forecast says is what happens.

## A turn

1. Each property that you own pays you.
2. Each unit may move once, and then attack, capture or wait. Click a unit, then click where it goes or whom it attacks.
3. Click an empty factory, airfield or port to build. The new unit acts next turn.
4. End the turn.

## Winning

Capture the enemy HQ, or leave the enemy with no unit and nowhere to build one. Some maps set another goal, which stays at the top of the screen.

New to the game? The campaign&apos;s first three missions teach it as you play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving and capturing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each hex costs move to enter. Roads are cheap; forests and hills slow vehicles; only foot soldiers cross mountains and rivers.

A unit passes through friends, never enemies, and must stop when it enters a hex beside an enemy.

Infantry and bazookas capture. Each turn they add their health to the capture, so a healthy one takes two turns. Leaving or dying starts it over.

Trucks, helicopters and landers carry other units. Move a unit on to a carrier to board it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage depends on the two kinds of unit and on the attacker&apos;s health. Cover lessens it, and each of the attacker&apos;s friends beside the target adds to it. A survivor strikes back, so it pays to hit first.

Artillery, rockets and battleships fire from afar. They move or fire, and never strike back.

Your own properties repair and resupply the units that stand on them. Aircraft and ships that run out of fuel are lost.

Under fog you see only what your units see. Forests hide whoever is in them from all but a neighbour, and a move that meets a hidden enemy ends there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is saved after every order, and **Continue** goes on from there.

Drop a file on the window to open it: a save, a replay, a map or a pack. Maps from Battle for Wesnoth and hexagonal maps from Tiled open too.

Maps that you save in the editor, and maps from packs, are listed under **Skirmish**.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexmarch %1

The code, the art and the music are under the MIT licence. Built with Qt %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::KeysPage</name>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Third key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a key to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was taken from: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::Launcher</name>
    <message>
        <source>This file cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps added from %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battle cannot start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None is installed in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A campaign cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the missions…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::MainWindow</name>
    <message>
        <source>Sound off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::MapList</name>
    <message>
        <source>Maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any size, 2 to 9 sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new land every time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>defence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fog</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::MissionRun</name>
    <message>
        <source>Onwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the board as the computer saw it, with what it weighed. Look around, then go back to the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint %1 of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No medal: the sides changed hands during this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your medal could not be saved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::OptionsForm</name>
    <message>
        <source>Fog of war</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conquest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead at a day limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid by each property each day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Income</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules cannot be used</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::Page</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::ReseatDialog</name>
    <message>
        <source>Who plays on?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game was played with an outside bot. Opening a save never starts a program, so a built-in player takes its place unless you set the bot up again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was played by: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::SeatPicker</name>
    <message>
        <source>Person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays at this screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A program of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command that starts the bot</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>A battle or an editor that is open now changes in full when you next open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduce motion: no gliding, flashing or shaking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::SideTable</name>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Funds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The team of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The starting funds of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The handicap of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the usual income that this side gets</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::SkirmishScreen</name>
    <message>
        <source>Skirmish</source>
        <translation>フリー対戦</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview of the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a copy of this map in the editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Land</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a map on the left, or drop a map file on the window. **Random map** makes a new one.

## Sides

Any side can be a person, a computer or an outside bot. Several people take turns at this screen; with none, you watch. Sides on one team share their sight and their win.

**Funds** is what a side starts with. **Handicap** is its share of the usual income. No computer sees through fog or gets more than you give it here.

## Options

**Goal** adds a way to win besides conquest. **Income** is what each property pays. **Rules** takes a TOML file with other prices or new units; the save keeps a copy.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::TitleScreen</name>
    <message>
        <source>A war over towns, one hex at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Quick battle</source>
        <translation>クイックバトル</translation>
    </message>
    <message>
        <source>Straight into a duel with the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>キャンペーン</translation>
    </message>
    <message>
        <source>Twelve missions. New players start here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>フリー対戦</translation>
    </message>
    <message>
        <source>Choose the map, the sides and the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Win this turn, or hold out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>エディター</translation>
    </message>
    <message>
        <source>Draw a map, and test that it is fair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>アーケード</translation>
    </message>
    <message>
        <source>Three small games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>%1, day %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game under way</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
