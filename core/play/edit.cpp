#include "core/play/edit.h"

#include "core/base/limits.h"
#include "core/play/planners.h"

namespace hexlens {
namespace {

Result<QString> planByHand(Draft& draft, const Order& order)
{
    return std::visit(
        [&]<typename Kind>(const Kind& wanted) -> Result<QString> {
            if constexpr (action::isOnlyPlayed<Kind>)
                Q_UNREACHABLE();
            else
                return plan(draft, wanted);
        },
        order.what);
}

} // namespace

void OwnEffects::append(const OwnEffects& later)
{
    preferences.insert(later.preferences);
    switches += later.switches;
    peekedAt += later.peekedAt;
    sounds += later.sounds;
    hotkeys += later.hotkeys;
    if (!later.savedDeck.isEmpty())
        savedDeck = later.savedDeck;
}

Result<QString> Prompt::accept(const QString& answer) const
{
    // It would be worked out on the true state, and so could ask about any secret.
    if (answer != value && rule.choices.isEmpty() && answer.trimmed().startsWith(u'{'))
        return fail(Tr::tr("An answer cannot be a formula in braces."));
    return rule.accept(answer);
}

Result<Edit> planEdit(const GameState& state, const Viewpoint& viewpoint, const Order& order,
                      const EditStyle& style)
{
    // No order adds more than a copy and two stacks for each piece.
    if (3 * state.entities.count() + 3 >= limits::entities)
        return fail(Tr::tr("The game has too many pieces and stacks to be edited."));
    Draft draft(state, viewpoint, style);
    const std::optional<order::Play> played = order.played();
    const Result<QString> title = played ? plan(draft, *played) : planByHand(draft, order);
    Result<Edit> edit = title ? draft.finish(*title) : fail(title.error());
    return !edit && draft.hasActedOnChance() ? draft.stoppedBy(edit.error()) : edit;
}

} // namespace hexlens
