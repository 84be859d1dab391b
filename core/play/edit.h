#pragma once

#include "core/codec/save_file.h"
#include "core/game/game_view.h"
#include "core/play/chance.h"
#include "core/play/hand/editable_fields.h"
#include "core/play/order.h"

/// An `Order` goes to its planner, which writes commands into a `Draft`, and comes back as an `Edit`.
/// An order in play goes to the `Automation` instead, which hands keys to the pieces' traits and
/// writes into a `Draft` too. Planning changes no game: a `Session` adds the edit to its history.
namespace hexlens {

/// Something that the module asks the player.
struct Prompt {
    QString text;
    QString value{}; ///< the present one
    ValueRule rule{};

    Result<QString> accept(const QString& answer) const;
};

/// An order as the commands that VASSAL would log for it.
struct Edit {
    QString title; ///< such as "Move 1st Foot", as the editor sees the piece
    Step step;     ///< without commands if the order changes nothing
    /// If there are any, the step is void. Plan the order again with their answers added.
    QList<Prompt> questions{};
    bool usesChance = false;
    bool drawsCard = false;                    ///< or shows in another way what a face-down deck holds
    QStringList warnings{};                    ///< faults of the module that were passed over
    std::optional<QList<PieceId>> selection{}; ///< what VASSAL would leave selected
};

struct EditStyle {
    ChainForm form = ChainForm::Nested;
    /// New pieces and stacks are numbered from it, and delayed notes are dated by it.
    QDateTime time = QDateTime::currentDateTime();
    Chance chance = systemChance();
};

/// Checks an order against what the viewpoint may see. An edit by hand fires none of the module's
/// automation, and its chat report tells only what an observer could see.
Result<Edit> planEdit(const GameState& state, const Viewpoint& viewpoint, const Order& order,
                      const EditStyle& style = {});

} // namespace hexlens
