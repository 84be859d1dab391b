#include "ui/record/record_inks.h"

#include <QPainter>
#include <QPalette>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

#include <span>

namespace hexlens {

bool isDarkPaper(const QPalette& palette)
{
    return palette.base().color().lightness() < palette.text().color().lightness();
}

void lightenInks(QTextDocument& page)
{
    constexpr float leastLightness = 0.68F;
    QList<std::pair<QTextCursor, QColor>> inks;
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& run : block.textFormats()) {
            if (run.format.background().style() != Qt::NoBrush)
                continue;
            QTextCursor text(&page);
            text.setPosition(block.position() + run.start);
            text.setPosition(block.position() + run.start + run.length, QTextCursor::KeepAnchor);
            inks.append({text, run.format.foreground().color()});
        }
    }
    for (auto& [text, ink] : inks) {
        QTextCharFormat light;
        light.setForeground(
            QColor::fromHslF(ink.hslHueF(), ink.hslSaturationF(),
                             std::max({ink.lightnessF(), 0.9F - ink.lightnessF(), leastLightness})));
        text.mergeCharFormat(light);
    }
}

QImage dieFace(const StepWords::Die& die, int size, double pixelRatio)
{
    QImage face(QSize(size, size) * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    face.setDevicePixelRatio(pixelRatio);
    face.fill(Qt::transparent);
    QPainter painter(&face);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF body = QRectF(0, 0, size, size).adjusted(0.5, 0.5, -0.5, -0.5);
    const QColor ink = die.isColoured ? Qt::white : Qt::black;
    painter.setPen(QColor(70, 70, 70));
    painter.setBrush(die.isColoured ? QColor(195, 30, 30) : QColor(Qt::white));
    painter.drawRoundedRect(body, size / 6.0, size / 6.0);
    if (!die.hasPips) {
        QFont digits = painter.font();
        digits.setBold(true);
        digits.setPixelSize(size * 3 / (die.value > 99 ? 7 : 5));
        painter.setFont(digits);
        painter.setPen(ink);
        painter.drawText(body, Qt::AlignCenter, QString::number(die.value));
        return face;
    }
    QList<QPointF> pips(die.value % 2, QPointF());
    constexpr std::array pairs{QPointF(1, -1), QPointF(1, 1), QPointF(1, 0)};
    for (const QPointF pair : std::span(pairs).first(die.value / 2))
        pips += {pair, -pair};
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    for (const QPointF pip : std::as_const(pips))
        painter.drawEllipse(body.center() + pip * size / 4, size / 10.0, size / 10.0);
    return face;
}

} // namespace hexlens
