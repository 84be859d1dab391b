#pragma once

#include <QList>
#include <QRgb>

#include <cstdint>
#include <vector>

namespace hexlens {

/// A few colours that stand for many, by median cut. Nothing is dithered: maps and counters are
/// mostly flat colour, which dithering would speckle.
class Palette {
public:
    /// `size` is at most 256.
    Palette(const std::vector<QRgb>& pixels, int size);

    const QList<QRgb>& colours() const { return m_colours; }
    /// Of one of the pixels that it was made from.
    std::uint8_t indexOf(QRgb pixel) const;

private:
    QList<QRgb> m_colours;
    std::vector<std::uint8_t> m_indexByCell;
};

} // namespace hexlens
