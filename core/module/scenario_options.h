#pragma once

#include "core/module/module_preferences.h"

namespace hexlens {

/// A global property that the players agree on before a game.
struct ScenarioOption {
    ModulePreference field;
    QString hotkey; ///< is sent after each change
    QString reportFormat;

    static QList<ScenarioOption> allOf(const Element& root);
};

} // namespace hexlens
