#pragma once

#include "core/game/game_view.h"

#include <QJsonObject>

namespace hexlens {

/// A piece at one moment.
struct PieceSeen {
    QString name;
    Place place;
    QString map;
    QString location;
};

struct FieldChange {
    qsizetype trait;
    QString traitTitle;
    QString field;
    QString before;
    QString after;
};

/// How one piece differs. A piece that came into view has no `before`, and one that left it no `after`.
struct PieceChange {
    PieceId id;
    std::optional<PieceSeen> before;
    std::optional<PieceSeen> after;
    /// What a player would say of it, its name left out: "flips to Reduced".
    QStringList deeds{};
    QList<FieldChange> fields{};
    bool isRevealed = false;
    PieceId formerId{}; ///< if it had another, as it has when a mask comes on or off

    bool isOf(const PieceId& piece) const { return id == piece || formerId == piece; }
    bool isMove() const { return before && after && before->place != after->place; }
    /// False if only its place in a stack, or something that VASSAL keeps for itself, has changed.
    bool isNoticeable() const { return !before || !after || isMove() || !deeds.isEmpty(); }
    /// Where it is, or else where it was.
    const PieceSeen& latest() const;
};

/// A change to a deck, a property, the turn, the roster, a note, the boards or VASL's scenario.
struct OtherChange {
    enum class Kind : std::uint8_t { Deck, Property, Turn, Player, Note, Boards, Thread, Scenario };

    Kind kind;
    QString name;
    QString before;
    QString after;
    std::optional<Place> place{};
    QLine line{}; ///< of a thread
    PieceId deck{};
};

/// All that differs between two views of games of one module.
struct Changes {
    QList<PieceChange> pieces;
    QList<OtherChange> others;

    static Changes between(const GameView& before, const GameView& after);

    bool isNoticeable() const;
    QJsonObject toJson() const;
};

} // namespace hexlens
