#pragma once

#include "core/game/scenario_info.h"
#include "core/module/module.h"

namespace hexlens {

/// One thing in VASL's scenario information that everybody sees, as orders and the window change it.
struct ScenarioField {
    const char* key;
    const char* englishTitle; ///< as reports have it
    QStringList choices;      ///< none for any text
    bool isOfWeather;
    std::function<QString(ScenarioInfo)> read;
    std::function<void(ScenarioInfo&, const QString&)> write;

    /// The key of the player's own notes, which is no field's.
    static constexpr const char* privateNotes = "private_notes";
    /// As the value of `turn`, it ends the player turn.
    static constexpr QLatin1StringView nextTurn = "next"_L1;

    static const QList<ScenarioField>& all();

    QString title() const { return Tr::tr(englishTitle); }
    /// The choice as VASL spells it.
    Result<QString> accept(const QString& value) const;
};

/// An older VASL would take the weather for notes. It came in the same month as the table of lights.
bool keepsWeather(const Module& module, const ScenarioInfo& info);

} // namespace hexlens
