#pragma once

#include "core/base/result.h"

#include <QRect>
#include <QStringList>

namespace hexlens {

struct OverlayChoice {
    QString name;
    QString firstHex;
    QString secondHex; ///< a neighbour that turns the overlay, or the first again

    bool operator==(const OverlayChoice&) const = default;
};

/// One board of a VASL game as the save describes it.
struct BoardChoice {
    static constexpr int wholeLength = -1;

    QString name;
    QPoint slot{}; ///< column and row
    bool isReversed = false;
    /// In the upright picture. The width or height may be `wholeLength`.
    QRect crop{0, 0, wholeLength, wholeLength};
    bool hasFullHexes = false;
    QString version{};
    QList<OverlayChoice> overlays{};
    QStringList rules{}; ///< terrain transformations
    double magnification = 1;

    bool isCropped() const { return crop != QRect(0, 0, wholeLength, wholeLength); }
    bool operator==(const BoardChoice&) const = default;
};

constexpr QLatin1StringView boardsCommandStart = "bd\t"_L1;

Result<QList<BoardChoice>> parseBoardsCommand(const QString& text);
QString boardsCommandFor(const QList<BoardChoice>& boards);

} // namespace hexlens
