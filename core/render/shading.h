#pragma once

#include "core/render/scene.h"

namespace hexlens {

/// Adds the highlighted zones and the map's shaders to a scene that has its pieces.
/// No save says whether a shader is switched on, so each is as a game starts. VASL's shades are part of the
/// game.
void addShading(Scene& scene, const GameAsSeen& asSeen, const MapDefinition& map, const MapSwitches& switches,
                ImageStore& images);

} // namespace hexlens
