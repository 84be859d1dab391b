#pragma once

#include "core/module/board_places.h"
#include "core/render/scene.h"
#include "ui/design/design_document.h"
#include "ui/mapview/camera.h"

#include <QWidget>

namespace hexlens {

class SpriteLoader;

/// A board's picture, over which its grid, its zones and the places of its stacks are dragged.
class BoardEditor : public QWidget {
    Q_OBJECT

public:
    explicit BoardEditor(DesignDocument& document);

    /// The board on which the component lies or of which it is a part; null if there is none.
    static const Element* boardOf(const Design& design, const Element& element);

    const Camera& camera() const { return m_camera; }
    /// How to work on what is selected.
    QString hint() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    /// The attributes that a drag to a point of the board gives.
    using Drag = std::function<QJsonObject(QPointF onBoard)>;

    /// The component that dragging changes: for a numbering, its grid.
    const Element* subject() const;
    void showBoard(const QJsonObject& dragged = {});
    QList<const Element*> markedParts() const;
    QPoint pointOf(const Element& part) const;
    bool isNear(QPointF onBoard, QPointF other) const;
    Drag gridDrag(const Element& grid, QPointF from, bool stretches);
    Drag zoneDrag(const Element& zone, QPointF from) const;
    Drag pointDrag(const Element& part) const;
    const Element* partAt(QPointF onBoard) const;
    void paintParts(QPainter& painter) const;
    void apply(const QJsonObject& attributes);

    DesignDocument* m_document;
    SpriteLoader* m_loader;
    Camera m_camera;
    bool m_fitsWindow = true;
    std::shared_ptr<ImageStore> m_images;
    std::shared_ptr<const Element> m_element; ///< the board as it is drawn
    Scene m_scene;
    std::unique_ptr<BoardPlaces> m_places;
    ComponentId m_board = ComponentId::None;
    std::optional<QPointF> m_pin; ///< the point of the grid that stays when it is stretched
    Drag m_drag;
    QJsonObject m_dragged;
    QPointF m_last;
};

} // namespace hexlens
