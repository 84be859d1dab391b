#pragma once

#include "core/module/module_windows.h"

namespace hexlens {

/// A clock for each side, of which one runs at a time.
struct ChessClocks {
    WindowButton button;
    QStringList sides;
    QString nextKey;
    QString stopKey;

    static std::optional<ChessClocks> of(const Element& root)
    {
        const Element* control = root.member("ChessClockControl");
        if (control == nullptr)
            return std::nullopt;
        ChessClocks clocks{{control->value("name"), control->value("buttonText"),
                            control->value("buttonTooltip"), control->value("icon"),
                            control->value("showHotkey")},
                           {},
                           control->value("nextHotkey"),
                           control->value("pauseHotkey")};
        for (const Element* clock : control->members("ChessClock"))
            clocks.sides.append(clock->value("side"));
        return clocks;
    }
};

} // namespace hexlens
