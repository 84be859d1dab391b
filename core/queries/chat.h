#pragma once

#include "core/module/module.h"

namespace hexlens {

/// A chat line, taken apart as VASSAL's chat window does.
struct ChatLine {
    enum class Kind : std::uint8_t { Report, System, Talk };

    Kind kind;
    int colour;      ///< of a report, 1 to 5
    QString speaker; ///< of talk
    QString html;    ///< markup that VASSAL would not render is escaped

    static ChatLine parse(const QString& stored, const Module& module);

    QString plainText() const;
};

/// Begins a report that a player has typed, before the player's name, so that it cannot pass for the
/// module's.
constexpr auto typedReportMark = QLatin1StringView("Typed by ");
bool isTypedReport(const QString& stored);

/// The words of some HTML, on one line.
QString withoutMarkup(QString html);

} // namespace hexlens
