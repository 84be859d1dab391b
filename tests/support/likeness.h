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

/// The pieces and decks of the scene inside whose bounds two pictures of its `area` differ, each with its
/// likeness. A whole picture is mostly background, and stays alike even if a card shows the wrong face.
inline QStringList unlikePieces(const Scene& scene, const QRect& area, const QImage& ours,
                                const QImage& theirs, double least = 0.9)
{
    QStringList unlike;
    for (const SceneItem& item : scene.items) {
        const QRect box = item.bounds.intersected(area).translated(-area.topLeft());
        if (box.width() < 16 || box.height() < 16)
            continue; // too few cells to even anything out
        if (const double alike = likeness(ours.copy(box), theirs.copy(box)); alike < least)
            unlike.append(u"%1 at %2,%3: %4"_s.arg(item.id.text())
                              .arg(item.position.x())
                              .arg(item.position.y())
                              .arg(alike));
    }
    return unlike;
}

} // namespace hexlens::test
