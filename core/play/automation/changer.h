#pragma once

#include "core/play/automation/automation.h"

namespace hexlens {

/// The limits of a dynamic or global property.
struct Bounds {
    bool isNumeric = false;
    int least = 0;
    int most = 100;
    bool wraps = false;

    static Bounds of(const PropertyRange& range);
};

/// One way to change a property: set it, add to it, or ask the player.
class Changer {
public:
    explicit Changer(const QString& text);

    bool asks() const { return m_kind == u'R' || m_kind == u'E'; }
    /// Puts the sender's values for each `$name$`, so that the rest can be worked out on another piece.
    Changer sentBy(Automation& play, const Asker& sender) const;
    /// None if the value stays.
    std::optional<QString> newValue(Automation& play, const Asker& asker, const QString& old,
                                    const Bounds& bounds) const;

private:
    QChar m_kind;
    QString m_argument;
    QStringList m_choices;
};

} // namespace hexlens
