<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.roundel.Roundel</id>
  <name>Roundel</name>
  <summary>Tic-tac-toe, Reversi and an arcade shooter</summary>
  <summary xml:lang="de">Tic-Tac-Toe, Reversi und ein Arcade-Shooter</summary>
  <summary xml:lang="es">Tres en raya, Reversi y un arcade de disparos</summary>
  <summary xml:lang="fr">Morpion, Reversi et un jeu de tir d’arcade</summary>
  <summary xml:lang="ja">三目並べ、リバーシ、シューティング</summary>
  <summary xml:lang="pt-BR">Jogo da velha, Reversi e um arcade de tiro</summary>
  <summary xml:lang="ru">Крестики-нолики, реверси и аркадный тир</summary>
  <summary xml:lang="zh-CN">井字棋、黑白棋和街机射击</summary>
  <summary xml:lang="zh-TW">井字遊戲、黑白棋和街機射擊</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <developer_name>The Roundel developers</developer_name>
  <description>
    <p>
      Play classic or Ultimate tic-tac-toe, or Reversi on a board that you can tilt and turn, against a friend or the
      computer. In Hit UFO, shoot down waves of flying saucers, alone or beside a friend.
    </p>
    <p xml:lang="de">Spiel klassisches oder Ultimate Tic-Tac-Toe oder Reversi auf einem Brett, das sich kippen und drehen lässt, zu zweit oder gegen den Computer. In Hit UFO schießt du Wellen von Ufos ab, allein oder zu zweit.</p>
    <p xml:lang="es">Juega a tres en raya clásico o Ultimate, o a Reversi en un tablero que puedes inclinar y girar, contra un amigo o contra la máquina. En Hit UFO, derriba oleadas de platillos volantes, a solas o junto a un amigo.</p>
    <p xml:lang="fr">Jouez au morpion classique ou ultime, ou à Reversi sur un plateau qui s’incline et tourne, contre un ami ou l’ordinateur. Dans Hit UFO, abattez des vagues de soucoupes volantes, seul ou à deux.</p>
    <p xml:lang="ja">クラシックやアルティメットの三目並べと、盤を傾けたり回したりできるリバーシを、友だちやコンピューターと対戦できます。ヒットUFOでは、次々に現れる円盤をひとりでもふたりでも撃ち落とせます。</p>
    <p xml:lang="pt-BR">Jogue o jogo da velha clássico ou Ultimate, ou Reversi em um tabuleiro que inclina e gira, contra um amigo ou o computador. Em Hit UFO, derrube ondas de discos voadores, sozinho ou ao lado de um amigo.</p>
    <p xml:lang="ru">Играйте в обычные или большие крестики-нолики и в реверси на доске, которую можно наклонять и вращать, с другом или с компьютером. В «Сбей НЛО» сбивайте волны летающих тарелок в одиночку или вдвоём.</p>
    <p xml:lang="zh-CN">与朋友或电脑下经典或终极井字棋，或在可以倾斜、旋转的棋盘上下黑白棋。在打飞碟中，独自或与朋友并肩击落一波波飞碟。</p>
    <p xml:lang="zh-TW">和朋友或電腦玩經典或終極井字遊戲，或在可以傾斜、旋轉的棋盤上下黑白棋。在打飛碟中，獨自或與朋友並肩擊落一波波飛碟。</p>
    <p>
      Every game can be continued later, and every result is kept to review and learn from. Roundel works by mouse, touch,
      keyboard and screen reader, and makes no network connection.
    </p>
    <p xml:lang="de">Jedes Spiel lässt sich später fortsetzen, und jedes Ergebnis bleibt zum Auswerten und Lernen erhalten. Roundel funktioniert mit Maus, Touch, Tastatur und Screenreader und geht nie ins Netz.</p>
    <p xml:lang="es">Toda partida se puede continuar después, y cada resultado se guarda para repasarlo y aprender. Roundel funciona con ratón, pantalla táctil, teclado y lector de pantalla, y no se conecta a ninguna red.</p>
    <p xml:lang="fr">Chaque partie peut être reprise plus tard, et chaque résultat est gardé pour en faire le bilan et progresser. Roundel s’utilise à la souris, au doigt, au clavier et au lecteur d’écran, et ne se connecte à aucun réseau.</p>
    <p xml:lang="ja">どのゲームもあとで続きから遊べ、結果はすべて検討や学習のために残ります。マウス、タッチ、キーボード、スクリーンリーダーで操作でき、ネットワークには接続しません。</p>
    <p xml:lang="pt-BR">Toda partida pode ser continuada depois, e todo resultado fica guardado para revisar e aprender. O Roundel funciona com mouse, toque, teclado e leitor de tela, e não se conecta a nenhuma rede.</p>
    <p xml:lang="ru">Любую игру можно продолжить позже, а каждый результат сохраняется для разбора и учёбы. Roundel работает с мышью, сенсорным экраном, клавиатурой и программой чтения с экрана и не выходит в сеть.</p>
    <p xml:lang="zh-CN">每一局都可以稍后继续，每个结果都会保留，供你复盘和学习。Roundel 支持鼠标、触屏、键盘和屏幕阅读器，不会连接网络。</p>
    <p xml:lang="zh-TW">每一局都可以之後再繼續，每筆成績都會保留，供你覆盤和學習。Roundel 支援滑鼠、觸控、鍵盤和螢幕閱讀器，不會連上網路。</p>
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
