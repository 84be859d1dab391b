#include "ui/widgets/figure_view.h"

#include "core/render/paint.h"
#include "ui/document/sprite_loader.h"

#include <QDrag>

namespace hexlens {

FigureView::FigureView(double largestScale) : m_largestScale(largestScale), m_loader(new SpriteLoader(this))
{
    connect(m_loader, &SpriteLoader::progressed, this, qOverload<>(&QWidget::update));
}

void FigureView::setFigure(Figure figure, std::shared_ptr<ImageStore> images)
{
    m_figure = std::move(figure);
    m_images = std::move(images);
    update();
}

void FigureView::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_images)
        return;
    QPainter painter(this);
    ScenePainter figures(painter, *m_images, ScenePainter::Patience::DrawsReady);
    figures.paint(m_figure, rect(), m_largestScale);
    m_loader->request(figures.missing(), m_images);
}

void dragFigure(QWidget* source, QMimeData* data, const Figure& figure, ImageStore& images, int size)
{
    QPixmap picture(size, size);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    ScenePainter(painter, images, ScenePainter::Patience::DrawsReady).paint(figure, picture.rect());
    painter.end();
    auto* drag = new QDrag(source);
    drag->setMimeData(data);
    drag->setPixmap(picture);
    drag->setHotSpot(picture.rect().center());
    drag->exec(Qt::CopyAction);
}

} // namespace hexlens
