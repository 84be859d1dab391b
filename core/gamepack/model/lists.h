#pragma once

#include "core/base/text.h"

#include <QStringList>

namespace hexlens::pack {

/// The first lines, and how many more there are.
inline QStringList atMost(qsizetype most, const QStringList& lines)
{
    if (lines.size() <= most)
        return lines;
    return lines.first(most) << Tr::tr("… and %n more.", nullptr, toInt(lines.size() - most));
}

} // namespace hexlens::pack
