#pragma once

#include "core/codec/save_file.h"
#include "core/game/game_view.h"
#include "core/play/chance.h"
#include "core/play/hand/editable_fields.h"
#include "core/play/order.h"

#include <QRect>

/// An `Order` goes to its planner, which writes commands into a `Draft`, and comes back as an `Edit`.
/// An order in play goes to the `Automation` instead, which hands keys to the pieces' traits and
/// writes into a `Draft` too. Planning changes no game: a `Session` adds the edit to its history.
namespace hexlens {

class ImageStore;

/// What an action changes for its own player alone. None of it goes into a file.
struct OwnEffects {
    ModulePreferences preferences{};
    QList<ViewSwitch> switches{};
    QList<Handle> peekedAt{};
    QStringList sounds{}; ///< that the opponent does not get
    QList<Key> hotkeys{}; ///< each once, for the module's windows that they open
    QByteArray savedDeck{};

    void append(const OwnEffects& later);
};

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
    /// If there are any, plan the order again with their answers added. The step is then what must be kept if
    /// they are never answered, as with a `failure`.
    QList<Prompt> questions{};
    bool usesChance = false;
    bool drawsCard = false;                   ///< or shows in another way what a face-down deck holds
    QStringList warnings{};                   ///< faults of the module that were passed over
    std::optional<QList<Handle>> selection{}; ///< what VASSAL would leave selected
    /// Why the order stopped after it had rolled or drawn. Since that may tell how chance fell, the step must
    /// be kept. It changes nothing, and holds the chat up to there.
    std::optional<Error> failure{};
    OwnEffects own{};

    bool triesChance() const { return usesChance || drawsCard; }
};

/// A piece or a stack as a window has drawn it.
struct DrawnPile {
    QList<Handle> members;
    QRect area; ///< around its place
};

using DrawnPiles = std::unordered_map<Handle, DrawnPile>;

struct EditStyle {
    ChainForm form = ChainForm::Nested;
    /// New pieces and stacks are numbered from it, and delayed notes are dated by it.
    QDateTime time = QDateTime::currentDateTime();
    Chance chance = systemChance();
    /// Where a piece lands depends on the shapes of others. A store that is kept has measured them already.
    std::shared_ptr<ImageStore> images{};
    /// With these, a drop need not draw the piles that are far from it.
    std::function<DrawnPiles()> drawnPiles{};
};

/// Checks an order against what the viewpoint may see. An edit by hand fires none of the module's
/// automation, and its chat report tells only what an observer could see.
Result<Edit> planEdit(const GameState& state, const Viewpoint& viewpoint, const Order& order,
                      const EditStyle& style = {});

} // namespace hexlens
