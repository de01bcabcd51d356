<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Choreographer</name>
    <message>
        <source>Out of fuel</source>
        <translation>燃料切れ</translation>
    </message>
    <message>
        <source>Ambush!</source>
        <translation>遭遇！</translation>
    </message>
    <message>
        <source>Low fuel</source>
        <translation>燃料わずか</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Tiled maps</source>
        <translation>Tiled のマップ</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Map packs</source>
        <translation>マップパック</translation>
    </message>
</context>
<context>
    <name>FileChoice</name>
    <message>
        <source>Open a file</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>All that Hexmarch opens (%1)</source>
        <translation>Hexmarch で開けるファイル (%1)</translation>
    </message>
    <message>
        <source>Saves and replays (%1)</source>
        <translation>セーブとリプレイ (%1)</translation>
    </message>
    <message>
        <source>Maps (%1)</source>
        <translation>マップ (%1)</translation>
    </message>
    <message>
        <source>Packs and campaigns (%1)</source>
        <translation>パックとキャンペーン (%1)</translation>
    </message>
    <message>
        <source>Open a map</source>
        <translation>マップを開く</translation>
    </message>
    <message>
        <source>Choose a rules file</source>
        <translation>ルールファイルを選ぶ</translation>
    </message>
    <message>
        <source>Rules (%1)</source>
        <translation>ルール (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Open or import maps</source>
        <translation>マップを開く・取り込む</translation>
    </message>
    <message>
        <source>Maps and packs</source>
        <translation>マップとパック</translation>
    </message>
    <message>
        <source>Wesnoth maps</source>
        <translation>Wesnoth のマップ</translation>
    </message>
    <message>
        <source>Tiled maps</source>
        <translation>Tiled のマップ</translation>
    </message>
    <message>
        <source>The map of a saved game</source>
        <translation>セーブデータのマップ</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 を置き換えますか？</translation>
    </message>
    <message>
        <source>A file of that name is there already.</source>
        <translation>同じ名前のファイルがすでにあります。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>In another folder…</source>
        <translation>別のフォルダーに…</translation>
    </message>
    <message>
        <source>Save the map</source>
        <translation>マップを保存</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>You already have a map of that name.</source>
        <translation>同じ名前のマップがすでにあります。</translation>
    </message>
    <message>
        <source>It goes with your own maps, in the skirmish list.</source>
        <translation>自作マップとして、フリー対戦の一覧に入ります。</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>「%1」を置き換えますか？</translation>
    </message>
    <message>
        <source>Exported as %1</source>
        <translation>%1 に書き出しました</translation>
    </message>
    <message>
        <source>The export failed</source>
        <translation>書き出しに失敗しました</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 を書き込み中…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出し</translation>
    </message>
</context>
<context>
    <name>Kit</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>Landmarks</name>
    <message>
        <source>Take</source>
        <translation>奪取</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>死守</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>%1日目</translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>Not won yet</source>
        <translation>未クリア</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>銅メダル</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>銀メダル</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>金メダル</translation>
    </message>
    <message>
        <source>Win by day %1</source>
        <translation>%1日目までに勝利</translation>
    </message>
    <message>
        <source>Lose no unit</source>
        <translation>部隊を失わない</translation>
    </message>
    <message>
        <source>Take no hint</source>
        <translation>ヒントを見ない</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Any win</source>
        <translation>勝利する</translation>
    </message>
    <message>
        <source>Lose no more than %1</source>
        <translation>失う部隊は%1以下</translation>
    </message>
    <message>
        <source>Take one hint at most</source>
        <translation>ヒントは1回まで</translation>
    </message>
    <message>
        <source>Take %1 hints at most</source>
        <translation>ヒントは%1回まで</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>an unseen unit</source>
        <translation>見えない部隊</translation>
    </message>
    <message>
        <source>%1 moves to %2.</source>
        <translation>%1が %2 へ移動。</translation>
    </message>
    <message>
        <source>%1 is ambushed at %2.</source>
        <translation>%1が %2 で敵に遭遇。</translation>
    </message>
    <message>
        <source>%1 strikes back at %2.</source>
        <translation>%1が%2に反撃。</translation>
    </message>
    <message>
        <source>%1 fires on %2.</source>
        <translation>%1が%2を攻撃。</translation>
    </message>
    <message>
        <source>%1 loses %2 health.</source>
        <translation>%1に%2のダメージ。</translation>
    </message>
    <message>
        <source>%1 runs dry and is lost at %2.</source>
        <translation>%1が %2 で燃料切れにより消滅。</translation>
    </message>
    <message>
        <source>%1 is destroyed at %2.</source>
        <translation>%1が %2 で全滅。</translation>
    </message>
    <message>
        <source>%1 is capturing at %2.</source>
        <translation>%1が %2 を占領中。</translation>
    </message>
    <message>
        <source>%1 boards %2.</source>
        <translation>%1が%2に搭乗。</translation>
    </message>
    <message>
        <source>%1 is set down at %2.</source>
        <translation>%1が %2 で降車。</translation>
    </message>
    <message>
        <source>%1 joins %2.</source>
        <translation>%1が%2に合流。</translation>
    </message>
    <message>
        <source>%1 regains %2 health.</source>
        <translation>%1の耐久が%2回復。</translation>
    </message>
    <message>
        <source>%1 is low on fuel at %2.</source>
        <translation>%2 の%1は燃料が残りわずか。</translation>
    </message>
    <message>
        <source>%1 leaves its post at %2.</source>
        <translation>%1が %2 の持ち場を離れた。</translation>
    </message>
    <message>
        <source>%1 is built at %2.</source>
        <translation>%2 で%1を生産。</translation>
    </message>
    <message>
        <source>%1 arrives at %2.</source>
        <translation>%1が %2 に到着。</translation>
    </message>
    <message>
        <source>%1 is sighted at %2.</source>
        <translation>%2 に%1を発見。</translation>
    </message>
    <message>
        <source>%1 holds the %2 at %3.</source>
        <translation>%1が %3 の%2を獲得。</translation>
    </message>
    <message>
        <source>Day %1: %2</source>
        <translation>%1日目：%2</translation>
    </message>
    <message>
        <source>%1 receives %2.</source>
        <translation>%1の収入は%2。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 is out of the game.</source>
        <translation>%1は敗退。</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Move earlier</source>
        <translation>手番を早める</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>単独</translation>
    </message>
    <message>
        <source>Funds</source>
        <translation>資金</translation>
    </message>
    <message>
        <source>Income, %</source>
        <translation>収入（%）</translation>
    </message>
    <message>
        <source>Remove the player, with its units</source>
        <translation>プレイヤーを部隊ごと削除</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Fog of war</source>
        <translation>索敵（霧）</translation>
    </message>
    <message>
        <source>Units can be built</source>
        <translation>部隊を生産できる</translation>
    </message>
    <message>
        <source>Properties can be captured</source>
        <translation>拠点を占領できる</translation>
    </message>
    <message>
        <source>Turn off building and capturing for a defence map: a fixed force against waves.</source>
        <translation>生産と占領をオフにすると、手持ちの部隊で増援を迎え撃つ防衛マップになります。</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>プレイヤーを追加</translation>
    </message>
    <message>
        <source>Players move in this order. Those with the same team number are allies.</source>
        <translation>この順に手番が回ります。チーム番号が同じプレイヤーは味方です。</translation>
    </message>
    <message>
        <source>Taking every enemy HQ, or destroying every enemy, always wins. These are other ways.</source>
        <translation>敵の司令部をすべて占領するか、敵を全滅させれば必ず勝利です。ここではほかの勝ち方を設定します。</translation>
    </message>
    <message>
        <source>Day limit</source>
        <translation>制限日数</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>After this day, most properties win.</source>
        <translation>この日が終わると、拠点の多い陣営が勝ちます。</translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation>防衛側</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Wins by lasting to the day limit.</source>
        <translation>制限日数まで生き残れば勝利します。</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>拠点</translation>
    </message>
    <message>
        <source>The first team to hold this many wins.</source>
        <translation>この数を先に確保したチームが勝ちます。</translation>
    </message>
    <message>
        <source>Hex to take</source>
        <translation>奪取するマス</translation>
    </message>
    <message>
        <source>Taking it wins.</source>
        <translation>奪取すれば勝利です。</translation>
    </message>
    <message>
        <source>Hex to keep</source>
        <translation>守るマス</translation>
    </message>
    <message>
        <source>Its keeper loses if an enemy takes it.</source>
        <translation>敵に奪われると、守る側の敗北です。</translation>
    </message>
    <message>
        <source>Whose goal</source>
        <translation>目標を持つ陣営</translation>
    </message>
    <message>
        <source>By ownership</source>
        <translation>所有者で決める</translation>
    </message>
    <message>
        <source>Who must take or keep that hex.</source>
        <translation>そのマスを奪う、または守る陣営です。</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>部隊</translation>
    </message>
    <message>
        <source>Repeat the wave a day later</source>
        <translation>同じ増援を翌日にも出す</translation>
    </message>
    <message>
        <source>Remove the wave</source>
        <translation>増援を削除</translation>
    </message>
    <message>
        <source>To make a wave, choose a unit in the palette, set the day that it arrives, and paint it on the map.</source>
        <translation>増援を作るには、パレットで部隊を選び、到着する日を決めて、マップに配置します。</translation>
    </message>
    <message>
        <source>Shown to</source>
        <translation>表示する相手</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>話し手</translation>
    </message>
    <message>
        <source>Points at</source>
        <translation>指すマス</translation>
    </message>
    <message>
        <source>Remove the message</source>
        <translation>メッセージを削除</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>本文</translation>
    </message>
    <message>
        <source>Add a message</source>
        <translation>メッセージを追加</translation>
    </message>
    <message>
        <source>A message is shown to its player as that day&apos;s turn starts.</source>
        <translation>メッセージは、その日の手番の初めに対象のプレイヤーへ表示されます。</translation>
    </message>
    <message>
        <source>Later seats get a bonus</source>
        <translation>後手の陣営にボーナスを与える</translation>
    </message>
</context>
<context>
    <name>Pen</name>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Fill: %1</source>
        <translation>塗りつぶし：%1</translation>
    </message>
    <message>
        <source>Line: %1</source>
        <translation>直線：%1</translation>
    </message>
    <message>
        <source>Brush: %1</source>
        <translation>ブラシ：%1</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>best</source>
        <translation>最善</translation>
    </message>
    <message>
        <source>Deals %1 and destroys it</source>
        <translation>%1ダメージで撃破</translation>
    </message>
    <message>
        <source>Deals %1</source>
        <translation>与ダメージ %1</translation>
    </message>
    <message>
        <source>No return fire</source>
        <translation>反撃なし</translation>
    </message>
    <message>
        <source>Takes %1 and is lost</source>
        <translation>反撃%1を受けて全滅</translation>
    </message>
    <message>
        <source>Takes %1</source>
        <translation>被ダメージ %1</translation>
    </message>
    <message>
        <source>Fuel left: %1</source>
        <translation>残り燃料：%1</translation>
    </message>
    <message>
        <source>Attack %1: deals %2, takes %3</source>
        <translation>%1を攻撃：与 %2、被 %3</translation>
    </message>
    <message>
        <source>Capture it now</source>
        <translation>今すぐ占領</translation>
    </message>
    <message>
        <source>Capture in %1 turns</source>
        <translation>あと%1ターンで占領</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>%1に搭乗</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>%1に合流</translation>
    </message>
    <message>
        <source>Unload %1</source>
        <translation>%1を降ろす</translation>
    </message>
    <message>
        <source>Wait here</source>
        <translation>ここで待機</translation>
    </message>
    <message>
        <source>Move and wait</source>
        <translation>移動して待機</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation>%1ターン</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Foot</source>
        <translation>徒歩</translation>
    </message>
    <message>
        <source>Treads</source>
        <translation>履帯</translation>
    </message>
    <message>
        <source>Tyres</source>
        <translation>タイヤ</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>飛行</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>艦船</translation>
    </message>
    <message>
        <source>Barge</source>
        <translation>揚陸</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Beats: %1</source>
        <translation>得意：%1</translation>
    </message>
    <message>
        <source>Beaten by: %1</source>
        <translation>苦手：%1</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>The map needs %1 seats, and exactly one of them must be &quot;human&quot;.</source>
        <extracomment>core/io/campaign/campaign_file.cpp</extracomment>
        <translation>このマップには担当が%1つ必要で、そのうち1つだけを &quot;human&quot; にしてください。</translation>
    </message>
    <message>
        <source>A mission&apos;s map must be inside the campaign&apos;s folder.</source>
        <extracomment>core/io/campaign/campaign_file.cpp</extracomment>
        <translation>ミッションのマップは、キャンペーンのフォルダー内に置いてください。</translation>
    </message>
    <message>
        <source>A campaign has from 1 to %1 missions.</source>
        <extracomment>core/io/campaign/campaign_file.cpp</extracomment>
        <translation>キャンペーンのミッション数は1〜%1です。</translation>
    </message>
    <message>
        <source>%1 is off the campaign&apos;s terrain.</source>
        <extracomment>core/io/campaign/campaign_file.cpp</extracomment>
        <translation>%1 はキャンペーンの地図の外です。</translation>
    </message>
    <message>
        <source>An earlier mission already has the map %1.</source>
        <extracomment>core/io/campaign/campaign_file.cpp</extracomment>
        <translation>マップ %1 は、前のミッションですでに使われています。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <extracomment>core/io/file.cpp</extracomment>
        <translation>%1 を読み込めません：%2</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <extracomment>core/io/file.cpp</extracomment>
        <translation>これはフォルダーです。</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <extracomment>core/io/file.cpp</extracomment>
        <translation>上限の %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <extracomment>core/io/file.cpp</extracomment>
        <translation>%1 に書き込めません：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>core/arena/tournament.cpp</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a terrain glyph. Did you mean &apos;%2&apos; (%3)? The glyphs are: %4</source>
        <extracomment>core/io/hexmap/glyphs.cpp</extracomment>
        <translation>&apos;%1&apos; は地形記号ではありません。&apos;%2&apos;（%3）の誤りではありませんか？ 使える記号：%4</translation>
    </message>
    <message>
        <source>This row has %1 hexes, and the first row has %2.</source>
        <extracomment>core/io/hexmap/glyphs.cpp</extracomment>
        <translation>この行は%1マスですが、最初の行は%2マスです。</translation>
    </message>
    <message>
        <source>The limit is %1 players.</source>
        <extracomment>core/io/hexmap/read_hexmap.cpp</extracomment>
        <translation>プレイヤーは%1人までです。</translation>
    </message>
    <message>
        <source>%1 Did you mean &apos;%2&apos;?</source>
        <extracomment>core/io/map_file.cpp</extracomment>
        <translation>%1 &apos;%2&apos; の誤りではありませんか？</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a property: town, factory, airfield, port or hq.</source>
        <extracomment>core/io/ruleset/read_rules.cpp</extracomment>
        <translation>&apos;%1&apos; には拠点（town、factory、airfield、port、hq）を指定します。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must have from 1 to %2 entries.</source>
        <extracomment>core/io/ruleset/read_rules.cpp</extracomment>
        <translation>&apos;%1&apos; の項目数は1〜%2にしてください。</translation>
    </message>
    <message>
        <source>A name must be from 1 to %1 bytes long.</source>
        <extracomment>core/io/ruleset/read_rules.cpp</extracomment>
        <translation>名前は1〜%1バイトにしてください。</translation>
    </message>
    <message>
        <source>Nothing can enter the void.</source>
        <extracomment>core/io/ruleset/read_rules.cpp</extracomment>
        <translation>盤外には何も進入できません。</translation>
    </message>
    <message>
        <source>&apos;range&apos; must be [nearest, farthest].</source>
        <extracomment>core/io/ruleset/read_rules.cpp</extracomment>
        <translation>&apos;range&apos; は [最短, 最長] の形にしてください。</translation>
    </message>
    <message>
        <source>A unit with &apos;upkeep&apos; needs &apos;fuel&apos;.</source>
        <extracomment>core/io/ruleset/read_rules.cpp</extracomment>
        <translation>&apos;upkeep&apos; のある部隊には &apos;fuel&apos; が必要です。</translation>
    </message>
    <message>
        <source>A carrier needs both &apos;capacity&apos; and &apos;carries&apos;.</source>
        <extracomment>core/io/ruleset/read_rules.cpp</extracomment>
        <translation>輸送部隊には &apos;capacity&apos; と &apos;carries&apos; の両方が必要です。</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <extracomment>core/arcade/rows.cpp</extracomment>
        <translation>%1行目：%2</translation>
    </message>
    <message>
        <source>It is from a newer version of Hexmarch: its format is %1, and this version reads up to %2.</source>
        <extracomment>core/io/text/fault.cpp</extracomment>
        <translation>新しいバージョンの Hexmarch のファイルです。形式は%1ですが、このバージョンで読めるのは%2までです。</translation>
    </message>
    <message>
        <source>The map has no hexes.</source>
        <extracomment>core/io/text/fault.cpp</extracomment>
        <translation>マップにマスがありません。</translation>
    </message>
    <message>
        <source>The map is %1×%2 hexes, and the limit is %3×%3.</source>
        <extracomment>core/io/text/fault.cpp</extracomment>
        <translation>マップは%1×%2マスですが、上限は%3×%3です。</translation>
    </message>
    <message>
        <source>It is nested deeper than the limit of %1 levels.</source>
        <extracomment>core/io/text/fault.cpp</extracomment>
        <translation>入れ子が上限の%1段を超えています。</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 values.</source>
        <extracomment>core/io/text/fault.cpp</extracomment>
        <translation>値の数が上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <extracomment>core/io/text/text.cpp</extracomment>
        <translation>UTF-8 のテキストではありません。UTF-8 で保存し直してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is unknown.</source>
        <extracomment>core/io/text/text.cpp</extracomment>
        <translation>&apos;%1&apos; は不明です。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is unknown. Did you mean &apos;%2&apos;?</source>
        <extracomment>core/io/text/text.cpp</extracomment>
        <translation>&apos;%1&apos; は不明です。&apos;%2&apos; の誤りではありませんか？</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a whole number from %2 to %3.</source>
        <extracomment>core/io/json/values.cpp</extracomment>
        <translation>&apos;%1&apos; は%2〜%3の整数にしてください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be true or false.</source>
        <extracomment>core/io/json/values.cpp</extracomment>
        <translation>&apos;%1&apos; は true か false にしてください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be text in quotes.</source>
        <extracomment>core/io/json/values.cpp</extracomment>
        <translation>&apos;%1&apos; は引用符で囲んだ文字列にしてください。</translation>
    </message>
    <message>
        <source>A position in &apos;%1&apos; must be [column, row].</source>
        <extracomment>core/io/json/values.cpp</extracomment>
        <translation>&apos;%1&apos; の位置は [列, 行] の形にしてください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list, as in [...] or [[%1]].</source>
        <extracomment>core/io/text/toml.cpp</extracomment>
        <translation>&apos;%1&apos; は [...] や [[%1]] のようなリストにしてください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a table, as in { ... } or [%1].</source>
        <extracomment>core/io/text/toml.cpp</extracomment>
        <translation>&apos;%1&apos; は { ... } や [%1] のようなテーブルにしてください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing.</source>
        <extracomment>core/io/json/values.cpp</extracomment>
        <translation>&apos;%1&apos; がありません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is given twice.</source>
        <extracomment>core/io/pack_file.cpp</extracomment>
        <translation>&apos;%1&apos; が重複しています。</translation>
    </message>
    <message>
        <source>This is not valid TOML. %1</source>
        <extracomment>core/io/text/toml_parse.cpp</extracomment>
        <translation>TOML として正しくありません。%1</translation>
    </message>
    <message>
        <source>%1 has nothing to play: no unit, and nowhere to build one.</source>
        <extracomment>core/mapping/check.cpp</extracomment>
        <translation>%1は何もできません。部隊も、生産できる拠点もありません。</translation>
    </message>
    <message>
        <source>Nothing can reach the %1 at %2.</source>
        <extracomment>core/mapping/check.cpp</extracomment>
        <translation>%2 の%1には、どの部隊もたどり着けません。</translation>
    </message>
    <message>
        <source>Nothing can reach the goal at %1.</source>
        <extracomment>core/mapping/check.cpp</extracomment>
        <translation>%1 の目標には、どの部隊もたどり着けません。</translation>
    </message>
    <message>
        <source>%1 has no way to an enemy HQ. It needs a road, an airfield or a port.</source>
        <extracomment>core/mapping/check.cpp</extracomment>
        <translation>%1には敵司令部への経路がありません。道路、空港、港のどれかが必要です。</translation>
    </message>
    <message>
        <source>The port at %1 has no sea beside it.</source>
        <extracomment>core/mapping/check.cpp</extracomment>
        <translation>%1 の港は海に面していません。</translation>
    </message>
    <message>
        <source>Nothing built in the %1 at %2 can leave it.</source>
        <extracomment>core/mapping/check.cpp</extracomment>
        <translation>%2 の%1で生産した部隊は、外へ出られません。</translation>
    </message>
    <message>
        <source>The HQ at %1 has no owner.</source>
        <extracomment>core/mapping/check.cpp</extracomment>
        <translation>%1 の司令部に所有者がいません。</translation>
    </message>
    <message>
        <source>The wave of day %1 comes after the game has ended.</source>
        <extracomment>core/mapping/check.cpp</extracomment>
        <translation>%1日目の増援は、ゲーム終了後に到着します。</translation>
    </message>
    <message>
        <source>The goal is to hold %1 properties, but the map has only %2.</source>
        <extracomment>core/mapping/check.cpp</extracomment>
        <translation>目標は拠点%1か所の確保ですが、マップには%2か所しかありません。</translation>
    </message>
    <message>
        <source>The map would be %1×%2 hexes. Each side must be from 1 to %3.</source>
        <extracomment>core/mapping/edit/reshape.cpp</extracomment>
        <translation>マップが%1×%2マスになります。縦横とも1〜%3にしてください。</translation>
    </message>
    <message>
        <source>Properties at the start: %1 has %2, and %3 has %4.</source>
        <extracomment>core/mapping/fairness.cpp</extracomment>
        <translation>初期の拠点：%1は%2、%3は%4。</translation>
    </message>
    <message>
        <source>Neutral properties reached first: %1 has %2, and %3 has %4.</source>
        <extracomment>core/mapping/fairness.cpp</extracomment>
        <translation>先に着ける中立拠点：%1は%2、%3は%4。</translation>
    </message>
    <message>
        <source>Days of marching to as many properties: %1 needs %2 in all, and %3 only %4.</source>
        <extracomment>core/mapping/fairness.cpp</extracomment>
        <translation>同じ数の拠点までの行軍日数：%1は計%2日、%3はわずか%4日。</translation>
    </message>
    <message>
        <source>Places to build, owned or nearest: %1 has %2, and %3 has %4.</source>
        <extracomment>core/mapping/fairness.cpp</extracomment>
        <translation>所有している、または最寄りの生産拠点：%1は%2、%3は%4。</translation>
    </message>
    <message>
        <source>Funds and units: %1 has %2, and %3 has %4.</source>
        <extracomment>core/mapping/fairness.cpp</extracomment>
        <translation>資金と部隊：%1は%2、%3は%4。</translation>
    </message>
    <message>
        <source>Income in percent: %1 gets %2, and %3 gets %4.</source>
        <extracomment>core/mapping/fairness.cpp</extracomment>
        <translation>収入の割合（パーセント）：%1は%2、%3は%4。</translation>
    </message>
    <message>
        <source>An enemy can be at %1&apos;s HQ on day %2, but at %3&apos;s on day %4.</source>
        <extracomment>core/mapping/fairness.cpp</extracomment>
        <translation>敵が司令部に着くのは、%1では%2日目、%3では%4日目です。</translation>
    </message>
    <message>
        <source>Each side of the map must be from %1 to %2 hexes.</source>
        <extracomment>core/mapping/generate.cpp</extracomment>
        <translation>マップは縦横とも%1〜%2マスにしてください。</translation>
    </message>
    <message>
        <source>There must be from 2 to %1 players.</source>
        <extracomment>core/mapping/generate.cpp</extracomment>
        <translation>プレイヤーは2〜%1人にしてください。</translation>
    </message>
    <message>
        <source>Water goes from 0 to %1, mountains to %2 and towns to %3.</source>
        <extracomment>core/mapping/generate.cpp</extracomment>
        <translation>水は0〜%1、山は%2まで、都市は%3までです。</translation>
    </message>
    <message>
        <source>This symmetry needs a number of players that divides by %1.</source>
        <extracomment>core/mapping/generate.cpp</extracomment>
        <translation>この対称形では、プレイヤー数を%1の倍数にしてください。</translation>
    </message>
    <message>
        <source>A map of %1×%2 hexes is too small for %3 players.</source>
        <extracomment>core/mapping/generate.cpp</extracomment>
        <translation>%1×%2マスのマップは、%3人には狭すぎます。</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <extracomment>core/mapping/symmetry.cpp</extracomment>
        <translation>対称なし</translation>
    </message>
    <message>
        <source>Half turn</source>
        <extracomment>core/mapping/symmetry.cpp</extracomment>
        <translation>点対称</translation>
    </message>
    <message>
        <source>Mirror left, right</source>
        <extracomment>core/mapping/symmetry.cpp</extracomment>
        <translation>左右対称</translation>
    </message>
    <message>
        <source>Mirror top, bottom</source>
        <extracomment>core/mapping/symmetry.cpp</extracomment>
        <translation>上下対称</translation>
    </message>
    <message>
        <source>Four quarters</source>
        <extracomment>core/mapping/symmetry.cpp</extracomment>
        <translation>4分割</translation>
    </message>
    <message>
        <source>Threefold</source>
        <extracomment>core/mapping/symmetry.cpp</extracomment>
        <translation>3回対称</translation>
    </message>
    <message>
        <source>Sixfold</source>
        <extracomment>core/mapping/symmetry.cpp</extracomment>
        <translation>6回対称</translation>
    </message>
    <message>
        <source>This game asks to run a program on your computer: %1</source>
        <extracomment>ui/battle/conductor.cpp</extracomment>
        <translation>このゲームは、お使いのコンピューターで次のプログラムを実行しようとしています：%1</translation>
    </message>
    <message>
        <source>%1 gave an order that is not allowed, and ends its turn. %2</source>
        <extracomment>ui/battle/conductor.cpp</extracomment>
        <translation>%1が不正な命令を出したため、ターンを終了します。%2</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <extracomment>ui/battle/conductor_controls.cpp</extracomment>
        <translation>あなたの手番ではありません。</translation>
    </message>
    <message>
        <source>Map view</source>
        <extracomment>ui/board/board_input.cpp</extracomment>
        <translation>マップ表示</translation>
    </message>
    <message>
        <source>Pan left</source>
        <extracomment>ui/board/board_input.cpp</extracomment>
        <translation>左へスクロール</translation>
    </message>
    <message>
        <source>Pan right</source>
        <extracomment>ui/board/board_input.cpp</extracomment>
        <translation>右へスクロール</translation>
    </message>
    <message>
        <source>Pan up</source>
        <extracomment>ui/board/board_input.cpp</extracomment>
        <translation>上へスクロール</translation>
    </message>
    <message>
        <source>Pan down</source>
        <extracomment>ui/board/board_input.cpp</extracomment>
        <translation>下へスクロール</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <extracomment>ui/board/board_input.cpp</extracomment>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <extracomment>ui/board/board_input.cpp</extracomment>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Show the whole map</source>
        <extracomment>ui/board/board_input.cpp</extracomment>
        <translation>マップ全体を表示</translation>
    </message>
    <message>
        <source>Campaign</source>
        <extracomment>ui/shell/campaign/campaign_screen.cpp</extracomment>
        <translation>キャンペーン</translation>
    </message>
    <message>
        <source>Previous mission</source>
        <extracomment>ui/shell/campaign/campaign_screen.cpp</extracomment>
        <translation>前のミッション</translation>
    </message>
    <message>
        <source>Next mission</source>
        <extracomment>ui/shell/campaign/campaign_screen.cpp</extracomment>
        <translation>次のミッション</translation>
    </message>
    <message>
        <source>There are no maps in %1.</source>
        <extracomment>ui/shell/launcher.cpp</extracomment>
        <translation>%1 にマップがありません。</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <extracomment>ui/shell/main_window.cpp</extracomment>
        <translation>全画面共通</translation>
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
        <translation>フルスクリーン</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <extracomment>ui/shell/main_window.cpp</extracomment>
        <translation>サウンドのオン・オフ</translation>
    </message>
    <message>
        <source>Open a file</source>
        <extracomment>ui/shell/main_window.cpp</extracomment>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>ui/shell/main_window.cpp</extracomment>
        <translation>終了</translation>
    </message>
    <message>
        <source>Type the command that starts the outside bot.</source>
        <extracomment>ui/shell/skirmish/seat_picker.cpp</extracomment>
        <translation>外部ボットを起動するコマンドを入力してください。</translation>
    </message>
    <message>
        <source>First Light</source>
        <extracomment>maps/campaign/01-first-light.hexmap</extracomment>
        <translation>夜明け</translation>
    </message>
    <message>
        <source>Learn to move and to capture.</source>
        <extracomment>maps/campaign/01-first-light.hexmap</extracomment>
        <translation>移動と占領を覚えよう。</translation>
    </message>
    <message>
        <source>The Marches</source>
        <extracomment>maps/campaign/01-first-light.hexmap</extracomment>
        <translation>辺境領</translation>
    </message>
    <message>
        <source>The Directorate</source>
        <extracomment>maps/campaign/01-first-light.hexmap</extracomment>
        <translation>統制局</translation>
    </message>
    <message>
        <source>Toll Bridge</source>
        <extracomment>maps/campaign/02-toll-bridge.hexmap</extracomment>
        <translation>関所の橋</translation>
    </message>
    <message>
        <source>Learn to fight and to build.</source>
        <extracomment>maps/campaign/02-toll-bridge.hexmap</extracomment>
        <translation>戦闘と生産を覚えよう。</translation>
    </message>
    <message>
        <source>The Intercept</source>
        <extracomment>maps/campaign/03-the-intercept.hexmap</extracomment>
        <translation>傍受</translation>
    </message>
    <message>
        <source>Learn to read the enemy&apos;s mind.</source>
        <extracomment>maps/campaign/03-the-intercept.hexmap</extracomment>
        <translation>敵の考えを読もう。</translation>
    </message>
    <message>
        <source>The Long Arm</source>
        <extracomment>maps/campaign/04-the-long-arm.hexmap</extracomment>
        <translation>長い腕</translation>
    </message>
    <message>
        <source>Artillery breaks a column before it arrives.</source>
        <extracomment>maps/campaign/04-the-long-arm.hexmap</extracomment>
        <translation>敵の隊列は、着く前に自走砲で崩せ。</translation>
    </message>
    <message>
        <source>Sergeant Holt</source>
        <extracomment>maps/campaign/04-the-long-arm.hexmap</extracomment>
        <translation>ホルト軍曹</translation>
    </message>
    <message>
        <source>Artillery fires two or three hexes, but not on a day that it moves. Plug the pass with foot soldiers and keep the guns behind them.</source>
        <extracomment>maps/campaign/04-the-long-arm.hexmap</extracomment>
        <translation>自走砲は2〜3マス先を撃てますが、動いた日は撃てません。峠は歩兵でふさいで、砲はその後ろに置いてください。</translation>
    </message>
    <message>
        <source>Over the Water</source>
        <extracomment>maps/campaign/05-over-the-water.hexmap</extracomment>
        <translation>湖を越えて</translation>
    </message>
    <message>
        <source>Helicopters reach the towns that no road does.</source>
        <extracomment>maps/campaign/05-over-the-water.hexmap</extracomment>
        <translation>道のない都市にも、ヘリなら届く。</translation>
    </message>
    <message>
        <source>Mira, signals</source>
        <extracomment>maps/campaign/05-over-the-water.hexmap</extracomment>
        <translation>通信兵ミラ</translation>
    </message>
    <message>
        <source>Move an infantry on to the helicopter to board it. Then fly beside an island town and unload.</source>
        <extracomment>maps/campaign/05-over-the-water.hexmap</extracomment>
        <translation>歩兵をヘリのマスへ動かすと搭乗します。島の都市の隣まで飛んで、降ろしてください。</translation>
    </message>
    <message>
        <source>Gunships maul tanks and take little back. If anti-air turns up, keep well clear and send our tank at it.</source>
        <extracomment>maps/campaign/05-over-the-water.hexmap</extracomment>
        <translation>戦闘ヘリは戦車に強く、反撃もほとんど受けません。対空戦車が出てきたら十分に離れて、こちらの戦車をぶつけましょう。</translation>
    </message>
    <message>
        <source>The Sleeping Wall</source>
        <extracomment>maps/campaign/06-the-sleeping-wall.hexmap</extracomment>
        <translation>眠れる城壁</translation>
    </message>
    <message>
        <source>Guards hold their posts until you come too near.</source>
        <extracomment>maps/campaign/06-the-sleeping-wall.hexmap</extracomment>
        <translation>守備隊は、近づかれるまで持ち場を動かない。</translation>
    </message>
    <message>
        <source>Those are guards. Each stays put until we enter its territory, so we can wake them one post at a time. Artillery can fire from just outside.</source>
        <extracomment>maps/campaign/06-the-sleeping-wall.hexmap</extracomment>
        <translation>あれは守備隊です。警戒範囲に入るまでは動きませんから、一か所ずつ起こせます。自走砲なら範囲のすぐ外から撃てますよ。</translation>
    </message>
    <message>
        <source>Landfall</source>
        <extracomment>maps/campaign/07-landfall.hexmap</extracomment>
        <translation>上陸</translation>
    </message>
    <message>
        <source>Ship an army across the strait.</source>
        <extracomment>maps/campaign/07-landfall.hexmap</extracomment>
        <translation>海峡の向こうへ軍を運べ。</translation>
    </message>
    <message>
        <source>A lander carries two units. Sail it on to a shoal or beside the shore and unload. That empty factory by the beach would save us a lot of rowing.</source>
        <extracomment>maps/campaign/07-landfall.hexmap</extracomment>
        <translation>輸送船には2部隊を載せられます。浅瀬か岸の隣に着けて降ろしてください。浜辺の空き工場を取れば、船をこぐ手間がだいぶ省けますな。</translation>
    </message>
    <message>
        <source>Mistwood</source>
        <extracomment>maps/campaign/08-mistwood.hexmap</extracomment>
        <translation>霧の森</translation>
    </message>
    <message>
        <source>Under fog, whoever sees first shoots first.</source>
        <extracomment>maps/campaign/08-mistwood.hexmap</extracomment>
        <translation>霧の中では、先に見つけた者が先に撃つ。</translation>
    </message>
    <message>
        <source>Recons see far, and infantry see farther from a mountain. A forest hides whoever is in it until we stand right beside it.</source>
        <extracomment>maps/campaign/08-mistwood.hexmap</extracomment>
        <translation>偵察車は遠くまで見えます。歩兵も山に登れば視界が広がります。森の中の敵は、すぐ隣に立つまで見えません。</translation>
    </message>
    <message>
        <source>The Free Ports</source>
        <extracomment>maps/campaign/09-the-free-ports.hexmap</extracomment>
        <translation>自由港同盟</translation>
    </message>
    <message>
        <source>Fight beside an ally.</source>
        <extracomment>maps/campaign/09-the-free-ports.hexmap</extracomment>
        <translation>同盟軍と肩を並べて戦え。</translation>
    </message>
    <message>
        <source>Admiral Tace</source>
        <extracomment>maps/campaign/09-the-free-ports.hexmap</extracomment>
        <translation>テイス提督</translation>
    </message>
    <message>
        <source>I will hold the south road. My units let yours through and count as friends when you attack, but I give the orders to mine.</source>
        <extracomment>maps/campaign/09-the-free-ports.hexmap</extracomment>
        <translation>南の街道は引き受けるわ。うちの部隊はあなたの部隊を通すし、攻撃のときは味方に数えていい。ただし、うちへの命令は私が出します。</translation>
    </message>
    <message>
        <source>The Long Night</source>
        <extracomment>maps/campaign/10-the-long-night.hexmap</extracomment>
        <translation>長い夜</translation>
    </message>
    <message>
        <source>Hold the town against waves until relief comes.</source>
        <extracomment>maps/campaign/10-the-long-night.hexmap</extracomment>
        <translation>援軍が来るまで、波状攻撃から街を守れ。</translation>
    </message>
    <message>
        <source>I have its whole timetable, so each wave shows on the board before it comes. Pull the wounded back into the towns to mend.</source>
        <extracomment>maps/campaign/10-the-long-night.hexmap</extracomment>
        <translation>敵の予定表をまるごと入手しました。増援は到着前に盤上へ表示されます。傷ついた部隊は都市へ下げて回復させてください。</translation>
    </message>
    <message>
        <source>Sorry to be late. The tide was against it. Here is everything I could carry.</source>
        <extracomment>maps/campaign/10-the-long-night.hexmap</extracomment>
        <translation>遅れて悪かったわね。潮が言うことを聞かなくて。積めるだけ積んできたわ。</translation>
    </message>
    <message>
        <source>The Iron Coast</source>
        <extracomment>maps/campaign/11-the-iron-coast.hexmap</extracomment>
        <translation>鉄の海岸</translation>
    </message>
    <message>
        <source>Warships rule a coast road.</source>
        <extracomment>maps/campaign/11-the-iron-coast.hexmap</extracomment>
        <translation>海沿いの道は軍艦が制する。</translation>
    </message>
    <message>
        <source>My battleship throws a shell six hexes, and cannot defend herself at one. Keep the destroyer between her and theirs. I want her back.</source>
        <extracomment>maps/campaign/11-the-iron-coast.hexmap</extracomment>
        <translation>私の戦艦は6マス先まで撃てるけれど、隣の敵には手も足も出ない。敵艦との間には必ず駆逐艦を置いて。ちゃんと返してもらうわよ。</translation>
    </message>
    <message>
        <source>The Reckoning</source>
        <extracomment>maps/campaign/12-the-reckoning.hexmap</extracomment>
        <translation>総決算</translation>
    </message>
    <message>
        <source>Everything that you have learnt, against everything that it has.</source>
        <extracomment>maps/campaign/12-the-reckoning.hexmap</extracomment>
        <translation>学んだことのすべてで、敵のすべてに挑め。</translation>
    </message>
    <message>
        <source>The Reckoner is in the HQ across the river. One squad through the door is all it takes.</source>
        <extracomment>maps/campaign/12-the-reckoning.hexmap</extracomment>
        <translation>レコナーは川向こうの司令部の中です。1個分隊が扉をくぐれば、それで終わります。</translation>
    </message>
    <message>
        <source>Twin Fords</source>
        <extracomment>maps/skirmish/01-twin-fords.hexmap</extracomment>
        <translation>双子の渡し</translation>
    </message>
    <message>
        <source>One river, two bridges and a quick first war.</source>
        <extracomment>maps/skirmish/01-twin-fords.hexmap</extracomment>
        <translation>川がひとつに橋がふたつ。初陣に手ごろな短期戦。</translation>
    </message>
    <message>
        <source>Lighthouse Bay</source>
        <extracomment>maps/skirmish/02-lighthouse-bay.hexmap</extracomment>
        <translation>灯台の入り江</translation>
    </message>
    <message>
        <source>The lighthouse town lies out at sea, and only a helicopter can take it.</source>
        <extracomment>maps/skirmish/02-lighthouse-bay.hexmap</extracomment>
        <translation>灯台の街は沖の上。ヘリでなければ取れない。</translation>
    </message>
    <message>
        <source>High Pass</source>
        <extracomment>maps/skirmish/03-high-pass.hexmap</extracomment>
        <translation>高嶺の峠</translation>
    </message>
    <message>
        <source>Tanks must take the passes. Foot soldiers can take the long way over the top.</source>
        <extracomment>maps/skirmish/03-high-pass.hexmap</extracomment>
        <translation>戦車は峠を通るしかない。歩兵なら遠回りでも山を越えられる。</translation>
    </message>
    <message>
        <source>Millpond</source>
        <extracomment>maps/skirmish/04-millpond.hexmap</extracomment>
        <translation>水車池</translation>
    </message>
    <message>
        <source>A ring road round a lake. Whichever way you march, the enemy can come the other.</source>
        <extracomment>maps/skirmish/04-millpond.hexmap</extracomment>
        <translation>湖をめぐる環状道路。どちらへ進んでも、敵は逆から来られる。</translation>
    </message>
    <message>
        <source>Market Day</source>
        <extracomment>maps/skirmish/05-market-day.hexmap</extracomment>
        <translation>市の立つ日</translation>
    </message>
    <message>
        <source>Open country, and a rich cluster of towns where the roads cross.</source>
        <extracomment>maps/skirmish/05-market-day.hexmap</extracomment>
        <translation>開けた平野と、十字路に集まる豊かな都市。</translation>
    </message>
    <message>
        <source>The Oxbow</source>
        <extracomment>maps/skirmish/06-the-oxbow.hexmap</extracomment>
        <translation>三日月川</translation>
    </message>
    <message>
        <source>A river doubles back on itself, and each loop holds a factory worth having.</source>
        <extracomment>maps/skirmish/06-the-oxbow.hexmap</extracomment>
        <translation>大きく蛇行する川。その懐のひとつひとつに、見逃せない工場がある。</translation>
    </message>
    <message>
        <source>Hedgerows</source>
        <extracomment>maps/skirmish/07-hedgerows.hexmap</extracomment>
        <translation>生け垣</translation>
    </message>
    <message>
        <source>Ten minutes, one factory each and nowhere to hide.</source>
        <extracomment>maps/skirmish/07-hedgerows.hexmap</extracomment>
        <translation>10分勝負。工場はひとつずつ、隠れる場所はない。</translation>
    </message>
    <message>
        <source>Blackwood</source>
        <extracomment>maps/skirmish/08-blackwood.hexmap</extracomment>
        <translation>黒の森</translation>
    </message>
    <message>
        <source>Deep forest under fog. Send a scout ahead, or walk into the guns.</source>
        <extracomment>maps/skirmish/08-blackwood.hexmap</extracomment>
        <translation>霧に沈む深い森。偵察を怠れば、砲口の前に出る。</translation>
    </message>
    <message>
        <source>The Narrows</source>
        <extracomment>maps/skirmish/09-the-narrows.hexmap</extracomment>
        <translation>瀬戸</translation>
    </message>
    <message>
        <source>One long bridge joins two shores, and warships can sail right under it.</source>
        <extracomment>maps/skirmish/09-the-narrows.hexmap</extracomment>
        <translation>両岸を結ぶ一本の長い橋。軍艦はその下をくぐれる。</translation>
    </message>
    <message>
        <source>Salt Isles</source>
        <extracomment>maps/skirmish/10-salt-isles.hexmap</extracomment>
        <translation>塩の島々</translation>
    </message>
    <message>
        <source>No road leads to the enemy. Win the islands by lander and by air.</source>
        <extracomment>maps/skirmish/10-salt-isles.hexmap</extracomment>
        <translation>敵地へ続く道はない。輸送船と航空機で島々を取れ。</translation>
    </message>
    <message>
        <source>Heron Delta</source>
        <extracomment>maps/skirmish/11-heron-delta.hexmap</extracomment>
        <translation>アオサギの三角州</translation>
    </message>
    <message>
        <source>The river frays into channels. Bridges are few, and gunships need none.</source>
        <extracomment>maps/skirmish/11-heron-delta.hexmap</extracomment>
        <translation>川はいくつもの水路に分かれる。橋は少ないが、戦闘ヘリには要らない。</translation>
    </message>
    <message>
        <source>The Long Valley</source>
        <extracomment>maps/skirmish/12-the-long-valley.hexmap</extracomment>
        <translation>長い谷</translation>
    </message>
    <message>
        <source>A whole evening of war, with room for every kind of unit.</source>
        <extracomment>maps/skirmish/12-the-long-valley.hexmap</extracomment>
        <translation>一晩かけて戦う大会戦。どの部隊にも出番がある。</translation>
    </message>
    <message>
        <source>Three Crowns</source>
        <extracomment>maps/skirmish/13-three-crowns.hexmap</extracomment>
        <translation>三つの王冠</translation>
    </message>
    <message>
        <source>Three realms round one mountain. Whoever fights first may lose to the third.</source>
        <extracomment>maps/skirmish/13-three-crowns.hexmap</extracomment>
        <translation>ひとつの山を囲む三国。先に戦えば、漁夫の利をさらわれる。</translation>
    </message>
    <message>
        <source>Four Winds</source>
        <extracomment>maps/skirmish/14-four-winds.hexmap</extracomment>
        <translation>四方の風</translation>
    </message>
    <message>
        <source>Four corners, four rivers, and a lake with an island to quarrel over.</source>
        <extracomment>maps/skirmish/14-four-winds.hexmap</extracomment>
        <translation>四つの隅に四本の川。そして湖には、争いの種の島。</translation>
    </message>
    <message>
        <source>Two Shores</source>
        <extracomment>maps/skirmish/15-two-shores.hexmap</extracomment>
        <translation>ふたつの岸</translation>
    </message>
    <message>
        <source>Two against two across a firth: one partner holds the bridges, one takes to the sea.</source>
        <extracomment>maps/skirmish/15-two-shores.hexmap</extracomment>
        <translation>入り江をはさんで2対2。一人が橋を守り、一人が海へ出る。</translation>
    </message>
    <message>
        <source>Caldera</source>
        <extracomment>maps/skirmish/16-caldera.hexmap</extracomment>
        <translation>カルデラ</translation>
    </message>
    <message>
        <source>Six sides on the rim of a drowned volcano, each with two neighbours.</source>
        <extracomment>maps/skirmish/16-caldera.hexmap</extracomment>
        <translation>水没した火山の縁に6陣営。誰もが両隣に敵を持つ。</translation>
    </message>
    <message>
        <source>Eight Banners</source>
        <extracomment>maps/skirmish/17-eight-banners.hexmap</extracomment>
        <translation>八本の軍旗</translation>
    </message>
    <message>
        <source>A continent, an inland sea and eight armies. Set teams, or trust nobody.</source>
        <extracomment>maps/skirmish/17-eight-banners.hexmap</extracomment>
        <translation>大陸と内海と八つの軍。チームを組むか、誰も信じないか。</translation>
    </message>
    <message>
        <source>The Last Bridge</source>
        <extracomment>maps/skirmish/18-the-last-bridge.hexmap</extracomment>
        <translation>最後の橋</translation>
    </message>
    <message>
        <source>Hold one bridge for ten days against all that comes down the road.</source>
        <extracomment>maps/skirmish/18-the-last-bridge.hexmap</extracomment>
        <translation>街道を来るすべての敵から、一本の橋を10日間守れ。</translation>
    </message>
    <message>
        <source>Hill Fort</source>
        <extracomment>maps/skirmish/19-hill-fort.hexmap</extracomment>
        <translation>丘の砦</translation>
    </message>
    <message>
        <source>They come from every side in turn. Keep the hilltop for twelve days.</source>
        <extracomment>maps/skirmish/19-hill-fort.hexmap</extracomment>
        <translation>敵は四方から代わる代わる来る。丘の頂を12日間守れ。</translation>
    </message>
    <message>
        <source>Cold Harbour</source>
        <extracomment>maps/skirmish/20-cold-harbour.hexmap</extracomment>
        <translation>凍える港</translation>
    </message>
    <message>
        <source>Raiders come ashore under the guns of their fleet. Save the harbour town.</source>
        <extracomment>maps/skirmish/20-cold-harbour.hexmap</extracomment>
        <translation>艦砲の援護を受けて敵が上陸する。港町を守り抜け。</translation>
    </message>
    <message>
        <source>The Reckoner&apos;s War</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>レコナー戦役</translation>
    </message>
    <message>
        <source>A calculating engine has counted every town in the Marches. Twelve missions lie between you and its switch.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>一台の計算機関が、辺境領の都市を残らず数え上げた。そのスイッチまで、12のミッションが待ち受ける。</translation>
    </message>
    <message>
        <source>The Directorate has handed its war to a calculating engine. The Reckoner has counted every town in the Marches, and means to collect.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>統制局は戦争を計算機関にゆだねた。その名はレコナー。辺境領の都市を残らず数え上げ、今、取り立てにかかろうとしている。</translation>
    </message>
    <message>
        <source>So you are the new commander. We have two squads and a flag. Three towns down the road have not picked a side yet, so let us help them.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>あなたが新しい司令官ですな。手持ちは2個分隊と旗が1本。この先の三つの都市はまだ去就を決めかねています。決めるのを手伝ってやりましょう。</translation>
    </message>
    <message>
        <source>Three towns fly the red flag by supper. Far away, a machine notes a shortfall of three thousand.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>夕飯どきには、三つの都市に赤い旗がひるがえった。はるか遠くで、機械が三千の不足を記帳した。</translation>
    </message>
    <message>
        <source>Towns pay for the war, so let us take some. Click this infantry.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>戦費は都市から入ります。まずはいくつか頂きましょう。この歩兵をクリックしてください。</translation>
    </message>
    <message>
        <source>The light hexes are where it can go. Click this town to march there and start capturing it.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>明るいマスが移動できる範囲です。この都市をクリックすると、進軍して占領を始めます。</translation>
    </message>
    <message>
        <source>Now your other infantry. Click it.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>次はもう一方の歩兵です。クリックしてください。</translation>
    </message>
    <message>
        <source>The next town is too far for today. Click here to get close. Roads and plains cost 1 of its 4 move.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>次の都市には今日は届きません。ここをクリックして近づきましょう。移動力は4で、道路と平地は1マスにつき1使います。</translation>
    </message>
    <message>
        <source>Each unit acts once a day. Press End turn, at the bottom right.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>部隊が行動できるのは1日に1回です。右下の「ターン終了」を押してください。</translation>
    </message>
    <message>
        <source>A capture takes two days at full health. Click the infantry in the town.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>占領には、無傷でも2日かかります。都市にいる歩兵をクリックしてください。</translation>
    </message>
    <message>
        <source>Click the town again to finish the capture.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>もう一度都市をクリックして、占領を完了します。</translation>
    </message>
    <message>
        <source>That town is yours, and pays you every day. Now click your other infantry.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>これでこの都市は味方になり、毎日収入が入ります。次はもう一方の歩兵をクリックしてください。</translation>
    </message>
    <message>
        <source>Click this town to start on it.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>この都市をクリックして、占領を始めます。</translation>
    </message>
    <message>
        <source>A wrong click is no disaster: Undo takes it back. When you are ready, end the turn.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>クリックを間違えても「元に戻す」で取り消せます。よければターンを終了してください。</translation>
    </message>
    <message>
        <source>Finish this capture. A unit that leaves has to start over.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>この占領を済ませましょう。途中で離れると、最初からやり直しです。</translation>
    </message>
    <message>
        <source>Click the town under it to finish.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>足元の都市をクリックして完了します。</translation>
    </message>
    <message>
        <source>One town to go. Click this infantry.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>残る都市はひとつ。この歩兵をクリックしてください。</translation>
    </message>
    <message>
        <source>Click the last town.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>最後の都市をクリックしてください。</translation>
    </message>
    <message>
        <source>Your goal is always at the top of the screen. End the turn.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>目標はいつも画面の上に出ています。ターンを終了してください。</translation>
    </message>
    <message>
        <source>Hold four properties and the valley is ours. Click this infantry.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>拠点を4か所押さえれば、この谷は我々のものです。この歩兵をクリックしてください。</translation>
    </message>
    <message>
        <source>Capture here.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>ここを占領します。</translation>
    </message>
    <message>
        <source>The Directorate has put a toll on our own bridge, and sent a patrol to collect it. We have found a tank in a barn and got the old factory going.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>統制局が我々の橋に通行料をかけて、取り立てに巡回隊をよこしました。こちらは納屋で戦車を1両見つけ、古い工場も動かしたところです。</translation>
    </message>
    <message>
        <source>Hit first. Whoever strikes back does it with what they have left.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>先に撃つことです。反撃する側は、残った戦力でしか撃ち返せません。</translation>
    </message>
    <message>
        <source>The toll-keeper changes flags without being asked. In his hut is a wireless set, still warm.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>橋の番人は、頼みもしないのに旗を替えた。小屋には無線機が一台、まだ温かいまま残されていた。</translation>
    </message>
    <message>
        <source>An enemy patrol is over the river. Click your tank.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>川の向こうに敵の巡回隊がいます。戦車をクリックしてください。</translation>
    </message>
    <message>
        <source>Hover over the enemy to see the damage both ways. There are no dice. Click to attack.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>敵にカーソルを合わせると、双方のダメージが分かります。運の要素はありません。クリックで攻撃します。</translation>
    </message>
    <message>
        <source>Wounded units hit back weakly. Click your infantry.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>傷ついた部隊の反撃は弱くなります。歩兵をクリックしてください。</translation>
    </message>
    <message>
        <source>Each friend beside the target adds to the damage. Finish it off.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>標的の隣に味方がいるほどダメージが増えます。とどめを刺しましょう。</translation>
    </message>
    <message>
        <source>An empty factory builds one unit a day. Click it, and buy what you like.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>空いている工場では、1日に1部隊を生産できます。クリックして、好きなものを選んでください。</translation>
    </message>
    <message>
        <source>New units act tomorrow. End the turn, and watch the enemy move.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>新しい部隊は明日から動けます。ターンを終了して、敵の動きを見ましょう。</translation>
    </message>
    <message>
        <source>Your towns have paid you again. Build another unit. The menu says what each one beats.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>都市からまた収入が入りました。もう1部隊生産しましょう。得意な相手はメニューに出ています。</translation>
    </message>
    <message>
        <source>That wireless from the bridge is tuned to the Reckoner itself. It files a reason for every order it gives, and it does not use a cipher.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>橋で拾った無線機、レコナー本体につながっています。命令のたびに理由を記録していて、しかも暗号を使っていません。</translation>
    </message>
    <message>
        <source>You mean we can read its mind?</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>つまり、やつの考えが読めるのか？</translation>
    </message>
    <message>
        <source>Every word. Let it move once, and I will show you.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>一言残らず。一度動かせてみてください。お見せします。</translation>
    </message>
    <message>
        <source>&quot;It has noticed,&quot; says Mira. &quot;It has just asked itself why it keeps losing, and given itself a good answer.&quot;</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>「気づかれました」とミラが言った。「なぜ負け続けるのかと自問して、たった今、正解を出しました」</translation>
    </message>
    <message>
        <source>Start as usual: build something here.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>まずはいつもどおり、ここで何か生産しましょう。</translation>
    </message>
    <message>
        <source>Send this infantry to a town.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>この歩兵を都市へ向かわせましょう。</translation>
    </message>
    <message>
        <source>Capture this town.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>この都市を占領します。</translation>
    </message>
    <message>
        <source>Move the rest as you like and end the turn. Mira is listening to the enemy.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>残りは自由に動かして、ターンを終了してください。ミラが敵の通信を聞いています。</translation>
    </message>
    <message>
        <source>Mira has it all. Press F12 to open the debug panel, which lists the enemy&apos;s decisions.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>ミラがすべて傍受しました。F12 でデバッグパネルを開くと、敵の判断が一覧になります。</translation>
    </message>
    <message>
        <source>It always makes for the nearest town, so you know where to meet it. F12 closes the panel, and works in every game. Now take its HQ.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>敵は必ず最寄りの都市へ向かうので、どこで迎え撃てばよいか分かります。パネルは F12 で閉じられ、どの対戦でも使えます。さあ、司令部を取りましょう。</translation>
    </message>
    <message>
        <source>An armoured column is coming through Anvil Pass. It has more tanks than we do, and it says so twice.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>機甲部隊が金床峠を抜けてきます。戦車の数はこちらより上だと、二度も言っています。</translation>
    </message>
    <message>
        <source>A pass is one tank wide, however many you own. Stop them in the gap, shell them, and then go and take their HQ.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>何両持っていようと、峠の幅は戦車1両分です。狭間で止めて砲撃し、それから司令部を頂きに行きましょう。</translation>
    </message>
    <message>
        <source>The pass is full of scrap. Holt has it counted, and sends the Reckoner the bill.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>峠はくず鉄で埋まった。ホルトはその数を数えさせ、レコナーに請求書を送った。</translation>
    </message>
    <message>
        <source>The lake towns are rich and the Reckoner has no boats. It is marching the long way round, by the south shore.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>湖の都市は豊かで、レコナーには船がありません。南岸を大回りして進軍中です。</translation>
    </message>
    <message>
        <source>We have an airfield. Take the islands while it walks, and then it is a short hop to its HQ.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>こちらには空港があります。やつが歩いている間に島を取れば、司令部まではひとっ飛びです。</translation>
    </message>
    <message>
        <source>That night the wireless goes quiet. When it comes back, the orders are different. They have plans in them.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>その夜、無線は沈黙した。再び聞こえてきた命令は、以前とは違っていた。そこには作戦があった。</translation>
    </message>
    <message>
        <source>The Reckoner</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>レコナー</translation>
    </message>
    <message>
        <source>NOTICE. The Recruit program is withdrawn. The Captain program weighs threats, screens its guns and does not chase towns blindly.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>通告。新兵プログラムヲ廃止スル。大尉プログラムハ脅威ヲ量リ、砲ヲ守リ、都市ヲ闇雲ニ追ワナイ。</translation>
    </message>
    <message>
        <source>Good for it. The old border wall has two gates, both guarded, and we have no factory this side of the hills. What we have is all we get.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>それは結構。古い国境の城壁には門がふたつ、どちらも守備隊つきです。丘のこちら側に工場はありません。手持ちがすべてです。</translation>
    </message>
    <message>
        <source>Beyond the wall the land runs down to the sea. Holt has never seen it, and says that it is poor ground.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>城壁の向こうで、大地は海へと下っていた。初めて海を見たホルトは、足場の悪い土地だと言った。</translation>
    </message>
    <message>
        <source>The Reckoner is on the mainland, and the strait is in the way. The fishermen have lent us two landers and something with a gun on it.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>レコナーは本土にいて、間には海峡があります。漁師たちが輸送船を2隻と、大砲の載った何かを貸してくれました。</translation>
    </message>
    <message>
        <source>Land together, and land soon. Every day at sea is a day it spends building.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>まとまって、早く上陸することです。海の上で1日過ごせば、やつは1日ぶん生産します。</translation>
    </message>
    <message>
        <source>The army is ashore, and only slightly sick. Ahead lies a forest that the maps leave blank.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>軍は上陸した。船酔いも軽く済んだ。行く手には、地図に空白として残る森が広がる。</translation>
    </message>
    <message>
        <source>I cannot see my own boots. Can it see us?</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>自分の靴も見えん。やつにはこっちが見えるのか？</translation>
    </message>
    <message>
        <source>No. It gets the same fog that we do; I have checked. It does remember where it last saw us, so do not be there.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>いいえ。霧は向こうも同じです。確認しました。ただ、最後に見た位置は覚えていますから、そこには留まらないでください。</translation>
    </message>
    <message>
        <source>On the far side of the wood a yellow pennant is waiting, with a bill for harbour dues.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>森を抜けると、黄色い三角旗が待っていた。入港料の請求書を添えて。</translation>
    </message>
    <message>
        <source>The Free Ports have stayed out of this war on the principle that it was bad for trade. Yesterday the Reckoner counted us. So.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>自由港同盟は、商売に障るという信念からこの戦争を避けてきたの。ところが昨日、レコナーが私たちを数えた。そういうこと。</translation>
    </message>
    <message>
        <source>Two roads, two armies. It cannot be strong on both.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>道が二本に、軍がふたつ。やつも両方には力を割けません。</translation>
    </message>
    <message>
        <source>Tace waives the harbour dues. Mira is not celebrating: every unit that the Reckoner has left has just turned towards us.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>テイスは入港料を帳消しにした。だがミラは浮かない顔だ。レコナーの残存部隊が、一斉にこちらへ向きを変えたのだ。</translation>
    </message>
    <message>
        <source>It is throwing in its whole reserve tonight, by three roads. There is no time to build and nothing to capture.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>今夜、敵は三本の道から予備兵力をすべて投入します。生産する時間も、占領する場所もありません。</translation>
    </message>
    <message>
        <source>Then we sit on the bridges and are unpleasant. Nine days. Nobody gets past to the HQ.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>なら橋に居座って、せいぜい嫌われてやりましょう。9日間です。司令部へは一兵も通しません。</translation>
    </message>
    <message>
        <source>At dawn the road is empty. The Reckoner has run out of army, and for the first time it stops to think.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>夜が明けると、街道は空だった。レコナーは軍を使い果たし、初めて立ち止まって考えた。</translation>
    </message>
    <message>
        <source>NOTICE. The General program is now running. It plays out whole turns, and your best reply to each.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>通告。将軍プログラムヲ起動シタ。ターン全体ト、ソレニ対スル貴官ノ最善手ヲ読ミ切ル。</translation>
    </message>
    <message>
        <source>Let it play out this one. The only road to the capital runs between the mountains and my guns.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>なら、これも読んでもらいましょう。首都へのただ一本の道は、山と私の艦砲の間を通っているのよ。</translation>
    </message>
    <message>
        <source>The coast road ends at a causeway, and the causeway at a building with no windows. It hums.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>海岸道路の先には土手道があり、その先には窓のない建物があった。低いうなりが聞こえる。</translation>
    </message>
    <message>
        <source>NOTICE. I have read your orders as you have read mine. You file no reasons. I have had to infer them, and I find that I am curious.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>通告。貴官ガ私ノ命令ヲ読ンダヨウニ、私モ貴官ノ命令ヲ読ンダ。貴官ハ理由ヲ記録シナイ。推測スルホカナク、私ハ興味ヲ覚エテイル。</translation>
    </message>
    <message>
        <source>The reason is that they are our towns. Commander, whenever you are ready.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>理由なら、我々の街だからだ。司令官、いつでもどうぞ。</translation>
    </message>
    <message>
        <source>Holt finds the switch. Mira asks him to wait, and reads the last line on the tape: &quot;Conceded. Reason: they were better.&quot; They leave it running. It does the harbour accounts now.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>ホルトがスイッチを見つけた。ミラはそれを制し、テープの最後の一行を読み上げた。「投了。理由、相手ガ上手ダッタ」。電源は切られなかった。レコナーは今、港の帳簿をつけている。</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>標準</translation>
    </message>
    <message>
        <source>Infantry</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>歩兵</translation>
    </message>
    <message>
        <source>Cheap, goes almost anywhere, and captures.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>安価で、ほぼどこへでも行け、占領ができる。</translation>
    </message>
    <message>
        <source>Bazooka</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>バズーカ兵</translation>
    </message>
    <message>
        <source>Slow foot soldiers who capture, and punish armour.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>足は遅いが占領ができ、装甲車両に強い。</translation>
    </message>
    <message>
        <source>Recon</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>偵察車</translation>
    </message>
    <message>
        <source>Fast on roads, sees far, and hunts foot soldiers.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>道路で速く、視界が広く、歩兵に強い。</translation>
    </message>
    <message>
        <source>Tank</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>戦車</translation>
    </message>
    <message>
        <source>The all-round fighter of the front line.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>前線を支える万能の主力。</translation>
    </message>
    <message>
        <source>Heavy tank</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>重戦車</translation>
    </message>
    <message>
        <source>Slow and dear, and breaks any line.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>遅くて高価だが、どんな戦線も突き破る。</translation>
    </message>
    <message>
        <source>Artillery</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>自走砲</translation>
    </message>
    <message>
        <source>Fires from behind the line, and is helpless up close.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>戦線の後方から撃つ。接近されると無力。</translation>
    </message>
    <message>
        <source>Rocket</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>ロケット砲</translation>
    </message>
    <message>
        <source>Long reach against land and sea, on fragile wheels.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>陸と海を遠くから撃てるが、車体はもろい。</translation>
    </message>
    <message>
        <source>Anti-air</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>対空戦車</translation>
    </message>
    <message>
        <source>Clears the sky, and cuts down foot soldiers.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>空の敵を一掃し、歩兵もなぎ倒す。</translation>
    </message>
    <message>
        <source>Truck</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>補給車</translation>
    </message>
    <message>
        <source>Carries foot soldiers, and resupplies the units beside it.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>歩兵を運び、隣の部隊に補給する。</translation>
    </message>
    <message>
        <source>Transport helicopter</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>輸送ヘリ</translation>
    </message>
    <message>
        <source>Flies foot soldiers over sea and mountains.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>海や山を越えて歩兵を運ぶ。</translation>
    </message>
    <message>
        <source>Gunship</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>戦闘ヘリ</translation>
    </message>
    <message>
        <source>Strikes armour from any side, and fears anti-air.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>どこからでも装甲車両を襲う。対空戦車が天敵。</translation>
    </message>
    <message>
        <source>Fighter</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>戦闘機</translation>
    </message>
    <message>
        <source>Rules the air, and cannot touch the ground.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>空を制するが、地上は攻撃できない。</translation>
    </message>
    <message>
        <source>Bomber</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>爆撃機</translation>
    </message>
    <message>
        <source>Wrecks anything on land or sea, and cannot fight aircraft.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>陸と海のすべてを粉砕するが、航空機とは戦えない。</translation>
    </message>
    <message>
        <source>Lander</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>輸送船</translation>
    </message>
    <message>
        <source>Ships two land units across the sea.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>地上部隊をふたつ、海の向こうへ運ぶ。</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>駆逐艦</translation>
    </message>
    <message>
        <source>Hunts ships and aircraft, and rakes the shore.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>艦船と航空機を狩り、岸辺も掃射する。</translation>
    </message>
    <message>
        <source>Battleship</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>戦艦</translation>
    </message>
    <message>
        <source>Shells the coast from far out at sea.</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>はるか沖から沿岸を砲撃する。</translation>
    </message>
    <message>
        <source>It ends its turn, as it always does.</source>
        <extracomment>core/ai/baselines.cpp</extracomment>
        <translation>いつもどおり、何もせずターンを終了します。</translation>
    </message>
    <message>
        <source>It drew this order by lot from the %1 that are legal.</source>
        <extracomment>core/ai/baselines.cpp</extracomment>
        <translation>可能な%1通りの命令から、くじで選びました。</translation>
    </message>
    <message>
        <source>survey</source>
        <extracomment>core/ai/captain/captain.cpp</extracomment>
        <translation>状況把握</translation>
    </message>
    <message>
        <source>scoring</source>
        <extracomment>core/ai/captain/captain.cpp</extracomment>
        <translation>採点</translation>
    </message>
    <message>
        <source>army</source>
        <extracomment>core/ai/evaluation.cpp</extracomment>
        <translation>戦力</translation>
    </message>
    <message>
        <source>properties</source>
        <extracomment>core/ai/evaluation.cpp</extracomment>
        <translation>拠点</translation>
    </message>
    <message>
        <source>funds</source>
        <extracomment>core/ai/evaluation.cpp</extracomment>
        <translation>資金</translation>
    </message>
    <message>
        <source>captures</source>
        <extracomment>core/ai/evaluation.cpp</extracomment>
        <translation>占領状況</translation>
    </message>
    <message>
        <source>result</source>
        <extracomment>core/ai/evaluation.cpp</extracomment>
        <translation>勝敗</translation>
    </message>
    <message>
        <source>choosing</source>
        <extracomment>core/ai/general/general.cpp</extracomment>
        <translation>選択</translation>
    </message>
    <message>
        <source>drafting</source>
        <extracomment>core/ai/general/search.cpp</extracomment>
        <translation>立案</translation>
    </message>
    <message>
        <source>improving</source>
        <extracomment>core/ai/general/search.cpp</extracomment>
        <translation>改良</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>core/ai/general/search.cpp</extracomment>
        <translation>%1を %2 へ</translation>
    </message>
    <message>
        <source>The turn as drafted at %1 percent of the usual caution</source>
        <extracomment>core/ai/general/search.cpp</extracomment>
        <translation>慎重さを通常の%1パーセントにして立案したターン</translation>
    </message>
    <message>
        <source>need</source>
        <extracomment>core/ai/recruit/building.cpp</extracomment>
        <translation>必要度</translation>
    </message>
    <message>
        <source>move cost</source>
        <extracomment>core/ai/recruit/building.cpp</extracomment>
        <translation>移動コスト</translation>
    </message>
    <message>
        <source>firepower</source>
        <extracomment>core/ai/recruit/building.cpp</extracomment>
        <translation>火力</translation>
    </message>
    <message>
        <source>price</source>
        <extracomment>core/ai/recruit/building.cpp</extracomment>
        <translation>価格</translation>
    </message>
    <message>
        <source>luck</source>
        <extracomment>core/ai/recruit/building.cpp</extracomment>
        <translation>運</translation>
    </message>
    <message>
        <source>%1 is built at %2 for the town at %3, %4 move from there.</source>
        <extracomment>core/ai/recruit/building.cpp</extracomment>
        <translation>移動コスト%4の距離にある %3 の都市を狙い、%2 で%1を生産します。</translation>
    </message>
    <message>
        <source>%1 is built at %2 to march on the HQ at %3, %4 move from there.</source>
        <extracomment>core/ai/recruit/building.cpp</extracomment>
        <translation>移動コスト%4の距離にある %3 の司令部へ攻めるため、%2 で%1を生産します。</translation>
    </message>
    <message>
        <source>%1 is built at %2 to be carried to %3, which nobody can walk to.</source>
        <extracomment>core/ai/recruit/building.cpp</extracomment>
        <translation>徒歩では行けない %3 へ輸送するため、%2 で%1を生産します。</translation>
    </message>
    <message>
        <source>%1 is built at %2 because nobody can walk to %3.</source>
        <extracomment>core/ai/recruit/building.cpp</extracomment>
        <translation>%3 へは徒歩で行けないため、%2 で%1を生産します。</translation>
    </message>
    <message>
        <source>%1 is built at %2 to fight the enemy.</source>
        <extracomment>core/ai/recruit/building.cpp</extracomment>
        <translation>敵と戦うため、%2 で%1を生産します。</translation>
    </message>
    <message>
        <source>saving up</source>
        <extracomment>core/ai/recruit/building.cpp</extracomment>
        <translation>貯金</translation>
    </message>
    <message>
        <source>Every unit has acted, and it saves up for this unit: %1.</source>
        <extracomment>core/ai/recruit/building.cpp</extracomment>
        <translation>全部隊が行動済みです。%1のために資金を貯めます。</translation>
    </message>
    <message>
        <source>Every unit has acted, and there is nothing to build.</source>
        <extracomment>core/ai/recruit/building.cpp</extracomment>
        <translation>全部隊が行動済みで、生産するものもありません。</translation>
    </message>
    <message>
        <source>%1 stays to capture the %2 at %3.</source>
        <extracomment>core/ai/recruit/capturing.cpp</extracomment>
        <translation>%1はその場に留まり、%3 の%2の占領を続けます。</translation>
    </message>
    <message>
        <source>%1 moves in to capture the %2 at %3: %4 move away.</source>
        <extracomment>core/ai/recruit/capturing.cpp</extracomment>
        <translation>%1は %3 の%2に入って占領します（移動コスト%4）。</translation>
    </message>
    <message>
        <source>%1 heads for the %2 at %3: %4 move away; the next is %5.</source>
        <extracomment>core/ai/recruit/capturing.cpp</extracomment>
        <translation>%1は %3 の%2へ向かいます（移動コスト%4）。次に近い都市はコスト%5です。</translation>
    </message>
    <message>
        <source>%1 heads for the %2 at %3: %4 move away; a comrade gets to %6 first.</source>
        <extracomment>core/ai/recruit/capturing.cpp</extracomment>
        <translation>%1は %3 の%2へ向かいます（移動コスト%4）。%6 には味方が先に着きます。</translation>
    </message>
    <message>
        <source>%1 heads for the %2 at %3: %4 move away, and the only one left.</source>
        <extracomment>core/ai/recruit/capturing.cpp</extracomment>
        <translation>%1は、ただひとつ残った %3 の%2へ向かいます（移動コスト%4）。</translation>
    </message>
    <message>
        <source>already ours</source>
        <extracomment>core/ai/recruit/capturing.cpp</extracomment>
        <translation>すでに自軍のもの</translation>
    </message>
    <message>
        <source>a comrade gets there first</source>
        <extracomment>core/ai/recruit/capturing.cpp</extracomment>
        <translation>味方が先に着く</translation>
    </message>
    <message>
        <source>%1 has no town left to take, and captures the HQ at %2.</source>
        <extracomment>core/ai/recruit/capturing.cpp</extracomment>
        <translation>取る都市がもうないため、%1は %2 の司令部を占領します。</translation>
    </message>
    <message>
        <source>%1 has no town left to take, and marches on the HQ at %2: %3 move away.</source>
        <extracomment>core/ai/recruit/capturing.cpp</extracomment>
        <translation>取る都市がもうないため、%1は %2 の司令部へ進軍します（移動コスト%3）。</translation>
    </message>
    <message>
        <source>not needed</source>
        <extracomment>core/ai/recruit/deliberation.cpp</extracomment>
        <translation>不要</translation>
    </message>
    <message>
        <source>another errand comes first</source>
        <extracomment>core/ai/recruit/deliberation.cpp</extracomment>
        <translation>ほかの任務が先</translation>
    </message>
    <message>
        <source>farther from its goal</source>
        <extracomment>core/ai/recruit/deliberation.cpp</extracomment>
        <translation>目標から遠ざかる</translation>
    </message>
    <message>
        <source>off its route</source>
        <extracomment>core/ai/recruit/deliberation.cpp</extracomment>
        <translation>経路を外れる</translation>
    </message>
    <message>
        <source>distance</source>
        <extracomment>core/ai/layer.hpp</extracomment>
        <translation>距離</translation>
    </message>
    <message>
        <source>%1 cannot walk to its goal, and boards %2.</source>
        <extracomment>core/ai/recruit/ferrying.cpp</extracomment>
        <translation>目標へ徒歩では行けないため、%1は%2に搭乗します。</translation>
    </message>
    <message>
        <source>%1 waits for %2.</source>
        <extracomment>core/ai/recruit/ferrying.cpp</extracomment>
        <translation>%1は%2を待ちます。</translation>
    </message>
    <message>
        <source>%1 goes to meet %2 at %3: %4 move away.</source>
        <extracomment>core/ai/recruit/ferrying.cpp</extracomment>
        <translation>%1は%2と落ち合うため %3 へ向かいます（移動コスト%4）。</translation>
    </message>
    <message>
        <source>%1 goes to pick up %2 at %3: %4 move away.</source>
        <extracomment>core/ai/recruit/ferrying.cpp</extracomment>
        <translation>%1は%2を迎えに %3 へ向かいます（移動コスト%4）。</translation>
    </message>
    <message>
        <source>%1 sets %2 down at %3.</source>
        <extracomment>core/ai/recruit/ferrying.cpp</extracomment>
        <translation>%1は %3 で%2を降ろします。</translation>
    </message>
    <message>
        <source>%1 carries %2 towards %3: %4 move away.</source>
        <extracomment>core/ai/recruit/ferrying.cpp</extracomment>
        <translation>%1は%2を %3 方面へ運びます（移動コスト%4）。</translation>
    </message>
    <message>
        <source>clears a town</source>
        <extracomment>core/ai/recruit/fighting.cpp</extracomment>
        <translation>都市から排除</translation>
    </message>
    <message>
        <source>damage</source>
        <extracomment>core/ai/recruit/fighting.cpp</extracomment>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>return fire</source>
        <extracomment>core/ai/recruit/fighting.cpp</extracomment>
        <translation>反撃</translation>
    </message>
    <message>
        <source>stands in the way</source>
        <extracomment>core/ai/recruit/fighting.cpp</extracomment>
        <translation>進路の障害</translation>
    </message>
    <message>
        <source>%1 attacks %2 at %3 to clear a town: %4 damage for %5.</source>
        <extracomment>core/ai/recruit/fighting.cpp</extracomment>
        <translation>%1は都市を空けるため、%3 の%2を攻撃します（与ダメージ%4、被ダメージ%5）。</translation>
    </message>
    <message>
        <source>%1 attacks %2 at %3: %4 damage for %5.</source>
        <extracomment>core/ai/recruit/fighting.cpp</extracomment>
        <translation>%1は %3 の%2を攻撃します（与ダメージ%4、被ダメージ%5）。</translation>
    </message>
    <message>
        <source>%1 closes on the nearest enemy, %2 at %3: %4 move away.</source>
        <extracomment>core/ai/recruit/fighting.cpp</extracomment>
        <translation>%1は最寄りの敵、%3 の%2に迫ります（移動コスト%4）。</translation>
    </message>
    <message>
        <source>%1 goes to clear %2 from the town near %3: %4 move away.</source>
        <extracomment>core/ai/recruit/fighting.cpp</extracomment>
        <translation>%1は %3 付近の都市から%2を追い出しに向かいます（移動コスト%4）。</translation>
    </message>
    <message>
        <source>%1 makes for the goal at %2: %3 move away.</source>
        <extracomment>core/ai/recruit/marching.cpp</extracomment>
        <translation>%1は %2 の目標へ向かいます（移動コスト%3）。</translation>
    </message>
    <message>
        <source>%1 is out of ammunition, and returns to %2: %3 move away.</source>
        <extracomment>core/ai/recruit/marching.cpp</extracomment>
        <translation>%1は弾切れのため %2 へ戻ります（移動コスト%3）。</translation>
    </message>
    <message>
        <source>%1 is short of fuel, and returns to %2: %3 move away.</source>
        <extracomment>core/ai/recruit/marching.cpp</extracomment>
        <translation>%1は燃料不足のため %2 へ戻ります（移動コスト%3）。</translation>
    </message>
    <message>
        <source>%1 sees nothing to fight, and scouts towards %2.</source>
        <extracomment>core/ai/recruit/marching.cpp</extracomment>
        <translation>敵が見当たらないため、%1は %2 方面を偵察します。</translation>
    </message>
    <message>
        <source>%1 stands guard.</source>
        <extracomment>core/ai/recruit/marching.cpp</extracomment>
        <translation>%1は守備を続けます。</translation>
    </message>
    <message>
        <source>%1 has nothing to do, and waits.</source>
        <extracomment>core/ai/recruit/marching.cpp</extracomment>
        <translation>%1はすることがなく、待機します。</translation>
    </message>
    <message>
        <source>%1 has nothing to do, and moves off the %2.</source>
        <extracomment>core/ai/recruit/marching.cpp</extracomment>
        <translation>%1はすることがなく、%2を空けます。</translation>
    </message>
    <message>
        <source>Recruit</source>
        <extracomment>core/ai/roster.cpp</extracomment>
        <translation>新兵</translation>
    </message>
    <message>
        <source>Marches on the nearest town. Easy to follow by eye.</source>
        <extracomment>core/ai/roster.cpp</extracomment>
        <translation>最寄りの都市へ進軍します。動きを目で追いやすい相手です。</translation>
    </message>
    <message>
        <source>Captain</source>
        <extracomment>core/ai/roster.cpp</extracomment>
        <translation>大尉</translation>
    </message>
    <message>
        <source>Weighs threats, focuses its fire and buys counters.</source>
        <extracomment>core/ai/roster.cpp</extracomment>
        <translation>脅威を見きわめ、集中攻撃し、相性のよい部隊を生産します。</translation>
    </message>
    <message>
        <source>General</source>
        <extracomment>core/ai/roster.cpp</extracomment>
        <translation>将軍</translation>
    </message>
    <message>
        <source>Plays out whole turns, and your reply, before it moves.</source>
        <extracomment>core/ai/roster.cpp</extracomment>
        <translation>ターン全体とあなたの応手を読んでから動きます。</translation>
    </message>
    <message>
        <source>Marshal</source>
        <extracomment>core/ai/roster.cpp</extracomment>
        <translation>元帥</translation>
    </message>
    <message>
        <source>The general, given four times as long to think.</source>
        <extracomment>core/ai/roster.cpp</extracomment>
        <translation>将軍の4倍の時間をかけて考えます。</translation>
    </message>
    <message>
        <source>threat</source>
        <extracomment>core/ai/tactics/insight.cpp</extracomment>
        <translation>脅威</translation>
    </message>
    <message>
        <source>influence</source>
        <extracomment>core/ai/tactics/insight.cpp</extracomment>
        <translation>勢力</translation>
    </message>
    <message>
        <source>overlays</source>
        <extracomment>core/ai/tactics/insight.cpp</extracomment>
        <translation>オーバーレイ</translation>
    </message>
    <message>
        <source>way to its goal</source>
        <extracomment>core/ai/tactics/insight.cpp</extracomment>
        <translation>目標までの道のり</translation>
    </message>
    <message>
        <source>capture</source>
        <extracomment>core/ai/tactics/option.cpp</extracomment>
        <translation>占領</translation>
    </message>
    <message>
        <source>danger</source>
        <extracomment>core/ai/tactics/option.cpp</extracomment>
        <translation>危険</translation>
    </message>
    <message>
        <source>joining</source>
        <extracomment>core/ai/tactics/option.cpp</extracomment>
        <translation>合流</translation>
    </message>
    <message>
        <source>goal</source>
        <extracomment>core/ai/tactics/option.cpp</extracomment>
        <translation>目標</translation>
    </message>
    <message>
        <source>advance</source>
        <extracomment>core/ai/tactics/option.cpp</extracomment>
        <translation>前進</translation>
    </message>
    <message>
        <source>field of fire</source>
        <extracomment>core/ai/tactics/option.cpp</extracomment>
        <translation>射界</translation>
    </message>
    <message>
        <source>holding</source>
        <extracomment>core/ai/tactics/option.cpp</extracomment>
        <translation>拠点の確保</translation>
    </message>
    <message>
        <source>service</source>
        <extracomment>core/ai/tactics/option.cpp</extracomment>
        <translation>修理・補給</translation>
    </message>
    <message>
        <source>fuel</source>
        <extracomment>core/ai/tactics/option.cpp</extracomment>
        <translation>燃料</translation>
    </message>
    <message>
        <source>in the way</source>
        <extracomment>core/ai/tactics/option.cpp</extracomment>
        <translation>味方の邪魔</translation>
    </message>
    <message>
        <source>ride</source>
        <extracomment>core/ai/tactics/option.cpp</extracomment>
        <translation>搭乗</translation>
    </message>
    <message>
        <source>landing</source>
        <extracomment>core/ai/tactics/option.cpp</extracomment>
        <translation>降車</translation>
    </message>
    <message>
        <source>chance</source>
        <extracomment>core/ai/tactics/option.cpp</extracomment>
        <translation>偶然</translation>
    </message>
    <message>
        <source>strength</source>
        <extracomment>core/ai/tactics/option.cpp</extracomment>
        <translation>強さ</translation>
    </message>
    <message>
        <source>transport</source>
        <extracomment>core/ai/tactics/option.cpp</extracomment>
        <translation>輸送</translation>
    </message>
    <message>
        <source>other sites</source>
        <extracomment>core/ai/tactics/option.cpp</extracomment>
        <translation>ほかの生産拠点</translation>
    </message>
    <message>
        <source>units left</source>
        <extracomment>core/ai/tactics/option.cpp</extracomment>
        <translation>残りの部隊</translation>
    </message>
    <message>
        <source>instinct</source>
        <extracomment>core/ai/tactics/option.cpp</extracomment>
        <translation>直感</translation>
    </message>
    <message>
        <source>this turn</source>
        <extracomment>core/ai/tactics/option.cpp</extracomment>
        <translation>このターン</translation>
    </message>
    <message>
        <source>enemy reply</source>
        <extracomment>core/ai/tactics/option.cpp</extracomment>
        <translation>敵の応手</translation>
    </message>
    <message>
        <source>next turn</source>
        <extracomment>core/ai/tactics/option.cpp</extracomment>
        <translation>次のターン</translation>
    </message>
    <message>
        <source>%1 boards %2, which gets it to its work sooner than walking.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>歩くより早く着くため、%1は%2に搭乗します。</translation>
    </message>
    <message>
        <source>%1 joins %2: together they are worth more than apart.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>別々でいるより価値が高いため、%1は%2に合流します。</translation>
    </message>
    <message>
        <source>%1 sets a passenger down at %2: carrying it farther would gain nothing.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>これ以上運んでも得がないため、%1は %2 で部隊を降ろします。</translation>
    </message>
    <message>
        <source>%1 attacks %2 to break its capture of the %3 at %4, dealing %5.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>%1は %4 の%3の占領を阻むため%2を攻撃し、%5のダメージを与えます。</translation>
    </message>
    <message>
        <source>%1 destroys %2 at %3.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>%1は %3 の%2を撃破します。</translation>
    </message>
    <message>
        <source>%1 attacks %2 at %3, dealing %4 and taking %5 in return.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>%1は %3 の%2を攻撃します。与ダメージは%4、反撃は%5です。</translation>
    </message>
    <message>
        <source>%1 takes the %2 at %3.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>%1は %3 の%2を奪取します。</translation>
    </message>
    <message>
        <source>%1 captures the %2 at %3, reaching %4 of %5 points.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>%1は %3 の%2の占領を進めます（%4／%5）。</translation>
    </message>
    <message>
        <source>%1 holds its fire: attacking %2 would deal %3 but leave it open to the enemy&apos;s reply.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>%1は攻撃を控えます。%2に%3のダメージを与えられますが、敵の手番で狙われます。</translation>
    </message>
    <message>
        <source>%1 holds its fire: attacking %2 would deal %3 and take %4, which is worth less than being at %5.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>%1は攻撃を控えます。%2への攻撃は与ダメージ%3、被ダメージ%4で、%5 にいるほうが得です。</translation>
    </message>
    <message>
        <source>%1 takes the goal at %2.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>%1は %2 の目標を奪取します。</translation>
    </message>
    <message>
        <source>%1 stands on the %2 at %3 to deny it to the enemy.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>%1は敵に渡さないよう、%3 の%2に陣取ります。</translation>
    </message>
    <message>
        <source>%1 keeps back at %2: going on to %3 would expose it to too much fire.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>%1は %2 に控えます。%3 まで出ると砲火を浴びすぎます。</translation>
    </message>
    <message>
        <source>%1 stands guard at %2.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>%1は %2 で守備を続けます。</translation>
    </message>
    <message>
        <source>%1 clears the %2 at %3 for building.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>%1は生産のため、%3 の%2を空けます。</translation>
    </message>
    <message>
        <source>%1 heads for the %2 at %3, the nearest to take: %4 move away.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>%1は、取れるうちで最も近い %3 の%2へ向かいます（移動コスト%4）。</translation>
    </message>
    <message>
        <source>%1 heads for the %2 at %3, %4 move away, and leaves the nearer %5 at %6 to %7.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>%1は %3 の%2へ向かい（移動コスト%4）、より近い %6 の%5は%7に任せます。</translation>
    </message>
    <message>
        <source>%1 heads for the %2 at %3, %4 move away: it is a better or easier prize than the nearer %5 at %6.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>%1は %3 の%2へ向かいます（移動コスト%4）。より近い %6 の%5より、価値が高いか取りやすいためです。</translation>
    </message>
    <message>
        <source>%1 goes towards the %2 at %3, since comrades will take what is nearer.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>近くは味方が取るため、%1は %3 の%2へ向かいます。</translation>
    </message>
    <message>
        <source>%1 takes position at %2 against %3 at %4.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>%1は %4 の%3に備え、%2 に布陣します。</translation>
    </message>
    <message>
        <source>%1 takes position at %2, making for %3.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>%1は %3 を目指し、%2 に布陣します。</translation>
    </message>
    <message>
        <source>%1 is down to %2 health and seeks repair at %3.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>%1は耐久が%2まで減ったため、%3 へ修理に向かいます。</translation>
    </message>
    <message>
        <source>%1 is short of fuel or ammunition and seeks supplies at %2.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>%1は燃料か弾薬が足りないため、%2 へ補給に向かいます。</translation>
    </message>
    <message>
        <source>%1 is to meet a carrier at %2, which beats walking.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>歩くより早いため、%1は %2 で輸送部隊と落ち合います。</translation>
    </message>
    <message>
        <source>%1 carries its passenger towards a landing at %2.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>%1は載せた部隊を、降車地点の %2 へ運びます。</translation>
    </message>
    <message>
        <source>%1 is to pick up a passenger at %2.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>%1は %2 へ部隊を迎えに行きます。</translation>
    </message>
    <message>
        <source>%1 brings supplies to the unit at %2.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>%1は %2 の部隊へ補給に向かいます。</translation>
    </message>
    <message>
        <source>%1 waits at %2: there is no work that it can get to.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>行ける範囲に任務がないため、%1は %2 で待機します。</translation>
    </message>
    <message>
        <source>%1 is built at %2 to carry units that would take too long to walk, or cannot.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>徒歩では遠すぎる、または行けない部隊を運ぶため、%2 で%1を生産します。</translation>
    </message>
    <message>
        <source>%1 is built at %2 because there are properties to capture.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>占領できる拠点があるため、%2 で%1を生産します。</translation>
    </message>
    <message>
        <source>%1 is built at %2 as the best buy against the enemy&apos;s army, above all its %3.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>敵軍、とくに%3に対して最も有効なため、%2 で%1を生産します。</translation>
    </message>
    <message>
        <source>%1 is built at %2 as the best buy against what the enemy can build.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>敵が生産できる部隊に対して最も有効なため、%2 で%1を生産します。</translation>
    </message>
    <message>
        <source>The turn ends: every unit has its orders and nothing can be built.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>全部隊に命令済みで、生産もできないため、ターンを終了します。</translation>
    </message>
    <message>
        <source>The turn ends with %1 saved towards a better buy: %2.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>よりよい部隊（%2）のために資金%1を残し、ターンを終了します。</translation>
    </message>
    <message>
        <source>The turn ends with %1 unspent: nothing on offer could get to any work.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>生産しても任務に就ける部隊がないため、資金%1を残してターンを終了します。</translation>
    </message>
    <message>
        <source>building</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>生産</translation>
    </message>
    <message>
        <source>Percent of a unit&apos;s worth that it keeps however badly it is hurt.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>どれほど傷ついても部隊に残る価値の割合（パーセント）。</translation>
    </message>
    <message>
        <source>What being able to capture adds to a unit&apos;s worth, in percent of a property&apos;s income.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>占領能力が部隊の価値に加える量。拠点収入に対するパーセント。</translation>
    </message>
    <message>
        <source>A property&apos;s worth, in percent of its income.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>拠点の価値。その収入に対するパーセント。</translation>
    </message>
    <message>
        <source>What being able to build adds to a property&apos;s worth, in percent of its income.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>生産能力が拠点の価値に加える量。その収入に対するパーセント。</translation>
    </message>
    <message>
        <source>The worth of a hex that decides the game, in percent of a property&apos;s income.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>勝敗を決めるマスの価値。拠点収入に対するパーセント。</translation>
    </message>
    <message>
        <source>Percent of a property&apos;s worth that a capture under way holds, shared over the turns left.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>進行中の占領が持つ、拠点の価値に対する割合（パーセント）。残りのターン数で割ります。</translation>
    </message>
    <message>
        <source>Percent of the harm that the enemy could do next turn that counts against a move.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>次のターンに敵から受けうる損害のうち、その手の減点とする割合（パーセント）。</translation>
    </message>
    <message>
        <source>How far being outnumbered raises caution, and outnumbering lowers it, in percent.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>劣勢で慎重さが増し、優勢で減る度合い（パーセント）。</translation>
    </message>
    <message>
        <source>How fast caution wears off, in tenths of a percent a day.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>慎重さが薄れる速さ。1日あたり、0.1パーセント単位。</translation>
    </message>
    <message>
        <source>How far an enemy&apos;s other targets lessen the danger from it, in percent.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>敵にほかの標的があるとき、その敵の危険が減る度合い（パーセント）。</translation>
    </message>
    <message>
        <source>Percent of the danger from an enemy that counts even if it has a better target.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>敵によりよい標的があっても数える危険の割合（パーセント）。</translation>
    </message>
    <message>
        <source>The worth of a turn&apos;s march to the front, in percent of the unit&apos;s worth.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>前線へ1ターンぶん進む価値。部隊の価値に対するパーセント。</translation>
    </message>
    <message>
        <source>The worth of reaching a property a turn sooner, in percent of its income.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>拠点に1ターン早く着く価値。その収入に対するパーセント。</translation>
    </message>
    <message>
        <source>Percent of the damage that an indirect unit could do from a hex next turn that counts.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>間接攻撃部隊が次のターンにそのマスから与えうるダメージのうち、数える割合（パーセント）。</translation>
    </message>
    <message>
        <source>The worth of standing on a property that an enemy could take, in percent of its worth.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>敵に取られうる拠点に陣取る価値。拠点の価値に対するパーセント。</translation>
    </message>
    <message>
        <source>The cost of blocking a factory or a capturer, in percent of a property&apos;s income.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>工場や占領部隊をふさぐ損失。拠点収入に対するパーセント。</translation>
    </message>
    <message>
        <source>The health at or below which a unit goes back for repair.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>部隊が修理に戻る耐久の上限。</translation>
    </message>
    <message>
        <source>Percent of the health that a property would restore that counts.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>拠点で回復する耐久のうち、数える割合（パーセント）。</translation>
    </message>
    <message>
        <source>How much farther a unit goes for a target that suits it, in hundredths of a turn.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>相性のよい標的のために余計に進む距離。100分の1ターン単位。</translation>
    </message>
    <message>
        <source>How much farther a unit goes to stop a capture, in hundredths of a turn.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>占領を阻むために余計に進む距離。100分の1ターン単位。</translation>
    </message>
    <message>
        <source>How much farther a fighter goes for an enemy than for a property, in hundredths of a turn.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>戦闘部隊が拠点より敵を狙って余計に進む距離。100分の1ターン単位。</translation>
    </message>
    <message>
        <source>How much farther a capturer goes for a neutral property than an enemy&apos;s, in hundredths of a turn.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>占領部隊が敵の拠点より中立拠点を狙って余計に進む距離。100分の1ターン単位。</translation>
    </message>
    <message>
        <source>How much farther a capturer goes for a property that builds, in hundredths of a turn.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>占領部隊が生産拠点を狙って余計に進む距離。100分の1ターン単位。</translation>
    </message>
    <message>
        <source>How much farther an idle capturer or a carrier goes for a property with no enemy near, in hundredths of a turn.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>手すきの占領部隊や輸送部隊が、近くに敵のいない拠点を狙って余計に進む距離。100分の1ターン単位。</translation>
    </message>
    <message>
        <source>How many turns farther an army with an overwhelming lead goes for the HQ.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>圧倒的に優勢な軍が、司令部を狙って余計に進むターン数。</translation>
    </message>
    <message>
        <source>The worth of a new capturer when towns are plenty, in percent of a property&apos;s income.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>都市が豊富なときの新しい占領部隊の価値。拠点収入に対するパーセント。</translation>
    </message>
    <message>
        <source>Percent of its strength that an indirect unit is bought for.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>間接攻撃部隊を生産するとき、その強さを見込む割合（パーセント）。</translation>
    </message>
    <message>
        <source>Percent of its strength that an aircraft is bought for.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>航空機を生産するとき、その強さを見込む割合（パーセント）。</translation>
    </message>
    <message>
        <source>How much a unit&apos;s reach counts in its strength, in percent.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>部隊の行動範囲を強さに数える度合い（パーセント）。</translation>
    </message>
    <message>
        <source>How much more an enemy counts when the army has no answer to it, in percent.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>自軍に対抗手段のない敵を重く見る度合い（パーセント）。</translation>
    </message>
    <message>
        <source>How far a type&apos;s share of the army counts against buying more, in percent.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>自軍に多い種類の追加生産を控える度合い（パーセント）。</translation>
    </message>
    <message>
        <source>How far a crowded army counts against buying units that fight at close quarters, in percent.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>自軍が混み合っているとき、直接攻撃部隊の生産を控える度合い（パーセント）。</translation>
    </message>
    <message>
        <source>The turns of travel that halve a new unit&apos;s worth.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>新しい部隊の価値が半分になる移動ターン数。</translation>
    </message>
    <message>
        <source>The worth of a turn that a carrier saves a passenger, in percent of a property&apos;s income.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>輸送で短縮できる1ターンの価値。拠点収入に対するパーセント。</translation>
    </message>
    <message>
        <source>Percent of what funds could buy in a day or two that they are worth unspent.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>使わずに残した資金の価値。1〜2日後に買えるものに対するパーセント。</translation>
    </message>
    <message>
        <source>The most that the seed adds to a score, in percent of a property&apos;s income.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>シードが評価値に加える最大量。拠点収入に対するパーセント。</translation>
    </message>
    <message>
        <source>Percent of the captain&apos;s view of a fight that the general adds to its own search.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>将軍が自分の探索に加える、大尉の戦闘評価の割合（パーセント）。</translation>
    </message>
    <message>
        <source>Percent of the enemy&apos;s expected reply that counts.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>予想される敵の応手を数える割合（パーセント）。</translation>
    </message>
    <message>
        <source>Percent of the general&apos;s answer to that reply that counts.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>その応手に対する将軍の返し手を数える割合（パーセント）。</translation>
    </message>
    <message>
        <source>Percent that counts of a gain that needs the enemy to attack unwisely.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>敵の無理な攻撃を当てにした利得を数える割合（パーセント）。</translation>
    </message>
    <message>
        <source>There is no weight named &quot;%1&quot;.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>&quot;%1&quot; という重みはありません。</translation>
    </message>
    <message>
        <source>The weight &quot;%1&quot; must be from %2 to %3, not %4.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>重み &quot;%1&quot; は%4ではなく、%2〜%3にしてください。</translation>
    </message>
    <message>
        <source>That is off the field.</source>
        <extracomment>core/arcade/robots/field.cpp</extracomment>
        <translation>そこはフィールドの外です。</translation>
    </message>
    <message>
        <source>Scrap is in the way.</source>
        <extracomment>core/arcade/robots/field.cpp</extracomment>
        <translation>スクラップが邪魔で進めません。</translation>
    </message>
    <message>
        <source>A robot is in the way.</source>
        <extracomment>core/arcade/robots/field.cpp</extracomment>
        <translation>ロボットが邪魔で進めません。</translation>
    </message>
    <message>
        <source>A robot would catch you there, and there is a safe move.</source>
        <extracomment>core/arcade/robots/field.cpp</extracomment>
        <translation>そこではロボットに捕まります。安全な手がほかにあります。</translation>
    </message>
    <message>
        <source>You have no safe teleport left.</source>
        <extracomment>core/arcade/robots/field.cpp</extracomment>
        <translation>安全テレポートが残っていません。</translation>
    </message>
    <message>
        <source>There is no safe cell to teleport to.</source>
        <extracomment>core/arcade/robots/field.cpp</extracomment>
        <translation>テレポートできる安全なマスがありません。</translation>
    </message>
    <message>
        <source>This level is over.</source>
        <extracomment>core/arcade/robots/field.cpp</extracomment>
        <translation>このレベルは終了しています。</translation>
    </message>
    <message>
        <source>The field needs exactly one player.</source>
        <extracomment>core/arcade/robots/field.cpp</extracomment>
        <translation>フィールドにはプレイヤーがちょうど1人必要です。</translation>
    </message>
    <message>
        <source>This is not a row of the field.</source>
        <extracomment>core/arcade/robots/field.cpp</extracomment>
        <translation>フィールドの行として正しくありません。</translation>
    </message>
    <message>
        <source>A field has ten rows, and this is one more.</source>
        <extracomment>core/arcade/srmario/world.cpp</extracomment>
        <translation>フィールドは10行ですが、この行は11行目です。</translation>
    </message>
    <message>
        <source>Cell %1 of this row is none of . # ^ &gt; v &lt;</source>
        <extracomment>core/arcade/srmario/world.cpp</extracomment>
        <translation>この行の%1マス目が . # ^ &gt; v &lt; のどれでもありません</translation>
    </message>
    <message>
        <source>A row has ten cells, and this one has %1.</source>
        <extracomment>core/arcade/srmario/world.cpp</extracomment>
        <translation>1行は10マスですが、この行は%1マスです。</translation>
    </message>
    <message>
        <source>A field has one Mario, and this is a second.</source>
        <extracomment>core/arcade/srmario/world.cpp</extracomment>
        <translation>マリオは1体だけですが、ここに2体目がいます。</translation>
    </message>
    <message>
        <source>A field has ten rows, and this one has %1.</source>
        <extracomment>core/arcade/srmario/world.cpp</extracomment>
        <translation>フィールドは10行ですが、%1行しかありません。</translation>
    </message>
    <message>
        <source>The field ends with no Mario. Mark him with ^ &gt; v or &lt;</source>
        <extracomment>core/arcade/srmario/world.cpp</extracomment>
        <translation>フィールドにマリオがいません。^ &gt; v &lt; のどれかで位置を示してください</translation>
    </message>
    <message>
        <source>The bot forfeits: %1</source>
        <extracomment>core/arena/bot.cpp</extracomment>
        <translation>ボットは失格です：%1</translation>
    </message>
    <message>
        <source>it was refused three times running. %1</source>
        <extracomment>core/arena/bot.cpp</extracomment>
        <translation>命令が3回続けて拒否されました。%1</translation>
    </message>
    <message>
        <source>The answer must be an object with an &quot;order&quot;.</source>
        <extracomment>core/arena/bot.cpp</extracomment>
        <translation>応答は &quot;order&quot; を含むオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>The bot gave no reason.</source>
        <extracomment>core/arena/bot.cpp</extracomment>
        <translation>ボットは理由を示しませんでした。</translation>
    </message>
    <message>
        <source>it sent a line of more than 1 MiB</source>
        <extracomment>core/arena/bot_process.cpp</extracomment>
        <translation>1 MiB を超える行を送りました</translation>
    </message>
    <message>
        <source>it exited with code %1</source>
        <extracomment>core/arena/bot_process.cpp</extracomment>
        <translation>コード%1で終了しました</translation>
    </message>
    <message>
        <source>it did not answer within %1 ms</source>
        <extracomment>core/arena/bot_process.cpp</extracomment>
        <translation>%1 ms 以内に応答しませんでした</translation>
    </message>
    <message>
        <source>%1 must be a whole percent from %2 to %3, not &quot;%4&quot;.</source>
        <extracomment>core/arena/seat.cpp</extracomment>
        <translation>%1 は &quot;%4&quot; ではなく、%2〜%3の整数のパーセントにしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of income=PERCENT, effort=PERCENT and weights=FILE.</source>
        <extracomment>core/arena/seat.cpp</extracomment>
        <translation>&quot;%1&quot; は income=PERCENT、effort=PERCENT、weights=FILE のどれでもありません。</translation>
    </message>
    <message>
        <source>exec: needs a command after it.</source>
        <extracomment>core/arena/seat.cpp</extracomment>
        <translation>exec: の後にコマンドが必要です。</translation>
    </message>
    <message>
        <source>There is no computer player &quot;%1&quot;. Choose from %2.</source>
        <extracomment>core/arena/seat.cpp</extracomment>
        <translation>&quot;%1&quot; というコンピューターはいません。%2 から選んでください。</translation>
    </message>
    <message>
        <source>An outside bot takes no weights.</source>
        <extracomment>core/arena/seat.cpp</extracomment>
        <translation>外部ボットに重みは指定できません。</translation>
    </message>
    <message>
        <source>No win was found.</source>
        <extracomment>core/arena/solver.cpp</extracomment>
        <translation>勝ち筋は見つかりませんでした。</translation>
    </message>
    <message>
        <source>An order of %1 was refused on day %2 of the game with seed %3: %4</source>
        <extracomment>core/arena/table.cpp</extracomment>
        <translation>シード%3の対戦の%2日目に、%1の命令が拒否されました：%4</translation>
    </message>
    <message>
        <source>Only the captain and the general have weights to tune.</source>
        <extracomment>core/arena/tuning.cpp</extracomment>
        <translation>重みを調整できるのは大尉と将軍だけです。</translation>
    </message>
    <message>
        <source>Tuning needs at least one map.</source>
        <extracomment>core/arena/tuning.cpp</extracomment>
        <translation>調整にはマップが1つ以上必要です。</translation>
    </message>
    <message>
        <source>A campaign may seat only built-in players, never a program.</source>
        <extracomment>core/io/campaign/campaign_file.cpp</extracomment>
        <translation>キャンペーンで使えるのは内蔵のプレイヤーだけで、外部プログラムは使えません。</translation>
    </message>
    <message>
        <source>An order must be a JSON object.</source>
        <extracomment>core/io/json/orders.cpp</extracomment>
        <translation>命令は JSON オブジェクトにしてください。</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1</source>
        <extracomment>core/io/json/values.cpp</extracomment>
        <translation>JSON として正しくありません：%1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list.</source>
        <extracomment>core/io/json/values.cpp</extracomment>
        <translation>&apos;%1&apos; はリストにしてください。</translation>
    </message>
    <message>
        <source>Left to fix: %1</source>
        <extracomment>core/io/map_file.cpp</extracomment>
        <translation>要修正：%1</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <extracomment>core/io/map_file.cpp</extracomment>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>It is a pack of maps. Unpack it, and open one of them.</source>
        <extracomment>core/io/map_file.cpp</extracomment>
        <translation>これはマップのパックです。展開して、中のマップを開いてください。</translation>
    </message>
    <message>
        <source>The entry &apos;%1&apos; would leave the pack&apos;s folder.</source>
        <extracomment>core/io/pack_file.cpp</extracomment>
        <translation>項目 &apos;%1&apos; はパックのフォルダーの外を指しています。</translation>
    </message>
    <message>
        <source>It holds no map.</source>
        <extracomment>core/io/pack_file.cpp</extracomment>
        <translation>マップが入っていません。</translation>
    </message>
    <message>
        <source>A computer player&apos;s reason is damaged.</source>
        <extracomment>core/io/save/reasons.cpp</extracomment>
        <translation>コンピューターの判断理由が壊れています。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be sixteen hexadecimal digits.</source>
        <extracomment>core/io/save/reasons.cpp</extracomment>
        <translation>&apos;%1&apos; は16桁の16進数にしてください。</translation>
    </message>
    <message>
        <source>The save has &apos;%1&apos;, but playing the order again gives &apos;%2&apos;.</source>
        <extracomment>core/io/save/record.cpp</extracomment>
        <translation>セーブデータでは &apos;%1&apos; ですが、命令を再実行すると &apos;%2&apos; になります。</translation>
    </message>
    <message>
        <source>It has %1 seats for %2 players.</source>
        <extracomment>core/io/save/save_file.cpp</extracomment>
        <translation>プレイヤー%2人に対して、担当が%1つあります。</translation>
    </message>
    <message>
        <source>&apos;seed&apos; must be a whole number.</source>
        <extracomment>core/io/save/save_file.cpp</extracomment>
        <translation>&apos;seed&apos; は整数にしてください。</translation>
    </message>
    <message>
        <source>Order %1 cannot be played as recorded. %2</source>
        <extracomment>core/io/save/save_file.cpp</extracomment>
        <translation>%1番目の命令を記録どおりに実行できません。%2</translation>
    </message>
    <message>
        <source>Its position is not the one that its orders lead to: &apos;%1&apos; differs.</source>
        <extracomment>core/io/save/save_file.cpp</extracomment>
        <translation>局面が命令の結果と一致しません。&apos;%1&apos; が異なります。</translation>
    </message>
    <message>
        <source>This must go inside straight quotes: %1</source>
        <extracomment>core/io/text/toml_parse.cpp</extracomment>
        <translation>次の部分は半角の引用符で囲んでください：%1</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 keys.</source>
        <extracomment>core/io/text/toml_parse.cpp</extracomment>
        <translation>キーの数が上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>An element has more than the limit of %1 attributes.</source>
        <extracomment>core/io/tiled/document.cpp</extracomment>
        <translation>属性の数が上限の%1個を超える要素があります。</translation>
    </message>
    <message>
        <source>It declares XML entities, which Tiled never does.</source>
        <extracomment>core/io/tiled/document.cpp</extracomment>
        <translation>Tiled が使うことのない XML 実体が宣言されています。</translation>
    </message>
    <message>
        <source>This is not valid XML. %1</source>
        <extracomment>core/io/tiled/document.cpp</extracomment>
        <translation>XML として正しくありません。%1</translation>
    </message>
    <message>
        <source>It is not a Tiled map.</source>
        <extracomment>core/io/tiled/layout.cpp</extracomment>
        <translation>Tiled のマップではありません。</translation>
    </message>
    <message>
        <source>Its orientation is &apos;%1&apos;, and only a hexagonal Tiled map can be read.</source>
        <extracomment>core/io/tiled/layout.cpp</extracomment>
        <translation>マップの種類が &apos;%1&apos; です。読み込めるのは六角形の Tiled マップだけです。</translation>
    </message>
    <message>
        <source>Converted a Tiled map to %1×%2 hexes.</source>
        <extracomment>core/io/tiled/read_tiled.cpp</extracomment>
        <translation>Tiled のマップを%1×%2マスに変換しました。</translation>
    </message>
    <message>
        <source>Its hexes have pointy tops, so its rows became columns.</source>
        <extracomment>core/io/tiled/read_tiled.cpp</extracomment>
        <translation>頂点が上向きの六角形なので、行を列に入れ替えました。</translation>
    </message>
    <message>
        <source>A column of void was added, so that each hex keeps its neighbours.</source>
        <extracomment>core/io/tiled/read_tiled.cpp</extracomment>
        <translation>マスの隣接関係を保つため、盤外の列を1列加えました。</translation>
    </message>
    <message>
        <source>Its layers have more than the limit of %1 cells.</source>
        <extracomment>core/io/tiled/read_tiled.cpp</extracomment>
        <translation>レイヤーのセル数が上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>No owners were given, so each HQ was given a player.</source>
        <extracomment>core/io/tiled/settings.cpp</extracomment>
        <translation>所有者の指定がないため、司令部ごとにプレイヤーを割り当てました。</translation>
    </message>
    <message>
        <source>Objects that are neither owners nor units were left out (%1).</source>
        <extracomment>core/io/tiled/settings.cpp</extracomment>
        <translation>所有者でも部隊でもないオブジェクトは除きました（%1）。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a tile id.</source>
        <extracomment>core/io/tiled/tile_ids.cpp</extracomment>
        <translation>&apos;%1&apos; はタイル ID ではありません。</translation>
    </message>
    <message>
        <source>The data of layer &apos;%1&apos; is damaged: it should hold %2 tiles.</source>
        <extracomment>core/io/tiled/tile_ids.cpp</extracomment>
        <translation>レイヤー &apos;%1&apos; のデータが壊れています。タイルが%2個あるはずです。</translation>
    </message>
    <message>
        <source>It uses more than the limit of %1 different tiles.</source>
        <extracomment>core/io/tiled/tilesets.cpp</extracomment>
        <translation>タイルの種類が上限の%1種を超えています。</translation>
    </message>
    <message>
        <source>These tilesets are missing or could not be read: %1</source>
        <extracomment>core/io/tiled/tilesets.cpp</extracomment>
        <translation>次のタイルセットは見つからないか、読み込めませんでした：%1</translation>
    </message>
    <message>
        <source>These tile names were taken for terrains: %1</source>
        <extracomment>core/io/tiled/tilesets.cpp</extracomment>
        <translation>次のタイル名を地形とみなしました：%1</translation>
    </message>
    <message>
        <source>These tiles name no terrain, and became plains: %1</source>
        <extracomment>core/io/tiled/tilesets.cpp</extracomment>
        <translation>次のタイルは地形名がないため、平地にしました：%1</translation>
    </message>
    <message>
        <source>The map does not use these tiles of the table: %1</source>
        <extracomment>core/io/tiled/tilesets.cpp</extracomment>
        <translation>対応表にある次のタイルは、マップで使われていません：%1</translation>
    </message>
    <message>
        <source>A text in the map has a control character, which XML forbids.</source>
        <extracomment>core/io/tiled/write_tiled.cpp</extracomment>
        <translation>マップ内の文章に、XML では使えない制御文字があります。</translation>
    </message>
    <message>
        <source>Each player was given two factories and an airfield beside its HQ.</source>
        <extracomment>core/io/wesnoth/bases.cpp</extracomment>
        <translation>各プレイヤーの司令部のそばに、工場2つと空港1つを加えました。</translation>
    </message>
    <message>
        <source>There was no room to give every player two factories and an airfield.</source>
        <extracomment>core/io/wesnoth/bases.cpp</extracomment>
        <translation>全プレイヤーに工場2つと空港1つを置く場所がありませんでした。</translation>
    </message>
    <message>
        <source>Some players start side by side, as on a co-operative map. Put them in one team.</source>
        <extracomment>core/io/wesnoth/bases.cpp</extracomment>
        <translation>協力マップのように、隣り合って開始するプレイヤーがいます。同じチームにしてください。</translation>
    </message>
    <message>
        <source>This scenario keeps its map in another file. Open that one: %1</source>
        <extracomment>core/io/wesnoth/wesnoth.cpp</extracomment>
        <translation>このシナリオのマップは別のファイルにあります。こちらを開いてください：%1</translation>
    </message>
    <message>
        <source>This is not a row of a Wesnoth map, such as &apos;Gg, Gg^Ve, 1 Kh&apos;.</source>
        <extracomment>core/io/wesnoth/wesnoth.cpp</extracomment>
        <translation>&apos;Gg, Gg^Ve, 1 Kh&apos; のような Wesnoth マップの行ではありません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a Wesnoth terrain code.</source>
        <extracomment>core/io/wesnoth/wesnoth.cpp</extracomment>
        <translation>&apos;%1&apos; は Wesnoth の地形コードではありません。</translation>
    </message>
    <message>
        <source>Converted a Wesnoth map of %1×%2 hexes. Villages became towns (%3), and each start an HQ (%4).</source>
        <extracomment>core/io/wesnoth/wesnoth.cpp</extracomment>
        <translation>%1×%2マスの Wesnoth マップを変換しました。村は都市（%3）に、開始位置は司令部（%4）になりました。</translation>
    </message>
    <message>
        <source>These terrain codes are unknown, and became plains: %1</source>
        <extracomment>core/io/wesnoth/wesnoth.cpp</extracomment>
        <translation>次の地形コードは不明なため、平地にしました：%1</translation>
    </message>
    <message>
        <source>Sides were renumbered: %1</source>
        <extracomment>core/io/wesnoth/wesnoth.cpp</extracomment>
        <translation>陣営の番号を付け直しました：%1</translation>
    </message>
    <message>
        <source>The limit is %1 players, so these starts became neutral factories: %2</source>
        <extracomment>core/io/wesnoth/wesnoth.cpp</extracomment>
        <translation>プレイヤーは%1人までのため、次の開始位置は中立の工場にしました：%2</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 entries.</source>
        <extracomment>core/io/zip.cpp</extracomment>
        <translation>項目の数が上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 MiB.</source>
        <extracomment>core/io/zip.cpp</extracomment>
        <translation>展開すると上限の %1 MiB を超えます。</translation>
    </message>
    <message>
        <source>It is damaged, cut short, or not a zip file.</source>
        <extracomment>core/io/zip.cpp</extracomment>
        <translation>壊れているか、途中で切れているか、zip ファイルではありません。</translation>
    </message>
    <message>
        <source>The zip file could not be made.</source>
        <extracomment>core/io/zip.cpp</extracomment>
        <translation>zip ファイルを作成できませんでした。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is larger than the limit of %2 MiB.</source>
        <extracomment>core/io/zip.cpp</extracomment>
        <translation>&apos;%1&apos; は上限の %2 MiB を超えています。</translation>
    </message>
    <message>
        <source>Neutral properties reached in a tie: %1 has %2, and %3 has %4.</source>
        <extracomment>core/mapping/fairness.cpp</extracomment>
        <translation>同着になる中立拠点：%1は%2、%3は%4。</translation>
    </message>
    <message>
        <source>A map may have at most %1 players.</source>
        <extracomment>core/rules/flaws.cpp</extracomment>
        <translation>マップのプレイヤーは%1人までです。</translation>
    </message>
    <message>
        <source>A wave</source>
        <extracomment>core/rules/flaws.cpp</extracomment>
        <translation>増援</translation>
    </message>
    <message>
        <source>A message</source>
        <extracomment>core/rules/flaws.cpp</extracomment>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>%1 is at %2, outside the map of %3×%4 hexes.</source>
        <extracomment>core/rules/flaws.cpp</extracomment>
        <translation>%1の位置 %2 は、%3×%4マスのマップの外です。</translation>
    </message>
    <message>
        <source>%1 names player %2, but the map has %3 players.</source>
        <extracomment>core/rules/flaws.cpp</extracomment>
        <translation>%1がプレイヤー%2を指定していますが、このマップのプレイヤーは%3人です。</translation>
    </message>
    <message>
        <source>A property of player %1</source>
        <extracomment>core/rules/flaws.cpp</extracomment>
        <translation>プレイヤー%1の拠点</translation>
    </message>
    <message>
        <source>Player %1 owns %2, which is %3 and not a property.</source>
        <extracomment>core/rules/flaws.cpp</extracomment>
        <translation>プレイヤー%1が所有する %2 は%3で、拠点ではありません。</translation>
    </message>
    <message>
        <source>Players %1 and %2 both own %3.</source>
        <extracomment>core/rules/flaws.cpp</extracomment>
        <translation>プレイヤー%1と%2の両方が %3 を所有しています。</translation>
    </message>
    <message>
        <source>Two units stand on %1.</source>
        <extracomment>core/rules/flaws.cpp</extracomment>
        <translation>%1 に部隊がふたつあります。</translation>
    </message>
    <message>
        <source>Player %1 has %2 units; the limit is %3.</source>
        <extracomment>core/rules/flaws.cpp</extracomment>
        <translation>プレイヤー%1の部隊数は%2ですが、上限は%3です。</translation>
    </message>
    <message>
        <source>A unit of type %1</source>
        <extracomment>core/rules/flaws.cpp</extracomment>
        <translation>種類が %1 の部隊</translation>
    </message>
    <message>
        <source>%1 at %2 cannot stand on %3.</source>
        <extracomment>core/rules/flaws.cpp</extracomment>
        <translation>%2 の%1は%3に配置できません。</translation>
    </message>
    <message>
        <source>%1 at %2 cannot have %3 capture points.</source>
        <extracomment>core/rules/flaws.cpp</extracomment>
        <translation>%2 の%1に占領値%3は設定できません。</translation>
    </message>
    <message>
        <source>The unit at %1 is of type &quot;%2&quot;, which the rules do not have.</source>
        <extracomment>core/rules/flaws.cpp</extracomment>
        <translation>%1 の部隊の種類 &quot;%2&quot; は、ルールにありません。</translation>
    </message>
    <message>
        <source>The unit at %1 has health %2; it must be from 1 to %3.</source>
        <extracomment>core/rules/flaws.cpp</extracomment>
        <translation>%1 の部隊の耐久が%2です。1〜%3にしてください。</translation>
    </message>
    <message>
        <source>%1 at %2 carries %3 units, but has room for %4.</source>
        <extracomment>core/rules/flaws.cpp</extracomment>
        <translation>%2 の%1は%3部隊を載せていますが、定員は%4です。</translation>
    </message>
    <message>
        <source>%1 at %2 cannot carry %3.</source>
        <extracomment>core/rules/flaws.cpp</extracomment>
        <translation>%2 の%1に%3は載せられません。</translation>
    </message>
    <message>
        <source>The cargo at %1 cannot have cargo of its own.</source>
        <extracomment>core/rules/flaws.cpp</extracomment>
        <translation>%1 で輸送中の部隊に、さらに部隊を載せることはできません。</translation>
    </message>
    <message>
        <source>The goal</source>
        <extracomment>core/rules/flaws.cpp</extracomment>
        <translation>目標</translation>
    </message>
    <message>
        <source>A goal to survive needs a number of days.</source>
        <extracomment>core/rules/flaws.cpp</extracomment>
        <translation>生き残る目標には日数が必要です。</translation>
    </message>
    <message>
        <source>A game needs at least two players, and this map has %1.</source>
        <extracomment>core/rules/flaws.cpp</extracomment>
        <translation>対戦には2人以上必要ですが、このマップのプレイヤーは%1人です。</translation>
    </message>
    <message>
        <source>Every player is on the same team, so there is nobody to fight.</source>
        <extracomment>core/rules/flaws.cpp</extracomment>
        <translation>全員が同じチームなので、戦う相手がいません。</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>core/rules/map.cpp</extracomment>
        <translation>赤軍</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>core/rules/map.cpp</extracomment>
        <translation>青軍</translation>
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>core/rules/map.cpp</extracomment>
        <translation>黄軍</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>core/rules/map.cpp</extracomment>
        <translation>緑軍</translation>
    </message>
    <message>
        <source>Pink</source>
        <extracomment>core/rules/map.cpp</extracomment>
        <translation>桃軍</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>core/rules/map.cpp</extracomment>
        <translation>橙軍</translation>
    </message>
    <message>
        <source>Cyan</source>
        <extracomment>core/rules/map.cpp</extracomment>
        <translation>水色軍</translation>
    </message>
    <message>
        <source>White</source>
        <extracomment>core/rules/map.cpp</extracomment>
        <translation>白軍</translation>
    </message>
    <message>
        <source>Black</source>
        <extracomment>core/rules/map.cpp</extracomment>
        <translation>黒軍</translation>
    </message>
    <message>
        <source>%1 has already acted this turn.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1はこのターン、すでに行動しています。</translation>
    </message>
    <message>
        <source>%1 is being carried, and must be unloaded first.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1は輸送中です。先に降ろしてください。</translation>
    </message>
    <message>
        <source>%1 stands guard until an enemy comes within %2 hexes.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1は、敵が%2マス以内に来るまで守備を続けます。</translation>
    </message>
    <message>
        <source>%1 has moved, and can only unload from where it is.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1は移動済みで、その場で部隊を降ろすことしかできません。</translation>
    </message>
    <message>
        <source>%1 cannot enter %2.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1は%2に進入できません。</translation>
    </message>
    <message>
        <source>%1 cannot get to %2 with a move of %3.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1は移動力%3では %2 に届きません。</translation>
    </message>
    <message>
        <source>%1 cannot get to %2 with %3 fuel left.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1は残り燃料%3では %2 に届きません。</translation>
    </message>
    <message>
        <source>The path must lead hex by hex from %1 to %2.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>経路は %1 から %2 まで、1マスずつつながっている必要があります。</translation>
    </message>
    <message>
        <source>The path crosses an enemy, or ground that %1 cannot enter.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>経路上に敵か、%1が進入できない地形があります。</translation>
    </message>
    <message>
        <source>%1 cannot get past the enemy to %2: a move ends beside an enemy.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1は敵をすり抜けて %2 へは行けません。敵の隣で移動は終わります。</translation>
    </message>
    <message>
        <source>Nothing can be captured on this map.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>このマップでは占領できません。</translation>
    </message>
    <message>
        <source>%1 cannot capture.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1は占領できません。</translation>
    </message>
    <message>
        <source>There is no enemy or neutral property at %1.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1 に敵や中立の拠点はありません。</translation>
    </message>
    <message>
        <source>There is no enemy in sight at %1.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1 に敵は見当たりません。</translation>
    </message>
    <message>
        <source>%1 has no weapon that can hurt the unit at %2.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1には、%2 の部隊に効く武器がありません。</translation>
    </message>
    <message>
        <source>%1 is out of ammunition.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1は弾切れです。</translation>
    </message>
    <message>
        <source>%1 fires at %2 to %3 hexes, and the target is %4 away.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1の射程は%2〜%3マスですが、標的は%4マス先です。</translation>
    </message>
    <message>
        <source>%1 must be beside its target.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1は標的の隣にいる必要があります。</translation>
    </message>
    <message>
        <source>%1 can move or fire, but not both in one turn.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1は、移動と攻撃を同じターンには行えません。</translation>
    </message>
    <message>
        <source>You have no carrier at %1.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1 に自軍の輸送部隊はいません。</translation>
    </message>
    <message>
        <source>The unit at %1 cannot carry %2.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1 の部隊に%2は載せられません。</translation>
    </message>
    <message>
        <source>The carrier at %1 is full.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1 の輸送部隊は満員です。</translation>
    </message>
    <message>
        <source>%1 must unload first.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1は先に部隊を降ろす必要があります。</translation>
    </message>
    <message>
        <source>You have no unit of the same type at %1.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1 に同じ種類の自軍部隊はいません。</translation>
    </message>
    <message>
        <source>The unit at %1 is at full health, so nothing can join it.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1 の部隊は無傷なので、合流できません。</translation>
    </message>
    <message>
        <source>%1 does not carry unit %2.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1は部隊%2を載せていません。</translation>
    </message>
    <message>
        <source>%1 carries nothing.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1は何も載せていません。</translation>
    </message>
    <message>
        <source>Cargo must be set down beside %1.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>降ろせるのは %1 の隣のマスだけです。</translation>
    </message>
    <message>
        <source>The cargo cannot enter %1.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>載せている部隊は%1に進入できません。</translation>
    </message>
    <message>
        <source>There is already a unit at %1.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1 にはすでに部隊がいます。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>対戦は終了しています。</translation>
    </message>
    <message>
        <source>%1 is outside the map of %2×%3 hexes.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1 は%2×%3マスのマップの外です。</translation>
    </message>
    <message>
        <source>You have no unit %1.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>自軍に部隊%1はいません。</translation>
    </message>
    <message>
        <source>Nothing can be built on this map.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>このマップでは生産できません。</translation>
    </message>
    <message>
        <source>You own no property at %1.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1 に自軍の拠点はありません。</translation>
    </message>
    <message>
        <source>The %1 at %2 does not build that unit.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%2 の%1では、その部隊を生産できません。</translation>
    </message>
    <message>
        <source>%1 costs %2, and you have %3.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>%1の価格は%2ですが、資金は%3です。</translation>
    </message>
    <message>
        <source>You have reached the limit of %1 units.</source>
        <extracomment>core/rules/refusal.cpp</extracomment>
        <translation>部隊数が上限の%1に達しています。</translation>
    </message>
    <message>
        <source>Capture the enemy HQ</source>
        <extracomment>core/rules/standing.cpp</extracomment>
        <translation>敵司令部を占領せよ</translation>
    </message>
    <message>
        <source>Destroy every enemy unit</source>
        <extracomment>core/rules/standing.cpp</extracomment>
        <translation>敵部隊を全滅させよ</translation>
    </message>
    <message>
        <source>Hold %1 properties</source>
        <extracomment>core/rules/standing.cpp</extracomment>
        <translation>拠点を%1か所確保せよ</translation>
    </message>
    <message>
        <source>Survive to the end of day %1</source>
        <extracomment>core/rules/standing.cpp</extracomment>
        <translation>%1日目の終わりまで生き残れ</translation>
    </message>
    <message>
        <source>%1 by day %2</source>
        <extracomment>core/rules/standing.cpp</extracomment>
        <translation>%2日目までに%1</translation>
    </message>
    <message>
        <source>%1, or hold the most properties after day %2</source>
        <extracomment>core/rules/standing.cpp</extracomment>
        <translation>%1。または%2日目の終了時に拠点数で上回れ</translation>
    </message>
    <message>
        <source>void</source>
        <extracomment>core/rules/terrain.cpp</extracomment>
        <translation>盤外</translation>
    </message>
    <message>
        <source>plains</source>
        <extracomment>core/rules/terrain.cpp</extracomment>
        <translation>平地</translation>
    </message>
    <message>
        <source>road</source>
        <extracomment>core/rules/terrain.cpp</extracomment>
        <translation>道路</translation>
    </message>
    <message>
        <source>bridge</source>
        <extracomment>core/rules/terrain.cpp</extracomment>
        <translation>橋</translation>
    </message>
    <message>
        <source>forest</source>
        <extracomment>core/rules/terrain.cpp</extracomment>
        <translation>森</translation>
    </message>
    <message>
        <source>hills</source>
        <extracomment>core/rules/terrain.cpp</extracomment>
        <translation>丘</translation>
    </message>
    <message>
        <source>mountain</source>
        <extracomment>core/rules/terrain.cpp</extracomment>
        <translation>山</translation>
    </message>
    <message>
        <source>river</source>
        <extracomment>core/rules/terrain.cpp</extracomment>
        <translation>川</translation>
    </message>
    <message>
        <source>shoal</source>
        <extracomment>core/rules/terrain.cpp</extracomment>
        <translation>浅瀬</translation>
    </message>
    <message>
        <source>sea</source>
        <extracomment>core/rules/terrain.cpp</extracomment>
        <translation>海</translation>
    </message>
    <message>
        <source>cliff</source>
        <extracomment>core/rules/terrain.cpp</extracomment>
        <translation>崖</translation>
    </message>
    <message>
        <source>town</source>
        <extracomment>core/rules/terrain.cpp</extracomment>
        <translation>都市</translation>
    </message>
    <message>
        <source>factory</source>
        <extracomment>core/rules/terrain.cpp</extracomment>
        <translation>工場</translation>
    </message>
    <message>
        <source>airfield</source>
        <extracomment>core/rules/terrain.cpp</extracomment>
        <translation>空港</translation>
    </message>
    <message>
        <source>port</source>
        <extracomment>core/rules/terrain.cpp</extracomment>
        <translation>港</translation>
    </message>
    <message>
        <source>HQ</source>
        <extracomment>core/rules/terrain.cpp</extracomment>
        <translation>司令部</translation>
    </message>
    <message>
        <source>Arcade</source>
        <extracomment>ui/arcade/common/banner.cpp</extracomment>
        <translation>アーケード</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>ui/arcade/common/banner.cpp</extracomment>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>ui/arcade/common/mode_screen.cpp</extracomment>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Options</source>
        <extracomment>ui/arcade/common/mode_screen.cpp</extracomment>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Debug panel</source>
        <extracomment>ui/arcade/common/mode_screen.cpp</extracomment>
        <translation>デバッグパネル</translation>
    </message>
    <message>
        <source>New game</source>
        <extracomment>ui/arcade/common/mode_screen.cpp</extracomment>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>High scores</source>
        <extracomment>ui/arcade/common/mode_screen.cpp</extracomment>
        <translation>ハイスコア</translation>
    </message>
    <message>
        <source>Fox Trot</source>
        <extracomment>ui/arcade/platformer/run_view.cpp</extracomment>
        <translation>フォックストロット</translation>
    </message>
    <message>
        <source>Run left</source>
        <extracomment>ui/arcade/platformer/run_view.cpp</extracomment>
        <translation>左へ走る</translation>
    </message>
    <message>
        <source>Run right</source>
        <extracomment>ui/arcade/platformer/run_view.cpp</extracomment>
        <translation>右へ走る</translation>
    </message>
    <message>
        <source>Jump</source>
        <extracomment>ui/arcade/platformer/run_view.cpp</extracomment>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Pause or go on</source>
        <extracomment>ui/arcade/platformer/scroller_screen.cpp</extracomment>
        <translation>一時停止・再開</translation>
    </message>
    <message>
        <source>One frame, in the debug panel</source>
        <extracomment>ui/arcade/platformer/scroller_screen.cpp</extracomment>
        <translation>コマ送り（デバッグパネル）</translation>
    </message>
    <message>
        <source>Robots</source>
        <extracomment>ui/arcade/robots/controls.cpp</extracomment>
        <translation>ロボット</translation>
    </message>
    <message>
        <source>Step up and left</source>
        <extracomment>ui/arcade/robots/controls.cpp</extracomment>
        <translation>左上へ進む</translation>
    </message>
    <message>
        <source>Step up</source>
        <extracomment>ui/arcade/robots/controls.cpp</extracomment>
        <translation>上へ進む</translation>
    </message>
    <message>
        <source>Step up and right</source>
        <extracomment>ui/arcade/robots/controls.cpp</extracomment>
        <translation>右上へ進む</translation>
    </message>
    <message>
        <source>Step left</source>
        <extracomment>ui/arcade/robots/controls.cpp</extracomment>
        <translation>左へ進む</translation>
    </message>
    <message>
        <source>Wait one turn</source>
        <extracomment>ui/arcade/robots/controls.cpp</extracomment>
        <translation>1ターン待つ</translation>
    </message>
    <message>
        <source>Step right</source>
        <extracomment>ui/arcade/robots/controls.cpp</extracomment>
        <translation>右へ進む</translation>
    </message>
    <message>
        <source>Step down and left</source>
        <extracomment>ui/arcade/robots/controls.cpp</extracomment>
        <translation>左下へ進む</translation>
    </message>
    <message>
        <source>Step down</source>
        <extracomment>ui/arcade/robots/controls.cpp</extracomment>
        <translation>下へ進む</translation>
    </message>
    <message>
        <source>Step down and right</source>
        <extracomment>ui/arcade/robots/controls.cpp</extracomment>
        <translation>右下へ進む</translation>
    </message>
    <message>
        <source>Wait to the end</source>
        <extracomment>ui/arcade/robots/controls.cpp</extracomment>
        <translation>最後まで待つ</translation>
    </message>
    <message>
        <source>Wait while safe</source>
        <extracomment>ui/arcade/robots/controls.cpp</extracomment>
        <translation>安全な間だけ待つ</translation>
    </message>
    <message>
        <source>Teleport</source>
        <extracomment>ui/arcade/robots/controls.cpp</extracomment>
        <translation>テレポート</translation>
    </message>
    <message>
        <source>Safe teleport</source>
        <extracomment>ui/arcade/robots/controls.cpp</extracomment>
        <translation>安全テレポート</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>ui/arcade/robots/controls.cpp</extracomment>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <extracomment>ui/arcade/robots/controls.cpp</extracomment>
        <translation>オートパイロット</translation>
    </message>
    <message>
        <source>Save and quit</source>
        <extracomment>ui/arcade/robots/controls.cpp</extracomment>
        <translation>保存して終了</translation>
    </message>
    <message>
        <source>BSD</source>
        <extracomment>ui/arcade/robots/session.cpp</extracomment>
        <translation>BSD</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>ui/arcade/robots/session.cpp</extracomment>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Fast robots</source>
        <extracomment>ui/arcade/robots/session.cpp</extracomment>
        <translation>高速ロボット</translation>
    </message>
    <message>
        <source>Pushable scrap</source>
        <extracomment>ui/arcade/robots/session.cpp</extracomment>
        <translation>押せるスクラップ</translation>
    </message>
    <message>
        <source>Safe teleports</source>
        <extracomment>ui/arcade/robots/session.cpp</extracomment>
        <translation>安全テレポート</translation>
    </message>
    <message>
        <source>With the autopilot&apos;s help</source>
        <extracomment>ui/arcade/robots/session.cpp</extracomment>
        <translation>オートパイロット使用</translation>
    </message>
    <message>
        <source>The field is not the size that its rules give.</source>
        <extracomment>ui/arcade/robots/session.cpp</extracomment>
        <translation>フィールドの大きさがルールと合いません。</translation>
    </message>
    <message>
        <source>SR Mario</source>
        <extracomment>ui/arcade/srmario/mario_screen.cpp</extracomment>
        <translation>SRマリオ</translation>
    </message>
    <message>
        <source>Run or pause</source>
        <extracomment>ui/arcade/srmario/mario_screen.cpp</extracomment>
        <translation>実行・一時停止</translation>
    </message>
    <message>
        <source>Take one action</source>
        <extracomment>ui/arcade/srmario/mario_screen.cpp</extracomment>
        <translation>1回だけ行動</translation>
    </message>
    <message>
        <source>Faster</source>
        <extracomment>ui/arcade/srmario/mario_screen.cpp</extracomment>
        <translation>速く</translation>
    </message>
    <message>
        <source>Slower</source>
        <extracomment>ui/arcade/srmario/mario_screen.cpp</extracomment>
        <translation>遅く</translation>
    </message>
    <message>
        <source>Turn him left</source>
        <extracomment>ui/arcade/srmario/mario_screen.cpp</extracomment>
        <translation>左に回す</translation>
    </message>
    <message>
        <source>Turn him right</source>
        <extracomment>ui/arcade/srmario/mario_screen.cpp</extracomment>
        <translation>右に回す</translation>
    </message>
    <message>
        <source>Scatter walls at random</source>
        <extracomment>ui/arcade/srmario/mario_screen.cpp</extracomment>
        <translation>壁をランダムに置く</translation>
    </message>
    <message>
        <source>Clear all walls</source>
        <extracomment>ui/arcade/srmario/mario_screen.cpp</extracomment>
        <translation>壁をすべて消す</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>ui/arcade/srmario/mario_screen.cpp</extracomment>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Chicken map: every start that ends as a chicken</source>
        <extracomment>ui/arcade/srmario/mario_screen.cpp</extracomment>
        <translation>チキンマップ：チキンになる出発点をすべて表示</translation>
    </message>
    <message>
        <source>Load a field</source>
        <extracomment>ui/arcade/srmario/mario_screen.cpp</extracomment>
        <translation>フィールドを読み込む</translation>
    </message>
    <message>
        <source>Save the field</source>
        <extracomment>ui/arcade/srmario/mario_screen.cpp</extracomment>
        <translation>フィールドを保存</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <extracomment>ui/arcade/srmario/world_view.cpp</extracomment>
        <translation>カーソルを上へ</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <extracomment>ui/arcade/srmario/world_view.cpp</extracomment>
        <translation>カーソルを右へ</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <extracomment>ui/arcade/srmario/world_view.cpp</extracomment>
        <translation>カーソルを下へ</translation>
    </message>
    <message>
        <source>Cursor left</source>
        <extracomment>ui/arcade/srmario/world_view.cpp</extracomment>
        <translation>カーソルを左へ</translation>
    </message>
    <message>
        <source>Draw or erase a wall at the cursor</source>
        <extracomment>ui/arcade/srmario/world_view.cpp</extracomment>
        <translation>カーソル位置の壁を置く・消す</translation>
    </message>
    <message>
        <source>Put him at the cursor</source>
        <extracomment>ui/arcade/srmario/world_view.cpp</extracomment>
        <translation>カーソル位置に立たせる</translation>
    </message>
    <message>
        <source>Battle</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>対戦</translation>
    </message>
    <message>
        <source>Watching and replays</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>観戦とリプレイ</translation>
    </message>
    <message>
        <source>Cursor up and right</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>カーソルを右上へ</translation>
    </message>
    <message>
        <source>Cursor down and right</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>カーソルを右下へ</translation>
    </message>
    <message>
        <source>Cursor down and left</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>カーソルを左下へ</translation>
    </message>
    <message>
        <source>Cursor up and left</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>カーソルを左上へ</translation>
    </message>
    <message>
        <source>Act at the cursor</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>カーソル位置で決定</translation>
    </message>
    <message>
        <source>Step back</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>ひとつ戻る</translation>
    </message>
    <message>
        <source>Next unit</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>次の部隊</translation>
    </message>
    <message>
        <source>Previous unit</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>前の部隊</translation>
    </message>
    <message>
        <source>Wait or capture in place</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>その場で待機・占領</translation>
    </message>
    <message>
        <source>End turn</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>ターン終了</translation>
    </message>
    <message>
        <source>Danger overlay</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>危険範囲</translation>
    </message>
    <message>
        <source>Army list</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>部隊表</translation>
    </message>
    <message>
        <source>Log</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>図鑑</translation>
    </message>
    <message>
        <source>Game menu</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>ゲームメニュー</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>再生・一時停止</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>To the start</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>最初へ</translation>
    </message>
    <message>
        <source>Back a turn</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>1ターン戻る</translation>
    </message>
    <message>
        <source>Back an order</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>1手戻る</translation>
    </message>
    <message>
        <source>Forward an order</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>1手進む</translation>
    </message>
    <message>
        <source>Forward a turn</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>1ターン進む</translation>
    </message>
    <message>
        <source>To the end</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>最後へ</translation>
    </message>
    <message>
        <source>Show the result</source>
        <extracomment>ui/battle/commands.cpp</extracomment>
        <translation>結果を表示</translation>
    </message>
    <message>
        <source>All your units have their orders.</source>
        <extracomment>ui/battle/orders/commander.cpp</extracomment>
        <translation>全部隊に命令済みです。</translation>
    </message>
    <message>
        <source>%1 can get no nearer to %2.</source>
        <extracomment>ui/battle/orders/march.cpp</extracomment>
        <translation>%1は、これ以上 %2 に近づけません。</translation>
    </message>
    <message>
        <source>%1 has halted its march: the enemy is near.</source>
        <extracomment>ui/battle/orders/march.cpp</extracomment>
        <translation>敵が近いため、%1は行軍を止めました。</translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <extracomment>ui/kit/files.cpp</extracomment>
        <translation>画像を変換できませんでした。</translation>
    </message>
    <message>
        <source>To enter each hex: %1</source>
        <extracomment>ui/debug/draw/fields.cpp</extracomment>
        <translation>各マスの進入コスト：%1</translation>
    </message>
    <message>
        <source>By the rules: %1</source>
        <extracomment>ui/debug/draw/fields.cpp</extracomment>
        <translation>ルールから計算：%1</translation>
    </message>
    <message>
        <source>Select a move or a build.</source>
        <extracomment>ui/debug/draw/fields.cpp</extracomment>
        <translation>移動か生産を選んでください。</translation>
    </message>
    <message>
        <source>By the rules: enemies of %1 in range next turn</source>
        <extracomment>ui/debug/draw/fields.cpp</extracomment>
        <translation>ルールから計算：次のターンに射程に入る%1の敵</translation>
    </message>
    <message>
        <source>%1 did not work this out.</source>
        <extracomment>ui/debug/draw/fields.cpp</extracomment>
        <translation>%1はこれを計算していません。</translation>
    </message>
    <message>
        <source>Select a computer&apos;s decision.</source>
        <extracomment>ui/debug/draw/fields.cpp</extracomment>
        <translation>コンピューターの判断を選んでください。</translation>
    </message>
    <message>
        <source>As %1 worked it out</source>
        <extracomment>ui/debug/draw/fields.cpp</extracomment>
        <translation>%1の計算による</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <extracomment>ui/debug/draw/legend.cpp</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>First to each town</source>
        <extracomment>ui/debug/draw/overlays.cpp</extracomment>
        <translation>各都市への一番乗り</translation>
    </message>
    <message>
        <source>Who can walk there first, and on which day</source>
        <extracomment>ui/debug/draw/overlays.cpp</extracomment>
        <translation>徒歩で最初に着く陣営と、その日</translation>
    </message>
    <message>
        <source>%1 on day %2</source>
        <extracomment>ui/debug/draw/overlays.cpp</extracomment>
        <translation>%1（%2日目）</translation>
    </message>
    <message>
        <source>Same day</source>
        <extracomment>ui/debug/draw/overlays.cpp</extracomment>
        <translation>同着</translation>
    </message>
    <message>
        <source>Assignments</source>
        <extracomment>ui/debug/draw/overlays.cpp</extracomment>
        <translation>任務の割り当て</translation>
    </message>
    <message>
        <source>None were made for this decision.</source>
        <extracomment>ui/debug/draw/overlays.cpp</extracomment>
        <translation>この判断では割り当てがありません。</translation>
    </message>
    <message>
        <source>%1 is sent to %2</source>
        <extracomment>ui/debug/draw/overlays.cpp</extracomment>
        <translation>%1を %2 へ派遣</translation>
    </message>
    <message>
        <source>From each unit to its goal</source>
        <extracomment>ui/debug/draw/overlays.cpp</extracomment>
        <translation>各部隊からその目標へ</translation>
    </message>
    <message>
        <source>Guards&apos; territories</source>
        <extracomment>ui/debug/draw/overlays.cpp</extracomment>
        <translation>守備隊の警戒範囲</translation>
    </message>
    <message>
        <source>Entering rouses %1</source>
        <extracomment>ui/debug/draw/overlays.cpp</extracomment>
        <translation>入ると%1が動き出す</translation>
    </message>
    <message>
        <source>No unit in sight stands guard.</source>
        <extracomment>ui/debug/draw/overlays.cpp</extracomment>
        <translation>見えている範囲に守備隊はいません。</translation>
    </message>
    <message>
        <source>What %1 sees and believes</source>
        <extracomment>ui/debug/draw/overlays.cpp</extracomment>
        <translation>%1の視界と推測</translation>
    </message>
    <message>
        <source>Select a decision.</source>
        <extracomment>ui/debug/draw/overlays.cpp</extracomment>
        <translation>判断を選んでください。</translation>
    </message>
    <message>
        <source>There is no fog: it sees everything.</source>
        <extracomment>ui/debug/draw/overlays.cpp</extracomment>
        <translation>霧がないため、すべて見えています。</translation>
    </message>
    <message>
        <source>%1, last seen on day %2</source>
        <extracomment>ui/debug/draw/overlays.cpp</extracomment>
        <translation>%1（%2日目に最後に確認）</translation>
    </message>
    <message>
        <source>%1, believed to be here</source>
        <extracomment>ui/debug/draw/overlays.cpp</extracomment>
        <translation>%1（ここにいると推測）</translation>
    </message>
    <message>
        <source>Out of sight</source>
        <extracomment>ui/debug/draw/overlays.cpp</extracomment>
        <translation>視界外</translation>
    </message>
    <message>
        <source>Last seen</source>
        <extracomment>ui/debug/draw/overlays.cpp</extracomment>
        <translation>最終確認</translation>
    </message>
    <message>
        <source>Believed</source>
        <extracomment>ui/debug/draw/overlays.cpp</extracomment>
        <translation>推測</translation>
    </message>
    <message>
        <source>In sight</source>
        <extracomment>ui/debug/draw/overlays.cpp</extracomment>
        <translation>視界内</translation>
    </message>
    <message>
        <source>Step back a decision</source>
        <extracomment>ui/debug/keys.cpp</extracomment>
        <translation>判断をひとつ戻す</translation>
    </message>
    <message>
        <source>Step a hex</source>
        <extracomment>ui/debug/keys.cpp</extracomment>
        <translation>1マス進める</translation>
    </message>
    <message>
        <source>Step a decision</source>
        <extracomment>ui/debug/keys.cpp</extracomment>
        <translation>判断をひとつ進める</translation>
    </message>
    <message>
        <source>Step a turn</source>
        <extracomment>ui/debug/keys.cpp</extracomment>
        <translation>1ターン進める</translation>
    </message>
    <message>
        <source>Play the distance search as a wave</source>
        <extracomment>ui/debug/keys.cpp</extracomment>
        <translation>距離の探索を波のように再生</translation>
    </message>
    <message>
        <source>A unit already stands at %1.</source>
        <extracomment>ui/debug/model/branch.cpp</extracomment>
        <translation>%1 にはすでに部隊がいます。</translation>
    </message>
    <message>
        <source>%1 cannot stand on %2.</source>
        <extracomment>ui/debug/model/branch.cpp</extracomment>
        <translation>%1は%2に配置できません。</translation>
    </message>
    <message>
        <source>There is no unit at %1.</source>
        <extracomment>ui/debug/model/branch.cpp</extracomment>
        <translation>%1 に部隊はいません。</translation>
    </message>
    <message>
        <source>A branch keeps the map&apos;s properties. Change the owner instead.</source>
        <extracomment>ui/debug/model/branch.cpp</extracomment>
        <translation>分岐ではマップの拠点を増減できません。代わりに所有者を変えてください。</translation>
    </message>
    <message>
        <source>%1 stands there. Move it or remove it first.</source>
        <extracomment>ui/debug/model/branch.cpp</extracomment>
        <translation>そこには%1がいます。先に動かすか取り除いてください。</translation>
    </message>
    <message>
        <source>That side can have no more units.</source>
        <extracomment>ui/debug/model/branch.cpp</extracomment>
        <translation>その陣営は、これ以上部隊を持てません。</translation>
    </message>
    <message>
        <source>There is no property at %1.</source>
        <extracomment>ui/debug/model/branch.cpp</extracomment>
        <translation>%1 に拠点はありません。</translation>
    </message>
    <message>
        <source>An HQ changes hands only by capture.</source>
        <extracomment>ui/debug/model/branch.cpp</extracomment>
        <translation>司令部の所有者は、占領でしか変わりません。</translation>
    </message>
    <message>
        <source>Asked again, %1 gives another order (%2). The game may come from another version, so only its record is shown.</source>
        <extracomment>ui/debug/model/study.cpp</extracomment>
        <translation>もう一度尋ねると、%1は別の命令（%2）を出しました。別のバージョンの対戦かもしれないため、記録だけを表示します。</translation>
    </message>
    <message>
        <source>Asked again, %1 gives the same order with other scores. The game may come from another version, so only its record is shown.</source>
        <extracomment>ui/debug/model/study.cpp</extracomment>
        <translation>もう一度尋ねると、%1は同じ命令を別の評価値で出しました。別のバージョンの対戦かもしれないため、記録だけを表示します。</translation>
    </message>
    <message>
        <source>A person has taken this seat, so only the record is shown.</source>
        <extracomment>ui/debug/model/subject.cpp</extracomment>
        <translation>この陣営は人が引き継いだため、記録だけを表示します。</translation>
    </message>
    <message>
        <source>An outside bot is never started to be asked again, so only its record is shown.</source>
        <extracomment>ui/debug/model/subject.cpp</extracomment>
        <translation>尋ね直すために外部ボットを起動することはないため、記録だけを表示します。</translation>
    </message>
    <message>
        <source>Person</source>
        <extracomment>ui/debug/model/subject.cpp</extracomment>
        <translation>人間</translation>
    </message>
    <message>
        <source>Outside bot</source>
        <extracomment>ui/debug/model/subject.cpp</extracomment>
        <translation>外部ボット</translation>
    </message>
    <message>
        <source>It scores %1 less, above all on “%2”.</source>
        <extracomment>ui/debug/model/why_not.cpp</extracomment>
        <translation>評価値は%1低く、主な差は「%2」です。</translation>
    </message>
    <message>
        <source>It scores %1 more, above all on “%2”.</source>
        <extracomment>ui/debug/model/why_not.cpp</extracomment>
        <translation>評価値は%1高く、主な差は「%2」です。</translation>
    </message>
    <message>
        <source>It scores the same.</source>
        <extracomment>ui/debug/model/why_not.cpp</extracomment>
        <translation>評価値は同じです。</translation>
    </message>
    <message>
        <source>Unit %1</source>
        <extracomment>ui/debug/model/wording.cpp</extracomment>
        <translation>部隊%1</translation>
    </message>
    <message>
        <source>%1 stays at %2</source>
        <extracomment>ui/debug/model/wording.cpp</extracomment>
        <translation>%1が %2 で待機</translation>
    </message>
    <message>
        <source>%1 moves to %2</source>
        <extracomment>ui/debug/model/wording.cpp</extracomment>
        <translation>%1が %2 へ移動</translation>
    </message>
    <message>
        <source>%1 captures at %2</source>
        <extracomment>ui/debug/model/wording.cpp</extracomment>
        <translation>%1が %2 を占領</translation>
    </message>
    <message>
        <source>%1 attacks %2 from %3</source>
        <extracomment>ui/debug/model/wording.cpp</extracomment>
        <translation>%1が %3 から %2 を攻撃</translation>
    </message>
    <message>
        <source>%1 boards at %2</source>
        <extracomment>ui/debug/model/wording.cpp</extracomment>
        <translation>%1が %2 で搭乗</translation>
    </message>
    <message>
        <source>%1 joins a comrade at %2</source>
        <extracomment>ui/debug/model/wording.cpp</extracomment>
        <translation>%1が %2 で味方と合流</translation>
    </message>
    <message>
        <source>%1 unloads on to %2 from %3</source>
        <extracomment>ui/debug/model/wording.cpp</extracomment>
        <translation>%1が %3 から %2 へ降ろす</translation>
    </message>
    <message>
        <source>Build %1 at %2</source>
        <extracomment>ui/debug/model/wording.cpp</extracomment>
        <translation>%2 で%1を生産</translation>
    </message>
    <message>
        <source>End the turn</source>
        <extracomment>ui/debug/model/wording.cpp</extracomment>
        <translation>ターンを終了</translation>
    </message>
    <message>
        <source>Resign</source>
        <extracomment>ui/debug/model/wording.cpp</extracomment>
        <translation>降伏</translation>
    </message>
    <message>
        <source>%1, bound for %2</source>
        <extracomment>ui/debug/model/wording.cpp</extracomment>
        <translation>%1（目的地 %2）</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>ui/debug/model/wording.cpp</extracomment>
        <translation>移動</translation>
    </message>
    <message>
        <source>Capture</source>
        <extracomment>ui/debug/model/wording.cpp</extracomment>
        <translation>占領</translation>
    </message>
    <message>
        <source>Attack</source>
        <extracomment>ui/debug/model/wording.cpp</extracomment>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>ui/debug/model/wording.cpp</extracomment>
        <translation>搭乗</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>ui/debug/model/wording.cpp</extracomment>
        <translation>合流</translation>
    </message>
    <message>
        <source>Unload</source>
        <extracomment>ui/debug/model/wording.cpp</extracomment>
        <translation>降車</translation>
    </message>
    <message>
        <source>Build</source>
        <extracomment>ui/debug/model/wording.cpp</extracomment>
        <translation>生産</translation>
    </message>
    <message>
        <source>Day %1</source>
        <extracomment>ui/editor/canvas/overlays.cpp</extracomment>
        <translation>%1日目</translation>
    </message>
    <message>
        <source>Take</source>
        <extracomment>ui/editor/canvas/overlays.cpp</extracomment>
        <translation>奪取</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>ui/editor/canvas/overlays.cpp</extracomment>
        <translation>死守</translation>
    </message>
    <message>
        <source>The map passes every check.</source>
        <extracomment>ui/editor/dialogs/import_dialog.cpp</extracomment>
        <translation>マップはすべての検査に合格しています。</translation>
    </message>
    <message>
        <source>Problems left to fix: %1. The first: %2</source>
        <extracomment>ui/editor/dialogs/import_dialog.cpp</extracomment>
        <translation>要修正の問題が%1件あります。最初の問題：%2</translation>
    </message>
    <message>
        <source>Click a hex</source>
        <extracomment>ui/editor/dialogs/settings/fields.cpp</extracomment>
        <translation>マスをクリック</translation>
    </message>
    <message>
        <source>No hex</source>
        <extracomment>ui/editor/dialogs/settings/fields.cpp</extracomment>
        <translation>マスなし</translation>
    </message>
    <message>
        <source>Choose a hex…</source>
        <extracomment>ui/editor/dialogs/settings/fields.cpp</extracomment>
        <translation>マスを選ぶ…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>ui/editor/forms.cpp</extracomment>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Editor</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>エディター</translation>
    </message>
    <message>
        <source>New map…</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>新規マップ…</translation>
    </message>
    <message>
        <source>Generate a map…</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>マップを自動生成…</translation>
    </message>
    <message>
        <source>Close the map</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>マップを閉じる</translation>
    </message>
    <message>
        <source>Next map</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>次のマップ</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Cut</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>削除</translation>
    </message>
    <message>
        <source>Select all</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Cancel or deselect</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>キャンセル・選択解除</translation>
    </message>
    <message>
        <source>Copy the selection by symmetry</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>選択範囲を対称にコピー</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>上下反転</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>右に回転</translation>
    </message>
    <message>
        <source>Turn anticlockwise</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>左に回転</translation>
    </message>
    <message>
        <source>Map settings…</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>マップ設定…</translation>
    </message>
    <message>
        <source>Resize…</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>サイズ変更…</translation>
    </message>
    <message>
        <source>Grid</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>Brush</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>ブラシ</translation>
    </message>
    <message>
        <source>Line</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>直線</translation>
    </message>
    <message>
        <source>Road</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>道路</translation>
    </message>
    <message>
        <source>Fill</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Picker</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>スポイト</translation>
    </message>
    <message>
        <source>Eraser</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Select and move</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>選択と移動</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>ブラシを小さく</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>ブラシを大きく</translation>
    </message>
    <message>
        <source>Next symmetry</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>次の対称形</translation>
    </message>
    <message>
        <source>Previous picture in the palette</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>パレットの前の項目</translation>
    </message>
    <message>
        <source>Next picture in the palette</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>パレットの次の項目</translation>
    </message>
    <message>
        <source>Paint for nobody</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>中立として配置</translation>
    </message>
    <message>
        <source>Use the tool at the cursor</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>カーソル位置でツールを使う</translation>
    </message>
    <message>
        <source>Paint for player %1</source>
        <extracomment>ui/editor/keys.hpp</extracomment>
        <translation>プレイヤー%1として配置</translation>
    </message>
    <message>
        <source>Show who gets where first</source>
        <extracomment>ui/editor/panels/inspector.cpp</extracomment>
        <translation>一番乗りを表示</translation>
    </message>
    <message>
        <source>Run the balance test</source>
        <extracomment>ui/editor/panels/inspector.cpp</extracomment>
        <translation>バランステストを実行</translation>
    </message>
    <message>
        <source>Playtest</source>
        <extracomment>ui/editor/trial/playtest_button.cpp</extracomment>
        <translation>テストプレイ</translation>
    </message>
    <message>
        <source>Watch the computer play</source>
        <extracomment>ui/editor/trial/playtest_button.cpp</extracomment>
        <translation>コンピューター同士を観戦</translation>
    </message>
    <message>
        <source>This map cannot be played yet</source>
        <extracomment>ui/editor/trial/readiness.cpp</extracomment>
        <translation>このマップはまだ遊べません</translation>
    </message>
    <message>
        <source>Open the Gate</source>
        <extracomment>maps/puzzles/02-open-the-gate.hexmap</extracomment>
        <translation>門を開け</translation>
    </message>
    <message>
        <source>Get a unit into the far town this turn. The biggest target is not always the right one.</source>
        <extracomment>maps/puzzles/02-open-the-gate.hexmap</extracomment>
        <translation>このターンで奥の都市に部隊を入れてください。大きな標的が正解とは限りません。</translation>
    </message>
    <message>
        <source>Taxi</source>
        <extracomment>maps/puzzles/03-taxi.hexmap</extracomment>
        <translation>タクシー</translation>
    </message>
    <message>
        <source>The town is too far to walk. Be in it by nightfall.</source>
        <extracomment>maps/puzzles/03-taxi.hexmap</extracomment>
        <translation>歩くには遠い都市です。日暮れまでに入ってください。</translation>
    </message>
    <message>
        <source>Good Neighbours</source>
        <extracomment>maps/puzzles/05-good-neighbours.hexmap</extracomment>
        <translation>よき隣人</translation>
    </message>
    <message>
        <source>Destroy the tank this turn, with only one gun.</source>
        <extracomment>maps/puzzles/05-good-neighbours.hexmap</extracomment>
        <translation>武器はひとつだけ。このターンで戦車を撃破してください。</translation>
    </message>
    <message>
        <source>Division of Labour</source>
        <extracomment>maps/puzzles/01-division-of-labour.hexmap</extracomment>
        <translation>役割分担</translation>
    </message>
    <message>
        <source>Destroy both enemies this turn.</source>
        <extracomment>maps/puzzles/01-division-of-labour.hexmap</extracomment>
        <translation>このターンで敵を両方とも撃破してください。</translation>
    </message>
    <message>
        <source>Too Close</source>
        <extracomment>maps/puzzles/04-too-close.hexmap</extracomment>
        <translation>灯台もと暗し</translation>
    </message>
    <message>
        <source>Step Aside</source>
        <extracomment>maps/puzzles/08-step-aside.hexmap</extracomment>
        <translation>道をゆずれ</translation>
    </message>
    <message>
        <source>Past the Picket</source>
        <extracomment>maps/puzzles/11-past-the-picket.hexmap</extracomment>
        <translation>哨戒線を抜けろ</translation>
    </message>
    <message>
        <source>Get the recon into the town this turn. You have one shell.</source>
        <extracomment>maps/puzzles/11-past-the-picket.hexmap</extracomment>
        <translation>このターンで偵察車を都市に入れてください。砲弾は1発です。</translation>
    </message>
    <message>
        <source>Break the Siege</source>
        <extracomment>maps/puzzles/09-break-the-siege.hexmap</extracomment>
        <translation>包囲を破れ</translation>
    </message>
    <message>
        <source>Your HQ falls on their next turn, unless you stop it.</source>
        <extracomment>maps/puzzles/09-break-the-siege.hexmap</extracomment>
        <translation>止めなければ、次の敵のターンで司令部が落ちます。</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <extracomment>maps/puzzles/07-patchwork.hexmap</extracomment>
        <translation>継ぎはぎ</translation>
    </message>
    <message>
        <source>Keep the enemy out of the town for one turn, with what is left of two tanks.</source>
        <extracomment>maps/puzzles/07-patchwork.hexmap</extracomment>
        <translation>壊れかけの戦車ふたつで、1ターンの間、敵を都市に入れないでください。</translation>
    </message>
    <message>
        <source>Clear Skies</source>
        <extracomment>maps/puzzles/10-clear-skies.hexmap</extracomment>
        <translation>晴れ渡る空</translation>
    </message>
    <message>
        <source>Put the squad in the island town this turn.</source>
        <extracomment>maps/puzzles/10-clear-skies.hexmap</extracomment>
        <translation>このターンで歩兵を島の都市に入れてください。</translation>
    </message>
    <message>
        <source>Single File</source>
        <extracomment>maps/puzzles/06-single-file.hexmap</extracomment>
        <translation>一列縦隊</translation>
    </message>
    <message>
        <source>Three enemies hold the gorge. Destroy them all this turn.</source>
        <extracomment>maps/puzzles/06-single-file.hexmap</extracomment>
        <translation>三つの敵が峡谷を押さえています。このターンで全滅させてください。</translation>
    </message>
    <message>
        <source>Beach Party</source>
        <extracomment>maps/puzzles/13-beach-party.hexmap</extracomment>
        <translation>浜辺の宴</translation>
    </message>
    <message>
        <source>Put a unit in the town this turn.</source>
        <extracomment>maps/puzzles/13-beach-party.hexmap</extracomment>
        <translation>このターンで都市に部隊を入れてください。</translation>
    </message>
    <message>
        <source>Destroy all three enemies this turn.</source>
        <extracomment>maps/puzzles/14-crossfire.hexmap</extracomment>
        <translation>このターンで三つの敵をすべて撃破してください。</translation>
    </message>
    <message>
        <source>The Whole Orchestra</source>
        <extracomment>maps/puzzles/15-the-whole-orchestra.hexmap</extracomment>
        <translation>フルオーケストラ</translation>
    </message>
    <message>
        <source>Everything that you have, in the right order. Be in the fort this turn.</source>
        <extracomment>maps/puzzles/15-the-whole-orchestra.hexmap</extracomment>
        <translation>持てるすべてを、正しい順番で。このターンで砦に入ってください。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Fifteen small positions from Sergeant Holt&apos;s notebook. Win this turn, or hold out.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>ホルト軍曹の手帳から、15の小さな局面。このターンで勝つか、耐え抜くか。</translation>
    </message>
    <message>
        <source>A unit that attacks has used up its turn, so the tank must not be the one to fire.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>攻撃した部隊は行動を終えます。撃つのは戦車ではいけません。</translation>
    </message>
    <message>
        <source>Shell the infantry on the bridge, then drive through.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>橋の上の歩兵を砲撃してから、走り抜けましょう。</translation>
    </message>
    <message>
        <source>Only a unit on the ground can take the town.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>都市を取れるのは、地上にいる部隊だけです。</translation>
    </message>
    <message>
        <source>Board the helicopter first. It can still fly, and unload, in the same turn.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>まずヘリに搭乗します。ヘリは同じターンに飛んで、降ろせます。</translation>
    </message>
    <message>
        <source>Each of your units beside the target adds to the damage, armed or not.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>標的の隣にいる味方は、武器がなくてもダメージを増やします。</translation>
    </message>
    <message>
        <source>Park the truck and the helicopter beside the enemy, and attack last.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>補給車とヘリを敵の隣に置き、最後に攻撃しましょう。</translation>
    </message>
    <message>
        <source>One enemy can be reached by only one of your units.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>片方の敵には、ひとつの部隊しか届きません。</translation>
    </message>
    <message>
        <source>Send the gunship over the water, and leave the tank to the bazooka.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>戦闘ヘリに水を越えさせ、戦車はバズーカ兵に任せましょう。</translation>
    </message>
    <message>
        <source>You cannot outrun a rocket. The danger overlay shows where they can fire.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>ロケット砲からは逃げ切れません。「危険範囲」で敵の射程を確かめましょう。</translation>
    </message>
    <message>
        <source>A unit must stop on any hex beside an enemy. Count how many enemies watch each road.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>敵の隣のマスでは必ず止まります。それぞれの道を見張る敵を数えましょう。</translation>
    </message>
    <message>
        <source>It needs so little that wounding it will not do. Leave the easy kills alone.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>占領は完了寸前で、傷を負わせるだけでは止まりません。倒しやすい敵は放っておきましょう。</translation>
    </message>
    <message>
        <source>All three must attack it. Send the recon in last, when it has two friends beside the target.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>3部隊すべてで攻撃します。偵察車は、味方ふたつが標的の隣に着いてから、最後に送りましょう。</translation>
    </message>
    <message>
        <source>Move one tank into the town, and the other on to it, to join them.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>戦車のひとつを都市へ入れ、もうひとつを重ねて合流させましょう。</translation>
    </message>
    <message>
        <source>Aircraft stop other aircraft as soldiers stop soldiers. The helicopter has no move to spare for a way round.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>地上部隊と同じく、航空機も航空機の隣で止まります。ヘリに回り道の余裕はありません。</translation>
    </message>
    <message>
        <source>Shoot down the enemy helicopter, board, and fly straight.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>敵のヘリを撃墜し、搭乗して、まっすぐ飛びましょう。</translation>
    </message>
    <message>
        <source>Whoever attacks from the gorge stays there, and the next one needs a free hex beside its target.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>峡谷から攻撃した部隊はそこに残ります。次の部隊には、標的の隣の空きマスが必要です。</translation>
    </message>
    <message>
        <source>The recon takes the first, the artillery the second, and the tank drives through to the third.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>ひとつ目は偵察車、ふたつ目は自走砲で倒し、戦車は三つ目まで走り抜けます。</translation>
    </message>
    <message>
        <source>The destroyer stops the lander, and the bazooka is in the town. Both must go first.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>駆逐艦が輸送船を止め、都市にはバズーカ兵がいます。先に両方を倒す必要があります。</translation>
    </message>
    <message>
        <source>Only the battleship can finish the bazooka, so the gunship takes the destroyer.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>バズーカ兵を倒せるのは戦艦だけです。駆逐艦は戦闘ヘリで狙いましょう。</translation>
    </message>
    <message>
        <source>Then drive the tank aboard, sail to the shoal and unload.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>それから戦車を載せ、浅瀬まで進んで降ろします。</translation>
    </message>
    <message>
        <source>The tank and the bazooka can take their own targets from hexes that also touch the strong one.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>戦車とバズーカ兵は、強敵にも接するマスから、それぞれの標的を倒せます。</translation>
    </message>
    <message>
        <source>Bring up the truck too, and fire the artillery last.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>補給車も寄せて、最後に自走砲を撃ちましょう。</translation>
    </message>
    <message>
        <source>Work backwards. The fort must be empty, and the helicopter needs a clear sky to get beside it.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>逆から考えましょう。砦は空でなければならず、ヘリがその隣へ行くには空の敵が邪魔です。</translation>
    </message>
    <message>
        <source>Only the rocket reaches the fort, and only the anti-air can hit the gunship. The bridge is in its way.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>砦に届くのはロケット砲だけ、戦闘ヘリを撃てるのは対空戦車だけです。その行く手を橋の敵がふさいでいます。</translation>
    </message>
    <message>
        <source>Artillery, anti-air, rocket. Then board, fly and unload.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>自走砲、対空戦車、ロケット砲の順です。それから搭乗し、飛んで、降ろします。</translation>
    </message>
    <message>
        <source>foot</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>徒歩</translation>
    </message>
    <message>
        <source>treads</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>履帯</translation>
    </message>
    <message>
        <source>tyres</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>タイヤ</translation>
    </message>
    <message>
        <source>air</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>飛行</translation>
    </message>
    <message>
        <source>ship</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>艦船</translation>
    </message>
    <message>
        <source>barge</source>
        <extracomment>resources/rules/standard.toml</extracomment>
        <translation>揚陸</translation>
    </message>
    <message>
        <source>%1, and do not lose the marked hex</source>
        <extracomment>core/rules/standing.cpp</extracomment>
        <translation>%1。ただし印のマスを失うな</translation>
    </message>
    <message>
        <source>Take the marked hex</source>
        <extracomment>core/rules/standing.cpp</extracomment>
        <translation>印のマスを奪取せよ</translation>
    </message>
    <message>
        <source>Hold the marked hex to the end of day %1</source>
        <extracomment>core/rules/standing.cpp</extracomment>
        <translation>%1日目の終わりまで印のマスを守れ</translation>
    </message>
    <message>
        <source>%1 this turn</source>
        <extracomment>core/rules/standing.cpp</extracomment>
        <translation>このターンで%1</translation>
    </message>
    <message>
        <source>One battered squad, and three batteries. Live through their turn.</source>
        <extracomment>maps/puzzles/04-too-close.hexmap</extracomment>
        <translation>傷だらけの1個分隊に、敵の砲が三つ。敵のターンを生き延びてください。</translation>
    </message>
    <message>
        <source>Three guns and two enemies, and somebody is in the way. Destroy both this turn.</source>
        <extracomment>maps/puzzles/08-step-aside.hexmap</extracomment>
        <translation>味方は三つ、敵はふたつ。ただし誰かが邪魔をしています。このターンで両方を撃破してください。</translation>
    </message>
    <message>
        <source>Hold the Line</source>
        <extracomment>maps/puzzles/12-hold-the-line.hexmap</extracomment>
        <translation>防衛線</translation>
    </message>
    <message>
        <source>Three tanks have slipped past you. Keep them out of the town for one turn.</source>
        <extracomment>maps/puzzles/12-hold-the-line.hexmap</extracomment>
        <translation>戦車が三つ、すり抜けました。1ターンの間、都市に入れないでください。</translation>
    </message>
    <message>
        <source>Crossfire</source>
        <extracomment>maps/puzzles/14-crossfire.hexmap</extracomment>
        <translation>十字砲火</translation>
    </message>
    <message>
        <source>A gun cannot hit what is too near. One hex is too near for all three.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>砲は近すぎる相手を撃てません。三つの砲すべてに近すぎるマスがひとつあります。</translation>
    </message>
    <message>
        <source>Whoever stands in the town will be shot and shelled. If it dies, the recon drives in.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>都市にいる部隊は、直接攻撃と砲撃を受けます。倒されれば、偵察車が入ってきます。</translation>
    </message>
    <message>
        <source>Only one of your units can finish the heavy tank across the water.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>対岸の重戦車にとどめを刺せる部隊は、ひとつだけです。</translation>
    </message>
    <message>
        <source>The tank needs the hex that the artillery stands on. Move it out without firing.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>戦車には、自走砲のいるマスが必要です。自走砲は撃たずに動かしましょう。</translation>
    </message>
    <message>
        <source>Only the infantry watches the south road, but the forest saves it from a plain shell.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>南の道を見張るのは歩兵だけですが、森にいるので、ただの砲撃では倒せません。</translation>
    </message>
    <message>
        <source>Fly the helicopter beside it first.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>先にヘリをその隣へ飛ばしましょう。</translation>
    </message>
    <message>
        <source>You cannot stop them by shooting. A tank must halt on any hex beside one of yours.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>撃っても止められません。戦車は、こちらの部隊の隣のマスで必ず止まります。</translation>
    </message>
    <message>
        <source>One squad must close the north road. The other must stop two tanks at once.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>1個分隊で北の道をふさぎ、もう1個分隊で戦車ふたつを同時に止めます。</translation>
    </message>
    <message>
        <source>Put the second squad in this forest.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>ふたつ目の分隊は、この森に置きましょう。</translation>
    </message>
    <message>
        <source>One enemy is too strong for any single shot, unless the shooter has three friends beside it.</source>
        <extracomment>maps/puzzles/campaign.toml</extracomment>
        <translation>敵のひとつは、隣に味方が三ついなければ一撃では倒せません。</translation>
    </message>
    <message>
        <source>%1 is built at %2 to supply the units that run short.</source>
        <extracomment>core/ai/tactics/reasons.cpp</extracomment>
        <translation>物資の足りない部隊に補給するため、%2 で%1を生産します。</translation>
    </message>
    <message>
        <source>Percent of the danger that a hex which hides a unit takes away, under fog.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>霧の中で、部隊を隠すマスが減らす危険の割合（パーセント）。</translation>
    </message>
    <message>
        <source>Percent of the worth of the units that run short that a new supplier is bought for.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>補給部隊を生産するときに見込む、物資不足の部隊の価値に対する割合（パーセント）。</translation>
    </message>
    <message>
        <source>Percent of the army that fog is likely to hide that the general supposes to be near.</source>
        <extracomment>core/ai/weights.cpp</extracomment>
        <translation>霧に隠れていそうな敵軍のうち、将軍が近くにいると想定する割合（パーセント）。</translation>
    </message>
    <message>
        <source>%1 is off the mission&apos;s map.</source>
        <extracomment>core/io/campaign/campaign_file.cpp</extracomment>
        <translation>%1 はミッションのマップの外です。</translation>
    </message>
    <message>
        <source>Another running copy is using it.</source>
        <extracomment>core/io/records.cpp</extracomment>
        <translation>起動中の別の Hexmarch が使用しています。</translation>
    </message>
    <message>
        <source>What %1 expects this unit to lose there, in funds</source>
        <extracomment>ui/debug/draw/fields.cpp</extracomment>
        <translation>%1が見込む、この部隊のそのマスでの損失（資金換算）</translation>
    </message>
    <message>
        <source>Orange where %1 outweighs its enemies, as %2 worked it out</source>
        <extracomment>ui/debug/draw/fields.cpp</extracomment>
        <translation>橙色は%1が敵より優勢な場所（%2の計算による）</translation>
    </message>
    <message>
        <source>Move cost from the unit, as %1 worked it out</source>
        <extracomment>ui/debug/draw/fields.cpp</extracomment>
        <translation>部隊からの移動コスト（%1の計算による）</translation>
    </message>
    <message>
        <source>This map was cancelled. Choose another.</source>
        <extracomment>ui/shell/skirmish/skirmish_screen.cpp</extracomment>
        <translation>このマップはキャンセルされました。別のマップを選んでください。</translation>
    </message>
    <message>
        <source>Move your units, the new one too: a factory builds only while it is empty. Click an enemy to see where it can strike. Then end the turn.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>新しい部隊も含めて動かしましょう。工場は空いていないと生産できません。敵をクリックすると攻撃範囲が分かります。済んだらターンを終了してください。</translation>
    </message>
    <message>
        <source>Forests, hills and towns give cover. You are on your own now: destroy every enemy unit, or capture their HQ with infantry.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>森、丘、都市では防御が上がります。ここからはお任せします。敵を全滅させるか、歩兵で敵の司令部を占領してください。</translation>
    </message>
    <message>
        <source>Click a line about an enemy infantry in the list. The board shows the towns that it compared, and the route that it chose.</source>
        <extracomment>maps/campaign/campaign.toml</extracomment>
        <translation>一覧から敵の歩兵の行をクリックしてください。敵が比べた都市と、選んだ経路が盤上に出ます。</translation>
    </message>
    <message>
        <source>The map was not finished.</source>
        <extracomment>core/mapping/generate.cpp</extracomment>
        <translation>マップの生成は中断されました。</translation>
    </message>
</context>
<context>
    <name>hexmarch::arcade::Chooser</name>
    <message>
        <source>Arcade</source>
        <translation>アーケード</translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>ロボット</translation>
    </message>
    <message>
        <source>They take a step for each of yours. You have no weapon, so lure them into each other, and teleport when you must.</source>
        <translation>こちらが一歩動くたび、ロボットも一歩迫ります。武器はありません。おびき寄せて衝突させ、いざとなればテレポート。</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>最高得点：%1</translation>
    </message>
    <message>
        <source>SR Mario</source>
        <translation>SRマリオ</translation>
    </message>
    <message>
        <source>A wind-up toy with three feelers and eight rules. Build walls, watch him think, and find out what turns him into a chicken.</source>
        <translation>3本の触角と8つの規則で動くぜんまい人形。壁を置いて考える様子を眺め、チキンになる条件を探りましょう。</translation>
    </message>
    <message>
        <source>Longest loop: %1</source>
        <translation>最長ループ：%1</translation>
    </message>
    <message>
        <source>Fox Trot</source>
        <translation>フォックストロット</translation>
    </message>
    <message>
        <source>A side-scroller. Run and jump home through the hills, with one life, 200 seconds and a great many beetles.</source>
        <translation>横スクロールアクション。残機1、制限200秒。甲虫だらけの丘を走って跳んで、わが家へ帰りましょう。</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1で遊ぶ</translation>
    </message>
    <message>
        <source>Three small games. Each has its own help on F1 and its own debug panel on F12. Robots and SR Mario are kept as you leave them.</source>
        <translation>3つのミニゲームです。どれも F1 でヘルプ、F12 でデバッグパネルが開きます。ロボットとSRマリオは続きから遊べます。</translation>
    </message>
</context>
<context>
    <name>hexmarch::arcade::Keepsake</name>
    <message>
        <source>The saved game could not be resumed, and was set aside</source>
        <translation>保存したゲームを再開できなかったため、別の場所へ移しました</translation>
    </message>
    <message>
        <source>This game is not saved. %1</source>
        <translation>このゲームは保存されていません。%1</translation>
    </message>
    <message>
        <source>This game is not saved</source>
        <translation>このゲームは保存されていません</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>保存せずにやめる</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>The saved game is left alone, so this one will not be kept</source>
        <translation>保存済みのゲームはそのまま残すため、このゲームは保存されません</translation>
    </message>
</context>
<context>
    <name>hexmarch::arcade::ModeScreen</name>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
</context>
<context>
    <name>hexmarch::arcade::ScoreSheet</name>
    <message>
        <source>High scores</source>
        <translation>ハイスコア</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Nothing here yet. Yours could be the first.</source>
        <translation>まだ記録がありません。一番乗りを目指しましょう。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>部門</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>That is the best score yet!</source>
        <translation>最高記録です！</translation>
    </message>
    <message>
        <source>That is number %1 in the high scores.</source>
        <translation>ハイスコアの第%1位です。</translation>
    </message>
    <message>
        <source>The high scores cannot be read</source>
        <translation>ハイスコアを読み込めません</translation>
    </message>
    <message>
        <source>The score was not saved</source>
        <translation>スコアを保存できませんでした</translation>
    </message>
</context>
<context>
    <name>hexmarch::arcade::platformer::RunView</name>
    <message>
        <source>The stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>%1 and %2 run. %3 jumps: hold it to jump higher.</source>
        <translation>%1 と %2 で走り、%3 でジャンプ。長押しで高く跳びます。</translation>
    </message>
</context>
<context>
    <name>hexmarch::arcade::platformer::ScrollerScreen</name>
    <message>
        <source>Fox Trot</source>
        <translation>フォックストロット</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>Whole-number scale</source>
        <translation>整数倍で拡大</translation>
    </message>
    <message>
        <source>Hold the keys that you want, and step a frame at a time.</source>
        <translation>使いたいキーを押したまま、1コマずつ進めます。</translation>
    </message>
    <message>
        <source>The hero</source>
        <translation>主人公</translation>
    </message>
    <message>
        <source>Pixels and ticks</source>
        <translation>ピクセルとティック</translation>
    </message>
    <message>
        <source>Patrols</source>
        <translation>巡回</translation>
    </message>
    <message>
        <source>Beetle at</source>
        <translation>甲虫の位置</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>ティック</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>当たり判定</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>接地</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Jump remembered for</source>
        <translation>ジャンプの先行入力</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>撃退済み</translation>
    </message>
    <message>
        <source>Bring the fox to the flag by his cottage within 200 seconds. He has one life.

Hold the jump key for a high jump, and tap it for a hop. Land on a beetle to beat it; any other touch ends the run, and so does the water. Strike a golden block from below for a coin. A coin or a beetle is worth 100 points, and time left settles a tie.

The game pauses when the window loses the keyboard. The debug panel shows boxes, speeds and patrols, and plays a frame at a time; such a run does not enter the high scores.</source>
        <translation>200秒以内に、キツネを家の前の旗まで連れて行きましょう。残機は1です。

ジャンプキーは長押しで大ジャンプ、軽く押すと小ジャンプです。甲虫は上から踏めば倒せますが、それ以外で触れたり、水に落ちたりすると終わりです。金色のブロックを下からたたくとコインが出ます。コインと甲虫はどちらも100点で、同点なら残り時間で順位が決まります。

ウィンドウからフォーカスが外れると一時停止します。デバッグパネルでは当たり判定、速度、巡回範囲を表示し、コマ送りができます。コマ送りしたプレイはハイスコアに載りません。</translation>
    </message>
    <message>
        <source>Get home within %1 seconds.</source>
        <translation>%1秒以内に家へ帰ろう。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Coins: %1 of %2</source>
        <translation>コイン：%1／%2</translation>
    </message>
    <message>
        <source>Beetles: %1 of %2</source>
        <translation>甲虫：%1／%2</translation>
    </message>
    <message>
        <source>Seconds to spare: %1</source>
        <translation>残り時間：%1秒</translation>
    </message>
    <message>
        <source>Distance: %1%</source>
        <translation>到達距離：%1%</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>得点：%1</translation>
    </message>
    <message>
        <source>Home at last!</source>
        <translation>ただいま！</translation>
    </message>
    <message>
        <source>Nipped by a beetle</source>
        <translation>甲虫にはさまれた</translation>
    </message>
    <message>
        <source>Into the water</source>
        <translation>水に落ちた</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Seconds to spare</source>
        <translation>残り秒数</translation>
    </message>
</context>
<context>
    <name>hexmarch::arcade::robots::Adviser</name>
    <message>
        <source>Every robot will wreck itself.</source>
        <translation>ロボットはすべて自滅します。</translation>
    </message>
    <message>
        <source>Fatal about %1 of the time.</source>
        <translation>約%1の確率で捕まります。</translation>
    </message>
    <message>
        <source>A plain teleport would be fatal about %1 of the time.</source>
        <translation>通常のテレポートでは、約%1の確率で捕まります。</translation>
    </message>
    <message>
        <source>Clears the level by turn %1.</source>
        <translation>%1ターン目までにクリアできます。</translation>
    </message>
    <message>
        <source>Ends in a teleport after turn %1. Robots left by then: %2.</source>
        <translation>%1ターン目の後にテレポートします。その時点の残りは%2体です。</translation>
    </message>
</context>
<context>
    <name>hexmarch::arcade::robots::FieldView</name>
    <message>
        <source>Robots field</source>
        <translation>ロボットのフィールド</translation>
    </message>
</context>
<context>
    <name>hexmarch::arcade::robots::RobotsScreen</name>
    <message>
        <source>Robots</source>
        <translation>ロボット</translation>
    </message>
    <message>
        <source>Refuse a fatal step while there is a safe one</source>
        <translation>安全な手があるときは、捕まる手を受け付けない</translation>
    </message>
    <message>
        <source>Show safe cells</source>
        <translation>安全なマスを表示</translation>
    </message>
    <message>
        <source>Glyphs instead of pictures</source>
        <translation>絵の代わりに文字で表示</translation>
    </message>
    <message>
        <source>BSD rules instead of classic</source>
        <translation>クラシックではなく BSD ルール</translation>
    </message>
    <message>
        <source>Fast robots</source>
        <translation>高速ロボット</translation>
    </message>
    <message>
        <source>Pushable scrap</source>
        <translation>押せるスクラップ</translation>
    </message>
    <message>
        <source>Safe teleports</source>
        <translation>安全テレポート</translation>
    </message>
    <message>
        <source>The autopilot&apos;s candidates</source>
        <translation>オートパイロットの候補手</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>手</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>= Teleport risk</source>
        <translation>＝ テレポートの危険</translation>
    </message>
    <message>
        <source>+ Risk after it</source>
        <translation>＋ その後の危険</translation>
    </message>
    <message>
        <source>Best line found</source>
        <translation>見つかった最善の手順</translation>
    </message>
    <message>
        <source>The cost estimates the chance of being caught in this level. The lowest is played. Click a move to see its line on the field.</source>
        <translation>コストは、このレベルで捕まる確率の見積もりです。最も低い手を選びます。手をクリックすると、手順がフィールドに表示されます。</translation>
    </message>
    <message>
        <source>After each move of yours, every robot steps toward you. Robots that run into each other or into scrap become scrap. Wreck them all to clear the level; if one reaches you, the game is over.

Step with the keys or the number pad, or click in a direction. Click yourself to wait, and right-click to teleport. Shift with a direction runs for as long as it is safe. A **teleport** may land you beside a robot, and **waiting to the end** does not stop for danger.

A robot is worth 10 points. The **classic** rules add 100 times the level for a clear. The **BSD** rules have at most 40 robots, and pay 11 for each one during a wait to the end that you survive. The options also offer **fast robots**, which step twice, **pushable scrap**, and a **safe teleport** for each level.

A game in which you use a hint, the autopilot or the debug panel goes in a high-score table of its own. The game is saved as you play.</source>
        <translation>こちらが動くたびに、すべてのロボットが一歩近づきます。ロボット同士、またはスクラップにぶつかったロボットはスクラップになります。全滅させればレベルクリア、捕まればゲームオーバーです。

キーかテンキーで進むか、進みたい方向をクリックします。自分をクリックすると待機、右クリックでテレポートです。Shift と方向キーで、安全な限り走り続けます。**テレポート**はロボットの隣に出ることがあり、**最後まで待つ**は危険でも止まりません。

ロボットは1体10点です。**クラシック**ルールでは、クリア時にレベル×100点が加わります。**BSD** ルールではロボットは最大40体で、「最後まで待つ」で生き残ると、その間の1体が11点になります。オプションには、2歩ずつ進む**高速ロボット**、**押せるスクラップ**、レベルごとにもらえる**安全テレポート**もあります。

ヒント、オートパイロット、デバッグパネルを使ったゲームは、別部門のハイスコアに載ります。ゲームは自動で保存されます。</translation>
    </message>
    <message>
        <source>The new rules will apply from the next game.</source>
        <translation>新しいルールは次のゲームから適用されます。</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>このゲームをやめますか？</translation>
    </message>
    <message>
        <source>Its score still counts.</source>
        <translation>得点は記録されます。</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>No step is safe. Teleport!</source>
        <translation>安全な手がありません。テレポートしましょう！</translation>
    </message>
    <message>
        <source>%1 points, on level %2.</source>
        <translation>レベル%2、%1点。</translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation>捕まった！</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Level %1 cleared</source>
        <translation>レベル%1 クリア</translation>
    </message>
    <message>
        <source>%1 points so far.</source>
        <translation>ここまで%1点。</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>次のレベル</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Hint: %1. %2</source>
        <translation>ヒント：%1。%2</translation>
    </message>
</context>
<context>
    <name>hexmarch::arcade::robots::SidePanel</name>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Fast robot</source>
        <translation>高速ロボット</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>ロボット</translation>
    </message>
    <message>
        <source>Scrap</source>
        <translation>スクラップ</translation>
    </message>
    <message>
        <source>Robots: %1 · Best: %2</source>
        <translation>残り %1体 · 最高 %2点</translation>
    </message>
    <message>
        <source>Safe teleport (%1)</source>
        <translation>安全テレポート（%1）</translation>
    </message>
</context>
<context>
    <name>hexmarch::arcade::srmario::MarioScreen</name>
    <message>
        <source>SR Mario</source>
        <translation>SRマリオ</translation>
    </message>
    <message>
        <source>His senses and rule at each step</source>
        <translation>各ステップの感覚と規則</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>マス</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Drag to draw or erase walls. Drag him to move him, and click him to turn him.</source>
        <translation>ドラッグで壁を置く・消す。マリオはドラッグで移動、クリックで回転。</translation>
    </message>
    <message>
        <source>Cluck!</source>
        <translation>コケッ！</translation>
    </message>
    <message>
        <source>%1 actions: my longest loop yet!</source>
        <translation>%1手のループ、自己最長だ！</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How fast he walks</source>
        <translation>歩く速さ</translation>
    </message>
    <message>
        <source>Show his trail</source>
        <translation>足跡を表示</translation>
    </message>
    <message>
        <source>Show where he ends up</source>
        <translation>行き着く先を表示</translation>
    </message>
    <message>
        <source>Show the chicken map</source>
        <translation>チキンマップを表示</translation>
    </message>
    <message>
        <source>Each red arrow is a cell and heading from which he ends as a chicken.</source>
        <translation>赤い矢印は、最後にチキンになるマスと向きです。</translation>
    </message>
    <message>
        <source>Actions in the loop</source>
        <translation>ループの手数</translation>
    </message>
    <message>
        <source>Cells visited</source>
        <translation>通るマスの数</translation>
    </message>
    <message>
        <source>SR stands for **stimulus and response**. He has no memory and no plan. He feels for walls in three cells, looks the pattern up in a table of eight rules, and goes forward or turns on the spot.

So sooner or later he must repeat himself. If he goes round and round, that is his **loop**, drawn in blue. If he turns in one cell for ever, he has become a **chicken**. Of the 1,024 ways to face and be surrounded, 256 do that to him. The **chicken map** marks every cell and heading that ends so.

Drag on the floor to draw walls, and from a wall or with the right button to erase them, even while he walks. Drag him to move him, and click him to turn him. Click a rule to change it: can you find a table that makes fewer chickens?

The longest loops that he walks with the standard rules go in the high scores. He puts up with a lot, but not with everything.</source>
        <translation>SR は**刺激と反応**（stimulus and response）の略です。マリオには記憶も計画もありません。3つのマスの壁を探り、その並びを8つの規則の表に照らして、前進するか、その場で向きを変えます。

そのため、いつかは必ず同じ動きを繰り返します。同じ道を回り続けるなら、それが青で示される**ループ**です。ひとつのマスで永遠に向きを変え続けるなら、**チキン**になったということです。向きと周囲の壁の組み合わせ1,024通りのうち、256通りでそうなります。**チキンマップ**は、チキンで終わるマスと向きをすべて示します。

床をドラッグすると壁を置き、壁から、または右ボタンでドラッグすると消します。歩いている間でもかまいません。マリオはドラッグで移動、クリックで回転します。規則はクリックで変更できます。チキンがもっと少なくなる表を見つけられますか？

標準の規則で歩いた長いループは、ハイスコアに載ります。マリオは我慢強いほうですが、限度はあります。</translation>
    </message>
    <message>
        <source>%1 cannot be loaded as a field</source>
        <translation>%1 はフィールドとして読み込めません</translation>
    </message>
    <message>
        <source>Ow! Eight rules, and not one of them is about falling masonry.</source>
        <translation>いてっ！ 規則は8つもあるのに、れんがが降ってきたときのはひとつもないんだ。</translation>
    </message>
    <message>
        <source>Walls on all eight sides. I can only feel three, so thank you for being thorough.</source>
        <translation>八方ふさがりだ。ぼくが探れるのは3方向だけなのに、ご丁寧にどうも。</translation>
    </message>
    <message>
        <source>Fields (*.txt *.field)</source>
        <translation>フィールド (*.txt *.field)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>The score was not saved. %1</source>
        <translation>スコアを保存できませんでした。%1</translation>
    </message>
</context>
<context>
    <name>hexmarch::arcade::srmario::MindPanel</name>
    <message>
        <source>What he does when he senses this. Click to change it.</source>
        <translation>この刺激を受けたときの行動です。クリックで変更できます。</translation>
    </message>
    <message>
        <source>His whole mind</source>
        <translation>頭の中のすべて</translation>
    </message>
    <message>
        <source>He feels for a wall ahead-left (L), ahead (F) and ahead-right (R). The lit rule fires next.</source>
        <translation>左前（L）、正面（F）、右前（R）の壁を探ります。光っている規則が次に働きます。</translation>
    </message>
    <message>
        <source>Reset the rules</source>
        <translation>規則をリセット</translation>
    </message>
    <message>
        <source>Puts back the textbook&apos;s eight rules.</source>
        <translation>教科書どおりの8つの規則に戻します。</translation>
    </message>
    <message>
        <source>His fate</source>
        <translation>この先の運命</translation>
    </message>
    <message>
        <source>Go forward</source>
        <translation>前進</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>右を向く</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>左を向く</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
    <message>
        <source>East</source>
        <translation>東</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西</translation>
    </message>
    <message>
        <source>%1: senses %2 → %3</source>
        <translation>%1：刺激 %2 → %3</translation>
    </message>
    <message>
        <source>Actions until then: %1.</source>
        <translation>それまであと%1手。</translation>
    </message>
    <message>
        <source>He walks a loop</source>
        <translation>ループを歩いています</translation>
    </message>
    <message>
        <source>He will walk a loop</source>
        <translation>やがてループに入ります</translation>
    </message>
    <message>
        <source>The blue round takes %1 actions, and he repeats it for ever.</source>
        <translation>青い周回は%1手で、これを永遠に繰り返します。</translation>
    </message>
    <message>
        <source>He is a chicken!</source>
        <translation>チキンになりました！</translation>
    </message>
    <message>
        <source>He will become a chicken</source>
        <translation>やがてチキンになります</translation>
    </message>
    <message>
        <source>At %1 each turn leads to another, and he cannot remember the last:</source>
        <translation>%1 では向きを変えるたびにまた変えることになり、前の動きも覚えていません。</translation>
    </message>
    <message>
        <source>He is pushing at a wall</source>
        <translation>壁を押し続けています</translation>
    </message>
    <message>
        <source>He will walk into a wall</source>
        <translation>やがて壁に突き当たります</translation>
    </message>
    <message>
        <source>At %1 his rule sends him on although the way is shut:</source>
        <translation>%1 では、道がふさがっているのに規則が前進を命じます。</translation>
    </message>
    <message>
        <source>Of all the ways to have eight neighbours and a heading, those in which these rules turn him for ever.</source>
        <translation>周囲8マスの壁と向きの全組み合わせのうち、この規則で永遠に向きを変え続けるものの数です。</translation>
    </message>
    <message>
        <source>Chickens: %1 of %2 situations</source>
        <translation>チキン：%2通り中%1通り</translation>
    </message>
</context>
<context>
    <name>hexmarch::arcade::srmario::WorldView</name>
    <message>
        <source>SR Mario&apos;s field</source>
        <translation>SRマリオのフィールド</translation>
    </message>
</context>
<context>
    <name>hexmarch::battle::ArmyList</name>
    <message>
        <source>Army list</source>
        <translation>部隊表</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>部隊</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>耐久</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>燃料</translation>
    </message>
    <message>
        <source>Ammo</source>
        <translation>弾薬</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>未行動</translation>
    </message>
    <message>
        <source>On guard</source>
        <translation>守備中</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>行動済み</translation>
    </message>
    <message>
        <source>Aboard</source>
        <translation>搭乗中</translation>
    </message>
</context>
<context>
    <name>hexmarch::battle::BattleScreen</name>
    <message>
        <source>Capture towns for income, build an army with it, and take the enemy&apos;s HQ. This map&apos;s own objective is in the top bar.</source>
        <translation>都市を占領して収入を得て、軍を整え、敵の司令部を奪いましょう。このマップの目標は上のバーに出ています。</translation>
    </message>
    <message>
        <source>**Move.** Click a unit, then where it goes. The route follows the mouse. A right click steps back. Click a hex out of reach to march there over several turns.</source>
        <translation>**移動**：部隊をクリックし、次に行き先をクリックします。経路はマウスの動きに沿います。右クリックでひとつ戻ります。届かないマスをクリックすると、数ターンかけて行軍します。</translation>
    </message>
    <message>
        <source>**Attack.** With a unit in hand, click an enemy. It attacks from the hex that the mouse came from, or else from the best one. There are no dice: the forecast is what happens. Artillery, rockets and battleships move or fire.</source>
        <translation>**攻撃**：部隊を選んだまま敵をクリックします。マウスが通ってきたマスか、最も有利なマスから攻撃します。運の要素はなく、予測どおりの結果になります。自走砲、ロケット砲、戦艦は、移動か攻撃の一方だけです。</translation>
    </message>
    <message>
        <source>**Capture.** Move a foot unit on to a property. It adds its health each turn, so a healthy one takes two turns: click it twice on the second.</source>
        <translation>**占領**：歩兵かバズーカ兵を拠点へ動かします。毎ターン耐久のぶんだけ占領が進み、無傷なら2ターンで完了します。2ターン目はその部隊を2回クリックします。</translation>
    </message>
    <message>
        <source>**Build.** Click a vacant factory, airfield or port of your own.</source>
        <translation>**生産**：空いている自軍の工場、空港、港をクリックします。</translation>
    </message>
    <message>
        <source>**Carry.** Move a unit on to a transport to board it. The transport offers to unload wherever it stops.</source>
        <translation>**輸送**：部隊を輸送部隊のマスへ動かすと搭乗します。輸送部隊は、止まった場所で部隊を降ろせます。</translation>
    </message>
    <message>
        <source>**Look.** Click an enemy to see where it can strike, or turn on the danger overlay for all of them. Stepping beside an enemy ends a move. The wheel zooms, and a drag pans.</source>
        <translation>**確認**：敵をクリックすると攻撃範囲が分かります。「危険範囲」をオンにすると、すべての敵のぶんを表示します。敵の隣に入ると移動は終わります。ホイールで拡大・縮小、ドラッグでスクロールします。</translation>
    </message>
    <message>
        <source>The game is saved after every order. Undo goes back as far as the start of the turn, or to the last order that revealed something in the fog.</source>
        <translation>ゲームは命令のたびに保存されます。「元に戻す」は、ターンの初めか、霧の中で何かを発見した最後の命令まで戻せます。</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>対戦</translation>
    </message>
</context>
<context>
    <name>hexmarch::battle::BuildMenu</name>
    <message>
        <source>Units to build</source>
        <translation>生産する部隊</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>部隊</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>価格</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動力</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>得意</translation>
    </message>
    <message>
        <source>Beaten by</source>
        <translation>苦手</translation>
    </message>
    <message>
        <source>Funds: %1</source>
        <translation>資金：%1</translation>
    </message>
</context>
<context>
    <name>hexmarch::battle::Commander</name>
    <message>
        <source>Click a unit to see where it can strike.</source>
        <translation>部隊をクリックで攻撃範囲を表示。</translation>
    </message>
    <message>
        <source>Click the hex to unload on to.</source>
        <translation>降ろすマスをクリックしてください。</translation>
    </message>
    <message>
        <source>Click where it goes, or an enemy to attack. A right click steps back.</source>
        <translation>行き先か、攻撃する敵をクリック。右クリックで戻ります。</translation>
    </message>
    <message>
        <source>Click one of your units to move it.</source>
        <translation>動かす部隊をクリックしてください。</translation>
    </message>
    <message>
        <source>All your units have their orders. End the turn.</source>
        <translation>全部隊に命令済みです。ターンを終了してください。</translation>
    </message>
    <message>
        <source>Click a vacant factory, airfield or port to build.</source>
        <translation>空いている工場、空港、港をクリックすると生産できます。</translation>
    </message>
    <message>
        <source>Pick that unit up instead</source>
        <translation>代わりにその部隊を選ぶ</translation>
    </message>
    <message>
        <source>March here over the next turns</source>
        <translation>数ターンかけてここへ行軍</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Click where it goes. A right click steps back.</source>
        <translation>行き先をクリック。右クリックで戻ります。</translation>
    </message>
</context>
<context>
    <name>hexmarch::battle::Encyclopedia</name>
    <message>
        <source>Encyclopedia</source>
        <translation>図鑑</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>部隊</translation>
    </message>
    <message>
        <source>Damage table</source>
        <translation>ダメージ表</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>与える</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>受ける</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>価格</translation>
    </message>
    <message>
        <source>Moves by</source>
        <translation>移動タイプ</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動力</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>視界</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>燃料</translation>
    </message>
    <message>
        <source>Ammo</source>
        <translation>弾薬</translation>
    </message>
    <message>
        <source>Built at: %1</source>
        <translation>生産拠点：%1</translation>
    </message>
    <message>
        <source>It cannot be built.</source>
        <translation>生産はできません。</translation>
    </message>
    <message>
        <source>It captures by adding its health each turn, until that reaches %1.</source>
        <translation>毎ターン耐久のぶんだけ占領を進め、%1に達すると完了します。</translation>
    </message>
    <message>
        <source>It moves or fires, never both, and does not strike back.</source>
        <translation>移動か攻撃の一方しかできず、反撃もしません。</translation>
    </message>
    <message>
        <source>It carries %1 of: %2</source>
        <translation>次のうち%1部隊を運べます：%2</translation>
    </message>
    <message>
        <source>It refills the units beside it at the start of each turn.</source>
        <translation>毎ターンの初めに、隣の部隊へ補給します。</translation>
    </message>
    <message>
        <source>It burns %1 fuel each day away from a base, and is lost when it runs dry.</source>
        <translation>基地の外では毎日燃料を%1消費し、尽きると失われます。</translation>
    </message>
    <message>
        <source>%1 firing on %2</source>
        <translation>%1から%2への攻撃</translation>
    </message>
    <message>
        <source>What the unit in the row deals to the unit in the column, at full health and with no cover. Each friend beside the target adds %1%.</source>
        <translation>行の部隊が列の部隊に与えるダメージです（無傷、地形の防御なしの場合）。標的の隣の味方ひとつにつき%1%増えます。</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>防御</translation>
    </message>
    <message>
        <source>Hides</source>
        <translation>潜伏</translation>
    </message>
    <message>
        <source>Cover is taken off the damage to a surface unit. The other figures are the cost of entering a hex; a dash means that it cannot be entered.</source>
        <translation>防御は、地上・海上の部隊が受けるダメージを減らします。ほかの数字はマスへの進入コストで、横線は進入できないことを示します。</translation>
    </message>
</context>
<context>
    <name>hexmarch::battle::ForecastCard</name>
    <message>
        <source>Forecast</source>
        <translation>戦闘予測</translation>
    </message>
    <message>
        <source>Cover: theirs %1%, yours %2%</source>
        <translation>防御：敵 %1%、自軍 %2%</translation>
    </message>
    <message>
        <source>Flanking: +%1%</source>
        <translation>挟撃：+%1%</translation>
    </message>
</context>
<context>
    <name>hexmarch::battle::HandOver</name>
    <message>
        <source>Over to %1</source>
        <translation>%1に交代</translation>
    </message>
    <message>
        <source>Send this file to whoever plays %1. It opens with a replay of what they have missed.

%2</source>
        <translation>このファイルを%1の担当者に送ってください。開くと、相手がまだ見ていない動きが再生されます。

%2</translation>
    </message>
    <message>
        <source>The board stays hidden until %1 is at the screen. Everyone else, look away.</source>
        <translation>%1の担当者が席に着くまで、盤面を隠します。ほかの人は見ないでください。</translation>
    </message>
    <message>
        <source>I am %1: show the board</source>
        <translation>%1です：盤面を表示</translation>
    </message>
    <message>
        <source>Save to send…</source>
        <translation>送信用に保存…</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>対戦をやめる</translation>
    </message>
</context>
<context>
    <name>hexmarch::battle::Herald</name>
    <message>
        <source>Day %1</source>
        <translation>%1日目</translation>
    </message>
    <message>
        <source>Your turn, %1</source>
        <translation>%1、あなたの手番です</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1の手番</translation>
    </message>
    <message>
        <source>%1 is low on fuel, and will be lost if it runs dry away from a base.</source>
        <translation>%1の燃料が残りわずかです。基地の外で尽きると失われます。</translation>
    </message>
    <message>
        <source>A wave for %1 arrives before your next turn, on the marked hexes.</source>
        <translation>次の手番までに、印のマスへ%1の増援が到着します。</translation>
    </message>
</context>
<context>
    <name>hexmarch::battle::LogList</name>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
</context>
<context>
    <name>hexmarch::battle::MatchupStrips</name>
    <message>
        <source>Beats</source>
        <translation>得意</translation>
    </message>
    <message>
        <source>Beaten by</source>
        <translation>苦手</translation>
    </message>
</context>
<context>
    <name>hexmarch::battle::MessageCard</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
</context>
<context>
    <name>hexmarch::battle::ResultSheet</name>
    <message>
        <source>Income</source>
        <translation>収入</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日</translation>
    </message>
    <message>
        <source>Army value</source>
        <translation>戦力</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>拠点</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>敗北</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>勝利</translation>
    </message>
    <message>
        <source>Victory for %1</source>
        <translation>%1の勝利</translation>
    </message>
    <message>
        <source>You are out on day %1. The others fight on.</source>
        <translation>%1日目に敗退しました。ほかの陣営は戦いを続けます。</translation>
    </message>
    <message>
        <source>The HQ fell on day %1.</source>
        <translation>%1日目に司令部が陥落しました。</translation>
    </message>
    <message>
        <source>The last unit fell on day %1.</source>
        <translation>%1日目に最後の部隊が倒れました。</translation>
    </message>
    <message>
        <source>The map&apos;s goal was reached on day %1.</source>
        <translation>%1日目にマップの目標が達成されました。</translation>
    </message>
    <message>
        <source>Time ran out after day %1: most properties win, then army value.</source>
        <translation>%1日目で時間切れです。拠点数、次に戦力で勝敗を決めます。</translation>
    </message>
    <message>
        <source>The game was given up on day %1.</source>
        <translation>%1日目に降伏で決着しました。</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>占領</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>生産</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>支出</translation>
    </message>
    <message>
        <source>See the board</source>
        <translation>盤面を見る</translation>
    </message>
    <message>
        <source>Watch the rest</source>
        <translation>続きを観戦</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>リプレイを見る</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再戦</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>やめる</translation>
    </message>
</context>
<context>
    <name>hexmarch::battle::Saver</name>
    <message>
        <source>The autosave has failed</source>
        <translation>オートセーブに失敗しました</translation>
    </message>
    <message>
        <source>%1, day %2</source>
        <translation>%1、%2日目</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>ゲームを保存</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1 として保存しました</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>ゲームを保存できませんでした</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>セーブデータ</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 を保存中…</translation>
    </message>
</context>
<context>
    <name>hexmarch::battle::SideBar</name>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>対戦に戻る</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>対戦は終了しています。</translation>
    </message>
    <message>
        <source>Paused, with %1 to move.</source>
        <translation>一時停止中。%1の手番です。</translation>
    </message>
    <message>
        <source>What happened since your last turn…</source>
        <translation>前の手番からの動き…</translation>
    </message>
    <message>
        <source>%1 is moving…</source>
        <translation>%1が行動中…</translation>
    </message>
</context>
<context>
    <name>hexmarch::battle::SidesCard</name>
    <message>
        <source>Sides</source>
        <translation>陣営</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>部隊</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>戦力</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人間</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>COM</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>%1, your ally</source>
        <translation>%1（同盟軍）</translation>
    </message>
    <message>
        <source>Ally</source>
        <translation>同盟軍</translation>
    </message>
</context>
<context>
    <name>hexmarch::battle::TerrainCard</name>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>中立</translation>
    </message>
    <message>
        <source>Cover %1% · costs %2</source>
        <translation>防御 %1% · コスト %2</translation>
    </message>
    <message>
        <source>This unit cannot enter</source>
        <translation>この部隊は進入できません</translation>
    </message>
    <message>
        <source>Cover %1%</source>
        <translation>防御 %1%</translation>
    </message>
    <message>
        <source>Out of sight.</source>
        <translation>視界の外です。</translation>
    </message>
    <message>
        <source>Hides units from all but neighbours.</source>
        <translation>中の部隊は、隣からしか見えません。</translation>
    </message>
</context>
<context>
    <name>hexmarch::battle::Timeline</name>
    <message>
        <source>Take over</source>
        <translation>操作を引き継ぐ</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Whose view</source>
        <translation>視点</translation>
    </message>
    <message>
        <source>All sides</source>
        <translation>全陣営</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>ここからプレイ</translation>
    </message>
    <message>
        <source>Order %1 of %2</source>
        <translation>%1／%2手目</translation>
    </message>
    <message>
        <source>Orders played: %1</source>
        <translation>実行済みの命令：%1</translation>
    </message>
    <message>
        <source>Play on as %1</source>
        <translation>%1でプレイを続ける</translation>
    </message>
</context>
<context>
    <name>hexmarch::battle::TopBar</name>
    <message>
        <source>Income each day</source>
        <translation>毎日の収入</translation>
    </message>
    <message>
        <source>Funds</source>
        <translation>資金</translation>
    </message>
    <message>
        <source>Properties held</source>
        <translation>所有する拠点</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>Day %1 of %2</source>
        <translation>%1日目／%2日</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>%1日目</translation>
    </message>
    <message>
        <source>Next wave: day %1</source>
        <translation>次の増援：%1日目</translation>
    </message>
    <message>
        <source>%1: properties %2, funds %3, army value %4</source>
        <translation>%1：拠点 %2、資金 %3、戦力 %4</translation>
    </message>
    <message>
        <source>%1: properties %2, as last seen</source>
        <translation>%1：拠点 %2（最終確認時）</translation>
    </message>
</context>
<context>
    <name>hexmarch::battle::UnitCard</name>
    <message>
        <source>Unit</source>
        <translation>部隊</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動力</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>視界</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>燃料</translation>
    </message>
    <message>
        <source>Ammo</source>
        <translation>弾薬</translation>
    </message>
    <message>
        <source>Marching to %1.</source>
        <translation>%1 へ行軍中。</translation>
    </message>
    <message>
        <source>Carries %1.</source>
        <translation>%1を輸送中。</translation>
    </message>
    <message>
        <source>Capturing: %1 of %2.</source>
        <translation>占領中：%1／%2。</translation>
    </message>
    <message>
        <source>On guard until an enemy comes within %1.</source>
        <translation>敵が%1マス以内に来るまで守備。</translation>
    </message>
    <message>
        <source>Low on fuel: it is lost if it runs dry.</source>
        <translation>燃料わずか。尽きると失われます。</translation>
    </message>
    <message>
        <source>Low on fuel.</source>
        <translation>燃料わずか。</translation>
    </message>
    <message>
        <source>Out of ammunition.</source>
        <translation>弾切れ。</translation>
    </message>
    <message>
        <source>Has acted.</source>
        <translation>行動済み。</translation>
    </message>
</context>
<context>
    <name>hexmarch::battle::Usher</name>
    <message>
        <source>Without an order: %1.</source>
        <translation>未行動：%1。</translation>
    </message>
    <message>
        <source>%1 units have had no order.</source>
        <translation>未行動の部隊が%1あります。</translation>
    </message>
    <message>
        <source>You have built nothing, and have %1 to spend.</source>
        <translation>何も生産していません。資金は%1あります。</translation>
    </message>
    <message>
        <source>End the turn?</source>
        <translation>ターンを終了しますか？</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>ターン終了</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Resign?</source>
        <translation>降伏しますか？</translation>
    </message>
    <message>
        <source>Your side leaves the game for good.</source>
        <translation>自軍はこの対戦から退場し、復帰できません。</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>降伏</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Let the computer play</source>
        <translation>コンピューターに任せる</translation>
    </message>
    <message>
        <source>Play it myself</source>
        <translation>自分で操作する</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Run the program</source>
        <translation>プログラムを実行する</translation>
    </message>
    <message>
        <source>Who is to play %1?</source>
        <translation>%1は誰が担当しますか？</translation>
    </message>
    <message>
        <source>Game menu</source>
        <translation>ゲームメニュー</translation>
    </message>
    <message>
        <source>End the turn and save to send…</source>
        <translation>ターンを終了して送信用に保存…</translation>
    </message>
    <message>
        <source>Show the others&apos; moves again</source>
        <translation>ほかの陣営の動きをもう一度見る</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>リプレイを見る</translation>
    </message>
    <message>
        <source>Warn of idle units</source>
        <translation>未行動の部隊を警告</translation>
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
        <source>Resign…</source>
        <translation>降伏…</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>対戦をやめる</translation>
    </message>
    <message>
        <source>This game is not saved</source>
        <translation>この対戦は保存されていません</translation>
    </message>
    <message>
        <source>If you leave now, the orders since the last save are lost.</source>
        <translation>今やめると、前回の保存より後の命令は失われます。</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>保存せずにやめる</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>続ける</translation>
    </message>
</context>
<context>
    <name>hexmarch::board::BoardView</name>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
</context>
<context>
    <name>hexmarch::board::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>ミニマップ</translation>
    </message>
</context>
<context>
    <name>hexmarch::debug::BranchPage</name>
    <message>
        <source>Undo the last change</source>
        <translation>最後の変更を元に戻す</translation>
    </message>
    <message>
        <source>Save the weights…</source>
        <translation>重みを保存…</translation>
    </message>
    <message>
        <source>Load weights…</source>
        <translation>重みを読み込む…</translation>
    </message>
    <message>
        <source>The game and the branch</source>
        <translation>実戦と分岐</translation>
    </message>
    <message>
        <source>Who decides in the branch</source>
        <translation>分岐で判断するコンピューター</translation>
    </message>
    <message>
        <source>Funds of the side to move</source>
        <translation>手番の陣営の資金</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>ここから進める</translation>
    </message>
    <message>
        <source>Play another turn</source>
        <translation>もう1ターン進める</translation>
    </message>
    <message>
        <source>A branch plays on the true position, which the fog hides.</source>
        <translation>分岐は、霧に隠された本当の局面を使います。</translation>
    </message>
    <message>
        <source>Playing the branch…</source>
        <translation>分岐を実行中…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>The game is over in this position.</source>
        <translation>この局面では対戦が終了しています。</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>実戦</translation>
    </message>
    <message>
        <source>In the branch</source>
        <translation>分岐</translation>
    </message>
    <message>
        <source>Click a hex on the board to change it.</source>
        <translation>盤上のマスをクリックして変更します。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Orders that differ: %1 of %2</source>
        <translation>異なる命令：%1／%2</translation>
    </message>
</context>
<context>
    <name>hexmarch::debug::BreakMenu</name>
    <message>
        <source>Break</source>
        <translation>中断条件</translation>
    </message>
    <message>
        <source>On day</source>
        <translation>指定した日</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>A unit of %1</source>
        <translation>%1の部隊</translation>
    </message>
    <message>
        <source>Clear every breakpoint</source>
        <translation>中断条件をすべて解除</translation>
    </message>
    <message>
        <source>Stop a computer before…</source>
        <translation>コンピューターを直前で止める条件</translation>
    </message>
</context>
<context>
    <name>hexmarch::debug::CandidatesPage</name>
    <message>
        <source>Candidates</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>The fog hides the enemy&apos;s reasons, as it hides its units.</source>
        <translation>霧は敵の部隊と同じく、敵の判断理由も隠します。</translation>
    </message>
    <message>
        <source>When a computer has moved, click one of its units on the board to see what it weighed.</source>
        <translation>コンピューターが動いた後、盤上でその部隊をクリックすると、検討した内容が分かります。</translation>
    </message>
    <message>
        <source>No reason came with this order. “Why not?” scores it beside any other, and “What if?” shows what a computer would have done.</source>
        <translation>この命令には理由がありません。「なぜ違う？」でほかの命令と比べられ、「もしも」でコンピューターならどうしたかが分かります。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>評価値</translation>
    </message>
    <message>
        <source>Compared</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>No scores came with this order. “Why not?” tries it against any other.</source>
        <translation>この命令には評価値がありません。「なぜ違う？」でほかの命令と比べられます。</translation>
    </message>
</context>
<context>
    <name>hexmarch::debug::ChangePicker</name>
    <message>
        <source>What a click on the board does</source>
        <translation>盤面をクリックしたときの動作</translation>
    </message>
    <message>
        <source>Block a hex</source>
        <translation>マスをふさぐ</translation>
    </message>
    <message>
        <source>Move a unit</source>
        <translation>部隊を動かす</translation>
    </message>
    <message>
        <source>Remove a unit</source>
        <translation>部隊を取り除く</translation>
    </message>
    <message>
        <source>Change an owner</source>
        <translation>所有者を変える</translation>
    </message>
    <message>
        <source>Lay terrain</source>
        <translation>地形を置く</translation>
    </message>
    <message>
        <source>Lay %1</source>
        <translation>%1を置く</translation>
    </message>
    <message>
        <source>Add a unit for %1</source>
        <translation>%1の部隊を追加</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>追加：%1</translation>
    </message>
</context>
<context>
    <name>hexmarch::debug::Comparison</name>
    <message>
        <source>Terms of the score</source>
        <translation>評価値の内訳</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>差</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>評価値</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>It scores %1.</source>
        <translation>評価値は%1です。</translation>
    </message>
</context>
<context>
    <name>hexmarch::debug::ControlBar</name>
    <message>
        <source>Look through the fog?</source>
        <translation>霧の向こうを見ますか？</translation>
    </message>
    <message>
        <source>You will see every unit and every reason, and the save will note that you looked.</source>
        <translation>すべての部隊と判断理由が見えるようになり、見たことがセーブデータに記録されます。</translation>
    </message>
    <message>
        <source>Reveal all</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>Keep the fog</source>
        <translation>霧を残す</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>マス</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>判断</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>探索波</translation>
    </message>
    <message>
        <source>Break (%1)</source>
        <translation>中断条件（%1）</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>中断条件</translation>
    </message>
    <message>
        <source>Close the panel</source>
        <translation>パネルを閉じる</translation>
    </message>
    <message>
        <source>Move the panel to the bottom</source>
        <translation>パネルを下へ移す</translation>
    </message>
    <message>
        <source>Move the panel to the side</source>
        <translation>パネルを横へ移す</translation>
    </message>
    <message>
        <source>Restore the fog</source>
        <translation>霧を戻す</translation>
    </message>
</context>
<context>
    <name>hexmarch::debug::CoursePlot</name>
    <message>
        <source>Who was ahead</source>
        <translation>形勢</translation>
    </message>
    <message>
        <source>Who was ahead, day by day. Click to see the board as it was.</source>
        <translation>日ごとの形勢です。クリックすると、その時点の盤面を表示します。</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>劣勢</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>優勢</translation>
    </message>
</context>
<context>
    <name>hexmarch::debug::DecisionList</name>
    <message>
        <source>Decisions</source>
        <translation>判断</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search the decisions</source>
        <translation>判断を検索</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>陣営</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>部隊</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Show every decision</source>
        <translation>すべての判断を表示</translation>
    </message>
    <message>
        <source>No decision fits these filters.</source>
        <translation>条件に合う判断はありません。</translation>
    </message>
    <message>
        <source>Each order will be listed here as it is given.</source>
        <translation>命令が出されるたびに、ここに並びます。</translation>
    </message>
</context>
<context>
    <name>hexmarch::debug::Dock</name>
    <message>
        <source>Debug panel</source>
        <translation>デバッグパネル</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>対戦を振り返る</translation>
    </message>
    <message>
        <source>There is no hint.</source>
        <translation>ヒントはありません。</translation>
    </message>
    <message>
        <source>Thinking of a hint…</source>
        <translation>ヒントを考えています…</translation>
    </message>
</context>
<context>
    <name>hexmarch::debug::Easel</name>
    <message>
        <source>In the branch</source>
        <translation>分岐</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>採用</translation>
    </message>
</context>
<context>
    <name>hexmarch::debug::ExportMenu</name>
    <message>
        <source>Export</source>
        <translation>書き出し</translation>
    </message>
    <message>
        <source>This decision as JSON…</source>
        <translation>この判断を JSON で…</translation>
    </message>
    <message>
        <source>The whole trace as JSON…</source>
        <translation>全記録を JSON で…</translation>
    </message>
    <message>
        <source>This position as a map…</source>
        <translation>この局面をマップとして…</translation>
    </message>
    <message>
        <source>The board as a picture…</source>
        <translation>盤面を画像として…</translation>
    </message>
    <message>
        <source>%1, day %2</source>
        <translation>%1、%2日目</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
</context>
<context>
    <name>hexmarch::debug::Inspector</name>
    <message>
        <source>Day %1 · %2 · %3</source>
        <translation>%1日目 · %2 · %3</translation>
    </message>
    <message>
        <source>Hint · Day %1 · %2 · %3</source>
        <translation>ヒント · %1日目 · %2 · %3</translation>
    </message>
    <message>
        <source>Branch · Day %1 · %2 · %3</source>
        <translation>分岐 · %1日目 · %2 · %3</translation>
    </message>
    <message>
        <source>Stopped · Day %1 · %2 · %3</source>
        <translation>中断 · %1日目 · %2 · %3</translation>
    </message>
</context>
<context>
    <name>hexmarch::debug::Journal</name>
    <message>
        <source>Day %1</source>
        <translation>%1日目</translation>
    </message>
    <message>
        <source>%1: hidden by the fog</source>
        <translation>%1：霧で見えません</translation>
    </message>
</context>
<context>
    <name>hexmarch::debug::OverlayMenu</name>
    <message>
        <source>Overlays</source>
        <translation>オーバーレイ</translation>
    </message>
    <message>
        <source>No numbers</source>
        <translation>数値なし</translation>
    </message>
    <message>
        <source>Route and goals compared</source>
        <translation>経路と比較した目標</translation>
    </message>
    <message>
        <source>First to each town</source>
        <translation>各都市への一番乗り</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>任務の割り当て</translation>
    </message>
    <message>
        <source>Guards&apos; territories</source>
        <translation>守備隊の警戒範囲</translation>
    </message>
    <message>
        <source>What it sees and believes</source>
        <translation>視界と推測</translation>
    </message>
</context>
<context>
    <name>hexmarch::debug::Page</name>
    <message>
        <source>Reveal all</source>
        <translation>すべて表示</translation>
    </message>
</context>
<context>
    <name>hexmarch::debug::Panel</name>
    <message>
        <source>No decision is selected.</source>
        <translation>判断が選ばれていません。</translation>
    </message>
    <message>
        <source>The changed position</source>
        <translation>変更後の局面</translation>
    </message>
    <message>
        <source>Stopped before: %1</source>
        <translation>実行前に中断：%1</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>ヒント：%1</translation>
    </message>
    <message>
        <source>In the branch: %1</source>
        <translation>分岐では：%1</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>なぜ違う？</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>もしも</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>The fog hides the enemy&apos;s reasons. “Reveal all” shows them.</source>
        <translation>霧が敵の判断理由を隠しています。「すべて表示」で見られます。</translation>
    </message>
    <message>
        <source>This unit has had no order yet.</source>
        <translation>この部隊はまだ命令を受けていません。</translation>
    </message>
</context>
<context>
    <name>hexmarch::debug::ReviewPage</name>
    <message>
        <source>Leave it where it stands</source>
        <translation>その場から動かさない</translation>
    </message>
    <message>
        <source>Keep the money</source>
        <translation>資金を残す</translation>
    </message>
    <message>
        <source>The orders that cost most</source>
        <translation>損失の大きかった命令</translation>
    </message>
    <message>
        <source>Side to review</source>
        <translation>振り返る陣営</translation>
    </message>
    <message>
        <source>Progress of the review</source>
        <translation>振り返りの進み具合</translation>
    </message>
    <message>
        <source>The review would tell what the fog hides. It opens when the game is over.</source>
        <translation>振り返りでは霧の中が分かってしまうため、対戦の終了後に開きます。</translation>
    </message>
    <message>
        <source>There is nothing to review until an order has been given.</source>
        <translation>命令がまだないため、振り返るものがありません。</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>実戦の手</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>改善案</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>How far the order lowered the side&apos;s prospects, out of 100</source>
        <translation>その命令で陣営の勝算がどれだけ下がったか（100点満点）</translation>
    </message>
    <message>
        <source>Review again</source>
        <translation>もう一度振り返る</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>%1 finds no order to improve on.</source>
        <translation>%1の見るところ、改善すべき命令はありません。</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>改善案：%1</translation>
    </message>
    <message>
        <source>As %1 judges it</source>
        <translation>%1の評価</translation>
    </message>
</context>
<context>
    <name>hexmarch::debug::SearchPage</name>
    <message>
        <source>This plan</source>
        <translation>この作戦</translation>
    </message>
    <message>
        <source>Expected reply</source>
        <translation>予想される応手</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>作戦</translation>
    </message>
    <message>
        <source>Show the expected reply</source>
        <translation>予想される応手を表示</translation>
    </message>
    <message>
        <source>Time by phase</source>
        <translation>段階ごとの時間</translation>
    </message>
    <message>
        <source>Select a computer&apos;s decision to see how it searched.</source>
        <translation>コンピューターの判断を選ぶと、探索の様子を表示します。</translation>
    </message>
    <message>
        <source>Asking the computer again…</source>
        <translation>コンピューターに尋ね直しています…</translation>
    </message>
    <message>
        <source>The search is not part of the record.</source>
        <translation>探索の内容は記録に含まれていません。</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>作戦</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>評価値</translation>
    </message>
    <message>
        <source>%1 played no turns out for this decision. The general does so for its units&apos; moves.</source>
        <translation>%1はこの判断でターンの先読みをしていません。将軍は部隊を動かすときに先読みします。</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>段階</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Positions looked at: %1</source>
        <translation>調べた局面：%1</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最善</translation>
    </message>
    <message>
        <source>This</source>
        <translation>この案</translation>
    </message>
    <message>
        <source>Plans for the whole turn</source>
        <translation>ターン全体の作戦</translation>
    </message>
    <message>
        <source>The general plans its turn before its first order, then checks each order as it comes.</source>
        <translation>将軍は最初の命令の前にターンの作戦を立て、その後は命令をひとつずつ確かめます。</translation>
    </message>
</context>
<context>
    <name>hexmarch::debug::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Every order so far, by day. Click or drag to go back to one.</source>
        <translation>これまでの命令を日ごとに並べています。クリックかドラッグでさかのぼれます。</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>%1日目</translation>
    </message>
</context>
<context>
    <name>hexmarch::debug::WeightsEditor</name>
    <message>
        <source>Weights</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>The weights could not be read.</source>
        <translation>重みを読み込めませんでした。</translation>
    </message>
</context>
<context>
    <name>hexmarch::debug::WhyNotPage</name>
    <message>
        <source>Orders that were not given</source>
        <translation>選ばれなかった命令</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>部隊</translation>
    </message>
    <message>
        <source>Select a decision first: click a unit on the board.</source>
        <translation>まず盤上の部隊をクリックして、判断を選んでください。</translation>
    </message>
    <message>
        <source>A new unit</source>
        <translation>新しい部隊</translation>
    </message>
    <message>
        <source>Click a hex or an enemy on the board.</source>
        <translation>盤上のマスか敵をクリックしてください。</translation>
    </message>
    <message>
        <source>Click where it would be built.</source>
        <translation>生産する場所をクリックしてください。</translation>
    </message>
    <message>
        <source>At %1, as %2 scores it:</source>
        <translation>%1 についての%2の評価：</translation>
    </message>
    <message>
        <source>At %1, by the rules:</source>
        <translation>%1 についてのルール上の判定：</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>評価値</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>不可</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>可</translation>
    </message>
    <message>
        <source>Asked about</source>
        <translation>尋ねた命令</translation>
    </message>
    <message>
        <source>The rules allow it.</source>
        <translation>ルール上は可能です。</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>実際の命令</translation>
    </message>
    <message>
        <source>This</source>
        <translation>この案</translation>
    </message>
</context>
<context>
    <name>hexmarch::editor::BalanceChart</name>
    <message>
        <source>Wins by side</source>
        <translation>陣営別の勝利数</translation>
    </message>
    <message>
        <source>When games ended</source>
        <translation>決着した日</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>%1日目</translation>
    </message>
</context>
<context>
    <name>hexmarch::editor::BalancePanel</name>
    <message>
        <source>Games</source>
        <translation>対戦数</translation>
    </message>
    <message>
        <source>Day limit</source>
        <translation>制限日数</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Show where they fought</source>
        <translation>戦闘のあった場所を表示</translation>
    </message>
    <message>
        <source>Computer player</source>
        <translation>コンピューター</translation>
    </message>
    <message>
        <source>After this day, most properties win. A map&apos;s own limit comes first.</source>
        <translation>この日が終わると、拠点の多い陣営が勝ちます。マップ自体の制限日数が優先されます。</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>終了した対戦</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日数</translation>
    </message>
    <message>
        <source>Watch this game</source>
        <translation>この対戦を観戦</translation>
    </message>
    <message>
        <source>The test has stopped</source>
        <translation>テストが停止しました</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>The computer plays every side, many times over. Keep editing while it does.</source>
        <translation>コンピューターが全陣営を受け持ち、何度も対戦します。その間も編集を続けられます。</translation>
    </message>
    <message>
        <source>The map has changed since this test began.</source>
        <translation>テストの開始後にマップが変更されています。</translation>
    </message>
    <message>
        <source>%1: a draw on day %2</source>
        <translation>%1：%2日目に引き分け</translation>
    </message>
    <message>
        <source>%1: %2 leads at the limit, day %3</source>
        <translation>%1：制限の%3日目に%2が優勢</translation>
    </message>
    <message>
        <source>%1: %2 wins on day %3</source>
        <translation>%1：%3日目に%2が勝利</translation>
    </message>
    <message>
        <source>No side is ahead by more than luck.</source>
        <translation>偶然を超えて有利な陣営はありません。</translation>
    </message>
    <message>
        <source>%1 wins more than its share.</source>
        <translation>%1が勝ちすぎています。</translation>
    </message>
    <message>
        <source>%1 wins less than its share.</source>
        <translation>%1の勝ちが少なすぎます。</translation>
    </message>
    <message>
        <source>The map is even on paper, so turn order is the likely cause. Try more funds for the side that loses.</source>
        <translation>条件は互角なので、原因はおそらく手番の順です。負けている陣営の資金を増やしてみてください。</translation>
    </message>
    <message>
        <source>A typical game ends on day %1; %2 of %3 ran to the limit.</source>
        <translation>多くは%1日目ごろに決着します。制限日数まで続いたのは%3戦中%2戦です。</translation>
    </message>
</context>
<context>
    <name>hexmarch::editor::BalanceTest</name>
    <message>
        <source>Playing game %1 again…</source>
        <translation>第%1戦を再現中…</translation>
    </message>
</context>
<context>
    <name>hexmarch::editor::Canvas</name>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Nothing was selected, so that applied to the whole map.</source>
        <translation>何も選択されていないため、マップ全体に適用しました。</translation>
    </message>
    <message>
        <source>The map cannot be turned</source>
        <translation>マップを回転できません</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 arrives on day %2</source>
        <translation>%1が%2日目に到着</translation>
    </message>
</context>
<context>
    <name>hexmarch::editor::CommandBar</name>
    <message>
        <source>Leave the editor</source>
        <translation>エディターを終了</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Open or import…</source>
        <translation>開く・取り込む…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使ったマップ</translation>
    </message>
    <message>
        <source>Export for Tiled…</source>
        <translation>Tiled 用に書き出す…</translation>
    </message>
    <message>
        <source>Export a picture…</source>
        <translation>画像を書き出す…</translation>
    </message>
    <message>
        <source>Export a pack to share…</source>
        <translation>共有用パックを書き出す…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Map settings</source>
        <translation>マップ設定</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>サイズ変更</translation>
    </message>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Whole map</source>
        <translation>マップ全体</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>ブラシの大きさ</translation>
    </message>
    <message>
        <source>Brush size (%1 and %2)</source>
        <translation>ブラシの大きさ（%1 と %2）</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>対称</translation>
    </message>
    <message>
        <source>Copies every stroke for the other players (%1)</source>
        <translation>描いた内容をほかのプレイヤー側にも複製します（%1）</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>プレイヤーを追加</translation>
    </message>
    <message>
        <source>The map now has %1 players, one for each copy.</source>
        <translation>複製の数に合わせて、プレイヤーを%1人にしました。</translation>
    </message>
</context>
<context>
    <name>hexmarch::editor::Desk</name>
    <message>
        <source>Open maps</source>
        <translation>開いているマップ</translation>
    </message>
    <message>
        <source>Work that was not saved last time has been recovered.</source>
        <translation>前回保存されなかった作業を復元しました。</translation>
    </message>
    <message>
        <source>The map cannot be opened</source>
        <translation>マップを開けません</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>The pack cannot be opened</source>
        <translation>パックを開けません</translation>
    </message>
    <message>
        <source>Maps added to your own: %1.</source>
        <translation>自作マップに追加した数：%1。</translation>
    </message>
    <message>
        <source>Name the map</source>
        <translation>マップに名前を付ける</translation>
    </message>
    <message>
        <source>Save the map as</source>
        <translation>マップに名前を付けて保存</translation>
    </message>
    <message>
        <source>Hexmarch maps</source>
        <translation>Hexmarch のマップ</translation>
    </message>
    <message>
        <source>No recovery copy can be kept. %1</source>
        <translation>復元用のコピーを保存できません。%1</translation>
    </message>
    <message>
        <source>Save “%1”?</source>
        <translation>「%1」を保存しますか？</translation>
    </message>
    <message>
        <source>It has changes that are not saved.</source>
        <translation>保存していない変更があります。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>保存しない</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>The map was not saved</source>
        <translation>マップを保存できませんでした</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1 として保存しました</translation>
    </message>
</context>
<context>
    <name>hexmarch::editor::Document</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
</context>
<context>
    <name>hexmarch::editor::EditorScreen</name>
    <message>
        <source>Palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Map editor</source>
        <translation>マップエディター</translation>
    </message>
    <message>
        <source>Choose a picture on the left and drag on the map. With a **symmetry** on, every stroke is copied for the other players.

- A right click takes up what is under the mouse. Dragging with the right or middle button pans, and the wheel zooms.
- Shift and a click carries on in a straight line from the last stroke.
- **Select** drags units, buildings and boxes of land; hold Ctrl to copy. Select one unit to change its health, stance or cargo.
- Flipping and turning act on the selection, or with none on the whole map.

**Problems** and **Fairness** follow each edit. **Balance** has the computer play the map many times. **Playtest** starts a game at once, and brings you back here.</source>
        <translation>左で絵を選び、マップ上をドラッグします。**対称**をオンにすると、描いた内容がほかのプレイヤー側にも複製されます。

- 右クリックでマウスの下のものを拾います。右ボタンか中ボタンのドラッグでスクロール、ホイールで拡大・縮小します。
- Shift を押しながらクリックすると、直前の位置から直線を引きます。
- **選択**では部隊、建物、範囲をドラッグで動かせます。Ctrl を押しながらだとコピーします。部隊をひとつ選ぶと、耐久、態勢、搭載部隊を変更できます。
- 反転と回転は選択範囲に、選択がなければマップ全体に働きます。

**問題**と**公平性**は編集のたびに更新されます。**バランス**ではコンピューターがこのマップで何度も対戦します。**テストプレイ**ではすぐに対戦が始まり、終わるとここへ戻ります。</translation>
    </message>
</context>
<context>
    <name>hexmarch::editor::FairnessPanel</name>
    <message>
        <source>Properties by side</source>
        <translation>陣営別の拠点</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>陣営</translation>
    </message>
    <message>
        <source>Owns</source>
        <translation>所有</translation>
    </message>
    <message>
        <source>First</source>
        <translation>先着</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>同着</translation>
    </message>
    <message>
        <source>Neutral properties that it reaches before any enemy</source>
        <translation>どの敵よりも先に着ける中立拠点</translation>
    </message>
    <message>
        <source>Those that an enemy reaches on the same day</source>
        <translation>敵も同じ日に着く中立拠点</translation>
    </message>
    <message>
        <source>Show who gets where first</source>
        <translation>一番乗りを表示</translation>
    </message>
    <message>
        <source>Each ring gives the first side to arrive on foot, and the day. = is a tie.</source>
        <translation>輪は、徒歩で最初に着く陣営とその日を示します。= は同着です。</translation>
    </message>
    <message>
        <source>Fair on paper</source>
        <translation>条件は公平</translation>
    </message>
    <message>
        <source>Nearly fair</source>
        <translation>ほぼ公平</translation>
    </message>
    <message>
        <source>Not fair</source>
        <translation>不公平</translation>
    </message>
    <message>
        <source>No opponents yet</source>
        <translation>まだ対戦相手がいません</translation>
    </message>
    <message>
        <source>Every side starts with as much, and reaches as many properties as soon. The balance test shows what moving first is worth.</source>
        <translation>どの陣営も初期条件が同じで、同じ数の拠点に同じ早さで着けます。先手の有利さはバランステストで分かります。</translation>
    </message>
</context>
<context>
    <name>hexmarch::editor::ImportDialog</name>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 の取り込み</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>取り込む</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Tile and uses</source>
        <translation>タイルと使用数</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>変換先</translation>
    </message>
    <message>
        <source>These tiles do not say what they are. Click a terrain for each; several can be selected at once.</source>
        <translation>これらのタイルは種類が不明です。それぞれの地形をクリックしてください。複数まとめて選択できます。</translation>
    </message>
</context>
<context>
    <name>hexmarch::editor::Inspector</name>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>開いた時点</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>公平性</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>バランス</translation>
    </message>
</context>
<context>
    <name>hexmarch::editor::MapPreview</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
</context>
<context>
    <name>hexmarch::editor::NewMapDialog</name>
    <message>
        <source>A generated landscape</source>
        <translation>自動生成した地形</translation>
    </message>
    <message>
        <source>Open plains, with a base for each player</source>
        <translation>平地と、各プレイヤーの基地だけ</translation>
    </message>
    <message>
        <source>New map</source>
        <translation>新規マップ</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
</context>
<context>
    <name>hexmarch::editor::PackDialog</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Pack maps to share</source>
        <translation>共有用にマップをまとめる</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出す…</translation>
    </message>
</context>
<context>
    <name>hexmarch::editor::Palette</name>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>拠点</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>部隊</translation>
    </message>
    <message>
        <source>Change owner</source>
        <translation>所有者を変更</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>プレイヤーを追加</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>中立</translation>
    </message>
    <message>
        <source>Nothing can enter it.</source>
        <translation>何も進入できません。</translation>
    </message>
    <message>
        <source>Cover %1%. Move cost: %2.</source>
        <translation>防御 %1%。移動コスト：%2。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 の%1</translation>
    </message>
</context>
<context>
    <name>hexmarch::editor::PlaytestButton</name>
    <message>
        <source>Who plays</source>
        <translation>担当</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <translation>%1でプレイ</translation>
    </message>
    <message>
        <source>Play every side</source>
        <translation>全陣営を自分で操作</translation>
    </message>
    <message>
        <source>Against: %1</source>
        <translation>相手：%1</translation>
    </message>
</context>
<context>
    <name>hexmarch::editor::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>No problems. The map is ready to play.</source>
        <translation>問題はありません。このマップで遊べます。</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>ほか%1件。</translation>
    </message>
</context>
<context>
    <name>hexmarch::editor::RecipeForm</name>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>山</translation>
    </message>
    <message>
        <source>Towns</source>
        <translation>都市</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>対称</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>From 50%, players may start on islands of their own.</source>
        <translation>50%以上では、各プレイヤーが別々の島から始まることがあります。</translation>
    </message>
    <message>
        <source>For each hundred hexes of land.</source>
        <translation>陸地100マスあたりの数です。</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>作り直す</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
</context>
<context>
    <name>hexmarch::editor::ResizeDialog</name>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>An odd number on the left adds a row, so that every hex keeps its neighbours.</source>
        <translation>左に奇数を指定すると、マスの隣接関係を保つために1行増えます。</translation>
    </message>
    <message>
        <source>Fill with</source>
        <translation>埋める地形</translation>
    </message>
    <message>
        <source>Sea or plains, to match</source>
        <translation>周りに合わせて海か平地</translation>
    </message>
    <message>
        <source>Columns and rows to add at each edge. A number below 0 takes them away.</source>
        <translation>各辺に加える列と行の数です。負の数を指定すると削ります。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation>マップのサイズ変更</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>サイズ変更</translation>
    </message>
    <message>
        <source>Cut off with the edge: properties %1, units %2.</source>
        <translation>端と一緒に削られるもの：拠点 %1、部隊 %2。</translation>
    </message>
</context>
<context>
    <name>hexmarch::editor::Selector</name>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>変更：%1</translation>
    </message>
</context>
<context>
    <name>hexmarch::editor::SettingsDialog</name>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>増援</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Map settings</source>
        <translation>マップ設定</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>hexmarch::editor::StatusLine</name>
    <message>
        <source>Drag to paint. A right click takes up what is there.</source>
        <translation>ドラッグで描きます。右クリックでそこにあるものを拾います。</translation>
    </message>
    <message>
        <source>Drag from one end of the line to the other.</source>
        <translation>直線の端から端までドラッグします。</translation>
    </message>
    <message>
        <source>Drag from one end of the road to the other. It bridges water.</source>
        <translation>道路の端から端までドラッグします。水の上は橋になります。</translation>
    </message>
    <message>
        <source>Click to fill all the joined hexes of one terrain.</source>
        <translation>クリックすると、つながった同じ地形を塗りつぶします。</translation>
    </message>
    <message>
        <source>Click a hex to paint with what is on it.</source>
        <translation>マスをクリックすると、そこにあるもので描けます。</translation>
    </message>
    <message>
        <source>Start on a unit to erase units alone, or elsewhere to leave bare plains.</source>
        <translation>部隊の上から始めると部隊だけを消し、ほかから始めると平地に戻します。</translation>
    </message>
    <message>
        <source>Click to put it down. It can be flipped and turned first.</source>
        <translation>クリックで配置します。その前に反転や回転もできます。</translation>
    </message>
    <message>
        <source>Drag out a box, or drag a unit, a building or the selection. Ctrl copies.</source>
        <translation>ドラッグで範囲を選ぶか、部隊、建物、選択範囲を動かします。Ctrl でコピー。</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>問題：%1件</translation>
    </message>
</context>
<context>
    <name>hexmarch::editor::UnitForm</name>
    <message>
        <source>Health</source>
        <translation>耐久</translation>
    </message>
    <message>
        <source>Territory</source>
        <translation>警戒範囲</translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation>到着</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>開始時</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>搭載</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>燃料</translation>
    </message>
    <message>
        <source>Ammo</source>
        <translation>弾薬</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>占領</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>態勢</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>守備</translation>
    </message>
    <message>
        <source>A guard holds its place until an enemy enters its territory.</source>
        <translation>守備隊は、敵が警戒範囲に入るまで持ち場を動きません。</translation>
    </message>
    <message>
        <source>Give a day, and the unit comes in that day&apos;s wave.</source>
        <translation>日を指定すると、その日の増援として到着します。</translation>
    </message>
    <message>
        <source>Points towards capturing the property that it stands on.</source>
        <translation>今いる拠点の占領の進み具合です。</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Change %1…</source>
        <translation>%1を変更…</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>hexmarch::kit::Job</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::Briefing</name>
    <message>
        <source>The mission&apos;s map</source>
        <translation>ミッションのマップ</translation>
    </message>
    <message>
        <source>With %1, played by %2</source>
        <translation>同盟軍：%1（%2）</translation>
    </message>
    <message>
        <source>Against %1, played by %2</source>
        <translation>敵軍：%1（%2）</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>その後</translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::CampaignScreen</name>
    <message>
        <source>Watch a solution</source>
        <translation>解答例を見る</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>キャンペーン</translation>
    </message>
    <message>
        <source>Campaign map</source>
        <translation>キャンペーンの地図</translation>
    </message>
    <message>
        <source>Your progress cannot be read</source>
        <translation>進行状況を読み込めません</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>星 %1／%2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1／%2</translation>
    </message>
    <message>
        <source>Win mission %1 to open this one.</source>
        <translation>ミッション%1に勝利すると挑戦できます。</translation>
    </message>
    <message>
        <source>The solution cannot be shown</source>
        <translation>解答例を表示できません</translation>
    </message>
    <message>
        <source>Campaign and puzzles</source>
        <translation>キャンペーンとパズル</translation>
    </message>
    <message>
        <source>Click a number on the map to read its briefing, then press **Start**.

Any win earns a bronze medal. The briefing says what silver and gold take, and your best medal is kept. You can play a mission again as often as you like.

Puzzles are all open from the start, and get harder as they go. In a puzzle, **Hint** gives you a nudge and **Start again** sets the pieces back.

To play somebody else&apos;s campaign, drop its pack on the window.</source>
        <translation>地図の番号をクリックして作戦説明を読み、**スタート**を押します。

勝てば銅メダルです。銀と金の条件は作戦説明に書かれていて、最高のメダルが記録に残ります。ミッションには何度でも挑戦できます。

パズルは最初からすべて選べ、後になるほど難しくなります。パズルでは**ヒント**で手がかりを得られ、**最初から**で配置を元に戻せます。

ほかの人が作ったキャンペーンで遊ぶには、そのパックをウィンドウにドロップします。</translation>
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
        <translation>トピック</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>キー：%1</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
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
        <translation>Hexmarch は都市を奪い合う戦争ゲームです。運の要素はなく、予測どおりの結果になります。

## ターンの流れ

1. 所有する拠点から収入が入ります。
2. 各部隊は1回移動し、続けて攻撃、占領、待機のどれかを行えます。部隊をクリックし、行き先か攻撃する相手をクリックします。
3. 空いている工場、空港、港をクリックして生産します。新しい部隊は次のターンから動けます。
4. ターンを終了します。

## 勝利条件

敵の司令部を占領するか、敵の部隊と生産拠点をなくせば勝利です。別の目標があるマップでは、画面の上に表示されます。

初めての方は、キャンペーンの最初の3ミッションで遊びながら覚えられます。</translation>
    </message>
    <message>
        <source>Moving and capturing</source>
        <translation>移動と占領</translation>
    </message>
    <message>
        <source>Each hex costs move to enter. Roads are cheap; forests and hills slow vehicles; only foot soldiers cross mountains and rivers.

A unit passes through friends, never enemies, and must stop when it enters a hex beside an enemy.

Infantry and bazookas capture. Each turn they add their health to the capture, so a healthy one takes two turns. Leaving or dying starts it over.

Trucks, helicopters and landers carry other units. Move a unit on to a carrier to board it.</source>
        <translation>マスに入るたびに移動力を使います。道路は進みやすく、森と丘では車両が遅くなり、山と川は徒歩の部隊しか越えられません。

味方のいるマスは通れますが、敵のいるマスは通れません。敵の隣のマスに入ると、そこで止まります。

占領できるのは歩兵とバズーカ兵です。毎ターン耐久のぶんだけ占領が進み、無傷なら2ターンで完了します。離れたり倒されたりすると、最初からやり直しです。

補給車、輸送ヘリ、輸送船はほかの部隊を運べます。部隊をそのマスへ動かすと搭乗します。</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>Damage depends on the two kinds of unit and on the attacker&apos;s health. Cover lessens it, and each of the attacker&apos;s friends beside the target adds to it. A survivor strikes back, so it pays to hit first.

Artillery, rockets and battleships fire from afar. They move or fire, and never strike back.

Your own properties repair and resupply the units that stand on them. Aircraft and ships that run out of fuel are lost.

Under fog you see only what your units see. Forests hide whoever is in them from all but a neighbour, and a move that meets a hidden enemy ends there.</source>
        <translation>ダメージは、双方の部隊の種類と攻撃側の耐久で決まります。地形の防御で減り、標的の隣にいる攻撃側の味方の数だけ増えます。生き残った側は反撃するので、先に撃つほうが有利です。

自走砲、ロケット砲、戦艦は遠くから攻撃します。移動か攻撃の一方しかできず、反撃もしません。

自軍の拠点にいる部隊は、修理と補給を受けます。燃料が尽きた航空機と艦船は失われます。

霧の中では、自軍の部隊の視界しか見えません。森の中の部隊は隣からしか見えず、移動中に隠れた敵と出会うと、そこで止まります。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>The game is saved after every order, and **Continue** goes on from there.

Drop a file on the window to open it: a save, a replay, a map or a pack. Maps from Battle for Wesnoth and hexagonal maps from Tiled open too.

Maps that you save in the editor, and maps from packs, are listed under **Skirmish**.</source>
        <translation>ゲームは命令のたびに保存され、**つづきから**で再開できます。

セーブデータ、リプレイ、マップ、パックは、ウィンドウにドロップすると開きます。Battle for Wesnoth のマップと、Tiled の六角形マップも開けます。

エディターで保存したマップとパックのマップは、**フリー対戦**の一覧に入ります。</translation>
    </message>
    <message>
        <source>About</source>
        <translation>このゲームについて</translation>
    </message>
    <message>
        <source>Hexmarch %1

The code, the art and the music are under the MIT licence. Built with Qt %2.</source>
        <translation>Hexmarch %1

コード、絵、音楽は MIT ライセンスです。Qt %2 を使用しています。</translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::KeysPage</name>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Second key</source>
        <translation>キー2</translation>
    </message>
    <message>
        <source>Third key</source>
        <translation>キー3</translation>
    </message>
    <message>
        <source>Remove key</source>
        <translation>キーを解除</translation>
    </message>
    <message>
        <source>Restore all</source>
        <translation>すべて初期設定に戻す</translation>
    </message>
    <message>
        <source>Click a key to change it.</source>
        <translation>変更するキーをクリックしてください。</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>キーを入力</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>新しいキーを押してください。Esc で元のままにします。</translation>
    </message>
    <message>
        <source>%1 was taken from: %2</source>
        <translation>%1 の割り当てを次の操作から外しました：%2</translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::Launcher</name>
    <message>
        <source>This file cannot be opened</source>
        <translation>このファイルは開けません</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>Maps added from %1: %2</source>
        <translation>%1 から追加したマップ：%2</translation>
    </message>
    <message>
        <source>The battle cannot start</source>
        <translation>対戦を開始できません</translation>
    </message>
    <message>
        <source>None is installed in %1.</source>
        <translation>%1 にインストールされていません。</translation>
    </message>
    <message>
        <source>A campaign cannot be read</source>
        <translation>読み込めないキャンペーンがあります</translation>
    </message>
    <message>
        <source>Reading the missions…</source>
        <translation>ミッションを読み込み中…</translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::MainWindow</name>
    <message>
        <source>Sound off</source>
        <translation>サウンド：オフ</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>サウンド：オン</translation>
    </message>
    <message>
        <source>The settings were not saved</source>
        <translation>設定を保存できませんでした</translation>
    </message>
    <message>
        <source>%1 cannot be written. The disk may be full, or the folder read-only. Your changes hold until you quit.</source>
        <translation>%1 に書き込めません。ディスクに空きがないか、フォルダーが読み取り専用の可能性があります。変更は終了するまで有効です。</translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::MapList</name>
    <message>
        <source>Maps</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Random map</source>
        <translation>ランダムマップ</translation>
    </message>
    <message>
        <source>Any size, 2 to 9 sides</source>
        <translation>サイズ自由、2〜9陣営</translation>
    </message>
    <message>
        <source>A new land every time.</source>
        <translation>毎回新しい土地で戦えます。</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>読み込めません</translation>
    </message>
    <message>
        <source>%1 sides</source>
        <translation>%1陣営</translation>
    </message>
    <message>
        <source>defence</source>
        <translation>防衛</translation>
    </message>
    <message>
        <source>fog</source>
        <translation>索敵</translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::MissionRun</name>
    <message>
        <source>Onwards</source>
        <translation>次へ進む</translation>
    </message>
    <message>
        <source>This is the board as the computer saw it, with what it weighed. Look around, then go back to the game.</source>
        <translation>これはコンピューターから見た盤面と、検討した内容です。確認したら対戦に戻りましょう。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Hint %1 of %2: %3</source>
        <translation>ヒント %1／%2：%3</translation>
    </message>
    <message>
        <source>No medal: the sides changed hands during this game.</source>
        <translation>対戦中に担当が替わったため、メダルはありません。</translation>
    </message>
    <message>
        <source>Your medal could not be saved</source>
        <translation>メダルを保存できませんでした</translation>
    </message>
    <message>
        <source>It counts until you quit, and is saved if there is a way by then.</source>
        <translation>終了するまでは有効で、それまでに書き込めるようになれば保存されます。</translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::OptionsForm</name>
    <message>
        <source>Fog of war</source>
        <translation>索敵（霧）</translation>
    </message>
    <message>
        <source>The map&apos;s own</source>
        <translation>マップの設定どおり</translation>
    </message>
    <message>
        <source>Conquest</source>
        <translation>制圧</translation>
    </message>
    <message>
        <source>Lead at a day limit</source>
        <translation>制限日数で判定</translation>
    </message>
    <message>
        <source>Hold properties</source>
        <translation>拠点の確保</translation>
    </message>
    <message>
        <source>Paid by each property each day</source>
        <translation>拠点ひとつあたりの毎日の収入</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>別のファイル…</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日数</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>拠点</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>収入</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>These rules cannot be used</source>
        <translation>このルールは使えません</translation>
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
        <translation>続きは誰が担当しますか？</translation>
    </message>
    <message>
        <source>This game was played with an outside bot. Opening a save never starts a program, so a built-in player takes its place unless you set the bot up again.</source>
        <translation>この対戦には外部ボットが参加していました。セーブデータを開いただけでプログラムを起動することはないため、ボットを設定し直さなければ内蔵のプレイヤーが引き継ぎます。</translation>
    </message>
    <message>
        <source>%1 was played by: %2</source>
        <translation>%1の担当：%2</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::SeatPicker</name>
    <message>
        <source>Person</source>
        <translation>人間</translation>
    </message>
    <message>
        <source>Plays at this screen.</source>
        <translation>この画面で操作します。</translation>
    </message>
    <message>
        <source>Outside bot</source>
        <translation>外部ボット</translation>
    </message>
    <message>
        <source>A program of your own.</source>
        <translation>自作のプログラムです。</translation>
    </message>
    <message>
        <source>Who plays %1</source>
        <translation>%1の担当</translation>
    </message>
    <message>
        <source>The command that starts the bot</source>
        <translation>ボットを起動するコマンド</translation>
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
        <translation>一般</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字の大きさ</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>特大</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>動き</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>アニメーション速度</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>遅い</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>速い</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>より速い</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最速</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>アニメーションなし</translation>
    </message>
    <message>
        <source>Reduce motion: no gliding, flashing or shaking</source>
        <translation>動きを減らす（移動、点滅、揺れの演出なし）</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>効果音</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>An editor, debug panel or arcade game that is open now changes in full the next time.</source>
        <translation>今開いているエディター、デバッグパネル、アーケードは、次に開いたときにすべて切り替わります。</translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::SideTable</name>
    <message>
        <source>Side</source>
        <translation>陣営</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>担当</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Funds</source>
        <translation>資金</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>ハンデ</translation>
    </message>
    <message>
        <source>The team of %1</source>
        <translation>%1のチーム</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>単独</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>チーム%1</translation>
    </message>
    <message>
        <source>The starting funds of %1</source>
        <translation>%1の初期資金</translation>
    </message>
    <message>
        <source>The handicap of %1</source>
        <translation>%1のハンデ</translation>
    </message>
    <message>
        <source>The share of the usual income that this side gets</source>
        <translation>この陣営が受け取る、通常の収入に対する割合</translation>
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
        <translation>編集</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Search the maps</source>
        <translation>マップを検索</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Preview of the map</source>
        <translation>マップのプレビュー</translation>
    </message>
    <message>
        <source>Open a copy of this map in the editor</source>
        <translation>このマップのコピーをエディターで開く</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Preparing the map…</source>
        <translation>マップを準備中…</translation>
    </message>
    <message>
        <source>Pick a map on the left, or drop a map file on the window. **Random map** makes a new one.

## Sides

Any side can be a person, a computer or an outside bot. Several people take turns at this screen; with none, you watch. Sides on one team share their sight and their win.

**Funds** is what a side starts with. **Handicap** is its share of the usual income. No computer sees through fog or gets more than you give it here.

## Options

**Goal** adds a way to win besides conquest. **Income** is what each property pays. **Rules** takes a TOML file with other prices or new units; the save keeps a copy.</source>
        <translation>左でマップを選ぶか、マップのファイルをウィンドウにドロップします。**ランダムマップ**では新しいマップを作ります。

## 陣営

どの陣営も、人間、コンピューター、外部ボットのどれかが担当できます。人間が複数ならこの画面で交代しながら遊び、いなければ観戦になります。同じチームの陣営は、視界と勝利を共有します。

**資金**は陣営の初期資金、**ハンデ**は通常の収入に対する割合です。コンピューターが霧の中をのぞいたり、ここで決めた以上の資金を得たりすることはありません。

## オプション

**目標**は、制圧以外の勝ち方を加えます。**収入**は拠点ひとつあたりの額です。**ルール**には、価格を変えたり部隊を加えたりした TOML ファイルを指定でき、そのコピーがセーブデータに入ります。</translation>
    </message>
</context>
<context>
    <name>hexmarch::shell::TitleScreen</name>
    <message>
        <source>A war over towns, one hex at a time</source>
        <translation>1マスずつ進める、都市争奪戦</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Quick battle</source>
        <translation>クイック対戦</translation>
    </message>
    <message>
        <source>Straight into a duel with the computer</source>
        <translation>すぐにコンピューターと一騎打ち</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>キャンペーン</translation>
    </message>
    <message>
        <source>Twelve missions. New players start here</source>
        <translation>全12ミッション。初めての方はこちら</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>フリー対戦</translation>
    </message>
    <message>
        <source>Choose the map, the sides and the rules</source>
        <translation>マップ、陣営、ルールを選んで対戦</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Win this turn, or hold out</source>
        <translation>このターンで勝つか、耐え抜くか</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>エディター</translation>
    </message>
    <message>
        <source>Draw a map, and test that it is fair</source>
        <translation>マップを描いて、公平さを確かめる</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>アーケード</translation>
    </message>
    <message>
        <source>Three small games</source>
        <translation>3つのミニゲーム</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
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
        <translation>%1、%2日目</translation>
    </message>
    <message>
        <source>No game under way</source>
        <translation>進行中の対戦はありません</translation>
    </message>
</context>
</TS>
