#pragma once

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

} // namespace hexlens::test
