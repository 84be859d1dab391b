#pragma once

#include "ui/widgets/figure_view.h"

#include <QScrollArea>

namespace hexlens {

/// A chart's picture. It fits the width at first. Ctrl and the wheel zoom it, as do plus and minus.
class PictureView : public QScrollArea {
    Q_OBJECT

public:
    PictureView(const std::shared_ptr<ImageStore>& images, const QString& image);

    QSize sizeHint() const override { return m_size + QSize(4, 4); }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    void zoomBy(double notches);
    void fit();

    FigureView* m_picture;
    QSize m_size;
    std::optional<double> m_chosenZoom;
};

} // namespace hexlens
