#pragma once

#include "core/base/xml.h"
#include "core/piece/viewer.h"

#include <QStringList>

namespace hexlens {

/// Something that a module leaves to each user.
struct ModulePreference {
    enum class Kind : std::uint8_t { Flag, WholeNumber, Number, Text, Choice };

    QString name; ///< of the property that formulas read it by
    QString label;
    QString tab;
    Kind kind;
    QString initialValue;
    QStringList choices{};

    /// The module's own, and then the options of VASSAL's that it leaves open.
    static QList<ModulePreference> allOf(const Element& root);
};

/// One of VASSAL's options, which a module fixes or leaves to each user. Left open, it starts as off.
struct OpenOption {
    QLatin1StringView name;
    std::optional<bool> fixed;

    static OpenOption moveReports(const Element& root);
    /// Whether a piece that is sent to a location is marked as moved, and leaves a trail.
    static OpenOption sendingMarks(const Element& root);

    bool isOnFor(const Viewer& player) const;
};

/// Kept in the user's settings, for each module by its name.
ModulePreferences storedPreferences(const QString& module);
void storePreferences(const QString& module, const ModulePreferences& changed);

} // namespace hexlens
