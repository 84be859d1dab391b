<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no domain, so its id is under the reserved "invalid". French and German are model-made. -->
<component type="desktop-application">
  <id>invalid.hexlens.hexlens</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Hexlens</name>
  <developer_name>The Hexlens contributors</developer_name>
  <summary>Look at, replay and edit VASSAL games</summary>
  <summary xml:lang="de">VASSAL-Partien ansehen, nachspielen und bearbeiten</summary>
  <summary xml:lang="fr">Consulter, rejouer et modifier des parties VASSAL</summary>
  <description>
    <p>Hexlens is a viewer and editor for VASSAL board games. Open a save and look at the board, step back and forth through a log, play your reply, see why any piece looks as it does, and draw lines of sight on VASL’s boards.</p>
    <p xml:lang="de">Hexlens zeigt und bearbeitet VASSAL-Brettspiele. Öffnen Sie einen Spielstand, gehen Sie ein Protokoll Schritt für Schritt vor und zurück, spielen Sie Ihre Antwort, sehen Sie, warum ein Spielstein so aussieht, und ziehen Sie Sichtlinien auf den Spielplänen von VASL.</p>
    <p xml:lang="fr">Hexlens affiche et modifie les jeux de plateau VASSAL. Ouvrez une sauvegarde, parcourez un journal dans les deux sens, jouez votre réponse, comprenez l’aspect de chaque pion et tracez des lignes de vue sur les plateaux de VASL.</p>
    <p>It needs neither Java nor VASSAL, and plays by mail or live with those who use VASSAL. It is not part of the VASSAL or VASL projects.</p>
    <p xml:lang="de">Es braucht weder Java noch VASSAL und bietet kein Spiel über das Netzwerk. Es gehört nicht zu den Projekten VASSAL und VASL.</p>
    <p xml:lang="fr">Il n’a besoin ni de Java ni de VASSAL, et ne permet pas de jouer en réseau. Il ne fait pas partie des projets VASSAL et VASL.</p>
  </description>
  <launchable type="desktop-id">hexlens.desktop</launchable>
  <provides>
    <binary>hexlens</binary>
    <binary>hexlens-cli</binary>
    <mediatype>application/x-vassal-save</mediatype>
    <mediatype>application/x-vassal-log</mediatype>
    <mediatype>application/x-vassal-module</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
