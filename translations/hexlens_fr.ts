<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en_GB">
<context>
    <name>hexlens::ArtilleryPanel</name>
    <message>
        <source>Artillery piles</source>
        <translation>Pioches d’artillerie</translation>
    </message>
    <message>
        <source>Add a Pile…</source>
        <translation>Ajouter une pioche…</translation>
    </message>
    <message>
        <source>This game has no artillery pile yet.</source>
        <translation>Cette partie n’a pas encore de pioche d’artillerie.</translation>
    </message>
    <message>
        <source>Pile %1</source>
        <translation>Pioche %1</translation>
    </message>
    <message>
        <source>Put this chit back</source>
        <translation>Remettre ce jeton</translation>
    </message>
    <message>
        <source>%1 black and %2 red are left.</source>
        <translation>Il reste %1 noirs et %2 rouges.</translation>
    </message>
    <message>
        <source>This is another player&apos;s pile.</source>
        <translation>Cette pioche est celle d’un autre joueur.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Artillery pile</source>
        <translation>Pioche d’artillerie</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Battery:</source>
        <translation>&amp;Batterie&#xa0;:</translation>
    </message>
    <message>
        <source>Bl&amp;ack chits:</source>
        <translation>Jetons &amp;noirs&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Red chits:</source>
        <translation>Jetons &amp;rouges&#xa0;:</translation>
    </message>
    <message>
        <source>Off-board observer&apos;s &amp;hex:</source>
        <translation>&amp;Hexagone de l’observateur hors carte&#xa0;:</translation>
    </message>
    <message>
        <source>His &amp;level:</source>
        <translation>Son ni&amp;veau&#xa0;:</translation>
    </message>
    <message>
        <source>If you change the number of chits, the drawn ones are cleared.</source>
        <translation>Si vous changez le nombre de jetons, ceux qui ont été tirés sont effacés.</translation>
    </message>
</context>
<context>
    <name>hexlens::Banner</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>hexlens::BoardCommands</name>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>The M&amp;odule&apos;s Commands</source>
        <translation>Commandes du m&amp;odule</translation>
    </message>
    <message>
        <source>In this game, %1 has the key %2.</source>
        <translation>Dans cette partie, %1 a la touche %2.</translation>
    </message>
    <message>
        <source>The module&apos;s key %1: %2</source>
        <translation>Touche %1 du module&#xa0;: %2</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%1 is one of the module&apos;s keys. %2</source>
        <translation>%1 est une touche du module. %2</translation>
    </message>
</context>
<context>
    <name>hexlens::BoardDialog</name>
    <message>
        <source>Boards</source>
        <translation>Plateaux</translation>
    </message>
    <message>
        <source>Place and &amp;Crop</source>
        <translation>Position et re&amp;cadrage</translation>
    </message>
    <message>
        <source>T&amp;errain</source>
        <translation>&amp;Terrain</translation>
    </message>
    <message>
        <source>Over&amp;lays</source>
        <translation>Over&amp;lays</translation>
    </message>
    <message>
        <source>Boards of the game</source>
        <translation>Plateaux de la partie</translation>
    </message>
    <message>
        <source>Board to add</source>
        <translation>Plateau à ajouter</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Pieces &amp;stay in their hexes</source>
        <translation>Les pions &amp;restent dans leur hexagone</translation>
    </message>
</context>
<context>
    <name>hexlens::BoardEditor</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Drag a cell onto its place in the picture. Then hold Shift and drag a far cell onto its place, to stretch the grid.</source>
        <translation>Faites glisser une case à sa place sur l’image. Puis maintenez Maj et faites glisser une case éloignée à sa place, pour étirer la grille.</translation>
    </message>
    <message>
        <source>Drag a corner, a side or the whole zone. Double-click a corner to remove it.</source>
        <translation>Faites glisser un sommet, un côté ou toute la zone. Un double clic retire un sommet.</translation>
    </message>
    <message>
        <source>Drag a stack, a deck or a region to move it. The wheel zooms, and the right button moves the view.</source>
        <translation>Faites glisser une pile, une pioche ou une région. La molette zoome, et le bouton droit déplace la vue.</translation>
    </message>
    <message>
        <source>Adjust on the Board</source>
        <translation>Ajuster sur le plateau</translation>
    </message>
</context>
<context>
    <name>hexlens::BoardPlan</name>
    <message>
        <source>There is no board &quot;%1&quot; in the boards folder.</source>
        <translation>Il n’y a pas de plateau «&#xa0;%1&#xa0;» dans le dossier des plateaux.</translation>
    </message>
    <message>
        <source>Boards %1 and %2 overlap. The spacers NUL and NULV fill an empty slot.</source>
        <translation>Les plateaux %1 et %2 se chevauchent. Les intercalaires NUL et NULV comblent une place vide.</translation>
    </message>
</context>
<context>
    <name>hexlens::BoardPreview</name>
    <message>
        <source>Preview of the boards</source>
        <translation>Aperçu des plateaux</translation>
    </message>
    <message>
        <source>There are no boards yet. Type a board&apos;s name, and add it.</source>
        <translation>Il n’y a pas encore de plateaux. Saisissez le nom d’un plateau, puis ajoutez-le.</translation>
    </message>
</context>
<context>
    <name>hexlens::ClockKeeper</name>
    <message>
        <source>Start this clock and stop the other, or stop it</source>
        <translation>Lancer cette pendule et arrêter l’autre, ou l’arrêter</translation>
    </message>
    <message>
        <source>Record the clock&apos;s time</source>
        <translation>Noter le temps de la pendule</translation>
    </message>
</context>
<context>
    <name>hexlens::Command</name>
    <message>
        <source>Clone</source>
        <translation>Cloner</translation>
    </message>
    <message>
        <source>Conceal</source>
        <translation>Dissimuler</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Draw multiple cards</source>
        <translation>Piocher plusieurs cartes</translation>
    </message>
    <message>
        <source>Draw specific cards</source>
        <translation>Piocher des cartes précises</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>Face cachée</translation>
    </message>
    <message>
        <source>Face up</source>
        <translation>Face visible</translation>
    </message>
    <message>
        <source>Moved</source>
        <extracomment>Switches a piece&apos;s mark for having moved</extracomment>
        <translation>Déplacé</translation>
    </message>
    <message>
        <source>Reverse</source>
        <extracomment>Reverses the order of a deck</extracomment>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mélanger</translation>
    </message>
    <message>
        <source>Load Deck</source>
        <translation>Charger la pioche</translation>
    </message>
    <message>
        <source>Save Deck</source>
        <translation>Enregistrer la pioche</translation>
    </message>
</context>
<context>
    <name>hexlens::CommandPalette</name>
    <message>
        <source>Type a few letters of a command</source>
        <translation>Tapez quelques lettres d’une commande</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>No command has these words.</source>
        <translation>Aucune commande ne contient ces mots.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used just now.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas disponible pour l’instant.</translation>
    </message>
</context>
<context>
    <name>hexlens::Component</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>First remark</source>
        <translation>Première remarque</translation>
    </message>
    <message>
        <source>Second remark</source>
        <translation>Seconde remarque</translation>
    </message>
    <message>
        <source>Others may unmask</source>
        <translation>Démasquage par les autres</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Report moves</source>
        <translation>Signaler les mouvements</translation>
    </message>
    <message>
        <source>Player&apos;s label</source>
        <translation>Désignation du joueur</translation>
    </message>
    <message>
        <source>Allow HTML</source>
        <translation>Autoriser le HTML</translation>
    </message>
    <message>
        <source>Keys reach closed windows</source>
        <translation>Touches actives dans les fenêtres fermées</translation>
    </message>
    <message>
        <source>Inventories see private maps</source>
        <translation>Inventaires des cartes privées</translation>
    </message>
    <message>
        <source>Sending leaves a trail</source>
        <translation>L’envoi laisse une trace</translation>
    </message>
    <message>
        <source>Keep leading zeros</source>
        <translation>Garder les zéros initiaux</translation>
    </message>
    <message>
        <source>Skip blank choices</source>
        <translation>Ignorer les choix vides</translation>
    </message>
    <message>
        <source>No index of pieces</source>
        <translation>Pas d’index des pions</translation>
    </message>
    <message>
        <source>Least memory in MB</source>
        <translation>Mémoire minimale en Mo</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Onglet</translation>
    </message>
    <message>
        <source>Initial value</source>
        <translation>Valeur initiale</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Mark moved pieces</source>
        <translation>Marquer les pions déplacés</translation>
    </message>
    <message>
        <source>Unmark: text</source>
        <translation>Démarquer&#xa0;: texte</translation>
    </message>
    <message>
        <source>Unmark: tip</source>
        <translation>Démarquer&#xa0;: bulle</translation>
    </message>
    <message>
        <source>Unmark: icon</source>
        <translation>Démarquer&#xa0;: icône</translation>
    </message>
    <message>
        <source>Unmark: key</source>
        <translation>Démarquer&#xa0;: touche</translation>
    </message>
    <message>
        <source>Unmark: report</source>
        <translation>Démarquer&#xa0;: message</translation>
    </message>
    <message>
        <source>Side margin</source>
        <translation>Marge latérale</translation>
    </message>
    <message>
        <source>Top and bottom margin</source>
        <translation>Marge haute et basse</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fond</translation>
    </message>
    <message>
        <source>Several boards</source>
        <translation>Plusieurs plateaux</translation>
    </message>
    <message>
        <source>Selection colour</source>
        <translation>Couleur de sélection</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>Épaisseur du trait</translation>
    </message>
    <message>
        <source>Opened by a button</source>
        <translation>Ouverte par un bouton</translation>
    </message>
    <message>
        <source>Button text</source>
        <translation>Texte du bouton</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Bulle d’aide</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Icône</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Touche</translation>
    </message>
    <message>
        <source>Key to show</source>
        <translation>Touche pour afficher</translation>
    </message>
    <message>
        <source>Key to hide</source>
        <translation>Touche pour masquer</translation>
    </message>
    <message>
        <source>Report only new places</source>
        <translation>Ne signaler que les changements de lieu</translation>
    </message>
    <message>
        <source>Report of a move</source>
        <translation>Message de mouvement</translation>
    </message>
    <message>
        <source>Report of an arrival</source>
        <translation>Message d’arrivée</translation>
    </message>
    <message>
        <source>Report of a new piece</source>
        <translation>Message de nouveau pion</translation>
    </message>
    <message>
        <source>Report of a change</source>
        <translation>Message de modification</translation>
    </message>
    <message>
        <source>Key sent after a move</source>
        <translation>Touche après un mouvement</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>Stays on the map</source>
        <translation>Reste sur la carte</translation>
    </message>
    <message>
        <source>Icon while it stays</source>
        <translation>Icône tant qu’il reste</translation>
    </message>
    <message>
        <source>Others see it</source>
        <translation>Visible des autres</translation>
    </message>
    <message>
        <source>Snap the start</source>
        <translation>Aimanter le début</translation>
    </message>
    <message>
        <source>Snap the end</source>
        <translation>Aimanter la fin</translation>
    </message>
    <message>
        <source>Show the range</source>
        <translation>Afficher la distance</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Arrondi</translation>
    </message>
    <message>
        <source>Hide the pieces</source>
        <translation>Masquer les pions</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation>Couleur du texte</translation>
    </message>
    <message>
        <source>Text background</source>
        <translation>Fond du texte</translation>
    </message>
    <message>
        <source>Can be disabled</source>
        <translation>Désactivable</translation>
    </message>
    <message>
        <source>Disabled by property</source>
        <translation>Désactivé par la propriété</translation>
    </message>
    <message>
        <source>Hidden while disabled</source>
        <translation>Masqué si désactivé</translation>
    </message>
    <message>
        <source>Icon while disabled</source>
        <translation>Icône si désactivé</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Boutons</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Émet un message</translation>
    </message>
    <message>
        <source>Plays a sound</source>
        <translation>Joue un son</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Sends keys</source>
        <translation>Envoie des touches</translation>
    </message>
    <message>
        <source>Sent keys</source>
        <translation>Touches envoyées</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Se répète</translation>
    </message>
    <message>
        <source>Kind of repetition</source>
        <translation>Type de répétition</translation>
    </message>
    <message>
        <source>Repetitions</source>
        <translation>Répétitions</translation>
    </message>
    <message>
        <source>Repeat while</source>
        <translation>Répéter tant que</translation>
    </message>
    <message>
        <source>Repeat until</source>
        <translation>Répéter jusqu’à</translation>
    </message>
    <message>
        <source>Key before</source>
        <translation>Touche avant</translation>
    </message>
    <message>
        <source>Key after</source>
        <translation>Touche après</translation>
    </message>
    <message>
        <source>Counts the rounds</source>
        <translation>Compte les passages</translation>
    </message>
    <message>
        <source>Counting property</source>
        <translation>Propriété de comptage</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Première valeur</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Delay in ms</source>
        <translation>Délai en ms</translation>
    </message>
    <message>
        <source>Border colour</source>
        <translation>Couleur de bordure</translation>
    </message>
    <message>
        <source>Fewest pieces</source>
        <translation>Nombre minimal de pions</translation>
    </message>
    <message>
        <source>Always below this zoom</source>
        <translation>Toujours sous ce zoom</translation>
    </message>
    <message>
        <source>Centre everything</source>
        <translation>Tout centrer</translation>
    </message>
    <message>
        <source>Inner line width</source>
        <translation>Épaisseur du trait intérieur</translation>
    </message>
    <message>
        <source>Draw the pieces</source>
        <translation>Dessiner les pions</translation>
    </message>
    <message>
        <source>Centre the pieces</source>
        <translation>Centrer les pions</translation>
    </message>
    <message>
        <source>Zoom of the pieces</source>
        <translation>Zoom des pions</translation>
    </message>
    <message>
        <source>Draw a lone piece</source>
        <translation>Dessiner un pion seul</translation>
    </message>
    <message>
        <source>Border width</source>
        <translation>Largeur de bordure</translation>
    </message>
    <message>
        <source>Vertical offset</source>
        <translation>Décalage vertical</translation>
    </message>
    <message>
        <source>Show text</source>
        <translation>Afficher le texte</translation>
    </message>
    <message>
        <source>Centre the text</source>
        <translation>Centrer le texte</translation>
    </message>
    <message>
        <source>Widen for the summary</source>
        <translation>Élargir pour le résumé</translation>
    </message>
    <message>
        <source>Widen for the pieces</source>
        <translation>Élargir pour les pions</translation>
    </message>
    <message>
        <source>One text for all pieces</source>
        <translation>Un seul texte pour tous les pions</translation>
    </message>
    <message>
        <source>Only the first text</source>
        <translation>Premier texte seulement</translation>
    </message>
    <message>
        <source>Space around text</source>
        <translation>Espace autour du texte</translation>
    </message>
    <message>
        <source>Space for the upper text</source>
        <translation>Espace du texte du haut</translation>
    </message>
    <message>
        <source>Space for the lower text</source>
        <translation>Espace du texte du bas</translation>
    </message>
    <message>
        <source>Text for a lone piece</source>
        <translation>Texte pour un pion seul</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Taille de police</translation>
    </message>
    <message>
        <source>Text above</source>
        <translation>Texte au-dessus</translation>
    </message>
    <message>
        <source>Text for each piece</source>
        <translation>Texte de chaque pion</translation>
    </message>
    <message>
        <source>Text for an empty place</source>
        <translation>Texte d’un lieu vide</translation>
    </message>
    <message>
        <source>Pieces shown</source>
        <translation>Pions affichés</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Couches</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Show the terrain</source>
        <translation>Afficher le terrain</translation>
    </message>
    <message>
        <source>Snap the terrain</source>
        <translation>Aimanter le terrain</translation>
    </message>
    <message>
        <source>Terrain&apos;s width</source>
        <translation>Largeur du terrain</translation>
    </message>
    <message>
        <source>Terrain&apos;s height</source>
        <translation>Hauteur du terrain</translation>
    </message>
    <message>
        <source>Terrain&apos;s zoom</source>
        <translation>Zoom du terrain</translation>
    </message>
    <message>
        <source>Terrain&apos;s text</source>
        <translation>Texte du terrain</translation>
    </message>
    <message>
        <source>Only the top piece</source>
        <translation>Pion du dessus seulement</translation>
    </message>
    <message>
        <source>Pieces that do not stack</source>
        <translation>Pions non empilables</translation>
    </message>
    <message>
        <source>Pieces that move if selected</source>
        <translation>Pions mobiles après sélection</translation>
    </message>
    <message>
        <source>Pieces that never move</source>
        <translation>Pions immobiles</translation>
    </message>
    <message>
        <source>Pieces upright</source>
        <translation>Pions redressés</translation>
    </message>
    <message>
        <source>Cards of decks</source>
        <translation>Cartes des pioches</translation>
    </message>
    <message>
        <source>Masked cards</source>
        <translation>Cartes masquées</translation>
    </message>
    <message>
        <source>Cards shown</source>
        <translation>Cartes affichées</translation>
    </message>
    <message>
        <source>Overlapping pieces</source>
        <translation>Pions superposés</translation>
    </message>
    <message>
        <source>Stop later pop-ups</source>
        <translation>Bloquer les aperçus suivants</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Draw several</source>
        <translation>Piocher plusieurs</translation>
    </message>
    <message>
        <source>Draw several: menu</source>
        <translation>Piocher plusieurs&#xa0;: menu</translation>
    </message>
    <message>
        <source>Draw chosen cards</source>
        <translation>Piocher au choix</translation>
    </message>
    <message>
        <source>Draw chosen cards: menu</source>
        <translation>Piocher au choix&#xa0;: menu</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Trier par</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>Face cachée</translation>
    </message>
    <message>
        <source>Flip: key</source>
        <translation>Retourner&#xa0;: touche</translation>
    </message>
    <message>
        <source>Face up: menu</source>
        <translation>Face visible&#xa0;: menu</translation>
    </message>
    <message>
        <source>Face up: key</source>
        <translation>Face visible&#xa0;: touche</translation>
    </message>
    <message>
        <source>Face up: report</source>
        <translation>Face visible&#xa0;: message</translation>
    </message>
    <message>
        <source>Face down: menu</source>
        <translation>Face cachée&#xa0;: menu</translation>
    </message>
    <message>
        <source>Face down: key</source>
        <translation>Face cachée&#xa0;: touche</translation>
    </message>
    <message>
        <source>Face down: report</source>
        <translation>Face cachée&#xa0;: message</translation>
    </message>
    <message>
        <source>Drawn face up</source>
        <translation>Piocher face visible</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mélanger</translation>
    </message>
    <message>
        <source>Shuffle: menu</source>
        <translation>Mélanger&#xa0;: menu</translation>
    </message>
    <message>
        <source>Shuffle: report</source>
        <translation>Mélanger&#xa0;: message</translation>
    </message>
    <message>
        <source>Shuffle: key</source>
        <translation>Mélanger&#xa0;: touche</translation>
    </message>
    <message>
        <source>Reversible</source>
        <translation>Réversible</translation>
    </message>
    <message>
        <source>Reverse: menu</source>
        <translation>Inverser&#xa0;: menu</translation>
    </message>
    <message>
        <source>Reverse: report</source>
        <translation>Inverser&#xa0;: message</translation>
    </message>
    <message>
        <source>Reverse: key</source>
        <translation>Inverser&#xa0;: touche</translation>
    </message>
    <message>
        <source>Outline when empty</source>
        <translation>Contour si vide</translation>
    </message>
    <message>
        <source>Sends a key when empty</source>
        <translation>Envoie une touche si vide</translation>
    </message>
    <message>
        <source>Key when empty</source>
        <translation>Touche si vide</translation>
    </message>
    <message>
        <source>Can be sent to a deck</source>
        <translation>Peut être envoyée à une pioche</translation>
    </message>
    <message>
        <source>Send: menu</source>
        <translation>Envoyer&#xa0;: menu</translation>
    </message>
    <message>
        <source>Send: report</source>
        <translation>Envoyer&#xa0;: message</translation>
    </message>
    <message>
        <source>Send: key</source>
        <translation>Envoyer&#xa0;: touche</translation>
    </message>
    <message>
        <source>To deck</source>
        <translation>Vers la pioche</translation>
    </message>
    <message>
        <source>Can be saved</source>
        <translation>Enregistrable</translation>
    </message>
    <message>
        <source>Save: menu</source>
        <translation>Enregistrer&#xa0;: menu</translation>
    </message>
    <message>
        <source>Save: key</source>
        <translation>Enregistrer&#xa0;: touche</translation>
    </message>
    <message>
        <source>Save: report</source>
        <translation>Enregistrer&#xa0;: message</translation>
    </message>
    <message>
        <source>Load: menu</source>
        <translation>Charger&#xa0;: menu</translation>
    </message>
    <message>
        <source>Load: key</source>
        <translation>Charger&#xa0;: touche</translation>
    </message>
    <message>
        <source>Load: report</source>
        <translation>Charger&#xa0;: message</translation>
    </message>
    <message>
        <source>Counts its cards</source>
        <translation>Compte ses cartes</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Décomptes</translation>
    </message>
    <message>
        <source>Only matching pieces</source>
        <translation>Pions correspondants seulement</translation>
    </message>
    <message>
        <source>Only for some sides</source>
        <translation>Réservée à certains camps</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Camps</translation>
    </message>
    <message>
        <source>Sent key</source>
        <translation>Touche envoyée</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Cards of each deck</source>
        <translation>Cartes par pioche</translation>
    </message>
    <message>
        <source>No reports from pieces</source>
        <translation>Pas de messages des pions</translation>
    </message>
    <message>
        <source>No sounds from pieces</source>
        <translation>Pas de sons des pions</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Deck by formula</source>
        <translation>Pioche selon une formule</translation>
    </message>
    <message>
        <source>Formula for the deck</source>
        <translation>Formule de la pioche</translation>
    </message>
    <message>
        <source>Limits the cards</source>
        <translation>Limite les cartes</translation>
    </message>
    <message>
        <source>Most cards</source>
        <translation>Maximum de cartes</translation>
    </message>
    <message>
        <source>Stops at a card</source>
        <translation>S’arrête à une carte</translation>
    </message>
    <message>
        <source>Stop at</source>
        <translation>S’arrêter à</translation>
    </message>
    <message>
        <source>That card goes too</source>
        <translation>Cette carte part aussi</translation>
    </message>
    <message>
        <source>Counts as a move</source>
        <translation>Compte comme un mouvement</translation>
    </message>
    <message>
        <source>Placed by name</source>
        <translation>Placée par son nom</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>This map only</source>
        <translation>Cette carte seulement</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>Toujours actif</translation>
    </message>
    <message>
        <source>On at the start</source>
        <translation>Actif au départ</translation>
    </message>
    <message>
        <source>On the map&apos;s toolbar</source>
        <translation>Dans la barre de la carte</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Tous les plateaux</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Plateaux</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Over the pieces</source>
        <translation>Par-dessus les pions</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Grows with the zoom</source>
        <translation>Suit le zoom</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Bordure</translation>
    </message>
    <message>
        <source>Border&apos;s opacity</source>
        <translation>Opacité de la bordure</translation>
    </message>
    <message>
        <source>Held keys</source>
        <translation>Touches maintenues</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Pulses</source>
        <translation>Pulsations</translation>
    </message>
    <message>
        <source>Pulses a second</source>
        <translation>Pulsations par seconde</translation>
    </message>
    <message>
        <source>First level, from the largest</source>
        <translation>Niveau initial, depuis le plus grand</translation>
    </message>
    <message>
        <source>Zoom levels</source>
        <translation>Niveaux de zoom</translation>
    </message>
    <message>
        <source>In: tip</source>
        <translation>Avant&#xa0;: bulle</translation>
    </message>
    <message>
        <source>In: text</source>
        <translation>Avant&#xa0;: texte</translation>
    </message>
    <message>
        <source>In: icon</source>
        <translation>Avant&#xa0;: icône</translation>
    </message>
    <message>
        <source>In: key</source>
        <translation>Avant&#xa0;: touche</translation>
    </message>
    <message>
        <source>Choose: tip</source>
        <translation>Choisir&#xa0;: bulle</translation>
    </message>
    <message>
        <source>Choose: text</source>
        <translation>Choisir&#xa0;: texte</translation>
    </message>
    <message>
        <source>Choose: icon</source>
        <translation>Choisir&#xa0;: icône</translation>
    </message>
    <message>
        <source>Choose: key</source>
        <translation>Choisir&#xa0;: touche</translation>
    </message>
    <message>
        <source>Out: tip</source>
        <translation>Arrière&#xa0;: bulle</translation>
    </message>
    <message>
        <source>Out: text</source>
        <translation>Arrière&#xa0;: texte</translation>
    </message>
    <message>
        <source>Out: icon</source>
        <translation>Arrière&#xa0;: icône</translation>
    </message>
    <message>
        <source>Out: key</source>
        <translation>Arrière&#xa0;: touche</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Propriété</translation>
    </message>
    <message>
        <source>Skip empty layers</source>
        <translation>Sauter les couches vides</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Région</translation>
    </message>
    <message>
        <source>Horizontal offset</source>
        <translation>Décalage horizontal</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Text for adding a column</source>
        <translation>Texte d’ajout de colonne</translation>
    </message>
    <message>
        <source>Text for adding a row</source>
        <translation>Texte d’ajout de ligne</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Points up</source>
        <translation>Pointe en haut</translation>
    </message>
    <message>
        <source>First cell&apos;s x</source>
        <translation>X de la première case</translation>
    </message>
    <message>
        <source>First cell&apos;s y</source>
        <translation>Y de la première case</translation>
    </message>
    <message>
        <source>Row spacing</source>
        <translation>Pas des lignes</translation>
    </message>
    <message>
        <source>Column spacing</source>
        <translation>Pas des colonnes</translation>
    </message>
    <message>
        <source>Pieces snap to it</source>
        <translation>Aimante les pions</translation>
    </message>
    <message>
        <source>Also on sides</source>
        <translation>Aussi sur les côtés</translation>
    </message>
    <message>
        <source>Also on corners</source>
        <translation>Aussi sur les coins</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Dessiné</translation>
    </message>
    <message>
        <source>Centre dots</source>
        <translation>Points centraux</translation>
    </message>
    <message>
        <source>Named first</source>
        <translation>Nommé en premier</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Séparateur</translation>
    </message>
    <message>
        <source>Columns as</source>
        <translation>Colonnes en</translation>
    </message>
    <message>
        <source>Columns&apos; leading zeros</source>
        <translation>Zéros initiaux des colonnes</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Première colonne</translation>
    </message>
    <message>
        <source>Columns count down</source>
        <translation>Colonnes décroissantes</translation>
    </message>
    <message>
        <source>Rows as</source>
        <translation>Lignes en</translation>
    </message>
    <message>
        <source>Rows&apos; leading zeros</source>
        <translation>Zéros initiaux des lignes</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Première ligne</translation>
    </message>
    <message>
        <source>Rows count down</source>
        <translation>Lignes décroissantes</translation>
    </message>
    <message>
        <source>Name of a place</source>
        <translation>Nom d’un lieu</translation>
    </message>
    <message>
        <source>Text&apos;s angle</source>
        <translation>Angle du texte</translation>
    </message>
    <message>
        <source>Odd columns count higher</source>
        <translation>Colonnes impaires décalées</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Sommets</translation>
    </message>
    <message>
        <source>Uses the board&apos;s grid</source>
        <translation>Utilise la grille du plateau</translation>
    </message>
    <message>
        <source>Can be highlighted</source>
        <translation>Peut être surlignée</translation>
    </message>
    <message>
        <source>Numbers only</source>
        <translation>Nombres seulement</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Wraps around</source>
        <translation>Reboucle</translation>
    </message>
    <message>
        <source>Covers</source>
        <translation>Couvre</translation>
    </message>
    <message>
        <source>No stacking</source>
        <translation>Pas d’empilement</translation>
    </message>
    <message>
        <source>Spread: x step</source>
        <translation>Déployée&#xa0;: pas en x</translation>
    </message>
    <message>
        <source>Spread: y step</source>
        <translation>Déployée&#xa0;: pas en y</translation>
    </message>
    <message>
        <source>Closed: x step</source>
        <translation>Fermée&#xa0;: pas en x</translation>
    </message>
    <message>
        <source>Closed: y step</source>
        <translation>Fermée&#xa0;: pas en y</translation>
    </message>
    <message>
        <source>Key to the top</source>
        <translation>Touche vers le dessus</translation>
    </message>
    <message>
        <source>Key to the bottom</source>
        <translation>Touche vers le dessous</translation>
    </message>
    <message>
        <source>Key up</source>
        <translation>Touche pour monter</translation>
    </message>
    <message>
        <source>Key down</source>
        <translation>Touche pour descendre</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modification</translation>
    </message>
    <message>
        <source>Uses an image</source>
        <translation>Utilise une image</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>Première page</translation>
    </message>
    <message>
        <source>Offered at the start</source>
        <translation>Proposé au démarrage</translation>
    </message>
    <message>
        <source>Greeting</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Masquée</translation>
    </message>
    <message>
        <source>Fixed columns</source>
        <translation>Colonnes fixes</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Ask for values</source>
        <translation>Demander les valeurs</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Dice are fixed</source>
        <translation>Nombre de dés fixe</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Faces</translation>
    </message>
    <message>
        <source>Faces are fixed</source>
        <translation>Nombre de faces fixe</translation>
    </message>
    <message>
        <source>Added to each die</source>
        <translation>Ajout à chaque dé</translation>
    </message>
    <message>
        <source>That is fixed</source>
        <translation>Ajout fixe par dé</translation>
    </message>
    <message>
        <source>Added to the total</source>
        <translation>Ajout au total</translation>
    </message>
    <message>
        <source>That is fixed too</source>
        <translation>Ajout fixe au total</translation>
    </message>
    <message>
        <source>Reports the total</source>
        <translation>Annonce le total</translation>
    </message>
    <message>
        <source>Sorted</source>
        <translation>Trié</translation>
    </message>
    <message>
        <source>Keeps some dice</source>
        <translation>Garde certains dés</translation>
    </message>
    <message>
        <source>Dice kept</source>
        <translation>Dés gardés</translation>
    </message>
    <message>
        <source>Number for keeping</source>
        <translation>Nombre pour garder</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>Envoie</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Grouper par</translation>
    </message>
    <message>
        <source>Text for each group</source>
        <translation>Texte de chaque groupe</translation>
    </message>
    <message>
        <source>Groups only</source>
        <translation>Groupes seulement</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Goes to a clicked piece</source>
        <translation>Va au pion cliqué</translation>
    </message>
    <message>
        <source>Passes keys on</source>
        <translation>Transmet les touches</translation>
    </message>
    <message>
        <source>Shows pieces&apos; menus</source>
        <translation>Affiche le menu des pions</translation>
    </message>
    <message>
        <source>Can be zoomed</source>
        <translation>Zoom possible</translation>
    </message>
    <message>
        <source>Second zoom</source>
        <translation>Deuxième zoom</translation>
    </message>
    <message>
        <source>Third zoom</source>
        <translation>Troisième zoom</translation>
    </message>
    <message>
        <source>When pressed again</source>
        <translation>Au second appui</translation>
    </message>
    <message>
        <source>Key to refresh</source>
        <translation>Touche pour actualiser</translation>
    </message>
    <message>
        <source>Result in a window</source>
        <translation>Résultat dans une fenêtre</translation>
    </message>
    <message>
        <source>Result on the button</source>
        <translation>Résultat sur le bouton</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Others may look</source>
        <translation>Visible des autres joueurs</translation>
    </message>
    <message>
        <source>Boards of the map</source>
        <translation>Plateaux de la carte</translation>
    </message>
    <message>
        <source>Is a menu</source>
        <translation>Est un menu</translation>
    </message>
    <message>
        <source>Has a saved game</source>
        <translation>Contient une partie</translation>
    </message>
    <message>
        <source>Key for next</source>
        <translation>Touche suivant</translation>
    </message>
    <message>
        <source>Key for back</source>
        <translation>Touche précédent</translation>
    </message>
    <message>
        <source>Text of the turn</source>
        <translation>Texte du tour</translation>
    </message>
    <message>
        <source>Kind of width</source>
        <translation>Type de largeur</translation>
    </message>
    <message>
        <source>Forwards only</source>
        <translation>En avant seulement</translation>
    </message>
    <message>
        <source>Players may skip items</source>
        <translation>Éléments désactivables</translation>
    </message>
    <message>
        <source>Players choose the first</source>
        <translation>Premier élément au choix</translation>
    </message>
    <message>
        <source>Key for the opponent&apos;s clock</source>
        <translation>Touche de la pendule adverse</translation>
    </message>
    <message>
        <source>Key to stop</source>
        <translation>Touche d’arrêt</translation>
    </message>
    <message>
        <source>Tenths</source>
        <translation>Dixièmes</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Heures</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Jours</translation>
    </message>
    <message>
        <source>Can be reset</source>
        <translation>Réinitialisable</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Key to start</source>
        <translation>Touche de départ</translation>
    </message>
    <message>
        <source>Background while running</source>
        <translation>Fond en marche</translation>
    </message>
    <message>
        <source>Text colour while running</source>
        <translation>Couleur du texte en marche</translation>
    </message>
    <message>
        <source>Second text colour</source>
        <translation>Seconde couleur du texte</translation>
    </message>
    <message>
        <source>Module</source>
        <extracomment>This context names the components of a module and their settings, in the Design workspace.</extracomment>
        <translation>Module</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Preference: line</source>
        <translation>Préférence&#xa0;: ligne</translation>
    </message>
    <message>
        <source>Preference: text</source>
        <translation>Préférence&#xa0;: texte</translation>
    </message>
    <message>
        <source>Preference: choice</source>
        <translation>Préférence&#xa0;: choix</translation>
    </message>
    <message>
        <source>Preference: whole number</source>
        <translation>Préférence&#xa0;: entier</translation>
    </message>
    <message>
        <source>Preference: number</source>
        <translation>Préférence&#xa0;: nombre</translation>
    </message>
    <message>
        <source>Preference: yes or no</source>
        <translation>Préférence&#xa0;: oui ou non</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Menu of buttons</source>
        <translation>Menu de boutons</translation>
    </message>
    <message>
        <source>Button that presses others</source>
        <translation>Bouton qui en presse d’autres</translation>
    </message>
    <message>
        <source>Action button</source>
        <translation>Bouton d’action</translation>
    </message>
    <message>
        <source>Stack pop-up</source>
        <translation>Aperçu de pile</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte à jouer</translation>
    </message>
    <message>
        <source>Key for many pieces</source>
        <translation>Touche pour plusieurs pions</translation>
    </message>
    <message>
        <source>Sorting command</source>
        <translation>Commande de tri</translation>
    </message>
    <message>
        <source>Sending command</source>
        <translation>Commande d’envoi</translation>
    </message>
    <message>
        <source>At-start stack</source>
        <translation>Pile de départ</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Pion</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Ombrage</translation>
    </message>
    <message>
        <source>Flare</source>
        <translation>Fusée</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Vue d’ensemble</translation>
    </message>
    <message>
        <source>Button to hide pieces</source>
        <translation>Bouton pour masquer les pions</translation>
    </message>
    <message>
        <source>Mark of the last move</source>
        <translation>Marque du dernier mouvement</translation>
    </message>
    <message>
        <source>Piece layers</source>
        <translation>Couches de pions</translation>
    </message>
    <message>
        <source>Layer button</source>
        <translation>Bouton de couche</translation>
    </message>
    <message>
        <source>Picture button</source>
        <translation>Bouton d’image</translation>
    </message>
    <message>
        <source>Text button</source>
        <translation>Bouton de texte</translation>
    </message>
    <message>
        <source>Button to centre pieces</source>
        <translation>Bouton pour centrer les pions</translation>
    </message>
    <message>
        <source>Button to move the view</source>
        <translation>Bouton pour déplacer la vue</translation>
    </message>
    <message>
        <source>Hex grid</source>
        <translation>Grille hexagonale</translation>
    </message>
    <message>
        <source>Numbering</source>
        <translation>Numérotation</translation>
    </message>
    <message>
        <source>Square grid</source>
        <translation>Grille carrée</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Régions</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zones</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Surlignages</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Surlignage</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Empilement</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propriétés</translation>
    </message>
    <message>
        <source>Button to change it</source>
        <translation>Bouton de modification</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Messages</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>Traductions</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Traduction</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>PDF file</source>
        <translation>Fichier PDF</translation>
    </message>
    <message>
        <source>Help pages</source>
        <translation>Pages d’aide</translation>
    </message>
    <message>
        <source>Help file</source>
        <translation>Fichier d’aide</translation>
    </message>
    <message>
        <source>Title picture</source>
        <translation>Image de titre</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutoriel</translation>
    </message>
    <message>
        <source>Prototypes</source>
        <translation>Prototypes</translation>
    </message>
    <message>
        <source>Prototype</source>
        <translation>Prototype</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Onglets</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panneau</translation>
    </message>
    <message>
        <source>Drop-down list</source>
        <translation>Liste déroulante</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Key at the start</source>
        <translation>Touche au démarrage</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventaire</translation>
    </message>
    <message>
        <source>Random text</source>
        <translation>Texte aléatoire</translation>
    </message>
    <message>
        <source>Picture dice</source>
        <translation>Dés illustrés</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Dé</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Face</translation>
    </message>
    <message>
        <source>Private map</source>
        <translation>Carte privée</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Mise en place</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>HTML chart</source>
        <translation>Table HTML</translation>
    </message>
    <message>
        <source>Chart with a map</source>
        <translation>Table avec une carte</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Turn track</source>
        <translation>Piste des tours</translation>
    </message>
    <message>
        <source>Counted turns</source>
        <translation>Tours comptés</translation>
    </message>
    <message>
        <source>Named turns</source>
        <translation>Tours nommés</translation>
    </message>
    <message>
        <source>Key at a new turn</source>
        <translation>Touche à chaque tour</translation>
    </message>
    <message>
        <source>Chess clocks</source>
        <translation>Pendules</translation>
    </message>
    <message>
        <source>Chess clock</source>
        <translation>Pendule</translation>
    </message>
</context>
<context>
    <name>hexlens::ComponentList</name>
    <message>
        <source>Components</source>
        <translation>Composants</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
</context>
<context>
    <name>hexlens::DesignCommands</name>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>&amp;Clone</source>
        <translation>&amp;Cloner</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Cloner</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Re&amp;nommer…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>&amp;Monter</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>Descen&amp;dre</translation>
    </message>
    <message>
        <source>Rename a Pr&amp;operty or a Key…</source>
        <translation>Renommer une &amp;propriété ou une touche…</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>Re&amp;chercher</translation>
    </message>
    <message>
        <source>Add or Replace &amp;Images…</source>
        <translation>Ajouter ou remplacer des &amp;images…</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>Choisir des images</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.gif *.svg)</source>
        <translation>Images (*.png *.jpg *.jpeg *.gif *.svg)</translation>
    </message>
    <message>
        <source>Import &amp;Pieces from CSV…</source>
        <translation>Importer des &amp;pions d’un CSV…</translation>
    </message>
    <message>
        <source>Choose a table of pieces</source>
        <translation>Choisir un tableau de pions</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv)</source>
        <translation>Tableaux (*.csv *.tsv)</translation>
    </message>
    <message>
        <source>&amp;Export Pieces as CSV…</source>
        <translation>E&amp;xporter les pions en CSV…</translation>
    </message>
    <message>
        <source>Add a Saved Game as a &amp;Set-up…</source>
        <translation>Ajouter une partie comme &amp;mise en place…</translation>
    </message>
    <message>
        <source>Choose a saved game</source>
        <translation>Choisir une partie enregistrée</translation>
    </message>
    <message>
        <source>Saves and logs (*.vsav *.vlog)</source>
        <translation>Sauvegardes et journaux (*.vsav *.vlog)</translation>
    </message>
    <message>
        <source>Add Other &amp;Files…</source>
        <translation>Ajouter d’autres &amp;fichiers…</translation>
    </message>
    <message>
        <source>Choose files for charts and help</source>
        <translation>Choisir des fichiers pour les tables et l’aide</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Import CSV</source>
        <translation>Importer un CSV</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Ajouter&#xa0;: %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>All that refers to it by name follows, in the set-ups too.</source>
        <translation>Tout ce qui le désigne par son nom suit, y compris dans les mises en place.</translation>
    </message>
    <message>
        <source>New &amp;name:</source>
        <translation>Nouveau &amp;nom&#xa0;:</translation>
    </message>
    <message>
        <source>Rename a property or a key</source>
        <translation>Renommer une propriété ou une touche</translation>
    </message>
    <message>
        <source>&amp;Property or key:</source>
        <translation>&amp;Propriété ou touche&#xa0;:</translation>
    </message>
    <message>
        <source>%1 (key)</source>
        <translation>%1 (touche)</translation>
    </message>
    <message>
        <source>Export the pieces</source>
        <translation>Exporter les pions</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>Ajouter des fichiers</translation>
    </message>
</context>
<context>
    <name>hexlens::DesignPage</name>
    <message>
        <source>Name, kind, gpid or trait</source>
        <translation>Nom, type, gpid ou trait</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.gif *.svg)</source>
        <translation>Images (*.png *.jpg *.jpeg *.gif *.svg)</translation>
    </message>
</context>
<context>
    <name>hexlens::DesignSaving</name>
    <message>
        <source>Save the module as</source>
        <translation>Enregistrer le module sous</translation>
    </message>
    <message>
        <source>VASSAL modules (*.vmod)</source>
        <translation>Modules VASSAL (*.vmod)</translation>
    </message>
    <message>
        <source>The last save is still being written. Try again in a moment.</source>
        <translation>L’enregistrement précédent n’est pas terminé. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Enregistrement de %1…</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was written, since %n piece(s) in the set-ups would lose some state.</source>
        <translation>
            <numerusform>Rien n’a été écrit, car %n pion des mises en place perdrait une partie de son état.</numerusform>
            <numerusform>Rien n’a été écrit, car %n pions des mises en place perdraient une partie de leur état.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Enregistrer quand même</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened, so nothing was written.</source>
        <translation>%1 a changé sur le disque depuis son ouverture&#xa0;; rien n’a donc été écrit.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Overwrite It</source>
        <translation>L’écraser</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 enregistré</translation>
    </message>
    <message>
        <source>Saved %1. What it held before is in %2</source>
        <translation>%1 enregistré. Son ancien contenu se trouve dans %2</translation>
    </message>
    <message>
        <source>Your changes to %1 are not saved.</source>
        <translation>Vos modifications de %1 ne sont pas enregistrées.</translation>
    </message>
</context>
<context>
    <name>hexlens::DesignWorkspace</name>
    <message>
        <source>New Mo&amp;dule…</source>
        <translation>Nouveau mod&amp;ule…</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Concevoir</translation>
    </message>
    <message>
        <source>Change the module itself: its pieces, maps and rules</source>
        <translation>Modifier le module lui-même&#xa0;: ses pions, ses cartes et ses règles</translation>
    </message>
    <message>
        <source>Name the new module</source>
        <translation>Nommer le nouveau module</translation>
    </message>
    <message>
        <source>VASSAL modules (*.vmod)</source>
        <translation>Modules VASSAL (*.vmod)</translation>
    </message>
    <message>
        <source>My Game</source>
        <translation>Mon jeu</translation>
    </message>
    <message>
        <source>%1 changed, %2 added, %3 removed.</source>
        <translation>Modifiés&#xa0;: %1, ajoutés&#xa0;: %2, retirés&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Do It Anyway</source>
        <translation>Le faire quand même</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Save the Module</source>
        <translation>&amp;Enregistrer le module</translation>
    </message>
    <message>
        <source>Save the Module &amp;As…</source>
        <translation>Enregistrer le module &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Leave Design</source>
        <translation>&amp;Revenir de la conception</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Module</source>
        <translation>&amp;Module</translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation>&amp;Essayer</translation>
    </message>
    <message>
        <source>Designer</source>
        <translation>Concepteur</translation>
    </message>
</context>
<context>
    <name>hexlens::DiceChart</name>
    <message>
        <source>Histogram of the rolls</source>
        <translation>Histogramme des jets</translation>
    </message>
    <message>
        <source>Rolled</source>
        <translation>Obtenu</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Attendu</translation>
    </message>
    <message>
        <source>Where fair dice land 95% of the time</source>
        <translation>Plage des dés équilibrés dans 95&#xa0;% des cas</translation>
    </message>
</context>
<context>
    <name>hexlens::DiceDialog</name>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Jets</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Dice up to step %1</source>
        <translation>Dés jusqu’à l’étape %1</translation>
    </message>
    <message>
        <source>Nobody has rolled dice in this log.</source>
        <translation>Personne n’a lancé de dés dans ce journal.</translation>
    </message>
</context>
<context>
    <name>hexlens::DifferencesPanel</name>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
    <message>
        <source>Nothing in view differs.</source>
        <translation>Aucune différence visible.</translation>
    </message>
    <message>
        <source>Since %1:</source>
        <translation>Depuis %1&#xa0;:</translation>
    </message>
    <message>
        <source>In step %1:</source>
        <translation>À l’étape %1&#xa0;:</translation>
    </message>
    <message>
        <source>Choose what to compare with in the Tools menu.</source>
        <translation>Choisissez un point de comparaison dans le menu Outils.</translation>
    </message>
</context>
<context>
    <name>hexlens::Docks</name>
    <message>
        <source>Board &amp;Only</source>
        <translation>Plateau &amp;seul</translation>
    </message>
    <message>
        <source>&amp;Title Bars, to Move or Close Them</source>
        <translation>&amp;Barres de titre, pour les déplacer ou les fermer</translation>
    </message>
</context>
<context>
    <name>hexlens::EditActions</name>
    <message>
        <source>&amp;Move to…</source>
        <translation>&amp;Déplacer vers…</translation>
    </message>
    <message>
        <source>&amp;Send to</source>
        <translation>&amp;Envoyer vers</translation>
    </message>
    <message>
        <source>E&amp;xpand or Close the Stack</source>
        <translation>Dép&amp;loyer ou refermer la pile</translation>
    </message>
    <message>
        <source>To the &amp;Top of the Stack</source>
        <translation>En &amp;haut de la pile</translation>
    </message>
    <message>
        <source>&amp;Up One</source>
        <translation>&amp;Monter d’un cran</translation>
    </message>
    <message>
        <source>Do&amp;wn One</source>
        <translation>Desce&amp;ndre d’un cran</translation>
    </message>
    <message>
        <source>To the &amp;Bottom</source>
        <translation>En &amp;bas de la pile</translation>
    </message>
    <message>
        <source>Add or Remove a Stored &amp;Property…</source>
        <translation>Ajouter ou supprimer une &amp;propriété stockée…</translation>
    </message>
    <message>
        <source>&amp;Clone</source>
        <translation>&amp;Cloner</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>&amp;Advance the Turn</source>
        <translation>Tour &amp;suivant</translation>
    </message>
    <message>
        <source>Set the Turn &amp;Back</source>
        <translation>&amp;Tour précédent</translation>
    </message>
    <message>
        <source>&amp;Scenario Notes…</source>
        <translation>&amp;Notes du scénario…</translation>
    </message>
    <message>
        <source>P&amp;ublic Notes…</source>
        <translation>Notes p&amp;ubliques…</translation>
    </message>
    <message>
        <source>My &amp;Private Notes…</source>
        <translation>Mes notes pri&amp;vées…</translation>
    </message>
    <message>
        <source>New &amp;Delayed Note…</source>
        <translation>Nouvelle note &amp;différée…</translation>
    </message>
    <message>
        <source>&amp;Repair the Roster (as Referee)…</source>
        <translation>Réparer la &amp;liste des joueurs (arbitre)…</translation>
    </message>
    <message>
        <source>Deck: %1</source>
        <translation>Pioche&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>hexlens::Editor</name>
    <message>
        <source>This is step %1 of %2. An edit here starts another course of the game, without the later steps.</source>
        <translation>Vous êtes à l’étape %1 sur %2. Une modification ici donne un autre cours à la partie, sans les étapes suivantes.</translation>
    </message>
    <message>
        <source>Undo brings them back, and no file changes until you save.</source>
        <translation>Annuler la modification les rétablit, et aucun fichier ne change tant que vous n’enregistrez pas.</translation>
    </message>
    <message>
        <source>&amp;Edit from Here</source>
        <translation>&amp;Modifier à partir d’ici</translation>
    </message>
</context>
<context>
    <name>hexlens::ExportActions</name>
    <message>
        <source>Export a &amp;Picture…</source>
        <translation>Exporter une &amp;image…</translation>
    </message>
    <message>
        <source>Export an A&amp;nimation…</source>
        <translation>Exporter une &amp;animation…</translation>
    </message>
    <message>
        <source>Export the Ca&amp;talogue</source>
        <translation>Exporter le ca&amp;talogue</translation>
    </message>
    <message>
        <source>Pieces as a Contact &amp;Sheet…</source>
        <translation>&amp;Planche de pions…</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Images PNG (*.png)</translation>
    </message>
    <message>
        <source>Pieces as &amp;CSV…</source>
        <translation>Pions en &amp;CSV…</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tableaux (*.csv)</translation>
    </message>
    <message>
        <source>Everything as &amp;JSON…</source>
        <translation>Tout en &amp;JSON…</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Fichier écrit&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Area:</source>
        <translation>Zo&amp;ne&#xa0;:</translation>
    </message>
    <message>
        <source>What the window shows</source>
        <translation>Ce que montre la fenêtre</translation>
    </message>
    <message>
        <source>The whole map</source>
        <translation>Toute la carte</translation>
    </message>
    <message>
        <source>Where the action is</source>
        <translation>Là où se déroule l’action</translation>
    </message>
    <message>
        <source>&amp;Zoom:</source>
        <translation>&amp;Zoom&#xa0;:</translation>
    </message>
    <message>
        <source>Show only what an &amp;observer sees</source>
        <translation>Ne montrer que ce que voit un &amp;observateur</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>Exporter une image</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>Exporter une animation</translation>
    </message>
    <message>
        <source>&amp;From step:</source>
        <translation>&amp;De l’étape&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;To step:</source>
        <translation>À l’é&amp;tape&#xa0;:</translation>
    </message>
    <message>
        <source>For&amp;mat:</source>
        <translation>&amp;Format&#xa0;:</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF animé</translation>
    </message>
    <message>
        <source>Animated WebP</source>
        <translation>WebP animé</translation>
    </message>
    <message>
        <source>A new folder of PNG frames</source>
        <translation>Un nouveau dossier d’images PNG</translation>
    </message>
    <message>
        <source>Each &amp;step lasts:</source>
        <translation>D&amp;urée d’une étape&#xa0;:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Skip &amp;undone moves</source>
        <translation>&amp;Ignorer les coups annulés</translation>
    </message>
    <message>
        <source>The last step must not come before the first.</source>
        <translation>La dernière étape ne doit pas précéder la première.</translation>
    </message>
</context>
<context>
    <name>hexlens::Field</name>
    <message>
        <source>Access</source>
        <translation>Accès</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Actions</translation>
    </message>
    <message>
        <source>Activate key</source>
        <translation>Touche d’activation</translation>
    </message>
    <message>
        <source>Activate letters</source>
        <translation>Lettres d’activation</translation>
    </message>
    <message>
        <source>Activate menu</source>
        <translation>Menu d’activation</translation>
    </message>
    <message>
        <source>Activate modifiers</source>
        <translation>Modificateurs d’activation</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Activation</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Actif</translation>
    </message>
    <message>
        <source>After key</source>
        <translation>Touche envoyée après</translation>
    </message>
    <message>
        <source>Allow self</source>
        <translation>Lui-même autorisé</translation>
    </message>
    <message>
        <source>Also movement</source>
        <translation>Déplacement aussi</translation>
    </message>
    <message>
        <source>Always active</source>
        <translation>Toujours actif</translation>
    </message>
    <message>
        <source>Always format name</source>
        <translation>Toujours formater le nom</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>Toujours affiché</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>Anticlockwise degrees</source>
        <translation>Degrés (sens antihoraire)</translation>
    </message>
    <message>
        <source>Anticlockwise key</source>
        <translation>Touche (sens antihoraire)</translation>
    </message>
    <message>
        <source>Anticlockwise letters</source>
        <translation>Lettres (sens antihoraire)</translation>
    </message>
    <message>
        <source>Anticlockwise menu</source>
        <translation>Menu (sens antihoraire)</translation>
    </message>
    <message>
        <source>Ascending</source>
        <translation>Ordre croissant</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Demander</translation>
    </message>
    <message>
        <source>Attach key</source>
        <translation>Touche pour attacher</translation>
    </message>
    <message>
        <source>Attach menu</source>
        <translation>Menu pour attacher</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attributs</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Back key</source>
        <translation>Touche de retour</translation>
    </message>
    <message>
        <source>Back map</source>
        <translation>Carte de retour</translation>
    </message>
    <message>
        <source>Back menu</source>
        <translation>Menu de retour</translation>
    </message>
    <message>
        <source>Back x</source>
        <translation>X de retour</translation>
    </message>
    <message>
        <source>Back y</source>
        <translation>Y de retour</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fond</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Before key</source>
        <translation>Touche envoyée avant</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Buttoned up images</source>
        <translation>Images écoutilles fermées</translation>
    </message>
    <message>
        <source>By player</source>
        <translation>Par joueur</translation>
    </message>
    <message>
        <source>Can save</source>
        <translation>Enregistrable</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Cellule</translation>
    </message>
    <message>
        <source>Clear key</source>
        <translation>Touche pour tout détacher</translation>
    </message>
    <message>
        <source>Clear matching</source>
        <translation>Filtre de détachement</translation>
    </message>
    <message>
        <source>Clear matching key</source>
        <translation>Touche de détachement filtré</translation>
    </message>
    <message>
        <source>Clear matching menu</source>
        <translation>Menu de détachement filtré</translation>
    </message>
    <message>
        <source>Clear menu</source>
        <translation>Menu pour tout détacher</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Clockwise key</source>
        <translation>Touche (sens horaire)</translation>
    </message>
    <message>
        <source>Clockwise letters</source>
        <translation>Lettres (sens horaire)</translation>
    </message>
    <message>
        <source>Clockwise menu</source>
        <translation>Menu (sens horaire)</translation>
    </message>
    <message>
        <source>Clone letter</source>
        <translation>Lettre de clonage</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Commit mode</source>
        <translation>Mode de validation</translation>
    </message>
    <message>
        <source>Copy by name</source>
        <translation>Copie par nom</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Coins</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Count expressions</source>
        <translation>Expressions de décompte</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Pion</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Décompte</translation>
    </message>
    <message>
        <source>Crew exposed</source>
        <translation>Équipage exposé</translation>
    </message>
    <message>
        <source>Crew exposed images</source>
        <translation>Images équipage exposé</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Cyclique</translation>
    </message>
    <message>
        <source>Cycle back keys</source>
        <translation>Touches de cycle inverse</translation>
    </message>
    <message>
        <source>Cycle formats</source>
        <translation>Formats du cycle</translation>
    </message>
    <message>
        <source>Deal key</source>
        <translation>Touche de distribution</translation>
    </message>
    <message>
        <source>Deal to</source>
        <translation>Distribuer à</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Deck count</source>
        <translation>Nombre par pioche</translation>
    </message>
    <message>
        <source>Deck name</source>
        <translation>Nom de la pioche</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Degrés</translation>
    </message>
    <message>
        <source>Delete letter</source>
        <translation>Lettre de suppression</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Detach key</source>
        <translation>Touche pour détacher</translation>
    </message>
    <message>
        <source>Direct is facing</source>
        <translation>Réglage direct par orientation</translation>
    </message>
    <message>
        <source>Direct key</source>
        <translation>Touche de réglage direct</translation>
    </message>
    <message>
        <source>Direct menu</source>
        <translation>Menu de réglage direct</translation>
    </message>
    <message>
        <source>Direct value</source>
        <translation>Valeur de réglage direct</translation>
    </message>
    <message>
        <source>Down key</source>
        <translation>Touche (niveau inférieur)</translation>
    </message>
    <message>
        <source>Down letters</source>
        <translation>Lettres (niveau inférieur)</translation>
    </message>
    <message>
        <source>Down menu</source>
        <translation>Menu (niveau inférieur)</translation>
    </message>
    <message>
        <source>Down modifiers</source>
        <translation>Modificateurs (niveau inférieur)</translation>
    </message>
    <message>
        <source>Draw face up</source>
        <translation>Tirage face visible</translation>
    </message>
    <message>
        <source>Draw many</source>
        <translation>Tirage multiple</translation>
    </message>
    <message>
        <source>Draw many menu</source>
        <translation>Menu de tirage multiple</translation>
    </message>
    <message>
        <source>Draw specific</source>
        <translation>Tirage au choix</translation>
    </message>
    <message>
        <source>Draw specific menu</source>
        <translation>Menu de tirage au choix</translation>
    </message>
    <message>
        <source>Edge display</source>
        <translation>Marge de tracé hors carte</translation>
    </message>
    <message>
        <source>Edge points</source>
        <translation>Marge des points hors carte</translation>
    </message>
    <message>
        <source>Empty key</source>
        <translation>Touche si vide</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Expression</translation>
    </message>
    <message>
        <source>Extra</source>
        <extracomment>This context names the fields of VASSAL&apos;s traits, in the inspector. A &quot;key&quot; is a key command, a &quot;menu&quot; the text of a menu item, a &quot;report&quot; the format of a line of chat. &quot;Letters&quot; and &quot;modifiers&quot; are the old form of a key command. &quot;Up&quot; and &quot;down&quot; change a layer&apos;s level.</extracomment>
        <translation>Supplément</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>Face cachée</translation>
    </message>
    <message>
        <source>Face down key</source>
        <translation>Touche (face cachée)</translation>
    </message>
    <message>
        <source>Face down menu</source>
        <translation>Menu (face cachée)</translation>
    </message>
    <message>
        <source>Face down report</source>
        <translation>Rapport (face cachée)</translation>
    </message>
    <message>
        <source>Face up key</source>
        <translation>Touche (face visible)</translation>
    </message>
    <message>
        <source>Face up menu</source>
        <translation>Menu (face visible)</translation>
    </message>
    <message>
        <source>Face up report</source>
        <translation>Rapport (face visible)</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Orientation</translation>
    </message>
    <message>
        <source>Facings</source>
        <translation>Orientations</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplissage</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Find key</source>
        <translation>Touche de recherche</translation>
    </message>
    <message>
        <source>Fire on empty</source>
        <translation>Déclencher si vide</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Première valeur</translation>
    </message>
    <message>
        <source>Fixed angle</source>
        <translation>Angle fixe</translation>
    </message>
    <message>
        <source>Fixed radius</source>
        <translation>Rayon fixe</translation>
    </message>
    <message>
        <source>Fixed range</source>
        <translation>Portée fixe</translation>
    </message>
    <message>
        <source>Flip key</source>
        <translation>Touche de retournement</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Suivre</translation>
    </message>
    <message>
        <source>Followed</source>
        <translation>Valeur suivie</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Police</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Gpid</source>
        <translation>Gpid</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Grid location</source>
        <translation>Position sur la grille</translation>
    </message>
    <message>
        <source>Has index</source>
        <translation>Avec indice</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Horizontal align</source>
        <translation>Alignement horizontal</translation>
    </message>
    <message>
        <source>Horizontal anchor</source>
        <translation>Ancrage horizontal</translation>
    </message>
    <message>
        <source>Horizontal offset</source>
        <translation>Décalage horizontal</translation>
    </message>
    <message>
        <source>Hotkey</source>
        <translation>Raccourci</translation>
    </message>
    <message>
        <source>Ignore same location</source>
        <translation>Ignorer si même lieu</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Index name</source>
        <translation>Nom de l’indice</translation>
    </message>
    <message>
        <source>Index start</source>
        <translation>Indice de départ</translation>
    </message>
    <message>
        <source>Index step</source>
        <translation>Pas de l’indice</translation>
    </message>
    <message>
        <source>Initial value</source>
        <translation>Valeur initiale</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Élément</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Touche</translation>
    </message>
    <message>
        <source>Key commands</source>
        <translation>Commandes clavier</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Last per location</source>
        <translation>Dernier point par lieu</translation>
    </message>
    <message>
        <source>Leave stack</source>
        <translation>Quitter la pile</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Lettre</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Level names</source>
        <translation>Noms des niveaux</translation>
    </message>
    <message>
        <source>Limit range</source>
        <translation>Limiter la portée</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>Épaisseur de ligne</translation>
    </message>
    <message>
        <source>List format</source>
        <translation>Format de la liste</translation>
    </message>
    <message>
        <source>List sort property</source>
        <translation>Propriété de tri de la liste</translation>
    </message>
    <message>
        <source>Load key</source>
        <translation>Touche de chargement</translation>
    </message>
    <message>
        <source>Load menu</source>
        <translation>Menu de chargement</translation>
    </message>
    <message>
        <source>Load report</source>
        <translation>Rapport de chargement</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Boucle</translation>
    </message>
    <message>
        <source>Loop type</source>
        <translation>Type de boucle</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marqueur</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marqueurs</translation>
    </message>
    <message>
        <source>Mask image</source>
        <translation>Image du masque</translation>
    </message>
    <message>
        <source>Mask name</source>
        <translation>Nom du masque</translation>
    </message>
    <message>
        <source>Mat</source>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Match rotation</source>
        <translation>Même rotation</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Membre</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Membres</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Most shown</source>
        <translation>Maximum affiché</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Déplacé</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Déplacement</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Muet</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Name format</source>
        <translation>Format du nom</translation>
    </message>
    <message>
        <source>Nation</source>
        <translation>Nation</translation>
    </message>
    <message>
        <source>Never suppress</source>
        <translation>Ne jamais taire</translation>
    </message>
    <message>
        <source>No move report</source>
        <translation>Sans rapport de déplacement</translation>
    </message>
    <message>
        <source>Numeric</source>
        <translation>Numérique</translation>
    </message>
    <message>
        <source>Off key</source>
        <translation>Touche de désactivation</translation>
    </message>
    <message>
        <source>Off menu</source>
        <translation>Menu de désactivation</translation>
    </message>
    <message>
        <source>On attach</source>
        <translation>À l’attachement</translation>
    </message>
    <message>
        <source>On detach</source>
        <translation>Au détachement</translation>
    </message>
    <message>
        <source>On key</source>
        <translation>Touche d’activation</translation>
    </message>
    <message>
        <source>On menu</source>
        <translation>Menu d’activation</translation>
    </message>
    <message>
        <source>Only if property</source>
        <translation>Propriété de la condition</translation>
    </message>
    <message>
        <source>Only if value</source>
        <translation>Valeur de la condition</translation>
    </message>
    <message>
        <source>Only outer</source>
        <translation>Traits externes seulement</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>Opens menu</source>
        <translation>Ouvre le menu</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contour</translation>
    </message>
    <message>
        <source>Outline colour</source>
        <translation>Couleur du contour</translation>
    </message>
    <message>
        <source>Override limits</source>
        <translation>Remplacer les limites</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Propriétaire</translation>
    </message>
    <message>
        <source>Owners</source>
        <translation>Propriétaires</translation>
    </message>
    <message>
        <source>Owners only</source>
        <translation>Propriétaires seulement</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Tracé</translation>
    </message>
    <message>
        <source>Peek menu</source>
        <translation>Menu de coup d’œil</translation>
    </message>
    <message>
        <source>Peek on rollover</source>
        <translation>Coup d’œil au survol</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Pion</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Placement</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Invite</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Propriété</translation>
    </message>
    <message>
        <source>Prototypes</source>
        <translation>Prototypes</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Radius property</source>
        <translation>Propriété du rayon</translation>
    </message>
    <message>
        <source>Random key</source>
        <translation>Touche (au hasard)</translation>
    </message>
    <message>
        <source>Random menu</source>
        <translation>Menu (au hasard)</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Range property</source>
        <translation>Propriété de la portée</translation>
    </message>
    <message>
        <source>Reach x</source>
        <translation>Portée en X</translation>
    </message>
    <message>
        <source>Reach y</source>
        <translation>Portée en Y</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Région</translation>
    </message>
    <message>
        <source>Replacements</source>
        <translation>Remplacements</translation>
    </message>
    <message>
        <source>Report text</source>
        <translation>Texte du rapport</translation>
    </message>
    <message>
        <source>Reset key</source>
        <translation>Touche de réinitialisation</translation>
    </message>
    <message>
        <source>Reset level</source>
        <translation>Niveau de réinitialisation</translation>
    </message>
    <message>
        <source>Reset menu</source>
        <translation>Menu de réinitialisation</translation>
    </message>
    <message>
        <source>Restricted</source>
        <translation>Restreint</translation>
    </message>
    <message>
        <source>Restriction</source>
        <translation>Restriction</translation>
    </message>
    <message>
        <source>Reverse key</source>
        <translation>Touche d’inversion</translation>
    </message>
    <message>
        <source>Reverse menu</source>
        <translation>Menu d’inversion</translation>
    </message>
    <message>
        <source>Reverse report</source>
        <translation>Rapport d’inversion</translation>
    </message>
    <message>
        <source>Reversible</source>
        <translation>Inversable</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Save key</source>
        <translation>Touche d’enregistrement</translation>
    </message>
    <message>
        <source>Save menu</source>
        <translation>Menu d’enregistrement</translation>
    </message>
    <message>
        <source>Save report</source>
        <translation>Rapport d’enregistrement</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Domaine</translation>
    </message>
    <message>
        <source>Scope name</source>
        <translation>Nom du domaine</translation>
    </message>
    <message>
        <source>Second angle</source>
        <translation>Second angle</translation>
    </message>
    <message>
        <source>Second key</source>
        <translation>Seconde touche</translation>
    </message>
    <message>
        <source>Second menu</source>
        <translation>Second menu</translation>
    </message>
    <message>
        <source>Second nation</source>
        <translation>Seconde nation</translation>
    </message>
    <message>
        <source>Second property</source>
        <translation>Seconde propriété</translation>
    </message>
    <message>
        <source>Selected opacity</source>
        <translation>Opacité si sélectionné</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Send key</source>
        <translation>Touche d’envoi</translation>
    </message>
    <message>
        <source>Send menu</source>
        <translation>Menu d’envoi</translation>
    </message>
    <message>
        <source>Send report</source>
        <translation>Rapport d’envoi</translation>
    </message>
    <message>
        <source>Send target</source>
        <translation>Destination de l’envoi</translation>
    </message>
    <message>
        <source>Sent key</source>
        <translation>Touche envoyée</translation>
    </message>
    <message>
        <source>Set key</source>
        <translation>Touche de réglage</translation>
    </message>
    <message>
        <source>Set menu</source>
        <translation>Menu de réglage</translation>
    </message>
    <message>
        <source>Shader</source>
        <translation>Ombrage</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mélange</translation>
    </message>
    <message>
        <source>Shuffle key</source>
        <translation>Touche de mélange</translation>
    </message>
    <message>
        <source>Shuffle menu</source>
        <translation>Menu de mélange</translation>
    </message>
    <message>
        <source>Shuffle report</source>
        <translation>Rapport de mélange</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Camps</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Entrée de palette</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Trier par</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Empilement</translation>
    </message>
    <message>
        <source>Starts visible</source>
        <translation>Visible au départ</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Stored properties</source>
        <translation>Propriétés stockées</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Style</translation>
    </message>
    <message>
        <source>Suppress reports</source>
        <translation>Taire les rapports</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Épaisseur</translation>
    </message>
    <message>
        <source>This map only</source>
        <translation>Cette carte seulement</translation>
    </message>
    <message>
        <source>To others</source>
        <translation>Pour les autres</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Traits</translation>
    </message>
    <message>
        <source>Turns with mat</source>
        <translation>Tourne avec le tapis</translation>
    </message>
    <message>
        <source>Under when selected</source>
        <translation>Dessous si sélectionné</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Jusqu’à</translation>
    </message>
    <message>
        <source>Up key</source>
        <translation>Touche (niveau supérieur)</translation>
    </message>
    <message>
        <source>Up letters</source>
        <translation>Lettres (niveau supérieur)</translation>
    </message>
    <message>
        <source>Up menu</source>
        <translation>Menu (niveau supérieur)</translation>
    </message>
    <message>
        <source>Up modifiers</source>
        <translation>Modificateurs (niveau supérieur)</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Utilisé par</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Vertical align</source>
        <translation>Alignement vertical</translation>
    </message>
    <message>
        <source>Vertical anchor</source>
        <translation>Ancrage vertical</translation>
    </message>
    <message>
        <source>Vertical offset</source>
        <translation>Décalage vertical</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Visible to all</source>
        <translation>Visible de tous</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Touches surveillées</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>While</source>
        <translation>Tant que</translation>
    </message>
    <message>
        <source>Whole piece</source>
        <translation>Pion entier</translation>
    </message>
    <message>
        <source>Whole stack</source>
        <translation>Pile entière</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>X index</source>
        <translation>Indice X</translation>
    </message>
    <message>
        <source>X offset</source>
        <translation>Décalage X</translation>
    </message>
    <message>
        <source>X step</source>
        <translation>Pas en X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Y index</source>
        <translation>Indice Y</translation>
    </message>
    <message>
        <source>Y offset</source>
        <translation>Décalage Y</translation>
    </message>
    <message>
        <source>Y step</source>
        <translation>Pas en Y</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
</context>
<context>
    <name>hexlens::FieldForm</name>
    <message>
        <source>As VASSAL words it</source>
        <translation>Le texte de VASSAL</translation>
    </message>
    <message>
        <source>Ctrl+F, or a name</source>
        <translation>Ctrl+F, ou un nom</translation>
    </message>
    <message>
        <source>With commas between</source>
        <translation>Séparés par des virgules</translation>
    </message>
    <message>
        <source>Orders call it &quot;%1&quot;.</source>
        <translation>Les ordres l’appellent «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Take a picture from a file</source>
        <translation>Prendre une image dans un fichier</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Choisir une couleur</translation>
    </message>
</context>
<context>
    <name>hexlens::FindingsPanel</name>
    <message>
        <source>Left as they were by the last change (%1)</source>
        <translation>Laissés tels quels par la dernière modification (%1)</translation>
    </message>
    <message>
        <source>Uses of what is selected (%1)</source>
        <translation>Emplois de la sélection (%1)</translation>
    </message>
    <message>
        <source>Problems in the module (%1)</source>
        <translation>Problèmes du module (%1)</translation>
    </message>
    <message>
        <source>Uses and problems</source>
        <translation>Emplois et problèmes</translation>
    </message>
    <message>
        <source>Nothing refers to what is selected, and the module has no problem.</source>
        <translation>Rien ne désigne la sélection, et le module n’a aucun problème.</translation>
    </message>
</context>
<context>
    <name>hexlens::GameList</name>
    <message>
        <source>Your games</source>
        <translation>Vos parties</translation>
    </message>
</context>
<context>
    <name>hexlens::GamePanel</name>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>This game has no players, turn track, notes or global properties.</source>
        <translation>Cette partie n’a ni joueurs, ni compte-tours, ni notes, ni propriétés globales.</translation>
    </message>
    <message>
        <source>Observer</source>
        <translation>Observateur</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (vous)</translation>
    </message>
    <message>
        <source>free</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Last rolls</source>
        <translation>Derniers jets</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propriétés</translation>
    </message>
</context>
<context>
    <name>hexlens::GroundOverlay</name>
    <message>
        <source>%1, level %2</source>
        <translation>%1, niveau %2</translation>
    </message>
    <message>
        <source>locations at %1, with a stairway</source>
        <translation>emplacements aux niveaux %1, avec escalier</translation>
    </message>
    <message>
        <source>locations at %1</source>
        <translation>emplacements aux niveaux %1</translation>
    </message>
    <message>
        <source>here %1, level %2</source>
        <translation>ici %1, niveau %2</translation>
    </message>
</context>
<context>
    <name>hexlens::InspectorPanel</name>
    <message>
        <source>Trait</source>
        <translation>Trait</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Propriété</translation>
    </message>
    <message>
        <source>Given by</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>Raw text</source>
        <translation>Texte brut</translation>
    </message>
    <message>
        <source>Which of the selected pieces</source>
        <translation>Le pion à afficher parmi la sélection</translation>
    </message>
    <message>
        <source>Click a piece to see why it looks as it does.</source>
        <translation>Cliquez sur un pion pour comprendre son apparence.</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Traits</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propriétés</translation>
    </message>
    <message>
        <source>Edit all %1</source>
        <translation>Modifier les %1</translation>
    </message>
    <message>
        <source>A prototype</source>
        <translation>Un prototype</translation>
    </message>
    <message>
        <source>In the module: %1</source>
        <translation>Dans le module&#xa0;: %1</translation>
    </message>
    <message>
        <source>Masked: what is inside is not shown.</source>
        <translation>Masqué&#xa0;: son contenu n’est pas affiché.</translation>
    </message>
    <message>
        <source>In the chain&apos;s order</source>
        <translation>Dans l’ordre de la chaîne</translation>
    </message>
</context>
<context>
    <name>hexlens::InventoryPanel</name>
    <message>
        <source>Inventory</source>
        <translation>Inventaire</translation>
    </message>
    <message>
        <source>What is hidden from you is not counted.</source>
        <translation>Ce qui vous est caché n’est pas compté.</translation>
    </message>
    <message>
        <source>Counting the pieces…</source>
        <translation>Décompte des pions…</translation>
    </message>
    <message>
        <source>No piece that you can see belongs in this list.</source>
        <translation>Aucun pion visible pour vous n’entre dans cette liste.</translation>
    </message>
</context>
<context>
    <name>hexlens::LiveGame</name>
    <message>
        <source>The game&apos;s log could not be written, so save it yourself. %1</source>
        <translation>Le journal de la partie n’a pas pu être écrit&#xa0;; enregistrez-la vous-même. %1</translation>
    </message>
    <message>
        <source>You have left the live game, since another game is open.</source>
        <translation>Vous avez quitté la partie en direct, car une autre partie est ouverte.</translation>
    </message>
    <message>
        <source>-unsaved</source>
        <translation>-non-enregistre</translation>
    </message>
    <message>
        <source>The game that was open had unsaved steps. It is kept as %1.</source>
        <translation>La partie ouverte avait des étapes non enregistrées. Elle est conservée sous %1.</translation>
    </message>
</context>
<context>
    <name>hexlens::LivePanel</name>
    <message>
        <source>Lock the room</source>
        <translation>Verrouiller le salon</translation>
    </message>
    <message>
        <source>Rooms and players</source>
        <translation>Salons et joueurs</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Messages</translation>
    </message>
    <message>
        <source>Your message</source>
        <translation>Votre message</translation>
    </message>
    <message>
        <source>Join the Room</source>
        <translation>Entrer</translation>
    </message>
    <message>
        <source>Open a Room…</source>
        <translation>Ouvrir un salon…</translation>
    </message>
    <message>
        <source>Compare Games</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Take Their Game</source>
        <translation>Prendre sa partie</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Inviter</translation>
    </message>
    <message>
        <source>Send Out</source>
        <translation>Faire sortir</translation>
    </message>
    <message>
        <source>Settle…</source>
        <translation>Trancher…</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Se déconnecter</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Se connecter…</translation>
    </message>
    <message>
        <source>Brings the open game to a new room.</source>
        <translation>Apporte la partie ouverte dans un nouveau salon.</translation>
    </message>
    <message>
        <source>Asks for their game and names what differs. Yours stays as it is.</source>
        <translation>Demande sa partie et nomme ce qui diffère. La vôtre reste telle quelle.</translation>
    </message>
    <message>
        <source>Makes your game the same as theirs, by one more step in your log.</source>
        <translation>Rend votre partie identique à la sienne, par une étape de plus dans votre journal.</translation>
    </message>
    <message>
        <source>You are not connected.</source>
        <translation>Vous n’êtes pas connecté.</translation>
    </message>
    <message numerus="yes">
        <source>The connection is broken, and is being tried again. %n step(s) wait to be sent.</source>
        <translation>
            <numerusform>La connexion est coupée, et une nouvelle est tentée. %n étape attend d’être envoyée.</numerusform>
            <numerusform>La connexion est coupée, et une nouvelle est tentée. %n étapes attendent d’être envoyées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>Appel de %1…</translation>
    </message>
    <message>
        <source>You are in the lobby of %1. Join a room, or open one with your game.</source>
        <translation>Vous êtes dans le hall de %1. Entrez dans un salon, ou ouvrez-en un avec votre partie.</translation>
    </message>
    <message>
        <source>Waiting to enter the room &quot;%1&quot;…</source>
        <translation>En attente d’entrer dans le salon «&#xa0;%1&#xa0;»…</translation>
    </message>
    <message>
        <source>Waiting for the game…</source>
        <translation>En attente de la partie…</translation>
    </message>
    <message>
        <source>You are hosting on port %1.</source>
        <translation>Vous hébergez sur le port %1.</translation>
    </message>
    <message>
        <source>You are playing live at %1.</source>
        <translation>Vous jouez en direct sur %1.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Hall</translation>
    </message>
    <message>
        <source>Peers</source>
        <translation>Pairs</translation>
    </message>
    <message>
        <source>%1 (locked)</source>
        <translation>%1 (verrouillé)</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (vous)</translation>
    </message>
    <message>
        <source>%1, owner</source>
        <translation>%1, propriétaire</translation>
    </message>
    <message>
        <source>Program %1, module version %2</source>
        <translation>Programme %1, version du module %2</translation>
    </message>
    <message>
        <source>Choose a player to write to them alone</source>
        <translation>Choisissez un joueur pour lui écrire en privé</translation>
    </message>
    <message>
        <source>Say something in the lobby</source>
        <translation>Dire quelque chose dans le hall</translation>
    </message>
    <message>
        <source>Write to this player alone</source>
        <translation>Écrire à ce joueur seul</translation>
    </message>
    <message>
        <source>The game&apos;s log is %1.</source>
        <translation>Le journal de la partie est %1.</translation>
    </message>
    <message>
        <source>Open a room with this game</source>
        <translation>Ouvrir un salon avec cette partie</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>&amp;Room:</source>
        <translation>&amp;Salon&#xa0;:</translation>
    </message>
    <message>
        <source>You, to %1: %2</source>
        <translation>Vous, à %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>hexlens::Magnifier</name>
    <message>
        <source>The deciding pixel, magnified</source>
        <translation>Le pixel décisif, agrandi</translation>
    </message>
</context>
<context>
    <name>hexlens::MainWindow</name>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Look as</source>
        <translation>Point &amp;de vue</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Panneaux</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Relecture</translation>
    </message>
    <message>
        <source>&amp;Piece</source>
        <translation>&amp;Pion</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>Par&amp;tie</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Vue d’ensemble</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspecteur</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avertissements</translation>
    </message>
    <message>
        <source>Put Them Back as at First</source>
        <translation>Rétablir la disposition initiale</translation>
    </message>
    <message>
        <source>&amp;Find a Piece</source>
        <translation>Re&amp;chercher un pion</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>Back to the &amp;Board</source>
        <translation>&amp;Revenir au plateau</translation>
    </message>
    <message>
        <source>The system&apos;s keyring did not take your password, so it will be asked for once at each start.</source>
        <translation>Le trousseau du système n’a pas accepté votre mot de passe&#xa0;; il vous sera donc demandé une fois à chaque démarrage.</translation>
    </message>
    <message>
        <source>The module&apos;s automation is off.</source>
        <translation>Les automatismes du module sont désactivés.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Consigner</translation>
    </message>
    <message>
        <source>&amp;Charts, Palettes and Lists</source>
        <translation>&amp;Tables, palettes et listes</translation>
    </message>
    <message>
        <source>The Module&apos;s &amp;Help</source>
        <translation>Aide du &amp;module</translation>
    </message>
    <message>
        <source>The &amp;Module&apos;s Buttons</source>
        <translation>&amp;Boutons du module</translation>
    </message>
    <message>
        <source>%1 – Design</source>
        <translation>%1 – Conception</translation>
    </message>
</context>
<context>
    <name>hexlens::MapTabs</name>
    <message>
        <source>Maps</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>All Maps</source>
        <translation>Toutes les cartes</translation>
    </message>
    <message>
        <source>Show This Map &amp;Beside the Others</source>
        <translation>Montrer cette carte à &amp;côté des autres</translation>
    </message>
    <message>
        <source>Give This Map a &amp;Window of Its Own</source>
        <translation>Ouvrir cette carte dans sa propre f&amp;enêtre</translation>
    </message>
    <message>
        <source>&amp;Close This Part of the View</source>
        <translation>&amp;Fermer cette partie de la vue</translation>
    </message>
</context>
<context>
    <name>hexlens::MapView</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>My hand</source>
        <translation>Ma main</translation>
    </message>
    <message>
        <source>Your hand is empty. Cards that you draw or drop here are yours.</source>
        <translation>Votre main est vide. Les cartes que vous piochez ou déposez ici sont à vous.</translation>
    </message>
    <message>
        <source>Drawing the board…</source>
        <translation>Dessin du plateau…</translation>
    </message>
</context>
<context>
    <name>hexlens::Minimap</name>
    <message>
        <source>Overview of the map</source>
        <translation>Vue d’ensemble de la carte</translation>
    </message>
</context>
<context>
    <name>hexlens::ModuleBar</name>
    <message>
        <source>The module&apos;s toolbar</source>
        <translation>Barre d’outils du module</translation>
    </message>
</context>
<context>
    <name>hexlens::ModulePanel</name>
    <message>
        <source>Search the module</source>
        <translation>Rechercher dans le module</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Détail</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>The module was not found.</source>
        <translation>Le module est introuvable.</translation>
    </message>
    <message>
        <source>Reading the module…</source>
        <translation>Lecture du module…</translation>
    </message>
    <message>
        <source>Nothing in the module has that name.</source>
        <translation>Rien ne porte ce nom dans le module.</translation>
    </message>
    <message>
        <source>The details of what you click show here.</source>
        <translation>Les détails de ce sur quoi vous cliquez s’affichent ici.</translation>
    </message>
</context>
<context>
    <name>hexlens::OpenActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open a save, logs or a module</source>
        <translation>Ouvrir une sauvegarde, des journaux ou un module</translation>
    </message>
    <message>
        <source>VASSAL files (*.vsav *.vlog *.vmod *.sav *.log *.mod);;All files (*)</source>
        <translation>Fichiers VASSAL (*.vsav *.vlog *.vmod *.sav *.log *.mod);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nouvelle partie…</translation>
    </message>
    <message>
        <source>Open a &amp;Folder of Logs…</source>
        <translation>Ouvrir un &amp;dossier de journaux…</translation>
    </message>
    <message>
        <source>Open a folder of logs as one game</source>
        <translation>Ouvrir un dossier de journaux comme une seule partie</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>Sample &amp;Game</source>
        <translation>Partie d’e&amp;xemple</translation>
    </message>
    <message>
        <source>&amp;Module Folders…</source>
        <translation>Dossiers des &amp;modules…</translation>
    </message>
    <message>
        <source>Choose the module</source>
        <translation>Choisir le module</translation>
    </message>
    <message>
        <source>VASSAL modules (*.vmod *.mod *.zip);;All files (*)</source>
        <translation>Modules VASSAL (*.vmod *.mod *.zip);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>This game does not name its module, so the pieces are blanks. Where is the module?</source>
        <translation>Cette partie n’indique pas son module&#xa0;; les pions sont donc vierges. Où se trouve le module&#xa0;?</translation>
    </message>
    <message>
        <source>The module &quot;%1&quot; was not found, so the pieces are blanks. Where is it?</source>
        <translation>Le module «&#xa0;%1&#xa0;» est introuvable&#xa0;; les pions sont donc vierges. Où se trouve-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Find the Module…</source>
        <translation>Localiser le module…</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Use It Anyway</source>
        <translation>L’utiliser quand même</translation>
    </message>
    <message>
        <source>Find the module</source>
        <translation>Localiser le module</translation>
    </message>
    <message>
        <source>Module folders</source>
        <translation>Dossiers des modules</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>A game&apos;s module is looked for beside the game, among those used before, and in these folders. Write one on each line.</source>
        <translation>Le module d’une partie est recherché à côté de celle-ci, parmi les modules déjà utilisés, et dans ces dossiers. Indiquez-en un par ligne.</translation>
    </message>
    <message>
        <source>&amp;Folders:</source>
        <translation>&amp;Dossiers&#xa0;:</translation>
    </message>
    <message>
        <source>There is no folder &quot;%1&quot;.</source>
        <translation>Le dossier «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>Open a Set-&amp;up</source>
        <translation>Ouvrir une mise en pla&amp;ce</translation>
    </message>
    <message>
        <source>Without it no map can be told from a player&apos;s hand, so only the referee sees the pieces, as blanks.</source>
        <translation>Sans lui, rien ne distingue une carte de la main d’un joueur&#xa0;: seul l’arbitre voit donc les pions, qui sont vierges.</translation>
    </message>
    <message>
        <source>Extensions are read from the folder beside each module, and also from this one.</source>
        <translation>Les extensions sont lues dans le dossier voisin de chaque module, et aussi dans celui-ci.</translation>
    </message>
    <message>
        <source>&amp;Extensions:</source>
        <translation>&amp;Extensions&#xa0;:</translation>
    </message>
    <message>
        <source>M&amp;y Games…</source>
        <translation>Mes &amp;parties…</translation>
    </message>
    <message>
        <source>&amp;Look at a Position</source>
        <translation>&amp;Regarder une position</translation>
    </message>
    <message>
        <source>&amp;Replay a Log</source>
        <translation>Re&amp;jouer un journal</translation>
    </message>
    <message>
        <source>&amp;Edit the Pieces</source>
        <translation>&amp;Modifier les pions</translation>
    </message>
    <message>
        <source>&amp;Draw a Line of Sight</source>
        <translation>&amp;Tracer une ligne de vue</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Vos parties</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Utiliser %1</translation>
    </message>
</context>
<context>
    <name>hexlens::PackPanel</name>
    <message>
        <source>Write the pack&apos;s files from the module</source>
        <translation>Écrire les fichiers du pack à partir du module</translation>
    </message>
    <message>
        <source>Other Folder…</source>
        <translation>Autre dossier…</translation>
    </message>
    <message>
        <source>Use a pack that is not beside the module</source>
        <translation>Utiliser un pack qui n’est pas à côté du module</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Lay the pack&apos;s terrain over the map</source>
        <translation>Superposer le terrain du pack à la carte</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Costs for the selected unit. * must stop, ! is full</source>
        <translation>Coûts pour l’unité sélectionnée. * arrêt obligatoire,&#xa0;! plein</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Peindre</translation>
    </message>
    <message>
        <source>Click or drag on the map; again to take it away. Shift keeps a hex&apos;s other terrain. Enter paints at the cross</source>
        <translation>Cliquez ou faites glisser sur la carte&#xa0;; recommencez pour effacer. Maj conserve les autres terrains de l’hexagone. Entrée peint sous la croix</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Take back the last stroke</source>
        <translation>Annuler le dernier coup de pinceau</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pack</translation>
    </message>
    <message>
        <source>Says</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>Choose the Game Pack</source>
        <translation>Choisir le pack de jeu</translation>
    </message>
    <message>
        <source>The terrain to paint</source>
        <translation>Le terrain à peindre</translation>
    </message>
    <message>
        <source>A game pack needs the game&apos;s module.</source>
        <translation>Un pack de jeu nécessite le module du jeu.</translation>
    </message>
    <message>
        <source>This module has no game pack. A pack holds its rules, for an AI agent and the calculators.</source>
        <translation>Ce module n’a pas de pack de jeu. Un pack contient ses règles, pour un agent IA et pour les calculateurs.</translation>
    </message>
    <message>
        <source>The sample&apos;s pack. Save a copy to change it.</source>
        <translation>Le pack de l’exemple. Enregistrez-en une copie pour le modifier.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Actualiser</translation>
    </message>
    <message>
        <source>Make a Pack</source>
        <translation>Créer un pack</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Enregistrer une copie…</translation>
    </message>
    <message>
        <source>Guess the Rest</source>
        <translation>Deviner le reste</translation>
    </message>
    <message>
        <source>Paint a few places of each kind, the usual one too. The others then get the terrain that they look like</source>
        <translation>Peignez quelques endroits de chaque sorte, l’habituelle aussi. Les autres reçoivent alors le terrain auquel ils ressemblent</translation>
    </message>
    <message>
        <source>Reading the map&apos;s art…</source>
        <translation>Lecture de l’image de la carte…</translation>
    </message>
    <message>
        <source>First paint a few places of each kind, and of the usual one too. For hexsides that is &quot;none&quot;.</source>
        <translation>Peignez d’abord quelques endroits de chaque sorte, l’habituelle aussi. Pour les côtés d’hexagone, c’est «&#xa0;none&#xa0;».</translation>
    </message>
    <message>
        <source>Doubtful guesses</source>
        <translation>Suppositions douteuses</translation>
    </message>
    <message>
        <source>Paint these next</source>
        <translation>Peignez ceux-ci ensuite</translation>
    </message>
</context>
<context>
    <name>hexlens::PackStore</name>
    <message>
        <source>Where to Put a Copy of the Pack</source>
        <translation>Où placer la copie du pack</translation>
    </message>
    <message>
        <source>The game pack is in %1.</source>
        <translation>Le pack de jeu se trouve dans %1.</translation>
    </message>
    <message>
        <source>The pack has been changed by another program since, so nothing was undone.</source>
        <translation>Le pack a été modifié entre-temps par un autre programme&#xa0;; rien n’a donc été annulé.</translation>
    </message>
</context>
<context>
    <name>hexlens::PdfReader</name>
    <message>
        <source>This PDF is damaged, or needs a password.</source>
        <translation>Ce PDF est endommagé ou demande un mot de passe.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>This Hexlens was built without Qt PDF, so it cannot show a PDF.</source>
        <translation>Ce Hexlens a été compilé sans Qt PDF et ne peut donc pas afficher de PDF.</translation>
    </message>
</context>
<context>
    <name>hexlens::PictureView</name>
    <message>
        <source>Ctrl and the wheel zoom the chart.</source>
        <translation>Ctrl et la molette zooment sur la table.</translation>
    </message>
</context>
<context>
    <name>hexlens::PieceCard</name>
    <message>
        <source>What can change about the piece</source>
        <translation>Ce qui peut changer sur le pion</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Traits</translation>
    </message>
    <message>
        <source>Open the piece&apos;s whole chain of traits</source>
        <translation>Ouvrir toute la chaîne de traits du pion</translation>
    </message>
    <message>
        <source>Click a piece to see it here.</source>
        <translation>Cliquez sur un pion pour le voir ici.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>1 of %1</source>
        <translation>1 sur %1</translation>
    </message>
    <message>
        <source>A piece without a name</source>
        <translation>Un pion sans nom</translation>
    </message>
</context>
<context>
    <name>hexlens::PieceEditor</name>
    <message>
        <source>Traits</source>
        <translation>Traits</translation>
    </message>
    <message>
        <source>Add a Trait</source>
        <translation>Ajouter un trait</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Outwards</source>
        <translation>Vers l’extérieur</translation>
    </message>
    <message>
        <source>Inwards</source>
        <translation>Vers l’intérieur</translation>
    </message>
    <message>
        <source>Remove a Trait</source>
        <translation>Retirer un trait</translation>
    </message>
    <message>
        <source>Move a Trait</source>
        <translation>Déplacer un trait</translation>
    </message>
    <message>
        <source>(the piece that uses this prototype)</source>
        <translation>(le pion qui emploie ce prototype)</translation>
    </message>
    <message>
        <source>Shown on %1</source>
        <translation>Montré sur %1</translation>
    </message>
</context>
<context>
    <name>hexlens::PieceGrid</name>
    <message>
        <source>Pieces</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>No piece has that name.</source>
        <translation>Aucun pion ne porte ce nom.</translation>
    </message>
    <message>
        <source>Reading the module…</source>
        <translation>Lecture du module…</translation>
    </message>
    <message>
        <source>Select a stack first, or drag the counter onto the map.</source>
        <translation>Sélectionnez d’abord une pile, ou faites glisser le pion sur la carte.</translation>
    </message>
</context>
<context>
    <name>hexlens::PieceTable</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Prototypes</source>
        <translation>Prototypes</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>What you type into a cell goes to all selected rows. Double-click a picture for its traits.</source>
        <translation>Ce que vous tapez dans une cellule va à toutes les lignes sélectionnées. Un double clic sur une image montre ses traits.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
</context>
<context>
    <name>hexlens::PiecesPanel</name>
    <message>
        <source>Name, hex or {expression}</source>
        <translation>Nom, hexagone ou {expression}</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>No piece is in view.</source>
        <translation>Aucun pion n’est visible.</translation>
    </message>
    <message>
        <source>How the pieces are grouped</source>
        <translation>Regroupement des pions</translation>
    </message>
    <message>
        <source>By side and kind</source>
        <translation>Par camp et par type</translation>
    </message>
    <message>
        <source>By place</source>
        <translation>Par emplacement</translation>
    </message>
</context>
<context>
    <name>hexlens::PlayActions</name>
    <message>
        <source>&amp;Join or Change Sides…</source>
        <translation>Rejoindre un &amp;camp ou en changer…</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Rejoindre la partie</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Leave M&amp;y Side</source>
        <translation>&amp;Quitter mon camp</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Start My Turn</source>
        <translation>Commencer mon tour</translation>
    </message>
    <message>
        <source>The Module&apos;s Preferences…</source>
        <translation>Préférences du module…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Édition</translation>
    </message>
    <message>
        <source>&amp;Your Turn</source>
        <translation>À &amp;vous</translation>
    </message>
    <message>
        <source>Look and step through, and change nothing</source>
        <translation>Regarder et parcourir les étapes, sans rien changer</translation>
    </message>
    <message>
        <source>Play by the module&apos;s commands, with its reports and dice</source>
        <translation>Jouer avec les commandes du module, ses rapports et ses dés</translation>
    </message>
    <message>
        <source>Change anything by hand, and set off none of the module&apos;s commands, reports or moved marks</source>
        <translation>Tout modifier à la main, sans déclencher les commandes, les rapports ni les marques de mouvement du module</translation>
    </message>
    <message>
        <source>Understood</source>
        <translation>Compris</translation>
    </message>
    <message>
        <source>Nothing has changed, since you are reviewing this game. Play it, or edit it by hand.</source>
        <translation>Rien n’a changé, car vous êtes en train de revoir cette partie. Jouez-la, ou modifiez-la à la main.</translation>
    </message>
    <message>
        <source>That is done in Play.</source>
        <translation>Cela se fait dans Jouer.</translation>
    </message>
    <message>
        <source>Take your seat</source>
        <translation>Prendre place</translation>
    </message>
</context>
<context>
    <name>hexlens::QuickCounters</name>
    <message>
        <source>Quick Counters</source>
        <translation>Pions rapides</translation>
    </message>
    <message>
        <source>&amp;Quick Counters</source>
        <translation>Pions ra&amp;pides</translation>
    </message>
    <message>
        <source>Take This Counter off the Row</source>
        <translation>Retirer ce pion de la rangée</translation>
    </message>
    <message>
        <source>Bring Back the Usual Counters</source>
        <translation>Rétablir les pions habituels</translation>
    </message>
    <message>
        <source>To add one, drag it here from a palette.</source>
        <translation>Pour en ajouter un, faites-le glisser ici depuis une palette.</translation>
    </message>
</context>
<context>
    <name>hexlens::RecordPanel</name>
    <message>
        <source>Search the record</source>
        <translation>Chercher dans le déroulé</translation>
    </message>
    <message>
        <source>Selected piece</source>
        <translation>Pion sélectionné</translation>
    </message>
    <message>
        <source>Write in the chat</source>
        <translation>Écrire dans la discussion</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Kind of step</source>
        <translation>Type d’étape</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>Toutes les étapes</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Déplacements</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Modifications</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Messages</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Pioches</translation>
    </message>
    <message>
        <source>New logs</source>
        <translation>Débuts de journal</translation>
    </message>
    <message>
        <source>List the selected piece&apos;s history, and draw its path on the map</source>
        <translation>Lister l’historique du pion sélectionné et tracer son parcours sur la carte</translation>
    </message>
    <message>
        <source>Reading the steps…</source>
        <translation>Lecture des étapes…</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tous les joueurs</translation>
    </message>
    <message>
        <source>No step is like that.</source>
        <translation>Aucune étape ne correspond.</translation>
    </message>
    <message>
        <source>Moves, dice and chat will be listed here.</source>
        <translation>Les mouvements, les dés et la discussion s’afficheront ici.</translation>
    </message>
</context>
<context>
    <name>hexlens::RecordView</name>
    <message>
        <source>Steps and chat</source>
        <translation>Étapes et discussion</translation>
    </message>
</context>
<context>
    <name>hexlens::Recovery</name>
    <message>
        <source>Your edits could not be recovered after a crash, so save often. %1</source>
        <translation>En cas de plantage, vos modifications ne pourraient pas être récupérées&#xa0;; enregistrez souvent. %1</translation>
    </message>
    <message>
        <source>Hexlens stopped before your edits to %1 were saved (%2).</source>
        <translation>Hexlens s’est arrêté avant l’enregistrement de vos modifications de %1 (%2).</translation>
    </message>
    <message>
        <source>Recover the Edits</source>
        <translation>Récupérer les modifications</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>Les abandonner</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Recover the edits</source>
        <translation>Récupérer les modifications</translation>
    </message>
</context>
<context>
    <name>hexlens::ReplayActions</name>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Étape &amp;suivante</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Étape &amp;précédente</translation>
    </message>
    <message>
        <source>&amp;Next Turn or Log</source>
        <translation>&amp;Tour ou journal suivant</translation>
    </message>
    <message>
        <source>P&amp;revious Turn or Log</source>
        <translation>Tour ou &amp;journal précédent</translation>
    </message>
    <message>
        <source>To the &amp;Start</source>
        <translation>Au &amp;début</translation>
    </message>
    <message>
        <source>To the &amp;End</source>
        <translation>À la &amp;fin</translation>
    </message>
    <message>
        <source>&amp;Go to a Step…</source>
        <translation>&amp;Aller à une étape…</translation>
    </message>
    <message>
        <source>Follow the &amp;Action</source>
        <translation>Sui&amp;vre l’action</translation>
    </message>
    <message>
        <source>Skip &amp;Undone Moves</source>
        <translation>&amp;Ignorer les coups annulés</translation>
    </message>
    <message>
        <source>&amp;Hide Steps Not Yet Reached</source>
        <translation>&amp;Cacher les étapes à venir</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pa&amp;use</translation>
    </message>
    <message>
        <source>Go to a step</source>
        <translation>Aller à une étape</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Aller</translation>
    </message>
    <message>
        <source>&amp;Step, from 0 to %1:</source>
        <translation>É&amp;tape, de 0 à %1&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Regarder</translation>
    </message>
</context>
<context>
    <name>hexlens::ReplayBar</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
    <message>
        <source>Speed of watching</source>
        <translation>Vitesse de lecture</translation>
    </message>
    <message>
        <source>The start. Page Down steps forward, and Space goes on by itself.</source>
        <translation>Le début. Page suivante avance d’une étape, et Espace fait défiler la partie.</translation>
    </message>
</context>
<context>
    <name>hexlens::RulesPanel</name>
    <message>
        <source>Words or a rule&apos;s number</source>
        <translation>Mots ou numéro de règle</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>The rule&apos;s text</source>
        <translation>Le texte de la règle</translation>
    </message>
    <message>
        <source>Add Rulebook…</source>
        <translation>Ajouter un livret…</translation>
    </message>
    <message>
        <source>Add Errata…</source>
        <translation>Ajouter des errata…</translation>
    </message>
    <message>
        <source>Add Errata</source>
        <translation>Ajouter des errata</translation>
    </message>
    <message>
        <source>Add a Rulebook</source>
        <translation>Ajouter un livret de règles</translation>
    </message>
    <message>
        <source>Rulebooks (*.pdf *.html *.htm *.txt *.md)</source>
        <translation>Livrets de règles (*.pdf *.html *.htm *.txt *.md)</translation>
    </message>
    <message>
        <source>No rule has any of these words.</source>
        <translation>Aucune règle ne contient l’un de ces mots.</translation>
    </message>
    <message>
        <source>There is no rulebook yet.</source>
        <translation>Il n’y a pas encore de livret de règles.</translation>
    </message>
    <message>
        <source>Rulebooks are kept in the game pack. Make one in the Pack panel.</source>
        <translation>Les livrets de règles sont rangés dans le pack de jeu. Créez-en un dans le panneau Pack.</translation>
    </message>
    <message>
        <source>%1  %2 (erratum)</source>
        <translation>%1  %2 (erratum)</translation>
    </message>
</context>
<context>
    <name>hexlens::SaveActions</name>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Save T&amp;his Step as a Saved Game…</source>
        <translation>Enregistrer cette éta&amp;pe comme sauvegarde…</translation>
    </message>
    <message>
        <source>-recovered</source>
        <translation>-récupéré</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Logs (*.vlog)</source>
        <translation>Journaux (*.vlog)</translation>
    </message>
    <message>
        <source>Saved games (*.vsav)</source>
        <translation>Sauvegardes (*.vsav)</translation>
    </message>
    <message>
        <source>-step-%1</source>
        <translation>-étape-%1</translation>
    </message>
    <message>
        <source>Save this step</source>
        <translation>Enregistrer cette étape</translation>
    </message>
    <message>
        <source>The last save is still being written. Try again in a moment.</source>
        <translation>L’enregistrement précédent n’est pas terminé. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Enregistrement de %1…</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened, so nothing was written.</source>
        <translation>%1 a changé sur le disque depuis son ouverture&#xa0;; rien n’a donc été écrit.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Overwrite It</source>
        <translation>L’écraser</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 enregistré</translation>
    </message>
    <message>
        <source>Saved %1. What it held before is in %2</source>
        <translation>%1 enregistré. Son ancien contenu se trouve dans %2</translation>
    </message>
    <message>
        <source>-edited</source>
        <translation>-modifié</translation>
    </message>
    <message>
        <source>&amp;Finish Turn…</source>
        <translation>&amp;Finir le tour…</translation>
    </message>
    <message>
        <source>&amp;When Saving, Convert VASSAL 3.8 Files for 3.7</source>
        <translation>À l’enregistrement, &amp;convertir les fichiers de VASSAL 3.8 pour 3.7</translation>
    </message>
    <message>
        <source>Finish Turn</source>
        <translation>Finir le tour</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Your turn is in %1. Send that file to your opponent.</source>
        <translation>Votre tour est dans %1. Envoyez ce fichier à votre adversaire.</translation>
    </message>
    <message>
        <source>Show the File</source>
        <translation>Montrer le fichier</translation>
    </message>
    <message>
        <source>Copy the File</source>
        <translation>Copier le fichier</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The new game is not saved.</source>
        <translation>La nouvelle partie n’est pas enregistrée.</translation>
    </message>
    <message>
        <source>Your changes to %1 are not saved.</source>
        <translation>Vos modifications de %1 ne sont pas enregistrées.</translation>
    </message>
    <message>
        <source>The position is saved, but no log has your turn for your opponent to step through.</source>
        <translation>La position est enregistrée, mais aucun journal ne contient votre tour pour que votre adversaire le parcoure.</translation>
    </message>
    <message>
        <source>Go On &amp;Without a Log</source>
        <translation>Continuer &amp;sans journal</translation>
    </message>
</context>
<context>
    <name>hexlens::SideView</name>
    <message>
        <source>The line, seen from the side</source>
        <translation>La ligne, vue de profil</translation>
    </message>
</context>
<context>
    <name>hexlens::SightPanel</name>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Fr&amp;om</source>
        <translation>D&amp;e</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Level of the target</source>
        <translation>Niveau de la cible</translation>
    </message>
    <message>
        <source>On the board: Ctrl+Up and Ctrl+Down</source>
        <translation>Sur le plateau&#xa0;: Ctrl+Haut et Ctrl+Bas</translation>
    </message>
    <message>
        <source>On the board: Up and Down</source>
        <translation>Sur le plateau&#xa0;: Haut et Bas</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Épingler</translation>
    </message>
    <message>
        <source>Keep the line on the board and in exported pictures (Enter)</source>
        <translation>Garder la ligne sur le plateau et dans les images exportées (Entrée)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copy the answer as text</source>
        <translation>Copier la réponse sous forme de texte</translation>
    </message>
    <message>
        <source>Put the line in the log, as the module&apos;s own thread</source>
        <translation>Inscrire la ligne au journal, comme le fil de ligne de vue du module</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Take all lines off the board</source>
        <translation>Retirer toutes les lignes du plateau</translation>
    </message>
    <message>
        <source>Visibility map</source>
        <translation>Carte de visibilité</translation>
    </message>
    <message>
        <source>Night, NVR</source>
        <translation>Nuit, NVR</translation>
    </message>
    <message>
        <source>Night visibility range</source>
        <translation>Portée de visibilité nocturne (NVR)</translation>
    </message>
    <message>
        <source>Pinned. Double-click one to take it up again.</source>
        <translation>Lignes épinglées. Double-cliquez sur l’une d’elles pour la reprendre.</translation>
    </message>
    <message>
        <source>Drag from one place to another, or type the ends, to measure the range.</source>
        <translation>Faites glisser d’un lieu à un autre, ou saisissez les extrémités, pour mesurer la distance.</translation>
    </message>
    <message>
        <source>For true lines of sight, turn to the map &quot;%1&quot;, whose board knows its terrain.</source>
        <translation>Pour de vraies lignes de vue, passez à la carte «&#xa0;%1&#xa0;», dont le plateau connaît son terrain.</translation>
    </message>
    <message>
        <source>%1 (marginal) · range %2</source>
        <translation>%1 (cas limite) · distance %2</translation>
    </message>
    <message>
        <source>%1 · range %2</source>
        <translation>%1 · distance %2</translation>
    </message>
    <message>
        <source>Nothing blocks or hinders this line.</source>
        <translation>Rien ne bloque ni ne gêne cette ligne.</translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation>Distance %1</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>Ligne de vue</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Règle graduée</translation>
    </message>
    <message>
        <source>A hex such as C3, perhaps with a level (C3@1, C3@roof) or a vertex by its three hexes (C3/D2/D3)</source>
        <translation>Un hexagone tel que C3, éventuellement avec un niveau (C3@1, C3@roof), ou un sommet désigné par ses trois hexagones (C3/D2/D3)</translation>
    </message>
    <message>
        <source>Level of the firer</source>
        <translation>Niveau du tireur</translation>
    </message>
    <message>
        <source>Add to Log</source>
        <translation>Ajouter au journal</translation>
    </message>
    <message>
        <source>Dark hexes are blocked, and amber ones hindered. A building has a bar for each floor, the lowest at the bottom: green is clear.</source>
        <translation>Les hexagones sombres sont bloqués et les hexagones ambrés gênés. Un bâtiment a une barre par étage, le plus bas en bas&#xa0;; le vert indique une vue dégagée.</translation>
    </message>
    <message>
        <source>Drag from a hex centre or a vertex to another, or type the ends. Up and Down change the target&apos;s level, and with Ctrl the firer&apos;s. Enter pins the line, and Escape clears it.</source>
        <translation>Faites glisser d’un centre d’hexagone ou d’un sommet à un autre, ou tapez les extrémités. Haut et Bas changent le niveau de la cible et, avec Ctrl, celui du tireur. Entrée épingle la ligne et Échap l’efface.</translation>
    </message>
    <message>
        <source>The line is among the game&apos;s steps. Finish Turn writes the log to send.</source>
        <translation>La ligne figure parmi les étapes de la partie. «&#xa0;Finir le tour&#xa0;» écrit le journal à envoyer.</translation>
    </message>
</context>
<context>
    <name>hexlens::Sights</name>
    <message>
        <source>%1 · range %2</source>
        <translation>%1 · distance %2</translation>
    </message>
    <message>
        <source>There is no line.</source>
        <translation>Il n’y a pas de ligne.</translation>
    </message>
</context>
<context>
    <name>hexlens::Sounds</name>
    <message>
        <source>Mute the Sounds</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>This Hexlens was built without Qt Multimedia, so it plays no sounds.</source>
        <translation>Ce Hexlens a été compilé sans Qt Multimedia et ne joue donc aucun son.</translation>
    </message>
</context>
<context>
    <name>hexlens::StackPopup</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n pion</numerusform>
            <numerusform>%n pions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexlens::StartPage</name>
    <message>
        <source>Or drop a save, a log, a folder of logs or a module here.</source>
        <translation>Ou déposez ici une sauvegarde, un journal, un dossier de journaux ou un module.</translation>
    </message>
    <message>
        <source>Play, review and repair VASSAL games</source>
        <translation>Jouer, revoir et réparer des parties de VASSAL</translation>
    </message>
    <message>
        <source>Try it on the sample game</source>
        <translation>Essayez avec la partie d’exemple</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Vos parties</translation>
    </message>
</context>
<context>
    <name>hexlens::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Traitement en cours</translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n avertissement</numerusform>
            <numerusform>%n avertissements</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Tour %1</translation>
    </message>
</context>
<context>
    <name>hexlens::StepModel</name>
    <message>
        <source>Step %1</source>
        <translation>Étape %1</translation>
    </message>
</context>
<context>
    <name>hexlens::StepSlider</name>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Étape %1</translation>
    </message>
</context>
<context>
    <name>hexlens::TableWindows</name>
    <message>
        <source>Scenario Options…</source>
        <translation>Options du scénario…</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Aides de jeu</translation>
    </message>
    <message>
        <source>Chess Clocks</source>
        <translation>Pendules</translation>
    </message>
    <message>
        <source>Start the Next Clock</source>
        <translation>Lancer la pendule suivante</translation>
    </message>
    <message>
        <source>Stop the Clocks</source>
        <translation>Arrêter les pendules</translation>
    </message>
</context>
<context>
    <name>hexlens::ToolActions</name>
    <message>
        <source>Compare with a &amp;File…</source>
        <translation>Comparer avec un &amp;fichier…</translation>
    </message>
    <message>
        <source>Compare with a save, or with the end of a log</source>
        <translation>Comparer avec une sauvegarde, ou avec la fin d’un journal</translation>
    </message>
    <message>
        <source>Saves and logs (*.vsav *.vlog *.sav *.log);;All files (*)</source>
        <translation>Sauvegardes et journaux (*.vsav *.vlog *.sav *.log);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Compare with a &amp;Step…</source>
        <translation>Comparer avec une é&amp;tape…</translation>
    </message>
    <message>
        <source>Stop &amp;Comparing</source>
        <translation>&amp;Arrêter la comparaison</translation>
    </message>
    <message>
        <source>&amp;Dice Statistics</source>
        <translation>Statistiques des &amp;dés</translation>
    </message>
    <message>
        <source>the end of %1</source>
        <translation>la fin de %1</translation>
    </message>
    <message>
        <source>Compare with a step</source>
        <translation>Comparer avec une étape</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Wherever you then go in the log, the map marks what differs from this step.</source>
        <translation>Où que vous alliez ensuite dans le journal, la carte signale ce qui diffère de cette étape.</translation>
    </message>
    <message>
        <source>&amp;Step:</source>
        <translation>É&amp;tape&#xa0;:</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>l’étape %1</translation>
    </message>
</context>
<context>
    <name>hexlens::Tr</name>
    <message>
        <source>Reading %1</source>
        <translation>Lecture de %1</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Traitement en cours</translation>
    </message>
    <message>
        <source>There is no map in view.</source>
        <translation>Aucune carte n’est visible.</translation>
    </message>
    <message>
        <source>%1 was changed by another program meanwhile, and was not overwritten.</source>
        <translation>%1 a été modifié entre-temps par un autre programme et n’a pas été écrasé.</translation>
    </message>
    <message>
        <source>The old file is kept as %1.</source>
        <translation>L’ancien fichier est conservé sous le nom %1.</translation>
    </message>
    <message>
        <source>%1 is one of the files that are read. Choose another name.</source>
        <translation>%1 fait partie des fichiers lus. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Cannot write the results: %1</source>
        <translation>Impossible d’écrire les résultats&#xa0;: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>The terrain, levels and hexsides of every hex of a VASL game or board, as TSV</source>
        <translation>Le terrain, les niveaux et les côtés de chaque hexagone d’une partie ou d’un plateau VASL, en TSV</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>The two maps have no location in common.</source>
        <translation>Les deux cartes n’ont aucun emplacement en commun.</translation>
    </message>
    <message>
        <source>Only the first has these locations: %1</source>
        <translation>Emplacements propres à la première&#xa0;: %1</translation>
    </message>
    <message>
        <source>Only the second has these locations: %1</source>
        <translation>Emplacements propres à la seconde&#xa0;: %1</translation>
    </message>
    <message>
        <source>Give only one of --pairs, --one-way and --compare.</source>
        <translation>N’indiquez qu’une option parmi --pairs, --one-way et --compare.</translation>
    </message>
    <message>
        <source>Line of sight in a VASL game or on a board: one line explained, or many</source>
        <translation>Ligne de vue dans une partie ou sur un plateau VASL&#xa0;: une ligne expliquée, ou toute une série</translation>
    </message>
    <message>
        <source>Answer each row of this TSV file, which has the columns from_hex and to_hex, and perhaps from_level, from_point, from_kind and the same for to; - is standard input.</source>
        <translation>Répondre à chaque ligne de ce fichier TSV, qui a les colonnes from_hex et to_hex, et éventuellement from_level, from_point, from_kind et leurs équivalents en to&#xa0;; - désigne l’entrée standard.</translation>
    </message>
    <message>
        <source>With --pairs: also say which answers hang on a pixel.</source>
        <translation>Avec --pairs&#xa0;: signaler aussi les réponses qui se jouent à un pixel.</translation>
    </message>
    <message>
        <source>List the lines that are open, and blocked in reverse.</source>
        <translation>Lister les lignes dégagées dans un sens et bloquées dans l’autre.</translation>
    </message>
    <message>
        <source>List the lines that differ in this other board archive or game.</source>
        <translation>Lister les lignes qui diffèrent dans cette autre archive de plateau ou cette autre partie.</translation>
    </message>
    <message>
        <source>A VASL game or board, and two locations such as C3 or 04H5@1.</source>
        <translation>Une partie ou un plateau VASL, et deux emplacements tels que C3 ou 04H5@1.</translation>
    </message>
    <message>
        <source>No VASL boards were found. Name their folder with --boards.</source>
        <translation>Aucun plateau VASL n’a été trouvé. Indiquez leur dossier avec --boards.</translation>
    </message>
    <message>
        <source>There is no board &quot;%1&quot; in %2.</source>
        <translation>Il n’y a pas de plateau «&#xa0;%1&#xa0;» dans %2.</translation>
    </message>
    <message>
        <source>--night needs the night visibility range in hexes, not &quot;%1&quot;.</source>
        <translation>--night attend la portée de visibilité nocturne en hexagones, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is no VASL game, so it has no terrain. &quot;grid --at A --to B&quot; gives a range.</source>
        <translation>%1 n’est pas une partie VASL et n’a donc pas de terrain. «&#xa0;grid --at A --to B&#xa0;» donne une distance.</translation>
    </message>
    <message>
        <source>In place of a file: this VASL board alone, in its own pixels.</source>
        <translation>À la place d’un fichier&#xa0;: ce plateau VASL seul, dans ses propres pixels.</translation>
    </message>
    <message>
        <source>Give either a file or --board.</source>
        <translation>Indiquez soit un fichier, soit --board.</translation>
    </message>
    <message>
        <source>Give either a file or --board, and one location.</source>
        <translation>Indiquez soit un fichier, soit --board, puis un emplacement.</translation>
    </message>
    <message>
        <source>Give either a file or --board, and two locations.</source>
        <translation>Indiquez soit un fichier, soit --board, puis deux emplacements.</translation>
    </message>
    <message>
        <source>There is no LOS data for %1.</source>
        <translation>Il n’y a pas de données de LdV pour %1.</translation>
    </message>
    <message>
        <source>LOCATION</source>
        <translation>EMPLACEMENT</translation>
    </message>
    <message>
        <source>RANGE</source>
        <translation>DISTANCE</translation>
    </message>
    <message>
        <source>VERDICT</source>
        <translation>VERDICT</translation>
    </message>
    <message>
        <source>HINDRANCES</source>
        <translation>GÊNES</translation>
    </message>
    <message>
        <source>TERRAIN</source>
        <translation>TERRAIN</translation>
    </message>
    <message>
        <source>%1, over an overlay</source>
        <translation>%1, à travers un overlay</translation>
    </message>
    <message>
        <source>Every location of a VASL game or board that is seen from one, nearest first</source>
        <translation>Tous les emplacements d’une partie ou d’un plateau VASL visibles depuis l’un d’eux, du plus proche au plus lointain</translation>
    </message>
    <message>
        <source>Also list the locations that are not seen.</source>
        <translation>Lister aussi les emplacements hors de vue.</translation>
    </message>
    <message>
        <source>A VASL game or board, and a location such as C3 or 04H5@1.</source>
        <translation>Une partie ou un plateau VASL, et un emplacement tel que C3 ou 04H5@1.</translation>
    </message>
    <message>
        <source>Usage: hexlens-cli VERB FILE [options]

%1
&quot;hexlens-cli VERB --help&quot; gives a verb&apos;s options and an example.
</source>
        <translation>Utilisation&#xa0;: hexlens-cli VERBE FICHIER [options]

%1
«&#xa0;hexlens-cli VERBE --help&#xa0;» donne les options d’un verbe et un exemple.
</translation>
    </message>
    <message>
        <source>To try one on the sample game: %1</source>
        <translation>Pour en essayer un sur la partie d’exemple&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1.

Example: hexlens-cli %2 %3</source>
        <translation>%1.

Exemple&#xa0;: hexlens-cli %2 %3</translation>
    </message>
    <message>
        <source>A save, a log, a module, or a folder of logs.</source>
        <translation>Une sauvegarde, un journal, un module ou un dossier de journaux.</translation>
    </message>
    <message>
        <source>Print JSON: a line for each row of a list, or else one object.</source>
        <translation>Afficher du JSON&#xa0;: une ligne par élément d’une liste, sinon un seul objet.</translation>
    </message>
    <message>
        <source>Write the result to this file.</source>
        <translation>Écrire le résultat dans ce fichier.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>%1 needs a file. Example: hexlens-cli %1 %2</source>
        <translation>%1 attend un fichier. Exemple&#xa0;: hexlens-cli %1 %2</translation>
    </message>
    <message>
        <source>The verb comes first, and %1 after it. &quot;hexlens-cli --help&quot; lists the verbs.</source>
        <translation>Le verbe vient en premier, et %1 ensuite. «&#xa0;hexlens-cli --help&#xa0;» liste les verbes.</translation>
    </message>
    <message>
        <source>There is no verb &quot;%1&quot;.</source>
        <translation>Le verbe «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>mcp needs the one folder that the agent may touch. Example: hexlens-cli mcp games/ford</source>
        <translation>mcp attend le seul dossier auquel l’agent peut toucher. Exemple&#xa0;: hexlens-cli mcp games/ford</translation>
    </message>
    <message>
        <source>--%1 must lie inside %2, and is taken from there.</source>
        <translation>--%1 doit se trouver dans %2, et son chemin part de ce dossier.</translation>
    </message>
    <message>
        <source>Serve one folder to an AI agent, by the Model Context Protocol on standard input and output</source>
        <translation>Mettre un dossier à la disposition d’un agent IA, par le Model Context Protocol sur l’entrée et la sortie standard</translation>
    </message>
    <message>
        <source>The one side that the agent may join as.</source>
        <translation>Le seul camp que l’agent peut rejoindre.</translation>
    </message>
    <message>
        <source>The one folder that the agent may touch.</source>
        <translation>Le seul dossier auquel l’agent peut toucher.</translation>
    </message>
    <message>
        <source>Name the pack&apos;s module with --module.</source>
        <translation>Indiquez le module du pack avec --module.</translation>
    </message>
    <message>
        <source>pack import needs one of --ratings, --terrain and --table, with a CSV file.</source>
        <translation>pack import attend --ratings, --terrain ou --table, avec un fichier CSV.</translation>
    </message>
    <message>
        <source>Say &quot;pack init MODULE&quot;, &quot;pack check MODULE&quot; or &quot;pack import MODULE --ratings FILE&quot;.</source>
        <translation>Écrivez «&#xa0;pack init MODULE&#xa0;», «&#xa0;pack check MODULE&#xa0;» ou «&#xa0;pack import MODULE --ratings FICHIER&#xa0;».</translation>
    </message>
    <message>
        <source>Make or check a game pack, which tells an AI agent the rules, or import CSV into it</source>
        <translation>Créer ou vérifier un pack de jeu, qui explique les règles à un agent IA, ou y importer du CSV</translation>
    </message>
    <message>
        <source>For import: unit ratings, with a column name, gpid or image.</source>
        <translation>Pour import&#xa0;: les caractéristiques des unités, avec une colonne name, gpid ou image.</translation>
    </message>
    <message>
        <source>With --ratings: other columns that pick the pieces, such as markers.</source>
        <translation>Avec --ratings&#xa0;: d’autres colonnes qui désignent les pions, par exemple des marqueurs.</translation>
    </message>
    <message>
        <source>For import: the columns hex, terrain and, for hexsides, neighbour.</source>
        <translation>Pour import&#xa0;: les colonnes hex, terrain et, pour les côtés d’hexagone, neighbour.</translation>
    </message>
    <message>
        <source>With --terrain: the map.</source>
        <translation>Avec --terrain&#xa0;: la carte.</translation>
    </message>
    <message>
        <source>For import: a table, with a row for each roll.</source>
        <translation>Pour import&#xa0;: une table, avec une ligne par jet.</translation>
    </message>
    <message>
        <source>With --table: its name. The default is Combat.</source>
        <translation>Avec --table&#xa0;: son nom. Par défaut, Combat.</translation>
    </message>
    <message>
        <source>With a new --table: a dice button, or a form such as 2d6.</source>
        <translation>Avec une nouvelle --table&#xa0;: un bouton de dés, ou une notation telle que 2d6.</translation>
    </message>
    <message>
        <source>With --table: ratio, difference, attack or name.</source>
        <translation>Avec --table&#xa0;: ratio, difference, attack ou name.</translation>
    </message>
    <message>
        <source>What to do, and a module, a saved game or a pack.</source>
        <translation>L’action à effectuer, et un module, une sauvegarde ou un pack.</translation>
    </message>
    <message>
        <source>The game pack. The default is NAME_pack beside the module NAME.vmod.</source>
        <translation>Le pack de jeu. Par défaut, NOM_pack à côté du module NOM.vmod.</translation>
    </message>
    <message>
        <source>Name the game pack with --pack, or its module with --module.</source>
        <translation>Indiquez le pack de jeu avec --pack, ou son module avec --module.</translation>
    </message>
    <message>
        <source>The moves were not checked. %1</source>
        <translation>Les déplacements n’ont pas été vérifiés. %1</translation>
    </message>
    <message>
        <source>Example: hexlens-cli %1 %2</source>
        <translation>Exemple&#xa0;: hexlens-cli %1 %2</translation>
    </message>
    <message>
        <source>rules add needs a file, and with --name just one.</source>
        <translation>rules add attend un fichier, et un seul avec --name.</translation>
    </message>
    <message>
        <source>--limit takes a number from 1 up.</source>
        <translation>--limit attend un nombre supérieur ou égal à 1.</translation>
    </message>
    <message>
        <source>Add a rulebook to a game pack, search it, or show a rule</source>
        <translation>Ajouter un livret de règles à un pack de jeu, y faire une recherche ou afficher une règle</translation>
    </message>
    <message>
        <source>For add: its rules override those of the same number.</source>
        <translation>Pour add&#xa0;: ses règles remplacent celles de même numéro.</translation>
    </message>
    <message>
        <source>For add: the book&apos;s name in citations.</source>
        <translation>Pour add&#xa0;: le nom du livret dans les références.</translation>
    </message>
    <message>
        <source>For search: how many rules at most.</source>
        <translation>Pour search&#xa0;: le nombre maximal de règles.</translation>
    </message>
    <message>
        <source>What to do, and the rulebooks, the words or the rule&apos;s number.</source>
        <translation>L’action à effectuer, et les livrets, les mots ou le numéro de la règle.</translation>
    </message>
    <message>
        <source>The part to draw, in map pixels.</source>
        <translation>La partie à dessiner, en pixels de la carte.</translation>
    </message>
    <message>
        <source>Picture pixels for each map pixel. The default is 1.</source>
        <translation>Pixels d’image par pixel de la carte. Par défaut, 1.</translation>
    </message>
    <message>
        <source>What lies outside the boards: a name, #rrggbb or &quot;transparent&quot;.</source>
        <translation>Le fond autour des plateaux&#xa0;: un nom de couleur anglais, #rrggbb ou «&#xa0;transparent&#xa0;».</translation>
    </message>
    <message>
        <source>Lay the grid over the boards.</source>
        <translation>Superposer la grille aux plateaux.</translation>
    </message>
    <message>
        <source>Write the name of each hex, square and region, and the tag of each piece.</source>
        <translation>Inscrire le nom de chaque hexagone, case et région, et le code de chaque pion.</translation>
    </message>
    <message>
        <source>With --labels: leave out the tags of the pieces.</source>
        <translation>Avec --labels&#xa0;: omettre les codes des pions.</translation>
    </message>
    <message>
        <source>Leave out the stamp that marks a referee&apos;s picture.</source>
        <translation>Omettre le tampon qui signale une image d’arbitre.</translation>
    </message>
    <message>
        <source>--rect takes x,y,width,height in whole pixels, not &quot;%1&quot;.</source>
        <translation>--rect attend x,y,largeur,hauteur en pixels entiers, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--zoom takes a number from %1 to %2, such as 0.5, not &quot;%3&quot;.</source>
        <translation>--zoom attend un nombre de %1 à %2, tel que 0.5, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>--background takes a colour such as white or #336699, not &quot;%1&quot;.</source>
        <translation>--background attend une couleur telle que white ou #336699, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>désactivé</translation>
    </message>
    <message>
        <source>new needs -o with a name that ends in .vsav.</source>
        <translation>new attend -o avec un nom en .vsav.</translation>
    </message>
    <message>
        <source>new needs a module, not a saved game.</source>
        <translation>new attend un module, et non une sauvegarde.</translation>
    </message>
    <message>
        <source>Start a new game of a module, or one of its set-ups</source>
        <translation>Commencer une nouvelle partie d’un module, ou l’une de ses mises en place</translation>
    </message>
    <message>
        <source>Join this side, with the password in HEXLENS_PASSWORD.</source>
        <translation>Rejoindre ce camp, avec le mot de passe contenu dans HEXLENS_PASSWORD.</translation>
    </message>
    <message>
        <source>The player&apos;s name.</source>
        <translation>Le nom du joueur.</translation>
    </message>
    <message>
        <source>Where a map has a choice: BOARD, or MAP=BOARD;MAP=BOARD.</source>
        <translation>Quand une carte laisse le choix&#xa0;: PLATEAU, ou CARTE=PLATEAU;CARTE=PLATEAU.</translation>
    </message>
    <message>
        <source>The module.</source>
        <translation>Le module.</translation>
    </message>
    <message>
        <source>List a piece&apos;s or a deck&apos;s menu, or else the module&apos;s toolbar</source>
        <translation>Lister le menu d’un pion ou d’une pioche, ou à défaut la barre d’outils du module</translation>
    </message>
    <message>
        <source>The piece&apos;s id or name.</source>
        <translation>L’identifiant ou le nom du pion.</translation>
    </message>
    <message>
        <source>The deck&apos;s name.</source>
        <translation>Le nom de la pioche.</translation>
    </message>
    <message>
        <source>--delay takes seconds from %1 to %2, such as 0.8, not &quot;%3&quot;.</source>
        <translation>--delay attend de %1 à %2 secondes, par exemple 0.8, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>animate needs -o, with a .gif, a .webp, or a folder for PNG frames.</source>
        <translation>animate attend -o, avec un .gif, un .webp ou un dossier pour des images PNG.</translation>
    </message>
    <message>
        <source>--from %1 lies after the last step, %2.</source>
        <translation>--from %1 se situe après la dernière étape, %2.</translation>
    </message>
    <message>
        <source>The step that the first frame shows. The default is 0.</source>
        <translation>L’étape que montre la première image. Par défaut, 0.</translation>
    </message>
    <message>
        <source>The last step. The default is the end.</source>
        <translation>La dernière étape. Par défaut, la fin.</translation>
    </message>
    <message>
        <source>How long each frame stays. The default is 1.2.</source>
        <translation>La durée de chaque image. Par défaut, 1.2.</translation>
    </message>
    <message>
        <source>Leave out the steps that were taken back, and their undoing.</source>
        <translation>Omettre les étapes annulées et leur annulation.</translation>
    </message>
    <message>
        <source>Leave out the caption bar.</source>
        <translation>Omettre le bandeau de légende.</translation>
    </message>
    <message>
        <source>Leave out the arrows, rings and crosses.</source>
        <translation>Omettre les flèches, les cercles et les croix.</translation>
    </message>
    <message>
        <source>A range of steps as GIF, WebP or PNG frames</source>
        <translation>Une suite d’étapes en GIF, en WebP ou en images PNG</translation>
    </message>
    <message>
        <source>The map. The default is the one on which most happens.</source>
        <translation>La carte. Par défaut, celle où il se passe le plus de choses.</translation>
    </message>
    <message>
        <source>apply needs -o with a name that ends in .vlog or .vsav, or --dry-run.</source>
        <translation>apply attend -o avec un nom en .vlog ou .vsav, ou bien --dry-run.</translation>
    </message>
    <message>
        <source>The list of orders; - is standard input.</source>
        <translation>La liste des ordres&#xa0;; - désigne l’entrée standard.</translation>
    </message>
    <message>
        <source>Print what would change, and write nothing.</source>
        <translation>Afficher ce qui changerait, sans rien écrire.</translation>
    </message>
    <message>
        <source>Keep the log&apos;s own steps in front of the new ones.</source>
        <translation>Conserver les étapes du journal avant les nouvelles.</translation>
    </message>
    <message>
        <source>There is no section &quot;%1&quot;. The sections are: %2.</source>
        <translation>La section «&#xa0;%1&#xa0;» n’existe pas. Les sections sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>--sheet needs -o, with the name of the PNG file to write.</source>
        <translation>--sheet attend -o, avec le nom du fichier PNG à écrire.</translation>
    </message>
    <message>
        <source>The catalogue is of the module. Name it with --module.</source>
        <translation>Le catalogue est celui du module. Indiquez celui-ci avec --module.</translation>
    </message>
    <message>
        <source>All that a module holds: pieces, prototypes, maps, dice, charts and more</source>
        <translation>Tout le contenu d’un module&#xa0;: pions, prototypes, cartes, dés, aides de jeu, etc.</translation>
    </message>
    <message>
        <source>Only this section, such as palettes, prototypes or maps.</source>
        <translation>Seulement cette section, par exemple palettes, prototypes ou maps.</translation>
    </message>
    <message>
        <source>The pieces as a table, with a column for each marker.</source>
        <translation>Les pions en tableau, avec une colonne par marqueur.</translation>
    </message>
    <message>
        <source>The pieces as a labelled contact sheet, in PNG.</source>
        <translation>Les pions sur une planche légendée, en PNG.</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>Vérification de %1</translation>
    </message>
    <message>
        <source>%1: nothing is missing or damaged.</source>
        <translation>%1&#xa0;: rien n’est manquant ni endommagé.</translation>
    </message>
    <message>
        <source>What is missing or damaged in saves, logs or modules</source>
        <translation>Ce qui est manquant ou endommagé dans des sauvegardes, des journaux ou des modules</translation>
    </message>
    <message>
        <source>--step needs the logs of one game.</source>
        <translation>--step exige les journaux d’une seule partie.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Attendu</translation>
    </message>
    <message>
        <source>95% band</source>
        <translation>Plage à 95&#xa0;%</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <extracomment>The strengths of attack and defence.</extracomment>
        <translation>%1 contre %2</translation>
    </message>
    <message numerus="yes">
        <source>%n roll(s)</source>
        <translation>
            <numerusform>%n jet</numerusform>
            <numerusform>%n jets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undone</source>
        <comment>rolls of dice</comment>
        <translation>
            <numerusform>%n annulé</numerusform>
            <numerusform>%n annulés</numerusform>
        </translation>
    </message>
    <message>
        <source>mean %1 against %2</source>
        <translation>moyenne de %1 contre %2</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>moyenne de %1</translation>
    </message>
    <message>
        <source>Choose either --csv or --json.</source>
        <translation>Choisissez soit --csv, soit --json.</translation>
    </message>
    <message>
        <source>No dice were rolled.</source>
        <translation>Aucun dé n’a été lancé.</translation>
    </message>
    <message>
        <source>Each player&apos;s dice, against what fair dice would give</source>
        <translation>Les jets de chaque joueur, comparés à ceux de dés équilibrés</translation>
    </message>
    <message>
        <source>Print a row for each bar of each histogram, as CSV.</source>
        <translation>Afficher une ligne par barre de chaque histogramme, en CSV.</translation>
    </message>
    <message>
        <source>Leave out the rolls that were taken back.</source>
        <translation>Omettre les jets annulés.</translation>
    </message>
    <message>
        <source>Take each log as a game of its own, and count any steps that it repeats.</source>
        <translation>Traiter chaque journal comme une partie distincte, et compter les étapes qu’il répète.</translation>
    </message>
    <message>
        <source>Drawing the map</source>
        <translation>Dessin de la carte</translation>
    </message>
    <message>
        <source>Nothing in view differs.</source>
        <translation>Aucune différence visible.</translation>
    </message>
    <message>
        <source>diff compares two files, or two steps of one log.</source>
        <translation>diff compare deux fichiers, ou deux étapes d’un même journal.</translation>
    </message>
    <message>
        <source>The step of the first file. The default is 0.</source>
        <translation>L’étape du premier fichier. Par défaut, 0.</translation>
    </message>
    <message>
        <source>The step of the second file. The default is 0, or the end if there is only one file.</source>
        <translation>L’étape du second fichier. Par défaut, 0, ou la fin s’il n’y a qu’un fichier.</translation>
    </message>
    <message>
        <source>Also draw the difference on the map, as PNG.</source>
        <translation>Dessiner aussi les différences sur la carte, en PNG.</translation>
    </message>
    <message>
        <source>The map. The default is the one on which most differs.</source>
        <translation>La carte. Par défaut, celle qui présente le plus de différences.</translation>
    </message>
    <message>
        <source>it needs the numbers &quot;x&quot; and &quot;y&quot;, or a &quot;location&quot;.</source>
        <translation>il faut les nombres «&#xa0;x&#xa0;» et «&#xa0;y&#xa0;», ou un champ «&#xa0;location&#xa0;».</translation>
    </message>
    <message>
        <source>each line must be one JSON object (%1).</source>
        <translation>chaque ligne doit être un objet JSON (%1).</translation>
    </message>
    <message>
        <source>each line must be one JSON object, not a list.</source>
        <translation>chaque ligne doit être un objet JSON, et non une liste.</translation>
    </message>
    <message>
        <source>write &quot;map&quot;, not &quot;%1&quot;.</source>
        <translation>écrivez «&#xa0;map&#xa0;», et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>MAP</source>
        <translation>CARTE</translation>
    </message>
    <message>
        <source>POINT</source>
        <translation>POINT</translation>
    </message>
    <message>
        <source>SNAP</source>
        <translation>POINT AIMANTÉ</translation>
    </message>
    <message>
        <source>Neighbours: %1</source>
        <translation>Voisins&#xa0;: %1</translation>
    </message>
    <message>
        <source>Range: %1</source>
        <translation>Distance&#xa0;: %1</translation>
    </message>
    <message>
        <source>grid needs either --at or --points.</source>
        <translation>grid attend soit --at, soit --points.</translation>
    </message>
    <message>
        <source>The grids are in the module. Name it with --module.</source>
        <translation>Les grilles sont dans le module. Indiquez celui-ci avec --module.</translation>
    </message>
    <message>
        <source>Names for points and points for names, with snapping, neighbours and range</source>
        <translation>Le nom d’un point ou le point d’un nom, avec aimantation, voisins et distance</translation>
    </message>
    <message>
        <source>The map. The default is the first that has pieces.</source>
        <translation>La carte. Par défaut, la première qui porte des pions.</translation>
    </message>
    <message>
        <source>A hex, region or zone, or x,y.</source>
        <translation>Un hexagone, une région, une zone ou x,y.</translation>
    </message>
    <message>
        <source>Also give the range from --at to this place.</source>
        <translation>Donner aussi la distance de --at à ce lieu.</translation>
    </message>
    <message>
        <source>JSON lines with &quot;map&quot;, and &quot;x&quot; and &quot;y&quot; or &quot;location&quot;; - is standard input.</source>
        <translation>Des lignes JSON avec «&#xa0;map&#xa0;», et soit «&#xa0;x&#xa0;» et «&#xa0;y&#xa0;», soit «&#xa0;location&#xa0;»&#xa0;; - désigne l’entrée standard.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Module file</source>
        <translation>Fichier du module</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré le</translation>
    </message>
    <message>
        <source>By VASSAL</source>
        <translation>Par VASSAL</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>Stocké en</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>observer</source>
        <translation>observateur</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>%1: %2 × %3; boards: %4; pieces: %5</source>
        <translation>%1&#xa0;: %2 × %3&#xa0;; plateaux&#xa0;: %4&#xa0;; pions&#xa0;: %5</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>Later logs</source>
        <translation>Journaux suivants</translation>
    </message>
    <message>
        <source>%1 at step %2, after a break</source>
        <translation>%1 à l’étape %2, après une rupture</translation>
    </message>
    <message>
        <source>%1 at step %2</source>
        <translation>%1 à l’étape %2</translation>
    </message>
    <message>
        <source>What a file is: its module, maps, players, turn and counts</source>
        <translation>Le résumé d’un fichier&#xa0;: module, cartes, joueurs, tour et décomptes</translation>
    </message>
    <message>
        <source>prototype %1</source>
        <translation>prototype %1</translation>
    </message>
    <message>
        <source>%1 (state)</source>
        <translation>%1 (état)</translation>
    </message>
    <message>
        <source>raw type</source>
        <translation>type brut</translation>
    </message>
    <message>
        <source>raw state</source>
        <translation>état brut</translation>
    </message>
    <message>
        <source>PROPERTY</source>
        <translation>PROPRIÉTÉ</translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation>VALEUR</translation>
    </message>
    <message>
        <source>FROM</source>
        <translation>ORIGINE</translation>
    </message>
    <message>
        <source>inspect needs --piece, with an id or a name.</source>
        <translation>inspect attend --piece, avec un identifiant ou un nom.</translation>
    </message>
    <message>
        <source>One piece&apos;s traits, with named fields, and its properties</source>
        <translation>Les traits d’un pion, avec leurs champs nommés, et ses propriétés</translation>
    </message>
    <message>
        <source>The piece&apos;s id, or its name if no other has it.</source>
        <translation>L’identifiant du pion, ou son nom s’il est seul à le porter.</translation>
    </message>
    <message>
        <source>Add each trait&apos;s type and state as text.</source>
        <translation>Ajouter le type et l’état de chaque trait sous forme de texte.</translation>
    </message>
    <message>
        <source>Give either --at or --near.</source>
        <translation>Indiquez soit --at, soit --near.</translation>
    </message>
    <message>
        <source>--range takes a whole number, not &quot;%1&quot;.</source>
        <translation>--range attend un nombre entier, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOM</translation>
    </message>
    <message>
        <source>Listing the pieces</source>
        <translation>Inventaire des pions</translation>
    </message>
    <message>
        <source>A row for each piece in view</source>
        <translation>Une ligne par pion visible</translation>
    </message>
    <message>
        <source>Only the pieces on this map.</source>
        <translation>Seulement les pions de cette carte.</translation>
    </message>
    <message>
        <source>Only those in this hex, region or zone, or at x,y.</source>
        <translation>Seulement ceux de cet hexagone, de cette région ou de cette zone, ou en x,y.</translation>
    </message>
    <message>
        <source>Only those within --range of this place.</source>
        <translation>Seulement ceux situés au plus à --range de ce lieu.</translation>
    </message>
    <message>
        <source>In hexes or squares, or in pixels without them. The default is 1.</source>
        <translation>En hexagones ou en cases, ou à défaut en pixels. Par défaut, 1.</translation>
    </message>
    <message>
        <source>Only those that fit a name, a place or an expression.</source>
        <translation>Seulement ceux qui correspondent à un nom, un lieu ou une expression.</translation>
    </message>
    <message>
        <source>Add each trait&apos;s state as text.</source>
        <translation>Ajouter l’état de chaque trait sous forme de texte.</translation>
    </message>
    <message>
        <source>--layer takes terrain or elevation, not &quot;%1&quot;.</source>
        <translation>--layer attend terrain ou elevation, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The map &quot;%1&quot; has no VASL boards, and so no terrain to draw.</source>
        <translation>La carte «&#xa0;%1&#xa0;» n’a pas de plateaux VASL, donc pas de terrain à dessiner.</translation>
    </message>
    <message>
        <source>--los takes two ends, such as C3,H5@1, not &quot;%1&quot;.</source>
        <translation>--los attend deux extrémités, telles que C3,H5@1, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>render needs -o, with the name of the PNG file to write.</source>
        <translation>render attend -o, avec le nom du fichier PNG à écrire.</translation>
    </message>
    <message>
        <source>Compressing the picture</source>
        <translation>Compression de l’image</translation>
    </message>
    <message>
        <source>A picture of a map, as PNG</source>
        <translation>L’image d’une carte, en PNG</translation>
    </message>
    <message>
        <source>On VASL&apos;s boards: lay &quot;terrain&quot; or &quot;elevation&quot; over the art.</source>
        <translation>Sur les plateaux VASL&#xa0;: superposer «&#xa0;terrain&#xa0;» ou «&#xa0;elevation&#xa0;» au dessin.</translation>
    </message>
    <message>
        <source>Name the layer&apos;s colours, in the bottom left corner.</source>
        <translation>Afficher la légende des couleurs du calque, en bas à gauche.</translation>
    </message>
    <message>
        <source>On VASL&apos;s boards: draw this line of sight. It may be given several times.</source>
        <translation>Sur les plateaux VASL&#xa0;: tracer cette ligne de vue. L’option peut être répétée.</translation>
    </message>
    <message>
        <source>repack needs one folder, and -o FILE.</source>
        <translation>repack attend un seul dossier, et -o FICHIER.</translation>
    </message>
    <message>
        <source>The folder that unpack made.</source>
        <translation>Le dossier créé par unpack.</translation>
    </message>
    <message>
        <source>save needs -o FILE.</source>
        <translation>save attend -o FICHIER.</translation>
    </message>
    <message>
        <source>Write the file again, or with --step a save of that state</source>
        <translation>Réécrire le fichier ou, avec --step, une sauvegarde de cet état</translation>
    </message>
    <message>
        <source>STEP</source>
        <translation>ÉTAPE</translation>
    </message>
    <message>
        <source>PLAYER</source>
        <translation>JOUEUR</translation>
    </message>
    <message>
        <source>WHAT HAPPENS</source>
        <translation>ÉVÉNEMENT</translation>
    </message>
    <message>
        <source>A row for each step of a log, or of several logs as one game</source>
        <translation>Une ligne par étape d’un journal, ou de plusieurs journaux formant une partie</translation>
    </message>
    <message>
        <source>Only the steps that change the piece with this id, or those with this in their names.</source>
        <translation>Seulement les étapes qui modifient le pion de cet identifiant, ou les pions dont le nom contient ce texte.</translation>
    </message>
    <message>
        <source>Only the steps of the player with this name.</source>
        <translation>Seulement les étapes du joueur de ce nom.</translation>
    </message>
    <message>
        <source>Leave out undos and the steps that they take back.</source>
        <translation>Omettre les annulations et les étapes qu’elles annulent.</translation>
    </message>
    <message>
        <source>unpack needs one file, and -o FOLDER.</source>
        <translation>unpack attend un seul fichier, et -o DOSSIER.</translation>
    </message>
    <message>
        <source>unpack shows every secret of the game, so it needs --referee.</source>
        <translation>unpack dévoile tous les secrets de la partie et exige donc --referee.</translation>
    </message>
    <message>
        <source>%1 holds the players&apos; true passwords. Do not share it.</source>
        <translation>%1 contient les vrais mots de passe des joueurs. Ne le partagez pas.</translation>
    </message>
    <message>
        <source>Convert a file of VASSAL 3.8 or later, so that 3.7 opens it.</source>
        <translation>Convertir un fichier de VASSAL 3.8 ou ultérieur pour que la version 3.7 l’ouvre.</translation>
    </message>
    <message>
        <source>Look at, replay and edit VASSAL games.</source>
        <translation>Consultez, revoyez et modifiez vos parties VASSAL.</translation>
    </message>
    <message>
        <source>Open the sample game.</source>
        <translation>Ouvrir la partie d’exemple.</translation>
    </message>
    <message>
        <source>the entry is damaged: it cannot be unpacked.</source>
        <translation>l’entrée est endommagée&#xa0;: impossible de la décompresser.</translation>
    </message>
    <message>
        <source>the entry is encrypted.</source>
        <translation>l’entrée est chiffrée.</translation>
    </message>
    <message>
        <source>the entry is packed by method %1, which VASSAL does not read either.</source>
        <translation>l’entrée est compressée par la méthode %1, que VASSAL ne lit pas non plus.</translation>
    </message>
    <message>
        <source>the entry is larger than %1 MiB.</source>
        <translation>l’entrée dépasse %1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>the entry is damaged or cut short.</source>
        <translation>l’entrée est endommagée ou tronquée.</translation>
    </message>
    <message>
        <source>the ZIP archive is cut short or damaged. Get a fresh copy of the file.</source>
        <translation>l’archive ZIP est tronquée ou endommagée. Procurez-vous une nouvelle copie du fichier.</translation>
    </message>
    <message>
        <source>this is not a ZIP archive, as VASSAL&apos;s files are.</source>
        <translation>ce n’est pas une archive ZIP, contrairement aux fichiers de VASSAL.</translation>
    </message>
    <message>
        <source>the ZIP archive&apos;s list of entries is damaged. Get a fresh copy of the file.</source>
        <translation>la liste des entrées de l’archive ZIP est endommagée. Procurez-vous une nouvelle copie du fichier.</translation>
    </message>
    <message>
        <source>%1: there is no entry &quot;%2&quot;.</source>
        <translation>%1&#xa0;: il n’y a pas d’entrée «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>the entry is damaged: its checksum is wrong.</source>
        <translation>l’entrée est endommagée&#xa0;: sa somme de contrôle est fausse.</translation>
    </message>
    <message>
        <source>The module has no file &quot;%1&quot;.</source>
        <translation>Le module n’a pas de fichier «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1: the file is larger than %2 MiB.</source>
        <translation>%1&#xa0;: le fichier dépasse %2&#xa0;Mio.</translation>
    </message>
    <message>
        <source>%1: cannot write the file: %2</source>
        <translation>%1&#xa0;: impossible d’écrire le fichier&#xa0;: %2</translation>
    </message>
    <message>
        <source>it is not in the gzip format.</source>
        <translation>les données ne sont pas au format gzip.</translation>
    </message>
    <message>
        <source>it is cut short or damaged, and cannot be unpacked.</source>
        <translation>les données sont tronquées ou endommagées&#xa0;; impossible de les décompresser.</translation>
    </message>
    <message>
        <source>it would unpack to more than %1 bytes.</source>
        <translation>les données décompressées dépasseraient %1 octets.</translation>
    </message>
    <message>
        <source>the ZIP archive could not be put together.</source>
        <translation>l’archive ZIP n’a pas pu être assemblée.</translation>
    </message>
    <message>
        <source>Missing module</source>
        <translation>Module manquant</translation>
    </message>
    <message>
        <source>Missing image</source>
        <translation>Image manquante</translation>
    </message>
    <message>
        <source>Missing board</source>
        <translation>Plateau manquant</translation>
    </message>
    <message>
        <source>Missing map</source>
        <translation>Carte manquante</translation>
    </message>
    <message>
        <source>Missing prototype</source>
        <translation>Prototype manquant</translation>
    </message>
    <message>
        <source>Missing extension</source>
        <translation>Extension manquante</translation>
    </message>
    <message>
        <source>Version mismatch</source>
        <translation>Versions différentes</translation>
    </message>
    <message>
        <source>Unknown trait</source>
        <translation>Trait inconnu</translation>
    </message>
    <message>
        <source>Unknown command</source>
        <translation>Commande inconnue</translation>
    </message>
    <message>
        <source>Custom Java code</source>
        <translation>Code Java spécifique</translation>
    </message>
    <message>
        <source>Bad data</source>
        <translation>Données incorrectes</translation>
    </message>
    <message>
        <source>Bad expression</source>
        <translation>Expression incorrecte</translation>
    </message>
    <message>
        <source>Dangling piece</source>
        <translation>Pion orphelin</translation>
    </message>
    <message>
        <source>Duplicate piece</source>
        <translation>Pion en double</translation>
    </message>
    <message>
        <source>Piece off the map</source>
        <translation>Pion hors carte</translation>
    </message>
    <message>
        <source>Damaged file</source>
        <translation>Fichier endommagé</translation>
    </message>
    <message>
        <source>line %1: this is not JSON (%2).</source>
        <translation>ligne %1&#xa0;: ce n’est pas du JSON (%2).</translation>
    </message>
    <message>
        <source>There is no language &quot;%1&quot;. Give a code such as en, fr or de, or &quot;system&quot;.</source>
        <translation>La langue «&#xa0;%1&#xa0;» n’existe pas. Indiquez un code tel que en, fr ou de, ou bien «&#xa0;system&#xa0;».</translation>
    </message>
    <message>
        <source>The French and German translations are model-made.</source>
        <extracomment>&quot;Model-made&quot;: made by a language model, and not checked by a native speaker.</extracomment>
        <translation>Les traductions française et allemande ont été faites par un modèle de langage.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Vouliez-vous dire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Board %1 has no line of sight, since its metadata is damaged: %2</source>
        <translation>Le plateau %1 n’a pas de lignes de vue, car ses métadonnées sont endommagées&#xa0;: %2</translation>
    </message>
    <message>
        <source>A board of the layout lacks its column, row or name.</source>
        <translation>Il manque la colonne, la rangée ou le nom d’un plateau de la disposition.</translation>
    </message>
    <message>
        <source>Board %1: the magnification &quot;%2&quot; is not between 0.1 and 10.</source>
        <translation>Plateau %1&#xa0;: l’agrandissement «&#xa0;%2&#xa0;» n’est pas compris entre 0,1 et 10.</translation>
    </message>
    <message>
        <source>The layout has more than %1 boards.</source>
        <translation>La disposition compte plus de %1 plateaux.</translation>
    </message>
    <message>
        <source>Board %1 is shown whole: its crop (%2, %3, %4 × %5) lies outside its %6 × %7 pixels.</source>
        <translation>Le plateau %1 est affiché en entier&#xa0;: son recadrage (%2, %3, %4 × %5) sort de ses %6 × %7 pixels.</translation>
    </message>
    <message>
        <source>Board %1: neither the module nor the board knows the terrain transformation &quot;%2&quot;, so it does nothing.</source>
        <translation>Plateau %1&#xa0;: ni le module ni le plateau ne connaissent la transformation de terrain «&#xa0;%2&#xa0;», qui reste donc sans effet.</translation>
    </message>
    <message>
        <source>There is no &quot;boards&quot; folder beside the module, and no other was chosen.</source>
        <translation>Il n’y a pas de dossier «&#xa0;boards&#xa0;» à côté du module, et aucun autre n’a été choisi.</translation>
    </message>
    <message>
        <source>There is no file %1 in %2.</source>
        <translation>Il n’y a pas de fichier %1 dans %2.</translation>
    </message>
    <message>
        <source>Board %1 lacks its overlay %2. %3</source>
        <translation>Il manque l’overlay %2 du plateau %1. %3</translation>
    </message>
    <message>
        <source>Board %1: %2 lacks the image %3 of the rule %4.</source>
        <translation>Plateau %1&#xa0;: il manque dans %2 l’image %3 de la règle %4.</translation>
    </message>
    <message>
        <source>Board %1 is left blank. %2</source>
        <translation>Le plateau %1 est laissé vierge. %2</translation>
    </message>
    <message>
        <source>The game was saved with version %1 of board %2, and version %3 is loaded.</source>
        <translation>La partie a été enregistrée avec la version %1 du plateau %2, mais la version %3 est chargée.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a hex.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un hexagone.</translation>
    </message>
    <message>
        <source>%1 and %2 are not neighbours.</source>
        <translation>%1 et %2 ne sont pas adjacents.</translation>
    </message>
    <message>
        <source>Season and theatre</source>
        <extracomment>A theatre of war. It heads a list of changes to the terrain.</extracomment>
        <translation>Saison et théâtre</translation>
    </message>
    <message>
        <source>the XML names an entity outside itself, which is never loaded.</source>
        <translation>le XML fait appel à une entité externe, qui n’est jamais chargée.</translation>
    </message>
    <message>
        <source>the XML defines entities by other entities, which is not allowed.</source>
        <translation>le XML définit des entités à partir d’autres entités, ce qui n’est pas permis.</translation>
    </message>
    <message>
        <source>the XML&apos;s entities could add more than %1 MiB to it.</source>
        <translation>les entités du XML pourraient l’alourdir de plus de %1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>the XML is larger than %1 MiB.</source>
        <translation>le XML dépasse %1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>the XML has more than %1 tags.</source>
        <translation>le XML compte plus de %1 balises.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>a command is longer than %1 MiB.</source>
        <translation>une commande dépasse %1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>commands are nested more than %1 deep.</source>
        <translation>des commandes sont imbriquées sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>the nested groups of commands come to more than %1 MiB.</source>
        <translation>les groupes de commandes imbriqués totalisent plus de %1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>there are more than %1 commands.</source>
        <translation>il y a plus de %1 commandes.</translation>
    </message>
    <message>
        <source>byte %1 is 0x%2, which is not a hex digit. The file is damaged.</source>
        <translation>l’octet %1 vaut 0x%2, qui n’est pas un chiffre hexadécimal. Le fichier est endommagé.</translation>
    </message>
    <message>
        <source>the text ends in the middle of a hex pair. The file is cut short.</source>
        <translation>le texte s’arrête au milieu d’une paire hexadécimale. Le fichier est tronqué.</translation>
    </message>
    <message>
        <source>the text ends before its key. The file is cut short.</source>
        <translation>le texte s’arrête avant sa clé. Le fichier est tronqué.</translation>
    </message>
    <message>
        <source>%1 holds &quot;%2&quot; twice; the last one is used.</source>
        <translation>%1 contient deux fois «&#xa0;%2&#xa0;»&#xa0;; la dernière occurrence est utilisée.</translation>
    </message>
    <message>
        <source>the text does not begin a saved game. The file is damaged.</source>
        <translation>le texte ne commence pas comme une sauvegarde. Le fichier est endommagé.</translation>
    </message>
    <message>
        <source>the saved game has no end. The file is cut short.</source>
        <translation>la sauvegarde n’a pas de fin. Le fichier est tronqué.</translation>
    </message>
    <message>
        <source>the log has more than %1 steps.</source>
        <translation>le journal compte plus de %1 étapes.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n command(s) of the position could be read. The rest of it, and any steps of a log, are missing.</source>
        <translation>
            <numerusform>Seulement %n commande de la position a pu être lue. Il manque le reste, ainsi que les éventuelles étapes d’un journal.</numerusform>
            <numerusform>Seules %n commandes de la position ont pu être lues. Il manque le reste, ainsi que les éventuelles étapes d’un journal.</numerusform>
        </translation>
    </message>
    <message>
        <source>The position could be read, but any steps of a log are missing.</source>
        <translation>La position a pu être lue, mais il manque les éventuelles étapes d’un journal.</translation>
    </message>
    <message numerus="yes">
        <source>The position and %n step(s) could be read. Any later steps are missing.</source>
        <translation>
            <numerusform>La position et %n étape ont pu être lues. Il manque les éventuelles étapes suivantes.</numerusform>
            <numerusform>La position et %n étapes ont pu être lues. Il manque les éventuelles étapes suivantes.</numerusform>
        </translation>
    </message>
    <message>
        <source>What was read may have wrong values in it.</source>
        <translation>Ce qui a été lu peut contenir des valeurs fausses.</translation>
    </message>
    <message>
        <source>The game itself is whole.</source>
        <translation>La partie elle-même est intacte.</translation>
    </message>
    <message>
        <source>These entries are lost: %1.</source>
        <translation>Ces entrées sont perdues&#xa0;: %1.</translation>
    </message>
    <message>
        <source>What is left does not name its module.</source>
        <translation>Ce qui reste n’indique pas son module.</translation>
    </message>
    <message>
        <source>this is a module or an extension, not a save or a log.</source>
        <translation>c’est un module ou une extension, et non une sauvegarde ou un journal.</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>le fichier est vide.</translation>
    </message>
    <message>
        <source>this is a saved deck, not a game. Load it into its deck in VASSAL.</source>
        <translation>c’est une pioche enregistrée, et non une partie. Chargez-la dans sa pioche sous VASSAL.</translation>
    </message>
    <message>
        <source>this is not a VASSAL save, log or module.</source>
        <translation>ce n’est ni une sauvegarde, ni un journal, ni un module VASSAL.</translation>
    </message>
    <message>
        <source>%1: this ZIP archive holds neither a saved game nor a module&apos;s build file. If it is a download, unpack it first.</source>
        <translation>%1&#xa0;: cette archive ZIP ne contient ni sauvegarde ni fichier de définition de module. Si vous l’avez téléchargée, décompressez-la d’abord.</translation>
    </message>
    <message>
        <source>this is a folder, not a file.</source>
        <translation>c’est un dossier, et non un fichier.</translation>
    </message>
    <message>
        <source>the XZ stream unpacks to more than %1 MiB.</source>
        <translation>le flux XZ décompressé dépasse %1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>the XZ stream needs more than %1 MiB to be unpacked.</source>
        <translation>la décompression du flux XZ demande plus de %1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>the XZ stream is cut short.</source>
        <translation>le flux XZ est tronqué.</translation>
    </message>
    <message>
        <source>the XZ stream is damaged.</source>
        <translation>le flux XZ est endommagé.</translation>
    </message>
    <message>
        <source>the text could not be packed as XZ.</source>
        <translation>le texte n’a pas pu être compressé en XZ.</translation>
    </message>
    <message>
        <source>The expression takes more than %1 steps</source>
        <translation>L’expression demande plus de %1 opérations</translation>
    </message>
    <message>
        <source>The text grows longer than %1 characters</source>
        <translation>Le texte dépasse %1 caractères</translation>
    </message>
    <message>
        <source>%1() cannot be applied to %2</source>
        <translation>%1() ne s’applique pas à %2</translation>
    </message>
    <message>
        <source>This method cannot follow a bare name; write GetString(&quot;%1&quot;)</source>
        <translation>Cette méthode ne peut pas suivre un simple nom&#xa0;; écrivez GetString(&quot;%1&quot;)</translation>
    </message>
    <message>
        <source>An array cannot be used as text</source>
        <translation>Un tableau ne peut pas servir de texte</translation>
    </message>
    <message>
        <source>The condition %1 is neither true nor false</source>
        <translation>La condition %1 n’est ni vraie ni fausse</translation>
    </message>
    <message>
        <source>%1 is not an array</source>
        <translation>%1 n’est pas un tableau</translation>
    </message>
    <message>
        <source>The array has no element %1</source>
        <translation>Le tableau n’a pas d’élément %1</translation>
    </message>
    <message>
        <source>%1 is not a valid number</source>
        <translation>%1 n’est pas un nombre valide</translation>
    </message>
    <message>
        <source>%1 is not a valid escape</source>
        <translation>%1 n’est pas une séquence d’échappement valide</translation>
    </message>
    <message>
        <source>A closing %1 is missing</source>
        <translation>Il manque un %1 fermant</translation>
    </message>
    <message>
        <source>Single quotes must hold exactly one character</source>
        <translation>Les guillemets simples doivent entourer exactement un caractère</translation>
    </message>
    <message>
        <source>%1 is not supported</source>
        <translation>%1 n’est pas pris en charge</translation>
    </message>
    <message>
        <source>A comment is not closed</source>
        <translation>Un commentaire n’est pas fermé</translation>
    </message>
    <message>
        <source>%1 cannot be applied to %2 and %3</source>
        <translation>%1 ne s’applique pas à %2 et %3</translation>
    </message>
    <message>
        <source>Division by zero</source>
        <translation>Division par zéro</translation>
    </message>
    <message>
        <source>%1 cannot be applied to %2</source>
        <translation>%1 ne s’applique pas à %2</translation>
    </message>
    <message>
        <source>%1 cannot be cast to %2</source>
        <translation>Impossible de convertir %1 en %2</translation>
    </message>
    <message>
        <source>The expression is nested more than %1 deep</source>
        <translation>L’expression est imbriquée sur plus de %1 niveaux</translation>
    </message>
    <message>
        <source>%1() has the wrong number of arguments</source>
        <translation>%1() n’a pas le bon nombre d’arguments</translation>
    </message>
    <message>
        <source>The expression is longer than %1 characters</source>
        <translation>L’expression dépasse %1 caractères</translation>
    </message>
    <message>
        <source>An expression cannot start with ~</source>
        <translation>Une expression ne peut pas commencer par ~</translation>
    </message>
    <message>
        <source>A $ in the replacement names no group</source>
        <translation>Un $ du texte de remplacement ne désigne aucun groupe</translation>
    </message>
    <message>
        <source>The replacement ends with a backslash</source>
        <translation>Le texte de remplacement se termine par une barre oblique inverse</translation>
    </message>
    <message>
        <source>%1 is not valid Unicode</source>
        <translation>%1 n’est pas de l’Unicode valide</translation>
    </message>
    <message>
        <source>The regular expression %1 takes too long</source>
        <translation>L’expression régulière %1 prend trop de temps</translation>
    </message>
    <message>
        <source>%1 is not supported in a regular expression</source>
        <translation>%1&#xa0;: non pris en charge dans une expression régulière</translation>
    </message>
    <message>
        <source>A character class inside another</source>
        <translation>Une classe de caractères dans une autre</translation>
    </message>
    <message>
        <source>The function %1 is not supported here</source>
        <translation>La fonction %1 n’est pas prise en charge ici</translation>
    </message>
    <message>
        <source>The format %1 is not supported for %2</source>
        <translation>Le format %1 n’est pas pris en charge pour %2</translation>
    </message>
    <message>
        <source>The format %1 has no value</source>
        <translation>Le format %1 n’a pas de valeur</translation>
    </message>
    <message>
        <source>Position %1 is outside %2</source>
        <translation>La position %1 est en dehors de %2</translation>
    </message>
    <message>
        <source>A text cannot be repeated %1 times</source>
        <translation>Un texte ne peut pas être répété %1 fois</translation>
    </message>
    <message>
        <source>A %1 is missing</source>
        <translation>Il manque un %1</translation>
    </message>
    <message>
        <source>The expression ends too early</source>
        <translation>L’expression se termine trop tôt</translation>
    </message>
    <message>
        <source>Assignment is not supported; compare with ==</source>
        <translation>L’affectation n’est pas prise en charge&#xa0;; comparez avec ==</translation>
    </message>
    <message>
        <source>%1 is not expected here</source>
        <translation>%1 est inattendu ici</translation>
    </message>
    <message>
        <source>A command (%1) has too few fields, and was passed over.</source>
        <translation>Une commande (%1) a trop peu de champs et a été ignorée.</translation>
    </message>
    <message>
        <source>add piece</source>
        <translation>ajout de pion</translation>
    </message>
    <message>
        <source>change piece</source>
        <translation>modification de pion</translation>
    </message>
    <message>
        <source>move piece</source>
        <translation>déplacement de pion</translation>
    </message>
    <message>
        <source>The game has VASL&apos;s boards, but the module has no map for them.</source>
        <translation>La partie a des plateaux VASL, mais le module n’a pas de carte pour les recevoir.</translation>
    </message>
    <message>
        <source>The module has no map &quot;%1&quot;; the pieces on it are not shown.</source>
        <translation>Le module n’a pas de carte «&#xa0;%1&#xa0;»&#xa0;; les pions qui s’y trouvent ne sont pas affichés.</translation>
    </message>
    <message>
        <source>The map &quot;%1&quot; has no board &quot;%2&quot;.</source>
        <translation>La carte «&#xa0;%1&#xa0;» n’a pas de plateau «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The game sets the property &quot;%1&quot;, which the module does not have.</source>
        <translation>La partie définit la propriété «&#xa0;%1&#xa0;», absente du module.</translation>
    </message>
    <message>
        <source>The game sets the turn track &quot;%1&quot;, which the module does not have.</source>
        <translation>La partie règle le compte-tours «&#xa0;%1&#xa0;», absent du module.</translation>
    </message>
    <message>
        <source>The game uses the extension &quot;%1&quot;, which is not in the module&apos;s &quot;_ext&quot; folder.</source>
        <translation>La partie utilise l’extension «&#xa0;%1&#xa0;», absente du dossier «&#xa0;_ext&#xa0;» du module.</translation>
    </message>
    <message>
        <source>The game was saved with version %1 of the extension &quot;%2&quot;, and version %3 is loaded.</source>
        <translation>La partie a été enregistrée avec la version %1 de l’extension «&#xa0;%2&#xa0;», mais la version %3 est chargée.</translation>
    </message>
    <message>
        <source>%1 is a game of &quot;%2&quot;, but %3 is the module &quot;%4&quot;.</source>
        <translation>%1 est une partie de «&#xa0;%2&#xa0;», mais %3 est le module «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>The game was saved with version %1 of the module, and version %2 is loaded.</source>
        <translation>La partie a été enregistrée avec la version %1 du module, mais la version %2 est chargée.</translation>
    </message>
    <message>
        <source>The save does not name its module.</source>
        <translation>La sauvegarde n’indique pas son module.</translation>
    </message>
    <message>
        <source>The module &quot;%1&quot; was not found.</source>
        <translation>Le module «&#xa0;%1&#xa0;» est introuvable.</translation>
    </message>
    <message>
        <source>%1 has no set-up &quot;%2&quot;.</source>
        <translation>%1 n’a pas de mise en place «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Setting up the pieces</source>
        <translation>Mise en place des pions</translation>
    </message>
    <message>
        <source>%1 is not the module of the other game.</source>
        <translation>%1 n’est pas le module de l’autre partie.</translation>
    </message>
    <message>
        <source>No VASL module was found. Without its table of terrain, the board has no line of sight.</source>
        <translation>Aucun module VASL n’a été trouvé. Sans sa table des terrains, le plateau n’a pas de lignes de vue.</translation>
    </message>
    <message>
        <source>%1 is a VASL board, but %2 is not VASL&apos;s module.</source>
        <translation>%1 est un plateau VASL, mais %2 n’est pas le module VASL.</translation>
    </message>
    <message>
        <source>%1 is a saved game. Only a module has set-ups.</source>
        <translation>%1 est une sauvegarde. Seul un module a des mises en place.</translation>
    </message>
    <message>
        <source>Reading the module</source>
        <translation>Lecture du module</translation>
    </message>
    <message>
        <source>%1: this folder holds no logs (.vlog).</source>
        <translation>%1&#xa0;: ce dossier ne contient aucun journal (.vlog).</translation>
    </message>
    <message>
        <source>the function %1 is not supported</source>
        <translation>la fonction %1 n’est pas prise en charge</translation>
    </message>
    <message>
        <source>%1 gives another answer each time, so there is none to show</source>
        <translation>%1 donne chaque fois une réponse différente&#xa0;; il n’y en a donc pas à afficher</translation>
    </message>
    <message>
        <source>There is no map &quot;%1&quot;.</source>
        <translation>Il n’y a pas de carte «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The map &quot;%1&quot; is private. Only its owner and the referee may look at it.</source>
        <translation>La carte «&#xa0;%1&#xa0;» est privée. Seuls son propriétaire et l’arbitre peuvent la consulter.</translation>
    </message>
    <message>
        <source>The game has more than %1 pieces and stacks; the rest was passed over.</source>
        <translation>La partie compte plus de %1 pions et piles&#xa0;; le reste a été ignoré.</translation>
    </message>
    <message>
        <source>The command &quot;%1&quot; is unknown. It is kept, but its effect is not shown.</source>
        <translation>La commande «&#xa0;%1&#xa0;» est inconnue. Elle est conservée, mais son effet n’est pas affiché.</translation>
    </message>
    <message>
        <source>The module. Without this, it is found by its name.</source>
        <translation>Le module. Sans cette option, il est recherché d’après son nom.</translation>
    </message>
    <message>
        <source>VASL&apos;s boards. The default is &quot;boards&quot; beside the module.</source>
        <translation>Les plateaux VASL. Par défaut, «&#xa0;boards&#xa0;» à côté du module.</translation>
    </message>
    <message>
        <source>Go on even if the save belongs to a module of another name.</source>
        <translation>Continuer même si la sauvegarde appartient à un module d’un autre nom.</translation>
    </message>
    <message>
        <source>For a module: open this predefined set-up.</source>
        <translation>Pour un module&#xa0;: ouvrir cette mise en place prédéfinie.</translation>
    </message>
    <message>
        <source>For a log: the state after N steps, or at the &quot;end&quot;.</source>
        <translation>Pour un journal&#xa0;: l’état après N étapes, ou à la fin avec «&#xa0;end&#xa0;».</translation>
    </message>
    <message>
        <source>Show every secret. Without this, you see what the player whose password is in HEXLENS_PASSWORD sees, or else what an observer does.</source>
        <translation>Afficher tous les secrets. Sans cette option, vous voyez ce que voit le joueur dont le mot de passe est dans HEXLENS_PASSWORD, ou à défaut un observateur.</translation>
    </message>
    <message>
        <source>The language of the text. Without this, the setting or the system decides.</source>
        <translation>La langue des textes. Sans cette option, celle des préférences ou du système.</translation>
    </message>
    <message>
        <source>There is no step &quot;%1&quot;. Give a number from 0 to %2, or &quot;end&quot;.</source>
        <translation>Il n’y a pas d’étape «&#xa0;%1&#xa0;». Indiquez un nombre de 0 à %2, ou «&#xa0;end&#xa0;».</translation>
    </message>
    <message>
        <source>A command names the piece %1, which is not in the game, and was passed over.</source>
        <translation>Une commande désigne le pion %1, absent de la partie&#xa0;; elle a été ignorée.</translation>
    </message>
    <message>
        <source>The piece %1 was left out: %2.</source>
        <translation>Le pion %1 a été omis&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A change does not fit the traits of the piece %1, and was passed over. It may come from another version of the module.</source>
        <translation>Une modification ne correspond pas aux traits du pion %1 et a été ignorée. Elle vient peut-être d’une autre version du module.</translation>
    </message>
    <message>
        <source>A state of the stack or deck %1 has too few fields, and was passed over.</source>
        <translation>Un état de la pile ou de la pioche %1 a trop peu de champs et a été ignoré.</translation>
    </message>
    <message>
        <source>The stack or deck %1 lists the piece %2, which is not in the game.</source>
        <translation>La pile ou la pioche %1 mentionne le pion %2, absent de la partie.</translation>
    </message>
    <message>
        <source>The filter %1 fails for some pieces, which are left out: %2</source>
        <translation>Le filtre %1 échoue pour certains pions, qui sont omis&#xa0;: %2</translation>
    </message>
    <message>
        <source>Face-down card</source>
        <translation>Carte face cachée</translation>
    </message>
    <message>
        <source>Replaying the log</source>
        <translation>Relecture du journal</translation>
    </message>
    <message>
        <source>%1 has no location &quot;%2&quot;. It has %3.</source>
        <extracomment>%1 is a hex. A location is a place in it, such as a floor.</extracomment>
        <translation>%1 n’a pas d’emplacement «&#xa0;%2&#xa0;». Ses emplacements sont&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Side %1 of %2 is off the map.</source>
        <translation>Le côté %1 de %2 est hors de la carte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no vertex. Give nw, ne, e, se, sw or w, perhaps after one of its sides, as in NE.e.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un sommet. Indiquez nw, ne, e, se, sw ou w, éventuellement précédé de l’un de ses côtés, comme dans NE.e.</translation>
    </message>
    <message>
        <source>The hexes %1 do not meet at a vertex.</source>
        <translation>Les hexagones %1 n’ont pas de sommet commun.</translation>
    </message>
    <message>
        <source>upper floor %1</source>
        <translation>étage %1</translation>
    </message>
    <message>
        <source>under the bridge</source>
        <translation>sous le pont</translation>
    </message>
    <message>
        <source>an imagined location</source>
        <extracomment>A level in the air or under the ground, which the hex does not have.</extracomment>
        <translation>un emplacement fictif</translation>
    </message>
    <message>
        <source>in bypass of side %1 at vertex %2</source>
        <extracomment>A unit in bypass moves along a hexside, around the obstacle in the hex.</extracomment>
        <translation>en contournement du côté %1, au sommet %2</translation>
    </message>
    <message>
        <source>level %1</source>
        <extracomment>A height on the map.</extracomment>
        <translation>niveau %1</translation>
    </message>
    <message>
        <source>A vertex is at ground level, and cannot be &quot;%1&quot;.</source>
        <translation>Un sommet est au niveau du sol et ne peut pas être «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not complete. Write C3@1, C3@roof or C3:ne.</source>
        <translation>«&#xa0;%1&#xa0;» est incomplet. Écrivez C3@1, C3@roof ou C3:ne.</translation>
    </message>
    <message>
        <source>No LOS data</source>
        <translation>Pas de données de LdV</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Fumée</translation>
    </message>
    <message>
        <source>Vehicle or wreck</source>
        <translation>Véhicule ou épave</translation>
    </message>
    <message>
        <source>Artillery fire</source>
        <translation>Tir d’artillerie</translation>
    </message>
    <message>
        <source>+%1 %2 in %3</source>
        <extracomment>A hindrance: its value, its cause and its hex.</extracomment>
        <translation>+%1 %2 en %3</translation>
    </message>
    <message>
        <source>%1 on level %2 in %3</source>
        <extracomment>An obstacle: its terrain, the height of the ground, and its hex.</extracomment>
        <translation>%1 au niveau %2 en %3</translation>
    </message>
    <message>
        <source>Marginal: the answer changes if the line is reversed or its ends move by one pixel.</source>
        <translation>Cas limite&#xa0;: la réponse change si la ligne est inversée ou si ses extrémités bougent d’un pixel.</translation>
    </message>
    <message>
        <source>%1 to %2, range %3: %4</source>
        <extracomment>Two hexes, their distance, and the verdict on the line of sight.</extracomment>
        <translation>De %1 à %2, distance %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>From %1: %2</source>
        <translation>Depuis %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>To %1: %2</source>
        <translation>Vers %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Hindrance: %1</source>
        <translation>Gêne&#xa0;: %1</translation>
    </message>
    <message>
        <source>Decided at %1,%2: %3</source>
        <extracomment>%1,%2 is a point in pixels, and %3 the obstacle there.</extracomment>
        <translation>Point décisif en %1,%2&#xa0;: %3</translation>
    </message>
    <message>
        <source>There is no hex &quot;%1&quot;.</source>
        <translation>Il n’y a pas d’hexagone «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Several hexes are called &quot;%1&quot;: %2. Give the board too, or the point as x,y.</source>
        <translation>Plusieurs hexagones s’appellent «&#xa0;%1&#xa0;»&#xa0;: %2. Précisez le plateau, ou indiquez le point sous la forme x,y.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no point on the boards.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un point des plateaux.</translation>
    </message>
    <message>
        <source>the header has the column %1 twice.</source>
        <translation>l’en-tête contient deux fois la colonne %1.</translation>
    </message>
    <message>
        <source>Within a building hex, only adjacent levels that a stairway joins see each other.</source>
        <translation>Dans un hexagone de bâtiment, seuls les niveaux adjacents reliés par un escalier se voient.</translation>
    </message>
    <message>
        <source>A bridge hides the location beneath it.</source>
        <translation>Un pont cache l’emplacement situé sous lui.</translation>
    </message>
    <message>
        <source>The hindrances add up to six or more.</source>
        <translation>Le total des gênes atteint six ou plus.</translation>
    </message>
    <message>
        <source>The source is in a depression, and the target is not high enough to be seen over its bank.</source>
        <extracomment>Source and target are the ends of a line of sight. A depression is a gully or a stream bed.</extracomment>
        <translation>L’origine est dans une dépression, et la cible n’est pas assez haute pour être vue par-dessus le bord.</translation>
    </message>
    <message>
        <source>The target is in a depression, and the source is not high enough to see over its bank.</source>
        <translation>La cible est dans une dépression, et l’origine n’est pas assez haute pour voir par-dessus le bord.</translation>
    </message>
    <message>
        <source>The line leaves a depression at a vertex, where a crest line meets it.</source>
        <translation>La ligne sort d’une dépression par un sommet où aboutit une ligne de crête.</translation>
    </message>
    <message>
        <source>The line enters a depression at a vertex, where a crest line meets it.</source>
        <translation>La ligne entre dans une dépression par un sommet où aboutit une ligne de crête.</translation>
    </message>
    <message>
        <source>To reach another level, the line must leave the building within its first hex.</source>
        <translation>Pour atteindre un autre niveau, la ligne doit sortir du bâtiment dès son premier hexagone.</translation>
    </message>
    <message>
        <source>Within a factory, a rooftop sees only the ground level of its own hex.</source>
        <translation>Dans une usine, un toit ne voit que le rez-de-chaussée de son propre hexagone.</translation>
    </message>
    <message>
        <source>An inner wall of a rowhouse or factory is in the way.</source>
        <translation>Un mur intérieur de maisons mitoyennes ou d’usine fait obstacle.</translation>
    </message>
    <message>
        <source>An entrenched unit sees over a wall or hedge only to adjacent or higher locations.</source>
        <translation>Par-dessus un mur ou une haie, une unité retranchée ne voit que les emplacements adjacents ou plus élevés.</translation>
    </message>
    <message>
        <source>An entrenched unit is seen over a wall or hedge only from adjacent or higher locations.</source>
        <translation>Par-dessus un mur ou une haie, une unité retranchée n’est vue que des emplacements adjacents ou plus élevés.</translation>
    </message>
    <message>
        <source>A unit in a cellar cannot see over a wall or hedge to a distant target.</source>
        <translation>Une unité dans une cave ne peut pas voir une cible éloignée par-dessus un mur ou une haie.</translation>
    </message>
    <message>
        <source>A unit in a cellar cannot be seen from afar over a wall or hedge.</source>
        <translation>Une unité dans une cave ne peut pas être vue de loin par-dessus un mur ou une haie.</translation>
    </message>
    <message>
        <source>Bocage is in the way, and neither end is above it.</source>
        <translation>Du bocage fait obstacle, et aucune des extrémités ne le domine.</translation>
    </message>
    <message>
        <source>The lower end is in a blind hex behind bocage.</source>
        <extracomment>A blind hex is dead ground behind an obstacle, as seen from the higher end of the line.</extracomment>
        <translation>L’extrémité la plus basse est dans un hexagone aveugle derrière du bocage.</translation>
    </message>
    <message>
        <source>The lower end is in a blind hex behind a row of orchard trees.</source>
        <translation>L’extrémité la plus basse est dans un hexagone aveugle derrière une rangée d’arbres de verger.</translation>
    </message>
    <message>
        <source>A wall, hedge or other hexside terrain lies between ends at its own level, and belongs to neither.</source>
        <translation>Un mur, une haie ou un autre terrain de côté d’hexagone sépare deux extrémités situées à son niveau, sans appartenir à aucune d’elles.</translation>
    </message>
    <message>
        <source>The lip of a deir hides the entrenched unit.</source>
        <extracomment>A deir is a shallow hollow in the desert.</extracomment>
        <translation>Le rebord d’un deir cache l’unité retranchée.</translation>
    </message>
    <message>
        <source>The ground here is higher than both ends.</source>
        <translation>Le sol est ici plus haut que les deux extrémités.</translation>
    </message>
    <message>
        <source>An up-slope location looks into the top of this terrain, not under it.</source>
        <translation>Depuis un emplacement en haut de pente, le regard bute sur le haut de ce terrain au lieu de passer dessous.</translation>
    </message>
    <message>
        <source>This terrain is an obstacle at the level of both ends.</source>
        <translation>Ce terrain est un obstacle au niveau des deux extrémités.</translation>
    </message>
    <message>
        <source>This obstacle rises half a level above both ends.</source>
        <translation>Cet obstacle dépasse les deux extrémités d’un demi-niveau.</translation>
    </message>
    <message>
        <source>This obstacle is higher than both ends.</source>
        <translation>Cet obstacle est plus haut que les deux extrémités.</translation>
    </message>
    <message>
        <source>The lower end is in a blind hex, as seen from the up-slope location.</source>
        <translation>Vue du haut de la pente, l’extrémité la plus basse est dans un hexagone aveugle.</translation>
    </message>
    <message>
        <source>The lower end is in a blind hex behind this obstacle.</source>
        <translation>L’extrémité la plus basse est dans un hexagone aveugle derrière cet obstacle.</translation>
    </message>
    <message>
        <source>The lower end is in a blind hex below this crest or cliff.</source>
        <translation>L’extrémité la plus basse est dans un hexagone aveugle au pied de cette crête ou de cette falaise.</translation>
    </message>
    <message>
        <source>A hillock is in the way.</source>
        <translation>Un monticule fait obstacle.</translation>
    </message>
    <message>
        <source>A unit on a hillock sees over one wall or hedge, and this is a second.</source>
        <translation>Une unité sur un monticule voit par-dessus un seul mur ou une seule haie, et en voici un deuxième.</translation>
    </message>
    <message>
        <source>A unit on a hillock sees over one rubble hex, and this is a second.</source>
        <translation>Une unité sur un monticule voit par-dessus un seul hexagone de décombres, et en voici un deuxième.</translation>
    </message>
    <message>
        <source>The target is in the dark, beyond the night visibility range.</source>
        <translation>La cible est dans l’obscurité, au-delà de la portée de visibilité nocturne.</translation>
    </message>
    <message>
        <source>The source is lit and the target is in the dark.</source>
        <translation>L’origine est éclairée et la cible est dans l’obscurité.</translation>
    </message>
    <message>
        <source>Tracing lines of sight</source>
        <translation>Tracé des lignes de vue</translation>
    </message>
    <message>
        <source>components are nested more than %1 deep.</source>
        <translation>des composants sont imbriqués sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>this is not an extension.</source>
        <translation>ce n’est pas une extension.</translation>
    </message>
    <message>
        <source>%1: it extends &quot;%2&quot;, not this module.</source>
        <translation>%1&#xa0;: c’est une extension de «&#xa0;%2&#xa0;», et non de ce module.</translation>
    </message>
    <message>
        <source>%1: it adds to &quot;%2&quot;, which the module does not have.</source>
        <translation>%1&#xa0;: l’extension complète «&#xa0;%2&#xa0;», qui n’existe pas dans le module.</translation>
    </message>
    <message>
        <source>this is a saved game, not a module.</source>
        <translation>c’est une sauvegarde, et non un module.</translation>
    </message>
    <message>
        <source>%1 is a VASL board, not a module.</source>
        <translation>%1 est un plateau VASL, et non un module.</translation>
    </message>
    <message>
        <source>this is an extension. Put it in the folder named after its module, with &quot;_ext&quot; at the end, and open the module.</source>
        <translation>c’est une extension. Placez-la dans le dossier qui porte le nom de son module suivi de «&#xa0;_ext&#xa0;», puis ouvrez le module.</translation>
    </message>
    <message>
        <source>An extension was left out. %1</source>
        <translation>Une extension a été omise. %1</translation>
    </message>
    <message>
        <source>its definition is not a piece</source>
        <translation>sa définition n’est pas celle d’un pion</translation>
    </message>
    <message>
        <source>it has more than %1 traits</source>
        <translation>il a plus de %1 traits</translation>
    </message>
    <message>
        <source>The module has no prototype &quot;%1&quot;; pieces are built without it.</source>
        <translation>Le module n’a pas de prototype «&#xa0;%1&#xa0;»&#xa0;; les pions sont construits sans lui.</translation>
    </message>
    <message>
        <source>the prototype &quot;%1&quot; contains itself</source>
        <translation>le prototype «&#xa0;%1&#xa0;» se contient lui-même</translation>
    </message>
    <message>
        <source>its prototypes are nested more than %1 deep</source>
        <translation>ses prototypes sont imbriqués sur plus de %1 niveaux</translation>
    </message>
    <message>
        <source>its prototypes&apos; replacements come to more than %1 characters</source>
        <translation>les remplacements de ses prototypes totalisent plus de %1 caractères</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be built: %2.</source>
        <translation>Impossible de construire «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is not a folder for a game.</source>
        <translation>%1 n’est pas un dossier utilisable pour une partie.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>néant</translation>
    </message>
    <message>
        <source>The dice &quot;%1&quot; have too many outcomes, or none.</source>
        <translation>Les dés «&#xa0;%1&#xa0;» ont trop de résultats possibles, ou aucun.</translation>
    </message>
    <message>
        <source>Name the units on both sides, or give &quot;%1&quot; as a number.</source>
        <translation>Désignez les unités des deux camps, ou indiquez un nombre dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is concealed. Give &quot;%2&quot; as a number, to try a guess.</source>
        <translation>L’unité %1 est dissimulée. Indiquez un nombre dans «&#xa0;%2&#xa0;» pour tester une hypothèse.</translation>
    </message>
    <message>
        <source>Give &quot;column&quot; as one of: %1.</source>
        <translation>Indiquez dans «&#xa0;column&#xa0;» l’une de ces valeurs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The table has no modifier &quot;%1&quot;. It has: %2.</source>
        <translation>La table n’a pas de modificateur «&#xa0;%1&#xa0;». Ses modificateurs sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The button &quot;%1&quot; keeps only some of its dice, and a table needs a plain sum.</source>
        <translation>Le bouton «&#xa0;%1&#xa0;» ne garde qu’une partie de ses dés, alors qu’une table exige une simple somme.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a dice button of the module nor a form such as 2d6.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un bouton de dés du module, ni une notation telle que 2d6.</translation>
    </message>
    <message>
        <source>An attack below %1 is not allowed.</source>
        <translation>Une attaque à moins de %1 est interdite.</translation>
    </message>
    <message>
        <source>%1 cannot attack %2 from %3.</source>
        <translation>%1 ne peut pas attaquer %2 depuis %3.</translation>
    </message>
    <message>
        <source>%1 has no place &quot;%2&quot;.</source>
        <translation>%1 n’a pas de lieu «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a hexside. Give the hexes on both sides, with | between them.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un côté d’hexagone. Indiquez les deux hexagones qui le bordent, séparés par |.</translation>
    </message>
    <message>
        <source>%1 is not next to %2.</source>
        <translation>%1 n’est pas adjacent à %2.</translation>
    </message>
    <message>
        <source>With %1, %2 is over the stacking limit of %3.</source>
        <extracomment>%1 is a unit and %2 a hex.</extracomment>
        <translation>Avec %1, %2 dépasse la limite d’empilement de %3.</translation>
    </message>
    <message>
        <source>The pack gives %1 no terrain with a cost. Give the map a &quot;default&quot; in the section &quot;maps&quot;, and each terrain a &quot;cost&quot;.</source>
        <translation>Le pack ne donne à %1 aucun terrain doté d’un coût. Donnez un «&#xa0;default&#xa0;» à la carte dans la section «&#xa0;maps&#xa0;», et un «&#xa0;cost&#xa0;» à chaque terrain.</translation>
    </message>
    <message>
        <source>The cost of %1 for %2</source>
        <extracomment>%1 is a terrain and %2 a unit. A colon and a fault follow.</extracomment>
        <translation>Le coût de %1 pour %2</translation>
    </message>
    <message>
        <source>The pack&apos;s section &quot;movement&quot; is not filled.</source>
        <translation>La section «&#xa0;movement&#xa0;» du pack n’est pas remplie.</translation>
    </message>
    <message>
        <source>%1 is concealed, so its movement is unknown.</source>
        <translation>L’unité %1 est dissimulée&#xa0;; son mouvement est donc inconnu.</translation>
    </message>
    <message>
        <source>%1 has no movement allowance in the pack&apos;s &quot;units&quot;: %2</source>
        <translation>%1 n’a pas de potentiel de mouvement dans la section «&#xa0;units&#xa0;» du pack&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is in none of the map&apos;s named places.</source>
        <translation>%1 ne se trouve dans aucun des lieux nommés de la carte.</translation>
    </message>
    <message>
        <source>The stacking size of %1</source>
        <translation>La valeur d’empilement de %1</translation>
    </message>
    <message>
        <source>%1 is not a hex or a square, so it has no line of sight.</source>
        <translation>%1 n’est ni un hexagone ni une case, et n’a donc pas de ligne de vue.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not on the map %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas sur la carte %2.</translation>
    </message>
    <message>
        <source>give an object, in braces.</source>
        <translation>indiquez un objet, entre accolades.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>il manque «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The fields are: %1.</source>
        <translation>Les champs sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>give a whole number from -1000 to 1000.</source>
        <translation>indiquez un nombre entier de -1000 à 1000.</translation>
    </message>
    <message>
        <source>give a number, or an expression in braces such as {%1}.</source>
        <translation>indiquez un nombre, ou une expression entre accolades telle que {%1}.</translation>
    </message>
    <message>
        <source>give a number, a text or an {expression}.</source>
        <translation>indiquez un nombre, un texte ou une {expression}.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>impossible de lire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 has no value.</source>
        <translation>%1 n’a pas de valeur.</translation>
    </message>
    <message>
        <source>%1 gives &quot;%2&quot;, which is not a number.</source>
        <translation>%1 donne «&#xa0;%2&#xa0;», qui n’est pas un nombre.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a test. Compare with ==, and put texts in quotes.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une condition. Comparez avec ==, et mettez les textes entre guillemets droits.</translation>
    </message>
    <message>
        <source>give an expression, or properties with their values, such as {&quot;Type&quot;: &quot;Tank&quot;}.</source>
        <translation>indiquez une expression, ou des propriétés avec leurs valeurs, par exemple {&quot;Type&quot;: &quot;Tank&quot;}.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a value, or a list of values.</source>
        <translation>«&#xa0;%1&#xa0;» attend une valeur ou une liste de valeurs.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a cost. Give a number from 0 up, &quot;impassable&quot; or an {expression}.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un coût. Indiquez un nombre positif ou nul, «&#xa0;impassable&#xa0;» ou une {expression}.</translation>
    </message>
    <message>
        <source>there is no cost for the movement_class &quot;%1&quot;, and none for &quot;other&quot;.</source>
        <translation>il n’y a de coût ni pour la movement_class «&#xa0;%1&#xa0;», ni pour «&#xa0;other&#xa0;».</translation>
    </message>
    <message>
        <source>%1 gives less than 0.</source>
        <translation>%1 donne une valeur négative.</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is in this object twice.</source>
        <translation>ligne %1&#xa0;: «&#xa0;%2&#xa0;» figure deux fois dans cet objet.</translation>
    </message>
    <message>
        <source>line %1: this is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>ligne %1&#xa0;: ce n’est pas du texte UTF-8. Enregistrez le fichier en UTF-8.</translation>
    </message>
    <message>
        <source>a rating&apos;s name has only small letters, digits and _, as in &quot;movement_class&quot;.</source>
        <translation>le nom d’une caractéristique ne comporte que des minuscules, des chiffres et _, comme «&#xa0;movement_class&#xa0;».</translation>
    </message>
    <message>
        <source>give a colour such as green or #336699.</source>
        <translation>indiquez une couleur telle que green ou #336699.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is there twice.</source>
        <translation>«&#xa0;%1&#xa0;» figure deux fois.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the section &quot;%2&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» ne figure pas dans la section «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>a pack begins with &quot;format&quot;: &quot;%1&quot;, &quot;version&quot;: %2.</source>
        <translation>un pack commence par &quot;format&quot;: &quot;%1&quot;, &quot;version&quot;: %2.</translation>
    </message>
    <message>
        <source>the pack has version %1, and this Hexlens reads up to %2. Update Hexlens.</source>
        <translation>le pack est en version %1, et ce Hexlens ne lit que jusqu’à la version %2. Mettez Hexlens à jour.</translation>
    </message>
    <message>
        <source>There is no game pack in %1. &quot;pack init&quot; makes one from the module.</source>
        <translation>Il n’y a pas de pack de jeu dans %1. «&#xa0;pack init&#xa0;» en crée un à partir du module.</translation>
    </message>
    <message>
        <source>The pack was left as it is. %1</source>
        <translation>Le pack n’a pas été modifié. %1</translation>
    </message>
    <message>
        <source>%1: cannot make the folder.</source>
        <translation>%1&#xa0;: impossible de créer le dossier.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a ratio such as 3:2. For other columns, set &quot;by&quot; to difference, attack or name.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un rapport tel que 3:2. Pour d’autres colonnes, donnez à «&#xa0;by&#xa0;» la valeur difference, attack ou name.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number or a range such as 4-6.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un nombre ni un intervalle tel que 4-6.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a roll such as 7, 2-3 or 12+.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un jet tel que 7, 2-3 ou 12+.</translation>
    </message>
    <message>
        <source>no row has the roll %1.</source>
        <translation>aucune ligne ne correspond au jet %1.</translation>
    </message>
    <message>
        <source>two rows have the roll %1.</source>
        <translation>deux lignes correspondent au jet %1.</translation>
    </message>
    <message>
        <source>a table needs &quot;columns&quot; and &quot;rows&quot;.</source>
        <translation>une table doit avoir «&#xa0;columns&#xa0;» et «&#xa0;rows&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing: %2</source>
        <translation>Il manque «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>(undone) %1</source>
        <translation>(annulé) %1</translation>
    </message>
    <message>
        <source>Nothing in view has changed.</source>
        <translation>Rien de visible n’a changé.</translation>
    </message>
    <message>
        <source>Chat and dice, quoted from the log:</source>
        <translation>Discussion et dés, cités du journal&#xa0;:</translation>
    </message>
    <message>
        <source>The pack has no tables. Fill its section &quot;tables&quot;.</source>
        <translation>Le pack n’a pas de tables. Remplissez sa section «&#xa0;tables&#xa0;».</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot;. The tables are: %2.</source>
        <translation>Il n’y a pas de table «&#xa0;%1&#xa0;». Les tables sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>shift %1</source>
        <extracomment>A noun: so many columns of a combat table.</extracomment>
        <translation>décalage %1</translation>
    </message>
    <message>
        <source>roll %1</source>
        <extracomment>A noun: %1 is added to the dice.</extracomment>
        <translation>jet %1</translation>
    </message>
    <message>
        <source>attack ×%1</source>
        <extracomment>A noun: the strength is multiplied.</extracomment>
        <translation>attaque ×%1</translation>
    </message>
    <message>
        <source>defence ×%1</source>
        <translation>défense ×%1</translation>
    </message>
    <message>
        <source>%1 shifted by %2 to column %3</source>
        <translation>%1 décalé de %2, soit la colonne %3</translation>
    </message>
    <message>
        <source>Applied: %1</source>
        <extracomment>Modifiers of a combat.</extracomment>
        <translation>Modificateurs appliqués&#xa0;: %1</translation>
    </message>
    <message>
        <source>Dice %1: %2, %3/%4 = %5%. %6</source>
        <extracomment>%1 is the rolls that give the result %2, and %6 what that means.</extracomment>
        <translation>Jet %1&#xa0;: %2, %3/%4 = %5&#xa0;%. %6</translation>
    </message>
    <message>
        <source>Only if named in &quot;with&quot;: %1</source>
        <translation>Seulement sur demande, dans «&#xa0;with&#xa0;»&#xa0;: %1</translation>
    </message>
    <message>
        <source>A table&apos;s column, modifiers and exact chances for an attack. It rolls nothing</source>
        <translation>La colonne, les modificateurs et les probabilités exactes d’une attaque sur une table, sans lancer de dés</translation>
    </message>
    <message>
        <source>Pieces, or hexes for all their units.</source>
        <translation>Des pions, ou des hexagones pour désigner toutes leurs unités.</translation>
    </message>
    <message>
        <source>Pieces, or hexes. The first gives the terrain.</source>
        <translation>Des pions ou des hexagones. Le premier détermine le terrain.</translation>
    </message>
    <message>
        <source>The table, if not the pack&apos;s first.</source>
        <translation>La table, si ce n’est pas la première du pack.</translation>
    </message>
    <message>
        <source>A strength in place of the attackers&apos; total.</source>
        <translation>Une force à la place du total des attaquants.</translation>
    </message>
    <message>
        <source>A strength in place of the defenders&apos; total.</source>
        <translation>Une force à la place du total des défenseurs.</translation>
    </message>
    <message>
        <source>A column in place of the one that the strengths give.</source>
        <translation>Une colonne à la place de celle que donnent les forces.</translation>
    </message>
    <message>
        <source>Further columns to the right; negative to the left.</source>
        <translation>Un décalage supplémentaire de colonnes vers la droite, ou vers la gauche s’il est négatif.</translation>
    </message>
    <message>
        <source>A further number to add to the roll.</source>
        <translation>Un nombre supplémentaire à ajouter au jet.</translation>
    </message>
    <message>
        <source>Modifiers of the table to apply by name, such as a card.</source>
        <translation>Les noms des modificateurs de la table à appliquer, par exemple une carte jouée.</translation>
    </message>
    <message>
        <source>There is no side &quot;%1&quot;. The sides are: %2.</source>
        <translation>Il n’y a pas de camp «&#xa0;%1&#xa0;». Les camps sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The map, if not the main one.</source>
        <translation>La carte, si ce n’est pas la principale.</translation>
    </message>
    <message>
        <source>Whose units count as own, if not yours. It uncovers no secret.</source>
        <translation>Le camp dont les unités comptent comme amies, si ce n’est pas le vôtre. Cela ne dévoile aucun secret.</translation>
    </message>
    <message>
        <source>The hex would be over the stacking limit.</source>
        <translation>L’hexagone dépasserait la limite d’empilement.</translation>
    </message>
    <message>
        <source>* must stop there</source>
        <translation>* arrêt obligatoire</translation>
    </message>
    <message>
        <source>! full: may pass, but not stay</source>
        <extracomment>A legend. The hex is at its stacking limit.</extracomment>
        <translation>! plein&#xa0;: on peut y passer, mais pas y rester</translation>
    </message>
    <message>
        <source>Where a unit can move, by cost, with stacking and zones of control</source>
        <translation>Où une unité peut aller, par coût, compte tenu de l’empilement et des zones de contrôle</translation>
    </message>
    <message>
        <source>The unit&apos;s tag, id or name.</source>
        <translation>Le code, l’identifiant ou le nom de l’unité.</translation>
    </message>
    <message>
        <source>Only this hex: the way there, or why there is none.</source>
        <translation>Seulement cet hexagone&#xa0;: le chemin qui y mène, ou pourquoi il n’y en a pas.</translation>
    </message>
    <message>
        <source>Movement points, in place of what the unit has left.</source>
        <translation>Des points de mouvement, à la place de ceux qui restent à l’unité.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
    <message>
        <source>in enemy ZOC</source>
        <extracomment>Of a hex. ZOC is a zone of control.</extracomment>
        <translation>en ZdC ennemie</translation>
    </message>
    <message>
        <source>concealed</source>
        <translation>dissimulée</translation>
    </message>
    <message>
        <source>has spent %1</source>
        <extracomment>Of a unit. %1 is movement points.</extracomment>
        <translation>a dépensé %1</translation>
    </message>
    <message>
        <source>Own units on %1:</source>
        <extracomment>%1 is a map.</extracomment>
        <translation>Unités amies sur %1&#xa0;:</translation>
    </message>
    <message>
        <source>Units on %1:</source>
        <translation>Unités sur %1&#xa0;:</translation>
    </message>
    <message>
        <source>Enemy units in view:</source>
        <translation>Unités ennemies visibles&#xa0;:</translation>
    </message>
    <message>
        <source>Other pieces on %1:</source>
        <translation>Autres pions sur %1&#xa0;:</translation>
    </message>
    <message>
        <source>Faults of the pack:</source>
        <translation>Défauts du pack&#xa0;:</translation>
    </message>
    <message>
        <source>Decks: %1</source>
        <translation>Pioches&#xa0;: %1</translation>
    </message>
    <message>
        <source>Elsewhere:</source>
        <translation>Ailleurs&#xa0;:</translation>
    </message>
    <message>
        <source>&quot;since&quot; lies after the step that is reported.</source>
        <translation>«&#xa0;since&#xa0;» se situe après l’étape décrite.</translation>
    </message>
    <message>
        <source>&quot;since&quot; must be a step.</source>
        <translation>«&#xa0;since&#xa0;» doit être une étape.</translation>
    </message>
    <message>
        <source>Since %1:</source>
        <translation>Depuis %1&#xa0;:</translation>
    </message>
    <message>
        <source>Since step %1:</source>
        <translation>Depuis l’étape %1&#xa0;:</translation>
    </message>
    <message>
        <source>Moves in the log that the pack questions:</source>
        <translation>Déplacements du journal que le pack conteste&#xa0;:</translation>
    </message>
    <message>
        <source>The situation: turn, own and enemy units with their tags and ratings, and what has changed</source>
        <translation>La situation&#xa0;: le tour, les unités amies et ennemies avec leurs codes et caractéristiques, et ce qui a changé</translation>
    </message>
    <message>
        <source>A step, or an earlier file. The default is the start of the latest log.</source>
        <translation>Une étape, ou un fichier antérieur. Par défaut, le début du dernier journal.</translation>
    </message>
    <message>
        <source>Only the pieces around this hex or piece.</source>
        <translation>Seulement les pions autour de cet hexagone ou de ce pion.</translation>
    </message>
    <message>
        <source>With &quot;near&quot;: how many hexes. The default is 5.</source>
        <translation>Avec «&#xa0;near&#xa0;»&#xa0;: le nombre d’hexagones. Par défaut, 5.</translation>
    </message>
    <message>
        <source>The pack has no rulebook. &quot;rules add&quot; takes PDF, HTML and text.</source>
        <translation>Le pack n’a pas de livret de règles. «&#xa0;rules add&#xa0;» accepte le PDF, le HTML et le texte.</translation>
    </message>
    <message>
        <source>[%1] ERRATUM: %2</source>
        <translation>[%1] ERRATUM&#xa0;: %2</translation>
    </message>
    <message>
        <source>No rule has any of these words.</source>
        <translation>Aucune règle ne contient l’un de ces mots.</translation>
    </message>
    <message>
        <source>The pack has no terrain for %1. Fill its section &quot;maps&quot;.</source>
        <translation>Le pack n’a pas de terrain pour %1. Remplissez sa section «&#xa0;maps&#xa0;».</translation>
    </message>
    <message>
        <source>The line passes %1.</source>
        <translation>La ligne passe par %1.</translation>
    </message>
    <message>
        <source>Line of sight and range between two hexes, by the pack&apos;s terrain or VASL&apos;s boards</source>
        <translation>Ligne de vue et distance entre deux hexagones, d’après le terrain du pack ou les plateaux VASL</translation>
    </message>
    <message>
        <source>A hex, or a piece&apos;s hex. On VASL&apos;s boards also a level or a vertex: C3@1, C3:ne.</source>
        <translation>Un hexagone, ou celui d’un pion. Sur les plateaux VASL, aussi un niveau ou un sommet&#xa0;: C3@1, C3:ne.</translation>
    </message>
    <message>
        <source>adjacent</source>
        <extracomment>This and the next three head lists of enemy units, by how they threaten a hex.</extracomment>
        <translation>au contact</translation>
    </message>
    <message>
        <source>in range</source>
        <translation>à portée</translation>
    </message>
    <message>
        <source>after moving</source>
        <translation>après mouvement</translation>
    </message>
    <message>
        <source>near, movement unknown</source>
        <translation>à proximité, mouvement inconnu</translation>
    </message>
    <message>
        <source>no threat in view</source>
        <translation>aucune menace visible</translation>
    </message>
    <message>
        <source>%1, in an enemy zone of control</source>
        <translation>%1, dans une zone de contrôle ennemie</translation>
    </message>
    <message>
        <source>%1 has no unit on this map.</source>
        <translation>Le camp %1 n’a aucune unité sur cette carte.</translation>
    </message>
    <message>
        <source>Give &quot;side&quot;, or a &quot;piece&quot; that has a side in the pack.</source>
        <translation>Indiquez «&#xa0;side&#xa0;», ou dans «&#xa0;piece&#xa0;» un pion qui a un camp dans le pack.</translation>
    </message>
    <message>
        <source>Enemies in view that are adjacent, in range, or could move up and attack</source>
        <translation>Les ennemis visibles qui sont au contact, à portée, ou en mesure d’avancer et d’attaquer</translation>
    </message>
    <message>
        <source>Threats to this unit. Without it and &quot;at&quot;: to every hex that you hold.</source>
        <translation>Les menaces sur cette unité. Sans elle ni «&#xa0;at&#xa0;»&#xa0;: sur tous les hexagones que vous occupez.</translation>
    </message>
    <message>
        <source>Threats to this hex; with &quot;piece&quot;, as if the unit stood there.</source>
        <translation>Les menaces sur cet hexagone&#xa0;; avec «&#xa0;piece&#xa0;», comme si l’unité s’y trouvait.</translation>
    </message>
    <message>
        <source>this PDF needs a password. Save a copy without one.</source>
        <translation>ce PDF est protégé par un mot de passe. Enregistrez-en une copie non protégée.</translation>
    </message>
    <message>
        <source>this is not a PDF, or it is damaged.</source>
        <translation>ce n’est pas un PDF, ou il est endommagé.</translation>
    </message>
    <message>
        <source>this PDF has no text, only pictures, as a scan has. Run it through text recognition (OCR) first.</source>
        <translation>ce PDF ne contient que des images, sans texte, comme un document numérisé. Passez-le d’abord à la reconnaissance de caractères (OCR).</translation>
    </message>
    <message>
        <source>a rulebook&apos;s name must end in one of: %1.</source>
        <translation>un livret de règles doit avoir l’une de ces extensions&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot;.</source>
        <translation>Il n’y a pas de règle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Added &quot;%1&quot; as %2. Numbered rules: %3.</source>
        <translation>Le livret «&#xa0;%1&#xa0;» a été ajouté sous le nom %2. Règles numérotées&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The text that it replaces is kept as %1.bak.</source>
        <translation>Le texte qu’il remplace est conservé sous le nom %1.bak.</translation>
    </message>
    <message>
        <source>These pages have no text, and may be scans: %1.</source>
        <translation>Ces pages n’ont pas de texte et sont peut-être numérisées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>a column has no heading.</source>
        <translation>une colonne n’a pas d’en-tête.</translation>
    </message>
    <message>
        <source>A table has its columns&apos; headings in one row, and under it a row for each roll, such as 2-3.</source>
        <translation>Une table comporte une ligne d’en-têtes de colonnes, puis une ligne par jet, tel que 2-3.</translation>
    </message>
    <message>
        <source>Imported the table &quot;%1&quot;. Columns: %2. Rows: %3.</source>
        <translation>La table «&#xa0;%1&#xa0;» a été importée. Colonnes&#xa0;: %2. Lignes&#xa0;: %3.</translation>
    </message>
    <message>
        <source>a quotation mark is never closed.</source>
        <translation>un guillemet n’est jamais refermé.</translation>
    </message>
    <message>
        <source>there are no rows under this header.</source>
        <translation>il n’y a aucune ligne sous cet en-tête.</translation>
    </message>
    <message>
        <source>There is no header row. %1</source>
        <translation>Il n’y a pas de ligne d’en-tête. %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be thousands or a fraction. Write it without grouping, and with at most two decimals.</source>
        <translation>«&#xa0;%1&#xa0;» peut se lire comme des milliers ou comme un nombre décimal. Écrivez-le sans séparateur de milliers, et avec deux décimales au plus.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a date, a time or an error that the spreadsheet made of what was typed. Format the cells as text, and type it again.</source>
        <translation>«&#xa0;%1&#xa0;» ressemble à une date, une heure ou une erreur que le tableur a tirée de la saisie. Mettez les cellules au format texte et refaites la saisie.</translation>
    </message>
    <message>
        <source>In %1, these are taken to be different: &quot;%2&quot;.</source>
        <translation>Dans %1, ces valeurs sont considérées comme distinctes&#xa0;: &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>%1 should be %2, but is %3</source>
        <translation>%1 devrait valoir %2, mais vaut %3</translation>
    </message>
    <message>
        <source>&quot;ask&quot; must be one of: %1.</source>
        <translation>«&#xa0;ask&#xa0;» doit avoir l’une de ces valeurs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>the answer has no field &quot;%1&quot;.</source>
        <translation>la réponse n’a pas de champ «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>still to fill, or false if the game has none.</source>
        <extracomment>Of a section of pack.json. &quot;false&quot; is JSON, and stays.</extracomment>
        <translation>reste à remplir, ou false si le jeu n’en a pas.</translation>
    </message>
    <message>
        <source>the pack is for &quot;%1&quot;, and the module is &quot;%2&quot;.</source>
        <translation>le pack est destiné à «&#xa0;%1&#xa0;», alors que le module est «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 reads &quot;%2&quot;, which is no rating and no property of the module.</source>
        <translation>%1 utilise «&#xa0;%2&#xa0;», qui n’est ni une caractéristique ni une propriété du module.</translation>
    </message>
    <message>
        <source>%1 gives no number for %2</source>
        <extracomment>%1 is a formula and %2 a list of pieces.</extracomment>
        <translation>%1 ne donne aucun nombre pour %2</translation>
    </message>
    <message>
        <source>no piece belongs to %1. Give it a &quot;where&quot;, give its units the rating &quot;side&quot;, or remove it.</source>
        <translation>aucun pion n’appartient au camp %1. Donnez-lui un «&#xa0;where&#xa0;», donnez à ses unités la caractéristique «&#xa0;side&#xa0;», ou supprimez-le.</translation>
    </message>
    <message>
        <source>these sides are not in the section &quot;sides&quot;: %1</source>
        <translation>ces camps ne figurent pas dans la section «&#xa0;sides&#xa0;»&#xa0;: %1</translation>
    </message>
    <message>
        <source>the turn track has no &quot;%1&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» ne figure pas sur le compte-tours.</translation>
    </message>
    <message>
        <source>%1 has no cost and no other effect.</source>
        <translation>%1 n’a ni coût ni autre effet.</translation>
    </message>
    <message>
        <source>%1 has no boards until a game chooses them. Check the pack with a saved game.</source>
        <translation>%1 n’a pas de plateaux tant qu’une partie ne les a pas choisis. Vérifiez le pack avec une sauvegarde.</translation>
    </message>
    <message>
        <source>%1 has no &quot;default&quot;, and no terrain for %2</source>
        <translation>%1 n’a ni «&#xa0;default&#xa0;», ni terrain pour %2</translation>
    </message>
    <message>
        <source>%1 has no row for the roll %2.</source>
        <translation>%1 n’a pas de ligne pour le jet %2.</translation>
    </message>
    <message>
        <source>the &quot;results&quot; of %1 do not explain %2</source>
        <translation>les «&#xa0;results&#xa0;» de %1 n’expliquent pas %2</translation>
    </message>
    <message>
        <source>there is no rulebook. &quot;rules add&quot; takes PDF, HTML and text.</source>
        <translation>il n’y a pas de livret de règles. «&#xa0;rules add&#xa0;» accepte le PDF, le HTML et le texte.</translation>
    </message>
    <message>
        <source>%1 cites &quot;%2&quot;, which is in no rulebook.</source>
        <translation>%1 cite «&#xa0;%2&#xa0;», qui ne figure dans aucun livret de règles.</translation>
    </message>
    <message>
        <source>missing</source>
        <extracomment>These are kinds of finding about a section of a game pack.</extracomment>
        <translation>manquant</translation>
    </message>
    <message>
        <source>inconsistent</source>
        <translation>incohérent</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>échec</translation>
    </message>
    <message>
        <source>A pack is checked against its module, which was not found.</source>
        <translation>Un pack se vérifie d’après son module, qui est introuvable.</translation>
    </message>
    <message>
        <source>Nothing is missing or inconsistent.</source>
        <translation>Rien n’est manquant ni incohérent.</translation>
    </message>
    <message>
        <source>Worked examples passed: %1.</source>
        <translation>Exemples réussis&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Drawing the pieces</source>
        <translation>Dessin des pions</translation>
    </message>
    <message>
        <source>A help page was left out. %1</source>
        <translation>Une page d’aide a été omise. %1</translation>
    </message>
    <message>
        <source>%1 is the pack of &quot;%2&quot;, not of &quot;%3&quot;. Choose another folder.</source>
        <translation>%1 est le pack de «&#xa0;%2&#xa0;», et non de «&#xa0;%3&#xa0;». Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>A pack is made from the module, which was not found.</source>
        <translation>Un pack se crée à partir du module, qui est introuvable.</translation>
    </message>
    <message>
        <source>Made the pack %1.</source>
        <translation>Le pack %1 a été créé.</translation>
    </message>
    <message>
        <source>Brought %1 up to date, and kept what was written there.</source>
        <translation>%1 a été mis à jour, en conservant ce qui y était écrit.</translation>
    </message>
    <message>
        <source>Pieces: %1. Groups: %2. Charts: %3. Help pages: %4.</source>
        <translation>Pions&#xa0;: %1. Groupes&#xa0;: %2. Aides de jeu&#xa0;: %3. Pages d’aide&#xa0;: %4.</translation>
    </message>
    <message>
        <source>&quot;pack check&quot; lists what is still to fill.</source>
        <translation>«&#xa0;pack check&#xa0;» liste ce qui reste à remplir.</translation>
    </message>
    <message>
        <source>no piece of the module has the %1 &quot;%2&quot;.</source>
        <extracomment>%1 is a property&apos;s name and %2 a value.</extracomment>
        <translation>aucun pion du module n’a la valeur «&#xa0;%2&#xa0;» pour %1.</translation>
    </message>
    <message>
        <source>each column needs a heading of its own that begins with a letter, and column %1 has none.</source>
        <translation>chaque colonne doit avoir son propre en-tête, commençant par une lettre, et la colonne %1 n’en a pas.</translation>
    </message>
    <message>
        <source>no piece has the property &quot;%1&quot;.</source>
        <translation>aucun pion n’a la propriété «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has numbers, but these are kept as text: &quot;%2&quot;.</source>
        <translation>%1 contient des nombres, mais ces valeurs sont conservées comme texte&#xa0;: &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>line %1 gives the same piece other ratings. If they are two pieces, name the columns that tell them apart in &quot;keys&quot;.</source>
        <translation>la ligne %1 donne d’autres caractéristiques au même pion. S’il s’agit de deux pions, indiquez dans «&#xa0;keys&#xa0;» les colonnes qui les distinguent.</translation>
    </message>
    <message>
        <source>No row has a rating.</source>
        <translation>Aucune ligne ne contient de caractéristique.</translation>
    </message>
    <message>
        <source>Imported the ratings %1. Rows: %2.</source>
        <extracomment>Ratings are a unit&apos;s values, such as attack and movement.</extracomment>
        <translation>Caractéristiques importées&#xa0;: %1. Lignes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Which pieces are each side&apos;s units.</source>
        <translation>Les pions qui forment les unités de chaque camp.</translation>
    </message>
    <message>
        <source>Unit ratings, also for reduced and other states.</source>
        <translation>Les caractéristiques des unités, y compris réduites ou dans d’autres états.</translation>
    </message>
    <message>
        <source>The kinds of hex, with their movement costs.</source>
        <translation>Les types d’hexagone, avec leurs coûts de mouvement.</translation>
    </message>
    <message>
        <source>The kinds of hexside: rivers, bridges, roads.</source>
        <translation>Les types de côté d’hexagone&#xa0;: rivières, ponts, routes.</translation>
    </message>
    <message>
        <source>The terrain of each hex and hexside.</source>
        <translation>Le terrain de chaque hexagone et côté d’hexagone.</translation>
    </message>
    <message>
        <source>The movement allowance.</source>
        <translation>Le potentiel de mouvement.</translation>
    </message>
    <message>
        <source>Stacking limits.</source>
        <translation>Les limites d’empilement.</translation>
    </message>
    <message>
        <source>Zones of control.</source>
        <translation>Les zones de contrôle.</translation>
    </message>
    <message>
        <source>Combat tables and their modifiers.</source>
        <translation>Les tables de combat et leurs modificateurs.</translation>
    </message>
    <message>
        <source>Victory conditions.</source>
        <translation>Les conditions de victoire.</translation>
    </message>
    <message>
        <source>Worked examples from the rulebook, for &quot;pack check&quot; to run.</source>
        <translation>Des exemples tirés du livret de règles, que «&#xa0;pack check&#xa0;» exécute.</translation>
    </message>
    <message>
        <source>New in the section &quot;%1&quot;, with costs still to fill: %2.</source>
        <translation>Nouveautés de la section «&#xa0;%1&#xa0;», dont les coûts restent à remplir&#xa0;: %2.</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; is not known. There may be one each of: hex, neighbour, terrain, comment.</source>
        <translation>la colonne «&#xa0;%1&#xa0;» est inconnue. Sont admises, une fois chacune&#xa0;: hex, neighbour, terrain, comment.</translation>
    </message>
    <message>
        <source>No row has a terrain.</source>
        <translation>Aucune ligne ne contient de terrain.</translation>
    </message>
    <message>
        <source>Imported the terrain of %1. Hexes: %2. Hexsides: %3.</source>
        <translation>Le terrain de %1 a été importé. Hexagones&#xa0;: %2. Côtés d’hexagone&#xa0;: %3.</translation>
    </message>
    <message>
        <source>it takes too many steps</source>
        <translation>elle demande trop d’opérations</translation>
    </message>
    <message>
        <source>it depends on itself</source>
        <translation>elle dépend d’elle-même</translation>
    </message>
    <message>
        <source>it rests on more than %1 other formulas, one inside the next</source>
        <translation>elle repose sur plus de %1 autres formules imbriquées</translation>
    </message>
    <message>
        <source>it has more states than traits</source>
        <translation>il a plus d’états que de traits</translation>
    </message>
    <message>
        <source>it has fewer states than traits</source>
        <translation>il a moins d’états que de traits</translation>
    </message>
    <message>
        <source>it is of the unknown kind &quot;%1&quot;</source>
        <translation>il est du type inconnu «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The formula %1 has no value: %2</source>
        <translation>La formule %1 n’a pas de valeur&#xa0;: %2</translation>
    </message>
    <message>
        <source>The property %1 has no value: %2</source>
        <translation>La propriété %1 n’a pas de valeur&#xa0;: %2</translation>
    </message>
    <message>
        <source>The module asked no question for the answer &quot;%1&quot;.</source>
        <translation>Le module n’a posé aucune question pour la réponse «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 sets itself off without end, more than %2 deep. The action was taken back.</source>
        <extracomment>%1 is a trait, a button or a deck, such as: The button &quot;Fire&quot;</extracomment>
        <translation>%1 se redéclenche sans fin, sur plus de %2 niveaux. L’action a été annulée.</translation>
    </message>
    <message>
        <source>This leads to more than %1 key commands or %2 changes. The action was taken back.</source>
        <translation>Cela entraîne plus de %1 commandes clavier ou %2 modifications. L’action a été annulée.</translation>
    </message>
    <message>
        <source>%1 leads to more than %2 key commands or %3 changes. The action was taken back.</source>
        <extracomment>%1 is a trait, a button or a deck, such as: The button &quot;Fire&quot;</extracomment>
        <translation>%1 entraîne plus de %2 commandes clavier ou %3 modifications. L’action a été annulée.</translation>
    </message>
    <message>
        <source>%1 loops more than %2 times. The action was taken back.</source>
        <extracomment>%1 is a trait or a button, such as: The button &quot;Fire&quot;</extracomment>
        <translation>%1 boucle plus de %2 fois. L’action a été annulée.</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Tour suivant</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>Tour précédent</translation>
    </message>
    <message>
        <source>Clear moved marks</source>
        <translation>Effacer les marques de déplacement</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Bouton %1</translation>
    </message>
    <message>
        <source>The button &quot;%1&quot;</source>
        <translation>Le bouton «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The deck &quot;%1&quot;</source>
        <translation>La pioche «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>An answer cannot name a property between dollar signs.</source>
        <translation>Une réponse ne peut pas citer une propriété entre signes dollar.</translation>
    </message>
    <message>
        <source>The module adds to a property, but it or the amount is no whole number.</source>
        <translation>Le module ajoute une quantité à une propriété, mais l’une des deux n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>The menu of %1 has no entry %2. It has %3, counted from 0.</source>
        <translation>Le menu de %1 n’a pas d’entrée %2. Il en a %3, numérotées à partir de 0.</translation>
    </message>
    <message>
        <source>The menu of %1 has no entry &quot;%2&quot;.</source>
        <translation>Le menu de %1 n’a pas d’entrée «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a submenu. Choose one of its entries.</source>
        <translation>«&#xa0;%1&#xa0;» est un sous-menu. Choisissez l’une de ses entrées.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be chosen now.</source>
        <translation>Impossible de choisir «&#xa0;%1&#xa0;» pour le moment.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a place for the cards. Use the order &quot;draw&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» demande un lieu où poser les cartes. Utilisez l’ordre «&#xa0;draw&#xa0;».</translation>
    </message>
    <message>
        <source>There is no button %1 to press.</source>
        <translation>Il n’y a pas de bouton %1 à actionner.</translation>
    </message>
    <message>
        <source>The module has no dice &quot;%1&quot;.</source>
        <translation>Le module n’a pas de dés «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The module has no button &quot;%1&quot;.</source>
        <translation>Le module n’a pas de bouton «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The module has no dice.</source>
        <translation>Le module n’a pas de dés.</translation>
    </message>
    <message>
        <source>Name one of: %1.</source>
        <translation>Choisissez parmi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No button or deck has the key %1.</source>
        <translation>Aucun bouton ni aucune pioche ne répond à la touche %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be pressed now.</source>
        <translation>Impossible d’actionner «&#xa0;%1&#xa0;» pour le moment.</translation>
    </message>
    <message>
        <source>Set the turn</source>
        <translation>Régler le tour</translation>
    </message>
    <message>
        <source>Playing needs the module, which is missing. The game can still be edited by hand.</source>
        <translation>Pour jouer, il faut le module, qui est manquant. La partie reste modifiable à la main.</translation>
    </message>
    <message>
        <source>The deck &quot;%1&quot; sends its cards to a deck that is not in the game.</source>
        <translation>La pioche «&#xa0;%1&#xa0;» envoie ses cartes vers une pioche absente de la partie.</translation>
    </message>
    <message>
        <source>Sides of each die</source>
        <translation>Faces par dé</translation>
    </message>
    <message>
        <source>The module does not let your side move %1.</source>
        <translation>Le module ne permet pas à votre camp de déplacer %1.</translation>
    </message>
    <message>
        <source>In this module, %1 never moves.</source>
        <translation>Dans ce module, %1 ne se déplace jamais.</translation>
    </message>
    <message>
        <source>The deck &quot;%1&quot; does not take %2.</source>
        <translation>La pioche «&#xa0;%1&#xa0;» n’accepte pas %2.</translation>
    </message>
    <message>
        <source>The deck has no card &quot;%1&quot; left.</source>
        <translation>Il ne reste pas de carte «&#xa0;%1&#xa0;» dans la pioche.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Déplacer %1</translation>
    </message>
    <message>
        <source>%1 is not a deck.</source>
        <translation>%1 n’est pas une pioche.</translation>
    </message>
    <message>
        <source>The deck &quot;%1&quot; has %2 left, so %3 cannot be drawn.</source>
        <translation>Il n’en reste que %2 dans la pioche «&#xa0;%1&#xa0;»&#xa0;; impossible d’en tirer %3.</translation>
    </message>
    <message>
        <source>Draw from %1</source>
        <translation>Piocher dans %1</translation>
    </message>
    <message>
        <source>The slot &quot;%1&quot; holds no piece.</source>
        <translation>L’entrée de palette «&#xa0;%1&#xa0;» ne contient aucun pion.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>Only its owner may play on the map &quot;%1&quot;.</source>
        <translation>Seul son propriétaire peut jouer sur la carte «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The module does not let you choose cards from %1.</source>
        <translation>Le module ne vous permet pas de choisir des cartes dans %1.</translation>
    </message>
    <message>
        <source>The key that the map sends after a move</source>
        <translation>La touche que la carte envoie après un déplacement</translation>
    </message>
    <message>
        <source>The module has no side &quot;%1&quot;.</source>
        <translation>Le module n’a pas de camp «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The side %1 is taken. Its player can leave it, or the referee can free it.</source>
        <translation>Le camp %1 est déjà pris. Son joueur peut le quitter, ou l’arbitre le libérer.</translation>
    </message>
    <message>
        <source>A seat needs a password, which must not be one of the words that VASSAL uses for no owner.</source>
        <translation>Pour prendre place, il faut un mot de passe, différent des mots par lesquels VASSAL désigne l’absence de propriétaire.</translation>
    </message>
    <message>
        <source>This password holds no seat.</source>
        <translation>Ce mot de passe n’est celui d’aucun joueur de la partie.</translation>
    </message>
    <message>
        <source>A new player needs a name.</source>
        <translation>Un nouveau joueur doit avoir un nom.</translation>
    </message>
    <message>
        <source>Leave %1</source>
        <translation>Quitter le camp %1</translation>
    </message>
    <message>
        <source>Join as %1</source>
        <translation>Rejoindre en tant que %1</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Commencer la partie</translation>
    </message>
    <message>
        <source>Several properties are called &quot;%1&quot;. Give one of: %2.</source>
        <translation>Plusieurs propriétés s’appellent «&#xa0;%1&#xa0;». Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is no property &quot;%1&quot; in view that can be set.</source>
        <translation>Aucune propriété «&#xa0;%1&#xa0;» visible n’est modifiable.</translation>
    </message>
    <message>
        <source>The text is empty.</source>
        <translation>Le texte est vide.</translation>
    </message>
    <message>
        <source>Edit the scenario notes</source>
        <translation>Modifier les notes du scénario</translation>
    </message>
    <message>
        <source>Edit the public notes</source>
        <translation>Modifier les notes publiques</translation>
    </message>
    <message>
        <source>Edit the private notes</source>
        <translation>Modifier les notes privées</translation>
    </message>
    <message>
        <source>Edit the delayed note &quot;%1&quot;</source>
        <translation>Modifier la note différée «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Définir %1</translation>
    </message>
    <message>
        <source>The module has no notes window, so VASSAL would drop the note.</source>
        <translation>Le module n’a pas de fenêtre de notes&#xa0;; VASSAL ne garderait donc pas la note.</translation>
    </message>
    <message>
        <source>Private and delayed notes belong to a player, and you gave no password.</source>
        <translation>Les notes privées et différées appartiennent à un joueur, et vous n’avez pas donné de mot de passe.</translation>
    </message>
    <message>
        <source>A delayed note needs a title.</source>
        <translation>Une note différée doit avoir un titre.</translation>
    </message>
    <message>
        <source>Chat</source>
        <comment>an edit that says something</comment>
        <translation>Message</translation>
    </message>
    <message>
        <source>Report</source>
        <comment>an edit that adds a line to the chat</comment>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>A command that changes pieces or starts a game cannot be recorded by itself.</source>
        <translation>Une commande qui modifie des pions ou commence une partie ne peut pas être consignée seule.</translation>
    </message>
    <message>
        <source>The layout is not a command that lays out the map &quot;%1&quot;.</source>
        <translation>Cette disposition n’est pas une commande qui dispose les plateaux de la carte «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Set the boards of %1</source>
        <translation>Définir les plateaux de %1</translation>
    </message>
    <message>
        <source>The deck &quot;%1&quot; is for its owners only.</source>
        <translation>La pioche «&#xa0;%1&#xa0;» est réservée à ses propriétaires.</translation>
    </message>
    <message>
        <source>The deck &quot;%1&quot; has no card left.</source>
        <translation>La pioche «&#xa0;%1&#xa0;» est épuisée.</translation>
    </message>
    <message>
        <source>%1 is masked from you, so you cannot put it into a deck.</source>
        <translation>Le pion %1 vous est masqué&#xa0;; vous ne pouvez donc pas le mettre dans une pioche.</translation>
    </message>
    <message>
        <source>%1 is not a mat on that map.</source>
        <translation>%1 n’est pas un tapis de cette carte.</translation>
    </message>
    <message>
        <source>There is no piece &quot;%1&quot; in view.</source>
        <translation>Aucun pion «&#xa0;%1&#xa0;» n’est visible.</translation>
    </message>
    <message>
        <source>%1 is a deck. Only its cards can be edited.</source>
        <translation>%1 est une pioche. Seules ses cartes sont modifiables.</translation>
    </message>
    <message>
        <source>%1 lies face down in a deck. Name the deck to draw its top card.</source>
        <translation>%1 est face cachée dans une pioche. Désignez la pioche pour tirer sa carte du dessus.</translation>
    </message>
    <message>
        <source>%1 is on no map. Only the referee may edit it.</source>
        <translation>Le pion %1 n’est sur aucune carte. Seul l’arbitre peut le modifier.</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces</source>
        <comment>selection</comment>
        <extracomment>In place of a piece&apos;s name, as in &quot;Move 3 pieces&quot;</extracomment>
        <translation>
            <numerusform>%n pion</numerusform>
            <numerusform>%n pions</numerusform>
        </translation>
    </message>
    <message>
        <source>No piece is named.</source>
        <translation>Aucun pion n’est désigné.</translation>
    </message>
    <message>
        <source>%1 is masked from you.</source>
        <translation>Le pion %1 vous est masqué.</translation>
    </message>
    <message>
        <source>a piece</source>
        <extracomment>In place of a piece&apos;s name, as in &quot;Move a piece&quot;</extracomment>
        <translation>un pion</translation>
    </message>
    <message>
        <source>An answer cannot be a formula in braces.</source>
        <translation>Une réponse ne peut pas être une formule entre accolades.</translation>
    </message>
    <message>
        <source>The game has too many pieces and stacks to be edited.</source>
        <translation>La partie compte trop de pions et de piles pour être modifiée.</translation>
    </message>
    <message>
        <source>The text holds an Escape character (U+001B), which VASSAL&apos;s files cannot store.</source>
        <translation>Le texte contient un caractère d’échappement (U+001B), que les fichiers de VASSAL ne peuvent pas stocker.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>layer</comment>
        <translation>Inactif</translation>
    </message>
    <message>
        <source>Level %1</source>
        <comment>layer</comment>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>On</source>
        <comment>layer</comment>
        <translation>Actif</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>Moi</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>The level must be from 1 to %1, or negative for off, not %2.</source>
        <translation>Le niveau doit aller de 1 à %1, ou être négatif pour désactiver le calque, et non valoir %2.</translation>
    </message>
    <message>
        <source>The value must be from %1 to %2, not %3.</source>
        <translation>La valeur doit être comprise entre %1 et %2, et non valoir %3.</translation>
    </message>
    <message>
        <source>The value must be true or false, not &quot;%1&quot;.</source>
        <translation>La valeur doit être true ou false, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an angle in degrees.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un angle en degrés.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est aucune de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is no trait &quot;%1&quot; in view that can be edited.</source>
        <translation>Aucun trait «&#xa0;%1&#xa0;» visible n’est modifiable.</translation>
    </message>
    <message>
        <source>The trait &quot;%1&quot; has no field &quot;%2&quot; that can be edited. It has: %3.</source>
        <translation>Le trait «&#xa0;%1&#xa0;» n’a pas de champ modifiable «&#xa0;%2&#xa0;». Ses champs sont&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Several traits are called &quot;%1&quot;. Give the field, or one&apos;s index: %2.</source>
        <translation>Plusieurs traits s’appellent «&#xa0;%1&#xa0;». Indiquez le champ, ou l’indice de l’un d’eux&#xa0;: %2.</translation>
    </message>
    <message>
        <source>You hold no side, so name the owner&apos;s.</source>
        <translation>Vous n’avez pas de camp&#xa0;; indiquez donc celui du propriétaire.</translation>
    </message>
    <message>
        <source>You gave no password, so name the owner.</source>
        <translation>Vous n’avez pas donné de mot de passe&#xa0;; indiquez donc le propriétaire.</translation>
    </message>
    <message>
        <source>%1 holds no side.</source>
        <translation>%1 n’a pas de camp.</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>Définir %1 pour %2</translation>
    </message>
    <message>
        <source>%1 is damaged, or was written by another version of this program.</source>
        <translation>%1 est endommagé, ou a été écrit par une autre version de ce programme.</translation>
    </message>
    <message>
        <source>%1: cannot keep unsaved edits in this folder.</source>
        <translation>%1&#xa0;: impossible de conserver dans ce dossier les modifications non enregistrées.</translation>
    </message>
    <message>
        <source>%1 has changed since it was edited, so the unsaved edits no longer fit it.</source>
        <translation>%1 a changé entre-temps&#xa0;; les modifications non enregistrées ne s’y appliquent donc plus.</translation>
    </message>
    <message>
        <source>%1 resets to a level that is no number.</source>
        <translation>%1 se réinitialise à un niveau qui n’est pas un nombre.</translation>
    </message>
    <message>
        <source>%1 finds no place to send the piece to.</source>
        <translation>%1 ne trouve aucun lieu où envoyer le pion.</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>%1 names a deck that is not in the game.</source>
        <translation>%1 désigne une pioche absente de la partie.</translation>
    </message>
    <message>
        <source>%1 names a piece that the module does not have.</source>
        <translation>%1 désigne un pion absent du module.</translation>
    </message>
    <message>
        <source>%1 names a global property that the module does not have.</source>
        <translation>%1 désigne une propriété globale absente du module.</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>Angle, in degrees clockwise</source>
        <translation>Angle, en degrés dans le sens horaire</translation>
    </message>
    <message>
        <source>Pivot by, in degrees clockwise</source>
        <translation>Pivotement, en degrés dans le sens horaire</translation>
    </message>
    <message>
        <source>A hidden piece belongs to a player, and you gave no password.</source>
        <translation>Un pion caché appartient à un joueur, et vous n’avez pas donné de mot de passe.</translation>
    </message>
    <message>
        <source>A trait of a piece that is not in view</source>
        <extracomment>The subject of a sentence about a fault</extracomment>
        <translation>Un trait d’un pion non visible</translation>
    </message>
    <message>
        <source>The trait %1 &quot;%2&quot; of %3</source>
        <extracomment>The subject of a sentence about a fault. %1 is the kind of trait, %2 its name, %3 the piece</extracomment>
        <translation>Le trait %1 «&#xa0;%2&#xa0;» de %3</translation>
    </message>
    <message>
        <source>There is no deck &quot;%1&quot; in view.</source>
        <translation>Aucune pioche «&#xa0;%1&#xa0;» n’est visible.</translation>
    </message>
    <message>
        <source>The place is on no map.</source>
        <translation>Ce lieu n’est sur aucune carte.</translation>
    </message>
    <message>
        <source>The map &quot;%1&quot; is private. Only its owner and the referee may put pieces on it.</source>
        <translation>La carte «&#xa0;%1&#xa0;» est privée. Seuls son propriétaire et l’arbitre peuvent y poser des pions.</translation>
    </message>
    <message>
        <source>%1,%2 lies outside the map &quot;%3&quot;.</source>
        <translation>%1,%2 est en dehors de la carte «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Only the referee may change the order of a deck.</source>
        <translation>Seul l’arbitre peut changer l’ordre d’une pioche.</translation>
    </message>
    <message>
        <source>The index must be from 0 to %1, not %2.</source>
        <translation>L’indice doit être compris entre 0 et %1, et non valoir %2.</translation>
    </message>
    <message>
        <source>Restack %1</source>
        <translation>Réempiler %1</translation>
    </message>
    <message>
        <source>The module has no map &quot;%1&quot; with a choice of boards.</source>
        <translation>Le module n’a pas de carte «&#xa0;%1&#xa0;» offrant un choix de plateaux.</translation>
    </message>
    <message>
        <source>A predefined set-up has its own boards.</source>
        <translation>Une mise en place prédéfinie a ses propres plateaux.</translation>
    </message>
    <message>
        <source>This module has Java code of its own, which Hexlens does not run: %1. Whatever that does in VASSAL will not happen here.</source>
        <translation>Ce module a son propre code Java, que Hexlens n’exécute pas&#xa0;: %1. Ce que ce code fait dans VASSAL n’aura pas lieu ici.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text or a number.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un texte ou un nombre.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre entier.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit avoir l’une de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Give only one of &quot;piece&quot;, &quot;pieces&quot;, &quot;where&quot; and &quot;deck&quot;.</source>
        <translation>N’indiquez qu’un champ parmi «&#xa0;piece&#xa0;», «&#xa0;pieces&#xa0;», «&#xa0;where&#xa0;» et «&#xa0;deck&#xa0;».</translation>
    </message>
    <message>
        <source>Give either &quot;to&quot;, or &quot;x&quot; and &quot;y&quot;.</source>
        <translation>Indiquez soit «&#xa0;to&#xa0;», soit «&#xa0;x&#xa0;» et «&#xa0;y&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;where&quot; is empty.</source>
        <translation>«&#xa0;where&#xa0;» est vide.</translation>
    </message>
    <message>
        <source>No piece in view fits %1.</source>
        <translation>Aucun pion visible ne correspond à %1.</translation>
    </message>
    <message>
        <source>Give one of &quot;text&quot;, &quot;entry&quot; and &quot;key&quot;.</source>
        <translation>Indiquez un champ parmi «&#xa0;text&#xa0;», «&#xa0;entry&#xa0;» et «&#xa0;key&#xa0;».</translation>
    </message>
    <message>
        <source>An order is an object whose &quot;do&quot; says what to do.</source>
        <translation>Un ordre est un objet dont le champ «&#xa0;do&#xa0;» indique quoi faire.</translation>
    </message>
    <message>
        <source>There is no order &quot;%1&quot;.</source>
        <translation>L’ordre «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>order %1 (%2)</source>
        <translation>ordre %1 (%2)</translation>
    </message>
    <message>
        <source>Order %1 rolls, shuffles or draws. A dry run shows neither it nor those after it.</source>
        <translation>L’ordre %1 lance des dés, mélange ou pioche. Une simulation ne montre ni cet ordre ni les suivants.</translation>
    </message>
    <message>
        <source>No player is &quot;%1&quot;.</source>
        <translation>Aucun joueur ne correspond à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 must be a field of its own.</source>
        <translation>%1 doit former un champ à part entière.</translation>
    </message>
    <message>
        <source>Several slots are called &quot;%1&quot;. Give one&apos;s gpid: %2</source>
        <translation>Plusieurs entrées de palette s’appellent «&#xa0;%1&#xa0;». Indiquez le gpid de l’une d’elles&#xa0;: %2</translation>
    </message>
    <message>
        <source>The module has no piece &quot;%1&quot;.</source>
        <translation>Le module n’a pas de pion «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is on no map. Move it onto one first.</source>
        <translation>Le pion %1 n’est sur aucune carte. Placez-le d’abord sur l’une d’elles.</translation>
    </message>
    <message>
        <source>Clone %1</source>
        <translation>Cloner %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Supprimer %1</translation>
    </message>
    <message>
        <source>The property needs a name.</source>
        <translation>La propriété doit avoir un nom.</translation>
    </message>
    <message>
        <source>Remove %1 from %2</source>
        <translation>Retirer %1 de %2</translation>
    </message>
    <message>
        <source>Only the referee may change the roster.</source>
        <translation>Seul l’arbitre peut modifier la liste des joueurs.</translation>
    </message>
    <message>
        <source>Nobody holds the side &quot;%1&quot;.</source>
        <translation>Personne ne tient le camp «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Free the side %1</source>
        <translation>Libérer le camp %1</translation>
    </message>
    <message>
        <source>The new password must not be empty, or one of the words that VASSAL uses for no owner.</source>
        <translation>Le nouveau mot de passe ne doit être ni vide, ni l’un des mots par lesquels VASSAL désigne l’absence de propriétaire.</translation>
    </message>
    <message>
        <source>The new password is already in use. Choose another.</source>
        <translation>Le nouveau mot de passe est déjà utilisé. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>Hand over %1</source>
        <translation>Réattribuer %1</translation>
    </message>
    <message>
        <source>%1 is damaged, and is never overwritten. Choose another name.</source>
        <translation>%1 est endommagé et n’est jamais écrasé. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file. Choose another name.</source>
        <translation>%1 n’est pas un fichier ordinaire. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 was left as it is, since no backup could be kept. %2</source>
        <translation>%1 n’a pas été modifié, faute de pouvoir en garder une copie de secours. %2</translation>
    </message>
    <message>
        <source>The module asks &quot;%1&quot;. Add the answer to &quot;answers&quot;.</source>
        <translation>Le module demande «&#xa0;%1&#xa0;». Ajoutez la réponse à «&#xa0;answers&#xa0;».</translation>
    </message>
    <message>
        <source>The module asks &quot;%1&quot; (%2). Add the answer to &quot;answers&quot;.</source>
        <translation>Le module demande «&#xa0;%1&#xa0;» (%2). Ajoutez la réponse à «&#xa0;answers&#xa0;».</translation>
    </message>
    <message>
        <source>There is no step %1. The last is %2.</source>
        <translation>Il n’y a pas d’étape %1. La dernière est l’étape %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <comment>edits</comment>
        <extracomment>%1 is the first of several edits, such as &quot;Move Hussars&quot;</extracomment>
        <translation>
            <numerusform>%1 et %n autre modification</numerusform>
            <numerusform>%1 et %n autres modifications</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo %1</source>
        <extracomment>%1 is an edit, such as &quot;Move Hussars&quot;</extracomment>
        <translation>Annuler «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The module has no such turn track.</source>
        <translation>Le module n’a pas ce compte-tours.</translation>
    </message>
    <message>
        <source>The turn track has no level &quot;%1&quot;.</source>
        <translation>Le compte-tours n’a pas de niveau «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is not empty. Name a new folder.</source>
        <translation>%1 n’est pas vide. Indiquez un nouveau dossier.</translation>
    </message>
    <message>
        <source>No log is being recorded.</source>
        <translation>Aucun journal n’est en cours.</translation>
    </message>
    <message>
        <source>The log would have no steps, since nothing has changed.</source>
        <translation>Le journal n’aurait aucune étape, car rien n’a changé.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 est endommagé.</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Plateau %1</translation>
    </message>
    <message>
        <source>There are no pieces to put on a contact sheet.</source>
        <translation>Il n’y a aucun pion à mettre sur une planche.</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces are too many for one contact sheet.</source>
        <translation>
            <numerusform>%n pion, c’est trop pour une seule planche.</numerusform>
            <numerusform>%n pions, c’est trop pour une seule planche.</numerusform>
        </translation>
    </message>
    <message>
        <source>This map has no board and no piece, so there is nothing to draw.</source>
        <translation>Cette carte n’a ni plateau ni pion&#xa0;; il n’y a donc rien à dessiner.</translation>
    </message>
    <message>
        <source>The picture would be %1 × %2 pixels, which is too large. Choose a smaller area or zoom.</source>
        <translation>L’image ferait %1 × %2 pixels, ce qui est trop. Réduisez la zone ou le zoom.</translation>
    </message>
    <message>
        <source>REFEREE VIEW: shows secrets</source>
        <translation>VUE DE L’ARBITRE&#xa0;: secrets visibles</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>The image &quot;%1&quot; cannot be shown: %2</source>
        <translation>Impossible d’afficher l’image «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>it is damaged.</source>
        <translation>elle est endommagée.</translation>
    </message>
    <message>
        <source>it is not a PNG, JPEG or GIF picture</source>
        <translation>ce n’est pas une image PNG, JPEG ou GIF</translation>
    </message>
    <message>
        <source>The image &quot;%1&quot; cannot be shown: %2.</source>
        <translation>Impossible d’afficher l’image «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>it has more than %1 million pixels</source>
        <translation>elle dépasse %1 millions de pixels</translation>
    </message>
    <message>
        <source>The module has no image &quot;%1&quot;.</source>
        <translation>Le module n’a pas d’image «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>range %1</source>
        <translation>distance %1</translation>
    </message>
    <message>
        <source>marginal</source>
        <translation>cas limite</translation>
    </message>
    <message>
        <source>over an overlay</source>
        <translation>à travers un overlay</translation>
    </message>
    <message>
        <source>it has no usable size</source>
        <translation>elle n’a pas de taille exploitable</translation>
    </message>
    <message>
        <source>A piece</source>
        <translation>Un pion</translation>
    </message>
    <message>
        <source>flips</source>
        <comment>after a piece&apos;s name</comment>
        <translation>se retourne</translation>
    </message>
    <message>
        <source>gains %1</source>
        <comment>after a piece&apos;s name</comment>
        <translation>gagne %1</translation>
    </message>
    <message>
        <source>loses %1</source>
        <comment>after a piece&apos;s name</comment>
        <translation>perd %1</translation>
    </message>
    <message>
        <source>flips to %1</source>
        <comment>after a piece&apos;s name</comment>
        <translation>passe à %1</translation>
    </message>
    <message>
        <source>flips to its front</source>
        <comment>after a piece&apos;s name</comment>
        <translation>passe au recto</translation>
    </message>
    <message>
        <source>flips to its back</source>
        <comment>after a piece&apos;s name</comment>
        <translation>passe au verso</translation>
    </message>
    <message>
        <source>flips to level %1</source>
        <comment>after a piece&apos;s name</comment>
        <translation>passe au niveau %1</translation>
    </message>
    <message>
        <source>sets %1 to %2</source>
        <comment>after a piece&apos;s name</comment>
        <translation>règle %1 sur %2</translation>
    </message>
    <message>
        <source>is revealed</source>
        <comment>after a piece&apos;s name</comment>
        <translation>se dévoile</translation>
    </message>
    <message>
        <source>is masked</source>
        <comment>after a piece&apos;s name</comment>
        <translation>se masque</translation>
    </message>
    <message>
        <source>is hidden</source>
        <comment>after a piece&apos;s name</comment>
        <translation>se cache</translation>
    </message>
    <message>
        <source>turns to %1°</source>
        <comment>after a piece&apos;s name</comment>
        <translation>s’oriente à %1°</translation>
    </message>
    <message>
        <source>is labelled &quot;%1&quot;</source>
        <comment>after a piece&apos;s name</comment>
        <translation>reçoit l’étiquette «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>sets %1 %2 → %3</source>
        <comment>after a piece&apos;s name</comment>
        <translation>change %1&#xa0;: %2 → %3</translation>
    </message>
    <message>
        <source>is marked as moved</source>
        <comment>after a piece&apos;s name</comment>
        <translation>reçoit la marque de déplacement</translation>
    </message>
    <message>
        <source>loses its moved mark</source>
        <comment>after a piece&apos;s name</comment>
        <translation>perd sa marque de déplacement</translation>
    </message>
    <message>
        <source>changes its %1</source>
        <comment>after a piece&apos;s name</comment>
        <extracomment>%1 is a kind of trait, such as &quot;Area of effect&quot;</extracomment>
        <translation>modifie son trait «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>no map</source>
        <comment>in place of a location</comment>
        <translation>hors carte</translation>
    </message>
    <message>
        <source>appears at %1</source>
        <comment>after a piece&apos;s name</comment>
        <translation>apparaît en %1</translation>
    </message>
    <message>
        <source>appears on %1</source>
        <comment>after a piece&apos;s name</comment>
        <translation>apparaît sur %1</translation>
    </message>
    <message>
        <source>is gone from %1</source>
        <comment>after a piece&apos;s name</comment>
        <translation>disparaît de %1</translation>
    </message>
    <message>
        <source>off-grid</source>
        <comment>in place of a location</comment>
        <translation>hors grille</translation>
    </message>
    <message>
        <source>moves within %1</source>
        <comment>after a piece&apos;s name</comment>
        <translation>se déplace dans %1</translation>
    </message>
    <message>
        <source>moves %1 → %2</source>
        <comment>after a piece&apos;s name</comment>
        <translation>se déplace %1 → %2</translation>
    </message>
    <message>
        <source>changes place in its stack</source>
        <comment>after a piece&apos;s name</comment>
        <translation>change de place dans sa pile</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>what a piece does</comment>
        <extracomment>%1 is a piece&apos;s name. %2 is one or more of the texts marked &quot;after a piece&apos;s name&quot;, with commas between</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>is rebuilt with other traits</source>
        <comment>after a piece&apos;s name</comment>
        <translation>reçoit d’autres traits</translation>
    </message>
    <message>
        <source>The turn is now %1</source>
        <translation>Nouveau tour&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 leaves the game</source>
        <translation>%1 quitte la partie</translation>
    </message>
    <message>
        <source>%1 joins as %2</source>
        <translation>%1 rejoint la partie (%2)</translation>
    </message>
    <message>
        <source>%1: changed</source>
        <translation>%1&#xa0;: modification</translation>
    </message>
    <message>
        <source>%1 now has the boards %2</source>
        <translation>%1 a maintenant les plateaux %2</translation>
    </message>
    <message>
        <source>Line of sight %1 → %2</source>
        <translation>Ligne de vue %1 → %2</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <extracomment>%1 is a sentence, such as &quot;Hussars moves A1 → B1&quot;. %2 is a piece that does the same</extracomment>
        <translation>%1, ainsi que %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n others</source>
        <extracomment>%1 is a sentence, such as &quot;Hussars moves A1 → B1&quot;. Other pieces do the same</extracomment>
        <translation>
            <numerusform>%1, ainsi que %n autre</numerusform>
            <numerusform>%1, ainsi que %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Palettes</source>
        <translation>Palettes</translation>
    </message>
    <message>
        <source>At-start stacks</source>
        <translation>Piles de départ</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Pioches</translation>
    </message>
    <message>
        <source>Prototypes</source>
        <translation>Prototypes</translation>
    </message>
    <message>
        <source>Maps, boards and grids</source>
        <translation>Cartes, plateaux et grilles</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Camps</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Turn track</source>
        <translation>Compte-tours</translation>
    </message>
    <message>
        <source>Global properties</source>
        <translation>Propriétés globales</translation>
    </message>
    <message>
        <source>Key commands</source>
        <translation>Commandes clavier</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Aides de jeu</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>observer</source>
        <comment>in place of a side: Ann joins as observer</comment>
        <translation>observateur</translation>
    </message>
    <message numerus="yes">
        <source>%n cards, face down</source>
        <translation>
            <numerusform>%n carte, face cachée</numerusform>
            <numerusform>%n cartes, face cachée</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tous les joueurs</translation>
    </message>
    <message>
        <source>All %1</source>
        <comment>rolls of the kind DR or dr</comment>
        <translation>Tous les %1</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <comment>player</comment>
        <translation>Anonyme</translation>
    </message>
    <message>
        <source>The log does not say what dice these were, so there is no verdict.</source>
        <translation>Le journal ne dit pas de quels dés il s’agit&#xa0;; il n’y a donc pas de verdict.</translation>
    </message>
    <message>
        <source>Too few rolls to tell: a verdict takes %1.</source>
        <translation>Trop peu de jets pour conclure&#xa0;: il en faut %1.</translation>
    </message>
    <message>
        <source>Nothing unusual: fair dice stray this far from the mean in %1% of games.</source>
        <translation>Rien d’anormal&#xa0;: des dés équilibrés s’écartent autant de la moyenne dans %1&#xa0;% des parties.</translation>
    </message>
    <message>
        <source>Within chance: fair dice stray this far in %1% of games, but with this many tests one often does.</source>
        <translation>Compatible avec le hasard&#xa0;: des dés équilibrés s’écartent autant dans %1&#xa0;% des parties, mais sur autant de tests, cela arrive souvent.</translation>
    </message>
    <message>
        <source>Within chance: fair dice stray this far once in %1 games, but with this many tests one often does.</source>
        <translation>Compatible avec le hasard&#xa0;: des dés équilibrés s’écartent autant dans une partie sur %1, mais sur autant de tests, cela arrive souvent.</translation>
    </message>
    <message>
        <source>Unusually high: fair dice stray this far less than once in a million games.</source>
        <translation>Anormalement haut&#xa0;: des dés équilibrés s’écartent autant dans moins d’une partie sur un million.</translation>
    </message>
    <message>
        <source>Unusually high: fair dice stray this far in %1% of games.</source>
        <translation>Anormalement haut&#xa0;: des dés équilibrés s’écartent autant dans %1&#xa0;% des parties.</translation>
    </message>
    <message>
        <source>Unusually high: fair dice stray this far once in %1 games.</source>
        <translation>Anormalement haut&#xa0;: des dés équilibrés s’écartent autant dans une partie sur %1.</translation>
    </message>
    <message>
        <source>Unusually low: fair dice stray this far less than once in a million games.</source>
        <translation>Anormalement bas&#xa0;: des dés équilibrés s’écartent autant dans moins d’une partie sur un million.</translation>
    </message>
    <message>
        <source>Unusually low: fair dice stray this far in %1% of games.</source>
        <translation>Anormalement bas&#xa0;: des dés équilibrés s’écartent autant dans %1&#xa0;% des parties.</translation>
    </message>
    <message>
        <source>Unusually low: fair dice stray this far once in %1 games.</source>
        <translation>Anormalement bas&#xa0;: des dés équilibrés s’écartent autant dans une partie sur %1.</translation>
    </message>
    <message>
        <source>The mean is ordinary, but a result came up far more or less often than it should.</source>
        <translation>La moyenne est normale, mais un résultat est sorti bien plus ou bien moins souvent qu’attendu.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is still on the map, but a later piece has taken its id %2.</source>
        <translation>Le pion «&#xa0;%1&#xa0;» est toujours sur la carte, mais un pion plus récent a pris son identifiant %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2) is on no map.</source>
        <translation>Le pion «&#xa0;%1&#xa0;» (%2) n’est sur aucune carte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2) was lost from its stack or its map, and is drawn nowhere.</source>
        <translation>Le pion «&#xa0;%1&#xa0;» (%2) a disparu de sa pile ou de sa carte et n’est dessiné nulle part.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2) lies beyond the edge of its map.</source>
        <translation>Le pion «&#xa0;%1&#xa0;» (%2) se trouve au-delà du bord de sa carte.</translation>
    </message>
    <message>
        <source>The module uses its own Java class %1. Hexlens runs no module code, so its effect is not shown.</source>
        <translation>Le module utilise sa propre classe Java %1. Hexlens n’exécute aucun code de module&#xa0;; son effet n’est donc pas affiché.</translation>
    </message>
    <message>
        <source>The trait &quot;%1&quot; is unknown. It is kept, and what is inside it is shown.</source>
        <translation>Le trait «&#xa0;%1&#xa0;» est inconnu. Il est conservé, et ce qu’il contient est affiché.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Étape %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Step %1: %2 does not go on from where the log before it ends.</source>
        <translation>Étape %1&#xa0;: %2 ne reprend pas là où s’arrête le journal précédent.</translation>
    </message>
    <message>
        <source>The module has no file &quot;%1&quot; for its set-up &quot;%2&quot;.</source>
        <translation>Le module n’a pas de fichier «&#xa0;%1&#xa0;» pour sa mise en place «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>level %1 of %2</source>
        <translation>niveau %1 sur %2</translation>
    </message>
    <message>
        <source>off</source>
        <translation>inactif</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>personne</translation>
    </message>
    <message>
        <source>The expression %1 has no closing brace.</source>
        <translation>Il manque l’accolade fermante de l’expression %1.</translation>
    </message>
    <message>
        <source>The expression %1 cannot be read: %2</source>
        <translation>Impossible de lire l’expression %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The search %1 fails for some pieces: %2</source>
        <translation>La recherche %1 échoue pour certains pions&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces are called &quot;%1&quot;. Give one&apos;s id: %2</source>
        <translation>
            <numerusform>%n pion s’appelle «&#xa0;%1&#xa0;». Indiquez son identifiant&#xa0;: %2</numerusform>
            <numerusform>%n pions s’appellent «&#xa0;%1&#xa0;». Indiquez l’identifiant de l’un d’eux&#xa0;: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (face numbers)</source>
        <translation>%1 (numéros des faces)</translation>
    </message>
    <message>
        <source>%1 to %2: range %3</source>
        <translation>De %1 à %2&#xa0;: distance %3</translation>
    </message>
    <message>
        <source>Crosses %1</source>
        <translation>Traverse %1</translation>
    </message>
    <message>
        <source>The module has no line-of-sight thread on this map, so VASSAL could not show the line.</source>
        <translation>Le module n’a pas de fil de ligne de vue sur cette carte&#xa0;; VASSAL ne pourrait donc pas afficher la ligne.</translation>
    </message>
    <message>
        <source>%1 begins, and does not follow on from the log before</source>
        <translation>Début de %1, qui ne fait pas suite au journal précédent</translation>
    </message>
    <message>
        <source>%1 is rolled: %2</source>
        <translation>Jet de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 rolls %2: %3</source>
        <translation>%1 lance %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1 begins</source>
        <comment>a log</comment>
        <translation>Début de %1</translation>
    </message>
    <message>
        <source>%1 begins; its first step repeats the log before</source>
        <translation>Début de %1&#xa0;; sa première étape répète le journal précédent</translation>
    </message>
    <message numerus="yes">
        <source>%1 begins; its first %n steps repeat the log before</source>
        <translation>
            <numerusform>Début de %1&#xa0;; %n étape initiale répète le journal précédent</numerusform>
            <numerusform>Début de %1&#xa0;; ses %n premières étapes répètent le journal précédent</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1; and %n more</source>
        <extracomment>%1 is two sentences about a step, in which more things happen</extracomment>
        <translation>
            <numerusform>%1&#xa0;; et %n autre événement</numerusform>
            <numerusform>%1&#xa0;; et %n autres événements</numerusform>
        </translation>
    </message>
    <message>
        <source>A flare</source>
        <translation>Un signal lumineux</translation>
    </message>
    <message>
        <source>Nothing in view changes</source>
        <translation>Rien de visible ne change</translation>
    </message>
    <message>
        <source>A stack is put in order</source>
        <translation>Une pile est réordonnée</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Annulation&#xa0;: %1</translation>
    </message>
    <message>
        <source>Describing the steps</source>
        <translation>Description des étapes</translation>
    </message>
    <message>
        <source>Scenario notes</source>
        <translation>Notes du scénario</translation>
    </message>
    <message>
        <source>Public notes</source>
        <translation>Notes publiques</translation>
    </message>
    <message>
        <source>Private notes of %1</source>
        <translation>Notes privées de %1</translation>
    </message>
    <message>
        <source>Delayed note &quot;%1&quot;, not yet revealed</source>
        <translation>Note différée «&#xa0;%1&#xa0;», pas encore révélée</translation>
    </message>
    <message>
        <source>Delayed note &quot;%1&quot;</source>
        <translation>Note différée «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>columns of a board</comment>
        <translation>de %1 à %2</translation>
    </message>
    <message>
        <source>full hexes</source>
        <translation>hexagones entiers</translation>
    </message>
    <message>
        <source>rows %1 to %2</source>
        <translation>rangées %1 à %2</translation>
    </message>
    <message>
        <source>ELR %1</source>
        <translation>ELR %1</translation>
    </message>
    <message>
        <source>SAN %1</source>
        <translation>SAN %1</translation>
    </message>
    <message>
        <source>booby traps %1</source>
        <translation>pièges %1</translation>
    </message>
    <message>
        <source>%1 black and %2 red left</source>
        <comment>chits</comment>
        <translation>jetons restants&#xa0;: noirs %1, rouges %2</translation>
    </message>
    <message>
        <source>red</source>
        <comment>chit</comment>
        <translation>rouge</translation>
    </message>
    <message>
        <source>black</source>
        <comment>chit</comment>
        <translation>noir</translation>
    </message>
    <message>
        <source>reversed</source>
        <comment>board</comment>
        <translation>retourné</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>an overlay on a hex</comment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Axis</source>
        <comment>side</comment>
        <translation>Axe</translation>
    </message>
    <message>
        <source>nothing drawn</source>
        <translation>aucun tirage</translation>
    </message>
    <message>
        <source>drawn: %1</source>
        <translation>tirage&#xa0;: %1</translation>
    </message>
    <message>
        <source>Moves first</source>
        <translation>Joue en premier</translation>
    </message>
    <message>
        <source>Allied</source>
        <translation>Alliés</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Artillery %1</source>
        <translation>Artillerie %1</translation>
    </message>
    <message>
        <source>%1 has no steps to animate. Only a log (.vlog) has.</source>
        <translation>%1 n’a pas d’étapes à animer. Seul un journal (.vlog) en a.</translation>
    </message>
    <message>
        <source>Steps %1 to %2 are not a range of this log, which runs from 0 to %3.</source>
        <translation>Les étapes %1 à %2 ne forment pas un intervalle de ce journal, qui va de 0 à %3.</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Le début</translation>
    </message>
    <message>
        <source>The position after step %1</source>
        <translation>La position après l’étape %1</translation>
    </message>
    <message>
        <source>%1: an animation is a .gif, a .webp, or a folder for PNG frames.</source>
        <translation>%1&#xa0;: une animation est un .gif, un .webp ou un dossier d’images PNG.</translation>
    </message>
    <message>
        <source>Drawing the frames</source>
        <translation>Dessin des images</translation>
    </message>
    <message>
        <source>%1: cannot put the frames there.</source>
        <translation>%1&#xa0;: impossible d’y placer les images.</translation>
    </message>
    <message>
        <source>%1 already exists. Frames go into a new or empty folder.</source>
        <translation>%1 existe déjà. Les images vont dans un dossier nouveau ou vide.</translation>
    </message>
    <message>
        <source>%1: cannot make the folder: %2</source>
        <translation>%1&#xa0;: impossible de créer le dossier&#xa0;: %2</translation>
    </message>
    <message>
        <source>the animation would run for too long.</source>
        <translation>l’animation durerait trop longtemps.</translation>
    </message>
    <message>
        <source>libwebp is of another version.</source>
        <translation>libwebp est d’une autre version.</translation>
    </message>
    <message>
        <source>WebP allows %1 pixels a side. Choose a smaller area or zoom.</source>
        <translation>WebP est limité à %1 pixels de côté. Réduisez la zone ou le zoom.</translation>
    </message>
    <message>
        <source>there is not enough memory.</source>
        <translation>la mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>Board %1 uses the terrain code %2, which the module&apos;s table lacks. Lines over that terrain have no LOS data; a newer module may know it.</source>
        <translation>Le plateau %1 utilise le code de terrain %2, absent de la table du module. Les lignes qui traversent ce terrain n’ont pas de données de LdV&#xa0;; un module plus récent le connaît peut-être.</translation>
    </message>
    <message>
        <source>Board %1: line of sight leaves out the image %2, which cannot be read.</source>
        <translation>Plateau %1&#xa0;: les lignes de vue ignorent l’image %2, qui est illisible.</translation>
    </message>
    <message>
        <source>there is no table of terrain, which VASL&apos;s module holds.</source>
        <translation>il manque la table des terrains, que fournit le module VASL.</translation>
    </message>
    <message>
        <source>Preparing line of sight</source>
        <translation>Préparation des lignes de vue</translation>
    </message>
    <message>
        <source>Lines that touch board %1 have no LOS data: %2</source>
        <translation>Les lignes qui touchent le plateau %1 n’ont pas de données de LdV&#xa0;: %2</translation>
    </message>
    <message>
        <source>hexes of %1 × %2 pixels cannot be.</source>
        <translation>des hexagones de %1 × %2 pixels sont impossibles.</translation>
    </message>
    <message>
        <source>The map has no VASL board, and so no line of sight.</source>
        <translation>La carte n’a pas de plateau VASL, donc pas de lignes de vue.</translation>
    </message>
    <message>
        <source>A map of %1 × %2 pixels is too large for line of sight.</source>
        <translation>Une carte de %1 × %2 pixels est trop grande pour les lignes de vue.</translation>
    </message>
    <message>
        <source>Board %1: the transformation %2 does not change line of sight, since the module&apos;s entry for it (%3) cannot be followed.</source>
        <translation>Plateau %1&#xa0;: la transformation %2 ne change pas les lignes de vue, car sa définition dans le module (%3) est inexploitable.</translation>
    </message>
    <message>
        <source>A delayed note</source>
        <translation>Note différée</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titre&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Reveal it to everyone</source>
        <translation>La &amp;révéler à tous</translation>
    </message>
    <message>
        <source>A stored property</source>
        <translation>Propriété stockée</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation>&amp;Valeur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Remove the property</source>
        <translation>&amp;Supprimer la propriété</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Déplacer vers</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>&amp;Hex, zone, deck or x,y:</source>
        <translation>&amp;Hexagone, zone, pioche ou x,y&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Map:</source>
        <translation>&amp;Carte&#xa0;:</translation>
    </message>
    <message>
        <source>Repair the roster</source>
        <translation>Réparer la liste des joueurs</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Réparer</translation>
    </message>
    <message>
        <source>For a player who has lost their password or left. A new password also gets the player&apos;s masked and hidden pieces and private notes. Without one, the side is freed.</source>
        <translation>Pour un joueur qui a perdu son mot de passe ou qui est parti. Un nouveau mot de passe hérite aussi de ses pions masqués et cachés et de ses notes privées. Sans mot de passe, le camp est libéré.</translation>
    </message>
    <message>
        <source>P&amp;layer:</source>
        <translation>&amp;Joueur&#xa0;:</translation>
    </message>
    <message>
        <source>New &amp;password:</source>
        <translation>Nouveau &amp;mot de passe&#xa0;:</translation>
    </message>
    <message>
        <source>New &amp;name:</source>
        <translation>Nouveau &amp;nom&#xa0;:</translation>
    </message>
    <message>
        <source>as before</source>
        <translation>inchangé</translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation>Seules les %1 premières sont listées.</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>dégagée</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>bloquée</translation>
    </message>
    <message>
        <source>no LOS data</source>
        <translation>pas de données de LdV</translation>
    </message>
    <message>
        <source>%1 has no LOS data.</source>
        <translation>%1 n’a pas de données de LdV.</translation>
    </message>
    <message>
        <source>%1 is a version of board %2, which this game does not have.</source>
        <translation>%1 est une version du plateau %2, absent de cette partie.</translation>
    </message>
    <message>
        <source>Lines that are open, and blocked the other way: %1.</source>
        <translation>Lignes dégagées dans un sens et bloquées dans l’autre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Lines that differ in the other version: %1. Locations lost: %2; gained: %3.</source>
        <translation>Lignes qui diffèrent dans l’autre version&#xa0;: %1. Emplacements perdus&#xa0;: %2&#xa0;; gagnés&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1: %2 here, %3 there</source>
        <translation>%1&#xa0;: %2 ici, %3 dans l’autre</translation>
    </message>
    <message>
        <source>&amp;Terrain Layer</source>
        <translation>Calque du &amp;terrain</translation>
    </message>
    <message>
        <source>&amp;Elevation Layer</source>
        <translation>Ca&amp;lque du relief</translation>
    </message>
    <message>
        <source>&amp;Line of Sight or Ruler</source>
        <translation>&amp;Ligne de vue ou règle graduée</translation>
    </message>
    <message>
        <source>&amp;Visibility Map</source>
        <translation>Carte de &amp;visibilité</translation>
    </message>
    <message>
        <source>Shade all that is hindered or blocked from the hex under the pointer (V)</source>
        <translation>Ombrer tout ce qui est gêné ou bloqué depuis l’hexagone sous le pointeur (V)</translation>
    </message>
    <message>
        <source>LOS</source>
        <translation>LdV</translation>
    </message>
    <message>
        <source>For Board &amp;Makers</source>
        <translation>Pour les créateurs de &amp;plateaux</translation>
    </message>
    <message>
        <source>List &amp;One-Way Lines</source>
        <translation>&amp;Lister les lignes à sens unique</translation>
    </message>
    <message>
        <source>&amp;Compare with Another Version of a Board…</source>
        <translation>&amp;Comparer avec une autre version d’un plateau…</translation>
    </message>
    <message>
        <source>The other version of the board</source>
        <translation>L’autre version du plateau</translation>
    </message>
    <message>
        <source>%1 · upper floor</source>
        <translation>%1 · étage</translation>
    </message>
    <message>
        <source>%1 · bypass</source>
        <translation>%1 · contournement</translation>
    </message>
    <message>
        <source>From prototype</source>
        <translation>Issu du prototype</translation>
    </message>
    <message>
        <source>Raw type</source>
        <translation>Type brut</translation>
    </message>
    <message>
        <source>Raw state</source>
        <translation>État brut</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>Ailleurs</translation>
    </message>
    <message>
        <source>On no map</source>
        <translation>Sur aucune carte</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(sans nom)</translation>
    </message>
    <message>
        <source>Face-down cards: %1</source>
        <translation>Cartes face cachée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Résultats&#xa0;: %1</translation>
    </message>
    <message>
        <source>° clockwise</source>
        <translation>° (sens horaire)</translation>
    </message>
    <message>
        <source>road %1</source>
        <translation>route %1</translation>
    </message>
    <message>
        <source>cost %1</source>
        <translation>coût %1</translation>
    </message>
    <message>
        <source>extra %1</source>
        <translation>surcoût %1</translation>
    </message>
    <message>
        <source>cancels %1</source>
        <translation>annule %1</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>impose l’arrêt</translation>
    </message>
    <message>
        <source>blocks sight</source>
        <translation>bloque la vue</translation>
    </message>
    <message>
        <source>blocks zones</source>
        <translation>bloque les ZdC</translation>
    </message>
    <message>
        <source>blocks attacks</source>
        <translation>bloque les attaques</translation>
    </message>
    <message>
        <source>%1 places, points left: %2</source>
        <translation>lieux&#xa0;: %1, points restants&#xa0;: %2</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Défaut</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Check: all is well</source>
        <translation>Vérification&#xa0;: tout va bien</translation>
    </message>
    <message>
        <source>Check: to mend  (%1)</source>
        <translation>Vérification&#xa0;: à corriger  (%1)</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>réussis&#xa0;: %1</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pack</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation>&amp;Mot de passe&#xa0;:</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Votre &amp;nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Side:</source>
        <translation>&amp;Camp&#xa0;:</translation>
    </message>
    <message>
        <source>Use the password of your VASSAL preferences, and no valuable one: saves and logs hold it in the clear.</source>
        <translation>Utilisez le mot de passe de vos préférences VASSAL, jamais un mot de passe important&#xa0;: les sauvegardes et les journaux le contiennent en clair.</translation>
    </message>
    <message>
        <source>No side</source>
        <translation>Aucun camp</translation>
    </message>
    <message>
        <source>Beside the deck</source>
        <translation>À côté de la pioche</translation>
    </message>
    <message>
        <source>In the sample game, the passwords are &quot;red&quot; and &quot;blue&quot;.</source>
        <translation>Dans la partie d’exemple, les mots de passe sont «&#xa0;red&#xa0;» et «&#xa0;blue&#xa0;».</translation>
    </message>
    <message>
        <source>Nobody with that password has joined this game. Check it, or choose a side.</source>
        <translation>Personne n’a rejoint cette partie avec ce mot de passe. Vérifiez-le, ou choisissez un camp.</translation>
    </message>
    <message>
        <source>New game of %1</source>
        <translation>Nouvelle partie de %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Se&amp;t-up:</source>
        <translation>Mise en &amp;place&#xa0;:</translation>
    </message>
    <message>
        <source>The module&apos;s starting position</source>
        <translation>La position de départ du module</translation>
    </message>
    <message>
        <source>Board of %1:</source>
        <translation>Plateau de %1&#xa0;:</translation>
    </message>
    <message>
        <source>A seat needs a password and a name.</source>
        <translation>Pour prendre place, il faut un mot de passe et un nom.</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <translation>Piocher des cartes</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>&amp;How many:</source>
        <translation>&amp;Nombre&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Cards:</source>
        <translation>&amp;Cartes&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>&amp;Destination&#xa0;:</translation>
    </message>
    <message>
        <source>Select one or more cards.</source>
        <translation>Sélectionnez une ou plusieurs cartes.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>The boards will show when you have saved the game and opened it again.</source>
        <translation>Les plateaux s’afficheront une fois la partie enregistrée puis rouverte.</translation>
    </message>
    <message>
        <source>VASL&apos;s boards folder, which holds files such as bd01</source>
        <translation>Le dossier des plateaux VASL, qui contient des fichiers tels que bd01</translation>
    </message>
    <message>
        <source>Choose the Boards &amp;Folder…</source>
        <translation>Ch&amp;oisir le dossier des plateaux…</translation>
    </message>
    <message>
        <source>VASL keeps its boards outside the module. Where is your boards folder?</source>
        <translation>VASL range ses plateaux en dehors du module. Où se trouve votre dossier de plateaux&#xa0;?</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>This game has no boards yet.</source>
        <translation>Cette partie n’a pas encore de plateaux.</translation>
    </message>
    <message>
        <source>Add Boards…</source>
        <translation>Ajouter des plateaux…</translation>
    </message>
    <message>
        <source>Overlays on this board</source>
        <translation>Overlays de ce plateau</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>First hex</source>
        <translation>Premier hexagone</translation>
    </message>
    <message>
        <source>Second hex</source>
        <translation>Second hexagone</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>&amp;Poser</translation>
    </message>
    <message>
        <source>Ta&amp;ke Off</source>
        <translation>&amp;Enlever</translation>
    </message>
    <message>
        <source>Type the overlay&apos;s two hexes, or click them in the preview.</source>
        <translation>Saisissez les deux hexagones de l’overlay, ou cliquez dessus dans l’aperçu.</translation>
    </message>
    <message>
        <source>Choose an overlay first.</source>
        <translation>Choisissez d’abord un overlay.</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Première colonne</translation>
    </message>
    <message>
        <source>Last column</source>
        <translation>Dernière colonne</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Première rangée</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>Dernière rangée</translation>
    </message>
    <message>
        <source>Keep &amp;full hexes where columns are cut</source>
        <translation>&amp;Hexagones entiers aux colonnes coupées</translation>
    </message>
    <message>
        <source>Keep columns:</source>
        <translation>Garder les colonnes&#xa0;:</translation>
    </message>
    <message>
        <source>Keep rows:</source>
        <translation>Garder les rangées&#xa0;:</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Rangée</translation>
    </message>
    <message>
        <source>Flipped (&amp;turned by 180°)</source>
        <translation>Reto&amp;urné (à 180°)</translation>
    </message>
    <message>
        <source>row</source>
        <translation>rangée</translation>
    </message>
    <message>
        <source>Lies in column:</source>
        <translation>Placé en colonne&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Magnification:</source>
        <translation>A&amp;grandissement&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Use on All Boards</source>
        <translation>Appliquer à tou&amp;s les plateaux</translation>
    </message>
    <message>
        <source>Terrain transformations</source>
        <translation>Transformations de terrain</translation>
    </message>
    <message>
        <source>Rules in force</source>
        <translation>Règles en vigueur</translation>
    </message>
    <message>
        <source>Tick transformations above, or type rules such as NoGrain, Winter</source>
        <translation>Cochez des transformations ci-dessus, ou saisissez des règles telles que NoGrain, Winter</translation>
    </message>
    <message>
        <source>Zoom about the pointer</source>
        <translation>Zoomer autour du pointeur</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Faire défiler</translation>
    </message>
    <message>
        <source>Rest on a stack</source>
        <translation>Survol d’une pile</translation>
    </message>
    <message>
        <source>See what is in it</source>
        <translation>Voir son contenu</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Select a stack; with Alt, one piece; with Shift, add to the selection</source>
        <translation>Sélectionner une pile&#xa0;; avec Alt, un seul pion&#xa0;; avec Maj, ajouter à la sélection</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>Double-clic</translation>
    </message>
    <message>
        <source>Expand or close a stack</source>
        <translation>Déployer ou refermer une pile</translation>
    </message>
    <message>
        <source>Drag from the bare board</source>
        <translation>Glisser depuis un endroit vide</translation>
    </message>
    <message>
        <source>Select all within the band</source>
        <translation>Sélectionner tout le contenu du cadre</translation>
    </message>
    <message>
        <source>Drag a piece</source>
        <translation>Glisser un pion</translation>
    </message>
    <message>
        <source>Move it; over a tab, to that map; with Shift at the end, without snapping</source>
        <translation>Le déplacer&#xa0;; sur un onglet, vers cette carte&#xa0;; avec Maj au relâchement, sans aimantation</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic droit</translation>
    </message>
    <message>
        <source>Double click a value, or Enter</source>
        <translation>Double-clic sur une valeur, ou Entrée</translation>
    </message>
    <message>
        <source>Edit it, in the Inspector and Game panels</source>
        <translation>La modifier, dans les panneaux Inspecteur et Partie</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Souris et clavier</translation>
    </message>
    <message>
        <source>&amp;About Hexlens</source>
        <translation>À &amp;propos de Hexlens</translation>
    </message>
    <message>
        <source>Hexlens %1

A viewer and editor for VASSAL games, under the MIT licence. It is not part of the VASSAL project.</source>
        <translation>Hexlens %1

Une visionneuse et un éditeur de parties VASSAL, sous licence MIT. Ce programme ne fait pas partie du projet VASSAL.</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>Interrompu.</translation>
    </message>
    <message>
        <source>the ZIP archive unpacks to more than %1 MiB.</source>
        <translation>l’archive ZIP décompressée dépasse %1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>there is not enough memory for this.</source>
        <translation>la mémoire est insuffisante pour cette opération.</translation>
    </message>
    <message>
        <source>the entry &quot;%1&quot; is damaged.</source>
        <translation>l’entrée «&#xa0;%1&#xa0;» est endommagée.</translation>
    </message>
    <message>
        <source>the entry &quot;%1&quot; is larger than %2 MiB.</source>
        <translation>l’entrée «&#xa0;%1&#xa0;» dépasse %2&#xa0;Mio.</translation>
    </message>
    <message>
        <source>the entries beside the game unpack to more than %1 MiB.</source>
        <translation>les entrées qui accompagnent la partie dépassent %1&#xa0;Mio une fois décompressées.</translation>
    </message>
    <message>
        <source>the ZIP archive&apos;s list of entries is cut off or damaged.</source>
        <translation>la liste des entrées de l’archive ZIP est tronquée ou endommagée.</translation>
    </message>
    <message>
        <source>the file is cut short.</source>
        <translation>le fichier est tronqué.</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) had to be made anew from the module, and the order of the cards is lost.</source>
        <translation>
            <numerusform>%n pioche a dû être recréée à partir du module, et l’ordre de ses cartes est perdu.</numerusform>
            <numerusform>%n pioches ont dû être recréées à partir du module, et l’ordre de leurs cartes est perdu.</numerusform>
        </translation>
    </message>
    <message>
        <source>the archive holds no picture %1.</source>
        <translation>l’archive ne contient pas l’image %1.</translation>
    </message>
    <message>
        <source>the picture %1 is damaged or too large.</source>
        <translation>l’image %1 est endommagée ou trop grande.</translation>
    </message>
    <message>
        <source>the hexes are not between %1 and %2 pixels wide and high.</source>
        <translation>la largeur et la hauteur des hexagones ne sont pas comprises entre %1 et %2 pixels.</translation>
    </message>
    <message>
        <source>The overlay cannot be turned that way.</source>
        <translation>L’overlay ne peut pas être tourné ainsi.</translation>
    </message>
    <message>
        <source>%1 does not hold the overlay.</source>
        <translation>%1 ne contient pas l’overlay.</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>a line of sight</comment>
        <translation>Dégagée</translation>
    </message>
    <message>
        <source>Hindered +%1</source>
        <comment>a line of sight</comment>
        <translation>Gênée +%1</translation>
    </message>
    <message>
        <source>Blocked</source>
        <comment>a line of sight</comment>
        <translation>Bloquée</translation>
    </message>
    <message>
        <source>%1 at %2,%3</source>
        <comment>a hex at a point in pixels</comment>
        <translation>%1 en %2,%3</translation>
    </message>
    <message>
        <source>the table is empty. It needs a header with from_hex and to_hex.</source>
        <translation>la table est vide. Il lui faut un en-tête avec from_hex et to_hex.</translation>
    </message>
    <message>
        <source>The module&apos;s translation is left out. %1</source>
        <translation>La traduction du module est ignorée. %1</translation>
    </message>
    <message>
        <source>The map&apos;s places have names like &quot;%1&quot;.</source>
        <translation>Les lieux de la carte ont des noms comme «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Checking the moves</source>
        <translation>Vérification des mouvements</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3.</source>
        <translation>%1 se déplace de %2 à %3.</translation>
    </message>
    <message>
        <source>%1 does not move in the phase %2.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Le camp %1 ne se déplace pas pendant la phase %2.</translation>
    </message>
    <message>
        <source>The move could not be checked: %1</source>
        <translation>Le mouvement n’a pas pu être vérifié&#xa0;: %1</translation>
    </message>
    <message>
        <source>The unit has already had to stop in this phase.</source>
        <translation>L’unité a déjà dû s’arrêter pendant cette phase.</translation>
    </message>
    <message>
        <source>The way is barred by %1.</source>
        <extracomment>%1 is a terrain.</extracomment>
        <translation>Le chemin est barré par&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Enemy zones of control are in the way.</source>
        <translation>Des zones de contrôle ennemies barrent le chemin.</translation>
    </message>
    <message>
        <source>Enemy units are in the way.</source>
        <translation>Des unités ennemies barrent le chemin.</translation>
    </message>
    <message>
        <source>It is too far, and no way there is open.</source>
        <translation>C’est trop loin, et aucun chemin n’y mène.</translation>
    </message>
    <message>
        <source>The cheapest way costs %1, and the unit has %2.</source>
        <extracomment>Both are movement points.</extracomment>
        <translation>Le chemin le moins cher coûte %1, et l’unité dispose de %2.</translation>
    </message>
    <message>
        <source>put the citation in quotes, since the number 7.10 cannot be told from 7.1.</source>
        <translation>mettez la référence entre guillemets, car le nombre 7.10 ne se distingue pas de 7.1.</translation>
    </message>
    <message>
        <source>the closing brace is missing.</source>
        <translation>il manque l’accolade fermante.</translation>
    </message>
    <message>
        <source>the text must be one JSON object, in braces.</source>
        <translation>le texte doit être un seul objet JSON, entre accolades.</translation>
    </message>
    <message>
        <source>the columns must rise from left to right, but &quot;%1&quot; does not.</source>
        <translation>les colonnes doivent croître de gauche à droite, ce que «&#xa0;%1&#xa0;» ne fait pas.</translation>
    </message>
    <message>
        <source>a row needs a result for each column. Results: %1. Columns: %2.</source>
        <translation>une ligne doit avoir un résultat par colonne. Résultats&#xa0;: %1. Colonnes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation>«&#xa0;%1&#xa0;» doit valoir true ou false.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of texts.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste de textes.</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more.</source>
        <translation>
            <numerusform>… et %n autre.</numerusform>
            <numerusform>… et %n autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>column %1</source>
        <comment>of a combat table</comment>
        <translation>colonne %1</translation>
    </message>
    <message>
        <source>%1: %2. Roll %3.</source>
        <extracomment>%1 is a combat table, %2 the strengths and the column, and %3 the dice to roll.</extracomment>
        <translation>%1&#xa0;: %2. Lancez %3.</translation>
    </message>
    <message>
        <source>The unit cannot reach %1.</source>
        <translation>L’unité ne peut pas atteindre %1.</translation>
    </message>
    <message>
        <source>The unit reaches %1 for %2: %3.</source>
        <extracomment>%1 is a hex, %2 movement points, and %3 the hexes on the way.</extracomment>
        <translation>L’unité atteint %1 pour %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The unit must stop there.</source>
        <translation>L’unité doit s’y arrêter.</translation>
    </message>
    <message>
        <source>The unit can reach no other place.</source>
        <translation>L’unité ne peut atteindre aucun autre lieu.</translation>
    </message>
    <message>
        <source>%1 in %2. Movement points: %3 left, but it has had to stop.</source>
        <translation>%1 en %2. Points de mouvement&#xa0;: il en reste %3, mais l’unité a dû s’arrêter.</translation>
    </message>
    <message>
        <source>%1 in %2. Movement points: %3 left in this phase.</source>
        <translation>%1 en %2. Points de mouvement&#xa0;: il en reste %3 pour cette phase.</translation>
    </message>
    <message>
        <source>%1 in %2. Movement points: %3.</source>
        <translation>%1 en %2. Points de mouvement&#xa0;: %3.</translation>
    </message>
    <message>
        <source>You have no side.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Vous n’avez pas de camp.</translation>
    </message>
    <message>
        <source>You are %1.</source>
        <translation>Votre camp&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Step %1 of %2.</source>
        <translation>Étape %1 sur %2.</translation>
    </message>
    <message>
        <source>GAME OVER, a draw: %1</source>
        <translation>PARTIE TERMINÉE, match nul&#xa0;: %1</translation>
    </message>
    <message>
        <source>GAME OVER, %1 wins: %2</source>
        <translation>PARTIE TERMINÉE, victoire du camp %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 to %2, range %3: blocked by %4 in %5.</source>
        <translation>De %1 à %2, portée %3&#xa0;: bloquée par %4 en %5.</translation>
    </message>
    <message>
        <source>%1 to %2, range %3: clear.</source>
        <translation>De %1 à %2, portée %3&#xa0;: dégagée.</translation>
    </message>
    <message>
        <source>The other end, in the same form.</source>
        <translation>L’autre extrémité, sous la même forme.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a unit in a hex</comment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 (cannot attack from there)</source>
        <translation>%1 (ne peut pas attaquer de là)</translation>
    </message>
    <message>
        <source>%1 (by moving to %2)</source>
        <translation>%1 (en allant en %2)</translation>
    </message>
    <message>
        <source>Looking for threats</source>
        <translation>Recherche des menaces</translation>
    </message>
    <message>
        <source>the file has no text.</source>
        <translation>le fichier ne contient pas de texte.</translation>
    </message>
    <message>
        <source>The erratum overrides [%1], which read: %2</source>
        <translation>L’erratum remplace [%1], qui disait&#xa0;: %2</translation>
    </message>
    <message>
        <source>The errata override nothing: begin each correction on a new line with the rule&apos;s number.</source>
        <translation>Les errata ne remplacent rien&#xa0;: commencez chaque correction sur une nouvelle ligne, par le numéro de la règle.</translation>
    </message>
    <message>
        <source>the row has more cells than the header in line %1.</source>
        <translation>la ligne a plus de cellules que l’en-tête de la ligne %1.</translation>
    </message>
    <message>
        <source>the example expects nothing.</source>
        <translation>l’exemple n’attend rien.</translation>
    </message>
    <message>
        <source>Checking the pack</source>
        <translation>Vérification du pack</translation>
    </message>
    <message>
        <source>the row does not say which piece it is for.</source>
        <translation>la ligne n’indique pas à quel pion elle s’applique.</translation>
    </message>
    <message>
        <source>The header needs a column &quot;name&quot;, &quot;gpid&quot; or &quot;image&quot;, or else those that &quot;keys&quot; names, and one for each rating.</source>
        <translation>L’en-tête doit avoir une colonne «&#xa0;name&#xa0;», «&#xa0;gpid&#xa0;» ou «&#xa0;image&#xa0;», ou bien celles que nomme «&#xa0;keys&#xa0;», et une par caractéristique.</translation>
    </message>
    <message>
        <source>The header needs the columns %1, and one for each rating.</source>
        <translation>L’en-tête doit avoir les colonnes %1, et une par caractéristique.</translation>
    </message>
    <message>
        <source>The header needs the columns &quot;hex&quot; and &quot;terrain&quot;, and for hexsides &quot;neighbour&quot;.</source>
        <translation>L’en-tête doit avoir les colonnes «&#xa0;hex&#xa0;» et «&#xa0;terrain&#xa0;», et «&#xa0;neighbour&#xa0;» pour les côtés d’hexagone.</translation>
    </message>
    <message>
        <source>the data is for %1 × %2 pixels, but the picture has %3 × %4.</source>
        <translation>les données sont prévues pour %1 × %2 pixels, mais l’image en a %3 × %4.</translation>
    </message>
    <message>
        <source>the board is missing, or cannot be read.</source>
        <translation>le plateau manque ou est illisible.</translation>
    </message>
    <message>
        <source>the board&apos;s archive has no LOSData.</source>
        <translation>l’archive du plateau n’a pas de LOSData.</translation>
    </message>
    <message>
        <source>this is a legacy board.</source>
        <translation>c’est un plateau à l’ancien format.</translation>
    </message>
    <message>
        <source>the data is no Java object stream.</source>
        <translation>les données ne sont pas un flux d’objets Java.</translation>
    </message>
    <message>
        <source>the data has no data block at byte %1.</source>
        <translation>les données n’ont pas de bloc à l’octet %1.</translation>
    </message>
    <message>
        <source>the data is cut short.</source>
        <translation>les données sont tronquées.</translation>
    </message>
    <message>
        <source>the data claims %1 × %2 hexes in %3 × %4 pixels, which cannot be.</source>
        <translation>les données annoncent %1 × %2 hexagones dans %3 × %4 pixels, ce qui est impossible.</translation>
    </message>
    <message>
        <source>the data is too short: %1 bytes, where its header calls for %2.</source>
        <translation>les données sont trop courtes&#xa0;: %1 octets, alors que leur en-tête en annonce %2.</translation>
    </message>
    <message>
        <source>the data is too long: %1 bytes, where its header calls for %2.</source>
        <translation>les données sont trop longues&#xa0;: %1 octets, alors que leur en-tête en annonce %2.</translation>
    </message>
    <message>
        <source>the board&apos;s hexes are not the size of the first board&apos;s.</source>
        <translation>les hexagones du plateau n’ont pas la taille de ceux du premier plateau.</translation>
    </message>
    <message>
        <source>the board&apos;s hexes do not line up with the first board&apos;s.</source>
        <translation>les hexagones du plateau ne sont pas alignés sur ceux du premier plateau.</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>Sur le plateau</translation>
    </message>
    <message>
        <source>Wheel, pinch</source>
        <translation>Molette, pincement</translation>
    </message>
    <message>
        <source>Drag with the middle or right button, or with Space held</source>
        <translation>Glisser avec le bouton du milieu ou droit, ou en maintenant Espace</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Pan; with Shift, further</source>
        <translation>Faire défiler&#xa0;; plus loin avec Maj</translation>
    </message>
    <message>
        <source>Give up the drag, or select nothing</source>
        <translation>Abandonner le glissement, ou tout désélectionner</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>Ligne de vue</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Glisser</translation>
    </message>
    <message>
        <source>Draw a line; with Ctrl, from or to the top floor</source>
        <translation>Tracer une ligne&#xa0;; avec Ctrl, depuis ou vers le dernier étage</translation>
    </message>
    <message>
        <source>Change the target&apos;s level</source>
        <translation>Changer le niveau de la cible</translation>
    </message>
    <message>
        <source>Pin the line</source>
        <translation>Épingler la ligne</translation>
    </message>
    <message>
        <source>Clear the line, and then put the tool away</source>
        <translation>Effacer la ligne, puis ranger l’outil</translation>
    </message>
    <message>
        <source>In the panels</source>
        <translation>Dans les panneaux</translation>
    </message>
    <message>
        <source>Add it to the map</source>
        <translation>L’ajouter à la carte</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Souris et clavier</translation>
    </message>
    <message>
        <source>B&amp;oards…</source>
        <translation>P&amp;lateaux…</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>Rechercher une &amp;commande…</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <comment>a language</comment>
        <translation>Celle du &amp;système</translation>
    </message>
    <message>
        <source>%1 (modules&apos; texts only)</source>
        <extracomment>%1 is the name of a language</extracomment>
        <translation>%1 (textes des modules seulement)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Lang&amp;ue</translation>
    </message>
    <message>
        <source>The language changes when Hexlens is next started.</source>
        <translation>La langue changera au prochain démarrage de Hexlens.</translation>
    </message>
    <message>
        <source>The &amp;System&apos;s</source>
        <translation>Celui du &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>The new piece cannot be added, since its traits are damaged.</source>
        <translation>Le nouveau pion ne peut pas être ajouté, car ses traits sont endommagés.</translation>
    </message>
    <message>
        <source>After &quot;%1&quot; comes one of: %2.</source>
        <translation>Après « %1 » vient l’un de ces mots : %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object, in braces.</source>
        <translation>« %1 » doit être un objet, entre accolades.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list, in square brackets.</source>
        <translation>« %1 » doit être une liste, entre crochets.</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;.</source>
        <translation>Il n’y a pas de champ « %1 ».</translation>
    </message>
    <message>
        <source>%1 cannot be read as a regular expression</source>
        <translation>%1 ne peut pas être lu comme une expression régulière</translation>
    </message>
    <message>
        <source>%1 cannot be written from here.</source>
        <translation>Impossible d’écrire %1 depuis ici.</translation>
    </message>
    <message>
        <source>The module&apos;s start-up commands roll, shuffle or draw. A dry run shows neither them nor the orders.</source>
        <translation>Les commandes de démarrage du module lancent des dés, mélangent ou piochent. Une simulation ne montre ni celles-ci ni les ordres.</translation>
    </message>
    <message>
        <source>Nothing was done. %1</source>
        <translation>Rien n’a été fait. %1</translation>
    </message>
    <message>
        <source>A few words, such as &quot;river zone of control&quot;.</source>
        <translation>Quelques mots, par exemple « river zone of control ».</translation>
    </message>
    <message>
        <source>Dice to roll</source>
        <translation>Dés à lancer</translation>
    </message>
    <message>
        <source>Modifier for each die</source>
        <translation>Modificateur de chaque dé</translation>
    </message>
    <message>
        <source>Modifier for the total</source>
        <translation>Modificateur du total</translation>
    </message>
    <message>
        <source>What another player sent is not a step of this game.</source>
        <translation>Ce qu’un autre joueur a envoyé n’est pas une étape de cette partie.</translation>
    </message>
    <message>
        <source>Other players have the later steps too, so the game can only be edited at its end.</source>
        <translation>D’autres joueurs ont aussi les étapes suivantes : la partie ne peut donc être modifiée qu’à sa fin.</translation>
    </message>
    <message>
        <source>Another player&apos;s step</source>
        <translation>Étape d’un autre joueur</translation>
    </message>
    <message>
        <source>Another player&apos;s step cannot be undone.</source>
        <translation>L’étape d’un autre joueur ne peut pas être annulée.</translation>
    </message>
    <message>
        <source>This edit can no longer be undone or redone, since another player has changed the same things.</source>
        <translation>Cette modification ne peut plus être annulée ni rétablie, car un autre joueur a changé les mêmes éléments.</translation>
    </message>
    <message>
        <source>Set-ups</source>
        <translation>Mises en place</translation>
    </message>
    <message>
        <source>%1 is not written in UTF-8. If it is a file&apos;s name, rename the file.</source>
        <translation>%1 n’est pas écrit en UTF-8. Si c’est le nom d’un fichier, renommez celui-ci.</translation>
    </message>
    <message>
        <source>Another program is writing %1, so it was left as it is.</source>
        <translation>Un autre programme écrit dans %1, qui a donc été laissé tel quel.</translation>
    </message>
    <message>
        <source>%1 is a save, a log, a module or another archive, and is never replaced by text or a picture. Choose another name.</source>
        <translation>%1 est une sauvegarde, un journal, un module ou une autre archive, et n’est jamais remplacé par du texte ou une image. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 was zipped again with the folder &quot;%2&quot; inside, where VASSAL does not look. Zip the files in that folder, without the folder itself.</source>
        <translation>%1 a été recompressé avec le dossier «&#xa0;%2&#xa0;» à l’intérieur, où VASSAL ne cherche pas. Compressez les fichiers de ce dossier, sans le dossier lui-même.</translation>
    </message>
    <message>
        <source>Without it the pieces are blanks.</source>
        <translation>Sans lui, les pions sont vierges.</translation>
    </message>
    <message>
        <source>Without it no map can be told from a player&apos;s hand, so only the referee sees the pieces, as blanks.</source>
        <translation>Sans lui, rien ne distingue une carte de la main d’un joueur&#xa0;: seul l’arbitre voit donc les pions, qui sont vierges.</translation>
    </message>
    <message>
        <source>%1 is a game of &quot;%2&quot;, and the other logs are of &quot;%3&quot;.</source>
        <translation>%1 est une partie de «&#xa0;%2&#xa0;», et les autres journaux sont de «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>%1 The folder is opened without it.</source>
        <extracomment>%1 is a sentence that names a file and its fault</extracomment>
        <translation>%1 Le dossier est ouvert sans ce fichier.</translation>
    </message>
    <message>
        <source>%1: the module is damaged. Get a fresh copy of the file.</source>
        <translation>%1&#xa0;: le module est endommagé. Procurez-vous une nouvelle copie du fichier.</translation>
    </message>
    <message>
        <source>A save keeps no rolls or draws, so they are in %1.</source>
        <translation>Une sauvegarde ne conserve ni jets ni tirages&#xa0;: ils sont donc dans %1.</translation>
    </message>
    <message>
        <source>%1 A roll or a draw had been made by then, so all before that order is written to %2. Go on from that file with the rest.</source>
        <extracomment>%1 is a sentence that names an order and its fault, and %2 a file</extracomment>
        <translation>%1 Un jet ou un tirage avait déjà eu lieu&#xa0;: tout ce qui précède cet ordre est donc écrit dans %2. Donnez les ordres restants à partir de ce fichier.</translation>
    </message>
    <message>
        <source>Run a JSON list of orders into a new log or save</source>
        <translation>Exécuter une liste JSON d’ordres vers un nouveau journal ou une nouvelle sauvegarde</translation>
    </message>
    <message>
        <source>An action that stopped</source>
        <translation>Une action interrompue</translation>
    </message>
    <message>
        <source>%1 joins</source>
        <comment>a player</comment>
        <translation>%1 rejoint la partie</translation>
    </message>
    <message>
        <source>A label has more than %1 tags, or tables more than %2 deep. Only its words are shown.</source>
        <translation>Une étiquette compte plus de %1 balises, ou des tableaux imbriqués sur plus de %2 niveaux. Seul son texte est affiché.</translation>
    </message>
    <message>
        <source>%1 is a module, an extension or a board. Choose another name.</source>
        <translation>%1 est un module, une extension ou un plateau. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 holds another turn of this game, and these steps go on from %2. Choose another name.</source>
        <translation>%1 contient un autre tour de cette partie, et ces étapes font suite à %2. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Step %1 holds a roll or a draw, which must stay in the log. Go to the end and undo it there.</source>
        <translation>L’étape %1 contient un jet ou un tirage, qui doit rester dans le journal. Allez à la fin pour l’annuler.</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Rejoindre la partie</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>This game does not know your password yet. Your moves and rolls will bear your name.</source>
        <translation>Cette partie ne connaît pas encore votre mot de passe. Vos déplacements et vos jets porteront votre nom.</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>Ignoré</translation>
    </message>
    <message>
        <source>this is not UTF-8.</source>
        <translation>ce n’est pas de l’UTF-8.</translation>
    </message>
    <message>
        <source>%1: there is no such folder of extensions.</source>
        <translation>%1&#xa0;: ce dossier d’extensions n’existe pas.</translation>
    </message>
    <message>
        <source>The stack or deck &quot;%1&quot; is left out, since the map &quot;%2&quot; has no board &quot;%3&quot;.</source>
        <translation>La pile ou le paquet «&#xa0;%1&#xa0;» est omis, car la carte «&#xa0;%2&#xa0;» n’a pas de plateau «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>The stack or deck &quot;%1&quot; belongs at &quot;%2&quot;, but the map &quot;%3&quot; has no such place.</source>
        <translation>La pile ou le paquet «&#xa0;%1&#xa0;» doit aller en «&#xa0;%2&#xa0;», mais la carte «&#xa0;%3&#xa0;» n’a pas cet emplacement.</translation>
    </message>
    <message>
        <source>A folder of extensions, beside the module&apos;s own.</source>
        <translation>Un dossier d’extensions, en plus de celui du module.</translation>
    </message>
    <message>
        <source>The module&apos;s internet dice are rolled on this computer, and no mail is sent.</source>
        <translation>Les dés par Internet du module sont lancés sur cet ordinateur, et aucun courriel n’est envoyé.</translation>
    </message>
    <message>
        <source>The module&apos;s component %1 does nothing here.</source>
        <translation>Le composant %1 du module ne fait rien ici.</translation>
    </message>
    <message>
        <source>Report my moves in the chat</source>
        <translation>Annoncer mes déplacements dans la discussion</translation>
    </message>
    <message>
        <source>Mark a piece as moved when a command sends it somewhere</source>
        <translation>Marquer un pion comme déplacé quand une commande l’envoie quelque part</translation>
    </message>
    <message>
        <source>The image &quot;%1&quot; places single letters or has a font of its own. Its text is drawn plainly.</source>
        <translation>L’image «&#xa0;%1&#xa0;» place ses lettres une à une ou a sa propre police. Son texte est dessiné simplement.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number that &quot;%2&quot; can take.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre que «&#xa0;%2&#xa0;» accepte.</translation>
    </message>
    <message>
        <source>Preferences for %1</source>
        <translation>Préférences pour %1</translation>
    </message>
    <message>
        <source>These hold for all your games of this module. Your opponent does not get them.</source>
        <translation>Elles valent pour toutes vos parties de ce module. Votre adversaire ne les reçoit pas.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a file, and is done in the window.</source>
        <translation>«&#xa0;%1&#xa0;» demande un fichier et se fait dans la fenêtre.</translation>
    </message>
    <message>
        <source>The module does not let you save or load %1.</source>
        <translation>Le module ne vous permet pas d’enregistrer ni de charger %1.</translation>
    </message>
    <message>
        <source>This file is not a saved deck.</source>
        <translation>Ce fichier n’est pas une pioche enregistrée.</translation>
    </message>
    <message>
        <source>Card %1 of this saved deck is damaged.</source>
        <translation>La carte %1 de cette pioche enregistrée est endommagée.</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>Enregistrer %1</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>Charger %1</translation>
    </message>
    <message>
        <source>The module has no scenario option &quot;%1&quot;.</source>
        <translation>Le module n’a pas d’option de scénario «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A scenario option cannot be a formula.</source>
        <translation>Une option de scénario ne peut pas être une formule.</translation>
    </message>
    <message>
        <source>the level %1 hill</source>
        <comment>after &quot;Blocked by&quot;</comment>
        <translation>colline de niveau %1</translation>
    </message>
    <message>
        <source>the level %1 ground</source>
        <comment>after &quot;Blocked by&quot;</comment>
        <translation>terrain de niveau %1</translation>
    </message>
    <message>
        <source>%1 on level %2</source>
        <comment>terrain, and the height of its ground</comment>
        <translation>%1 au niveau %2</translation>
    </message>
    <message>
        <source>it is higher than both the firer and the target</source>
        <translation>l’obstacle est plus haut que le tireur et que la cible</translation>
    </message>
    <message>
        <source>the firer is not above it</source>
        <translation>le tireur ne domine pas l’obstacle</translation>
    </message>
    <message>
        <source>the target is not above it</source>
        <translation>la cible ne domine pas l’obstacle</translation>
    </message>
    <message>
        <source>neither the firer nor the target is above it</source>
        <translation>ni le tireur ni la cible ne dominent l’obstacle</translation>
    </message>
    <message>
        <source>the target is in a blind hex behind it</source>
        <translation>la cible est dans un hexagone aveugle derrière l’obstacle</translation>
    </message>
    <message>
        <source>the firer is in a blind hex behind it</source>
        <translation>le tireur est dans un hexagone aveugle derrière l’obstacle</translation>
    </message>
    <message>
        <source>it lies between the two, and belongs to the hex of neither</source>
        <translation>l’obstacle est entre les deux et n’appartient à l’hexagone d’aucun</translation>
    </message>
    <message>
        <source>Blocked in %1. %2</source>
        <translation>Bloquée en %1. %2</translation>
    </message>
    <message>
        <source>Blocked by %1 in %2: %3. (%4)</source>
        <extracomment>%1 is an obstacle, %2 its hex, %3 a clause that says why, and %4 the number of a rule</extracomment>
        <translation>Bloquée en %2 (%1)&#xa0;: %3. (%4)</translation>
    </message>
    <message>
        <source>The higher end is not above this obstacle, and so cannot see down past it.</source>
        <translation>L’extrémité la plus haute ne domine pas cet obstacle et ne peut donc pas voir en contrebas derrière lui.</translation>
    </message>
    <message>
        <source>The module&apos;s menu for the piece; in Edit, the Piece menu</source>
        <translation>Le menu du module pour ce pion&#xa0;; en Édition, le menu Pion</translation>
    </message>
    <message>
        <source>Change the firer&apos;s level</source>
        <translation>Changer le niveau du tireur</translation>
    </message>
    <message>
        <source>Drag a piece from a palette or the Module panel</source>
        <translation>Faire glisser un pion d’une palette ou du panneau Module</translation>
    </message>
    <message>
        <source>Commands and automation</source>
        <translation>Commandes et automatismes</translation>
    </message>
    <message numerus="yes">
        <source>%n trait(s)</source>
        <translation>
            <numerusform>%n trait</numerusform>
            <numerusform>%n traits</numerusform>
        </translation>
    </message>
    <message>
        <source>Facing %1°</source>
        <translation>Orientation %1°</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Masqué</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Invisible</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Déplacé</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Other pieces</source>
        <translation>Autres pions</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <translation>%1 (niveau %2)</translation>
    </message>
    <message>
        <source>Load a deck</source>
        <translation>Charger une pioche</translation>
    </message>
    <message>
        <source>Save the deck</source>
        <translation>Enregistrer la pioche</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Fichier écrit&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n étape</numerusform>
            <numerusform>%n étapes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n mouvement</numerusform>
            <numerusform>%n mouvements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chat line(s)</source>
        <translation>
            <numerusform>%n ligne de discussion</numerusform>
            <numerusform>%n lignes de discussion</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the steps…</source>
        <translation>Lecture des étapes…</translation>
    </message>
    <message>
        <source>Finish your turn</source>
        <translation>Finir votre tour</translation>
    </message>
    <message>
        <source>Write the Log</source>
        <translation>Écrire le journal</translation>
    </message>
    <message>
        <source>A last &amp;word:</source>
        <translation>Un dernier &amp;mot&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;File:</source>
        <translation>&amp;Fichier&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Choose Another Place…</source>
        <translation>&amp;Choisir un autre emplacement…</translation>
    </message>
    <message>
        <source>Save the log</source>
        <translation>Enregistrer le journal</translation>
    </message>
    <message>
        <source>Logs (*.vlog)</source>
        <translation>Journaux (*.vlog)</translation>
    </message>
    <message>
        <source>The log needs a name.</source>
        <translation>Le journal doit avoir un nom.</translation>
    </message>
    <message>
        <source>There is no folder &quot;%1&quot;.</source>
        <translation>Le dossier «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>There is already a file %1. Give the log another name.</source>
        <translation>Il existe déjà un fichier %1. Donnez un autre nom au journal.</translation>
    </message>
    <message>
        <source>&amp;Keep it in the system&apos;s keyring</source>
        <translation>Le &amp;garder dans le trousseau du système</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>À choisir</translation>
    </message>
    <message>
        <source>%1 rolls %2</source>
        <translation>%1 lance %2</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more lines</source>
        <translation>
            <numerusform>… et %n ligne de plus</numerusform>
            <numerusform>… et %n lignes de plus</numerusform>
        </translation>
    </message>
    <message>
        <source>A new log has come: %1.</source>
        <translation>Un nouveau journal est arrivé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It seems to be your move.</source>
        <translation>Il semble que ce soit à vous de jouer.</translation>
    </message>
    <message>
        <source>You are waiting for your opponent.</source>
        <translation>Vous attendez votre adversaire.</translation>
    </message>
    <message>
        <source>%1 played last.</source>
        <translation>%1 a joué en dernier.</translation>
    </message>
    <message>
        <source>All tabs</source>
        <translation>Tous les onglets</translation>
    </message>
    <message>
        <source>Search these pieces</source>
        <translation>Chercher parmi ces pions</translation>
    </message>
    <message>
        <source>Lock these options</source>
        <translation>Verrouiller ces options</translation>
    </message>
    <message>
        <source>Locked by %1</source>
        <translation>Verrouillé par %1</translation>
    </message>
    <message>
        <source>Scenario options</source>
        <translation>Options du scénario</translation>
    </message>
    <message>
        <source>These hold for this game, and your opponent gets your changes.</source>
        <translation>Elles valent pour cette partie, et votre adversaire reçoit vos modifications.</translation>
    </message>
    <message>
        <source>These hold for this game. They can be changed in Play.</source>
        <translation>Elles valent pour cette partie. On peut les modifier dans Jouer.</translation>
    </message>
    <message>
        <source>The key command &quot;%1&quot; reaches pieces here whether their layer is on or off.</source>
        <translation>La commande «&#xa0;%1&#xa0;» atteint ici les pions, que leur couche soit active ou non.</translation>
    </message>
    <message>
        <source>Your turn has %1.</source>
        <extracomment>The parts are counts, such as &quot;12 steps&quot; and &quot;3 moves and 1 roll&quot;</extracomment>
        <translation>Votre tour compte %1.</translation>
    </message>
    <message>
        <source>Your turn has %1, with %2.</source>
        <translation>Votre tour compte %1, dont %2.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>Light, up to level %1</source>
        <comment>fog</comment>
        <translation>Léger, jusqu’au niveau %1</translation>
    </message>
    <message>
        <source>Moderate, up to level %1</source>
        <comment>fog</comment>
        <translation>Modéré, jusqu’au niveau %1</translation>
    </message>
    <message>
        <source>Heavy, up to level %1</source>
        <comment>fog</comment>
        <translation>Épais, jusqu’au niveau %1</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>dust</comment>
        <translation>Légère</translation>
    </message>
    <message>
        <source>Moderate</source>
        <comment>dust</comment>
        <translation>Modérée</translation>
    </message>
    <message>
        <source>Heavy</source>
        <comment>dust</comment>
        <translation>Épaisse</translation>
    </message>
    <message>
        <source>Very heavy</source>
        <comment>dust</comment>
        <translation>Très épaisse</translation>
    </message>
    <message>
        <source>Extremely heavy</source>
        <comment>dust</comment>
        <translation>Extrêmement épaisse</translation>
    </message>
    <message>
        <source>Only the shade</source>
        <translation>Seulement la teinte</translation>
    </message>
    <message>
        <source>Dawn or dusk</source>
        <translation>Aube ou crépuscule</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>Brume</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Pluie</translation>
    </message>
    <message>
        <source>Heavy rain</source>
        <translation>Forte pluie</translation>
    </message>
    <message>
        <source>Falling snow</source>
        <translation>Chute de neige</translation>
    </message>
    <message>
        <source>Heavy snow</source>
        <translation>Forte chute de neige</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nuit</translation>
    </message>
    <message>
        <source>Low Visibility</source>
        <translation>Visibilité réduite</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>Poussière</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Brouillard</translation>
    </message>
    <message>
        <source>Heat Haze</source>
        <translation>Brume de chaleur</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <comment>heat haze</comment>
        <translation>Ordinaire</translation>
    </message>
    <message>
        <source>Intense</source>
        <comment>heat haze</comment>
        <translation>Intense</translation>
    </message>
    <message>
        <source>Sun Blindness</source>
        <translation>Éblouissement</translation>
    </message>
    <message>
        <source>Early morning</source>
        <translation>Tôt le matin</translation>
    </message>
    <message>
        <source>Late afternoon</source>
        <translation>En fin d’après-midi</translation>
    </message>
    <message>
        <source>On VASL&apos;s boards: the night visibility range, in place of the game&apos;s own.</source>
        <translation>Sur les plateaux de VASL&#xa0;: la portée de visibilité nocturne, à la place de celle de la partie.</translation>
    </message>
    <message>
        <source>On VASL&apos;s boards: decide as the module&apos;s release of VASL does, or by the exact thread.</source>
        <translation>Sur les plateaux de VASL&#xa0;: trancher comme la version de VASL du module, ou par le fil exact.</translation>
    </message>
    <message>
        <source>This version of VASL keeps no weather or night in its scenario information.</source>
        <translation>Cette version de VASL ne garde ni la météo ni la nuit dans les informations du scénario.</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Give one of: %3.</source>
        <translation>%1 ne peut pas valoir «&#xa0;%2&#xa0;». Donnez l’une de ces valeurs&#xa0;: %3.</translation>
    </message>
    <message>
        <source>This game keeps its weather and notes in a layout that Hexlens does not know, so they cannot be changed.</source>
        <translation>Cette partie garde sa météo et ses notes sous une forme que Hexlens ne connaît pas&#xa0;; elles ne peuvent donc pas être modifiées.</translation>
    </message>
    <message>
        <source>Change the scenario information</source>
        <translation>Modifier les informations du scénario</translation>
    </message>
    <message>
        <source>The module has no shade &quot;%1&quot;.</source>
        <translation>Le module n’a pas de teinte «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Player turn</source>
        <translation>Tour du joueur</translation>
    </message>
    <message>
        <source>Axis ELR</source>
        <translation>ELR de l’Axe</translation>
    </message>
    <message>
        <source>Axis SAN</source>
        <translation>SAN de l’Axe</translation>
    </message>
    <message>
        <source>Axis booby traps</source>
        <translation>Pièges de l’Axe</translation>
    </message>
    <message>
        <source>Allied ELR</source>
        <translation>ELR des Alliés</translation>
    </message>
    <message>
        <source>Allied SAN</source>
        <translation>SAN des Alliés</translation>
    </message>
    <message>
        <source>Allied booby traps</source>
        <translation>Pièges des Alliés</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Météo</translation>
    </message>
    <message>
        <source>EC DRM</source>
        <translation>DRM des EC</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vent</translation>
    </message>
    <message>
        <source>Wind direction</source>
        <translation>Direction du vent</translation>
    </message>
    <message>
        <source>NVR</source>
        <translation>NVR</translation>
    </message>
    <message>
        <source>A pile holds from 0 to %1 chits of each colour.</source>
        <translation>Une pioche contient de 0 à %1 jetons de chaque couleur.</translation>
    </message>
    <message>
        <source>The pile has no chit to draw.</source>
        <translation>La pioche n’a plus de jeton à tirer.</translation>
    </message>
    <message>
        <source>That chit has not been drawn.</source>
        <translation>Ce jeton n’a pas été tiré.</translation>
    </message>
    <message>
        <source>An artillery pile belongs to a player, and you gave no password.</source>
        <translation>Une pioche d’artillerie appartient à un joueur, et vous n’avez pas donné de mot de passe.</translation>
    </message>
    <message>
        <source>Add an artillery pile</source>
        <translation>Ajouter une pioche d’artillerie</translation>
    </message>
    <message>
        <source>This needs VASL&apos;s tool %1, which the module does not have.</source>
        <translation>Il faut pour cela l’outil %1 de VASL, que le module n’a pas.</translation>
    </message>
    <message>
        <source>The module has no group of markers &quot;%1&quot;.</source>
        <translation>Le module n’a pas de groupe de marqueurs «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Remove all %1 markers</source>
        <translation>Retirer tous les marqueurs %1</translation>
    </message>
    <message>
        <source>There is no artillery pile %1. The game has %2, counted from 1.</source>
        <translation>Il n’y a pas de pioche d’artillerie %1. La partie en a %2, comptées à partir de 1.</translation>
    </message>
    <message>
        <source>That artillery pile is another player&apos;s.</source>
        <translation>Cette pioche d’artillerie est celle d’un autre joueur.</translation>
    </message>
    <message>
        <source>Remove an artillery pile</source>
        <translation>Retirer une pioche d’artillerie</translation>
    </message>
    <message>
        <source>Change an artillery pile</source>
        <translation>Modifier une pioche d’artillerie</translation>
    </message>
    <message>
        <source>Draw for battery access</source>
        <translation>Tirer pour l’accès à la batterie</translation>
    </message>
    <message>
        <source>A link joins exactly two pieces, such as a gun and its acquisition.</source>
        <translation>Un lien joint exactement deux pions, comme un canon et son acquisition.</translation>
    </message>
    <message>
        <source>Link %1 and %2</source>
        <translation>Lier %1 et %2</translation>
    </message>
    <message>
        <source>Unlink %1 and %2</source>
        <translation>Délier %1 et %2</translation>
    </message>
    <message>
        <source>none now</source>
        <translation>plus rien</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Liens</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) come from an extension that you do not have. It is one of these: %1.</source>
        <translation>
            <numerusform>%n pion vient d’une extension que vous n’avez pas. C’est l’une de celles-ci&#xa0;: %1.</numerusform>
            <numerusform>%n pions viennent d’une extension que vous n’avez pas. C’est l’une de celles-ci&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A sound</source>
        <translation>Un son</translation>
    </message>
    <message>
        <source>A chess clock&apos;s time is recorded</source>
        <translation>Le temps d’une pendule est noté</translation>
    </message>
    <message>
        <source>EC %1</source>
        <translation>EC %1</translation>
    </message>
    <message>
        <source>%1, direction %2</source>
        <comment>wind</comment>
        <translation>%1, direction %2</translation>
    </message>
    <message>
        <source>night, NVR %1</source>
        <translation>nuit, NVR %1</translation>
    </message>
    <message>
        <source>night</source>
        <translation>nuit</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>teinté</translation>
    </message>
    <message>
        <source>%1, not shaded</source>
        <translation>%1, sans teinte</translation>
    </message>
    <message>
        <source>observer in %1 at level %2</source>
        <translation>observateur en %1 au niveau %2</translation>
    </message>
    <message>
        <source>exact: %1</source>
        <extracomment>%1 is the verdict of the exact thread, where it differs from VASL&apos;s.</extracomment>
        <translation>fil exact&#xa0;: %1</translation>
    </message>
    <message>
        <source>Hexlens runs none of VASL&apos;s Java code. Its counters, dice and everyday tools work here too, but you must reveal hidden fortifications yourself, and the solitaire tools do nothing.</source>
        <translation>Hexlens n’exécute aucun code Java de VASL. Ses pions, ses dés et ses outils courants fonctionnent aussi ici, mais vous devez révéler vous-même les fortifications cachées, et les outils du jeu en solitaire ne font rien.</translation>
    </message>
    <message>
        <source>That is VASL&apos;s answer. By the exact thread the line is blocked.</source>
        <translation>C’est la réponse de VASL. Selon le fil exact, la ligne est bloquée.</translation>
    </message>
    <message>
        <source>That is VASL&apos;s answer. By the exact thread the line is clear.</source>
        <translation>C’est la réponse de VASL. Selon le fil exact, la ligne est dégagée.</translation>
    </message>
    <message>
        <source>That is VASL&apos;s answer. By the exact thread the line is open, with a hindrance of +%1 (%2).</source>
        <extracomment>%2 is a list of hindrances, such as &quot;+1 Grain in C3&quot;.</extracomment>
        <translation>C’est la réponse de VASL. Selon le fil exact, la ligne passe, avec une gêne de +%1 (%2).</translation>
    </message>
    <message>
        <source>It is night, and the night visibility range is %1.</source>
        <translation>Il fait nuit, et la portée de visibilité nocturne est de %1.</translation>
    </message>
    <message>
        <source>The line crosses a draggable overlay, whose terrain is not counted in this answer.</source>
        <translation>La ligne traverse un overlay déplaçable, dont le terrain n’est pas compté dans cette réponse.</translation>
    </message>
    <message>
        <source>The line touches a board or an overlay that has no LOS data.</source>
        <translation>La ligne touche un plateau ou un overlay sans données de LdV.</translation>
    </message>
    <message>
        <source>Board %1: the module does not say what terrain the transformation %2 makes, so lines over it have no LOS data.</source>
        <translation>Plateau %1&#xa0;: le module ne dit pas quel terrain crée la transformation %2, donc les lignes qui le traversent n’ont pas de données de LdV.</translation>
    </message>
    <message>
        <source>Board %1: the transformation %2 changes only the picture, and not line of sight.</source>
        <translation>Plateau %1&#xa0;: la transformation %2 ne change que l’image, et non les lignes de vue.</translation>
    </message>
    <message>
        <source>Board %1: %2 is drawn in colours that the module&apos;s table lacks. Lines over it have no LOS data, in %3 and wherever else it has them.</source>
        <extracomment>%2 is an overlay or a terrain transformation, and %3 the first of the hexes.</extracomment>
        <translation>Plateau %1&#xa0;: %2 est dessiné dans des couleurs absentes de la table du module. Les lignes qui le traversent n’ont pas de données de LdV, en %3 et partout où ces couleurs figurent.</translation>
    </message>
    <message>
        <source>avg %1</source>
        <extracomment>A player&apos;s average of all rolls so far, in little room</extracomment>
        <translation>moy. %1</translation>
    </message>
    <message>
        <source>&amp;Next Player Turn</source>
        <translation>&amp;Tour du joueur suivant</translation>
    </message>
    <message>
        <source>Scenario information</source>
        <translation>Informations du scénario</translation>
    </message>
    <message>
        <source>Your private notes</source>
        <translation>Vos notes privées</translation>
    </message>
    <message numerus="yes">
        <source>Found in %n place(s)</source>
        <translation>
            <numerusform>Trouvé à %n endroit</numerusform>
            <numerusform>Trouvé à %n endroits</numerusform>
        </translation>
    </message>
    <message>
        <source>Ring the Broken Units</source>
        <translation>Entourer les unités démoralisées</translation>
    </message>
    <message>
        <source>Ring the Snipers</source>
        <translation>Entourer les tireurs d’élite</translation>
    </message>
    <message>
        <source>Remove All Markers</source>
        <translation>Retirer tous les marqueurs</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Take all markers of one kind off the boards</source>
        <translation>Retirer des plateaux tous les marqueurs d’une sorte</translation>
    </message>
    <message>
        <source>None</source>
        <comment>shade</comment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Shades</source>
        <translation>Teintes</translation>
    </message>
    <message>
        <source>Tint the boards for night or for weather</source>
        <translation>Teinter les plateaux pour la nuit ou la météo</translation>
    </message>
    <message>
        <source>Switch the Shade for %1</source>
        <translation>Basculer la teinte&#xa0;: %1</translation>
    </message>
    <message>
        <source>Link the Two Selected Pieces</source>
        <translation>Lier les deux pions sélectionnés</translation>
    </message>
    <message>
        <source>Unlink the Two Selected Pieces</source>
        <translation>Délier les deux pions sélectionnés</translation>
    </message>
    <message>
        <source>Scenario Information…</source>
        <translation>Informations du scénario…</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>Infos</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>OBA</source>
        <translation>OBA</translation>
    </message>
    <message>
        <source>The draw piles of off-board artillery</source>
        <translation>Les pioches de l’artillerie hors carte</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Trouver</translation>
    </message>
    <message>
        <source>Ring the snipers or the broken units</source>
        <translation>Entourer les tireurs d’élite ou les unités démoralisées</translation>
    </message>
    <message>
        <source>Dice Statistics</source>
        <translation>Statistiques des dés</translation>
    </message>
    <message>
        <source>The game says that it is night. Give the night visibility range with --night.</source>
        <translation>La partie indique qu’il fait nuit. Donnez la portée de visibilité nocturne avec --night.</translation>
    </message>
    <message>
        <source>It is night, but the game has no night visibility range, so this is the answer by day.</source>
        <translation>Il fait nuit, mais la partie n’a pas de portée de visibilité nocturne&#xa0;: c’est donc la réponse de jour.</translation>
    </message>
    <message>
        <source>Where to listen. The default is for this computer alone, 0.0.0.0:5050 is for every network, and port 0 takes a free one.</source>
        <translation>Où écouter. Par défaut, pour cet ordinateur seul&#xa0;; 0.0.0.0:5050 vaut pour tous les réseaux, et le port 0 en prend un libre.</translation>
    </message>
    <message>
        <source>Listening on port %1.</source>
        <translation>À l’écoute sur le port %1.</translation>
    </message>
    <message>
        <source>serve takes no file. It relays for any module.</source>
        <translation>serve ne prend aucun fichier. Il relaie pour tout module.</translation>
    </message>
    <message>
        <source>live needs one of --server, --host and --peer. There is no default server.</source>
        <translation>live a besoin de --server, de --host ou de --peer. Il n’y a pas de serveur par défaut.</translation>
    </message>
    <message>
        <source>live writes a log, so -o needs a name that ends in .vlog.</source>
        <translation>live écrit un journal&#xa0;; -o a donc besoin d’un nom qui finit par .vlog.</translation>
    </message>
    <message>
        <source>Each line must be one order, as a JSON object.</source>
        <translation>Chaque ligne doit être un ordre, sous forme d’objet JSON.</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Fait.</translation>
    </message>
    <message>
        <source>live needs a module to join a game, or a save or a log to bring one.</source>
        <translation>live a besoin d’un module pour rejoindre une partie, ou d’une sauvegarde ou d’un journal pour en apporter une.</translation>
    </message>
    <message>
        <source>Be the server for live games of VASSAL and Hexlens, until Ctrl+C</source>
        <translation>Servir des parties en direct de VASSAL et de Hexlens, jusqu’à Ctrl+C</translation>
    </message>
    <message>
        <source>A module to join a game, or a save or a log to bring one.</source>
        <translation>Un module pour rejoindre une partie, ou une sauvegarde ou un journal pour en apporter une.</translation>
    </message>
    <message>
        <source>Sit at a live game, with a JSON order on each line of standard input</source>
        <translation>Prendre place à une partie en direct, avec un ordre JSON par ligne de l’entrée standard</translation>
    </message>
    <message>
        <source>Call this server. VASSAL&apos;s public one is &quot;official&quot;.</source>
        <translation>Appeler ce serveur. Le serveur public de VASSAL est «&#xa0;official&#xa0;».</translation>
    </message>
    <message>
        <source>Start a server, and play on it.</source>
        <translation>Démarrer un serveur et y jouer.</translation>
    </message>
    <message>
        <source>Call a VASSAL that plays peer to peer.</source>
        <translation>Appeler un VASSAL qui joue de pair à pair.</translation>
    </message>
    <message>
        <source>The room to join or to open. Without it the rooms are listed.</source>
        <translation>Le salon à rejoindre ou à ouvrir. Sans lui, les salons sont listés.</translation>
    </message>
    <message>
        <source>The name by which the other players see you.</source>
        <translation>Le nom sous lequel les autres joueurs vous voient.</translation>
    </message>
    <message>
        <source>Stay after the end of the input, until Ctrl+C.</source>
        <translation>Rester après la fin de l’entrée, jusqu’à Ctrl+C.</translation>
    </message>
    <message>
        <source>Seat the agent at a live game on this server.</source>
        <translation>Placer l’agent à une partie en direct sur ce serveur.</translation>
    </message>
    <message>
        <source>The room of that game.</source>
        <translation>Le salon de cette partie.</translation>
    </message>
    <message>
        <source>The name by which the other players see the agent.</source>
        <translation>Le nom sous lequel les autres joueurs voient l’agent.</translation>
    </message>
    <message>
        <source>--server and --room go together.</source>
        <translation>--server et --room vont ensemble.</translation>
    </message>
    <message>
        <source>An agent may not use VASSAL&apos;s public server, which volunteers run for people. Start one with &quot;hexlens-cli serve&quot;.</source>
        <translation>Un agent ne peut pas utiliser le serveur public de VASSAL, que des bénévoles tiennent pour des personnes. Démarrez-en un avec «&#xa0;hexlens-cli serve&#xa0;».</translation>
    </message>
    <message>
        <source>the turn</source>
        <translation>le tour</translation>
    </message>
    <message>
        <source>something out of your sight</source>
        <translation>quelque chose hors de votre vue</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <comment>things</comment>
        <translation>
            <numerusform>%1 et %n autre</numerusform>
            <numerusform>%1 et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>another player</source>
        <translation>un autre joueur</translation>
    </message>
    <message>
        <source>Your game differs from that of %1 in: %2.</source>
        <translation>Votre partie diffère de celle de %1 sur&#xa0;: %2.</translation>
    </message>
    <message>
        <source>An action of %1 crossed another one. The games may now differ in: %2.</source>
        <translation>Une action de %1 en a croisé une autre. Les parties peuvent maintenant différer sur&#xa0;: %2.</translation>
    </message>
    <message>
        <source>You have taken the game that was offered.</source>
        <translation>Vous avez pris la partie proposée.</translation>
    </message>
    <message>
        <source>You now have the game as %1 has it.</source>
        <translation>Vous avez maintenant la partie telle que %1 l’a.</translation>
    </message>
    <message>
        <source>%1 has asked for the game, and was sent it.</source>
        <translation>%1 a demandé la partie, qui lui a été envoyée.</translation>
    </message>
    <message>
        <source>A whole game has arrived that you did not ask for. Yours stays as it is, unless you take theirs.</source>
        <translation>Une partie entière est arrivée sans que vous l’ayez demandée. La vôtre reste telle quelle, sauf si vous prenez l’autre.</translation>
    </message>
    <message>
        <source>%1, to you alone: %2</source>
        <translation>%1, à vous seul&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 invites you to the room &quot;%2&quot;.</source>
        <translation>%1 vous invite dans le salon «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has brought the games into line.</source>
        <translation>%1 a mis les parties d’accord.</translation>
    </message>
    <message>
        <source>The connection is broken, and is being tried again. What you do meanwhile will be sent. %1</source>
        <translation>La connexion est coupée, et une nouvelle est tentée. Ce que vous faites entre-temps sera envoyé. %1</translation>
    </message>
    <message>
        <source>The connection is back.</source>
        <translation>La connexion est rétablie.</translation>
    </message>
    <message>
        <source>The other player has another network password.</source>
        <translation>L’autre joueur a un autre mot de passe réseau.</translation>
    </message>
    <message>
        <source>The other player has a further peer, whose moves will not reach you. For three or more players, one of you should host a server.</source>
        <translation>L’autre joueur a un pair de plus, dont les coups ne vous parviendront pas. À trois joueurs ou plus, l’un de vous devrait héberger un serveur.</translation>
    </message>
    <message>
        <source>A game needs a room with a name of its own.</source>
        <translation>Une partie a besoin d’un salon qui ait son propre nom.</translation>
    </message>
    <message>
        <source>A room&apos;s name cannot hold a slash or a tab, begin with ~, end with a backslash, be a lone * or have more than %1 letters.</source>
        <translation>Le nom d’un salon ne peut ni contenir de barre oblique ou de tabulation, ni commencer par ~, ni finir par une barre oblique inverse, ni être un * seul, ni dépasser %1 lettres.</translation>
    </message>
    <message>
        <source>A message was left out. %1</source>
        <translation>Un message a été écarté. %1</translation>
    </message>
    <message>
        <source>Several players are called &quot;%1&quot;.</source>
        <translation>Plusieurs joueurs s’appellent «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No other player is called &quot;%1&quot;.</source>
        <translation>Aucun autre joueur ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>You are in that room already.</source>
        <translation>Vous êtes déjà dans ce salon.</translation>
    </message>
    <message>
        <source>The room&apos;s owner has sent you back to the lobby. You keep the game as it was.</source>
        <translation>Le propriétaire du salon vous a renvoyé dans le hall. Vous gardez la partie telle qu’elle était.</translation>
    </message>
    <message>
        <source>There is a room called &quot;%1&quot; already. Join it, or choose another name.</source>
        <translation>Il existe déjà un salon «&#xa0;%1&#xa0;». Rejoignez-le, ou choisissez un autre nom.</translation>
    </message>
    <message>
        <source>The room &quot;%1&quot; is locked. You will enter once its owner invites you or unlocks it.</source>
        <translation>Le salon «&#xa0;%1&#xa0;» est verrouillé. Vous y entrerez dès que son propriétaire vous invitera ou le déverrouillera.</translation>
    </message>
    <message>
        <source>%1 has version %2 of the module, and you have version %3.</source>
        <translation>%1 a la version %2 du module, et vous avez la version %3.</translation>
    </message>
    <message>
        <source>%1 asks for your attention.</source>
        <translation>%1 demande votre attention.</translation>
    </message>
    <message>
        <source>That needs a server. Peers cannot do it.</source>
        <translation>Il faut un serveur pour cela. Des pairs ne le peuvent pas.</translation>
    </message>
    <message>
        <source>That player has left.</source>
        <translation>Ce joueur est parti.</translation>
    </message>
    <message>
        <source>There is no connection just now.</source>
        <translation>Il n’y a pas de connexion en ce moment.</translation>
    </message>
    <message>
        <source>Only the room&apos;s owner can do that.</source>
        <translation>Seul le propriétaire du salon peut le faire.</translation>
    </message>
    <message>
        <source>That player is not in your room.</source>
        <translation>Ce joueur n’est pas dans votre salon.</translation>
    </message>
    <message>
        <source>Live game</source>
        <translation>Partie en direct</translation>
    </message>
    <message>
        <source>What another player sent is a log, and not a position.</source>
        <translation>Ce qu’un autre joueur a envoyé est un journal, et non une position.</translation>
    </message>
    <message>
        <source>Nobody else is in your room.</source>
        <translation>Personne d’autre n’est dans votre salon.</translation>
    </message>
    <message>
        <source>%1 has been asked for the game already, and has not yet answered.</source>
        <translation>La partie a déjà été demandée à %1, qui n’a pas encore répondu.</translation>
    </message>
    <message>
        <source>%1 has not sent the game. They may have none open, or may have lost their connection.</source>
        <translation>%1 n’a pas envoyé la partie. Il se peut qu’aucune ne soit ouverte, ou que la connexion soit perdue.</translation>
    </message>
    <message>
        <source>Your game agrees with that of %1.</source>
        <translation>Votre partie concorde avec celle de %1.</translation>
    </message>
    <message>
        <source>No game has been offered.</source>
        <translation>Aucune partie n’a été proposée.</translation>
    </message>
    <message>
        <source>More than %1 steps are waiting for the game.</source>
        <translation>Plus de %1 étapes attendent la partie.</translation>
    </message>
    <message>
        <source>A log cannot have more than %1 steps.</source>
        <translation>Un journal ne peut pas avoir plus de %1 étapes.</translation>
    </message>
    <message>
        <source>That crossing is not open. Another player may have settled it.</source>
        <translation>Ce croisement n’est pas en suspens. Un autre joueur l’a peut-être tranché.</translation>
    </message>
    <message>
        <source>A line of more than %1 bytes has arrived.</source>
        <translation>Une ligne de plus de %1 octets est arrivée.</translation>
    </message>
    <message>
        <source>a packed message</source>
        <translation>un message compressé</translation>
    </message>
    <message>
        <source>A message would unpack to more than %1 bytes.</source>
        <translation>Un message ferait plus de %1 octets une fois décompressé.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address. Write a computer&apos;s name or number and a port, as in 192.168.1.20:5050.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse. Écrivez le nom ou le numéro d’un ordinateur et un port, comme 192.168.1.20:5050.</translation>
    </message>
    <message>
        <source>Live play needs the game&apos;s module, which was not found.</source>
        <translation>Le jeu en direct a besoin du module de la partie, qui est introuvable.</translation>
    </message>
    <message>
        <source>A network password is one word without spaces.</source>
        <translation>Un mot de passe réseau est un seul mot sans espaces.</translation>
    </message>
    <message>
        <source>%1 could not be reached. %2</source>
        <translation>%1 n’a pas pu être joint. %2</translation>
    </message>
    <message>
        <source>The other end does not answer.</source>
        <translation>L’autre bout ne répond pas.</translation>
    </message>
    <message>
        <source>To listen, give this computer&apos;s number and not its name. 127.0.0.1 is for this computer alone, and 0.0.0.0 for every network.</source>
        <translation>Pour écouter, donnez le numéro de cet ordinateur et non son nom. 127.0.0.1 vaut pour cet ordinateur seul, et 0.0.0.0 pour tous les réseaux.</translation>
    </message>
    <message>
        <source>Cannot listen on %1: %2.</source>
        <translation>Impossible d’écouter sur %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 (locked): %2</source>
        <translation>%1 (verrouillé)&#xa0;: %2</translation>
    </message>
    <message>
        <source>What %1 held before is kept as %2.</source>
        <translation>Ce que %1 contenait est conservé sous %2.</translation>
    </message>
    <message>
        <source>This order needs a game. Name a room with --room.</source>
        <translation>Cet ordre a besoin d’une partie. Nommez un salon avec --room.</translation>
    </message>
    <message>
        <source>Nobody in the room has sent a game.</source>
        <translation>Personne dans le salon n’a envoyé de partie.</translation>
    </message>
    <message>
        <source>The room &quot;%1&quot; is not there, or is locked.</source>
        <translation>Le salon «&#xa0;%1&#xa0;» n’existe pas, ou il est verrouillé.</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) may not have reached the other players.</source>
        <translation>
            <numerusform>%n étape n’est peut-être pas parvenue aux autres joueurs.</numerusform>
            <numerusform>%n étapes ne sont peut-être pas parvenues aux autres joueurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have done nothing here that could be undone.</source>
        <translation>Vous n’avez rien fait ici qui puisse être annulé.</translation>
    </message>
    <message>
        <source>The connection broke before the answer came.</source>
        <translation>La connexion a été coupée avant la réponse.</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Direct</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <translation>Vous regardez cette partie.</translation>
    </message>
    <message>
        <source>Take a Seat…</source>
        <translation>Prendre place…</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Regarder seulement</translation>
    </message>
    <message>
        <source>Join the Room</source>
        <translation>Entrer</translation>
    </message>
    <message>
        <source>One player&apos;s choice settles it for all.</source>
        <translation>Le choix d’un seul joueur tranche pour tous.</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Garder ma version</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>Prendre l’autre</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Play &amp;Live…</source>
        <translation>Jouer en &amp;direct…</translation>
    </message>
    <message>
        <source>&amp;How:</source>
        <translation>&amp;Comment&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Address:</source>
        <translation>&amp;Adresse&#xa0;:</translation>
    </message>
    <message>
        <source>Net&amp;work password:</source>
        <translation>Mot de passe &amp;réseau&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Open to:</source>
        <translation>&amp;Ouvert à&#xa0;:</translation>
    </message>
    <message>
        <source>Por&amp;t:</source>
        <translation>Por&amp;t&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Room:</source>
        <translation>&amp;Salon&#xa0;:</translation>
    </message>
    <message>
        <source>Our game</source>
        <translation>Notre partie</translation>
    </message>
    <message>
        <source>Join a server</source>
        <translation>Rejoindre un serveur</translation>
    </message>
    <message>
        <source>Host the open game on this computer</source>
        <translation>Héberger la partie ouverte sur cet ordinateur</translation>
    </message>
    <message>
        <source>Call a VASSAL peer, and take their game</source>
        <translation>Appeler un pair VASSAL et prendre sa partie</translation>
    </message>
    <message>
        <source>Call a VASSAL peer, and bring the open game</source>
        <translation>Appeler un pair VASSAL et apporter la partie ouverte</translation>
    </message>
    <message>
        <source>Join VASSAL&apos;s public server</source>
        <translation>Rejoindre le serveur public de VASSAL</translation>
    </message>
    <message>
        <source>Such as 192.168.1.20:5050</source>
        <translation>Par exemple 192.168.1.20:5050</translation>
    </message>
    <message>
        <source>This computer alone</source>
        <translation>Cet ordinateur seul</translation>
    </message>
    <message>
        <source>Anyone who can reach this computer</source>
        <translation>Quiconque peut joindre cet ordinateur</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>N’importe lequel de libre</translation>
    </message>
    <message>
        <source>Play %1 live</source>
        <translation>Jouer à %1 en direct</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>&amp;Make One Up for a New Game</source>
        <translation>En &amp;inventer un pour une nouvelle partie</translation>
    </message>
    <message>
        <source>Nothing in live play is encrypted. Whoever enters your room is sent the whole game, with all hands and every player&apos;s password, so use no password of value. Others see your name, and on VASSAL&apos;s servers your network address.</source>
        <translation>Rien n’est chiffré dans le jeu en direct. Quiconque entre dans votre salon reçoit toute la partie, avec toutes les mains et le mot de passe de chaque joueur&#xa0;; n’utilisez donc aucun mot de passe de valeur. Les autres voient votre nom et, sur les serveurs de VASSAL, votre adresse réseau.</translation>
    </message>
    <message>
        <source>Give the name by which the others will see you.</source>
        <translation>Donnez le nom sous lequel les autres vous verront.</translation>
    </message>
    <message>
        <source>The set-up &quot;%1&quot; stays as it is, since it is a log, is damaged or shares its name.</source>
        <translation>La mise en place «&#xa0;%1&#xa0;» reste telle quelle, car c’est un journal, elle est endommagée ou son nom n’est pas unique.</translation>
    </message>
    <message>
        <source>%1 has no predefined set-up that could be updated.</source>
        <translation>%1 n’a aucune mise en place prédéfinie qui puisse être mise à jour.</translation>
    </message>
    <message>
        <source>refresh takes a log at its end. For an earlier step, save that step first.</source>
        <translation>refresh prend un journal à sa fin. Pour une étape antérieure, enregistrez d’abord cette étape.</translation>
    </message>
    <message>
        <source>refresh needs -o with a name that ends in %1, or --dry-run.</source>
        <translation>refresh a besoin de -o avec un nom qui finit par %1, ou de --dry-run.</translation>
    </message>
    <message>
        <source>Nothing was written, since some state would be lost. To accept that, add --allow-loss.</source>
        <translation>Rien n’a été écrit, car un état serait perdu. Pour l’accepter, ajoutez --allow-loss.</translation>
    </message>
    <message>
        <source>Bring a save, a log&apos;s end or a module&apos;s set-ups up to the module&apos;s version</source>
        <translation>Mettre une sauvegarde, la fin d’un journal ou les mises en place d’un module à la version du module</translation>
    </message>
    <message>
        <source>Find a piece by its name if no slot has its gpid.</source>
        <translation>Trouver un pion par son nom si aucune entrée de palette n’a son gpid.</translation>
    </message>
    <message>
        <source>Also give each deck its new settings and place.</source>
        <translation>Donner aussi à chaque pioche ses nouveaux réglages et sa place.</translation>
    </message>
    <message>
        <source>Write even if some state cannot be kept.</source>
        <translation>Écrire même si un état ne peut pas être gardé.</translation>
    </message>
    <message>
        <source>Among the pieces that you cannot see, some state would be lost.</source>
        <translation>Parmi les pions que vous ne voyez pas, un état serait perdu.</translation>
    </message>
    <message>
        <source>It stays as it is, since the new version cannot keep it secret in the same way.</source>
        <translation>Il reste tel quel, car la nouvelle version ne peut pas le garder secret de la même façon.</translation>
    </message>
    <message>
        <source>It stays as it is, since the module has nothing that is clearly the same.</source>
        <translation>Il reste tel quel, car le module n’a rien qui soit clairement la même chose.</translation>
    </message>
    <message>
        <source>It gains: %1.</source>
        <translation>Il gagne&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It no longer has: %1.</source>
        <translation>Il n’a plus&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These change: %1.</source>
        <translation>Ceci change&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The state of these cannot be kept: %1.</source>
        <translation>L’état de ceci ne peut pas être gardé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Of what you can see: %1 updated, %2 the same, %3 left as they are, %4 with a loss.</source>
        <translation>Parmi ce que vous voyez&#xa0;: %1 mis à jour, %2 identiques, %3 laissés tels quels, %4 avec une perte.</translation>
    </message>
    <message>
        <source>A game can be updated only with its module, which was not found.</source>
        <translation>Une partie ne peut être mise à jour qu’avec son module, qui est introuvable.</translation>
    </message>
    <message>
        <source>Save the updated game</source>
        <translation>Enregistrer la partie mise à jour</translation>
    </message>
    <message>
        <source>Saved games (*.vsav)</source>
        <translation>Parties enregistrées (*.vsav)</translation>
    </message>
    <message>
        <source>-updated</source>
        <translation>-a-jour</translation>
    </message>
    <message>
        <source>Update the game to version %1</source>
        <translation>Mettre la partie à la version %1</translation>
    </message>
    <message>
        <source>Save as a New File…</source>
        <translation>Enregistrer dans un nouveau fichier…</translation>
    </message>
    <message>
        <source>Each piece takes on the traits that the module gives it now, and keeps its place and its state. Secret pieces are updated too, and stay secret. Your opponent needs the same version of the module.</source>
        <translation>Chaque pion prend les traits que le module lui donne maintenant, et garde sa place et son état. Les pions secrets sont mis à jour aussi, et restent secrets. Votre adversaire a besoin de la même version du module.</translation>
    </message>
    <message>
        <source>Find pieces by their &amp;names if the module has renumbered them</source>
        <translation>Trouver les pions par leur &amp;nom si le module les a renumérotés</translation>
    </message>
    <message>
        <source>Give &amp;decks their new settings and places</source>
        <translation>Donner aux &amp;pioches leurs nouveaux réglages et places</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Ce qui change</translation>
    </message>
    <message>
        <source>The pieces are still being compared.</source>
        <translation>La comparaison des pions est en cours.</translation>
    </message>
    <message>
        <source>Update the Game to Its Module…</source>
        <translation>Mettre la partie à la version du module…</translation>
    </message>
    <message>
        <source>This game was saved with version %1 of the module, and you have version %2.</source>
        <translation>Cette partie a été enregistrée avec la version %1 du module, et vous avez la version %2.</translation>
    </message>
    <message>
        <source>Update It…</source>
        <translation>La mettre à jour…</translation>
    </message>
    <message>
        <source>Doubled or missing gpid</source>
        <translation>Gpid en double ou manquant</translation>
    </message>
    <message>
        <source>Broken reference</source>
        <translation>Référence rompue</translation>
    </message>
    <message>
        <source>Unplayable in VASSAL</source>
        <translation>Injouable dans VASSAL</translation>
    </message>
    <message>
        <source>Piece of an older version</source>
        <translation>Pion d’une version antérieure</translation>
    </message>
    <message>
        <source>XML in UTF-16, or with elements inside entities, cannot be edited. Save the module once in VASSAL&apos;s editor.</source>
        <translation>Un XML en UTF-16, ou avec des éléments dans des entités, ne peut pas être modifié. Enregistrez le module une fois dans l’éditeur de VASSAL.</translation>
    </message>
    <message>
        <source>A module cannot hold text with a control character in it.</source>
        <translation>Un module ne peut pas contenir de texte avec un caractère de contrôle.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be any of %2, such as: %3.</source>
        <translation>«&#xa0;%1&#xa0;» peut en désigner %2, par exemple&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The module has no slot &quot;%1&quot;.</source>
        <translation>Le module n’a pas d’entrée de palette «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The module has no component &quot;%1&quot;.</source>
        <translation>Le module n’a pas de composant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Several slots have the gpid %1. Name one by its address, such as &quot;%2&quot;.</source>
        <translation>Plusieurs entrées de palette ont le gpid %1. Désignez-en une par son adresse, comme «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 comes from an extension, which cannot be edited here.</source>
        <translation>%1 vient d’une extension, qui ne peut pas être modifiée ici.</translation>
    </message>
    <message>
        <source>added</source>
        <translation>ajouté</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>retiré</translation>
    </message>
    <message>
        <source>moved from %1 to %2</source>
        <translation>déplacé de %1 à %2</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>modifié</translation>
    </message>
    <message>
        <source>%1 is a game, an extension or a board. Only a module can be edited.</source>
        <translation>%1 est une partie, une extension ou un plateau. Seul un module peut être modifié.</translation>
    </message>
    <message>
        <source>Its gpid &quot;%1&quot; is not a whole number.</source>
        <translation>Son gpid «&#xa0;%1&#xa0;» n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>Its gpid %1 is also that of %2.</source>
        <translation>Son gpid %1 est aussi celui de %2.</translation>
    </message>
    <message numerus="yes">
        <source>This is the first of %n slot(s) with no gpid, whose pieces cannot be refreshed.</source>
        <translation>
            <numerusform>C’est %n entrée de palette sans gpid, dont les pions ne peuvent pas être mis à jour.</numerusform>
            <numerusform>C’est la première de %n entrées de palette sans gpid, dont les pions ne peuvent pas être mis à jour.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 names what the module does not have. %2: &quot;%3&quot;.</source>
        <translation>%1 nomme ce que le module n’a pas. %2&#xa0;: «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>A later prototype has the same name, and is used in its place.</source>
        <translation>Un prototype plus loin a le même nom, et sert à sa place.</translation>
    </message>
    <message>
        <source>No BasicCommandEncoder stands before the first piece, so at-start pieces never appear.</source>
        <translation>Aucun BasicCommandEncoder ne précède le premier pion, donc les pions de départ n’apparaissent jamais.</translation>
    </message>
    <message>
        <source>No GlobalOptions stands before the first map, so that map is never shown.</source>
        <translation>Aucun GlobalOptions ne précède la première carte, donc elle n’est jamais affichée.</translation>
    </message>
    <message>
        <source>Its text is in a CDATA section, which VASSAL reads as empty.</source>
        <translation>Son texte est dans une section CDATA, que VASSAL lit comme vide.</translation>
    </message>
    <message>
        <source>It says that it has a saved game, and names none.</source>
        <translation>Elle dit avoir une partie enregistrée, et n’en nomme aucune.</translation>
    </message>
    <message>
        <source>It lacks parts that answer the mouse and the keys: %1.</source>
        <translation>Il lui manque des éléments qui répondent à la souris et aux touches&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It has no board.</source>
        <translation>Elle n’a pas de plateau.</translation>
    </message>
    <message>
        <source>%1 is a link. Put the file itself there.</source>
        <translation>%1 est un lien. Mettez-y le fichier lui-même.</translation>
    </message>
    <message>
        <source>This system takes two of the module&apos;s files for the same: %1</source>
        <translation>Ce système prend deux fichiers du module pour un seul&#xa0;: %1</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Prototype</source>
        <translation>Prototype</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Région</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Propriété</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Touche</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Pion</translation>
    </message>
    <message>
        <source>The new name is empty.</source>
        <translation>Le nouveau nom est vide.</translation>
    </message>
    <message>
        <source>VASSAL has a meaning of its own for &quot;%1&quot;, so its uses cannot be told apart.</source>
        <translation>«&#xa0;%1&#xa0;» a son propre sens dans VASSAL, donc ses emplois ne peuvent pas être distingués.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would be read as a formula.</source>
        <translation>«&#xa0;%1&#xa0;» serait lu comme une formule.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» est déjà pris.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one word, and so cannot stand in the formula of %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un seul mot, et ne peut donc pas figurer dans la formule de %2.</translation>
    </message>
    <message>
        <source>It is not for a designer to set.</source>
        <translation>Ce n’est pas au concepteur de le régler.</translation>
    </message>
    <message>
        <source>A zone needs at least three corners, as in 0,0;90,0;0,90.</source>
        <translation>Une zone a besoin d’au moins trois sommets, comme dans 0,0;90,0;0,90.</translation>
    </message>
    <message>
        <source>It must be at least 1.</source>
        <translation>Il faut au moins 1.</translation>
    </message>
    <message>
        <source>This kind of component has no name.</source>
        <translation>Ce type de composant n’a pas de nom.</translation>
    </message>
    <message>
        <source>&quot;at&quot; counts from 0.</source>
        <translation>«&#xa0;at&#xa0;» compte à partir de 0.</translation>
    </message>
    <message>
        <source>This cannot be done to the module itself.</source>
        <translation>Cela ne peut pas se faire sur le module lui-même.</translation>
    </message>
    <message>
        <source>It is not known where else this kind of component may go.</source>
        <translation>On ne sait pas où ce type de composant peut aller ailleurs.</translation>
    </message>
    <message>
        <source>The module has nothing of that name. %1: &quot;%2&quot;.</source>
        <translation>Le module n’a rien de ce nom. %1&#xa0;: «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>A gpid can only be set to &quot;new&quot;, since old pieces would turn into its new owner.</source>
        <translation>Un gpid ne peut être mis qu’à «&#xa0;new&#xa0;», car d’anciens pions deviendraient son nouveau titulaire.</translation>
    </message>
    <message>
        <source>A component cannot go inside itself.</source>
        <translation>Un composant ne peut pas aller dans lui-même.</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Modifiés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Ajoutés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Retirés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Ignorés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not followed, so look at these yourself: %1</source>
        <translation>Non suivis, à vérifier vous-même&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Rien n’a changé.</translation>
    </message>
    <message>
        <source>There is no order &quot;%1&quot; for modules. The orders are: %2.</source>
        <translation>Il n’y a pas d’ordre «&#xa0;%1&#xa0;» pour les modules. Les ordres sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The module has no prototype &quot;%1&quot;.</source>
        <translation>Le module n’a pas de prototype «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No piece fits &quot;%1&quot;.</source>
        <translation>Aucun pion ne correspond à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Say what the order is for, with one of: slot, slots, prototype, component, where.</source>
        <translation>Dites sur quoi porte l’ordre, avec l’un de&#xa0;: slot, slots, prototype, component, where.</translation>
    </message>
    <message>
        <source>This order is for one component at a time.</source>
        <translation>Cet ordre porte sur un seul composant à la fois.</translation>
    </message>
    <message>
        <source>The order applies to none of its targets. %1: %2</source>
        <translation>L’ordre ne s’applique à aucune de ses cibles. %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>it may mean &quot;%1&quot;</source>
        <translation>cela peut désigner «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>a formula works the name out</source>
        <translation>une formule calcule le nom</translation>
    </message>
    <message>
        <source>it is in an extension or a log</source>
        <translation>c’est dans une extension ou un journal</translation>
    </message>
    <message>
        <source>%1 cannot hold this kind of component: %2.</source>
        <translation>%1 ne peut pas contenir ce type de composant&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Say with &quot;to&quot; where it goes, such as &quot;%1&quot;.</source>
        <translation>Dites avec «&#xa0;to&#xa0;» où cela va, par exemple «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 can have only one of these, and has it: %2.</source>
        <translation>%1 ne peut en avoir qu’un, et l’a déjà&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A module&apos;s file cannot be called &quot;%1&quot;.</source>
        <translation>Un fichier d’un module ne peut pas s’appeler «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>One name cannot stand for several files.</source>
        <translation>Un seul nom ne peut pas désigner plusieurs fichiers.</translation>
    </message>
    <message>
        <source>%1 is not a whole save or log.</source>
        <translation>%1 n’est pas une sauvegarde ou un journal complet.</translation>
    </message>
    <message>
        <source>%1 uses what would be gone. %2: &quot;%3&quot;.</source>
        <translation>%1 emploie ce qui disparaîtrait. %2&#xa0;: «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>An extension adds to %1, and would no longer find it.</source>
        <translation>Une extension complète %1, et ne le trouverait plus.</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Et %1 de plus.</translation>
    </message>
    <message>
        <source>Nothing was changed, since it would break these:</source>
        <translation>Rien n’a été modifié, car cela casserait ceci&#xa0;:</translation>
    </message>
    <message>
        <source>A trait places %1, and would find another piece of that name first.</source>
        <translation>Un trait place %1, et trouverait d’abord un autre pion de ce nom.</translation>
    </message>
    <message>
        <source>column %1 has no heading, or that of an earlier column.</source>
        <translation>la colonne %1 n’a pas de titre, ou a celui d’une colonne précédente.</translation>
    </message>
    <message>
        <source>It needs a column called gpid or name, and at least one more.</source>
        <translation>Il lui faut une colonne nommée gpid ou name, et au moins une autre.</translation>
    </message>
    <message>
        <source>an earlier row has the gpid %1 too. Leave it empty in the row of a new piece.</source>
        <translation>une ligne précédente a aussi le gpid %1. Laissez-le vide dans la ligne d’un nouveau pion.</translation>
    </message>
    <message>
        <source>no slot has the gpid %1. Leave it empty for a new piece.</source>
        <translation>aucune entrée de palette n’a le gpid %1. Laissez-le vide pour un nouveau pion.</translation>
    </message>
    <message>
        <source>its model is no piece that can be built.</source>
        <translation>son modèle n’est pas un pion qui puisse être construit.</translation>
    </message>
    <message>
        <source>a new piece needs a name.</source>
        <translation>un nouveau pion a besoin d’un nom.</translation>
    </message>
    <message>
        <source>a new piece needs a model. Name a slot in a column called model, or a place that has pieces.</source>
        <translation>un nouveau pion a besoin d’un modèle. Nommez une entrée de palette dans une colonne model, ou un emplacement qui a des pions.</translation>
    </message>
    <message>
        <source>the image &quot;%1&quot; is neither in the module nor beside the table.</source>
        <translation>l’image «&#xa0;%1&#xa0;» n’est ni dans le module ni à côté du tableau.</translation>
    </message>
    <message>
        <source>the prototype &quot;%1&quot; comes with another one, and cannot be taken away alone.</source>
        <translation>le prototype «&#xa0;%1&#xa0;» vient avec un autre, et ne peut pas être retiré seul.</translation>
    </message>
    <message>
        <source>Trait %1 comes from the prototype &quot;%2&quot;. Change it there.</source>
        <translation>Le trait %1 vient du prototype «&#xa0;%2&#xa0;». Modifiez-le là.</translation>
    </message>
    <message>
        <source>There is no trait %1. They are numbered from 0 to %2.</source>
        <translation>Il n’y a pas de trait %1. Ils sont numérotés de 0 à %2.</translation>
    </message>
    <message>
        <source>It has no trait &quot;%1&quot; of its own. It has: %2.</source>
        <translation>Il n’a pas de trait «&#xa0;%1&#xa0;» en propre. Il a&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It has several traits &quot;%1&quot;. Give an index, or one of: %2.</source>
        <translation>Il a plusieurs traits «&#xa0;%1&#xa0;». Donnez un indice, ou l’un de&#xa0;: %2.</translation>
    </message>
    <message>
        <source>VASSAL cannot tell %1 from an earlier piece of the same name.</source>
        <translation>VASSAL ne peut pas distinguer %1 d’un pion précédent du même nom.</translation>
    </message>
    <message>
        <source>It is no piece and no prototype.</source>
        <translation>Ce n’est ni un pion ni un prototype.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no marker here, but comes from this trait: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un marqueur ici, mais vient de ce trait&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It has no property &quot;%1&quot;.</source>
        <translation>Il n’a pas de propriété «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Give &quot;field&quot; with &quot;value&quot;, or &quot;fields&quot;, or &quot;property&quot; with &quot;value&quot;.</source>
        <translation>Donnez «&#xa0;field&#xa0;» avec «&#xa0;value&#xa0;», ou «&#xa0;fields&#xa0;», ou «&#xa0;property&#xa0;» avec «&#xa0;value&#xa0;».</translation>
    </message>
    <message>
        <source>There is no trait &quot;%1&quot; to add. These can be added: %2.</source>
        <translation>Il n’y a pas de trait «&#xa0;%1&#xa0;» à ajouter. On peut ajouter&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The basic piece stays, and stays innermost.</source>
        <translation>Le pion de base reste, et reste tout à l’intérieur.</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>There is no kind of component called &quot;%1&quot;.</source>
        <translation>Il n’y a pas de type de composant nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni true ni false.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour such as 200,30,30 or #c81e1e.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une couleur comme 200,30,30 ou #c81e1e.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of these: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est aucun de ceux-ci&#xa0;: %2.</translation>
    </message>
    <message>
        <source>In %1, a bracket or a quotation mark is not closed.</source>
        <translation>Dans %1, une parenthèse ou un guillemet n’est pas fermé.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une touche.</translation>
    </message>
    <message>
        <source>It takes one value.</source>
        <translation>Il prend une seule valeur.</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;. The fields are: %2.</source>
        <translation>Il n’y a pas de champ «&#xa0;%1&#xa0;». Les champs sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>To a point</source>
        <translation>Vers un point</translation>
    </message>
    <message>
        <source>To a grid location</source>
        <translation>Vers une case de la grille</translation>
    </message>
    <message>
        <source>To a zone</source>
        <translation>Vers une zone</translation>
    </message>
    <message>
        <source>To a region</source>
        <translation>Vers une région</translation>
    </message>
    <message>
        <source>To any matching piece</source>
        <translation>Vers un pion correspondant</translation>
    </message>
    <message>
        <source>To the nearest matching piece</source>
        <translation>Vers le pion correspondant le plus proche</translation>
    </message>
    <message>
        <source>To the next matching piece</source>
        <translation>Vers le pion correspondant suivant</translation>
    </message>
    <message>
        <source>On top of the stack</source>
        <translation>Sur la pile</translation>
    </message>
    <message>
        <source>Under the stack</source>
        <translation>Sous la pile</translation>
    </message>
    <message>
        <source>Above this piece</source>
        <translation>Au-dessus de ce pion</translation>
    </message>
    <message>
        <source>Below this piece</source>
        <translation>Au-dessous de ce pion</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Only if selected</source>
        <translation>Seulement si sélectionné</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>This piece</source>
        <translation>Ce pion</translation>
    </message>
    <message>
        <source>All pieces</source>
        <translation>Tous les pions</translation>
    </message>
    <message>
        <source>All other pieces</source>
        <translation>Tous les autres pions</translation>
    </message>
    <message>
        <source>Numbers only</source>
        <translation>Nombres seulement</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Wraps around</source>
        <translation>Reboucle</translation>
    </message>
    <message>
        <source>Set to the amount</source>
        <translation>Mettre au montant</translation>
    </message>
    <message>
        <source>Add the amount</source>
        <translation>Ajouter le montant</translation>
    </message>
    <message>
        <source>Ask for a value</source>
        <translation>Demander une valeur</translation>
    </message>
    <message>
        <source>Offer a list</source>
        <translation>Proposer une liste</translation>
    </message>
    <message>
        <source>Menu %1</source>
        <translation>Menu %1</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Touche %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Amount or question %1</source>
        <translation>Montant ou question %1</translation>
    </message>
    <message>
        <source>Choices %1</source>
        <translation>Choix %1</translation>
    </message>
    <message>
        <source>Whole text</source>
        <translation>Texte entier</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) in %1 are kept secret by a player&apos;s password, which a module must not hold. Reveal them first.</source>
        <translation>
            <numerusform>%n pion de %1 est tenu secret par le mot de passe d’un joueur, qu’un module ne doit pas contenir. Révélez-le d’abord.</numerusform>
            <numerusform>%n pions de %1 sont tenus secrets par le mot de passe d’un joueur, qu’un module ne doit pas contenir. Révélez-les d’abord.</numerusform>
        </translation>
    </message>
    <message>
        <source>The new file finds the module&apos;s extensions only in a folder called %1.</source>
        <translation>Le nouveau fichier ne trouve les extensions du module que dans un dossier nommé %1.</translation>
    </message>
    <message>
        <source>Updating the set-ups</source>
        <translation>Mise à jour des mises en place</translation>
    </message>
    <message>
        <source>edit needs one module, or --blank.</source>
        <translation>edit a besoin d’un module, ou de --blank.</translation>
    </message>
    <message>
        <source>edit needs -o with a name that ends in .vmod, or --dry-run.</source>
        <translation>edit a besoin de -o avec un nom qui finit par .vmod, ou de --dry-run.</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Ordre %1</translation>
    </message>
    <message>
        <source>Change a module by a list of orders, or make a new one</source>
        <translation>Modifier un module par une liste d’ordres, ou en créer un</translation>
    </message>
    <message>
        <source>The orders, as a JSON list. With -, they are read from standard input.</source>
        <translation>Les ordres, en liste JSON. Avec -, ils sont lus sur l’entrée standard.</translation>
    </message>
    <message>
        <source>Begin with a new module that plays.</source>
        <translation>Partir d’un nouveau module jouable.</translation>
    </message>
    <message>
        <source>Leave the module&apos;s set-ups as they are.</source>
        <translation>Laisser les mises en place du module telles quelles.</translation>
    </message>
    <message>
        <source>The module to change.</source>
        <translation>Le module à modifier.</translation>
    </message>
    <message>
        <source>Turn a folder that unpack made into a save, a log or a module again</source>
        <translation>Refaire une sauvegarde, un journal ou un module à partir d’un dossier créé par unpack</translation>
    </message>
    <message>
        <source>Turn a save, a log or a module into a folder of editable files</source>
        <translation>Transformer une sauvegarde, un journal ou un module en dossier de fichiers modifiables</translation>
    </message>
    <message>
        <source>A save, a log or a module.</source>
        <translation>Une sauvegarde, un journal ou un module.</translation>
    </message>
    <message>
        <source>The module has nothing called &quot;%1&quot;.</source>
        <translation>Le module n’a rien qui s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>defined in</source>
        <translation>défini dans</translation>
    </message>
    <message>
        <source>used in</source>
        <translation>employé dans</translation>
    </message>
    <message>
        <source>perhaps used in</source>
        <translation>peut-être employé dans</translation>
    </message>
    <message>
        <source>Nothing uses it.</source>
        <translation>Rien ne l’emploie.</translation>
    </message>
    <message>
        <source>Each use of this prototype, image, property, key, map, zone or deck.</source>
        <translation>Chaque emploi de ce prototype, de cette image, propriété, touche, carte, zone ou pioche.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) in view differ from what the module now makes. The verb refresh lists them, and brings them up to date.</source>
        <translation>
            <numerusform>%n pion visible diffère de ce que le module produit maintenant. La commande refresh l’indique et le met à jour.</numerusform>
            <numerusform>%n pions visibles diffèrent de ce que le module produit maintenant. La commande refresh les énumère et les met à jour.</numerusform>
        </translation>
    </message>
    <message>
        <source>The modules do not differ.</source>
        <translation>Les modules ne diffèrent pas.</translation>
    </message>
    <message>
        <source>What differs between two saves, two steps or two modules</source>
        <translation>Ce qui diffère entre deux sauvegardes, deux étapes ou deux modules</translation>
    </message>
    <message>
        <source>%1 is a game, an extension or a board. Choose another name.</source>
        <translation>%1 est une partie, une extension ou un plateau. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>This picture cannot be written as %1. Choose a name that ends in .png.</source>
        <translation>Cette image ne peut pas être écrite en %1. Choisissez un nom qui finit par .png.</translation>
    </message>
    <message>
        <source>The text is not UTF-8, and was read as %1.</source>
        <translation>Le texte n’est pas en UTF-8 et a été lu comme %1.</translation>
    </message>
    <message>
        <source>The maps are: %1.</source>
        <translation>Les cartes sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>None of the attackers can attack %1.</source>
        <translation>Aucun des attaquants ne peut attaquer %1.</translation>
    </message>
    <message>
        <source>%1 is no enemy of the attackers.</source>
        <translation>%1 n’est pas un ennemi des attaquants.</translation>
    </message>
    <message>
        <source>It is an enemy&apos;s unit. If it retreats, give the move &quot;as&quot;: &quot;retreat&quot;.</source>
        <translation>C’est une unité ennemie. Si elle recule, ajoutez &quot;as&quot;: &quot;retreat&quot; au déplacement.</translation>
    </message>
    <message>
        <source>No result of a combat moves a unit so far.</source>
        <translation>Aucun résultat de combat ne déplace une unité aussi loin.</translation>
    </message>
    <message>
        <source>%1 has no hexes or squares to read terrain from.</source>
        <translation>%1 n’a ni hexagones ni cases dont lire le terrain.</translation>
    </message>
    <message>
        <source>Reading the map&apos;s art</source>
        <translation>Lecture de l’image de la carte</translation>
    </message>
    <message>
        <source>give &quot;sources&quot;, &quot;source_pieces&quot; or both.</source>
        <translation>indiquez &quot;sources&quot;, &quot;source_pieces&quot; ou les deux.</translation>
    </message>
    <message>
        <source>give a number of steps, &quot;all&quot; or &quot;exchange&quot;.</source>
        <translation>indiquez un nombre de pas, &quot;all&quot; ou &quot;exchange&quot;.</translation>
    </message>
    <message>
        <source>The PDF has the pages 1 to %1.</source>
        <translation>Le PDF a les pages 1 à %1.</translation>
    </message>
    <message>
        <source>Warning: that is few for %1 pages, so the book has no rule numbers or its text was misread. Cite it by page, and look at the pages with &quot;picture&quot;.</source>
        <translation>Avertissement&#xa0;: c’est peu pour %1 pages. Le livre n’a donc pas de numéros de règle, ou son texte a été mal lu. Citez-le par page et regardez les pages avec &quot;picture&quot;.</translation>
    </message>
    <message>
        <source>not modelled</source>
        <translation>non modélisé</translation>
    </message>
    <message>
        <source>The sequence of play, by the names on the module&apos;s turn track if it has them.</source>
        <translation>La séquence de jeu, avec les noms du compte-tours du module s’il en a.</translation>
    </message>
    <message>
        <source>Blank cells were read as -, for no effect.</source>
        <translation>Les cellules vides ont été lues comme -, sans effet.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; was left out.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» a été ignorée.</translation>
    </message>
    <message>
        <source>%1 is no straight row of hexes.</source>
        <translation>%1 n’est pas une rangée droite d’hexagones.</translation>
    </message>
    <message>
        <source>%1 is a save, and only logs can follow the first file. Give each save in a call of its own.</source>
        <translation>%1 est une sauvegarde, et seuls des journaux peuvent suivre le premier fichier. Donnez chaque sauvegarde dans un appel à part.</translation>
    </message>
    <message>
        <source>--side needs your password in the environment variable HEXLENS_PASSWORD.</source>
        <translation>--side demande votre mot de passe dans la variable d’environnement HEXLENS_PASSWORD.</translation>
    </message>
    <message>
        <source>The order &quot;phase&quot; needs the pack&apos;s section &quot;phases&quot;.</source>
        <translation>L’ordre &quot;phase&quot; demande la section &quot;phases&quot; du pack.</translation>
    </message>
    <message>
        <source>There is no phase &quot;%1&quot;. The phases are: %2.</source>
        <translation>Il n’y a pas de phase «&#xa0;%1&#xa0;». Les phases sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>--json does not go with --csv or --sheet.</source>
        <translation>--json ne va pas avec --csv ou --sheet.</translation>
    </message>
    <message>
        <source>This is the start of the log. --step end gives its end.</source>
        <translation>Ceci est le début du journal. --step end en donne la fin.</translation>
    </message>
    <message>
        <source>As a table for a spreadsheet, with a column for each property.</source>
        <translation>En table pour un tableur, avec une colonne par propriété.</translation>
    </message>
    <message>
        <source>attack %1</source>
        <extracomment>A noun: %1 is added to the strength.</extracomment>
        <translation>attaque %1</translation>
    </message>
    <message>
        <source>defence %1</source>
        <translation>défense %1</translation>
    </message>
    <message>
        <source>A mark has the form woods=0304,0305 or river=0304|0305, not &quot;%1&quot;.</source>
        <translation>Une marque a la forme woods=0304,0305 ou river=0304|0305, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No hex was guessed. Mark a few of each kind, the map&apos;s default too.</source>
        <translation>Aucun hexagone n’a été deviné. Marquez-en quelques-uns de chaque sorte, le terrain par défaut aussi.</translation>
    </message>
    <message>
        <source>Guessed hexes: %1.</source>
        <translation>Hexagones devinés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No hexside was guessed. Mark a few of each kind, and some as &quot;none&quot;.</source>
        <translation>Aucun côté d’hexagone n’a été deviné. Marquez-en quelques-uns de chaque sorte, et certains comme &quot;none&quot;.</translation>
    </message>
    <message>
        <source>Guessed hexsides: %1.</source>
        <translation>Côtés d’hexagone devinés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Mark these next:</source>
        <translation>Marquez ceux-ci ensuite&#xa0;:</translation>
    </message>
    <message>
        <source>%1: %2, or %3</source>
        <extracomment>A hex, its guessed terrain, and the next most likely.</extracomment>
        <translation>%1&#xa0;: %2, ou %3</translation>
    </message>
    <message>
        <source>Give either &quot;mark&quot; or &quot;list&quot;.</source>
        <translation>Indiquez soit &quot;mark&quot;, soit &quot;list&quot;.</translation>
    </message>
    <message>
        <source>For terrain: what these hexes or hexsides are. It may be given several times.</source>
        <translation>Pour terrain&#xa0;: ce que sont ces hexagones ou côtés d’hexagone. Peut être donné plusieurs fois.</translation>
    </message>
    <message>
        <source>For terrain: list every place with its centre and terrain, and guess nothing.</source>
        <translation>Pour terrain&#xa0;: lister chaque lieu avec son centre et son terrain, sans rien deviner.</translation>
    </message>
    <message>
        <source>For terrain: also draw the places to mark next, as PNG.</source>
        <translation>Pour terrain&#xa0;: dessiner aussi les lieux à marquer ensuite, en PNG.</translation>
    </message>
    <message>
        <source>picture needs -o, with the name of the PNG file to write.</source>
        <translation>picture demande -o, avec le nom du fichier PNG à écrire.</translation>
    </message>
    <message>
        <source>Only the part around this hex or piece.</source>
        <translation>Seulement la partie autour de cet hexagone ou de ce pion.</translation>
    </message>
    <message>
        <source>With &quot;near&quot;: how many hexes. The default is 4.</source>
        <translation>Avec &quot;near&quot;&#xa0;: combien d’hexagones. La valeur par défaut est 4.</translation>
    </message>
    <message>
        <source>Leave the pieces out.</source>
        <translation>Omettre les pions.</translation>
    </message>
    <message>
        <source>Lay the pack&apos;s terrain over the map, to check it.</source>
        <translation>Superposer le terrain du pack à la carte, pour le vérifier.</translation>
    </message>
    <message>
        <source>In place of a map: a sheet or chart of the pack, an image of the module, or a PDF.</source>
        <translation>À la place d’une carte&#xa0;: une planche ou un tableau du pack, une image du module ou un PDF.</translation>
    </message>
    <message>
        <source>The page of that PDF. The default is 1.</source>
        <translation>La page de ce PDF. La valeur par défaut est 1.</translation>
    </message>
    <message>
        <source>A picture as an agent gets it: a map with names, tags and the pack&apos;s terrain</source>
        <translation>Une image telle qu’un agent la reçoit&#xa0;: une carte avec les noms, les étiquettes et le terrain du pack</translation>
    </message>
    <message>
        <source>The sides are in the module, which was not found. Name it with --module.</source>
        <translation>Les camps sont dans le module, qui est introuvable. Indiquez-le avec --module.</translation>
    </message>
    <message>
        <source>Turn %1, %2</source>
        <extracomment>%1 is the number of a turn, and %2 a phase.</extracomment>
        <translation>Tour %1, %2</translation>
    </message>
    <message>
        <source>The phase is not known. The order &quot;phase&quot; sets it.</source>
        <translation>La phase n’est pas connue. L’ordre &quot;phase&quot; la fixe.</translation>
    </message>
    <message>
        <source>out of supply</source>
        <translation>non ravitaillé</translation>
    </message>
    <message>
        <source>The pack&apos;s section &quot;supply&quot; has no rule for the side of %1.</source>
        <translation>La section &quot;supply&quot; du pack n’a pas de règle pour le camp de %1.</translation>
    </message>
    <message>
        <source>%1 can trace no line of supply from %2.</source>
        <translation>%1 ne peut tracer aucune ligne de ravitaillement depuis %2.</translation>
    </message>
    <message>
        <source>%1 is in supply: %2.</source>
        <translation>%1 est ravitaillé&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A unit&apos;s shortest line of supply, if it has one</source>
        <translation>La plus courte ligne de ravitaillement d’une unité, si elle en a une</translation>
    </message>
    <message>
        <source>As if the unit stood in this hex.</source>
        <translation>Comme si l’unité était dans cet hexagone.</translation>
    </message>
    <message>
        <source>&quot;dx&quot; and &quot;dy&quot; go without &quot;to&quot;, &quot;x&quot;, &quot;y&quot; and &quot;map&quot;.</source>
        <translation>&quot;dx&quot; et &quot;dy&quot; vont sans &quot;to&quot;, &quot;x&quot;, &quot;y&quot; ni &quot;map&quot;.</translation>
    </message>
    <message>
        <source>&quot;dx&quot; and &quot;dy&quot; move pieces that lie together. Give an order for each place.</source>
        <translation>&quot;dx&quot; et &quot;dy&quot; déplacent des pions qui sont ensemble. Donnez un ordre par lieu.</translation>
    </message>
    <message>
        <source>Give the phase&apos;s name in &quot;to&quot;, and the number of the &quot;turn&quot;.</source>
        <translation>Indiquez le nom de la phase dans &quot;to&quot; et le numéro du tour dans &quot;turn&quot;.</translation>
    </message>
    <message>
        <source>In %1, a single = compares nothing. Write ==.</source>
        <translation>Dans %1, un seul = ne compare rien. Écrivez ==.</translation>
    </message>
    <message>
        <source>No piece in view has the property &quot;%1&quot;, so it counts as empty. If it is a text, put it in quotes.</source>
        <translation>Aucun pion visible n’a la propriété «&#xa0;%1&#xa0;», qui compte donc comme vide. Si c’est un texte, mettez-le entre guillemets.</translation>
    </message>
    <message>
        <source>the header has no column %1.</source>
        <translation>l’en-tête n’a pas de colonne %1.</translation>
    </message>
    <message>
        <source>If it is on another of the map&apos;s boards, name a saved game that uses that board.</source>
        <translation>S’il est sur un autre plateau de la carte, indiquez une sauvegarde qui utilise ce plateau.</translation>
    </message>
    <message>
        <source>this Hexlens was built without Qt PDF. Save the rulebook as text or HTML, and add that.</source>
        <translation>ce Hexlens a été compilé sans Qt PDF. Enregistrez le livret de règles en texte ou en HTML, puis ajoutez ce fichier.</translation>
    </message>
    <message>
        <source>Further rows without an answer: %1.</source>
        <translation>Autres lignes sans réponse&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No unit is in view in %1.</source>
        <translation>Aucune unité n’est en vue en %1.</translation>
    </message>
    <message>
        <source>line %1 is longer than a million characters.</source>
        <translation>la ligne %1 dépasse un million de caractères.</translation>
    </message>
    <message>
        <source>This Hexlens was built without a keyring, so it asks for the password once at each start.</source>
        <translation>Ce Hexlens a été compilé sans trousseau et demande donc le mot de passe une fois à chaque démarrage.</translation>
    </message>
    <message>
        <source>Clear the Search</source>
        <translation>Effacer la recherche</translation>
    </message>
</context>
<context>
    <name>hexlens::Trait</name>
    <message>
        <source>Unknown trait</source>
        <translation>Trait inconnu</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Cloner</translation>
    </message>
    <message>
        <source>Place marker</source>
        <translation>Placer un marqueur</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Send to location</source>
        <translation>Envoyer vers un lieu</translation>
    </message>
    <message>
        <source>Return to deck</source>
        <translation>Remettre dans la pioche</translation>
    </message>
    <message>
        <source>Move fixed distance</source>
        <translation>Déplacement fixe</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Déclencheur</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Global key command</source>
        <translation>Commande clavier globale</translation>
    </message>
    <message>
        <source>Global hotkey</source>
        <translation>Raccourci global</translation>
    </message>
    <message>
        <source>Set global property</source>
        <translation>Définir une propriété globale</translation>
    </message>
    <message>
        <source>Set piece property</source>
        <translation>Définir une propriété de pion</translation>
    </message>
    <message>
        <source>Play sound</source>
        <translation>Jouer un son</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Désélectionner</translation>
    </message>
    <message>
        <source>Action button</source>
        <translation>Bouton d’action</translation>
    </message>
    <message>
        <source>Multi-location command</source>
        <translation>Commande sur plusieurs lieux</translation>
    </message>
    <message>
        <source>Basic piece</source>
        <translation>Pion de base</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pile</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marqueur</translation>
    </message>
    <message>
        <source>Dynamic property</source>
        <translation>Propriété dynamique</translation>
    </message>
    <message>
        <source>Calculated property</source>
        <translation>Propriété calculée</translation>
    </message>
    <message>
        <source>Basic name</source>
        <translation>Nom de base</translation>
    </message>
    <message>
        <source>Translatable message</source>
        <translation>Message traduisible</translation>
    </message>
    <message>
        <source>Property sheet</source>
        <translation>Fiche de propriétés</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Feuille de calcul</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>Prototype</source>
        <translation>Prototype</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Mark when moved</source>
        <translation>Marque de déplacement</translation>
    </message>
    <message>
        <source>Movement trail</source>
        <translation>Trace de déplacement</translation>
    </message>
    <message>
        <source>Area of effect</source>
        <translation>Zone d’effet</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Bordure</translation>
    </message>
    <message>
        <source>Text label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Calque</translation>
    </message>
    <message>
        <source>Mat</source>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Mat cargo</source>
        <translation>Élément de tapis</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>Attache</translation>
    </message>
    <message>
        <source>Does not stack</source>
        <translation>Non empilable</translation>
    </message>
    <message>
        <source>Restricted access</source>
        <translation>Accès restreint</translation>
    </message>
    <message>
        <source>Restrict commands</source>
        <translation>Commandes restreintes</translation>
    </message>
    <message>
        <source>Submenu</source>
        <translation>Sous-menu</translation>
    </message>
    <message>
        <source>Menu separator</source>
        <translation>Séparateur de menu</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Pivot</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Masque</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Invisible</translation>
    </message>
    <message>
        <source>Concealable</source>
        <translation>Dissimulable</translation>
    </message>
    <message>
        <source>Concealment counter</source>
        <translation>Pion de dissimulation</translation>
    </message>
    <message>
        <source>Back of the counter</source>
        <translation>Verso du pion</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Tourelle</translation>
    </message>
    <message>
        <source>Coloured box</source>
        <translation>Cadre coloré</translation>
    </message>
    <message>
        <source>Place DM</source>
        <translation>Placer un DM</translation>
    </message>
    <message>
        <source>Place acquisition</source>
        <translation>Placer une acquisition</translation>
    </message>
</context>
<context>
    <name>hexlens::ViewActions</name>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>&amp;Fit the Map</source>
        <translation>&amp;Ajuster à la fenêtre</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>Taille ré&amp;elle</translation>
    </message>
    <message>
        <source>&amp;Go to a Hex…</source>
        <translation>Aller à un &amp;hexagone…</translation>
    </message>
    <message>
        <source>Ne&amp;xt Map</source>
        <translation>Carte &amp;suivante</translation>
    </message>
    <message>
        <source>Pre&amp;vious Map</source>
        <translation>&amp;Carte précédente</translation>
    </message>
    <message>
        <source>G&amp;rid Lines</source>
        <translation>&amp;Grille</translation>
    </message>
    <message>
        <source>Hex &amp;Names</source>
        <translation>&amp;Noms des hexagones</translation>
    </message>
    <message>
        <source>Go to a hex</source>
        <translation>Aller à un hexagone</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Aller</translation>
    </message>
    <message>
        <source>&amp;Hex, region or zone:</source>
        <translation>&amp;Hexagone, région ou zone&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>Cart&amp;e</translation>
    </message>
    <message>
        <source>&amp;Split the View</source>
        <translation>&amp;Diviser la vue</translation>
    </message>
    <message>
        <source>Give This Map a &amp;Window of Its Own</source>
        <translation>Ouvrir cette carte dans sa propre f&amp;enêtre</translation>
    </message>
    <message>
        <source>In Play, Show My Hand &amp;Under the Board</source>
        <translation>En jeu, montrer ma &amp;main sous le plateau</translation>
    </message>
</context>
<context>
    <name>hexlens::ViewpointSwitch</name>
    <message>
        <source>&amp;Observer</source>
        <translation>&amp;Observateur</translation>
    </message>
    <message>
        <source>&amp;Player…</source>
        <translation>&amp;Joueur…</translation>
    </message>
    <message>
        <source>&amp;Referee…</source>
        <translation>&amp;Arbitre…</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>Point de vue</translation>
    </message>
    <message>
        <source>Who is looking, and so which secrets show</source>
        <translation>Qui regarde, et donc quels secrets sont visibles</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>Arbitre</translation>
    </message>
    <message>
        <source>Observer</source>
        <translation>Observateur</translation>
    </message>
    <message>
        <source>Referee&apos;s view: every player&apos;s secrets are showing.</source>
        <translation>Vue de l’arbitre&#xa0;: les secrets de tous les joueurs sont visibles.</translation>
    </message>
    <message>
        <source>Hide the Secrets</source>
        <translation>Cacher les secrets</translation>
    </message>
    <message>
        <source>Look as a player</source>
        <translation>Voir en tant que joueur</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Without a password you are an observer.</source>
        <translation>Sans mot de passe, vous êtes observateur.</translation>
    </message>
    <message>
        <source>Nobody with that password has a side in this game. You see only what was hidden with it.</source>
        <translation>Personne ne tient de camp avec ce mot de passe dans cette partie. Vous ne voyez que ce qui a été caché avec lui.</translation>
    </message>
    <message>
        <source>Look as the referee</source>
        <translation>Voir en tant qu’arbitre</translation>
    </message>
    <message>
        <source>Show Everything</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>The referee sees all masked and hidden pieces, all hands, the order of the decks and all private notes. If you are playing this game, that is cheating.</source>
        <translation>L’arbitre voit tous les pions masqués et cachés, toutes les mains, l’ordre des pioches et toutes les notes privées. Si vous jouez cette partie, c’est de la triche.</translation>
    </message>
    <message>
        <source>Not yet seated</source>
        <translation>Pas encore à la table</translation>
    </message>
    <message>
        <source>Give the password that is in your VASSAL preferences.</source>
        <translation>Donnez le mot de passe qui figure dans vos préférences de VASSAL.</translation>
    </message>
</context>
<context>
    <name>hexlens::WarningsPanel</name>
    <message>
        <source>Warnings</source>
        <translation>Avertissements</translation>
    </message>
    <message>
        <source>Check the whole module too</source>
        <translation>Vérifier aussi tout le module</translation>
    </message>
    <message>
        <source>Nothing is missing or damaged.</source>
        <translation>Rien n’est manquant ni endommagé.</translation>
    </message>
</context>
</TS>
