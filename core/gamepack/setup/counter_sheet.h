#pragma once

#include "core/render/paint.h"

namespace hexlens::pack {

/// A model can still read the numbers on so many.
constexpr qsizetype countersOnSheet = 30;

/// The pieces enlarged, each with its back beside it, and with its number, name and image under it.
QImage counterSheet(const GameView& view, const QList<Handle>& pieces, qsizetype firstNumber,
                    ImageStore& images);

} // namespace hexlens::pack
