#pragma once

#include <QRectF>

class QPainter;

namespace hexlens {

/// Something that is drawn with the map. The painter is in map pixels.
class MapLayer {
public:
    virtual ~MapLayer() = default;

    virtual void paintUnderPieces(QPainter& /*painter*/, const QRectF& /*visible*/) const {}
    virtual void paintOverPieces(QPainter& /*painter*/, const QRectF& /*visible*/) const {}
    virtual bool fadesPieces() const { return false; }
};

} // namespace hexlens
