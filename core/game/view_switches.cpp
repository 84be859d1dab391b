#include "core/game/view_switches.h"

namespace hexlens {
namespace {

/// The layer that lies at the bottom after one turn, or after as many as bring pieces to the top.
int rotatedBottom(int bottom, const ViewSwitch& change, const GameView& view)
{
    const MapDefinition& map = view.module().map(change.map);
    const int count = map.layers ? toInt(map.layers->order.size()) + 1 : 2;
    Evaluation evaluation;
    QSet<int> used;
    for (const Entity* pile : view.lyingOn(map, evaluation))
        used.insert(layerOf(view.asSeen(evaluation), *pile, map));
    for (int turns = 0; turns < count; ++turns) {
        bottom = (bottom + (change.kind == ViewSwitch::Kind::RotateUp ? count - 1 : 1)) % count;
        if (!change.skipsEmptyLayers || used.contains((bottom + count - 1) % count))
            break;
    }
    return bottom;
}

} // namespace

void MapSwitches::take(const ViewSwitch& change, const GameView& view)
{
    using enum ViewSwitch::Kind;
    switch (change.kind) {
    case RotateUp:
    case RotateDown: bottomLayer = rotatedBottom(bottomLayer, change, view); return;
    case Reset:
        bottomLayer = 0;
        hiddenLayers.clear();
        return;
    case AllPieces: hidesPieces = !hidesPieces; return;
    case Shader:
        if (!flippedShaders.remove(change.shader))
            flippedShaders.insert(change.shader);
        return;
    case Show:
    case Hide:
    case Toggle: break;
    }
    const QStringList order = view.module().map(change.map).layers.value_or(PieceLayers{}).order;
    for (const QString& name : change.layers) {
        const int layer = toInt(order.indexOf(name));
        const bool wasHidden = hiddenLayers.remove(layer);
        if (layer >= 0 && (change.kind == Hide || (change.kind == Toggle && !wasHidden)))
            hiddenLayers.insert(layer);
    }
}

std::vector<const Entity*> MapSwitches::shownOn(const MapDefinition& map, const GameView& view,
                                                Evaluation& evaluation) const
{
    std::vector<const Entity*> lying =
        hidesPieces ? std::vector<const Entity*>() : view.lyingOn(map, evaluation);
    const auto layer = [&](const Entity* pile) { return layerOf(view.asSeen(evaluation), *pile, map); };
    if (!hiddenLayers.isEmpty())
        std::erase_if(lying, [&](const Entity* pile) { return hiddenLayers.contains(layer(pile)); });
    if (bottomLayer > 0)
        std::ranges::stable_partition(lying, [&](const Entity* pile) { return layer(pile) >= bottomLayer; });
    return lying;
}

} // namespace hexlens
