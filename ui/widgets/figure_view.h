#pragma once

#include "ui/models/row_model.h"

#include <QWidget>

class QMimeData;

namespace hexlens {

class SpriteLoader;

/// Shows one piece or image, as large as fits.
class FigureView : public QWidget {
    Q_OBJECT

public:
    explicit FigureView(double largestScale);

    void setFigure(Figure figure, std::shared_ptr<ImageStore> images);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double m_largestScale;
    Figure m_figure;
    std::shared_ptr<ImageStore> m_images;
    SpriteLoader* m_loader;
};

/// Drags `data` out of a widget, under a square picture of the figure. The drag takes it over.
void dragFigure(QWidget* source, QMimeData* data, const Figure& figure, ImageStore& images, int size);

} // namespace hexlens
