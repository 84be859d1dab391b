#pragma once

#include "core/render/paint.h"

namespace hexlens {

/// The pieces in rows, each with its name under it.
Result<QImage> renderContactSheet(const GameView& view, const QList<Handle>& pieces, ImageStore& images);

} // namespace hexlens
