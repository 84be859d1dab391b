#include "core/play/toolbar.h"

#include "core/play/automation/buttons.h"

#include <QJsonArray>

namespace hexlens {

QJsonObject ToolbarButton::toJson(const Module& module) const
{
    constexpr std::array kinds{"dice"_L1,     "symbolic-dice"_L1, "key-command"_L1,   "action"_L1,
                               "property"_L1, "next-turn"_L1,     "previous-turn"_L1, "clear-moved"_L1,
                               "menu"_L1,     "recenter"_L1,      "view"_L1};
    return {{"button"_L1, index},
            {"text"_L1, text},
            {"name"_L1, name},
            {"kind"_L1, kinds.at(qToUnderlying(kind))},
            {"enabled"_L1, isEnabled},
            {"key"_L1, key.name.isEmpty() ? key.text() : QString()},
            {"map"_L1, map ? QJsonValue(module.map(*map).name) : QJsonValue()},
            {"path"_L1, QJsonArray::fromStringList(path)}};
}

QList<ToolbarButton> toolbarOf(const GameState& truth, const Viewpoint& viewpoint)
{
    Rehearsal rehearsal(truth, viewpoint);
    QList<ToolbarButton> rows;
    for (const OfferedButton& offered : offeredButtons(rehearsal.play))
        rows.append(offered.row);
    return rows;
}

} // namespace hexlens
