#pragma once

#include "core/play/action.h"
#include "core/play/vasl_orders.h"

namespace hexlens {

enum class Mode : std::uint8_t {
    ByHand, ///< whatever the module's menus allow, and with none of its automation
    InPlay, ///< with the player's rights, and the module's automation answers
};

/// One thing that is asked of a game, and how it is to be done.
struct Order {
    using What =
        std::variant<order::Move, order::Restack, order::SetField, order::SetStored, order::Add, order::Clone,
                     order::Delete, order::SetGlobal, order::SetTurn, order::SetNote, order::Say,
                     order::Report, order::FreeSide, order::HandOver, order::Record, order::SetBoards,
                     order::RemoveMarkers, order::Artillery, order::Link, order::SetScenario, order::SetShade,
                     action::Choose, action::Drag, action::Draw, action::Press, action::Join, action::Start,
                     action::SetOption, action::LoadDeck, action::SaveDeck>;

    template <std::convertible_to<What> Kind>
    Q_IMPLICIT Order(Kind kind, Mode how = Mode::ByHand, QStringList given = {})
        : what(std::move(kind)), mode(how), answers(std::move(given))
    {
    }

    /// What the module's automation is given, or none if the order is carried out by hand.
    std::optional<order::Play> played() const;

    What what;
    /// It matters to moves, new pieces, restacking and the turn. An `action` can only be played,
    /// and every other order only be done by hand.
    Mode mode;
    QStringList answers; ///< to the module's questions, in order
};

/// Moves in play that follow each other become one drag, which the module answers once.
QList<Order> withMovesJoined(const QList<Order>& orders);

} // namespace hexlens
