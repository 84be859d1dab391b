#pragma once

#include "ui/mapview/map_view.h"

#include <QTimer>

namespace hexlens {

/// The whole map, with a dot for each piece and a frame for the view. A click or a drag moves the view.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(Document& document, MapView& view, QWidget* parent = nullptr);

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
    MapView* m_view;
    SpriteLoader* m_loader;
    bool m_awaitsView = false;
    QTimer m_settling;
    QPixmap m_picture;
};

} // namespace hexlens
