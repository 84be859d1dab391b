#pragma once

#include "core/render/paint.h"
#include "ui/document/document.h"
#include "ui/mapview/backdrop.h"
#include "ui/mapview/camera.h"
#include "ui/mapview/map_layer.h"
#include "ui/tools/map_tool.h"

#include <QTimer>
#include <QWidget>

namespace hexlens {

class SpriteLoader;
class StackPopup;

/// The board. It paints the document's scene with what is decoded so far, and never waits.
class MapView : public QWidget {
    Q_OBJECT

public:
    static constexpr QLatin1StringView slotMimeType = "application/x-hexlens-slot"_L1;

    explicit MapView(Document& document, QWidget* parent = nullptr);
    ~MapView() override;

    const Camera& camera() const { return m_camera; }
    void centreOn(QPointF onMap);
    void panBy(QPointF inWidget);
    void zoomBy(int notches);
    void setZoom(double zoom);
    void fitMap();
    /// Moves the view only if the area is not well within it. Of an area that cannot fit, it shows the point.
    void bringIntoSight(QRect area, QPoint point);
    /// Rings a point for a moment.
    void pointOut(QPoint onMap);

    const Overlays& overlays() const { return m_overlays; }
    void setOverlays(const Overlays& overlays);
    /// Whether the last painting had all its pictures.
    bool isComplete() const { return m_isComplete; }

    /// The layer must stay as long as the view is painted.
    void addLayer(const MapLayer& layer) { m_layers.append(&layer); }
    const QList<const MapLayer*>& layers() const { return m_layers; }
    /// The tool that the left button works in place of selecting, or null.
    MapTool* toolInHand() const { return m_toolInHand; }
    void setToolInHand(MapTool* tool);

signals:
    void cameraChanged();
    void toolInHandChanged();
    void pointerMoved(std::optional<QPoint> onMap);
    void paintedCompletely();
    /// Space was pressed and released with no drag in between.
    void spaceTapped();
    void menuRequested(QPoint onScreen);
    void carriedOver(QPoint onScreen);
    /// The selection was dragged so that `grabbed` lies at `position` of the map in view.
    void selectionDropped(const hexlens::PieceId& grabbed, QPoint position, Qt::KeyboardModifiers modifiers);
    void slotDropped(const QString& gpid, QPoint position);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Space : std::uint8_t { Up, Held, UsedToPan };

    void onChanged(ChangeSet what);
    void showPieces();
    void cameraMoved();
    void zoomAbout(double zoom, QPointF inWidget);
    QList<Sprite> paintBackdrop(QPainter& painter);
    void requestMenuAt(QPointF inWidget);
    void cancelTool();
    void restoreCursor();

    Document* m_document;
    Camera m_camera;
    Backdrop m_backdrop;
    QTimer m_zooming; ///< runs while another notch may follow
    /// After a slow frame it hurries, until the zoom is over.
    ScenePainter::Patience m_patience = ScenePainter::Patience::DrawsReady;
    std::optional<MapIndex> m_shownMap;
    QMap<MapIndex, Camera> m_otherCameras;
    bool m_isFirstView = true; ///< until the user moves it, it keeps fitting the pieces as the window settles
    Overlays m_overlays;
    std::optional<QPoint> m_pointedOut;
    bool m_isComplete = false;
    SpriteLoader* m_loader;
    StackPopup* m_popup;
    std::unique_ptr<MapTool> m_panTool;
    std::unique_ptr<MapTool> m_selectTool;
    MapTool* m_toolInHand = nullptr;
    MapTool* m_tool = nullptr; ///< in mid-drag
    QList<const MapLayer*> m_layers;
    QPointF m_pressedAt;
    Space m_space = Space::Up;
    int m_wheelRemainder = 0;
};

} // namespace hexlens
