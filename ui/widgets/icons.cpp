#include "ui/widgets/icons.h"

#include "core/base/text.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace hexlens {
namespace {

/// Asks for the colour at each drawing, so icons follow a change of theme.
class SvgIconEngine final : public QIconEngine {
public:
    SvgIconEngine(QString path, bool isTinted) : m_path(std::move(path)), m_isTinted(isTinted) {}

    QIconEngine* clone() const override { return new SvgIconEngine(m_path, m_isTinted); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor ink = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::ButtonText);
        const QString key =
            u"%1 %2 %3"_s.arg(m_path, QString::number(size.width()), ink.name(QColor::HexArgb));
        QPixmap pixmap;
        if (QPixmapCache::find(key, &pixmap) || size.isEmpty())
            return pixmap;
        pixmap = QPixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(m_path).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        if (m_isTinted)
            painter.fillRect(pixmap.rect(), ink);
        painter.end();
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString m_path;
    bool m_isTinted;
};

} // namespace

QIcon themedIcon(const char* name)
{
    return QIcon(new SvgIconEngine(u":/icons/%1.svg"_s.arg(QLatin1StringView(name)), true));
}

QIcon applicationIcon()
{
    return QIcon(new SvgIconEngine(u":/icons/hexlens.svg"_s, false));
}

} // namespace hexlens
