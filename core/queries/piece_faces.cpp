#include "core/queries/piece_faces.h"

#include "core/piece/traits/layer.h"

namespace hexlens {

QString frontImageOf(const Piece& piece)
{
    QString image = piece.basicImage();
    for (qsizetype i = piece.traitCount() - 2; image.isEmpty() && i >= 0; --i) {
        if (const auto* layer = piece.trait(i).as<Layer>())
            image = layer->levels.value(0).image;
    }
    return image;
}

QString backImageOf(const Piece& piece)
{
    const QString front = frontImageOf(piece);
    for (qsizetype i = piece.traitCount() - 2; i >= 0; --i) {
        const auto* layer = piece.trait(i).as<Layer>();
        if (layer == nullptr)
            continue;
        const auto other = std::ranges::find_if(layer->levels, [&](const Layer::Level& level) {
            return !level.image.trimmed().isEmpty() && level.image != front;
        });
        return other == layer->levels.end() ? QString() : other->image;
    }
    return {};
}

} // namespace hexlens
