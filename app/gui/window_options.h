#pragma once

#include "core/game/open_options.h"

namespace hexlens {

/// Besides help and version. The man page and the completions are made from these.
inline QList<QCommandLineOption> windowOptions()
{
    return QList{sampleOption()} + openingOptions() + QList{languageOption()};
}

} // namespace hexlens
