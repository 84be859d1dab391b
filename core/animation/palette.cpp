#include "core/animation/palette.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace hexlens {
namespace {

constexpr int colourCells = 1 << 18;

/// The top six bits of each channel.
int colourCellOf(QRgb pixel)
{
    return (qRed(pixel) / 4 * 64 + qGreen(pixel) / 4) * 64 + qBlue(pixel) / 4;
}

/// The pixels of one cell.
struct Tint {
    int cell;
    std::array<double, 3> colour{};
    double weight = 0;
};

std::vector<Tint> tintsOf(const std::vector<QRgb>& pixels)
{
    std::vector<Tint> tints;
    std::vector<int> places(colourCells, -1);
    for (const QRgb pixel : pixels) {
        const int cell = colourCellOf(pixel);
        if (places[cell] < 0) {
            places[cell] = static_cast<int>(tints.size());
            tints.push_back({cell});
        }
        Tint& tint = tints[places[cell]];
        tint.colour = {tint.colour[0] + qRed(pixel), tint.colour[1] + qGreen(pixel),
                       tint.colour[2] + qBlue(pixel)};
        ++tint.weight;
    }
    for (Tint& tint : tints) {
        for (double& channel : tint.colour)
            channel /= tint.weight;
    }
    return tints;
}

struct ColourBox {
    explicit ColourBox(std::span<Tint> members) : tints(members)
    {
        for (std::size_t channel = 0; channel < mean.size(); ++channel) {
            double weight = 0;
            for (const Tint& tint : tints) {
                mean.at(channel) += tint.colour.at(channel) * tint.weight;
                weight += tint.weight;
            }
            mean.at(channel) /= weight;
            double spread = 0;
            // By the root of the weight, so that a small counter keeps its colour on a large board.
            for (const Tint& tint : tints)
                spread += std::pow(tint.colour.at(channel) - mean.at(channel), 2) * std::sqrt(tint.weight);
            if (spread > error && tints.size() > 1) {
                error = spread;
                widest = channel;
            }
        }
    }

    std::span<Tint> tints;
    std::array<double, 3> mean{};
    double error = 0;
    std::size_t widest = 0;
};

} // namespace

Palette::Palette(const std::vector<QRgb>& pixels, int size) : m_indexByCell(colourCells)
{
    std::vector<Tint> tints = tintsOf(pixels);
    if (tints.empty())
        return;
    std::vector<ColourBox> boxes{ColourBox(tints)};
    while (std::ssize(boxes) < size) {
        ColourBox& worst = *std::ranges::max_element(boxes, {}, &ColourBox::error);
        const auto upper = std::ranges::partition(worst.tints, [&](const Tint& tint) {
            return tint.colour.at(worst.widest) < worst.mean.at(worst.widest);
        });
        if (worst.error == 0 || upper.empty() || upper.size() == worst.tints.size())
            break;
        const ColourBox other(worst.tints.last(upper.size()));
        worst = ColourBox(worst.tints.first(worst.tints.size() - upper.size()));
        boxes.push_back(other);
    }
    for (const ColourBox& box : boxes) {
        for (const Tint& tint : box.tints)
            m_indexByCell[tint.cell] = static_cast<std::uint8_t>(m_colours.size());
        m_colours.append(qRgb(qRound(box.mean[0]), qRound(box.mean[1]), qRound(box.mean[2])));
    }
}

std::uint8_t Palette::indexOf(QRgb pixel) const
{
    return m_indexByCell[colourCellOf(pixel)];
}

} // namespace hexlens
