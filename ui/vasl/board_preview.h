#pragma once

#include "core/render/image_store.h"
#include "ui/vasl/board_plan.h"

#include <QWidget>

namespace hexlens {

class SpriteLoader;

/// The planned boards as they will look. A click chooses one, and names the hex.
class BoardPreview : public QWidget {
    Q_OBJECT

public:
    BoardPreview(BoardPlan& plan, std::shared_ptr<ImageStore> images);

    QSize sizeHint() const override { return {760, 380}; }
    /// From map pixels to the widget's.
    QTransform transform() const;

signals:
    void hexClicked(const QString& hex);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    BoardPlan* m_plan;
    std::shared_ptr<ImageStore> m_images;
    SpriteLoader* m_loader;
};

} // namespace hexlens
