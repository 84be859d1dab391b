#pragma once

#include "core/base/xml.h"

#include <QPoint>
#include <QStringList>

#include <variant>

/// The pieces that a module offers, and the stacks and decks in which it sets them up.
namespace hexlens {

inline bool isPieceSlot(const Element& element)
{
    return element.is("PieceSlot") || element.is("CardSlot");
}

/// Defines one piece or card.
struct PieceSlot {
    QString name;
    QString gpid;       ///< the number by which a piece in a game knows its slot
    QString definition; ///< an Add command, whose prototypes are not yet expanded

    static PieceSlot read(const Element& element);
    /// Those below the element, at any depth.
    static QList<PieceSlot> allBelow(const Element& parent);
};

/// A place that the module gives for an at-start stack or a deck.
struct Site {
    QString name;
    QString board;
    QPoint position;                       ///< on that board, or from the map's padding
    std::optional<QString> gridLocation{}; ///< on that board; it counts for more than the position

    static Site of(const Element& element);
};

/// An at-start stack or a deck, with what a new game has in it.
struct SetupSite {
    Site site;
    QList<PieceSlot> pieces;            ///< bottom first
    std::optional<QByteArray> deckType; ///< as a save has it; none for a stack

    /// None if the element is neither.
    static std::optional<SetupSite> read(const Element& element);
};

/// An entry of a deck's menu that stays in the module, and is not saved with the deck.
struct DeckMenuCommand {
    /// Sends cards from the top to another deck. The texts are formulas.
    struct Send {
        QString deck;
        bool isDeckFormula;
        bool appliesMoveKey;
        std::optional<QString> limit;
        std::optional<QString> onlyIf;
        std::optional<QString> stopsAt;
        bool sendsStopper; ///< the card at which it stops goes too
    };
    struct SortRule {
        QString property;
        bool isDescending;
        bool isNumeric;
    };
    using Sort = QList<SortRule>; ///< the weightiest first

    QString text;
    QString hotkey;
    QString reportFormat;
    std::variant<Send, Sort> effect;

    /// None if the element is no such command.
    static std::optional<DeckMenuCommand> read(const Element& element);
};

} // namespace hexlens
