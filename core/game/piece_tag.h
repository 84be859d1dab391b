#pragma once

#include "core/base/ids.h"

namespace hexlens {

constexpr qsizetype pieceTagLength = 4;

/// Four consonants that stand for a piece in reports, pictures and orders. They follow from the id
/// alone, so they never change and tell nothing that the id does not. Ids are mostly numbers that
/// lie close together, and two that differ by less than 160,000 never share a tag.
inline QString pieceTag(const PieceId& id)
{
    constexpr QLatin1StringView letters("bcdfghjkmnpqrstvwxyz");
    constexpr quint64 tagCount = 160'000;
    constexpr quint64 stride = 98'887; // shares no factor with the count, and makes neighbours look unlike
    quint64 number = 0;
    for (const QChar digit : id.text())
        number = (number * 10 + digit.unicode()) % tagCount;
    number = number * stride % tagCount;
    QString tag;
    for (; tag.size() < pieceTagLength; number /= letters.size())
        tag += letters[static_cast<qsizetype>(number % letters.size())];
    return tag;
}

} // namespace hexlens
