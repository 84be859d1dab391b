#pragma once

#include "ui/mapview/map_panes.h"

#include <QTimer>

namespace hexlens {

/// The active pane's whole map, with a dot for each piece and a frame for the view. A click or a drag moves
/// the view.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(MapPanes& panes);

    QSize sizeHint() const override { return {240, 170}; }
    /// From map pixels to the widget's.
    QTransform transform() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void invalidate();
    void drawPicture();

    Document* m_document;
    MapPanes* m_panes;
    SpriteLoader* m_loader;
    bool m_awaitsView = false;
    QTimer m_settling;
    QPixmap m_picture;
};

} // namespace hexlens
