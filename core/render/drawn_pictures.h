#pragma once

#include "core/archive/assets.h"
#include "core/base/rgba.h"
#include "core/render/picture.h"

/// The pictures that we draw ourselves.
namespace hexlens {

struct LabelSpec {
    QString text; ///< one line, or HTML if it starts with `<html>`
    QString family;
    int pixelSize;
    int style;
    std::optional<Rgba> colour;
    std::optional<Rgba> background;

    bool operator==(const LabelSpec&) const = default;
    friend size_t qHash(const LabelSpec& spec, size_t seed = 0)
    {
        return qHashMulti(seed, spec.text, spec.pixelSize);
    }
};

Picture::Pointer labelPicture(const LabelSpec& spec, const Assets& assets);

/// A blank counter that reads `caption`. With a `problem`, it is marked as standing in for an image.
Picture::Pointer blankCounter(const QString& caption, const QString& problem = {});

/// Our own version of an image that VASSAL has built in, or null.
Picture::Pointer builtInPicture(const QString& name);

} // namespace hexlens
