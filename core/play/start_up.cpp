#include "core/play/start_up.h"

#include "core/game/interpreter.h"

namespace hexlens {

StartedUp StartedUp::of(const GameState& truth, const Viewpoint& viewpoint, action::Start::Occasion occasion)
{
    StartedUp started{truth, viewpoint};
    if (truth.module->controls().startupCommands.isEmpty())
        return started;
    const Result<Edit> edit = planEdit(truth, viewpoint, action::Start{occasion});
    if (!edit)
        return started;
    started.viewpoint.preferences.insert(edit->own.preferences);
    if (!edit->triesChance())
        Interpreter(truth.module).apply(started.truth, edit->step);
    return started;
}

bool needsStartUp(const Order& order)
{
    return order.played() && !std::holds_alternative<action::Join>(order.what)
           && !std::holds_alternative<action::Start>(order.what);
}

} // namespace hexlens
