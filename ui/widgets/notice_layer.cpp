#include "ui/widgets/notice_layer.h"

#include "ui/widgets/controls.h"

namespace hexlens {

NoticeLayer::NoticeLayer(QWidget* over) : QWidget(over)
{
    QVBoxLayout* column = tightColumn(this);
    column->setSpacing(4);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    over->installEventFilter(this);
}

void NoticeLayer::add(QWidget* banner)
{
    layout()->addWidget(banner);
}

bool NoticeLayer::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

bool NoticeLayer::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest)
        place();
    return QWidget::event(event);
}

void NoticeLayer::place()
{
    const int line = fontMetrics().height();
    const int room = parentWidget()->width();
    const int width = std::min(room - line, 46 * line);
    const int height = layout()->isEmpty() ? 0 : layout()->totalHeightForWidth(width);
    setGeometry((room - width) / 2, 2 * line, width, height); // below the maps' tabs
    raise();
}

} // namespace hexlens
