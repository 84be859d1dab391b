#pragma once

#include "core/game/game_view.h"
#include "core/render/figure.h"

/// What VASL draws differently in a stack.
namespace hexlens {

class ImageStore;

/// Newer modules have only the drawing.
Picture::Pointer gifOrSvg(ImageStore& images, const QString& gif);

/// A pale blank in place of the viewer's own "?" counter, so that the unit below shows through it. None for
/// any other piece, and where the module's preference for this is off.
std::optional<Figure> seeThroughCounter(const GameView& view, const Entity& top, const Figure& usual,
                                        ImageStore& images);

/// A stack that is wholly hidden sticks out from under another at its point.
QPoint shiftOfHiddenStack(const GameView& view, const Entity& stack);

} // namespace hexlens
