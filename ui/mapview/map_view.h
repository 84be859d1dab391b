#pragma once

#include "core/render/paint.h"
#include "ui/document/document.h"
#include "ui/mapview/camera.h"
#include "ui/mapview/map_layer.h"
#include "ui/mapview/map_picture.h"
#include "ui/tools/map_tool.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <map>

namespace hexlens {

class MapPane;
class SpriteLoader;
class StackPopup;
struct CarriedPieces;

/// The board. It paints its pane's scene with what is decoded so far, and never waits.
class MapView : public QWidget {
    Q_OBJECT

public:
    static constexpr QLatin1StringView slotMimeType = "application/x-hexlens-slot"_L1;

    explicit MapView(MapPane& pane);
    ~MapView() override;

    const Camera& camera() const { return m_camera; }
    void centreOn(QPointF onMap);
    void panBy(QPointF inWidget);
    void zoomBy(int notches);
    void setZoom(double zoom);
    void fitMap();
    /// Zooms in until counters can be read, if they cannot.
    void makeLegible();
    bool isAtFirstZoom() const { return !m_isZoomChosen; }
    /// Takes up a view of the same map.
    void setCamera(const Camera& camera);
    /// Moves the view only if the area is not well within it. Of an area that cannot fit, it shows the point.
    void bringIntoSight(QRect area, QPoint point);
    /// Rings a point for a moment.
    void pointOut(QPoint onMap);

    const Overlays& overlays() const { return m_overlays; }
    void setOverlays(const Overlays& overlays);
    /// Whether the last painting had all its pictures.
    bool isComplete() const { return m_isComplete; }

    /// Features add layers and tools through `MapPanes`, so that every pane has them.
    void addLayer(std::unique_ptr<MapLayer> layer) { m_layers.push_back(std::move(layer)); }
    void addTool(ToolId id, std::unique_ptr<MapTool> tool) { m_tools.emplace(id, std::move(tool)); }
    const std::vector<std::unique_ptr<MapLayer>>& layers() const { return m_layers; }
    /// The tool that the left button works in place of selecting, or null.
    MapTool* toolInHand() const { return m_toolInHand; }
    void setToolInHand(std::optional<ToolId> tool);
    void cancelDrag();
    /// Pieces that are being dragged over this view, or null when they have left.
    void showCarried(std::shared_ptr<const CarriedPieces> carried);

signals:
    /// It was clicked, or got the keyboard's focus.
    void used();
    void cameraChanged();
    void pointerMoved(std::optional<QPoint> onMap);
    void paintedCompletely();
    /// Space was pressed and released with no drag in between.
    void spaceTapped();
    void menuRequested(QPoint onScreen);
    /// The selection was dragged so that `grabbed` lies at `position` of this pane's map.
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
    void hideEvent(QHideEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Space : std::uint8_t { Up, Held, UsedToPan };

    void onChanged(ChangeSet what);
    void showPieces();
    void paintHint(QPainter& painter, bool lacksBoard) const;
    void cameraMoved();
    void zoomAbout(double zoom, QPointF inWidget);
    /// The boards, the pieces and what lies between them. Returns the sprites that were not ready.
    QList<Sprite> paintScene(QPainter& painter, const QRectF& visible);
    void loadSprites(QList<Sprite> missing);
    void paintGestures(QPainter& painter) const;
    void requestMenuAt(QPointF inWidget);
    void restoreCursor();

    MapPane* m_pane;
    Document* m_document;
    Camera m_camera;
    MapPicture m_picture;
    QTimer m_zooming;             ///< runs while another notch may follow
    bool m_isZoomPassing = false; ///< the last notch followed another
    /// After a slow frame it hurries, until the zoom is over.
    ScenePainter::Patience m_patience = ScenePainter::Patience::DrawsReady;
    std::optional<MapIndex> m_shownMap;
    QMap<MapIndex, Camera> m_otherCameras;
    bool m_isFirstView = true; ///< until the user moves it, it keeps fitting the pieces as the window settles
    bool m_isZoomChosen = false;
    Overlays m_overlays;
    std::optional<QPoint> m_pointedOut;
    bool m_isComplete = false;
    SpriteLoader* m_loader;
    QPointer<StackPopup> m_popup; ///< it lies over the whole window, which may delete it first
    std::unique_ptr<MapTool> m_panTool;
    std::unique_ptr<MapTool> m_selectTool;
    std::map<ToolId, std::unique_ptr<MapTool>> m_tools;
    MapTool* m_toolInHand = nullptr;
    MapTool* m_tool = nullptr; ///< in mid-drag
    std::shared_ptr<const CarriedPieces> m_carried;
    std::vector<std::unique_ptr<MapLayer>> m_layers;
    QPointF m_pressedAt;
    Space m_space = Space::Up;
    int m_wheelRemainder = 0;
};

} // namespace hexlens
