#pragma once

#include "core/game/game_view.h"
#include "core/play/key.h"

#include <QJsonObject>

namespace hexlens {

/// One line of a piece's or a deck's menu. A submenu comes before its own lines.
struct MenuRow {
    enum class Kind : std::uint8_t {
        Command,
        Submenu,
        DrawSeveral, ///< this and the next are done by `action::Draw`
        DrawChosen,
        SaveDeck, ///< this and the next are done by the actions of their names
        LoadDeck,
    };

    qsizetype entry;
    QString text;
    bool isEnabled;
    Key key{};
    Kind kind = Kind::Command;
    QStringList path{}; ///< the submenus that it stands in
    bool followsSeparator = false;

    QJsonObject toJson() const;
};

/// By its name, in any letter case, or its id.
Result<const Entity*> findDeck(const GameView& view, const QString& name);

/// The right-click menu as this player's VASSAL would show it.
Result<QList<MenuRow>> menuOf(const GameState& truth, const Viewpoint& viewpoint, const PieceId& pieceOrDeck);

/// Whether one of the pieces listens to the key, with or without a menu entry.
bool isPieceKey(const GameState& truth, const Viewpoint& viewpoint, const QList<PieceId>& pieces,
                const Key& key);
/// Whether one of the module's buttons or decks listens to the key.
bool isHotkey(const GameState& truth, const Viewpoint& viewpoint, const Key& key);

/// Where a card goes that is put into a hand.
Place handPlace(const GameView& view, const MapDefinition& hand);

/// The cards of a deck that lets this player choose among them.
Result<QStringList> cardsToChoose(const GameState& truth, const Viewpoint& viewpoint, const PieceId& deck);

/// What a click on a piece's action button does.
struct PieceButton {
    Key key;
    bool opensMenu;
};

/// The buttons at a point, which is measured from the piece's position.
QList<PieceButton> buttonsAt(const Piece& shown, QPoint point);

} // namespace hexlens
