#pragma once

#include <QLine>
#include <QList>
#include <QPolygonF>
#include <QRgb>

#include <optional>

class QPainter;

namespace hexlens {

namespace los {
class LosMap;
struct Explanation;
} // namespace los

/// A line of sight, or a ruler's line, in map pixels.
struct SightMark {
    struct Hindrance {
        QPoint point;
        QString text;

        bool operator==(const Hindrance&) const = default;
    };

    QLine line;
    QString sourceTag{};
    QString targetTag{};
    QList<Hindrance> hindrances{};
    std::optional<QPoint> block{};
    bool isJudged = false; ///< false for a ruler, and where there is no LOS data
    QList<QPolygonF> hexes{};

    static SightMark of(const los::LosMap& map, const los::Explanation& explanation);

    bool operator==(const SightMark&) const = default;
};

/// Colours that stay apart for the colour-blind. The parts of a line also differ in their dashes.
namespace sightInk {
constexpr QRgb clear = 0xff28dc96;
constexpr QRgb hindered = 0xffffc81e;
constexpr QRgb blocked = 0xffff5a32;
constexpr QRgb unjudged = 0xffffffff;
} // namespace sightInk

/// The painter's transform must turn map pixels into its own. Strokes and text keep their size at any zoom.
void paintSightMark(QPainter& painter, const SightMark& mark);

} // namespace hexlens
