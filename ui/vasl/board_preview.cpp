#include "ui/vasl/board_preview.h"

#include "core/render/paint.h"
#include "ui/document/sprite_loader.h"
#include "ui/mapview/camera.h"

#include <QMouseEvent>

namespace hexlens {

BoardPreview::BoardPreview(BoardPlan& plan, std::shared_ptr<ImageStore> images)
    : m_plan(&plan), m_images(std::move(images)), m_loader(new SpriteLoader(this))
{
    setObjectName("boardPreview"_L1);
    setAccessibleName(tr("Preview of the boards"));
    setMinimumSize(300, 160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&plan, &BoardPlan::changed, this, qOverload<>(&QWidget::update));
    connect(m_loader, &SpriteLoader::progressed, this, qOverload<>(&QWidget::update));
}

QTransform BoardPreview::transform() const
{
    QRect all;
    for (const PlacedBoard& placed : m_plan->layout()->boards())
        all |= placed.bounds;
    Camera camera;
    camera.setViewport(size() - QSize(12, 12));
    const double scale = std::min(camera.zoomToFit(all), 1.0);
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-all.center().x(), -all.center().y());
}

void BoardPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().color(QPalette::Window).darker(130));
    const BoardLayout& layout = *m_plan->layout();
    if (layout.boards().isEmpty()) {
        painter.drawText(rect(), Qt::AlignCenter,
                         tr("There are no boards yet. Type a board's name, and add it."));
        return;
    }
    const Scene scene{QRect({0, 0}, layout.size()), {}, sceneBoards(layout, *m_images)};
    const QTransform toWidget = transform();
    painter.setWorldTransform(toWidget);
    ScenePainter boards(painter, *m_images, ScenePainter::Patience::DrawsReady);
    boards.paintBoards(scene, scene.extent);
    boards.paintGrids(scene, scene.extent, {});
    m_loader->request(boards.missing(), m_images);

    painter.resetTransform();
    const QRectF frame = toWidget.mapRect(QRectF(layout.boards()[m_plan->currentIndex()].bounds));
    painter.setPen(QPen(Qt::white, 5));
    painter.drawRect(frame);
    painter.setPen(QPen(QColor(0, 110, 230), 3));
    painter.drawRect(frame);
}

void BoardPreview::mousePressEvent(QMouseEvent* event)
{
    const std::shared_ptr<const BoardLayout> layout = m_plan->layout();
    const QPoint onMap = transform().inverted().map(event->position()).toPoint();
    const PlacedBoard* placed = layout->boardAt(onMap);
    if (!placed)
        return;
    m_plan->select(placed - layout->boards().constData());
    const Grid& grid = *placed->board->grid().background();
    const GridName name =
        grid.name(grid.cellAt(placed->toBoard(onMap)).value_or(Cell{}).centre).value_or(GridName{});
    emit hexClicked(name.column + name.row);
}

} // namespace hexlens
