#pragma once

#include <QString>

#include <optional>

namespace hexlens {

/// A colour, for the layers that may not use Qt Gui.
struct Rgba {
    int red = 0;
    int green = 0;
    int blue = 0;
    int alpha = 255;

    /// Reads `r,g,b`, `r,g,b,a` or `0xRRGGBB`. Anything else means no colour.
    static std::optional<Rgba> parse(QStringView text);

    bool operator==(const Rgba&) const = default;
};

} // namespace hexlens
