#pragma once

#include <QRectF>
#include <QString>

class QPainter;

namespace hexlens {

class GameView;
struct ActionMarks;
struct Scene;

/// Something that is drawn with the map of one pane. The painter is in map pixels.
class MapLayer {
public:
    virtual ~MapLayer() = default;

    /// Whether `paintUnderPieces` has anything to paint just now.
    virtual bool liesUnderPieces() const { return false; }
    virtual void paintUnderPieces(QPainter& /*painter*/, const QRectF& /*visible*/) const {}
    virtual void paintOverPieces(QPainter& /*painter*/, const QRectF& /*visible*/) const {}
    /// An exported picture may be for another viewpoint than the window's.
    virtual void addToExport(Scene& /*scene*/, ActionMarks& /*marks*/, const GameView& /*view*/) const {}
    /// A few words for the status bar.
    virtual QString describe(QPoint /*onMap*/) const { return {}; }
};

} // namespace hexlens
