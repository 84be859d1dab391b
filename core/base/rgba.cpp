#include "core/base/rgba.h"

#include "core/base/java.h"

#include <QList>

#include <array>

namespace hexlens {

std::optional<Rgba> Rgba::parse(QStringView text)
{
    if (text.startsWith(u"0x", Qt::CaseInsensitive)) {
        bool isNumber = false;
        const int value = text.sliced(2).toInt(&isNumber, 16);
        if (!isNumber)
            return std::nullopt;
        return Rgba{(value >> 16) & 0xff, (value >> 8) & 0xff, value & 0xff};
    }
    const QList<QStringView> parts = text.split(u',');
    if (parts.size() < 3 || parts.size() > 4)
        return std::nullopt;
    std::array<int, 4> channels{0, 0, 0, 255};
    for (qsizetype i = 0; i < parts.size(); ++i) {
        channels.at(i) = java::parseInt(parts[i].trimmed()).value_or(-1);
        if (channels.at(i) < 0 || channels.at(i) > 255)
            return std::nullopt;
    }
    return Rgba{channels[0], channels[1], channels[2], channels[3]};
}

} // namespace hexlens
