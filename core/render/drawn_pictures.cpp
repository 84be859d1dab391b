#include "core/render/drawn_pictures.h"

#include "core/base/java.h"
#include "core/base/limits.h"
#include "core/render/fonts.h"
#include "core/render/html_label.h"
#include "core/render/sealed_document.h"

#include <QPainter>

#include <cmath>
#include <functional>

namespace hexlens {
namespace {

class DrawnPicture final : public Picture {
public:
    using Draw = std::function<void(QPainter& painter, const QRect& whole)>;

    DrawnPicture(const QString& name, QSize size, Draw draw, QString problem = {})
        : Picture(name, size, Detail::Cheap), m_draw(std::move(draw)), m_problem(std::move(problem))
    {
    }

    QString problem() const override { return m_problem; }

    Result<QImage> render(QSize pixels) const override
    {
        QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.scale(static_cast<double>(pixels.width()) / size().width(),
                      static_cast<double>(pixels.height()) / size().height());
        m_draw(painter, QRect({0, 0}, size()));
        return image;
    }

private:
    Draw m_draw;
    QString m_problem;
};

QFont fontOf(const LabelSpec& spec)
{
    return moduleFont(spec.family, spec.pixelSize, spec.style);
}

QSize labelSize(double width, double height)
{
    constexpr int longest = 10'000;
    return QSize(java::round(width), java::round(height)).boundedTo({longest, longest});
}

Picture::Pointer htmlLabel(const LabelSpec& given, const Assets& assets)
{
    LabelSpec spec = given;
    spec.text = withBoundedNesting(given.text);
    QString problem;
    if (spec.text != given.text)
        problem =
            Tr::tr("A label has more than %1 tags, or tables more than %2 deep. Only its words are shown.")
                .arg(limits::htmlTags)
                .arg(limits::tableDepth);
    const auto draw = [=](QPainter& painter, const QRect& whole) {
        painter.fillRect(whole, toColour(spec.background));
        if (spec.colour)
            HtmlLabel(spec, assets).paint(painter);
    };
    const QSize size = HtmlLabel(spec, assets).size();
    return std::make_shared<DrawnPicture>(spec.text, labelSize(size.width(), size.height()), draw, problem);
}

} // namespace

Picture::Pointer labelPicture(const LabelSpec& spec, const Assets& assets)
{
    if (spec.text.startsWith("<html>"_L1, Qt::CaseInsensitive))
        return htmlLabel(spec, assets);
    const QString text = QString(spec.text).remove(u'\t'); // Java gives a tab no width
    const QFontMetricsF metrics(fontOf(spec));
    const double descent = std::ceil(metrics.descent());
    const QSize size = labelSize(metrics.horizontalAdvance(text), std::ceil(metrics.ascent()) + descent);
    return std::make_shared<DrawnPicture>(spec.text, size, [=](QPainter& painter, const QRect& whole) {
        painter.fillRect(whole, toColour(spec.background));
        painter.setFont(fontOf(spec));
        painter.setPen(toColour(spec.colour));
        painter.drawText(QPointF(0, whole.height() - descent), text);
    });
}

Picture::Pointer blankCounter(const QString& caption, const QString& problem)
{
    const auto draw = [=](QPainter& painter, const QRect& whole) {
        const bool isMissing = !problem.isEmpty();
        painter.setBrush(isMissing ? QColor(255, 236, 232) : QColor(240, 236, 222));
        painter.setPen(isMissing ? QPen(QColor(200, 40, 30), 1.5, Qt::DashLine)
                                 : QPen(QColor(90, 85, 70), 1));
        painter.drawRoundedRect(QRectF(whole).adjusted(1, 1, -1, -1), 4, 4);
        painter.setPen(Qt::black);
        painter.setFont(plainFont(9));
        QTextOption wrapping(Qt::AlignCenter);
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        painter.drawText(whole.adjusted(3, 2, -3, -2), caption, wrapping);
    };
    return std::make_shared<DrawnPicture>(caption, QSize(56, 56), draw, problem);
}

Picture::Pointer builtInPicture(const QString& name)
{
    if (name == "moved.gif"_L1 || name == "/images/moved.gif"_L1) {
        return std::make_shared<DrawnPicture>(name, QSize(9, 48), [](QPainter& painter, const QRect& whole) {
            painter.fillRect(whole, Qt::black);
            painter.setPen(Qt::white);
            painter.setFont(plainFont(8, 1));
            const QString word = u"MOVED"_s; // as VASSAL's picture has it in every language
            for (int i = 0; i < word.size(); ++i)
                painter.drawText(QRect(0, 2 + 9 * i, whole.width(), 9), Qt::AlignCenter, word.at(i));
        });
    }
    if (!isBuiltInImage(name))
        return nullptr;
    return std::make_shared<DrawnPicture>(name, QSize(16, 16), [](QPainter& painter, const QRect& whole) {
        painter.setBrush(Qt::lightGray);
        painter.setPen(Qt::darkGray);
        painter.drawRoundedRect(whole.adjusted(1, 1, -1, -1), 3, 3);
    });
}

} // namespace hexlens
