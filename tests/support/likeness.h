#pragma once

#include "core/render/scene.h"

#include <QImage>

namespace hexlens::test {

/// The share of 8 × 8 cells whose mean colours are alike, which evens out fonts and smoothing.
inline double likeness(const QImage& ours, const QImage& theirs)
{
    const QSize size = ours.size() / 8;
    const QImage a = ours.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const QImage b = theirs.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    double alike = 0;
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const QColor one = a.pixelColor(x, y);
            const QColor other = b.pixelColor(x, y);
            if (std::max({std::abs(one.red() - other.red()), std::abs(one.green() - other.green()),
                          std::abs(one.blue() - other.blue())})
                <= 32)
                ++alike;
        }
    }
    return alike / (size.width() * size.height());
}

/// Those of the boxes on the map inside which two pictures of its `area` differ, each with its likeness.
/// A whole picture is mostly background, and stays alike even if a card shows the wrong face.
inline QStringList unlikeBoxes(const QList<QRect>& boxes, const QRect& area, const QImage& ours,
                               const QImage& theirs)
{
    QStringList unlike;
    for (const QRect& box : boxes) {
        const QRect part = box.intersected(area).translated(-area.topLeft());
        if (part.width() < 16 || part.height() < 16)
            continue; // too few cells to even anything out
        if (const double alike = likeness(ours.copy(part), theirs.copy(part)); alike < 0.9)
            unlike.append(u"around %1,%2: %3"_s.arg(box.center().x()).arg(box.center().y()).arg(alike));
    }
    return unlike;
}

/// `unlikeBoxes` for the bounds of the scene's pieces and decks.
inline QStringList unlikePieces(const Scene& scene, const QRect& area, const QImage& ours,
                                const QImage& theirs)
{
    QList<QRect> boxes;
    for (const SceneItem& item : scene.items)
        boxes.append(item.bounds);
    return unlikeBoxes(boxes, area, ours, theirs);
}

} // namespace hexlens::test
