#pragma once

#include "core/base/text.h"

#include <QSettings>

namespace hexlens {

/// The user's settings, which both programs share. They are kept in the system's own way, unless
/// `QSettings::setDefaultFormat` has chosen another.
class Settings : public QSettings {
public:
    Settings() : QSettings(defaultFormat(), UserScope, u"hexlens"_s, u"hexlens"_s) {}
};

} // namespace hexlens
